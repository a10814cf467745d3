"""One login to a remote directory, shared by threads and renewed when it breaks."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from companion.config.address import Access
from companion.minecraft.directory import Directory, Stamp
from companion.minecraft.remote.access import Refused, Unreachable, broke_off, reason

FIRST_RETRY_SECONDS = 0.1
LAST_RETRY_SECONDS = 5.0
REFUSED_RETRY_SECONDS = 60.0  # hosts ban an address that keeps failing to log in


class Session:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._lock = threading.Lock()
        self._open: Directory | None = None
        self._failure: Unreachable | None = None
        self._tried_at = self._retry_at = self._delay = 0.0

    def stamp(self, name: str) -> Stamp:
        with self._directory(name) as directory:
            return directory.stamp(name)

    def read(self, name: str, offset: int, most: int) -> bytes:
        with self._directory(name) as directory:
            return directory.read(name, offset, most)

    def names(self, folder: str) -> list[str]:
        with self._directory(folder) as directory:
            return directory.names(folder)

    def close(self) -> None:
        if directory := self._open:
            self._open = None
            directory.close()

    @contextmanager
    def _directory(self, name: str) -> Iterator[Directory]:
        with self._lock:
            if self._failure and time.monotonic() < self._retry_at:
                raise self._failure.with_traceback(None)
            try:
                directory = self._open = self._open or self._log_in()
                yield directory
            except OSError as error:
                if self._open and isinstance(error, FileNotFoundError | PermissionError):
                    error.filename = str(self._access.address / name)
                    raise
                raise self._failed(error) from None

    def _log_in(self) -> Directory:
        self._tried_at = time.monotonic()
        if self._access.address.scheme == "sftp":
            from companion.minecraft.remote.sftp import SftpDirectory

            return SftpDirectory(self._access)
        from companion.minecraft.remote.ftp import FtpDirectory

        return FtpDirectory(self._access)

    def _failed(self, error: OSError) -> Unreachable:
        now = time.monotonic()
        had_lasted = self._open and now - self._tried_at > LAST_RETRY_SECONDS
        self._delay = 0 if had_lasted else min(max(2 * self._delay, FIRST_RETRY_SECONDS), LAST_RETRY_SECONDS)
        self._retry_at = now + (REFUSED_RETRY_SECONDS if isinstance(error, Refused) else self._delay)
        self._failure = error if isinstance(error, Unreachable) else self._explained(error)
        self.close()
        return self._failure

    def _explained(self, error: OSError) -> Unreachable:
        address = self._access.address
        if self._open:
            return broke_off(self._access, error)
        return Unreachable(
            f"Cannot reach {address.scheme.upper()} at {address.endpoint} ({reason(error)})",
            f"Check the protocol, host and port in {self._access.key}.directory, and that the host is up.",
        )
