"""What `companion report` says, added up from the ledger in one pass over its rounds."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from heapq import nlargest
from itertools import chain
from math import sqrt
from typing import NamedTuple

from companion.blackjack.rules import Rules
from companion.casino.model.books import OWN_HOUSE, Posting
from companion.casino.model.record import Record, counts, net_of
from companion.casino.model.step import Step
from companion.odds.solver import house_edge_percent
from companion.odds.spread import Spread, spread
from companion.reports.flows import Flows
from companion.storage.queries import ALL_TIME, BANK_KINDS, Period, Posted, Queries

LISTED = 10


@dataclass(slots=True)
class Tally:
    """From the banker's side."""

    rounds: int = 0
    bet: int = 0
    result: int = 0
    predicted: float = 0
    variance: float = 0

    def add(self, other: "Tally") -> None:
        self.rounds += other.rounds
        self.bet += other.bet
        self.result += other.result
        self.predicted += other.predicted
        self.variance += other.variance

    @property
    def margin(self) -> float:
        """Luck keeps the result this near the prediction 95 times in 100."""
        return 1.96 * sqrt(self.variance)


class Point(NamedTuple):
    time: int
    worth: int
    predicted: float
    margin: float


@dataclass(slots=True)
class Bank:
    start: int = 0
    play: Tally = field(default_factory=Tally)
    changes: defaultdict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))  # by the second

    def course(self) -> list[Point]:
        so_far = Tally(result=self.start, predicted=self.start)
        points = [Point(min(self.changes) - 1, self.start, self.start, 0)] if self.start and self.changes else []
        for time in sorted(self.changes):
            so_far.add(self.changes[time])
            points.append(Point(time, so_far.result, so_far.predicted, so_far.margin))
        return points


@dataclass(slots=True)
class Gambler:
    name: str = ""
    rounds: int = 0
    gain: int = 0


class Debt(NamedTuple):
    name: str
    house: str
    chips: int


class Figures:
    def __init__(self, step: Step, ledger: Queries, period: Period = ALL_TIME) -> None:
        self.rounds, self.flows = 0, Flows()
        self.banks: defaultdict[str, Bank] = defaultdict(Bank, {OWN_HOUSE: Bank()})
        # Keyed by name and by the house that banked, which is None where a player did.
        self.tables: defaultdict[tuple[str, str | None], Tally] = defaultdict(Tally)
        self.dealers: defaultdict[tuple[str, str | None], Tally] = defaultdict(Tally)
        self._gamblers: defaultdict[str, Gambler] = defaultdict(Gambler)
        self._odds: dict[str, tuple[float, Spread]] = {}
        self._step = step
        for record in ledger.rounds(period=period):
            if counts(record) and any(hand["outcome"] != "void" for hand in record["hands"]):
                self._add_round(record)
        self._add_postings(ledger, period)
        self.winners, self.losers = self._biggest(1), self._biggest(-1)
        owed = +self.flows.debts
        self.owed = sum(owed.values())
        self.debts = [
            Debt(self._name(account.owner), self._creditor(account.place), owed[account])
            for account in nlargest(LISTED, owed, key=owed.__getitem__)
        ]

    def _add_round(self, record: Record) -> None:
        bets: dict[str, int] = {}
        for hand in record["hands"]:
            gambler = self._gamblers[hand["uuid"]]
            gambler.name = hand["player"]
            gambler.gain += net_of(hand)
            gambler.rounds += hand["uuid"] not in bets
            # The edge is on the opening bet, before any double or split.
            bets[hand["uuid"]] = hand["stake"] // 2 if hand.get("doubled") else hand["stake"]
        edge, varies = self._odds_of(record)
        edge = 0 if record.get("quick") else edge  # it depends on the character, not on the cards
        bet, result = sum(bets.values()), -sum(map(net_of, record["hands"]))
        tally = Tally(1, bet, result, edge * bet, varies.of_round(list(bets.values())))
        banker = record["banker"]["id"]
        house = banker if record["banker"]["kind"] == "house" else None
        self.rounds += 1
        self.tables[record["table"], house].add(tally)
        self.dealers[record["dealer"]["name"], house].add(tally)
        if house is None:
            self._gamblers[banker].rounds += 1
            self._gamblers[banker].gain += result
        else:
            self.banks[house].play.add(tally)
            change = self.banks[house].changes[int(datetime.fromisoformat(record["time"]).timestamp())]
            change.predicted += tally.predicted
            change.variance += tally.variance

    def _odds_of(self, record: Record) -> tuple[float, Spread]:
        key = repr(record["rules"])
        if key not in self._odds:
            rules = Rules.model_validate(record["rules"], extra="ignore")
            self._odds[key] = house_edge_percent(rules) / 100, spread(rules)
        return self._odds[key]

    def _add_postings(self, ledger: Queries, period: Period) -> None:
        unstored = [Posted(int(self._step.now), each, None) for each in self._step.books.postings]  # before a first run
        numbered = chain(ledger.changes_of_hands(), enumerate(unstored, ledger.newest_posting() + 1))
        for number, (time, posting, _) in numbered:
            if not period.is_before(number, time):
                earlier = period.is_after(number, time)
                self.flows.add(posting, earlier=earlier)
                if not earlier:
                    self._plot(time, posting)
        for house, change in self.flows.banks.items():
            if change.start:
                self.banks[house].start = change.start

    def _plot(self, time: int, posting: Posting) -> None:
        """What moves a bank other than by a round moves its prediction too, so the gap shows play alone."""
        for account, amount in ((posting.source, -posting.amount), (posting.target, posting.amount)):
            if account.kind in BANK_KINDS:
                change = self.banks[account.owner].changes[time]
                change.result += amount
                change.predicted += 0 if posting.reason == "settle" else amount

    def _biggest(self, sign: int) -> list[Gambler]:
        top = nlargest(LISTED, self._gamblers.items(), key=lambda each: sign * each[1].gain)
        return [Gambler(self._name(uuid), each.rounds, each.gain) for uuid, each in top if sign * each.gain > 0]

    def _creditor(self, place: str) -> str:
        banker = self._step.state.players.get(place)
        return banker.name if banker else place

    def _name(self, uuid: str) -> str:
        player = self._step.state.players.get(uuid)
        return player.name if player else self._gamblers[uuid].name or uuid
