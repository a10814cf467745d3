"""One step of the casino: what an action may read, and where it puts what it does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from companion.blackjack.chance import Chance
from companion.casino.accounts import Balances, Books
from companion.casino.events import Event, Name, Phrase
from companion.casino.settings import CasinoSettings
from companion.casino.shelf import Documents, Shelf
from companion.casino.state import Casino, Player, Table

Record = dict[str, Any]  # a finished round, as `companion history --json` prints it


class Store(Documents, Balances, Protocol):
    def round(self, number: int) -> Record | None: ...


class Channel(NamedTuple):
    """How a command reached us."""

    private: bool  # nobody else could read it
    trusted: bool  # its sender is certain


@dataclass
class Surroundings:
    """What outlasts a step."""

    settings: CasinoSettings
    store: Store
    chance: Chance
    online: dict[str, str] = field(default_factory=dict)  # account names by UUID
    ops: frozenset[str] = frozenset()


class Step:
    def __init__(self, around: Surroundings, now: float) -> None:
        self.settings, self.store, self.chance = around.settings, around.store, around.chance
        self.online, self.ops = around.online, around.ops
        self.now = now  # seconds since 1970, UTC
        self.books = Books(self.store)
        self.tables = Shelf(self.store, "table", Table)
        self.players = Shelf(self.store, "player", Player)
        self.names = Shelf(self.store, "name", str)  # UUIDs by account name in lower case
        self._casino = Shelf(self.store, "casino", Casino)
        self.events: list[Event] = []
        self.records: list[Record] = []
        self.stepping: str | None = None  # the table to blame if this step fails

    @property
    def shelves(self) -> list[Shelf[Any]]:
        return [each for each in vars(self).values() if isinstance(each, Shelf)]

    @property
    def casino(self) -> Casino:
        return self._casino.setdefault("", Casino())

    def name(self, player: str) -> Name:
        known = self.players[player]
        return Name(known.name, known.name)

    def dealer_name(self, table: Table) -> Name:
        if table.banker:
            return self.name(table.banker)
        name = table.settings.dealer_name or self.settings.house.dealer_name
        return Name(name, name)

    def draw(self, table: Table) -> Callable[[], int]:
        self.stepping = table.name
        return lambda: table.source.draw(self.chance)

    def tell(self, to: str, key: str, /, **fields: object) -> None:
        self.events.append(Event(Phrase(key, fields), (to,)))

    def announce(self, table: Table, key: str, /, but: Iterable[str | None] = (), **fields: object) -> None:
        audience = tuple(each for each in table.audience() if each not in but)
        self.events.append(Event(Phrase(key, fields), audience, table.name))


Action = Callable[[Step], object]
