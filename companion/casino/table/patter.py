"""What the house's dealer finds worth a word. It rests only on finished rounds, and never draws on chance."""

from companion.blackjack.cards import ACE, value
from companion.blackjack.payouts import Outcome
from companion.blackjack.round import Round
from companion.casino.model.facts.rounds import RareWin, Remarked
from companion.casino.model.journal import Notice, Overheard
from companion.casino.model.record import Record, gain
from companion.casino.model.state import Player, Seat, Table
from companion.casino.model.step import Step

QUIET_ROUNDS = 4  # after a remark
GREETING_SECONDS = 6 * 3600  # before the same player is greeted again
ROOM_SECONDS = 600  # between two wins that one table tells the room of
WINNING_RUN, LOSING_RUN = 4, 5
RARE_WIN = 2  # times the table's largest bet
_BY_WORTH = ("last_coin", "saved", "charlie", "winning", "losing")


def greet(step: Step, table: Table, player: Player, *, in_round: bool) -> None:
    """Greets someone who sits down. If a round has begun, or their bet begins one, that is its remark."""
    if not _speaks(step, table) or not table.stakes.house_banks or 0 <= step.now - player.greeted_at < GREETING_SECONDS:
        return
    is_new = not (player.greetings or player.stats.rounds)
    owes = any(debt.place == table.house and chips for debt, chips in step.books.of_kind("debt", player.id).items())
    kind = "debtor" if owes else "first_visit" if is_new else "greeting"
    remark = Remarked(kind, step.state.dealer(table), step.state.person(player.id), player.greetings)
    step.journal.show([player.id], remark, table)
    player.greeted_at, player.greetings = step.now, player.greetings + 1
    table.patter.quiet_rounds = max(int(in_round), table.patter.quiet_rounds)


def after_round(step: Step, table: Table, round_: Round, record: Record) -> None:
    """Makes at most one remark on a round that has been paid."""
    played = [seat for seat in table.seats if round_.hands_of(seat.player)]
    for seat in played:
        net = gain(record, seat.player)
        seat.run = max(seat.run, 0) + 1 if net > 0 else min(seat.run, 0) - 1 if net else seat.run
    patter = table.patter
    may_speak, patter.quiet_rounds = not patter.quiet_rounds, max(0, patter.quiet_rounds - 1)
    if step.settings.house.remarks and table.stakes.house_banks:
        _tell_the_room(step, table, record)
    if not (may_speak and _speaks(step, table)) or _filled_the_screen(round_):
        return
    found = [(kind, seat) for seat in played if (kind := _worth_a_word(step, table, seat, record))]
    if found := [each for each in found if each[0] != patter.last]:
        kind, seat = min(found, key=lambda each: _BY_WORTH.index(each[0]))
        remark = Remarked(kind, step.state.dealer(table), step.state.person(seat.player), table.number)
        step.journal.show(table.audience(), remark, table)
        patter.last, patter.quiet_rounds = kind, QUIET_ROUNDS


def _speaks(step: Step, table: Table) -> bool:
    return step.settings.house.remarks and not (
        table.stakes.players_bank or table.stakes.contested or table.dealing.dealer
    )


def _filled_the_screen(round_: Round) -> bool:
    """Says whether an offer of insurance took the line that a remark would need."""
    return round_.rules.insurance and value(round_.dealer[0]) == ACE and len(round_.hands) > 1


def _worth_a_word(step: Step, table: Table, seat: Seat, record: Record) -> str | None:
    purse, net = table.wallet(seat.player), gain(record, seat.player)
    chips = step.books[purse] + step.books[purse.hold(table.name)]
    staked = sum(hand["stake"] for hand in record["hands"] if hand["uuid"] == seat.player)
    if net < 0 and chips < table.settings.min_bet:
        return "last_coin"
    if net > 0 and chips - net - staked < table.settings.min_bet:
        return "saved"
    if _has_charlie(record, seat.player):
        return "charlie"
    if net > 0 and seat.run >= WINNING_RUN:
        return "winning"
    return "losing" if net < 0 and seat.run <= -LOSING_RUN else None


def _has_charlie(record: Record, player: str) -> bool:
    return any(hand["uuid"] == player and hand["outcome"] == Outcome.CHARLIE for hand in record["hands"])


def _tell_the_room(step: Step, table: Table, record: Record) -> None:
    """Tells those nearby, and those at the house's other tables, of a Charlie or a very large win."""
    if 0 <= step.now - table.patter.told_room_at < ROOM_SECONDS:
        return
    nets = {hand["uuid"]: gain(record, hand["uuid"]) for hand in record["hands"]}
    large = RARE_WIN * table.settings.max_bet
    rare = [each for each, net in nets.items() if net >= large or (net > 0 and _has_charlie(record, each))]
    if not rare:
        return
    winner, present, place = max(rare, key=nets.__getitem__), table.audience(), table.latest.place
    others = (each for each in step.state.read_tables() if (each.house, each.server) == (table.house, table.server))
    room = [player for each in others if not each.social for player in each.audience() if player not in present]
    listening = tuple(each for each in dict.fromkeys(room) if not step.state.players[each].chat_off)
    overheard = Overheard(place, (*present, *room), table.server) if place else None
    win = RareWin(table.name, step.state.person(winner), nets[winner], _has_charlie(record, winner))
    step.journal.notices.append(Notice(win, listening, table.name, overheard))
    table.patter.told_room_at = step.now
