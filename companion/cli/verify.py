"""`companion verify`: a proof's cards, or the web page that shows them."""

import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from companion.blackjack.cards import Card, rank, suit
from companion.blackjack.pasted import MAX_PASTED, Match, compare, verify_pasted
from companion.blackjack.proof import DEALER, MAX_CARDS, MAX_CHARACTERS, MAX_ROUNDS, BadProof, Flaw, Proved, ProvedRound
from companion.problem import Problem
from companion.text import decode

_FLAWS = {
    Flaw.MALFORMED: "This is not a proof. Type `!bj proof` in the game, click Copy, and paste what it copied.",
    Flaw.TOO_LONG: f"A proof has at most {MAX_ROUNDS} rounds, {MAX_CARDS:,} cards and {MAX_CHARACTERS:,} characters.",
    Flaw.INCOMPLETE: "This copy is incomplete, which says nothing against the table. If chat shows [Copy 1/2] and "
    "[Copy 2/2], give every part in order. Otherwise copy it again.",
    Flaw.DAMAGED: "This copy is damaged, which says nothing against the table. Type `!bj proof` with the round's "
    "number in the game, and copy it again.",
    Flaw.FALSE: "The proof is false. The copy is whole, but it does not follow from its commitment. Keep it, and show "
    "it to the server's staff.",
    Flaw.DAMAGED_OR_FALSE: "This bj1 proof is damaged or false, and has no checksum to say which. Copy it again from "
    "the game. If a fresh copy fails too, keep it and show it to the server's staff.",
}
_MISMATCHES = {
    Match.OTHER: "This proof is for another commitment than the one you gave. Give the last one that chat showed "
    "before this round. If that is the one you gave, keep both and show them to the server's staff.",
    Match.UNREADABLE: "--commitment takes the eight characters that chat shows in brackets, or all 64.",
}
_VERDICTS = {
    None: "The proof holds. It counts only if this commitment, your word and these cards are what you saw.",
    Match.WHOLE: "The proof holds, for the commitment you saw. Now compare your word and the cards.",
    Match.START: "The proof holds, and its commitment starts as the one you saw. All 64 characters are a stronger "
    "check. Now compare your word and the cards.",
}
_NO_WORDS = (
    "Warning: no player gave a word, so the house could have chosen a secret that suits it. Use `!bj seed WORD`."
)
_NO_CHECKSUM = (
    "Note: this is a bj1 proof, which has no checksum, so damage to it cannot be seen. If the cards are not those you "
    "saw, copy it again."
)
_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}


def show_proof(words: list[str], seen: str | None = None) -> None:
    text = decode(sys.stdin.buffer.read(4 * MAX_PASTED)) if words == ["-"] else "\n".join(words)
    try:
        proved = verify_pasted(text)
    except BadProof as bad:
        raise Problem(_FLAWS[bad.flaw], exit_code=1) from None
    match = None if seen is None else compare(seen, proved.commitment)
    if match in _MISMATCHES:
        raise Problem(_MISMATCHES[match], exit_code=1)
    print(*_last_round(proved), sep="\n")
    print(f"Commitment: {proved.commitment}")
    print(f"Words in force: {', '.join(proved.words)}" if proved.words else _NO_WORDS)
    if proved.label is None:
        print(_NO_CHECKSUM)
    print(_VERDICTS[match])
    if earlier := proved.rounds[-2::-1]:
        print("\nEarlier rounds under this commitment, with their cards in the order drawn:")
        for back, each in enumerate(earlier, 1):
            print(f"  {back} before: {_cards(each.cards)}{_stirred(each)}")


def _last_round(proved: Proved) -> Iterator[str]:
    last, label = proved.rounds[-1], proved.label
    if label is None:
        yield f"The round asked about, in the order drawn: {_cards(last.cards)}{_stirred(last)}"
        return
    yield f"Round {label.number}{_stirred(last)}"
    for seat, name in [*enumerate(label.names, 1), (DEALER, "The dealer")]:
        cards = [card for card, owner in zip(last.cards, label.owners, strict=True) if owner == seat]
        # Anyone can write a proof, and a name in it must not steer the terminal.
        yield f"  {''.join(each if each.isprintable() else '?' for each in name)}: {_cards(cards)}"


def _stirred(round_: ProvedRound) -> str:
    words = f"; new words: {', '.join(round_.words)}" if round_.words else ""
    return f"  (stakes: {round_.seeds[-1].replace('-', ', ')}{words})" if round_.seeds else ""


def _cards(cards: list[Card]) -> str:
    return " ".join(map(_show, cards))


def write_page(path: Path) -> None:
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise Problem(f"{path} exists and is not a web page, so it was left alone. Name a file such as verify.html.")
    path.write_bytes(files("companion.reports").joinpath("verify.html").read_bytes())
    print(f"Wrote {path}.")


def _show(card: Card) -> str:
    return f"{_FACES.get(rank(card), rank(card))}{'♠♥♦♣'[suit(card) - 1]}" if suit(card) else str(card)
