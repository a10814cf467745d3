"""One round, as a step machine. Every transition is in this module.

    DEAL --deal--> INSURANCE --play--> PLAY --play--> DEALER --dealer_step--> PAY

INSURANCE comes only with an ace up at a table that offers it, and players answer in any order. A dealer who peeks and
finds a blackjack goes straight to DEALER. The round rests in every phase until it is called again, and it moves no
chips: in PAY, `results` says what is owed. `refusal` is the only legality check; `moves` and `play` go through it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from companion.blackjack.cards import ACE, Card, value
from companion.blackjack.hands import Hand, dealer_draws, total
from companion.blackjack.interned import Interned
from companion.blackjack.payouts import INSURANCE_PAYS, Result, is_blackjack, settle
from companion.blackjack.rules import Rules

Draw = Callable[[], Card]


class Phase(StrEnum):
    DEAL = "deal"
    INSURANCE = "insurance"
    PLAY = "play"
    DEALER = "dealer"
    PAY = "pay"


class Move(StrEnum):
    HIT = "hit"
    STAY = "stay"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Why(StrEnum):
    """Why a move is not allowed."""

    NOT_YOUR_TURN = "not_your_turn"
    INSURANCE_FIRST = "insurance_first"
    NO_INSURANCE_NOW = "no_insurance_now"
    INSURANCE_RANGE = "insurance_range"
    NOT_AT_THIS_TABLE = "not_at_this_table"
    FIRST_TWO_CARDS = "first_two_cards"
    NOT_AFTER_SPLIT = "not_after_split"
    ONE_DOUBLE = "one_double"
    NOT_A_PAIR = "not_a_pair"
    NO_MORE_SPLITS = "no_more_splits"
    PLAYER_SHORT = "player_short"
    BANKER_SHORT = "banker_short"


class IllegalMove(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class Funds(NamedTuple):
    """What each side can still put up, beyond what the round already holds."""

    player: int
    banker: int


AMPLE = Funds(10**18, 10**18)


@dataclass(slots=True)
class Round:
    rules: Annotated[Rules, Interned]
    hands: list[Hand]
    phase: Phase = Phase.DEAL
    dealer: list[Card] = field(default_factory=list)  # face-up cards only
    hidden: Card | None = None
    turn: int = 0  # every hand before it is done with this phase
    answered: list[str] = field(default_factory=list)  # about insurance

    @property
    def hand(self) -> Hand | None:
        """The first hand that is awaited."""
        return self.hands[self.turn] if self.phase in (Phase.INSURANCE, Phase.PLAY) else None

    @property
    def awaited(self) -> list[Hand]:
        """The hands that may move now: one in play, and any number at insurance."""
        if self.phase is Phase.INSURANCE:
            return [hand for hand in self.hands[self.turn :] if hand.player not in self.answered]
        return [self.hands[self.turn]] if self.phase is Phase.PLAY else []

    def awaited_of(self, player: str) -> Hand | None:
        for hand in self.awaited:
            if hand.player == player:
                return hand
        return None

    def index_of(self, hand: Hand) -> int:
        """Split hands can be equal, so `list.index` will not do."""
        return next(index for index, each in enumerate(self.hands) if each is hand)

    def hands_of(self, player: str) -> list[Hand]:
        return [hand for hand in self.hands if hand.player == player]

    def staked_by(self, player: str) -> int:
        return sum(hand.stake + hand.insurance for hand in self.hands_of(player))

    def cover(self) -> int:
        """The most that the banker can lose on the round as it stands."""
        return sum(self.rules.cover(hand.stake) + hand.insurance * INSURANCE_PAYS for hand in self.hands)

    def further(self, hand: Hand) -> Funds:
        """What each side would still have to put up if this hand insured, split and doubled as far as it may."""
        rules = self.rules
        insurance = hand.stake // 2 if self.phase is Phase.INSURANCE and not hand.insurance else 0
        hands, stake = 1, hand.stake
        if self.hand and len(hand.cards) == 2 and not hand.is_over(rules):
            if rules.split and value(hand.cards[0]) == value(hand.cards[1]):
                hands += rules.split_hands - len(self.hands_of(hand.player))
            if rules.double:
                stake *= 2
        cover = hands * rules.cover(stake) - rules.cover(hand.stake)
        return Funds(hands * stake - hand.stake + insurance, cover + insurance * INSURANCE_PAYS)

    def deal(self, draw: Draw) -> None:
        self._expect(Phase.DEAL)
        hidden_first = self.rules.deals_hidden_card
        if not hidden_first:
            self.dealer = [draw()]
        for hand in self.hands:
            hand.cards = [draw(), draw()]
        if hidden_first:
            self.dealer = [draw()]
            self.hidden = draw()
        if self.rules.insurance and value(self.dealer[0]) == ACE:
            self.phase = Phase.INSURANCE
        else:
            self._open_play()

    def refusal(self, player: str, move: Move, funds: Funds = AMPLE, amount: int | None = None) -> Why | None:
        hand = self.awaited_of(player)
        if hand is None:
            return Why.NOT_YOUR_TURN
        insuring = move in (Move.INSURE, Move.DECLINE)
        if insuring != (self.phase is Phase.INSURANCE):
            return Why.NO_INSURANCE_NOW if insuring else Why.INSURANCE_FIRST
        if move is Move.INSURE:
            amount = hand.stake // 2 if amount is None else amount
            if not 1 <= amount <= hand.stake // 2:
                return Why.INSURANCE_RANGE
            return _short(funds, amount, amount * INSURANCE_PAYS)
        if move in (Move.DOUBLE, Move.SPLIT, Move.SURRENDER):
            return self._opening_refusal(hand, move, funds)
        return None

    def moves(self, player: str, funds: Funds = AMPLE) -> list[Move]:
        return [move for move in Move if self.refusal(player, move, funds) is None]

    def play(self, player: str, move: Move, draw: Draw, funds: Funds = AMPLE, amount: int | None = None) -> None:
        hand, why = self.awaited_of(player), self.refusal(player, move, funds, amount)
        if why or hand is None:
            raise IllegalMove(why or Why.NOT_YOUR_TURN)
        match move:
            case Move.HIT:
                hand.cards.append(draw())
            case Move.STAY:
                hand.stayed = True
            case Move.DOUBLE:
                hand.stake *= 2
                hand.doubled = True
                hand.cards.append(draw())
            case Move.SPLIT:
                self._split(hand, draw)
            case Move.SURRENDER:
                hand.surrendered = True
            case Move.INSURE:
                hand.insurance = amount or hand.stake // 2
        if self.phase is Phase.PLAY:
            self._next_hand()
            return
        self.answered = [*self.answered, player]
        if awaited := self.awaited:
            self.turn = self.index_of(awaited[0])
        else:
            self._open_play()

    def replace_card(self, index: int, draw: Draw) -> None:
        """Swap one card of the hand in play for a fresh one."""
        self._expect(Phase.PLAY)
        self.hands[self.turn].cards[index] = draw()
        self._next_hand()

    def hidden_card(self, draw: Draw) -> Card:
        """The dealer's second card, rolled now if it has not been."""
        if self.hidden is None:
            self.hidden = draw()
        return self.hidden

    def dealer_step(self, draw: Draw) -> None:
        """Turn the hidden card, or draw one more."""
        self._expect(Phase.DEALER)
        self.dealer.append(self.hidden_card(draw) if len(self.dealer) == 1 else draw())
        self.hidden = None
        if not (dealer_draws(total(self.dealer, self.rules), self.rules) and self._dealer_plays_out()):
            self.phase = Phase.PAY

    def results(self) -> list[Result]:
        self._expect(Phase.PAY)
        return [settle(hand, self.dealer, self.rules) for hand in self.hands]

    def _opening_refusal(self, hand: Hand, move: Move, funds: Funds) -> Why | None:
        rules = self.rules
        if not {Move.DOUBLE: rules.double, Move.SPLIT: rules.split, Move.SURRENDER: rules.surrender}[move]:
            return Why.NOT_AT_THIS_TABLE
        if len(hand.cards) != 2:
            return Why.FIRST_TWO_CARDS
        if move is Move.SURRENDER:
            return Why.NOT_AFTER_SPLIT if hand.from_split else None
        mine = self.hands_of(hand.player)
        if move is Move.SPLIT:
            if value(hand.cards[0]) != value(hand.cards[1]):
                return Why.NOT_A_PAIR
            if len(mine) >= rules.split_hands:
                return Why.NO_MORE_SPLITS
            return _short(funds, hand.stake, rules.cover(hand.stake))
        if hand.from_split and rules.double_after_split == "none":
            return Why.NOT_AFTER_SPLIT
        if rules.double_after_split == "one" and any(each.doubled for each in mine):
            return Why.ONE_DOUBLE
        return _short(funds, hand.stake, rules.cover(2 * hand.stake) - rules.cover(hand.stake))

    def _split(self, hand: Hand, draw: Draw) -> None:
        second = Hand(hand.player, hand.stake, [hand.cards.pop()])
        self.hands.insert(self.turn + 1, second)
        for each in (hand, second):
            each.from_split = True
            each.stayed = value(each.cards[0]) == ACE
            each.cards.append(draw())

    def _open_play(self) -> None:
        self.phase, self.turn = Phase.PLAY, 0
        if self.rules.dealer_peeks and self.hidden and is_blackjack([*self.dealer, self.hidden], self.rules):
            self.phase = Phase.DEALER
        else:
            self._next_hand()

    def _next_hand(self) -> None:
        while self.turn < len(self.hands) and self.hands[self.turn].is_over(self.rules):
            self.turn += 1
        if self.turn == len(self.hands):
            self.phase = Phase.DEALER

    def _dealer_plays_out(self) -> bool:
        rules = self.rules
        return rules.dealer_always_plays_out or any(
            not hand.surrendered
            and total(hand.cards, rules).points <= 21
            and (rules.dealer_21_wins or not hand.is_two_card_21(rules))
            for hand in self.hands
        )

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise ValueError(f"the round is at {self.phase}, not {phase}")


def _short(funds: Funds, stake: int, cover: int) -> Why | None:
    if funds.player < stake:
        return Why.PLAYER_SHORT
    return Why.BANKER_SHORT if funds.banker < cover else None
