"""The one table of chat commands. It drives parsing, permissions and help."""

from dataclasses import replace
from functools import partial

from companion.blackjack.round import Move
from companion.casino.actions import (
    banking,
    cashier,
    dealer,
    dice,
    disputes,
    host,
    house,
    lookups,
    play,
    player,
    refills,
    terms,
)
from companion.casino.model.step import Step
from companion.casino.people import players
from companion.casino.people.roles import Role, check_sender, roles_of, use_role
from companion.casino.people.sanctions import MAX_REFUSED_MINUTES
from companion.casino.roleplay import cheating, quick, responses, sheets, think_and_count
from companion.casino.table import seating
from companion.chat import menu
from companion.chat.arguments import CALL, CHANGE, OPTIONS, RULEBOOKS, read_amount_and_reason, read_dice, read_options
from companion.chat.grammar import (
    Argument,
    Command,
    chips,
    choice,
    number,
    one_of,
    read_arguments,
    text,
    word,
)
from companion.chat.help import show_help
from companion.chat.language import Language
from companion.chat.vocabulary import Speech, Vocabulary, Words
from companion.config.casino import MAX_SEATS
from companion.roleplay.cheats import METHODS
from companion.roleplay.checks import CONDITIONS
from companion.roleplay.counting import BENEFITS


def _move(move: Move, *aliases: str, arguments: tuple[Argument, ...] = ()) -> Command:
    return Command(move.value, partial(play.move, move=move), arguments, aliases, is_move=True)


def _changes(after: str) -> Argument:
    return replace(OPTIONS, read=partial(read_options, usage=f"{after} [MIN MAX] [OPTIONS]"), required=True)


NAME, TABLE, HOUSE = word("NAME"), word("TABLE"), word("HOUSE").optional
AMOUNT_AND_REASON = Argument("AMOUNT [REASON]", read_amount_and_reason, takes_rest=True, amounts="one")
RANKING = one_of("RANKING", (*lookups.BOARDS, *lookups.SPANS)).optional
STAFF = frozenset({Role.STAFF})
MANAGERS = STAFF | {Role.OWNER}
DEALERS = frozenset({Role.DEALER})
GM = frozenset({Role.GM})
SECURITY = MANAGERS | DEALERS
RUNNERS = MANAGERS | {Role.DEALER, Role.HOST}
OUTCOMES = {"done": True, "undone": False}
LIMITS = ("floor", "daily_loss_limit", "player_daily_win_limit", "player_daily_loss_limit", "daily_tip_limit")

