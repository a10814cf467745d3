"""A round in a few lines. Others' cards are told once their hand is over, and bystanders hear only the results."""

from collections.abc import Iterable, Iterator

from companion.blackjack.round import Move
from companion.casino.model.facts import Fact
from companion.casino.model.facts import rounds as facts
from companion.casino.model.facts.proofs import BookOpened
from companion.casino.model.messages import Cards, Commitment, Message, Signed, message
from companion.casino.model.view import HandResult
from companion.chat.delivery import Delivery, Row
from companion.chat.narrate import proofs, rounds, tables
from companion.chat.narrate.audience import Audience, Narrator
from companion.chat.narrate.parts import counted, hand_fields, invitation, reason, result

_PLAIN_REASONS = ("win", "lose", "push", "bust", "dealer_bust")


def _unheard(narrator: Narrator) -> Narrator:
    """As in full, but not for bystanders."""

    def for_the_table(fact: Fact, audience: Audience) -> Iterable[Delivery]:
        return narrator(fact, Audience(audience.notice._replace(overheard=None)))

    return for_the_table


def _row(items: Iterable[Message], extras: Iterable[Message] = ()) -> Message:
    return message("brief.row", items=Row(list(items), list(extras)))


def _bet_invited(fact: facts.BetInvited, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(invitation(fact))


def _bet_placed(fact: facts.BetPlaced, audience: Audience) -> Iterator[Delivery]:
    if fact.starts_the_wait:
        yield audience.present(message("brief.first_bet", player=fact.player, amount=fact.amount, seconds=fact.seconds))
        return
    if not fact.deals_now:  # or else their prompt says it
        yield audience.one(fact.player.id, message("brief.own_bet", amount=fact.amount))
    yield audience.one(fact.dealer, message("bet.placed", player=fact.player, amount=fact.amount))


def _dealt(fact: facts.Dealt, audience: Audience) -> Iterator[Delivery]:
    dealer, hands = fact.round.dealer, fact.round.hands
    cards = [message("brief.dealt", player=hand.player, cards=Cards(hand.counted.cards)) for hand in hands]
    shown = message("brief.dealt", player=dealer.person, cards=Cards(dealer.counted.cards))
    prompted = [hand.player.id for hand in hands if hand.on_turn and len(hands) == 1]
    yield audience.present(_row([shown, *cards]), but=prompted)


def _turn_began(fact: facts.TurnBegan, audience: Audience) -> Iterator[Delivery]:
    if not fact.only_hand:  # the dealer may have to hurry them
        yield audience.one(fact.dealer, message("round.turn", player=fact.player))._replace(unless_bars=True)


def _prompted(fact: facts.Prompted, audience: Audience) -> Iterator[Delivery]:
    key = "brief.split_prompt" if fact.hand.number else "brief.prompt"
    if fact.insuring:
        key = "brief.insurance_prompt" if fact.only_hand or fact.asked else "brief.insurance_offer"
    yield rounds.prompt(key, fact, audience)


def _moved(fact: facts.Moved, audience: Audience) -> Iterator[Delivery]:
    hand = fact.hands[0]
    text = message(f"move.{fact.move}", insurance=hand.insurance, **hand_fields(fact.dealer, hand))
    if fact.move is Move.SPLIT:
        first, second = (counted(each.counted) for each in fact.hands)
        yield audience.present(message("brief.split", player=hand.player, first=first, second=second))
    elif fact.move is Move.INSURE:
        yield audience.one(hand.player.id, text)
    elif fact.move is Move.STAY and len(hand.counted.cards) > 2:
        yield audience.present(text, but=[] if fact.others_follow else [hand.player.id])
    elif fact.move is Move.STAY:
        if fact.others_follow and fact.in_chat:  # the table has seen these cards, and a click needs no answer
            yield audience.one(hand.player.id, message("brief.stay", total=hand.counted.total))
    elif fact.move is not Move.DECLINE and not hand.on_turn:  # or else a prompt shows them the card
        yield audience.present(text)


def _dealer_drew(fact: facts.DealerDrew, audience: Audience) -> Iterator[Delivery]:
    if fact.counts_out:  # or else the results show this hand
        yield audience.present(message("round.dealer", dealer=fact.dealer.person, hand=counted(fact.dealer.counted)))


def _settled(fact: facts.Settled, audience: Audience) -> Iterator[Delivery]:
    dealer = message("brief.hand", player=fact.dealer.person, hand=counted(fact.dealer.counted))
    people = {hand.player.id: hand.player for hand, _ in fact.hands}
    nets = {
        share.player: message("brief.net", player=people[share.player], net=Signed(share.net))
        for share in fact.shares
        if not share.banked
    }
    yield audience.all(_row([dealer, *nets.values()]), but=[share.player for share in fact.shares])
    for share in fact.shares:
        others = [net for player, net in nets.items() if player != share.player]
        text = _row([dealer, _own_result(fact, share)], extras=others)
        yield audience.one(share.player, text)._replace(told=fact.round, sound="win" if share.net > 0 else "lose")


def _own_result(fact: facts.Settled, share: facts.Share) -> Message:
    """With its reason, unless the cards say it."""
    if share.banked:
        return message("brief.banked", net=Signed(share.net), chips=share.chips)
    outcomes = [outcome for hand, outcome in fact.hands if hand.player.id == share.player]
    if len(outcomes) == 1 and _is_plain(outcomes[0]):
        return message("brief.own_net", net=Signed(share.net), chips=share.chips)
    results = [*map(result, outcomes)]
    listed = [message("result.listed", result=each) for each in results[:-1]]
    return message("brief.result", results=[*listed, results[-1]], chips=share.chips)


def _is_plain(hand: HandResult) -> bool:
    """Insurance that was lost needs no word: its price was told when it was bought."""
    return reason(hand) in _PLAIN_REASONS and (hand.insurance_net or 0) <= 0


def _aside(text: Message, audience: Audience) -> Iterator[Delivery]:
    """To keep a round short, it joins a line of the player's own, such as their buttons for the next bet."""
    return (audience.one(player, text)._replace(aside=True) for player in audience.notice.to)


def _shuffled(_fact: facts.Shuffled, audience: Audience) -> Iterator[Delivery]:
    return _aside(message("brief.shuffled"), audience)


def _book_opened(fact: BookOpened, audience: Audience) -> Iterator[Delivery]:
    text = message("fair.aside", commitment=Commitment(fact.commitment, message("fair.new_book")))
    if not fact.follows_another:
        yield from _unheard(proofs.NARRATORS[BookOpened])(fact, audience)
    else:
        yield from _aside(text, audience)


NARRATORS: dict[type, Narrator] = {
    **{kind: _unheard(narrator) for kind, narrator in (rounds.NARRATORS | tables.NARRATORS | proofs.NARRATORS).items()},
    facts.BetInvited: _bet_invited,
    facts.BetPlaced: _bet_placed,
    facts.Dealt: _dealt,
    facts.TurnBegan: _turn_began,
    facts.Prompted: _prompted,
    facts.Moved: _moved,
    facts.DealerDrew: _dealer_drew,
    facts.Settled: _settled,
    facts.RareWin: rounds.NARRATORS[facts.RareWin],
    facts.Shuffled: _shuffled,
    BookOpened: _book_opened,
}
