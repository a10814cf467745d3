"""Facts as messages."""

from collections.abc import Sequence

from companion.casino.model.facts import Event
from companion.chat.telling import Telling


def narrate(notices: Sequence[Event]) -> list[Telling]:
    return [Telling(e.text, e.to, e.table, e.prompt, e.told, e.alert, e.sound, e.overheard) for e in notices]
