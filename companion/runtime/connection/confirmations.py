"""Commands whose sender is not certain, each waiting for its account to confirm it with a click or a code."""

import secrets
from typing import NamedTuple

from companion.casino.model.actor import Actor, Sureness
from companion.casino.model.messages import Button, Keyword, Message, Quoted, message
from companion.chat.commands import Request

GOOD_SECONDS = 60.0
MOST_IGNORED = 3  # after so many, nobody is asked again until the last has lapsed
CODES = range(1000, 10_000)


class Asked(NamedTuple):
    actor: Actor
    request: Request
    code: int
    until: float
    ignored: int  # of those in a row that went unconfirmed
    spoilt: bool = False


class Confirmations:
    def __init__(self) -> None:
        self._asked: dict[str, Asked] = {}

    def ask(self, actor: Actor, request: Request, now: float, *, has_slash: bool) -> Message | None:
        """Returns the question, which only that account may see. None if someone is pestering them with it."""
        self._asked = {player: each for player, each in self._asked.items() if each.until > now}
        ignored = earlier.ignored + 1 if (earlier := self._asked.get(actor.id)) else 1
        if ignored > MOST_IGNORED:
            return None
        code = secrets.choice(CODES)
        self._asked[actor.id] = Asked(actor, request, code, now + GOOD_SECONDS, ignored)
        typed = " ".join([request.command.name, *request.arguments.words])
        button = Button(f"confirm {code}", message("button.confirm"), "confirm", shortcut=True)
        why = message(
            "refused.needs_slash" if has_slash else "trouble.needs_click", usage=Keyword(request.command.name)
        )
        return message("trouble.confirm", why=why, typed=Quoted(typed), button=button, code=str(code))

    def take(self, actor: Actor, code: object, now: float) -> tuple[Actor, Request] | None:
        """Returns the command that a code confirms. A wrong guess spoils the code, though not its button."""
        asked = self._asked.get(actor.id)
        if asked is None or asked.until <= now:
            return None
        if code != asked.code or (asked.spoilt and actor.sure is not Sureness.CERTAIN):
            self._asked[actor.id] = asked._replace(spoilt=True)
            return None
        del self._asked[actor.id]
        return asked.actor._replace(sure=Sureness.CERTAIN), asked.request
