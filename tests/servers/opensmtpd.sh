#!/bin/sh
# opensmtpd.sh unpack|run ROOT: Debian's OpenSMTPD, without installing it, which would remove
# Postfix. Its paths and users are fixed, so `run` needs a mount namespace of its own.
set -eu
root=$2 tree=$2/opensmtpd

if [ "$1" = unpack ]; then
    mkdir "$tree" && cd "$tree"
    apt-get download -qq opensmtpd || { apt-get update -qq && apt-get download -qq opensmtpd; }
    dpkg-deb --extract opensmtpd_*.deb .
    exit
fi

[ "$(readlink /proc/self/ns/mnt)" != "$(readlink /proc/$PPID/ns/mnt)" ] || {
    echo "Run this under unshare --mount." >&2
    exit 1
}
cd "$tree"
cat >passwd <<END
root:x:0:0::/:/bin/sh
opensmtpd:x:64001:64001::/var/lib/opensmtpd/empty:/bin/false
opensmtpq:x:64002:64002::/var/lib/opensmtpd/empty:/bin/false
judge:x:65534:65534::$root/home:/usr/sbin/nologin
END
printf 'root:x:0:\nopensmtpd:x:64001:\nopensmtpq:x:64002:\njudge:x:65534:\n' >group
printf 'lookup file\nnameserver 127.0.0.1\n' >resolv.conf
for file in passwd group resolv.conf; do
    mount --bind $file /etc/$file
done
for folder in /run /var/lib /var/spool; do
    mount -t tmpfs -o mode=755 none $folder
done
mkdir -p /var/lib/opensmtpd/empty
mount --bind usr/libexec /usr/libexec
chgrp opensmtpq usr/sbin/smtpctl && chmod g+s usr/sbin/smtpctl
exec "$tree/usr/sbin/smtpd" -d -f "$root/smtpd.conf"
