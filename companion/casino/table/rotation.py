"""Who deals at a rotating table, and how much they can cover.

The rotation is a queue in seat order, and only banking a round sends anyone to the back. Whoever misses their turn,
for any reason, waits at the front, and deals before they bet again.
"""

from companion.casino.bank.holds import match_holds
from companion.casino.bank.limits import check_may_stake
from companion.casino.model.actor import Sureness
from companion.casino.model.facts.tables import BankerChosen, BankerSkipped
from companion.casino.model.messages import Refusal
from companion.casino.model.stakes import Banker
from companion.casino.model.state import Parting, Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import check_sender

IDLE_ROUNDS, IDLE_ROUNDS_FIXED = 3, 10  # banked without a command


def enrol(table: Table, player: str) -> None:
    """Queue a newcomer, who is in the last seat, behind the seat before theirs."""
    if player in table.dealing.rotation:
        return
    before = [seat.player for seat in table.seats if seat.player in table.dealing.rotation]
    table.dealing.rotation.insert(
        table.dealing.rotation.index(before[-1]) + 1 if before else len(table.dealing.rotation), player
    )
    absent = [each for each in table.dealing.rotation if not table.seat(each)]
    if len(absent) > 2 * table.settings.seats:
        table.dealing.rotation.remove(absent[-1])


def switch(table: Table) -> None:
    """To or from a rotating deal. The queue is kept meanwhile, or switching there and back would skip a turn."""
    dealing, seated = table.dealing, [seat.player for seat in table.seats]
    dealing.banker = None
    if table.latest.dealer == "rotating":
        dealing.rotation, dealing.set_aside = dealing.set_aside if seated else [], []
        for player in seated:
            if player not in dealing.rotation:
                dealing.rotation.append(player)
    else:
        dealing.rotation, dealing.set_aside = [], dealing.rotation


def can_deal(step: Step, table: Table, player: str) -> bool:
    if not table.seat(player) or player not in step.presence.online or table.sits_out(player):
        return False
    if table.social and table.social.fixed and player != table.social.banker:
        return False
    try:
        check_may_stake(step, table, step.state.players[player])
    except Refusal:
        return False
    smallest = table.settings.rules.cover(table.settings.min_bet)
    return _cover(step, table, player) >= smallest * _bettors(table)


def is_due(step: Step, table: Table, player: str) -> bool:
    """Whether they came back after their turn had come, and so deal before they bet again."""
    if (
        not table.stakes.players_bank
        or table.dealing.banker not in table.dealing.rotation
        or player not in table.dealing.rotation
    ):
        return False
    ahead = table.dealing.rotation.index(player) < table.dealing.rotation.index(table.dealing.banker)
    return ahead and can_deal(step, table, player)


def choose_dealer(step: Step, table: Table) -> None:
    """Settle who banks the coming round, and announce it when that or the maximum changes."""
    before = table.dealing.banker
    if table.at_rest:
        match_holds(step, table)
        table.dealing.banker = next((each for each in _queue(step, table) if can_deal(step, table, each)), None)
    if table.dealing.banker is None:
        return
    if table.at_rest and table.stakes.banker is not Banker.HOST:
        _tell_of_skips(step, table, table.dealing.banker)
    most = max_bet(step, table)
    if (table.dealing.banker, most) != (before, table.dealing.announced_max):
        table.dealing.announced_max = most
        banker = step.state.person(table.dealing.banker)
        step.journal.announce(table, BankerChosen(banker, table.settings.min_bet, most, alone=len(table.seats) < 2))


def note_walkout(table: Table, player: str) -> None:
    walked_out = [each for each in table.dealing.walked_out if each != player and each in table.dealing.rotation]
    table.dealing.walked_out = [*walked_out, player]


def _queue(step: Step, table: Table) -> list[str]:
    """Whoever has walked out on the coming round comes last for it, if two others are there to play it."""
    rotation, walked_out = table.dealing.rotation, table.dealing.walked_out
    others = [each for each in rotation if each not in walked_out and table.seat(each) and not table.sits_out(each)]
    return [*others, *rotation] if sum(each in step.presence.online for each in others) > 1 else rotation


