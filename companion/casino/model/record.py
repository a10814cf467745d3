"""A finished round, as it is stored and as `companion history --json` prints it. Keys are only ever added."""

from datetime import UTC, datetime
from typing import Any, NotRequired

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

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
    practice: NotRequired[bool]
    quick: NotRequired[bool]
    proof: NotRequired[str]
    void: NotRequired[Void]
    checks: NotRequired[list[Check]]


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat().replace("+00:00", "Z")


def net_of(hand: HandRecord) -> int:
    return hand["net"] + hand.get("insurance_net", 0)


def players_of(record: Record) -> set[str]:
    """Those in whose history it belongs."""
    banker = [] if record["banker"]["kind"] == "house" else [record["banker"]["id"]]
    return {*(hand["uuid"] for hand in record["hands"]), *banker}


def gain(record: Record, player: str) -> int:
    """What the round was worth to someone, as a player or as its banker."""
    if record["banker"]["id"] == player:
        return -sum(net_of(hand) for hand in record["hands"])
    return sum(net_of(hand) for hand in record["hands"] if hand["uuid"] == player)
