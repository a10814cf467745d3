"""Nobody waits on someone else or on a fault, and whoever's chips moved is told."""

import pytest


def reconnect(game):
    game.during(game.link.drop)
    return game.during(game.link.connect)


def recover(game):
    game.link.stalled = False
    return game.during(game.settle)


@pytest.mark.parametrize("first", ["", "join main"])
def test_a_command_typed_again_in_a_stall_happens_once(casino, first):
    game = casino(tables={"main": {"place": [0, 64, 0]}})
    game.say("Mira: balance", "Tobin: balance")
    game.link.stalled = True
    if first:  # it waits for the server, and the payments queue behind it
        game.say(f"Mira: {first}")
    for _ in range(3):
        game.say("Mira: pay Tobin 100")
        game.wait(5)
    assert recover(game).by("Mira").count("was ignored") == 2
    assert game.chips("Tobin") == 1100
    game.say("Mira: pay Tobin 100")
    assert game.chips("Tobin") == 1200


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Mira: pay Tobin 100", {"Mira": "you and Tobin, -100", "Tobin": "you and Mira, +100"}),
        ("Aldric: grant Mira 7", {"Mira": "a grant, +7"}),
        ("Aldric: take Mira 7", {"Mira": "taken by staff, -7"}),
    ],
)
def test_chips_that_moved_unheard_are_told_late_and_once(casino, typed, told):
    game = casino(staff=["Aldric"])
    game.say("Mira: balance", "Tobin: balance", "Aldric: balance")
    game.link.stalled = True
    game.say(typed)
    heard = game.restart()
    assert [name for name, text in told.items() if text not in heard.by(name)] == []
    assert reconnect(game) == []


def test_a_payee_who_was_away_is_told_on_return_and_the_payer_is_not_told_again(casino):
    game = casino()
    game.say("Tobin: balance")
    game.world.quit("Tobin")
    game.say("Mira: pay Tobin 5")
    assert reconnect(game) == []
    assert "1,005 chips" in game.during(lambda: game.world.join("Tobin")).by("Tobin")


@pytest.mark.parametrize("away", [False, True])
def test_a_line_that_keeps_dropping_keeps_no_turn_open(casino, away):
    game = casino(9, 10, 9, 8, tables={"main": {"turn_seconds": 8}}, server={"rejoin_seconds": 10})
    game.say("Mira: bet 50")
    if away:
        game.world.quit("Mira")
    for _ in range(5 if away else 3):
        game.wait(6)
        reconnect(game)
    assert game.chips("Mira") == 1050


def test_a_later_outage_costs_a_turn_no_time(casino):
    game = casino(9, 10, 9, 8)
    game.say("Mira: bet 50")
    reconnect(game)
    game.wait(30)
    game.during(game.link.drop)
    game.wait(500)
    game.during(game.link.connect)
    game.wait(29)
    assert game.table()["round"]
    game.wait(2)
    assert not game.table()["round"]


@pytest.mark.parametrize("comes_back", [False, True])
def test_leaving_in_an_outage_ends_a_shift_a_watch_and_a_bet(casino, comes_back):
    game = casino(staff=["Aldric"])
    game.say("Aldric: hire Aldric", "Aldric: shift start", "Wren: watch main", "Tobin: join", "Mira: bet 50")

    def kept():
        table = game.loop.committer.step().state.tables["main"]
        return len(table.dealing.shifts), len(table.watchers), len(table.bets)

    reconnect(game)
    assert kept() == (1, 1, 1)
    game.during(game.link.drop)
    for name in ("Aldric", "Wren", "Mira"):
        if comes_back:
            game.world.quit(name)
            game.world.join(name)
        else:
            del game.world.online[name]  # a killed server logs nothing
    game.during(game.link.connect)
    assert kept() == (0, 0, 0)


def test_a_crowd_asking_the_odds_shares_one_calculation_and_holds_up_no_move(casino):
    game, asked = casino(9, 10, 9, 8), []
    game.calculate = lambda work, then, _linger: asked.append(then)
    game.say("Mira: bet 50", *(f"Guest{number}: odds" for number in range(30)), "Mira: odds", "Mira: stay")
    assert (len(asked), game.chips("Mira")) == (1, 1050)
    heard = game.during(lambda: asked[0](1.5))
    assert all("1.5" in heard.by(name) for name in ("Guest0", "Guest29", "Mira"))
