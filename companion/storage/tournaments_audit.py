"""Checks tournaments: the chips held for those in play, and the payouts and titles of those that are over."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from companion.casino.model.books import Account
from companion.casino.model.documents import Damaged
from companion.casino.model.state.tournaments import Status, Tournament, holding_place
from companion.casino.tournament.prizes import POOL
from companion.storage.queries import Queries


def audit_pools(ledger: Queries, held: dict[Account, int]) -> Iterator[str]:
    """Takes the holds that it has checked out of `held`."""
    for tournament in _readable(ledger):
        for account, chips in tournament.holds().items():
            if (has := held.pop(account, 0)) != chips:
                yield f"{account.place} holds {has} from {account.owner}, but its terms need {chips}"


def audit_tournaments(ledger: Queries) -> Iterator[str]:
    moved: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)  # by pool; by direction and owner
    for _, posting, _ in ledger.postings_through(POOL):
        if posting.target.kind == POOL:
            moved[posting.target.owner]["in", posting.source.owner] += posting.amount
        else:
            moved[posting.source.owner]["out", posting.target.owner] += posting.amount
    for tournament in _readable(ledger):
        name = holding_place(tournament.number)
        if moved.pop(name, Counter()) != _due(tournament):
            yield f"{name} was not paid as its record says"
        if tournament.status is Status.FINISHED and sum(tournament.paid.values()) != tournament.pool:
            yield f"{name} paid {sum(tournament.paid.values())} of a pool of {tournament.pool}"
    yield from (f"{name} was paid but has no record" for name in moved)
    yield from _titles(ledger)


def _due(tournament: Tournament) -> Counter[tuple[str, str]]:
    if tournament.status is not Status.FINISHED:
        return Counter()
    put_up = dict.fromkeys(tournament.entrants, tournament.buy_in) | {tournament.house: tournament.prize}
    due = Counter({("in", owner): chips for owner, chips in put_up.items()})
    return due + Counter({("out", player): chips for player, chips in tournament.paid.items()})


def _titles(ledger: Queries) -> Iterator[str]:
    with suppress(Damaged):  # a finding of its own
        won = Counter(player for tournament in _readable(ledger) for player in tournament.champions)
        for player, count in (ledger.peek("champions", "") or {}).items():
            if count > won[player]:
                yield f"{player} has {count} titles, but won {won[player]} tournaments"


def _readable(ledger: Queries) -> Iterator[Tournament]:
    for key in ledger.document_keys("tournament"):
        with suppress(Damaged):  # a finding of its own
            yield ledger.peek("tournament", key)
