"""A table's rules, put to players."""

from collections.abc import Iterator

from companion.blackjack.rules import WITH_BLACKJACKS, Rules, show_ratio
from companion.casino.model.messages import Message, message
from companion.casino.model.stakes import Banker
from companion.casino.model.view import TableView
from companion.chat.language_file import english_fields


def surprises(rules: Rules) -> list[Message]:
    """Where these rules differ from what people who know blackjack expect."""
    found = {
        "rules.surprise_ties": rules.ties == "dealer",
        "rules.surprise_21": rules.dealer_21_wins,
        "rules.surprise_aces": rules.aces == "all-drop",
    }
    return [message(key) for key, applies in found.items() if applies]


def rules_of(table: TableView) -> Iterator[Message]:
    yield _title(table)
    sentences = [*rulebook(table.settings.rules), *_arrangements(table)]
    middle = next(at for at, each in enumerate(sentences) if "pays" in each.key)
    yield from map(_paragraph, (sentences[:middle], sentences[middle:]))


def terms_of(table: TableView) -> Iterator[Message]:
    """Names a table's rules, and says all that sets it apart from others that have that name."""
    settings, rules = table.settings, table.settings.rules
    usual = {(each.key, *_shown(each)) for each in rulebook(Rules.of(rules.preset))}
    changed = [each for each in rulebook(rules) if (each.key, *_shown(each)) not in usual]
    odd = [] if rules.preset in WITH_BLACKJACKS else surprises(rules)  # there, each is among the changes
    turn, pause = settings.turn_seconds * settings.stretch, settings.pause_seconds * settings.stretch
    yield _title(table)
    yield _paragraph([*changed, *odd, *_arrangements(table), message("rules.timers", turn=turn, pause=pause)])


def _shown(sentence: Message) -> list[object]:
    return [sentence.fields[name] for name in sorted(english_fields(sentence.key))]


def _title(table: TableView) -> Message:
    settings = table.settings
    title = message(f"rules.{settings.rules.preset.replace('-', '_')}")
    return message("rules.title", table=table.name, rules=title, min=settings.min_bet, max=settings.max_bet)


def _paragraph(sentences: list[Message]) -> Message:
    return message("rules.paragraph", sentences=sentences)


def _arrangements(table: TableView) -> list[Message]:
    settings = table.settings
    found = {
        "rules.fixed" if table.stakes.banker is Banker.HOST else "rules.rotating": settings.dealer == "rotating",
        "tournament.rules" if table.stakes.contested else "rules.practice": not table.stakes.are_real,
        "rules.fair": settings.fair,
        "rules.cheating": "cheat" in settings.roleplay,
    }
    return [message(key) for key, applies in found.items() if applies]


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
        "rules.pays": rules.preset not in WITH_BLACKJACKS,
        "rules.pays_blackjack": rules.preset in WITH_BLACKJACKS,
        "rules.charlie": rules.charlie_cards > 0,
        "rules.double" if rules.double else "rules.no_double": True,
        "rules.split" if rules.split else "rules.no_split": True,
        f"rules.double_after_split_{rules.double_after_split}": rules.split and rules.double,
        "rules.plain_21_after_split": rules.split and not rules.two_card_21_after_split,
        "rules.surrender": rules.surrender,
        "rules.insurance": rules.insurance,
    }
    return [Message(key, fields) for key, applies in lines.items() if applies]
