"""Commitments and proofs are too long to read, so chat shows a label that copies one, or that opens it in a page."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple
from urllib.parse import quote

from companion.blackjack.pasted import SHOWN_DIGITS
from companion.casino.model.messages import Message, message
from companion.text import Line, Span


class Clipboard(NamedTuple):
    room: int = 0  # the characters that one click can carry; 0 where a click cannot copy
    page: str | None = None  # where staff host the page that checks proofs

    def commitment(self, digits: str, label: str | None) -> Span:
        if not self.room:
            return Span(digits, "green", suggest=digits)
        return Span(f"[{label or digits[:SHOWN_DIGITS]}]", "green", hover=digits, copy=digits)

    def proof(self, text: str, plain: Callable[[Message], str]) -> Line:
        if not self.room:
            return [Span(text, "gray"), *([Span(f" {self.page}")] if self.page else [])]
        spans = []
        if self.page:
            link = f"{self.page}#{quote(text, safe='+@/=')}"
            label, link = ("fair.check", link) if len(link) <= self.room else ("fair.page", self.page)
            spans.append(Span(f"[{plain(message(label))}] ", "green", link=link))
        # Each part but the last ends in its space, so that pasting them one after another gives the whole.
        *first, last = wrap(text, self.room - 1, break_on_hyphens=False)
        for number, part in enumerate([*(f"{each} " for each in first), last], 1):
            named = message("fair.copy_part", part=number, parts=len(first) + 1) if first else message("fair.copy")
            spans.append(Span(f"[{plain(named)}] ", "green", copy=part))
        return spans
