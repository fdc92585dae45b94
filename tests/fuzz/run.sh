#!/bin/sh
# run.sh BUILD SECONDS TARGET: fuzzes one target, and fails if it finds a fault.
# What it learns stays in BUILD/corpus, and an input that fails goes to BUILD/found.
set -u

build=$1 seconds=$2 target=$3
inputs=tests/fuzz/inputs/$target
if [ ! -d "$inputs" ]; then
    echo "There is no target '$target'; see the folders in tests/fuzz/inputs." >&2
    exit 2
fi

# Comparisons inside GLib are hidden from libFuzzer, so it is told the words to try.
words() {
    case $target in
    commands) sources=judge/commands ;;
    mime | html | quotes) sources=judge/mail ;;
    dates | config) sources=judge/base ;;
    orders | records | variants) sources=adjudicator/diplomacy ;;
    classic-*) sources=adjudicator/classic ;;
    diplomat) sources=adjudicator/diplomat/language.c ;;
    stored) sources=adjudicator/pennies ;;
    *) sources=$inputs ;;
    esac
    { grep -rhoa '"[^"/%]*"' "$sources"; cat "$inputs"/*; } |
        LC_ALL=C grep -oaE '[A-Za-z0-9][A-Za-z0-9-]{1,30}' | sort -u | sed 's/.*/"&"/'
}

TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR G_SLICE=always-malloc UBSAN_OPTIONS=print_stacktrace=1

mkdir -p "$build/corpus/$target" "$build/found"
log=$build/$target.log
words >"$TMPDIR/words"
set -- "$inputs"
case $target in mime | html | quotes) set -- "$@" tests/mail/corpus ;; esac
if FUZZ_TARGET=$target "$build/tests/fuzz/fuzzer" -max_total_time="$seconds" -max_len=4096 \
    -timeout=60 -len_control=10 -entropic_scale_per_exec_time=1 \
    -dict="$TMPDIR/words" -artifact_prefix="$build/found/$target-" \
    "$build/corpus/$target" "$@" >"$log" 2>&1; then
    echo "ok   $target: $(grep '^Done' "$log")"
else
    echo "FAIL $target: see $log"
    exit 1
fi
