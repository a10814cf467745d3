"""Setting a tournament going, and playing its hands to chosen results."""

STAFF = "Aldric"
NAMES = ["Mira", "Tobin", "Oswin", "Wren", "Hale", "Ysolde", "Pell", "Reed"]


def opened(casino, count=3, terms="100 hands 2", **config):
    game = casino(staff=[STAFF], **config)
    game.entrants = [*NAMES, *(f"Guest{number}" for number in range(count))][:count]
    game.say(f"{STAFF}: tournament open {terms}", *(f"{name}: enter" for name in game.entrants))
    return game


def started(casino, count=3, terms="100 hands 2", **config):
    game = opened(casino, count, terms, **config)
    game.start_heard = game.say(f"{STAFF}: tournament start")
    return game


def owned(casino, terms="100 hands 2", entrants=("Mira", "Tobin", "Oswin")):
    """Oswin owns the Den, and opens one there."""
    game = casino(staff=[STAFF])
    game.say("Oswin: balance", f"{STAFF}: found Den Oswin", f"{STAFF}: bank add 5000 Den")
    game.say("Oswin: table set Den standard anyway", f"Oswin: tournament open {terms}")
    game.say(*(f"{name}: enter" for name in entrants))
    return game


def heats(game):
    return {heat["table"]: heat for each in game.status()["tournaments"] for heat in each["heats"]}


def stacks(game, table="final"):
    return heats(game)[table]["stacks"]


def order(game, table="final"):
    return game.table(table)["seats"]


def load(game, results):
    """Scripts the next deal: the dealer makes 18, and each hand in turn has 20 or 12."""
    game.rolls(10, *(card for result in results for card in (10, 10 if result > 0 else 2)), 8)


def hand(game, table="final", **results):
    """Plays a hand in which each player wins or loses so many points. The rest lose the minimum."""
    seats = order(game, table)
    load(game, [results.get(name, -10) for name in seats])
    bets = [f"{name}: bet {abs(results.get(name, 10))}" for name in seats]
    return game.say(*bets, *(f"{name}: stay" for name in seats))


def fortunes(game, names):
    return [game.chips(name) for name in names]


def nothing_is_left(game):
    status = game.status()
    points = [each for each in game.ledger.accounts() if "practice" in (each.origin().kind, each.owner)]
    return not (status["tournaments"] or game.ledger.holds() or points or {"final", "heat-1"} & set(status["tables"]))
