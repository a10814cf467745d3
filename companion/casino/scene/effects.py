"""What a successful cheat does. Each effect first checks that it can be done, so a refusal costs no attempt."""

from collections.abc import Callable

from companion.blackjack.cards import ACE, rank, value
from companion.blackjack.hands import total
from companion.blackjack.round import Phase, Round
from companion.casino.bank.holds import match_holds
from companion.casino.bank.players import find_player
from companion.casino.model.messages import Cards, Refusal
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.scene import hooks, stage
from companion.casino.table import rotation, view
from companion.roleplay import counting
from companion.roleplay.cheats import Effect, Method

Apply = Callable[[list[str]], None]  # takes everyone who shares in it
_RANKS = {"a": 1, "j": 11, "q": 12, "k": 13} | {str(number): number for number in range(1, 11)}


def prepare(step: Step, table: Table, player: Player, method: Method, words: str) -> Apply:
    if method.effect is Effect.STACK:
        return _stack(step, table, find_player(step, words) if words else player)
    if method.effect is Effect.SWITCH and table.round:
        return _switch(step, table, table.round, words)
    if method.effect is Effect.STAKE and table.round:
        return _stake(step, table, table.round, player.id)
    return lambda team: _learn(step, table, method, team)


def stake_lost(round_: Round, player: str) -> int:
    """What is staked on their hands, once it is certain that none of them wins."""
    if round_.phase is not Phase.PAY:
        hands = round_.hands_of(player)
        bust = all(total(hand.cards, round_.rules).points > 21 for hand in hands)
        return sum(hand.stake for hand in hands) if bust else 0
    mine = [
        (hand, result) for hand, result in zip(round_.hands, round_.results(), strict=True) if hand.player == player
    ]
    return 0 if any(result.net > 0 for _, result in mine) else sum(hand.stake for hand, result in mine if result.net)


def _learn(step: Step, table: Table, method: Method, team: list[str]) -> None:
    if method.effect is Effect.MARK:
        stage.scene_of(table).round.marked += team
        hooks.read_the_marks(step, table, team[0])
    elif method.effect is Effect.READ:
        step.journal.tell_all(
            team, f"count.{counting.reading(counting.true_count(stage.shown(table), table.source.decks))}"
        )
    elif method.effect is Effect.NEXT_CARDS:
        step.journal.tell_all(
            team, "cheat.next_cards", cards=Cards(tuple(table.source.peek(method.cards, step.chance)))
        )
    elif table.round:
        step.journal.tell_all(team, "cheat.hidden_card", card=Cards((table.round.hidden_card(step.draw(table)),)))


def _stack(step: Step, table: Table, favourite: Player) -> Apply:
    if not table.seat(favourite.id) or favourite.id == table.dealing.banker:
        raise Refusal("scene.name_a_seat")

    def apply(team: list[str]) -> None:
        stage.scene_of(table).round.stacked_for.append(favourite.id)
        step.journal.tell_all(team, "cheat.stacked", player=step.state.person(favourite.id))

    return apply


def _switch(step: Step, table: Table, round_: Round, words: str) -> Apply:
    hand = round_.hands[round_.turn]
    lowest = min(hand.cards, key=lambda card: 11 if value(card) == ACE else value(card))
    old = next((card for card in hand.cards if rank(card) == _RANKS.get(words.lower())), None) if words else lowest
    if old is None:
        raise Refusal("scene.no_such_card")

    def apply(team: list[str]) -> None:
        if table.source.decks:
            stage.remember(table, [value(old)], stage.present(step, table))
        round_.replace_card(hand.cards.index(old), step.draw(table))
        table.move_on()
        step.journal.tell_all(team, "cheat.switched", card=Cards((old,)), hand=view.counted(hand.cards, round_.rules))

    return apply


def _stake(step: Step, table: Table, round_: Round, player: str) -> Apply:
    mine = [
        (result.net, hand) for hand, result in zip(round_.hands, round_.results(), strict=True) if hand.player == player
    ]
    best, hand = max(mine, key=lambda each: each[0])
    if best > 0:
        limit = min(rotation.max_bet(step, table), step.state.players[player].bet_cap(table, step.now)) * (
            1 + hand.doubled
        )
        covered = int(step.books[table.banker_account] / round_.rules.best_payout) - 1
        change = min(hand.stake // 2, limit - hand.stake, step.books[table.wallet(player)], covered)
    else:
        worst, hand = min(mine, key=lambda each: each[0])
        change = -(hand.stake // 2) if worst else 0
    if change <= 0 if best > 0 else not change:
        raise Refusal("scene.stake_cannot_grow" if best > 0 else "scene.nothing_to_move")

    def apply(team: list[str]) -> None:
        hand.stake += change
        match_holds(step, table)
        step.journal.tell_all(team, "cheat.added" if change > 0 else "cheat.taken_back", amount=abs(change))

    return apply
