"""Parts that several narrators use: hands, results, the buttons for a bet, and the action bar's line."""

from companion.blackjack.payouts import Outcome
from companion.blackjack.round import Phase
from companion.casino.model.facts.rounds import BetInvited
from companion.casino.model.messages import Button, Cards, Message, Person, Signed, Slider, button, message
from companion.casino.model.view import Counted, DealerView, HandResult, HandView, RoundView

SLOT = "bet"


def counted(hand: Counted) -> Message:
    if hand.total > 21:
        key = "hand.bust"
    elif hand.aces_dropped:
        key = "hand.aces"
    else:
        key = "hand.soft" if hand.soft and hand.total < 21 else "hand.hard"
    return message(key, cards=Cards(hand.cards), total=hand.total)


def holder(hand: HandView) -> Person | Message:
    return message("hand.numbered", player=hand.player, number=hand.number) if hand.number else hand.player


def dealer_fields(dealer: DealerView) -> dict[str, object]:
    return {"dealer": dealer.person, "card": Cards(dealer.counted.cards)}


def hand_fields(dealer: DealerView, hand: HandView) -> dict[str, object]:
    return {**dealer_fields(dealer), "player": holder(hand), "hand": counted(hand.counted), "stake": hand.stake}


def reason(hand: HandResult) -> str:
    if hand.blackjack:
        return "blackjack"
    if hand.outcome == Outcome.WIN and hand.dealer_total > 21:
        return "dealer_bust"
    if hand.outcome == Outcome.LOSE and hand.dealer_total == 21 and hand.dealer_cards == 2:
        return "dealer_blackjack"
    return hand.outcome.replace("-", "_")


def result(hand: HandResult) -> Message:
    text = message(
        f"result.{reason(hand)}",
        total=hand.total,
        dealer_total=hand.dealer_total,
        count=hand.cards,
        pays=hand.pays,
        net=Signed(hand.net),
    )
    return (
        text if hand.insurance_net is None else message("result.insured", result=text, net=Signed(hand.insurance_net))
    )


def invitation(fact: BetInvited) -> Message:
    buttons = [button("again", SLOT)] if fact.again else []
    for amount in fact.amounts:
        is_spare = bool(buttons)  # one is enough to show what to type
        buttons.append(Button(f"bet {amount}", message("button.amount", amount=amount), SLOT, shortcut=is_spare))
    if fact.most - fact.least >= len(buttons):
        slider = Slider(fact.least, fact.most, fact.again or fact.least)
        buttons.append(Button("bet", message("button.other"), SLOT, slider, shortcut=True))
    if fact.seated:
        buttons.append(button("leave", SLOT)._replace(shortcut=True))
    if fact.seated and fact.has_secrets:
        buttons.append(button("secrets", SLOT))
    return message("bet.invited", buttons=buttons)


def standing(round_: RoundView, player: str, *, paused: bool) -> Message:
    dealer, turn = round_.dealer, _turn(round_, player, paused)
    cards = message("bar.dealer", dealer=dealer.person, cards=Cards(dealer.counted.cards))
    own = [hand for hand in round_.hands if hand.player.id == player]
    if not own:
        return message("bar.watching", dealer=cards, turn=turn)
    in_play = [hand for hand in own if hand.on_turn] or own
    return message("bar.playing", hands=[counted(hand.counted) for hand in in_play], dealer=cards, turn=turn)


def _turn(round_: RoundView, player: str, paused: bool) -> Message:
    awaited = [hand.player for hand in round_.hands if hand.on_turn]
    if paused:
        return message("bar.paused")
    if any(each.id == player for each in awaited):
        return message("bar.your_turn")
    if round_.phase is Phase.INSURANCE:
        return message("bar.insurance")
    return message("bar.turn", player=awaited[0] if awaited else round_.dealer.person)
