#!/bin/sh
# Installs Postfix, Dovecot and procmail for the tests, and keeps their system services off.
# libevent is for OpenSMTPD. Run it as root.
set -eu

# Debian allows one mail server, so apt would remove the one that is there.
if [ -e /usr/sbin/sendmail ] && [ ! -e /usr/sbin/postfix ]; then
    echo "This machine has another mail server. Run these tests in a container." >&2
    exit 1
fi

new=
for service in postfix dovecot; do
    [ -e /usr/sbin/$service ] || new="$new $service"
done
policy=/usr/sbin/policy-rc.d
if [ -n "$new" ] && [ ! -e $policy ]; then
    trap 'rm -f $policy' EXIT
    printf '#!/bin/sh\nexit 101\n' >$policy
    chmod +x $policy
fi
[ -e /usr/sbin/postfix ] ||
    echo 'postfix postfix/main_mailer_type select No configuration' | debconf-set-selections
tools/need.sh postfix dovecot-imapd procmail openssl python3 libevent-2.1-7

if [ -n "$new" ] && [ -d /run/systemd/system ]; then
    # shellcheck disable=SC2086 # one word a service
    systemctl disable $new
fi
