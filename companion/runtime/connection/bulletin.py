"""Telling staff of a feature that has failed, and storing every feature's state for `status` and `doctor`."""

import json
from collections.abc import Set
from dataclasses import dataclass, field
from functools import partial

from companion.casino.model.messages import Message, message
from companion.casino.people.roles import tell_staff_among
from companion.runtime.connection.capabilities import STEADY_SECONDS, Feature, Verdict
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.server import Server


@dataclass
class _Fault:
    last_seen: float
    told: set[str] = field(default_factory=set)  # everyone who has been online since, of whom some are staff


class Bulletin:
    """Each member of staff hears of a fault once, however often it comes and goes."""

    def __init__(self, server: Server, casino: Gateway) -> None:
        self._server, self._casino = server, casino
        self._faults: dict[tuple[Feature, str], _Fault] = {}
        self._stored: dict[Feature, Verdict] = {}

    def report(self, online: Set[str], now: float) -> None:
        verdicts = self._server.verdicts()
        for feature, verdict in verdicts.items():
            if verdict.why and not verdict.expected:
                self._tell(feature, verdict.why, online, now)
        if verdicts != self._stored:
            self._stored = verdicts
            states = {
                feature: {"state": condition, "why": why and self._server.plain(why), "expected": expected}
                for feature, (condition, why, expected) in verdicts.items()
            }
            self._casino.note(self._server.config.note_key("features"), json.dumps(states))

    def _tell(self, feature: Feature, why: Message, online: Set[str], now: float) -> None:
        alert = message("alert.feature_off", feature=message(f"feature.{feature}"), server=self._server.title, why=why)
        fault = self._faults.get((feature, repr(why)))
        if fault is None or now - fault.last_seen >= STEADY_SECONDS:
            fault = self._faults[feature, repr(why)] = _Fault(now)
            self._casino.alert(alert)
        elif newcomers := online - fault.told:
            self._casino.run(partial(tell_staff_among, players=newcomers, alert=alert))
        fault.last_seen = now
        fault.told |= online
