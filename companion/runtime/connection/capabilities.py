"""Whether each feature works on one server, as shown by what the server did, and when to try again one that does not.

    UNTRIED --> WORKING <--> OFF, with a reason
       +--------------------->+

A feature that is off falls back to chat.
"""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from companion.casino.model.messages import Message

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
