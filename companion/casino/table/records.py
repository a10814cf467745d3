"""The record of a finished round, and how its results are put to players."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from companion.blackjack.cards import rank
from companion.blackjack.hands import total
from companion.blackjack.payouts import Outcome, Result
from companion.blackjack.round import Round
from companion.blackjack.rules import Rules
from companion.casino.model.books import Account
from companion.casino.model.messages import Message, Signed, message
from companion.casino.model.record import Record
from companion.casino.model.state import Table
from companion.casino.model.step import Step

_PAYS = {Outcome.CHARLIE: "charlie", Outcome.TWO_CARD_21: "two_card_21", Outcome.TWENTY_ONE: "twenty_one"}


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat().replace("+00:00", "Z")


def write_record(step: Step, table: Table, round_: Round, results: Sequence[Result] | None) -> Record:
    """With no results, the round is void."""

    def shown(cards: list[int]) -> dict[str, object]:
        return {"cards": [rank(card) for card in cards], "total": total(cards, round_.rules).points}

    hands = []
    for index, hand in enumerate(round_.hands):
        outcome, net, insurance_net = results[index] if results else ("void", 0, 0)
        entry = {"player": step.state.person(hand.player).name, "uuid": hand.player, **shown(hand.cards)}
        entry |= {"stake": hand.stake, "outcome": str(outcome), "net": net}
        if character := step.state.players[hand.player].character:
            entry["character"] = character
        if hand.doubled:
            entry["doubled"] = True
        if hand.insurance:
            entry |= {"insurance": hand.insurance, "insurance_net": insurance_net}
        hands.append(entry)
    return open_record(step, table, table.number, round_.rules, table.banker_account, shown(round_.dealer), hands)


def open_record(
    step: Step,
    table: Table,
    number: int,
    rules: Rules,
    banker: Account,
    dealt: dict[str, object],
    hands: Sequence[object],
) -> Record:
    record: Record = {
        "round": number,
        "table": table.name,
        "time": timestamp(step.now),
        "dealer": {"name": step.state.dealer(table).name, **dealt},
        "banker": {"kind": banker.kind, "id": banker.owner},
        "hands": hands,
        "rules": rules.model_dump(mode="json"),
    }
    if dealer := table.dealing.banker or table.dealing.dealer:
        record["dealer"]["uuid"] = dealer
    if table.practice:
        record["practice"] = True
    step.journal.records.append(record)
    return record


def net_of(hand: dict[str, Any]) -> int:
    return int(hand["net"] + hand.get("insurance_net", 0))


def gain(record: Record, player: str) -> int:
    """What the round was worth to someone, as a player or as its banker."""
    if record["banker"]["id"] == player:
        return -sum(net_of(hand) for hand in record["hands"])
    return sum(net_of(hand) for hand in record["hands"] if hand["uuid"] == player)


def results_of(record: Record, player: str) -> list[Message]:
    mine = (hand for hand in record["hands"] if hand["uuid"] == player)
    return [message("result.listed", result=result_message(record, hand)) for hand in mine]


def result_message(record: Record, hand: dict[str, Any]) -> Message:
    dealer, outcome = record["dealer"], hand["outcome"]
    key = outcome.replace("-", "_")
    if outcome == Outcome.WIN and dealer["total"] > 21:
        key = "dealer_bust"
    elif outcome == Outcome.LOSE and dealer["total"] == 21 and len(dealer["cards"]) == 2:
        key = "dealer_blackjack"
    result = message(
        f"result.{key}",
        total=hand["total"],
        dealer_total=dealer["total"],
        count=len(hand["cards"]),
        pays=record["rules"]["pays"].get(_PAYS.get(outcome), "1:1"),
        net=Signed(hand["net"]),
    )
    if "insurance_net" in hand:
        return message("result.insured", result=result, net=Signed(hand["insurance_net"]))
    return result
