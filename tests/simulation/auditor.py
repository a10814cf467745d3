"""Checks the simulated casino from outside. It reads the tables of ledger.db and shares no code with the product."""

import json
from collections import Counter
from fractions import Fraction
from math import floor

GIVEN = ("opening", "starting", "new seasons", "refill", "staff")


class Finding(AssertionError):
    pass


def require(condition, finding):
    if not condition:
        raise Finding(finding)


def points(cards, rules):
    values = [min(card, 10) for card in cards]
    aces = values.count(1)
    high = [0, aces] if rules["aces"] == "all-drop" else range(aces + 1)
    return max((total for count in high if (total := sum(values) + 10 * count) <= 21), default=sum(values))


def allowed_ratios(hand, dealer, rules):
    """What the rules pay for these cards. A record does not say whether a two-card 21 came from a split."""
    mine, theirs = points(hand["cards"], rules), points(dealer, rules)
    pays = {key: Fraction(*map(int, ratio.split(":"))) for key, ratio in rules["pays"].items()}
    tie = 0 if rules["ties"] == "push" else -1
    natural = mine == 21 and len(hand["cards"]) == 2
    if special := {"forfeit": {-1}, "quick": {-1, Fraction(-1, 2), Fraction(1, 2), 1}}.get(hand["outcome"]):
        return special
    if hand["outcome"] == "surrender":
        return {Fraction(-1, 2)}
    if mine > 21 or (theirs == 21 and rules["dealer_21_wins"]):
        return {-1}
    if theirs == 21 and len(dealer) == 2:
        return {tie, -1} if natural else {-1}
    if 0 < rules["charlie_cards"] <= len(hand["cards"]):
        return {pays["charlie"]}
    plain = tie if mine == theirs else -1 if mine < theirs <= 21 else pays["twenty_one"] if mine == 21 else 1
    return {plain, pays["two_card_21"]} if natural else {plain}


class Auditor:
    def __init__(self, opening_bank, starting_chips, staff):
        self.staff = staff
        self.opening_bank, self.starting_chips = opening_bank, starting_chips
        self.balances, self.paid, self.rounds = Counter(), {}, {}
        self.last_posting = (0,)
        self.announced = set()
        self.reasons, self.sold, self.started = Counter(), Counter(), set()

    def saw_sending(self, db):
        require(not db.in_transaction, "something was announced before it was committed")

    def saw_result(self, record):
        require(record["round"] not in self.announced, f"round {record['round']} settled twice")
        self.announced.add(record["round"])

    def check(self, db):
        self._replay(db)
        stored = {row[:3]: row[3] for row in db.execute("SELECT * FROM accounts")}
        require(
            stored == {each: chips for each, chips in self.balances.items() if chips}, "balances differ from postings"
        )
        require(-stored[("outside", "opening", "")] == self.opening_bank, "the bank was opened twice")
        for number in sorted({*self.paid, *(self.announced - self.rounds.keys())}):
            row = db.execute("SELECT record FROM rounds WHERE number = ?", (number,)).fetchone()
            require(row, f"round {number} was paid or announced, and is not on record")
            self._check_round(json.loads(row[0]), self.paid.pop(number, Counter()))

    def check_whole(self, db):
        """From the first posting again, in case the past was rewritten."""
        fresh = Auditor(self.opening_bank, self.starting_chips, self.staff)
        fresh.announced = self.announced
        fresh.check(db)
        require(all(fresh.rounds.get(number) == record for number, record in self.rounds.items()), "a round changed")

    def check_money(self, spent):
        """Beyond the chips that the config and staff gave, there must be one for each unit of money spent."""
        real = {each: chips for each, chips in self.balances.items() if "practice" not in f"{each[0]} {each[1]}"}
        chips = sum(chips for each, chips in real.items() if each[0] != "outside")  # less debts
        given = -sum(real.get(("outside", source, ""), 0) for source in GIVEN)
        grown = chips - given - sum(spent.values())
        require(grown <= 0, f"money and chips together grew by {grown}")
        require(grown >= 0, f"money and chips together shrank by {-grown}")
        for player, money in spent.items():
            require(money == self.sold[player], f"{player} spent {money}, and was sold {self.sold[player]} chips")

    def _replay(self, db):
        rows = db.execute("SELECT * FROM postings WHERE id >= ? ORDER BY id", self.last_posting[:1]).fetchall()
        if self.last_posting[0]:
            require(rows[:1] == [self.last_posting], "a committed posting was undone")
            del rows[0]
        for row in rows:
            source, target, (amount, reason, number) = row[2:5], row[5:8], row[8:11]
            self.balances[source] -= amount
            self.balances[target] += amount
            self.reasons[reason.rstrip("0123456789 ")] += 1
            require(self.balances[source] >= 0 or source[0] in ("outside", "debt"), f"{source} went below zero")
            practice = ["practice" in side[0] or side[1] == "practice" for side in (source, target)]
            require(practice[0] == practice[1], "practice chips were mixed with real ones")
            if "outside" in (source[0], target[0]) and "staff" in (source[1], target[1]):
                require(row[11] == self.staff, "someone other than staff made or destroyed chips")
            require("state.yaml" not in (source[1], target[1]), "an edit that nobody made to state.yaml was booked")
            if source[:2] == ("outside", "starting"):
                require(amount == self.starting_chips and target not in self.started, "starting chips were invented")
                self.started.add(target)
            if source[:2] == ("outside", "cashier"):
                self.sold[target[1]] += amount
            elif target[:2] == ("outside", "cashier"):
                self.sold[source[1]] -= amount
            if reason == "settle":
                require(number not in self.rounds, f"round {number} was paid twice")
                self.paid.setdefault(number, Counter()).update({source[1]: -amount, target[1]: amount})
            self.last_posting = row

    def _check_round(self, record, paid):
        owed = Counter()
        for hand in record["hands"]:
            ratios = {0} if "void" in record else allowed_ratios(hand, record["dealer"]["cards"], record["rules"])
            require(hand["net"] in {floor(hand["stake"] * ratio) for ratio in ratios}, f"a wrong payout in {record}")
            net = hand["net"] + hand.get("insurance_net", 0)
            owed.update({hand["uuid"]: net, record["banker"]["id"]: -net})
        require(owed == paid, f"round {record['round']} was not paid as recorded")
        self.rounds[record["round"]] = hash(json.dumps(record))
