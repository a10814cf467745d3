"""Noting what happens at a table, for the `moves` of its next record. A card is noted only once it is face up."""

from collections import Counter
from typing import cast

from companion.blackjack.cards import Card, rank, suit
from companion.blackjack.hands import Hand
from companion.blackjack.round import Move, Round
from companion.casino.model.record import SUITS, Details, Entry, How, Kind, Record, timestamp
from companion.casino.model.state import Note, Table, Trail
from companion.casino.model.step import Step

MAX_ASIDES = 100  # notes other than cards and moves, which the rules bound


def how_asked(step: Step) -> How:
    return "click" if step.origin.clicked else "typed"


def note(step: Step, trail: Trail, kind: Kind, player: str, how: How, details: Details) -> None:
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


def note_dealers_card(step: Step, table: Table, trail: Trail, card: Card) -> None:
    trail.notes.append(Note(int(step.now), "card", step.state.dealer(table).name, None, "dealer", face(card)))


def note_deal(step: Step, table: Table, round_: Round) -> None:
    dealer_first = round_.rules.preset != "classic"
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


def write_moves(record: Record, trail: Trail) -> None:
    record["moves"] = [_entry(each) for each in trail.notes]
    bettors = {each.uuid for each in trail.notes if each.kind == "bet"}
    # A round that began under a release that kept no trail has no note of its bets.
    if trail.thinned or any(hand["uuid"] not in bettors for hand in record["hands"]):
        record["partial"] = True


def _entry(note: Note) -> Entry:
    who = {"player": note.name, "uuid": note.uuid} if note.uuid else {"player": note.name}
    return cast(Entry, {"time": timestamp(note.time), "kind": note.kind, **who, "how": note.how, **note.details})


def _thin_out(trail: Trail) -> None:
    """The oldest of what is most repeated goes, so that nobody can push another's notes off the record."""
    asides = Counter((each.uuid, each.kind) for each in trail.notes if each.kind not in ("card", "move"))
    if asides.total() > MAX_ASIDES:
        [(commonest, _)] = asides.most_common(1)
        trail.notes.remove(next(each for each in trail.notes if (each.uuid, each.kind) == commonest))
        trail.thinned = True
