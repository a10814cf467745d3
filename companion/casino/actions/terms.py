"""Choosing what a table plays by, and changing that between rounds."""

from collections.abc import Container, Iterable
from typing import Any, get_args

from companion.casino.bank import limits
from companion.casino.model.arguments import Options
from companion.casino.model.facts.tables import Agreed, DealerNamed, EdgeShown, TermsChanged, Titled
from companion.casino.model.messages import Keyword, Percent, Refusal
from companion.casino.model.state import KnownEdge, Player, Table
from companion.casino.model.state.tournaments import Status
from companion.casino.model.step import Step
from companion.casino.people.names import has_blanks, likenesses, look_alike, reads_as_speech
from companion.casino.people.players import is_taken, tidy_name
from companion.casino.people.roles import is_staff, manages
from companion.casino.roleplay import hooks
from companion.casino.table import between_rounds, consent, flow, overrides, seating, view
from companion.casino.tournament import entries
from companion.config.casino import MAX_CHIPS, Bounds, unprovable
from companion.config.flavour import MAX_TITLE, tidy_title
from companion.odds.questions import Edge
from companion.roleplay.settings import Part

MAX_TITLE_WORDS = 6
PRACTICE_BETS = 100  # a practice stack, in maximum bets
PRACTICE_BOUNDS = Bounds(max_bet=MAX_CHIPS // PRACTICE_BETS)


def managed_table(step: Step, player: Player, name: str, *, only_looks: bool = False) -> Table:
    """Finds a table that they may change, and wakes it. With `only_looks`, the change does not bear on play."""
    table = seating.find_table(step, name)
    if not manages(step, player, table):
        raise Refusal("refused.not_your_house")
    if not only_looks:
        check_not_contested(table)
    step.state.wake_table(table.name)
    return table


def check_not_contested(table: Table) -> None:
    if table.stakes.contested:
        raise Refusal("tournament.terms_fixed", table=table.name)


def check_not_advertised(step: Step, player: Player, table: Table) -> None:
    """Refuses an owner's change to a table whose `rules` stand for those of a tournament that is taking entries."""
    if player.owns != table.house or is_staff(step, player.id):
        return
    if any(each.table == table.name and each.status is Status.OPEN for each in entries.live(step)):
        raise Refusal("tournament.terms_fixed", table=table.name)


def bounds_on(step: Step, player: Player, table: Table) -> Bounds:
    if table.stakes.stack:
        return PRACTICE_BOUNDS
    if is_staff(step, player.id):
        return Bounds(max_bet=MAX_CHIPS)
    return step.settings.social if table.social else step.settings.owners


def check_limits(least: int, most: int, bounds: Bounds) -> None:
    if not bounds.min_bet <= least <= most <= bounds.max_bet:
        raise Refusal("refused.limits_range", min=bounds.min_bet, max=bounds.max_bet)


def check_parts(parts: Iterable[Part], allowed: Container[Part]) -> None:
    if barred := [part for part in parts if part not in allowed]:
        raise Refusal("scene.part_not_allowed", part=Keyword(barred[0]))


def check_provable(parts: Iterable[Part], *, fair: bool) -> None:
    if fair and (part := unprovable(parts)):
        raise Refusal("fair.not_with", part=Keyword(part))


def learn_edge(step: Step, table: Table) -> float:
    """The banker's, in the coming round. Refuses one that a house may not bank at."""
    edge: float = step.ask(Edge((table.latest.rules,)))
    if table.latest.dealer == "house" and limits.cashier_bars(step, edge):
        raise Refusal("terms.player_edge", edge=Percent(-edge))
    table.terms.known_edge = KnownEdge(table.latest.rules, edge)
    return edge


def change_own(step: Step, player: Player, options: Options) -> None:
    change(step, player, seating.seated_at(step, player).name, options)


def change(step: Step, player: Player, name: str, options: Options) -> None:
    table = seating.find_table(step, name)
    _check_may_change(step, player, table, options)
    before = table.latest
    overrides.set_table(step, table, **_values(step, player, table, options))
    if table.latest == before:
        raise Refusal("terms.unchanged", table=table.name)
    staff = is_staff(step, player.id)
    if options.limits:
        table.terms.limits_by_staff = staff
    by_staff = [*table.terms.parts_by_staff, *(options.roleplay if staff else [])]
    table.terms.parts_by_staff = [part for part in table.latest.roleplay if part in by_staff]
    edge = None if table.stakes.stack else learn_edge(step, table)
    new_game = (table.latest.rules, table.latest.dealer) != (before.rules, before.dealer)
    if edge and edge < 0 and new_game and table.latest.dealer == "house" and "anyway" not in options.flags:
        raise Refusal("terms.confirm", edge=Percent(-edge), word=Keyword("anyway"))
    seating.return_all_bets(step, table)
    for seat in table.seats:
        seat.invited = False
    between_rounds.take_up_new_settings(step, table, hooks)
    flow.keep_awake(step, table, player.id)
    _tell_of_change(step, player, table, edge)


def agree(step: Step, player: Player) -> None:
    table = seating.seated_at(step, player)
    seat = table.seat(player.id)
    if not (seat and seat.yet_to_agree):
        raise Refusal("terms.nothing_to_agree")
    seat.yet_to_agree = False
    flow.keep_awake(step, table, player.id)
    step.journal.announce(table, Agreed(step.state.person(player.id)))


def name_dealer(step: Step, player: Player, table_name: str, name: str | None = None) -> None:
    table = managed_table(step, player, table_name)
    if name is not None:
        name = tidy_name(name)
        accounts = [*step.presence.online.values(), *step.presence.known_people().values(), *step.settings.staff]
        in_use = any(step.state.likenesses.get(each) for each in likenesses(name))
        if in_use or any(look_alike(name, each) for each in accounts):
            raise Refusal("refused.name_taken", name=name)
    overrides.set_table(step, table, dealer_name=name)
    step.journal.announce(table, DealerNamed(table.name, name or step.settings.house.dealer_name), also=[player.id])


def give_title(step: Step, player: Player, table_name: str, title: str | None) -> None:
    """Sets what players read in place of a table's name. With no title, they read the name again."""
    table = managed_table(step, player, table_name)
    if title is not None:
        title = _checked_title(step, player, table, title)
    overrides.set_table(step, table, title=title)
    step.journal.announce(table, Titled(table.name, title or table.name), also=[player.id])


def _checked_title(step: Step, player: Player, table: Table, typed: str) -> str:
    try:
        title = tidy_title(typed)
    except ValueError:
        raise Refusal("terms.bad_title", most=MAX_TITLE) from None
    if has_blanks(title):
        raise Refusal("terms.bad_title", most=MAX_TITLE)
    others = [each for each in step.state.tables.names() if each != table.name]
    others += [each for name, each in step.state.titles().items() if name != table.name]
    staff = is_staff(step, player.id)
    if any(look_alike(title, each) for each in others) or (not staff and is_taken(step, player, title)):
        raise Refusal("refused.name_taken", name=title)
    if not staff and reads_as_speech(title, MAX_TITLE_WORDS):
        raise Refusal("terms.not_a_title")
    return title


def _check_may_change(step: Step, player: Player, table: Table, options: Options) -> None:
    check_not_contested(table)
    if not manages(step, player, table):
        if table.social is None:
            raise Refusal("refused.not_your_house")
        if player.id != (table.social.banker if table.social.fixed else table.social.host):
            raise Refusal("terms.not_yours")
    check_not_advertised(step, player, table)
    if table.round or table.quick_games:
        raise Refusal("refused.round_in_play")
    if settled := sorted(options.flags - {"fair", "slow", "rolls", "anyway"}):
        raise Refusal("terms.only_on_opening", option=Keyword(settled[0]))
    if table.social and options.dealer:
        raise Refusal("terms.players_bank")
    if options.dealer == "rotating" and table.latest.seats < 2:
        raise Refusal("terms.one_seat", table=table.name)


def _values(step: Step, player: Player, table: Table, options: Options) -> dict[str, Any]:
    """The settings that the options name, as the config would have them."""
    now = table.latest
    allowed = (step.settings.social if table.social else step.settings.owners).roleplay
    check_parts(options.roleplay, get_args(Part) if is_staff(step, player.id) else (*allowed, *now.roleplay))
    parts = [part for part in dict.fromkeys([*now.roleplay, *options.roleplay]) if part not in options.without]
    fair = (now.fair or "fair" in options.flags) and "fair" not in options.without
    check_provable(parts, fair=fair)
    values: dict[str, Any] = {}
    if options.limits:
        check_limits(*options.limits, bounds_on(step, player, table))
        values["min_bet"], values["max_bet"] = options.limits
    if options.preset or options.rules or options.dealer:
        values["rules"] = options.applied_to(now.rules).model_dump(mode="json")
    if options.dealer:
        values["dealer"] = options.dealer
    if tuple(parts) != now.roleplay:
        values["roleplay"] = parts
    if "slow" in options.flags | options.without:
        values["slow"] = "slow" in options.flags
    if "rolls" in options.flags | options.without:
        values["narration"] = "rolls" if "rolls" in options.flags else "hands"
    if fair != now.fair:
        values["fair"] = fair
    return values


def _tell_of_change(step: Step, player: Player, table: Table, edge: float | None) -> None:
    concerned = [*table.audience(), player.id, *filter(None, [step.state.houses[table.house].owner])]
    step.journal.show(concerned, TermsChanged(step.state.person(player.id), view.of_table(step, table)), table)
    if edge is not None:
        step.journal.show(concerned, EdgeShown(table.name, edge), table)
    for seat in table.seats:
        if seat.player in step.presence.online:
            consent.note_briefing(step.state.players[seat.player], table)
        if seat.player == player.id:
            seat.yet_to_agree = False
        elif seat.yet_to_agree:
            consent.ask(step, table, seat)
