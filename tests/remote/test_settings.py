"""Addresses, and the decision on clear text. Nothing here opens a socket or looks up a name."""

import socket
from urllib.parse import quote

import pytest

from companion.config.address import Address
from companion.config.settings import Config
from companion.minecraft.reaching import rcon_login
from companion.minecraft.remote import ftp
from companion.minecraft.remote.access import Refused
from companion.minecraft.remote.files import RemoteFiles
from companion.problem import Problem
from companion.runtime.loading import load_config

PUBLIC = "1.2.3.4"
NAMES = {"panel.example": ["10.0.0.2", PUBLIC], "vpn.example": ["100.64.0.7"]}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("it opened a socket"))
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: [(0, 0, 0, "", (ip, 0)) for ip in NAMES[host]])
    monkeypatch.setattr(RemoteFiles, "refresh", lambda _: None)
    monkeypatch.setattr(ftp, "log_in", lambda *_, **__: None)


def config(directory, **keys):
    return Config.model_validate({"server": {"directory": directory, **keys}})


@pytest.mark.parametrize("host", [PUBLIC, "panel.example", f"[::ffff:{PUBLIC}]", "[2600::1]"])
def test_clear_text_to_a_public_address_needs_its_own_consent(host):
    directory, consent = f"ftp://mira@{host}/", {"allow_clear_text": True}
    with pytest.raises(Refused, match=r"full control.*server\.rcon\.allow_clear_text"):
        rcon_login(config(directory, rcon={"password": "x"}, login=consent))
    with pytest.raises(Refused, match=r"FTP password.*server\.login\.allow_clear_text"):
        ftp.FtpDirectory(config(directory, rcon=consent).access)
    assert rcon_login(config(directory, rcon={"password": "x", **consent})).host == host.strip("[]")
    ftp.FtpDirectory(config(directory, login=consent).access)
    ftp.FtpDirectory(config(f"ftps://mira@{host}/").access)


@pytest.mark.parametrize("host", ["127.0.0.1", "192.168.1.9", "vpn.example", "[fd00::2]"])
def test_a_private_address_needs_none(host):
    assert rcon_login(config(f"ftp://mira@{host}/", rcon={"password": "x"})).host == host.strip("[]")
    ftp.FtpDirectory(config(f"ftp://mira@{host}/").access)


def test_only_rcons_own_host_counts_and_only_with_a_remote_directory(tmp_path):
    assert rcon_login(config(f"sftp://mira@{PUBLIC}/", rcon={"password": "x", "host": "::1"})).host == "::1"
    assert rcon_login(config(tmp_path, rcon={"password": "x", "host": PUBLIC})).host == PUBLIC


@pytest.mark.parametrize(
    ("text", "user", "port", "log", "top"),
    [
        ("sftp://a.1@h:2022/", "a.1", 2022, "/logs", "/"),
        ("SFTP://a@mail.example@h", "a@mail.example", 22, "logs", "."),
        ("ftps://a@h/~/my server/", "a", 21, "my server/logs", "my server"),
        ("ftp://a@[::1]/srv/mc%231", "a", 21, "/srv/mc#1/logs", "/srv/mc#1"),
    ],
)
def test_addresses(text, user, port, log, top):
    address = Address.parse(text)
    assert (address.user, address.port, address.path_of("logs"), address.path_of("")) == (user, port, log, top)
    assert Address.parse(str(address)) == address


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("directory: 'sftp://a:s3cret@h/'", "holds a password"),
        ("directory: 'sftp://a#1:s3cret#x@h/'", "holds a password"),
        ("directory: 'sftp://a:s3cret/x@h/'", "host or port"),
        ("directory: 'sftp://a:1/s3cret@h/'", "a user and a host"),
        ("directory: 'sftp://h:2022'", "a user and a host"),
        ("directory: 'sftp:/a@h'", "a user and a host"),
        ("directory: 'https://h/server/1a2b'", "should start with sftp://"),
        ("directory: 'ftp://a@h/x%0D%0ADELE y'", "control character"),
        ("login: {host_key: s3cret}", "should be SHA256:"),
    ],
)
def test_a_bad_address_is_named_and_never_quoted(tmp_path, keys, why):
    (tmp_path / "config.yaml").write_text(f"server:\n  {keys}\n")
    with pytest.raises(Problem, match=f"line 2.*{why}") as problem:
        load_config(tmp_path / "config.yaml")
    assert "s3cret" not in str(problem.value)


def test_each_of_several_servers_has_its_own_login(tmp_path):
    town = "{directory: 'sftp://a@vpn.example/', login: {key_file: keys/town}}"
    (tmp_path / "config.yaml").write_text(f"servers:\n  hub: {{directory: hub}}\n  town: {town}\n")
    hub, town = (each.access for each in load_config(tmp_path / "config.yaml").per_server())
    assert (hub, town.key_file, town.key) == (None, tmp_path / "keys" / "town", "servers.town")


@pytest.mark.parametrize("user", ["mira@example.org#1a2b3c4d", "a?b", "[a]", "DOM\\a b", "a%41", "a:b", "a/b", "jö℀"])
def test_any_user_name_survives_being_written_to_the_config(user):
    address = Address.parse(f"sftp://{quote(user, safe='')}@h:5657/")
    assert (address.user, Address.parse(str(address))) == (user, address)
    if not set(user) & set("%:/"):
        assert Address.parse(f"sftp://{user}@h:5657/") == address
