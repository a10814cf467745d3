"""Answering "I was cheated": retelling a round to those who may hear it, and refunding a loss."""

from typing import cast

from companion.casino.bank import limits
from companion.casino.bank.credit import check_not_at_stake
from companion.casino.model.books import bank, outside, wallet
from companion.casino.model.facts.records import Glimpse, LossRefunded, RoundRetold
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.record import Entry, Record, card_of, gain, house_of, old_card_of, players_of
from companion.casino.model.state import Corrections, Player, Redress
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import Role, check_sender, is_staff, lacks_role
from companion.casino.table.records import face, result_of
from companion.roleplay.cheats import METHODS


def show_round(step: Step, player: Player, number: int | None = None) -> None:
    """With no number, their last."""
    record = _finished(step, number) if number else next(iter(step.past.last_rounds(player.id, 1)), None)
    if record is None:
        raise Refusal("standings.no_rounds")
    sat = player.id in (*players_of(record), record["dealer"].get("uuid"))
    staff, owner = is_staff(step, player.id), player.owns == house_of(record)
    if not (sat or staff or owner):
        raise Refusal("record.not_yours", round=record["round"])
    if not sat:
        check_sender(step, "round NUMBER")
    if staff or owner:
        step.journal.actions.append((player.id, f"round {record['round']}"))
    step.journal.show([player.id], retell(step, record, None if staff else player))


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
    return RoundRetold(bare, tuple(moves), results, tuple(sequel.proven.values()), tuple(sequel.refunds.values()))


def refund(step: Step, player: Player, number: int, name: str, reason: str) -> None:
    record, guest = _finished(step, number), find_player(step, name)
    house, person = house_of(record), step.state.person(guest.id)
    if not reason.strip():
        raise Refusal("refused.usage", usage=Keyword("refund ROUND NAME REASON"))
    house_banked = record["banker"]["kind"] == "house"
    if not is_staff(step, player.id):
        if player.owns != house:
            raise Refusal("refused.not_your_house")
        if not house_banked:
            raise lacks_role({Role.STAFF})
    if record.get("practice"):
        raise Refusal("record.was_practice", round=number)
    if step.state.casino.was_reset_after(number):
        raise Refusal("record.past_season", round=number)
    sequel = step.state.sequels.setdefault(str(number), Corrections())
    if guest.id in sequel.refunds:
        raise Refusal("record.already_refunded", player=person, round=number)
    loss = -gain(record, guest.id)
    if guest.id == record["banker"]["id"]:
        loss -= sum(each.amount for each in sequel.proven.values())
    if loss <= 0:
        raise Refusal("record.no_loss", player=person, round=number)
    source = outside("staff")
    if house_banked:
        source = bank(house)
        check_not_at_stake(step, source, loss)
    step.books.post(source, wallet(guest.id), loss, "loss refund", number, reason)
    limits.recount(step, record, guest.id, loss)
    step.state.reconsider(guest)
    sequel.refunds[guest.id] = Redress(guest.name, loss, player.name, reason)
    told = [player.id, guest.id, step.state.houses[house].owner]
    step.journal.show(filter(None, told), LossRefunded(step.state.person(player.id), person, number, loss, reason))
    limits.watch_bank(step, house)


def _finished(step: Step, number: int) -> Record:
    """A round in play has no record yet, so nothing of it can be told here."""
    if record := step.past.round(number):
        return record
    raise Refusal("record.not_over" if number <= step.state.casino.rounds else "record.no_such_round", round=number)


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
