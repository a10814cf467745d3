import pytest

from companion.doctor.house import daily_limits

HOUR = 3600
LOSE, WIN = (10, 8, 10, 10), (10, 10, 10, 8)


def play(game, rolls, bet):
    game.rolls(*rolls)
    game.say(f"Mira: bet {bet}", "Mira: stay")


def test_a_refill_is_offered_and_given_once_in_the_houses_day(casino):
    game = casino(house={"starting_chips": 0, "refill": 100, "timezone": "Asia/Tokyo"})
    assert "refill" in game.say("Mira: bet 10").by("Mira")
    game.say("Mira: refill")
    assert game.chips("Mira") == 100
    play(game, LOSE, 100)
    game.wait(2 * HOUR)
    game.refuses("Mira: refill", "00:00 Asia/Tokyo")
    game.wait(HOUR + 1)
    game.say("Mira: refill")
    assert game.chips("Mira") == 100


def test_chips_at_stake_or_passed_on_earn_no_refill(casino):
    game = casino(*LOSE, house={"starting_chips": 100, "refill": 100})
    game.say("Tobin: balance", "Mira: pay Tobin 60", "Mira: bet 40")
    game.refuses("Mira: refill", "You have 100")
    game.say("Mira: stay", "Mira: refill")
    assert game.chips("Mira") == 40


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"house": {"refill": 5}, "cashier": {"currency": "scoreboard"}}, "refill should be 0"),
        ({"house": {"timezone": "Mars/Base"}}, "time zone"),
        ({"house": {"timezone": "../x"}}, "time zone"),
    ],
)
def test_bad_settings(casino, keys, why):
    with pytest.raises(ValueError, match=why):
        casino(**keys)


def test_credit_is_asked_for_and_granted_with_a_click(casino):
    game = casino(staff=["Aldric"], house={"starting_chips": 0}, chat={"buttons": "suggest"})
    game.say("Aldric: watch")
    assert "borrow 10" in game.say("Mira: bet 10").by("Mira")
    assert "credit Mira 2000 house" in str(game.say("Mira: borrow 2k").buttons("Aldric"))
    game.refuses("Mira: borrow 50", "just asked")
    game.say("Aldric: credit Mira 2000 house")
    game.refuses("Mira: borrow 50", "already borrow")


def test_an_own_limit_tightens_at_once_and_loosens_after_a_day(casino):
    game = casino()
    play(game, LOSE, 50)
    game.say("Mira: losslimit 50", "Mira: losslimit off")
    game.refuses("Mira: bet 10", "your own limit")
    game.say("Tobin: host", "Mira: join Tobin")
    game.refuses("Mira: bet 10", "your own limit")
    game.wait(23 * HOUR)
    assert "ends in 1 hour" in game.say("Mira: losslimit").by("Mira")
    game.wait(HOUR)
    assert "no loss limit" in game.say("Mira: losslimit").by("Mira")


def test_a_table_with_its_own_limits_is_counted_apart(casino):
    tables = {"main": {"max_bet": 10}, "high": {"player_daily_win_limit": 200}}
    game = casino(house={"player_daily_win_limit": 100}, tables=tables)
    game.say("Mira: join high")
    play(game, WIN, 150)
    play(game, WIN, 150)
    game.refuses("Mira: bet 10", "this table's limit of 200")
    game.say("Mira: join main")
    play(game, WIN, 10)
    assert game.chips("Mira") == 1310
    [finding] = daily_limits(game.config)
    assert "One bet at high" in str(finding)


@pytest.mark.parametrize("rescue", ["Mira: refill", "Aldric: credit Mira 100"])
def test_a_seated_player_is_offered_a_bet_once_they_can_make_one(casino, rescue):
    game = casino(staff=["Aldric"], house={"starting_chips": 0, "refill": 100})
    assert "[10]" not in game.say("Mira: join").buttons("Mira")
    assert "[10]" in game.say(rescue).buttons("Mira")
