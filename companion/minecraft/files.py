"""What the server's own files say. A file that is missing or unreadable says nothing."""

import json
import os
import re
from pathlib import Path
from typing import Any

from companion.minecraft.directory import LocalDirectory
from companion.minecraft.log.follower import Follower, lines_with
from companion.minecraft.log.held import HeldLog
from companion.minecraft.log.lines import Kind, parse_line
from companion.minecraft.log.polled import PolledLog

_PROPERTY = re.compile(r"\s*([^#!\s=:][^\s=:]*)\s*[=:]?[ \t]*(.*)")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_BUKKIT_FILES = ("bukkit.yml", "spigot.yml")
# On Windows, a file that we hold open cannot be renamed by the server.
_KEEP_OPEN = os.name != "nt"


class ServerFiles:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.log = directory / "logs" / "latest.log"
        self.properties_path = directory / "server.properties"
        self._ops_stamp = (0, 0)
        self._ops: frozenset[str] = frozenset()

    def follow(self) -> Follower:
        """The log, from now on."""
        follower = Follower(HeldLog(self.log) if _KEEP_OPEN else PolledLog(LocalDirectory(self.directory)))
        follower.read()
        return follower

    def has_properties(self) -> bool:
        return _exists(self.properties_path)

    def properties(self) -> dict[str, str]:
        raw = _read(self.properties_path)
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
        return any(_exists(self.directory / name) for name in _BUKKIT_FILES)

    def logs_commands(self) -> bool:
        """False if spigot.yml switches off the `issued server command` lines."""
        return not re.search(rb"(?m)^commands:\s*\n(?:[ -].*\n)*? +log: *false", _read(self.directory / "spigot.yml"))

    def ops(self) -> frozenset[str]:
        try:
            stat = (self.directory / "ops.json").stat()
        except OSError:
            return frozenset()
        if (stamp := (stat.st_mtime_ns, stat.st_size)) != self._ops_stamp:
            self._ops_stamp, self._ops = stamp, frozenset(each["uuid"].lower() for each in self._people("ops.json"))
        return self._ops

    def known_names(self) -> list[str]:
        return [str(each["name"]) for each in self._people("usercache.json")]

    def cached_uuid(self, name: str) -> str | None:
        return next((each["uuid"].lower() for each in self._people("usercache.json") if each["name"] == name), None)

    def version(self) -> str | None:
        """From the start of today's log. After midnight it is no longer there."""
        head = _read(self.log, 1 << 22) + b"\n"
        entries = (parse_line(line.decode(errors="replace")) for line in lines_with(head, [b"starting minecraft"]))
        return next((each.text for each in entries if each and each.kind is Kind.VERSION), None)

    def _people(self, name: str) -> list[dict[str, Any]]:
        try:
            entries = json.loads(_read(self.directory / name))
            return [each for each in entries if isinstance(each.get("uuid"), str) and "name" in each]
        except (ValueError, AttributeError, TypeError):
            return []


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (pathlib raises where the directory is closed to us)


def _read(path: Path, most: int = 1 << 24) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError:
        return b""


def _unescape(value: str) -> str:
    def one(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) == 5 else {"t": "\t", "n": "\n", "r": "\r"}.get(code, code)

    # Java escapes a character beyond U+FFFF as two halves.
    return _ESCAPE.sub(one, value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
