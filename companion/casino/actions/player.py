"""What any player may ask, prefer or give."""

from typing import Literal

from companion.casino.bank import limits, passing
from companion.casino.bank.credit import credit_line
from companion.casino.bank.refills import way_to_chips
from companion.casino.model.books import wallet
from companion.casino.model.facts.tables import RulesShown, Tipped
from companion.casino.model.messages import Percent, Refusal, Series, Signed, message
from companion.casino.model.state import Player, Stats, Table
from companion.casino.model.step import Step
from companion.casino.people.players import find_player
from companion.casino.roleplay import quick
from companion.casino.table import betting, between_rounds, rotation, seating, servers, turns, view
from companion.casino.tournament import standings
from companion.config.casino import Detail
from companion.odds.questions import Edge

TABLES_LISTED = 40


def where_am_i(step: Step, player: Player) -> None:
    table = seating.own_table(step, player)
    if table is None:
        usual = seating.default_table(step)
        least, chips = usual.settings.min_bet, step.books.worth(wallet(player.id))
        way = (
            way_to_chips(step, player.id) if betting.broke(step, usual, player.id) else message("next.start", min=least)
        )
        step.journal.tell(player.id, "where.unseated", chips=chips, min=least, next=way)
        return
    if table.stakes.contested:
        standings.show_heat(step, table, player.id)
    elif player.table:
        step.journal.tell(player.id, "where.seated", table=table.name, chips=step.books.worth(table.wallet(player.id)))
    else:
        key = "where.on_shift" if player.dealing_at else "seat.watching" if player.watching else "where.gm"
        step.journal.tell(player.id, key, table=table.name)
    hand(step, player)


def hand(step: Step, player: Player) -> None:
    table = (
        step.state.tables.get(player.playing_at) or seating.own_table(step, player) or seating.seated_at(step, player)
    )
    seat = table.seat(player.id)
    if player.id in table.quick_games:
        quick.remind(step, table, player.id)
    elif table.round:
        view.show_round(step, table, table.round, player.id)
    elif seat and seat.bet:
        step.journal.tell(player.id, "bet.standing", amount=seat.bet)
    elif seat is None:
        if not table.bets:
            step.journal.tell(player.id, "where.between_rounds", bets=0)
    elif table.dealing.banker == player.id:
        step.journal.tell(player.id, "where.dealing")
    elif turns.is_played_for(table, player.id):
        seating.tell_played_for(step, table, player.id)
    elif seat.sitting_out:
        step.journal.tell(player.id, "seat.sitting_out", rounds=between_rounds.ROUNDS_SAT_OUT - seat.missed)
    else:
        _show_whether_they_may_bet(step, player, table)
    if table.bets:
        _show_bets(step, player, table)


def _show_whether_they_may_bet(step: Step, player: Player, table: Table) -> None:
    try:
        betting.allowance(step, table, player)
    except Refusal as refusal:
        step.journal.tell(player.id, refusal.why.key, **refusal.why.fields)
    else:
        step.journal.tell(player.id, "where.may_bet", min=table.settings.min_bet, max=rotation.max_bet(step, table))


def _show_bets(step: Step, player: Player, table: Table) -> None:
    bets = [message("where.bet", player=step.state.person(seat.player), amount=seat.bet) for seat in table.bets]
    step.journal.tell(player.id, "where.bets", bets=Series(bets))
    if awaited := betting.yet_to_bet(step, table):
        step.journal.tell(player.id, "where.yet_to_bet", players=Series([step.state.person(each) for each in awaited]))


def balance(step: Step, player: Player) -> None:
    account = wallet(player.id)
    held = step.books.held(account)
    step.journal.tell(player.id, "balance.held" if held else "balance.free", chips=step.books.worth(account), held=held)
    if player.credit or step.books.debt(player.id):
        line = sum(credit_line(step, player, house) for house in player.credit)
        step.journal.tell(player.id, "balance.credit", line=line, debt=step.books.debt(player.id))
    if table := step.state.tables.get(player.heat):
        step.journal.tell(player.id, "tournament.stack", points=step.books.worth(table.wallet(player.id)))
    if (table := step.state.tables.get(player.table)) and table.stakes.stack and not table.stakes.contested:
        step.journal.tell(player.id, "balance.practice", chips=step.books.worth(table.wallet(player.id)))


