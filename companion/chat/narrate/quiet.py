"""For those who can see a built table: only their turn and their result, and whatever the table cannot show."""

from collections.abc import Iterable, Iterator

from companion.casino.model.facts import Fact, rounds, tables
from companion.casino.model.messages import Signed, message
from companion.chat.delivery import Delivery
from companion.chat.narrate import brief
from companion.chat.narrate.audience import Audience, Narrator
from companion.chat.narrate.parts import hand_fields

_ON_THE_TABLE = (
    *(rounds.BetPlaced, rounds.Dealt, rounds.TurnBegan, rounds.InsuranceOffered, rounds.Moved, rounds.DealerDrew),
    *(tables.SatDown, tables.Left),
)


def _unsaid(_fact: Fact, _audience: Audience) -> Iterable[Delivery]:
    return ()


def _bet_invited(fact: rounds.BetInvited, audience: Audience) -> Iterable[Delivery]:
    return brief.NARRATORS[rounds.BetInvited](fact, audience) if fact.asked else ()


def _prompted(fact: rounds.Prompted, audience: Audience) -> Iterator[Delivery]:
    """Every prompt is still told, if only as nothing, since that starts the turn's clock."""
    [prompt] = brief.NARRATORS[rounds.Prompted](fact, audience)
    if fact.asked or fact.insuring:
        yield prompt
    elif len(fact.hand.counted.cards) == 2 and not fact.hand.number:
        yield prompt._replace(message=message("quiet.turn", **hand_fields(fact.dealer, fact.hand)))
    else:
        yield prompt._replace(message=message("quiet.next_move"))


def _settled(fact: rounds.Settled, audience: Audience) -> Iterator[Delivery]:
    for share in fact.shares:
        text = message("quiet.result", net=Signed(share.net), chips=share.chips)
        yield audience.one(share.player, text)._replace(told=fact.round, sound="win" if share.net > 0 else "lose")


def _timed_out(fact: rounds.TimedOut, audience: Audience) -> Iterator[Delivery]:
    yield audience.one(fact.player.id, message("round.timed_out", player=fact.player))


def _banker_chosen(fact: tables.BankerChosen, audience: Audience) -> Iterator[Delivery]:
    for delivery in brief.NARRATORS[tables.BankerChosen](fact, audience):
        yield audience.one(fact.dealer.id, delivery.message)


NARRATORS: dict[type, Narrator] = {
    **dict.fromkeys(_ON_THE_TABLE, _unsaid),
    rounds.BetInvited: _bet_invited,
    rounds.Prompted: _prompted,
    rounds.Settled: _settled,
    rounds.TimedOut: _timed_out,
    tables.BankerChosen: _banker_chosen,
}
