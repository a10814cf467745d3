"""Answering "I was cheated": retelling a round, taking a dispute of it, and refunding or dismissing that."""

from contextlib import suppress

from companion.casino.bank import limits, receipts
from companion.casino.bank.credit import check_not_at_stake
from companion.casino.model.actor import Role
from companion.casino.model.books import bank, outside, wallet
from companion.casino.model.facts.records import LossRefunded
from companion.casino.model.messages import Button, Keyword, Refusal, Signed, button, message
from companion.casino.model.record import Record, counts, gain, house_of, players_of
from companion.casino.model.state import Corrections, Dispute, Player, Redress
from companion.casino.model.state.disputes import dispute_key
from companion.casino.model.step import Step
from companion.casino.people.disputes import prefix_for
from companion.casino.people.players import check_sender, find_player
from companion.casino.people.roles import alert, is_staff, lacks_role
from companion.casino.table.retelling import retell
from companion.text import rows

MAX_REASON = 100  # characters, so that any dispute fits on a screen
MOST_A_DAY = 5  # each alerts the staff, and an owner could dismiss their own and start again
ROWS = 9  # of chat for the list, which leaves one for [More]
HEADING_ROWS = 2  # above each reason
MARGIN = "MM "  # as wide as the mark that begins each line


def show_round(step: Step, player: Player, number: int | None = None) -> None:
    """With no number, their last."""
    record = _named_or_last(step, player, number)
    sat = player.id in (*players_of(record), record["dealer"].get("uuid"))
    staff, owner = is_staff(step, player.id), player.owns == house_of(record)
    if not (sat or staff or owner):
        raise Refusal("record.not_yours", round=record["round"])
    if not sat:
        check_sender(step)
    if staff or owner:
        step.journal.actions.append((player.id, f"round {record['round']}"))
    step.journal.show([player.id], retell(step, record, None if staff else player))


def dispute(step: Step, player: Player, complaint: tuple[int | None, str]) -> None:
    """Flags one of a player's rounds for its house's owner and the staff. With no number, it is their last."""
    number, reason = complaint
    if not (reason := reason.strip()):
        raise Refusal("refused.usage", usage=Keyword("dispute [ROUND] REASON"))
    _check_length(reason)
    if waiting := step.state.disputes.get(player.dispute):
        raise Refusal("dispute.one_at_a_time", round=waiting.round)
    record = _named_or_last(step, player, number)
    number, house = record["round"], house_of(record)
    if player.id not in players_of(record):
        raise Refusal("record.not_yours", round=number)
    _check_can_be_put_right(step, record, player)
    sequel = step.state.sequels.setdefault(str(number), Corrections())
    if player.id in sequel.disputed:
        raise Refusal("dispute.answered", round=number)
    if player.disputes_raised.today(step.local_time) >= MOST_A_DAY:
        raise Refusal("dispute.enough", most=MOST_A_DAY)
    player.disputes_raised.add(step.local_time, 1)
    player.dispute = dispute_key(house, number, len(sequel.disputed))
    sequel.disputed.append(player.id)
    step.state.disputes.put(player.dispute, Dispute(player.id, number, reason))
    step.journal.tell(player.id, "dispute.taken", round=number)
    alert(step, "dispute.alert", house=house, but=[player.id], player=player.name, round=number, reason=reason)


