"""Promises about play, each kept by a class that shares no code with the product. To add one, subclass `Check`."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

from tests.simulation.auditor import Finding, allowed_ratios, require
from tests.simulation.settings import REJOIN_SECONDS


class Check:
    def __init__(self, counts):
        self.counts = counts  # of the cases that were judged, so that a check cannot go idle unnoticed

    def typed(self, server, player, command): ...

    def obeyed(self, server, player, command): ...

    def stepped(self, step): ...

    def refused(self, player, why): ...

    def shown(self, player, text): ...

    def played(self, server, seconds):
        """Time passed with nothing wrong on that server."""

    def interrupted(self):
        """The daemon restarted, or its ledger froze."""

    def finished(self):
        """Every fault is mended, and everyone has come back."""


class CommandsActOnce(Check):
    """What is obeyed must be what was typed, in order, with gaps but no repeats."""

    def __init__(self, counts):
        super().__init__(counts)
        self.waiting = defaultdict(list)

    def typed(self, server, player, command):
        self.waiting[server].append((player, command))

    def obeyed(self, server, player, command):
        waiting = self.waiting[server]
        if (player, command) not in waiting:
            raise Finding(f"{command!r} acted twice, or for the wrong player")
        del waiting[: waiting.index((player, command)) + 1]


class RetypingPaysOnce(Check):
    """A payment that is typed again, before its payer has seen anything, moves once."""

    def __init__(self, counts):
        super().__init__(counts)
        self.unanswered, self.paid, self.retyping = defaultdict(set), defaultdict(set), set()

    def typed(self, _server, player, command):
        if command in self.unanswered[player]:
            self.retyping.add(player)
        self.unanswered[player].add(command)

    def stepped(self, step):
        for posting in step.postings:
            if posting.reason == "pay":
                again = step.actor in self.retyping and posting in self.paid[step.actor]
                require(not again, "a payment that was typed again for want of an answer moved again")
                self.paid[step.actor].add(posting)

    def shown(self, player, _text):
        self.unanswered.pop(player, None)
        self.paid.pop(player, None)
        self.retyping.discard(player)


class OffersStand(Check):
    def __init__(self, counts):
        super().__init__(counts)
        self.offered = {}

    def stepped(self, step):
        for posting in step.postings:
            if posting.source.kind == "player":  # they may now need a loan that was no part of the offer
                self.offered.pop(posting.source.owner, None)
        for notice in step.facts("Prompted"):
            self.offered[notice.to[0]] = set(map(str, notice.what.moves))
            self.counts["offers"] += 1

    def refused(self, player, why):
        if why.key.endswith("banker_short"):
            move = why.fields["move"].words
            require(move not in self.offered.get(player, ()), f"{move} was offered, and the banker then fell short")


class CheatsPay(Check):
    """A caught cheat forfeits their hands. If they have none, or had lost them anyway, they are fined."""

    def __init__(self, counts):
        super().__init__(counts)
        self.caught = defaultdict(list)  # by round

    def stepped(self, step):
        for notice in step.facts("Caught"):
            self.counts["cheats caught"] += 1
            player, table = notice.what.player.id, step.before[notice.table]
            fine = sum(each.amount for each in step.postings if (each.reason, each.source.owner) == ("forfeit", player))
            least, round_ = table["settings"]["min_bet"], table["round"]
            if round_ and any(hand["player"] == player for hand in round_["hands"]):
                self.caught[table["number"]].append((player, round_["phase"] == "pay" and fine < least))
            else:
                require(fine >= least, f"a caught cheat with no hand was fined only {fine}")
        for record in step.records:
            for player, unfined_after_the_cards in self.caught.pop(record["round"], ()):
                if "void" not in record:
                    self._judge(record, player, unfined_after_the_cards)

    def _judge(self, record, player, unfined_after_the_cards):
        hands = [hand for hand in record["hands"] if hand["uuid"] == player]
        require(all(hand["net"] == -hand["stake"] for hand in hands), "a caught cheat kept a stake")
        if unfined_after_the_cards:
            dealer = record["dealer"]["cards"]
            fair = [allowed_ratios(hand | {"outcome": ""}, dealer, record["rules"]) for hand in hands]
            require(any(ratios != {-1} for ratios in fair), "a caught cheat lost only what the cards had lost")


class TurnsToBankStayOwed(Check):
    """Whoever has bet against a banker takes a turn before betting against them again, if they can afford to.

    A table that everyone has left starts afresh.
    """

    def __init__(self, counts):
        super().__init__(counts)
        self.faced = defaultdict(lambda: defaultdict(set))  # by table and player: bankers, since their own turn

    def stepped(self, step):
        for record in step.records:
            quick = record["hands"][0]["outcome"] == "quick"
            if record["banker"]["kind"] == "player" and "void" not in record and not quick:
                faced, banker = self.faced[record["table"]], record["banker"]["id"]
                faced[banker].clear()
                queued = (step.before.get(record["table"]) or {"dealing": {"rotation": []}})["dealing"]["rotation"]
                for hand in record["hands"]:
                    if hand["uuid"] in queued:  # which is emptied if everyone leaves in mid-round
                        faced[hand["uuid"]].add(banker)
        for name, table in step.after.items():
            if not (table and table["seats"] and step.before[name] and self._rotates(table)):
                self.faced.pop(name, None)
        for notice in () if step.records else step.facts("BetPlaced"):
            self._judge(notice.table, step.after[notice.table], notice.what.player.id, step.wallets)

    def _rotates(self, table):
        return table["settings"]["dealer"] == "rotating" and not (table["social"] or {}).get("fixed")

    def _judge(self, name, table, player, wallets):
        if name in self.faced:
            self.counts["bets against a player"] += 1
            best = max(Fraction(ratio.replace(":", "/")) for ratio in table["settings"]["rules"]["pays"].values())
            ample = max(3, best) * table["settings"]["min_bet"] * len(table["seats"])
            owes = table["dealing"]["banker"] in self.faced[name][player]
            require(not owes or wallets[player] < ample, f"a player bet at {name} while they owed a turn to bank")


def stretch_of(table):
    return 5 if table["settings"]["slow"] else 1


class TurnsEnd(Check):
    def __init__(self, counts):
        super().__init__(counts)
        self.tables, self.seconds = {}, Counter()

    def stepped(self, step):
        for name, table in step.after.items():
            waiting = table and table["round"] and not table["progress"]["paused_by"]
            if not waiting or name not in self.tables or self.tables[name]["round"] != table["round"]:
                self.seconds[name] = 0
            self.tables.pop(name, None)
            if waiting:
                self.tables[name] = table

    def played(self, server, seconds):
        for name, table in self.tables.items():
            if table["server"] == server:
                self.seconds[name] += seconds
                # An emote may start the turn afresh once, and an outage may do so before it and after it.
                most = 4 * table["settings"]["turn_seconds"] * stretch_of(table) + 2 * REJOIN_SECONDS
                require(self.seconds[name] <= most, f"{name} hangs: a turn has lasted over {most} seconds of play")

    def interrupted(self):
        self.tables.clear()


class FairRoundsAreProved(Check):
    """The product's audit draws each proof's cards again. Here, no round may lack one, or change its commitment."""

    def stepped(self, step):
        for record in step.records:
            table = step.before.get(record["table"])
            if table and table["round"] and table["settings"]["fair"] and table["number"] == record["round"]:
                self.counts["fair rounds"] += 1
                require(table["book"]["commitment"] in record.get("proof", ""), f"no proof fits {record}")


class MovedChipsAreTold(Check):
    """Outside a round, the sum must appear in something that the player sees afterwards."""

    def __init__(self, counts):
        super().__init__(counts)
        self.untold = defaultdict(set)

    def stepped(self, step):
        for posting in step.postings:
            for account in (posting.source, posting.target):
                if account.kind == "player" and posting.reason in ("pay", "tip", "grant", "take"):
                    self.untold[account.owner].add(posting.amount)
                    self.counts["sums to tell"] += 1

    def shown(self, player, text):
        for chips in list(self.untold[player]):
            in_any_language = f"{chips:,}".replace(",", "[,. ]?")
            if re.search(f"(?<![0-9]){in_any_language}(?![0-9])", text):
                self.untold[player].remove(chips)

    def finished(self):
        untold = {player: sums for player, sums in self.untold.items() if sums}
        require(not untold, f"chips moved, and their owner was never told: {untold}")
