"""Every connection, which of them each player is on, and which each delivery, timer and transfer goes to."""

import logging
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress

from companion.casino.engine import Change
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.journal import Overheard
from companion.casino.model.messages import Message
from companion.casino.model.state import Player
from companion.chat.delivery import Delivery, Preferences
from companion.runtime.clock import Clock
from companion.runtime.connection.connection import Connection
from companion.runtime.connection.server import Choices, Server
from companion.storage.ledger import StorageError

IN_GAME_ONLY = ("alert.suspect",)  # a channel cannot leave out a suspect who is staff
log = logging.getLogger(__name__)
REMEMBERED = 4096


class Network:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._all: list[Connection] = []
        self.online: ChainMap[str, str] = ChainMap()  # names by UUID, over all servers
        self._alerts: list[Message] = []

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._all)

    def add(self, connection: Connection) -> None:
        self._all.append(connection)
        self.online.maps = [each.online for each in self._all]

    def server_of(self, player: str) -> str:
        return next((each.name for each in self._all if player in each.online), "")

    def home_of(self, player: str) -> Server:
        """Returns the server that a player is on, or else the first."""
        return next((each for each in self._all if player in each.online), self._all[0]).server

    def claim(self, server: str, player: str, *, joined: bool) -> bool:
        """A player is on one server: the last that they joined. A list of players overrules only one that is down."""
        for other in self._all:
            if other.name != server and player in other.online:
                if other.open and not joined:
                    return False
                other.lose(player)
        return True

    def seen_elsewhere(self, server: str, name: str) -> bool:
        return any(name in each.roster.names_seen for each in self._all if each.name != server)

    def ops(self) -> frozenset[str]:
        """Returns the ops who count as staff. On a network none do, since one server's op must not rule the rest."""
        return self._all[0].server.files.ops() if len(self._all) == 1 else frozenset()

    def op_on(self, player: str) -> frozenset[str]:
        """Returns the servers on which a player is an op."""
        return frozenset(each.name for each in self._all if player in each.server.files.ops())

    def known_people(self) -> dict[str, str]:
        return {player: name for each in self._all for player, name in each.server.files.known_people().items()}

    def follow(self, change: Change, changed: list[Address]) -> None:
        for each in self._all:
            for name, table in change.tables.items():
                each.follow_table(name, table, change.notices)
            for kind, key in changed:
                if kind == "transfer":
                    each.transfers.changed(key)

    def say(self, deliveries: Sequence[Delivery], asker: str | None = None) -> None:
        for delivery in deliveries:
            if delivery.alert:
                log.warning("%s", self.plain(delivery.message))
                if delivery.message.key not in IN_GAME_ONLY:
                    self._alerts.append(delivery.message)
            if delivery.prompt and delivery.to[0] not in self.online:
                self.prompted(delivery.to[0])  # their turn's clock runs without them
        for each in self._all:
            each.speaker.say(deliveries, asker)

    def plain(self, text: Message) -> str:
        """Words a message as the console shows it."""
        return self._all[0].server.plain(text)

    def prompted(self, player: str) -> None:
        for each in self._all:
            each.timers.delivered(player, self._clock.monotonic(), each.roster.seen)

    def turn_of(self, player: str) -> Hashable:
        for each in self._all:
            if (table := each.timers.on_turn.get(player)) and (timer := each.timers.of(table)):
                return table, timer.wait.serial
        return None

    def housemates(self, player: str) -> list[str]:
        """Returns the accounts that have joined from this player's address, where names are not authenticated."""
        origins = {each: origin for connection in self._all for each, origin in connection.roster.origins.items()}
        return [each for each, origin in origins.items() if origin == origins.get(player)]

    def on_turn(self) -> list[str]:
        return [player for each in self._all for player in each.timers.on_turn]

    def release(self) -> None:
        for each in self._all:
            each.dispatch.release()

    def take_alerts(self) -> list[str]:
        """Returns the alerts for staff's channel. Ask only after a commit."""
        alerts, self._alerts = self._alerts, []
        return list(map(self.plain, alerts))

    def discard(self) -> None:
        self._alerts.clear()
        for each in self._all:
            each.dispatch.discard()


class PlayerPreferences:
    """What each player has chosen to hear, remembered so that telling a table costs no reads."""

    def __init__(self, network: Network, peek: Callable[[str, str], Player | None]) -> None:
        self._network, self._peek = network, peek
        self._choices: dict[str, Choices] = {}

    def preferences(self, player: str) -> Preferences:
        server = self._network.home_of(player)
        return Preferences(self.chosen(player).detail or server.config.chat.detail, server.language_of(player))

    def hears(self, player: str, table: str | None) -> bool:
        return table is None or table != self.chosen(player).silenced

    def bystanders(self, overheard: Overheard) -> Iterable[str]:
        online = next((each.online for each in self._network if each.name == overheard.server), ())
        return [player for player in online if player not in overheard.but and not self.chosen(player).chat_off]

    def onlookers(self, table: str | None) -> set[str]:
        seeing = (player for each in self._network for player in each.onlookers(table))
        return {player for player in seeing if self.preferences(player).detail == "brief"}

    def follow(self, changed: list[Address]) -> None:
        for kind, key in changed:
            if kind == "player":
                self._choices.pop(key, None)

    def forget(self) -> None:
        self._choices.clear()

    def chosen(self, player: str) -> Choices:
        if player not in self._choices:
            if len(self._choices) >= REMEMBERED:
                self.forget()
            self._choices[player] = self._read(player)
        return self._choices[player]

    def _read(self, player: str) -> Choices:
        with suppress(Damaged, StorageError):  # one bad document must not silence a table
            if known := self._peek("player", player):
                silenced = known.watching if known.chat_off else None
                return Choices(known.detail, known.chat_off, silenced, known.language, known.sounds)
        return Choices()
