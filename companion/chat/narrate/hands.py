"""Hands and their results, as parts of a line."""

from companion.blackjack.payouts import Outcome
from companion.casino.model.messages import Cards, Message, Person, Signed, message
from companion.casino.model.view import Counted, DealerView, HandResult, HandView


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
