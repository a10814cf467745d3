"""What a case is, and what the cases of one run share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.minecraft.commands.queries import Errand
from companion.runtime.connection.server import Server

NOBODY = "bj_contract"  # no account has this name, so what is sent to it reaches nobody


class Skip(Exception):
    """The case does not apply to this server, or needs a player."""


class Broken(Exception):
    """The server did not do what we assume."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Broken(what)


@dataclass
class Trial:
    server: Server
    wanted_player: str | None
    online: dict[str, str] = field(default_factory=dict)  # names by UUID
    is_folia: bool = False
    hides_failures: bool = False
    undo: list[str] = field(default_factory=list)  # each is put here before the command that it undoes is sent

    @property
    def player(self) -> tuple[str, str]:
        """The UUID and name of whoever has agreed to be tried on."""
        wanted = (self.wanted_player or "").lower()
        if found := next((each for each in self.online.items() if each[1].lower() == wanted), None):
            return found
        raise Skip("It needs a PLAYER who is online.")

    def needs(self, command: str) -> None:
        if self.is_folia:
            raise Skip(f"Folia has no /{command}.")

    def needs_failures(self) -> None:
        if self.hides_failures:
            raise Skip("This server hides every failure, since messages.unknown-command is blank in spigot.yml.")


class Case(NamedTuple):
    name: str
    source: str  # where the assumption was read: a class of the game, unless it says otherwise
    run: Callable[[Trial], Errand[None]]
