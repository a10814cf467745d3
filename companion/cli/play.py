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
from companion.cli.asking import plain_console
from companion.cli.rehearsal import FIRST_SPEAKER, Keyboard, on_scratch, pass_time
from companion.config.settings import Config
from companion.daemon.keyboard import has_terminal
from companion.daemon.wiring import Daemon
from companion.doctor.cashier import refuse_player_edge
from companion.problem import Problem
from companion.runtime.clock import Clock, ManualClock
from companion.sandbox.stand_in import StandIn
from companion.text import COLOURS, Line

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


class Terminal:
    def __init__(self, server: StandIn, config: Config, *, quiet: bool) -> None:
        self._server = server
        self.keyboard = Keyboard(server, config)
        self.console = plain_console()
        self.console.quiet = quiet

    def show(self, names: list[str], line: Line) -> None:
        text = Text.assemble(*((span.copy or span.text, _STYLES[span.colour or "white"]) for span in line))
        text.rstrip()
        if len(names) < len(self._server.world.online):
            text.append(f"  (to {', '.join(names)})", "dim")
        self.console.print(text, soft_wrap=True)


def play_in_terminal(read_config: Callable[[], Config] | None, rolls: str, as_json: bool) -> None:
    read = read_config or Config
    config = read()
    refuse_player_edge(config)
    chance = Chance(ranks=read_rolls(rolls, config))
    if chance.ranks and any(table.fair for table in config.tables.values()):
        print("--rolls does not reach a fair table, whose cards follow from its book.", file=sys.stderr)
    logging.basicConfig(format="%(message)s")
    interactive = has_terminal()
    clock = Clock() if interactive else ManualClock(time.time())
    with (
        tempfile.TemporaryDirectory(prefix="companion-") as scratch,
        StandIn(Path(scratch, "server"), **_kind_of_server(config)) as server,
    ):
        config = on_scratch(config, server, Path(scratch), paced=interactive)
        terminal = Terminal(server, config, quiet=as_json)
        server.world.show = terminal.show
        with Daemon(
            config,
            clock,
            chance,
            read_config=lambda: on_scratch(read(), server, Path(scratch), paced=interactive),
            on_settled=lambda record: print(json.dumps(record), flush=True) if as_json else None,
        ) as daemon:
            daemon.settle()
            terminal.console.print(GREETING, style="bold", soft_wrap=True)
            if isinstance(clock, ManualClock):
                _play_piped(daemon, terminal, clock)
            else:
                _play_live(daemon, terminal)


def _kind_of_server(config: Config) -> dict[str, object]:
    """A script types faster than any player, so nobody is kicked for it."""
    needs_plugin = config.cashier is not None and config.cashier.currency == "command"
    return {"family": "paper" if needs_plugin else "vanilla", "essentials": needs_plugin, "kicks_spammers": False}


def _input_lines() -> Iterable[str]:
    for raw in sys.stdin:
        line = raw.strip("\ufeff \t\r\n")
        if line.lower() in ("quit", "exit"):
            return
        if line and not line.startswith("#"):
            yield line


def _play_piped(daemon: Daemon, terminal: Terminal, clock: ManualClock) -> None:
    for line in _input_lines():
        try:
            if re.match(r"wait(\s|$)", line, re.IGNORECASE):
                pass_time(clock, line[4:].strip(), daemon.loop.next_deadline, daemon.settle)
                continue
            chat = terminal.keyboard.type(line)
        except Problem as problem:
            print(problem, file=sys.stderr)
        else:
            terminal.console.print(chat, style="dim", soft_wrap=True)
            daemon.settle()


def _play_live(daemon: Daemon, terminal: Terminal) -> None:
    casino = threading.Thread(target=daemon.run, name="casino")
    casino.start()
    try:
        for line in _input_lines():
            try:
                terminal.keyboard.type(line)
            except Problem as problem:
                print(problem, file=sys.stderr)
    except KeyboardInterrupt:
        pass
    finally:
        daemon.stop()
        casino.join()
    daemon.settle()
