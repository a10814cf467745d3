"""Finished rounds: finding them, and each as text or as the rows of a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.casino.bank.players import find_player
from companion.casino.model.messages import Refusal
from companion.casino.model.record import Record, net_of
from companion.casino.model.step import Step
from companion.problem import Problem
from companion.reports.when import ALWAYS, When
from companion.storage.queries import Queries

_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
COLUMNS = (
    *("round", "time", "table", "dealer", "dealer_cards", "dealer_total"),
    *("player", "uuid", "cards", "total", "stake", "outcome"),
    *("net", "insurance_net", "character", "practice", "note"),
)


@dataclass
class Filters:
    player: str | None = None
    table: str | None = None
    dealer: str | None = None
    when: When = ALWAYS


def matching(ledger: Queries, step: Step, filters: Filters) -> Iterator[Record]:
    return ledger.rounds(
        player=uuid_of(step, filters.player) if filters.player else None,
        table=filters.table,
        dealer=filters.dealer,
        period=filters.when.period(step),
    )


def uuid_of(step: Step, name: str) -> str:
    try:
        return (step.state.players.get(name.lower()) or find_player(step, name)).id
    except Refusal:
        raise Problem(f"Nobody called {name!r} has an account. `companion status` lists them.") from None


def faces(cards: list[int]) -> str:
    return " ".join(_FACES.get(card, str(card)) for card in cards)


def printable(text: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in text)


def as_text(record: Record, only: str | None = None) -> str:
    dealer = record["dealer"]
    when = "" if only else f", {record['time']}"
    heading = f"Round {record['round']}{when}, {record['table']}: "
    heading += f"{dealer['name']} had {faces(dealer['cards'])} = {dealer['total']}"
    if void := record.get("void"):
        heading += f"; voided by {void['by']}: {printable(void['reason'])}"
    hands = [hand for hand in record["hands"] if hand["uuid"] == only] or record["hands"]
    lines = [
        f"  {hand['player']}: {faces(hand['cards'])} = {hand['total']}, "
        f"staked {hand['stake']:,}, {hand['outcome']}, {net_of(hand):+,}"
        for hand in hands
    ]
    return "\n".join([heading + (" (practice)" if record.get("practice") else ""), *lines])


def as_rows(record: Record) -> Iterator[list[object]]:
    dealer = record["dealer"]
    for hand in record["hands"]:
        row = [
            record["round"],
            record["time"],
            record["table"],
            dealer["name"],
            faces(dealer["cards"]),
            dealer["total"],
        ]
        row += [hand["player"], hand["uuid"], faces(hand["cards"]), hand["total"], hand["stake"], hand["outcome"]]
        row += [hand["net"], hand.get("insurance_net", 0), hand.get("character", ""), int(record.get("practice", 0))]
        row += [record.get("void", {}).get("reason", "")]
        yield [_as_cell(each) for each in row]


def _as_cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, also after the `;` that some take as a separator."""
    if not isinstance(value, str):
        return value
    text = printable(value).replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
