"""A step with no ledger or server behind it, for tests that set out a position and check one function."""

from random import Random

from companion.blackjack.chance import Chance
from companion.blackjack.round import Phase, Round
from companion.casino.model.books import OWN_HOUSE, Books
from companion.casino.model.documents import State
from companion.casino.model.journal import Journal
from companion.casino.model.state import House, Player, Seat
from companion.casino.model.step import Presence, Step
from companion.config.casino import CasinoSettings, TableSettings
from tests.harness import NOON, uuid_of

NAMES = {uuid_of(name): name for name in ("Mira", "Tobin", "Oswin", "Aldric")}
MIRA, TOBIN, OSWIN, ALDRIC = NAMES
EVERYONE = Presence(NAMES)


class Stored:
    def __init__(self, chips):
        self.chips = chips

    def balance(self, account):
        return self.chips.get(account, 0)

    def balances(self, kind, owner=None):
        return {each: chips for each, chips in self.chips.items() if each.kind == kind and owner in (None, each.owner)}

    def holds_at(self, table):
        return {
            each: chips for each, chips in self.chips.items() if each.kind.endswith("-hold") and each.place == table
        }


def bare_step(chips=None, presence=EVERYONE, **config):
    """Everyone has an account, and Oswin owns the Den."""
    settings = CasinoSettings.model_validate(config)
    state = State(settings, lambda *_: None, lambda *_: None, lambda _: [])
    for player, name in NAMES.items():
        state.players.put(player, Player(player, name, owns="Den" if player == OSWIN else None))
        state.names.put(name.lower(), player)
    state.houses.put(OWN_HOUSE, House(OWN_HOUSE))
    state.houses.put("Den", House("Den", OSWIN))
    return Step(settings, NOON, Chance(Random(1)), presence, None, {}, Books(Stored(chips or {})), state, Journal())


def table_with(step, *hands, name="main", house=OWN_HOUSE, **settings):
    """With hands, their players are seated and the first is on turn."""
    table = step.state.new_table(name, TableSettings.model_validate(settings))
    table.house, table.seats = house, [Seat(player) for player in dict.fromkeys(hand.player for hand in hands)]
    if hands:
        table.round = Round(table.settings.rules, list(hands), Phase.PLAY, [10])
    step.state.woken.clear()
    return table


def told(step):
    """Each message, and who gets it."""
    return [(each.to, each.what) for each in step.journal.notices]
