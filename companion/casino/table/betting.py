"""Whether a player may bet, offering them amounts, and placing their bet."""

from typing import Literal, NamedTuple

from companion.casino.bank import limits
from companion.casino.bank.credit import credit_left
from companion.casino.bank.holds import match_holds
from companion.casino.bank.refills import way_to_chips
from companion.casino.model.facts.rounds import BetInvited, BetPlaced
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.record import How
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step
from companion.casino.table import consent, records, rotation, view

Amount = int | Literal["all", "max", "min"]
CHOICES = 4  # counting their last bet


class Allowance(NamedTuple):
    least: int
    cap: int  # the table's maximum, or their own if they are restricted
    own: int
    credit: int
    covered: int  # by the banker
    why_capped: str = "refused.over_max"

    @property
    def most(self) -> int:
        return min(self.cap, self.own + self.credit, self.covered)

    def take(self, amount: Amount) -> int:
        """Returns the chips that a bet comes to, or raises `Refusal`."""
        if self.most < self.least:
            raise Refusal("refused.no_cover", most=self.most, min=self.least)
        if isinstance(amount, str):  # `max` borrows only if there is no other way to bet
            return self.least if amount == "min" else max(min(self.most, self.own), self.least)
        if amount < self.least:
            raise Refusal("refused.under_min", min=self.least)
        if amount <= self.most:
            return amount
        if self.most == self.own + self.credit:
            raise Refusal("refused.short", most=self.most)
        raise Refusal(self.why_capped if self.most == self.cap else "refused.over_cover", most=self.most)


def place(step: Step, table: Table, seat: Seat, amount: Amount, how: How | None = None) -> None:
    """Hold a bet in place of any earlier one. A refusal comes before anything changes."""
    player, settings = step.state.players[seat.player], table.settings
    allowed = allowance(step, table, player)
    chips = allowed.take(amount)
    _explain_all(step, seat, amount, chips, allowed.own)
    first = not table.bets
    rotation.note_cover(step, table, first=first)
    seat.bet = player.last_bet = chips
    records.note(step, table.trail, "bet", player.id, how or records.how_asked(step), {"amount": chips})
    match_holds(step, table)
    waiting = not ready_to_deal(step, table)
    starts = first and waiting and not (table.dealing.dealer or table.progress.paused_by)
    dealer = step.state.dealer(table).id
    seconds = settings.bet_seconds * settings.stretch
    placed = BetPlaced(step.state.person(player.id), chips, seconds, starts, not waiting, dealer)
    step.journal.announce(table, placed)


def allowance(step: Step, table: Table, player: Player) -> Allowance:
    """Returns what a player may bet now, or raises `Refusal`. Every offer and every bet comes through here."""
    check_taken(step, table, player)
    _check_not_broke(step, table, player.id)
    seat = table.seat(player.id)
    means = _means(step, table, player.id, seat.bet if seat else 0)
    allowed = Allowance(table.settings.min_bet, player.bet_cap(table, step.now), *means)
    if narrower := cap_between_players(step, table, player, min(allowed.cap, allowed.covered)):
        allowed = allowed._replace(cap=narrower[0], why_capped=narrower[1])
    allowed.take("min")
    return allowed


def cap_between_players(step: Step, table: Table, player: Player, cap: int) -> tuple[int, str] | None:
    """Returns a lower maximum than `cap`, and the refusal that explains it, where a player's bank calls for one."""
    caps = {
        "refused.over_own_cover": rotation.reciprocal_bet(step, table, player.id),
        "refused.over_passing": limits.may_lose(step, table, player),
    }
    return min(((most, why) for why, most in caps.items() if most is not None and most < cap), default=None)


def _means(step: Step, table: Table, player: str, standing: int) -> tuple[int, int, int]:
    """Returns their own chips, their credit, and the most that the banker covers, in place of a standing bet."""
    rules = table.settings.rules
    own, cover = step.books[table.wallet(player)] + standing, step.books[table.banker_account] + rules.cover(standing)
    covered = min(int(cover / rules.best_payout), rotation.max_bet(step, table))
    if credit := credit_left(step, table, player):  # the bank may also have to lend part of the stake
        covered = min(covered, int((cover + own) / (rules.best_payout + 1)))
    return own, credit, covered


def place_kept_bets(step: Step, table: Table) -> None:
    for seat in table.seats:
        amount, seat.next_bet = seat.next_bet, 0
        if amount:
            try:
                place(step, table, seat, amount, seat.next_bet_how)
            except Refusal as refusal:
                step.journal.tell(seat.player, "bet.not_kept", amount=amount, why=refusal.why)


def yet_to_bet(step: Step, table: Table) -> list[str]:
    return [
        seat.player
        for seat in table.seats
        if not seat.bet and seat.player in step.presence.online
        if seat.player != table.dealing.banker
        and not table.sits_out(seat.player)
        and not rotation.is_due(step, table, seat.player)
    ]


