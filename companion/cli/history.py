"""`companion history`, `statement` and `actions`."""

import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from companion.casino.bank.players import find_player
from companion.casino.model.books import Account
from companion.casino.model.messages import Refusal
from companion.casino.model.record import Record
from companion.casino.model.step import Step
from companion.casino.table.records import net_of, timestamp
from companion.cli.books import preview
from companion.config import Config
from companion.problem import Problem
from companion.storage.data_directory import reading
from companion.storage.queries import Queries

_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
_COLUMNS = [
    "round",
    "time",
    "table",
    "dealer",
    "dealer_cards",
    "dealer_total",
    "player",
    "uuid",
    "cards",
    "total",
    "stake",
    "outcome",
    "net",
]
_LATER_COLUMNS = ["insurance_net", "character", "practice", "note"]


@dataclass
class Filters:
    player: str | None = None
    table: str | None = None
    dealer: str | None = None
    since: str | None = None
    until: str | None = None


def faces(cards: list[int]) -> str:
    return " ".join(_FACES.get(card, str(card)) for card in cards)


def show_history(config: Config, filters: Filters, as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise Problem("Choose one of --json and --csv.")
    record, sheet = None, csv.writer(sys.stdout, lineterminator="\n")
    with reading(config.data_directory) as ledger:
        records = _matching(ledger, preview(config, ledger), filters)
        if as_csv:
            sheet.writerow(_COLUMNS + _LATER_COLUMNS)
        for record in records:
            if as_csv:
                sheet.writerows(_as_rows(record))
            else:
                print(json.dumps(record) if as_json else _as_text(record))
    if record is None and not (as_json or as_csv):
        print("No rounds.")


def show_statement(config: Config, name: str) -> None:
    """Every change to what a player is worth. Holds and loans only move chips between their own accounts."""
    with reading(config.data_directory) as ledger:
        step = preview(config, ledger)
        player, worth = _uuid(step, name), 0
        for time, posting, actor in ledger.postings_of(player):
            incoming = _is_theirs(posting.target, player)
            mine, other = (posting.target, posting.source) if incoming else (posting.source, posting.target)
            if _is_theirs(other, player) or not _is_theirs(mine, player) or posting.reason in ("loan", "repayment"):
                continue
            change = posting.amount if incoming else -posting.amount
            worth += change
            why = f"{posting.reason}, {'from' if incoming else 'to'} {_party(step, other)}"
            if posting.reason == "settle" and posting.round and (record := ledger.round(posting.round)):
                why = _as_text(record, player).replace("\n ", ";")
            elif (
                actor and actor not in (player, other.owner) and posting.round is None and posting.reason != "starting"
            ):
                why += f", by {step.state.person(actor).name}"
            print(f"{timestamp(time)} {change:>+10,} {worth:>11,}  {why}")
        held, debt = step.books.held(Account("player", player)), step.books.debt(player)
        print(
            f"{step.state.person(player).name} ({player}) has {worth:,}, counting {held:,} at stake and {debt:,} owed."
        )


def show_actions(config: Config, as_json: bool) -> None:
    with reading(config.data_directory) as ledger:
        for time, actor, name, action in ledger.role_uses():
            entry = {"time": timestamp(time), "player": name, "uuid": actor, "action": action}
            print(json.dumps(entry) if as_json else f"{timestamp(time)} {name}: {_printable(action)}")


def _is_theirs(account: Account, player: str) -> bool:
    return account.owner == player and account.kind in ("player", "player-hold", "debt")


def _uuid(step: Step, name: str) -> str:
    try:
        return (step.state.players.get(name.lower()) or find_player(step, name)).id
    except Refusal:
        raise Problem(f"Nobody called {name!r} has an account. `companion status` lists them.") from None


def _party(step: Step, account: Account) -> str:
    if account.kind == "pending":
        return "the cashier"
    if account.kind.startswith("player"):
        return step.state.person(account.owner).name
    return f"the bank of {account.owner}" if account.kind.startswith("house") else f"outside ({account.owner})"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Problem(f"{text!r} is not a date. Write it as year-month-day, such as 2026-12-25.") from None


def _matching(ledger: Queries, step: Step, filters: Filters) -> Iterator[Record]:
    return ledger.rounds(
        player=_uuid(step, filters.player) if filters.player else None,
        table=filters.table,
        dealer=filters.dealer,
        since=_day(filters.since) if filters.since else None,
        until=_day(filters.until) if filters.until else None,
    )


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else "?" for each in text)


def _as_text(record: Record, only: str | None = None) -> str:
    dealer = record["dealer"]
    when = "" if only else f", {record['time']}"
    heading = f"Round {record['round']}{when}, {record['table']}: "
    heading += f"{dealer['name']} had {faces(dealer['cards'])} = {dealer['total']}"
    if void := record.get("void"):
        heading += f"; voided by {void['by']}: {_printable(void['reason'])}"
    hands = [hand for hand in record["hands"] if hand["uuid"] == only] or record["hands"]
    lines = [
        f"  {hand['player']}: {faces(hand['cards'])} = {hand['total']}, "
        f"staked {hand['stake']:,}, {hand['outcome']}, {net_of(hand):+,}"
        for hand in hands
    ]
    return "\n".join([heading + (" (practice)" if record.get("practice") else ""), *lines])


def _as_rows(record: Record) -> Iterator[list[object]]:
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
    text = _printable(value).replace(";", ",")
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
