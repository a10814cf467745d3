"""Carries accounts over by name, when a change of online-mode has given every player a new UUID."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from companion.casino.model.documents import Damaged
from companion.casino.model.state import Player
from companion.storage.documents import dump
from companion.storage.ledger import Ledger
from companion.storage.queries import Queries

CARRYING = "carrying_accounts"  # noted once the owner has agreed to it
_UUID = re.compile(rb"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ONLY_A_UUID = {
    "accounts": ("owner", "place"),
    "standings": ("player",),
    "leaders": ("player",),
    "postings": ("source_owner", "source_place", "target_owner", "target_place", "actor"),
    "actions": ("actor",),
    "round_players": ("player",),
    "timeline": ("player",),
    "takings": ("name",),
    "documents": ("key",),
}


class Plan(NamedTuple):
    moves: dict[str, str]  # new UUIDs by old
    waiting: list[Player]  # their new UUID is known only when they join
    doubled: list[tuple[Player, str]]  # they already have an account under that new UUID
    displaced: list[Player]  # someone else has since played under their name


def offline_uuid(name: str) -> str:
    """Returns the UUID that a server in offline mode makes of a name."""
    return str(UUID(bytes=hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest(), version=3))


def is_from_mojang(player: str) -> bool | None:
    """Returns None for a UUID that does not depend on the mode, such as a Bedrock player's."""
    return {"4": True, "3": False}.get(player[14:15])


def accounts_with(ledger: Queries, *, mojang: bool) -> list[str]:
    """Returns the players whose UUIDs are of that kind."""
    return [player for player in ledger.document_keys("player") if is_from_mojang(player) is mojang]


def plan(ledger: Queries, known: Mapping[str, str], *, to_mojang: bool) -> Plan:
    """Works out where each account would go. `known` is the names, by UUID, that the servers have seen."""
    found, taken = Plan({}, [], [], []), set[str]()
    mojang = {name: player for player, name in known.items() if is_from_mojang(player) and _is_uuid(player)}
    for old in accounts_with(ledger, mojang=not to_mojang):
        player: Player = ledger.peek("player", old)
        holder = ledger.peek("name", player.name.lower()) or old
        if to_mojang:
            new = mojang.get(player.name) or (holder if is_from_mojang(holder) else None)
        else:
            new = offline_uuid(player.name)
        if new is None:
            found.waiting.append(player)
        elif ledger.document("player", new):
            found.doubled.append((player, new))
        elif new in taken or (not to_mojang and holder != old and is_from_mojang(holder)):
            found.displaced.append(player)
        else:
            found.moves[old] = new
            taken.add(new)
    return found


def carry(ledger: Ledger, planned: Plan) -> None:
    """Carries what can be carried now, and lets `carry_on_arrival` do the rest. The caller commits."""
    for old, new in planned.doubled:
        player: Player = ledger.take("player", new)
        player.bans = list(dict.fromkeys([*player.bans, *old.bans]))
        player.excluded_until = max(player.excluded_until, old.excluded_until)
        ledger.write("UPDATE documents SET body = ? WHERE kind = 'player' AND key = ?", dump("player", player), new)
    _rename(ledger, planned.moves)
    ledger.note(CARRYING, "true")


def carry_on_arrival(ledger: Ledger, player: str, name: str) -> None:
    """Gives a player who has no account the one that their name had in the other mode, if the owner has agreed."""
    mojang = is_from_mojang(player)
    if mojang is None or not ledger.noted(CARRYING) or ledger.document("player", player):
        return
    with suppress(Damaged):  # the audit reports it
        # In offline mode, Mira and mira are two people.
        for old in filter(None, (offline_uuid(name), ledger.peek("name", name.lower()))):
            if is_from_mojang(old) is (not mojang) and (known := ledger.peek("player", old)):
                if mojang or known.name == name:
                    _rename(ledger, {old: player})
                return


def _is_uuid(text: str) -> bool:
    return text.isascii() and _UUID.fullmatch(text.encode()) is not None


def _rename(ledger: Ledger, moves: Mapping[str, str]) -> None:
    """Replaces UUIDs wherever they are stored, so that the books and the history stay one story."""
    raw = {old.encode(): new.encode() for old, new in moves.items()}
    ledger.db.create_function("carried", 1, lambda body: _UUID.sub(lambda old: raw.get(old[0], old[0]), body))
    ledger.write("CREATE TEMP TABLE moves (old TEXT PRIMARY KEY, new TEXT NOT NULL) WITHOUT ROWID")
    ledger.db.executemany("INSERT INTO moves VALUES (?, ?)", moves.items())
    for table, columns in _ONLY_A_UUID.items():
        for column in columns:
            new = f"(SELECT new FROM moves WHERE old = {column})"
            ledger.write(f"UPDATE {table} SET {column} = {new} WHERE {column} IN (SELECT old FROM moves)")
    ledger.write("DROP TABLE moves")
    # For one player, while others play, SQLite's own search is much the quicker.
    only = next(iter(raw)) if len(raw) == 1 else None
    for table, column, kind in (("documents", "body", "BLOB"), ("rounds", "record", "TEXT")):
        stored = f"CAST({column} AS BLOB)"
        changes = f"iif(?1 IS NULL, carried({stored}) != {stored}, instr({stored}, ?1))"
        ledger.write(f"UPDATE {table} SET {column} = CAST(carried({stored}) AS {kind}) WHERE {changes}", only)
