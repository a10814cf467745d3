"""Every connection, which of them each player is on, and which each delivery, timer and transfer goes to."""

import logging
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.casino.engine import Change
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.journal import Overheard
from companion.casino.model.messages import Message
from companion.casino.model.state import Player
from companion.casino.table.waits import wait_of
from companion.chat.delivery import Delivery, Preferences
from companion.config.casino import Detail
from companion.config.settings import ChatSettings
from companion.runtime.connection.connection import Connection
from companion.storage.ledger import StorageError

IN_GAME_ONLY = ("alert.suspect",)  # a channel cannot leave out a suspect who is staff
log = logging.getLogger(__name__)
REMEMBERED = 4096


class Network:
    def __init__(self) -> None:
        self._all: list[Connection] = []
        self.online: ChainMap[str, str] = ChainMap()  # names by UUID, over all servers
        self.on_alert: Callable[[str], None] = lambda _: None  # once its step is committed
        self._alerts: list[Message] = []

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._all)

    def add(self, connection: Connection) -> None:
        self._all.append(connection)
        self.online.maps = [each.online for each in self._all]

    def server_of(self, player: str) -> str:
        return next((each.name for each in self._all if player in each.online), "")

    def chat_of(self, player: str) -> ChatSettings:
        return next((each for each in self._all if player in each.online), self._all[0]).chat

    def claim(self, server: str, player: str, *, joined: bool) -> bool:
        """A player is on one server: the last that they joined. A list of players overrules only one that is down."""
        for other in self._all:
            if other.name != server and player in other.online:
                if other.open and not joined:
                    return False
                other.lose(player)
        return True

    def seen_elsewhere(self, server: str, name: str) -> bool:
        return any(name in each.names_seen for each in self._all if each.name != server)

    def ops(self) -> frozenset[str]:
        return frozenset().union(*(each.files.ops() for each in self._all))

    def known_names(self) -> list[str]:
        return [name for each in self._all for name in each.files.known_names()]

    def follow(self, change: Change, changed: list[Address]) -> None:
        for each in self._all:
            for name, table in change.tables.items():
                here = table if table and table.server == each.name else None
                each.set_timer(name, wait_of(here) if here else None)
                each.bars.follow(name, here)
                each.follow_table(name, table, change.notices)
            for kind, key in changed:
                if kind == "transfer":
                    each.transfer_changed(key)

    def say(self, deliveries: Sequence[Delivery], asker: str | None = None) -> None:
        for delivery in deliveries:
            if delivery.alert:
                log.warning("%s", self.plain(delivery.message))
                if delivery.message.key not in IN_GAME_ONLY:
                    self._alerts.append(delivery.message)
            if delivery.prompt and delivery.to[0] not in self.online:
                self.prompted(delivery.to[0])  # their turn's clock runs without them
        for each in self._all:
            each.say(deliveries, asker)

    def plain(self, text: Message) -> str:
        """As the console shows it."""
        return self._all[0].plain(text)

    def prompted(self, player: str) -> None:
        for each in self._all:
            each.prompted(player)

    def on_turn(self) -> list[str]:
        return [player for each in self._all for player in each.on_turn]

    def release(self) -> None:
        for each in self._all:
            each.release()
        while self._alerts:
            self.on_alert(self.plain(self._alerts.pop(0)))

    def discard(self) -> None:
        self._alerts.clear()
        for each in self._all:
            each.discard()


class Choices(NamedTuple):
    detail: Detail | None = None
    chat_off: bool = False
    silenced: str | None = None  # a table that they watch with their chat off
    language: str | None = None


class PlayerPreferences:
    def __init__(self, connections: Network, peek: Callable[[str, str], Player | None]) -> None:
        self._connections, self._peek = connections, peek
        self._choices: dict[str, Choices] = {}

    def preferences(self, player: str) -> Preferences:
        chosen, chat = self._chosen(player), self._connections.chat_of(player)
        return Preferences(chosen.detail or chat.usual_detail, chat.language_for(chosen.language))

    def chosen_language(self, player: str) -> str | None:
        return self._chosen(player).language

    def hears(self, player: str, table: str | None) -> bool:
        return table is None or table != self._chosen(player).silenced

    def bystanders(self, overheard: Overheard) -> Iterable[str]:
        online = next((each.online for each in self._connections if each.name == overheard.server), ())
        return [player for player in online if player not in overheard.but and not self._chosen(player).chat_off]

    def onlookers(self, table: str | None) -> set[str]:
        seeing = (
            player for each in self._connections if each.built_tables for player in each.built_tables.seen_by(table)
        )
        return {player for player in seeing if self.preferences(player).detail == "brief"}

    def follow(self, _change: Change, changed: list[Address]) -> None:
        for kind, key in changed:
            if kind == "player":
                self._choices.pop(key, None)

    def forget(self) -> None:
        self._choices.clear()

    def _chosen(self, player: str) -> Choices:
        if player not in self._choices:
            if len(self._choices) >= REMEMBERED:
                self.forget()
            self._choices[player] = self._read(player)
        return self._choices[player]

    def _read(self, player: str) -> Choices:
        with suppress(Damaged, StorageError):  # one bad document must not silence a table
            if known := self._peek("player", player):
                return Choices(known.detail, known.chat_off, known.watching if known.chat_off else None, known.language)
        return Choices()
