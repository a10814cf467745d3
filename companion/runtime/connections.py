"""Every connection, which of them each player is on, and which each telling, timer and transfer goes to."""

import logging
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence

from companion.casino.engine import Change
from companion.casino.model.documents import Address
from companion.casino.model.messages import Message
from companion.casino.table.waits import wait_of
from companion.chat.telling import Telling
from companion.config import ChatSettings
from companion.runtime.connection.connection import Connection

IN_GAME_ONLY = ("alert.suspect",)  # a channel cannot leave out a suspect who is staff
log = logging.getLogger(__name__)


class Connections:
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

    def say(self, tellings: Sequence[Telling], asker: str | None = None) -> None:
        for telling in tellings:
            if telling.alert:
                log.warning("%s", self.plain(telling.message))
                if telling.message.key not in IN_GAME_ONLY:
                    self._alerts.append(telling.message)
            if telling.prompt and telling.to[0] not in self.online:
                self.prompted(telling.to[0])  # their turn's clock runs without them
        for each in self._all:
            each.say(tellings, asker)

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
