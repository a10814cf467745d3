"""Wires the casino's loop to the real threads, socket and disk."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import Empty, SimpleQueue
from typing import Self

from companion.blackjack.chance import Chance
from companion.calculator import Calculator
from companion.config import Config, rcon_login
from companion.minecraft.log.watcher import Watcher
from companion.minecraft.rcon.client import Rcon, WrongPassword
from companion.minecraft.rcon.link import Connected, Link, Lost
from companion.problem import Problem
from companion.runtime.clock import Clock
from companion.runtime.loop import Loop, Mail
from companion.runtime.opening import open_ledger
from companion.storage.data_directory import locked

log = logging.getLogger(__name__)


class Daemon:
    def __init__(
        self,
        config: Config,
        clock: Clock | None = None,
        chance: Chance | None = None,
        *,
        from_state: bool = False,
    ) -> None:
        clock = clock or Clock()
        # Bounded by the outbox, since each item answers an order; wake-ups are merged.
        self._inbox: SimpleQueue[Mail | None] = SimpleQueue()
        self._woken = self._stopping = self._ever_connected = self.ready = False
        self.on_first_ready: Callable[[], None] = lambda: None
        self._complaints: dict[str, str | None] = {}
        with ExitStack() as stack:
            stack.enter_context(locked(config.data_directory))
            ledger = open_ledger(config, clock.utc(), from_state=from_state)
            stack.callback(ledger.close)
            writer = stack.enter_context(ThreadPoolExecutor(1, "state"))
            self.link = Link(self._dial, self._inbox.put)
            self._calculator = Calculator(self._inbox.put)
            stack.callback(self._calculator.close)
            self.loop = Loop(config, ledger, self.link, writer, self._calculator.calculate, clock, chance or Chance())
            self._watcher = Watcher(config.files.log.parent, self.wake)
            stack.callback(self._watcher.stop)
            stack.callback(self._shut_down)
            self.link.start()
            self._resources = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def run(self) -> None:
        while not self._stopping:
            self.turn(self.loop.rest_seconds())

    def turn(self, rest_seconds: float) -> None:
        self._watcher.start_when_possible()
        self._calculator.rest_if_idle()
        self.loop.turn(self._news(rest_seconds))
        error = self.loop.follower.error
        self._complain("log", f"Waiting for {self.loop.follower.path} ({error.strerror})" if error else None)
        ready = self.loop.playing and error is None
        if ready and not self.ready:
            log.info("ready: following %s, and RCON is up", self.loop.follower.path)
            self.on_first_ready()
            self.on_first_ready = lambda: None
        self.ready = ready

    def settle(self) -> None:
        """Turn until everything logged so far has been answered."""
        while True:
            self.turn(0.01 if self._calculator.waiting or not self.loop.connected else 0)
            self.link.idle(timeout=30)
            if (
                self._inbox.empty()
                and not self._calculator.waiting
                and self.loop.rest_seconds()
                and self.loop.listener.open
            ):
                return

    def wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._inbox.put(None)

    def reload(self) -> None:
        """Safe in a signal handler."""
        self.loop.reload_for.append(None)
        self._inbox.put(None)

    def stop(self) -> None:
        """Safe in a signal handler."""
        self._stopping = True
        self._inbox.put(None)

    def _news(self, rest_seconds: float) -> list[Mail]:
        items = []
        try:
            items.append(self._inbox.get(timeout=rest_seconds))
            while True:
                items.append(self._inbox.get_nowait())
        except Empty:
            self._woken = False
        news = [item for item in items if item is not None]
        for item in news:
            if isinstance(item, Lost):
                self._lost(item.error)
            elif isinstance(item, Connected):
                self._ever_connected = True
                self._complain("rcon", None)
        return news

    def _dial(self) -> Rcon:
        self._login = login = rcon_login(self.loop.server.config)
        return Rcon(login.host, login.password.get_secret_value(), login.port)

    def _lost(self, error: Exception) -> None:
        if isinstance(error, WrongPassword):
            error = Problem(
                f"The server refused the RCON password from {self._login.source}. "
                "Make it match rcon.password in server.properties, and restart the server if that changed."
            )
        if isinstance(error, Problem) and not self._ever_connected:
            raise error
        if not self._stopping:
            self._complain("rcon", f"Waiting for RCON: {getattr(error, 'strerror', None) or error}")

    def _complain(self, subject: str, complaint: str | None) -> None:
        """Once for each new trouble, rather than at every retry."""
        if complaint and complaint != self._complaints.get(subject):
            log.warning("%s", complaint)
        self._complaints[subject] = complaint

    def _shut_down(self) -> None:
        self._stopping = True
        self.link.stop()
        answers = []
        while not self._inbox.empty():
            answers.append(self._inbox.get())
        self.loop.close(item for item in answers if item is not None)
