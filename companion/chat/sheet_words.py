"""Skills, traits and modifiers, as people type them."""

import re

from companion.casino.events import Refusal
from companion.chat.grammar import choice, number
from companion.roleplay.checks import SKILLS, TRAITS

_SKILLS = {skill: skill for skill in SKILLS} | {skill[:3]: skill for skill in SKILLS[:4]}
_ENTRIES = _SKILLS | {trait: trait for trait in TRAITS}
_SWITCH = {"on": 1, "yes": 1, "true": 1, "off": 0, "no": 0, "false": 0}


def _words(typed: str) -> list[str]:
    typed = re.sub(r"sleight[ _-]of[ _-]hand", "sleight", typed.lower())
    return re.sub(r"\b(professional|inside)[ _-]", "", typed).split()


def read_change(typed: str) -> tuple[str, int]:
    """`int +3`, `device on`, or just `gambler`."""
    first, *rest = _words(typed) or [typed]
    entry = str(choice("", _ENTRIES).read(first))
    if len(rest) > 1 or (entry in SKILLS and not rest):
        raise Refusal("refused.usage", usage="sheet NAME SKILL MODIFIER")
    reader = number("", -20, 20) if entry in SKILLS else choice("", _SWITCH)
    return entry, int(str(reader.read(rest[0] if rest else "on")))


def read_call(typed: str) -> tuple[str, int, str | None]:
    """`perception 15 adv`."""
    words = _words(typed)
    if len(words) not in (2, 3):
        raise Refusal("refused.usage", usage="check NAME SKILL DC [ADV|DIS]")
    leans = {"adv": "adv", "advantage": "adv", "dis": "dis", "disadvantage": "dis"}
    lean = str(choice("", leans).read(words[2])) if len(words) == 3 else None
    return str(choice("", _SKILLS).read(words[0])), int(str(number("", 1, 40).read(words[1]))), lean
