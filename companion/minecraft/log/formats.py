"""Who said a chat line. Staff describe their server's chat with templates, and these are compiled here."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

MAX_TEMPLATE = 200
MAX_FILLER = 64
NUMBER_SLOT = "#"
NUMBER = r"-?+[0-9]{1,18}+(?:[.,][0-9]{1,3}+){0,6}+"
NUMBER_UNIT = r"(?:[kKMB](?!\w))?+"  # as in 1.2k
_SLOT = re.compile(r"\{([^{}]*)\}")
_WORD = re.compile(r"[A-Za-z0-9_]+")
_BRACKETS = {"[": "]", "<": ">", "(": ")", "«": "»"}
_BRACKETS |= {close: open_ for open_, close in _BRACKETS.items()}
_CONSOLES = ("Server", "Rcon")
# A death message starts with the victim's name, and ends with a mob's or weapon's, which the killer chose.
# That of a villager or a named mob starts with its name tag, as in Wolf['Rex'/7, …].
_DEATH = re.compile(r" (?:was|while|whilst|due to|because of|to escape|world as) |^(?:Villager|Named entity) \S+\['")
_JOINER = "\0"  # stands for the space in a Bedrock name; chat cannot hold it


class Said(NamedTuple):
    name: str  # as chat shows it, which may not be an account
    message: str
    sayer: str | None = None  # set if the line could be this player's /say or /me instead
    open_lead: bool = False  # it fits only formats that a relay or a broadcast could imitate


class ChatFormat:
    """Raises ValueError, with the reason, for a template that cannot be read safely."""

    def __init__(self, template: str) -> None:
        self.template = template
        head, found, tail = template.partition("{message}")
        pieces = _SLOT.split(head + found)
        literals, slots = pieces[::2], pieces[1::2]
        _check_whole(template, tail)
        _check_head(literals, slots)
        marks = {each for each in "".join(literals) if not each.isalnum() and not each.isspace()}
        marks |= {_BRACKETS[each] for each in marks if each in _BRACKETS}
        pattern = re.escape(literals[0])
        for index, (slot, after) in enumerate(zip(slots, literals[1:], strict=True)):
            first = index == 0
            pattern += _slot_pattern(slot, after, marks, first=first, bare=first and not literals[0].strip())
            pattern += re.escape(after)
        self.pattern = re.compile(pattern, re.DOTALL)
        self.open_lead = slots[0] not in ("player", "message", NUMBER_SLOT) and "|" not in slots[0]
        self._tail = _SLOT.split(tail)[::2]

    def without_tail(self, message: str) -> str:
        """A plugin may add its text to only some messages, so a line fits without it too."""
        if len(self._tail) == 1:
            return message.removesuffix(self._tail[0])
        opening, closing = self._tail
        return message.partition(opening)[0] if message.endswith(closing) else message


def _check_whole(template: str, tail: str) -> None:
    slots = _SLOT.findall(template)
    if len(template) > MAX_TEMPLATE or len(slots) > 8:
        raise ValueError(f"should have at most {MAX_TEMPLATE} characters and 8 slots")
    if any(brace in _SLOT.sub("", template) for brace in "{}") or "" in slots:
        raise ValueError("has a stray or empty brace. It is a template, not a regular expression")
    if slots.count("player") != 1 or slots.count("message") != 1:
        raise ValueError('should hold {player} and {message} once each, as in "<{player}> {message}"')
    if "{player}" in tail:
        raise ValueError("should have {player} before {message}, or a message could end in another's name")
    if tail.count("{") > 1 or ("{" in tail and not tail.partition("{")[0].strip()):
        raise ValueError('should have at most one slot after {message}, behind a mark, as in "{message} ({note})"')


def _check_head(literals: list[str], slots: list[str]) -> None:
    for slot, after in zip(slots[:-1], literals[1:], strict=False):
        if slot == NUMBER_SLOT and after[:1].isalpha():  # as in {#}xp
            continue
        # Each slot must end where no name can go on, or one name could be read inside another.
        ends = [after[0]] if after else [each[-1] for each in slot.split("|") if each and "|" in slot]
        if not ends or any(_WORD.match(end) for end in ends):
            raise ValueError(f"needs a space, bracket or other mark right after {{{slot}}}")
    at = slots.index("player")
    if at == len(slots) - 2 and not (literals[at] + literals[at + 1]).strip():
        raise ValueError("needs a mark beside {player}, such as a colon, or death messages would pass for chat")


def _slot_pattern(slot: str, after: str, marks: set[str], *, first: bool, bare: bool) -> str:
    if slot == "message":
        return "(?P<message>.*)"
    if slot == "player":
        banned = marks - set("_.*") | {after[0]}
        return rf"(?P<player>[^\s{re.escape(''.join(sorted(banned)))}]{{1,{MAX_FILLER}}}+)"
    if slot == NUMBER_SLOT:
        return NUMBER if after[0].isalpha() else NUMBER + NUMBER_UNIT
    if "|" in slot:
        words = sorted(set(slot.split("|")), key=len, reverse=True)
        return f"(?>{'|'.join(re.escape(each) + '(?=' + re.escape(after) + ')' for each in words)})"
    # Filler stops at the first mark of its template, so there is one way to match and no backtracking.
    # Before a mark it may be several words, but not at the line's start, where /me would fit.
    several = after.lstrip()[:1] in marks and not bare
    stops = re.escape("".join(sorted(marks if several else marks | {after[0]})))
    filler = rf"(?:(?!{re.escape(after)})[^{stops}]){{0,{MAX_FILLER}}}+"
    return f"(?P<lead>{filler})" if first else filler


def who_said(text: str, formats: Sequence[ChatFormat], online: Collection[str]) -> Said | None:
    """None if no format fits, or if the line can be read as from two players."""
    whole = text
    for name in online:
        if " " in name:  # `.Pell Mell` is one name, and not Mell with a rank
            whole = whole.replace(name, name.replace(" ", _JOINER))
    readings = _readings(whole, formats, online)
    rivals = readings if whole == text else readings + _readings(text, formats, online)
    if len({each.name for each in rivals if each.name in online}) > 1:
        return None
    return min(
        readings,
        key=lambda each: (each.name not in online, not each.sayer, len(each.message), each.open_lead),
        default=None,
    )


def _readings(text: str, formats: Sequence[ChatFormat], online: Collection[str]) -> list[Said]:
    """Only those with the earliest start of the message count: the rest is the player's own text."""
    fits = [(each, match) for each in formats if (match := each.pattern.fullmatch(text))]
    start = min((match.start("message") for _, match in fits), default=0)
    if _DEATH.search(text, 0, start):
        return []
    return [
        Said(
            _spaced(match["player"]),
            each.without_tail(_spaced(match["message"])),
            _sayer(match, online),
            each.open_lead,
        )
        for each, match in fits
        if match.start("message") == start
    ]


def _sayer(match: re.Match[str], online: Collection[str]) -> str | None:
    # /say logs `[Mira] text`, and /me logs `* Mira text`.
    opening = re.match(r"\[([^\[\]]*)\] |\* (\S+) ", match.string)
    leads = [match.groupdict().get("lead"), *(opening.groups() if opening else ())]
    words = [word for lead in leads if lead for word in (*re.split(r"[\s\[\]<>()]+", lead), *_WORD.findall(lead))]
    others = (_spaced(word) for word in words if word != match["player"])
    return next((word for word in others if word in online or word in _CONSOLES), None)


def _spaced(text: str) -> str:
    return text.replace(_JOINER, " ")
