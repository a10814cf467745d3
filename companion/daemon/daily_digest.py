"""Sends each finished day's digest to the webhook. A child process adds it up, since that reads the whole ledger."""

import logging
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial

from pydantic import SecretStr

from companion.config.settings import Config
from companion.runtime.solver import Calculate

# Takes the first and last day. Returns the messages, or why there are none. It must be a module's own function.
WriteDigest = Callable[[Config, date, date], list[str] | str]
NOTE = "digest"  # the last day that one has covered
RETRY_SECONDS = 3600.0
DAY = timedelta(days=1)
log = logging.getLogger(__name__)


class DailyDigest:
    def __init__(
        self,
        write: WriteDigest,
        calculate: Calculate,
        send: Callable[[SecretStr, str], None],
        noted: str | None,
        note: Callable[[str, str], None],
    ) -> None:
        self._write, self._calculate, self._send, self._note = write, calculate, send, note
        self._covered = date.fromisoformat(noted) if noted else None
        self._due = 0.0

    def check(self, config: Config, now: float, utc: float) -> None:
        """Days on which the daemon was down are covered together, by the next digest."""
        if not (config.alerts.digest and config.alerts.webhook) or now < self._due:
            return
        last = datetime.fromtimestamp(utc, config.house.zone).date() - DAY
        if self._covered and last <= self._covered <= last + DAY:  # any further ahead, the clock was wrong
            return
        first = min(self._covered + DAY, last) if self._covered else last
        self._due = now + RETRY_SECONDS
        then = partial(self._written, config.alerts.webhook, last)
        self._calculate(partial(self._write, config, first, last), then, False)

    def _written(self, address: SecretStr, last: date, messages: object) -> None:
        if not isinstance(messages, list):
            log.warning("The daily digest is not written yet, and is tried again within an hour. %s", messages or "")
            return
        for text in messages:
            self._send(address, text)
        self._covered, self._due = last, 0.0
        self._note(NOTE, last.isoformat())
