"""The layer's side of `table.hooks`. Each hook does nothing at a table that has no use for it."""

from companion.blackjack.cards import ACE
from companion.blackjack.round import Round
from companion.blackjack.rules import Rules
from companion.casino.model.messages import Keyword, Series, message
from companion.casino.model.record import Record, gain
from companion.casino.model.state import Table, ThisRound
from companion.casino.model.step import Step
from companion.casino.roleplay import effects, game_master, quick, redress, stage, surveillance
from companion.roleplay.counting import true_count
from companion.roleplay.suspicion import Sign
from companion.roleplay.thinking import WorseRules

_ACES_AND_TENS = {ACE, 10, 11, 12, 13}


def sat_down(step: Step, table: Table, player: str) -> None:
    known, rules = step.state.characters.get(player), table.settings.rules
    stage.end_count_elsewhere(step, table, player)
    if not table.settings.roleplay:
        return
    step.journal.tell(player, "scene.parts", parts=Series([*map(Keyword, table.settings.roleplay)]))
    if (
        known
        and "gambler" in known.sheet.traits
        and "think" in table.settings.roleplay
        and rules != Rules.of(rules.preset)
    ):
        values = rules.model_dump(mode="json")
        for key in step.ask(WorseRules(rules)):
            setting = values["pays"].get(key) or (
                message("worse.decks", decks=rules.decks) if key == "cards" and rules.decks else values[key]
            )
            step.journal.tell(player, "think.worse_rule", rule=message(f"worse.{key}", value=setting))


def before_new_game(table: Table) -> None:
    """A cheat lapses with the game whose fine it risked, or it could be tried at low stakes and used at high ones."""
    if table.scene:
        table.scene.plots.clear()
        table.scene.round.stacked_for.clear()
    table.source.unstack()


def before_deal(step: Step, table: Table, round_: Round) -> None:
    if not surveillance.watches(table):
        return
    first_card = 0 if round_.rules.deals_hidden_card else 1
    for index, hand in enumerate(round_.hands):
        if hand.player in stage.scene_of(table).round.stacked_for:
            table.source.stack(first_card + 2 * index, _ACES_AND_TENS, step.chance)
    if table.source.decks and table.stakes.are_real:
        _watch_bets(step, table, round_)


def _watch_bets(step: Step, table: Table, round_: Round) -> None:
    """Sitting a round out counts as the minimum bet, or joining only on a good count would pass for flat betting."""
    shoe, working = stage.shoe_of(table), (table.dealing.banker, table.gm, *table.dealing.shifts)
    count = true_count(shoe.shown, table.source.decks)
    stakes = {each: table.settings.min_bet for each in stage.present(step, table) if each not in working}
    for player, stake in (stakes | {hand.player: hand.stake for hand in round_.hands}).items():
        habits, held = stage.character(step, player).habits, shoe.counts.get(player)
        discreet = held is not None and held.raise_ and stake > habits.base_bet
        if habits.bet_follows_count(stake, count):
            surveillance.notice(step, table, player, Sign.SPREAD, share=0.5 if discreet else 1)
        if held and discreet:
            held.raise_ = False


def seats_changed(step: Step, table: Table) -> None:
    quick.play_out_abandoned(step, table)


def prompted(step: Step, table: Table, player: str) -> None:
    effects.read_the_marks(step, table, player)


def before_removal(step: Step, table: Table) -> None:
    game_master.dismiss_gm(step, table)


def has_forfeited(table: Table, player: str) -> bool:
    return table.scene is not None and player in table.scene.round.forfeit


def amend_record(table: Table, record: Record) -> None:
    if table.scene and table.scene.round.checks:
        record["checks"] = table.scene.round.checks
    for hand in record["hands"]:
        if has_forfeited(table, hand["uuid"]) and hand["outcome"] != "void":
            hand["outcome"], hand["net"] = "forfeit", -hand["stake"]
            if "insurance" in hand:
                hand["insurance_net"] = -hand["insurance"]


def after_round(step: Step, table: Table, round_: Round, record: Record) -> bool:
    """Says whether the shoe is to be shuffled early."""
    if table.scene is None and not table.settings.roleplay:
        return False
    scene, present = stage.scene_of(table), stage.present(step, table)
    if table.source.decks:
        _remember_cards(step, table, present)
    if surveillance.watches(table) and table.stakes.are_real:
        for player in present:
            _watch(step, table, player, round_, record)
    early, scene.round = scene.round.shuffle_after, ThisRound()
    # An offer lapses, or whoever was asked could set it off on a hand of their own choosing.
    scene.plots = {player: plot for player, plot in scene.plots.items() if table.seat(player) and not plot.waiting}
    scene.relief_rounds = max(0, scene.relief_rounds - 1)
    scene.relieved = scene.relieved if scene.relief_rounds else None
    return early


def after_release(step: Step, table: Table, record: Record) -> None:
    if table.scene and table.stakes.are_real:
        redress.after_round(step, record)


def _remember_cards(step: Step, table: Table, present: list[str]) -> None:
    shoe = stage.shoe_of(table)
    stage.remember(table, stage.face_up(table), present)
    for player, count in list(shoe.counts.items()):
        count.missed = 0 if player in present else count.missed + 1
        if count.missed >= step.settings.roleplay.count_missed_rounds:
            del shoe.counts[player]


def _watch(step: Step, table: Table, player: str, round_: Round, record: Record) -> None:
    if player in table.dealing.shifts or player == stage.scene_of(table).gm:
        return
    habits = stage.character(step, player).habits
    if habits.lingers(step.now, step.settings.roleplay.lingering_rounds):
        surveillance.notice(step, table, player, Sign.LINGERING)
    stake = sum(hand.stake for hand in round_.hands_of(player))
    if stake and "void" not in record and habits.wins_beyond_the_odds(stake, gain(record, player)):
        surveillance.notice(step, table, player, Sign.WINNING)
