"""Logs in over FTP or FTPS, and names the step at which a host fails."""

import base64
import errno
import ftplib
import hashlib
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from companion.config.address import Access
from companion.minecraft.remote.access import (
    TIMEOUT_SECONDS,
    Refused,
    UnknownHost,
    Unreachable,
    WrongLogin,
    after_login,
    broke_off,
    password_of,
    reason,
)


class _Ftp(ftplib.FTP):
    """Takes replies in any code page, and names the step at which a transfer could not start."""

    def __init__(self, access: Access) -> None:
        super().__init__()
        self.encoding = "latin-1"  # in which any bytes are text; only a reply's code matters
        self._access = access
        self._dialling: int | None = None  # the passive port, until the next command

    def putline(self, line: str) -> None:
        self._dialling = None
        super().putline(line.encode().decode(self.encoding))  # names and passwords still go out as UTF-8

    def makepasv(self) -> tuple[str, int]:
        try:
            host, self._dialling = super().makepasv()
        except ftplib.error_perm:
            cause = after_login(self._access, "the host refuses passive mode")
            raise Refused(cause, "Ask the host to switch passive mode on, or for SFTP.") from None
        return host, self._dialling

    def ntransfercmd(self, cmd: str, rest: int | str | None = None) -> tuple[socket.socket, int | None]:
        try:
            return ftplib.FTP.ntransfercmd(self, cmd, rest)  # never FTP_TLS's, which _Ftps replaces
        except ftplib.error_temp as error:
            if not str(error).startswith("425"):
                raise
            fault = f"the host could not open the passive data connection ({_words(error)})"
        except OSError as error:
            if self._dialling is None:
                raise
            fault = f"the passive data connection to port {self._dialling} did not ({reason(error)})"
        cure = "Ask the host to open its passive ports, and let this machine's firewall reach them. Or use sftp://."
        raise Unreachable(after_login(self._access, fault), cure)


class _Ftps(_Ftp, ftplib.FTP_TLS):
    def __init__(self, access: Access, context: ssl.SSLContext) -> None:
        super().__init__(access)
        self.context = context

    def ntransfercmd(self, cmd: str, rest: int | str | None = None) -> tuple[socket.socket, int | None]:
        """Most hosts require a transfer to resume the login's TLS session, which ftplib does not do."""
        assert isinstance(self.sock, ssl.SSLSocket)
        plain, size = super().ntransfercmd(cmd, rest)
        link = self.context.wrap_socket(plain, server_hostname=self.host, session=self.sock.session)
        if _fingerprint(link) != _fingerprint(self.sock):
            link.close()
            raise ConnectionError("a transfer came with another certificate")
        return link, size


def log_in(access: Access, *, by_authority: bool) -> ftplib.FTP:
    address = access.address
    ftp = _Ftps(access, _trust(by_authority)) if address.scheme == "ftps" else _Ftp(access)
    try:
        with as_os_errors():
            ftp.connect(address.host, address.port, TIMEOUT_SECONDS)
            if isinstance(ftp, _Ftps):
                _secure(ftp, access, by_authority)
            try:
                ftp.login(address.user, password_of(access))
            except ftplib.Error as error:  # its words are not shown, in case they repeat the password
                busy = ConnectionError("it takes no login just now")
                raise (WrongLogin(access) if isinstance(error, ftplib.error_perm) else busy) from None
        _prepare(ftp, access)
    except OSError:
        ftp.close()
        raise
    return ftp


def _prepare(ftp: _Ftp, access: Access) -> None:
    """Asks for what every transfer needs."""
    steps: dict[str, Callable[[], str]] = {"encrypt a transfer (PROT)": ftp.prot_p} if isinstance(ftp, _Ftps) else {}
    steps["send a file unchanged (TYPE)"] = partial(ftp.voidcmd, "TYPE I")
    steps["send part of a file (REST)"] = partial(ftp.sendcmd, "REST 0")
    for ability, ask in steps.items():
        try:
            ask()
        except ftplib.error_perm:
            raise lacking(access, ability) from None
        except (OSError, EOFError, ftplib.Error) as error:
            raise broke_off(access, ConnectionError(_words(error))) from None


def lacking(access: Access, ability: str) -> Refused:
    return Refused(after_login(access, f"the host cannot {ability}"), "Ask the host for SFTP.")


def _trust(by_authority: bool) -> ssl.SSLContext:
    if by_authority:
        return ssl.create_default_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # the pin is checked instead
    return context


def _secure(ftp: _Ftps, access: Access, by_authority: bool) -> None:
    try:
        ftp.auth()
    except ftplib.error_perm:
        raise Refused(f"{access.address.endpoint} does not offer TLS", "Use sftp://, or else ftp://.") from None
    except ssl.SSLCertVerificationError:
        raise
    except ssl.SSLError as error:
        cause = f"{access.address.endpoint} answers, but TLS could not be set up ({error.reason or reason(error)})"
        raise Unreachable(cause, "Ask the host whether it has TLS 1.2 or later, or use sftp://.") from None
    assert isinstance(ftp.sock, ssl.SSLSocket)
    if not by_authority and (seen := _fingerprint(ftp.sock)) != access.host_key:
        raise UnknownHost(access, seen)


def _fingerprint(link: ssl.SSLSocket) -> str:
    digest = hashlib.sha256(link.getpeercert(binary_form=True) or b"").digest()
    return "SHA256:" + base64.b64encode(digest).decode().rstrip("=")


@contextmanager
def as_os_errors() -> Iterator[None]:
    try:
        yield
    except (ftplib.Error, EOFError, UnicodeError) as error:
        if str(error).startswith(("550", "450")):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory") from None
        raise ConnectionError(_words(error)) from None


def _words(error: Exception) -> str:
    return ascii(str(error)[:100]) if str(error) else "the connection was closed"
