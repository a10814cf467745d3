"""A language's own words for commands, options and labels.

The rest of the program knows only the English ones. What a player types is put into English before it is read, and a
command that a message teaches is put into the player's words as it is shown.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from types import MappingProxyType
from typing import NamedTuple

from companion.casino.model.messages import Refusal
from companion.chat.grammar import Argument, Grammar, Phrase, echo
from companion.chat.language import THOUSANDTHS, Language, fold
from companion.config.casino import MONEY_SIGN

Section = Mapping[str, Sequence[str]]  # by the English word; the first of a language's is the one that is shown
SECTIONS = ("commands", "options", "labels")
_TERM = re.compile(r"[\w-]+")
_INNER_LABELS = ("SKILL", "MODIFIER")  # only a refusal shows them
UNITS = {"k": 1000, "m": 1_000_000}
_WRITTEN = rf"(?<!\S)({MONEY_SIGN}|)" r"([0-9]{1,20}(?:[.,][0-9]{1,20}){0,6})(?![0-9]|[.,][0-9])( ?[^\W\d]+)?"
_DOUBTFUL = re.compile(r"([0-9]{1,3})([.,])([0-9]{3})")  # thousands in one country, and thousandths in the next
_GROUPS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_SO_FAR = re.compile(rf"(?:{MONEY_SIGN})?" r"[1-9][0-9]{0,2}( [0-9]{3})*")
_NEXT_GROUP = re.compile(r"[0-9]{3}(?![0-9])")


class Words(NamedTuple):
    commands: Section = MappingProxyType({})
    options: Section = MappingProxyType({})
    labels: Section = MappingProxyType({})

    def over(self, under: "Words") -> "Words":
        """These are shown, and those beneath still work."""
        pairs = zip(self, under, strict=True)
        return Words(*({key: [*top.get(key, ()), *low.get(key, ())] for key in {**low, **top}} for top, low in pairs))


class Vocabulary:
    def __init__(
        self,
        topics: Mapping[str, Sequence[Phrase]],
        language: Language,
        words: Words,
        aliases: Section,
        currency: Sequence[str] = (),
    ) -> None:
        self._currency = sorted((fold(each).split() for each in currency), key=len, reverse=True)
        self.topics, self.language, self.words = topics, language, words
        self._commands = {command.name: command for listed in topics.values() for command in listed}
        self._names = [(word, name) for each in (words.commands, aliases) for name, own in each.items() for word in own]
        self.grammar = Grammar(list(self._commands.values()), self._names)
        self._units = self._english_of(UNITS)

    # What is typed

    def find(self, typed: str) -> tuple[Phrase | None, list[str]]:
        command, words = self.grammar.find(typed)
        if command is None and fold(words[0].lstrip("$0123456789.,")) in self._units and words[0][0] in "$0123456789":
            return self._commands["bet"], words
        return command, words

    def option(self, typed: str, among: Collection[str]) -> str:
        """The English for it, or else as it was typed."""
        return typed if typed.lower() in among else self._english_of(among).get(fold(typed), typed)

    def in_english(self, command: Phrase, words: list[str]) -> list[str]:
        english: list[str] = []
        after_amount = False
        for argument, following in zip_longest(command.arguments, command.arguments[1:]):
            if argument.amounts and words and self.language.group == " ":
                shared = after_amount and len(words[0]) == 3  # these digits may end the amount before
                alone = argument.amounts == "one" and not (shared or (following and following.amounts))
                words = join_groups(words, alone=alone)
            after_amount = bool(argument.amounts)
            count = len(words) if argument.takes_rest and not following else 1
            english += self._argument(argument, words[:count])
            words = words[count:]
        return english + words

    def _argument(self, argument: Argument[object], words: list[str]) -> list[str]:
        if argument.amounts:
            words = self._without_currency(words)
            several = argument.amounts == "several"
            typed = _amounts_in_english(" ".join(words), self.language, self._units, several=several)
            words = typed.split() if len(words) > 1 else [typed][: len(words)]
        return [self.option(each, argument.options) for each in words] if self.words.options else words

    def _without_currency(self, words: list[str]) -> list[str]:
        """Drops the money's name where it first follows an amount."""
        folded = [fold(each).rstrip(".,!") for each in words] if self._currency else []
        for at in range(1, len(folded)):
            for name in self._currency if re.search("[0-9]|^[km]$", folded[at - 1]) else ():
                if folded[at : at + len(name)] == name:
                    return [*words[:at], *words[at + len(name) :]]
        return words

    def _english_of(self, among: Collection[str]) -> dict[str, str]:
        return {fold(word): option for option in among for word in self.words.options.get(option, ())}

    # What is shown

    def teach(self, words: list[str], as_they_are: Collection[int] = (), *, labels: bool = True) -> list[str]:
        """A command's English words, each replaced by what to show for it, unless it is at a place `as_they_are`."""
        if not any(self.words):
            return words
        command = self._commands.get(" ".join(words[:2])) or self._commands.get(" ".join(words[:1]))
        length = len(command.name.split()) if command else 0
        options = self._options_of(command) if command else ()

        def shown(term: re.Match[str]) -> str:
            if labels and term[0] in self.words.labels:
                return self.words.labels[term[0]][0]
            if term[0].lower() not in options:
                return term[0]
            own = self.keyword(term[0].lower())
            return own.upper() if term[0].isupper() else own

        taught = [each if at in as_they_are else _TERM.sub(shown, each) for at, each in enumerate(words)]
        if command and command.name in self.words.commands:
            taught[:length] = [self.words.commands[command.name][0], ""][:length]
        return taught

    def keyword(self, english: str) -> str:
        """An option, or else a command with whatever follows it."""
        if english in self.words.options:
            return self.words.options[english][0]
        return " ".join(filter(None, self.teach(english.split())))

    # What a language may name

    def translatable(self) -> Words:
        """Every English word, standing for itself."""
        commands = self._commands.values()
        options = [word for group in self._option_groups() for word in group]
        usages = (each for command in commands for each in command.usage.split() if "|" not in each)
        labels = [*(term for each in usages for term in _TERM.findall(each) if term.isupper()), *_INNER_LABELS]
        return Words(*({word: [word] for word in each if word} for each in (self._commands, options, labels)))

    def clashes(self) -> Iterator[tuple[str, str, str]]:
        """The section, the English word, and what is wrong with a word given for it."""
        for word, name in self._names:
            meant = self.grammar.find(word)[0]
            if meant and meant.name != name:
                section = "commands" if word in self.words.commands.get(name, ()) else "aliases"
                yield section, name, f"`{word}` already means `{meant.name}`. Choose another word."
        for group in self._option_groups():
            owners = {option: option for option in group}
            for option in group:
                for word in self.words.options.get(option, ()):
                    if (owner := owners.setdefault(fold(word), option)) != option:
                        yield "options", option, f"`{word}` already means `{owner}` there. Choose another word."

    def _options_of(self, command: Phrase) -> list[str]:
        return list(self.topics) if command.name == "help" else [o for each in command.arguments for o in each.options]

    def _option_groups(self) -> list[tuple[str, ...]]:
        """Options that may stand in the same place, and so need different words."""
        arguments = (argument for command in self._commands.values() for argument in command.arguments)
        groups = [(*each.options, *(UNITS if each.amounts else ())) for each in arguments]
        return list(dict.fromkeys([tuple(self.topics), *groups]))


