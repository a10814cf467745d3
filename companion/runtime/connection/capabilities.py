"""Whether each feature works on one server, as shown by what the server did, and when to try again one that does not.

    UNTRIED --> WORKING <--> OFF, with a reason
       +--------------------->+

A feature that is off falls back to chat.
"""

from collections.abc import Iterator, Mapping, Set
from enum import StrEnum
from math import inf
from typing import NamedTuple

from companion.casino.model.messages import Message, message

STRIKES = 3  # one odd reply may be another RCON client's
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 5.0, 600.0
STEADY_SECONDS = 3600.0  # a fault that comes back sooner is the same fault


class Feature(StrEnum):
    BUTTONS = "buttons"
    BARS = "bars"
    CLOCKS = "clocks"
    DIALOGS = "dialogs"
    TABLES = "tables"
    CASHIER = "cashier"


class Condition(StrEnum):
    UNTRIED = "untried"
    WORKING = "working"
    OFF = "off"


class Verdict(NamedTuple):
    condition: Condition = Condition.UNTRIED
    why: Message | None = None  # with its cure
    expected: bool = False  # staff chose it, or the server never had it, so it is no news


class Capability:
    """One feature's record of successes and failures."""

    def __init__(self) -> None:
        self.verdict = Verdict()
        self._strikes = 0
        self._pause_seconds = 0.0
        self._failed_at = -inf

    @property
    def works(self) -> bool:
        return self.verdict.condition is Condition.WORKING

    @property
    def is_off(self) -> bool:
        return self.verdict.condition is Condition.OFF

    def may_try(self, now: float) -> bool:
        return not self.is_off or now >= self._failed_at + self._pause_seconds

    def worked(self) -> None:
        self.verdict = Verdict(Condition.WORKING)
        self._strikes = 0

    def doubt(self, why: Message, now: float) -> None:
        """Counts a failure that may be a fluke. Several in a row switch the feature off."""
        self._strikes += 1
        if self._strikes >= STRIKES or self.is_off:
            self.failed(why, now)

    def failed(self, why: Message, now: float, *, if_ever: bool = False) -> None:
        """Switches the feature off. With `if_ever`, that is news only if it has worked here."""
        if self.may_try(now):  # otherwise it is one more reply to the attempt that has already failed
            recurring = now - self._failed_at < STEADY_SECONDS
            self._pause_seconds = min(2 * self._pause_seconds, LAST_RETRY_SECONDS) if recurring else FIRST_RETRY_SECONDS
            self._failed_at = now
        never_worked = self.verdict.condition is Condition.UNTRIED or self.verdict.expected
        self.verdict = Verdict(Condition.OFF, why, expected=if_ever and never_worked)


class News(NamedTuple):
    alert: Message
    is_new: bool  # so it also belongs in the daemon's log
    untold: Set[str]  # the players who have come online since, of whom some may be staff


class Bulletin:
    """Decides what staff are told: each fault once, however often it comes and goes."""

    def __init__(self, server: Message | str) -> None:
        self._server = server
        self._last_seen: dict[tuple[Feature, str], float] = {}
        self._told: dict[tuple[Feature, str], set[str]] = {}

    def news(self, verdicts: Mapping[Feature, Verdict], online: Set[str], now: float) -> Iterator[News]:
        for feature, (_, why, expected) in verdicts.items():
            if why is None or expected:
                continue
            fault = feature, repr(why)
            is_new = now - self._last_seen.get(fault, -inf) >= STEADY_SECONDS
            self._last_seen[fault] = now
            if is_new:
                self._told[fault] = set()
            untold = online - self._told[fault]
            self._told[fault] |= untold
            if is_new or untold:
                name = message(f"feature.{feature}")
                yield News(message("alert.feature_off", feature=name, server=self._server, why=why), is_new, untold)
