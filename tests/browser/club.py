"""A real `judge serve` with a site on loopback, and Chromium at it. For the tests beside it."""

import email
import email.policy
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service

QUIET = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update"]


def start_browser(scratch):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    for flag in [*QUIET, f"--user-data-dir={scratch}/profile"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def until(condition, what):
    """What `condition` gives, once that is true. The patience is for a loaded machine."""
    end = time.monotonic() + 90
    while time.monotonic() < end:
        try:
            if result := condition():
                return result
        except (WebDriverException, OSError):
            pass
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


def await_port(port):
    until(lambda: socket.create_connection(("127.0.0.1", port)).close() is None, "a listener")


class Club:
    def __init__(self, home, url="", mails_per_hour=0):
        self.home, self.port, self.daemon = Path(home), free_port(), None
        self.url = url or f"http://127.0.0.1:{self.port}"
        self.home.mkdir()
        (self.home / "judge.conf").write_text(
            f"[judge]\naddress=judge@judge.example\n[web]\nlisten=127.0.0.1:{self.port}\n"
            f"url={url}\n[limits]\nmails_per_hour={mails_per_hour}\ncomputer_ms=5\n")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *problem):
        self.stop()

    def start(self):
        with open(self.home / "log", "a") as log:
            self.daemon = subprocess.Popen([os.environ["JUDGE"], "serve", "--home", self.home],
                                           stderr=log)
        await_port(self.port)

    def stop(self):
        self.daemon.terminate()
        status, log = self.daemon.wait(), (self.home / "log").read_text()
        assert status == 0 and "template" not in log, log

    def run(self, *words, text=""):
        return subprocess.run([os.environ["JUDGE"], *words, "--home", self.home], input=text,
                              text=True, check=True, stdout=subprocess.PIPE).stdout

    def mail(self, sender, text):
        self.run("filter", text=f"From: {sender}\nTo: judge@judge.example\n\n{text}\n")

    def await_mail(self, to, part):
        """The text of a mail to an address that has `part` in it."""
        def search():
            for path in (self.home / "outbox" / "new").glob("*"):
                mail = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
                text = mail.get_body(("plain",)).get_content()
                if to in mail["To"] and part in text:
                    return text
        return until(search, f"mail with '{part}'")
