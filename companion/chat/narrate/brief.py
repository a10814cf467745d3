"""A round in a few lines."""

from companion.chat.narrate.audience import Narrator

NARRATORS: dict[type, Narrator] = {}