class Speech(NamedTuple):
    """How one player speaks, and how else they could."""

    vocabulary: Vocabulary
    languages: Callable[[], Mapping[str, str]]  # each one's own name, by code
    titles: Callable[[], Collection[str]] = tuple  # of tables, which may take several words


def join_groups(words: list[str], *, alone: bool) -> list[str]:
    """`1 000` as one word. Unless the amount is `alone`, `100 500` is two, and only a group like `000` is joined."""
    joined: list[str] = []
    for word in words:
        fits = joined and _SO_FAR.fullmatch(joined[-1]) and _NEXT_GROUP.match(word)
        if fits and (len(joined) == 1 if alone else word[0] == "0"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return [each.replace(" ", "") if _SO_FAR.match(each) else each for each in joined]


def _amounts_in_english(typed: str, language: Language, options: Mapping[str, str], *, several: bool = False) -> str:
    """Rewrites the amount that it starts with, or all of `several`. `options` has the English of the units."""
    return re.sub(_WRITTEN if several else f"^{_WRITTEN}", partial(_rewrite, language, options), typed)


def _rewrite(language: Language, options: Mapping[str, str], match: re.Match[str]) -> str:
    sign, digits, word = match.groups("")
    unit = options.get(fold(word.strip()), word.strip().lower())
    doubtful = _DOUBTFUL.fullmatch(digits)
    if doubtful and (unit in UNITS or doubtful[2] != language.group):
        thousands = int(doubtful[1] + doubtful[3]) * UNITS.get(unit, 1)
        small = language.number(thousands / 1000, THOUSANDTHS)
        typed = echo(match[0]) if unit in UNITS else digits
        raise Refusal("refused.two_amounts", typed=typed, small=small, large=str(thousands))
    if language.group == "." and _GROUPS.fullmatch(digits):
        digits = digits.replace(".", "")
    elif unit in UNITS and digits.count(language.decimal) == 1:
        digits = digits.replace(language.decimal, ".")
    return sign + digits + (unit if unit in UNITS else word)
