"""Phrases as styled lines. Markup is read from the catalogue only, so a field's value is always plain text."""

import random
from collections.abc import Callable, Iterator
from functools import cache

from companion.blackjack.cards import rank, suit
from companion.casino.events import Button, Cards, Name, Phrase, Signed, phrase
from companion.chat.catalogue import MARKUP, Catalogue
from companion.spans import Line, Span

Offer = Callable[[Button], str | None]  # the command that one click runs, where the server has such buttons
TYPE_IT = ""  # the offer for a player who cannot click
_BREAK = Span("\n")
_FACES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = ["", "♠", "♥", "♦", "♣"]


@cache
def _parts(wording: str) -> list[str]:
    return MARKUP.split(wording)


class Renderer:
    def __init__(self, catalogue: Catalogue, prefix: str) -> None:
        self.catalogue = catalogue
        self.prefix = prefix  # how a command is typed on this server

    def lines(self, text: Phrase, offer: Offer = lambda _: None) -> list[Line]:
        mark = list(self._phrase(phrase("mark"), None, offer))
        lines = [list(mark)]
        for span in self._phrase(text, None, offer):
            if span is _BREAK:
                lines.append(list(mark))
            elif span.text:
                lines[-1].append(span)
        return [line for line in lines if len(line) > len(mark)]

    def plain(self, text: Phrase) -> str:
        return "".join(span.text for span in self._phrase(text, None, lambda _: None))

    def _phrase(self, text: Phrase, colour: str | None, offer: Offer) -> Iterator[Span]:
        wordings = self.catalogue[text.key]
        colours = [colour]
        for index, part in enumerate(_parts(random.choice(wordings) if len(wordings) > 1 else wordings[0])):
            if index % 2 == 0:
                if part:
                    yield Span(part, colours[-1])
            elif part[0] == "{":
                yield from self._value(text.fields[part[1:-1]], colours[-1], offer)
            elif part[0] == "`":
                yield self._command(part[1:-1], text)
            elif part == "\n":
                yield _BREAK
            elif part[1] != "/":
                colours.append(part[1:-1])
            elif len(colours) > 1:
                colours.pop()

    def _command(self, wording: str, text: Phrase) -> Span:
        """A click fills in the command up to its first placeholder, such as AMOUNT."""
        shown, typed, complete = [self.prefix], [self.prefix], True
        for word in wording.split():
            field = word[1:-1] if word[0] == "{" else None
            value = text.fields[field] if field else word
            for each in str(value.account if isinstance(value, Name) else value).split():
                literal = field not in (None, "usage")
                complete = complete and (literal or not (each[0] == "[" or each.isupper() or "|" in each))
                shown.append(each)
                typed += [each] if complete else []
        return Span(" ".join(shown), "aqua", suggest=" ".join(typed) + ("" if complete else " "))

    def _value(self, value: object, colour: str | None, offer: Offer) -> Iterator[Span]:
        match value:
            case Phrase():
                yield from self._phrase(value, colour, offer)
            case Name(shown, account):
                yield Span(shown, colour, hover=account if account != shown else None)
            case Cards(cards):
                yield from self._spaced([self._card(card) for card in cards], colour, offer)
            case Signed(chips):
                yield Span(f"{chips:+,}", "green" if chips > 0 else "red" if chips else colour)
            case Button(command, label):
                run = offer(value)
                typed = f"{self.prefix} {command}"
                text = f"[{typed if run == TYPE_IT else self.plain(label)}]"
                yield Span(text, "green", hover=typed, run=run) if run else Span(text, "green", suggest=typed)
            case Span():
                yield value
            case list():
                yield from self._spaced(value, colour, offer)
            case int():
                yield Span(f"{value:,}", colour)
            case float():
                yield Span(f"{round(value, 1):g}", colour)
            case _:
                yield Span(str(value), colour)

    def _spaced(self, values: list[object], colour: str | None, offer: Offer) -> Iterator[Span]:
        for index, value in enumerate(values):
            if index:
                yield Span(" ", colour)
            yield from self._value(value, colour, offer)

    def _card(self, card: int) -> Span:
        face = self.catalogue[f"card.{_FACES[rank(card)]}"][0] if rank(card) in _FACES else rank(card)
        return Span(f"[{face}{_SUITS[suit(card)]}]", "red" if suit(card) in (2, 3) else "yellow")
