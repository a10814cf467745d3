"""Opening a social table among friends, and what its host may do."""

from itertools import count

from companion.blackjack.rules import DEFAULT_PRESET, Rules
from companion.casino.actions import play, terms
from companion.casino.actions.terms import PRACTICE_BETS
from companion.casino.model.arguments import Options
from companion.casino.model.books import outside
from companion.casino.model.facts.tables import Restacked
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Parting, Player, Social
from companion.casino.model.step import Step
from companion.casino.people import manners
from companion.casino.people.players import find_player
from companion.casino.table import consent, seating
from companion.casino.table.between_rounds import MAX_INVITED
from companion.config.casino import MAX_CHIPS, TableSettings


def host(step: Step, player: Player, options: Options | None = None) -> None:
    options, bounds, usual = options or Options(), step.settings.social, seating.default_table(step).latest
    practice = bool(options.flags & {"practice", "solo"})
    _make_room(step, bounds.max_tables)
    least, most = options.limits or bounds.nearest_to(usual.min_bet, usual.max_bet)
    terms.check_limits(least, most, terms.PRACTICE_BOUNDS if practice else bounds)
    terms.check_parts(options.roleplay, bounds.roleplay)
    terms.check_provable(options.roleplay, fair="fair" in options.flags)
    if options.dealer == "house":
        raise Refusal("terms.players_bank")
    settings = TableSettings(
        fair="fair" in options.flags,
        roleplay=tuple(options.roleplay),
        dealer="house" if "solo" in options.flags else "rotating",
        rules=options.applied_to(Rules.of(DEFAULT_PRESET)),
        min_bet=least,
        max_bet=most,
        slow="slow" in options.flags,
        narration="rolls" if "rolls" in options.flags else "hands",
        **usual.timers(),
    )
    names = (player.name + (f"-{number}" if number > 1 else "") for number in count(1))
    free = next(name for name in names if not seating.table_named(step, name))
    table = step.state.new_table(free, settings, step.presence.server_of(player.id))
    stack = (options.stack or PRACTICE_BETS * most) if practice else 0
    table.social = Social(player.id, "fixed" in options.flags, "private" in options.flags, stack)
    table.social.shown_terms = [player.id]
    table.terms.from_config = False
    if not practice:
        terms.learn_edge(step, table)
    if not table.stakes.players_bank:
        step.books.post(outside("practice"), table.banker_account, MAX_CHIPS, "practice")
    step.journal.tell(player.id, "social.opened", table=table.name)
    play.sit(step, player, table)


def _make_room(step: Step, most: int) -> None:
    """Once every place is taken, a table whose players have all logged off gives way."""
    hosted = [table for table in step.state.read_tables() if table.social]
    if len(hosted) < most:
        return
    idle = (each for each in hosted if each.round is None and not each.quick_games)
    left = [each.name for each in idle if not any(seat.player in step.presence.online for seat in each.seats)]
    if len(hosted) > most or not left:
        raise Refusal("refused.too_many_social" if most else "refused.social_off")
    table = step.state.tables[left[0]]
    for seat in list(table.seats):
        seating.unseat(step, table, seat.player, Parting.CLOSED)


def invite(step: Step, player: Player, name: str) -> None:
    table, guest = seating.seated_at(step, player), find_player(step, name)
    if table.social is None:
        raise Refusal("refused.not_running")
    table.social.invited = [*(each for each in table.social.invited if each != guest.id), guest.id][-MAX_INVITED:]
    step.journal.tell(guest.id, "social.invitation", host=step.state.person(player.id), table=table.name)
    consent.show_terms(step, table, guest.id)
    # Hard on the heels of another invitation, they may be answering that one.
    if guest.id in step.presence.online and not (guest.chat_off or manners.lately(step, player, guest.id)):
        table.social.shown_terms = [*table.social.shown_terms, guest.id][-MAX_INVITED:]
    step.journal.tell(player.id, "social.invited", player=step.state.person(guest.id))


def restack(step: Step, player: Player, amount: int) -> None:
    table = seating.seated_at(step, player)
    if table.stakes.contested:
        raise Refusal("tournament.no_top_up")
    if table.stakes.are_real:
        raise Refusal("refused.not_practice")
    account = table.wallet(player.id)
    step.books.post(outside("practice"), account, amount - step.books[account], "practice")
    step.journal.announce(table, Restacked(step.state.person(player.id), amount))
