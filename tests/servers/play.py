"""play.py [CASE...]: plays a turn through real mail servers, stopping one in the middle."""

import email.policy
import email.utils
import os
import shutil
import smtplib
import subprocess
import sys
import tempfile
import traceback
from email.message import EmailMessage
from pathlib import Path

from servers import GROUP, JUDGE, PASSWORD, USER, Servers, listening, wait_for

ORDERS = {
    "A": "A vie - gal\nA bud - ser\nF tri - alb",
    "E": "F lon - nth\nF edi - nwg\nA lvp - yor",
    "F": "A par - bur\nA mar - spa\nF bre - mao",
    "G": "A ber - kie\nA mun - ruh\nF kie - den",
    "I": "A ven - tyr\nA rom - apu\nF nap - ion",
    "R": "A war - ukr\nA mos - lvn\nF sev - rum\nF stp - bot",
    "T": "A con - bul\nA smy - con\nF ank - bla",
}
PLAYERS = {letter: f"p{number}" for number, letter in enumerate(ORDERS)}


class Site(Servers):
    """The servers, a judge that runs as an ordinary user, and its players."""

    def __init__(self, root):
        root.chmod(0o755)
        super().__init__(root)
        self.home = root / "home"
        self.home.mkdir()
        shutil.chown(self.home, USER)
        shutil.copy(os.environ["JUDGE"], root / "judge")
        self.daemon = None
        self.user = {"user": USER, "group": GROUP, "extra_groups": [], "cwd": root}

    def configure_judge(self, text):
        text = text.format(root=self.root, **self.ports)
        # Renamed into place, since a filter may be reading it.
        draft = self.home / "judge.conf.new"
        draft.write_text(f"[judge]\naddress={JUDGE}\n{text}\n")
        draft.replace(self.home / "judge.conf")

    def judge(self, *words):
        done = subprocess.run([self.root / "judge", *words, "--home", self.home], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **self.user)
        return done.returncode, done.stdout

    def start_daemon(self):
        unit = self.recipe("systemd/judge.service")
        words = unit.split("ExecStart=")[1].splitlines()[0].split()
        with open(self.root / "judge.log", "a") as log:
            self.daemon = subprocess.Popen(words, stderr=log, **self.user)

    def stop_daemon(self):
        daemon, self.daemon = self.daemon, None
        daemon.terminate()
        assert daemon.wait(timeout=60) == 0, "judge serve did not stop cleanly"

    def close(self):
        if self.daemon:
            self.daemon.kill()
            self.daemon.wait()
        self.stop_postfix()
        self.stop_dovecot()
        self.stop_opensmtpd()

    def send(self, name, text, to=JUDGE):
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = f"{name}@player.example", to, "my move"
        mail["Message-ID"] = email.utils.make_msgid(domain="player.example")
        mail.set_content(text)
        with smtplib.SMTP("127.0.0.1", self.entrance, "player.example") as server:
            server.send_message(mail)
        return mail["Message-ID"]

    def inbox(self, name):
        paths = sorted((self.root / "mail" / name / "new").glob("*"))
        return [email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                for path in paths]

    def answer_to(self, name, sent):
        def answers():
            return [mail for mail in self.inbox(name) if sent in mail.get("In-Reply-To", "")]
        return wait_for(answers, f"an answer to {name}")[0]

    def ask(self, name, text):
        return self.answer_to(name, self.send(name, text))


def text_of(mail):
    return mail.get_body(("plain",)).get_content()


def start_game(site, tick):
    """Returns the address, with its reply token, to which each player sends orders."""
    status, said = site.judge("check")
    assert status == 0, said
    site.ask("gm", "CREATE ?alpha chief")
    sent = {name: site.send(name, f"SIGNON ?alpha secret\nSET PREFERENCE {letter}")
            for letter, name in PLAYERS.items()}
    for name, each in sent.items():
        site.answer_to(name, each)
    tick()
    wait_for(lambda: '"running"' in site.judge("status", "alpha", "--json")[1], "the game")
    return {letter: site.ask(name, f"SIGNON {letter}alpha secret")["Reply-To"]
            for letter, name in PLAYERS.items()}


