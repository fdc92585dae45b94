#!/bin/sh
# run.sh JUDGE HOME: plays the mails in game.mbox through a new judge in HOME, which is replaced.
set -eu
judge=$1 home=$2

rm -rf "$home"
mkdir -p "$home/inbox"
awk -v inbox="$home/inbox" '/^From / { file = sprintf("%s/%02d.eml", inbox, ++count) }
    { print > file }' "$(dirname "$0")/game.mbox"

for mail in "$home"/inbox/*.eml; do
    echo "Delivering mail from $(sed -n 's/^From: //p' "$mail"): $(sed -n 's/^Subject: //p' "$mail")"
    "$judge" --home "$home" filter <"$mail"
done

echo 'HISTORY demo EXCLSTART F1901M' | "$judge" --home "$home" mail --from you@example.org |
    sed -n '/^Subject: .* Results$/,/^---- History/{/^---- /!p;}' | sed '1i\
'
"$judge" --home "$home" export demo | "$judge" map - --phase S1901M -o "$home/map.png"

cat <<END
Everything that the judge sent is in $home/outbox/new, one file a mail.
The map that came with the results is $home/map.png.

You are France, and it is Fall 1901. To send the next mail:

  printf 'SIGNON Fdemo secret\\nA bur - bel\\n' |
    $judge --home $home mail --from france@example.org

Or start a game of your own against six computer diplomats:

  echo 'PLAY DIPLOMACY' | $judge --home $home mail --from you@example.org

Send your orders for that game in the same way, with --reply added.

To play by tapping the map in your browser instead, run: make play
END
