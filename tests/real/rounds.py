"""Rounds played by clients, and held to the daemon's records. The cards are random, so nothing depends on them."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from tests.real import felt
from tests.real.outcomes import Failure, expect

STAKE = 10
PROMPT, RESULT = r" vs ", r"\(([0-9,]+) chips?\)"
MOST_ROUNDS = 30  # a 21 or a bust skips a move, but not this many times running


class Way(NamedTuple):
    """A way to play."""

    act: Callable  # takes the client, and `bet`, `hit` or `stay`
    is_due: Callable = lambda _client, prompts, made: prompts > len(made)


def typing(prefix):
    return Way(lambda client, move: client.type(f"{prefix} bet {STAKE}" if move == "bet" else f"{prefix} {move}"))


def _click_button(client, move):
    """Clicks the newest button in chat for the move."""
    labels = ["[Again]", f"[{STAKE}]"] if move == "bet" else [f"[{move.title()}]"]

    def offered():
        return [each["buttons"][label] for each in client.messages for label in labels if label in each["buttons"]]

    button = client.until(offered, f"the button {labels[-1]}")[-1]
    expect(f"the action of {labels[-1]}", button["action"], "run_command")
    client.type("/" + button["command"].removeprefix("/"))


def _click_box(client, move):
    felt.press(client, f"Bet {STAKE}" if move == "bet" else move.title())


def _is_due_at_table(client, prompts, made):
    """For a lone player. Chat tells only that the turn has begun: a hit is answered by a fourth card on the table."""
    return len(felt.cards(client)) > 3 if made == ["hit"] else prompts and not made


BY_BUTTON, BY_BOX = Way(_click_button), Way(_click_box, _is_due_at_table)


def play(clients, way, cli):
    """Plays until someone has hit and someone has stayed. Returns the rounds' records."""
    before, played, untried = len(_history(cli)), [], {"hit", "stay"}
    while untried:
        if len(played) == MOST_ROUNDS:
            raise Failure(f"nobody could {' or '.join(untried)} in {MOST_ROUNDS} rounds")
        moves, told = _round(clients, way)
        untried -= {move for made in moves.values() for move in made}
        played.append(moves)
    records = _history(cli)[before:]
    expect("rounds recorded", len(records), len(played))
    for record, moves in zip(records, played, strict=True):
        hands = {hand["player"]: (hand["stake"], len(hand["cards"])) for hand in record["hands"]}
        expect("stakes and cards", hands, {name: (STAKE, 2 + made.count("hit")) for name, made in moves.items()})
    expect("the chips that players were told of", told, {name: chips(cli, name) for name in told})
    return records


def chips(cli, name):
    return json.loads(cli("status", "--json").stdout)["players"].get(name, 0)


def _history(cli):
    return [json.loads(line) for line in cli("history", "--json").stdout.splitlines()]


def _round(clients, way):
    """Each player hits once, then stays. Returns their moves, and the chips that they were told they have."""
    start, moves = {each: len(each.messages) for each in clients}, {each.name: [] for each in clients}

    def prompted():
        for each in clients:
            each.check()
        return [each for each in clients if way.is_due(each, len(each.heard(PROMPT, start[each])), moves[each.name])]

    def results():
        found = {each.name: each.heard(RESULT, start[each]) for each in clients}
        return all(found.values()) and {name: re.search(RESULT, said[-1]["text"])[1] for name, said in found.items()}

    for client in clients:
        way.act(client, "bet")
    while (due := clients[0].until(lambda: prompted() or results(), "a turn or a result")) and not results():
        client = due[0]
        made = moves[client.name]
        made.append("stay" if made else "hit")
        way.act(client, made[-1])
    return moves, {name: int(number.replace(",", "")) for name, number in results().items()}
