"""`books`, the pages of `history`, and `top today`."""

import pytest

from companion.casino.model.books import Account, bank
from tests.chat.evenings import click
from tests.harness import NOON

DAY = 86_400
WIN, LOSS = (10, 10, 10, 8), (10, 8, 10, 10)


def play(game, name, cards, bet):
    game.rolls(*cards)
    game.say(f"{name}: bet {bet}", f"{name}: stay")


def lines(heard, name):
    return [line.partition(" ")[2] for line in heard.by(name).splitlines()]


def answer(game, line):
    return lines(game.say(line), line.partition(":")[0])


def numbers(heard, name):
    return [int(line.split()[0][1:]) for line in lines(heard, name) if line.startswith("#")]


def open_den(casino, **config):
    """Oswin owns den, where Mira sits. Aldric is staff."""
    game = casino(staff=["Aldric"], **config)
    game.say("Oswin: balance", "Tobin: balance", "Aldric: found den Oswin", "Aldric: bank add 50000 den")
    game.say("Mira: join den")
    return game


@pytest.fixture
def game(casino):
    return open_den(casino)


def test_an_owner_sees_where_every_chip_of_the_result_came_from(game):
    play(game, "Mira", LOSS, 300)
    game.transcript("""
        Oswin: table add nook
        Oswin: hire Tobin
        Oswin: wage nook 7
        Tobin: join nook
        Tobin: leave
        Oswin: refund 1 Mira sorry
        Oswin: grant Mira 20
        Oswin: bank add 11
        Aldric: take Mira 1020
        Aldric: credit Mira 200 den
        Mira: join nook
        Tobin: shift start nook
        rolls 10 8 10 10
        Mira: bet 100
        Tobin: deal
        Mira: stay
        Tobin: reveal
        Aldric: grant Mira 30
    """)
    assert answer(game, "Oswin: books")[:6] == [
        "Books of den today: +73",
        "Play: +400. Other: -20.",
        "Wages: -7. Refunds: -300.",
        "Lent: 100. Repaid: 30.",
        "Table den: +300",
        "Table nook: +100",
    ]
    assert sorted(answer(game, "Oswin: books")[6:]) == ["Dealer Franz: +300", "Dealer Tobin: +100"]
    books = game.loop.committer.look().books
    assert books[bank("den")] + books[Account("house-lent", "den")] == 50_000 + 11 + 73


def test_days_and_weeks_are_the_houses_own(casino):
    game = open_den(casino, house={"timezone": "Pacific/Auckland"})  # where it is 01:00 on Saturday
    for seconds, bet in ((0, 10), (23 * 3600 - 1, 20), (23 * 3600, 40), (47 * 3600, 80)):
        game.clock.started = NOON + seconds
        play(game, "Mira", LOSS, bet)
        results = [answer(game, f"Oswin: books {span}")[0].split()[-1] for span in ("today", "week", "season")]
        assert " ".join(results) == {10: "+10 +10 +10", 20: "+30 +30 +30", 40: "+40 +70 +70", 80: "+80 +80 +150"}[bet]
    assert numbers(game.say("Mira: history yesterday"), "Mira") == [3]
    assert numbers(game.say("Oswin: history 2027-01-16 Mira"), "Oswin") == [1, 2]


def test_only_staff_can_name_another_house(game):
    play(game, "Mira", WIN, 50)
    assert answer(game, "Aldric: books DEN week")[0] == "Books of den this week: -50"
    assert answer(game, "Aldric: books")[::4] == [
        "Books of the house today: +0",
        "The house has banked no round in that time.",
    ]
    game.say("Aldric: found week Tobin")
    assert answer(game, 'Aldric: books "week"')[0] == "Books of week today: +0"
    game.refuses("Tobin: books den", "house")
    game.refuses("Mira: books", "staff")
    game.refuses("Aldric: books inn", "inn")
    game.refuses("Oswin: books today week", "[today|week|season]")
    game.refuses("Oswin: books yesterday", "no house called yesterday")


def test_practice_a_players_bank_and_a_void_are_not_the_houses(casino):
    game = casino(staff=["Aldric"])
    game.say("Mira: host 10 100 solo standard")
    play(game, "Mira", WIN, 100)
    game.say("Mira: leave", "Tobin: host 10 50 fixed", "Mira: join Tobin")
    play(game, "Mira", LOSS, 20)
    game.rolls(10, 10, 8)
    game.say("Pell: join main", "Pell: bet 10", "Aldric: void main spilt")
    assert len(game.settled) == 3
    assert "banked no round" in answer(game, "Aldric: books")[-1]


def test_the_tables_that_do_not_fit_are_summed_and_a_click_away(game):
    for at in range(11):
        game.say(f"Aldric: table add t{at} classic den", f"Mira: join t{at}")
        play(game, "Mira", LOSS, 10)
    play(game, "Mira", LOSS, 10)
    heard = game.say("Oswin: books")
    assert lines(heard, "Oswin")[4:7] == ["Table t10: +20", "Table t0: +10", "Other tables: +90 [More]"]
    full = lines(click(game, heard, "Oswin", "More"), "Oswin")
    assert (len(full), full[1], full[-1]) == (10, "t10: +20, 2 rounds", "The rest: +30, 3 rounds")


@pytest.mark.parametrize("asking", ["Mira: history", "Oswin: history Mira", "Aldric: history mira today"])
def test_older_reaches_every_round_once(game, asking):
    for _ in range(9):
        play(game, "Mira", LOSS, 10)
    name, heard = asking.partition(":")[0], game.say(asking)
    assert numbers(heard, name) == [6, 7, 8, 9]
    heard = click(game, heard, name, "Older")
    assert numbers(heard, name) == [2, 3, 4, 5]
    heard = click(game, heard, name, "Older")
    assert (numbers(heard, name), "[Older]" in heard.by(name)) == ([1], False)


def test_an_owner_pages_only_through_their_own_house(game):
    play(game, "Mira", LOSS, 10)
    game.say("Mira: join main")
    for _ in range(5):
        play(game, "Mira", LOSS, 10)
    assert numbers(game.say("Oswin: history Mira"), "Oswin") == [1]
    game.refuses("Oswin: history Mira #3", "not in that history")
    game.refuses("Tobin: history #3", "not in that history")
    game.refuses("Tobin: history Mira today", "staff")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2027-02-30", "is not a day"),
        ("15/1", "is not a day"),
        ("9999-12-31", "is not a day"),
        ("Mira monday", "is not a day"),
        ("today yesterday", "[NAME] [DAY]"),
        ("#0", "#0"[1:]),
        ("2020-1-1", "no rounds to show on 2020-01-01"),
    ],
)
def test_a_day_that_cannot_be_shown_is_explained(game, typed, why):
    game.refuses(f"Mira: history {typed}", why)


def test_top_today_begins_at_midnight(casino):
    game = casino()
    play(game, "Mira", WIN, 50)
    game.clock.started = NOON + DAY / 2 - 1
    assert answer(game, "Mira: top today") == ["Most profit today", "1. Mira: +50"]
    game.clock.started += 1
    assert answer(game, "Mira: top today")[1:] == ["Nobody yet."]
    play(game, "Mira", WIN, 20)
    assert (answer(game, "Mira: top win today")[1], answer(game, "Mira: top win week")[1]) == (
        "1. Mira: +20",
        "1. Mira: +50",
    )
