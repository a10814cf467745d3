"""Reads the whole ledger: the file, its documents, and the postings against the balances and the rounds."""

import heapq
import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, TypeVar

from companion.blackjack.cards import Card, CardSource, rank
from companion.blackjack.hands import Hand, total
from companion.blackjack.payouts import Outcome, settle
from companion.blackjack.proof import BadProof, Proved, source_name, verify
from companion.blackjack.rules import Rules
from companion.casino.bank.holds import may_hold, needed
from companion.casino.model.books import MAY_BE_NEGATIVE, OWN_HOUSE, THE_CASHIER, Account, players_worth
from companion.casino.model.documents import SHAPES, Address, Damaged, Documents
from companion.casino.model.record import Entry, HandRecord, Record, Shown, net_of, players_of
from companion.casino.model.state import Casino, Corrections, Dispute, House, Player, Stage, Table, Transfer
from companion.casino.table.records import face, label_of
from companion.roleplay import quick
from companion.storage import timeline
from companion.storage.documents import parse, parse_record
from companion.storage.leaders_audit import audit_leaders
from companion.storage.queries import Queries
from companion.storage.takings_audit import audit_takings
from companion.storage.tournaments_audit import audit_pools, audit_tournaments
from companion.yaml_file import shortened

Key = TypeVar("Key")
_READ_WITH_THEIR_CHIPS = ("table", "transfer")  # and reported there, if they cannot be
# A column can hold anything, even a time that is no date.
_UNREADABLE = (sqlite3.DatabaseError, TypeError, ValueError, LookupError, OverflowError, OSError)
RANKS = frozenset(range(1, 14))


def audit(ledger: Queries) -> list[str]:
    """Every difference found; none means that the books balance."""
    return list(findings(ledger))


def findings(ledger: Queries, on_round: Callable[[], None] = lambda: None) -> Generator[str, None, None]:
    """Each as it is found. A part that cannot be read is a finding, and hides nothing in the others."""
    parts = {
        "file": _file(ledger),
        "documents": audit_documents(ledger),
        "balances": _balances(ledger),
        "rounds": audit_rounds(ledger, on_round),
        "leaderboards": audit_leaders(ledger),
        "holds": _holds(ledger),
        "loans": _loans(ledger),
        "refunds": _refunds(ledger),
        "transfers": _transfers(ledger),
        "tournaments": audit_tournaments(ledger),
        "takings": audit_takings(ledger),
        "uses of roles": _role_uses(ledger),
    }
    for name, part in parts.items():
        try:
            yield from map(shortened, part)
        except _UNREADABLE as error:
            yield shortened(f"the {name} cannot be read to the end ({error})")


def _file(ledger: Queries) -> Iterator[str]:
    yield from (f"the file is damaged: {line}" for line in ledger.corruption())
    if ledger.id is None:
        yield "the ledger's id is missing"
    yield from (f"revision {number} of state.yaml cannot be read" for number in ledger.unreadable_revisions())


def _role_uses(ledger: Queries) -> Iterator[str]:
    yield from (f"a use of a role has the time {use.time!r}" for use in ledger.role_uses() if type(use.time) is not int)


def _label(account: Account) -> str:
    return " ".join(filter(None, account))


def _balances(ledger: Queries) -> Iterator[str]:
    replayed: Counter[Account] = Counter()
    overdrawn = set()
    for time, posting, _ in ledger.postings():
        if type(time) is not int:
            yield f"a posting has the time {time!r}"
        replayed[posting.source] -= posting.amount
        replayed[posting.target] += posting.amount
        if replayed[posting.source] < 0 and posting.source.kind not in MAY_BE_NEGATIVE:
            overdrawn.add(posting.source)
        if not replayed[posting.source]:
            del replayed[posting.source]  # or every hold and transfer there ever was would stay in memory
    yield from (f"{_label(account)} went below zero" for account in sorted(overdrawn))
    if any(_differences(ledger.standings(), players_worth(replayed))):
        yield "the standings that `top` shows differ from the postings"
    for account, stored, posted in sorted(_differences(ledger.stored_accounts(), replayed)):
        yield f"{_label(account)} holds {stored}, but its postings come to {posted}"


