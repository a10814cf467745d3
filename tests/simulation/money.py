"""The server's money: where it really went, the staff who say so, and the sum that must hold. No product code."""

from tests.harness import uuid_of
from tests.simulation import stored
from tests.simulation.actors import PEOPLE, STAFF
from tests.simulation.auditor import require
from tests.simulation.settings import POCKET_MONEY


def pocket(world, name):
    scores = world.objectives.get("money")
    return world.held(name, "emerald") + world.balances.get(name, 0) + (scores.scores.get(name, 0) if scores else 0)


def money_of(game, name):
    return sum(pocket(server.world, name) for server in game.servers)


def tag_of(transfer):
    """The end of its marker, which is all that a ledger can learn of it from the world."""
    return transfer["marker"][-7:]


class Witness:
    """Watches one world's pockets around each command, and so knows which transfers' money has moved in it."""

    def __init__(self, game, world):
        self.game, self.world = game, world
        self.moves, self.saved = (), ()
        self.watching = None

    def before(self, command, server):
        if " money " in command or "emerald" in command or "eco " in command:
            self.watching = server, {name: pocket(self.world, name) for name in PEOPLE}

    def after(self):
        (server, pockets), self.watching = self.watching or (None, {}), None
        for name, had in pockets.items():
            require(not self.world.dropped and not self.world.destroyed, f"{name}'s payout fell on the ground")
            if gain := pocket(self.world, name) - had:
                self._moved(server, name, gain)

    def _moved(self, server, name, gain):
        game = self.game
        asked = [
            each
            for each in stored.transfers(game.ledger.db)
            if (each["stage"], each["sent"], each["server"], each["name"]) == ("open", True, server, name)
        ]
        require(len(asked) == 1, f"{name}'s money moved with no transfer under way")
        avatar = self.world.online.get(name)
        require(not avatar or avatar.game_mode != "creative", f"{name} was served in creative mode")
        in_profit = gain > 0 and money_of(game, name) > POCKET_MONEY * len(game.servers)
        require(game.config.cashier.allow_free_chips or not in_profit, f"{name} cashed out free chips")
        self.moves += (tag_of(asked[0]),)
        game.counts["money moved"] += 1

    def save(self):
        self.world.save()
        self.saved = self.moves

    def crash(self):
        """Says whether money has moved that the scoreboard no longer knows of."""
        self.world.crash()
        if "money" in self.world.objectives:
            self.moves = self.saved
        return self.moves != self.saved

    def snapshot(self):
        self.save()
        return self.world.snapshot(), self.moves

    def put_back(self, snapshot):
        kept, self.moves = snapshot
        self.saved = self.moves
        self.world.put_back(kept)


def has_moved(game, transfer):
    [moves] = [each.witness.moves for each in game.servers if each.connection.name == transfer["server"]]
    return tag_of(transfer) in moves


def resolve_honestly(game):
    # Every line here has the same time, so a new log that began word for word like the last would pass for its copy.
    game.counts["visits to the cashier"] += 1
    game.during(lambda: game.server_of(STAFF).world.type(STAFF, f"Visit {game.counts['visits to the cashier']}"))
    for _ in range(3):  # and its first lines may still pass for old ones
        for transfer in stored.transfers(game.ledger.db):
            if transfer["stage"] == "pending":
                answer = "done" if has_moved(game, transfer) else "undone"
                game.counts[f"resolved {answer}"] += 1
                game.command(STAFF, f"resolve {transfer['number']} {answer}")
    game.command(STAFF, "cashier open")


def count(game):
    """With every transfer settled, what each player has spent is exactly the chips that they were sold."""
    left = stored.transfers(game.ledger.db)
    require(not left, f"a transfer never finished: {[each | {'terms': '...'} for each in left]}")
    game.auditor.check(game.ledger.db)
    spent = {uuid_of(name): POCKET_MONEY * len(game.servers) - money_of(game, name) for name in PEOPLE}
    game.auditor.check_money(spent)
    game.counts["money counted"] += 1
