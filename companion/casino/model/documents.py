"""The stored state, as one step sees it: each document is loaded when first asked for, and may then be changed."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.blackjack.cards import CardSource
from companion.casino.model.messages import Person
from companion.casino.model.state import Casino, Character, Corrections, House, Player, Table, Terms, Transfer
from companion.config.casino import CasinoSettings, TableSettings

T = TypeVar("T")
Address = tuple[str, str]  # a document's kind and key
Load = Callable[[str, str], Any]  # None if there is no such document; raises `Damaged`
ListKeys = Callable[[str], list[str]]

SHAPES: dict[str, type] = {
    "table": Table,
    "player": Player,
    "name": str,
    "likeness": str,
    "character": Character,
    "transfer": Transfer,
    "house": House,
    "sequel": Corrections,
    "wreck": str,
    "casino": Casino,
}


class Damaged(Exception):
    def __init__(self, kind: str, key: str) -> None:
        super().__init__(f"the stored {kind} {key!r} cannot be read" if key else f"the stored {kind} cannot be read")
        self.kind, self.key = kind, key


class Documents(Generic[T]):
    """Those of one kind."""

    __slots__ = ("_keys", "_load", "kind", "touched")

    def __init__(self, kind: str, load: Load, keys: ListKeys) -> None:
        self.kind, self._load, self._keys = kind, load, keys
        self.touched: dict[str, T | None] = {}

    def get(self, key: str | None) -> T | None:
        if key is None:
            return None
        if key not in self.touched:
            self.touched[key] = self._load(self.kind, key)
        return self.touched[key]

    def __getitem__(self, key: str) -> T:
        found = self.get(key)
        if found is None:
            raise KeyError(key)
        return found

    def setdefault(self, key: str, default: T) -> T:
        found = self.get(key)
        return self.put(key, default) if found is None else found

    def put(self, key: str, document: T) -> T:
        self.touched[key] = document
        return document

    def remove(self, key: str) -> None:
        self.touched[key] = None

    def names(self) -> list[str]:
        known = dict.fromkeys([*self._keys(self.kind), *self.touched])
        return [key for key in known if self.touched.get(key, True) is not None]

    def all(self) -> list[T]:
        return [self[key] for key in self.names()]


class State:
    def __init__(self, settings: CasinoSettings, load: Load, keys: ListKeys) -> None:
        self._settings = settings
        self._kinds: dict[str, Documents[Any]] = {kind: Documents(kind, load, keys) for kind in SHAPES}
        self.tables: Documents[Table] = self._kinds["table"]
        self.players: Documents[Player] = self._kinds["player"]
        self.names: Documents[str] = self._kinds["name"]  # UUIDs by account name in lower case
        self.likenesses: Documents[str] = self._kinds["likeness"]  # UUIDs by how a name looks
        self.characters: Documents[Character] = self._kinds["character"]
        self.transfers: Documents[Transfer] = self._kinds["transfer"]
        self.houses: Documents[House] = self._kinds["house"]
        self.sequels: Documents[Corrections] = self._kinds["sequel"]  # by round number
        self.wrecks: Documents[str] = self._kinds["wreck"]  # the last stored form of each table that broke

    @property
    def casino(self) -> Casino:
        casino: Documents[Casino] = self._kinds["casino"]
        return casino.setdefault("", Casino())

    def touched(self) -> dict[Address, object]:
        """None stands for a document that is gone."""
        return {(kind, key): each for kind, of_kind in self._kinds.items() for key, each in of_kind.touched.items()}

    def person(self, player: str) -> Person:
        known = self.players[player]
        return Person(player, known.name, known.character or known.name)

    def dealer(self, table: Table) -> Person:
        if player := table.dealing.banker or table.dealing.dealer:
            return self.person(player)
        name = table.settings.dealer_name or self._settings.house.dealer_name
        if table.scene and table.scene.relief_rounds:
            name = self._settings.roleplay.relief_dealer
        return Person(None, name, name)

    def reconsider(self, player: Player) -> None:
        """For one who has come into funds. A table that is looked at is advanced, and invites whoever can now bet."""
        self.tables.get(player.table)

    def reconsider_tables(self) -> None:
        """The same for every seat, once a house may take bets that it did not."""
        self.tables.all()

    def table_names(self) -> list[str]:
        """The config's tables in its order, then those opened in game."""
        return list(dict.fromkeys([*self._settings.tables, *self.tables.names()]))

    def new_table(self, name: str, settings: TableSettings, server: str = "") -> Table:
        server = server or self._settings.server_of(settings)
        return self.tables.put(name, Table(name, Terms(settings), CardSource.for_rules(settings.rules), server=server))

    def remove_table(self, name: str) -> None:
        self.tables.remove(name)
        self.casino.places.pop(name, None)
        self.casino.broken = [each for each in self.casino.broken if each != name]