def _differences(stored: Iterable[tuple[Key, int]], replayed: Counter[Key]) -> Iterator[tuple[Key, int, int]]:
    """Empties `replayed` as it goes, so that no balance is in memory twice."""
    for key, chips in stored:
        if chips != (posted := replayed.pop(key, 0)):
            yield key, chips, posted
    yield from ((key, 0, posted) for key, posted in replayed.items() if posted)


def _holds(ledger: Queries) -> Iterator[str]:
    held = ledger.holds()
    tables = Documents[Table]("table", ledger.peek, ledger.document_keys)
    for name in tables.names():
        try:
            need = needed(tables[name])
        except Damaged as damaged:
            yield str(damaged)
            continue
        for account, chips in need.items():
            if not may_hold(tables[name], account, has := held.pop(account.hold(name), 0)):
                yield f"table {name} holds {has} from {_label(account)}, but its bets need {chips}"
    yield from audit_pools(ledger, held)
    yield from (f"{_label(account)} holds {chips} for no bet" for account, chips in held.items())


def _loans(ledger: Queries) -> Iterator[str]:
    unmatched = Counter({account.owner: lent for account, lent in ledger.balances("house-lent").items()})
    unmatched.update({account.owner: owed for account, owed in ledger.balances("claim").items()})
    for account, debt in ledger.balances("debt").items():
        unmatched[account.place] += debt if account.place != THE_CASHIER else 0
    yield from (f"the loans of {house} and its debtors differ by {gap}" for house, gap in unmatched.items() if gap)


def _refunds(ledger: Queries) -> Iterator[str]:
    """A round's sequel is what keeps its refund from being made twice."""
    unmatched: Counter[tuple[str, str]] = Counter()
    for _, posting, _ in ledger.refund_postings():
        unmatched[str(posting.round), posting.target.owner] += posting.amount
    sequels = Documents[Corrections]("sequel", ledger.peek, ledger.document_keys)
    for number in sequels.names():
        with suppress(Damaged):  # a finding of its own
            unmatched.subtract({(number, player): each.amount for player, each in sequels[number].refunds.items()})
    for (number, player), gap in unmatched.items():
        if gap:
            yield f"round {number}: the refund paid to {player} and the one on record differ by {gap}"


def _transfers(ledger: Queries) -> Iterator[str]:
    held = ledger.balances("pending")
    transfers = Documents[Transfer]("transfer", ledger.peek, ledger.document_keys)
    for key in transfers.names():
        try:
            transfer = transfers[key]
        except Damaged as damaged:
            yield str(damaged)
            continue
        if transfer.stage in (Stage.OPEN, Stage.PENDING) and held.pop(transfer.held, 0) != transfer.chips:
            yield f"transfer {transfer.number} does not hold its {transfer.chips} chips"
    yield from (f"{_label(account)} holds {chips} for no transfer" for account, chips in held.items())


def audit_documents(ledger: Queries) -> Iterator[str]:
    for kind, key, body in ledger.stored_documents():
        if kind not in SHAPES:
            yield f"the stored {kind} {key!r} is of no known kind"
            continue
        try:
            document = parse(kind, key, body)
        except Damaged as damaged:
            if kind not in _READ_WITH_THEIR_CHIPS:
                yield str(damaged)
            continue
        if _own_key(document) not in (None, key):
            yield f"the stored {kind} {key!r} says that it is {_own_key(document)!r}"
        if isinstance(document, Casino):
            yield from _casino(ledger, document)
        for other_kind, other in _mentions(kind, document):
            if ledger.document(other_kind, other) is None:
                yield f"the stored {other_kind} {other!r} is missing, though the {kind} {key!r} names it"
    yield from _missing(ledger)


def _own_key(document: object) -> str | None:
    match document:
        case Player():
            return document.id
        case House() | Table():
            return document.name
        case Transfer():
            return str(document.number)
    return None


def _mentions(kind: str, document: object) -> list[Address]:
    match document:
        case str() if kind == "name":
            return [("player", document)]
        case House(owner=str(owner)):
            return [("player", owner)]
        case Table():
            return [("house", document.house), *(("player", seat.player) for seat in document.seats)]
        case Transfer() | Dispute():
            return [("player", document.player)]
        case Player():
            return [(kind, key) for kind, key in (("house", document.owns), ("dispute", document.dispute)) if key]
    return []


