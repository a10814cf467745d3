"""Hears the log in order, and decides who said what."""

import logging
import re
from functools import partial

from companion.casino import lifecycle
from companion.casino.model.actor import Actor
from companion.casino.model.messages import Quoted, message
from companion.chat.commands import read_request
from companion.chat.grammar import after_emote, command_in_chat, strip_prefix
from companion.minecraft.commands import queries, triggers
from companion.minecraft.log.formats import who_said
from companion.minecraft.log.lines import NEEDLES, Kind, LogEntry, parse_line
from companion.minecraft.log.origins import origin_in
from companion.runtime.clock import Clock
from companion.runtime.connection.backlog import EVERY_LINE, Backlog
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.commands import Commands
from companion.runtime.connection.dispatch import Dispatch
from companion.runtime.connection.gateway import Gateway
from companion.runtime.connection.lifeline import Lifeline
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import SLASH, Server
from companion.runtime.connection.speaker import Speaker
from companion.runtime.timers import Timers
from companion.text import decode

LINES_PER_COMMIT = 32
RECHECK_SECONDS = 5.0  # before asking the server again about the same unknown name
HINT_SECONDS = 600.0
SHOWN_MOST = 60
EMOTES = ("/me", "/emote", "/do")
log = logging.getLogger(__name__)


