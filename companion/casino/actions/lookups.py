"""Looking players up, and ranking them. Staff see everything, and an owner what concerns their own house."""

from typing import Literal

from companion.casino.actions import player as own
from companion.casino.bank.credit import credit_line
from companion.casino.model.actor import CONSOLE
from companion.casino.model.arguments import BOARDS
from companion.casino.model.books import Account, wallet
from companion.casino.model.days import day_of, week_of, zone_of
from companion.casino.model.messages import Series, Signed, message
from companion.casino.model.record import Board, Record, gain, house_of
from companion.casino.model.state import Player, Stats
from companion.casino.model.step import Step
from companion.casino.model.takings import SpanName
from companion.casino.people.players import find_player
from companion.casino.people.roles import check_may_look_up, house_title, is_staff, managed_house
from companion.casino.tournament import titles

ROUNDS_SEARCHED = 200  # of a player's, for those at one house
NAMES_LISTED = 60
SHOWN = 5


Listing = Literal["bans", "hired_by"]
BANNED: Listing = "bans"
HIRED: Listing = "hired_by"


def balance(step: Step, player: Player, name: str | None = None) -> None:
    if (guest := other_player(step, player, name, "balance")) is None:
        own.balance(step, player)
        return
    account, house = wallet(guest.id), only_house(step, player)
    chips, held = step.books.worth(account), step.books.held(account)
    step.journal.tell(player.id, "lookup.balance", player=step.state.person(guest.id), chips=chips, held=held)
    line = sum(credit_line(step, guest, each) for each in guest.credit if house in (None, each))
    debt = -step.books[Account("debt", guest.id, house)] if house else step.books.debt(guest.id)
    if line or debt:
        step.journal.tell(player.id, "lookup.credit", line=line, debt=debt)


def stats(step: Step, player: Player, name: str | None = None) -> None:
    if (guest := other_player(step, player, name, "stats")) is None:
        own.stats(step, player)
        return
    person, totals, house = step.state.person(guest.id), guest.stats, only_house(step, player)
    if house:
        totals = Stats()
        for record in _rounds_at(step, guest, house):
            if "void" not in record:
                staked = sum(hand["stake"] for hand in record["hands"] if hand["uuid"] == guest.id)
                totals.add(staked, gain(record, guest.id))
        step.journal.tell(player.id, "lookup.stats_at", player=person, house=house, rounds=ROUNDS_SEARCHED)
    else:
        step.journal.tell(player.id, "lookup.stats", player=person)
    today = sum(won.today(step.local_time) for each, won in guest.winnings.items() if house in (None, each))
    own.tell_stats(step, player, totals, Signed(today))


def roll_call(of: Listing, step: Step, player: Player, name: str | None) -> None:
    """A house's bans or dealers. Staff who name no house get every one's."""
    only = managed_house(step, player, name).name if name else only_house(step, player)
    by_house: dict[str, list[Player]] = {}
    for listed in (step.state.players[key] for key in step.past.players_with(of)):
        for house in listed.bans if of == "bans" else listed.hired_by:
            if only in (None, house):
                by_house.setdefault(house, []).append(listed)
    for house, people in sorted(by_house.items()):
        names = sorted((each.name for each in people), key=str.lower)
        shown = Series(names[:NAMES_LISTED])
        step.journal.tell(player.id, f"lookup.{of}", house=house_title(house), count=len(names), players=shown)
        if len(names) > NAMES_LISTED:
            step.journal.tell(player.id, "tables.more", count=len(names) - NAMES_LISTED)
    if not by_house:
        step.journal.tell(player.id, "lookup.no_bans" if of == "bans" else "lookup.no_dealers")


def other_player(step: Step, player: Player, name: str | None, command: str) -> Player | None:
    """None if they mean themselves."""
    guest = find_player(step, name) if name else player
    if guest is player:
        return None
    check_may_look_up(step, player, guest, command)
    return guest


def only_house(step: Step, player: Player) -> str | None:
    return None if is_staff(step, player.id) else player.owns


def _rounds_at(step: Step, guest: Player, house: str) -> list[Record]:
    return [each for each in step.past.last_rounds(guest.id, ROUNDS_SEARCHED) if house_of(each) == house]


def top(step: Step, player: Player, first: str | None, second: str | None) -> None:
    """Shows a board over a span, named in either order. With neither, shows the richest."""
    if "titles" in (first, second):
        titles.show(step, player.id, SHOWN)
    elif words := [each for each in (first, second) if each]:
        board = next((each for each in BOARDS if each in words), BOARDS[0])
        _show_board(step, player, board, "today" if "today" in words else "week" if "week" in words else "season")
    else:
        _show_richest(step, player)


def _show_richest(step: Step, player: Player) -> None:
    worth = step.past.richest(SHOWN)
    if player.id != CONSOLE:  # their own account may be too new to be stored yet
        worth[player.id] = step.books.worth(wallet(player.id))
    for place, leader in enumerate(sorted(worth, key=lambda each: -worth[each])[:SHOWN], 1):
        step.journal.tell(
            player.id, "standings.top", place=place, player=step.state.person(leader), chips=worth[leader]
        )


def _show_board(step: Step, player: Player, board: Board, span: SpanName) -> None:
    step.journal.tell(player.id, f"leaders.{board}", span=message(f"leaders.{span}"))
    zone = zone_of(step.settings)
    if span == "today":
        leaders = step.past.leaders_on(board, day_of(step.now, zone), SHOWN)
    else:
        leaders = step.past.leaders(board, week_of(step.now, zone) if span == "week" else None, SHOWN)
    for place, (leader, score) in enumerate(leaders.items(), 1):
        shown = message("leaders.rounds", count=score) if board == "streak" else Signed(score)
        step.journal.tell(player.id, "leaders.line", place=place, player=step.state.person(leader), score=shown)
    if not leaders:
        step.journal.tell(player.id, "leaders.nobody")
