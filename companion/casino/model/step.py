"""One step of the casino: what an action may read, and where it puts what it does."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from companion.blackjack.cards import CardSource
from companion.blackjack.chance import Chance
from companion.casino.model.books import OWN_HOUSE, Balances, Books
from companion.casino.model.documents import Documents, Shelf
from companion.casino.model.facts import Event, Message, Name, Overheard, message
from companion.casino.model.questions import Unanswered
from companion.casino.model.settings import CasinoSettings, TableSettings
from companion.casino.model.state import Casino, Character, House, Player, Table, Transfer

Record = dict[str, Any]  # a finished round, as `companion history --json` prints it


class Store(Documents, Balances, Protocol):
    def round(self, number: int) -> Record | None: ...

    def last_rounds(self, player: str, count: int) -> list[Record]: ...

    def keys_mentioning(self, kind: str, text: str) -> list[str]: ...

    def richest(self, count: int) -> dict[str, int]: ...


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
    ops: Callable[[], frozenset[str]] = frozenset
    known_names: Callable[[], list[str]] = list  # of those whom the server has seen


class Step:
    def __init__(self, around: Surroundings, now: float, answers: Mapping[Hashable, object] | None = None) -> None:
        self.settings, self.store, self.chance = around.settings, around.store, around.chance
        self.online, self.ops, self.known_names = around.online, around.ops, around.known_names
        self.now = now  # seconds since 1970, UTC
        self.books = Books(self.store)
        self.tables = Shelf(self.store, "table", Table)
        self.players = Shelf(self.store, "player", Player)
        self.names = Shelf(self.store, "name", str)  # UUIDs by account name in lower case
        self.likenesses = Shelf(self.store, "likeness", str)  # UUIDs by how a name looks
        self.characters = Shelf(self.store, "character", Character)
        self.transfers = Shelf(self.store, "transfer", Transfer)
        self.houses = Shelf(self.store, "house", House)
        self.wrecks = Shelf(self.store, "wreck", str)  # the last stored form of each table that broke
        self._casino = Shelf(self.store, "casino", Casino)
        self.events: list[Event] = []
        self.records: list[Record] = []
        self.actions: list[tuple[str, str]] = []  # who used a role, and for what
        self.actor: str | None = None
        self.channel = Channel(private=True, trusted=True)
        self.reload = False
        self._answers = answers or {}
        self.stepping: str | None = None  # the table to blame if this step fails

    @property
    def shelves(self) -> list[Shelf[Any]]:
        return [each for each in vars(self).values() if isinstance(each, Shelf)]

    @property
    def casino(self) -> Casino:
        return self._casino.setdefault("", Casino())

    def name(self, player: str) -> Name:
        known = self.players[player]
        return Name(known.character or known.name, known.name)

    def house_name(self, house: str) -> object:
        return message("managed.own_house") if house == OWN_HOUSE else house

    def table_names(self) -> list[str]:
        """The config's tables in its order, then those opened in game."""
        return list(dict.fromkeys([*self.settings.tables, *self.tables.names()]))

    def new_table(self, name: str, settings: TableSettings) -> Table:
        return self.tables.put(name, Table(name, settings, CardSource.for_rules(settings.rules)))

    def remove_table(self, name: str) -> None:
        self.tables.remove(name)
        self.casino.places.pop(name, None)
        self.casino.broken = [each for each in self.casino.broken if each != name]

    def ask(self, question: Hashable) -> Any:
        if question not in self._answers:
            raise Unanswered(question)
        return self._answers[question]

    def dealer_name(self, table: Table) -> Name:
        if player := table.banker or table.dealer:
            return self.name(player)
        name = table.settings.dealer_name or self.settings.house.dealer_name
        if table.scene and table.scene.relief_rounds:
            name = self.settings.roleplay.relief_dealer
        return Name(name, name)

    def draw(self, table: Table) -> Callable[[], int]:
        self.stepping = table.name
        return lambda: table.source.draw(self.chance)

    def tell(self, to: str, key: str, /, **fields: object) -> None:
        self.events.append(Event(Message(key, fields), (to,)))

    def tell_all(self, to: Sequence[str], key: str, /, **fields: object) -> None:
        self.events.append(Event(Message(key, fields), tuple(dict.fromkeys(to))))

    def announce(
        self, table: Table, key: str, /, but: Sequence[str] = (), also: Sequence[str] = (), **fields: object
    ) -> None:
        present, place = tuple(dict.fromkeys([*table.audience(), *also])), table.latest.place
        audience = tuple(each for each in present if each not in but)
        overheard = Overheard(place, present) if place else None
        self.events.append(Event(Message(key, fields), audience, table.name, overheard=overheard))

    def sound(self, player: str, sound: str) -> str | None:
        return sound if self.players[player].sounds else None


Action = Callable[[Step], object]
