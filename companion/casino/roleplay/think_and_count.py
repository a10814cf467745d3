"""Honest help: recalling strategy, and counting the shoe."""

from dataclasses import replace

from companion.blackjack.round import Move, Round
from companion.casino.bank.holds import funds
from companion.casino.model.messages import Refusal, message
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.roleplay import stage
from companion.odds.situation import Situation
from companion.roleplay import counting
from companion.roleplay.thinking import Advice, Recall


def think(step: Step, player: Player, deep: bool) -> None:
    table, settings = stage.table_with(step, player, "think"), step.settings.roleplay
    round_, turn, decision = check_may_think(table, player, deep)
    shoe = stage.shoe_of(table)
    earlier = shoe.seen.get(player.id, []) if deep else []
    seen = [value for value, copies in enumerate(earlier, 1) for _ in range(copies)]
    moves = round_.moves(player.id, funds(step, table, player.id))
    if len(moves) < 2:
        raise Refusal("scene.no_choice")
    advice: Advice = step.ask(Recall(Situation.of(replace(round_, turn=turn), moves, seen)))
    stage.use_attempt(table, decision)
    gambler = "gambler" in stage.sheet_for(step, table, player.id, "think").traits
    dc = advice.dc(settings.dc, deep) - (settings.gambler_dc_drop if gambler and settings.gambler == "lower-dc" else 0)
    advantage = gambler and settings.gambler == "advantage"
    if (count := shoe.counts.get(player.id)) and count.edge:
        count.edge, advantage = False, True
    if not stage.check(step, table, player.id, "think", ["intelligence"], dc, advantage=advantage)["success"]:
        step.journal.tell(player.id, "think.blank")
        return
    because = message("think.insurance" if advice.move is Move.DECLINE else f"because.{advice.reason}")
    teacher = table.settings.dealer_name or step.settings.house.dealer_name  # never a player who is dealing
    move = message(f"button.{advice.move}")
    step.journal.tell(player.id, "think.recalled", move=move, dealer=teacher, because=because)


def check_may_think(table: Table, player: Player, deep: bool) -> tuple[Round, int, str]:
    """Returns the round, the place of their hand in it, and a name for the decision that they face."""
    round_ = table.round
    if round_ is None or (hand := round_.awaited_of(player.id)) is None:
        raise Refusal("moment.own_turn")
    if deep and not table.source.decks:
        raise Refusal("scene.dice")
    turn = round_.index_of(hand)
    decision = f"think {round_.phase} {turn} {len(round_.hands)} {len(hand.cards)}"
    stage.check_unused(table, decision)
    return round_, turn, decision


def count(step: Step, player: Player, benefit: str) -> None:
    table, settings = stage.table_with(step, player, "count"), step.settings.roleplay
    counter = stage.character(step, player.id)
    check_may_count(step, table, player.id, benefit)
    stage.use_attempt(table, f"count {player.id}")
    stage.end_count_elsewhere(step, table, player.id)
    impaired = stage.sheet_for(step, table, player.id, "count").impaired
    rolled = stage.check(
        step, table, player.id, "count", ["intelligence"], settings.dc.count, disadvantage=impaired, to=[]
    )
    fumbled = rolled["total"] <= rolled["dc"] - counting.FUMBLE and benefit in ("read", "raise")
    rolled["misread"] = fumbled and step.chance.random.random() < settings.count_misread_chance
    counts = stage.shoe_of(table).counts
    if not (rolled["success"] or rolled["misread"]):
        counts.pop(player.id, None)
        step.journal.tell(player.id, "count.lost")
        return
    # From here on a misreading is treated exactly as a success, so that nothing gives it away.
    true = counting.true_count(stage.shown(table), table.source.decks)
    reading = counting.misreading(true, benefit, step.chance) if rolled["misread"] else counting.reading(true)
    held, counter.counting_at = counts.setdefault(player.id, counting.Count()), table.name
    if benefit == "read":
        step.journal.tell(player.id, f"count.{reading}")
    elif benefit == "raise":
        held.raise_ = reading == "favourable"
        step.journal.tell(player.id, "count.raise" if held.raise_ else "count.hold")
    else:
        held.edge, held.pro = (True, held.pro) if benefit == "edge" else (held.edge, counting.PRO_CHECKS)
        step.journal.tell(player.id, f"count.{benefit}")


def check_may_count(step: Step, table: Table, player: str, benefit: str) -> None:
    if not table.source.decks:
        raise Refusal("scene.dice")
    dealt = sum(stage.shown(table))
    seen = sum(stage.shoe_of(table).seen.get(player, [])) + len(stage.face_up(table))
    if not dealt:
        raise Refusal("scene.fresh_shoe")
    if seen < step.settings.roleplay.count_seen * dealt:
        raise Refusal(
            "scene.seen_too_little", seen=100 * seen // dealt, needed=round(100 * step.settings.roleplay.count_seen)
        )
    if benefit == "pro" and "gambler" not in stage.sheet_for(step, table, player, "count").traits:
        raise Refusal("scene.gamblers_only")
    stage.check_unused(table, f"count {player}")
