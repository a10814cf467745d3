"""Judges each finished round again, from its cards and its own rules, and compares that with what was paid."""

import heapq
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from companion.blackjack.hands import Hand, total
from companion.blackjack.payouts import Outcome, settle
from companion.blackjack.proof import Proved
from companion.blackjack.rules import Rules
from companion.casino.model.documents import Damaged
from companion.casino.model.record import HandRecord, Record, Shown, net_of, players_of
from companion.roleplay import quick
from companion.storage.documents import parse_record
from companion.storage.proof_audit import audit_proof
from companion.storage.queries import Queries

RANKS = frozenset(range(1, 14))


def audit_rounds(ledger: Queries, on_round: Callable[[], None]) -> Iterator[str]:
    """All three come in the order of their rounds, so only one round is ever in memory."""
    rows: Iterable[tuple[int, str, Any]] = heapq.merge(
        ((number, "record", body) for number, body in ledger.stored_rounds()),
        ((number, "payment", payment) for number, *payment in ledger.settlements()),
        ((number, "player", player) for number, player in ledger.round_players()),
        key=itemgetter(0),
    )
    proofs: dict[str, Proved] = {}
    for number, of_round in groupby(rows, key=itemgetter(0)):
        body, players = None, set()
        paid: Counter[str] = Counter()
        for _, kind, row in of_round:
            if kind == "record":
                body = row
            elif kind == "player":
                players.add(row)
            else:
                source, target, amount = row
                paid[source] -= amount
                paid[target] += amount
        if body is None:
            yield f"round {number} was {'paid' if paid else 'played'} but has no record"
        else:
            yield from _round(number, body, paid, players, proofs)
            on_round()


def _round(number: int, body: bytes, paid: Counter[str], players: set[str], proofs: dict[str, Proved]) -> Iterator[str]:
    try:
        record = parse_record(number, body)
        rules = _rules(json.dumps(record["rules"]))
    except (Damaged, ValueError):
        yield f"round {number}: its record cannot be read"
        return
    if record["round"] != number:
        yield f"round {number} has the record of round {record['round']}"
    if players != players_of(record):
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
