"""The one door into the casino: every command, who may give it, and `perform`, which alone calls their actions.

A row names a command and its action. Unless the row says otherwise, the command needs a sender who is certain, and is
not for the console. `chat/commands.py` says how each one is typed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from companion.blackjack.round import Move
from companion.casino import engine, features
from companion.casino.actions import (
    banking,
    books,
    cashier,
    dealer,
    dice,
    disputes,
    history,
    host,
    house,
    lookups,
    menu,
    play,
    player,
    refills,
    terms,
    tournaments,
)
from companion.casino.model.actor import CONSOLE, Actor, Role, Sureness
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Message, Refusal
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.people import manners, players
from companion.casino.people.players import check_sender
from companion.casino.people.roles import lacks_role, roles_of
from companion.casino.roleplay import cheating, game_master, quick, responses, secrets, sheets, think_and_count
from companion.casino.table import rotation, seating

Do_co = TypeVar("Do_co", bound=Callable[..., object], covariant=True)
T = TypeVar("T")
P = ParamSpec("P")


class Risk(Enum):
    """What a command could cost someone in whose name it was given. Its value is how sure we must be of them."""

    ONLY_LOOKS = Sureness.DOUBTED  # it answers only the account's owner, and wakes no table
    HARMLESS = Sureness.LIKELY  # ordinary play, from which an impostor gains nothing
    SERIOUS = Sureness.CERTAIN


@dataclass(frozen=True, eq=False)
class Command(Generic[Do_co]):
    name: str
    do: Do_co  # takes the step, the actor's account and the arguments
    roles: frozenset[Role] = frozenset()  # any one of them will do; none means everyone
    risk: Risk = Risk.SERIOUS
    plays: bool = False  # against a player's bank it is serious, since an impostor could be that player
    urgent: bool = False  # play depends on it, so it is never refused as chatter
    console: bool = False  # it needs no wallet, seat or body
    recorded: bool = False  # like a role's command, it is kept among the ledger's actions
    is_on: features.IsOn = features.always  # help leaves it out where it would only be refused
    secret: bool = False  # given in open chat, it comes with a reminder that everyone read it


class Arguments(NamedTuple):
    values: tuple[object, ...] = ()
    words: tuple[str, ...] = ()  # as they were typed, but in English, for the record
    fault: Message | None = None  # why they could not be read, which only someone who may give the command is told


def perform(step: Step, actor: Actor, command: Command[Any], arguments: Arguments) -> list[Notice]:
    """Carries out a command, and returns what there is to tell. Raises `Refusal` if it may not be done."""
    step.journal.actor = actor
    account = _account(step, actor, command)
    if command.roles and not command.roles & roles_of(step, account):
        raise lacks_role(command.roles)
    if arguments.fault:
        raise Refusal(arguments.fault.key, **arguments.fault.fields)
    check_sender(step, command.risk.value)
    if command.plays:
        _check_sender_at(step, account.playing_at)
    company = manners.company_of(step, account)
    if command.roles or command.recorded:
        step.journal.actions.append((account.id, " ".join([command.name, *arguments.words])))
    wakes = command.risk is not Risk.ONLY_LOOKS
    if wakes:
        step.state.wake_tables_of(account)
    command.do(step, account, *arguments.values)
    if command.plays:
        _check_sender_at(step, account.table)
    if wakes:
        step.state.wake_tables_of(account)  # they may have moved
        manners.moderate(step, account, company, urgent=command.urgent)
    if command.secret and not actor.private:
        step.journal.tell(account.id, "scene.overheard")
    engine.play_on(step)
    return step.journal.notices


def _check_sender_at(step: Step, name: str | None) -> None:
    if (table := step.state.tables.get(name)) and (table.enriches_a_player or table.stakes.contested):
        check_sender(step)


def _account(step: Step, actor: Actor, command: Command[Any]) -> Player:
    """Opens a player's account if need be. The console has one only for the length of a step."""
    if actor.id != CONSOLE:
        account = players.register(step, actor.id)
        rotation.hear_from(step, account)
        return account
    if not command.console:
        raise Refusal("refused.not_for_console")
    return Player(CONSOLE, step.state.person(CONSOLE).name)


def _given(do: Callable[Concatenate[T, P], None], first: T) -> Callable[P, None]:
    """Fixes an action's first parameter. Unlike `partial`, this leaves the rest for mypy to check."""
    return partial(do, first)


