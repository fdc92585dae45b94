"""Private instances of Postfix, Dovecot and OpenSMTPD, on loopback. They relay nowhere."""

import shutil
import socket
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
CONTRIB = HERE.parents[1] / "contrib"
USER, GROUP = "nobody", "nogroup"
JUDGE, PASSWORD = "judge@example.org", "open sesame"

POSTFIX_MAIN = """
compatibility_level = 3.6
queue_directory = {root}/spool
data_directory = {root}/data
maillog_file = {root}/postfix.log
maillog_file_prefixes = {root}
myhostname = mx.example.org
mydestination = example.org
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
smtpd_peername_lookup = no
smtp_dns_support_level = disabled
default_transport = error:this server relays nowhere
relay_transport = error:this server relays nowhere
alias_maps =
local_transport = virtual
local_recipient_maps = inline:{{ judge=yes }}
virtual_mailbox_domains = player.example
virtual_mailbox_base = {root}/mail
virtual_mailbox_maps = texthash:{root}/mailboxes
virtual_uid_maps = static:65534
virtual_gid_maps = static:65534
smtpd_tls_chain_files = {root}/key.pem {root}/cert.pem
smtpd_sasl_type = dovecot
smtpd_sasl_path = {root}/auth
in_flow_delay = 0
queue_run_delay = 1s
minimal_backoff_time = 1s
maximal_backoff_time = 2s
"""

POSTFIX_MASTER = """
127.0.0.1:{smtp} inet n - n - - smtpd
127.0.0.1:{submission} inet n - n - - smtpd
  -o smtpd_tls_security_level=encrypt -o smtpd_sasl_auth_enable=yes
  -o smtpd_client_restrictions=permit_sasl_authenticated,reject
127.0.0.1:{smtps} inet n - n - - smtpd
  -o smtpd_tls_wrappermode=yes -o smtpd_sasl_auth_enable=yes
  -o smtpd_client_restrictions=permit_sasl_authenticated,reject
pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n - 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n - 0 flush
proxymap unix - - n - - proxymap
showq unix n - n - - showq
error unix - - n - - error
retry unix - - n - - error
virtual unix - n n - - virtual
lmtp unix - - n - - lmtp
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
"""

DOVECOT = """
base_dir = {root}/dovecot
state_dir = {root}/dovecot-state
log_path = {root}/dovecot.log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <{root}/cert.pem
ssl_key = <{root}/key.pem
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_location = maildir:{root}/mail/judge
passdb {{
  driver = passwd-file
  args = {root}/users
}}
userdb {{
  driver = static
  args = uid=65534 gid=65534 home={root}/mail
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service auth {{
  unix_listener {root}/auth {{
    mode = 0666
  }}
}}
"""


def wait_for(condition, what, seconds=90):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


def unused_ports(*names):
    sockets = {name: socket.create_server(("127.0.0.1", 0)) for name in names}
    ports = {name: each.getsockname()[1] for name, each in sockets.items()}
    for each in sockets.values():
        each.close()
    return ports


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def quietly(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 0, f"{words[0]}: {done.stdout}{done.stderr}"


class Servers:
    def __init__(self, root):
        self.root = root
        self.ports = unused_ports("smtp", "submission", "smtps", "imap", "imaps", "lmtp", "smtpd")
        self.entrance = self.ports["smtp"]
        self.dovecot = self.opensmtpd = None
        self.postfix_is_up = False
        for name, owner in (("postfix", "root"), ("spool", "root"), ("mail", USER)):
            (root / name).mkdir()
            shutil.chown(root / name, owner)
        boxes = [f"{name}@player.example {name}/\n" for name in "gm p0 p1 p2 p3 p4 p5 p6".split()]
        (root / "mailboxes").write_text("".join(boxes) + f"{JUDGE} judge/\n")
        (root / "users").write_text(f"{JUDGE}:{{PLAIN}}{PASSWORD}\n")
        quietly("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2",
                "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1",
                "-keyout", root / "key.pem", "-out", root / "cert.pem")

    def recipe(self, name):
        """A file from contrib/, with only its paths, user and port changed."""
        text = (CONTRIB / name).read_text()
        for shipped, ours in (("/usr/bin/judge", f"{self.root}/judge"),
                              ("/var/lib/judge", f"{self.root}/home"),
                              ("user=judge", f"user={USER}"),
                              (":2424", f":{self.ports['lmtp']}")):
            text = text.replace(shipped, ours)
        return text

    def configure_postfix(self, main, master=""):
        for name, base, more in (("main.cf", POSTFIX_MAIN, main),
                                 ("master.cf", POSTFIX_MASTER, master)):
            text = base.format(root=self.root, **self.ports) + more
            (self.root / "postfix" / name).write_text(text)

    def start_postfix(self):
        self.postfix_is_up = True
        quietly("/usr/sbin/postfix", "-c", self.root / "postfix", "start")
        wait_for(lambda: listening(self.ports["smtp"]), "Postfix to start")

    def stop_postfix(self):
        if self.postfix_is_up:
            subprocess.run(["/usr/sbin/postfix", "-c", self.root / "postfix", "stop"],
                           capture_output=True)
        self.postfix_is_up = False

    def start_dovecot(self):
        path = self.root / "dovecot.conf"
        path.write_text(DOVECOT.format(root=self.root, **self.ports))
        self.dovecot = subprocess.Popen(["/usr/sbin/dovecot", "-F", "-c", path])
        wait_for(lambda: listening(self.ports["imaps"]), "Dovecot to start")

    def stop_dovecot(self):
        if self.dovecot:
            self.dovecot.terminate()
            self.dovecot.wait()
        self.dovecot = None

    def start_opensmtpd(self, rules):
        """Players' mail then comes in by it."""
        self.entrance = self.ports["smtpd"]
        (self.root / "smtpd.conf").write_text(
            f"listen on 127.0.0.1 port {self.entrance} hostname mx.example.org\n{rules}")
        quietly(HERE / "opensmtpd.sh", "unpack", self.root)
        with open(self.root / "opensmtpd.log", "a") as log:
            self.opensmtpd = subprocess.Popen(
                ["unshare", "--mount", HERE / "opensmtpd.sh", "run", self.root], stderr=log)
        wait_for(lambda: listening(self.entrance), "OpenSMTPD to start")

    def retry_opensmtpd(self):
        quietly("nsenter", "--mount", "--target", str(self.opensmtpd.pid),
                self.root / "opensmtpd/usr/sbin/smtpctl", "schedule", "all")

    def stop_opensmtpd(self):
        if self.opensmtpd:
            self.opensmtpd.terminate()
            self.opensmtpd.wait()
        self.opensmtpd = None

    def logged(self, name):
        path = self.root / f"{name}.log"
        return path.read_text() if path.exists() else ""