def end_turn(step: Step, table: Table, *, taken: bool) -> None:
    banker, table.dealing.banker = table.dealing.banker, None
    table.dealing.walked_out.clear()
    if banker is None or not taken:
        return
    if banker in table.dealing.rotation:
        table.dealing.rotation.remove(banker)
        table.dealing.rotation.append(banker)
    if seat := table.seat(banker):
        seat.skipped = False
    watch_for_idleness(step, table, banker)


def max_bet(step: Step, table: Table) -> int:
    """A player dealer's cover is shared equally among the seats, with room for a split."""
    settings = table.settings
    if table.dealing.banker is None:
        return settings.max_bet
    return _share(step, table, table.dealing.banker)


def reciprocal_bet(step: Step, table: Table, player: str) -> int | None:
    """Where each banks in turn, nobody bets more than they would cover themselves, or did in their last turn."""
    if table.stakes.banker is not Banker.EACH_IN_TURN or not table.stakes.are_real:
        return None
    now = _share(step, table, player)
    return max(table.settings.min_bet, min(now, table.dealing.covered.get(player, now)))


def note_cover(step: Step, table: Table, *, first: bool) -> None:
    """As each bet is placed, keeps the lowest maximum. Where that was the table's own, it holds nobody back."""
    dealing = table.dealing
    if dealing.banker is None:
        return
    earlier = table.settings.max_bet if first else dealing.covered.get(dealing.banker, table.settings.max_bet)
    dealing.covered = {
        each: most for each, most in dealing.covered.items() if each in dealing.rotation and each != dealing.banker
    }
    if (most := min(earlier, max_bet(step, table))) < table.settings.max_bet:
        dealing.covered[dealing.banker] = most


def _share(step: Step, table: Table, player: str) -> int:
    settings = table.settings
    hands = _bettors(table) * (2 if settings.rules.split else 1)
    share = int(_cover(step, table, player) / (settings.rules.best_payout * hands))
    return max(settings.min_bet, min(settings.max_bet, share))


def _tell_of_skips(step: Step, table: Table, dealer: str) -> None:
    for player in table.dealing.rotation[: table.dealing.rotation.index(dealer)]:
        if player in table.dealing.walked_out:
            continue
        if (seat := table.seat(player)) and player in step.presence.online and not (seat.skipped or seat.sitting_out):
            seat.skipped = True
            step.journal.announce(table, BankerSkipped(step.state.person(player)))


def watch_for_idleness(step: Step, table: Table, player: str) -> None:
    """A banker has nothing to type, so one who has walked away could otherwise be played against for ever."""
    if not table.stakes.are_real or not (seat := table.seat(player)):
        return
    banker = step.state.players[player]
    banker.banked_idle += 1
    left = _idle_rounds_left(table, banker)
    if left <= 0:
        seat.evicted = Parting.BANKED_IDLE
    elif left == 1:
        step.journal.tell(player, "seat.still_banking")


def hear_from(step: Step, player: Player) -> None:
    """Only a certain sender shows that a banker is still there. Once they have been warned, they are asked."""
    table = step.state.tables.get(player.table) if player.banked_idle else None
    if table and table.stakes.between_players and _idle_rounds_left(table, player) <= 1:
        check_sender(step)
    if step.actor.sure is Sureness.CERTAIN:
        player.banked_idle = 0


def _idle_rounds_left(table: Table, banker: Player) -> int:
    return (IDLE_ROUNDS_FIXED if table.stakes.banker is Banker.HOST else IDLE_ROUNDS) - banker.banked_idle


def _cover(step: Step, table: Table, player: str) -> int:
    account = table.wallet(player)
    return step.books[account] + step.books[account.hold(table.name)]


def _bettors(table: Table) -> int:
    return max(1, len(table.seats) - 1)
