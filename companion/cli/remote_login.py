"""The part of `companion init` that logs in to a remote directory."""

import getpass
import os
from dataclasses import replace
from pathlib import Path

from companion.cli.asking import agreed, unless_stop
from companion.config.address import PASSWORD_VARIABLE, Access, Address
from companion.daemon.keyboard import has_terminal, read_line
from companion.doctor.quoting import quoted
from companion.minecraft.remote.access import FTP_RISK, RCON_RISK, Refused, UnknownHost, refuse_if_public
from companion.minecraft.remote.files import remote_files
from companion.problem import Problem


def log_in(text: str, key_file: Path | None) -> Access:
    try:
        address = Address.parse(text)
    except ValueError as error:
        raise Problem(f"The address {error}.") from None
    if key_file and address.scheme != "sftp":
        raise Problem("--key-file is only for sftp://.")
    access = Access(address, os.environ.get(PASSWORD_VARIABLE), key_file and key_file.resolve())
    if address.scheme == "ftp":
        access = replace(access, allow_clear_text=_accepts_risk("FTP", address.host, FTP_RISK))
    if not (access.password or key_file):
        access = replace(access, password=_ask_password(f"Password for {address.user}:"))
    try:
        remote_files(access).refresh()
    except UnknownHost as unknown:  # found out before the password was sent
        print(f"{address.endpoint} identifies itself as {unknown.fingerprint}.")
        if not agreed("Compare that with what your host publishes. Trust it from now on?"):
            raise Problem("The host is not trusted, so nothing was written.", exit_code=1) from None
        access = replace(access, host_key=unknown.fingerprint)
        remote_files(access).refresh()
    return access


def login_settings(access: Access) -> dict[str, str]:
    """As YAML. A password from the environment stays there."""
    typed = None if os.environ.get(PASSWORD_VARIABLE) else access.password
    texts = {"password": typed, "key_file": access.key_file, "host_key": access.host_key}
    settings = {key: quoted(value) for key, value in texts.items() if value}
    return settings | ({"allow_clear_text": "true"} if access.allow_clear_text else {})


def accepts_public_rcon(host: str) -> bool:
    return _accepts_risk("RCON", host, RCON_RISK)


def _accepts_risk(protocol: str, host: str, risk: str) -> bool:
    try:
        refuse_if_public(protocol, host, risk, "")
    except Refused as refusal:
        print(refusal.cause)
        return agreed("Accept that risk?")
    return False


def _ask_password(prompt: str) -> str:
    if not has_terminal():
        print(prompt, flush=True)
        return read_line() or ""
    try:
        return unless_stop(getpass.getpass(f"{prompt}\n"))  # a panel's console shows only whole lines
    except EOFError:
        return ""
