import pytest


def test_a_roll_is_heard_at_the_table_and_recorded(casino):
    game = casino(9, 10, 10, 8)
    game.say("Oswin: balance", "Mira: bet 10", "Tobin: watch")
    game.chance.d20 += [3, 15]
    heard = game.say("Mira: roll 2d20-1")
    assert ("Mira rolls 2d20-1: 17 (3, 15)" in heard.by("Tobin"), heard.by("Oswin")) == (True, "")
    assert [each.command for each in game.ledger.role_uses()] == ["roll 2d20-1 at main: [3, 15] = 17"]
    game.transcript("Mira: stay\nMira: round\nMira< rolls 2d20-1: 17")


def test_away_from_a_table_it_is_heard_nearby(casino):
    game = casino()
    game.say("Tobin: balance", "Oswin: balance")
    game.world.online["Oswin"].position = (500, 64, 0)
    heard = game.say("Mira: roll")
    assert [heard.by(name).count("Mira rolls 1d10") for name in ("Mira", "Tobin", "Oswin")] == [1, 1, 0]


@pytest.mark.parametrize("typed", ["0d6", "21d6", "d1", "d1001", "d6+1001", "2d", "six", "d٦", "9" * 200 + "d6"])
def test_dice_are_bounded(casino, typed):
    game = casino()
    game.say("Mira: join")
    game.refuses(f"Mira: roll {typed}", "up to 20 dice of 2 to 1,000 sides")


def test_the_rate_limit_outlasts_a_restart(casino):
    game = casino()
    game.say("Mira: join", *["Mira: roll"] * 5)
    game.restart()
    game.refuses("Mira: roll", "again in 30s")
    game.transcript("wait 30\nMira: roll 20d1000 + 1000\nMira< rolls 20d1000+1000")
