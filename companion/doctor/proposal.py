"""A chat template, worked out from one real line."""

import re
from collections.abc import Collection

from companion.minecraft.log.formats import ChatFormat, who_said


def accounts_in(head: str, online: Collection[str]) -> list[re.Match[str]]:
    """Left to right. `~Mira` is a nickname and `.Mira` another account, so neither counts as Mira."""
    found = (match for name in online for match in re.finditer(rf"(?<![\w~.*]){re.escape(name)}(?!\w)", head))
    return sorted(found, key=lambda match: match.start())


def propose(head: str, message: str, online: Collection[str]) -> str | None:
    """`head` is all that the line holds before the message. None unless the template credits this very line."""
    names = accounts_in(head, online)
    if len({each[0] for each in names}) != 1 or head.startswith("* ") or not head.isprintable():
        return None
    if "{" in head:  # a template has no way to say a brace
        return None
    name = names[0]
    # Before the name, only fixed words are safe from /say. After it, a title or nickname can be anything.
    after = re.sub(r"~?\w+", "{title}", head[name.end() :])
    template = f"{head[: name.start()]}{{player}}{after}{{message}}"
    try:
        said = who_said(head + message, [ChatFormat(template)], online)
    except ValueError:
        return None
    return template if said == (name[0], message, None) else None
