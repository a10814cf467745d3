"""How each of the casino's commands is typed, by topic of help, and turning a player's words into one of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar, Unpack, overload

from companion.casino import commands as do
from companion.casino.commands import Arguments, Command
from companion.casino.model.arguments import BOARDS, D10, SPANS, HelpAsked, LanguageAsked, Options
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.model.titles import title_words
from companion.casino.people.sanctions import MAX_REFUSED_MINUTES, REFUSED_MINUTES
from companion.chat.arguments import AMOUNT_AND_REASON, CALL, CHANGE, DICE, OPTIONS, RULEBOOKS, read_options
from companion.chat.grammar import (
    Argument,
    Phrase,
    chips,
    chips_or,
    choice,
    echo,
    number,
    one_of,
    or_word,
    read_arguments,
    text,
    without_emotes,
    word,
)
from companion.chat.language import fold, language_of
from companion.chat.ledger_arguments import BOOKS, BOOKS_SHAPE, COMPLAINT, HISTORY, HISTORY_SHAPE
from companion.chat.tournament_arguments import TERMS, TERMS_SHAPE
from companion.chat.vocabulary import Speech, Vocabulary, Words
from companion.config.casino import MAX_SEATS
from companion.config.flavour import MAX_TITLE
from companion.roleplay.cheats import METHODS
from companion.roleplay.checks import CONDITIONS
from companion.roleplay.counting import BENEFITS

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")


class Style(TypedDict, total=False):
    aliases: tuple[str, ...]
    guesses: tuple[str, ...]
    listed: bool
    is_move: bool
    shape: str


# These let mypy hold each row's arguments to its action's parameters.
@overload
def typed(command: Command[Callable[[Step, Player], object]], /, **style: Unpack[Style]) -> Phrase: ...
@overload
def typed(
    command: Command[Callable[[Step, Player, A], object]], a: Argument[A], /, **style: Unpack[Style]
) -> Phrase: ...
@overload
def typed(
    command: Command[Callable[[Step, Player, A, B], object]], a: Argument[A], b: Argument[B], /, **style: Unpack[Style]
) -> Phrase: ...
@overload
def typed(
    command: Command[Callable[[Step, Player, A, B, C], object]],
    a: Argument[A],
    b: Argument[B],
    c: Argument[C],
    /,
    **style: Unpack[Style],
) -> Phrase: ...
def typed(command: Command[Any], /, *arguments: Argument[object], **style: Unpack[Style]) -> Phrase:
    return Phrase(command, arguments, **style)


def worded(
    command: Command[Callable[[Step, Player, A], object]],
    argument: Argument[str],
    complete: Callable[[Speech, str], A],
    **style: Unpack[Style],
) -> Phrase:
    """Makes the row of a command that is about words, and so depends on the player's language."""
    return Phrase(command, (argument,), worded=complete, **style)


def _help_asked(speech: Speech, subject: str) -> HelpAsked:
    topics = {topic: [each.in_help for each in listed] for topic, listed in TOPICS.items()}
    named, _ = speech.vocabulary.find(subject)
    command = named.in_help if named and named.name else None
    return HelpAsked(echo(subject), topics, speech.vocabulary.option(subject, TOPICS).lower(), command)


def _language_asked(speech: Speech, name: str) -> LanguageAsked:
    names = speech.languages()
    codes = {fold(each): code for code, own in names.items() for each in (own, code)}
    wanted = fold(name).replace("-", "_")
    return LanguageAsked(
        echo(name), names, codes.get(fold(name)) or codes.get(wanted) or codes.get(wanted.partition("_")[0])
    )


def _changes(after: str) -> Argument[Options]:
    return replace(OPTIONS, read=partial(read_options, usage=f"{after} [MIN MAX] [OPTIONS]"))


