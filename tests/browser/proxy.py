#!/usr/bin/python3
"""proxy.py NGINX: the site over real sockets, by itself and behind the recipe for nginx."""

import gzip
import http.client
import re
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from club import Club, await_port, free_port

RECIPE = Path(__file__).parents[2] / "contrib/nginx/judge.conf"
ANN = "ann@player.example"


def ask(connection, path, body=None, **headers):
    connection.close()
    connection.request("GET" if body is None else "POST", path, body,
                       {name.replace("_", "-"): value for name, value in headers.items()})
    answer = connection.getresponse()
    answer.body = answer.read()
    return answer


def start_nginx(scratch, port, club):
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test",
                    "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", f"{scratch}/privkey.pem",
                    "-out", f"{scratch}/fullchain.pem"], check=True, capture_output=True)
    site = (RECIPE.read_text().replace("listen 443", f"listen 127.0.0.1:{port}")
            .replace("/etc/letsencrypt/live/judge.example.org", scratch)
            .replace(":8080", f":{club.port}"))
    folders = "".join(f"{kind}_temp_path {scratch}/{kind};"
                      for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    Path(scratch, "nginx.conf").write_text(
        f"daemon off; master_process off; pid {scratch}/pid; events {{}}\n"
        f"http {{ access_log {scratch}/access; {folders}\n{site}}}")
    nginx = subprocess.Popen([sys.argv[1], "-e", "stderr", "-c", f"{scratch}/nginx.conf"])
    await_port(port)
    return nginx


def test_signing_in_and_playing_over_tls(club, direct, proxied):
    asked = ask(proxied, "/signin", f"address={ANN}", Origin=club.url)
    assert asked.status == 303, asked.body
    link = re.search(r"/signin/\w+", club.await_mail(ANN, club.url))[0]
    cookie = ask(proxied, link, "", Origin=club.url).getheader("Set-Cookie")
    assert "; Secure" in cookie, cookie
    own = {"Cookie": cookie.split(";")[0], "Origin": club.url}
    game = ask(proxied, "/new", "words=DIPLOMACY+France", **own).getheader("Location")
    answer = ask(proxied, f"{game}/orders", "orders=par-bur", Accept="application/json", **own)
    assert b'"orders":["A par - bur"]' in answer.body, answer.body
    assert link not in (club.home.parent / "access").read_text()


def test_the_proxy_names_the_visitor(club, direct, proxied):
    statuses = [ask(proxied, "/signin", f"address={ANN}", X_Forwarded_For=f"192.0.2.{i}").status
                for i in range(11)]
    assert statuses[-1] == 429, "a visitor chose his own address"
    assert ask(direct, "/signin", f"address={ANN}", X_Forwarded_For="192.0.2.1").status == 303


def test_pages_are_sent_once_and_small(club, direct, proxied):
    first = ask(proxied, "/", Accept_Encoding="gzip")
    assert b"<!DOCTYPE" in gzip.decompress(first.body)
    assert "script-src 'self';" in first.getheader("Content-Security-Policy")
    assert ask(proxied, "/", If_None_Match=first.getheader("ETag")).status == 304


def test_large_requests_are_refused(club, direct, proxied):
    assert b"512 KB" in ask(proxied, "/signin", "a=" + "x" * 600_000).body
    assert ask(direct, "/signin", iter([b"x" * 100_000] * 6)).status == 413
    assert ask(direct, "/signin", "{}", Content_Type="application/json").status == 415


def test_a_slow_sender_gets_to_read_the_refusal(club, direct, proxied):
    def dribble():
        for _ in range(6):
            time.sleep(0.05)
            yield b"x" * 100_000

    assert ask(direct, "/signin", dribble(), Content_Length="600000").status == 413
    assert ask(direct, "/signin", "", Content_Length="2000000").status == 413


def test_slow_clients_hold_nothing_up(club, direct, proxied):
    with ExitStack() as slow:
        for i in range(100):
            client = slow.enter_context(socket.create_connection(("127.0.0.1", club.port)))
            client.sendall(b"POST /signin HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\na="
                           [:10 + i])
        assert ask(direct, "/").status == 200
        club.mail(ANN, "SET TIMEZONE Asia/Tokyo")
        club.await_mail(ANN, "Asia/Tokyo")
        club.stop()
    club.start()


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    port = free_port()
    with tempfile.TemporaryDirectory() as scratch, \
            Club(f"{scratch}/home", f"https://127.0.0.1:{port}", mails_per_hour=200) as club, \
            start_nginx(scratch, port, club) as nginx:
        trust = ssl.create_default_context(cafile=f"{scratch}/fullchain.pem")
        try:
            for test in tests:
                test(club, http.client.HTTPConnection("127.0.0.1", club.port, timeout=60),
                     http.client.HTTPSConnection("127.0.0.1", port, timeout=60, context=trust))
        finally:
            nginx.terminate()
    print(f"{len(tests)} passed, 0 failed")


if __name__ == "__main__":
    main()
