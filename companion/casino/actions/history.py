"""Paging through a player's rounds, a screen at a time. An owner sees only those at their own house."""

from datetime import date, timedelta

from companion.casino.actions.lookups import only_house, other_player
from companion.casino.model.asked import Day, HistoryAsked
from companion.casino.model.days import day_of, start_of, zone_of
from companion.casino.model.messages import Button, Message, Person, Refusal, Signed, message
from companion.casino.model.record import Record, ended_at, house_of, players_of
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.table.records import recall

ROUNDS_SHOWN = 4  # each may wrap, as may their heading
_FOR_EVER = 2**62


def show_history(step: Step, player: Player, asked: HistoryAsked) -> None:
    """Shows a page of someone's rounds, oldest first, under a button for the page before it."""
    guest = other_player(step, player, asked.name, "history")
    whose = guest or player
    person = step.state.person(whose.id)
    day = _day_meant(step, asked.day)
    found = _rounds(step, whose, only_house(step, player) if guest else None, day, asked.before)
    page = found[-ROUNDS_SHOWN:]
    if not page:
        key = "books.none_that_day" if day else "lookup.no_rounds" if guest or asked.before else "standings.no_rounds"
        step.journal.tell(player.id, key, player=person, day=str(day))
        return
    title = _title(step, person, day, page[-1] if asked.before else None)
    if len(found) > len(page):
        words = ["history", f'"{guest.name}"' if guest else "", str(day or ""), f"#{page[0]['round']}"]
        older = Button(" ".join(filter(None, words)), message("button.older"), "history")
        step.journal.tell(player.id, "books.page", title=title, button=older)
    elif guest or day or asked.before:
        step.journal.tell(player.id, title.key, **title.fields)
    for record in page:
        _recall_briefly(step, player, whose, record)


def _rounds(step: Step, whose: Player, house: str | None, day: date | None, before: int | None) -> list[Record]:
    """Returns a page of rounds, and one more if there is an older page."""
    since, until = -_FOR_EVER, (_FOR_EVER, 0)
    if day:
        zone = zone_of(step.settings)
        since, until = start_of(day, zone), (start_of(day + timedelta(days=1), zone), 0)
    if before:
        until = min(until, _place_of(step, whose, house, before))
    return step.past.rounds_before(whose.id, house, since, until, ROUNDS_SHOWN + 1)


def _title(step: Step, person: Person, day: date | None, back_from: Record | None) -> Message:
    if day:
        return message("books.rounds_on", player=person, day=str(day))
    if back_from:
        return message(
            "books.rounds_until", player=person, day=str(day_of(ended_at(back_from), zone_of(step.settings)))
        )
    return message("lookup.history", player=person)


def _day_meant(step: Step, day: Day | None) -> date | None:
    if isinstance(day, str):
        return day_of(step.now, zone_of(step.settings)) - timedelta(days=day == "yesterday")
    return day


def _place_of(step: Step, whose: Player, house: str | None, number: int) -> tuple[int, int]:
    """Returns where a round stands in the history that is being read."""
    record = step.past.round(number)
    if not record or whose.id not in players_of(record) or house not in (None, house_of(record)):
        raise Refusal("books.not_in_history", round=number)
    return ended_at(record), number


def _recall_briefly(step: Step, player: Player, whose: Player, record: Record) -> None:
    """Tells a round in two rows at most, which a split or insurance would overrun if told in full."""
    recalled = recall(record, whose.id, for_another=whose is not player)
    if len(recalled.results) > 1 or any(each.insurance_net is not None for each in recalled.results):
        key = "books.split" if len(recalled.results) > 1 else "books.insured"
        results = message(key, count=len(recalled.results), net=Signed(recalled.net))
        step.journal.tell(player.id, "standings.round", round=recalled.round, table=recalled.table, results=results)
    else:
        step.journal.show([player.id], recalled)
