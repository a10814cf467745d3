"""Finding a server's files and its RCON login, from the config and from what the server has written down."""

import os
from typing import NamedTuple

from pydantic import (
    SecretStr,
)

from companion.config.address import Address
from companion.config.settings import Config
from companion.minecraft.files import ServerFiles
from companion.minecraft.remote.access import RCON_RISK, refuse_if_public
from companion.minecraft.remote.files import remote_files
from companion.problem import Problem

PASSWORD_VARIABLE = "COMPANION_RCON_PASSWORD"
DEFAULT_PORT = 25575


class Login(NamedTuple):
    host: str
    port: int
    password: SecretStr
    source: str  # where the password came from


def files_of(config: Config) -> ServerFiles:
    return remote_files(access) if (access := config.access) else ServerFiles(config.server.directory)


def rcon_bound(properties: dict[str, str]) -> str:
    """Where RCON listens. Paper's `rcon.ip` overrides `server-ip`, even when it is blank."""
    return properties.get("rcon.ip", properties.get("server-ip", "")).strip()


def rcon_login(config: Config) -> Login:
    """It may wait on a network. Raises FileNotFoundError until the server has written its password down."""
    given, files = config.server.rcon, files_of(config)
    files.refresh()
    properties = files.properties()
    passwords = {
        f"{config.server_key}.rcon.password": given.password.get_secret_value() if given.password else None,
        PASSWORD_VARIABLE: os.environ.get(PASSWORD_VARIABLE),
        str(files.properties_path): properties.get("rcon.password"),
    }
    source, password = next((each for each in passwords.items() if each[1]), ("", None))
    if password is None:
        if not files.has_properties():
            raise FileNotFoundError(f"no password is set, and there is no {files.properties_path} to give one")
        raise Problem(
            f"No RCON password. Set enable-rcon=true and rcon.password in {files.properties_path}, "
            f"or set {config.server_key}.rcon.password or {PASSWORD_VARIABLE}."
        )
    bound, port = rcon_bound(properties), properties.get("rcon.port", "").strip()
    host = given.host or (bound if bound not in ("", "0.0.0.0", "::") else "127.0.0.1")
    if isinstance(files.directory, Address):
        host = given.host or files.directory.host
        if not given.allow_clear_text:
            cure = f"Use a VPN or a tunnel, or accept the risk with {config.server_key}.rcon.allow_clear_text: true."
            refuse_if_public("RCON", host, RCON_RISK, cure)
    configured_port = (
        int(port) if port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 2**16 else DEFAULT_PORT
    )
    return Login(host, given.port or configured_port, SecretStr(password), source)
