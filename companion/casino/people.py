"""Players' accounts, and finding them by name."""

from companion.casino.accounts import outside, wallet
from companion.casino.state import Player
from companion.casino.step import Step


def account_of(step: Step, player: str) -> Player:
    """An online player's account, opened on first use and following any rename."""
    name = step.online[player]
    known = step.players.get(player)
    if known is not None and known.name == name:
        return known
    if known is None:
        known = step.players.put(player, Player(player, name))
        step.books.post(outside("starting"), wallet(player), step.settings.house.starting_chips, "starting")
    elif step.names.get(known.name.lower()) == player:
        step.names.remove(known.name.lower())
    known.name = name
    step.names.put(name.lower(), player)
    return known


def by_name(step: Step, name: str) -> str | None:
    """The UUID behind an account name. Whoever is online under it comes before whoever last had it."""
    online = [player for player, account in step.online.items() if account.lower() == name.lower()]
    exact = [player for player in online if step.online[player] == name]
    return next(iter(exact or online), None) or step.names.get(name.lower())
