"""What a command looks like, and reading one from what a player typed."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from itertools import groupby
from typing import Any, Generic, Literal, TypeVar

from companion.casino.commands import Command
from companion.casino.model.arguments import Usage
from companion.casino.model.messages import Keyword, Refusal, Series
from companion.chat.language import fold
from companion.config.casino import MAX_CHIPS, MONEY_SIGN, TooManyChips, read_chips

MAX_TYPED = 256  # the game's own limit on a chat message
_ECHOED = 24
_QUOTES = '"“”'
_AMOUNT = re.compile(rf"(?:{MONEY_SIGN})?[0-9][0-9,.]*[km]?(?:{MONEY_SIGN})?[.!]?", re.IGNORECASE)
_RUSSIAN_KEYS = str.maketrans("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить")
_CLOSE = 0.75  # one slip in four letters
_LEADING_EMOTE = re.compile(r"^\s*\*{1,3}[^*]+\*{1,3}[.,]?\s*")
_CLOSED_EMOTE = re.compile(r"(?<!\S)\*{1,3}[^*]+\*{1,3}[.,!?]*(?!\S)")
_EMOTE = re.compile(r"(?<!\S)\*{1,3}(?:[^*]+\*{1,3}[.,!?]*(?!\S)|[^\s*][^*]*$)")  # the last may be left open
_SHORTHAND = re.compile(r"^(?:(?:bet +)?(all)[ -]?in[.!]*$|(?:play|start) +(?=\$?[0-9]))", re.IGNORECASE)
_WORD = re.compile(r'["“][^"“”]{0,64}["”](?!\S)|\S+')


T = TypeVar("T")
U = TypeVar("U")
Word = TypeVar("Word", bound=str)
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Argument(Generic[T_co]):
    label: str
    read: Callable[[str], T_co]
    takes_rest: bool = False  # when last, it may be several words
    options: tuple[str, ...] = ()  # the words that it knows, for which a language may have its own
    amounts: Literal["one", "several"] | None = None  # which a language writes in its own way
    absent: tuple[T_co] | None = None  # its value when it is left out, if it may be

    @property
    def required(self) -> bool:
        return self.absent is None

    @property
    def optional(self) -> "Argument[T_co | None]":
        return self.otherwise(None)

    def otherwise(self, value: U) -> "Argument[T_co | U]":
        return Argument(self.label, self.read, self.takes_rest, self.options, self.amounts, (value,))


@dataclass(frozen=True)
class Phrase:
    """How one of the casino's commands is typed."""

    command: Command[Any]
    arguments: tuple[Argument[object], ...] = ()
    aliases: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()  # what newcomers try. Unlike an alias, staff may give one another meaning
    listed: bool = True
    is_move: bool = False  # answers a prompt, so it is dropped if the prompt is stuck
    shape: str = ""  # what follows the name in help, where the arguments' labels do not say it well
    worded: Callable[[Any, Any], object] | None = None  # completes its one argument, given the player's `Speech`

    @property
    def name(self) -> str:
        return self.command.name

    @property
    def usage(self) -> str:
        labels = (each.label if each.required else f"[{each.label}]" for each in self.arguments)
        return f"{self.name} {self.shape}" if self.shape else " ".join([self.name, *labels])

    @property
    def in_help(self) -> Usage:
        return Usage(self.name, self.usage, self.command.roles, self.listed, self.command.is_on)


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


def chips(label: str = "AMOUNT", *, least: int = 1) -> Argument[int]:
    return Argument(label, partial(read_amount, least=least), takes_rest=True, options=("chips",), amounts="one")


def or_word(argument: Argument[U], words: Mapping[str, T]) -> Argument[U | T]:
    """Lets one of some words stand in place of an argument."""

    def read(typed: str) -> U | T:
        return words[typed.lower()] if typed.lower() in words else argument.read(typed)

    return Argument(argument.label, read, argument.takes_rest, (*words, *argument.options), argument.amounts)


def chips_or(words: Mapping[str, T]) -> Argument[int | T]:
    return or_word(chips(), words)


def number(label: str, least: int, most: int) -> Argument[int]:
    def read(typed: str) -> int:
        if not re.fullmatch("[+-]?[0-9]{1,10}", typed := typed.removeprefix("#")) or not least <= int(typed) <= most:
            raise Refusal("refused.number_range", typed=echo(typed), min=least, max=most)
        return int(typed)

    return Argument(label, read)


def choice(label: str, values: Mapping[str, T]) -> Argument[T]:
    """Of several words for one value, only the first is taught."""
    meanings = list(values.values())
    options = tuple(each for at, each in enumerate(values) if meanings.index(values[each]) == at)

    def read(typed: str) -> T:
        if typed.lower() not in values:
            raise Refusal("refused.not_one_of", typed=echo(typed), choices=keywords(options))
        return values[typed.lower()]

    return Argument(label, read, options=options)


