"""A table's rules, put to players."""

from collections.abc import Iterator

from companion.blackjack.rules import Rules, show_ratio
from companion.casino.model.messages import Message, message
from companion.casino.model.stakes import Banker
from companion.casino.model.view import TableView


def surprises(rules: Rules) -> list[Message]:
    """Where these rules differ from what people who know blackjack expect."""
    found = {
        "rules.surprise_ties": rules.ties == "dealer",
        "rules.surprise_21": rules.dealer_21_wins,
        "rules.surprise_aces": rules.aces == "all-drop",
    }
    return [message(key) for key, applies in found.items() if applies]


def rules_of(table: TableView) -> Iterator[Message]:
    settings = table.settings
    title = message(f"rules.{settings.rules.preset.replace('-', '_')}")
    yield message("rules.title", table=table.name, rules=title, min=settings.min_bet, max=settings.max_bet)
    yield from rulebook(settings.rules)
    if settings.dealer == "rotating":
        yield message("rules.fixed" if table.stakes.banker is Banker.HOST else "rules.rotating")
    if not table.stakes.are_real:
        yield message("tournament.rules" if table.stakes.contested else "rules.practice")
    if settings.fair:
        yield message("rules.fair")
    if "cheat" in settings.roleplay:
        yield message("rules.cheating")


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
