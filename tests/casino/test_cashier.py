"""Against the stand-in's scoreboard, items and EssentialsX, which follow the documented behaviour."""

import itertools
import sqlite3
from decimal import Decimal

import pytest
from pydantic import ValidationError

from companion.cli.rehearsal import fill_pockets
from companion.config.casino import CashierSettings
from companion.config.settings import Config
from companion.minecraft.commands.money.balances import read_balance
from companion.storage.backup import back_up, restore

CURRENCIES = {
    "scoreboard": ({"currency": "scoreboard"}, {}),
    "item": ({"currency": "item"}, {"family": "paper", "essentials": True}),
    "item, no scoreboard": ({"currency": "item"}, {"family": "paper", "disabled_commands": {"scoreboard"}}),
    "command": ({"preset": "essentialsx"}, {"family": "paper", "essentials": True}),
}


@pytest.fixture
def cashier(casino):
    def open_cashier(currency, money=100, **terms):
        base, world = CURRENCIES[currency]
        game = casino(staff=["Aldric"], cashier={**base, "allow_player_edge": True, **terms}, world=world)
        fill_pockets(game.world, "Mira", game.config.cashier, money)
        game.say("Mira: balance", "Aldric: grant Mira 100")
        game.world.save()
        return game

    return open_cashier


def money_of(game):
    scores = game.world.objectives.get("money")
    items = game.world.inventories["Mira"].count(bool) + game.world.dropped.total()
    return (scores.scores["Mira"] if scores else 0) + items + game.world.balances["Mira"]


@pytest.mark.parametrize("currency", CURRENCIES)
def test_buying_and_cashing_out_at_a_rate(cashier, currency):
    game = cashier(currency, rate=10, daily_buy_limit=2000)
    game.transcript("""
        Mira: buy 300
        Mira< You buy 300 chips for 30
        Mira< (400 chips)
        Mira: buy 15
        Mira< lots of 10
        Mira: buy 710
        Mira< do not have enough money
        Mira: buy 1710
        Mira< leaves 1,700 chips
        Aldric: grant Mira 5
        Mira: cashout all
        Mira< You cash out 400 chips for 40
        Mira< (5 chips)
    """)
    assert (money_of(game), game.ledger.document_keys("transfer")) == (110, [])


class Killed(BaseException):
    pass


def lose_command(game, run):
    raise ConnectionError


def lose_reply(game, run):
    run()
    raise ConnectionError


def kill_before(game, run):
    raise Killed


def kill_after(game, run):
    run()
    raise Killed


def blank_reply(game, run):
    run()
    return ""


def foreign_reply(game, run):
    run()
    return "Balance of Tobin: $7,000"


def full_disk(game, run):
    def commit():
        del game.ledger.commit
        raise sqlite3.OperationalError("database or disk is full")

    game.ledger.commit = commit
    return run()


def server_crash(game, run):
    run()
    game.world.crash()
    game.world.join("Mira")
    raise ConnectionError


def delayed_command(game, run):
    game.delayed = run
    raise ConnectionError


FAULTS = [
    lose_command,
    lose_reply,
    kill_before,
    kill_after,
    blank_reply,
    foreign_reply,
    full_disk,
    server_crash,
    delayed_command,
]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("typed", ["buy 30", "cashout 30"])
@pytest.mark.parametrize("currency", CURRENCIES)
def test_a_failure_at_every_step_loses_and_doubles_nothing(cashier, currency, typed, fault):
    for at in itertools.count():
        game, sent = cashier(currency), itertools.count()
        game.link.tamper = lambda _, run, at=at, game=game, sent=sent: fault(game, run) if next(sent) == at else run()
        try:
            game.say(f"Mira: {typed}")
        except Killed:
            game.restart()
        if next(sent) <= at:
            break
        game.link.tamper = lambda _, run: run()
        if not game.link.up:
            game.link.connect()
        for _ in range(4):
            game.wait(2)
        getattr(game, "delayed", lambda: None)()
        assert money_of(game) in (100, 70 if "buy" in typed else 130), at
        for pending in game.status()["pending"]:
            assert currency != "scoreboard" or fault is server_crash, at
            assert money_of(game) + game.chips("Mira") in (200, 200 - pending["held"]), at
            game.say(f"Aldric: resolve {pending['id']} {'undone' if money_of(game) == 100 else 'done'}")
        assert (money_of(game) + game.chips("Mira"), game.status()["pending"]) == (200, []), at
    assert at >= 4


