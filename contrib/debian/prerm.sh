#!/bin/sh
# The games in /var/lib/judge are never removed.
set -eu
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
    systemctl disable --now judge.service judge-tick.timer
fi
