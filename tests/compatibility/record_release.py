"""Writes a release's fixture, given its version, or with `--format` the stored shapes. Never rewrite a released one."""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from companion.chat.catalogue import default_catalogue
from companion.chat.commands import COMMANDS
from companion.cli.rehearsal import fill_pockets
from companion.runtime import new_season
from companion.runtime.loading import load_config
from companion.storage.schema import VERSION
from tests.compatibility import surface
from tests.harness import Casino
from tests.processes import companion

CONFIG = """\
server: {directory: ., rcon: {host: 127.0.0.1, port: 25575}, log_encoding: auto, rejoin_seconds: 60}
chat: {prefix: ['!bj', bj], formats: ['<{player}> {message}'], slash: auto, buttons: trigger, messages: messages.yaml}
data_directory: data
staff: [Aldric]
house: {bank: 100000, starting_chips: 1000, floor: 20000, daily_loss_limit: 20000, player_daily_win_limit: 5000,
        refill: 100, timezone: Europe/Berlin, theme: tavern, currency: {de: [Krone, Kronen], en: [chip, chips]}}
backups: {keep: 3}
cashier: {currency: scoreboard, objective: money, allow_free_chips: true, allow_player_edge: true}
social: {max_bet: 500, roleplay: [think]}
owners: {max_credit: 2000}
roleplay: {security: 3, dc: {count: 15}}
tables:
  main: {dealer: house, rules: standard-simplified, min_bet: 10, max_bet: 500, pace_seconds: 0, wage: 5}
  den: {dealer: rotating, pace_seconds: 0}
  boar: {title: The Gilded Boar, pace_seconds: 0}
  shoe:
    rules: {preset: classic, decks: 2, pays: {two_card_21: 6:5}}
    roleplay: [think, count, cheat, quick]
    place: [0, 64, 0]
    pace_seconds: 0
  glass:
    fair: true
    display: true
    place: {x: 0, y: 64, z: 5, facing: north}
    player_daily_loss_limit: 900
    pace_seconds: 0
"""
EVENING = """
    Mira: name "Lady Mira"
    Tobin: balance
    Oswin: join den
    Hale: join den
    Pell: host practice private
    Aldric: hire Tobin
    Aldric: found Gilded Oswin
    Oswin: bank add 400
    Aldric: limit main 10 2000
    Aldric: credit Mira 1500
    Aldric: sheet Hale sleight +3
    Tobin: shift start main
    rolls 9 10 6 8
    Mira: join main
    Mira: bet 1200
    Tobin: deal
    Mira: stay
    Tobin: reveal
    Ysolde: join shoe
    rolls 10 6 9 8
    Ysolde: bet 50
    d20 1 20
    Ysolde: cheat peek
    Ysolde: stay
    wait 5
    Ysolde: buy 25
    Aldric: table add side classic
    Wren: join side
    rolls 10 10 10 10 10
    Wren: bet 30
    Wren: hit
    Aldric: refund 3 Wren spilt wine
    Aldric: grant Wren 40 a prize
    Wren: losslimit 300
    Wren: chat brief
    Wren: language de
"""
LEFT_IN_PLAY = """
    rolls 9 4 4 10 2
    Mira: bet 100
    Tobin: deal
    Mira: split
    d20 15
    Ysolde: quick 100
    Aldric: pending
    Aldric< Pending: 1
    Wren: join glass
    Wren: seed owl
    Wren: bet 20
    Wren< Dein Zug
    Mira: dispute 1 the dealer sneezed
    Aldric: tournament open 100 hands 1 prize 50 boar
    Anne: enter 100
    Reed: enter 100
    Aldric: tournament start
"""


class FromFile(Casino):
    def configure(self):
        self.config = load_config(self.directory / "config.yaml")


def offered():
    """What staff may have written against."""
    return {
        "chat": sorted({name for each in COMMANDS for name in (each.name, *each.aliases)}),
        "messages": {key: sorted(default_catalogue().fields(key)) for key in default_catalogue().templates},
    }


def record(target):
    directory = Path(tempfile.mkdtemp())
    (directory / "config.yaml").write_text(CONFIG, encoding="utf-8")
    (directory / "messages.yaml").write_text('balance:\n  free: "{chips} Münzen"\n', encoding="utf-8")
    game = FromFile(directory)
    fill_pockets(game.world, "Ysolde", game.config.cashier, 100)
    game.world.save()
    game.transcript(EVENING)
    game.world.objectives["bj_tx"].scores.clear()  # a rollback, to leave a transfer pending
    game.crash()
    new_season.begin(game.config, "Spring", game.clock.utc(), keep_chips=True)
    game.start()
    game.transcript(LEFT_IN_PLAY)
    game.stop()
    forget_where(directory)
    shutil.copytree(directory, target, ignore=shutil.ignore_patterns("logs"))
    expected = {
        "status": json.loads(companion("status", "--json", cwd=directory).stdout),
        "history": [json.loads(line) for line in companion("history", "--json", cwd=directory).stdout.splitlines()],
        **offered(),
    }
    (target / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
    write(target / "offered.json", surface.offered(directory))
    shutil.rmtree(directory)


def forget_where(directory):
    """The ledger notes the server's directory, which is no part of the release."""
    with closing(sqlite3.connect(directory / "data" / "ledger.db", isolation_level=None)) as db:
        moved = "CAST(replace(CAST(body AS TEXT), ?, '/srv/minecraft') AS BLOB)"
        db.execute(f"UPDATE documents SET body = {moved} WHERE kind = 'casino'", (str(directory),))
        db.execute("VACUUM")


def write(path, entries):
    path.write_text(json.dumps(entries, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if sys.argv[1] == "--format":
        write(Path(__file__).parent / "formats" / f"{VERSION}.json", surface.stored_shapes())
    else:
        record(Path(__file__).parent / "releases" / sys.argv[1])
