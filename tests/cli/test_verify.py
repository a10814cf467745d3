"""`companion verify`, with no config."""

import pytest
from typer.testing import CliRunner

from companion.cli.app import app
from companion.problem import Problem
from tests.proof_fuzz import HANDLINGS, NEW, OLD, VECTORS, resealed

COMMITMENT = NEW.split()[2]


def verify(*arguments, **options):
    return CliRunner().invoke(app, ["verify", *arguments], catch_exceptions=False, **options).output


def test_the_round_asked_about_comes_first_with_whose_each_card_is():
    assert verify(NEW).splitlines() == [
        "Round 812  (stakes: 10)",
        "  Mira: 2 10",
        "  The dealer: 7 8 7",
        f"Commitment: {COMMITMENT}",
        "Words in force: owl42",
        "The proof holds. It counts only if this commitment, your word and these cards are what you saw.",
        "",
        "Earlier rounds under this commitment, with their cards in the order drawn:",
        "  1 before: 8 9 10 6 4 5  (stakes: 50)",
        "  2 before: 9 10 4 2  (stakes: 50; new words: owl42)",
    ]


def test_the_proof_may_be_given_in_any_way():
    printed = verify(NEW)
    assert verify(*NEW.split()) == verify(NEW[:150], NEW[150:]) == verify(HANDLINGS["a link"](NEW)) == printed
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert verify("-", input=HANDLINGS["with its label"](NEW).encode(encoding)) == printed


def test_an_old_proof_with_no_word_holds_with_two_cautions():
    printed = verify(VECTORS["one deck"]["proof"])
    assert printed.startswith("The round asked about, in the order drawn: K♦ 6♠ 2♦ J♣ 3♠")
    assert "damage to it cannot be seen" in printed and "no player gave a word" in printed


def test_the_commitment_that_was_seen_is_compared():
    assert "starts as the one you saw" in verify(NEW, "--commitment", COMMITMENT[:8])
    assert "for the commitment you saw" in verify(NEW, "--commitment", COMMITMENT)


def test_a_name_cannot_steer_the_terminal():
    assert "  ?[2J?Mira: 2 10" in verify(resealed(NEW, "@Mira", "@%1B%5B2J%0AMira"))


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([""], "not a proof"),
        ([NEW[:-20]], "incomplete.*give every part"),
        ([NEW.replace("owl", "awl")], "is damaged.*copy it again"),
        ([resealed(NEW, " r +50 c6", "")], "is false.*show it to the server's staff"),
        ([f"{OLD} r +10 c5"], "damaged or false"),
        ([f"{OLD} c99999"], "at most"),
        ([NEW, "--commitment", "12345678"], "another commitment"),
        ([NEW, "--commitment", "d54"], "eight characters"),
    ],
)
def test_a_bad_proof_exits_with_1_and_says_what_to_do(arguments, why):
    with pytest.raises(Problem, match=why) as raised:
        verify(*arguments)
    assert raised.value.exit_code == 1


def test_the_page_is_written_but_never_over_another_kind_of_file(tmp_path):
    verify("--page", str(tmp_path / "verify.html"))
    assert "What it does not prove" in (tmp_path / "verify.html").read_text(encoding="utf-8")
    (tmp_path / "ledger.db").write_text("chips")
    with pytest.raises(Problem, match="left alone"):
        verify("--page", str(tmp_path / "ledger.db"))
