"""One run on a server: setting up, each part with its line, and clearing up however it ends."""

import signal
import subprocess
import textwrap
import time
from contextlib import suppress

from tests.real import parts
from tests.real.client import Client
from tests.real.console import Console
from tests.real.daemon import Daemon
from tests.real.outcomes import Failure, Skip
from tests.real.traces import Traces

NAMES = ("BjTestMira", "BjTestTobin")
THROTTLE_SECONDS = 4.1  # Bukkit turns away a second login from one address within 4 seconds
STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Run:
    def __init__(self, server, scratch, patience):
        self.server, self.console, self.failed = server, Console(server), False
        self.daemon, self.traces = Daemon(scratch, server, staff=NAMES[0]), Traces(self.console, NAMES)
        self.clients = [Client(name, server.game, server.version, patience) for name in NAMES]
        self._joined, self._next_login = [], 0

    def go(self, chosen):
        """Returns whether everything passed or was skipped."""
        _on_stop(_interrupt)
        try:
            if self._attempt("start", Run._start):
                for name, part in parts.OPTIONAL.items():
                    if name in chosen and not self._attempt(name, part):
                        self._recover()
                self._attempt("audit", parts.audit)
            _on_stop(signal.SIG_IGN)
        except KeyboardInterrupt:
            self._say("FAIL", "stopped", "interrupted; clearing up")
        finally:
            self._attempt("clear up", Run._clear_up)
        if self.failed and (log := self.daemon.logged()):
            print(f"\nThe daemon's log:\n{log}", end="")
        return not self.failed

    def _attempt(self, name, part):
        try:
            self._say("pass", name, part(self))
        except Skip as reason:
            self._say("skip", name, str(reason))
        except (Failure, OSError, subprocess.TimeoutExpired) as problem:
            self._say("FAIL", name, str(problem))
            return False
        return True

    def _say(self, result, name, words):
        self.failed |= result == "FAIL"
        with suppress(OSError):  # a closed terminal must not stop the clearing up
            print(f"{result}  {name:<9} {textwrap.indent(words, ' ' * 16).strip()}", flush=True)

    def _start(self):
        try:
            online = self.console.online()
        except OSError as error:
            raise Failure(f"RCON: {error}. Start the server, or restart it if its settings have changed") from error
        if taken := sorted(set(online) & set(NAMES)):
            raise Failure(f"{' and '.join(taken)} must log off first. Is another run under way?")
        self.traces.before_daemon()
        self.daemon.start()
        for client in self.clients:
            self._join(client)
        return f"the daemon is ready, and {' and '.join(NAMES)} are on {self.server.version}"

    def _join(self, client):
        time.sleep(max(0, self._next_login - time.monotonic()))
        try:
            client.join()
        finally:
            self._next_login = time.monotonic() + THROTTLE_SECONDS * self.server.bukkit
        self._joined.append(client)

    def _bring_back(self):
        for client in dict.fromkeys(self._joined):
            with suppress(Failure):  # whatever needs them will say so
                if not client.is_on:
                    self._join(client)

    def _recover(self):
        """Gives the next part players who are online, and on their feet."""
        self._bring_back()
        for client in self.clients:
            with suppress(Failure):
                client.ask(f"{parts.PREFIX} leave", "♠")

    def _clear_up(self):
        _on_stop(signal.SIG_IGN)
        try:
            self.daemon.stop()
            self._bring_back()  # only loaded entities can be killed, and only online players searched
            self.traces.remove()
        finally:
            self.console.close()
            for client in self.clients:
                client.quit()
        return "nothing that it made is left in the game"


def _interrupt(*_):
    _on_stop(signal.SIG_IGN)
    raise KeyboardInterrupt


def _on_stop(handler):
    for each in STOPS:
        signal.signal(each, handler)
