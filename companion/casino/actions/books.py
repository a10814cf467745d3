"""Showing a house's result for the day, the week or the season, on one screen."""

from companion.casino.model.asked import BooksAsked
from companion.casino.model.days import zone_of
from companion.casino.model.messages import Button, Signed, message
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.model.takings import Breakdown, Heading, Span, Taking, span_at
from companion.casino.people.roles import house_title, managed_house
from companion.text import pixels

IN_SUMMARY, IN_FULL = 3, 9  # lines for tables, or for dealers
HOUSE_PIXELS, NAME_PIXELS = 90, 120  # beyond which a name would make its line wrap
_IN_RESULT: tuple[Heading, ...] = ("play", "wages", "refunds", "other")  # a loan is still the house's


def show_books(step: Step, player: Player, asked: BooksAsked) -> None:
    """Shows the result with its busiest tables and dealers, or a longer list of either."""
    house = managed_house(step, player, asked.house).name
    span = span_at(asked.span, step.now, zone_of(step.settings))
    title = house_title(_cut(house, HOUSE_PIXELS))
    when = message(f"leaders.{span.name}")

    def total(heading: Heading) -> Taking:
        return step.past.takings(house, span, heading, 1).get("", Taking())

    play = total("play")
    if asked.by:
        step.journal.tell(player.id, f"books.by_{asked.by}", house=title, span=when)
        _list_in_full(step, player, house, span, asked.by, play)
    else:
        figures = {heading: Signed(total(heading).chips) for heading in _IN_RESULT}
        result = Signed(sum(each.chips for each in figures.values()))
        step.journal.tell(player.id, "books.title", house=title, span=when, result=result)
        step.journal.tell(
            player.id, "books.figures", **figures, lent=-total("lent").chips, repaid=total("repaid").chips
        )
        _list_briefly(step, player, house, span, "table", play)
        _list_briefly(step, player, house, span, "dealer", play)
    if not play.rounds:
        step.journal.tell(player.id, "books.no_rounds")


def _list_briefly(step: Step, player: Player, house: str, span: Span, by: Breakdown, play: Taking) -> None:
    shown, rest = _busiest(step, house, span, by, play, IN_SUMMARY)
    for name, taking in shown:
        step.journal.tell(player.id, f"books.{by}", name=name, net=Signed(taking.chips))
    if rest.rounds:
        more = Button(f'books {span.name} {by} "{house}"', message("button.more"), "books")
        step.journal.tell(player.id, f"books.other_{by}", net=Signed(rest.chips), button=more)


def _list_in_full(step: Step, player: Player, house: str, span: Span, by: Breakdown, play: Taking) -> None:
    shown, rest = _busiest(step, house, span, by, play, IN_FULL)
    for name, taking in [*shown, (message("books.rest"), rest)] if rest.rounds else shown:
        step.journal.tell(player.id, "books.line", name=name, net=Signed(taking.chips), rounds=taking.rounds)


def _busiest(
    step: Step, house: str, span: Span, by: Breakdown, play: Taking, lines: int
) -> tuple[list[tuple[str, Taking]], Taking]:
    """Returns those with the most rounds, and what the rest come to, which takes the last line."""
    found = list(step.past.takings(house, span, by, lines + 1).items())
    shown = found if len(found) <= lines else found[: lines - 1]
    rounds, chips = sum(each.rounds for _, each in shown), sum(each.chips for _, each in shown)
    return [(_name(step, by, key), each) for key, each in shown], Taking(play.rounds - rounds, play.chips - chips)


def _name(step: Step, by: Breakdown, key: str) -> str:
    dealer = step.state.players.get(key) if by == "dealer" else None
    return _cut(dealer.name if dealer else key, NAME_PIXELS)


def _cut(name: str, width: int) -> str:
    if pixels(name) <= width:
        return name
    while pixels(f"{name}…") > width:
        name = name[:-1]
    return f"{name}…"
