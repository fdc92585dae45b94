#!/bin/sh
# run.sh PROGRAM...: runs GLib test programs side by side, shows what failed, and counts the cases.
set -u

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -r -P "$(nproc)" -I{} sh -c \
    'timeout 1200 "$1" --tap >"$1.log" 2>&1 </dev/null || echo "not ok $1 exited with $?" >>"$1.log"' - {}

passed=0 failed=0
for program; do
    good=$(grep -c '^ok ' "$program.log")
    passed=$((passed + good))
    if grep -q '^not ok ' "$program.log"; then
        failed=$((failed + 1))
        echo "FAIL $program"
        grep -v '^ok ' "$program.log" | tail -n 120
    else
        echo "ok   $program ($good)"
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
