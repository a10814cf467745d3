"""How hands, prompts and a table's rules are put to players. Reads only what is face up."""

from collections.abc import Sequence
from typing import Any

from companion.blackjack.hands import Hand, aces_dropped_together, total
from companion.blackjack.round import Phase, Round
from companion.blackjack.rules import Rules, show_ratio
from companion.casino.bank.holds import funds
from companion.casino.model.facts import Event
from companion.casino.model.messages import Button, Cards, Message, message
from companion.casino.model.state import Table
from companion.casino.model.step import Step


def button(command: str, slot: str = "turn") -> Button:
    return Button(command, message(f"button.{command.replace(' ', '_')}"), slot)


def menu_button(table: Table) -> list[Button]:
    return [button("secrets")] if set(table.settings.roleplay) - {"quick"} else []


def counted(cards: Sequence[int], rules: Rules) -> Message:
    points, soft = total(cards, rules)
    if points > 21:
        key = "hand.bust"
    elif aces_dropped_together(cards, rules):
        key = "hand.aces"
    else:
        key = "hand.soft" if soft and points < 21 else "hand.hard"
    return message(key, cards=Cards(tuple(cards)), total=points)


def holder(step: Step, round_: Round, hand: Hand) -> object:
    """The player's name, with the hand's number after a split."""
    mine = round_.hands_of(hand.player)
    if len(mine) == 1:
        return step.state.person(hand.player)
    number = next(index for index, each in enumerate(mine, 1) if each is hand)
    return message("hand.numbered", player=step.state.person(hand.player), number=number)


def hand_fields(step: Step, table: Table, round_: Round, hand: Hand) -> dict[str, Any]:
    return {
        "dealer": step.state.dealer(table),
        "card": Cards(tuple(round_.dealer)),
        "player": holder(step, round_, hand),
        "hand": counted(hand.cards, round_.rules),
        "stake": hand.stake,
    }


def prompt(step: Step, table: Table, round_: Round, hand: Hand) -> None:
    table.progress.prompted = table.progress.serial
    moves = round_.moves(hand.player, funds(step, table, hand.player))
    text = message(
        "round.insurance_prompt" if round_.phase is Phase.INSURANCE else "round.prompt",
        **hand_fields(step, table, round_, hand),
        moves=[*map(button, moves), *menu_button(table)],
        insurance=hand.stake // 2,
    )
    sound = step.sound(hand.player, "turn") if len(hand.cards) == 2 else None
    step.journal.notices.append(Event(text, (hand.player,), table.name, prompt=True, sound=sound))


def cue_dealer(step: Step, table: Table, command: str) -> None:
    if table.dealing.dealer and table.progress.prompted != table.progress.serial:
        table.progress.prompted = table.progress.serial
        cue = message(f"shift.cue_{command}", button=button(command))
        step.journal.notices.append(Event(cue, (table.dealing.dealer,), table.name, prompt=True))


def show_round(step: Step, table: Table, round_: Round, player: str) -> None:
    on_turn = round_.hand if round_.hand and round_.hand.player == player and not table.progress.paused_by else None
    others = [hand for hand in round_.hands if hand is not on_turn]
    if not on_turn:
        step.journal.tell(player, "round.shows", dealer=step.state.dealer(table), card=Cards(tuple(round_.dealer)))
    for hand in others:
        step.journal.tell(player, "round.staked", **hand_fields(step, table, round_, hand))
    if on_turn:
        prompt(step, table, round_, on_turn)
    elif table.progress.paused_by:
        step.journal.tell(player, "refused.paused")
    elif round_.hand:
        step.journal.tell(player, "round.turn", player=step.state.person(round_.hand.player))


def surprises(rules: Rules) -> list[Message]:
    """Where these rules differ from what people who know blackjack expect."""
    found = {
        "rules.surprise_ties": rules.ties == "dealer",
        "rules.surprise_21": rules.dealer_21_wins,
        "rules.surprise_aces": rules.aces == "all-drop",
    }
    return [message(key) for key, applies in found.items() if applies]


def show_rules(step: Step, table: Table, player: str) -> None:
    settings, social = table.settings, table.social
    title = message(f"rules.{settings.rules.preset.replace('-', '_')}")
    step.journal.tell(player, "rules.title", table=table.name, rules=title, min=settings.min_bet, max=settings.max_bet)
    for line in rulebook(settings.rules):
        step.journal.tell(player, line.key, **line.fields)
    if table.rotating:
        step.journal.tell(player, "rules.fixed" if social and social.fixed else "rules.rotating")
    if table.practice:
        step.journal.tell(player, "rules.practice")
    if "cheat" in settings.roleplay:
        step.journal.tell(player, "rules.cheating")


def rulebook(rules: Rules) -> list[Message]:
    fields = {
        **{name: show_ratio(ratio) for name, ratio in rules.pays},
        "decks": rules.decks,
        "stands_on": rules.dealer_stands_on,
        "hands": rules.split_hands,
        "charlie_cards": rules.charlie_cards,
    }
    lines = {
        f"rules.cards_{rules.cards}": True,
        f"rules.aces_{rules.aces.replace('-', '_')}": True,
        "rules.dealer_hits_soft" if rules.dealer_hits_soft else "rules.dealer_stands": True,
        f"rules.ties_{rules.ties}": True,
        "rules.dealer_21_wins": rules.dealer_21_wins,
        "rules.peek" if rules.dealer_peeks else "rules.no_peek": not rules.dealer_21_wins,
        "rules.pays": True,
        "rules.charlie": rules.charlie_cards > 0,
        "rules.double" if rules.double else "rules.no_double": True,
        "rules.split" if rules.split else "rules.no_split": True,
        f"rules.double_after_split_{rules.double_after_split}": rules.split and rules.double,
        "rules.plain_21_after_split": rules.split and not rules.two_card_21_after_split,
        "rules.surrender": rules.surrender,
        "rules.insurance": rules.insurance,
    }
    return [Message(key, fields) for key, applies in lines.items() if applies]
