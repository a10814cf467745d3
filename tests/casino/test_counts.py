"""A ledger or a world that is put back alone never passes for the current one."""

import shutil

import pytest

from companion.casino.bank import tallies
from companion.minecraft.commands.money import counts
from tests.casino.test_cashier import cashier, money_of  # noqa: F401

TIED = ["scoreboard", "item", "command"]


@pytest.fixture
def game(cashier, request):  # noqa: F811
    return cashier(getattr(request, "param", "scoreboard"))


def copy_data(game):
    """Copies the data directory, and returns what puts the copy back."""
    data = game.config.data_directory
    game.stop()
    kept = shutil.copytree(data, data.with_name(f"kept-{len(list(data.parent.iterdir()))}"))
    game.start()

    def put_back(meanwhile=lambda: None):
        game.stop()
        meanwhile()
        shutil.rmtree(data)
        shutil.copytree(kept, data)
        return game.during(game.start)

    return put_back


def copy_world(game):
    kept = game.world.snapshot()

    def put_back():
        game.world.put_back(kept)
        game.link.drop()
        for name in ("Mira", "Aldric"):
            if name not in game.world.online:
                game.world.join(name)
        return game.during(game.link.connect)

    return put_back


def holdings(game):
    return money_of(game), game.chips("Mira")


@pytest.mark.parametrize("game", TIED, indirect=True)
def test_a_data_directory_that_is_put_back_pays_nothing_twice(game):
    game.say("Mira: buy 100")
    put_back = copy_data(game)
    game.say("Mira: cashout 200", "Mira: buy 30")
    assert "Only in the world: 2" in put_back().by("Aldric")
    game.refuses("Mira: buy 5", "closed until the staff settle")
    game.refuses("Aldric: cashier open", "See")
    listed = game.say("Aldric: pending").by("Aldric")
    assert ("Mira cashing out 200" in listed, "Mira buying 30" in listed) == (True, True)
    game.say("Aldric: resolve all done")
    assert holdings(game) == (170, 30)
    game.restart()
    game.say("Mira: cashout all")
    assert (holdings(game), game.status()["pending"]) == ((200, 0), [])


@pytest.mark.parametrize("game", ["scoreboard", "item"], indirect=True)
def test_a_world_that_is_put_back_days_later_doubles_nothing(game):
    game.say("Mira: buy 10")
    put_back = copy_world(game)
    game.say("Mira: buy 90")
    game.wait(3 * 86_400)
    assert "only in the ledger: 1" in put_back().by("Aldric")
    game.refuses("Mira: cashout all", "closed until the staff settle")
    game.say("Aldric: resolve 2 undone", "Mira: cashout all")
    assert holdings(game) == (200, 0)


def test_a_ledger_from_before_a_rollback_was_settled_is_caught_too(game):
    world = copy_world(game)
    game.say("Mira: buy 60")
    ledger = copy_data(game)
    world()
    game.say("Aldric: resolve 1 undone")
    ledger()
    assert (holdings(game), len(game.status()["pending"])) == ((100, 100), 1)


def test_two_histories_of_one_length_are_told_apart(game):
    ledger, world = copy_data(game), game.world.snapshot()
    game.say("Mira: buy 60")
    later_world = copy_world(game)
    ledger(meanwhile=lambda: game.world.put_back(world))
    game.say("Mira: cashout 5")
    assert "only in the ledger: 1. Only in the world: 1" in later_world().by("Aldric")


def test_only_the_latest_are_kept_and_a_gap_beyond_them_closes_the_cashier(game, monkeypatch):
    for module in (tallies, counts):
        monkeypatch.setattr(module, "COUNTS_KEPT", 3)
    put_back = copy_data(game)
    for _ in range(6):
        game.say("Mira: buy 1")
        game.wait(1000)
    assert (len(game.world.objectives["bj_tx"].scores), len(game.ledger.document_keys("crossing"))) == (1 + 3 * 4, 3)
    assert "cannot be listed" in put_back().by("Aldric")
    game.say("Aldric: resolve all done")
    game.refuses("Mira: buy 1", "cashier is closed")


def test_a_count_that_is_taken_off_on_purpose_starts_again(game):
    game.say("Mira: buy 10")
    del game.world.objectives["bj_tx"]
    game.loop.committer.run(lambda step: tallies.forget_counts(step, ""))
    game.say("Mira: buy 10")
    assert (holdings(game), game.status()["pending"]) == ((80, 120), [])
