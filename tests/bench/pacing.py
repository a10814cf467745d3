"""When a crowd's players act. Commands go out on schedule whether or not earlier ones have been answered."""

import random
import time

INQUIRIES = ("balance", "stats", "top", "history")


def _wait_until(moment):
    if (seconds := moment - time.perf_counter()) > 0:
        time.sleep(seconds)


def each_second(crowd, seconds, inquiries=INQUIRIES):
    steadily([crowd], seconds, 1, inquiries)


def steadily(crowds, seconds, every, inquiries=INQUIRIES):
    """Every player acts in their turn, at a random offset: a bet or move if they have one, or else an inquiry."""
    players = [(crowd, player) for crowd in crowds for player in crowd.players.values()]
    offsets = sorted(random.random() for _ in players)
    random.shuffle(players)
    began = time.perf_counter()
    for turn in range(max(1, round(seconds / every))):
        for offset, (crowd, player) in zip(offsets, players, strict=True):
            _wait_until(began + (turn + offset) * every)
            if not crowd.play(player) and inquiries:
                crowd.send(player, random.choice(inquiries))


def play_somewhere(crowd):
    """One bet or move at a random table. Says whether any table had one."""
    tables = list(crowd.tables.values())
    first = random.randrange(len(tables))
    return any(each.next_play and crowd.play(each) for table in tables[first:] + tables[:first] for each in table)


def fixed_mix(crowd, seconds, rate):
    """Two inquiries to each bet or move, whatever the size of the crowd."""
    players, began = list(crowd.players.values()), time.perf_counter()
    for number in range(round(seconds * rate)):
        _wait_until(began + number / rate)
        if number % 3 or not play_somewhere(crowd):
            crowd.send(random.choice(players), random.choice(INQUIRIES))


def flat_out(crowd, done, in_flight=8, patience=30):
    """Bets and moves as fast as they are answered, until `done()`."""
    deadline = time.monotonic() + patience
    while not done():
        if crowd.unanswered < in_flight and play_somewhere(crowd):
            deadline = time.monotonic() + patience
        else:
            assert time.monotonic() < deadline, "play has stopped"
            time.sleep(0.001)
