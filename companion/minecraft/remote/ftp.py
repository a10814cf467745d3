"""A directory over FTP, plain or with explicit TLS."""

import errno
import ftplib
import ssl
from contextlib import suppress

from companion.config.address import Access
from companion.minecraft.directory import LOG, Stamp
from companion.minecraft.remote.access import FTP_RISK, refuse_if_public
from companion.minecraft.remote.ftp_login import as_os_errors, lacking, log_in
from companion.minecraft.remote.listings import LISTINGS, names_in

SPARE_BYTES = 64 * 1024  # reading this much that is not wanted costs less than breaking off a transfer
MAX_LISTING_BYTES = 1 << 22
_UNKNOWN_COMMAND = ("500", "502", "504")


class FtpDirectory:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._address = address = access.address
        self._listings = list(LISTINGS)  # those that the host may know
        if address.scheme == "ftp" and not access.allow_clear_text:
            cure = f"Use sftp:// or ftps://, or accept the risk with {access.key}.login.allow_clear_text: true."
            refuse_if_public("FTP", address.host, FTP_RISK, cure)
        try:
            self._ftp = log_in(access, by_authority=not access.host_key)
        except ssl.SSLCertVerificationError:
            self._ftp = log_in(access, by_authority=False)  # only to name the certificate in the refusal

    def stamp(self, name: str) -> Stamp:
        path, changed = self._address.path_of(name), None
        with as_os_errors():
            try:
                size = self._ftp.size(path) or 0
            except ValueError:
                raise ConnectionError("its answer to SIZE is not a number") from None
            except ftplib.error_perm as error:
                if str(error).startswith(_UNKNOWN_COMMAND):
                    raise lacking(self._access, "tell a file's size (SIZE)") from None
                raise
            if name != LOG:  # which is asked about too often, and only grows
                with suppress(ftplib.error_perm):
                    changed = self._ftp.sendcmd(f"MDTM {path}")
        return Stamp(size, changed)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with as_os_errors():
            try:
                return self._transfer(f"RETR {self._address.path_of(name)}", offset, most)
            except ftplib.error_perm as error:
                # 554 is for an offset past the end, and is surer than a size that may be stale.
                if (offset and str(error).startswith("554")) or self.stamp(name).size <= offset:
                    return b""
                if str(error).startswith(_UNKNOWN_COMMAND):
                    raise lacking(self._access, "send a file (RETR)") from None
                if str(error).startswith("550"):
                    raise PermissionError(errno.EACCES, "Permission denied") from None
                raise

    def names(self, folder: str) -> list[str]:
        """Lists the folder in any way that the host knows. With none, it seems empty."""
        with as_os_errors():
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
