"""What a successful cheat does. Each effect first checks that it can be done, so a refusal costs no attempt."""

from collections.abc import Callable

from companion.blackjack.cards import ACE, rank, value
from companion.blackjack.hands import Hand, total
from companion.blackjack.round import Phase, Round
from companion.casino.bank.holds import match_holds, spare_cover
from companion.casino.model.facts.scenes import CardSwitched
from companion.casino.model.messages import Cards, Refusal
from companion.casino.model.record import Details
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.roleplay import stage
from companion.casino.table import flow, records, rotation, view
from companion.roleplay import counting
from companion.roleplay.cheats import Effect, Method, band

Apply = Callable[[list[str]], Details]  # takes everyone who shares in it, and says what the record is to add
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


def _learn(step: Step, table: Table, method: Method, team: list[str]) -> Details:
    """What they saw stays off the record, since some of it may not have been dealt when that is read."""
    if method.effect is Effect.MARK:
        stage.scene_of(table).round.marked += team
        read_the_marks(step, table, team[0])
    elif method.effect is Effect.READ:
        step.journal.tell_all(
            team, f"count.{counting.reading(counting.true_count(stage.shown(table), table.source.decks))}"
        )
    elif method.effect is Effect.NEXT_CARDS:
        step.journal.tell_all(
            team, "cheat.next_cards", cards=Cards(tuple(table.source.peek(method.cards, step.chance)))
        )
    elif table.round:
        step.journal.tell_all(team, "cheat.hidden_card", card=Cards((table.round.hidden_card(flow.draw(step, table)),)))
    return {}


def _stack(step: Step, table: Table, favourite: Player) -> Apply:
    if not table.seat(favourite.id) or favourite.id == table.dealing.banker:
        raise Refusal("scene.name_a_seat")

    def apply(team: list[str]) -> Details:
        stage.scene_of(table).round.stacked_for.append(favourite.id)
        step.journal.tell_all(team, "cheat.stacked", player=step.state.person(favourite.id))
        return {"favourite": favourite.id}

    return apply


def _switch(step: Step, table: Table, round_: Round, words: str) -> Apply:
    hand = round_.hands[round_.turn]
    lowest = min(hand.cards, key=lambda card: 11 if value(card) == ACE else value(card))
    old = next((card for card in hand.cards if rank(card) == _RANKS.get(words.lower())), None) if words else lowest
    if old is None:
        raise Refusal("scene.no_such_card")

    def apply(team: list[str]) -> Details:
        if table.source.decks:
            stage.remember(table, [value(old)], stage.present(step, table))
        index = hand.cards.index(old)
        flow.replace_card(step, table, round_, index)
        step.journal.show(team, CardSwitched(old, view.counted(hand.cards, round_.rules)))
        return records.switch(old, hand.cards[index]) | records.which_hand(round_, hand)

    return apply


def _stake(step: Step, table: Table, round_: Round, player: str) -> Apply:
    """Chips go onto their best hand if it wins, and otherwise come off their worst."""
    results = zip(round_.hands, round_.results(), strict=True)
    mine = [(result.net, hand) for hand, result in results if hand.player == player]
    best, hand = max(mine, key=lambda each: each[0])
    if best > 0:
        change = _room_to_add(step, table, round_, hand)
        if change <= 0:
            raise Refusal("scene.stake_cannot_grow")
    else:
        worst, hand = min(mine, key=lambda each: each[0])
        change = -(hand.stake // 2)
        if worst == 0 or change == 0:
            raise Refusal("scene.nothing_to_move")

    def apply(team: list[str]) -> Details:
        hand.stake += change
        match_holds(step, table)
        step.journal.tell_all(team, "cheat.added" if change > 0 else "cheat.taken_back", amount=abs(change))
        return {"amount": change, **records.which_hand(round_, hand)}

    return apply


def _room_to_add(step: Step, table: Table, round_: Round, hand: Hand) -> int:
    max_bet = min(rotation.max_bet(step, table), step.state.players[hand.player].bet_cap(table, step.now))
    limit = 2 * max_bet if hand.doubled else max_bet
    covered = int(spare_cover(step, table) / round_.rules.best_payout) - 1
    return min(hand.stake // 2, limit - hand.stake, step.books[table.wallet(hand.player)], covered)


def read_the_marks(step: Step, table: Table, player: str) -> None:
    if table.scene and player in table.scene.round.marked:
        step.journal.tell(player, f"cheat.next_is_{band(value(table.source.peek(1, step.chance)[0]))}")
