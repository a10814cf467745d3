"""Players' commands, from the moment that we know whose they are."""

from collections import Counter
from functools import partial

from companion.casino.events import phrase
from companion.casino.step import Channel
from companion.chat.commands import GRAMMAR, obey
from companion.runtime.desk import Desk

MAX_UNANSWERED = 100
PRIVATE = Channel(private=True, trusted=True)


class Requests:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._speaker = desk, desk.speaker
        self._burst: Counter[str] = Counter()  # commands since the log was last drained
        self._flooding: set[str] = set()

    def caught_up(self) -> None:
        self._burst.clear()
        self._flooding &= self._speaker.unanswered.keys()

    def click(self, player: str, command: str | None) -> None:
        if command is None:
            self._speaker.tell(player, phrase("trouble.old_button"))
        elif not self.submit(player, command, PRIVATE):
            self._speaker.buttons.unlock_for(player)

    def submit(self, player: str, typed: str, channel: Channel) -> bool:
        """Says whether the command was carried out."""
        self._burst[player] += 1
        if max(self._burst[player], self._speaker.unanswered[player]) > MAX_UNANSWERED:
            if player not in self._flooding:
                self._flooding.add(player)
                self._speaker.tell(player, phrase("trouble.flood"))
            return False
        command, _ = GRAMMAR.find(typed)
        if command and command.is_move and self._speaker.is_stuck(player):
            self._speaker.tell(player, phrase("trouble.lagged"))
            return False
        return self._desk.run(partial(obey, player=player, typed=typed, channel=channel), player)
