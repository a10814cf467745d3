"""A player flags a round, and its house's owner or the staff answer."""

import pytest

from companion.casino.actions.disputes import MOST_A_DAY
from companion.casino.bank.receipts import REMEMBERED
from tests.casino.test_books import DAY, LOSS, WIN, answer, lines, open_den, play
from tests.chat.evenings import click
from tests.harness import uuid_of


@pytest.fixture
def game(casino):
    """Mira has lost 50 in round 1, at Oswin's house."""
    game = open_den(casino, alerts={"webhook": "https://discord.com/api/webhooks/1/token"})
    play(game, "Mira", LOSS, 50)
    game.alerts.clear()
    return game


def returns(game, name):
    return game.during(lambda: game.world.join(name)).by(name)


def leaves(game, name):
    game.during(lambda: game.world.quit(name))


def test_a_dispute_is_heard_read_and_refunded_by_clicks(game):
    heard = game.say("Mira: dispute I lagged")
    assert "round 1 waits" in heard.by("Mira")
    for told in (heard.by("Oswin"), heard.by("Aldric"), *game.alerts):
        assert 'Mira disputes round 1 (den): "I lagged"' in told
    assert (heard.by("Tobin"), len(game.alerts)) == ("", 1)
    game.restart()
    listed = game.say("Oswin: disputes")
    assert lines(listed, "Oswin") == ["#1 den: Mira, -50 [Round] [Refund] [Dismiss]", '"I lagged"']
    assert "Mira bets 50" in click(game, listed, "Oswin", "Round").by("Oswin")
    assert "was upheld" in click(game, listed, "Oswin", "Refund").by("Mira")
    assert (game.chips("Mira"), answer(game, "Aldric: disputes")) == (1000, ["No dispute is open."])
    assert "no open dispute" in click(game, listed, "Oswin", "Dismiss").by("Oswin")


def test_two_managers_cannot_both_refund(game):
    game.say("Mira: dispute 1 lag")
    lists = {name: game.say(f"{name}: disputes") for name in ("Oswin", "Aldric")}
    click(game, lists["Oswin"], "Oswin", "Refund")
    assert "already had a refund" in click(game, lists["Aldric"], "Aldric", "Refund").by("Aldric")
    assert game.chips("Mira") == 1000


def test_a_bank_that_cannot_pay_leaves_the_dispute_open(game):
    game.say("Mira: dispute lag", "Mira: leave", "Aldric: bank take 50040 den")
    game.refuses("Oswin: refund 1 Mira sorry", "10")
    assert "Mira" in answer(game, "Oswin: disputes")[0]


@pytest.mark.parametrize(
    ("order", "outcome"),
    [("dismiss 1 Mira", "was dismissed."), ("dismiss 1 Mira fair deal", '"fair deal"'), ("refund 1 Mira ok", "upheld")],
)
def test_the_outcome_waits_for_its_player_and_is_told_once(game, order, outcome):
    game.say("Mira: dispute lag")
    leaves(game, "Mira")
    game.say(f"Oswin: {order}", *["Aldric: grant Mira 1"] * (REMEMBERED + 1))
    game.restart()
    assert outcome in returns(game, "Mira")
    game.wait(2)
    leaves(game, "Mira")
    assert outcome not in returns(game, "Mira")


def test_a_manager_who_was_away_is_reminded(game):
    game.say("Aldric: found inn Tobin")
    for name in ("Oswin", "Aldric", "Tobin"):
        leaves(game, name)
    game.say("Mira: dispute lag")
    assert ["Disputes wait" in returns(game, name) for name in ("Oswin", "Aldric", "Tobin")] == [True, True, False]


