"""The scheme `bj1`: cards that follow from a secret key, and the proof from which anyone can draw them again.

A proof is `bj1 SOURCE COMMITMENT KEY EVENT...`. `reports/verify.html` checks the same in a browser.
"""

import hmac
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from companion.blackjack.cards import Card, CardSource

MAX_ROUNDS = 128
MAX_CHARACTERS = 100_000
MAX_CARDS = 20_000
_HEAD = re.compile(r"bj1 (d10|d13|[1-8]) ([0-9a-f]{64}) ([0-9a-f]{64}) (r(?: .+)?)")
_EVENT = re.compile(r"r|\+[!-~]{1,200}|c[1-9][0-9]{0,4}")


class Flaw(StrEnum):
    MALFORMED = "malformed"
    TOO_LONG = "too_long"
    COMMITMENT = "commitment"


class BadProof(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def digest(key: str, text: str) -> str:
    return hmac.digest(key.encode(), text.encode(), "sha256").hex()


def chain(key: str, links: int) -> list[str]:
    """The keys that lead to this one, from the earliest. Each gives away those before it, and none after."""
    keys = [key]
    for _ in range(links):
        keys.append(digest(keys[-1], "bj1 link"))
    return keys[::-1]


def source_name(source: CardSource) -> str:
    return str(source.decks) if source.decks else f"d{source.sides}"


@dataclass(slots=True)
class Picker:
    """One round's luck."""

    key: str = field(repr=False)
    mix: str
    attempts: int = 0

    def stir(self, text: str) -> None:
        self.mix = digest(self.mix, f"+{text}")

    def below(self, size: int) -> int:
        while True:
            number = int(digest(self.key, f"bj1 {self.mix} card {self.attempts}")[:8], 16)
            self.attempts += 1
            if number < 2**32 - 2**32 % size:  # the remainder would favour the low cards
                return number % size


class ProvedRound(NamedTuple):
    seeds: list[str]  # the players' words, then the stakes
    cards: list[Card]  # in the order drawn


class Proved(NamedTuple):
    source: str
    commitment: str
    rounds: list[ProvedRound]


def verify(proof: str) -> Proved:
    """Raises `BadProof`."""
    if len(proof) > MAX_CHARACTERS:
        raise BadProof(Flaw.TOO_LONG)
    head = _HEAD.fullmatch(proof)
    if head is None:
        raise BadProof(Flaw.MALFORMED)
    name, commitment, key, events = head[1], head[2], head[3], head[4].split(" ")
    if not all(map(_EVENT.fullmatch, events)):
        raise BadProof(Flaw.MALFORMED)
    if events.count("r") > MAX_ROUNDS or sum(int(each[1:]) for each in events if each[0] == "c") > MAX_CARDS:
        raise BadProof(Flaw.TOO_LONG)
    keys = chain(key, events.count("r"))
    if keys[0] != commitment:
        raise BadProof(Flaw.COMMITMENT)
    return Proved(name, commitment, _replay(_source(name), iter(keys), events))


def _source(name: str) -> CardSource:
    return CardSource(int(name[1:])) if name[0] == "d" else CardSource(13, int(name), [int(name)] * 52)


def _replay(source: CardSource, keys: Iterator[str], events: list[str]) -> list[ProvedRound]:
    rounds: list[ProvedRound] = []
    picker = Picker("", mix=next(keys))
    for event in events:
        if event == "r":
            picker = Picker(next(keys), picker.mix)
            source.in_play.clear()
            rounds.append(ProvedRound([], []))
        elif event[0] == "+":
            picker.stir(event[1:])
            rounds[-1].seeds.append(event[1:])
        else:
            rounds[-1].cards.extend(source.draw_in_order(picker.below) for _ in range(int(event[1:])))
    return rounds
