"""Where something else may join the life of a table. `scene.hooks` is the one implementation."""

from typing import Protocol

from companion.blackjack.round import Round
from companion.casino.model.record import Record
from companion.casino.model.state import Table
from companion.casino.model.step import Step


class Hooks(Protocol):
    def seats_changed(self, step: Step, table: Table) -> None:
        """Called whenever someone may have left."""

    def before_new_game(self, table: Table) -> None:
        """Its rules, bets or banker are about to change."""

    def before_deal(self, step: Step, table: Table, round_: Round) -> None: ...

    def has_forfeited(self, table: Table, player: str) -> bool:
        """Whether their hands are played for them."""

    def prompted(self, step: Step, table: Table, player: str) -> None: ...

    def amend_record(self, table: Table, record: Record) -> None:
        """Called before any chip moves, so the record says what is paid."""

    def after_round(self, step: Step, table: Table, round_: Round, record: Record) -> bool:
        """Says whether the shoe is to be shuffled early."""

    def after_release(self, step: Step, table: Table, record: Record) -> None:
        """The round's chips are back in their owners' hands."""

    def before_removal(self, step: Step, table: Table) -> None: ...
