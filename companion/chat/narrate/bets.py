"""The buttons with which a player bets."""

from companion.casino.model.facts.rounds import BetInvited
from companion.casino.model.messages import Message, message
from companion.chat.telling import Button, Slider, button

SLOT = "bet"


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
