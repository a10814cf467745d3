"""Every connection, and which of them each telling, timer and transfer goes to."""

import logging
from collections import ChainMap
from collections.abc import Iterator, Sequence

from companion.casino.engine import Change
from companion.casino.model.documents import Address
from companion.casino.model.messages import Message
from companion.casino.table.waits import wait_of
from companion.chat.telling import Telling
from companion.runtime.connection.connection import Connection

log = logging.getLogger(__name__)


class Connections:
    def __init__(self) -> None:
        self._all: list[Connection] = []
        self.online: ChainMap[str, str] = ChainMap()  # names by UUID, over all servers

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._all)

    def add(self, connection: Connection) -> None:
        self._all.append(connection)
        self.online.maps = [each.online for each in self._all]

    @property
    def host(self) -> Connection:
        """The tables and the cashier are on the first server."""
        return self._all[0]

    def follow(self, change: Change, changed: list[Address]) -> None:
        for name, table in change.tables.items():
            self.host.set_timer(name, wait_of(table) if table else None)
        for kind, key in changed:
            if kind == "transfer":
                self.host.transfer_changed(key)

    def say(self, tellings: Sequence[Telling], asker: str | None = None) -> None:
        for telling in tellings:
            if telling.alert:
                log.warning("%s", self.plain(telling.message))
            if telling.prompt and telling.to[0] not in self.online:
                self.prompted(telling.to[0])  # their turn's clock runs without them
        for each in self._all:
            each.say(tellings, asker, hosts_tables=each is self.host)

    def plain(self, text: Message) -> str:
        """As the console shows it."""
        return self.host.plain(text)

    def prompted(self, player: str) -> None:
        for each in self._all:
            each.prompted(player)

    def on_turn(self) -> list[str]:
        return [player for each in self._all for player in each.on_turn]

    def release(self) -> None:
        for each in self._all:
            each.release()

    def discard(self) -> None:
        for each in self._all:
            each.discard()
