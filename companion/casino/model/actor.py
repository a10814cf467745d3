"""Whoever gives a command, and how sure we are of that."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

CONSOLE = "console"  # stands where a player's UUID would


class Sureness(IntEnum):
    DOUBTED = 0  # staff have said that a name in chat may be anyone's
    LIKELY = 1  # a nickname could have passed for them
    CERTAIN = 2


class Actor(NamedTuple):
    id: str = ""  # a player's UUID or `CONSOLE`; empty in a step that serves no command
    sure: Sureness = Sureness.CERTAIN
    private: bool = True  # nobody else could read it
    clicked: bool = False


THE_CONSOLE = Actor(CONSOLE)


class Role(StrEnum):
    HOST = "host"
    BANKER = "banker"
    GM = "gm"
    DEALER = "dealer"
    OWNER = "owner"
    OP = "op"  # of one server on a network
    STAFF = "staff"
