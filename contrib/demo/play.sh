#!/bin/sh
# play.sh JUDGE HOME PORT: serves a judge on loopback, and prints a link to a new game against the
# computer. HOME is kept, so earlier games are still in the lobby.
set -eu
judge=$1 home=$2 port=$3 player=you@example.org

mkdir -p "$home"
printf '[web]\nlisten=127.0.0.1:%s\n' "$port" >"$home/judge.conf"
game=$(echo 'PLAY DIPLOMACY' | "$judge" --home "$home" mail --from $player |
    sed -n 's/^:: Judge: .* Game: \([^ ]*\) .*/\1/p' | head -n 1)

cat <<END
Open this link to play Diplomacy against six computer diplomats:

  $("$judge" --home "$home" link $player "$game")

It works once. The mail that the judge would send is in $home/outbox/new.
Press Ctrl-C to stop. If the port is taken, try: make play PORT=8081

END
exec "$judge" --home "$home" serve
