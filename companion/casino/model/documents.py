"""The stored state, as one step sees it: each document is loaded when first asked for, and may then be changed."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from companion.blackjack.cards import CardSource
from companion.blackjack.rules import Rules
from companion.casino.model.actor import CONSOLE
from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import Person
from companion.casino.model.state import Casino, Character, Corrections, Crossing, House, Player, Table, Terms, Transfer
from companion.casino.model.state.disputes import Dispute
from companion.casino.model.state.tournaments import Tournament
from companion.config.casino import CasinoSettings, TableSettings

T = TypeVar("T")
Address = tuple[str, str]  # a document's kind and key
Load = Callable[[str, str], Any]  # None if there is no such document; raises `Damaged`
ListKeys = Callable[[str], list[str]]

SHAPES: dict[str, Any] = {
    "table": Table,
    "player": Player,
    "name": str,
    "likeness": str,
    "twins": dict[str, str],
    "character": Character,
    "transfer": Transfer,
    "crossing": Crossing,
    "house": House,
    "sequel": Corrections,
    "dispute": Dispute,
    "tournament": Tournament,
    "champions": dict[str, int],
    "wreck": str,
    "casino": Casino,
    "banked": dict[str, list[str]],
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
    def __init__(self, settings: CasinoSettings, load: Load, peek: Load, keys: ListKeys) -> None:
        self._settings, self._peek = settings, peek
        self.woken: dict[str, None] = {}  # the tables that are to play on, in order
        self.played_on: set[str] = set()
        self._kinds: dict[str, Documents[Any]] = {kind: Documents(kind, load, keys) for kind in SHAPES}
        self.tables: Documents[Table] = self._kinds["table"]
        self.players: Documents[Player] = self._kinds["player"]
        self.names: Documents[str] = self._kinds["name"]  # UUIDs by account name in lower case
        self.likenesses: Documents[str] = self._kinds["likeness"]  # UUIDs by how a name looks
        self.twins: Documents[dict[str, str]] = self._kinds["twins"]  # UUIDs by spelling, where only capitals differ
        self.characters: Documents[Character] = self._kinds["character"]
        self.transfers: Documents[Transfer] = self._kinds["transfer"]
        self.crossings: Documents[Crossing] = self._kinds["crossing"]  # by `Tally.key`
        self.houses: Documents[House] = self._kinds["house"]
        self.sequels: Documents[Corrections] = self._kinds["sequel"]  # by round number
        self.disputes: Documents[Dispute] = self._kinds["dispute"]  # the open ones, by `dispute_key`
        self.tournaments: Documents[Tournament] = self._kinds["tournament"]  # by number
        self.champions: Documents[dict[str, int]] = self._kinds["champions"]  # one: the season's titles, by player
        self.wrecks: Documents[str] = self._kinds["wreck"]  # the last stored form of each table that broke

    @property
    def casino(self) -> Casino:
        casino: Documents[Casino] = self._kinds["casino"]
        return casino.setdefault("", Casino())

    def touched(self) -> dict[Address, object]:
        """None stands for a document that is gone."""
        return {(kind, key): each for kind, of_kind in self._kinds.items() for key, each in of_kind.touched.items()}

    def person(self, player: str) -> Person:
        if player == CONSOLE:
            return Person(CONSOLE, "Console", "Console")
        known = self.players[player]
        shown = f"{known.character} ({known.name})" if known.name_in_doubt else known.character
        return Person(player, known.name, shown or known.name)

    def dealer(self, table: Table) -> Person:
        if player := table.dealing.banker or table.dealing.dealer:
            return self.person(player)
        name = table.settings.dealer_name or self._settings.house.dealer_name
        if table.scene and table.scene.relief_rounds:
            name = self._settings.roleplay.relief_dealer
        return Person(None, name, name)

    def wake_table(self, *names: str | None) -> None:
        """Has these tables play on at the end of the step, since something that they depend on has changed."""
        self.woken.update(dict.fromkeys(filter(None, names)))

    def wake_tables_of(self, player: Player) -> None:
        self.wake_table(player.table, player.playing_at, player.dealing_at, player.watching, player.gm_at, player.heat)

    def read_tables(self) -> list[Table]:
        """Returns every table, to be read and not changed."""
        touched = self.tables.touched
        return [touched.get(name) or self._peek("table", name) for name in self.tables.names()]

    def own_houses_rules(self) -> list[Rules]:
        """Returns the rules under which the server's own house banks, without reading any table."""
        return [Rules.model_validate_json(rules) for rules in sorted(self._banked)]

    def note_terms(self, table: Table) -> None:
        """Keeps the titles and `own_houses_rules` up with a table that is new, or whose settings have changed."""
        if table.latest.title:
            self.casino.titles[table.name] = table.latest.title
        else:
            self.casino.titles.pop(table.name, None)
        banked = table.house == OWN_HOUSE and table.social is None and not table.heat and table.latest.dealer == "house"
        self._note_banked(table.name, table.latest.rules.model_dump_json() if banked else None)

    @property
    def _banked(self) -> dict[str, list[str]]:
        """The names of the tables that the server's own house banks, by their rules as JSON."""
        index: Documents[dict[str, list[str]]] = self._kinds["banked"]
        return index.setdefault("", {})

    def _note_banked(self, table: str, rules: str | None) -> None:
        banked = self._banked
        for other in [each for each, names in banked.items() if table in names and each != rules]:
            banked[other].remove(table)
            if not banked[other]:
                del banked[other]
        if rules and table not in banked.setdefault(rules, []):
            banked[rules].append(table)

    def titles(self) -> dict[str, str]:
        """Returns the title of each table that has one, by its name."""
        standing = self.tables.names() if self.casino.titles else ()
        return {name: title for name, title in self.casino.titles.items() if name in standing}

    def table_names(self) -> list[str]:
        """The config's tables in its order, then those opened in game."""
        return list(dict.fromkeys([*self._settings.tables, *self.tables.names()]))

    def new_table(self, name: str, settings: TableSettings, server: str = "") -> Table:
        server = server or self._settings.server_of(settings)
        table = Table(name, Terms(settings), CardSource.for_rules(settings.rules), server=server)
        self.wake_table(name)
        standing = self.tables.names() if self.casino.titles else ()
        self.casino.titles = {each: title for each, title in self.casino.titles.items() if each in standing}
        return self.tables.put(name, table)

    def remove_table(self, name: str) -> None:
        self.tables.remove(name)
        self._note_banked(name, None)
        self.casino.places.pop(name, None)
        self.casino.broken = [each for each in self.casino.broken if each != name]
