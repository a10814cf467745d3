"""A table's view as entities. Clients receive even text that is not drawn, so only a view is ever read here."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from companion.blackjack.cards import Card, rank, suit
from companion.casino.model.facts.rounds import Settled
from companion.casino.model.messages import Message, message
from companion.casino.model.view import BuiltView, DealerView
from companion.text import Line, Span
from companion.world import labels
from companion.world.labels import Choice, Offer, Played
from companion.world.layout import (
    BUTTON_WIDTH,
    BUTTONS,
    CARD_WIDTH,
    HEIGHT,
    NEAR_EDGE,
    SEAT_DEPTH,
    Frame,
    Layout,
    between,
    button_spot,
    card_spot,
)
from companion.world.pieces import ZERO, Piece, Site, Vector

Words = Callable[[Message], Line]
Looks = Mapping[str, str]  # a block for each part of the furniture and the dealer
WHITE, CARD_BACK, SHADE, SLATE = 0xFFFFFFFF, 0xFF8C1C24, 0x90000000, 0xFF1C1C20
PARKED = 5  # cards for each seat that wait unseen in the shoe, since only an entity that exists can slide
LIFT = 0.01  # above the felt, or the two would flicker
CELL_PIXELS = 44
_FACES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_PIPS = [("♠", "gray"), ("♠", "black"), ("♥", "dark_red"), ("♦", "dark_red"), ("♣", "black")]  # a roll has no suit
RIM = 0.12


class Scene(NamedTuple):
    site: Site
    pieces: dict[str, Piece]  # in the order in which to draw them
    offers: dict[str, Offer]  # by box
    pressing: tuple[str, ...]  # the pieces without which those on turn cannot play


def scene_of(view: BuiltView, last: Settled | None, surprises: Sequence[Message], words: Words, looks: Looks) -> Scene:
    """The last round lies on the table until someone bets."""
    table, layout = view.table, Layout(view.place, len(view.chairs))
    hands: Sequence[Played] = ()
    dealer, number = None, 0
    if table.round:
        hands, dealer, number = [(hand, None) for hand in table.round.hands], table.round.dealer, table.round.number
    elif last and last.round == view.last_round and not any(seat.bet for seat in table.seats):
        hands, dealer, number = last.hands, last.dealer, last.round
    held = [[each for each in hands if chair and each[0].player.id == chair.player.id] for chair in view.chairs]

    stage = _Stage(layout, words, number)
    stage.pieces |= _furniture(layout, looks) if view.felt else {}
    stage.pieces |= _figure(layout, looks) if table.dealer.id is None else {}
    stage.plate("sign", layout.dealers_edge.point(1.5, 0.45, 0.1), [*labels.sign(view), *surprises], 1.9, 0.5)
    for seat, own in enumerate(held):
        stage.hands(seat, own)
    stage.dealers_hand(dealer)
    stage.plate("dealer", layout.dealers_edge.point(-1.05, 0.5, 0.1), labels.dealers_plate(view, dealer), 1, 0.5)
    for seat, (frame, chair) in enumerate(zip(layout.seats, view.chairs, strict=True)):
        lines = labels.plate(view, chair, held[seat])
        stage.plate(
            f"plate {seat}", frame.point(0, 0.02, SEAT_DEPTH - 0.05), lines, 1, 0.32 if len(lines) < 4 else 0.22
        )
    for seat, frame in enumerate(layout.seats):
        stage.buttons(f"buttons {seat}", frame, labels.choices(view, seat), range(BUTTONS))
    cue, middle = labels.dealers_choice(view), BUTTONS // 2
    stage.buttons("dealer's button", layout.dealers_edge, {middle: cue} if cue else {}, [middle])
    awaited = [str(seat) for seat, chair in enumerate(view.chairs) if chair and chair.moves]
    whose = {("card", "dealer"), *product(("card", "buttons"), awaited)} if awaited else set()
    pressing = tuple(key for key in stage.pieces if tuple(key.split()[:2]) in whose)
    return Scene(layout.site(view.venue or table.name), stage.pieces, stage.offers, pressing)


class _Stage:
    def __init__(self, layout: Layout, words: Words, round_: int) -> None:
        self._layout, self._words, self._round = layout, words, round_
        self.pieces: dict[str, Piece] = {}
        self.offers: dict[str, Offer] = {}

    def plate(self, key: str, at: Vector, lines: Sequence[Message], width: float, scale: float) -> None:
        text = labels.stacked(map(self._words, lines))
        size = _cube(labels.scale_within(text, width, scale)) if text else ZERO
        self.pieces[key] = Piece("text", at, size, rotation=None, text=tuple(text), background=SHADE)

    def hands(self, seat: int, hands: Sequence[Played]) -> None:
        frame = self._layout.seats[seat]
        self._park([f"card {seat} 0 {index}" for index in range(PARKED)], frame, 90)
        for number, (hand, _) in enumerate(hands):
            cards = hand.counted.cards
            for index, card in enumerate(cards):
                right, ahead, scale = card_spot(index, len(cards), number, split=len(hands) > 1)
                spot = frame.point(right, LIFT, ahead)
                self.pieces[f"card {seat} {number} {index}"] = self._card(card, spot, scale, frame, 90)

    def dealers_hand(self, dealer: DealerView | None) -> None:
        """Stood up, since cards that lie flat cannot be read from across the table."""
        frame = self._layout.dealers_cards
        self._park([f"card dealer {index}" for index in range(PARKED)], frame, 30)
        cards: list[Card | None] = list(dealer.counted.cards) if dealer else []
        if len(cards) == 1:
            cards.append(None)
        scale = 0.7 if len(cards) <= 6 else 4.2 / len(cards)
        for index, card in enumerate(cards):
            spot = frame.point(-0.29 + (index + 0.5) * scale * CARD_WIDTH * 1.1, 0.12, 0)
            self.pieces[f"card dealer {index}"] = self._card(card, spot, scale, frame, 30)

    def buttons(self, key: str, frame: Frame, choices: dict[int, Choice], boxes: Sequence[int]) -> None:
        """One strip of text over a row of boxes, so that relabelling them all is one command."""
        for place in boxes:
            right, ahead = button_spot(place)
            self.pieces[f"{key} {place}"] = Piece(
                "box", frame.point(right, 0, ahead), (BUTTON_WIDTH, 0.06, BUTTON_WIDTH)
            )
        self.offers |= {f"{key} {place}": choice.offer for place, choice in choices.items()}
        places = range(min(choices), max(choices) + 1) if choices else range(0)
        texts = [self._words(choices[place].label) if place in choices else [] for place in places]
        cell = max([CELL_PIXELS, *(labels.width_of(text) + 6 for text in texts)])
        scale = BUTTON_WIDTH / (cell * labels.PIXEL) if choices else 0
        right, ahead = button_spot((places.start + places.stop - 1) / 2)
        shift = between(frame.origin, frame.point(right, LIFT, ahead - 0.02)) if choices else ZERO
        text = tuple(labels.in_cells(texts, cell)) if choices else ()
        self.pieces[key] = Piece("text", frame.origin, _cube(scale), shift, frame.leaning(50), text, SLATE)

    def _park(self, keys: Sequence[str], frame: Frame, lean: float) -> None:
        self.pieces |= dict.fromkeys(keys, Piece("card", self._layout.shoe, ZERO, rotation=frame.leaning(lean)))

    def _card(self, card: Card | None, spot: Vector, scale: float, frame: Frame, lean: float) -> Piece:
        """The spaces round its pip give every card the same width."""
        if card is None:
            text, background = [Span(" ♦ \n ♦ ", "gold")], CARD_BACK
        else:
            pip, colour = _PIPS[suit(card)]
            face = _FACES.get(rank(card))
            name = "".join(span.text for span in self._words(message(f"card.{face}"))) if face else str(rank(card))
            text, background = [Span(name, colour if suit(card) else "black"), Span(f"\n {pip} ", colour)], WHITE
        size, shoe = _cube(labels.scale_within(text, scale * CARD_WIDTH, scale)), self._layout.shoe
        return Piece(
            "card", shoe, size, between(shoe, spot), frame.leaning(lean), tuple(text), background, round=self._round
        )


def _cube(scale: float) -> Vector:
    return (round(scale, 3),) * 3


def _furniture(layout: Layout, looks: Looks) -> dict[str, Piece]:
    cuboid, half, near, far = layout.dealer.cuboid, layout.half_width, NEAR_EDGE, layout.far_edge
    return {
        "felt": cuboid(looks["felt"], (-half, HEIGHT - 0.05, near), (half, HEIGHT, far)),
        "rim": cuboid(looks["rim"], (-half - RIM, 0.8, near - RIM), (half + RIM, HEIGHT - 0.01, far + RIM)),
        "base": cuboid(looks["base"], (-half + 0.3, 0, near + 0.2), (half - 0.3, 0.8, far - 0.3)),
        "shoe": cuboid(looks["shoe"], (-0.75, HEIGHT, near + 0.05), (-0.45, HEIGHT + 0.14, near + 0.4)),
    }


def _figure(layout: Layout, looks: Looks) -> dict[str, Piece]:
    """Not a mob, which could be killed, struck by lightning or refused by a protection plugin."""
    cuboid = layout.dealer.cuboid
    return {
        "suit": cuboid(looks["suit"], (-0.24, 0, -0.12), (0.24, 1.5, 0.12)),
        "sleeves": cuboid(looks["sleeves"], (-0.46, 0.8, -0.11), (0.46, 1.49, 0.11)),
        "shirt": cuboid(looks["shirt"], (-0.08, 1.15, 0), (0.08, 1.49, 0.13)),
        "tie": cuboid(looks["tie"], (-0.1, 1.39, 0), (0.1, 1.46, 0.15)),
        "head": cuboid(looks["head"], (-0.22, 1.5, -0.22), (0.22, 1.94, 0.22)),
        "hair": cuboid(looks["hair"], (-0.24, 1.85, -0.24), (0.24, 1.98, 0.24)),
        "left eye": cuboid(looks["eyes"], (-0.14, 1.68, 0), (-0.07, 1.75, 0.23)),
        "right eye": cuboid(looks["eyes"], (0.07, 1.68, 0), (0.14, 1.75, 0.23)),
    }
