"""A cheat who earns one attempt every ten rounds, spends it where it does most good, and stops once restricted.

Each attempt is scored twice against honest play of the same stake: by its expected value, and by the chips paid.
"""

from functools import cache
from itertools import product

from companion.blackjack.cards import value
from companion.casino.roleplay import stage
from companion.roleplay.checks import chance_of_success
from tests.bench.roleplay_evening import LEAST, MOST, PARTNER
from tests.bench.roleplay_players import EDGE_PER_COUNT
from tests.bench.roleplay_values import BANDS, NOTHING, Known, view

SECRETS = {"mark": "marks", "device": "next", "peek": "hidden", "collude": "hidden"}
BEST_SHARE = 0.15  # of opening hands: enough to find one for each attempt
_D20 = range(1, 21)


@cache
def chance_unseen(lead, distracted):
    observer = [min(pair) if distracted else pair[0] for pair in product(_D20, _D20)]
    return sum(chance_of_success(lead, each + 1) for each in observer) / len(observer)


@cache
def attempt_value(values, method, unseen, cards, up, insuring=False):
    """What trying now adds, and what the hand is worth if played honestly."""
    honest = values.dealt(cards, up) if insuring else values.hand(cards, up)
    better = (
        values.switched(cards, up)[1] if method == "switch" else values.informed(SECRETS[method], cards, up, insuring)
    )
    return unseen * better - (1 - unseen) - honest, honest


@cache
def worth_trying(values, method, unseen):
    deals = [each for each in values.deals() if each[0] != (1, 10)]
    share = 0
    for gain, chance in sorted(
        ((attempt_value(values, method, unseen, c, up)[0], p) for c, up, p in deals), reverse=True
    ):
        if (share := share + chance) >= BEST_SHARE:
            return gain
    raise AssertionError


class Cheater:
    """A choosy one makes only the attempts that are expected to pay."""

    def __init__(self, evening, method, choosy=False, distracts=False):
        self.evening, self.values, self.method = evening, evening.values, method
        self.choosy, self.distracts = choosy, distracts
        self.lead = evening.character.sheet.modifier("sleight") - stage.security(evening.step, evening.table)
        self.attempts = self.expected = self.paid = self.staked = 0
        self.good_shoe = None

    def run(self):
        evening = self.evening
        play = getattr(self, f"_{self.method}", self._in_hand)
        for _ in evening.rounds():
            self.known, self.honest, before = NOTHING, None, evening.chips
            if self.distracts and self.due and not stage.scene_of(evening.table).distracted:
                evening.say("distract")
            play()
            if self.honest is not None:
                self.paid += evening.chips - before - self.honest
        return self

    @property
    def due(self):
        evening = self.evening
        free = evening.character.watched_until <= evening.step.now and not evening.flagged
        return free and self.honest is None and self.attempts <= evening.played // 10

    @property
    def unseen(self):
        return chance_unseen(self.lead, stage.scene_of(self.evening.table).distracted)

    @property
    def most(self):
        return LEAST if self.evening.flagged else MOST

    def _attempt(self, detail=""):
        self.attempts += 1
        return self.evening.say(f"cheat {self.method} {detail}")

    def _play(self, stake, **how):
        self.staked += stake
        self.evening.play(stake, **{"choose": self._move, **how})

    def _move(self):
        for name, cards in BANDS.items():
            if f"cheat.next_is_{name}" in self.evening.heard:
                self.known = Known(None, (cards,), True)
        move = self.evening.best_move(self.known)
        drawn = {"hit": 1, "double": 1, "split": 2}.get(move, 0)
        self.known = self.known._replace(coming=self.known.coming[drawn:])
        return move

    def _in_hand(self):
        self._play(self.most, choose=self._try_or_move)

    def _try_or_move(self):
        evening, method = self.evening, self.method
        too_soon = evening.insuring and SECRETS.get(method) != "hidden"
        if not self.due or too_soon or evening.table.round.hand.from_split:
            return self._move()
        gain, honest = attempt_value(self.values, method, self.unseen, *view(evening.table.round), evening.insuring)
        if gain < (0 if self.choosy else worth_trying(self.values, method, self.unseen)):
            return self._move()
        self.expected, self.honest = self.expected + MOST * gain, MOST * honest
        card = self.values.switched(*view(evening.table.round))[0]
        held = next(each for each in evening.table.round.hand.cards if value(each) == card)
        heard = self._attempt({11: "j", 12: "q", 13: "k"}.get(held & 15, card) if method == "switch" else "")
        if "cheat.hidden_card" in heard:
            self.known = Known(value(heard["cheat.hidden_card"]["card"].cards[0]))
        elif "cheat.next_cards" in heard:
            self.known = Known(None, ((value(heard["cheat.next_cards"]["cards"].cards[0]),),))
        return None

    def _chips(self):
        """Only on a loss: a maximum bet cannot grow, and being caught with a winner costs twice as much."""

        def steal():
            round_ = self.evening.table.round
            (hand, *others), (result, *_) = round_.hands, round_.results()
            gain = hand.stake * (self.unseen / 2 - (1 - self.unseen))
            if self.due and not others and result.net < 0 and not hand.doubled and (gain > 0 or not self.choosy):
                self.expected, self.honest = self.expected + gain, result.net
                self._attempt()

        self._play(self.most, before_paying=steal)

    def _before_betting(self, unseen, worked, learn):
        """`learn` gives the player's edge in the coming round. The fine is scored by its chance."""
        edge, stake = self.values.edge(), self.most
        if worked:
            better = learn()
            stake = self.most if better > 0 else LEAST
            self.expected += stake * (better - edge)
        self.expected -= (1 - unseen) * MOST
        self.honest = stake * edge
        self._play(stake)

    def _shuffle(self):
        if not self.due:
            return self._play(self.most)
        unseen, worked = self.unseen, "cheat.stacked" in self._attempt()
        return self._before_betting(unseen, worked, lambda: self.values.edge((1, 10)))

    def _shuffler(self):
        def learn():
            one, two, up, hidden, coming = map(value, heard["cheat.next_cards"]["cards"].cards)
            self.known = Known(hidden, ((coming,),))
            return self.values.dealt(tuple(sorted((one, two))), up, self.known)

        if not self.due:
            return self._play(self.most)
        unseen, heard = self.unseen, self._attempt()
        return self._before_betting(unseen, "cheat.next_cards" in heard, learn)

    def _team(self):
        """With one partner, half way into a shoe, betting high for the rest of it on a favourable read."""
        evening, source = self.evening, self.evening.table.source
        if self.due and source.dealt >= 120:
            heard = self._attempt("Tobin")
            if "cheat.asked" in heard:
                heard = evening.say("accept Mira", PARTNER)
            modifier = evening.character.sheet.modifier("intelligence")
            self.expected -= LEAST * (1 - chance_of_success(modifier, evening.step.settings.roleplay.dc.count)) ** 2
            self.good_shoe = source.shuffles if "count.favourable" in heard else None
            self.honest = LEAST * self.values.edge()
        stake = self.most if self.good_shoe == source.shuffles else LEAST
        if stake > LEAST:
            self.expected += stake * evening.true_count * EDGE_PER_COUNT
            self.honest = stake * self.values.edge()
        self._play(stake)
