"""A ledger of 100,000 accounts and 1,000,000 rounds, cloned in SQL from one player's real rows, and cached.

Each clone wins and loses the same one-hand rounds by turns, with all their postings, so the books still balance.
"""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

from companion.casino.model.days import week_of
from companion.sandbox.world import offline_uuid
from companion.storage.format_2 import fill_books
from companion.storage.leaders import count_round
from companion.storage.schema import VERSION
from tests.bench.crowd import player_name
from tests.bench.run import CACHE
from tests.processes import until

ACCOUNTS, ROUNDS = 100_000, 1_000_000
MODEL = "Model"

CLONE = [
    """INSERT INTO documents SELECT kind, iif(kind = 'player', uuid, lower(name)),
       CAST(replace(replace(CAST(body AS TEXT), :id, uuid), :name, name) AS BLOB)
       FROM clones CROSS JOIN model_documents""",
    "INSERT INTO accounts SELECT 'player', uuid, '', amount FROM clones, model_postings WHERE reason = 'starting'",
    "INSERT INTO standings SELECT uuid, amount FROM clones, model_postings WHERE reason = 'starting'",
    """UPDATE accounts SET balance = balance - :accounts * (SELECT amount FROM model_postings WHERE reason = 'starting')
       WHERE kind = 'outside' AND owner = 'starting'""",
    """INSERT INTO postings SELECT NULL, time, source_kind, source_owner, '', 'player', uuid, '', amount, reason, NULL,
       uuid FROM clones CROSS JOIN model_postings WHERE reason = 'starting'""",
    """CREATE TEMP TABLE plan AS WITH RECURSIVE up(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM up WHERE i + 1 < :rounds)
       SELECT :last + 1 + i AS number, i % 2 AS won, uuid, name FROM up CROSS JOIN clones ON n = i / 2 % :accounts""",
    """INSERT INTO rounds SELECT number, '{"round": ' || number || replace(replace(tail, :id, uuid), :name, name)
       FROM plan CROSS JOIN model_rounds USING (won)""",
    "INSERT INTO round_players SELECT uuid, number FROM plan ORDER BY uuid, number",
    """INSERT INTO postings SELECT NULL, time, source_kind, iif(source_owner = :id, uuid, source_owner), source_place,
       target_kind, iif(target_owner = :id, uuid, target_owner), target_place, amount, reason,
       iif(round, number, NULL), uuid FROM plan CROSS JOIN model_rounds USING (won)
       CROSS JOIN model_postings ON id BETWEEN first AND last""",
    """UPDATE documents SET body = CAST(json_set(CAST(body AS TEXT), '$.rounds', :last + :rounds) AS BLOB)
       WHERE kind = 'casino'""",
]


def big_ledger(run):
    path = CACHE / f"big-ledger-{VERSION}.db"
    if not path.exists():
        print(f"building {path}, once", flush=True)
        draft = run.directory / "big.db"
        _clone(draft, _play_models(run, draft))
        draft.rename(path)
    return path


def _play_models(run, draft):
    """Returns a lost round and a won one: each one's record after its number, and its first and last posting."""
    models, heard = {}, []
    with run.site(1, lambda _: {"pace_seconds": 0}) as (server, companion):
        server.on_tellraw = lambda *each: heard.append(each)

        def say(command):
            heard.clear()
            server.type(MODEL, f"!bj {command}")
            until(lambda: heard)
            time.sleep(0.05)

        companion.start()
        say("join")
        with closing(sqlite3.connect(companion.ledger)) as db:
            while not {-10, 10} <= models.keys():
                [before] = db.execute("SELECT max(id) FROM postings").fetchone()
                say("bet 10")
                say("stay")
                net, *model = db.execute(
                    "SELECT json_extract(record, '$.hands[0].net'), substr(record, instr(record, ',')), ? + 1,"
                    " (SELECT max(id) FROM postings) FROM rounds ORDER BY number DESC LIMIT 1",
                    (before,),
                ).fetchone()
                models[net] = model
        say("leave")
        companion.stop()
        shutil.copy(companion.ledger, draft)
    return [(0, *models[-10]), (1, *models[10])]


def _clone(path, models):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000; PRAGMA temp_store = MEMORY;
            CREATE TEMP TABLE clones (n INTEGER PRIMARY KEY, name, uuid);
            CREATE TEMP TABLE model_rounds (won INTEGER PRIMARY KEY, tail, first, last);
            CREATE TEMP TABLE model_documents AS SELECT * FROM documents WHERE kind IN ('player', 'name', 'likeness');
            CREATE TEMP TABLE model_postings AS SELECT * FROM postings;
            CREATE INDEX temp.by_id ON model_postings (id);"""
        )
        names = map(player_name, range(ACCOUNTS))
        db.executemany("INSERT INTO clones VALUES (?, ?, ?)", ((n, a, offline_uuid(a)) for n, a in enumerate(names)))
        db.executemany("INSERT INTO model_rounds VALUES (?, ?, ?, ?)", models)
        [last] = db.execute("SELECT max(number) FROM rounds").fetchone()
        values = {"id": offline_uuid(MODEL), "name": MODEL, "accounts": ACCOUNTS, "rounds": ROUNDS, "last": last}
        for statement in CLONE:
            db.execute(statement, values)
        for (body,) in db.execute("SELECT record FROM rounds WHERE number > ?", (last,)):
            record = json.loads(body)
            count_round(db, record, week_of(datetime.fromisoformat(record["time"]).timestamp(), UTC))
        fill_books(db)
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
