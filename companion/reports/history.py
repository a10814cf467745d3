"""Finished rounds as a list, as CSV or retold, and a player's statement."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from companion.casino.model.books import Account, players_worth
from companion.casino.model.messages import Refusal
from companion.casino.model.record import Record, net_of
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.table.retelling import retell
from companion.chat.catalogue import default_catalogue
from companion.chat.narrate.records import retelling
from companion.chat.render import Renderer
from companion.problem import Problem
from companion.reports.when import ALWAYS, When
from companion.storage.queries import Posted, Queries

_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
COLUMNS = (
    *("round", "time", "table", "dealer", "dealer_cards", "dealer_total"),
    *("player", "uuid", "cards", "total", "stake", "outcome"),
    *("net", "insurance_net", "character", "practice", "note"),
)
# Whose command set these off is beside the point.
UNPROMPTED = ("starting", "settle", "wage", "restitution", "buy-in", "prize")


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
    if "tournament" in record:
        heading += f" (points, in tournament {record['tournament']})"
    elif record.get("practice"):
        heading += " (practice)"
    return "\n".join([heading, *lines])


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


def retold(step: Step, number: int) -> Iterator[str]:
    record = step.past.round(number)
    if record is None:
        why = "is not over" if number <= step.state.casino.rounds else "has not been dealt"
        raise Problem(f"Round {number} {why}. `companion history` lists the finished ones.")
    renderer = Renderer(default_catalogue(), "")
    return (printable(renderer.plain(line)).rstrip() for line in retelling(retell(step, record)))


class StatementLine(NamedTuple):
    time: int
    change: int
    worth: int  # after the change
    why: str


def statement(ledger: Queries, step: Step, player: str) -> Iterator[StatementLine]:
    """Every change to what a player is worth. Holds and loans only move chips between their own accounts."""
    worth = 0
    for posted in ledger.postings_of(player):
        posting = posted.posting
        change = players_worth({posting.source: -posting.amount, posting.target: posting.amount})[player]
        if change and posting.reason not in ("loan", "repayment"):
            worth += change
            yield StatementLine(posted.time, change, worth, _why(ledger, step, player, posted, incoming=change > 0))


def _why(ledger: Queries, step: Step, player: str, posted: Posted, *, incoming: bool) -> str:
    _, posting, actor = posted
    if posting.reason == "settle" and posting.round and (record := ledger.round(posting.round)):
        return as_text(record, player).replace("\n ", ";")
    other = posting.source if incoming else posting.target
    why = f"{posting.reason}, {'from' if incoming else 'to'} {_party(step, other)}"
    if posting.round and posting.reason != "wage":
        why += f", for round {posting.round}"
    if actor and actor not in (player, other.owner) and posting.reason not in UNPROMPTED:
        why += f", by {step.state.person(actor).name}"
    return f"{why}: {printable(posting.note)}" if posting.note else why


def _party(step: Step, account: Account) -> str:
    if account.kind == "pending":
        return "the cashier"
    if account.kind == "pool":
        return f"the pool of {account.owner}"
    if account.kind == "claim":
        return f"what {step.state.person(account.owner).name} is owed"
    if account.kind.startswith("player"):
        return step.state.person(account.owner).name
    return f"the bank of {account.owner}" if account.kind.startswith("house") else f"outside ({account.owner})"
