"""A round's record: logging its moves, writing it at the end, and reading results back out of it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import cast

from companion.blackjack.book import label_round
from companion.blackjack.cards import Card, rank, suit
from companion.blackjack.hands import Hand, total
from companion.blackjack.payouts import Outcome, Result
from companion.blackjack.proof import Label
from companion.blackjack.round import Move, Round
from companion.blackjack.rules import WITH_BLACKJACKS, Rules
from companion.casino.model.books import OWN_HOUSE, Account
from companion.casino.model.facts.rounds import RoundRecalled
from companion.casino.model.record import (
    SUITS,
    Details,
    Entry,
    HandRecord,
    How,
    Kind,
    Record,
    Shown,
    gain,
    ranks,
    timestamp,
)
from companion.casino.model.state import MoveLog, Note, Table
from companion.casino.model.step import Step
from companion.casino.model.view import HandResult

_PAYS: dict[str, str] = {
    Outcome.CHARLIE: "charlie",
    Outcome.TWO_CARD_21: "two_card_21",
    Outcome.TWENTY_ONE: "twenty_one",
}
MAX_ASIDES = 100  # notes other than cards and moves, which the rules bound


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
        record["proof"] = table.book.proof(table.source, label_of(record, rules, table.book.drawn))
    return record


def label_of(record: Record, rules: Rules, drawn: int) -> Label:
    seats = groupby(record["hands"], key=lambda hand: (hand["uuid"], hand["player"]))
    held = [(name, sum(len(hand["cards"]) for hand in hands)) for (_, name), hands in seats]
    return label_round(record["round"], rules, held, drawn)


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
    if table.stakes.stack:
        record["practice"] = True
    if table.heat:
        record["tournament"] = table.heat.tournament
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
        blackjack=hand["outcome"] == Outcome.TWO_CARD_21 and record["rules"]["preset"] in WITH_BLACKJACKS,
    )


def recall(record: Record, player: str, *, missed: bool = False, for_another: bool = False) -> RoundRecalled:
    results = tuple(result_of(record, hand) for hand in record["hands"] if hand["uuid"] == player)
    return RoundRecalled(record["round"], record["table"], results, gain(record, player), missed, for_another)


def how_asked(step: Step) -> How:
    return "click" if step.actor.clicked else "typed"


def note(step: Step, trail: MoveLog, kind: Kind, player: str, how: How, details: Details) -> None:
    trail.notes.append(Note(int(step.now), kind, step.state.players[player].name, player, how, details))
    if len(trail.notes) > MAX_ASIDES:
        _thin_out(trail)


def face(card: Card) -> Details:
    return {"card": rank(card), "suit": SUITS[suit(card)]} if suit(card) else {"card": card}


def switch(old: Card, new: Card) -> Details:
    details = face(new) | {"old_card": rank(old)}
    if suit(old):
        details["old_suit"] = SUITS[suit(old)]
    return details


def which_hand(round_: Round, hand: Hand) -> Details:
    """Its number among its player's own, once they have split."""
    if not hand.from_split:
        return {}
    return {"hand": next(number for number, each in enumerate(round_.hands_of(hand.player), 1) if each is hand)}


def note_dealers_card(step: Step, table: Table, trail: MoveLog, card: Card) -> None:
    trail.notes.append(Note(int(step.now), "card", step.state.dealer(table).name, None, "dealer", face(card)))


def note_deal(step: Step, table: Table, round_: Round) -> None:
    dealer_first = not round_.rules.deals_hidden_card
    if dealer_first:
        note_dealers_card(step, table, table.trail, round_.dealer[0])
    for hand in round_.hands:
        for card in hand.cards:
            note(step, table.trail, "card", hand.player, "dealer", face(card))
    if not dealer_first:
        note_dealers_card(step, table, table.trail, round_.dealer[0])


def note_move(step: Step, table: Table, round_: Round, move: Move, played: list[Hand], how: How) -> None:
    """With the cards that it drew."""
    first = played[0]
    details: Details = {"move": move.value, **which_hand(round_, first)}
    if move is Move.INSURE:
        details["amount"] = first.insurance
    note(step, table.trail, "move", first.player, how, details)
    if move in (Move.HIT, Move.DOUBLE, Move.SPLIT):
        for hand in played:
            note(step, table.trail, "card", hand.player, how, face(hand.cards[-1]) | which_hand(round_, hand))


def write_moves(record: Record, trail: MoveLog) -> None:
    record["moves"] = [_entry(each) for each in trail.notes]
    bettors = {each.uuid for each in trail.notes if each.kind == "bet"}
    # A round that began under a release that kept no trail has no note of its bets.
    if trail.thinned or any(hand["uuid"] not in bettors for hand in record["hands"]):
        record["partial"] = True


def _entry(note: Note) -> Entry:
    who = {"player": note.name, "uuid": note.uuid} if note.uuid else {"player": note.name}
    return cast(Entry, {"time": timestamp(note.time), "kind": note.kind, **who, "how": note.how, **note.details})


def _thin_out(trail: MoveLog) -> None:
    """The oldest of what is most repeated goes, so that nobody can push another's notes off the record."""
    asides = Counter((each.uuid, each.kind) for each in trail.notes if each.kind not in ("card", "move"))
    if asides.total() > MAX_ASIDES:
        [(commonest, _)] = asides.most_common(1)
        trail.notes.remove(next(each for each in trail.notes if (each.uuid, each.kind) == commonest))
        trail.thinned = True
