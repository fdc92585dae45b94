#!/bin/sh
# run.sh BUILD SECONDS [TARGET...]: fuzzes each target in turn, and fails if any finds a fault.
# What it learns stays in BUILD/corpus, and inputs that fail go to BUILD/found.
set -u

build=$1 seconds=$2
shift 2
inputs=tests/fuzz/inputs
# shellcheck disable=SC2046 # one word a target
[ $# != 0 ] || set -- $(ls $inputs)

# Comparisons inside GLib are hidden from libFuzzer, so it is told the words to try.
words_of() {
    case $1 in
    commands) sources=judge/commands ;;
    mime | html | quotes) sources=judge/mail ;;
    dates | config) sources=judge/base ;;
    orders | records | variants) sources=adjudicator/diplomacy ;;
    classic-*) sources=adjudicator/classic ;;
    diplomat) sources=adjudicator/diplomat/language.c ;;
    *) sources=$inputs/$1 ;;
    esac
    { grep -rhoa '"[^"/%]*"' "$sources"; cat "$inputs/$1"/*; } |
        LC_ALL=C grep -oaE '[A-Za-z0-9][A-Za-z0-9-]{1,30}' | sort -u | sed 's/.*/"&"/'
}

TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
export TMPDIR G_SLICE=always-malloc UBSAN_OPTIONS=print_stacktrace=1

status=0
for target; do
    if [ ! -d "$inputs/$target" ]; then
        echo "There is no target '$target'; see the folders in $inputs." >&2
        exit 2
    fi
    mkdir -p "$build/corpus/$target" "$build/found"
    log=$build/$target.log
    words_of "$target" >"$TMPDIR/words"
    if FUZZ_TARGET=$target "$build/tests/fuzz/fuzzer" -max_total_time="$seconds" -max_len=4096 \
        -timeout=60 -len_control=10 -dict="$TMPDIR/words" -artifact_prefix="$build/found/$target-" \
        "$build/corpus/$target" "$inputs/$target" >"$log" 2>&1; then
        echo "ok   $target: $(grep '^Done' "$log")"
    else
        status=1
        echo "FAIL $target: see $log"
    fi
done
exit $status
