"""A directory over FTP, plain or with explicit TLS."""

import base64
import errno
import ftplib
import hashlib
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from companion.config.address import Access
from companion.minecraft.directory import LOG, Stamp
from companion.minecraft.remote.access import (
    FTP_RISK,
    TIMEOUT_SECONDS,
    Refused,
    UnknownHost,
    WrongLogin,
    password_of,
    refuse_if_public,
)

SPARE_BYTES = 64 * 1024  # reading this much that is not wanted costs less than breaking off a transfer


class _Ftps(ftplib.FTP_TLS):
    def ntransfercmd(self, cmd: str, rest: int | str | None = None) -> tuple[socket.socket, int | None]:
        """Most hosts require a transfer to resume the login's TLS session, which ftplib does not do."""
        assert isinstance(self.sock, ssl.SSLSocket)
        plain, size = ftplib.FTP.ntransfercmd(self, cmd, rest)
        link = self.context.wrap_socket(plain, server_hostname=self.host, session=self.sock.session)
        if _fingerprint(link) != _fingerprint(self.sock):
            link.close()
            raise ConnectionError("a transfer came with another certificate")
        return link, size


class FtpDirectory:
    def __init__(self, access: Access) -> None:
        self._address = address = access.address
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
            if name != LOG:  # which is asked about too often, and only grows
                with suppress(ftplib.error_perm):
                    changed = self._ftp.sendcmd(f"MDTM {path}")
        return Stamp(size, changed)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with _as_os_errors():
            try:
                return self._transfer(f"RETR {self._address.path_of(name)}", offset, most)
            except ftplib.error_perm as error:
                if self.stamp(name).size <= offset:
                    return b""
                if str(error).startswith("550"):
                    raise PermissionError(errno.EACCES, "Permission denied") from None
                raise

    def names(self, folder: str) -> list[str]:
        with _as_os_errors():
            listing = self._transfer(f"NLST {self._address.path_of(folder)}", 0, 1 << 22)
        return [line.rpartition("/")[2] for line in listing.decode(errors="replace").splitlines()]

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
    ftp = _Ftps(context=_trust(by_authority)) if address.scheme == "ftps" else ftplib.FTP()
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
            if isinstance(ftp, _Ftps):
                ftp.prot_p()
            ftp.voidcmd("TYPE I")
            try:
                ftp.sendcmd("REST 0")
            except ftplib.error_perm:
                cause = f"{address.endpoint} cannot send part of a file (REST)"
                raise Refused(cause, "Ask the host for SFTP.") from None
    except OSError:
        ftp.close()
        raise
    return ftp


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
        raise ConnectionError(ascii(str(error)[:100]) if str(error) else "the connection was closed") from None
