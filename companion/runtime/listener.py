"""Reads the log in order, and decides who said what."""

import logging
import re
from collections import deque
from functools import partial

from companion.casino import lifecycle
from companion.casino.events import phrase
from companion.casino.timers import Timers
from companion.chat.grammar import strip_prefix
from companion.decoding import decode
from companion.minecraft import queries
from companion.minecraft.follower import Follower, lines_with
from companion.minecraft.formats import who_said
from companion.minecraft.lines import NEEDLES, Entry, Kind, parse_line
from companion.runtime.desk import Desk
from companion.runtime.requests import Requests

LINES_PER_COMMIT = 32
RECHECK_SECONDS = 5.0  # before asking the server again about the same unknown name
HINT_SECONDS = 600.0
log = logging.getLogger(__name__)


class Listener:
    def __init__(self, follower: Follower, desk: Desk, requests: Requests, timers: Timers) -> None:
        self._follower, self._desk, self._requests, self._timers = follower, desk, requests, timers
        self._speaker, self._clock = desk.speaker, desk.clock
        self._server, self._roster = desk.speaker.server, desk.speaker.roster
        self._backlog: deque[bytes] = deque()
        self._read_at = self._hint_due = float("-inf")
        self._strangers: dict[str, float] = {}
        self._looked_up = False  # for the line at the head of the backlog
        self._blocked = False
        self.open = False  # commands are dropped until RCON is up
        self.heard_until = float("-inf")  # everything logged before this has been dealt with

    @property
    def has_more(self) -> bool:
        return not self._blocked and (bool(self._backlog) or not self._follower.drained)

    def listen(self) -> None:
        if not self._backlog:
            now = self._clock.monotonic()
            if block := self._follower.read():
                self._backlog.extend(lines_with(block, self._needles()))
            if self._follower.drained:
                self._read_at = now
        for _ in range(LINES_PER_COMMIT):
            if self._blocked or not self._backlog:
                break
            entry = parse_line(decode(self._backlog[0], self._server.config.server.log_encoding))
            if entry is None or self._hear(entry):
                self._backlog.popleft()
                self._looked_up = False
        if not self._backlog and self._follower.drained:
            self.heard_until = self._read_at
            self._requests.caught_up()

    def refresh_roster(self, *, block: bool = False) -> None:
        def then(online: dict[str, str] | None) -> None:
            self._blocked &= not block
            if online is not None:
                come, gone = self._roster.replace(online)
                for player in gone:
                    self._departed(player)
                for player in come:
                    self._arrived(player)

        self._blocked |= block
        self._speaker.dispatch.start(queries.who_is_online(self._server.namespace), then)

    def _needles(self) -> list[bytes]:
        prefixes = self._server.config.chat.prefix
        if not all(prefix.isascii() for prefix in prefixes):
            return [b""]
        on_turn = [self._roster.online.get(player) for player in self._timers.on_turn]
        return [*NEEDLES, *(each.lower().encode() for each in (*prefixes, *on_turn) if each)]

    def _hear(self, entry: Entry) -> bool:
        """False if the line must be heard again, once the server has said who is online."""
        match entry.kind:
            case Kind.TEXT if self.open:
                return self._chat(entry.text)
            case Kind.UUID:
                self._roster.expect(entry.player, entry.text)
            case Kind.JOIN:
                return self._join(entry.player)
            case Kind.LEAVE:
                if player := self._roster.remove(entry.player):
                    self._departed(player)
            case Kind.VERSION:
                self._server.version = entry.text
                self._desk.store(partial(self._desk.ledger.note, "server_version", entry.text))
            case Kind.RCON_UP:
                self._speaker.dispatch.link.hurry()
        return True

    def _join(self, name: str) -> bool:
        player = self._roster.expected(name)
        if player is None and self.open and not self._looked_up:
            self._roster.remove(name)
            self._look_up()
            return False
        self._strangers.pop(name, None)
        if player is None and name not in self._roster.ids:
            player = self._server.files.cached_uuid(name)
        if player:
            self._roster.add(name, player)
            self._arrived(player)
        return True

    def _chat(self, text: str) -> bool:
        prefixes = self._server.config.chat.prefix
        said = who_said(text, self._server.formats, self._roster.ids)
        if said is None:
            if any(re.search(rf"[>:»\]] {re.escape(each)}( |$)", text, re.IGNORECASE) for each in prefixes):
                self._unheard("its line fits no entry in chat.formats; `companion doctor --listen` can help")
            return True
        player = None if said.sayer else self._roster.ids.get(said.name)
        typed = strip_prefix(said.message, prefixes)
        if typed is None:
            self._timers.chatted(player or "")
        elif player:
            self._requests.submit(player, typed)
        elif said.sayer:
            self._unheard(f"its line could be a /say from {said.sayer}", hint=False)
        elif self._is_new_stranger(said.name):
            self._look_up()
            return False
        else:
            self._unheard(f"{said.name!a} is not the name of an online account; is it a nickname?")
        return True

    def _look_up(self) -> None:
        self._looked_up = True
        self.refresh_roster(block=True)

    def _is_new_stranger(self, name: str) -> bool:
        now = self._clock.monotonic()
        self._strangers = {each: due for each, due in self._strangers.items() if due > now}
        if self._looked_up or name in self._strangers:
            return False
        self._strangers[name] = now + RECHECK_SECONDS
        return True

    def _unheard(self, why: str, *, hint: bool = True) -> None:
        now = self._clock.monotonic()
        log.warning("Ignored a command: %s", why)
        if hint and now >= self._hint_due:
            self._hint_due = now + HINT_SECONDS
            self._speaker.tell_everyone(phrase("trouble.unheard"))

    def _arrived(self, player: str) -> None:
        if self.open:
            self._desk.run(partial(lifecycle.arrived, player=player))

    def _departed(self, player: str) -> None:
        if self.open:
            self._desk.run(partial(lifecycle.departed, player=player))
