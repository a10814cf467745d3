"""Tells staff of a server that has been out of reach for longer than a restart takes, and of its return."""

from collections.abc import Callable

from companion.casino.model.messages import Message, message

PATIENCE_SECONDS = 60


class Outages:
    def __init__(self, alert: Callable[[Message], None]) -> None:
        self._alert = alert
        self._since: dict[str, float] = {}
        self._alerted: set[str] = set()

    def note(self, name: str, now: float, *, reached: bool) -> None:
        if reached:
            self._since.pop(name, None)
            if name in self._alerted:
                self._alerted.remove(name)
                self._alert(message("alert.in_reach", server=_title(name)))
        elif now - self._since.setdefault(name, now) >= PATIENCE_SECONDS and name not in self._alerted:
            self._alerted.add(name)
            self._alert(message("alert.out_of_reach", server=_title(name)))


def _title(name: str) -> Message | str:
    return name or message("alert.lone_server")
