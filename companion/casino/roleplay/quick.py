"""Quick play at a table. Its amount is held like a bet, and losing the seat plays out whatever is left."""

from math import ceil

from companion.casino.bank import limits, receipts
from companion.casino.bank.credit import check_may_leave, check_not_at_stake
from companion.casino.bank.holds import match_holds
from companion.casino.model.facts.scenes import QuickPrompted, QuickSettled
from companion.casino.model.messages import Cards, Refusal
from companion.casino.model.record import HandRecord, How, Shown, ranks
from companion.casino.model.state import Player, Quick, Table
from companion.casino.model.step import Step
from companion.casino.roleplay import stage
from companion.casino.table import betting, flow, records, rotation, settlement
from companion.casino.table.records import open_record
from companion.roleplay import quick as rules


def begin(step: Step, table: Table, player: Player, amount: int) -> None:
    settings, known, seat = step.settings.roleplay, stage.character(step, player.id), table.seat(player.id)
    if player.playing_at or (seat and (seat.bet or seat.next_bet)) or player.id in stage.scene_of(table).quick:
        raise Refusal("scene.hand_first")
    left = 0 if known.quick_at is None else known.quick_at + 60 * settings.quick_cooldown_minutes - step.now
    if left > 0 and table.stakes.are_real:
        raise Refusal("scene.quick_cooldown", hours=ceil(left / 3600))
    least, most = max(2, table.settings.min_bet), player.bet_cap(table, step.now, settings.quick_max)
    if table.stakes.players_bank:  # its banker has been shown a maximum, and has agreed to no more
        most = min(most, rotation.max_bet(step, table))
    if narrower := betting.cap_between_players(step, table, player, most):
        most = narrower[0]
    if not least <= amount <= most:
        raise Refusal("scene.quick_range", min=least, max=most)
    if table.stakes.stack:
        check_not_at_stake(step, table.wallet(player.id), amount)
    else:
        check_may_leave(step, player.id, amount)
        known.quick_at = step.now
    if amount > (cover := step.books[table.banker_account]):
        if cover < least:
            raise Refusal("refused.no_cover", most=cover, min=least)
        raise Refusal("scene.quick_range", min=least, max=cover)
    game = stage.scene_of(table).quick[player.id] = Quick(amount, table.banker_account)
    records.note(step, game.trail, "bet", player.id, records.how_asked(step), {"amount": amount})
    match_holds(step, table)
    flow.keep_awake(step, table, player.id)
    step.journal.tell(player.id, "quick.opening", amount=amount)
    _stage(step, table, player.id, game, "intelligence")
    remind(step, table, player.id)


def remind(step: Step, table: Table, player: str) -> None:
    if game := table.quick_games.get(player):
        step.journal.show([player], QuickPrompted(game.amount, level=len(game.checks) > 1))


def withstand(skill: str, step: Step, player: Player) -> None:
    table, game = _game(step, player, stages=1)
    _pressure(step, table, player.id, game, skill)
    remind(step, table, player.id)


def decide(pressed: bool, step: Step, player: Player) -> None:
    table, game = _game(step, player, stages=2)
    _final(step, table, player.id, game, pressed)


def play_out_abandoned(step: Step, table: Table) -> None:
    """For those who have gone: their better skill, and no press."""
    for player, game in [each for each in table.quick_games.items() if not table.seat(each[0])]:
        if len(game.checks) == 1:
            sheet = stage.sheet_for(step, table, player, "quick")
            _pressure(step, table, player, game, max(("wisdom", "charisma"), key=sheet.modifier))
        if player in table.quick_games:
            _final(step, table, player, game, pressed=False)


def _game(step: Step, player: Player, stages: int) -> tuple[Table, Quick]:
    table = step.state.tables.get(player.table)
    game = table.quick_games.get(player.id) if table else None
    if table is None or game is None or len(game.checks) != stages:
        raise Refusal("scene.not_that_stage")
    return table, game


def _how(step: Step, table: Table, player: str) -> How:
    return records.how_asked(step) if table.seat(player) else "left"


def _stage(step: Step, table: Table, player: str, game: Quick, skill: str) -> None:
    dc = step.settings.roleplay.dc.quick
    stage.check(step, table, player, "quick", [skill], dc, how=_how(step, table, player), game=game)


def _pressure(step: Step, table: Table, player: str, game: Quick, skill: str) -> None:
    _stage(step, table, player, game, skill)
    first, second = (each["success"] for each in game.checks)
    if first == second:
        nothing = rules.Side([], 0)
        _settle(step, table, player, rules.net(game.amount, won=first, pressed=False), nothing, nothing)


def _final(step: Step, table: Table, player: str, game: Quick, pressed: bool) -> None:
    mine, theirs = rules.final_hand(table.settings.quick_final, table.settings.rules, step.chance)
    records.note(step, game.trail, "move", player, _how(step, table, player), {"move": "press" if pressed else "draw"})
    for card in mine.cards:
        records.note(step, game.trail, "card", player, "dealer", records.face(card))
    for card in theirs.cards:
        records.note_dealers_card(step, table, game.trail, card)
    fields = {"cards": Cards(tuple(mine.cards)), "total": mine.total, "dealer_total": theirs.total}
    step.journal.tell(
        player, "quick.final", dealer_cards=Cards(tuple(theirs.cards)), dealer=step.state.dealer(table), **fields
    )
    _settle(step, table, player, rules.net(game.amount, won=mine.total > theirs.total, pressed=pressed), mine, theirs)


def _settle(step: Step, table: Table, player: str, net: int, mine: rules.Side, theirs: rules.Side) -> None:
    game, known = table.quick_games.pop(player), step.state.players[player]
    step.state.casino.rounds += 1
    number = step.state.casino.rounds
    hand: HandRecord = {
        "player": known.name,
        "uuid": player,
        "cards": ranks(mine.cards),
        "total": mine.total,
        "stake": game.amount,
        "outcome": "quick",
        "net": net,
    }
    dealt = Shown(cards=ranks(theirs.cards), total=theirs.total)
    record = open_record(step, table, number, table.settings.rules, game.banker, dealt, [hand])
    record["quick"], record["checks"] = True, game.checks
    records.write_moves(record, game.trail)
    settlement.book(step, table, game.banker, record)
    match_holds(step, table)
    banker = game.banker.owner if game.banker.kind == "player" else None
    if banker:  # who may have left, or passed the deal on, since it began
        record["dealer"].update({"name": step.state.person(banker).name, "uuid": banker})
        receipts.keep(step, banker, "quick", -net, player)
        rotation.watch_for_idleness(step, table, banker)
    if game.banker.kind == "house":
        limits.watch_bank(step, game.banker.owner)
    known.await_telling(number)
    chips = step.books.worth(table.wallet(player))
    step.journal.announce(
        table, QuickSettled(number, step.state.person(player), net, chips), also=filter(None, [banker])
    )
