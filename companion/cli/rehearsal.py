"""Playing without a server: a config moved onto scratch data, typed lines as chat, and a clock moved by hand."""

import re
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path

from companion.chat.grammar import MAX_TYPED, strip_prefix
from companion.config.casino import CashierSettings
from companion.config.settings import AlertSettings, Config, RconSettings, ServerSettings
from companion.minecraft.names import is_account
from companion.problem import Problem
from companion.runtime.clock import ManualClock
from companion.sandbox.stand_in import StandIn
from companion.sandbox.world import Objective, World

FIRST_SPEAKER = "Mira"
POCKET_MONEY = 1000
MAX_WAIT_SECONDS = 400 * 86_400


def on_scratch(config: Config, server: StandIn, scratch: Path, *, paced: bool) -> Config:
    """The config's tables and texts, on our own server and data."""
    rcon = RconSettings.model_validate({"port": server.rcon.port, "password": server.rcon.password})
    tables = {
        name: table.model_copy(update={"server": None, "pace_seconds": table.pace_seconds if paced else 0.0})
        for name, table in config.tables.items()
    }
    return config.model_copy(
        update={
            "server": ServerSettings(directory=server.directory, rcon=rcon),
            "servers": {},
            "alerts": AlertSettings(),  # staff would take a rehearsal's for real
            "cashier": config.cashier and _on_the_stand_in(config.cashier),
            "data_directory": scratch / "data",
            "chat": config.chat.model_copy(update={"formats": ("<{player}> {message}",), "shows_account_names": True}),
            "tables": tables,
        }
    )


def _on_the_stand_in(terms: CashierSettings) -> CashierSettings:
    """The stand-in knows few items, so emeralds play the part of any other."""
    if terms.currency == "item":
        name = terms.currency_name or f"× {terms.item_name}"
        terms = terms.model_copy(update={"item": "emerald", "give_item": None, "stack_size": 64, "currency_name": name})
    return terms.model_copy(update={"servers": ()})


def fill_pockets(world: World, name: str, terms: CashierSettings, money: int) -> None:
    """Gives a player of the stand-in this much of the cashier's currency."""
    if terms.currency == "scoreboard":
        world.objectives.setdefault(terms.objective, Objective("dummy")).scores[name] = money
    elif terms.currency == "item":
        world.set_held(name, terms.give_item or terms.item, money)
    else:
        world.balances[name] = Decimal(money)


class Keyboard:
    def __init__(self, server: StandIn, config: Config) -> None:
        self._server, self._prefixes = server, config.chat.prefix
        self._cashier = config.cashier
        self.speaker = FIRST_SPEAKER

    def type(self, line: str) -> str:
        """`Mira: text` is chat as typed. A line with no name is a command from the last speaker."""
        name, colon, text = (part.strip() for part in line.partition(":"))
        if colon and is_account(name) and len(name) <= 16:
            self.speaker = name
            is_command = False
        else:
            text, is_command = line, True
        if not text or len(text) > MAX_TYPED:
            raise Problem(f"Not sent: a chat message has 1 to {MAX_TYPED} characters.")
        typed = strip_prefix(text, ["/bj", *self._prefixes])
        if (is_command and typed is None) or (text.startswith("/") and typed is not None):
            text = f"{self._prefixes[0]} {text if typed is None else typed}".strip()
        text = "".join(each if each >= " " else " " for each in text)
        if self._cashier and self.speaker not in self._server.world.online:
            fill_pockets(self._server.world, self.speaker, self._cashier, POCKET_MONEY)
        self._server.type(self.speaker, text)
        return f"<{self.speaker}> {text}"


def pass_time(clock: ManualClock, seconds: str, next_deadline: Callable[[], float], settle: Callable[[], None]) -> None:
    """Stops at each deadline on the way, so that timers fire in order."""
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", seconds) or float(seconds) > MAX_WAIT_SECONDS:
        raise Problem(f"`wait` takes seconds, up to {MAX_WAIT_SECONDS:,}, as in `wait 30`.")
    until = clock.elapsed + float(seconds)
    while clock.elapsed < until:
        clock.elapsed = min(until, max(next_deadline(), clock.elapsed))
        settle()
