"""What the plates and buttons say, what a click on one means, and fitting their text to a space."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.blackjack.round import Move, Phase
from companion.casino.model.messages import Message, Signed, message
from companion.casino.model.view import BuiltView, ChairView, Counted, DealerView, HandResult, HandView
from companion.text import Line, Span, pixels
from companion.world.layout import BUTTONS

# A move keeps its place. Insuring and declining lie apart from hitting and staying, which come straight after.
_PLACES = {
    **{move: place for place, move in enumerate([Move.HIT, Move.STAY, Move.DOUBLE, Move.SPLIT, Move.SURRENDER])},
    Move.INSURE: 2,
    Move.DECLINE: 3,
}
PIXEL, LINE_PIXELS, SPACE_PIXELS = 0.025, 10, 4  # a pixel in blocks, at scale 1
NEW_LINE = Span("\n")


class Offer(NamedTuple):
    command: str
    player: str | None  # None for anyone
    turn: int = 0  # so that the same button at a later turn is another offer


class Choice(NamedTuple):
    label: Message
    offer: Offer


Played = tuple[HandView, HandResult | None]


def choices(view: BuiltView, number: int) -> dict[int, Choice]:
    """By their place among a seat's buttons."""
    chair = view.chairs[number]
    if chair is None:
        sit = Choice(message("world.sit"), Offer(f"join {view.table.name} {number + 1}", None))
        return {BUTTONS // 2: sit} if view.open else {}
    player = chair.player.id
    if chair.moves:
        return {_PLACES[move]: Choice(_move(move), Offer(move.value, player, view.turn)) for move in chair.moves}
    bets = {
        place: Choice(message("world.bet", amount=amount), Offer(f"bet {amount}", player, view.last_round))
        for place, amount in enumerate(chair.amounts[: BUTTONS - 1])
    }
    return bets | {BUTTONS - 1: Choice(message("world.leave"), Offer("leave", player))} if chair.seated else {}


def dealers_choice(view: BuiltView) -> Choice | None:
    if view.cue is None:
        return None
    turn = view.turn if view.table.round else view.last_round
    return Choice(message(f"button.{view.cue}"), Offer(view.cue, view.table.dealer.id, turn))


def plate(view: BuiltView, chair: ChairView | None, hands: Sequence[Played]) -> list[Message]:
    if chair is None:
        return [message("world.free")] if view.open else []
    stake = sum(hand.stake + hand.insurance for hand, _ in hands) or chair.bet
    name = message("world.staked" if stake else "world.seated", player=chair.player, amount=stake)
    if view.table.round and view.table.round.phase is Phase.INSURANCE:
        return [name]  # totals wait, since this deal has every seat's buttons to draw
    return [name, *(_standing(hand, result) for hand, result in hands)]


def dealers_plate(view: BuiltView, dealer: DealerView | None) -> list[Message]:
    lines = [message("world.dealer", dealer=dealer.person if dealer else view.table.dealer)]
    if dealer and len(dealer.counted.cards) > 1:
        lines.append(_total(dealer.counted))
    return [*lines, message("world.paused")] if view.table.paused else lines


def sign(view: BuiltView) -> list[Message]:
    settings = view.table.settings
    limits = message("world.limits", min=settings.min_bet, max=settings.max_bet)
    return [message("world.title", table=view.table.name), limits if view.open else message("world.closed")]


def _move(move: Move) -> Message:
    key = "world.stop" if move in (Move.STAY, Move.SURRENDER, Move.DECLINE) else "world.go_on"
    return message(key, move=message(f"button.{move}"))


def _total(hand: Counted) -> Message:
    if hand.total > 21:
        return message("world.bust", total=hand.total)
    return message("world.soft" if hand.soft and hand.total < 21 else "world.hard", total=hand.total)


def _standing(hand: HandView, result: HandResult | None) -> Message:
    total = _total(hand.counted)
    if result:
        net = result.net + (result.insurance_net or 0)
        key = "world.won" if net > 0 else "world.lost" if net else "world.even"
        return message(key, total=total, net=Signed(net))
    return message("world.in_play", total=total) if hand.number and hand.on_turn else total


def width_of(text: Iterable[Span]) -> int:
    """The width of the longest line."""
    return max(pixels(line) for line in "".join(span.text for span in text).split("\n"))


def scale_within(text: Iterable[Span], blocks: float, most: float) -> float:
    return min(most, blocks / ((width_of(text) + 1) * PIXEL))


def stacked(lines: Iterable[Line]) -> Line:
    return [span for line in lines if line for span in (NEW_LINE, *line)][1:]


def in_cells(labels: Sequence[Line], cell: int) -> Line:
    """One line, with each label in the middle of a cell that is this many pixels wide."""
    line: Line = []
    for index, label in enumerate(labels):
        line += [_gap((index + 0.5) * cell - width_of(label) / 2 - width_of(line)), *label]
    return [*line, _gap(len(labels) * cell - width_of(line))]


def _gap(width: float) -> Span:
    return Span(" " * round(width / SPACE_PIXELS))