def test_only_its_own_house_sees_or_answers_it(game):
    game.say("Mira: dispute lag", "Aldric: found de Tobin")
    assert answer(game, "Tobin: disputes") == ["No dispute is open."]
    game.refuses("Tobin: disputes Mira", "no dispute for you")
    game.refuses("Tobin: dismiss 1 Mira", "house")
    game.refuses("Tobin: refund 1 Mira ok", "house")
    game.refuses("Mira: dismiss 1 Mira", "staff")
    game.refuses("Mira: disputes", "staff")
    game.say("Pell: balance", "Aldric: owner den Pell")
    assert "Mira" in answer(game, "Pell: disputes")[0]
    game.refuses("Oswin: dismiss 1 Mira", "staff")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Mira: dispute", "[ROUND] REASON"),
        ("Mira: dispute 1", "[ROUND] REASON"),
        ('Mira: dispute 1 " "', "[ROUND] REASON"),
        ("Mira: dispute 2 lag", "no round 2"),
        ("Mira: dispute 99999999999 lag", "99999999999"),
        ("Mira: dispute " + "x" * 101, "over 100"),
        ("Tobin: dispute 1 lag", "did not sit"),
        ("Tobin: dispute lag", "not played"),
        ("Oswin: dismiss 1 Mira", "no open dispute"),
    ],
)
def test_bad_input_changes_nothing(game, line, why):
    game.refuses(line, why)
    assert game.alerts == []


def test_one_at_a_time_and_each_round_once(game):
    play(game, "Mira", WIN, 10)
    game.say("Mira: dispute #1: lag")
    game.refuses("Mira: dispute 2 more lag", "round 1 is still open")
    game.refuses("Oswin: dismiss 2 Mira", "no open dispute")
    game.say("Oswin: dismiss 1 Mira")
    game.refuses("Mira: dispute 1 but really", "has had its answer")
    game.say("Mira: dispute paid too little")
    assert answer(game, "Oswin: disputes")[0] == "#2 den: Mira, +10 [Round] [Dismiss]"


def test_an_owner_who_dismisses_a_friend_cannot_flood_the_staff(game):
    for number in range(1, MOST_A_DAY + 3):
        game.say(f"Mira: dispute {number} spam", f"Oswin: dismiss {number} Mira")
        play(game, "Mira", LOSS, 10)
    assert len(game.alerts) == MOST_A_DAY
    game.refuses("Mira: dispute spam", "today's limit")
    game.clock.started += DAY
    assert "waits" in game.say("Mira: dispute lag").by("Mira")


def test_a_reason_stays_text(game):
    reason = '<red>{player}</red> `grant Mira 9` [Refund] @a \\n" ok'
    heard = game.say(f"Mira: dispute {reason}", "Oswin: disputes")
    spans = [span for names, line in heard if "Oswin" in names for span in line if "@a" in span.text]
    shown = [(span.text.strip(), span.colour, span.run, span.suggest) for span in spans]
    assert shown == [('"' + reason.replace('"', "'") + '"', "gray", None, None)] * 2


def test_more_leads_through_them_all_and_every_button_works(game):
    names = [f"Guest{at}" for at in range(7)]
    game.say("Mira: leave")
    for name in names:
        game.say(f"{name}: join den")
        play(game, name, LOSS, 10)
        game.say(f"{name}: dispute lag", f"{name}: leave")
    heard, seen = game.say("Aldric: disputes"), []
    while True:
        spans = [span for _, line in heard for span in line]
        seen += [game.types("Aldric", span.run).by("Aldric") for span in spans if span.text == "[Dismiss]"]
        if "[More]" not in heard.by("Aldric"):
            break
        heard = click(game, heard, "Aldric", "More")
    assert seen == [f"♠ You dismiss {name}'s dispute of round {at}." for at, name in enumerate(names, 2)]


def test_a_button_pays_the_one_who_played_whoever_has_their_name_now(game):
    game.say("Mira: dispute lag")
    leaves(game, "Mira")
    game.during(lambda: game.world.join("Mira", uuid_of("a stranger")))
    game.say("Mira: balance")
    heard = click(game, game.say("Oswin: disputes"), "Oswin", "Refund")
    assert "upheld" not in heard.by("Mira")
    assert game.loop.committer.look().state.sequels["1"].refunds.keys() == {uuid_of("Mira")}
