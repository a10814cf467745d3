"""`companion verify`, with no config."""

import pytest
from typer.testing import CliRunner

from companion.cli.app import app
from companion.problem import Problem
from tests.cases import cases

PROOF = cases("fairness")[2]["proof"]
CARDS = "Round 1: K♦ 6♠ 2♦ J♣ 3♠  (seeds: 50)"


def verify(*arguments, **options):
    return CliRunner().invoke(app, ["verify", *arguments], catch_exceptions=False, **options).output


def test_it_prints_the_cards_however_the_proof_is_given():
    assert CARDS in verify(PROOF)
    assert CARDS in verify(*PROOF.split())
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert CARDS in verify("-", input=(PROOF.replace(" r ", " \r\nr ") + "\r\n").encode(encoding))


@pytest.mark.parametrize(("proof", "why"), [("", "not a proof"), (f"{PROOF} r", "false"), (f"{PROOF} c99999", "most")])
def test_a_bad_proof_exits_with_1(proof, why):
    with pytest.raises(Problem, match=why) as raised:
        verify(proof)
    assert raised.value.exit_code == 1


def test_the_page_is_written_but_never_over_another_kind_of_file(tmp_path):
    verify("--page", str(tmp_path / "verify.html"))
    assert "What it does not prove" in (tmp_path / "verify.html").read_text(encoding="utf-8")
    (tmp_path / "ledger.db").write_text("chips")
    with pytest.raises(Problem, match="left alone"):
        verify("--page", str(tmp_path / "ledger.db"))
