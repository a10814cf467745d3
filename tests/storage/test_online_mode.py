"""A change of online-mode gives every player another UUID."""

import io
import json
import shutil
from uuid import UUID

import pytest

from companion.cli.accounts import carry_accounts
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.storage import identities
from companion.storage.audit import audit
from companion.storage.data_directory import reading
from tests.harness import NOON, Casino, uuid_of
from tests.processes import Site
from tests.storage.conftest import RELEASE_1
from tests.storage.tampering import contents

NAMES = ("Aldric", "Mira", "Tobin")
VELOCITY = "proxies: {velocity: {enabled: true, online-mode: true}}"


def mojang(name):
    return str(UUID(bytes=name.encode().ljust(16, b"."), version=4))


def set_mode(directory, online, proxy=False):
    (directory / "server.properties").write_text(f"online-mode={str(online).lower()}\n")
    (directory / "config").mkdir(exist_ok=True)
    (directory / "config" / "paper-global.yml").write_text(VELOCITY if proxy else "")


def rejoin(game, uuid, names=NAMES):
    for name in list(game.world.online):
        game.world.quit(name)
    for name in names:
        game.world.join(name, uuid(name))


def played(directory, online, proxy=False):
    set_mode(directory, online, proxy)
    game = Casino(directory, [9, 1, 10, 8], staff=["Aldric"])
    game.during(lambda: rejoin(game, mojang if online or proxy else uuid_of))
    game.say("Tobin: balance", "Mira: bet 50", "Aldric: ban Tobin")
    game.stop()
    return game


def assert_all_is_as_it_was(game):
    assert game.status()["players"] == {"Aldric": 1000, "Mira": 1100, "Tobin": 1000}
    assert "banned" in game.say("Tobin: bet 50").by("Tobin")
    game.say("Aldric: grant Mira 7")
    assert (game.chips("Mira"), game.audit()) == (1107, [])
    assert len(game.ledger.last_rounds(game.ledger.peek("name", "mira"), 5)) == 1
    game.stop()


@pytest.mark.parametrize("noted_by", ["this release", "1.1.0"])
@pytest.mark.parametrize(
    ("before", "after", "refused"),
    [
        ((True,), (False,), True),
        ((False,), (True,), True),
        ((False, "proxy"), (False,), True),
        ((False,), (False, "proxy"), True),
        ((True,), (False, "proxy"), False),
        ((False, "proxy"), (True,), False),
    ],
)
def test_a_start_is_refused_just_when_the_uuids_change(tmp_path, noted_by, before, after, refused):
    game = played(tmp_path, *before)
    if noted_by == "1.1.0":
        game.start()
        game.ledger.db.execute("DELETE FROM meta WHERE key = 'mojang_uuids'")
        game.stop()
    set_mode(tmp_path, *after)
    if refused:
        with pytest.raises(Problem, match="companion carry-accounts"):
            game.start()
        set_mode(tmp_path, *before)
    game.start()
    assert_all_is_as_it_was(game)


def test_a_daemon_stops_when_its_server_comes_back_in_another_mode(tmp_path):
    with Site(tmp_path, "") as site:
        properties = site.server.directory / "server.properties"
        properties.write_text(properties.read_text().replace("online-mode=true", "online-mode=false"))
        site.start()
        site.say("Mira", "balance")
        properties.write_text(properties.read_text().replace("online-mode=false", "online-mode=true"))
        site.server.rcon.drop_clients()
        assert (site.process.wait(20), "carry-accounts" in site.logged()) == (2, True)


def test_an_empty_casino_may_change_its_mode(tmp_path):
    set_mode(tmp_path, online=False)
    game = Casino(tmp_path)
    game.stop()
    set_mode(tmp_path, online=True)
    game.start()
    game.stop()


@pytest.mark.parametrize("online", [True, False])
def test_accounts_are_carried_over_after_a_backup(tmp_path, monkeypatch, online):
    game = played(tmp_path, not online)
    set_mode(tmp_path, online)
    (tmp_path / "usercache.json").write_text(json.dumps([{"name": each, "uuid": mojang(each)} for each in NAMES]))
    before = contents(tmp_path / "data" / "ledger.db")
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    with pytest.raises(Problem, match="Nothing was changed"):
        carry_accounts(game.config, yes=False)
    carry_accounts(game.config, yes=True)
    assert [contents(each) for each in tmp_path.glob("data/backups/before-carry-*.db")] == [before]
    rejoin(game, mojang if online else uuid_of)
    game.start()
    assert_all_is_as_it_was(game)


def test_a_player_whom_the_server_has_not_seen_is_carried_on_arrival(tmp_path):
    game = played(tmp_path, online=False)
    game.start()
    identities.carry_on_arrival(game.ledger, mojang("Mira"), "Mira")
    assert game.ledger.document("player", mojang("Mira")) is None  # the owner has not agreed
    game.stop()
    set_mode(tmp_path, online=True)
    carry_accounts(game.config, yes=True)
    rejoin(game, mojang, ["Aldric"])
    game.start()
    game.during(lambda: rejoin(game, mojang))
    assert_all_is_as_it_was(game)


def test_a_ban_reaches_someone_who_has_played_in_both_modes(tmp_path, capsys):
    game = played(tmp_path, online=True)
    rejoin(game, uuid_of, ["Tobin"])
    game.start()
    game.say("Tobin: balance")
    game.stop()
    set_mode(tmp_path, online=False)
    carry_accounts(game.config, yes=True)
    assert "Tobin has played in both modes" in capsys.readouterr().out
    game.start()
    assert ("banned" in game.say("Tobin: bet 50").by("Tobin"), game.audit()) == (True, [])
    game.stop()


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_no_old_uuid_is_left_in_a_casino_with_rounds_in_play(tmp_path, release):
    old = shutil.copytree(RELEASE_1.with_name(release), tmp_path / "old")
    config = load_config(old / "config.yaml")
    with reading(old / "data") as ledger:
        names = {player: name for player, name, _, _ in ledger.roll_call()}
    set_mode(old, online=True)
    (old / "usercache.json").write_text(json.dumps([{"name": each, "uuid": mojang(each)} for each in names.values()]))
    carry_accounts(config, yes=True)
    open_ledger(config, NOON).close()
    stored = "\n".join(contents(old / "data" / "ledger.db")[1]).lower()
    assert [player for player in names if player in stored or player.encode().hex() in stored] == []
    with reading(old / "data") as ledger:
        assert audit(ledger) == []
