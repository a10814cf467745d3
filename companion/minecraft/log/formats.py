"""Who said a chat line. Staff describe their server's chat with templates, and these are compiled here."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

MAX_TEMPLATE = 200
MAX_FILLER = 64
_SLOT = re.compile(r"\{([^{}]*)\}")
_WORD = re.compile(r"[A-Za-z0-9_]+")
_BRACKETS = {"[": "]", "<": ">", "(": ")", "«": "»"}
_BRACKETS |= {close: open_ for open_, close in _BRACKETS.items()}
_CONSOLES = ("Server", "Rcon")


class Said(NamedTuple):
    name: str  # as chat shows it, which may not be an account
    message: str
    sayer: str | None = None  # set if the line could be this player's /say or /me instead


class ChatFormat:
    """Raises ValueError, with the reason, for a template that cannot be read safely."""

    def __init__(self, template: str) -> None:
        self.template = template
        pieces = _SLOT.split(template)
        literals, slots = pieces[::2], pieces[1::2]
        _check(template, literals, slots)
        marks = {each for each in "".join(literals) if not each.isalnum() and not each.isspace()}
        marks |= {_BRACKETS[each] for each in marks if each in _BRACKETS}
        pattern = re.escape(literals[0])
        for slot, after in zip(slots, literals[1:], strict=True):
            pattern += _slot_pattern(slot, after, marks, first=slot is slots[0]) + re.escape(after)
        self.pattern = re.compile(pattern, re.DOTALL)
        self.open_lead = slots[0] not in ("player", "message") and "|" not in slots[0]


def _check(template: str, literals: list[str], slots: list[str]) -> None:
    if len(template) > MAX_TEMPLATE or len(slots) > 8:
        raise ValueError(f"should have at most {MAX_TEMPLATE} characters and 8 slots")
    if any(brace in "".join(literals) for brace in "{}") or "" in slots:
        raise ValueError("has a stray or empty brace. It is a template, not a regular expression")
    if slots.count("player") != 1 or slots.count("message") != 1:
        raise ValueError('should hold {player} and {message} once each, as in "<{player}> {message}"')
    if slots[-1] != "message" or literals[-1]:
        raise ValueError("should end with {message}")
    for slot, after in zip(slots[:-1], literals[1:], strict=False):
        # Each slot must end where no name can go on, or one name could be read inside another.
        ends = [after[0]] if after else [each[-1] for each in slot.split("|") if each and "|" in slot]
        if not ends or any(_WORD.match(end) for end in ends):
            raise ValueError(f"needs a space, bracket or other mark right after {{{slot}}}")
    at = slots.index("player")
    if at == len(slots) - 2 and not (literals[at] + literals[at + 1]).strip():
        raise ValueError("needs a mark beside {player}, such as a colon, or death messages would pass for chat")


def _slot_pattern(slot: str, after: str, marks: set[str], *, first: bool) -> str:
    if slot == "message":
        return "(?P<message>.*)"
    if slot == "player":
        banned = marks - set("_.*") | {after[0]}
        return rf"(?P<player>[^\s{re.escape(''.join(sorted(banned)))}]{{1,{MAX_FILLER}}}+)"
    if "|" in slot:
        words = sorted(set(slot.split("|")), key=len, reverse=True)
        return f"(?>{'|'.join(re.escape(each) + '(?=' + re.escape(after) + ')' for each in words)})"
    # Filler stops at the first mark of its template, so there is one way to match and no backtracking.
    filler = rf"[^{re.escape(''.join(sorted(marks | {after[0]})))}]{{0,{MAX_FILLER}}}+"
    return f"(?P<lead>{filler})" if first else filler


def who_said(text: str, formats: Sequence[ChatFormat], online: Container[str]) -> Said | None:
    """Where several formats fit, the earliest start of the message wins: the rest is the player's own text."""
    matches = [match for each in formats if (match := each.pattern.fullmatch(text))]
    if not matches:
        return None
    match = min(matches, key=lambda each: each.start("message"))
    # /say logs `[Mira] text`, and /me logs `* Mira text`.
    opening = re.match(r"\[([^\[\]]*)\] |\* (\S+) ", text)
    leads = [match.groupdict().get("lead"), *(opening.groups() if opening else ())]
    words = [word for lead in leads if lead for word in (*re.split(r"[\s\[\]<>()]+", lead), *_WORD.findall(lead))]
    own = match["player"] if opening and match.start("player") < opening.end() else None
    sayer = next((word for word in words if word != own and (word in online or word in _CONSOLES)), None)
    return Said(match["player"], match["message"], sayer)
