"""A directory over SFTP. Imported only when used, since paramiko is heavy."""

import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import paramiko
from paramiko.ssh_exception import IncompatiblePeer

from companion.config.address import Access
from companion.minecraft.directory import Stamp
from companion.minecraft.remote.access import (
    TIMEOUT_SECONDS,
    Refused,
    UnknownHost,
    Unreachable,
    WrongLogin,
    after_login,
    password_of,
    reason,
)
from companion.minecraft.remote.keys import private_key

LOGIN_SECONDS = 15
logging.getLogger("paramiko").setLevel(logging.CRITICAL)  # it logs a traceback for each error that it also raises


class SftpDirectory:
    def __init__(self, access: Access) -> None:
        self._address = access.address
        with ExitStack() as unless_in, _as_os_errors():
            link = unless_in.enter_context(
                socket.create_connection((self._address.host, self._address.port), TIMEOUT_SECONDS)
            )
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._transport = unless_in.enter_context(paramiko.Transport(link))
            self._transport.banner_timeout = TIMEOUT_SECONDS
            deadline = threading.Timer(LOGIN_SECONDS, self._transport.close)  # some steps have no timeout of their own
            deadline.daemon = True
            deadline.start()
            try:
                self._client = self._log_in(access)
            finally:
                deadline.cancel()
            unless_in.pop_all()

    def stamp(self, name: str) -> Stamp:
        with self._asking():
            stat = self._client.stat(self._address.path_of(name))
        return Stamp(stat.st_size or 0, stat.st_mtime)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with self._asking(), self._client.open(self._address.path_of(name), "rb") as file:
            file.seek(offset)
            data = file.read(most)
            if not self._transport.is_active():  # paramiko takes a lost connection for the end of the file
                raise EOFError
            return data

    def names(self, folder: str) -> list[str]:
        with self._asking():
            try:
                return self._client.listdir(self._address.path_of(folder))
            except UnicodeDecodeError:  # one name in another code page spoils paramiko's whole listing
                return []

    def close(self) -> None:
        self._transport.close()

    def _log_in(self, access: Access) -> paramiko.SFTPClient:
        try:
            self._transport.start_client()
        except IncompatiblePeer as error:
            raise _too_old(access, error) from None
        if (seen := self._transport.get_remote_server_key().fingerprint) != access.host_key:
            raise UnknownHost(access, seen)
        try:
            if access.key_file:
                self._transport.auth_publickey(self._address.user, private_key(access))
            else:
                self._transport.auth_password(self._address.user, password_of(access))
        except paramiko.BadAuthenticationType as error:
            raise _other_login(access, error.allowed_types) from None
        except paramiko.AuthenticationException:
            if not self._transport.is_active():
                raise EOFError from None
        if not self._transport.is_authenticated():
            raise WrongLogin(access)
        try:
            with _as_os_errors():
                return self._start_sftp()
        except OSError as error:
            cause = after_login(access, f"the host did not start SFTP ({reason(error)})")
            raise Unreachable(cause, "Ask the host whether this user may use SFTP.") from None

    def _start_sftp(self) -> paramiko.SFTPClient:
        channel = self._transport.open_session()
        channel.settimeout(TIMEOUT_SECONDS)
        channel.invoke_subsystem("sftp")
        return paramiko.SFTPClient(channel)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        with _as_os_errors():
            try:
                yield
            except OSError as error:
                if type(error) is OSError and error.errno is None and "closed" not in str(error):
                    raise PermissionError(errno.EACCES, str(error)) from None  # the host's own "failure"
                raise


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except (paramiko.SSHException, paramiko.SFTPError, EOFError, UnicodeError) as error:
        raise ConnectionError(str(error).strip(": ") or "the connection was closed") from None


def _other_login(access: Access, allowed: list[str]) -> Refused:
    where, login = access.address.endpoint, f"{access.key}.login"
    if access.key_file and "password" in allowed:
        return Refused(f"{where} takes no key", f"Remove {login}.key_file or --key-file, and give the password.")
    if not access.key_file and "publickey" in allowed:
        return Refused(f"{where} takes no password, only a key", f"Name yours in {login}.key_file, or with --key-file.")
    return WrongLogin(access)


def _too_old(access: Access, error: Exception) -> Refused:
    if "host key" in str(error):
        what, cure = "host key, such as ssh-rsa with SHA-1", "add an Ed25519 or ECDSA host key"
    else:
        what, cure = "key exchange" if "kex" in str(error) else "encryption", "update their SFTP server"
    return Refused(
        f"{access.address.endpoint} answers, but offers only an outdated or unknown kind of {what}",
        f"Ask the host to {cure}, or use ftps:// if they offer it.",
    )
