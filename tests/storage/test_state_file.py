import sqlite3

import pytest
import yaml

from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from tests.harness import NOON


def state_path(game):
    return game.config.data_directory / "state.yaml"


def edit(game, old, new):
    text = state_path(game).read_text()
    assert old in text
    state_path(game).write_text(text.replace(old, new))


def kept_aside(game, why):
    return list(game.config.data_directory.glob(f"state.yaml.{why}-*"))


def test_it_shows_the_bank_and_the_rotation_within_a_second(casino):
    game = casino(9, 1, 10, 8, tables={"main": {}, "den": {"dealer": "rotating"}})
    game.say("Mira: bet 500", "404: join den", "No: join den")
    game.wait(1)
    state = yaml.safe_load(state_path(game).read_text())
    assert (state["version"], state["house_bank"]) == (3, 99_000)
    assert state["tables"] == {
        "den": {"dealer": "404", "rotation": ["404", "No"]},
        "main": {"dealer": "Franz", "rotation": []},
    }


def test_an_edit_to_a_file_that_is_behind_is_booked_as_its_difference_and_once(casino):
    game = casino(9, 1, 10, 8)
    game.say("Mira: bet 500")
    game.crash()
    edit(game, "house_bank: 100000", "house_bank: 150,000")
    edited = state_path(game).read_text()
    for _ in range(2):
        game.start()
        assert game.status()["house"] == 149_000
        game.crash()
        state_path(game).write_text(edited)
    game.start()


def test_an_edit_that_is_undone_before_the_file_was_rewritten_is_unbooked(casino):
    game = casino()
    game.stop()
    edit(game, "house_bank: 100000", "house_bank: 150000")
    open_ledger(game.config, NOON).close()
    edit(game, "house_bank: 150000", "house_bank: 100000")
    game.start()
    assert game.status()["house"] == 100_000


@pytest.mark.parametrize(
    "spoil",
    [lambda text: text[: text.index("100000") + 3], lambda text: text.replace("revision: ", "revision: -" + "9" * 30)],
    ids=["cut short", "negative revision"],
)
def test_damage_is_no_edit(casino, spoil):
    game = casino()
    game.stop()
    state_path(game).write_text(spoil(state_path(game).read_text()))
    game.start()
    assert (game.status()["house"], len(kept_aside(game, "broken"))) == (100_000, 1)


def test_a_file_that_is_merely_behind_is_no_edit(casino):
    game = casino(9, 1, 10, 8)
    game.say("Mira: bet 500")
    assert "house_bank: 100000" in state_path(game).read_text()
    game.restart()
    assert "house_bank: 99000" in state_path(game).read_text()


@pytest.mark.parametrize(
    ("old", "new"), [("- Mira\n    - Tobin", "- Tobin\n    - Mira"), ("dealer: Mira", "dealer: tobin")]
)
def test_an_edited_rotation_is_honoured(casino, old, new):
    game = casino(tables={"main": {"dealer": "rotating"}})
    game.say("Mira: join", "Tobin: join")
    game.stop()
    edit(game, old, new)
    game.start()
    assert game.table()["dealer"] == "Tobin"


def test_an_edit_made_while_running_is_kept_aside(casino, caplog):
    game = casino()
    edit(game, "house_bank: 100000", "house_bank: 5")
    game.wait(2)
    game.restart()
    assert game.status()["house"] == 100_000
    assert "house_bank: 5" in kept_aside(game, "edited")[0].read_text()
    assert "edited while running" in caplog.text


@pytest.mark.parametrize("content", ["house_bank: [", "", "\0\0\0", "- a list"])
def test_a_broken_file_is_kept_aside_and_rebuilt(casino, content):
    game = casino()
    game.stop()
    state_path(game).write_text(content)
    game.start()
    assert [each.read_text() for each in kept_aside(game, "broken")] == [content]
    assert "house_bank: 100000" in state_path(game).read_text()


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("version: 3", "version: 4", "has format 4"),
        ("ledger: ", "ledger: x", "another ledger"),
        ("revision: ", "revision: 9", "newer than ledger.db"),
        ("house_bank: 100000", "house_bank: 10", "at stake"),
    ],
)
def test_a_file_that_cannot_be_honoured_is_refused_untouched(casino, old, new, why):
    game = casino(9, 2, 3)
    game.say("Mira: bet 50")
    game.stop()
    edit(game, old, new)
    before = state_path(game).read_text()
    with pytest.raises(Problem, match=why):
        game.start()
    assert state_path(game).read_text() == before
    edit(game, new, old)
    game.start()


def test_without_the_ledger_it_starts_from_the_file_only_when_told(casino):
    game = casino(9, 1, 10, 8)
    game.say("Mira: bet 500")
    game.stop()
    (game.config.data_directory / "ledger.db").unlink()
    with pytest.raises(Problem, match="would be lost"):
        game.start()
    game.start(from_state=True)
    assert (game.status()["house"], game.status()["players"]) == (99_000, {})


def test_a_newer_ledger_is_refused_untouched(casino):
    game = casino()
    game.stop()
    path = game.config.data_directory / "ledger.db"
    good = path.read_bytes()
    db = sqlite3.connect(path)
    db.execute("PRAGMA user_version = 99")
    db.close()
    newer = path.read_bytes()
    with pytest.raises(Problem, match="format 99"):
        game.start()
    assert path.read_bytes() == newer
    path.write_bytes(good)
    game.start()


def test_without_the_ledger_even_a_broken_file_stops_a_fresh_start(casino):
    game = casino()
    game.stop()
    (game.config.data_directory / "ledger.db").unlink()
    state_path(game).write_text("house_bank: [")
    with pytest.raises(Problem, match="would be lost"):
        game.start()
    state_path(game).unlink()
    game.start()


def test_an_edit_under_a_name_that_is_unknown_is_not_dropped_in_silence(old, caplog):
    path = old / "data" / "state.yaml"
    path.write_text(path.read_text().replace("Gilded:\n    owner", "gilded:\n    owner"))
    open_ledger(load_config(old / "config.yaml"), NOON).close()
    assert "gilded was not under `houses`" in caplog.text
