#!/bin/sh
# packages.sh DEB TARBALL: unpacks each outside the checkout, and starts a game with its program.
set -eu
deb=$(realpath "$1") tarball=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

plays() {
    JUDGE_HOME=$(mktemp -d -p "$work")
    export JUDGE_HOME
    "$1/bin/judge" init --address judge@judge.example >/dev/null
    printf 'From: gm@player.example\n\nCREATE ?alpha secret\nSET COMPUTER ALL\n' |
        "$1/bin/judge" filter
    "$1/bin/judge" tick
    printf 'SIGNON Malpha secret\nPROCESS\n' | "$1/bin/judge" mail --from gm@player.example >/dev/null
    grep -rq 'Movement results for Spring of 1901' "$JUDGE_HOME/outbox/new"
    grep -rq 'image/png' "$JUDGE_HOME/outbox/new"
    "$1/bin/judge" check >/dev/null
    test -f "$1/share/doc/judge/keeping.md"
    echo "ok   $2"
}

apt-get install --simulate --quiet "$deb" >/dev/null
dpkg-deb --extract "$deb" deb
plays deb/usr "$(basename "$deb")"

tar -xf "$tarball"
make -s -C judge-*/ -j"$(nproc)" install BUILD=build CFLAGS=-O0 PREFIX="$work/opt" >/dev/null
rm -rf judge-*/
plays opt "$(basename "$tarball")"
