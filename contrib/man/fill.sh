#!/bin/sh
# fill.sh PROGRAM PREFIX PAGE.in: prints a man page, with the program's own help filled in.
set -eu
program=$1 prefix=$2

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/" -e 's/…/.../g'
}

commands() {
    "$program" --help | sed -n 's/^  \([a-z]\{1,\}\( [a-z]\{1,\}\)\{0,1\}\)  *[A-Z].*/\1/p' |
        while read -r name; do
            printf '.SS %s\n.nf\n' "$name"
            # shellcheck disable=SC2086 # a name may be two words
            "$program" $name --help | grep -Ev '^(Usage:|[A-Za-z]+ Options:|  -h, |  --home=|$)' |
                sed 's/^  \([^ -]\)/\1/' | escape
            echo .fi
        done
}

version=$("$program" --version | cut -d ' ' -f 2)
sed -e "s|@VERSION@|$version|" -e "s|@PREFIX@|$prefix|" "$3" | while IFS= read -r line; do
    case $line in
    @COMMANDS@) commands ;;
    @SETTINGS@) escape <contrib/judge.conf ;;
    *) printf '%s\n' "$line" ;;
    esac
done
