"""What EssentialsX does to chat, read from its config."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from companion.minecraft.files import ServerFiles
from companion.minecraft.log.formats import ChatFormat
from companion.text import decode

CONFIG = "plugins/Essentials/config.yml"
IN_ENGLISH = f"set `locale: en` in {CONFIG}"
LOCAL_PREFIXES = (".bj", "bj", "!bj")  # a typed `!bj` is logged as a shouted `bj`
_DEFAULT_FORMAT = "<{DISPLAYNAME}> {MESSAGE}"
_LOCAL_TAG = "[{L|Shout|Question}] "
_COLOUR = re.compile(r"[&§](?:#[0-9a-f]{6}|[0-9a-fk-orx])", re.IGNORECASE)
_NAMES = ("{USERNAME}", "{DISPLAYNAME}", "{NICKNAME}")
_AFFIX = re.compile(r"\{(?:team)?(?:prefix|suffix)\}")


@dataclass(frozen=True)
class Essentials:
    readable: bool = True
    radius: int = 0
    formats: tuple[str, ...] = (_DEFAULT_FORMAT,)  # in its own notation, without colours
    changes_display_names: bool = True
    locale: str = ""  # blank for the language of the machine that runs the server

    @property
    def translated(self) -> bool:
        return bool(self.locale) and not self.locale.lower().startswith("en")

    @property
    def local_chat(self) -> bool:
        return self.radius > 0

    @property
    def shows_nicknames(self) -> bool:
        """In place of the account name, rather than beside it."""
        unnamed = [each for each in self.formats if "{USERNAME}" not in each]
        return any(self.changes_display_names or "{NICKNAME}" in each for each in unnamed)

    @property
    def templates(self) -> list[str]:
        """For chat.formats. A format that no template can read safely is left out."""
        plain = [template for each in self.formats if (template := _template(each))]
        if self.local_chat:
            # The tag can be translated away, but an untagged open slot is too much to risk for that.
            tagged = [_LOCAL_TAG + each for each in plain if _compiles(_LOCAL_TAG + each)]
            plain = tagged + [each for each in plain if not ChatFormat(each).open_lead]
        return list(dict.fromkeys(plain))[:32]

    @property
    def fully_translated(self) -> bool:
        return self.readable and all(map(_template, self.formats))


def find_essentials(files: ServerFiles) -> Essentials | None:
    jars = [name.lower() for name in files.glob("plugins/[Ee]ssentials*.jar")]
    if not jars and not files.exists(CONFIG):
        return None
    try:
        config = _mapping(yaml.load(decode(files.read_or_raise(CONFIG)), yaml.BaseLoader))
    except (OSError, yaml.YAMLError, RecursionError):
        return Essentials(readable=False)
    # The chat section does nothing without the chat module. With no jar to go by, assume that it is there.
    chat = _mapping(config.get("chat")) if not jars or any("chat" in each for each in jars) else {}
    radius = re.fullmatch(r"[0-9]{1,9}", str(chat.get("radius")))
    formats = list(_formats(chat.get("format"))) or [_DEFAULT_FORMAT]
    for group, value in _mapping(chat.get("group-formats")).items():
        formats += [each.replace("{GROUP}", group) for each in _formats(value)]
    return Essentials(
        radius=int(radius[0]) if radius else 0,
        formats=tuple(formats),
        changes_display_names=str(config.get("change-displayname")).lower() != "false",
        locale=str(config.get("locale", "")),
    )


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _formats(value: object) -> Iterator[str]:
    """A format is one text, or one for each of normal, shout and question."""
    for each in value.values() if isinstance(value, dict) else [value]:
        if isinstance(each, str) and each:
            yield _COLOUR.sub("", each)


def _template(format_: str) -> str | None:
    name = next((each for each in _NAMES if each in format_), None)
    if name is None or any(unicodedata.category(each) == "Cc" for each in format_):
        return None
    template = re.sub(r"\{\w+\}", lambda slot: slot[0].lower(), format_.replace(name, "{player}", 1)).rstrip()
    # A rank that touches the name cannot be a slot. Without it, players who have no rank are still heard.
    return next(filter(_compiles, (template, _AFFIX.sub("", template))), None)


def _compiles(template: str) -> bool:
    try:
        ChatFormat(template)
    except ValueError:
        return False
    return True
