"""Those who break no rule: honest bettors, counters, and a novice who thinks."""

from companion.blackjack.hands import total
from companion.blackjack.round import Move
from tests.bench.roleplay_evening import LEAST, MOST, ROUNDS

EDGE_PER_COUNT = 0.005  # the usual Hi-Lo rule of thumb

# Each gives the next bet from the last bet, its result and the true count.
HONEST = {
    "flat": lambda bet, net, count, random: 50,
    "random": lambda bet, net, count, random: random.choice([10, 10, 10, 20, 25, 50, 100, 250]),
    "streaky": lambda bet, net, count, random: (100 if bet == LEAST else LEAST) if random.random() < 0.1 else bet,
    "martingale": lambda bet, net, count, random: min(MOST, 2 * bet) if net < 0 else LEAST,
    "parlay": lambda bet, net, count, random: min(MOST, 2 * bet) if net > 0 else LEAST,
}
COUNTING = {
    "ramp": lambda bet, net, count, random: max(LEAST, min(MOST, 100 * int(count))),
    "jump": lambda bet, net, count, random: MOST if count >= 2 else LEAST,
}


def by_command(evening, benefit):
    """Counts every round, and trusts the last reading until the shuffle."""
    good_shoe = None

    def bettor(*_):
        nonlocal good_shoe
        source = evening.table.source
        if source.dealt and "count.lost" not in (heard := evening.say(f"count {benefit}")):
            good_shoe = source.shuffles if "count.favourable" in heard or "count.raise" in heard else None
        return MOST if good_shoe == source.shuffles else LEAST

    return bettor


def bet_through(evening, bettor):
    """The chips that their timing is expected to gain, over the same stakes placed blind."""
    gain, bet = 0, LEAST
    for _ in evening.rounds():
        count = evening.true_count if evening.table.source.decks else 0
        bet = bettor(bet, evening.last_net, count, evening.random)
        gain += bet * count * EDGE_PER_COUNT
        evening.play(bet)
    return gain


def novice(evening, thinks):
    """Copies the dealer unless `think` says better. Gives the share of a stake that mistakes cost each round."""
    lost = 0

    def choose():
        nonlocal lost
        if evening.insuring:
            return Move.DECLINE
        round_, values = evening.table.round, evening.values.legal(evening.table.round)
        move = Move.HIT if total(round_.hand.cards, round_.rules).points < round_.rules.dealer_stands_on else Move.STAY
        if thinks and (advice := evening.say("think").get("think.recalled")):
            move = Move(advice["move"].key.removeprefix("button."))
        lost += max(values.values()) - values.get(move, max(values.values()))
        return move

    for _ in evening.rounds():
        evening.play(LEAST, choose)
    return lost / ROUNDS


def quick_game(evening):
    """The player's gain on one game for the most allowed."""
    before, settings = evening.chips, evening.step.settings.roleplay
    evening.say(f"quick {settings.quick_max}")
    if "quick.level" in evening.say("wisdom"):
        evening.say("draw")
        return 0  # the last hand is even, so its luck is left out
    return evening.chips - before
