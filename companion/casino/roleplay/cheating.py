"""An attempt to cheat: its requirements and its check. `effects` has what success does, and `penalties` failure."""

from companion.blackjack.round import Phase
from companion.casino.model.facts.scenes import DistractionTried, PlotOffered
from companion.casino.model.messages import Keyword, Refusal
from companion.casino.model.record import Details
from companion.casino.model.state import Conspiracy, Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.roleplay import effects, penalties, stage, surveillance
from companion.casino.table import records
from companion.roleplay.cheats import METHODS, Method, Moment, Need
from companion.roleplay.checks import group_succeeds
from companion.roleplay.suspicion import Sign

MAX_PARTNERS = 5


def cheat(step: Step, player: Player, name: str, words: str) -> None:
    table, method = stage.table_with(step, player, "cheat"), METHODS[name]
    check_may_cheat(step, table, player, method)
    effect = effects.prepare(step, table, player, method, words)
    penalty = penalties.assess(step, table, player.id, method)
    partners = _partners(step, table, player, name, words)
    if partners is None:
        return
    team = [player.id, *partners] if method.against is None else [player.id]
    for member in team:
        _check_free(step, table, member)
    for member in team:
        stage.use_attempt(table, f"cheat {member}")
    if partners:  # they agreed to one attempt
        del stage.scene_of(table).plots[player.id]
    succeeded = _roll(step, table, name, team, in_on_it=[player.id, *partners])
    if table.round is None:  # the table may never deal another round for this to be recorded with
        step.journal.actions.append((player.id, f"cheat {name} at {table.name}: {'unseen' if succeeded else 'caught'}"))
    details: Details = {"method": name, "success": succeeded}
    if partners:
        details["partners"] = partners
    if succeeded:
        details.update(effect(team))
    else:
        penalties.catch(step, table, player.id, name, penalty)
    records.note(step, table.trail, "cheat", player.id, records.how_asked(step), details)
    for member in team:
        accomplice = next((each for each in [player.id, *partners] if each != member), None)
        surveillance.notice(
            step, table, member, method.sign, name, accomplice, caught=not succeeded and member == player.id
        )


def accept(step: Step, player: Player, name: str) -> None:
    plotter = find_player(step, name)
    table = step.state.tables.get(plotter.table)
    step.state.wake_table(plotter.table)
    plot = stage.scene_of(table).plots.get(plotter.id) if table else None
    if plot is None or player.id not in plot.waiting:
        raise Refusal("scene.no_offer", player=step.state.person(plotter.id))
    plot.waiting.remove(player.id)
    plot.agreed.append(player.id)
    step.journal.tell_all([player.id, plotter.id], "cheat.agreed", player=step.state.person(player.id))
    if not plot.waiting:
        try:
            cheat(step, plotter, plot.method, "")
        except Refusal as refusal:  # raised before anything changes
            step.journal.tell(plotter.id, "cheat.pact_stands", why=refusal.why, method=Keyword(plot.method))


def distract(step: Step, player: Player) -> None:
    table = stage.table_with(step, player, "cheat")
    check_may_distract(step, table, player)
    stage.use_attempt(table, f"distract {player.id}")
    observer = stage.observe(step, table, "insight", [player.id])
    worked = stage.check(step, table, player.id, "distract", ["deception"], observer)["success"]
    stage.scene_of(table).distracted |= worked
    step.journal.announce(table, DistractionTried(step.state.person(player.id), step.state.dealer(table), worked))
    surveillance.notice(step, table, player.id, Sign.DISTRACTING)


def check_may_cheat(step: Step, table: Table, player: Player, method: Method) -> None:
    deals = player.id in (table.dealing.dealer, table.dealing.banker)
    if not (table.seat(player.id) or (deals and Need.THE_DECK in method.needs)):
        raise Refusal("scene.players_only" if deals else "refused.not_seated")
    if player.id == table.gm:
        raise Refusal("scene.gm_cannot_bet")
    _check_equipment(step, table, player, method, deals)
    _check_moment(table, player.id, method.moment)
    _check_free(step, table, player.id)


