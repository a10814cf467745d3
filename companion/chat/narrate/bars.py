"""A round as it stands, in one line for the action bar."""

from companion.blackjack.round import Phase
from companion.casino.model.messages import Cards, Message, message
from companion.casino.model.view import RoundView
from companion.chat.narrate.hands import counted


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