NAME, TABLE, HOUSE = word("NAME"), word("TABLE"), word("HOUSE").optional
SWITCH = choice("ON|OFF", {"on": True, "off": False})
RANKING = one_of("RANKING", (*BOARDS, "titles", *SPANS)).optional
BETS: dict[str, Literal["max", "all", "min"]] = {"max": "max", "all": "all", "min": "min"}
ALL: dict[str, Literal["all"]] = {"all": "all"}
OFF: dict[str, Literal["off"]] = {"off": "off"}
DETAILS: tuple[Literal["brief", "full", "off"], ...] = ("brief", "full", "off")
LIMITS = ("floor", "daily_loss_limit", "player_daily_win_limit", "player_daily_loss_limit", "daily_tip_limit")

TOPICS: dict[str, list[Phrase]] = {
    "play": [
        typed(do.WHERE, listed=False),
        typed(do.BET, chips_or(BETS)),
        typed(do.AGAIN, aliases=("rebet",), listed=False),
        typed(do.HIT, aliases=("hit me", "h"), is_move=True),
        typed(do.STAY, aliases=("stand", "stick", "s"), is_move=True),
        typed(do.DOUBLE, aliases=("double down", "d"), is_move=True),
        typed(do.SPLIT, aliases=("p",), is_move=True),
        typed(do.BALANCE, NAME.optional, aliases=("bal", "chips"), guesses=("money",)),
        typed(do.RULES, TABLE.optional),
        typed(do.PAGE, guesses=("more",), listed=False),
        typed(do.PASS, listed=False),
        typed(do.CONFIRM, number("CODE", 0, 10**6), listed=False),
        worded(do.HELP, text("TOPIC").otherwise("play"), _help_asked, aliases=("?",), listed=False),
    ],
    "table": [
        typed(do.TABLES),
        typed(
            do.JOIN,
            TABLE.optional,
            number("SEAT", 1, MAX_SEATS).optional,
            aliases=("sit", "sit in"),
            guesses=("play", "start"),
        ),
        typed(do.WATCH, TABLE.optional),
        typed(do.CANCEL),
        typed(do.SIT_OUT, aliases=("sitout",)),
        typed(do.LEAVE, guesses=("quit", "exit")),
        typed(do.ODDS, TABLE.optional),
        typed(do.HAND, aliases=("cards",)),
        typed(do.SURRENDER, is_move=True),
        typed(do.INSURE, chips().optional, aliases=("insurance",), is_move=True),
        typed(do.DECLINE, is_move=True),
        typed(do.SEED, word("WORD")),
        typed(do.PROOF, number("ROUND", 1, 10**9).optional),
    ],
    "money": [
        typed(do.PAY, NAME, chips()),
        typed(do.TIP, chips()),
        typed(do.BUY, chips()),
        typed(do.CASHOUT, chips_or(ALL), aliases=("cash out",)),
        typed(do.HISTORY, HISTORY, shape=HISTORY_SHAPE),
        typed(do.ROUND, number("NUMBER", 1, 10**9).optional),
        typed(do.DISPUTE, COMPLAINT),
        typed(do.STATS, NAME.optional),
        typed(do.TOP, RANKING, RANKING, shape="[profit|win|streak|titles] [today|week]"),
        typed(do.REFILL),
        typed(do.BORROW, chips()),
        typed(do.LOSSLIMIT, chips_or(OFF).optional, aliases=("loss limit",)),
        typed(do.EXCLUDE, number("DAYS", 1, 3650)),
    ],
    "social": [
        typed(do.HOST, OPTIONS.optional, shape="[MIN MAX] [OPTIONS]"),
        typed(do.HOST_SET, _changes("host set"), shape="[MIN MAX] [OPTIONS]"),
        typed(do.AGREE),
        typed(do.INVITE, NAME),
        typed(do.PRACTICE, chips()),
        typed(do.NAME, text("NAME").optional),
        typed(do.CHAT, one_of("brief|full|off", DETAILS)),
        worded(do.LANGUAGE, word("CODE", "default").otherwise(""), _language_asked, aliases=("lang",)),
        typed(do.SOUNDS, SWITCH),
    ],
    "tournament": [
        typed(do.TOURNAMENT, aliases=("standings",)),
        typed(do.ENTER, chips("BUYIN", least=0).optional, aliases=("tournament enter", "tournament join")),
        typed(do.WITHDRAW, aliases=("tournament withdraw",)),
        typed(do.TOURNAMENT_OPEN, TERMS, shape=TERMS_SHAPE),
        typed(do.TOURNAMENT_START, TABLE.optional),
        typed(do.TOURNAMENT_CANCEL, TABLE.optional),
    ],
    "roleplay": [
        typed(do.ROLL, DICE.otherwise(D10)),
        typed(do.THINK, choice("deep", {"deep": True}).otherwise(False), guesses=("hint",)),
        typed(do.COUNT, one_of("BENEFIT", BENEFITS).otherwise("read")),
        typed(do.CHEAT, one_of("METHOD", METHODS), text("DETAIL").otherwise("")),
        typed(do.DISTRACT),
        typed(do.ACCEPT, NAME),
        typed(do.SECRETS),
        typed(do.QUICK, chips()),
        typed(do.WISDOM, listed=False),
        typed(do.CHARISMA, listed=False),
        typed(do.DRAW, listed=False),
        typed(do.PRESS, listed=False),
        typed(do.SHEET, NAME.optional, CHANGE.otherwise(())),
        typed(do.CONDITION, choice("CONDITION", {"none": None, **{each: each for each in CONDITIONS}})),
        typed(do.GM_ACCEPT, TABLE, listed=False),
        typed(do.GM, word("NAME", "off"), TABLE.optional),
        typed(do.CHECK, NAME, CALL),
        typed(do.SAY, text("WORDS")),
        typed(do.RESIGN),
    ],
    "security": [
        typed(do.SUSPECTS),
        typed(do.SWAP, NAME.optional, aliases=("change dealer",)),
        typed(do.SHUFFLE, NAME.optional),
        typed(do.RESTRICT, NAME, chips("MAX").optional),
        typed(do.REVIEW, NAME),
        typed(do.QUESTION, NAME),
        typed(do.REFUSE, NAME, number("MINUTES", 1, MAX_REFUSED_MINUTES).otherwise(REFUSED_MINUTES)),
        typed(do.PARDON, NAME),
    ],
    "dealer": [
        typed(do.SHIFT),
        typed(do.SHIFT_START, TABLE.optional),
        typed(do.SHIFT_END),
        typed(do.SHIFT_CARDS, SWITCH.otherwise(True)),
        typed(do.DEAL),
        typed(do.REVEAL),
        typed(do.PAUSE),
        typed(do.RESUME),
        typed(do.NUDGE, NAME.optional),
        typed(do.SKIP, NAME),
        typed(do.UNSEAT, NAME),
    ],
    "house": [
        typed(do.LIMIT, TABLE, chips("MIN"), chips("MAX")),
        typed(do.OPEN, TABLE.optional),
        typed(do.CLOSE, TABLE.optional),
        typed(do.VOID, TABLE, text("REASON").otherwise(""), shape="TABLE REASON"),
        typed(do.HIRE, NAME, HOUSE),
        typed(do.FIRE, NAME, HOUSE),
        typed(do.WAGE, TABLE, chips(least=0)),
        typed(do.BAN, NAME, text("REASON").otherwise("")),
        typed(do.UNBAN, NAME, HOUSE),
        typed(do.BANS, HOUSE),
        typed(do.LIST_DEALERS, HOUSE),
        typed(do.PLACE, TABLE, number("RADIUS", 1, 64).optional),
        typed(do.UNPLACE, TABLE),
        typed(do.BUILD, TABLE, choice("bare", {"bare": False}).otherwise(True)),
        typed(do.UNBUILD, TABLE),
        typed(do.TABLE_ADD, TABLE, choice("RULES", RULEBOOKS).otherwise("classic"), HOUSE),
        typed(do.TABLE_SET, TABLE, _changes("table set TABLE"), shape="TABLE [MIN MAX] [OPTIONS]"),
        typed(do.TABLE_DEALER, TABLE, text("NAME").optional),
        typed(do.TABLE_TITLE, TABLE, text("TITLE").optional),
        typed(do.TABLE_REMOVE, TABLE),
    ],
    "banking": [
        typed(do.BANK, HOUSE),
        typed(do.BANK_ADD, chips(), HOUSE),
        typed(do.BANK_TAKE, chips(), HOUSE),
        typed(do.GRANT, NAME, AMOUNT_AND_REASON),
        typed(do.TAKE, NAME, AMOUNT_AND_REASON),
        typed(do.REFUND, number("ROUND", 1, 10**9), NAME, text("REASON")),
        typed(do.DISPUTES, NAME.optional),
        typed(do.DISMISS, number("ROUND", 1, 10**9), NAME, text("REASON").otherwise("")),
        typed(do.BOOKS, BOOKS, shape=BOOKS_SHAPE),
        typed(do.CREDIT, NAME, chips(least=0), HOUSE),
        typed(do.DEBTS),
        typed(do.SET, one_of("LIMIT", LIMITS), chips_or({"off": None})),
    ],
    "staff": [
        typed(do.FOUND, word("HOUSE"), word("OWNER")),
        typed(do.OWNER, word("HOUSE"), NAME),
        typed(do.PAY_ON),
        typed(do.PAY_OFF),
        typed(do.PENDING),
        typed(
            do.RESOLVE, or_word(number("NUMBER", 1, 10**9), ALL), choice("done|undone", {"done": True, "undone": False})
        ),
        typed(do.CASHIER_OPEN, aliases=("open cashier",)),
        typed(do.CASHIER_CLOSE, aliases=("close cashier",)),
        typed(do.RELOAD),
    ],
}
COMMANDS = [phrase for phrases in TOPICS.values() for phrase in phrases]
ENGLISH = Vocabulary(TOPICS, language_of("en"), Words(), {})
ONLY_ENGLISH = Speech(ENGLISH, lambda: {"en": "English"})


