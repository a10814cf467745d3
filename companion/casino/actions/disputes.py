"""Answering "I was cheated": retelling a round to those who may hear it, and refunding a loss."""

from companion.casino.bank import limits
from companion.casino.bank.credit import check_not_at_stake
from companion.casino.model.actor import Role
from companion.casino.model.books import bank, outside, wallet
from companion.casino.model.facts.records import LossRefunded
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.record import Record, counts, gain, house_of, players_of
from companion.casino.model.state import Corrections, Player, Redress
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.people.roles import check_sender, is_staff, lacks_role
from companion.casino.table.retelling import retell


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
        check_sender(step)
    if staff or owner:
        step.journal.actions.append((player.id, f"round {record['round']}"))
    step.journal.show([player.id], retell(step, record, None if staff else player))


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
    if not counts(record):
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
    step.state.wake_table(guest.table)
    sequel.refunds[guest.id] = Redress(guest.name, loss, player.name, reason)
    told = [player.id, guest.id, step.state.houses[house].owner]
    step.journal.show(filter(None, told), LossRefunded(step.state.person(player.id), person, number, loss, reason))
    limits.watch_bank(step, house)


def _finished(step: Step, number: int) -> Record:
    """A round in play has no record yet, so nothing of it can be told here."""
    if record := step.past.round(number):
        return record
    raise Refusal("record.not_over" if number <= step.state.casino.rounds else "record.no_such_round", round=number)
