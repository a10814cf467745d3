"""How far a connection is from taking commands.

    DOWN --RCON is up--> GREETING --greeted--> CATCHING_UP --the log is heard--> OPEN
                          |   ^                     ^                             |
                  dropped v   | a second later      +-------the log is lost-------+
                         UNGREETED

Losing RCON leads from any state to DOWN. In every state but OPEN, commands are dropped and timers stand still.
"""

from dataclasses import dataclass
from enum import Enum, auto


class ConnectionState(Enum):
    DOWN = auto()
    GREETING = auto()  # asking the server what it can do, and who is on
    UNGREETED = auto()
    CATCHING_UP = auto()  # reading, and dropping, what was typed while nobody could be answered
    OPEN = auto()


@dataclass
class Lifeline:
    state: ConnectionState = ConnectionState.DOWN
    since: float = 0.0

    @property
    def open(self) -> bool:
        return self.state is ConnectionState.OPEN

    def enter(self, state: ConnectionState, now: float) -> None:
        self.state, self.since = state, now
