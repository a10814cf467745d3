"""The season's champions, counted as each is crowned."""

from heapq import nlargest

from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.messages import message
from companion.casino.model.state import Tournament
from companion.casino.model.step import Step


def award(step: Step, tournament: Tournament) -> None:
    """Counts a title for each champion, at the server's own house only: an owner can choose who plays at theirs."""
    if tournament.house != OWN_HOUSE:
        return
    titles = step.state.champions.setdefault("", {})
    for player in tournament.champions:
        titles[player] = titles.pop(player, 0) + 1  # so that among equals, whoever got there first leads


def clear(step: Step) -> None:
    step.state.champions.remove("")


def show(step: Step, to: str, count: int) -> None:
    titles = step.state.champions.get("") or {}
    step.journal.tell(to, "tournament.titles")
    for place, player in enumerate(nlargest(count, titles, key=titles.__getitem__), 1):
        score = message("tournament.title_count", count=titles[player])
        step.journal.tell(to, "leaders.line", place=place, player=step.state.person(player), score=score)
    if not titles:
        step.journal.tell(to, "leaders.nobody")
