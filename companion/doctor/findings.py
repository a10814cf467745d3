"""What a check reports."""

from enum import StrEnum
from typing import NamedTuple

from companion.doctor.config_edit import Edit


class Level(StrEnum):
    OK = "ok"
    INFO = "info"  # neither a fault nor proof that something works
    TODO = "NOW"  # something for staff to do while doctor waits
    WARN = "WARN"  # the casino runs, but noisily or unsafely
    FAIL = "FAIL"


class Finding(NamedTuple):
    level: Level
    text: str
    fix: str = ""
    edit: Edit | None = None  # the fix, if doctor can offer to make it


def ok(text: str) -> Finding:
    return Finding(Level.OK, text)


def warn(text: str, fix: str) -> Finding:
    return Finding(Level.WARN, text, fix)


def fail(text: str, fix: str) -> Finding:
    return Finding(Level.FAIL, text, fix)
