"""Facts as messages, for each listener. A module here narrates the module of the same name in `casino.model.facts`."""

from collections.abc import Iterable

from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message
from companion.chat.narrate import rounds, scenes, tables
from companion.chat.narrate.audience import Audience, Narrator
from companion.chat.telling import Telling

NARRATORS: dict[type, Narrator] = rounds.NARRATORS | tables.NARRATORS | scenes.NARRATORS


def narrate(notices: Iterable[Notice]) -> list[Telling]:
    tellings: list[Telling] = []
    for notice in notices:
        if isinstance(notice.what, Message):
            tellings.append(Telling(notice.what, notice.to, alert=notice.alert, receipts=notice.receipts))
        else:
            tellings += NARRATORS[type(notice.what)](notice.what, Audience(notice))
    return tellings
