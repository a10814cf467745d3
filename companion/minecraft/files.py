"""What the server's own files say. A file that is missing or unreadable says nothing."""

import fnmatch
import json
import logging
import os
import posixpath
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from companion.config.address import Address
from companion.minecraft.directory import LOG, Directory, LocalDirectory, Stamp
from companion.minecraft.log.files import HeldLog, PolledLog
from companion.minecraft.log.follower import Follower, lines_with
from companion.minecraft.log.lines import Kind, parse_line
from companion.minecraft.remote.access import Unreachable

T = TypeVar("T")
_PROPERTY = re.compile(r"\s*([^#!\s=:][^\s=:]*)\s*[=:]?[ \t]*(.*)")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
PROPERTIES, OPS, USER_CACHE = "server.properties", "ops.json", "usercache.json"
BUKKIT_FILES, PURPUR = ("bukkit.yml", "spigot.yml"), "purpur.yml"
MAX_FILE_BYTES = 1 << 24
STAFF_LEVEL = 2  # an op of level 1 has no commands in the game
# On Windows, a file that we hold open cannot be renamed by the server.
_KEEP_OPEN = os.name != "nt"
log = logging.getLogger(__name__)
People = list[dict[str, Any]]


class ServerFiles:
    """A host that cannot be reached is not taken for a missing file: that error is raised."""

    poll_seconds = 0.1

    def __init__(self, directory: Path | Address, source: Directory | None = None) -> None:
        if source is None:
            assert isinstance(directory, Path)
            source = LocalDirectory(directory)
        self.directory, self.source = directory, source
        self.log, self.properties_path = directory / LOG, directory / PROPERTIES
        self._lists: dict[str, tuple[Stamp, People]] = {}  # each as it last could be read
        self._ops: tuple[People, frozenset[str]] = [], frozenset()

    def follow(self) -> Follower:
        """The log, from now on."""
        follower = Follower(HeldLog(self.log) if _KEEP_OPEN and isinstance(self.log, Path) else PolledLog(self.source))
        follower.read()
        return follower

    def refresh(self) -> None:
        """Brings any copies of the files up to date. It may wait, so it is not for the casino's thread."""

    def direct(self) -> "ServerFiles":
        """Every file, with no copies in between. Likewise not for the casino's thread."""
        return self

    def read(self, name: str, most: int = MAX_FILE_BYTES) -> bytes:
        return _unless_missing(lambda: self.source.read(name, 0, most)) or b""

    def read_or_raise(self, name: str) -> bytes:
        return self.source.read(name, 0, MAX_FILE_BYTES)

    def exists(self, name: str) -> bool:
        return self._stamp(name) is not None

    def glob(self, pattern: str) -> list[str]:
        """The last part of each path that matches."""
        folder, _, last = pattern.rpartition("/")
        if "*" not in pattern:
            return [last] if self.exists(pattern) else []
        parent = folder.rpartition("/")[0]
        folders = [posixpath.join(parent, each) for each in self.glob(folder)] if "*" in folder else [folder]
        listings = (_unless_missing(partial(self.source.names, each)) or [] for each in folders)
        return [name for names in listings for name in fnmatch.filter(names, last)]

    def has_properties(self) -> bool:
        return self.exists(PROPERTIES)

    def properties(self) -> dict[str, str]:
        raw = self.read(PROPERTIES)
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("latin-1")
        found = (_PROPERTY.fullmatch(line) for line in re.split(r"\r\n|\r|\n", text))
        return {match[1]: _unescape(match[2]) for match in found if match}

    def setting(self, key: str, default: bool) -> bool:
        """Java reads anything but `true` as false."""
        value = self.properties().get(key)
        return default if value is None else value.lower() == "true"

    def is_bukkit(self) -> bool:
        return any(self.exists(name) for name in BUKKIT_FILES)

    def logs_commands(self) -> bool:
        """False if spigot.yml switches off the `issued server command` lines."""
        return not re.search(rb"(?m)^commands:\s*\n(?:[ -].*\n)*? +log: *false", self.read("spigot.yml"))

    def destroys_overflow(self) -> bool:
        """Says whether `give` destroys what does not fit, and still reports success, as Purpur can be set to."""
        return bool(re.search(rb"(?mi)^[^#\n]*disable-give-dropping['\"]? *: *(true|yes|on)\b", self.read(PURPUR)))

    def ops(self) -> frozenset[str]:
        """Returns the UUIDs of the ops who have commands. The game takes a missing level for 0."""
        if (people := self._people(OPS)) is not self._ops[0]:
            ranked = (each for each in people if isinstance(each.get("level"), int) and each["level"] >= STAFF_LEVEL)
            self._ops = people, frozenset(each["uuid"].lower() for each in ranked)
        return self._ops[1]

    def known_people(self) -> dict[str, str]:
        """Returns the names, by UUID, of those whom the server has seen lately."""
        return {each["uuid"].lower(): each["name"] for each in self._people(USER_CACHE)}

    def cached_uuid(self, name: str) -> str | None:
        return next((each["uuid"].lower() for each in self._people(USER_CACHE) if each["name"] == name), None)

    def version(self) -> str | None:
        """From the start of today's log. After midnight it is no longer there."""
        head = self.read(LOG, 1 << 22) + b"\n"
        entries = (parse_line(line.decode(errors="replace")) for line in lines_with(head, [b"starting minecraft"]))
        return next((each.text for each in entries if each and each.kind is Kind.VERSION), None)

    def _people(self, name: str) -> People:
        """Returns a list's entries. If it cannot be read, the console is told once, and the last good ones stand."""
        if (stamp := self._stamp(name)) is None:
            return []
        seen, people = self._lists.get(name, (None, []))
        if stamp != seen:
            try:
                people = self._read_people(name, stamp)
            except Unreachable:
                raise
            except (OSError, ValueError, RecursionError) as error:
                why = "it is nested too deeply" if isinstance(error, RecursionError) else error
                standing = f"The {len(people):,} entries read before stand" if people else "Nobody in it counts"
                log.warning("Cannot read %s (%s). %s until it is mended.", self.directory / name, why, standing)
            self._lists[name] = stamp, people
        return people

    def _read_people(self, name: str, stamp: Stamp) -> People:
        if stamp.size > MAX_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        entries = json.loads(self.read_or_raise(name).strip() or b"[]")
        if not isinstance(entries, list):
            raise ValueError("it is not a list")
        people = (each for each in entries if isinstance(each, dict))
        return [each for each in people if isinstance(each.get("uuid"), str) and isinstance(each.get("name"), str)]

    def _stamp(self, name: str) -> Stamp | None:
        return _unless_missing(lambda: self.source.stamp(name))


def _unless_missing(ask: Callable[[], T]) -> T | None:
    try:
        return ask()
    except Unreachable:
        raise
    except OSError:
        return None


def _unescape(value: str) -> str:
    def one(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) == 5 else {"t": "\t", "n": "\n", "r": "\r"}.get(code, code)

    # Java escapes a character beyond U+FFFF as two halves.
    return _ESCAPE.sub(one, value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
