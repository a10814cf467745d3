"""Runs the checks of `companion doctor`."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial

from companion.config import Config
from companion.doctor import cashier, chat, connection, data, house, language, listening, server
from companion.doctor.findings import Finding, fail
from companion.doctor.site import RconLost, Site
from companion.problem import Problem

Check = Callable[[Site], Iterable[Finding]]

# In order: `connection.login` opens the connection that later checks ask through.
CHECKS: list[Check] = [
    data.config,
    data.directory,
    data.books,
    server.directory,
    server.log,
    connection.login,
    connection.players,
    connection.buttons,
    connection.exposure,
    connection.noise,
    server.version,
    server.online_mode,
    server.online_mode_change,
    chat.open_slots,
    chat.slash,
    chat.essentials_formats,
    chat.nicknames,
    chat.verified_only,
    language.local_tags,
    language.balances,
    chat.private_channel,
    lambda site: house.edges(site.config),
    cashier.safety,
]


def check_up(config: Config, listen_seconds: int | None, cashier_player: str | None) -> Iterator[Finding]:
    logging.getLogger("companion").addHandler(logging.NullHandler())  # the daemon's warnings are findings here
    checks = list(CHECKS)
    if cashier_player:
        checks.append(partial(cashier.try_it, name=cashier_player))
    if listen_seconds:
        checks.append(partial(listening.listen, seconds=listen_seconds))
    found: set[Finding] = set()  # one cause, such as a closed directory, can stop several checks
    with closing(Site(config)) as site:
        for check in checks:
            for finding in _findings(check, site):
                if finding not in found:
                    found.add(finding)
                    yield finding


def _findings(check: Check, site: Site) -> Iterator[Finding]:
    """A check that cannot finish is a failure, and the rest still run."""
    try:
        yield from check(site)
    except Problem as problem:
        yield fail(str(problem), "")  # it names its own fix
    except RconLost as error:
        yield fail(f"RCON stopped answering: {error}.", "Wait until the server is up and not lagging, and try again.")
    except OSError as error:
        yield fail(f"Cannot use {error.filename}: {error.strerror}.", "Give this user access to it.")
