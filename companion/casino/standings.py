"""A player's own past, and who is ahead."""

from companion.casino.accounts import wallet
from companion.casino.events import Signed
from companion.casino.records import gain, results_of
from companion.casino.state import Player
from companion.casino.step import Step

ROUNDS_SHOWN = 5
TOP_SHOWN = 5


def history(step: Step, player: Player) -> None:
    records = step.store.last_rounds(player.id, ROUNDS_SHOWN)
    if not records:
        step.tell(player.id, "standings.no_rounds")
    for record in records:
        results = results_of(record, player.id)
        key = "standings.round" if results else "standings.banked"
        net = Signed(gain(record, player.id))
        step.tell(player.id, key, round=record["round"], table=record["table"], results=results, net=net)


def stats(step: Step, player: Player) -> None:
    mine = player.stats
    step.tell(
        player.id,
        "standings.stats",
        rounds=mine.rounds,
        won=mine.won,
        staked=mine.staked,
        net=Signed(mine.net),
        best=Signed(mine.best),
        today=Signed(sum(each.today(step.now) for each in player.winnings.values())),
    )


def top(step: Step, player: Player) -> None:
    # Their own account may be too new to be stored yet.
    worth = step.store.richest(TOP_SHOWN) | {player.id: step.books.worth(wallet(player.id))}
    for place, leader in enumerate(sorted(worth, key=lambda each: -worth[each])[:TOP_SHOWN], 1):
        step.tell(player.id, "standings.top", place=place, player=step.name(leader), chips=worth[leader])
