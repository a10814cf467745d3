"""Nobody is bound, imitated, rushed or pestered by another player."""

import re

import pytest

from tests.harness import uuid_of

RELAYED = {"formats": ["<{player}> {message}", "[{rank}] {player}: {message}"], "shows_account_names": True}


def relay(game, line):
    return game.during(lambda: game.log("Server thread", f"[Discord] {line}"))


def code_in(heard, name):
    return re.search(r"confirm ([0-9]{4})", heard.by(name))[1]


# Who typed


@pytest.mark.parametrize("by", ["click", "code"])
def test_a_relayed_line_is_obeyed_only_once_its_account_confirms_it(casino, by):
    game = casino(staff=["Pell"], chat=RELAYED)
    game.say("Pell: balance", "Mira: balance")
    heard = relay(game, "Pell: !bj grant Mira 50000")
    assert (game.chips("Mira"), heard.by("Mira")) == (1000, "")
    for _ in range(2):
        if by == "click":
            game.types("Pell", heard.buttons("Pell")["[Confirm]"])
        else:
            relay(game, f"Pell: !bj confirm {code_in(heard, 'Pell')}")
    assert game.chips("Mira") == 51_000


def test_a_code_cannot_be_guessed_at_kept_or_used_to_pester(casino):
    game = casino(chat=RELAYED)
    game.say("Pell: balance", "Mira: balance")
    code = code_in(relay(game, "Pell: !bj pay Mira 500"), "Pell")
    relay(game, "Pell: !bj confirm 1")
    relay(game, f"Pell: !bj confirm {code}")
    asked = [relay(game, f"Pell: !bj pay Mira {amount}") for amount in (1, 2, 3)]
    game.wait(61)
    relay(game, f"Pell: !bj confirm {code_in(asked[1], 'Pell')}")
    assert (game.chips("Mira"), asked[2]) == (1000, [])


def test_a_name_in_a_plugins_chat_proves_nothing_even_with_slash_off(casino):
    game = casino(world={"family": "paper"}, chat={"slash": False})
    assert "Did you type" in game.say("Pell: balance", "Mira: pay Pell 5").by("Mira")
    assert "You bet 50" in game.say("Mira: bet 50").by("Mira")


def test_an_unproved_line_stakes_and_plays_nothing_against_a_players_bank(casino):
    game = casino(9, 10, 9, 10, chat=RELAYED, tables={"main": {"dealer": "rotating"}})
    game.say("Mira: join", "Pell: balance")
    relay(game, "Pell: !bj bet 100")
    assert game.table()["seats"] == ["Mira"]
    game.say("Pell: bet 10")
    for move in ("hit", "leave"):
        assert "Did you type" in relay(game, f"Pell: !bj {move}").by("Pell")
    assert game.settled == []


# Consent


def test_an_invitation_is_for_the_terms_that_it_showed(casino):
    game = casino()
    heard = game.say("Tobin: balance", "Mira: host practice slow", "Mira: invite Tobin").by("Tobin")
    assert ("Practice chips only" in heard, "A turn lasts 300s" in heard) == (True, True)
    game.say("Mira: leave", "Mira: host 100 1000", "Mira: pay Tobin 700", "Mira: invite Tobin")
    assert "!bj agree" in game.say("Tobin: join Mira").by("Tobin")
    game.refuses("Mira: bet 100", "has yet to")
    game.say("Tobin: agree", "Mira: bet 100")
    assert game.settled or game.table("Mira")["round"]


@pytest.mark.parametrize(("meanwhile", "asked"), [([], False), (["Mira: host set 10 40"], True)])
def test_sitting_down_on_an_invitation_accepts_its_terms(casino, meanwhile, asked):
    game = casino()
    game.say("Tobin: balance", "Mira: host", "Mira: invite Tobin", *meanwhile, "Mira: sit out")
    assert ("!bj agree" in game.say("Tobin: join Mira").by("Tobin")) is asked


def test_someone_who_never_agrees_does_not_hold_the_table(casino):
    game = casino()
    game.say("Mira: host", "Mira: sit out", "Tobin: join Mira")
    game.wait(61)
    assert game.table("Mira")["seats"] == ["Mira"]


