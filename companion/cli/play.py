"""`companion play`: the real daemon, a stand-in server, and a terminal for a chat window."""

import json
import logging
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.text import Text

from companion.blackjack.chance import Chance
from companion.chat.grammar import MAX_TYPED, strip_prefix
from companion.cli.books import plain_console
from companion.config import Config, RconSettings, ServerSettings
from companion.daemon import Daemon
from companion.doctor.cashier import refuse_player_edge
from companion.minecraft.names import is_account
from companion.problem import Problem
from companion.runtime.clock import Clock, ManualClock
from companion.sandbox.economy import fill_pockets
from companion.sandbox.stand_in import StandIn
from companion.spans import COLOURS, Line

FIRST_SPEAKER = "Mira"
POCKET_MONEY = 1000
MAX_WAIT_SECONDS = 400 * 86_400
GREETING = f"""\
Welcome to the table. This is the real daemon, on a stand-in server and scratch chips.
You are {FIRST_SPEAKER}. Type `bet 50`, then `hit` or `stay`; `help` lists the rest.
To speak as someone else, type `Tobin: !bj join`. To stop, type `quit`.
"""
_STYLES = dict(
    zip(
        COLOURS,
        [
            "bright_black",
            "blue",
            "green",
            "cyan",
            "red",
            "magenta",
            "yellow",
            "white",
            "bright_black",
            "bright_blue",
            "bright_green",
            "bright_cyan",
            "bright_red",
            "bright_magenta",
            "bright_yellow",
            "default",
        ],
        strict=True,
    )
)


def read_rolls(rolls: str, config: Config) -> list[int]:
    sides = 10 if all(table.rules.cards == "d10" for table in config.tables.values()) else 13
    words = rolls.replace(",", " ").split()
    if bad := [word for word in words if word not in map(str, range(1, sides + 1))]:
        raise Problem(f"--rolls takes ranks from 1 to {sides}, such as 9,1,10,8. {bad[0][:20]!r} is not one.")
    return [int(word) for word in words]


def on_scratch(config: Config, server: StandIn, scratch: Path, *, paced: bool) -> Config:
    """The config's tables and texts, on our own server and data."""
    rcon = RconSettings.model_validate({"port": server.rcon.port, "password": server.rcon.password})
    tables = {
        name: table if paced else table.model_copy(update={"pace_seconds": 0.0})
        for name, table in config.tables.items()
    }
    return config.model_copy(
        update={
            "server": ServerSettings(directory=server.directory, rcon=rcon),
            "data_directory": scratch / "data",
            "chat": config.chat.model_copy(update={"formats": ("<{player}> {message}",), "shows_account_names": True}),
            "tables": tables,
        }
    )


class Terminal:
    def __init__(self, server: StandIn, config: Config, *, quiet: bool) -> None:
        self._server, self._prefixes = server, config.chat.prefix
        self._cashier = config.cashier
        self.console = plain_console()
        self.console.quiet = quiet
        self.speaker = FIRST_SPEAKER

    def show(self, names: list[str], line: Line) -> None:
        text = Text.assemble(*((span.text, _STYLES[span.colour or "white"]) for span in line))
        text.rstrip()
        if len(names) < len(self._server.world.online):
            text.append(f"  (to {', '.join(names)})", "dim")
        self.console.print(text, soft_wrap=True)

    def type(self, line: str) -> str | None:
        """`Mira: text` is chat as typed. A line with no name is a command from the last speaker."""
        name, colon, text = (part.strip() for part in line.partition(":"))
        if colon and is_account(name) and len(name) <= 16:
            self.speaker = name
            is_command = False
        else:
            text, is_command = line, True
        if not text or len(text) > MAX_TYPED:
            print(f"Not sent: a chat message has 1 to {MAX_TYPED} characters.", file=sys.stderr)
            return None
        typed = strip_prefix(text, ["/bj", *self._prefixes])
        if (is_command and typed is None) or (text.startswith("/") and typed is not None):
            text = f"{self._prefixes[0]} {text if typed is None else typed}".strip()
        text = "".join(each if each >= " " else " " for each in text)
        if self._cashier and self.speaker not in self._server.world.online:
            fill_pockets(self._server.world, self.speaker, self._cashier, POCKET_MONEY)
        self._server.type(self.speaker, text)
        return f"<{self.speaker}> {text}"


def play_in_terminal(read_config: Callable[[], Config] | None, rolls: str, as_json: bool) -> None:
    read = read_config or Config
    config = read()
    refuse_player_edge(config)
    chance = Chance(ranks=read_rolls(rolls, config))
    logging.basicConfig(format="%(message)s")
    interactive = sys.stdin.isatty()
    clock = Clock() if interactive else ManualClock(time.time())
    with (
        tempfile.TemporaryDirectory(prefix="companion-") as scratch,
        StandIn(Path(scratch, "server")) as server,
    ):
        config = on_scratch(config, server, Path(scratch), paced=interactive)
        terminal = Terminal(server, config, quiet=as_json)
        server.world.show = terminal.show
        if config.cashier and config.cashier.currency == "command":
            server.world.bukkit = server.world.essentials = True
        with Daemon(config, clock, chance) as daemon:
            daemon.loop.read_config = lambda: on_scratch(read(), server, Path(scratch), paced=interactive)
            if as_json:
                daemon.loop.committer.on_settled = lambda record: print(json.dumps(record), flush=True)
            daemon.settle()
            terminal.console.print(GREETING, style="bold", soft_wrap=True)
            if isinstance(clock, ManualClock):
                _play_piped(daemon, terminal, clock)
            else:
                _play_live(daemon, terminal)


def _input_lines() -> Iterable[str]:
    for raw in sys.stdin:
        line = raw.strip("\ufeff \t\r\n")
        if line.lower() in ("quit", "exit"):
            return
        if line and not line.startswith("#"):
            yield line


def _play_piped(daemon: Daemon, terminal: Terminal, clock: ManualClock) -> None:
    for line in _input_lines():
        if re.match(r"wait(\s|$)", line, re.IGNORECASE):
            _wait(daemon, clock, line[4:].strip())
        elif chat := terminal.type(line):
            terminal.console.print(chat, style="dim", soft_wrap=True)
            daemon.settle()


def _wait(daemon: Daemon, clock: ManualClock, seconds: str) -> None:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", seconds) or float(seconds) > MAX_WAIT_SECONDS:
        print(f"`wait` takes seconds, up to {MAX_WAIT_SECONDS:,}, as in `wait 30`.", file=sys.stderr)
        return
    until = clock.elapsed + float(seconds)
    while clock.elapsed < until:
        deadline = daemon.loop.next_deadline()
        clock.elapsed = min(until, max(deadline, clock.elapsed))
        daemon.settle()


def _play_live(daemon: Daemon, terminal: Terminal) -> None:
    casino = threading.Thread(target=daemon.run, name="casino")
    casino.start()
    try:
        for line in _input_lines():
            terminal.type(line)
    except KeyboardInterrupt:
        pass
    finally:
        daemon.stop()
        casino.join()
    daemon.settle()
