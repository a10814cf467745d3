"""Runs the checks of `companion doctor`."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeVar

from companion.config.settings import Config, ServerSettings
from companion.doctor import (
    alerts,
    cashier,
    chat,
    connection,
    data,
    features,
    house,
    language,
    listening,
    network,
    obstacles,
    server,
    table,
)
from companion.doctor.examination import Examination, RconLost
from companion.doctor.findings import Finding, fail
from companion.minecraft.remote.access import Unreachable
from companion.problem import Problem

T = TypeVar("T")
Check = Callable[[Examination], Iterable[Finding]]
_SERVER_KEY = re.compile(rf"(?<![\w./-])server(?=\.({'|'.join(ServerSettings.model_fields)})\b)")

DATA_CHECKS: list[Check] = [data.config, data.directory, data.books]
NETWORK_CHECKS = [network.uuid_schemes, network.addresses, network.tables]
HOUSE_CHECKS: list[Check] = [
    lambda site: house.edges(site.config),
    lambda site: house.daily_limits(site.config),
    cashier.safety,
    alerts.webhook,
]
# For each server, in order: `connection.login` opens the connection that later checks ask through.
CHECKS: list[Check] = [
    server.directory,
    server.log,
    server.delay,
    connection.login,
    connection.players,
    features.states,
    features.click_echo,
    obstacles.buttons,
    connection.exposure,
    connection.noise,
    server.version,
    obstacles.protection,
    network.forwarding,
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
]


def server_named(config: Config, name: str | None) -> Config:
    """Returns the config of the server that --server names, or else of the first."""
    if name and name not in config.servers:
        raise Problem(f"--server {name}: the config's `servers` lists {', '.join(config.servers) or 'none'}.")
    return next(each for each in config.per_server() if each.server_name == (name or config.first_server))


def check_up(
    config: Config,
    listen_seconds: int | None,
    cashier_player: str | None,
    server_name: str | None = None,
    table_trial: tuple[str, int] | None = None,
) -> Iterator[Finding]:
    """Every server is checked. Chat, the cashier and a table are tried on the one named, or else the first."""
    logging.getLogger("companion").addHandler(logging.NullHandler())  # the daemon's warnings are findings here
    tried = server_named(config, server_name).server_name
    trials: list[Check] = []
    if cashier_player:
        trials.append(partial(cashier.try_it, name=cashier_player))
    if table_trial:  # a player, and how long to wait for their click
        trials.append(lambda site: table.try_it(site, *table_trial))
    if listen_seconds:
        trials.append(partial(listening.listen, seconds=listen_seconds))
    found: set[Finding] = set()  # one cause, such as a closed directory, can stop several checks
    with ExitStack() as stack:
        sites = {each.server_name: stack.enter_context(closing(Examination(each))) for each in config.per_server()}
        for finding in _all_findings(list(sites.values()), trials, sites[tried]):
            if finding not in found:
                found.add(finding)
                yield finding


def _all_findings(sites: list[Examination], trials: list[Check], tried: Examination) -> Iterator[Finding]:
    for check in DATA_CHECKS:
        yield from _findings(check, sites[0])
    for site in sites:
        yield from _of_server(CHECKS, site)
    for comparison in NETWORK_CHECKS:
        yield from _findings(comparison, sites)
    for check in HOUSE_CHECKS:
        yield from _findings(check, sites[0])
    yield from _of_server(trials, tried)


def _of_server(checks: list[Check], site: Examination) -> Iterator[Finding]:
    """On a network, each finding names its server, and the keys as they stand under `servers`."""
    label = f"{site.name}: " if site.name else ""
    own_keys = partial(_SERVER_KEY.sub, site.config.server_key)
    for check in checks:
        for finding in _findings(check, site):
            yield finding._replace(text=label + own_keys(finding.text), fix=own_keys(finding.fix))


def _findings(check: Callable[[T], Iterable[Finding]], subject: T) -> Iterator[Finding]:
    """A check that cannot finish is a failure, and the rest still run."""
    try:
        yield from check(subject)
    except Problem as problem:
        yield fail(str(problem), "")  # it names its own fix
    except RconLost as error:
        yield fail(f"RCON stopped answering: {error}.", "Wait until the server is up and not lagging, and try again.")
    except Unreachable as error:
        yield fail(error.cause, error.cure)
    except OSError as error:
        yield fail(f"Cannot use {error.filename}: {error.strerror}.", "Give this user access to it.")
