"""Hosts as they are rented: odd user names, stale sizes, other code pages, missing commands and closed ports."""

import gzip
import threading
from contextlib import ExitStack, closing
from functools import partial
from urllib.parse import quote

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from companion.daemon.wiring import Daemon
from companion.minecraft.reaching import files_of
from companion.runtime.loading import load_config
from tests.processes import companion, until
from tests.remote import hosts, quirks
from tests.remote.any_host import Rented


@pytest.fixture
def rent(tmp_path):
    def open_site(host, **options):
        site = stack.enter_context(Rented(tmp_path))
        site.keys = stack.enter_context(host(site.server.directory, **options))
        stack.callback(lambda: files_of(site.configure()).direct().source.close())
        return site

    with ExitStack() as stack:
        yield open_site


def init(site, address=None):
    site.config.unlink()
    address = address or site.keys["directory"]
    return companion("init", address, "--config", site.config, typed=f"{hosts.PASSWORD}\ny\n")


def hear(follower, count=0):
    heard = []

    def enough():
        heard.extend(follower.read().decode().splitlines())
        return follower.drained and not follower.error and len(heard) >= count

    until(enough, seconds=15)
    return heard


def write(site, *lines):
    with site.server.log_path.open("ab") as log:
        log.write("".join(f"{line}\n" for line in lines).encode())


def rotate(site):
    log = site.server.log_path
    log.with_name("2026-01-01-1.log.gz").write_bytes(gzip.compress(log.read_bytes()))
    log.write_bytes(b"")


@pytest.mark.parametrize("spell", [str, quote], ids=["as shown", "escaped"])
def test_pufferpanels_user_name_gives_a_config_that_works(rent, spell):
    user = "mira@example.org#1a2b3c4d"
    site = rent(hosts.panel, user=user)
    done = init(site, site.keys["directory"].replace(user, spell(user)))
    assert done.returncode == 0, done.stderr
    assert load_config(site.config).access.address.user == user
    assert site.cli("doctor").returncode == 0


STALE = {
    "ftp, until retrieved": lambda: partial(hosts.pyftpdlib, quirk=quirks.stale_size(refreshed=True)),
    "ftp, for good": lambda: partial(hosts.pyftpdlib, quirk=quirks.stale_size(refreshed=False)),
    "sftp, for good": lambda: partial(hosts.panel, files=quirks.stale_stat()),
}


@pytest.mark.parametrize("host", STALE)
def test_a_log_whose_size_is_stale_gives_each_new_line_once_and_no_old_one(rent, host):
    site = rent(STALE[host]())
    files = files_of(site.configure())
    files.direct().exists("logs/latest.log")
    write(site, "typed while the daemon was down")
    with closing(files.follow()) as follower:
        assert hear(follower) == []
        for lines in (["one"], [f"line {number} {'.' * 60}" for number in range(3000)]):
            write(site, *lines)
            assert hear(follower, len(lines)) == lines
        write(site, "last")
        rotate(site)
        write(site, "first")
        assert hear(follower, 2) == ["last", "first"]
        write(site, "second")
        assert hear(follower, 1) == ["second"]


def test_the_daemon_answers_on_a_host_whose_size_is_stale(rent):
    site, ready = rent(STALE["ftp, until retrieved"]()), threading.Event()
    with Daemon(site.configure(), on_first_ready=lambda _: ready.set()) as daemon:
        until(lambda: daemon.tick(0.01) or ready.is_set())
        for command, answer in (("balance", "1,000"), ("rules", "21")):
            since = len(site.shown)
            site.server.type("Mira", f"!bj {command}")
            until(lambda: daemon.tick(0.01) or answer in site.seen("Mira", since), seconds=15)  # noqa: B023


def test_an_idle_log_is_seldom_retrieved(rent, monkeypatch):
    site, retrieved, retrieve = rent(hosts.pyftpdlib), [], hosts.FTPHandler.ftp_RETR
    monkeypatch.setattr(hosts.FTPHandler, "ftp_RETR", lambda *each: retrieved.append(each) or retrieve(*each))
    with closing(files_of(site.configure()).follow()) as follower:
        hear(follower)
        retrieved.clear()
        for _ in range(50):
            follower.read()
    assert len(retrieved) < 10


def test_replies_may_be_in_any_code_page_and_paths_stay_utf8(rent):
    site = rent(hosts.pyftpdlib, quirk=quirks.German, user="jörg.12")
    done = init(site)
    assert done.returncode == 0, done.stderr
    (site.server.directory / "Würfel.txt").write_text("six")
    assert files_of(site.configure()).direct().read("Würfel.txt") == b"six"
    assert "FAIL" not in site.doctor()


