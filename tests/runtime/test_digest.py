import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

from companion.config.settings import Config
from companion.daemon.daily_digest import RETRY_SECONDS, DailyDigest
from companion.daemon.wiring import Daemon
from companion.reports.digest import write_digest
from companion.runtime.clock import ManualClock
from companion.sandbox.stand_in import StandIn
from companion.sandbox.world import Objective
from tests.harness import NOON
from tests.processes import until

ALERTS = {"webhook": "http://127.0.0.1:1/never-called", "digest": True}
DAY = 86_400
TODAY = datetime.fromtimestamp(NOON, UTC).date()


def test_it_adds_up_one_day(casino):
    game = casino(
        10, 10, 9, 8, 10, 10, 9, 8, staff=["Odo"], cashier={"currency": "scoreboard", "allow_player_edge": True}
    )
    game.world.objectives["money"] = Objective("dummy")
    game.world.objectives["money"].scores["Mira"] = 900
    game.say("Mira: buy 500", "Mira: bet 70", "Mira: stay")
    game.wait(DAY)
    before = game.status()["house"]
    game.say("Mira: buy 100", "Mira: cashout 30", "Mira: bet 50", "Mira: stay", "Odo: cashier close")
    after = game.status()["house"]
    game.wait(DAY)
    game.say("Odo: bank add 7")
    day = date.fromordinal(TODAY.toordinal() + 1)
    assert write_digest(game.config, day, day) == [
        f"Digest for {day} (UTC). Rounds: 1. Players: 1. "
        f"House bank: {after - before:+} (rounds {after - before:+}), to {after:,}. "
        "Cashier: 100 chips bought, and 30 cashed out. Awaiting staff now: the cashier is closed."
    ]


def test_each_day_is_sent_once_across_restarts_and_gaps(tmp_path):
    def run(days, expected):
        with Daemon(config, ManualClock(NOON + days * DAY), write_digest=write_digest) as daemon:
            daemon._digest._send = lambda _address, text: sent.append(text)
            daemon.settle()
            until(lambda: daemon.tick(0.01) or len(sent) >= expected)
        assert len(sent) == expected

    sent = []
    with StandIn(tmp_path / "server") as server:
        keys = {"server": {"directory": server.directory}, "data_directory": tmp_path / "data", "alerts": ALERTS}
        config = Config.model_validate(keys)
        run(0, 1)
        run(0, 1)
        run(3, 2)
    assert sent[1].startswith(f"Digest for {TODAY} to {date.fromordinal(TODAY.toordinal() + 2)} ")


def test_a_ledger_that_cannot_be_read_is_tried_again_in_an_hour(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "ledger.db")) as db:
        db.execute("CREATE TABLE other (x)")
    config, sent = Config.model_validate({"data_directory": tmp_path, "alerts": ALERTS}), []
    digest = DailyDigest(write_digest, lambda work, then, _: then(work()), lambda *each: sent.append(each), None, print)
    digest.check(config, 0, NOON)
    (tmp_path / "ledger.db").unlink()
    digest.check(config, RETRY_SECONDS - 1, NOON)
    assert (sent, "ledger.db" in caplog.text) == ([], True)
    digest.check(config, RETRY_SECONDS, NOON)
    assert len(sent) == 1
