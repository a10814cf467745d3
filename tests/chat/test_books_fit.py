"""The books take one screen in every language, with the longest names and eight-figure sums."""

import pytest

from tests.casino.test_books import LOSS, play

SCREEN = 10
HOUSE, GUESTS = "M" * 24, [letter * 16 for letter in "ABCDE"]
BET = 9_000_000
ASKED = [
    *(f"books {span} {by}" for span in ("today", "week", "season") for by in ("", "table", "dealer")),
    *(f"history {GUESTS[0]} {rest}" for rest in ("", "today", "#9", "today #9")),
    *(f"top {board} today" for board in ("profit", "win", "streak")),
    *(f"disputes {name}" for name in ("", *GUESTS)),
]


@pytest.fixture
def game(casino):
    table = {"max_bet": BET}
    house = {"starting_chips": 20 * BET, "bank": 90 * BET}
    game = casino(staff=["Aldric"], house=house, tables={"main": table})
    game.say("Oswin: balance", f"Aldric: found {HOUSE} Oswin", f"Aldric: bank add {90 * BET} {HOUSE}")
    for at in range(10):
        name, dealer = f"{at}{'W' * 23}", f"{at}{'D' * 23}"
        game.say(f"Aldric: table add {name} classic {HOUSE}", f"Aldric: limit {name} 10 {BET}")
        game.say(f"Aldric: table dealer {name} {dealer}", f"{GUESTS[0]}: join {name}")
        play(game, GUESTS[0], LOSS, BET)
    game.say(f"Oswin: grant {GUESTS[0]} {BET}", *(f"Oswin: refund {at} {GUESTS[0]} ok" for at in (1, 2)))
    game.say(f"{GUESTS[0]}: name {'N' * 24}", f"{GUESTS[0]}: dispute {'W' * 100}")
    for name, reason in zip(GUESTS[1:], ("lag", "lag", "漢" * 100, "WWWWWWWWWWWWWWWWWWWWWWWWWWWW " * 3), strict=True):
        game.say(f"{name}: join 9{'W' * 23}", f"{GUESTS[0]}: leave")
        play(game, name, LOSS, BET)
        game.say(f"{name}: dispute {reason}", f"{name}: leave")
    for name in GUESTS:
        game.say(f"{name}: join main")
        play(game, name, (10, 10, 10, 8), BET)
        game.say(f"{name}: leave")
    assert len(game.settled) == 19
    return game


def test_each_answer_is_one_screen(game):
    rows = {}
    for language in ("en", "de", "es", "fr", "pt", "ru"):
        game.say(f"Oswin: language {language}")
        for asked in ASKED:
            game.wait(5)
            rows[language, asked] = game.say(f"Oswin: {asked}").rows("Oswin")
    assert {asked: count for asked, count in rows.items() if not 2 <= count <= SCREEN} == {}
    assert rows["en", "books season "] == rows["en", "books season dealer"] == SCREEN
