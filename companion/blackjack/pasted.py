"""Finds the proof in what a player pasted, and checks it. `reports/verify.html` does the same in a browser."""

import re
from enum import StrEnum

from companion.blackjack.proof import MAX_CHARACTERS, BadProof, Flaw, Proved, verify

MAX_PASTED = 4 * MAX_CHARACTERS
SHOWN_DIGITS = 8  # of a commitment, in chat
_MARGIN = re.compile(r"^(?:.*\[CHAT\]|[ \t>]*)", re.DOTALL)  # of the game's own log, or of a quoted reply
_GAPS = re.compile("[\t-\r \"'`\xa0«\xad»\u2000-\u200f\u2018-\u201f\u2028-\u202f\u2060\u3000\ufeff]+")
_LINK = re.compile("bj[12]%20(?:d1[03]|[1-8])%20.*")
_START = re.compile(r"b ?j ?[12](?=(?: ?[0-9a-f]){16})")
_SHORT_START = re.compile(r"\bbj[12]\b", re.ASCII)
_CHECKSUM = re.compile(r"=(?: ?[0-9a-f]){8}")
_LAST_DRAW = re.compile(r"\+[- 0-9]+(?: ?c(?: ?[0-9])+)+(?![A-Za-z0-9])")
_HEAD = re.compile(r"(bj[12])(d10|d13|[1-8])([0-9a-f]{64})([0-9a-f]{64})(r.*)")
_WORD = re.compile(r"\+[0-9-]+(?=c[0-9]+(?:r\+|n[0-9]+@|$))|\+[A-Za-z0-9-]*|[cn][0-9]*|r|@[^@/]*|/[0-9a-f]*|=.*")


class Match(StrEnum):
    """How a commitment that a player saw compares with a proof's."""

    WHOLE = "whole"
    START = "start"
    OTHER = "other"
    UNREADABLE = "unreadable"


def verify_pasted(text: str) -> Proved:
    """Checks a proof that may be wrapped, spaced, quoted, labelled or a link. Raises `BadProof`."""
    if len(text) > MAX_PASTED:
        raise BadProof(Flaw.TOO_LONG)
    proof = _cut_out(_unwrapped(text))
    try:
        return verify(proof)
    except BadProof as bad:
        flaw = bad.flaw
    # Second, because without spaces a player's word such as `5c4r` reads as the end of a round.
    respaced = None if flaw in (Flaw.FALSE, Flaw.TOO_LONG) else _respaced(proof)
    try:
        return verify(respaced or proof)
    except BadProof as bad:
        # Respacing can fold a damaged round into a word, so that the round seems to be missing.
        raise BadProof(flaw if bad.flaw is Flaw.INCOMPLETE and proof.startswith("bj2") else bad.flaw) from None


def compare(seen: str, commitment: str) -> Match:
    """Compares a commitment with what was seen, which may be its first digits or the whole line of chat."""
    seen = seen.lower()
    runs = re.findall(f"[0-9a-f]{{{SHOWN_DIGITS},}}", seen)
    unbroken = _GAPS.sub("", seen).strip("[]")
    if re.fullmatch(f"[0-9a-f]{{{SHOWN_DIGITS},}}", unbroken):
        runs = [unbroken]
    if len(runs) != 1:
        return Match.UNREADABLE
    if runs[0] == commitment:
        return Match.WHOLE
    return Match.START if commitment.startswith(runs[0]) else Match.OTHER


def _unwrapped(text: str) -> str:
    text = _GAPS.sub(" ", " ".join(_MARGIN.sub("", line) for line in re.split("[\r\n]", text)))
    if link := _LINK.search(text.replace(" ", "")):
        return _GAPS.sub(" ", re.sub("%([0-9A-Fa-f]{2})", lambda escape: chr(int(escape[1], 16)), link[0]))
    return text


def _cut_out(text: str) -> str:
    start = _START.search(text) or _SHORT_START.search(text)
    if start is None:
        if re.search("[0-9a-f]{128}", text.replace(" ", "")):
            raise BadProof(Flaw.DAMAGED)
        is_later_part = _CHECKSUM.search(text) or re.search(r"\+[0-9-]+ c[0-9]", text)
        raise BadProof(Flaw.INCOMPLETE if is_later_part else Flaw.MALFORMED)
    text = text[start.start() :].rstrip(" ")
    if end := _CHECKSUM.search(text):
        return text[: end.end()]
    last = _LAST_DRAW.match(text, max(0, text.rfind("+")))
    return text[: last.end()] if last and "@" not in text else text  # a label has names, and is never cut off


def _respaced(proof: str) -> str | None:
    """Puts the spaces back where a table writes them."""
    head = _HEAD.fullmatch(proof.replace(" ", ""))
    if head is None:
        return None
    words = _WORD.findall(head[5])
    return " ".join([*head.groups()[:4], *words]) if "".join(words) == head[5] else None
