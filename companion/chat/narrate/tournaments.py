"""A heat. Its players hear the same lines wherever they can, so that one order tells the whole table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from companion.casino.model.facts import tournaments as facts
from companion.casino.model.messages import Message, Series, Signed, message
from companion.chat.delivery import Delivery, Row
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.narrate.parts import counted, holder, invitation, result

STACKS_SHOWN = 7  # to someone who asks; the rest go on hover


def _row(items: Sequence[Message], extras: Sequence[Message] = ()) -> Message:
    return message("brief.row", items=Row(items, extras))


def _listed(points: Iterable[facts.Points]) -> list[Message]:
    return [message("where.bet", player=each.player, amount=each.points) for each in points]


def _bets(bets: Iterable[facts.Points]) -> Message:
    first, *rest = _listed(bets)
    return _row([message("tournament.bets", first=first), *rest])


def _bet_called(fact: facts.BetCalled, audience: Audience) -> Iterator[Delivery]:
    if fact.bets:
        yield audience.all(_bets(fact.bets))
    yield audience.all(message("tournament.your_bet", points=fact.stack, seconds=round(fact.seconds)))
    # With no [Leave], which is a poor thing to click by mistake here.
    yield audience.all(invitation(replace(fact.offer, seated=False)))._replace(prompt=True, sound="turn")


def _bets_closed(fact: facts.BetsClosed, audience: Audience) -> Iterator[Delivery]:
    yield audience.present(_bets(fact.bets))


def _told_as_placed(_fact: facts.BetsClosed, _audience: Audience) -> Iterable[Delivery]:
    return ()


def _hand_scored(fact: facts.HandScored, audience: Audience) -> Iterator[Delivery]:
    for hand, outcome in fact.hands:
        yield audience.all(message("settled.hand", player=holder(hand), result=result(outcome)))


def _hand_scored_briefly(fact: facts.HandScored, audience: Audience) -> Iterator[Delivery]:
    nets = dict.fromkeys((hand.player for hand, _ in fact.hands), 0)
    for hand, outcome in fact.hands:
        nets[hand.player] += outcome.net + (outcome.insurance_net or 0)
    dealer = message("brief.hand", player=fact.dealer.person, hand=counted(fact.dealer.counted))
    results = [message("brief.net", player=player, net=Signed(net)) for player, net in nets.items()]
    yield audience.present(_row([dealer, *results]))


def _standings(fact: facts.Standings, audience: Audience) -> Iterator[Delivery]:
    leader, *rest = _listed(fact.stacks)
    first = message("tournament.standings", table=fact.table, played=fact.played, hands=fact.hands, leader=leader)
    shown = STACKS_SHOWN - 1 if fact.asked else 0
    yield audience.all(_row([first, *rest[:shown]], rest[shown:]))


def _extra_hand_called(fact: facts.ExtraHandCalled, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(
        message("tournament.extra_hand", players=Series(fact.players), number=fact.number, most=fact.most)
    )


def _knocked_out(fact: facts.KnockedOut, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("tournament.barred" if fact.barred else "tournament.knocked_out", player=fact.player))


def _heat_won(fact: facts.HeatWon, audience: Audience) -> Iterator[Delivery]:
    key = "tournament.through_by_lot" if fact.by_lot else "tournament.through"
    yield audience.all(message(key, players=Series(fact.players)))


NARRATORS: dict[type, Narrator] = {
    facts.BetCalled: _bet_called,
    facts.BetsClosed: _told_as_placed,
    facts.HandScored: _hand_scored,
    facts.Standings: _standings,
    facts.LastHandCalled: as_it_is("tournament.last_hand"),
    facts.ExtraHandCalled: _extra_hand_called,
    facts.KnockedOut: _knocked_out,
    facts.HeatWon: _heat_won,
}
BRIEFLY: dict[type, Narrator] = {facts.BetsClosed: _bets_closed, facts.HandScored: _hand_scored_briefly}