def play_turn(site, break_down, recover, tick=lambda: None):
    addresses = start_game(site, tick)

    def order(letters):
        return {PLAYERS[letter]: site.send(PLAYERS[letter], ORDERS[letter], addresses[letter])
                for letter in letters}

    for name, sent in order("AEF").items():
        site.answer_to(name, sent)
    break_down()
    waiting = order("GIRT")
    recover()
    for name, sent in waiting.items():
        site.answer_to(name, sent)
    site.ask("gm", "SIGNON Malpha chief\nPROCESS")
    tick()
    check_results(site)


def check_results(site):
    for name in PLAYERS.values():
        def results():
            return [mail for mail in site.inbox(name) if "Movement results" in text_of(mail)]
        assert len(wait_for(results, f"results for {name}")) == 1
        assert "Army Paris -> Burgundy" in text_of(results()[0])
    record = site.judge("export", "alpha")[1]
    for line in "\n".join(ORDERS.values()).splitlines():
        assert line.replace("stp", "stp/sc") in record, f"{line} was lost"
    wait_for(lambda: "No mail is waiting" in site.judge("queue")[1], "an empty queue")
    assert site.judge("check")[0] == 0


def wait_until_deferred(site):
    wait_for(lambda: "status=deferred" in site.logged("postfix"), "Postfix to defer the mail")


def play_by_filter(site):
    settings = "[send]\nurl=smtp://127.0.0.1:{smtp}"
    cron_words = site.recipe("cron/judge").splitlines()[-1].split()[6:]
    site.configure_judge(settings)
    site.start_postfix()

    def recover():
        wait_until_deferred(site)
        site.configure_judge(settings)

    play_turn(site, lambda: site.configure_judge("a typo"), recover,
              lambda: subprocess.run(cron_words, check=True, **site.user))


def pipe(site):
    site.configure_postfix(site.recipe("postfix/pipe.main.cf"),
                           site.recipe("postfix/pipe.master.cf"))
    play_by_filter(site)


def procmail(site):
    (site.root / "procmailrc").write_text(site.recipe("procmail/procmailrc"))
    site.configure_postfix(site.recipe("postfix/pipe.main.cf"),
                           f"judge unix - n n - 4 pipe flags=FRO user={USER}"
                           f" argv=/usr/bin/procmail -m {site.root}/procmailrc\n")
    play_by_filter(site)


def lmtp(site):
    site.configure_postfix(site.recipe("postfix/lmtp.main.cf"))
    site.configure_judge("[send]\nurl=smtp://127.0.0.1:{smtp}\n[receive]\nlmtp=127.0.0.1:{lmtp}")
    site.start_postfix()
    site.start_daemon()
    wait_for(lambda: "serving" in site.logged("judge"), "the judge to start")

    def recover():
        wait_until_deferred(site)
        site.start_daemon()

    play_turn(site, site.stop_daemon, recover)
    site.stop_daemon()


def retry_by_opensmtpd(site, mend):
    wait_for(lambda: site.logged("opensmtpd").count("result=TempFail") >= 4, "deferred mail")
    mend()
    site.retry_opensmtpd()


def opensmtpd_lmtp(site):
    site.configure_postfix("")
    site.configure_judge("[send]\nurl=smtp://127.0.0.1:{smtp}\n[receive]\nlmtp=127.0.0.1:{lmtp}")
    site.start_postfix()
    site.start_opensmtpd(site.recipe("opensmtpd/smtpd.conf"))

    def start():
        site.start_daemon()
        wait_for(lambda: listening(site.ports["lmtp"]), "the judge to start")

    start()
    play_turn(site, site.stop_daemon, lambda: retry_by_opensmtpd(site, start))
    site.stop_daemon()


