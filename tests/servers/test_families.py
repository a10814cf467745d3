"""Each feature, played once on every family at its oldest and newest version and on each side of a change."""

import pytest

from companion.cli.rehearsal import fill_pockets
from companion.minecraft.versions import release
from companion.sandbox.families import EDGES
from tests.chat.evenings import click, with_bars
from tests.world.felt import BUILT, cards, labels, press, run

BUKKIT = ("spigot", "paper", "purpur", "folia")
every_server = pytest.mark.parametrize(("family", "version"), EDGES)


@pytest.fixture
def opened(casino, family, version):
    def open_casino(*rolls, **config):
        world = {"family": family, "version": version, "essentials": family in BUKKIT[:3]}
        if family in BUKKIT:
            world["unknown_command"] = ""  # so that nothing can be learnt from an error
        game = with_bars(casino(*rolls, world=world, staff=["Odo"], **config))
        for name in ("Mira", "Tobin", "Odo"):
            game.world.join(name)
        game.settle()
        return game

    return open_casino


def states(game):
    return {feature: verdict.condition for feature, verdict in game.server.verdicts().items()}


@every_server
def test_chat_buttons_bars_and_the_slider(opened, family, version):
    game, folia = opened(9, 5, 6, 9, 8), family == "folia"
    heard = game.say("Mira: bet 50")
    game.wait(3)
    assert "11" in game.world.online["Mira"].action_bar
    assert [bar.players for bar in game.world.boss_bars.values()] == ([] if folia else [["Mira"]])
    heard = game.say("Mira: hit") if folia else click(game, heard, "Mira", "Hit")
    heard = game.say("Mira: stay") if folia else click(game, heard, "Mira", "Stay")
    assert "(1,050 chips)" in heard.by("Mira")
    slides = release(version) >= (1, 21, 6) and not folia
    if slides:
        click(game, game.say("Mira: hand"), "Mira", "Other…")
        assert game.world.online["Mira"].dialog
        game.types("Mira", "/trigger bj set 70")
        assert game.ledger.peek("player", game.world.online["Mira"].uuid).last_bet == 70
    works = {feature for feature, state in states(game).items() if state == "working"}
    assert works == ({"bars"} if folia else {"buttons", "bars", "clocks", *["dialogs"] * slides})


@every_server
def test_places_bystanders_and_leaving(opened, family):
    game = opened(9, 10, 9, 8, tables={"main": {"place": [0, 64, 0]}})
    game.world.online["Odo"].position = (300.5, 64.0, 0.5)
    heard = game.say("Mira: bet 50", "Mira: stay")
    assert ("Mira" in heard.by("Tobin"), heard.by("Odo")) == (True, "")
    assert ("300" in game.say("Odo: place main").by("Odo")) == (family != "folia")
    game.during(lambda: game.world.quit("Tobin"))
    assert "Tobin" not in game.connection.online.values()


@every_server
def test_a_built_table_by_clicks_alone(opened, family, version):
    game = opened(9, 4, 4, 2, 3, 8, tables={"main": BUILT | {"seats": 1}})
    run(game, 2, step=0.25)
    if family == "folia" or release(version) < (1, 20):
        assert (game.world.entities, states(game)["tables"]) == ({}, "off")
        return
    press(game, "Mira", "Sit", seconds=2)
    press(game, "Mira", "Bet 10", seconds=1)
    assert labels(game.world) == ["Hit", "Stay", "Double", "Split"]
    for label in ("Split", "Stay", "Stay"):
        press(game, "Mira", label, seconds=1)
    assert cards(game.world) == ["2", "3", "4", "4", "8", "9"]
    assert (game.chips("Mira"), states(game)["tables"]) == (980, "working")


@every_server
@pytest.mark.parametrize("terms", [{"currency": "scoreboard"}, {"currency": "item"}, {"preset": "essentialsx"}])
def test_the_cashier(opened, family, terms):
    game = opened(cashier={"allow_player_edge": True, **terms})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Odo: grant Mira 5", "Mira: buy 30", "Mira: cashout 5")
    scores = game.world.objectives.get("money")
    money = (scores.scores["Mira"] if scores else 0) + game.world.held("Mira", "emerald") + game.world.balances["Mira"]
    if ("preset" in terms and not game.world.essentials) or (family == "folia" and terms == {"currency": "scoreboard"}):
        expected = 5, 100, "off"
    else:
        expected = (0, 105, "off") if family == "folia" else (30, 75, "working")
    assert (game.chips("Mira"), money, states(game)["cashier"]) == expected


def test_a_payout_on_folia_to_someone_who_leaves_that_instant_is_in_doubt(casino):
    game = casino(world={"family": "folia"}, cashier={"currency": "item", "allow_player_edge": True}, staff=["Odo"])
    game.say("Mira: balance", "Odo: grant Mira 5")
    game.link.tamper = lambda command, run: (run(), "give " in command and game.world.quit("Mira"))[0]
    game.say("Mira: cashout 5")
    assert [each["held"] for each in game.status()["pending"]] == [5]


@pytest.mark.parametrize("setting", ["disable-give-dropping: true", "disable-give-dropping:  True # ours"])
def test_no_item_is_paid_where_purpur_could_destroy_it(casino, setting):
    world = {"family": "purpur", "disable_give_dropping": True}
    game = casino(world=world, cashier={"currency": "item", "allow_player_edge": True}, staff=["Odo"])
    (game.directory / "purpur.yml").write_text(f"settings:\r\n  {setting}\r\n")
    game.world.join("Mira")
    game.restart()
    assert "could destroy items" in game.say("Odo: grant Mira 5000", "Mira: cashout all").by("Mira")
    assert (game.chips("Mira"), game.world.destroyed.total()) == (5000, 0)
    assert "disable-give-dropping: false" in game.wait(2).by("Odo")
