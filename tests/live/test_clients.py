"""Real clients play against the installed daemon. The cards are random, so nothing here depends on them."""

import json

import pytest

from tests.live.bridge import Bridge
from tests.processes import Site

PLAYERS = ["Mira", "Tobin"]
CONFIG = "tables:\n  main: {pace_seconds: 0, bet_seconds: 600, turn_seconds: 600}\n"
MOST_ROUNDS = 50  # a 21 or a bust skips a move, but not this many times running


def seen(game, name, words, since=0):
    return [each for each in game.find("saw", name, since) if words in each["text"]]


def typing(prefix):
    return lambda _message, command: f"{prefix} {command}"


def clicking(message, command):
    button = message["buttons"][f"[{command.title()}]"]
    assert button["action"] == "run_command"
    return button["command"]


def play_round(game, bets, answer):
    """Each player hits once, then stays. Returns their moves, and the message that ended their round."""
    start, moves = len(game.events), {name: [] for name in PLAYERS}

    def unanswered():
        return [each for name in PLAYERS for each in seen(game, name, " vs ", start)[len(moves[name]) :]]

    def endings():
        found = {name: seen(game, name, "[Again]", start) for name in PLAYERS}
        return all(found.values()) and {name: messages[-1] for name, messages in found.items()}

    for name in PLAYERS:
        game.type(name, bets[name])
    while game.until(lambda: unanswered() or endings()) and not endings():
        [prompt] = unanswered()
        name = prompt["name"]
        moves[name].append("stay" if moves[name] else "hit")
        game.type(name, answer(prompt, moves[name][-1]))
    return moves, endings()


@pytest.mark.parametrize(
    ("version", "bukkit"), [("1.21.4", False), ("1.21.4", True), ("1.21.8", False), ("26.1", True)]
)
def test_clients_play_by_typing_and_by_clicking(tmp_path, version, bukkit):
    with Site(tmp_path, CONFIG, version=version, bukkit=bukkit) as site, Bridge(site.server) as game:
        site.start()
        prefix, played = "/bj" if bukkit else "!bj", []
        for name in PLAYERS:
            game.join(name)
            game.type(name, f"{prefix} join")
            game.until(lambda name=name: seen(game, name, "You sit at main"))
        endings = None
        for answer in (typing(prefix), clicking):
            untried = {"hit", "stay"}
            while untried:
                assert len(played) < MOST_ROUNDS
                bets = {name: answer(endings[name], "again") if endings else f"{prefix} bet 10" for name in PLAYERS}
                moves, endings = play_round(game, bets, answer)
                untried -= {move for made in moves.values() for move in made}
                played.append(moves)

        records = [json.loads(line) for line in site.cli("history", "--json").stdout.splitlines()]
        for record, moves in zip(records, played, strict=True):
            cards = {hand["player"]: len(hand["cards"]) for hand in record["hands"]}
            assert cards == {name: 2 + made.count("hit") for name, made in moves.items()}
        for name, chips in site.status()["players"].items():
            assert f"({chips:,} chips)" in endings[name]["text"]
        assert (site.cli("audit").returncode, site.server.rcon.hang_ups) == (0, 0)
        assert "Traceback" not in site.logged()