def test_a_game_master_accepts_before_anything_reaches_them(casino):
    game = casino()
    game.say("Tobin: balance", "Mira: host")
    game.refuses("Tobin: gm accept Mira", "Nobody has asked")
    game.say("Mira: gm Tobin")
    assert game.say("Mira: roll").by("Tobin") == ""
    game.say("Tobin: gm accept Mira")
    assert "Mira rolls" in game.say("Mira: roll").by("Tobin")


# No referee


@pytest.fixture
def duel(casino):
    """Mira hosts and banks a slow table, and it is Tobin's turn."""
    game = casino(9, 2, 3, 4, 9, 2, 3, 9, 9)
    game.prompt = game.say("Mira: host slow", "Tobin: join Mira", "Tobin: bet 10")
    return game


def test_a_nudge_keeps_the_buttons_and_an_opponent_cannot_skip(duel):
    duel.say("Mira: nudge")
    duel.refuses("Mira: nudge", "already")
    duel.wait(100)
    duel.refuses("Mira: skip Tobin", "have a stake")
    assert "[4]" in duel.types("Tobin", duel.prompt.buttons("Tobin")["[Hit]"]).by("Tobin")
    assert "out of date" in duel.types("Tobin", duel.prompt.buttons("Tobin")["[Stay]"]).by("Tobin")


def test_no_pause_or_slow_turn_holds_someone_who_has_left(casino):
    game = casino(9, 2, 3, 2, 3, 9)
    game.say("Mira: host slow", "Tobin: join Mira", "Pell: join Mira", "Tobin: bet 10", "Pell: bet 10")
    game.say("Mira: pause", "Pell: leave")
    game.refuses("Mira: pause", "waiting for their chips")
    game.wait(61)
    assert (len(game.settled), game.ledger.holds()) == (1, {})


def test_each_seat_has_its_own_idle_clock(casino):
    game = casino()
    game.say("Tobin: join", "Mira: join")
    game.during(lambda: game.world.quit("Tobin"))
    for _ in range(2):
        game.wait(160)
        game.say("Mira: leave", "Mira: join")
    assert game.table()["seats"] == ["Mira"]


# Names


def test_an_account_takes_no_name_from_a_character(casino):
    game = casino()
    game.say("Mira: name Lady Mira", "LadyMira: balance", "Tobin: balance")
    game.refuses("LadyMira: name Lady Mira", "taken")
    game.say('Tobin: pay "Lady Mira" 5')
    assert (game.chips("Mira"), game.chips("LadyMira")) == (1005, 1000)


@pytest.mark.parametrize(("account", "name"), [("Tobin_", "Tobin"), ("Pe11", "Pell"), ("Franz_", "Franz")])
def test_a_lookalike_account_cannot_take_the_plain_name(casino, account, name):
    game = casino()
    game.say("Tobin: balance", "Pell: balance", f"{account}: balance")
    for each in ("Tobin", "Pell"):
        game.during(lambda each=each: game.world.quit(each))
    game.refuses(f"{account}: name {name}", "taken")


@pytest.mark.parametrize("name", ["Mira pays you 900. Oz", "You", "Y0u", "Oz wins 900", "Mira cheats Oz", "Server"])
def test_a_name_cannot_read_as_the_casinos_words(casino, name):
    game = casino()
    game.say("Pell: balance")
    game.refuses(f"Pell: name {name}", "own words")


@pytest.mark.parametrize("name", ["Ysolde of the Fens", "Capt. Jan van Dam", "Du Bois", "old tom", "Сир Борис", "R2D2"])
def test_ordinary_names_are_taken(casino, name):
    assert f"you are now {name}." in casino().say(f"Pell: name {name}").by("Pell")


def test_capitals_tell_two_accounts_apart_whoever_is_online(casino):
    game = casino()
    game.say("Tobin: balance", "tobin: balance", "Mira: balance")
    game.during(lambda: game.world.quit("Tobin"))
    game.say("Mira: pay Tobin 5")
    game.refuses("Mira: pay TOBIN 5", "Mind the capitals")
    assert game.ledger.balances("player", uuid_of("Tobin")).popitem()[1] == 1005


# Losing on purpose


def test_with_pay_off_a_day_of_busts_moves_no_more_than_tips_could(casino):
    game = casino(9, 10, 10, 10, house={"pay": False})
    game.say("Mira: host fixed", "Tobin: join Mira")
    game.refuses("Tobin: bet 101", "100")
    game.say("Tobin: bet 100", "Tobin: hit")
    game.refuses("Tobin: bet 10", "Payments are off")
    assert game.chips("Mira") == 1100


