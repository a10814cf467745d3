import pytest

from tests.harness import NOON

WIN, LOSS, PUSH = (10, 10, 10, 8), (10, 10, 8, 10), (10, 10, 10, 10)


def play(game, name, *rounds):
    for cards, bet in rounds:
        game.rolls(*cards)
        game.say(f"{name}: bet {bet}", f"{name}: stay")
    game.say(f"{name}: leave")


def top(game, words):
    return [line.partition(" ")[2] for line in game.say(f"Mira: top {words}").by("Mira").splitlines()]


@pytest.fixture
def game(casino):
    game = casino(tables={"main": {"rules": {"ties": "push"}}})
    play(game, "Mira", (WIN, 10), (PUSH, 10), (WIN, 20), (LOSS, 10), (WIN, 30))
    play(game, "Tobin", (WIN, 200), (LOSS, 300))
    return game


def test_each_board_ranks_by_its_own_figure(game):
    assert top(game, "profit") == ["Most profit this season", "1. Mira: +50"]
    assert top(game, "WIN season") == ["Biggest win this season", "1. Tobin: +200", "2. Mira: +30"]
    assert top(game, "week streak")[1:] == ["1. Mira: 2 rounds", "2. Tobin: 1 round"]
    assert top(game, "") == ["1. Mira: 1,050", "2. Tobin: 900"]
    game.refuses("Mira: top luck", "profit, win, streak, titles, season, week")


def test_a_week_begins_on_monday(game):
    game.clock.started = NOON + 2.5 * 86_400 - 1  # the last second of Sunday
    assert top(game, "week") == ["Most profit this week", "1. Mira: +50"]
    game.clock.started += 1
    assert top(game, "week") == ["Most profit this week", "Nobody yet."]
    play(game, "Mira", (WIN, 10), (WIN, 10))
    assert (top(game, "streak week")[1], top(game, "streak")[1]) == ("1. Mira: 2 rounds", "1. Mira: 3 rounds")


def test_practice_does_not_count(casino):
    game = casino()
    game.say("Mira: host 10 100 solo standard")
    play(game, "Mira", (WIN, 100))
    assert (game.settled[0]["hands"][0]["net"], top(game, "win")[1:]) == (100, ["Nobody yet."])


@pytest.mark.parametrize("board", ["profit", "win", "streak"])
def test_a_board_costs_the_same_however_many_are_on_it(game, board):
    def steps():
        counted = []
        game.ledger.db.set_progress_handler(lambda: counted.append(1), 1)
        game.ledger.leaders(board, None, 5)
        game.ledger.db.set_progress_handler(None, 1)
        return len(counted)

    costs = []
    for numbers in (range(1, 10), range(10, 3000)):
        for number in numbers:
            game.ledger.write("INSERT INTO leaders VALUES ('season', ?1, ?1, ?1, ?1, 0)", number)
        costs.append(min(steps(), steps()))
    game.ledger.rollback()
    assert costs[0] == costs[1]
