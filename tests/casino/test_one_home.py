"""Rules that used to be worked out in two places, and guards that no other test would miss."""

import sqlite3
from dataclasses import replace

import pytest

from companion.casino.bank import transfers
from companion.casino.model.books import bank, wallet
from companion.casino.model.state import MoneyMoved, Stage
from companion.cli.rehearsal import fill_pockets
from tests.harness import uuid_of

ITEMS = {"currency": "item", "allow_player_edge": True}


@pytest.mark.parametrize("detail", ["brief", "full"])
@pytest.mark.parametrize("limit", ["player_daily_win_limit", "daily_loss_limit"])
def test_no_bet_is_offered_that_would_be_refused(casino, detail, limit):
    game = casino(*[9, 10, 9, 8] * 2, house={limit: 100}, chat={"detail": detail})
    assert "[Again]" in game.say("Mira: bet 50", "Mira: stay").buttons("Mira")
    assert "[Again]" not in game.say("Mira: again", "Mira: stay").buttons("Mira")
    assert "limit" in game.say("Mira: hand").by("Mira")
    game.refuses("Mira: again", "limit")


def test_quick_play_counts_in_the_statistics_as_on_the_boards(casino):
    casino(tables={"main": {"roleplay": ["quick"]}}).transcript("""
        d20 20 20
        Mira: quick 100
        Mira: wisdom
        Mira: top profit
        Mira< +50
        Mira: stats
        Mira< Rounds: 1
        Mira< +50
    """)


def test_the_cashier_reads_no_table_and_a_look_plays_none(casino, monkeypatch):
    tables = {f"t{number}": {"rules": {"dealer_stands_on": 17}} for number in range(30)}
    game, read = casino(tables=tables, cashier={"currency": "scoreboard"}), []
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    document = game.ledger.document
    monkeypatch.setattr(game.ledger, "document", lambda kind, key: read.append(kind) or document(kind, key))
    assert "You buy 50" in game.say("Mira: buy 50").by("Mira")
    assert "table" not in read
    game.say("Mira: join")
    monkeypatch.setattr("companion.casino.table.flow.advance", lambda *_: pytest.fail("a table was played"))
    game.say("Mira: rules t3", "Mira: hand")
    assert "t29" in game.whole("Mira: tables").by("Mira")


def test_the_cashier_follows_the_rules_of_tables_changed_in_game(casino):
    game = casino(cashier={"currency": "scoreboard"}, staff=["Odo"])
    fill_pockets(game.world, "Odo", game.config.cashier, 100)
    game.say("Odo: balance")
    game.refuses("Odo: buy 5", "favours the players")
    assert "You buy 5" in game.say("Odo: table set main classic d13", "Odo: buy 5").by("Odo")


def test_the_books_refuse_an_overdraft(casino):
    game = casino()
    game.say("Mira: balance")
    books = game.loop.committer.step().books
    with pytest.raises(ValueError, match="cannot pay"):
        books.post(wallet(uuid_of("Mira")), bank(), 1001, "pay")
    books.post(wallet(uuid_of("Mira")), bank(), 1000, "pay")


@pytest.fixture
def buying(casino):
    """A purchase of 30 that the server has yet to hear of."""
    game = casino(cashier=ITEMS)
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Mira: balance")
    game.link.stalled = True
    game.say("Mira: buy 30")
    step = game.loop.committer.step()
    return step, step.state.transfers["1"]


def test_an_answer_about_another_transfer_of_that_number_moves_nothing(buying):
    step, transfer = buying
    transfers.conclude(step, replace(transfer, marker="#tbefore_a_restore"), MoneyMoved(30))
    assert (step.books.postings, transfer.stage) == ([], Stage.OPEN)


def test_an_answer_about_a_transfer_that_has_moved_on_moves_nothing(buying):
    step, transfer = buying
    seen, transfer.stage = replace(transfer), Stage.PENDING
    transfers.conclude(step, seen, MoneyMoved(30))
    assert (step.books.postings, transfer.stage) == ([], Stage.PENDING)


def test_a_count_above_what_was_asked_buys_no_more(buying):
    step, transfer = buying
    transfers.conclude(step, replace(transfer), MoneyMoved(31))
    assert step.books[wallet(uuid_of("Mira"))] == 30


@pytest.mark.parametrize("terms", [ITEMS, ITEMS | {"currency": "command", "preset": "essentialsx"}])
def test_no_money_moves_unless_its_sending_is_stored(casino, monkeypatch, terms):
    game = casino(cashier=terms, world={"family": "paper", "essentials": True}, staff=["Odo"])
    game.expects_crashes, apply = True, game.ledger.apply
    game.say("Mira: balance", "Odo: grant Mira 30")

    def failing(change):
        if any(kind == "transfer" and each and each.sent for (kind, _), each in change.documents.items()):
            raise sqlite3.OperationalError("database or disk is full")
        return apply(change)

    monkeypatch.setattr(game.ledger, "apply", failing)
    game.say("Mira: cashout 30")
    assert game.loop.committer.frozen
    assert game.world.held("Mira", "emerald") + game.world.balances["Mira"] == 0
