"""Alerts to a Discord webhook, from a thread of their own. The address is a secret, so nothing here logs it."""

import json
import logging
import threading
import time
from collections import deque
from contextlib import closing, suppress
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic import SecretStr

from companion import __version__

MAX_WAITING = 100
MAX_CHARACTERS = 900  # Discord takes 2,000, however it counts those outside the basic plane
RETRY_SECONDS = (1, 2, 5, 15, 60, 120, 300, 600, 1200, 1200)
MAX_PAUSE_SECONDS = 3600
TIMEOUT_SECONDS = 10
PARTING_SECONDS = 5
# Discord bans an IP address that keeps earning these.
DEAD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
HEADERS = {"Content-Type": "application/json", "User-Agent": f"DiscordBot (blackjack-companion, {__version__})"}
log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int | None  # None if there was no answer
    pause: float  # how long Discord asks to be left alone
    why: str


class Webhook:
    def __init__(self) -> None:
        self._waiting: deque[tuple[SecretStr, bytes]] = deque(maxlen=MAX_WAITING)
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._parting, self._closed = threading.Event(), threading.Event()
        self._sending = False
        self._dead: set[SecretStr] = set()

    def send(self, address: SecretStr, text: str) -> None:
        """Returns at once."""
        with self._changed:
            if len(self._waiting) == MAX_WAITING:
                log.warning("Too many alerts are waiting for alerts.webhook, so the oldest is dropped")
            self._waiting.append((address, _body(text)))
            self._changed.notify_all()
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="webhook", daemon=True)
            self._thread.start()

    def idle(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not (self._waiting or self._sending), timeout)

    def close(self) -> None:
        """What waits for a retry gets a last one now."""
        self._parting.set()
        if not self.idle(PARTING_SECONDS):
            log.warning("Stopping with alerts that have not reached alerts.webhook")
        with self._changed:
            self._closed.set()
            self._changed.notify_all()

    def pause(self, seconds: float, *, asked: bool) -> None:
        """A stop cuts short only a pause that Discord did not ask for."""
        (self._closed if asked else self._parting).wait(seconds)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._sending = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closed.is_set())
                if self._closed.is_set():
                    return
                (address, body), self._sending = self._waiting.popleft(), True
            if address not in self._dead:
                self._deliver(address, body)

    def _deliver(self, address: SecretStr, body: bytes) -> None:
        for delay in (*RETRY_SECONDS, 0):
            last_try = self._parting.is_set()
            status, pause, why = _post(address, body)
            if status and status < HTTPStatus.INTERNAL_SERVER_ERROR and status != HTTPStatus.TOO_MANY_REQUESTS:
                break
            if last_try and not pause:
                break
            if delay == RETRY_SECONDS[0]:
                log.warning("An alert did not reach alerts.webhook (%s), and is tried again", why)
            self.pause(pause or delay, asked=bool(pause))
            if self._closed.is_set():
                return
        if status in DEAD:
            self._dead.add(address)
            log.error("Discord refuses alerts.webhook (%s), so it is no longer used. Set a new one, and reload.", why)
        elif status is None or status >= HTTPStatus.MULTIPLE_CHOICES:
            log.error("An alert could not be sent to alerts.webhook (%s), and is given up", why)
        elif pause:
            self.pause(pause, asked=True)


def _body(text: str) -> bytes:
    """In a code block nothing is a link, a mention or markup, and without a backtick nothing can leave it."""
    literal = "".join(each if each.isprintable() else " " for each in text[:MAX_CHARACTERS]).replace("`", "'")
    content = f"<t:{int(time.time())}:f>\n```\n{literal}\n```"  # its time, since it may arrive late
    return json.dumps({"content": content, "allowed_mentions": {"parse": []}}).encode()


def _post(address: SecretStr, body: bytes) -> Reply:
    from http.client import HTTPConnection, HTTPException, HTTPSConnection  # with TLS, too large to load unused

    url = urlsplit(address.get_secret_value())
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    try:
        with closing(connect(url.netloc, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", url._replace(scheme="", netloc="", fragment="").geturl(), body, HEADERS)
            response = connection.getresponse()
            answer = response.read(4096)
    except (OSError, HTTPException, ValueError) as error:
        return Reply(None, 0, type(error).__name__)  # its text could quote the address
    asked = [response.getheader("Retry-After")]
    if response.getheader("X-RateLimit-Remaining") == "0":
        asked.append(response.getheader("X-RateLimit-Reset-After"))
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        asked.append(json.loads(answer)["retry_after"])
    return Reply(response.status, max(map(_seconds, asked)), f"HTTP {response.status}")


def _seconds(given: str | None) -> float:
    try:
        return min(max(0, float(given or 0)), MAX_PAUSE_SECONDS)
    except (ValueError, TypeError, OverflowError):
        return 0
