"""Each feature's state on one server: what doctor has tried now, or else what the daemon last found."""

import json
import time
from collections.abc import Iterator

from companion.casino.model.messages import message
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, Level, ok, warn
from companion.doctor.obstacles import tables_of
from companion.minecraft.commands import displays, triggers
from companion.runtime.connection.capabilities import Condition, Feature

_TRIALS = {Feature.TABLES: "--table PLAYER", Feature.CASHIER: "--cashier PLAYER"}


def states(site: Examination) -> Iterator[Finding]:
    if not site.connected:
        return
    _try_now(site)
    noted = json.loads(site.noted(site.config.note_key("features")) or "{}")
    for feature, verdict in site.server.verdicts().items():
        name, last = site.server.plain(message(f"feature.{feature}")), noted.get(feature, {})
        if verdict.why and verdict.expected and (feature is not Feature.BUTTONS or verdict.why.key == "off.chosen"):
            yield Finding(Level.INFO, f"{name}: off. {site.server.plain(verdict.why)}")
        elif verdict.why:
            yield warn(f"{name}: off.", site.server.plain(verdict.why))
        elif verdict.condition is Condition.WORKING:
            yield ok(f"{name}: working.")
        elif last.get("state") == Condition.WORKING:
            yield ok(f"{name}: working when the daemon last tried.")
        elif last.get("state") == Condition.OFF and not last["expected"]:
            yield warn(f"{name}: off when the daemon last tried.", last["why"])
        else:
            yield Finding(Level.INFO, f"{name}: not tried. Add {_TRIALS.get(feature, '--contract PLAYER')}.")


def click_echo(site: Examination) -> Iterator[Finding]:
    if site.connected and site.server.can[Feature.BUTTONS].works:
        rule = site.ask(triggers.game_rule(triggers.ECHO_RULES))
        if rule and rule.on:
            yield Finding(
                Level.INFO,
                f"Each click prints `Triggered [bj]` to its player; /gamerule {rule.name} false stops that, "
                "and hides the replies to everyone's other commands too.",
            )


def _try_now(site: Examination) -> None:
    """Tries what shows nothing to any player."""
    server, now = site.server, time.monotonic()
    site.ask(server.set_up_triggers(now))
    is_built = any(each.built for each in tables_of(site).values())
    if is_built and (why := site.ask(displays.obstacle(server.release, site.files))):
        server.can[Feature.TABLES].failed(why, now)