class Request(NamedTuple):
    command: Command[Any]
    arguments: Arguments
    is_move: bool = False


def _with_whole_title(phrase: Phrase, words: list[str], speech: Speech) -> list[str]:
    """Makes one word of those in a table's place that belong to a title."""
    at = next((at for at, each in enumerate(phrase.arguments) if each.label == TABLE.label), len(words))
    titles = speech.titles() if len(words) > at + 1 else ()
    for end in range(min(len(words), at + MAX_TITLE // 2), at + 1, -1) if titles else ():
        run = " ".join(words[at:end])
        if any(f" {title_words(run)} " in f" {title_words(each)} " for each in titles) and title_words(words[end - 1]):
            return [*words[:at], f'"{run}"', *words[end:]]
    return words


def read_request(line: str, speech: Speech = ONLY_ENGLISH) -> Request:
    """Turns what follows the prefix into a command. Whatever is wrong with it is left for the casino to refuse."""
    phrase, words = speech.vocabulary.find(without_emotes(line))
    if phrase is None:
        close = [each.in_help for each in speech.vocabulary.grammar.close_to(words)]
        return Request(do.UNKNOWN, Arguments((echo(words[0]), close)))
    try:
        words = speech.vocabulary.in_english(phrase, _with_whole_title(phrase, words, speech))
        values = read_arguments(phrase, words)
    except Refusal as refusal:
        return Request(phrase.command, Arguments(words=tuple(words), fault=refusal.why), phrase.is_move)
    if phrase.worded:
        values = [phrase.worded(speech, *values)]
    return Request(phrase.command, Arguments(tuple(values), tuple(words)), phrase.is_move)
