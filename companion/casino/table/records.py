"""Writing the record of a finished round, and reading results back out of one."""

from collections.abc import Sequence

from companion.blackjack.cards import Card, rank
from companion.blackjack.hands import total
from companion.blackjack.payouts import Outcome, Result
from companion.blackjack.round import Round
from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE, Account
from companion.casino.model.facts.rounds import RoundRecalled
from companion.casino.model.record import HandRecord, Record, Shown, gain, timestamp
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.model.view import HandResult
from companion.casino.table.trail import write_moves

_PAYS: dict[str, str] = {
    Outcome.CHARLIE: "charlie",
    Outcome.TWO_CARD_21: "two_card_21",
    Outcome.TWENTY_ONE: "twenty_one",
}


def ranks(cards: Sequence[Card]) -> list[int]:
    return [rank(card) for card in cards]


def write_record(step: Step, table: Table, round_: Round, results: Sequence[Result] | None) -> Record:
    """With no results, the round is void."""
    rules, hands = round_.rules, []
    for index, hand in enumerate(round_.hands):
        outcome, net, insurance_net = results[index] if results else ("void", 0, 0)
        player = step.state.players[hand.player]
        entry: HandRecord = {
            "player": player.name,
            "uuid": player.id,
            "cards": ranks(hand.cards),
            "total": total(hand.cards, rules).points,
            "stake": hand.stake,
            "outcome": str(outcome),
            "net": net,
        }
        if player.character:
            entry["character"] = player.character
        if hand.doubled:
            entry["doubled"] = True
        if hand.insurance:
            entry["insurance"], entry["insurance_net"] = hand.insurance, insurance_net
        hands.append(entry)
    dealt = Shown(cards=ranks(round_.dealer), total=total(round_.dealer, rules).points)
    record = open_record(step, table, table.number, rules, table.banker_account, dealt, hands)
    write_moves(record, table.trail)
    if table.book:
        record["proof"] = table.book.proof(table.source)
    return record


def open_record(
    step: Step,
    table: Table,
    number: int,
    rules: Rules,
    banker: Account,
    dealt: Shown,
    hands: list[HandRecord],
) -> Record:
    record: Record = {
        "round": number,
        "table": table.name,
        "time": timestamp(step.now),
        "dealer": {"name": step.state.dealer(table).name, "cards": dealt["cards"], "total": dealt["total"]},
        "banker": {"kind": banker.kind, "id": banker.owner},
        "hands": hands,
        "rules": rules.model_dump(mode="json"),
    }
    if dealer := table.dealing.banker or table.dealing.dealer:
        record["dealer"]["uuid"] = dealer
    if banker.kind != "house" and table.house != OWN_HOUSE:
        record["house"] = table.house
    if table.practice:
        record["practice"] = True
    step.journal.records.append(record)
    return record


def result_of(record: Record, hand: HandRecord) -> HandResult:
    return HandResult(
        outcome=hand["outcome"],
        total=hand["total"],
        cards=len(hand["cards"]),
        dealer_total=record["dealer"]["total"],
        dealer_cards=len(record["dealer"]["cards"]),
        pays=record["rules"]["pays"].get(_PAYS.get(hand["outcome"]), "1:1"),
        net=hand["net"],
        insurance_net=hand.get("insurance_net"),
    )


def recall(record: Record, player: str, *, missed: bool = False, for_another: bool = False) -> RoundRecalled:
    results = tuple(result_of(record, hand) for hand in record["hands"] if hand["uuid"] == player)
    return RoundRecalled(record["round"], record["table"], results, gain(record, player), missed, for_another)
