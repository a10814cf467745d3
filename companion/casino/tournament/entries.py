"""Opening a tournament, and who may enter it. Buy-ins and the prize stay their owners', held, until it is won."""

from contextlib import suppress

from companion.casino.bank import limits, passing, receipts
from companion.casino.bank.credit import check_not_at_stake
from companion.casino.model.arguments import TournamentAsked
from companion.casino.model.books import OWN_HOUSE, bank, wallet
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Daily, Player, Table, Tournament
from companion.casino.model.state.tournaments import Status, holding_place
from companion.casino.model.step import Step
from companion.casino.people.roles import is_staff
from companion.config.casino import TableSettings

MAX_ENTRANTS = 100
STACK_BETS = 100  # a stack, in smallest bets
MOST_MIN_BET, MOST_MAX_BET = 10**4, 10**7  # so that a heat's pile covers any run of luck
FRESH_SECONDS = 600  # for which players may have a cancelled tournament's terms in mind


def live(step: Step) -> list[Tournament]:
    return [step.state.tournaments[str(number)] for number in step.state.casino.live_tournaments]


def live_on(step: Step, server: str) -> Tournament | None:
    return next((each for each in live(step) if each.server == server), None)


def entered_by(step: Step, player: str) -> Tournament | None:
    return next((each for each in live(step) if player in each.entrants), None)


def latest(step: Step) -> Tournament | None:
    with suppress(Damaged):  # it must not keep the next from opening
        return step.state.tournaments.get(str(step.state.casino.tournaments))
    return None


def stack_of(tournament: Tournament) -> int:
    return STACK_BETS * tournament.settings.min_bet


def open_for_entries(step: Step, opener: Player, table: Table, asked: TournamentAsked) -> Tournament:
    _check_venue(step, opener, table)
    casino, before = step.state.casino, latest(step)
    tournament = Tournament(
        casino.tournaments + 1,
        table.server,
        table.house,
        table.name,
        opener.id,
        _settings_from(table.latest),
        asked.buy_in,
        asked.prize,
        asked.hands,
        step.now,
        from_owner=not is_staff(step, opener.id),
    )
    if tournament.from_owner and before and before.status is Status.CANCELLED:
        is_dearer = asked.buy_in > before.buy_in or before.asks_twice
        tournament.asks_twice = is_dearer and step.now - before.time < FRESH_SECONDS
    check_may_run(step, tournament)
    _hold_prize(step, opener, tournament)
    casino.tournaments = tournament.number
    casino.live_tournaments.append(tournament.number)
    return step.state.tournaments.put(str(tournament.number), tournament)


def check_may_run(step: Step, tournament: Tournament) -> None:
    """Refuses what staff have shut, at each step up to the start."""
    if not all(limits.house_settings(step, house).open for house in (OWN_HOUSE, tournament.house)):
        raise Refusal("refused.closed", table=tournament.table)
    if tournament.buy_in or (tournament.prize and tournament.from_owner):
        passing.check_pay_is_on(step, "tournament.pay_is_off")


def check_eligible(step: Step, tournament: Tournament, player: Player) -> None:
    """Refuses someone who may not play in it. They are asked on entering, and again at the start."""
    limits.check_not_excluded(step, player)
    limits.check_not_banned(player, tournament.house)
    limits.check_served(step, player, tournament.house)
    if not tournament.buy_in:
        return
    limits.check_own_limit(step, player)
    house = limits.house_settings(step)
    limit, today = house.player_daily_loss_limit, player.winnings.get(tournament.house, Daily()).today(step.local_time)
    if limit is not None and -today >= limit:
        raise Refusal("refused.daily_loss_limit", limit=limit, zone=house.timezone)


def admit(step: Step, tournament: Tournament, player: Player) -> None:
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal("tournament.full", most=MAX_ENTRANTS)
    check_may_run(step, tournament)
    check_eligible(step, tournament, player)
    account = wallet(player.id)
    if step.books.worth(account) < tournament.buy_in and not step.books.debt(player.id):
        raise Refusal("tournament.short", amount=tournament.buy_in, chips=step.books.worth(account))
    passing.check_may_pool(step, player, account, tournament.buy_in)
    step.books.post(account, account.hold(holding_place(tournament.number)), tournament.buy_in, "hold")
    tournament.entrants.append(player.id)
    step.state.wake_table(player.table)


def let_go(step: Step, tournament: Tournament, player: str) -> None:
    account = wallet(player)
    step.books.post(account.hold(holding_place(tournament.number)), account, tournament.buy_in, "release")
    tournament.entrants.remove(player)


def drop_ineligible(step: Step, tournament: Tournament) -> None:
    for player in list(tournament.entrants):
        try:
            check_eligible(step, tournament, step.state.players[player])
        except Refusal as refusal:
            let_go(step, tournament, player)
            step.journal.tell(player, "tournament.dropped", why=refusal.why)
            receipts.keep(step, player, "buy_in_back", tournament.buy_in)


def _check_venue(step: Step, opener: Player, table: Table) -> None:
    if running := live_on(step, table.server):
        raise Refusal("tournament.one_at_a_time", table=running.table)
    if table.social or table.heat or table.latest.seats < 2:
        raise Refusal("tournament.bad_table", table=table.name)
    if table.terms.closed_by_staff and not is_staff(step, opener.id):
        raise Refusal("refused.closed_by_staff")


def _settings_from(venue: TableSettings) -> TableSettings:
    """Takes a table's game, and leaves its roleplay, whose cheats would take rivals' real chips."""
    return TableSettings(
        dealer_name=venue.dealer_name,
        rules=venue.rules,
        min_bet=min(venue.min_bet, MOST_MIN_BET),
        max_bet=min(venue.max_bet, MOST_MAX_BET),
        seats=venue.seats,
        dealer_rounds=venue.dealer_rounds,
        fair=venue.fair,
        slow=venue.slow,
        narration=venue.narration,
        **venue.timers(),
    )


def _hold_prize(step: Step, opener: Player, tournament: Tournament) -> None:
    account, prize = bank(tournament.house), tournament.prize
    if not prize:
        return
    check_not_at_stake(step, account, prize)
    if tournament.from_owner:
        passing.check_may_pool(step, opener, account, prize)
    house, today = limits.house_settings(step, tournament.house), step.state.houses[tournament.house].winnings
    room = [] if house.floor is None else [step.books.worth(account) - house.floor]
    room += [] if house.daily_loss_limit is None else [house.daily_loss_limit + today.today(step.local_time)]
    if prize > min(room, default=prize):
        raise Refusal("tournament.prize_too_big", most=max(0, min(room)))
    step.books.post(account, account.hold(holding_place(tournament.number)), prize, "hold")
