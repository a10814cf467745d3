"""`companion verify`: a proof's cards, or the web page that shows them."""

import re
import sys
from importlib.resources import files
from pathlib import Path

from companion.blackjack.cards import Card, rank, suit
from companion.blackjack.proof import MAX_CARDS, MAX_CHARACTERS, MAX_ROUNDS, BadProof, Flaw, verify
from companion.problem import Problem
from companion.text import decode

_FLAWS = {
    Flaw.MALFORMED: "This is not a proof. One reads `bj1 SOURCE COMMITMENT KEY r ...`, exactly as it was copied.",
    Flaw.TOO_LONG: f"A proof has at most {MAX_ROUNDS} rounds, {MAX_CARDS:,} cards and {MAX_CHARACTERS:,} characters.",
    Flaw.COMMITMENT: "The proof is false: its key does not lead to its commitment. If it came in parts, give them all.",
}
_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}


def show_proof(words: list[str]) -> None:
    text = decode(sys.stdin.buffer.read(8 * MAX_CHARACTERS)) if words == ["-"] else "\n".join(words)
    try:
        proved = verify(" ".join(filter(None, map(str.strip, re.split("[\r\n]", text)))))
    except BadProof as bad:
        raise Problem(_FLAWS[bad.flaw], exit_code=1) from None
    print(f"Commitment: {proved.commitment}")
    for number, (seeds, cards) in enumerate(proved.rounds, 1):
        print(f"Round {number}: {' '.join(map(_show, cards))}  (seeds: {' '.join(seeds) or 'none'})")
    print("The proof holds. It counts only if this commitment, your word and these cards are what you saw.")


def write_page(path: Path) -> None:
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise Problem(f"{path} exists and is not a web page, so it was left alone. Name a file such as verify.html.")
    path.write_bytes(files("companion.reports").joinpath("verify.html").read_bytes())
    print(f"Wrote {path}.")


def _show(card: Card) -> str:
    return f"{_FACES.get(rank(card), rank(card))}{'♠♥♦♣'[suit(card) - 1]}" if suit(card) else str(card)
