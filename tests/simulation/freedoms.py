"""Promises that one player cannot bind, hold or replace another, judged by what each asked for and was shown."""

from collections import Counter, defaultdict

from tests.simulation.auditor import require
from tests.simulation.checks import Check
from tests.simulation.settings import BRISK, REJOIN_SECONDS

BETS = ("bet", "again", "quick")
SHOWING_TERMS = ("Welcomed", "TermsChanged", "RulesShown")
LIMITS = ("min_bet", "max_bet")
OF_THE_GAME = ("rules", "min_bet", "max_bet", "dealer", "fair", "roleplay", "slow", *BRISK)


def terms_of(table, settings="settings", but=()):
    social, keys = table["social"] or {}, [key for key in OF_THE_GAME if key not in but]
    return repr([table["name"], social.get("fixed"), social.get("practice"), *(table[settings][key] for key in keys)])


def seated(table):
    return {seat["player"] for seat in table["seats"]} if table else set()


class StakesAreAccepted(Check):
    """Real chips are dealt for only on terms that their owner accepted.

    A bet accepts the terms on which it was made. Whoever banks at a hosted table has set its terms, or has been shown
    them and then sat down, agreed or bet. At any other table they need only have sat down.
    """

    def __init__(self, counts):
        super().__init__(counts)
        self.seen, self.accepted, self.sat_at = defaultdict(set), defaultdict(set), defaultdict(set)
        self.bet_on = defaultdict(set)  # by player and table: the terms of their latest bet

    def stepped(self, step):
        for name, table in step.after.items():
            if table and step.command:
                self._hear(step.actor, step.command, step.before[name], table)
        for notice in (notice for kind in SHOWING_TERMS for notice in step.facts(kind)):
            if table := step.after.get(notice.what.table.name):
                for player in notice.to:
                    self.seen[player] |= {terms_of(table), terms_of(table, "latest"), terms_of(table, "latest", LIMITS)}
        for notice in step.facts("LimitsChanged"):  # which shows all that is new to someone who has seen the rest
            table = step.after.get(notice.what.table)
            for player in notice.to if table else ():
                if terms_of(table, "latest", LIMITS) in self.seen[player]:
                    self.seen[player].add(terms_of(table, "latest"))
        for name, table in step.after.items():
            if table and table["round"] and not self._was_in_play(step.before[name], table["number"]):
                self._judge([table], [hand["player"] for hand in table["round"]["hands"]], table["dealing"]["banker"])
        for record in step.records:  # of rounds that ended as they were dealt
            before, after = step.before.get(record["table"]), step.after.get(record["table"])
            if "void" not in record and not self._was_in_play(before, record["round"]) and (before or after):
                banker = record["banker"]["id"] if record["banker"]["kind"] == "player" else None
                bettors = [hand["uuid"] for hand in record["hands"] if hand["outcome"] != "quick"]
                self._judge([each for each in (before, after) if each], bettors, banker)

    def _was_in_play(self, table, number):
        return table and table["round"] and table["number"] == number

    def _hear(self, player, command, before, table):
        on_offer, sits = {terms_of(table), terms_of(table, "latest")}, player in seated(table) - seated(before)
        if not before or terms_of(before, "latest") != terms_of(table, "latest"):
            self.accepted[player].add(terms_of(table, "latest"))
        if sits:
            self.sat_at[player].add(table["name"])
        if player in seated(table) and (sits or command in (*BETS, "agree")):
            self.accepted[player] |= on_offer & self.seen[player]
        if player in seated(table) and command in BETS:
            self.bet_on[player, table["name"]] = on_offer | {terms_of(before or table)}
            if before and before["round"]:  # it is kept for the next round, and new limits do not change what it risks
                self.bet_on[player, table["name"]] |= {terms_of(table, each, LIMITS) for each in ("settings", "latest")}

    def _judge(self, forms, bettors, banker):
        """`forms` are those that the table may have had at the deal."""
        name, social, terms = forms[0]["name"], forms[0]["social"], set(map(terms_of, forms))
        if forms[0]["heat"] or (social and social["practice"]):
            return
        for player in bettors:
            self.counts["bets judged"] += 1
            dealt_on = terms | {terms_of(each, but=LIMITS) for each in forms}
            require(
                dealt_on & self.bet_on[player, name], f"a bet was dealt at {name} on terms that were never accepted"
            )
        if banker:
            self.counts["turns to bank judged"] += 1
            accepted = terms & self.accepted[banker] if social else name in self.sat_at[banker]
            require(accepted, f"a player banked at {name} on terms that were never accepted")


class LeaversGoFree(Check):
    """A table that has the hand or the chips of someone who has left must keep moving, at an ordinary table's pace.

    A round has only so many moves, so that bounds their wait. No pause excuses it.
    """

    # An emote may start a turn afresh once, and an outage may do so before it and after it.
    MOST_SECONDS = 4 * BRISK["turn_seconds"] + 2 * REJOIN_SECONDS

    def __init__(self, counts):
        super().__init__(counts)
        self.tables, self.seconds = {}, Counter()

    def stepped(self, step):
        for name, table in step.after.items():
            last = self.tables.pop(name, None)
            hands = table["round"]["hands"] if table and table["round"] else ()
            if table and {*step.holders[name], *(hand["player"] for hand in hands)} - seated(table):
                self.tables[name] = table
                self.counts["leavers"] += not last
                if not last or last["round"] != table["round"]:
                    self.seconds[name] = 0

    def played(self, server, seconds):
        for name, table in self.tables.items():
            if table["server"] == server:
                self.seconds[name] += seconds
                most = self.MOST_SECONDS
                require(self.seconds[name] <= most, f"{name} has stood for {most} seconds, holding someone who left")

    def interrupted(self):
        self.tables.clear()


class NamesStayPut(Check):
    """An account's or a character's name is its first holder's until they give it up."""

    def __init__(self, counts):
        super().__init__(counts)
        self.holders = {}

    def stepped(self, step):
        for player, (before, after) in step.names.items():
            if before.character and before.character != after.character:
                require(step.actor == player, f"the name {before.character} changed hands by another's act")
            for name in set(before) - set(after):
                if self.holders.get(name) == player:
                    del self.holders[name]
            for name in filter(None, after):
                self.holders.setdefault(name, player)
        for posting in step.postings:
            if posting.reason == step.command and posting.reason in ("pay", "grant"):
                self.counts["names paid"] += 1
                name, payee = step.arguments[0], posting.target.owner
                require(self.holders.get(name, payee) == payee, f"the name {name} changed hands, and so did its chips")
