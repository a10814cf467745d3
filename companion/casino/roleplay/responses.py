"""What dealers, owners and staff can do about a suspect. Each response cites its evidence."""

from typing import NamedTuple

from companion.casino.model.facts.rounds import Shuffled
from companion.casino.model.facts.scenes import CheatProven, DealerRelieved
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Parting, Player, Table
from companion.casino.model.step import Step
from companion.casino.people import sanctions
from companion.casino.people.players import find_player
from companion.casino.people.roles import is_staff, manages
from companion.casino.roleplay import redress, stage, surveillance
from companion.casino.table import seating
from companion.roleplay.checks import roll
from companion.roleplay.suspicion import Evidence, heat

SUSPECTS_LISTED = 8
FADED = 0.5


class Inquiry(NamedTuple):
    suspect: Player
    table: Table
    evidence: list[Evidence]
    by_gm: bool = False  # who has no standing with the house beyond this table

    @property
    def may_clear(self) -> bool:
        """Whether it may use up evidence or weaken it. A game master could otherwise bury a friend's."""
        return not self.by_gm or stage.bank_trusts_gm(self.table)


def visible_evidence(step: Step, viewer: Player, suspect: str) -> list[Evidence]:
    """From the houses that they work for, or their table as game master, and never what concerns themselves."""
    staff, houses = is_staff(step, viewer.id), (viewer.owns, *viewer.hired_by)
    known = _evidence_for(step, viewer, suspect)
    return [each for each in known if staff or each.house in houses or each.table == viewer.gm_at]


def _evidence_for(step: Step, viewer: Player, suspect: str) -> list[Evidence]:
    known = step.state.characters.get(suspect)
    return [
        each
        for each in (known.evidence if known and suspect != viewer.id else [])
        if each.accomplice != viewer.id
        if each.heat(step.now, step.settings.roleplay.half_life_minutes) >= FADED
    ]


def suspects(step: Step, player: Player) -> None:
    ranked = _ranked(step, player, [each for house in step.state.houses.all() for each in house.suspects])
    for level, suspect, evidence in ranked[:SUSPECTS_LISTED]:
        cited = surveillance.cite(step, evidence)
        step.journal.tell(
            player.id, "suspicion.line", player=step.state.person(suspect), heat=round(level), evidence=cited
        )
    if not ranked:
        step.journal.tell(player.id, "suspicion.nobody")


def change_dealer(step: Step, player: Player, name: str | None = None) -> None:
    case = _case(step, player, name)
    table, scene = case.table, stage.scene_of(case.table)
    if not table.stakes.house_banks:
        raise Refusal("scene.house_tables_only")
    before = step.state.dealer(table)
    scene.relief_rounds = step.settings.roleplay.relief_rounds
    scene.relieved, table.dealing.dealer = table.dealing.dealer, None
    scene.plots.clear()
    scene.round.stacked_for.clear()
    scene.distracted = False
    step.journal.announce(table, DealerRelieved(before, step.state.dealer(table)))
    _cite(step, player, case)


def shuffle_early(step: Step, player: Player, name: str | None = None) -> None:
    case = _case(step, player, name)
    if not case.table.source.decks:
        raise Refusal("scene.dice")
    if case.by_gm and case.table.stakes.between_players:  # they could shuffle away every count that suits the banker
        raise Refusal("scene.house_tables_only")
    if case.table.round or (case.table.book and case.table.bets):  # a commitment must come before the bets
        stage.scene_of(case.table).round.shuffle_after = True
        step.journal.tell(player.id, "response.will_shuffle")
    else:
        case.table.source.shuffle()
        stage.scene_of(case.table).round.stacked_for.clear()
        step.journal.announce(case.table, Shuffled(step.state.dealer(case.table)))
    _cite(step, player, case)


