"""Reads the log in order, and decides who said what."""

import logging
import re
from collections import deque
from functools import partial

from companion.casino import lifecycle
from companion.casino.model.messages import message
from companion.chat.grammar import strip_prefix
from companion.decoding import decode
from companion.minecraft.commands import queries, triggers
from companion.minecraft.log.follower import Follower, lines_with
from companion.minecraft.log.formats import who_said
from companion.minecraft.log.lines import NEEDLES, Entry, Kind, parse_line
from companion.runtime.committer import Committer
from companion.runtime.connection.server import SLASH
from companion.runtime.requests import PRIVATE, Channel, Requests
from companion.runtime.timers import Timers

LINES_PER_COMMIT = 32
FEW_LINES = 1000  # bytes; parsing this much costs less than searching it for every player on turn
EVERY_LINE = [b""]
RECHECK_SECONDS = 5.0  # before asking the server again about the same unknown name
HINT_SECONDS = 600.0
EMOTES = ("/me", "/emote", "/do")
log = logging.getLogger(__name__)


class Listener:
    def __init__(self, follower: Follower, committer: Committer, requests: Requests, timers: Timers) -> None:
        self._follower, self._committer, self._requests, self._timers = follower, committer, requests, timers
        self._speaker, self._clock = committer.speaker, committer.clock
        self._server, self._roster = committer.speaker.server, committer.speaker.roster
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
                self._backlog.extend(lines_with(block, self._needles() if len(block) > FEW_LINES else EVERY_LINE))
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
            return EVERY_LINE
        on_turn = [self._roster.online.get(player) for player in self._timers.on_turn]
        return [*NEEDLES, *(each.lower().encode() for each in (*prefixes, *on_turn) if each)]

    def _hear(self, entry: Entry) -> bool:
        """False if the line must be heard again, once the server has said who is online."""
        match entry.kind:
            case Kind.TEXT if self.open:
                return self._chat(entry.text)
            case Kind.COMMAND if entry.player != "CONSOLE":
                self._server.saw_command()
                return not self.open or self._command(entry.player, entry.text)
            case Kind.TRIGGER if self.open:
                self._click(entry.player, entry.text)
            case Kind.UUID:
                self._roster.expect(entry.player, entry.text)
            case Kind.JOIN:
                return self._join(entry.player)
            case Kind.LEAVE:
                if player := self._roster.remove(entry.player):
                    self._departed(player)
            case Kind.VERSION:
                self._server.version = entry.text
                self._committer.store(partial(self._committer.ledger.note, "server_version", entry.text))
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

    def _command(self, name: str, text: str) -> bool:
        """Other commands may hold passwords and private messages, so nothing of them is kept or logged."""
        if trigger := strip_prefix(text, ["/trigger", "/minecraft:trigger"]):
            self._click(name, trigger)
        player, typed = self._roster.ids.get(name), strip_prefix(text, [SLASH])
        if typed is None:
            self._timers.chatted(player if player and strip_prefix(text, EMOTES) else "")
        elif player is None:
            return self._stranger(name)
        elif self._server.slash_allowed:
            self._requests.submit(player, typed, PRIVATE)
        else:
            log.warning("Ignored %s from %s: it is off, by chat.slash or by online-mode=false", SLASH, name)
            self._speaker.tell(player, message("trouble.no_slash"))
        return True

    def _click(self, shown_name: str, text: str) -> None:
        if self._speaker.buttons.working and (number := triggers.clicked(text)) is not None:
            self._speaker.buttons.wake(shown_name, number)

    def _chat(self, text: str) -> bool:
        prefixes = self._server.config.chat.prefix
        said = who_said(text, self._server.formats, self._roster.ids)
        if said is None:
            if emote := re.match(r"\* (\S+) ", text):
                self._timers.chatted(self._roster.ids.get(emote[1], ""))
            if any(re.search(rf"[>:»\]] {re.escape(each)}( |$)", text, re.IGNORECASE) for each in prefixes):
                self._unheard("its line fits no entry in chat.formats; `companion doctor --listen` can help")
            return True
        player = None if said.sayer else self._roster.ids.get(said.name)
        typed = strip_prefix(said.message, prefixes)
        if typed is None:
            self._timers.chatted(player or "")
        elif player:
            self._requests.submit(player, typed, Channel(private=False, trusted=self._server.chat_is_trusted))
        elif said.sayer:
            self._unheard(f"its line could be a /say from {said.sayer}", hint=False)
        else:
            return self._stranger(said.name)
        return True

    def _stranger(self, name: str) -> bool:
        if self._is_new_stranger(name):
            self._look_up()
            return False
        self._unheard(f"{name!a} is not the name of an online account; is it a nickname?")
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
            self._speaker.tell_everyone(
                message("trouble.unheard_slash" if self._server.slash_works else "trouble.unheard")
            )

    def _arrived(self, player: str) -> None:
        if self.open:
            self._committer.run(partial(lifecycle.arrived, player=player))

    def _departed(self, player: str) -> None:
        self._speaker.buttons.forget(player)
        if self.open:
            self._committer.run(partial(lifecycle.departed, player=player))