def list_disputes(step: Step, player: Player, name: str | None = None) -> None:
    """Shows as many open disputes as fit on a screen: from the first, or from a player's."""
    if (prefix := prefix_for(step, player.id)) is None:
        raise lacks_role({Role.STAFF, Role.OWNER})
    first = prefix
    if name:
        guest = find_player(step, name)
        if not guest.dispute or not guest.dispute.startswith(prefix):
            raise Refusal("dispute.none_of_theirs", player=guest.name)
        first = guest.dispute
    keys = step.past.keys_from("dispute", prefix, first, ROWS // (HEADING_ROWS + 1) + 1)
    if not keys:
        step.journal.tell(player.id, "dispute.none")
    used = 0
    for key in keys:
        waiting = step.state.disputes[key]
        guest = step.state.players[waiting.player]
        used += HEADING_ROWS + rows(f'{MARGIN}"{waiting.reason}"')
        if used > ROWS and key != keys[0]:
            more = Button(f'disputes "{guest.name}"', message("button.more"), "disputes")
            step.journal.tell(player.id, "dispute.more", button=more)
            break
        _show_dispute(step, player, guest, waiting)


def _show_dispute(step: Step, player: Player, guest: Player, waiting: Dispute) -> None:
    record = _finished(step, waiting.round)
    whose = f'{waiting.round} "{guest.name}"'
    buttons = [button(f"round {waiting.round}", "disputes", "round")]
    with suppress(Refusal):
        _refundable(step, player, record, guest)
        buttons.append(button(f"refund {whose} dispute", "disputes", "refund"))
    buttons.append(button(f"dismiss {whose}", "disputes", "dismiss"))
    step.journal.tell(
        player.id,
        "dispute.line",
        round=waiting.round,
        table=record["table"],
        player=guest.name,
        net=Signed(gain(record, guest.id)),
        buttons=buttons,
        reason=waiting.reason,
    )


def dismiss(step: Step, player: Player, number: int, name: str, reason: str) -> None:
    """Turns a dispute down, and tells its player."""
    record = _finished(step, number)
    _check_manages(step, player, record)
    _check_length(reason := reason.strip())
    guest = _player_in(step, record, name)
    if not _close(step, guest, number, "dismissed_because" if reason else "dismissed", reason):
        raise Refusal("dispute.not_open", player=guest.name, round=number)
    if guest is not player:
        step.journal.tell(player.id, "dispute.closed", player=guest.name, round=number)


def _close(step: Step, guest: Player, number: int, outcome: str, reason: str = "") -> bool:
    """Ends a player's dispute of this round, and tells them how. Says whether they had one."""
    waiting = step.state.disputes.get(guest.dispute)
    if not (guest.dispute and waiting and waiting.round == number):
        return False
    step.state.disputes.remove(guest.dispute)
    guest.dispute = None
    receipts.tell_outcome(step, guest.id, outcome, number, reason)
    return True


def refund(step: Step, player: Player, number: int, name: str, reason: str) -> None:
    record = _finished(step, number)
    guest = _player_in(step, record, name)
    house, person = house_of(record), step.state.person(guest.id)
    if not reason.strip():
        raise Refusal("refused.usage", usage=Keyword("refund ROUND NAME REASON"))
    loss = _refundable(step, player, record, guest)
    source = outside("staff")
    if record["banker"]["kind"] == "house":
        source = bank(house)
        check_not_at_stake(step, source, loss)
    step.books.post(source, wallet(guest.id), loss, "loss refund", number, reason)
    limits.recount(step, record, guest.id, loss)
    step.state.wake_table(guest.table)
    sequel = step.state.sequels.setdefault(str(number), Corrections())
    sequel.refunds[guest.id] = Redress(guest.name, loss, player.name, reason)
    told = [player.id, guest.id, step.state.houses[house].owner]
    step.journal.show(filter(None, told), LossRefunded(step.state.person(player.id), person, number, loss, reason))
    _close(step, guest, number, "upheld")
    limits.watch_bank(step, house)


def _refundable(step: Step, player: Player, record: Record, guest: Player) -> int:
    """Returns the loss that this manager may refund to a guest, or refuses."""
    _check_manages(step, player, record)
    owners_may = record["banker"]["kind"] == "house" and limits.house_settings(step).pay  # theirs is a payment
    if not (owners_may or is_staff(step, player.id)):
        raise lacks_role({Role.STAFF})
    _check_can_be_put_right(step, record, guest)
    loss = -gain(record, guest.id)
    if guest.id == record["banker"]["id"] and (sequel := step.state.sequels.get(str(record["round"]))):
        loss -= sum(each.amount for each in sequel.proven.values())
    if loss <= 0:
        raise Refusal("record.no_loss", player=step.state.person(guest.id), round=record["round"])
    return loss


def _check_manages(step: Step, player: Player, record: Record) -> None:
    if player.owns != house_of(record) and not is_staff(step, player.id):
        raise Refusal("refused.not_your_house")


def _check_can_be_put_right(step: Step, record: Record, guest: Player) -> None:
    number = record["round"]
    if not counts(record):
        raise Refusal("tournament.was_points" if "tournament" in record else "record.was_practice", round=number)
    if step.state.casino.was_reset_after(number):
        raise Refusal("record.past_season", round=number)
    if (sequel := step.state.sequels.get(str(number))) and guest.id in sequel.refunds:
        raise Refusal("record.already_refunded", player=step.state.person(guest.id), round=number)


def _check_length(reason: str) -> None:
    if len(reason) > MAX_REASON:
        raise Refusal("refused.too_long", most=MAX_REASON)


def _player_in(step: Step, record: Record, name: str) -> Player:
    """Finds a player by name. One who was in the round comes before a stranger who has since taken their name."""
    named = [each for each in map(step.state.players.get, players_of(record)) if each and each.name == name]
    return named[0] if len(named) == 1 else find_player(step, name)


def _named_or_last(step: Step, player: Player, number: int | None) -> Record:
    if number:
        return _finished(step, number)
    if last := step.past.last_rounds(player.id, 1):
        return last[0]
    raise Refusal("standings.no_rounds")


def _finished(step: Step, number: int) -> Record:
    """A round in play has no record yet, so nothing of it can be told here."""
    if record := step.past.round(number):
        return record
    raise Refusal("record.not_over" if number <= step.state.casino.rounds else "record.no_such_round", round=number)
