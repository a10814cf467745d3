"""What one log line says. Every pattern matches from the line's first byte, since players can quote anything."""

import re
from enum import StrEnum
from typing import NamedTuple

from companion.minecraft.names import ACCOUNT, UUID


class Kind(StrEnum):
    TEXT = "text"  # possibly chat; `formats` decides
    COMMAND = "command"
    UUID = "uuid"
    JOIN = "join"
    LEAVE = "leave"
    TRIGGER = "trigger"
    VERSION = "version"
    RCON_UP = "rcon up"


class LogEntry(NamedTuple):
    kind: Kind
    player: str = ""
    text: str = ""


# Lower-case pieces, one of which is in every line but chat that the daemon acts on.
NEEDLES = (
    *(b"uuid of player", b" logged in with", b" lost connection", b" issued server", b"triggered ["),
    *(b"starting minecraft", b"rcon running"),
)

_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}[A-Za-z]|§[0-9a-fk-orx]", re.IGNORECASE | re.ASCII)
_HEADER = re.compile(
    r"\[[^\[\]]{0,40}?[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.,][0-9]{1,9})?"
    r"(?: |\] \[(?P<thread>[^\[\]]{1,200})/)INFO\]"
    r"(?:: | \[(?P<logger>[^\[\]]{1,200})\]: | \((?P<fabric_logger>[^()]{1,200})\) )"
)
_OWN_LOGGER = re.compile(r"net\.minecraft\.|minecraft/|Minecraft$")
_HYBRID_LOGGER = "Console/"  # Arclight logs all that plugins write under this, chat included
_ADDRESS = r"(?:/\S+|IP hidden|<ip address withheld>|local\S*)"
_SERVER_LINES = [
    (Kind.COMMAND, re.compile(rf"(?P<player>{ACCOUNT}) issued server command: (?P<text>/.*)", re.DOTALL)),
    (Kind.UUID, re.compile(rf"UUID of player (?P<player>{ACCOUNT}) is (?P<text>{UUID})$")),
    (
        Kind.JOIN,
        re.compile(rf"(?P<player>{ACCOUNT}) ?\[{_ADDRESS}\] logged in with entity id "),
    ),
    (Kind.LEAVE, re.compile(rf"(?P<player>{ACCOUNT}) lost connection: ")),
    (Kind.VERSION, re.compile(r"Starting minecraft server version (?P<text>[ -~]{1,60})$")),
    (Kind.RCON_UP, re.compile(r"RCON running on ")),
    (
        Kind.TRIGGER,
        re.compile(r"(?:System chat: )?\[(?P<player>.{1,200}): Triggered \[(?P<text>\S{1,40}\].{0,40})\]$"),
    ),
]


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def _as_typed(feedback: str) -> str:
    """`bj] (set value to 2)` was typed as `bj set 2`."""
    return (
        feedback.replace("] (set value to", " set").replace("] (added", " add").removesuffix(" to value)").rstrip(")]")
    )


def parse_line(line: str) -> LogEntry | None:
    line = without_colour(line).rstrip("\r ")
    header = _HEADER.match(line)
    if header is None:
        return None
    logger = header["logger"] or header["fabric_logger"]
    if logger and logger != _HYBRID_LOGGER and not _OWN_LOGGER.match(logger):
        return None
    body = line[header.end() :]
    # What a chat thread writes is a player's text, whatever a nickname makes it look like.
    if "Chat" not in (header["thread"] or "") and logger != _HYBRID_LOGGER:
        for kind, pattern in _SERVER_LINES:
            if match := pattern.match(body):
                entry = LogEntry(kind, **match.groupdict())
                return entry._replace(text=_as_typed(entry.text)) if kind is Kind.TRIGGER else entry
    return LogEntry(Kind.TEXT, text=body.removeprefix("[Not Secure] "))
