"""Messages as styled lines. Markup is read from the catalogue only, so a field's value is always plain text."""

import random
from collections.abc import Callable
from functools import cache

from companion.blackjack.cards import DECK, rank, suit
from companion.casino.model.messages import Cards, Keyword, Message, Percent, Person, Series, Signed, message
from companion.casino.model.settings import Place
from companion.chat.catalogue import MARKUP, Catalogue
from companion.chat.telling import Button
from companion.spans import Line, Span

Offer = Callable[[Button], str | None]  # the command that one click runs, where the server has such buttons
TYPE_IT = ""  # the offer for a player who cannot click
_BREAK = Span("\n")
_FACES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = ["", "♠", "♥", "♦", "♣"]


@cache
def _compiled(wording: str, colour: str | None) -> list[tuple[str, Span]]:
    """Each piece with its colour, marked `{` for a field, a backtick for a command, or nothing for text."""
    pieces, colours = [], [colour]
    for index, part in enumerate(MARKUP.split(wording)):
        if index % 2 == 0:
            pieces += [("", Span(part, colours[-1]))] if part else []
        elif part[0] in "{`":
            pieces.append((part[0], Span(part[1:-1], colours[-1])))
        elif part == "\n":
            pieces.append(("", _BREAK))
        elif part[1] != "/":
            colours.append(part[1:-1])
        elif len(colours) > 1:
            colours.pop()
    return pieces


def _no_clicks(_button: Button) -> None:
    return None


class Renderer:
    def __init__(self, catalogue: Catalogue, prefix: str) -> None:
        self.catalogue = catalogue
        self.prefix = prefix  # how a command is typed on this server
        self._cards = {card: self._card(card) for card in (*range(1, 14), *DECK)}
        self._mark: Line = []
        self._message(self._mark, message("mark"), None, _no_clicks)

    def lines(self, text: Message, offer: Offer = _no_clicks) -> list[Line]:
        spans: Line = []
        self._message(spans, text, None, offer)
        lines = [self._mark.copy()]
        for span in spans:
            if span is _BREAK:
                lines.append(self._mark.copy())
            elif span.text:
                lines[-1].append(span)
        return [line for line in lines if len(line) > len(self._mark)]

    def plain(self, text: Message) -> str:
        spans: Line = []
        self._message(spans, text, None, _no_clicks)
        return "".join([span.text for span in spans])

    def _message(self, out: Line, text: Message, colour: str | None, offer: Offer) -> None:
        wordings = self.catalogue[text.key]
        for kind, span in _compiled(random.choice(wordings) if len(wordings) > 1 else wordings[0], colour):
            if kind == "{":
                self._value(out, text.fields[span.text], span.colour, offer)
            else:
                out.append(self._command(span.text, text) if kind == "`" else span)

    def _command(self, wording: str, text: Message) -> Span:
        """A click fills in the command up to its first placeholder, such as AMOUNT."""
        shown, typed, complete = [self.prefix], [self.prefix], True
        for word in wording.split():
            field = word[1:-1] if word[0] == "{" else None
            value = text.fields[field] if field else word
            value = value.words if isinstance(value, Keyword) else value
            for each in str(value.name if isinstance(value, Person) else value).split():
                literal = field not in (None, "usage")
                complete = complete and (literal or not (each[0] == "[" or each.isupper() or "|" in each))
                shown.append(each)
                typed += [each] if complete else []
        return Span(" ".join(shown), "aqua", suggest=" ".join(typed) + ("" if complete else " "))

    def _value(self, out: Line, value: object, colour: str | None, offer: Offer) -> None:
        match value:
            case Person():
                out.append(Span(value.shown, colour, value.name if value.name != value.shown else None))
            case Message():
                self._message(out, value, colour, offer)
            case int():
                out.append(Span(f"{value:,}", colour))
            case Cards():
                self._value(out, [self._cards[card] for card in value.cards], colour, offer)
            case Span():
                out.append(value)
            case list():
                for index, item in enumerate(value):
                    if index:
                        out.append(Span(" ", colour))
                    self._value(out, item, colour, offer)
            case Button():
                run, typed = offer(value) if value.slot else None, f"{self.prefix} {value.command}"
                label = f"[{typed if run == TYPE_IT else self.plain(value.label)}]"
                hover = typed if value.slot == "turn" else None  # a long menu has no room for it
                out.append(Span(label, "green", hover=hover, run=run) if run else Span(label, "green", suggest=typed))
            case Keyword(words):
                out.append(Span(words, colour))
            case Series(items):
                for index, item in enumerate(items):
                    if index:
                        out.append(Span(", ", colour))
                    self._value(out, item, colour, offer)
            case Percent(percent):
                out.append(Span(f"{percent:.2f}", colour))
            case Place():
                out.append(Span(value.label, colour))
            case Signed(chips):
                out.append(Span(f"{chips:+,}", "green" if chips > 0 else "red" if chips else colour))
            case float():
                out.append(Span(f"{round(value, 1):g}", colour))
            case _:
                out.append(Span(str(value), colour))

    def _card(self, card: int) -> Span:
        face = self.catalogue[f"card.{_FACES[rank(card)]}"][0] if rank(card) in _FACES else rank(card)
        return Span(f"[{face}{_SUITS[suit(card)]}]", "red" if suit(card) in (2, 3) else "yellow")
