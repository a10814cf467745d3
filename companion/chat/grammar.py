"""What a command looks like, and reading one from what a player typed."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Literal

from companion.casino.model.messages import Keyword, Refusal, Series
from companion.casino.people.roles import Role
from companion.chat.language import fold
from companion.config.casino import MAX_CHIPS, TooManyChips, read_chips

MAX_TYPED = 256  # the game's own limit on a chat message
_ECHOED = 24
_QUOTES = '"“”'
_AMOUNT = re.compile(r"\$?[0-9][0-9,.]*[km]?[.!]?", re.IGNORECASE)
_CLOSE = 0.75  # one slip in four letters
_WORD = re.compile(r'["“][^"“”]{0,64}["”](?!\S)|\S+')


@dataclass(frozen=True)
class Argument:
    label: str
    read: Callable[[str], object]
    required: bool = True
    takes_rest: bool = False  # when last, it may be several words
    options: tuple[str, ...] = ()  # the words that it knows, for which a language may have its own
    amounts: Literal["one", "several"] | None = None  # which a language writes in its own way

    @property
    def optional(self) -> "Argument":
        return replace(self, required=False)


@dataclass(frozen=True)
class Command:
    name: str
    do: Callable[..., object]  # takes the step, the player's account and the arguments
    arguments: tuple[Argument, ...] = ()
    aliases: tuple[str, ...] = ()
    roles: frozenset[Role] = frozenset()  # any one of them will do; none means everyone
    guarded: bool = False  # like a role's command, it needs a channel where the sender is certain
    recorded: bool = False  # like a role's command, it is kept among the ledger's actions
    secret: bool = False  # typed in open chat, it comes with a reminder that everyone read it
    listed: bool = True
    is_move: bool = False  # answers a prompt, so it is dropped if the prompt is stuck
    worded: bool = False  # `do` is about words, so before the rest it takes the player's `Speech`
    shape: str = ""  # what follows the name in help, where the arguments' labels do not say it well

    def open_to(self, roles: set[Role]) -> bool:
        return not self.roles or bool(self.roles & roles)

    @property
    def usage(self) -> str:
        labels = (each.label if each.required else f"[{each.label}]" for each in self.arguments)
        return f"{self.name} {self.shape}" if self.shape else " ".join([self.name, *labels])


def echo(text: str) -> str:
    return text if len(text) <= _ECHOED else text[:_ECHOED] + "…"


def keywords(words: Iterable[str]) -> Series:
    return Series([Keyword(each) for each in words])


def read_amount(typed: str, least: int = 1) -> int:
    try:
        amount = read_chips(typed.rstrip(".!"))
    except TooManyChips:
        raise Refusal("refused.amount_too_big", most=MAX_CHIPS) from None
    except ValueError:
        amount = -1
    if amount < least:
        raise Refusal("refused.not_an_amount", typed=echo(typed))
    return amount


def chips(label: str = "AMOUNT", *, least: int = 1, **words: object) -> Argument:
    def read(typed: str) -> object:
        return words[typed.lower()] if typed.lower() in words else read_amount(typed, least)

    return Argument(label, read, takes_rest=True, options=(*words, "chips"), amounts="one")


def number(label: str, least: int, most: int) -> Argument:
    def read(typed: str) -> int:
        if not re.fullmatch("[+-]?[0-9]{1,10}", typed := typed.removeprefix("#")) or not least <= int(typed) <= most:
            raise Refusal("refused.number_range", typed=echo(typed), min=least, max=most)
        return int(typed)

    return Argument(label, read)


def choice(label: str, values: Mapping[str, object]) -> Argument:
    """Of several words for one value, only the first is taught."""
    meanings = list(values.values())
    options = tuple(each for at, each in enumerate(values) if meanings.index(values[each]) == at)

    def read(typed: str) -> object:
        if typed.lower() not in values:
            raise Refusal("refused.not_one_of", typed=echo(typed), choices=keywords(options))
        return values[typed.lower()]

    return Argument(label, read, options=options)


def one_of(label: str, words: Iterable[str]) -> Argument:
    return choice(label, {each: each for each in words})


def word(label: str, *options: str) -> Argument:
    """A name of several words goes in quotes."""
    return Argument(label, lambda typed: typed.strip(_QUOTES)[:40] or typed, options=options)


def text(label: str) -> Argument:
    return Argument(label, lambda typed: typed.strip(_QUOTES), takes_rest=True)


def strip_prefix(message: str, prefixes: Sequence[str]) -> str | None:
    """What follows the prefix, or None if this message is not for us."""
    first, *rest = message.split(maxsplit=1) or [""]
    return "".join(rest).strip() if first.lower() in prefixes else None


def command_in_chat(message: str, prefixes: Sequence[str]) -> str | None:
    """As `strip_prefix`, less the full stop with which some chat plugins end every message."""
    typed = strip_prefix(message.rstrip().removesuffix("."), prefixes)
    return strip_prefix(message, prefixes) if typed is None else typed


class Grammar:
    def __init__(self, commands: Sequence[Command], more_names: Iterable[tuple[str, str]] = ()) -> None:
        """Each of `more_names` comes with its command's own. It takes no name that is in use."""
        self.commands = commands
        self._by_name = {name: each for each in commands for name in (each.name, *each.aliases)}
        for name, english in more_names:
            self._by_name.setdefault(fold(name), self._by_name[english])

    def find(self, typed: str) -> tuple[Command | None, list[str]]:
        """The command with the longest matching name, and the words after it."""
        words = _WORD.findall(typed)
        if words and _AMOUNT.fullmatch(words[0]):
            words.insert(0, "bet")
        for length in (2, 1) if words else (0,):
            name = fold(" ".join(words[:length]))
            if command := self._by_name.get(name.rstrip(".,!?") or name):
                return command, words[length:]
        return None, words

    def unknown(self, words: list[str], allowed: Callable[[Command], bool]) -> Refusal:
        names = {name: each for name, each in self._by_name.items() if len(name) > 1 and allowed(each)}
        for attempt in (fold(words[0][:40]), fold(" ".join(words[:2])[:40])):
            if close := _close_to(attempt, names):
                return Refusal("refused.did_you_mean", typed=echo(words[0]), usage=names[close[0]].usage)
        return Refusal("refused.unknown_command", typed=echo(words[0]))


def _close_to(typed: str, names: Collection[str]) -> list[str]:
    """Slips of the fingers only. A word that begins differently, as `pound` and `found` do, is another word."""
    same_letters = [name for name in names if sorted(name) == sorted(typed)]
    begun = [name for name in names if len(typed) > 2 and name.startswith(typed)]
    same_start = [name for name in names if name[0] == typed[:1] and abs(len(name) - len(typed)) <= 1]
    return same_letters or begun or get_close_matches(typed, same_start, n=1, cutoff=_CLOSE)


def read_arguments(command: Command, words: list[str]) -> list[object]:
    arguments = command.arguments
    if sum(map(len, words)) > MAX_TYPED:
        raise Refusal("refused.too_long", most=MAX_TYPED)
    if arguments and arguments[-1].takes_rest and len(words) > len(arguments):
        words = [*words[: len(arguments) - 1], " ".join(words[len(arguments) - 1 :])]
    if not sum(each.required for each in arguments) <= len(words) <= len(arguments):
        raise Refusal("refused.usage", usage=command.usage)
    return [argument.read(typed) for argument, typed in zip(arguments, words, strict=False)]
