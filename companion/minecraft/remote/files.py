"""A remote server's files. The casino's thread reads copies, which the log's and RCON's threads keep fresh."""

import errno
import threading
import time
from functools import cache

from companion.config.address import Access
from companion.minecraft.directory import LOG, Directory, Stamp
from companion.minecraft.files import BUKKIT_FILES, MAX_FILE_BYTES, OPS, PROPERTIES, PURPUR, USER_CACHE, ServerFiles
from companion.minecraft.log.files import PolledLog
from companion.minecraft.log.follower import Follower
from companion.minecraft.remote.access import Refused
from companion.minecraft.remote.log_size import MeasuredDirectory
from companion.minecraft.remote.session import Session

PEOPLE_SECONDS = 4.0
LOG_START_BYTES = 128 * 1024  # enough to hold the server's version


class Copies:
    """A directory that never waits."""

    def __init__(self, original: Directory) -> None:
        self._original = original
        self._files: dict[str, tuple[Stamp, bytes]] = {}
        self._fetching = threading.Lock()

    def fetch(self, *names: str) -> None:
        """If the host cannot be reached, the old copies stay."""
        for name in names:
            with self._fetching:
                try:
                    stamp = self._original.stamp(name)
                    if name not in self._files or self._files[name][0] != stamp:
                        most = LOG_START_BYTES if name == LOG else min(MAX_FILE_BYTES, stamp.size)
                        self._files[name] = stamp, self._original.read(name, 0, most)
                except (FileNotFoundError, PermissionError):
                    self._files.pop(name, None)

    def stamp(self, name: str) -> Stamp:
        return self._copy(name)[0]

    def read(self, name: str, offset: int, most: int) -> bytes:
        return self._copy(name)[1][offset : offset + most]

    def names(self, folder: str) -> list[str]:
        return []

    def close(self) -> None:
        pass

    def _copy(self, name: str) -> tuple[Stamp, bytes]:
        if copy := self._files.get(name):
            return copy
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", name)


class _RemoteLog(PolledLog):
    """Between looks at the log, it fetches the files that change while the server runs."""

    def __init__(self, session: Session, copies: Copies) -> None:
        super().__init__(MeasuredDirectory(session))
        self._copies, self._people_due = copies, 0.0

    def look(self) -> int:
        if time.monotonic() >= self._people_due:
            self._copies.fetch(OPS, USER_CACHE)
            self._people_due = time.monotonic() + PEOPLE_SECONDS
        return super().look()


class RemoteFiles(ServerFiles):
    poll_seconds = 0.125

    def __init__(self, access: Access) -> None:
        self._session = Session(access)
        self._copies = Copies(self._session)
        self._key = access.key
        super().__init__(access.address, self._copies)

    def follow(self) -> Follower:
        """From its first read on, which is left to the thread that may wait."""
        return Follower(_RemoteLog(self._session, self._copies))

    def refresh(self) -> None:
        self._copies.fetch(PROPERTIES, *BUKKIT_FILES, PURPUR, LOG)
        if not (self.has_properties() or self.exists(LOG)):
            raise Refused(
                f"There is no readable {PROPERTIES} or {LOG} in {self.directory}",
                f"End {self._key}.directory with the path that holds them, which on a panel is usually just /.",
            )

    def direct(self) -> ServerFiles:
        return ServerFiles(self.directory, self._session)


@cache
def remote_files(access: Access) -> RemoteFiles:
    """All who ask share one login and one set of copies."""
    return RemoteFiles(access)