class _Plays(Protocol):
    def __call__(self, step: Step, player: Player, amount: int | None = None) -> None: ...


def _move(move: Move, is_on: features.IsOn = features.always) -> Command[_Plays]:
    return Command(move.value, _given(play.move, move), risk=Risk.HARMLESS, plays=True, urgent=True, is_on=is_on)


STAFF, HOSTS, DEALERS, GMS = (frozenset({role}) for role in (Role.STAFF, Role.HOST, Role.DEALER, Role.GM))
MANAGERS = STAFF | {Role.OWNER}
SECURITY = MANAGERS | DEALERS | GMS
KEEPERS = MANAGERS | {Role.OP}  # for what touches one table, and no bank
RUNNERS = KEEPERS | DEALERS | HOSTS

# Playing
UNKNOWN = Command("?", menu.unknown, risk=Risk.ONLY_LOOKS, console=True)
WHERE = Command("", menu.where_am_i, risk=Risk.ONLY_LOOKS)
BET = Command("bet", play.bet, risk=Risk.HARMLESS, plays=True)
AGAIN = Command("again", play.again, risk=Risk.HARMLESS, plays=True)
HIT = _move(Move.HIT)
STAY = _move(Move.STAY)
DOUBLE = _move(Move.DOUBLE, features.rule("double"))
SPLIT = _move(Move.SPLIT, features.rule("split"))
SURRENDER = _move(Move.SURRENDER, features.rule("surrender"))
INSURE = _move(Move.INSURE, features.rule("insurance"))
DECLINE = _move(Move.DECLINE, features.rule("insurance"))
CONFIRM = Command("confirm", menu.nothing_to_confirm, risk=Risk.ONLY_LOOKS)
PAGE = Command("page", menu.nothing_more, risk=Risk.ONLY_LOOKS)
PASS = Command("pass", play.acknowledge_pass, risk=Risk.HARMLESS)
JOIN = Command("join", menu.join, risk=Risk.HARMLESS, plays=True)
WATCH = Command("watch", play.watch, risk=Risk.HARMLESS)
CANCEL = Command("cancel", play.cancel, risk=Risk.HARMLESS, urgent=True)
SIT_OUT = Command("sit out", play.sit_out, risk=Risk.HARMLESS, urgent=True)
LEAVE = Command("leave", seating.leave, risk=Risk.HARMLESS, plays=True, urgent=True)
SEED = Command("seed", play.seed, risk=Risk.HARMLESS, is_on=features.fair)
PROOF = Command("proof", play.proof, risk=Risk.HARMLESS, console=True, is_on=features.fair)

# Looking things up
HELP = Command("help", menu.show_help, risk=Risk.ONLY_LOOKS, console=True)
BALANCE = Command("balance", lookups.balance, risk=Risk.ONLY_LOOKS, console=True)
RULES = Command("rules", player.rules, risk=Risk.ONLY_LOOKS, console=True)
TABLES = Command("tables", menu.tables, risk=Risk.ONLY_LOOKS, console=True)
ODDS = Command("odds", player.odds, risk=Risk.ONLY_LOOKS, console=True)
HAND = Command("hand", menu.hand, risk=Risk.ONLY_LOOKS)
HISTORY = Command("history", history.show_history, risk=Risk.ONLY_LOOKS, console=True)
ROUND = Command("round", disputes.show_round, risk=Risk.ONLY_LOOKS, console=True)
DISPUTE = Command("dispute", disputes.dispute, recorded=True)
STATS = Command("stats", lookups.stats, risk=Risk.ONLY_LOOKS, console=True)
TOP = Command("top", lookups.top, risk=Risk.ONLY_LOOKS, console=True)

# Chips
PAY = Command("pay", player.pay, is_on=features.paying)
TIP = Command("tip", player.tip, is_on=features.tips)
BUY = Command("buy", cashier.buy, is_on=features.cashier)
CASHOUT = Command("cashout", cashier.cash_out, is_on=features.cashier)
REFILL = Command("refill", refills.refill, is_on=features.refills)
BORROW = Command("borrow", refills.borrow)
LOSSLIMIT = Command("losslimit", refills.limit_losses)
EXCLUDE = Command("exclude", house.exclude, urgent=True)

