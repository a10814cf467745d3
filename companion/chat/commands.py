"""The one table of chat commands. It drives parsing, permissions and help."""

from functools import partial

from companion.blackjack.round import Move
from companion.casino import betting, inquiries, seating, turns
from companion.casino.events import phrase
from companion.casino.people import account_of
from companion.casino.state import Player
from companion.casino.step import Channel, Step
from companion.chat.grammar import Argument, Command, Grammar, chips, read_arguments, word


def show_help(step: Step, player: Player, subject: str | None = None) -> None:
    commands = [each for each in COMMANDS if each.name]
    one, _ = GRAMMAR.find(subject) if subject else (None, None)
    if one is None:
        step.tell(player.id, "help.play")
    for command in [one] if one else commands:
        about = phrase(f"about.{command.name.replace(' ', '_')}")
        step.tell(player.id, "help.line", usage=command.usage, about=about)


def _move(move: Move, *aliases: str, arguments: tuple[Argument, ...] = ()) -> Command:
    return Command(move.value, partial(turns.move, move=move), arguments, aliases, is_move=True)


TABLE = word("TABLE")

COMMANDS = [
    Command("", inquiries.where_am_i),
    Command("bet", betting.bet, (chips(max="max", all="max", min="min"),)),
    Command("again", betting.again, aliases=("rebet",)),
    _move(Move.HIT, "hit me"),
    _move(Move.STAY, "stand", "stick"),
    _move(Move.DOUBLE, "double down"),
    _move(Move.SPLIT),
    _move(Move.SURRENDER),
    _move(Move.INSURE, "insurance", arguments=(chips().optional,)),
    _move(Move.DECLINE),
    Command("pass", turns.acknowledge_pass),
    Command("hand", inquiries.hand, aliases=("cards",)),
    Command("balance", inquiries.balance, aliases=("bal", "chips")),
    Command("rules", inquiries.rules, (TABLE.optional,)),
    Command("tables", inquiries.tables),
    Command("join", seating.join, (TABLE.optional,), ("sit",)),
    Command("leave", seating.leave),
    Command("help", show_help, (Argument("TOPIC", str, required=False, takes_rest=True),), ("?",)),
]
GRAMMAR = Grammar(COMMANDS)


def obey(step: Step, player: str, typed: str, channel: Channel) -> None:
    command, words = GRAMMAR.find(typed)
    if command is None:
        raise GRAMMAR.unknown(words, lambda _: True)
    command.do(step, account_of(step, player), *read_arguments(command, words))
