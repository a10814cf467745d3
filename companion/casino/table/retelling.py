"""Retelling a finished round, with only what its listener may know."""

from typing import cast

from companion.casino.model.facts.records import Glimpse, RoundRetold
from companion.casino.model.record import Entry, Record, card_of, house_of, old_card_of
from companion.casino.model.state import Corrections, Player
from companion.casino.model.step import Step
from companion.casino.table.records import face, result_of
from companion.roleplay.cheats import METHODS


def retell(step: Step, record: Record, listener: Player | None = None) -> RoundRetold:
    """With no listener, everything."""
    sequel = step.state.sequels.get(str(record["round"])) or Corrections()
    moves = _known_to(listener, record, sequel) if listener else record.get("moves", [])
    bare = record.copy()
    bare.pop("moves", None)
    bare.pop("checks", None)
    if "moves" not in record:
        bare["partial"] = True
    results = tuple(result_of(record, hand) for hand in record["hands"])
    proven, refunds = tuple(sequel.proven.values()), tuple(sequel.refunds.values())
    return RoundRetold(bare, tuple(moves), results, proven, refunds, step.settings.house.zone)


def _known_to(listener: Player, record: Record, sequel: Corrections) -> list[Entry | Glimpse]:
    security = listener.owns == house_of(record)
    known: list[Entry | Glimpse] = []
    for entry in record.get("moves", []):
        if entry["kind"] == "check":
            if _saw_check(listener.id, entry, security):
                known.append(entry)
        elif entry["kind"] != "cheat" or _knows_of_cheat(listener.id, entry, sequel):
            known.append(entry)
        else:
            if "old_card" in entry:
                _cover_switch(known, entry)
            if security:
                known.append(Glimpse(entry["time"], entry["player"], METHODS[entry["method"]].sign))
    return known


def _saw_check(listener: str, check: Entry, security: bool) -> bool:
    if check["for"] == "count":  # hidden from the counter too, or a misreading would give itself away
        return False
    public = check["for"] == "check"
    return public or check["uuid"] == listener or (security and check["for"] in ("review", "question"))


def _knows_of_cheat(listener: str, cheat: Entry, sequel: Corrections) -> bool:
    in_on_it = {cheat["uuid"], *cheat.get("partners", ())}
    return not cheat["success"] or listener in in_on_it or not in_on_it.isdisjoint(sequel.proven)


def _cover_switch(known: list[Entry | Glimpse], cheat: Entry) -> None:
    """The new card stands where the old one was dealt, or the final hand would give the cheat away."""
    for index, each in reversed(list(enumerate(known))):
        if isinstance(each, Glimpse) or each["kind"] != "card" or each.get("uuid") != cheat["uuid"]:
            continue
        if card_of(each) == old_card_of(cheat) and each.get("hand", 1) <= cheat.get("hand", 1):
            known[index] = cast(Entry, each | face(card_of(cheat)))
            return