def restrict(step: Step, player: Player, name: str, most: int | None = None) -> None:
    case = _case_for_sanction(step, player, name)
    least, limit = case.table.latest.min_bet, case.table.latest.max_bet
    if not least <= (most := most or least) <= limit:
        raise Refusal("refused.limits_range", min=least, max=limit)
    sanctions.restrict(step, case.suspect.id, case.table.house, most, sanctions.rank_of(step, player, case.table.house))
    step.journal.tell(case.suspect.id, "suspicion.restricted", dealer=step.state.person(player.id), max=most)
    _cite(step, player, case)


def review(step: Step, player: Player, name: str) -> None:
    case, settings = _case(step, player, name), step.settings.roleplay
    unseen = _untried(case, "review", [each for each in case.evidence if not (each.reviewed or each.proven)])
    if not unseen:
        raise Refusal("scene.nothing_new")
    for piece in unseen:
        piece.reviewed = case.may_clear
        clear = stage.check(step, case.table, player.id, "review", ["perception"], settings.dc.review)["success"]
        if clear and piece.method:
            _prove(step, case, piece)
        verdict = "unclear" if not clear else "cheating" if piece.method else "no_cheating"
        step.journal.tell(player.id, f"response.footage_{verdict}", evidence=surveillance.describe(piece))
        if verdict == "no_cheating" and case.may_clear:
            piece.weight /= 2
    _cite(step, player, case)


def question(step: Step, player: Player, name: str) -> None:
    case = _bankers_case(step, player, name) or _case(step, player, name)
    unasked = _untried(case, "question", [each for each in case.evidence if not each.questioned])
    if not unasked:
        raise Refusal("scene.nothing_new")
    if case.suspect.id not in step.presence.online:
        raise Refusal("refused.not_at_your_table", player=step.state.person(case.suspect.id))
    step.journal.tell(
        case.suspect.id,
        "response.questioned",
        dealer=step.state.person(player.id),
        evidence=surveillance.cite(step, unasked),
    )
    insight = max(stage.security(step, case.table), stage.character(step, player.id).sheet.modifier("insight"))
    doubt = roll(step.chance, insight)
    believed = stage.check(step, case.table, case.suspect.id, "question", ["deception"], doubt, how="dealer")["success"]
    for piece in unasked if case.may_clear else ():
        piece.questioned = True
        piece.weight *= 1 if piece.proven else 0.5 if believed else 1.5
    if not believed and (slip := next((each for each in unasked if each.method and not each.proven), None)):
        _prove(step, case, slip)
    step.journal.tell(
        player.id, "response.believed" if believed else "response.doubted", player=step.state.person(case.suspect.id)
    )
    _cite(step, player, case)


def refuse_service(step: Step, player: Player, name: str, minutes: int) -> None:
    case = _case_for_sanction(step, player, name)
    rank = sanctions.rank_of(step, player, case.table.house)
    sanctions.refuse_service(step, case.suspect.id, case.table.house, minutes, rank)
    if case.suspect.table == case.table.name and case.table.stakes.house_banks:
        seating.evict(step, case.suspect, Parting.UNSEATED)
    cited = surveillance.cite(step, case.evidence)
    step.journal.tell(
        case.suspect.id, "response.refused", dealer=step.state.person(player.id), minutes=minutes, evidence=cited
    )
    _cite(step, player, case)


def pardon(step: Step, player: Player, name: str) -> None:
    suspect, staff = find_player(step, name), is_staff(step, player.id)
    for house in [each for each in suspect.sanctions if staff or each == player.owns]:
        sanctions.lift(step, suspect.id, house, sanctions.rank_of(step, player, house))
    known = stage.character(step, suspect.id)
    known.evidence = [each for each in known.evidence if not (staff or _owners_to_forgive(step, player, each))]
    known.flagged_until = 0
    step.journal.tell_all([player.id, suspect.id], "response.pardoned", player=step.state.person(suspect.id))


def _owners_to_forgive(step: Step, owner: Player, piece: Evidence) -> bool:
    """Not where a player banked, since a proof would give the winnings back to them."""
    table, record = step.state.tables.get(piece.table), step.past.round(piece.round)
    player_banked = (table and table.stakes.players_bank) or (record and record["banker"]["kind"] == "player")
    return piece.house == owner.owns and not player_banked