def _casino(ledger: Queries, casino: Casino) -> Iterator[str]:
    if not casino.opened:
        yield "the stored casino says that it never opened"
    if casino.rounds < (newest := ledger.newest_round()):
        yield f"the stored casino has counted {casino.rounds} rounds, but round {newest} is on record"


def _missing(ledger: Queries) -> Iterator[str]:
    if ledger.in_use():
        for kind, key in (("casino", ""), ("house", OWN_HOUSE)):
            if ledger.document(kind, key) is None:
                yield f"the {kind}'s own document is missing"
    for kind, owner in ledger.accounts_without_owners():
        yield f"the stored {kind} {owner!r} is missing, though it has chips"
    for reason, owner, times in ledger.repeated_gifts():
        yield f"{owner} was given the {reason} chips {times} times"


def audit_rounds(ledger: Queries, on_round: Callable[[], None]) -> Iterator[str]:
    """All four come in the order of their rounds, so only one round is ever in memory."""
    rows: Iterable[tuple[int, str, Any]] = heapq.merge(
        ((number, "record", body) for number, body in ledger.stored_rounds()),
        ((number, "payment", payment) for number, *payment in ledger.settlements()),
        ((number, "player", player) for number, player in ledger.round_players()),
        ((row[2], "timeline", row) for row in ledger.timeline()),
        key=itemgetter(0),
    )
    proofs: dict[str, Proved] = {}
    for number, of_round in groupby(rows, key=itemgetter(0)):
        body, players, listed = None, set(), []
        paid: Counter[str] = Counter()
        for _, kind, row in of_round:
            if kind == "record":
                body = row
            elif kind == "player":
                players.add(row)
            elif kind == "timeline":
                listed.append(row)
            else:
                source, target, amount = row
                paid[source] -= amount
                paid[target] += amount
        if body is None:
            yield f"round {number} was {'paid' if paid else 'played'} but has no record"
        else:
            yield from _round(number, body, paid, players, listed, proofs)
            on_round()


def _round(
    number: int, body: bytes, paid: Counter[str], players: set[str], listed: list[Any], proofs: dict[str, Proved]
) -> Iterator[str]:
    try:
        record = parse_record(number, body)
        rules, to_list = _rules(json.dumps(record["rules"])), timeline.rows_of(record)
    except (Damaged, ValueError):
        yield f"round {number}: its record cannot be read"
        return
    if record["round"] != number:
        yield f"round {number} has the record of round {record['round']}"
    if players != players_of(record) or set(listed) != set(to_list):
        yield f"round {number} is not in the history of just those who played it"
    yield from audit_proof(record, rules, proofs)
    owed: Counter[str] = Counter()
    for hand in record["hands"]:
        owed[hand["uuid"]] += net_of(hand)
        owed[record["banker"]["id"]] -= net_of(hand)
    if owed != paid:
        yield f"round {number} was not paid as its record says"
    if not _adds_up(record["dealer"], record, rules):
        yield f"round {number}: the dealer's cards {record['dealer']['cards']} do not make {record['dealer']['total']}"
    for hand in record["hands"]:
        whose = f"round {number}: the cards {hand['cards']} of {hand['player']!r}"
        if not _adds_up(hand, record, rules):
            yield f"{whose} do not make {hand['total']}"
        recorded = (hand["outcome"], hand["net"], hand.get("insurance_net", 0))
        if recorded not in (fair := _fair_results(hand, record, rules)):
            yield f"{whose} come to {_show(*fair[0])}, but the record says {_show(*recorded)}"


@lru_cache(256)
def _rules(stored: str) -> Rules:
    return Rules.model_validate_json(stored, extra="ignore")


def _adds_up(shown: Shown, record: Record, rules: Rules) -> bool:
    if record.get("quick") and not shown["cards"]:  # dice or checks decided it
        return True
    return RANKS.issuperset(shown["cards"]) and total(shown["cards"], rules).points == shown["total"]


