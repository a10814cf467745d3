"""`companion uninstall`."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

from companion.casino import overview
from companion.cli.asking import agreed
from companion.cli.cashing_out import cash_out
from companion.cli.clearing import clear_server
from companion.config.settings import Config
from companion.daemon.presence import is_running
from companion.doctor import connection
from companion.doctor.examination import Examination, RconLost
from companion.doctor.findings import Level
from companion.problem import Problem
from companion.reports.history import printable
from companion.reports.preview import previewing
from companion.storage.data_directory import has_ledger, locked
from companion.storage.faults import explained
from companion.storage.ledger import LEDGER_FILE, Ledger


def leave_servers(config: Config, *, yes: bool, pay: bool) -> None:
    logging.getLogger("companion").addHandler(logging.NullHandler())  # the daemon's warnings are of no use now
    if is_running(config.data_directory):
        raise Problem("The daemon is running, and would put everything back. Stop it first, with `companion stop`.")
    if pay and not config.cashier:
        raise Problem("--cash-out needs a cashier, and the config has none.")
    with ExitStack() as stack:
        servers = [stack.enter_context(closing(Examination(each))) for each in config.per_server()]
        left = [f"{_title(each)}: nothing was removed. {why}" for each in servers if (why := _connect(each))]
        reached = [each for each in servers if each.connected]
        _show_plan(config, servers)
        if not reached:
            raise Problem("\n".join(left), exit_code=1)
        if not (yes or agreed("Go ahead?")):
            raise Problem("Nothing was changed. In a script, add --yes.", exit_code=1)
        try:
            _settle_up(config, reached, asks=not (yes or pay), pay=pay)
            left += _clear(config, reached)
        except RconLost as error:
            left.append(f"RCON stopped answering ({error}).")
    print(*_holdings(config), sep="\n")
    print(f"No data was deleted: it is all in {config.data_directory}. `companion run` would open the casino again.")
    if left:
        raise Problem("\n".join([*left, "Put that right, and run `companion uninstall` again."]), exit_code=1)


def _connect(server: Examination) -> str | None:
    """Returns why a server is out of reach, if it is."""
    try:
        failures = [each for each in connection.login(server) if each.level is Level.FAIL]
    except (Problem, OSError, RconLost) as error:
        server.close()
        return str(error)
    return f"{failures[0].text} {failures[0].fix}" if failures else None


def _show_plan(config: Config, servers: list[Examination]) -> None:
    print("This removes the objectives bj and bj_tx, the turn clocks' boss bars and every built table's entities from:")
    for each in servers:
        print(f"  {_title(each)}, at {each.address}" if each.connected else f"  {_title(each)}, which is out of reach")
    print("It deletes no data, and leaves the server's own money and objectives alone.")
    print(*_holdings(config), sep="\n")


def _settle_up(config: Config, servers: list[Examination], *, asks: bool, pay: bool) -> None:
    """Offers to cash out those who are online at a cashier."""
    status, terms = _status(config), config.cashier
    tills = [each for each in servers if terms and each.name in (terms.servers or [each.name])]
    online = {player for each in tills for player in each.online() or {}}
    players = {
        each["uuid"]: each["name"] for each in status["accounts"] if each["chips"] > 0 and each["uuid"] in online
    }
    if players and asks:
        pay = agreed(f"Cash out those who are online: {printable(', '.join(players.values()))}?")
    elif terms and not players:
        print("Only a player who is online can be cashed out, and none who holds chips is.")
    if (players and pay) or any(each["why"] == "in progress" for each in status["pending"]):
        cash_out(config, players if pay else {}, [each.name for each in servers])


def _clear(config: Config, servers: list[Examination]) -> Iterator[str]:
    directory = config.data_directory
    path = directory / LEDGER_FILE if has_ledger(directory) else None
    with locked(directory), explained(path), closing(Ledger.open(path)) as ledger:
        for server in servers:
            left = [f"{_title(server)}: {each}" for each in clear_server(server, ledger)]
            print(f"{_title(server)} is {'partly cleared' if left else 'clear'}.")
            yield from left


def _holdings(config: Config) -> Iterator[str]:
    status = _status(config)
    richest = sorted(status["players"].items(), key=lambda each: -each[1])
    lines = [f"{name}: {chips:,}" for name, chips in richest if chips > 0]
    lines += [
        f"{each['owner']}, in the bank of {name}: {each['bank']:,}"
        for name, each in status["houses"].items()
        if each["bank"]
    ]
    lines += [f"{each['player']}, in unfinished transfer {each['id']}: {each['held']:,}" for each in status["pending"]]
    yield "These still hold chips, counting any at stake:" if lines else "Nobody holds any chips."
    yield from (f"  {printable(line)}" for line in lines)


def _status(config: Config) -> dict[str, Any]:
    with previewing(config) as (step, _):
        return overview.status(step)


def _title(server: Examination) -> str:
    return server.name or "The server"