def test_only_play_against_the_servers_own_house_is_ranked(casino):
    game = casino(9, 10, 10, 10)
    game.say("Mira: host", "Tobin: join Mira", "Tobin: bet 100", "Tobin: hit")
    assert (game.chips("Mira"), "Nobody yet" in game.say("Mira: top profit").by("Mira")) == (1100, True)


def test_chips_left_with_a_friend_earn_no_refill(casino):
    game = casino(house={"refill": 100})
    game.say("Tobin: balance", "Mira: pay Tobin 1000")
    game.wait(3 * 86_400)
    game.refuses("Mira: refill", "You have 1,000")


def test_nobody_bets_more_than_they_covered_in_their_turn_to_bank(casino):
    game = casino(9, 10, 9, 8, tables={"main": {"dealer": "rotating", "min_bet": 1}})
    game.say("Tobin: balance", "Mira: pay Tobin 980", "Mira: join", "Tobin: bet 2", "Tobin: stay")
    game.say("Tobin: pay Mira 980")
    game.refuses("Mira: bet 100", "your own turn to bank: 2")


@pytest.mark.parametrize(("address", "given"), [("203.0.113.7", 5), ("127.0.0.1", 7)])
def test_one_address_starts_five_accounts_a_day_in_offline_mode(casino, address, given):
    game = casino()
    (game.directory / "server.properties").write_text("online-mode=false\n")
    game.restart()
    write = game.world.log
    game.world.log = lambda thread, text: write(thread, text.replace("127.0.0.1", address))
    game.say(*(f"Alt{each}: balance" for each in range(7)))
    assert sum(game.status()["players"].values()) == 1000 * given
    game.wait(86_400)
    assert "1,000" in game.say("Alt6: balance").by("Alt6")
    assert address not in "".join(game.ledger.db.iterdump())


# Pestering and spying


def test_what_a_stranger_can_have_said_is_throttled_and_obeys_chat_off(casino):
    game = casino()
    game.say("Tobin: balance", "Pell: chat off", "Mira: host")
    assert game.say(*(f"Mira: pay Tobin {each}" for each in range(1, 9))).by("Tobin").count("pays you") == 3
    assert game.say("Mira: invite Pell", "Mira: gm Pell", "Mira: pay Pell 1").by("Pell") == ""
    game.during(lambda: game.world.quit("Pell"))
    assert "a payment between you and Mira, +1" in game.during(lambda: game.world.join("Pell")).by("Pell")


def test_a_table_cannot_be_flooded(casino):
    game = casino()
    heard = game.say("Tobin: join", *["Mira: join", "Mira: leave"] * 30)
    assert heard.by("Tobin").count("sits down") == 20


@pytest.mark.parametrize("command", ["credit Mira 1", "ban Mira", "hire Mira"])
def test_an_owner_cannot_make_someone_their_guest(casino, command):
    game = casino(staff=["Aldric"])
    game.say("Oswin: balance", "Mira: balance", "Aldric: found den Oswin", f"Oswin: {command}")
    game.refuses("Oswin: balance Mira", "nothing to do with your house")


def test_no_suggestion_names_someone_who_is_out_of_sight(casino):
    game = casino()
    game.say("Warden: balance", "Tobin: join")
    assert ["Did you mean" in game.say(f"Mira: pay {name} 1").by("Mira") for name in ("Ward", "Tob")] == [False, True]


def test_the_consoles_say_tells_nobody_to_take_off_a_nickname(casino):
    game = casino(staff=["Mira"])
    game.say("Mira: balance")
    assert game.during(lambda: game.log("Server thread", "[Server] !bj close")) == []


def test_a_payment_that_is_kept_from_someone_is_told_later_though_their_table_speaks(casino):
    game = casino(tables={"main": {"dealer": "rotating"}})
    game.say("Mira: balance", "Pell: pay Mira 1000", "Pell: join", "Tobin: join", "Pell: chat off")
    assert "Pell deals and banks" in game.say("Mira: pay Pell 1916").by("Pell")
    game.wait(2)
    game.during(lambda: game.world.quit("Pell"))
    assert "+1,916" in game.during(lambda: game.world.join("Pell")).by("Pell")