def one_of(label: str, words: Iterable[Word]) -> Argument[Word]:
    return choice(label, {each: each for each in words})


def word(label: str, *options: str) -> Argument[str]:
    """A name of several words goes in quotes."""
    return Argument(label, lambda typed: typed.strip(_QUOTES)[:40] or typed, options=options)


def text(label: str) -> Argument[str]:
    return Argument(label, lambda typed: typed.strip(_QUOTES), takes_rest=True)


def strip_prefix(message: str, prefixes: Sequence[str]) -> str | None:
    """What follows the prefix, or None if this message is not for us."""
    first, *rest = message.split(maxsplit=1) or [""]
    return "".join(rest).strip() if first.lower() in prefixes else None


def command_in_chat(message: str, prefixes: Sequence[str]) -> str | None:
    """As `strip_prefix`, for what chat does to a message.

    A plugin may end it with a full stop, or double a drunk player's letters, and the keyboard may be the Russian one.
    """
    for text in (message.rstrip().removesuffix("."), message):
        first, *rest = text.split(maxsplit=1) or [""]
        if (typed := strip_prefix(text, prefixes)) is not None:
            return typed
        if any(_sober(first.lower()) in map(_sober, spellings_of(each)) for each in prefixes if not each[0].isalnum()):
            return "".join(rest).strip()
    return None


def after_emote(message: str) -> str:
    """Returns what follows a closed emote at the start of a message, or else all of it."""
    return _LEADING_EMOTE.sub("", message, count=1)


def without_emotes(typed: str, *, open_too: bool = True) -> str:
    return (_EMOTE if open_too else _CLOSED_EMOTE).sub("", typed).strip() if "*" in typed else typed


def spellings_of(prefix: str) -> set[str]:
    return {prefix, prefix.translate(_RUSSIAN_KEYS)}


def _sober(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


class Grammar:
    def __init__(self, commands: Sequence[Phrase], more_names: Iterable[tuple[str, str]] = ()) -> None:
        """Each of `more_names` comes with its command's own. It takes no name that is in use."""
        self.commands = commands
        self._by_name = {name: each for each in commands for name in (each.name, *each.aliases)}
        for name, english in more_names:
            self._by_name.setdefault(fold(name), self._by_name[english])
        self._by_name = {name: each for each in commands for name in each.guesses} | self._by_name

    def find(self, typed: str) -> tuple[Phrase | None, list[str]]:
        """The command with the longest matching name, and the words after it."""
        words = _WORD.findall(typed)
        if words and (shorthand := _SHORTHAND.match(typed)) and self._is_only_a_guess(words[0]):
            words = ["bet", *_WORD.findall(shorthand[1] or typed[shorthand.end() :])]
        if words and _AMOUNT.fullmatch(words[0]):
            words.insert(0, "bet")
        for length in (2, 1) if words else (0,):
            name = fold(" ".join(words[:length]))
            if command := self._by_name.get(name.rstrip(".,!?") or name):
                return command, words[length:]
        return None, words

    def _is_only_a_guess(self, word: str) -> bool:
        meant = self._by_name.get(fold(word))
        return meant is None or meant.name in ("bet", "join")

    def close_to(self, words: list[str]) -> list[Phrase]:
        """Returns the commands that these words may be a slip for, the likeliest first."""
        names = [name for name in self._by_name if len(name) > 1]
        attempts = fold(words[0][:40]), fold(" ".join(words[:2])[:40])
        return [self._by_name[name] for attempt in attempts for name in _close_to(attempt, names)]


def _close_to(typed: str, names: Collection[str]) -> list[str]:
    """Slips of the fingers only. A word that begins differently, as `pound` and `found` do, is another word."""
    same_letters = [name for name in names if sorted(name) == sorted(typed)]
    begun = [name for name in names if len(typed) > 2 and name.startswith(typed)]
    same_start = [name for name in names if name[0] == typed[:1] and abs(len(name) - len(typed)) <= 1]
    return [*same_letters, *begun, *get_close_matches(typed, same_start, cutoff=_CLOSE)]


def read_arguments(command: Phrase, words: list[str]) -> list[object]:
    arguments = command.arguments
    if sum(map(len, words)) > MAX_TYPED:
        raise Refusal("refused.too_long", most=MAX_TYPED)
    if arguments and arguments[-1].takes_rest and len(words) > len(arguments):
        words = [*words[: len(arguments) - 1], " ".join(words[len(arguments) - 1 :])]
    if not sum(each.required for each in arguments) <= len(words) <= len(arguments):
        raise Refusal("refused.usage", usage=command.usage)
    given = [argument.read(typed) for argument, typed in zip(arguments, words, strict=False)]
    return [*given, *(argument.absent[0] for argument in arguments[len(words) :] if argument.absent)]