def test_a_rollback_lists_what_it_undid_and_only_that(cashier):
    game = cashier("scoreboard")
    game.say("Mira: buy 10")
    game.world.save()
    game.say("Mira: buy 20", "Mira: cashout 5")
    game.world.crash()
    game.link.drop()
    game.during(game.link.connect)
    heard = game.say("Aldric: pending").by("Aldric")
    assert ("#1" in heard, "#2, Mira buying 20" in heard, "#3, Mira cashing out 5" in heard) == (False, True, True)
    game.say("Aldric: resolve 2 undone", "Aldric: resolve #3 undone")
    assert (money_of(game), game.chips("Mira")) == (90, 110)
    game.refuses("Aldric: resolve 2 undone", "not pending")


def test_a_score_never_wraps(cashier):
    game = cashier("scoreboard", money=2**31 - 50)
    assert "cannot count that much" in game.say("Mira: cashout 50").by("Mira")
    game.say("Mira: cashout 49")
    assert (money_of(game), game.chips("Mira")) == (2**31 - 1, 51)
    game.refuses("Mira: buy 3000m", "most in one transfer")


def test_only_the_items_really_taken_are_credited(cashier):
    game = cashier("item")

    def drop_some(command, run):
        if "store result" in command and "clear" in command:
            game.world.set_held("Mira", "emerald", 12)
        return run()

    game.link.tamper = drop_some
    assert "Only 12 × emerald could be taken" in game.say("Mira: buy 30").by("Mira")
    assert (money_of(game), game.chips("Mira")) == (0, 112)


@pytest.mark.parametrize("currency", ["item", "item, no scoreboard"])
@pytest.mark.parametrize(("item", "fits"), [("emerald", 36 * 64), ("ender_pearl", 36 * 16), ("totem_of_undying", 36)])
def test_only_what_fits_is_paid(cashier, currency, item, fits):
    game = cashier(currency, money=0, item=f"minecraft:{item}")
    assert "would fit" in game.say("Aldric: grant Mira 19964", "Mira: cashout all").by("Mira")
    assert "inventory is full" in game.say("Mira: cashout all").by("Mira")
    assert (game.world.held("Mira", item), game.world.dropped.total(), game.chips("Mira")) == (fits, 0, 20_064 - fits)


def test_a_renamed_emerald_is_not_money(cashier):
    game = cashier("item", money=0)
    game.world.set_held("Mira", "emerald", 5, custom_name="Heirloom")
    assert "not have enough money" in game.say("Mira: buy 5").by("Mira")
    assert (money_of(game), game.chips("Mira")) == (5, 100)


@pytest.mark.parametrize("typed", ["buy 30", "cashout 30"])
@pytest.mark.parametrize("currency", CURRENCIES)
def test_nobody_is_served_in_creative_mode(cashier, currency, typed):
    game = cashier(currency)
    game.world.online["Mira"].game_mode = "creative"
    assert "creative mode" in game.say(f"Mira: {typed}").by("Mira")
    assert (money_of(game), game.chips("Mira")) == (100, 100)


@pytest.mark.parametrize("money", [0, 5])
def test_no_chips_are_sold_where_clear_counts_players(cashier, money):
    game = cashier("item, no scoreboard", money=money)
    game.world.family = "folia"
    assert "cannot count items" in game.say("Mira: buy 1").by("Mira")
    assert (money_of(game), game.chips("Mira")) == (money, 100)
    game.say("Mira: cashout 10")
    assert (money_of(game), game.chips("Mira")) == (money + 10, 90)


@pytest.mark.parametrize("currency", ["item", "item, no scoreboard"])
def test_a_give_of_too_many_stacks_destroys_no_chips(cashier, currency):
    game = cashier(currency, money=0, item="minecraft:ender_pearl", stack_size=64)
    assert "stack_size" in game.say("Aldric: grant Mira 1900", "Mira: cashout 2000").by("Mira")
    assert (money_of(game), game.chips("Mira"), game.status()["pending"]) == (0, 2000, [])