TOPICS: dict[str, list[Command]] = {
    "play": [
        Command("", menu.where_am_i, listed=False),
        Command("bet", play.bet, (chips(max="max", all="all", min="min"),)),
        Command("again", play.again, aliases=("rebet",)),
        _move(Move.HIT, "hit me", "h"),
        _move(Move.STAY, "stand", "stick", "s"),
        _move(Move.DOUBLE, "double down", "d"),
        _move(Move.SPLIT, "p"),
        Command("balance", lookups.balance, (NAME.optional,), aliases=("bal", "chips")),
        Command("rules", player.rules, (TABLE.optional,)),
        Command("pass", play.acknowledge_pass, listed=False),
        Command("help", show_help, (text("TOPIC").optional,), ("?",), listed=False, worded=True),
    ],
    "table": [
        Command("tables", menu.tables),
        Command("join", menu.join, (TABLE.optional, number("SEAT", 1, MAX_SEATS).optional), ("sit", "sit in")),
        Command("watch", play.watch, (TABLE.optional,)),
        Command("cancel", play.cancel),
        Command("sit out", play.sit_out, aliases=("sitout",)),
        Command("leave", seating.leave),
        Command("odds", player.odds, (TABLE.optional,)),
        Command("hand", menu.hand, aliases=("cards",)),
        _move(Move.SURRENDER),
        _move(Move.INSURE, "insurance", arguments=(chips().optional,)),
        _move(Move.DECLINE),
        Command("seed", play.seed, (word("WORD"),)),
        Command("proof", play.proof, (number("ROUND", 1, 10**9).optional,)),
    ],
    "money": [
        Command("pay", player.pay, (NAME, chips()), guarded=True),
        Command("tip", player.tip, (chips(),), guarded=True),
        Command("buy", cashier.buy, (chips(),), guarded=True),
        Command("cashout", cashier.cash_out, (chips(all="all"),), ("cash out",), guarded=True),
        Command("history", lookups.history, (NAME.optional,)),
        Command("round", disputes.show_round, (number("NUMBER", 1, 10**9).optional,)),
        Command("stats", lookups.stats, (NAME.optional,)),
        Command("top", lookups.top, (RANKING, RANKING), shape="[profit|win|streak] [week]"),
        Command("refill", refills.refill, guarded=True),
        Command("borrow", refills.borrow, (chips(),), guarded=True),
        Command("losslimit", refills.limit_losses, (chips(off="off").optional,), ("loss limit",), guarded=True),
        Command("exclude", house.exclude, (number("DAYS", 1, 3650),), guarded=True),
    ],
    "social": [
        Command("host", host.host, (OPTIONS,), shape="[MIN MAX] [OPTIONS]"),
        Command(
            "host set",
            terms.change_own,
            (_changes("host set"),),
            guarded=True,
            recorded=True,
            shape="[MIN MAX] [OPTIONS]",
        ),
        Command("agree", terms.agree, guarded=True),
        Command("invite", host.invite, (NAME,), roles=frozenset({Role.HOST})),
        Command("practice", host.restack, (chips(),)),
        Command("name", players.set_character, (text("NAME").optional,)),
        Command("chat", player.chat, (one_of("brief|full|off", ("brief", "full", "off")),)),
        Command("language", menu.language, (word("CODE", "default").optional,), ("lang",), worded=True),
        Command("sounds", player.sounds, (choice("ON|OFF", {"on": True, "off": False}),)),
    ],
    "roleplay": [
        Command("roll", dice.roll, (Argument("DICE", read_dice, False, takes_rest=True),)),
        Command("think", think_and_count.think, (choice("deep", {"deep": True}).optional,)),
        Command("count", think_and_count.count, (one_of("BENEFIT", BENEFITS).optional,), secret=True),
        Command("cheat", cheating.cheat, (one_of("METHOD", METHODS), text("DETAIL").optional), secret=True),
        Command("distract", cheating.distract, secret=True),
        Command("accept", cheating.accept, (NAME,), guarded=True, secret=True),
        Command("secrets", menu.secrets),
        Command("quick", play.quick_play, (chips(),)),
        Command("wisdom", partial(quick.withstand, skill="wisdom"), listed=False),
        Command("charisma", partial(quick.withstand, skill="charisma"), listed=False),
        Command("draw", partial(quick.decide, pressed=False), listed=False),
        Command("press", partial(quick.decide, pressed=True), listed=False),
        Command("sheet", sheets.sheet, (NAME.optional, CHANGE)),
        Command("condition", sheets.declare, (choice("CONDITION", {"none": None} | {x: x for x in CONDITIONS}),)),
        Command("gm", sheets.appoint, (word("NAME", "off"), TABLE.optional), roles=STAFF | {Role.HOST}),
        Command("check", sheets.call_for_check, (NAME, CALL), roles=GM),
        Command("resign", sheets.step_down, roles=GM),
    ],
    "security": [
        Command("suspects", responses.suspects, roles=SECURITY),
        Command("swap", responses.change_dealer, (NAME.optional,), ("change dealer",), roles=SECURITY),
        Command("shuffle", responses.shuffle_early, (NAME.optional,), roles=SECURITY),
        Command("restrict", responses.restrict, (NAME, chips("MAX").optional), roles=SECURITY),
        Command("review", responses.review, (NAME,), roles=SECURITY),
        Command("question", responses.question, (NAME,), roles=SECURITY | {Role.BANKER}),
        Command(
            "refuse",
            responses.refuse_service,
            (NAME, number("MINUTES", 1, MAX_REFUSED_MINUTES).optional),
            roles=SECURITY,
        ),
        Command("pardon", responses.pardon, (NAME,), roles=MANAGERS),
    ],
    "dealer": [
        Command("shift", dealer.show_shift, roles=DEALERS),
        Command("shift start", dealer.start_shift, (TABLE.optional,), roles=DEALERS),
        Command("shift end", dealer.end_shift, roles=DEALERS),
        Command("deal", dealer.deal, roles=RUNNERS),
        Command("reveal", dealer.reveal, roles=MANAGERS | DEALERS),
        Command("pause", dealer.pause, roles=RUNNERS | GM),
        Command("resume", dealer.resume, roles=RUNNERS | GM),
        Command("nudge", dealer.nudge, (NAME.optional,), roles=RUNNERS),
        Command("skip", dealer.skip, (NAME,), roles=RUNNERS),
        Command("unseat", dealer.unseat, (NAME,), roles=RUNNERS),
    ],
    "house": [
        Command("limit", house.limit, (TABLE, chips("MIN"), chips("MAX")), roles=MANAGERS),
        Command("open", partial(house.set_open, is_open=True), (TABLE.optional,), roles=MANAGERS),
        Command("close", partial(house.set_open, is_open=False), (TABLE.optional,), roles=MANAGERS),
        Command("void", house.void, (text("TABLE REASON"),), roles=MANAGERS),
        Command("hire", house.hire, (NAME, HOUSE), roles=MANAGERS),
        Command("fire", house.fire, (NAME, HOUSE), roles=MANAGERS),
        Command("wage", house.wage, (TABLE, chips(least=0)), roles=MANAGERS),
        Command("ban", house.ban, (NAME, text("REASON").optional), roles=MANAGERS),
        Command("unban", house.unban, (NAME, HOUSE), roles=MANAGERS),
        Command("bans", partial(lookups.roll_call, of="bans"), (HOUSE,), roles=MANAGERS),
        Command("dealers", partial(lookups.roll_call, of="hired_by"), (HOUSE,), roles=MANAGERS),
        Command("place", house.place, (TABLE, number("RADIUS", 1, 64).optional), roles=MANAGERS),
        Command("unplace", house.unplace, (TABLE,), roles=MANAGERS),
        Command("build", house.build, (TABLE, choice("bare", {"bare": False}).optional), roles=MANAGERS),
        Command("unbuild", house.unbuild, (TABLE,), roles=MANAGERS),
        Command("table add", house.add_table, (TABLE, choice("RULES", RULEBOOKS).optional, HOUSE), roles=MANAGERS),
        Command(
            "table set",
            terms.change,
            (TABLE, _changes("table set TABLE")),
            roles=MANAGERS | {Role.HOST},
            shape="TABLE [MIN MAX] [OPTIONS]",
        ),
        Command("table dealer", terms.name_dealer, (TABLE, text("NAME").optional), roles=MANAGERS),
        Command("table remove", house.remove_table, (TABLE,), roles=MANAGERS),
    ],
    "banking": [
        Command("bank", banking.show_bank, (HOUSE,), roles=MANAGERS),
        Command("bank add", banking.add_to_bank, (chips(), HOUSE), roles=MANAGERS),
        Command("bank take", banking.take_from_bank, (chips(), HOUSE), roles=MANAGERS),
        Command("grant", banking.grant, (NAME, AMOUNT_AND_REASON), roles=MANAGERS),
        Command("take", banking.take, (NAME, AMOUNT_AND_REASON), roles=STAFF),
        Command("refund", disputes.refund, (number("ROUND", 1, 10**9), NAME, text("REASON")), roles=MANAGERS),
        Command("credit", banking.credit, (NAME, chips(least=0), HOUSE), roles=MANAGERS),
        Command("debts", banking.debts, roles=MANAGERS),
        Command("set", house.set_limit, (one_of("LIMIT", LIMITS), chips(off=None)), roles=MANAGERS),
    ],
    "staff": [
        Command("found", house.found, (word("HOUSE"), word("OWNER")), roles=STAFF),
        Command("owner", house.change_owner, (word("HOUSE"), NAME), roles=STAFF),
        Command("pay on", partial(house.switch_pay, on=True), roles=STAFF),
        Command("pay off", partial(house.switch_pay, on=False), roles=STAFF),
        Command("pending", cashier.pending, roles=STAFF),
        Command("resolve", cashier.resolve, (number("NUMBER", 1, 10**9), choice("done|undone", OUTCOMES)), roles=STAFF),
        Command("cashier open", partial(cashier.set_open, is_open=True), aliases=("open cashier",), roles=STAFF),
        Command("cashier close", partial(cashier.set_open, is_open=False), aliases=("close cashier",), roles=STAFF),
        Command("reload", house.reload, roles=STAFF),
    ],
}
COMMANDS = [command for commands in TOPICS.values() for command in commands]
ENGLISH = Vocabulary(TOPICS, Language("en"), Words(), {})
ONLY_ENGLISH = Speech(ENGLISH, lambda: {"en": "English"})
# These change nothing, and answer only the account's owner, so it does not matter who really typed them.
ONLY_LOOKING = frozenset({"", "balance", "rules", "help", "tables", "odds", "hand", "history", "round", "stats", "top"})


def obey(step: Step, player: str, typed: str, speech: Speech = ONLY_ENGLISH) -> None:
    account = players.register(step, player)
    account.banked_idle = 0
    command, words = speech.vocabulary.find(typed)
    if command is None:
        roles = roles_of(step, account)
        raise speech.vocabulary.grammar.unknown(words, lambda each: each.open_to(roles))
    words = speech.vocabulary.in_english(command, words)
    if command.roles:
        use_role(step, account, command.roles, command.name, words)
    elif command.guarded:
        check_sender(step, command.usage)
    if command.recorded:
        step.journal.actions.append((player, " ".join([command.name, *words])))
    do = partial(command.do, speech) if command.worded else command.do
    do(step, account, *read_arguments(command, words))
    if command.secret and not step.origin.private:
        step.journal.tell(player, "scene.overheard")
