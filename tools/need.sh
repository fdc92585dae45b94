#!/bin/sh
# need.sh PACKAGE...: installs those of these Debian packages that are missing, and says so first.
set -eu

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. Install what your system calls: $*" >&2
    exit 1
fi

missing=
for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing missing packages with ${sudo:+sudo }apt-get:$missing"
$sudo apt-get -o DPkg::Lock::Timeout=300 update -qq
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -qq \
    --no-install-recommends $missing
