#!/bin/sh
# The service stays off until the keeper has written a judge.conf and enables it.
set -eu
[ "$1" = configure ] || exit 0

getent passwd judge >/dev/null ||
    adduser --quiet --system --group --no-create-home --home /var/lib/judge judge
[ -d /var/lib/judge ] || install -d -m 0700 -o judge -g judge /var/lib/judge
if [ -d /run/systemd/system ]; then
    systemctl daemon-reload
    systemctl try-restart judge.service
fi