def test_a_file_named_in_another_code_page_does_not_stop_sftp(rent):
    done = init(rent(hosts.panel, files=quirks.LatinNames))
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "quirk",
    [quirks.refusing("NLST"), quirks.refusing("NLST", "MLSD", reply="500 What?"), quirks.DosListing],
    ids=["MLSD", "LIST", "LIST as on Windows"],
)
def test_any_kind_of_listing_finds_files_and_the_end_of_a_rotated_log(rent, quirk):
    site = rent(hosts.pyftpdlib, quirk=quirk)
    (site.server.directory / "folia 1; new.jar").touch()
    assert "Found Folia" in init(site).stdout
    files = files_of(site.configure())
    assert files.direct().glob("*.jar") == ["folia 1; new.jar"]
    with closing(files.follow()) as follower:
        hear(follower)
        write(site, "last")
        rotate(site)
        write(site, "first")
        assert hear(follower, 2) == ["last", "first"]


def test_no_listing_is_needed(rent):
    site = rent(hosts.pyftpdlib, quirk=quirks.refusing("NLST", "MLSD", "LIST"))
    assert init(site).returncode == 0
    with closing(files_of(site.configure()).follow()) as follower:
        hear(follower)
        rotate(site)
        write(site, "first")
        assert hear(follower, 1) == ["first"]


@pytest.mark.parametrize(
    ("host", "options", "step", "cure"),
    [
        (hosts.pyftpdlib, {"quirk": quirks.ClosedPassivePort}, "passive data connection", "passive ports"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("RETR", reply="425 No.")}, "data connection", "passive ports"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("PASV")}, "passive mode", "Ask the host"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("PASV", reply="550 Denied.")}, "passive mode", "Ask the host"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("SIZE")}, "(SIZE)", "SFTP"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("TYPE")}, "(TYPE)", "SFTP"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("REST")}, "(REST)", "SFTP"),
        (hosts.pyftpdlib, {"quirk": quirks.refusing("RETR")}, "(RETR)", "SFTP"),
        (hosts.pyftpdlib, {"quirk": quirks.HangsUp}, "connection", "ask the host"),
        (hosts.panel, {"doorman": quirks.NoSftp}, "start SFTP", "Ask the host"),
    ],
)
def test_a_fault_after_the_login_names_its_step(rent, host, options, step, cure):
    done = init(rent(host, **options))
    assert (done.returncode, "Check the protocol" in done.stderr) == (2, False)
    for words in ("login", "worked", step, cure):
        assert words in done.stderr


@pytest.mark.parametrize(
    ("offer", "words"),
    [({"key": "ssh-rsa"}, "ssh-rsa"), ({"kex": "old-kex"}, "key exchange"), ({"cipher": "arcfour"}, "encryption")],
)
def test_an_ssh_host_that_is_too_old_is_told_from_one_that_is_down(tmp_path, offer, words):
    with quirks.old_ssh(**offer) as door:
        done = companion("init", f"sftp://mira@127.0.0.1:{door.port}/", typed="password\n", cwd=tmp_path)
    assert (words in done.stderr, "Ask the host" in done.stderr, "Check the" in done.stderr) == (True, True, False)


def test_a_host_that_takes_only_keys_does_not_blame_the_password(rent):
    said = rent(hosts.panel, doorman=quirks.keys_only("")).doctor()
    assert ("takes no password" in said, "login.key_file" in said) == (True, True)


KEYS = {
    "ed25519": ed25519.Ed25519PrivateKey.generate,
    "ecdsa": partial(ec.generate_private_key, ec.SECP256R1()),
    "rsa": partial(rsa.generate_private_key, 65537, 2048),
}


@pytest.mark.parametrize("passphrase", [None, "s3cret"])
@pytest.mark.parametrize("kind", KEYS)
def test_a_pkcs8_key_logs_in(rent, tmp_path, kind, passphrase):
    key, path = KEYS[kind](), tmp_path / "key.pem"
    lock = serialization.BestAvailableEncryption(passphrase.encode()) if passphrase else serialization.NoEncryption()
    path.write_bytes(key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, lock))
    public = key.public_key().public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    site = rent(hosts.panel, doorman=quirks.keys_only(public.split()[1].decode()))
    login = site.keys["login"] | {"key_file": str(path), "password": passphrase}
    assert "FAIL" not in site.doctor(login=login)
    for wrong in ("wrong", None) if passphrase else ():
        assert "passphrase" in site.doctor(login=login | {"password": wrong})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("PuTTY-User-Key-File-3: ssh-ed25519", "PuTTYgen"),
        ("ssh-ed25519 AAAA", "public half"),
        ("", "not a private key"),
    ],
)
def test_a_file_that_is_no_usable_key_is_named_for_what_it_is(rent, tmp_path, text, words):
    (path := tmp_path / "key").write_text(text)
    site = rent(hosts.panel)
    assert words in site.doctor(login=site.keys["login"] | {"key_file": str(path)})
