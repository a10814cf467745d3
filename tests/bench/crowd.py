"""Players who play legally from what chat shows them. Each command is timed until the words that answer it arrive."""

import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.bench.server import plain
from tests.processes import until

SEATS = 7
PROMPT = r"♠ (Your move|You bet [\d,]+:|Hand \d, bet)"
ANSWERS = {
    "join": r"You sit at",
    "bet": rf"♠ {{name}} bets |You bet |{{name}} \[|{PROMPT}",
    "hit": rf"♠ {{name}} hits|{PROMPT}",
    "stay": r"♠ {name} stays|You stay|chips?\)",
    "balance": r"(?m)You have \S+ chips(\.$|, )",
    "stats": r"♠ Rounds: ",
    "top": r"♠ 1\. ",
    "history": r"♠ #|not played a round",
}
MOVES, PLAYS = ("hit", "stay"), ("bet", "hit", "stay")
REFUSAL = re.compile(r'\["",\{"text":"♠ ","color":"gold"\},\{"text":"[^"]*","color":"red"')
TOTAL = re.compile(r"= (?:soft )?(\d+)(?:[^\n]*\n♠ Your move| vs )")


class Asked(NamedTuple):
    verb: str
    at: float


@dataclass
class Player:
    name: str
    table: str
    next_play: str | None = None
    waiting: list[Asked] = field(default_factory=list)
    answers: dict[str, re.Pattern] = field(default_factory=dict)


def player_name(number):
    return f"P{number:06}"


def table_names(count):
    return [f"t{number}" for number in range(count)]


class Crowd:
    def __init__(self, server, players, tables, share=0):
        """On a network, each server's crowd has a `share` of its own of the players' and the tables' names."""
        self.server = server
        names, numbers = table_names(tables * (share + 1))[-tables:], range(players * share, players * (share + 1))
        self.players = {player_name(n): Player(player_name(n), names[n % tables]) for n in numbers}
        self.tables = {name: [each for each in self.players.values() if each.table == name] for name in names}
        self.overhear = lambda _table, _text: None
        self.unanswered, self._played_at = 0, {}
        self.reset()
        server.on_tellraw = self._hear
        for player in self.players.values():
            player.answers = {verb: re.compile(words.format(name=player.name)) for verb, words in ANSWERS.items()}
            server.world.join(player.name)

    def reset(self):
        with self.server.lock:
            self.seconds, self.prompt_seconds = defaultdict(list), []
            self.sent, self.results, self.refused = Counter(), Counter(), []
            self.server.counts.clear()

    def sit(self):
        for players in self.tables.values():
            for player in players:
                self.send(player, f"join {player.table}")
            until(lambda: self.unanswered < 20)
        assert self.drain() == 0 and not self.refused, self.refused
        self.start_over()
        self.reset()

    def start_over(self):
        """Forget what was asked and offered, as after a crash."""
        with self.server.lock:
            self.unanswered = 0
            for player in self.players.values():
                player.next_play, player.waiting = "bet 10", []

    def play(self, player):
        """Says whether they had a bet or a move to make."""
        with self.server.lock:
            command, player.next_play = player.next_play, None
            if command:
                self._played_at[player.table] = time.perf_counter()
                self.send(player, command)
            return bool(command)

    def send(self, player, command):
        verb = command.partition(" ")[0]
        with self.server.lock:
            self.sent[verb] += 1
            self.unanswered += 1
            player.waiting.append(Asked(verb, time.perf_counter()))
            self.server.world.type(player.name, f"!bj {command}")

    def drain(self, seconds=10):
        """Returns how many commands were never answered."""
        deadline = time.monotonic() + seconds
        while self.unanswered and time.monotonic() < deadline:
            time.sleep(0.002)
        return self.unanswered

    def times(self, verbs=ANSWERS):
        return [each for verb in verbs for each in self.seconds[verb]]

    def count(self, verbs=ANSWERS):
        return sum(self.sent[verb] for verb in verbs)

    def _hear(self, names, payload, now):
        if (first := self.players.get(names[0])) is None:
            return
        text = plain(payload)
        self.overhear(first.table, text)
        if REFUSAL.match(payload):
            self.refused.append(text)
            if first.waiting:
                first.waiting.pop(0)
                self.unanswered -= 1
            return
        for name in names:
            self._match(self.players[name], text, now)
        if re.search(PROMPT, text):
            total = TOTAL.search(text)  # none if a long message was split just before this line
            first.next_play = "hit" if total and int(total[1]) < 17 else "stay"
            self.prompt_seconds.append(now - self._played_at.get(first.table, now))
        elif "[Again]" in text:
            first.next_play = "bet 10"
            self.results[first.table] += 1

    def _match(self, player, text, now):
        for asked in player.waiting:
            if player.answers[asked.verb].search(text):
                player.waiting.remove(asked)
                self.unanswered -= 1
                self.seconds[asked.verb].append(now - asked.at)
                return
