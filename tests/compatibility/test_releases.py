"""What each release stored and offered must work, whole, in this one."""

import json
import shutil
from pathlib import Path

import pytest

from companion.sandbox.world import Avatar, offline_uuid
from tests.compatibility import surface
from tests.compatibility.record_release import FromFile, offered
from tests.processes import companion
from tests.world import felt

BLANK = "detail: NoneType"  # a key that is left blank takes its default
RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request, tmp_path):
    directory = shutil.copytree(request.param, tmp_path / "release")
    return directory, json.loads((directory / "expected.json").read_text(encoding="utf-8"))


def without_additions(now, then):
    if isinstance(then, dict):
        return {key: without_additions(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [without_additions(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_its_books_read_the_same(release):
    directory, expected = release
    status = json.loads(companion("status", "--json", cwd=directory).stdout)
    history = [json.loads(line) for line in companion("history", "--json", cwd=directory).stdout.splitlines()]
    assert without_additions(status, expected["status"]) == expected["status"]
    assert without_additions(history, expected["history"]) == expected["history"]
    assert companion("audit", cwd=directory).returncode == 0


def test_its_evening_goes_on(release):
    dealer = Avatar("Tobin", offline_uuid("Tobin"))  # one who had logged off would lose the shift
    game = FromFile(release[0], world={"online": {"Tobin": dealer}})
    assert list((release[0] / "data").glob("state.yaml.*")) == []
    game.transcript("""
        Mira: chat full
        Mira: hand
        Mira< Tobin shows [9]. Lady Mira #1: [4] [10] = 14
        Mira: stay
        Mira: stay
        rolls 6 10
        Tobin: reveal
        Mira< 400 repays your debt. You owe 0.
        Tobin: shift end
        Tobin< Rounds: 2, turnover: 1,400
        d20 15
        Ysolde: wisdom
        Ysolde< The evening ends: +50
        Aldric: resolve 1 done
        Ysolde: balance
        Ysolde< 1,025 Münzen
        Aldric: suspects
        Aldric< Ysolde, heat
        Aldric: sheet Hale
        Aldric< Sleight of Hand +3
        Oswin: bank
        Oswin< The bank of Gilded: 400
        Pell: balance
        Pell< 50,000 practice chips
    """)
    assert game.audit() == []
    game.stop()


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name, indirect=True)
def test_what_format_2_added_goes_on(release):
    game = FromFile(release[0], world={"online": {"Wren": Avatar("Wren", offline_uuid("Wren"))}})
    assert "[Halten]" in game.say("Wren: hand").by("Wren")
    game.transcript("""
        Wren: language en
        Wren: stay
        Wren: losslimit
        Wren< 300
        Wren: round 3
        Wren< spilt wine
    """)
    assert " +owl " in game.settled[-1]["proof"]
    assert any("Wren" in text for text in felt.plates(game.world))
    assert [each.name for each in game.loop.committer.look().state.casino.seasons] == ["Spring"]
    assert game.audit() == []
    game.stop()


def test_its_chat_commands_and_message_keys_remain(release):
    then, now = release[1], offered()
    assert set(then["chat"]) <= set(now["chat"])
    assert [key for key, fields in then["messages"].items() if not set(fields) <= set(now["messages"][key])] == []


def test_its_flags_config_keys_json_fields_and_csv_columns_remain(release):
    then, now = json.loads((release[0] / "offered.json").read_text(encoding="utf-8")), surface.offered(release[0])
    assert {
        name: gone
        for name, entries in then.items()
        if (gone := {each for each in entries if not each.endswith(BLANK)} - set(now[name]))
    } == {}


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda path: path.name, indirect=True)
def test_what_format_3_added_goes_on(release):
    game = FromFile(release[0], world={"online": {name: Avatar(name, offline_uuid(name)) for name in ("Anne", "Reed")}})
    game.transcript("""
        Aldric: disputes
        Aldric< the dealer sneezed
        Aldric: tables
        Aldric< The Gilded Boar
    """)
    game.rolls(9, 10, 10, 10, 2, 9)
    game.wait(600)
    assert sorted(map(game.chips, ("Anne", "Reed"))) == [900, 1150]
    assert game.audit() == []
    game.stop()
