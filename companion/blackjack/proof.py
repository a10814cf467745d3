"""Cards that follow from a secret key, and the proof from which anyone can draw them again.

A proof is `bj2 SOURCE COMMITMENT KEY EVENT... LABEL... =CHECKSUM`. One that starts `bj1` ends with its events, and has
the same draws. `reports/verify.html` checks the same in a browser.
"""

import hmac
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote, unquote

from companion.blackjack.cards import Card, CardSource

MAX_ROUNDS = 128
MAX_CHARACTERS = 100_000
MAX_CARDS = 20_000
DEALER = 0  # among a label's owners
_DRAWS = (
    r"(?P<source>d10|d13|[1-8]) (?P<commitment>[0-9a-f]{64}) (?P<key>[0-9a-f]{64})"
    r"(?P<events>(?: r(?:(?: \+[A-Za-z0-9-]{1,200})* c[1-9][0-9]{0,4})+)+)"
)
_LABEL = r" n(?P<number>[1-9][0-9]{0,14})(?P<names>(?: @[A-Za-z0-9_.~%-]+){1,15}) /(?P<owners>[0-9a-f]+)"
_BJ1, _BJ2 = re.compile(f"bj1 {_DRAWS}"), re.compile(f"bj2 {_DRAWS}{_LABEL}")
_BJ1_CUT_SHORT = re.compile(r"(?!.* c[0-9]+$)bj1(?: [d0-9]{1,3}(?: [0-9a-f]{1,64}){0,2}(?: r| \+[!-~]*| c[0-9]*)*)?")
_BJ2_ENDING = re.compile(r"=.{8}|/[0-9a-f]+ .[0-9a-f]{8}")  # one changed character leaves one of the two


class Flaw(StrEnum):
    MALFORMED = "malformed"  # nothing like a proof
    TOO_LONG = "too_long"
    INCOMPLETE = "incomplete"
    DAMAGED = "damaged"
    FALSE = "false"  # whole by its checksum, and still wrong
    DAMAGED_OR_FALSE = "damaged_or_false"  # `bj1` has no checksum to say which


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


class Label(NamedTuple):
    """What the table says of a proof's last round. It changes no draw."""

    number: int  # the game's own
    names: list[str]  # in seat order
    owners: list[int]  # of each card as drawn: `DEALER`, or a place in `names` counted from 1


class ProvedRound(NamedTuple):
    seeds: list[str]  # the players' words, then the stakes
    cards: list[Card]  # in the order drawn

    @property
    def words(self) -> list[str]:
        return self.seeds[:-1]


class Proved(NamedTuple):
    source: str
    commitment: str
    rounds: list[ProvedRound]
    label: Label | None  # `bj1` has none

    @property
    def words(self) -> list[str]:
        """Those in force in the last round, since a word lasts as long as its commitment."""
        return [word for each in self.rounds for word in each.words]


def checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]


def write(source: str, commitment: str, key: str, events: list[str], label: Label) -> str:
    names = [f"@{quote(name, safe='')}" for name in label.names]
    owners = "".join(f"{owner:x}" for owner in label.owners)
    body = " ".join(["bj2", source, commitment, key, *events, f"n{label.number}", *names, f"/{owners}"])
    return f"{body} ={checksum(body)}"


def verify(proof: str) -> Proved:
    """Checks a proof exactly as a table wrote it. Raises `BadProof`."""
    if len(proof) > MAX_CHARACTERS:
        raise BadProof(Flaw.TOO_LONG)
    if proof.startswith("bj2"):
        return _verify_bj2(proof)
    if proof.startswith("bj1"):
        return _verify_bj1(proof)
    raise BadProof(Flaw.MALFORMED)


def _verify_bj1(proof: str) -> Proved:
    parts = _BJ1.fullmatch(proof)
    if parts is None:
        raise BadProof(Flaw.INCOMPLETE if _BJ1_CUT_SHORT.fullmatch(proof) else Flaw.DAMAGED)
    if proved := _draw(parts):
        return proved
    raise BadProof(Flaw.INCOMPLETE if _lacks_rounds(parts) else Flaw.DAMAGED_OR_FALSE)


def _verify_bj2(proof: str) -> Proved:
    body, _, given = proof.rpartition(" =")
    parts = _BJ2.fullmatch(body)
    if not (body and body.isascii() and checksum(body) == given):
        incomplete = not _BJ2_ENDING.search(proof) or (parts and _lacks_rounds(parts))
        raise BadProof(Flaw.INCOMPLETE if incomplete else Flaw.DAMAGED)
    if not (parts and (proved := _draw(parts))):
        raise BadProof(Flaw.FALSE)
    names = [unquote(each[1:]) for each in parts["names"].split()]
    owners = [int(digit, 16) for digit in parts["owners"]]
    if len(owners) != len(proved.rounds[-1].cards) or max(owners) > len(names):
        raise BadProof(Flaw.FALSE)
    return proved._replace(label=Label(int(parts["number"]), names, owners))


def _lacks_rounds(parts: re.Match[str]) -> bool:
    """Says whether the key belongs to the commitment, but to a later round than the events reach."""
    further = MAX_ROUNDS - parts["events"].split().count("r")
    return further > 0 and parts["commitment"] in chain(parts["key"], MAX_ROUNDS)[:further]


def _draw(parts: re.Match[str]) -> Proved | None:
    """Draws the cards again, if the key leads to the commitment."""
    events = parts["events"].split()
    if events.count("r") > MAX_ROUNDS or sum(int(each[1:]) for each in events if each[0] == "c") > MAX_CARDS:
        raise BadProof(Flaw.TOO_LONG)
    keys = chain(parts["key"], events.count("r"))
    if keys[0] != parts["commitment"]:
        return None
    return Proved(parts["source"], keys[0], _replay(_source(parts["source"]), iter(keys), events), None)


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