def _ranked(step: Step, viewer: Player, among: list[str]) -> list[tuple[float, str, list[Evidence]]]:
    files = {suspect: visible_evidence(step, viewer, suspect) for suspect in dict.fromkeys(among)}
    half_life = step.settings.roleplay.half_life_minutes
    found = [
        (heat(evidence, step.now, half_life), suspect, evidence) for suspect, evidence in files.items() if evidence
    ]
    return sorted(found, key=lambda each: -each[0])


def _case(step: Step, player: Player, name: str | None) -> Inquiry:
    """With no name, it is against the hottest player at their own table."""
    own = seating.own_table(step, player)
    among = [find_player(step, name).id] if name else own.audience() if own else []
    for _, suspect, evidence in _ranked(step, player, among):
        known = step.state.players[suspect]
        seen_at = [known.table, known.watching, *(each.table for each in reversed(evidence))]
        # Those tables may all be gone, which must not put the suspect out of reach.
        for table in map(step.state.tables.get, [*seen_at, seating.default_table(step).name]):
            if table and (manages(step, player, table) or table.house in player.hired_by):
                step.state.wake_table(table.name)
                return Inquiry(known, table, evidence)
        if (table := step.state.tables.get(player.gm_at)) and (seen := [e for e in evidence if e.table == table.name]):
            return Inquiry(known, table, seen, by_gm=True)
    raise Refusal("scene.no_evidence")


def _case_for_sanction(step: Step, player: Player, name: str) -> Inquiry:
    """A sanction binds the house's tables, so a game master whom only a host appointed cannot impose one."""
    case = _case(step, player, name)
    if case.by_gm and not case.table.stakes.house_banks:
        raise Refusal("scene.house_tables_only")
    return case


def _untried(case: Inquiry, response: str, pieces: list[Evidence]) -> list[Evidence]:
    """Returns the pieces that are left to try this response on. A game master's one try leaves the house its own."""
    if case.may_clear:
        return pieces
    fresh = [each for each in pieces if response not in each.tried_by_gm]
    for piece in fresh:
        piece.tried_by_gm.append(response)
    return fresh


def _bankers_case(step: Step, player: Player, name: str) -> Inquiry | None:
    """A player who banks knows only what was noticed at that table."""
    table, suspect = step.state.tables.get(player.table), find_player(step, name)
    if table is None or table.dealing.banker != player.id or visible_evidence(step, player, suspect.id):
        return None
    if suspect.id not in table.audience():
        raise Refusal("refused.not_at_your_table", player=step.state.person(suspect.id))
    if evidence := [each for each in _evidence_for(step, player, suspect.id) if each.table == table.name]:
        step.state.wake_table(table.name)
        return Inquiry(suspect, table, evidence)
    raise Refusal("record.nothing_noticed", player=step.state.person(suspect.id))


def _prove(step: Step, case: Inquiry, piece: Evidence) -> None:
    piece.proven = True
    piece.weight += step.settings.roleplay.heat.caught
    if piece.method and (table := step.state.tables.get(piece.table)):
        step.journal.announce(table, CheatProven(step.state.person(case.suspect.id), piece.method))
    redress.after_proof(step, case.suspect.id, piece)


def _cite(step: Step, player: Player, case: Inquiry) -> None:
    cite_grounds(step, player, case.suspect, case.evidence)


def cite_grounds(step: Step, player: Player, suspect: Player, evidence: list[Evidence]) -> None:
    if evidence:
        step.journal.tell(
            player.id,
            "response.grounds",
            player=step.state.person(suspect.id),
            evidence=surveillance.cite(step, evidence),
        )
        grounds = ", ".join(f"{each.sign} in round {each.round}" for each in evidence)
        step.journal.actions.append((player.id, f"grounds against {suspect.name}: {grounds}"))
