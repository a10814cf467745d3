"""Builds views of a table. Nothing here changes one, or reads a card that is face down."""

from collections.abc import Sequence

from companion.blackjack.cards import Card
from companion.blackjack.hands import Hand, aces_dropped_together, total
from companion.blackjack.round import Phase, Round
from companion.blackjack.rules import Rules
from companion.casino.bank.holds import funds
from companion.casino.model.facts.rounds import Prompted, RoundShown
from companion.casino.model.state import Table
from companion.casino.model.step import Step
from companion.casino.model.view import Counted, DealerView, HandView, RoundView, SeatView, TableView


def counted(cards: Sequence[Card], rules: Rules) -> Counted:
    return Counted(tuple(cards), *total(cards, rules), aces_dropped_together(cards, rules))


def of_hand(step: Step, round_: Round, hand: Hand) -> HandView:
    mine = round_.hands_of(hand.player)
    number = next(index for index, each in enumerate(mine, 1) if each is hand) if len(mine) > 1 else None
    player, cards = step.state.person(hand.player), counted(hand.cards, round_.rules)
    return HandView(player, number, cards, hand.stake, hand.insurance, on_turn=hand is round_.awaited_of(hand.player))


def of_dealer(step: Step, table: Table, round_: Round) -> DealerView:
    return DealerView(step.state.dealer(table), counted(round_.dealer, round_.rules))


def of_round(step: Step, table: Table, round_: Round) -> RoundView:
    hands = tuple(of_hand(step, round_, hand) for hand in round_.hands)
    return RoundView(table.number, round_.phase, of_dealer(step, table, round_), hands)


def of_table(step: Step, table: Table) -> TableView:
    return TableView(
        name=table.name,
        settings=table.settings,
        dealer=step.state.dealer(table),
        seats=tuple(SeatView(step.state.person(seat.player), seat.bet) for seat in table.seats),
        round=of_round(step, table, table.round) if table.round else None,
        paused=table.progress.paused_by is not None,
        stakes=table.stakes,
    )


def followers(table: Table) -> tuple[str, ...]:
    """Returns those who are told each card and each stay as it comes, however brief their chat."""
    if table.settings.narration == "rolls" or table.is_dealt_by_hand:
        return tuple(table.audience())
    return (table.dealing.dealer,) if table.dealing.dealer else ()


def has_secrets(table: Table) -> bool:
    return any(part != "quick" for part in table.settings.roleplay)


def show_prompt(step: Step, table: Table, round_: Round, hand: Hand, *, asked: bool = False) -> None:
    prompt = Prompted(
        of_dealer(step, table, round_),
        of_hand(step, round_, hand),
        tuple(round_.moves(hand.player, funds(step, table, hand.player))),
        insuring=round_.phase is Phase.INSURANCE,
        has_secrets=has_secrets(table),
        asked=asked,
        only_hand=len(round_.hands) == 1,
    )
    step.journal.show([hand.player], prompt, table)


def show_round(step: Step, table: Table, round_: Round, player: str) -> None:
    hand, paused = round_.awaited_of(player), table.progress.paused_by is not None
    own_turn = hand is not None and not (paused or table.progress.asked_for)
    step.journal.show([player], RoundShown(of_round(step, table, round_), own_turn, paused))
    if hand and own_turn:
        show_prompt(step, table, round_, hand, asked=True)
