"""How much of the chat window text takes, in the pixels of the game's default font."""

import re

from companion.font import pixels

CHAT_PIXELS = 320


def rows(text: str) -> int:
    """The lines that it wraps to. The game breaks at a space where it can, and indents what follows by one."""
    count, used = 1, 0
    for word in re.findall(" ?[^ ]*", text.rstrip()):
        if used and used + pixels(word) > CHAT_PIXELS:
            count, used = count + 1, 0
        used += pixels(word)
        while used > CHAT_PIXELS:
            count, used = count + 1, used - CHAT_PIXELS
    return count
