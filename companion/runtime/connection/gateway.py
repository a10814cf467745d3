"""All that a connection may ask of the casino."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple, Protocol

from companion.casino.model.messages import Message
from companion.casino.model.step import Action, Origin, Step

Then = Callable[[object], None]  # gets an answer, or None if there is none to be had
FindOut = Callable[[Hashable, Then], None]


class Submit(Protocol):
    def __call__(self, action: Action, origin: Origin = ..., answers: Mapping[Hashable, object] | None = ...) -> bool:
        """Says whether the action was done. Raises `Unanswered` if it needs to know more."""


class Claim(Protocol):
    def __call__(self, player: str, *, joined: bool) -> bool:
        """Says whether they now count as on this server, and so on no other."""


class Gateway(NamedTuple):
    submit: Submit
    look: Callable[[], Step]  # a step that is never stored
    peek: Callable[[], Step]  # the same, for views, which change nothing
    solve: FindOut
    note_version: Callable[[str], None]
    note_sites: Callable[[str], None]  # where tables are built, or were lately
    note_features: Callable[[str], None]
    alert: Callable[[Message], None]
    recall_sites: Callable[[], str | None]
    wants_sounds: Callable[[str], bool]
    prompted: Callable[[str], None]  # a player's prompt has reached them
    claim: Claim
    seen_elsewhere: Callable[[str], bool]  # an account of this name has been on another server
