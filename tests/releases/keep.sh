#!/bin/sh
# keep.sh JUDGE: saves a judge's home, with a bit of everything in it, as tests/releases/VERSION.
# Run it once for each release. test_releases.c makes every later version open what it saved.
set -eu
judge=$1
home=$(dirname "$0")/$("$judge" --version | cut -d' ' -f2)
export JUDGE_HOME="$home" JUDGE_NOW=2027-01-04T12:00:00Z

send() {
    printf '%b\n' "$2" | "$judge" mail --from "$1" >/dev/null
}

mkdir "$home" "$home/variants"
"$judge" init --address judge@judge.example --code TEST --keeper keeper@judge.example >/dev/null
"$judge" variants pure | sed 's/^variant pure/variant keepers/' >"$home/keepers"
mv "$home/keepers" "$home/variants/keepers.variant"

master=master@gm.example france=france@player.example
send $master 'SET TEXT\nCREATE alpha chief gunboat\nSET NMR, WHITE/GREY\nSET CENTERS 17'
for power in austria england france germany italy russia turkey; do
    send $power@player.example "SET TEXT\nSIGNON ?alpha secret\nSET PREFERENCE $power"
done
send $france 'SIGNON Falpha secret\nA par - bur\nPRESS TO G\nPeace?\nENDPRESS\nDIARY\nNo peace.\nENDPRESS'
send $master 'SIGNON Malpha chief\nPROCESS'
send $france 'SIGNON Falpha secret\nA bur - bel\nSET ABSENCE 1 Feb\nPHASE F1901B\nbuild A par'
send $master 'CREATE ended chief keepers\nFORCE BEGIN\nPROCESS\nTERMINATE'
send $master 'CREATE forming chief chaos'
send $france 'PLAY GOPS cards secret\nBID 7'
send $france 'PLAY PENNIES coins secret\nCALL HTTH'
send $master 'CREATE misty chief fog\nFORCE BEGIN\nPROCESS'
send $master 'CREATE ?cup chief tournament\nSET ROUNDS 2\nSET SHORT BOARDS COMPUTERS'
send $france 'JOIN cup secret'
send $master 'SIGNON Mcup chief\nSTART'
send $france 'PLAY DIPLOMACY WITH england@player.example'

for game in alpha ended forming cards coins misty cup1a; do
    "$judge" export $game >"$home/$game.record"
done
rm -r "$home/outbox"
