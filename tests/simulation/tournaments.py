"""Tournaments in the simulation: entrants who leave, collude and crash the daemon, and the promises that must hold."""

from collections import Counter, defaultdict
from functools import partial

from tests.harness import uuid_of
from tests.simulation import stored
from tests.simulation.actors import PEOPLE, STAFF
from tests.simulation.auditor import require
from tests.simulation.checks import Check
from tests.simulation.faults import Crash
from tests.simulation.plots import plot, wallet

POINTS = ("practice", "practice-hold")


def begin(game, *entrants):
    """On the first entrant's server. The table `shoe` has three seats, and so needs heats."""
    server = game.server_of(entrants[0])
    for name in (STAFF, *entrants):
        if name not in server.world.online:
            game.travel(name, server)
    here = [name for name, table in game.config.tables.items() if (table.server == "town") == (server is game.town)]
    buy_in, hands = game.random.choice([0, 25, 101]), game.random.choice([1, 2, 4])
    table = game.random.choice([*here, *["shoe"] * ("shoe" in here)])
    for command in ("tournament cancel", "pay on", "open", f"tournament open {buy_in} hands {hands} prize 33 {table}"):
        game.command(STAFF, command)
    for name in entrants:
        if wallet(game, name) < buy_in:
            game.command(STAFF, f"grant {name} 300")
        game.command(name, "enter")
    game.command(STAFF, "tournament start")


def play_on(game, turns, stake, meddle=lambda: None):
    """Whoever is awaited bets `stake(name)`, or hits now and then."""
    for _ in range(turns):
        if not (tables := stored.heats(game.ledger.db)):
            return
        meddle()
        table = game.random.choice(tables)
        seated = {seat["player"] for seat in table["seats"]}
        awaited = {each for server in game.servers for each in server.connection.timers.on_turn}
        name = next((each for each in PEOPLE if uuid_of(each) in seated & awaited), None)
        if name is None:
            game.pass_time(4)
        elif table["round"] is None:
            game.command(name, f"bet {stake(name)}")
        else:
            insuring = table["round"]["phase"] == "insurance"
            game.command(name, "decline" if insuring else game.random.choice(["stay", "stay", "hit", "double"]))


@plot
def hold_a_tournament_that_people_leave(game, *names):
    def meddle():
        name, luck = game.random.choice(entrants), game.random.random()
        if luck < 0.05:
            game.server_of(name).world.quit(name)
        elif luck < 0.15:
            game.command(name, game.random.choice(["leave", "join", "join main", "withdraw", "tournament"]))

    entrants = list(dict.fromkeys([*names, *game.random.sample(PEOPLE[1:], game.random.randrange(9))]))
    begin(game, *entrants)
    play_on(game, 90, lambda _name: game.random.choice(["min", "50", "max"]), meddle)


@plot
def collude_in_a_tournament(game, favourite, friend, rival):
    """A friend throws their stack away, and both try to pass points, top up, or take a bet back."""
    tricks = ["practice 5000", f"pay {favourite} 20", "borrow 100", "refill", "cancel", "sit out", "withdraw", "enter"]
    tricks += ["void final oops", "cheat chips", f"unseat {rival}", "tournament cancel", "table set final 1 5"]

    def meddle():
        if game.random.random() < 0.4:
            game.command(game.random.choice([favourite, friend]), game.random.choice(tricks))

    begin(game, favourite, friend, rival)
    play_on(game, 50, lambda name: "all" if name == friend else "min", meddle)


@plot
def crash_through_a_tournament(game, *names):
    def meddle():
        if game.random.random() < 0.15:
            game.writes_until, game.trouble = game.random.randrange(25), Crash

    begin(game, *names)
    for _ in range(40):
        game.survive(partial(play_on, game, 1, lambda _name: "min", meddle))


PLOTS = [hold_a_tournament_that_people_leave, collude_in_a_tournament, crash_through_a_tournament]


class PoolsArePaidOnce(Check):
    """A pool is equal buy-ins and any prize. It is paid whole, once, to entrants, and by the shares announced."""

    def __init__(self, counts):
        super().__init__(counts)
        self.paid = set()

    def stepped(self, step):
        put_in, paid = defaultdict(dict), defaultdict(dict)
        for each in step.postings:
            if each.target.kind == "pool":
                require(each.source.kind.endswith("-hold"), "a pool took chips that were not held for it")
                put_in[each.target.owner][each.source.kind, each.source.owner] = each.amount
            elif each.source.kind == "pool":
                paid[each.source.owner][each.target.owner] = each.amount
        for pool in {*put_in, *paid}:
            self.counts["pools paid"] += 1
            require(pool not in self.paid, f"{pool} was paid twice")
            self.paid.add(pool)
            self._judge(pool, put_in[pool], paid[pool])

    def _judge(self, pool, put_in, paid):
        total = sum(put_in.values())
        require(total == sum(paid.values()), f"{pool} was not paid whole")
        if not (buy_ins := {owner: chips for (kind, owner), chips in put_in.items() if kind == "player-hold"}):
            return
        require(len(set(buy_ins.values())) == 1, f"{pool} took unequal buy-ins")
        require(paid.keys() <= buy_ins.keys(), f"{pool} paid someone who had not entered")
        sums = sorted(paid.values(), reverse=True)
        if len(buy_ins) < 6:
            require(sums[0] - sums[-1] <= 1, f"{pool} paid a loser")
        elif len(sums) == 3 and sums[0] - 1 > sums[1] > sums[2] + 1:
            require(sums[1:] == [total * 30 // 100, total * 20 // 100], f"{pool} was split {sums}")


class StacksAreEarned(Check):
    """Points come only from the equal stack that a heat begins with, and from the cards. Every seat plays every hand.

    Only a tie among those who have lost everything gets them a stack again.
    """

    def stepped(self, step):
        for name, table in step.after.items():
            if table and table["heat"]:
                self._judge(step, name, table, is_new=not step.before[name])
        for record in step.records:
            before = step.before.get(record["table"])
            if before and before["heat"] and before["round"] and before["number"] == record["round"]:
                self.counts["tournament hands"] += 1
                require(record.get("practice"), "a tournament hand was counted as real play")
                played = list(dict.fromkeys(hand["uuid"] for hand in record["hands"]))
                require(played == [seat["player"] for seat in before["seats"]], "a seat missed a hand, or its turn")

    def _judge(self, step, name, table, is_new):
        given = Counter()
        for each in step.postings:
            if each.target.kind in POINTS and each.target.place == name and each.target.owner != table["house"]:
                if each.source.kind == "outside":
                    given[each.target.owner] += each.amount
                else:
                    require(each.source.owner in (each.target.owner, table["house"]), "points passed between players")
        if is_new:
            require(len(set(given.values())) == 1 or table["heat"]["extra"], f"{name} began with unequal stacks")
        else:
            require(not given or table["heat"]["extra"], f"a stack was topped up at {name}")
        heat = table["heat"]
        require(heat["played"] <= heat["hands"] and heat["extra"] <= 3, f"{name} plays on past its end")
