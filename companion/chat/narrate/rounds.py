"""A round, card by card."""

from collections.abc import Iterator

from companion.blackjack.round import Move
from companion.casino.model.facts import rounds as facts
from companion.casino.model.messages import Button, Message, Series, Signed, button, message
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.narrate.parts import counted, dealer_fields, hand_fields, holder, invitation, result


def _bet_invited(fact: facts.BetInvited, audience: Audience) -> Iterator[Delivery]:
    if fact.asked or fact.rotating:  # elsewhere, their result has the buttons
        yield audience.all(invitation(fact))


def _bet_placed(fact: facts.BetPlaced, audience: Audience) -> Iterator[Delivery]:
    if not fact.deals_now or len(audience.notice.to) > 1:  # for a lone player, the cards say it
        key = "bet.first" if fact.starts_the_wait else "bet.placed"
        yield audience.all(message(key, player=fact.player, amount=fact.amount, seconds=fact.seconds))


def _dealt(fact: facts.Dealt, audience: Audience) -> Iterator[Delivery]:
    dealer, hands = fact.round.dealer, fact.round.hands
    if len(hands) == 1:
        prompted = [hand.player.id for hand in hands if hand.on_turn]
        yield audience.all(Message("round.dealt_alone", hand_fields(dealer, hands[0])), but=prompted)
        return
    yield audience.all(Message("round.shows", dealer_fields(dealer)))
    for hand in hands:
        yield audience.all(Message("round.dealt", hand_fields(dealer, hand)))


def _turn_began(fact: facts.TurnBegan, audience: Audience) -> Iterator[Delivery]:
    if not fact.only_hand:
        yield audience.all(message("round.turn", player=fact.player))


def _prompted(fact: facts.Prompted, audience: Audience) -> Iterator[Delivery]:
    key = "round.insurance_prompt" if fact.insuring else "round.prompt"
    yield prompt(key, fact, audience)


def prompt(key: str, fact: facts.Prompted, audience: Audience) -> Delivery:
    text = message(
        key,
        **hand_fields(fact.dealer, fact.hand),
        moves=[*map(button, fact.moves), *_menu(fact.has_secrets)],
        insurance=fact.hand.stake // 2,
        number=fact.hand.number,
    )
    return audience.all(text)._replace(prompt=True, sound="turn" if len(fact.hand.counted.cards) == 2 else None)


def _moved(fact: facts.Moved, audience: Audience) -> Iterator[Delivery]:
    for hand in fact.hands:
        # A prompt is about to show them this hand, and a lone player knows that they stayed.
        knows = hand.on_turn or (fact.move is Move.STAY and fact.only_hand)
        quiet = [hand.player.id] if knows and fact.move not in (Move.INSURE, Move.DECLINE) else []
        text = message(f"move.{fact.move}", insurance=hand.insurance, **hand_fields(fact.dealer, hand))
        yield audience.all(text, but=quiet)


def _time_running_out(fact: facts.TimeRunningOut, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message(f"round.warning_{fact.default}", seconds=fact.seconds))


def _warned(fact: facts.Warned, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message(f"warning.{fact.of}", seconds=fact.seconds))


def _waiting(fact: facts.Waiting, audience: Audience) -> Iterator[Delivery]:
    yield audience.present(message("bet.waiting", players=Series(fact.players)))


def _card_asked(fact: facts.CardAsked, audience: Audience) -> Iterator[Delivery]:
    yield audience.present(message(f"asks.{fact.move}", player=fact.player))


def _dealer_cued(fact: facts.DealerCued, audience: Audience) -> Iterator[Delivery]:
    key = "shift.cue_card" if fact.card_for else f"shift.cue_{fact.command}"
    yield audience.all(message(key, button=button(fact.command), player=fact.card_for))._replace(prompt=True)


