"""With the faults mended, every table must come to rest by itself and deal again, and everything must add up."""

from contextlib import closing

from companion.storage.audit import audit
from companion.storage.ledger import Ledger
from tests.simulation import money, stored
from tests.simulation.actors import PEOPLE, STAFF
from tests.simulation.auditor import require
from tests.simulation.faults import reconnect

DAMAGE = [
    *(
        "UPDATE documents SET body = substr(body, 1, 9) "
        f"WHERE rowid = (SELECT min(rowid) FROM documents WHERE kind = '{kind}')"
        for kind in ("player", "house", "casino")
    ),
    "DELETE FROM documents WHERE kind = 'casino'",
    "UPDATE rounds SET record = substr(record, 1, 40) WHERE number = (SELECT max(number) FROM rounds)",
    """UPDATE rounds SET record = json_set(record, '$.hands[0].cards', json('[10, 10, 10, 10]'))
    WHERE number = (SELECT max(number) FROM rounds)""",
    "DELETE FROM postings WHERE id = (SELECT max(id) FROM postings)",
]


def finish(game):
    mend(game)
    game.wait(3000)
    require(not stored.heats(game.ledger.db), "a tournament hangs")
    if unstarted := stored.tournaments(game.ledger.db):
        set_back = max(0, *(each["time"] - game.clock.utc() for each in unstarted))
        game.clock.elapsed += set_back + 8 * 86_400
        bring_everyone_back(game)
    game.auditor.check(game.ledger.db)
    require(not game.ledger.holds(), "a table hangs with chips at stake")
    bring_everyone_back(game)
    game.report("finished")
    prove_alive(game)
    settle_up(game)
    game.auditor.check_whole(game.ledger.db)
    require(game.audit() == [], "the product's own audit disagrees")
    damage_a_copy(game)


def mend(game):
    game.writes_until = None
    game.unread.clear()
    game.unreachable.clear()
    for server in game.servers:
        server.link.stalled, server.link.tamper = False, lambda _command, run: run()
        reconnect(server)
    for _ in range(3):
        game.wait(2)


def bring_everyone_back(game):
    for name in PEOPLE:
        game.travel(name, game.hub)


def prove_alive(game):
    for command in ["open", "tables", "set floor off", "set daily_loss_limit off", "bank add 100k"]:
        game.command(STAFF, command)
    for index, name in enumerate(game.config.tables):
        for command in [f"open {name}", f"unplace {name}", f"limit {name} 10 100", f"table set {name} no-slow"]:
            game.command(STAFF, command)
        before = len(game.auditor.announced)
        guests = [f"Guest{index}a", f"Guest{index}b"]
        for guest in guests:
            game.travel(guest, game.town if game.config.tables[name].server == "town" else game.hub)
        heard = [game.command(guest, f"join {name}") for guest in guests] + [game.command(guests[1], "bet 10")]
        game.wait(200)
        require(len(game.auditor.announced) > before, f"{name} never deals again: {heard}")


def settle_up(game):
    """Staff mend every fault and settle what is pending, and then the money is counted."""
    mend(game)
    if game.config.cashier:
        money.resolve_honestly(game)
        money.count(game)


def damage_a_copy(game):
    path, damage = game.directory / "copy.db", game.random.choice(DAMAGE)
    game.ledger.db.execute("VACUUM INTO ?", (str(path),))
    with closing(Ledger.open(path)) as copy:
        copy.db.execute(damage)
        require(audit(copy), f"damage was called sound: {damage}")
