"""Where the checks watch a running daemon, and where a write can be made to fail."""

from functools import partial
from typing import NamedTuple

from tests.simulation import stored
from tests.simulation.auditor import require


class Step(NamedTuple):
    """A committed step."""

    actor: str | None
    postings: list
    records: list
    notices: list
    before: dict  # the stored form of each table that it touched; None for one that is missing or damaged
    after: dict
    wallets: dict  # afterwards, of those who bet in it
    command: str | None  # the name of the one that it carried out, whether typed or clicked
    arguments: tuple
    holders: dict  # by table: those with chips at stake there afterwards
    names: dict  # by player: before and after

    def facts(self, kind):
        return [notice for notice in self.notices if type(notice.what).__name__ == kind]


class Probes:
    """Made anew for each start of the daemon. The checks hear only of what was committed."""

    def __init__(self, game):
        self.game, self.db, self.uncommitted, self.clicking = game, game.ledger.db, [], False
        self.path = game.config.data_directory / "ledger.db"
        self.command, self.arguments = None, ()
        self.inode = self.path.stat().st_ino
        for name in ("write", "apply", "commit", "rollback"):
            self._watch(game.ledger, name)
        self._watch(game.loop.committer._outlet, "say")
        for server in game.servers:
            self._watch(server.link, "send")
            self._watch(server.link.outbox, "pop", server)
            self._watch(server.connection.commands, "click")
            self._watch(server.connection.commands, "_attempt")
            self._watch(server.connection.commands, "submit", server)
        game.on_settled = self.settled

    def _watch(self, owner, name, *arguments):
        setattr(owner, name, partial(getattr(self, name), getattr(owner, name), *arguments))

    def settled(self, record):
        self.game.counts["rounds"] += 1  # the auditor forgets those that a put-back loses
        self.game.auditor.saw_result(record)

    def write(self, write, *arguments):
        self.game.at_a_write()
        return write(*arguments)

    def apply(self, apply, change):
        before = self._tables(change.tables)
        names = {key: stored.names(self.db, key) for kind, key in change.documents if kind == "player"}
        changed = apply(change)
        step = Step(
            change.actor,
            change.postings,
            change.records,
            change.notices,
            before,
            after=self._tables(change.tables),
            wallets={},
            command=self.command if change.actor else None,
            arguments=self.arguments,
            holders={name: stored.holders(self.db, name) for name in change.tables},
            names={player: (old, stored.names(self.db, player)) for player, old in names.items()},
        )
        for notice in step.facts("BetPlaced"):
            step.wallets[notice.what.player.id] = stored.chips(self.db, "player", notice.what.player.id)
        self.uncommitted.append(("stepped", step))
        return changed

    def commit(self, commit):
        if writing := self.db.in_transaction:
            self.game.at_a_write()
        commit()
        while self.uncommitted:
            self.game.report(*self.uncommitted.pop(0))
        if writing:
            in_place = self.path.exists() and self.path.stat().st_ino == self.inode
            require(in_place, "a commit went to a ledger that is gone")
            self.game.at_a_write()  # it reached the disk, but the daemon never learns that

    def rollback(self, rollback):
        self.uncommitted.clear()
        self.game.report("interrupted")
        rollback()

    def say(self, say, deliveries, asker=None):
        for delivery in deliveries:
            if delivery.message.key == "refused.as":
                self.uncommitted.append(("refused", asker, delivery.message.fields["why"]))
        say(deliveries, asker)

    def send(self, send, *arguments):
        self.game.auditor.saw_sending(self.db)
        send(*arguments)

    def pop(self, pop, server, now):
        """The link asks for a command as soon as it has run the last."""
        server.witness.after()
        if order := pop(now):
            server.witness.before(order.text, server.connection.name)
        return order

    def click(self, click, *arguments):
        self.clicking = True
        click(*arguments)
        self.clicking = False

    def submit(self, submit, server, actor, typed):
        if not self.clicking:
            self.game.report("obeyed", server.connection.name, actor.id, " ".join(typed.split()))
        return submit(actor, typed)

    def _attempt(self, attempt, actor, request, answers):
        self.command, self.arguments = request.command.name, request.arguments.values
        try:
            return attempt(actor, request, answers)
        finally:
            self.command, self.arguments = None, ()

    def _tables(self, names):
        return {name: stored.table(self.db, name) for name in names}
