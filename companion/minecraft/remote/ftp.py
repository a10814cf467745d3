"""A directory over FTP, plain or with explicit TLS."""

import base64
import errno
import ftplib
import hashlib
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from companion.config.address import Access
from companion.minecraft.directory import LOG, Stamp
from companion.minecraft.remote.access import (
    FTP_RISK,
    TIMEOUT_SECONDS,
    Refused,
    UnknownHost,
    Unreachable,
    WrongLogin,
    after_login,
    broke_off,
    password_of,
    reason,
    refuse_if_public,
)
from companion.minecraft.remote.listings import LISTINGS, names_in

SPARE_BYTES = 64 * 1024  # reading this much that is not wanted costs less than breaking off a transfer
MAX_LISTING_BYTES = 1 << 22
_UNKNOWN_COMMAND = ("500", "502", "504")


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


class FtpDirectory:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._address = address = access.address
        self._listings = list(LISTINGS)  # those that the host may know
        if address.scheme == "ftp" and not access.allow_clear_text:
            cure = f"Use sftp:// or ftps://, or accept the risk with {access.key}.login.allow_clear_text: true."
            refuse_if_public("FTP", address.host, FTP_RISK, cure)
        try:
            self._ftp = _log_in(access, by_authority=not access.host_key)
        except ssl.SSLCertVerificationError:
            self._ftp = _log_in(access, by_authority=False)  # only to name the certificate in the refusal

    def stamp(self, name: str) -> Stamp:
        path, changed = self._address.path_of(name), None
        with _as_os_errors():
            try:
                size = self._ftp.size(path) or 0
            except ValueError:
                raise ConnectionError("its answer to SIZE is not a number") from None
            except ftplib.error_perm as error:
                if str(error).startswith(_UNKNOWN_COMMAND):
                    raise _lacking(self._access, "tell a file's size (SIZE)") from None
                raise
            if name != LOG:  # which is asked about too often, and only grows
                with suppress(ftplib.error_perm):
                    changed = self._ftp.sendcmd(f"MDTM {path}")
        return Stamp(size, changed)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with _as_os_errors():
            try:
                return self._transfer(f"RETR {self._address.path_of(name)}", offset, most)
            except ftplib.error_perm as error:
                # 554 is for an offset past the end, and is surer than a size that may be stale.
                if (offset and str(error).startswith("554")) or self.stamp(name).size <= offset:
                    return b""
                if str(error).startswith(_UNKNOWN_COMMAND):
                    raise _lacking(self._access, "send a file (RETR)") from None
                if str(error).startswith("550"):
                    raise PermissionError(errno.EACCES, "Permission denied") from None
                raise

    def names(self, folder: str) -> list[str]:
        """Lists the folder in any way that the host knows. With none, it seems empty."""
        with _as_os_errors():
            for command in list(self._listings):
                try:
                    listing = self._transfer(f"{command} {self._address.path_of(folder)}", 0, MAX_LISTING_BYTES)
                except ftplib.error_perm as error:
                    if str(error).startswith("550"):
                        raise
                    if str(error).startswith(_UNKNOWN_COMMAND):
                        self._listings.remove(command)
                else:
                    return names_in(listing, command)
        return []

    def close(self) -> None:
        self._ftp.close()

    def _transfer(self, command: str, offset: int, most: int) -> bytes:
        with self._ftp.transfercmd(command, offset or None) as link, link.makefile("rb") as file:
            data = file.read(most + SPARE_BYTES)
            whole = len(data) < most + SPARE_BYTES
            if whole and isinstance(link, ssl.SSLSocket):
                with suppress(OSError):  # the reply below says whether all of it came
                    link.unwrap()
        try:
            self._ftp.voidresp()
        except ftplib.error_temp:
            if whole:
                raise
        return data[:most]


def _log_in(access: Access, *, by_authority: bool) -> ftplib.FTP:
    address = access.address
    ftp = _Ftps(access, _trust(by_authority)) if address.scheme == "ftps" else _Ftp(access)
    try:
        with _as_os_errors():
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
            raise _lacking(access, ability) from None
        except (OSError, EOFError, ftplib.Error) as error:
            raise broke_off(access, ConnectionError(_words(error))) from None


def _lacking(access: Access, ability: str) -> Refused:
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
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except (ftplib.Error, EOFError, UnicodeError) as error:
        if str(error).startswith(("550", "450")):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory") from None
        raise ConnectionError(_words(error)) from None


def _words(error: Exception) -> str:
    return ascii(str(error)[:100]) if str(error) else "the connection was closed"
