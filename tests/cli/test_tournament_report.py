from companion.reports.history import as_text, statement
from companion.reports.page import write_report
from tests.casino.tournament.event import hand, started
from tests.cli.test_report import Page
from tests.harness import uuid_of


def test_the_report_the_history_and_a_statement_explain_a_tournament(casino, tmp_path):
    game = started(casino, 3, "100 hands 1 prize 50")
    hand(game, Mira=10)
    figures = write_report(game.config, tmp_path / "page.html")
    assert (figures.rounds, figures.flows.banks["house"].lines[-1]) == (0, ("Prizes added to tournaments", -50))
    assert "Prizes paid350" in Page(tmp_path / "page.html").text
    assert "(points, in tournament 1)" in as_text(game.settled[0])
    assert [each.why for each in statement(game.ledger, game.loop.committer.step(), uuid_of("Mira"))][1:] == [
        "buy-in, to the pool of tournament 1",
        "prize, from the pool of tournament 1: place 1",
    ]
