import pytest

PAPER = {"family": "paper"}


def cards(game):
    return game.table()["round"]["hands"][0]["cards"]


def nicknamed(game, name, nickname):
    game.world.join(name)
    game.world.online[name].nickname = nickname


def test_a_nickname_moves_nothing_and_only_the_staff_are_told_now_and_then(casino, caplog):
    game = casino(world=PAPER, staff=["Odo"])
    game.say("Mira: balance", "Odo: balance")
    nicknamed(game, "Tobin", "~Mira")
    heard = game.types("Tobin", "!bj bet 50")
    assert ('from "~Mira" was ignored' in heard.by("Odo"), heard.by("Mira")) == (True, "")
    assert game.types("Tobin", "!bj bet 50") == []
    assert "'~Mira' is not the name of an online account" in caplog.text
    assert game.table()["seats"] == []
    game.types("Tobin", "/bj join")
    assert game.table()["seats"] == ["Tobin"]


def test_other_commands_are_never_logged(casino, caplog):
    caplog.set_level("DEBUG")
    game = casino(world=PAPER)
    assert game.types("Mira", "/login hunter2: !bj hit") == []
    assert "hunter2" not in caplog.text


@pytest.mark.parametrize(("slash", "works"), [("auto", False), (True, True)])
def test_slash_is_off_in_offline_mode_unless_staff_say_so(casino, slash, works):
    game = casino(world=PAPER, chat={"slash": slash})
    (game.directory / "server.properties").write_text("online-mode=false\n")
    game.restart()
    assert ("1,000 chips" in game.types("Mira", "/bj balance").by("Mira")) is works
    assert ("/bj" if works else "!bj") + " help" in game.types("Mira", "!bj").by("Mira")


def test_a_login_with_no_uuid_line_is_looked_up(casino):
    game = casino()
    game.world.log = lambda thread, message: "UUID" in message or game.log(thread, message)
    assert "1,000 chips" in game.say("Mira: balance").by("Mira")
    assert game.status()["accounts"][0]["uuid"] == game.world.online["Mira"].uuid


@pytest.mark.parametrize("world", [{}, PAPER, {"version": "26.1"}])
def test_a_click_acts_once_and_old_or_invented_ones_play_no_card(casino, world):
    game = casino(9, 2, 3, 2, 2, world=world)
    first = game.say("Mira: bet 50").buttons("Mira")

    def double_click():
        game.world.type("Mira", first["[Hit]"])
        game.world.type("Mira", first["[Hit]"])

    second = game.during(double_click).buttons("Mira")
    game.types("Mira", first["[Hit]"])
    assert "out of date" in game.types("Mira", first["[Stay]"]).by("Mira")
    for invented in ["1", "-1", "2147483647", "0"]:
        game.types("Mira", f"/trigger bj set {invented}")
    assert cards(game) == [2, 3, 2]
    game.types("Mira", second["[Hit]"])
    assert cards(game) == [2, 3, 2, 2]


def test_a_click_is_right_under_any_nickname(casino):
    game = casino(9, 2, 3, 2)
    hit = game.say("Mira: bet 50").buttons("Mira")["[Hit]"]
    nicknamed(game, "Tobin", "Mira")
    game.say("Tobin: hand")
    game.types("Tobin", "/trigger bj set 5")
    game.types("Tobin", hit)
    assert cards(game) == [2, 3]


def test_a_nicknamed_player_can_click(casino):
    game = casino(9, 2, 3, 2)
    hit = game.say("Mira: bet 50").buttons("Mira")["[Hit]"]
    game.world.online["Mira"].nickname = "[Guard] Duchess"
    game.types("Mira", hit)
    assert cards(game) == [2, 3, 2]


def test_a_blank_or_foreign_reply_does_not_lose_a_click(casino):
    game = casino(9, 2, 3, 2)
    hit = game.say("Mira: bet 50").buttons("Mira")["[Hit]"]
    replies = ["", "Saved the game"]
    game.link.tamper = lambda command, run: replies.pop() if replies and " get " in command else run()
    game.types("Mira", hit)
    assert cards(game) == [2, 3, 2]


@pytest.mark.parametrize(
    ("config", "fills"),
    [
        ({"world": {"family": "folia"}}, "/bj hit"),
        ({"world": {"logs_admin_commands": False}}, "!bj hit"),
        ({"chat": {"buttons": "suggest", "prefix": [".bj", "bj"]}}, ".bj hit"),
    ],
)
def test_buttons_fall_back_to_filling_the_chat_box(casino, config, fills):
    assert casino(9, 2, 3, **config).say("Mira: bet 50").buttons("Mira")["[Hit]"] == fills


def test_bedrock_players_are_shown_what_to_type(casino):
    game = casino(9, 2, 3)
    game.world.join("*Pell", "00000000-0000-0000-0009-01f000000001")
    assert "[!bj hit] [!bj stay]" in game.say("*Pell: bet 50").by("*Pell")


def test_the_version_is_remembered_past_midnight(casino):
    game = casino(9, 2, 3, world={"version": "1.21.5"})
    game.log_path.write_bytes(b"")
    game.restart()
    game.say("Mira: bet 50")
    assert "click_event" in game.link.sent[-1]
    assert "clickEvent" not in game.link.sent[-1]
