"""Proofs as players paste them. An honest copy holds, and a spoilt one neither holds nor accuses the table."""

import time
from random import Random

import pytest

from companion.blackjack.pasted import MAX_PASTED, Match, compare, verify_pasted
from companion.blackjack.proof import BadProof, Flaw, verify
from tests.proof_fuzz import HANDLINGS, NEW, OLD, resealed, with_one_character_changed

COMMITMENT = NEW.split()[2]
either_scheme = pytest.mark.parametrize("proof", [OLD, NEW], ids=["bj1", "bj2"])


def judged(text):
    try:
        return verify_pasted(text)
    except BadProof as bad:
        return bad.flaw


@either_scheme
@pytest.mark.parametrize("handling", HANDLINGS)
def test_an_honest_copy_holds_however_it_was_handled(proof, handling):
    assert judged(HANDLINGS[handling](proof)) == verify(proof)


@either_scheme
def test_a_stray_space_anywhere_is_harmless(proof):
    assert [at for at in range(len(proof)) if judged(f"{proof[:at]} {proof[at:]}") != verify(proof)] == []


@pytest.mark.parametrize("word", ["c5", "r", "50", "bj1", "n812"])
def test_a_word_that_looks_like_part_of_a_proof_is_still_a_word(word):
    proof = resealed(NEW, "owl42", word)
    assert judged(proof).words == [word]
    assert [at for at in range(len(proof)) if judged(f"{proof[:at]} {proof[at:]}") != verify(proof)] == []


def test_a_word_that_reads_as_a_round_without_its_spaces_changes_no_verdict():
    proof = resealed(NEW, "owl42", "5c4r")
    assert judged(proof).words == ["5c4r"]
    assert judged(resealed(proof, COMMITMENT, COMMITMENT[::-1])) is Flaw.FALSE


def test_one_changed_character_is_always_damage():
    copies = [copy for seed in range(10) for copy in with_one_character_changed(NEW, Random(seed))]
    assert {judged(copy) for copy in copies} == {Flaw.DAMAGED}


def test_one_lost_character_never_accuses_the_table():
    lost = {judged(NEW[:at] + NEW[at + 1 :]) for at in range(len(NEW)) if NEW[at] != " "}
    assert lost == {Flaw.DAMAGED, Flaw.INCOMPLETE}


def test_a_copy_cut_off_anywhere_is_incomplete():
    assert {judged(NEW[:length]) for length in range(3, len(NEW))} == {Flaw.INCOMPLETE}


def test_a_copy_without_its_start_or_middle_is_incomplete():
    assert judged(NEW[NEW.index(" r ") :]) is judged(NEW.replace(" r +50 c6", "")) is Flaw.INCOMPLETE


def test_the_first_part_of_an_old_proof_is_incomplete():
    assert {judged(OLD[:at]) for at in range(len(OLD)) if OLD[at] == " "} == {Flaw.INCOMPLETE}


@pytest.mark.parametrize("handling", HANDLINGS)
def test_a_false_proof_is_false_however_it_was_handled(handling):
    assert judged(HANDLINGS[handling](resealed(NEW, COMMITMENT, COMMITMENT[::-1]))) is Flaw.FALSE


@pytest.mark.parametrize("text", ["", "!bj proof", "[Copy]", COMMITMENT])
def test_other_text_is_not_a_proof(text):
    assert judged(text) is Flaw.MALFORMED


@pytest.mark.parametrize("piece", [" 1", "%20", " c1", "+1", "/1", " r", "> ", "a"])
def test_the_longest_paste_takes_little_time(piece):
    started = time.process_time()
    for length in (MAX_PASTED // 5, MAX_PASTED - 300):
        assert isinstance(judged(f"{OLD}{piece * (length // len(piece))}@"), Flaw)
    assert time.process_time() - started < 3


@pytest.mark.parametrize(
    ("seen", "match"),
    [
        (COMMITMENT, Match.WHOLE),
        (f"{COMMITMENT[:30]}\n{COMMITMENT[30:]}", Match.WHOLE),
        (COMMITMENT[:8].upper(), Match.START),
        (f"[{COMMITMENT[:8]}]", Match.START),
        (f"♠ Commitment [{COMMITMENT[:8]}]. Add a !bj seed WORD", Match.START),
        (COMMITMENT[1:9], Match.OTHER),
        (COMMITMENT[:-1] + "0", Match.OTHER),
        (COMMITMENT[:7], Match.UNREADABLE),
        ("[New commitment]", Match.UNREADABLE),
    ],
)
def test_the_commitment_is_taken_as_chat_shows_it(seen, match):
    assert compare(seen, COMMITMENT) is match
