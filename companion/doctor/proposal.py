"""A chat template, worked out from one real line."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from companion.minecraft.log.formats import NUMBER, NUMBER_SLOT, NUMBER_UNIT, ChatFormat, Said, who_said

_LETTERS = r"[\w\ue000-\uf8ff]+"  # resource packs draw their badges in the private use area
_TITLE = re.compile(rf"(?:~|(?<!\w)-(?=[0-9]))?{_LETTERS}(?:(?:[ '’-]|[.,](?=[0-9])){_LETTERS})*")
_NUMBER = re.compile(rf"(?!(?<=\w)-){NUMBER}{NUMBER_UNIT}")  # a dash after a word is no minus
_NOTE = re.compile(r"(\W*?[(\[<«（]|\W*).*?([)\]>»）]?)")


class ChatLine(NamedTuple):
    head: str  # all that the line holds before the message
    message: str
    tail: str = ""  # what a plugin added after it


class Proposal(NamedTuple):
    template: str
    replaces: tuple[str, ...] = ()  # formats that would read the line first, and wrongly


def accounts_in(head: str, online: Collection[str]) -> list[re.Match[str]]:
    """Left to right. `~Mira` is a nickname and `.Mira` another account, so neither counts as Mira."""
    names = "|".join(map(re.escape, sorted(online, key=len, reverse=True)))
    return list(re.finditer(rf"(?<![\w~.*])(?:{names})(?!\w)", head)) if online else []


def propose(line: ChatLine, formats: Sequence[ChatFormat], online: Collection[str]) -> Proposal | None:
    """None unless following it credits this very line, with the formats that are already there."""
    names, text = accounts_in(line.head, online), "".join(line)
    if len({each[0] for each in names}) != 1 or line.head.startswith("* "):
        return None
    if any(unicodedata.category(each) == "Cc" for each in text):
        return None
    if "{" in line.head:  # a template has no way to say a brace
        return None
    wanted = Said(names[0][0], line.message)
    for template in _candidates(line, names[0]):
        try:
            new = ChatFormat(template)
        except ValueError:
            continue
        if who_said(text, [new], online) == wanted:
            rivals = (each.template for each in formats if who_said(text, [each, new], online) != wanted)
            return Proposal(template, tuple(rivals))
    return None


def _candidates(line: ChatLine, name: re.Match[str]) -> Iterator[str]:
    """The most general first."""
    # Before the name, only fixed words and numbers are safe from /say. After it, a title or nickname can be anything.
    before, after = line.head[: name.start()], line.head[name.end() :]
    tails = [line.tail]
    if re.search(r"\w", line.tail) and (note := _NOTE.fullmatch(line.tail)):
        tails.insert(0, f"{note[1]}{{note}}{note[2]}")
    middles = (_TITLE.sub("{title}", after), _any_number(after), after)
    for start, middle, tail in product((_any_number(before), before), middles, tails):
        yield f"{start}{{player}}{middle}{{message}}{tail}"


def _any_number(text: str) -> str:
    """Puts a slot for each number, since a level or a score changes as people play."""
    return _NUMBER.sub(f"{{{NUMBER_SLOT}}}", text)