def ready_to_deal(step: Step, table: Table) -> bool:
    return bool(table.bets) and not (table.dealing.dealer or table.progress.paused_by or yet_to_bet(step, table))


def check_taken(step: Step, table: Table, player: Player) -> None:
    limits.check_welcome(step, player, table)
    if table.stakes.contested:
        check_bet_is_open(table, player.id)
        return
    if table.sits_out(player.id):
        raise Refusal("scene.gm_cannot_bet" if player.id == table.gm else "scene.quick_first")
    limits.check_may_stake(step, table, player)
    if table.stakes.house_banks:
        limits.check_house_takes_bet(step, player, table)
        if table.settings.require_dealer and not any(each in step.presence.online for each in table.dealing.shifts):
            raise Refusal("refused.needs_dealer", table=table.name)
    if not table.stakes.players_bank:
        return
    if table.dealing.banker is None:
        if table.social and table.social.fixed and not table.seat(table.social.banker):
            raise Refusal("refused.host_away", player=step.state.person(table.social.banker))
        raise Refusal("refused.nobody_can_deal", cover=table.settings.rules.cover(table.settings.min_bet))
    if table.dealing.banker == player.id:
        raise Refusal("refused.you_deal")
    if rotation.is_due(step, table, player.id):
        raise Refusal("refused.you_deal_next")
    if banker := consent.awaited(table):
        raise Refusal("terms.not_agreed", player=step.state.person(banker.player))


def check_bet_is_open(table: Table, player: str) -> None:
    """Refuses to change a bet that rivals have seen, and may have answered."""
    if table.stakes.contested and (seat := table.seat(player)) and seat.bet:
        raise Refusal("tournament.bet_stands", amount=seat.bet)


def keep(step: Step, table: Table, seat: Seat, amount: Amount) -> None:
    """For the next round. Nothing is held until then."""
    limits.check_welcome(step, step.state.players[seat.player], table)
    own, credit = step.books[table.wallet(seat.player)], credit_left(step, table, seat.player)
    _check_not_broke(step, table, seat.player)
    least, most = table.latest.min_bet, table.latest.max_bet
    seat.next_bet = Allowance(least, most, own, credit, covered=most).take(amount)
    _explain_all(step, seat, amount, seat.next_bet, own)
    seat.next_bet_how = records.how_asked(step)
    step.journal.tell(seat.player, "bet.kept", amount=seat.next_bet)


def broke(step: Step, table: Table, player: str) -> Message | None:
    """What to tell someone who cannot make the smallest bet."""
    seat = table.seat(player)
    chips = step.books[table.wallet(player)] + (seat.bet if seat else 0) + credit_left(step, table, player)
    least = table.settings.min_bet if table.round is None else table.latest.min_bet
    if chips >= least:
        return None
    return message("refused.broke", most=chips, min=least, next=way_to_chips(step, player, table))


def _check_not_broke(step: Step, table: Table, player: str) -> None:
    if why := broke(step, table, player):
        raise Refusal(why.key, **why.fields)


def _explain_all(step: Step, seat: Seat, amount: Amount, chips: int, own: int) -> None:
    if amount == "all" and chips < own:
        step.journal.tell(seat.player, "bet.all_is_max", amount=chips)


def invite_the_seated(step: Step, table: Table) -> None:
    """Each of them once a round, as soon as they may bet."""
    for seat in table.seats:
        if not (seat.invited or seat.bet) and seat.player in step.presence.online:
            invite(step, table, step.state.players[seat.player], asked=False)


def invite(step: Step, table: Table, player: Player, *, asked: bool) -> bool:
    """Does nothing, and says so, if their bet would be refused."""
    if (fact := invitation(step, table, player, asked=asked)) is None:
        return False
    if seat := table.seat(player.id):
        seat.invited = True
    step.journal.show([player.id], fact, table)
    return True


def invitation(step: Step, table: Table, player: Player, *, asked: bool) -> BetInvited | None:
    if table.round:
        return None
    try:
        allowed = allowance(step, table, player)
    except Refusal:
        return None
    seat, least, most = table.seat(player.id), allowed.least, allowed.most
    again = player.last_bet if least <= player.last_bet <= most else None
    amounts = _choices(least, allowed.take("max"), again)  # none that borrows, unless every bet would
    return BetInvited(
        least, most, amounts, again, seat is not None, asked, table.stakes.players_bank, view.has_secrets(table)
    )


def _choices(least: int, most: int, again: int | None) -> tuple[int, ...]:
    """The two ends, and round numbers spread between them."""
    round_numbers = (digit * 10**zeros for zeros in range(len(str(most))) for digit in (1, 2, 5))
    ladder = sorted({least, most, *(each for each in round_numbers if least < each < most)} - {again})
    count = CHOICES - bool(again)
    if len(ladder) <= count:
        return tuple(ladder)
    return tuple(ladder[round(rung * (len(ladder) - 1) / (count - 1))] for rung in range(count))