class LogRouter:
    def __init__(
        self,
        backlog: Backlog,
        server: Server,
        roster: Roster,
        dispatch: Dispatch,
        speaker: Speaker,
        buttons: Buttons,
        commands: Commands,
        timers: Timers,
        clock: Clock,
        casino: Gateway,
        lifeline: Lifeline,
    ) -> None:
        self._backlog, self._server, self._roster, self._dispatch = backlog, server, roster, dispatch
        self._speaker, self._buttons, self._commands, self._timers = speaker, buttons, commands, timers
        self._clock, self._casino, self._lifeline = clock, casino, lifeline
        self._hinted: dict[str | None, float] = {}  # when each player, or the staff, may next be told
        self._strangers: dict[str, float] = {}
        self._looked_up = False  # for the line at the head of the backlog
        self._blocked = False
        self._leavers: set[str] = set()  # those who left while the casino could not be told

    @property
    def has_more(self) -> bool:
        return not self._blocked and self._backlog.has_more

    def listen(self) -> None:
        self._backlog.refill(self._needles)
        for _ in range(LINES_PER_COMMIT):
            if self._blocked or (line := self._backlog.first()) is None:
                break
            entry = parse_line(text := decode(line, self._server.config.server.log_encoding))
            if entry and entry.kind is Kind.JOIN and self._server.is_offline:
                self._roster.note_origin(entry.player, origin_in(text))
            if entry is None or self._hear(entry):
                self._backlog.heard_first()
                self._looked_up = False
        if self._backlog.drained:
            self._commands.caught_up()

    def take_leavers(self) -> set[str]:
        leavers, self._leavers = self._leavers, set()
        return leavers

    def refresh_roster(self, *, block: bool = False) -> None:
        def then(online: dict[str, str] | None) -> None:
            if block:
                self._blocked = False
            if online is not None:
                come, gone = self._roster.replace(online)
                for player in gone:
                    self._departed(player)
                for player in come:
                    self._arrived(player)

        if block:
            self._blocked = True
        self._dispatch.start(queries.who_is_online(self._server.namespace), then)

    def _needles(self) -> list[bytes]:
        prefixes = self._server.config.chat.prefix
        if not all(prefix.isascii() for prefix in prefixes):
            return EVERY_LINE
        # A prefix that is slurred, or typed on another layout, still starts with its mark.
        starts = [f" {each[0]}".encode() for each in prefixes if not each[0].isalnum()]
        awaited = [self._roster.online.get(player) for player in self._timers.may_talk]
        return [*NEEDLES, *starts, *(each.lower().encode() for each in (*prefixes, *awaited) if each)]

    def _hear(self, entry: LogEntry) -> bool:
        """False if the line must be heard again, once the server has said who is online."""
        match entry.kind:
            case Kind.TEXT if self._lifeline.open:
                return self._chat(entry.text)
            case Kind.COMMAND if entry.player != "CONSOLE":
                self._server.saw_command()
                return not self._lifeline.open or self._command(entry.player, entry.text)
            case Kind.TRIGGER if self._lifeline.open:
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
                self._casino.note(self._server.config.note_key("server_version"), entry.text)
            case Kind.RCON_UP:
                self._dispatch.link.hurry()
        return True

    def _join(self, name: str) -> bool:
        player = self._roster.expected(name)
        if player is None and self._lifeline.open and not self._looked_up:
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
            self._click(name, trigger, certain=self._server.triggers_can_fail and self._server.slash_allowed)
        player, typed = self._roster.ids.get(name), strip_prefix(text, [SLASH])
        if typed is None:
            self._timers.chatted(player if player and strip_prefix(text, EMOTES) else "")
        elif player is None:
            return self._stranger(name)
        elif self._server.slash_allowed:
            self._commands.submit(Actor(player), typed)
        else:
            log.warning("Ignored %s from %s: it is off, by chat.slash or by online-mode=false", SLASH, name)
            self._speaker.tell(player, message("trouble.no_slash"))
        return True

    def _click(self, shown_name: str, text: str, *, certain: bool = False) -> None:
        if not self._buttons.working or (number := triggers.clicked(text)) is None:
            return
        if certain and (player := self._roster.ids.get(shown_name)):
            self._buttons.press(player, number)
        else:
            self._buttons.wake(shown_name, number)

    def _chat(self, text: str) -> bool:
        prefixes = self._server.config.chat.prefix
        said = who_said(text, self._server.formats, self._roster.ids)
        if said is None:
            if self._roster.is_relayed(text):
                return True
            if emote := re.match(r"\* (\S+) ", text):
                self._timers.chatted(self._roster.ids.get(emote[1], ""))
            found = re.search(rf"[>:»\]] ({'|'.join(map(re.escape, prefixes))})( |$)", text, re.IGNORECASE)
            if found and not re.match(r"\[[^\[\]]*\]$|\* ", head := text[: found.start() + 1]):  # not /say or /me
                self._unheard("its line fits no entry in chat.formats; `companion doctor --listen` can help", head)
            return True
        player = None if said.sayer else self._roster.ids.get(said.name)
        spoken = after_emote(said.message)
        typed = command_in_chat(spoken, prefixes)
        if typed is None:
            self._timers.chatted(player or "")
        elif player:
            actor = self._server.speaker_in_chat(player, open_lead=said.open_lead)
            if spoken == said.message or read_request(typed, self._server.speech_of(player)).is_move:
                self._commands.submit(actor, typed)
            else:
                self._timers.chatted(player)
                self._speaker.tell(player, message("trouble.emote_first"))
        elif said.sayer:
            log.warning("Ignored a command: its line could be a /say from %s", said.sayer)
        elif not self._roster.is_relayed(said.name):
            return self._stranger(said.name)
        return True

    def _stranger(self, name: str) -> bool:
        if self._is_new_stranger(name):
            self._look_up()
            return False
        self._unheard(f"{name!a} is not the name of an online account; is it a nickname?", name)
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

    def _unheard(self, why: str, shown: str) -> None:
        """Tells the staff, and the one player whose name is in what chat showed. Nobody else needs to hear it."""
        now = self._clock.monotonic()
        log.warning("Ignored a command: %s", why)
        self._hinted = {each: due for each, due in self._hinted.items() if due > now}
        named = {self._roster.ids[word] for word in re.findall(r"[.~]?\w+", shown) if word in self._roster.ids}
        named = named or set(self._roster.online)  # it can be nobody else, if only one is on
        if len(named) == 1 and (player := named.pop()) not in self._hinted:
            self._hinted[player] = now + HINT_SECONDS
            self._speaker.tell(
                player, message("trouble.unheard_slash" if self._server.slash_works else "trouble.unheard")
            )
        if None not in self._hinted:
            self._hinted[None] = now + HINT_SECONDS
            self._casino.alert(message("alert.unheard", shown=Quoted(shown[:SHOWN_MOST])))

    def _arrived(self, player: str) -> None:
        if self._lifeline.open:
            self._casino.carry_account(player, self._roster.online[player])
            self._casino.run(partial(lifecycle.arrived, player=player))

    def _departed(self, player: str) -> None:
        self._buttons.forget(player)
        self._speaker.forget(player)
        if not (self._lifeline.open and self._casino.run(partial(lifecycle.departed, player=player))):
            self._leavers.add(player)
