"""Paying a finished tournament: the held chips go into its pool, and the pool goes to the winners."""

from companion.casino.bank import limits, passing, receipts
from companion.casino.model.books import Account, wallet
from companion.casino.model.messages import Series, Signed
from companion.casino.model.state import Tournament
from companion.casino.model.state.tournaments import Ranking, Status, holding_place
from companion.casino.model.step import Step
from companion.casino.tournament import ranking, standings, titles

POOL = "pool"  # a kind of account, which is empty outside the step that pays


def award(step: Step, tournament: Tournament, order: Ranking) -> None:
    pool = Account(POOL, holding_place(tournament.number))
    for hold, chips in tournament.holds().items():
        step.books.post(hold, pool, chips, "buy-in" if hold.origin().kind == "player" else "added prize")
    tournament.paid = ranking.prizes(order, tournament.pool, ranking.shares_for(len(tournament.entrants)))
    tournament.status, tournament.time, tournament.champions = Status.FINISHED, step.now, order[0]
    places = {player: above + 1 for above, level in ranking.placed(order) for player in level}
    for player, chips in tournament.paid.items():
        step.books.post(pool, wallet(player), chips, "prize", note=f"place {places[player]}")
    _count_towards_limits(step, tournament)
    titles.award(step, tournament)
    champions = Series([step.state.person(each) for each in tournament.champions])
    key = "tournament.champion" if len(tournament.champions) == 1 else "tournament.champions"
    amount = tournament.paid[tournament.champions[0]]
    step.journal.tell_all(standings.listeners(step, tournament), key, players=champions, amount=amount)
    for player in tournament.entrants:
        _tell_entrant(step, tournament, player, places.get(player, len(tournament.entrants)))


def _count_towards_limits(step: Step, tournament: Tournament) -> None:
    for entrant in tournament.entrants:
        player, net = step.state.players[entrant], tournament.paid.get(entrant, 0) - tournament.buy_in
        player.net.add(step.local_time, net)
        player.lost_to_players.add(step.local_time, -net)
        step.state.wake_table(player.table)
    if not tournament.prize:
        return
    step.state.houses[tournament.house].winnings.add(step.local_time, -tournament.prize)
    limits.watch_bank(step, tournament.house)
    for winner, chips in tournament.paid.items() if tournament.from_owner else ():
        share = chips * tournament.prize // tournament.pool
        passing.note_gift(step, step.state.players[tournament.opened_by], step.state.players[winner], share)


def _tell_entrant(step: Step, tournament: Tournament, player: str, place: int) -> None:
    net, chips = tournament.paid.get(player, 0) - tournament.buy_in, step.books.worth(wallet(player))
    count = len(tournament.entrants)
    step.journal.tell(player, "tournament.result", place=place, count=count, net=Signed(net), chips=chips)
    receipts.keep(step, player, "tournament", net)
