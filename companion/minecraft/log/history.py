"""Tells lines that were read before from new ones, when the log has been replaced.

A file's identity cannot: `sed -i`, rsync and editors all make a new file of old lines, as a rotation does of new ones.
"""

import re
from collections import deque
from collections.abc import Iterable

OPENING_BYTES = 4 * 1024
RECENT_BYTES = 256 * 1024
MAX_NEW_BYTES = 16 << 20
SLACK_SECONDS = 60
_TIME = re.compile(rb"\[[^\[\]]{0,40}?([0-9]{2}):([0-9]{2}):([0-9]{2})")


class History:
    """How the last few logs began, and the latest lines."""

    def __init__(self) -> None:
        self._openings: deque[bytes] = deque([b""], maxlen=8)
        self._recent = bytearray()

    def note_opening(self, opening: bytes) -> None:
        if opening.startswith(self._openings[-1]):
            self._openings.pop()
        self._openings.append(opening)

    def note(self, lines: bytes) -> None:
        self._recent += lines
        del self._recent[:-RECENT_BYTES]

    def is_cut_line(self, start: bytes) -> bool:
        """Any line may begin with an old one's header, so a start as short as that is not judged."""
        return b"]: " in start[:-1] and any(start in each for each in (bytes(self._recent), *self._openings))

    def new_lines(self, blocks: Iterable[bytes], opening: bytes, away_seconds: float) -> bytes:
        """What follows the last old line in a file that starts with `opening`, and was not there `away_seconds` ago."""
        recent = bytes(self._recent).splitlines()
        known = {line.strip() for line in (*b"\n".join(self._openings).splitlines(), *recent)} - {b""}
        latest = recent[-1].strip() if recent else None
        latest_time = _first_time(reversed(recent))
        # The middle of a long log is not remembered, so there its times must tell.
        same_opening = len(opening) == OPENING_BYTES and opening == self._openings[-1]
        long_copy = same_opening and len(self._recent) == RECENT_BYTES
        among_old = False
        new = bytearray()
        for block in blocks:
            for line in block.split(b"\n")[:-1]:
                text, time = line.strip(), _first_time([line])
                if text in known or (long_copy and 0 <= time < latest_time):
                    among_old = text != latest
                    new.clear()
                elif (among_old and time <= latest_time) or len(new) > MAX_NEW_BYTES:
                    new.clear()  # an old line, edited
                else:
                    new += line + b"\n"
        lines = bytes(new).splitlines()
        if _first_time(reversed(lines)) - _first_time(lines) > away_seconds + SLACK_SECONDS:
            self.note(bytes(new))
            return b""  # it took longer to write than we were away: some older log, put back
        return bytes(new)


def _first_time(lines: Iterable[bytes]) -> int:
    """In seconds since midnight, or -1 if no line has one."""
    match = next(filter(None, map(_TIME.match, lines)), None)
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3]) if match else -1
