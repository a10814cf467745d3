"""Where a server's log comes from."""

from typing import Protocol


class LogSource(Protocol):
    """Gives each new line once. It may be slow, so only a `Reader` calls it, and from one thread at a time."""

    drained: bool  # the last read reached the end of the log
    error: OSError | None  # why the last read failed

    def read(self) -> bytes:
        """The next whole lines, each ending in LF."""

    def close(self) -> None: ...
