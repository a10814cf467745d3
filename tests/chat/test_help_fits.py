"""Help lists what is of use, a screen at a time, and takes newcomers' words."""

import pytest

from companion.chat.commands import TOPICS
from companion.chat.pages import first_page, rows_of
from companion.text import Span


def test_a_default_server_advertises_nothing_that_is_off(casino):
    game = casino(staff=["Mira"])
    told = "\n".join(game.whole(f"Mira: help {topic}").by("Mira") for topic in TOPICS)
    off = ("buy", "cashout", "pending", "proof", "seed", "cheat", "count", "suspects", "refill", "insure")
    assert [each for each in off if f"!bj {each}" in told] == []
    assert "!bj cashout" in casino(cashier={"currency": "scoreboard"}).whole("Mira: help money").by("Mira")


def test_more_is_a_click_away_and_only_for_its_asker(casino):
    game = casino(staff=["Mira"])
    first = game.say("Mira: help house")
    game.refuses("Tobin: more", "no more")
    second = game.types("Mira", first.buttons("Mira")["[More]"])
    assert ("!bj unban" in first.by("Mira"), "!bj unban" in second.by("Mira")) == (False, True)


def test_one_long_line_is_cut_between_words_and_loses_none():
    words = [f"Player{number}," for number in range(200)]
    lines, read = [[Span(" ".join(words))]], []
    while lines:
        page, lines = first_page(lines)
        assert sum(map(rows_of, page)) <= (9 if lines else 10)
        read += ["".join(span.text for span in line) for line in page]
    assert " ".join(read).split() == words


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        *((word, "You sit at main") for word in ("play", "start")),
        *((words, "You bet 50:") for words in ("play 50", "start $50")),
        *((words, "You bet 500:") for words in ("all in", "ALLIN!", "bet all-in")),
        ("money", "You have 1,000"),
        ("quit", "not at a table"),
        ("plya", "Did you mean !bj join"),
    ],
)
def test_newcomers_words(casino, typed, told):
    assert told in casino(9, 2, 3).say(f"Mira: {typed}").by("Mira")


def test_staffs_aliases_come_before_those_words(casino):
    game = casino(9, 2, 3, 2, chat={"aliases": {"bet": "play", "hit": "more"}})
    assert "[2] [3] [2]" in game.say("Mira: play 50", "Mira: more").by("Mira")


def test_secrets_offers_only_what_would_be_taken(casino):
    def dealt():
        game = casino(10, 6, 9, 8, tables={"main": {"rules": "classic", "roleplay": ["think", "count", "cheat"]}})
        game.say("Mira: bet 50")
        return game, game.say("Mira: secrets").buttons("Mira")

    labels = list(dealt()[1])
    assert {"[Think]", "[Peek]"} <= set(labels)
    for label in labels:
        game, buttons = dealt()
        before = game.books()
        game.types("Mira", buttons[label])
        assert game.books() != before, label


def test_a_watcher_is_told_that_they_watch(casino):
    assert casino().say("Mira: watch", "Mira:").by("Mira").count("You watch main") == 2


def test_a_round_is_retold_in_the_houses_time(casino):
    game = casino(9, 10, 10, 9, house={"timezone": "Pacific/Auckland"})
    told = game.say("Mira: bet 10", "Mira: stay", "Mira: round").by("Mira")
    assert "ended 2027-01-16 01:00:00 NZDT\n♠ 01:00:00 Mira bets" in told
