"""Alerts to a Discord webhook, from a thread of their own. The address is a secret, so nothing here logs it."""

import json
import logging
import re
import threading
import time
from collections import deque
from contextlib import closing, suppress
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit

from pydantic import SecretStr

from companion import __version__

MAX_WAITING = 100
MAX_CHARACTERS = 900  # Discord takes 2,000, however it counts those outside the basic plane
RETRY_SECONDS = (1, 2, 5, 15, 60, 120, 300, 600, 1200, 1200)
MAX_PAUSE_SECONDS = 3600
TIMEOUT_SECONDS = 10
PARTING_SECONDS = 5
MAX_ANSWER_BYTES = 16 * 1024
MAX_REASON = 200
NEEDS_A_THREAD = 220001  # Discord's code for a post to a forum channel
# Discord bans an IP address that keeps earning these.
DEAD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
HEADERS = {"Content-Type": "application/json", "User-Agent": f"DiscordBot (blackjack-companion, {__version__})"}
log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int | None  # None if there was no answer
    pause: float  # how long Discord asks to be left alone
    why: str
    answer: dict[str, Any]  # it may hold the address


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
            status, pause, why, _ = _ask(address, body)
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
    literal = _on_one_line(text[:MAX_CHARACTERS]).replace("`", "'")
    content = f"<t:{int(time.time())}:f>\n```\n{literal}\n```"  # its time, since it may arrive late
    return json.dumps({"content": content, "allowed_mentions": {"parse": []}}).encode()


def look_up(address: SecretStr) -> Reply:
    """Asks Discord about the webhook, which posts nothing."""
    return _ask(address, None)


def _ask(address: SecretStr, body: bytes | None) -> Reply:
    from http.client import HTTPConnection, HTTPException, HTTPSConnection  # with TLS, too large to load unused

    try:
        url = urlsplit(address.get_secret_value())
        connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
        with closing(connect(url.netloc, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST" if body else "GET", _target(url, posting=bool(body)), body, HEADERS)
            response = connection.getresponse()
            answer = _fields(response.read(MAX_ANSWER_BYTES))
    except (OSError, HTTPException, ValueError) as error:
        return Reply(None, 0, type(error).__name__, {})  # its text could quote the address
    asked = [response.getheader("Retry-After"), answer.get("retry_after")]
    if response.getheader("X-RateLimit-Remaining") == "0":
        asked.append(response.getheader("X-RateLimit-Reset-After"))
    return Reply(response.status, max(map(_seconds, asked)), f"HTTP {response.status}{_reason(answer, url)}", answer)


def _target(url: SplitResult, *, posting: bool) -> str:
    """Names the API's version, since older ones count pauses in milliseconds."""
    path = re.sub(r"^/api(/v[0-9]+)?/webhooks/", "/api/v10/webhooks/", url.path)
    options = [each for each in url.query.split("&") if each and not each.startswith("wait=")]
    if posting:
        options.append("wait=true")  # or a message that Discord does not save gives no error
    return f"{path}?{'&'.join(options)}" if options else path


def _fields(answer: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(answer), dict):
            return fields
    return {}


def _reason(answer: dict[str, Any], url: SplitResult) -> str:
    """Gives Discord's own words on one line, without the secret that ends the address."""
    if not isinstance(message := answer.get("message"), str):
        return ""
    if token := url.path.rstrip("/").rpartition("/")[2]:
        message = message.replace(token, "...")
    forum = answer.get("code") == NEEDS_A_THREAD
    cure = "; use a text channel, or end the address with ?thread_id= and a post's ID" if forum else ""
    return f": {_on_one_line(message[:MAX_REASON])}{cure}"


def _on_one_line(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _seconds(given: str | None) -> float:
    try:
        return min(max(0, float(given or 0)), MAX_PAUSE_SECONDS)
    except (ValueError, TypeError, OverflowError):
        return 0
