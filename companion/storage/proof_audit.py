"""Checks that a round's proof holds, and that it gives the very cards and stakes of that round."""

from collections.abc import Iterator
from itertools import groupby, islice

from companion.blackjack.cards import Card, CardSource, rank
from companion.blackjack.proof import BadProof, Proved, source_name, verify
from companion.blackjack.rules import Rules
from companion.casino.model.record import Entry, HandRecord, Record
from companion.casino.table.trail import face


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
    if rules.preset == "classic":
        hidden = drawn.pop(2 * players + 1)
        dealers = [index for index, each in enumerate(noted) if "uuid" not in each]
        if len(dealers) > 1:
            drawn.insert(dealers[1], hidden)
    return [(each.get("card"), each.get("suit")) for each in noted] == [
        (each["card"], each.get("suit")) for each in drawn
    ]


def _dealt_as_recorded(ranks: list[int], seats: list[list[HandRecord]], record: Record, rules: Rules) -> bool:
    """Deals them out again. Splitting reorders a player's cards, so those are compared in any order."""
    coming, classic = iter(ranks), rules.preset == "classic"
    dealer = list(islice(coming, 0 if classic else 1))
    openings = [list(islice(coming, 2)) for _ in seats]
    dealer += islice(coming, 2 if classic else 0)
    for hands, opening in zip(seats, openings, strict=True):
        held = [card for hand in hands for card in hand["cards"]]
        dealt = [*opening, *islice(coming, max(0, len(held) - 2))]
        if dealt != held and not (len(hands) > 1 and sorted(dealt) == sorted(held)):
            return False
    dealer += coming
    never_turned = classic and "void" in record and dealer[:-1] == record["dealer"]["cards"] == dealer[:1]
    return dealer == record["dealer"]["cards"] or never_turned
