"""What a hand is worth, in stakes, to a player who may know cards that they should not.

A shoe is taken as endless, and a pair as split once. Both sides of every comparison share those errors.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from companion.blackjack.cards import value
from companion.blackjack.round import Move
from companion.odds.endings import ENDINGS, ending
from companion.odds.holdings import holdings
from companion.odds.stock import VALUES, chance_of
from companion.roleplay.cheats import band

ANY = tuple(VALUES)
BANDS = {name: tuple(card for card in ANY if band(card) == name) for name in ("low", "middle", "high")}


class Known(NamedTuple):
    hidden: int | None = None
    coming: tuple[tuple[int, ...], ...] = ()  # what each of the next cards may be
    marked: bool = False


NOTHING = Known()


def view(round_):
    return tuple(sorted(map(value, round_.hand.cards))), value(round_.dealer[0])


class Values:
    def __init__(self, rules):
        self.rules, self.holdings = rules, holdings(rules)
        self.chance = {card: chance_of(card, 0, rules) for card in ANY}
        for name in ("odds", "dealer", "stay", "play_on", "moves", "hand", "dealt", "informed", "edge"):
            setattr(self, name, cache(getattr(self, name)))

    def odds(self, cards):
        whole = sum(self.chance[card] for card in cards)
        return [(card, self.chance[card] / whole) for card in cards]

    def blackjack_card(self, up):
        return {1: 10, 10: 1}.get(up) if self.rules.dealer_peeks else None

    def dealer(self, pips, aces, count, coming):
        if (end := ending(pips, aces, count, self.rules)) is not None:
            return [float(each == end) for each in range(len(ENDINGS))]
        chances = [0.0] * len(ENDINGS)
        for card, chance in self.odds(coming[0] if coming else ANY):
            after = self.dealer(pips + card, min(2, aces + (card == 1)), min(3, count + 1), coming[1:])
            chances = [so_far + chance * each for so_far, each in zip(chances, after, strict=True)]
        return chances

    def stay(self, holding, up, known):
        if holding.bust:
            return -1
        if known.hidden:
            second = ((known.hidden,),)
        elif self.rules.preset == "classic":
            second = (tuple(card for card in ANY if card != self.blackjack_card(up)),)
        else:
            second = ()  # not rolled yet, so it is the next card
        endings = self.dealer(up, int(up == 1), 1, second + known.coming)
        return sum(pay * chance for pay, chance in zip(holding.pays, endings, strict=True))

    def draw(self, holding, up, known, then):
        rest = known._replace(coming=known.coming[1:])
        odds = self.odds(known.coming[0] if known.coming else ANY)
        return sum(chance * then(holding.after[card], up, rest) for card, chance in odds)

    def play_on(self, holding, up, known):
        if holding.over:
            return self.stay(holding, up, known)
        if known.marked and not known.coming:
            return sum(chance * self.play_on(holding, up, each) for chance, each in self.readings("marks", up))
        return max(self.stay(holding, up, known), self.draw(holding, up, known, self.play_on))

    def moves(self, cards, up, known=NOTHING, from_split=False):
        holding = self.holdings.of(cards, from_split)
        values = {Move.STAY: self.stay(holding, up, known)}
        if holding.over:
            return values
        values[Move.HIT] = self.draw(holding, up, known, self.play_on)
        if len(cards) == 2:
            values[Move.DOUBLE] = 2 * self.draw(holding, up, known, self.stay)
            if cards[0] == cards[1] and not from_split:
                values[Move.SPLIT] = self.split(cards[0], up, known)
        return values

    def split(self, pair, up, known):
        rest = Known(known.hidden)
        return sum(
            chance * (values[Move.STAY] if pair == 1 else max(values.values()))
            for second in (known.coming[0] if known.coming else ANY, ANY)
            for card, chance in self.odds(second)
            for values in [self.moves((pair, card), up, rest, True)]
        )

    def hand(self, cards, up, known=NOTHING):
        return max(self.moves(cards, up, known).values())

    def legal(self, round_, known=NOTHING):
        hand = round_.hand
        values = self.moves(*view(round_), known, hand.from_split)
        return {move: worth for move, worth in values.items() if round_.refusal(hand.player, move) is None}

    def best_move(self, round_, known=NOTHING):
        values = self.legal(round_, known)
        return max(values, key=values.get)

    def dealt(self, cards, up, known=NOTHING):
        """Before the dealer looks for a blackjack. Only someone who knows the hidden card insures."""
        bad = self.blackjack_card(up)
        risk = float(known.hidden == bad) if known.hidden else self.chance.get(bad, 0)
        beaten = (sorted(cards) == [1, 10]) - 1 + (up == 1 and known.hidden == 10)
        return beaten if risk == 1 else risk * beaten + (1 - risk) * self.hand(cards, up, known)

    def readings(self, secret, up, insuring=False):
        """Everything that a cheat might learn, each with its chance."""
        if secret == "marks":
            return [(sum(map(self.chance.get, cards)), Known(None, (cards,), True)) for cards in BANDS.values()]
        if secret == "next":
            return [(chance, Known(None, ((card,),))) for card, chance in self.odds(ANY)]
        possible = tuple(card for card in ANY if insuring or card != self.blackjack_card(up))
        return [(chance, Known(card)) for card, chance in self.odds(possible)]

    def informed(self, secret, cards, up, insuring=False):
        worth = self.dealt if insuring else self.hand
        return sum(chance * worth(cards, up, known) for chance, known in self.readings(secret, up, insuring))

    def switched(self, cards, up):
        """The best card to give up, and what the hand is then worth."""
        rests = {card: cards[:index] + cards[index + 1 :] for index, card in enumerate(cards)}
        worth = {
            card: sum(chance * self.hand(tuple(sorted((*rest, new))), up) for new, chance in self.odds(ANY))
            for card, rest in rests.items()
        }
        return max(worth.items(), key=lambda each: each[1])

    def deals(self, first=ANY):
        for (one, a), (two, b), (up, c) in product(self.odds(first), self.odds(ANY), self.odds(ANY)):
            yield tuple(sorted((one, two))), up, a * b * c

    def edge(self, first=ANY):
        """The player's, when their first card is one of these."""
        return sum(chance * self.dealt(cards, up) for cards, up, chance in self.deals(first))