@pytest.mark.parametrize(("typed", "told"), [("cashout 30", "chips cashed out, -30"), ("buy 30", "chips bought, +30")])
def test_a_transfer_whose_telling_was_lost_is_told_late(cashier, typed, told):
    game = cashier("scoreboard")
    game.link.tamper = lambda command, run: lose_command(game, run) if "tellraw" in command else run()
    game.say(f"Mira: {typed}")
    game.link.tamper = lambda _, run: run()
    assert told in game.during(game.link.connect).by("Mira")


def test_the_plugin_is_addressed_by_uuid_and_stays_closed_until_it_answers(cashier):
    game = cashier("command")
    game.link.tamper = lambda command, run: "" if command.startswith("balance") else run()
    assert "stays closed" in game.say("Mira: buy 30").by("Mira")
    assert not any(command.startswith("eco") for command in game.link.sent)
    game.link.tamper = lambda _, run: run()
    game.say("Mira: buy 30")
    assert f"eco take {game.world.online['Mira'].uuid} 30" in game.link.sent


@pytest.mark.parametrize(
    ("reply", "terms", "balance"),
    [
        ("§aBalance of Tobin42§a:§c $1,234.50\n", {}, "1234.50"),
        ("Balance of Mira: -$50", {}, "-50"),
        ("Balance of Mira: $1.2k", {}, None),
        ("Balance of Mira: 1.234,50€", {}, None),
        ("Balance of Mira: 1.234€", {}, None),
        ("There are 2 of a max of 20 players online:", {}, None),
        ("Kontostand von 404: 1.234,50 €", {"balance_reply": None, "decimal_mark": ","}, "1234.50"),
        ("Tobin42 has 1,000 coins.", {"balance_reply": None}, "1000"),
        ("Balance of Mira: 1,234g", {"balance_reply": "Balance of {name}: {amount}g"}, "1234"),
        ("Balance of Mira: 1.2kg", {"balance_reply": "Balance of {name}: {amount}g"}, None),
        ("$50 (bank: $1,200)", {"balance_reply": None}, None),
        ("Balance of account Mira: 3 Emerald Blocks, 4 Emeralds", {"balance_reply": None}, None),
        ("Mira hat 1.25 Mio. Euro", {"balance_reply": None}, None),
        ("Balance of Mira: 1.25 Mio. Euro", {}, None),
        ("Balances for Mira:\nUSD\nTotal: $1,250.00\nInventory: 0\n", {"balance_reply": "Total: {amount}"}, "1250"),
        ("Total: 5\nTotal: 6", {"balance_reply": "Total: {amount}"}, None),
        ("Player Tobin42 not found", {"balance_reply": None}, None),
    ],
)
def test_reading_a_balance(reply, terms, balance):
    settings = CashierSettings.model_validate({"preset": "essentialsx", **terms})
    assert read_balance(reply, settings, "404" if "404" in reply else "Mira") == (balance and Decimal(balance))


def test_a_balance_grouped_with_dots_is_read_only_where_it_is_the_one_expected():
    terms = CashierSettings.model_validate({"preset": "essentialsx", "balance_reply": None})
    found = [read_balance("Mira's balance: $1.050", terms, "Mira", each) for each in (None, 1050, 1040)]
    assert found == [None, 1050, None]


def test_a_new_rate_closes_the_cashier_until_staff_agree(cashier):
    game = cashier("scoreboard")
    game.say("Mira: buy 10")
    game.configure(staff=["Aldric"], cashier={"currency": "scoreboard", "allow_player_edge": True, "rate": "1:100"})
    assert "revalues every chip" in game.say("Aldric: reload").by("Aldric")
    game.restart()
    game.refuses("Mira: cashout 10", "cashier is closed")
    game.say("Aldric: cashier open", "Mira: cashout 10")
    assert money_of(game) == 1090


