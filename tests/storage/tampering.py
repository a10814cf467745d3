"""Reading and changing a ledger's file behind the product's back."""

import json
import sqlite3
from contextlib import closing

# The start of a script, whose process is killed at the SQL statement named by its first argument.
DIES_AT_A_STATEMENT = """
import os, signal, sqlite3, sys
from pathlib import Path

def die_at(statement):
    if statement.startswith(sys.argv[1]):
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

def connect(*arguments, real=sqlite3.connect, **options):
    db = real(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")  # so that uncommitted pages reach the disk
    db.set_trace_callback(die_at)
    return db

sqlite3.connect = connect
"""


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def format_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return format_of(path), list(db.iterdump())


def document(path, kind, key):
    return json.loads(sql(path, "SELECT body FROM documents WHERE kind = ? AND key = ?", kind, key)[0][0])


def put(path, kind, key, body):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    sql(path, "UPDATE documents SET body = ? WHERE kind = ? AND key = ?", body, kind, key)


def spoil_a_page(path):
    """One that neither a start nor the audit's sums would read."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'round_players'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size + 5)
        file.write(b"\0\1")  # where its cells are said to begin