# Among friends
HOST = Command("host", host.host, risk=Risk.HARMLESS, plays=True, is_on=features.hosting)
HOST_SET = Command("host set", terms.change_own, recorded=True, is_on=features.own_game)
AGREE = Command("agree", terms.agree, urgent=True, is_on=features.agreeing)
INVITE = Command("invite", host.invite, HOSTS)
PRACTICE = Command("practice", host.restack, risk=Risk.HARMLESS, is_on=features.practice)
NAME = Command("name", players.set_character, risk=Risk.HARMLESS)
CHAT = Command("chat", player.chat, risk=Risk.HARMLESS)
LANGUAGE = Command("language", menu.language, risk=Risk.HARMLESS)
SOUNDS = Command("sounds", player.sounds, risk=Risk.HARMLESS)

# Tournaments
TOURNAMENT = Command("tournament", tournaments.show, risk=Risk.ONLY_LOOKS, console=True)
ENTER = Command("enter", tournaments.enter)
WITHDRAW = Command("withdraw", tournaments.withdraw)
TOURNAMENT_OPEN = Command("tournament open", tournaments.announce, MANAGERS, console=True)
TOURNAMENT_START = Command("tournament start", tournaments.start, MANAGERS, console=True)
TOURNAMENT_CANCEL = Command("tournament cancel", tournaments.cancel, MANAGERS, console=True)

# Roleplay
ROLL = Command("roll", dice.roll, risk=Risk.HARMLESS)
THINK = Command("think", think_and_count.think, risk=Risk.HARMLESS, is_on=features.part("think"))
COUNT = Command("count", think_and_count.count, risk=Risk.HARMLESS, secret=True, is_on=features.part("count"))
CHEAT = Command("cheat", cheating.cheat, risk=Risk.HARMLESS, secret=True, plays=True, is_on=features.part("cheat"))
DISTRACT = Command("distract", cheating.distract, risk=Risk.HARMLESS, secret=True, is_on=features.part("cheat"))
ACCEPT = Command("accept", cheating.accept, secret=True, is_on=features.part("cheat"))
SECRETS = Command("secrets", secrets.offer, risk=Risk.HARMLESS, is_on=features.part("think", "count", "cheat"))
QUICK = Command("quick", play.quick_play, risk=Risk.HARMLESS, plays=True, is_on=features.part("quick"))
WISDOM = Command("wisdom", _given(quick.withstand, "wisdom"), risk=Risk.HARMLESS, plays=True, urgent=True)
CHARISMA = Command("charisma", _given(quick.withstand, "charisma"), risk=Risk.HARMLESS, plays=True, urgent=True)
DRAW = Command("draw", _given(quick.decide, False), risk=Risk.HARMLESS, plays=True, urgent=True)
PRESS = Command("press", _given(quick.decide, True), risk=Risk.HARMLESS, plays=True, urgent=True)
SHEET = Command("sheet", sheets.sheet, risk=Risk.HARMLESS, console=True, is_on=features.sheets)
CONDITION = Command("condition", sheets.declare, risk=Risk.HARMLESS, is_on=features.sheets)
GM = Command("gm", game_master.appoint, STAFF | HOSTS, console=True)
GM_ACCEPT = Command("gm accept", game_master.take_up_offer)
CHECK = Command("check", game_master.call_for_check, GMS)
SAY = Command("say", game_master.speak_as_dealer, GMS)
RESIGN = Command("resign", game_master.step_down, GMS, urgent=True)

# Security
SUSPECTS = Command("suspects", responses.suspects, SECURITY, console=True, is_on=features.security)
SWAP = Command("swap", responses.change_dealer, SECURITY, console=True, is_on=features.security)
SHUFFLE = Command("shuffle", responses.shuffle_early, SECURITY, console=True, is_on=features.security)
RESTRICT = Command("restrict", responses.restrict, SECURITY, console=True, is_on=features.security)
REVIEW = Command("review", responses.review, SECURITY, console=True, is_on=features.security)
QUESTION = Command("question", responses.question, SECURITY | {Role.BANKER}, console=True, is_on=features.security)
REFUSE = Command("refuse", responses.refuse_service, SECURITY, console=True, is_on=features.security)
PARDON = Command("pardon", responses.pardon, MANAGERS, console=True, is_on=features.security)