def rules(step: Step, player: Player, name: str | None = None) -> None:
    step.journal.show([player.id], RulesShown(view.of_table(step, seating.table_meant(step, player, name))))


def sounds(step: Step, player: Player, on: bool) -> None:
    player.sounds = on
    step.journal.tell(player.id, "name.sounds_on" if on else "name.sounds_off")


def chat(step: Step, player: Player, choice: Detail | Literal["off"]) -> None:
    player.chat_off = choice == "off"
    if choice != "off":
        player.detail = choice
    step.journal.tell(player.id, f"name.chat_{choice}")


def tables(step: Step, player: Player) -> None:
    names = step.state.table_names()
    for name in names[:TABLES_LISTED]:
        table = step.state.tables[name]
        step.journal.tell(
            player.id,
            _listing(step, player, table),
            server=table.server,
            place=table.latest.place or "",
            table=name,
            dealer=message("tables.rotating") if table.stakes.players_bank else step.state.dealer(table),
            min=table.latest.min_bet,
            max=table.latest.max_bet,
            seated=len(table.seats),
            seats=table.latest.seats,
        )
    if len(names) > TABLES_LISTED:
        step.journal.tell(player.id, "tables.more", count=len(names) - TABLES_LISTED)


def _listing(step: Step, player: Player, table: Table) -> str:
    if table.stakes.contested and servers.is_here(step, player, table):
        return "tournament.listed"
    if not limits.is_open(step, table):
        return "tables.closed"
    if table.social and table.social.private:
        return "tables.private"
    if not servers.is_here(step, player, table):
        return "tables.elsewhere"
    return "tables.placed" if table.latest.place else "tables.line"


def odds(step: Step, player: Player, name: str | None = None) -> None:
    table = seating.table_meant(step, player, name)
    edge = step.ask(Edge((table.latest.rules,)))
    step.journal.tell(
        player.id, "odds.players" if edge < 0 else "odds.banker", table=table.name, edge=Percent(abs(edge))
    )


def stats(step: Step, player: Player) -> None:
    today = sum(each.today(step.local_time) for each in player.winnings.values())
    tell_stats(step, player, player.stats, Signed(today))


def tell_stats(step: Step, player: Player, totals: Stats, today: Signed) -> None:
    step.journal.tell(
        player.id,
        "standings.stats",
        rounds=totals.rounds,
        won=totals.won,
        staked=totals.staked,
        net=Signed(totals.net),
        best=Signed(totals.best),
        today=today,
    )


def pay(step: Step, player: Player, name: str, amount: int) -> None:
    passing.check_pay_is_on(step)
    payee = find_player(step, name)
    passing.hand_over(step, player, payee, amount, "pay")
    key = "pay.sent" if payee.character not in (None, payee.name) else "pay.sent_plain"
    step.journal.tell(player.id, key, player=step.state.person(payee.id), account=payee.name, amount=amount)
    key = "pay.received" if player.character in (None, player.name) else "pay.received_from_character"
    step.journal.tell(payee.id, key, player=step.state.person(player.id), account=player.name, amount=amount)


def tip(step: Step, player: Player, amount: int) -> None:
    table = step.state.tables.get(player.table or player.watching)
    if table is None or table.dealing.dealer is None:
        raise Refusal("refused.nobody_to_tip")
    passing.hand_over(step, player, step.state.players[table.dealing.dealer], amount, "tip")
    table.dealing.shifts[table.dealing.dealer].tips += amount
    step.journal.announce(table, Tipped(step.state.person(player.id), step.state.dealer(table), amount))