def _remarked(fact: facts.Remarked, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(Message(f"remark.{fact.kind}", vars(fact)))


def _rare_win(fact: facts.RareWin, audience: Audience) -> Iterator[Delivery]:
    key = "room.charlie" if fact.charlie else "room.win"
    yield audience.all(message(key, table=fact.table, player=fact.player, chips=fact.net))


def _dealer_drew(fact: facts.DealerDrew, audience: Audience) -> Iterator[Delivery]:
    if fact.done or fact.paced:
        key = "round.dealer" if fact.done else "round.dealer_draws"
        yield audience.all(message(key, dealer=fact.dealer.person, hand=counted(fact.dealer.counted)))


def _settled(fact: facts.Settled, audience: Audience) -> Iterator[Delivery]:
    lines = [
        (hand.player.id, message("settled.hand", player=holder(hand), result=result(outcome)))
        for hand, outcome in fact.hands
    ]
    # One hand needs one line: its player gets their chips on the same one.
    alone = [lines[0][0]] if len(lines) == 1 else []
    for _, line in lines:
        yield audience.all(line, but=alone)
    for share in fact.shares:
        buttons = [button("again")] if share.may_repeat else []
        if share.may_bet and not share.may_repeat:
            buttons.append(button("hand", label="bet")._replace(shortcut=True))
        buttons += _menu(fact.has_secrets)
        mine = [line for owner, line in lines if owner == share.player]
        if share.banked:
            key = "settled.banker"
        elif alone:
            key = "settled.alone"
        else:
            key = "settled.chips"
            if not share.seated:
                yield from (audience.one(share.player, line) for line in mine)
        fields = mine[0].fields if mine else {}
        text = message(key, **fields, net=Signed(share.net), chips=share.chips, again=buttons if share.seated else [])
        yield audience.one(share.player, text)._replace(told=fact.round, sound="win" if share.net > 0 else "lose")


def _refunded(fact: facts.Refunded, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("settled.refunded", round=fact.round))._replace(told=fact.round)


def _round_shown(fact: facts.RoundShown, audience: Audience) -> Iterator[Delivery]:
    round_ = fact.round
    if not fact.own_turn:
        yield audience.all(Message("round.shows", dealer_fields(round_.dealer)))
    for hand in round_.hands:
        if not (hand.on_turn and fact.own_turn and hand.player.id in audience.notice.to):
            yield audience.all(Message("round.staked", hand_fields(round_.dealer, hand)))
    if fact.paused:
        yield audience.all(message("refused.paused"))
    elif round_.on_turn and not fact.own_turn:
        yield audience.all(message("round.turn", player=round_.on_turn.player))


def _round_recalled(fact: facts.RoundRecalled, audience: Audience) -> Iterator[Delivery]:
    results = [message("result.listed", result=result(each)) for each in fact.results]
    if fact.missed:
        key = "settled.while_away" if results else "settled.banked_while_away"
    elif fact.for_another and not results:
        key = "lookup.banked"
    else:
        key = "standings.round" if results else "standings.banked"
    text = message(key, round=fact.round, table=fact.table, results=results, net=Signed(fact.net))
    yield audience.all(text)._replace(told=fact.round if fact.missed else None)


def _menu(has_secrets: bool) -> list[Button]:
    return [button("secrets")] if has_secrets else []


NARRATORS: dict[type, Narrator] = {
    facts.BetInvited: _bet_invited,
    facts.BetPlaced: _bet_placed,
    facts.BetReturned: as_it_is("bet.returned"),
    facts.BetCancelled: as_it_is("bet.cancelled"),
    facts.Dealt: _dealt,
    facts.TurnBegan: _turn_began,
    facts.InsuranceOffered: as_it_is("round.insurance_offered"),
    facts.Prompted: _prompted,
    facts.Moved: _moved,
    facts.TimeRunningOut: _time_running_out,
    facts.Warned: _warned,
    facts.Waiting: _waiting,
    facts.CardAsked: _card_asked,
    facts.Remarked: _remarked,
    facts.RareWin: _rare_win,
    facts.TimedOut: as_it_is("round.timed_out"),
    facts.Skipped: as_it_is("round.skipped"),
    facts.DealerCued: _dealer_cued,
    facts.DealerDrew: _dealer_drew,
    facts.CountingOut: as_it_is("scene.counting_out"),
    facts.Settled: _settled,
    facts.Voided: as_it_is("managed.voided"),
    facts.Refunded: _refunded,
    facts.Shuffled: as_it_is("table.shuffled"),
    facts.RoundShown: _round_shown,
    facts.RoundRecalled: _round_recalled,
}
