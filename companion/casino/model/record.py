"""A finished round, as it is stored and as `companion history --json` prints it. Keys are only ever added."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from companion.blackjack.cards import Card, rank
from companion.casino.model.books import OWN_HOUSE

How = Literal["typed", "click", "timeout", "left", "dealer"]
Kind = Literal["bet", "cancel", "card", "move", "check", "cheat", "roll"]
SUITS = ("", "spades", "hearts", "diamonds", "clubs")
Board = Literal["profit", "win", "streak"]  # what the leaderboards make of the records

Check = TypedDict(
    "Check",
    {
        "player": str,
        "uuid": str,
        "for": str,
        "skills": list[str],
        "dice": list[int],
        "modifier": int,
        "total": int,
        "dc": int,
        "success": bool,
        "misread": NotRequired[bool],
    },
)


_Purpose = TypedDict("_Purpose", {"for": str}, total=False)


class Details(_Purpose, total=False):
    """Each kind of entry has a few of these."""

    amount: int
    card: int  # a rank
    suit: str
    hand: int  # among the player's own, after a split
    move: str
    total: int
    dc: int
    success: bool
    method: str
    partners: list[str]
    favourite: str  # for whom the deck was stacked
    old_card: int  # that a switch replaced with `card`
    old_suit: str
    dice: str
    rolled: list[int]


class Entry(Details):
    """One of a record's `moves`."""

    time: str
    kind: Kind
    player: str
    uuid: NotRequired[str]  # the dealer's cards have none
    how: How


class Shown(TypedDict):
    cards: list[int]  # ranks
    total: int


class HandRecord(Shown):
    player: str
    uuid: str
    stake: int
    outcome: str  # an `Outcome`, or void, forfeit or quick
    net: int
    character: NotRequired[str]
    doubled: NotRequired[bool]
    insurance: NotRequired[int]
    insurance_net: NotRequired[int]


class DealerRecord(Shown):
    name: str
    uuid: NotRequired[str]


class Banker(TypedDict):
    kind: str
    id: str


class Void(TypedDict):
    reason: str
    by: str


class Record(TypedDict):
    round: int
    table: str
    time: str
    dealer: DealerRecord
    banker: Banker
    hands: list[HandRecord]
    rules: dict[str, Any]
    house: NotRequired[str]  # at an owner's table, when a player banked
    practice: NotRequired[bool]
    tournament: NotRequired[int]  # its number. Such a round is also marked as practice
    quick: NotRequired[bool]
    proof: NotRequired[str]
    void: NotRequired[Void]
    checks: NotRequired[list[Check]]
    moves: NotRequired[list[Entry]]
    partial: NotRequired[bool]  # some moves are missing


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat().replace("+00:00", "Z")


def ended_at(record: Record) -> int:
    return int(datetime.fromisoformat(record["time"]).timestamp())


def net_of(hand: HandRecord) -> int:
    return hand["net"] + hand.get("insurance_net", 0)


def card_of(entry: Entry) -> int:
    return entry["card"] + 16 * SUITS.index(entry.get("suit", ""))


def old_card_of(switch: Entry) -> int:
    return switch["old_card"] + 16 * SUITS.index(switch.get("old_suit", ""))


def counts(record: Record) -> bool:
    """Says whether it was played for real chips, and so counts towards statistics and limits."""
    return not record.get("practice")


def is_ranked(record: Record) -> bool:
    """Says whether it counts on the leaderboards. Friends could hand each other any other result."""
    return counts(record) and record["banker"] == {"kind": "house", "id": OWN_HOUSE}


def house_of(record: Record) -> str:
    """Whose table it was, whoever banked."""
    return record["banker"]["id"] if record["banker"]["kind"] == "house" else record.get("house", OWN_HOUSE)


def players_of(record: Record) -> set[str]:
    """Those in whose history it belongs."""
    banker = [] if record["banker"]["kind"] == "house" else [record["banker"]["id"]]
    return {*(hand["uuid"] for hand in record["hands"]), *banker}


def gain(record: Record, player: str) -> int:
    """What the round was worth to someone, as a player or as its banker."""
    if record["banker"]["id"] == player:
        return -sum(net_of(hand) for hand in record["hands"])
    return sum(net_of(hand) for hand in record["hands"] if hand["uuid"] == player)


def ranks(cards: Sequence[Card]) -> list[int]:
    return [rank(card) for card in cards]
