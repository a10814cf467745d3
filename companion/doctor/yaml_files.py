"""The YAML settings of a server and its plugins. Every value is text, a list or a mapping."""

from itertools import accumulate
from typing import Any

import yaml

from companion.doctor.findings import Finding, warn
from companion.doctor.quoting import visible
from companion.minecraft.files import ServerFiles
from companion.minecraft.remote.access import Unreachable

MAX_MEBIBYTES, MAX_DEPTH = 4, 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # without libyaml, a large server's regions take half a minute


class Unreadable(Exception):
    """A file that is there, and cannot be understood."""

    def __init__(self, name: str, why: str, cure: str = "Correct the file.") -> None:
        super().__init__(f"Cannot read {visible(name)} ({why})")
        self.cure = cure

    def finding(self, unchecked: str, otherwise: str = "") -> Finding:
        return warn(f"{self}, so doctor has not checked {unchecked}.", f"{self.cure} {otherwise}".strip())


def load(files: ServerFiles, name: str) -> dict[str, Any] | None:
    """The file's top mapping, or None if there is no such file. Raises Unreadable."""
    most = MAX_MEBIBYTES << 20
    try:
        raw = files.source.read(name, 0, most + 1)
    except Unreachable:
        raise
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unreadable(name, error.strerror or "refused", "Give this user read access to it.") from None
    if len(raw) > most:
        raise Unreadable(name, f"it is over {MAX_MEBIBYTES} MiB", "Check it by hand.")
    text = raw.decode("utf-8-sig", "replace")
    try:
        if _too_deep(text):
            raise Unreadable(name, "it is nested too deeply")
        document = yaml.load(text, _LOADER)
    except yaml.YAMLError:  # its text would quote the file, which may hold a password
        raise Unreadable(name, "it is not valid YAML") from None
    if document and not isinstance(document, dict):
        raise Unreadable(name, "it holds no settings")
    return document or {}


def section(value: object, *keys: str) -> dict[str, Any]:
    """The mapping under these keys, or an empty one."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def texts(value: object) -> list[str]:
    """The entries of a list that are text, and not blank."""
    return [each for each in value if isinstance(each, str) and each] if isinstance(value, list) else []


def word(value: object) -> str:
    """A scalar in lower case, or blank for anything else."""
    return value.lower() if isinstance(value, str) else ""


def switch(value: object) -> bool | None:
    """A boolean as YAML 1.1 spells it, or None for anything else."""
    return yaml.constructor.SafeConstructor.bool_values.get(word(value))


def has_plugin(files: ServerFiles, name: str) -> bool:
    """Whether a plugin's settings are in force. Its folder outlives its jar; with no jar to go by, that must do."""
    names = [each.lower() for each in files.glob("plugins/*")]
    jars = [each for each in names if each.endswith(".jar")]
    return name.lower() in names and (not jars or any(name.lower() in each for each in jars))


def _too_deep(text: str) -> bool:
    """Checks the nesting first, since libyaml's loader would overflow the C stack."""
    steps = (
        isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        for event in yaml.parse(text, _LOADER)
    )
    return any(depth > MAX_DEPTH for depth in accumulate(steps))
