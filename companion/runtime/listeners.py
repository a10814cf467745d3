"""What each player has chosen to hear, remembered so that telling a table costs no reads."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from companion.casino.engine import Change
from companion.casino.model.documents import Address, Damaged
from companion.casino.model.journal import Overheard
from companion.casino.model.settings import Detail
from companion.casino.model.state import Player
from companion.chat.telling import Preferences
from companion.runtime.connections import Connections
from companion.storage.ledger import StorageError

REMEMBERED = 4096


class Choices(NamedTuple):
    detail: Detail | None = None
    chat_off: bool = False
    silenced: str | None = None  # a table that they watch with their chat off
    language: str | None = None


class Listeners:
    def __init__(self, connections: Connections, peek: Callable[[str, str], Player | None]) -> None:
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
        seeing = (player for each in self._connections if each.scenery for player in each.scenery.seen_by(table))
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
