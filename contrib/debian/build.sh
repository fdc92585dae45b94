#!/bin/sh
# build.sh TREE VERSION FOLDER: packs a tree that `make install` has filled into a .deb in FOLDER.
set -eu
tree=$(realpath "$1") version=$2 folder=$(realpath "$3")
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

strip "$tree/usr/bin/judge"
find "$tree/usr/share/man" -type f -exec gzip -9n {} +
install -m 644 LICENSE "$tree/usr/share/doc/judge/copyright"
install -D "$here/postinst.sh" "$tree/DEBIAN/postinst"
install -D "$here/prerm.sh" "$tree/DEBIAN/prerm"

# Debian's tools expect to run in a source package.
cd "$work"
install -D -m 644 "$here/control" debian/control
printf 'judge (%s) stable; urgency=medium\n\n  * Release.\n\n -- %s  %s\n' "$version" \
    "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date -R)" >debian/changelog
dpkg-shlibdeps "$tree/usr/bin/judge"
dpkg-gencontrol -P"$tree"
dpkg-deb --root-owner-group --build "$tree" "$folder"