def opensmtpd_pipe(site):
    settings = "[send]\nurl=smtp://127.0.0.1:{smtp}"
    recipe = site.recipe("opensmtpd/smtpd.conf").splitlines()
    action = next(line[1:] for line in recipe if line.startswith("#action"))
    site.configure_postfix("")
    site.configure_judge(settings)
    site.start_postfix()
    site.start_opensmtpd("".join(f"{action if line.startswith('action') else line}\n"
                                 for line in recipe))
    play_turn(site, lambda: site.configure_judge("a typo"),
              lambda: retry_by_opensmtpd(site, lambda: site.configure_judge(settings)),
              lambda: site.judge("tick"))

    delivered = site.logged("opensmtpd").count("result=Ok")
    with smtplib.SMTP("127.0.0.1", site.entrance, "player.example") as server:
        server.sendmail("", JUDGE, "From: gm@player.example\r\n\r\nCREATE ?bounce chief\r\n")
    wait_for(lambda: site.logged("opensmtpd").count("result=Ok") > delivered, "the bounce")
    assert "bounce" not in site.judge("status")[1]


def open_mailbox(site):
    site.configure_postfix("recipient_delimiter = +\n")
    (site.home / "password").write_text(PASSWORD + "\n")
    site.start_dovecot()
    site.start_postfix()


LOGIN = f"user={JUDGE}\npassword_file=password\nca_file={{root}}/cert.pem\n"
STARTTLS = ("[send]\nurl=smtp://127.0.0.1:{submission}\n" + LOGIN +
            "[receive]\nimap=imap://127.0.0.1:{imap}/INBOX\npoll_seconds=1\n" + LOGIN)
TLS = ("[send]\nurl=smtps://127.0.0.1:{smtps}\n" + LOGIN +
       "[receive]\nimap=imaps://127.0.0.1:{imaps}/INBOX\n" + LOGIN)


def imap(site):
    open_mailbox(site)
    site.configure_judge(STARTTLS)
    site.start_daemon()

    def recover():
        wait_for(lambda: "cannot read the mailbox" in site.logged("judge"), "the outage")
        wait_for(lambda: len(site.inbox("judge")) == 4, "the orders to reach the mailbox")
        site.stop_postfix()
        site.start_dovecot()
        wait_for(lambda: site.judge("queue")[1].count("attempt 1 failed") >= 4, "waiting replies")
        site.start_postfix()
        site.judge("queue", "--retry")

    play_turn(site, site.stop_dovecot, recover)
    wait_for(lambda: not any((site.root / "mail/judge").glob("[cn]*/*")), "an empty mailbox")
    assert f"sasl_username={JUDGE}" in site.logged("postfix")
    site.stop_daemon()


def check_names_what_is_wrong(site):
    open_mailbox(site)
    for settings, complaint, count in (
        (TLS, "cannot", 0),
        (TLS.replace("password_file=password", "token_command=cat home/password"), "cannot", 0),
        (TLS.replace("ca_file", "#"), "ca_file", 2),
        (STARTTLS.replace("ca_file={root}/cert.pem", "tls=yes"), "ca_file", 2),
        (TLS.replace("127.0.0.1", "localhost"), "check the host's name", 2),
        (STARTTLS.replace("password_file=", "password_command=echo "), "check the user", 2),
        (STARTTLS.replace("smtp:", "smtps:").replace("imap:", "imaps:"), "kind of TLS", 2),
        (TLS.replace("INBOX", "Lost"), "Lost", 1),
    ):
        site.configure_judge(settings)
        status, said = site.judge("check")
        complaints = [line for line in said.splitlines() if complaint in line]
        assert (status != 0, len(complaints)) == (count != 0, count), f"{settings}\n{said}"


def passes(case):
    with tempfile.TemporaryDirectory(prefix="judge-servers-") as folder:
        site = Site(Path(folder))
        try:
            case(site)
            print("ok  ", case.__name__, flush=True)
            return True
        except Exception:
            for name in ("postfix", "dovecot", "opensmtpd", "judge"):
                print(*site.logged(name).splitlines()[-15:], sep="\n")
            print(f"{traceback.format_exc()}FAIL {case.__name__}", flush=True)
            return False
        finally:
            site.close()


if __name__ == "__main__":
    cases = [pipe, procmail, lmtp, imap, check_names_what_is_wrong]
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode == 0:
        cases += [opensmtpd_lmtp, opensmtpd_pipe]
    else:
        print("skip OpenSMTPD, which needs a mount namespace")
    results = [passes(case) for case in cases if case.__name__ in sys.argv or not sys.argv[1:]]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    sys.exit(0 if results and all(results) else 1)
