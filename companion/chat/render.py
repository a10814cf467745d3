"""Messages as styled lines. Markup is read from the catalogue only, so a field's value is always plain text."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from companion.blackjack.cards import DECK, rank, suit
from companion.casino.model.messages import (
    Button,
    Cards,
    Commitment,
    Keyword,
    Marked,
    Message,
    Percent,
    Person,
    Proof,
    Quoted,
    Series,
    Signed,
    message,
)
from companion.chat.catalogue import Catalogue
from companion.chat.clipboard import Clipboard
from companion.chat.delivery import Delivery, Row
from companion.chat.language import HUNDREDTHS, SIGNED, TENTHS, WHOLE, fold
from companion.chat.template import BREAK, Field, Option, Plural, Taught, Template
from companion.config.casino import Place
from companion.text import CHAT_PIXELS, Line, Span, joined, pixels

Offer = Callable[[Button], str | None]  # the command that one click runs, where the server has such buttons
TYPE_IT = ""  # the offer for a player who cannot click
_FACES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_FREE_TEXT = ("reason",)  # the fields that hold whatever a player wrote
_TABLES = ("table", "what")  # and those that may hold a table's name
_CHOSEN_NAME = "light_purple"  # no text of the casino's own has this colour
_MORE = " …"
_SUITS = ["", "♠", "♥", "♦", "♣"]


class _Title(NamedTuple):
    title: str
    name: str


def _no_clicks(_button: Button) -> None:
    return None


def _pixels(line: Line) -> int:
    return pixels("".join([span.text for span in line]))


def _in_quotes(words: str) -> str:
    return '"' + re.sub("[\"“”„«»]|'{2,}", "'", words) + '"'


def cannot_click(_button: Button) -> str:
    return TYPE_IT


class Renderer:
    def __init__(
        self,
        catalogue: Catalogue,
        prefix: str,
        clipboard: Callable[[], Clipboard] = Clipboard,
        titles: Callable[[], Mapping[str, str]] = dict,
        dealer: Person | str = "",
    ) -> None:
        """`titles` are by table, and `dealer` fills {dealer} in a message that is not given one."""
        self._clipboard, self._titles, self._dealer = clipboard, titles, dealer
        self._voices, self.asks_for_dealer = catalogue.voices, catalogue.asks_for_dealer
        self._language, self._templates = catalogue.language, catalogue.templates
        self._vocabulary = catalogue.vocabulary
        self.prefix = prefix  # how a command is typed on this server
        self._cards = {card: self._card(card) for card in (*range(1, 14), *DECK)}
        self._mark: Line = []
        self._message(self._mark, message("mark"), None, _no_clicks)

    def beside(self, dealer: Person | None) -> Self:
        """Returns this renderer as it speaks at a dealer's table."""
        if not (dealer and self.asks_for_dealer):
            return self
        there = copy(self)
        there._dealer = dealer
        return there

    def lines(self, text: Message, offer: Offer = _no_clicks) -> list[Line]:
        spans: Line = []
        self._message(spans, text, None, offer)
        lines = [self._mark.copy()]
        for span in spans:
            if span is BREAK:
                lines.append(self._mark.copy())
            elif span.text:
                lines[-1].append(span)
        return [line for line in lines if len(line) > len(self._mark)]

    def together(self, deliveries: Sequence[Delivery], offer: Offer) -> list[Line]:
        """An aside goes on the end of the shortest line, which is the least likely to wrap."""
        told = (each for each in deliveries if not each.aside)
        lines = [line for each in told for line in self.beside(each.dealer).lines(each.message, offer)]
        for aside in (line for each in deliveries if each.aside for line in self.lines(each.message, offer)):
            if lines:
                shortest = min(lines, key=_pixels)
                shortest += [Span(" "), *aside[len(self._mark) :]]
            else:
                lines.append(aside)
        return lines

    def spans(self, text: Message) -> Line:
        spans: Line = []
        self._message(spans, text, None, _no_clicks)
        return spans

    def plain(self, text: Message) -> str:
        return "".join([span.text for span in self.spans(text)])

    def _message(self, out: Line, text: Message, colour: str | None, offer: Offer) -> None:
        templates = self._templates[text.key]
        if self._voices and isinstance(dealer := text.fields.get("dealer"), Person):
            templates = self._voices.get((fold(dealer.shown), text.key), templates)
        if len(templates) > 1:
            turn = text.fields.get("turn")  # a remark's, so that the whole table hears the same words
            templates = [templates[turn % len(templates)] if isinstance(turn, int) else random.choice(templates)]
        self._fill(out, templates[0], text, colour, offer)

    def _field(self, text: Message, name: str) -> object:
        value = text.fields.get(name, self._dealer) if name == "dealer" else text.fields[name]
        if name in _TABLES and isinstance(value, str) and (title := self._titles().get(value)):
            return _Title(title, value)
        return value

    def _fill(self, out: Line, template: Template, text: Message, colour: str | None, offer: Offer) -> None:
        for part in template:
            if isinstance(part, Span):
                inherits = colour and not part.colour and part is not BREAK
                out.append(Span(part.text, colour) if inherits else part)
            elif isinstance(part, Field):
                value = self._field(text, part.name)
                quoted = part.name in _FREE_TEXT and isinstance(value, str) and value
                self._value(out, Quoted(str(value)) if quoted else value, part.colour or colour, offer)
            elif isinstance(part, Plural):
                out.append(Span(self._form(self._field(text, part.name), part.forms), part.colour or colour))
            elif isinstance(part, Option):
                out.append(Span(self._vocabulary.keyword(part.word), part.colour or colour))
            else:
                out.append(self._command(part, text))

    def _form(self, value: object, forms: tuple[str, ...]) -> str:
        count = value.chips if isinstance(value, Signed) else value
        if isinstance(count, int | float):
            return self._language.plural(round(count, 1), forms)  # as it is shown
        return forms[-1]

    def _command(self, command: Taught, text: Message) -> Span:
        """A click fills in the command up to its first placeholder, such as AMOUNT."""
        words: list[str] = []
        values: set[int] = set()  # the places of names and numbers: a table may be called VIP
        for word in command.words:
            start = len(words)
            value = self._field(text, word.name) if isinstance(word, Field) else word
            words += self._as_typed(value).split()
            if isinstance(word, Field) and word.name != "usage" and not isinstance(value, Keyword):
                values.update(range(start, len(words)))
        shown = self._vocabulary.teach(words, values)
        for at, each in enumerate(words):
            if at not in values and (each[0] == "[" or each.isupper() or "|" in each):
                return Span(self._typed(shown), "aqua", suggest=f"{self._typed(shown[:at])} ")
        return Span(self._typed(shown), "aqua", suggest=self._typed(shown))

    def _typed(self, words: list[str]) -> str:
        return " ".join([self.prefix, *filter(None, words)])

    def _as_typed(self, value: object) -> str:
        if isinstance(value, Person):
            return value.name
        if isinstance(value, int | str):
            return str(value)
        if isinstance(value, Keyword):
            return value.words
        spans: Line = []
        self._value(spans, value, None, _no_clicks)
        return "".join([span.text for span in spans])

    def _value(self, out: Line, value: object, colour: str | None, offer: Offer) -> None:
        match value:
            case Person():
                is_chosen = value.name != value.shown
                out.append(Span(value.shown, _CHOSEN_NAME if is_chosen else colour, value.name if is_chosen else None))
            case _Title(title, name):
                out.append(Span(title, "gold" if colour == "gold" else _CHOSEN_NAME, name))
            case Marked(marked, note):
                spans: Line = []
                self._value(spans, marked, colour, offer)
                out += [span._replace(hover=self.plain(note)) for span in spans]
            case Quoted(words):
                out.append(Span(_in_quotes(words), "gray"))
            case Message():
                self._message(out, value, colour, offer)
            case int():
                out.append(Span(self._language.number(int(value), WHOLE), colour))
            case Cards():
                for index, card in enumerate(value.cards):
                    if index:
                        out.append(Span(" ", colour))
                    out += self._cards[card]
            case list():
                self._list(out, value, " ", colour, offer)
            case Button():
                out += self._button(value, offer)
            case Row():
                self._row(out, value, colour, offer)
            case Commitment(digits, label):
                out.append(self._clipboard_for(offer).commitment(digits, label and self.plain(label)))
            case Proof(text):
                out += self._clipboard_for(offer).proof(text, self.plain)
            case Keyword(words):
                out.append(Span(self._vocabulary.keyword(words), colour))
            case Series(items):
                self._list(out, items, self._language.separator, colour, offer)
            case Percent(percent):
                out.append(Span(self._language.number(round(percent, 2), HUNDREDTHS), colour))
            case Place():
                out.append(Span(value.label, colour))
            case Signed(chips):
                shown = self._language.number(chips, SIGNED)
                out.append(Span(shown, "green" if chips > 0 else "red" if chips else colour))
            case float():
                out.append(Span(self._language.number(round(value, 1), TENTHS), colour))
            case _:
                out.append(Span(str(value), colour))

    def _clipboard_for(self, offer: Offer) -> Clipboard:
        return self._clipboard()._replace(room=0) if offer is cannot_click else self._clipboard()

    def _button(self, button: Button, offer: Offer) -> Line:
        run = offer(button) if button.slot else None
        typed = self._typed(self._vocabulary.teach(button.command.split(), labels=False))
        if run == TYPE_IT and button.shortcut:
            return []
        label = f"[{typed if run == TYPE_IT else self.plain(button.label)}]"
        if not run:
            return [Span(label, "green", suggest=f"{typed} " if button.slider else typed)]
        return [Span(label, "green", hover=typed if button.slot == "turn" else None, run=run)]  # a menu has no room

    def _row(self, out: Line, row: Row, colour: str | None, offer: Offer) -> None:
        separator = self._language.separator
        room, used = CHAT_PIXELS - _pixels(self._mark) - pixels(_MORE if row.extras else ""), 0
        items = [*row.items, *row.extras]
        for index, item in enumerate(items):
            spans: Line = []
            self._message(spans, item, colour, offer)
            if index and used + pixels(separator) + _pixels(spans) <= room:
                spans.insert(0, Span(separator, colour))
            elif index >= len(row.items):
                out.append(Span(_MORE, "gray", hover=separator.join(map(self.plain, items[index:]))))
                return
            elif index:
                out.append(BREAK)
                used = 0
            used += _pixels(spans)
            out += spans

    def _list(self, out: Line, items: Sequence[object], separator: str, colour: str | None, offer: Offer) -> None:
        start = len(out)
        for item in items:
            spans: Line = []
            self._value(spans, item, colour, offer)
            if spans and len(out) > start:
                out.append(Span(separator, colour))
            out += spans

    def _card(self, card: int) -> Line:
        colour = "red" if suit(card) in (2, 3) else "yellow"
        spans = [Span("[", colour)]
        if rank(card) in _FACES:
            face = message(f"card.{_FACES[rank(card)]}")
            self._fill(spans, self._templates[face.key][0], face, colour, _no_clicks)
        else:
            spans.append(Span(str(rank(card)), colour))
        return joined([*spans, Span(f"{_SUITS[suit(card)]}]", colour)])