# Running a table
SHIFT = Command("shift", dealer.show_shift, DEALERS)
SHIFT_START = Command("shift start", dealer.start_shift, DEALERS)
SHIFT_END = Command("shift end", dealer.end_shift, DEALERS, urgent=True)
SHIFT_CARDS = Command("shift cards", dealer.deal_by_hand, DEALERS)
DEAL = Command("deal", dealer.deal, RUNNERS, urgent=True)
REVEAL = Command("reveal", dealer.reveal, KEEPERS | DEALERS, urgent=True)
PAUSE = Command("pause", dealer.pause, RUNNERS | GMS)
RESUME = Command("resume", dealer.resume, RUNNERS | GMS, urgent=True)
NUDGE = Command("nudge", dealer.nudge, RUNNERS)
SKIP = Command("skip", dealer.skip, RUNNERS)
UNSEAT = Command("unseat", dealer.unseat, RUNNERS, console=True)

# Running a house
LIMIT = Command("limit", house.limit, KEEPERS, console=True)
OPEN = Command("open", _given(house.set_open, True), KEEPERS, console=True)
CLOSE = Command("close", _given(house.set_open, False), KEEPERS, console=True)
VOID = Command("void", house.void, KEEPERS, console=True)
HIRE = Command("hire", house.hire, MANAGERS, console=True)
FIRE = Command("fire", house.fire, MANAGERS, console=True)
WAGE = Command("wage", house.wage, MANAGERS, console=True)
BAN = Command("ban", house.ban, MANAGERS, console=True)
UNBAN = Command("unban", house.unban, MANAGERS, console=True)
BANS = Command("bans", _given(lookups.roll_call, lookups.BANNED), MANAGERS, console=True)
LIST_DEALERS = Command("dealers", _given(lookups.roll_call, lookups.HIRED), MANAGERS, console=True)
PLACE = Command("place", house.place, KEEPERS)
UNPLACE = Command("unplace", house.unplace, KEEPERS, console=True)
BUILD = Command("build", house.build, KEEPERS)
UNBUILD = Command("unbuild", house.unbuild, KEEPERS, console=True)
TABLE_ADD = Command("table add", house.add_table, MANAGERS, console=True)
TABLE_SET = Command("table set", terms.change, MANAGERS | HOSTS, console=True)
TABLE_DEALER = Command("table dealer", terms.name_dealer, MANAGERS, console=True)
TABLE_TITLE = Command("table title", terms.give_title, MANAGERS, console=True)
TABLE_REMOVE = Command("table remove", house.remove_table, MANAGERS, console=True)
BANK = Command("bank", banking.show_bank, MANAGERS, console=True)
BANK_ADD = Command("bank add", banking.add_to_bank, MANAGERS, console=True)
BANK_TAKE = Command("bank take", banking.take_from_bank, MANAGERS, console=True)
GRANT = Command("grant", banking.grant, MANAGERS, console=True)
REFUND = Command("refund", disputes.refund, MANAGERS, console=True)
DISPUTES = Command("disputes", disputes.list_disputes, MANAGERS, console=True)
DISMISS = Command("dismiss", disputes.dismiss, MANAGERS, console=True)
BOOKS = Command("books", books.show_books, MANAGERS, console=True)
CREDIT = Command("credit", banking.credit, MANAGERS, console=True)
DEBTS = Command("debts", banking.debts, MANAGERS, console=True)
SET = Command("set", house.set_limit, MANAGERS, console=True)

# Staff alone
TAKE = Command("take", banking.take, STAFF, console=True)
FOUND = Command("found", house.found, STAFF, console=True)
OWNER = Command("owner", house.change_owner, STAFF, console=True)
PAY_ON = Command("pay on", _given(house.switch_pay, True), STAFF, console=True)
PAY_OFF = Command("pay off", _given(house.switch_pay, False), STAFF, console=True)
PENDING = Command("pending", cashier.pending, STAFF, console=True, is_on=features.cashier)
RESOLVE = Command("resolve", cashier.resolve, STAFF, console=True, is_on=features.cashier)
CASHIER_OPEN = Command("cashier open", _given(cashier.set_open, True), STAFF, console=True, is_on=features.cashier)
CASHIER_CLOSE = Command("cashier close", _given(cashier.set_open, False), STAFF, console=True, is_on=features.cashier)
RELOAD = Command("reload", house.reload, STAFF, console=True)
