"""One player's evening at an unattended house table, through the casino's own commands."""

from functools import cache
from random import Random

from companion.blackjack.chance import Chance
from companion.blackjack.round import Move, Phase
from companion.casino import lifecycle
from companion.casino.commands import perform
from companion.casino.model.actor import Actor
from companion.casino.model.books import wallet
from companion.casino.model.step import Presence, Surroundings
from companion.casino.roleplay import hooks, stage
from companion.casino.table import configuring, flow, waits
from companion.chat.commands import read_request
from companion.chat.delivery import Preferences
from companion.chat.narrate import narrate
from companion.config.casino import CasinoSettings
from companion.roleplay.checks import SKILLS, Sheet
from companion.roleplay.counting import true_count
from companion.storage.ledger import Ledger
from tests.bench.roleplay_values import NOTHING, Values

ROUNDS, SECONDS_A_ROUND = 200, 30
LEAST, MOST = 10, 500
ME, PARTNER = "mira", "tobin"

values_for = cache(Values)
empty_ledger = cache(lambda: Ledger.open(None))


@cache
def settings_for(preset):
    table = {"rules": preset, "roleplay": ["think", "count", "cheat", "quick"], "pace_seconds": 0}
    return CasinoSettings(house={"bank": 10**9, "starting_chips": 10**7}, tables={"main": table})


class InFull:
    def preferences(self, _player):
        return Preferences("full")

    def hears(self, _player, _table):
        return True

    def onlookers(self, _table):
        return frozenset()


class Answers(dict):
    def __contains__(self, question):
        return True

    def __missing__(self, question):
        return self.setdefault(question, question.solve())


ANSWERS = Answers(unused=None)  # a step replaces an empty mapping


class Evening:
    """The whole evening is one step that is never stored, which saves most of the time."""

    def __init__(self, preset, seed, modifier=0):
        settings, online = settings_for(preset), {ME: "Mira", PARTNER: "Tobin"}
        self.random = Random(f"player {seed}")
        surroundings = Surroundings(settings, empty_ledger(), Chance(Random(seed)), Presence(online))
        self.step = surroundings.step(1_800_000_000, answers=ANSWERS)
        configuring.follow_config(self.step)
        self.table = self.step.state.tables["main"]
        self.values = values_for(self.table.settings.rules)
        for player in online:
            modifiers = {skill: modifier for skill in SKILLS if skill != "tools"}
            stage.character(self.step, player).sheet = Sheet(modifiers, ["device", "contact"])
        self.character = stage.character(self.step, ME)
        self.played, self.last_net = 0, 0
        self.say("join")

    def say(self, command, player=ME):
        """The fields of what the player is then told, by message key."""
        self.step.journal.notices.clear()
        request = read_request(command)
        perform(self.step, Actor(player), request.command, request.arguments)
        self.heard = dict(
            delivery.message for delivery in narrate(self.step.journal.notices, InFull()) if ME in delivery.to
        )
        return self.heard

    def rounds(self):
        """Until the evening ends, or the house steps in."""
        while self.played < ROUNDS and not self.flagged:
            before = self.chips
            yield self.played
            self.played, self.last_net = self.played + 1, self.chips - before
            self.step = self.step._replace(now=self.step.now + SECONDS_A_ROUND)

    def play(self, stake, choose=None, before_paying=None):
        self.say(f"bet {min(stake, self.step.state.players[ME].bet_cap(self.table, self.step.now))}")
        while self.table.round.hand:
            if move := (choose or self.best_move)():
                self.say(move)
        if before_paying:
            before_paying()
        lifecycle.time_out(self.step, "main", waits.wait_of(self.table), ())
        flow.advance(self.step, self.table, hooks)

    def best_move(self, known=NOTHING):
        if self.insuring:
            return Move.INSURE if known.hidden == 10 else Move.DECLINE
        return self.values.best_move(self.table.round, known)

    @property
    def insuring(self):
        return self.table.round.phase is Phase.INSURANCE

    @property
    def true_count(self):
        return true_count(stage.shown(self.table), self.table.source.decks)

    @property
    def chips(self):
        return self.step.books[wallet(ME)]

    @property
    def flagged(self):
        return self.character.flagged_until > 0
