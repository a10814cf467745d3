"""However often a ledger or a world goes back, or forward again, each transfer counts once."""

import pytest

from companion.storage.backup import back_up, restore
from tests.casino.test_cashier import cashier  # noqa: F401
from tests.casino.test_counts import copy_data, copy_world, holdings


@pytest.fixture
def game(cashier, request):  # noqa: F811
    return cashier(getattr(request, "param", "scoreboard"))


def take_backup(game):
    """Returns what restores it."""
    data = game.config.data_directory
    backup = data.with_name(f"backup-{len(list(data.parent.iterdir()))}.db")
    back_up(data, backup)

    def bring_back():
        game.stop()
        restore(data, backup, game.config)
        game.start()

    return bring_back


def settle_the_one(game, answer):
    assert len(game.status()["pending"]) == 1
    game.say(f"Aldric: resolve all {answer}")


def assert_settled(game, money, chips):
    assert (holdings(game), game.status()["pending"], game.audit()) == ((money, chips), [], [])


def stop_before_the_money_moves(game, line):
    """Drops the connection once the transfer has its place in the world's count."""

    def tamper(command, run):
        if "store " not in command:
            return run()
        game.link.tamper = lambda _command, run: run()
        raise ConnectionError

    game.link.tamper = tamper
    game.say(line)


def buy_just_before_a_crash(game):
    """The emeralds are gone, and the scoreboard has forgotten."""
    game.say("Mira: buy 60")
    game.world.crash()
    copy_world(game)()
    settle_the_one(game, "done")


def test_a_backup_and_an_older_ledger_that_has_caught_up_count_a_transfer_once(game):
    older = copy_data(game)
    game.say("Mira: buy 500", "Mira: buy 60")  # the first fails, and uses up a number that the world never hears of
    game.say("Mira: buy 500", "Mira: cashout 5")
    backup = take_backup(game)
    older()
    game.say("Aldric: resolve all done", "Mira: buy 7")
    backup()
    settle_the_one(game, "done")
    assert_settled(game, 38, 162)


def test_a_backup_from_a_history_that_was_abandoned_keeps_none_of_its_transfers(game):
    ledger, world = copy_data(game), game.world.snapshot()
    game.say("Mira: buy 60", "Mira: buy 10")
    backup = take_backup(game)
    ledger(meanwhile=lambda: game.world.put_back(world))
    game.say("Aldric: cashier open", "Mira: cashout 5", "Aldric: grant Aldric 9", "Aldric: cashout 1")
    backup()
    for transfer in game.loop.committer.step().state.transfers.all():
        game.say(f"Aldric: resolve {transfer.number} {'undone' if transfer.why == 'rollback' else 'done'}")
    assert_settled(game, 105, 95)


def test_a_rollback_is_carried_over_though_the_clock_went_back(game):
    world = copy_world(game)
    game.say("Mira: buy 60")
    backup = take_backup(game)
    game.clock.started -= 3600
    world()
    settle_the_one(game, "undone")
    backup()
    assert_settled(game, 100, 100)


def test_a_world_that_comes_forward_again_before_staff_have_looked_raises_one_question(game):
    earlier = copy_world(game)
    game.say("Mira: buy 60")
    later = copy_world(game)
    earlier()
    later()
    settle_the_one(game, "done")
    earlier()
    settle_the_one(game, "undone")
    assert_settled(game, 100, 100)


def test_a_world_that_was_copied_in_mid_transfer_is_told_from_a_later_copy(game):
    stop_before_the_money_moves(game, "Mira: buy 60")
    midway = copy_world(game)
    game.during(game.link.connect)
    later = copy_world(game)
    midway()
    settle_the_one(game, "undone")
    later()
    settle_the_one(game, "done")
    assert_settled(game, 40, 160)


@pytest.mark.parametrize("game", ["item"], indirect=True)
def test_what_staff_confirmed_after_a_crash_is_missed_by_an_older_ledger(game):
    ledger = copy_data(game)
    buy_just_before_a_crash(game)
    ledger()
    settle_the_one(game, "done")
    assert_settled(game, 40, 160)


@pytest.mark.parametrize("game", ["item"], indirect=True)
def test_what_staff_confirmed_after_a_crash_is_missed_by_an_older_world(game):
    world = copy_world(game)
    buy_just_before_a_crash(game)
    world()
    settle_the_one(game, "undone")
    assert_settled(game, 100, 100)


@pytest.mark.parametrize("game", ["item"], indirect=True)
def test_a_ledger_from_before_a_crash_knows_a_transfer_in_its_new_place(game):
    game.say("Mira: buy 60")
    ledger = copy_data(game)
    game.world.crash()
    copy_world(game)()
    settle_the_one(game, "done")
    ledger()
    assert_settled(game, 40, 160)
