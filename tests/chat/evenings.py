"""Players who only click the buttons that their own chat shows them."""

import re

from companion.blackjack.hands import total
from companion.blackjack.round import Move
from tests.harness import Heard

FOUR = ("Mira", "Tobin", "Pell", "Odo")
TAVERN = {"main": {"place": [0, 64, 0], "pace_seconds": 0.7}}


def with_bars(game):
    (game.directory / "server.properties").write_text("broadcast-rcon-to-ops=false\n")
    game.restart()
    return game


def click(game, heard, name, label):
    command = heard.buttons(name)[f"[{label}]"]
    assert command.startswith("/trigger"), command
    return game.types(name, command)


def sit_down(game, names):
    return game.say(*(f"{name}: join" for name in names))


def stay(_round, _moves):
    return Move.STAY


def hit_to_17(round_, _moves):
    return Move.HIT if total(round_.hand.cards, round_.rules)[0] < 17 else Move.STAY


def play_round(game, before, choose=stay):
    """From the bet buttons in `before` to the results. Returns what was shown meanwhile."""
    look, heard = game.loop.committer.look, Heard()
    for name in game.table()["seats"]:
        if bets := [each[1:-1] for each in before.buttons(name) if re.fullmatch(r"\[(Again|\d+)\]", each)]:
            heard += click(game, before, name, bets[0])
    while round_ := look().state.tables["main"].round:
        if round_.hand is None:
            heard += game.wait(0.7)
            continue
        name = look().state.person(round_.hand.player).name
        prompt = heard.by(name).rpartition(" vs ")[2]
        moves = [move for move in Move if f"[{move.title()}]" in prompt]
        move = Move.DECLINE if Move.DECLINE in moves else choose(round_, moves)
        heard += click(game, heard, name, move.title())
    return heard


def commands_a_move(game, rounds):
    """At a table of seven, with the bets' commands charged to the moves, and leaving out the bars."""
    moves = []

    def choose(*situation):
        moves.append(hit_to_17(*situation))
        return moves[-1]

    heard = sit_down(game, [f"Player{number}" for number in range(7)])
    game.link.sent.clear()
    for _ in range(rounds):
        heard = play_round(game, heard, choose)
    return sum(not each.startswith(("title ", "bossbar ")) for each in game.link.sent) / len(moves)
