"""Where a server's log comes from."""

from typing import Protocol


class LogSource(Protocol):
    """Gives each new line once. It may be slow, so only a `Reader` calls it, and from one thread at a time."""

    drained: bool  # the last read reached the end of the log
    error: OSError | None  # why the last read failed

    def read(self) -> bytes:
        """The next whole lines, each ending in LF."""

    def close(self) -> None: ...


class LogFile(Protocol):
    """latest.log, wherever it is. Each method may raise OSError."""

    superseded: bool  # the last look was at an earlier file, and a later one waits

    def look(self) -> int:
        """Finds the file afresh, and returns its size."""

    def read(self, offset: int, most: int) -> bytes:
        """Fewer bytes only at the end of the file."""

    def rotated_rest(self, offset: int, tail: bytes) -> bytes:
        """What was logged after `tail`, which ended at `offset`, in a file that has since been moved away."""

    def close(self) -> None: ...