def _fair_results(hand: HandRecord, record: Record, rules: Rules) -> list[tuple[str, int, int]]:
    """Outcome, net and the insurance's net. There are two where a record does not say whether its player pressed."""
    stake, insurance, dealer = hand["stake"], hand.get("insurance", 0), record["dealer"]
    if "void" in record:
        return [("void", 0, 0)]
    if record.get("quick"):
        if hand["total"] == dealer["total"]:  # there was no final hand
            won = all(check["success"] for check in record.get("checks", []))
            return [("quick", quick.net(stake, won=won, pressed=False), 0)]
        won = hand["total"] > dealer["total"]
        return [("quick", quick.net(stake, won=won, pressed=pressed), 0) for pressed in (False, True)]
    if hand["outcome"] == "forfeit":
        return [("forfeit", -stake, -insurance)]
    played = Hand(hand["uuid"], stake, hand["cards"], insurance)
    played.from_split = sum(each["uuid"] == hand["uuid"] for each in record["hands"]) > 1
    played.surrendered = rules.surrender and hand["outcome"] == Outcome.SURRENDER
    return [settle(played, dealer["cards"], rules)]


def _show(outcome: str, net: int, insurance_net: int) -> str:
    return f"{outcome} {net:+}" + (f" and insurance {insurance_net:+}" if insurance_net else "")


def audit_proof(record: Record, rules: Rules, latest: dict[str, Proved]) -> Iterator[str]:
    """`latest` is each table's last proof, which this keeps up."""
    if "proof" not in record:
        return
    whose = f"round {record['round']}: its proof"
    try:
        proved = verify(record["proof"])
    except BadProof as bad:
        yield f"{whose} does not hold ({bad.flaw})"
        return
    if not _follows(latest.get(record["table"]), proved):
        yield f"{whose} does not follow from the one before it at its table"
    latest[record["table"]] = proved
    seeds, cards = proved.rounds[-1]
    seats = [list(hands) for _, hands in groupby(record["hands"], key=lambda hand: hand["uuid"])]
    stakes = [hands[0]["stake"] // (2 if hands[0].get("doubled") else 1) for hands in seats]
    if proved.source != source_name(CardSource.for_rules(rules)):
        yield f"{whose} is for other cards than its rules name"
    if seeds[-1:] != ["-".join(map(str, stakes))]:
        yield f"{whose} is for other stakes"
    if proved.label and proved.label != label_of(record, rules, len(cards)):
        yield f"{whose} names another round or other hands"
    ranks = [rank(card) for card in cards]
    if not _dealt_as_recorded(ranks, seats, record, rules):
        yield f"{whose} gives the cards {ranks}, which are not those on record"
    elif "moves" in record and not _shown_as_drawn(cards, record["moves"], len(seats), rules):
        yield f"{whose} gives other cards than its moves show"


def _follows(before: Proved | None, proved: Proved) -> bool:
    """It opens a new book, or adds one round to the last. Otherwise a round was hidden, rewritten or dealt again."""
    earlier = before.rounds if before and before.commitment == proved.commitment else []
    return proved.rounds[:-1] == earlier


def _shown_as_drawn(cards: list[Card], moves: list[Entry], players: int, rules: Rules) -> bool:
    """In order and with their suits. A face-down card is noted only if it is turned, before the dealer draws."""
    drawn = [face(card) for card in cards]
    noted = [each for each in moves if each["kind"] == "card"]
    if rules.deals_hidden_card:
        hidden = drawn.pop(2 * players + 1)
        dealers = [index for index, each in enumerate(noted) if "uuid" not in each]
        if len(dealers) > 1:
            drawn.insert(dealers[1], hidden)
    return [(each.get("card"), each.get("suit")) for each in noted] == [
        (each["card"], each.get("suit")) for each in drawn
    ]


def _dealt_as_recorded(ranks: list[int], seats: list[list[HandRecord]], record: Record, rules: Rules) -> bool:
    """Deals them out again. Splitting reorders a player's cards, so those are compared in any order."""
    coming, hidden_first = iter(ranks), rules.deals_hidden_card
    dealer = list(islice(coming, 0 if hidden_first else 1))
    openings = [list(islice(coming, 2)) for _ in seats]
    dealer += islice(coming, 2 if hidden_first else 0)
    for hands, opening in zip(seats, openings, strict=True):
        held = [card for hand in hands for card in hand["cards"]]
        dealt = [*opening, *islice(coming, max(0, len(held) - 2))]
        if dealt != held and not (len(hands) > 1 and sorted(dealt) == sorted(held)):
            return False
    dealer += coming
    never_turned = hidden_first and "void" in record and dealer[:-1] == record["dealer"]["cards"] == dealer[:1]
    return dealer == record["dealer"]["cards"] or never_turned
