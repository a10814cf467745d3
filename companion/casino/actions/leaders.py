"""Who is ahead: by chips, or on a leaderboard."""

from datetime import date

from companion.casino.model.books import wallet
from companion.casino.model.calendar import week_of, zone_of
from companion.casino.model.messages import Signed, message
from companion.casino.model.record import Board
from companion.casino.model.state import Player
from companion.casino.model.step import Step

SHOWN = 5
BOARDS: tuple[Board, ...] = ("profit", "win", "streak")
SPANS = ("season", "week")


def top(step: Step, player: Player, *words: str) -> None:
    """A board and a span, in either order. With neither, the richest."""
    if words:
        board = next((each for each in BOARDS if each in words), BOARDS[0])
        _show_board(step, player, board, week_of(step.now, zone_of(step.settings)) if "week" in words else None)
    else:
        _show_richest(step, player)


def _show_richest(step: Step, player: Player) -> None:
    # Their own account may be too new to be stored yet.
    worth = step.past.richest(SHOWN) | {player.id: step.books.worth(wallet(player.id))}
    for place, leader in enumerate(sorted(worth, key=lambda each: -worth[each])[:SHOWN], 1):
        step.journal.tell(
            player.id, "standings.top", place=place, player=step.state.person(leader), chips=worth[leader]
        )


def _show_board(step: Step, player: Player, board: Board, week: date | None) -> None:
    step.journal.tell(player.id, f"leaders.{board}", span=message("leaders.week" if week else "leaders.season"))
    leaders = step.past.leaders(board, week, SHOWN)
    for place, (leader, score) in enumerate(leaders.items(), 1):
        shown = message("leaders.rounds", count=score) if board == "streak" else Signed(score)
        step.journal.tell(player.id, "leaders.line", place=place, player=step.state.person(leader), score=shown)
    if not leaders:
        step.journal.tell(player.id, "leaders.nobody")