def check_may_distract(step: Step, table: Table, player: Player) -> None:
    if player.id in (table.dealing.dealer, table.gm):
        raise Refusal("scene.players_only")
    _check_unwatched(step, player.id)
    stage.check_unused(table, f"distract {player.id}")


def _has_contact(step: Step, table: Table, player: str) -> bool:
    return "contact" in stage.sheet_for(step, table, player, "cheat").traits and not stage.scene_of(table).relief_rounds


def _check_equipment(step: Step, table: Table, player: Player, method: Method, deals: bool) -> None:
    contact, dealer = _has_contact(step, table, player.id), table.dealing.dealer or table.dealing.banker
    has = {
        Need.SHOE: table.source.decks > 0,
        Need.DEVICE: "device" in stage.sheet_for(step, table, player.id, "cheat").traits,
        Need.CONTACT: contact,
        Need.INSIDER: contact or dealer not in (None, player.id),
        Need.THE_DECK: contact or deals,
    }
    if missing := next((need for need in method.needs if not has.get(need, True)), None):
        raise Refusal(f"need.{missing}")


def _check_moment(table: Table, player: str, moment: Moment) -> None:
    round_ = table.round
    playing = round_ is not None and table.in_round(player)
    now = {
        Moment.ANY: True,
        Moment.BETWEEN_ROUNDS: round_ is None,
        Moment.CARDS_OUT: playing and round_ and len(round_.dealer) == 1,
        Moment.OWN_TURN: round_ and round_.phase is Phase.PLAY and round_.hands[round_.turn].player == player,
        Moment.BEFORE_PAYING: playing and round_ and round_.phase is Phase.PAY,
    }
    if not now[moment]:
        raise Refusal(f"moment.{moment}")


def _check_free(step: Step, table: Table, player: str) -> None:
    stage.check_unused(table, f"cheat {player}")
    _check_unwatched(step, player)


def _check_unwatched(step: Step, player: str) -> None:
    if stage.character(step, player).watched_until > step.now:
        raise Refusal("scene.watched", player=step.state.person(player))


def _partners(step: Step, table: Table, player: Player, name: str, words: str) -> list[str] | None:
    """Those who have agreed to it, or None once they have been asked."""
    needs, plots = METHODS[name].needs, stage.scene_of(table).plots
    plot = plots[player.id] if player.id in plots and plots[player.id].method == name else None
    agreed = [each for each in plot.agreed if each in step.presence.online] if plot else []
    if Need.INSIDER in needs:
        dealer = table.dealing.dealer or table.dealing.banker
        if dealer in agreed or _has_contact(step, table, player.id):
            return agreed if dealer in agreed else []
        wanted = [dealer] if dealer else []
    elif Need.PARTNERS in needs:
        wanted = list(dict.fromkeys(find_player(step, each).id for each in words.split())) or agreed
        if not 0 < len(wanted) <= MAX_PARTNERS or player.id in wanted:
            raise Refusal("need.partners", most=MAX_PARTNERS)
        if set(wanted) == set(agreed):
            return agreed
    else:
        return []
    plots[player.id] = Conspiracy(name, wanted)
    step.journal.tell(player.id, "cheat.asked", partners=[step.state.person(each) for each in wanted])
    for each in wanted:
        step.journal.show([each], PlotOffered(step.state.person(player.id), name))
    return None


def _roll(step: Step, table: Table, name: str, team: list[str], in_on_it: list[str]) -> bool:
    method, scene = METHODS[name], stage.scene_of(table)
    if method.against is None:
        dc = step.settings.roleplay.dc.count
        return group_succeeds(
            [stage.check(step, table, each, f"cheat {name}", method.skills, dc)["success"] for each in team]
        )
    observer = stage.observe(step, table, method.against, in_on_it, distracted=scene.distracted)
    scene.distracted = False
    return stage.check(step, table, team[0], f"cheat {name}", method.skills, observer)["success"]
