"""What wording needs to know of the tables as they now stand: their titles, and who deals."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Person
from companion.casino.model.step import Step
from companion.casino.table import seating
from companion.storage.ledger import StorageError


class Signs:
    """Never fails, since a document that cannot be read must not silence the message that says so."""

    def __init__(self, look: Callable[[], Step]) -> None:
        self._look = look

    def titles(self) -> Mapping[str, str]:
        with suppress(Damaged, StorageError):
            return self._look().state.casino.titles
        return {}

    def dealer(self, table: str | None, listener: str) -> Person | None:
        """Returns who deals at a table, or else at the listener's."""
        step = self._look()
        with suppress(Damaged, StorageError):
            player = step.state.players.get(listener)
            if meant := step.state.tables.get(table) or (player and seating.own_table(step, player)):
                return step.state.dealer(meant)
        return None
