"""The scheme itself: its vectors, its parser, and the evenness of its cards."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.blackjack import proof
from companion.blackjack.book import SealedShoe
from companion.blackjack.cards import CardSource
from companion.blackjack.chance import Chance
from companion.blackjack.proof import BadProof, Flaw, Label, Picker, verify, write
from companion.blackjack.rules import Rules
from tests.cases import cases
from tests.proof_fuzz import NEW, PIECES, mutated, resealed

VECTORS = cases("fairness")


def judged(text):
    try:
        return [each.cards for each in verify(text).rounds]
    except BadProof as bad:
        return bad.flaw


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["name"])
def test_the_vectors(case):
    assert judged(case["proof"]) == case.get("rounds", case.get("error"))


def test_a_damaged_proof_is_refused_or_read_in_full():
    seen = Counter()
    for text in mutated(Random(1), 9000):
        result = judged(text)
        seen[result if isinstance(result, Flaw) else "held"] += 1
        if not isinstance(result, Flaw):
            events = text.split(" ")[4:]
            assert text.isascii() and text.isprintable()
            assert len(result) == events.count("r")
            assert sum(map(len, result)) == sum(int(each[1:]) for each in events if each[0] == "c")
    assert min(seen[each] for each in ("held", Flaw.INCOMPLETE, Flaw.DAMAGED, Flaw.DAMAGED_OR_FALSE)) > 20


@given(st.sampled_from([case for case in VECTORS if "rounds" in case and len(case["proof"]) < 300]), st.data())
def test_an_edited_proof_holds_only_with_its_own_key(case, data):
    whole = case["proof"]
    at = len(whole) - data.draw(st.integers(0, len(whole)))
    text = (
        whole[:at]
        + data.draw(st.sampled_from(PIECES) | st.text(max_size=3))
        + whole[at + data.draw(st.integers(0, 4)) :]
    )
    if not isinstance(result := judged(text), Flaw):
        assert text.split(" ")[2:4] == whole.split(" ")[2:4]
        assert len(result) == len(case["rounds"])
        assert sum(map(len, result)) == sum(int(each[1:]) for each in text.split(" ")[4:] if each[0] == "c")


@pytest.mark.parametrize("events", [" c99999", " r c1" * 128, " +a" * 40_000], ids=["cards", "rounds", "text"])
def test_endless_work_is_refused(events):
    assert judged(VECTORS[0]["proof"] + events) is Flaw.TOO_LONG


@pytest.mark.parametrize(
    ("old", "new"),
    [(" r +10 c5", ""), ("c5 n", "c5 r +10 c5 n"), ("/01100", "/0110"), ("/01100", "/01200"), (" n812", "")],
    ids=["a round hidden", "a round added", "a card unowned", "an unknown owner", "no number"],
)
def test_a_whole_proof_that_is_wrong_is_false(old, new):
    assert judged(resealed(NEW, old, new)) is Flaw.FALSE


def test_any_name_survives_the_label():
    label = Label(7, ["Two Words", ".Zoë=/@%41+"], [0, 1, 1, 2, 2])
    _, source, commitment, key, *events = VECTORS[0]["proof"].split()
    assert verify(write(source, commitment, key, events, label)).label == label


def test_a_number_that_would_favour_low_cards_is_drawn_again(monkeypatch):
    digests = iter(["fffffffa", "fffffff9"])
    monkeypatch.setattr(proof, "digest", lambda *_: next(digests))
    picker = Picker("", "")
    assert (picker.below(10), picker.attempts) == (9, 2)


@pytest.mark.parametrize(("cards", "kinds", "limit"), [("d10", 10, 27.9), ("d13", 13, 32.9), ("shoe", 52, 88.0)])
def test_the_cards_are_uniform(cards, kinds, limit):
    """The limits are chi-squared at one in a thousand. Few cards leave each shoe, or it would even them out itself."""
    source, chance, seen = CardSource.for_rules(Rules.of(cards=cards)), Chance(Random(3)), Counter()
    for _ in range(400):
        book = SealedShoe.open(source, chance)
        book.begin_round([50])
        seen.update(book.draw(source) for _ in range(25))
        source.end_round()
    expected = seen.total() / kinds
    assert len(seen) == kinds
    assert sum((count - expected) ** 2 / expected for count in seen.values()) < limit