def test_chips_given_before_there_was_a_cashier_never_become_money(casino):
    game = casino(staff=["Aldric"])
    game.say("Mira: balance")
    game.configure(staff=["Aldric"], cashier={"currency": "scoreboard", "allow_player_edge": True})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Aldric: reload")
    game.refuses("Mira: cashout all", "only what you paid in: 0")
    game.say("Mira: buy 40", "Mira: cashout all")
    assert (money_of(game), game.chips("Mira")) == (100, 1000)
    game.say("Aldric: take Mira 1000", "Aldric: take Aldric 1000", "Aldric: grant Mira 5", "Mira: cashout all")
    assert money_of(game) == 105


def test_chips_at_stake_and_a_debtors_cannot_be_cashed_out(cashier):
    game = cashier("scoreboard")
    game.rolls(9, 2, 3, 2, 8)
    game.say("Aldric: credit Mira 100", "Mira: bet 60")
    game.refuses("Mira: cashout 41", "60 more is at stake")
    game.say("Mira: double")
    game.refuses("Mira: cashout all", "You owe 20")


def test_free_chips_and_a_player_edge_need_confirming(casino):
    terms = {"currency": "scoreboard"}
    assert Config.model_validate({"cashier": terms}).house.starting_chips == 0
    with pytest.raises(ValidationError, match="allow_free_chips"):
        Config.model_validate({"cashier": terms, "house": {"starting_chips": 5}})
    game = casino(staff=["Aldric"])
    game.say("Mira: balance")
    game.configure(staff=["Aldric"], cashier=terms)
    assert "given out before: 2,000" in game.say("Aldric: reload").by("Aldric")
    game.refuses("Mira: cashout 5", "favours the players")


def test_after_a_restore_it_stays_closed_until_staff_open_it(cashier, tmp_path):
    game = cashier("scoreboard")
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.say("Mira: buy 10")
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    game.start()
    game.restart()
    game.refuses("Mira: buy 10", "cashier is closed")
    game.say("Aldric: cashier open", "Mira: buy 10")
    assert (money_of(game), game.chips("Mira")) == (80, 120)


@pytest.mark.parametrize("currency", ["scoreboard", "command"])
def test_a_restore_applies_the_transfers_since_its_backup(cashier, tmp_path, currency):
    game = cashier(currency)
    game.say("Mira: buy 10")
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.say("Mira: buy 20", "Mira: cashout all")
    game.stop()
    for _ in range(2):
        assert restore(game.config.data_directory, tmp_path / "backup.db", game.config).pending == []
    game.start()
    assert (game.chips("Mira"), money_of(game), game.status()["pending"]) == (0, 200, [])
    game.say("Aldric: cashier open", "Mira: buy 5")
    assert (game.chips("Mira"), money_of(game), game.status()["pending"]) == (5, 195, [])


@pytest.mark.parametrize("resolved", [True, False])
def test_a_restore_remembers_a_rollback(cashier, tmp_path, resolved):
    game = cashier("scoreboard")
    game.say("Mira: buy 60")
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.world.crash()
    game.link.drop()
    game.during(game.link.connect)
    game.say(*["Aldric: resolve 1 undone"] * resolved)
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    game.start()
    assert (game.chips("Mira"), money_of(game), len(game.status()["pending"])) == (100, 100, not resolved)


@pytest.mark.parametrize(("answer", "chips"), [("undone", 300), ("done", 400)])
def test_an_undone_purchase_whose_chips_are_at_stake_becomes_a_debt(cashier, answer, chips):
    game = cashier("scoreboard")
    game.rolls(9, 10, 9, 8)
    game.say("Mira: buy 100", "Mira: bet 200")
    game.world.crash()
    game.link.drop()
    game.during(game.link.connect)
    assert game.ledger.balances("debt").popitem()[1] == -100
    game.say(f"Aldric: resolve 1 {answer}", "Mira: stay")
    assert (game.chips("Mira"), game.ledger.balances("debt")) == (chips, {})


def test_staff_hear_of_an_empty_bank_though_it_has_no_floor(casino):
    game = casino(staff=["Aldric"], house={"bank": 500})
    assert "cannot cover a bet" in game.say("Aldric: bank take 500").by("Aldric")
