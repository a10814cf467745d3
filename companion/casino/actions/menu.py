"""Finding one's way: help, languages, and buttons that only one player sees."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from companion.casino.actions import play
from companion.casino.actions import player as asking
from companion.casino.bank import limits
from companion.casino.model.actor import Role
from companion.casino.model.arguments import HelpAsked, LanguageAsked, Usage
from companion.casino.model.messages import Button, Keyword, Refusal, Series, button, message
from companion.casino.model.state import Player, Table
from companion.casino.model.step import Step
from companion.casino.people.roles import roles_of
from companion.casino.table import betting, seating, servers

TABLES_OFFERED = 6
_WITH_CHOICES = ("host", "count", "cheat")


def where_am_i(step: Step, player: Player) -> None:
    asking.where_am_i(step, player)
    ways, invited = [], False
    if not player.dealing_at:
        with suppress(Refusal):  # no table is near
            table = seating.table_to_play(step, player)
            invited = betting.invite(step, table, player, asked=True)
            if table.sits_out(player.id) or not (invited or table.seat(player.id)):
                ways.append("join")
    if player.dealing_at:
        ways.append("shift end")
    elif player.hired_by and not player.playing_at:
        ways.append("shift start")
    if (player.table or player.watching) and not (invited and player.table):
        ways.append("leave")
    buttons = [button(way, "ways", way.replace(" ", "_")) for way in (*ways, "tables", "rules")]
    step.journal.tell(player.id, "where.ways", buttons=[each._replace(shortcut=True) for each in buttons])


def hand(step: Step, player: Player) -> None:
    asking.hand(step, player)
    _invite(step, player)


def join(step: Step, player: Player, name: str | None = None, chair: int | None = None) -> None:
    play.join(step, player, name, chair)
    _invite(step, player)


def tables(step: Step, player: Player) -> None:
    asking.tables(step, player)
    listed = step.state.table_names()[: asking.TABLES_LISTED]
    names = [name for name in listed if _may_join(step, player, step.state.tables[name])][:TABLES_OFFERED]
    if buttons := [Button(f"join {name}", message("button.table", table=name), "tables") for name in names]:
        step.journal.tell(player.id, "tables.join", buttons=buttons)


def _invite(step: Step, player: Player) -> None:
    """At a rotating table a newcomer may be about to bank, so the table invites them once that is settled."""
    table = step.state.tables.get(player.table)
    if table and (seat := table.seat(player.id)) and (seat.invited or not table.stakes.players_bank):
        betting.invite(step, table, player, asked=True)


def _may_join(step: Step, player: Player, table: Table) -> bool:
    try:
        limits.check_welcome(step, player, table)
        seating.check_invited(player, table)
    except Refusal:
        return False
    return servers.is_here(step, player, table) and table.name != player.table and len(table.seats) < table.latest.seats


def language(step: Step, player: Player, asked: LanguageAsked) -> None:
    if not asked.typed:
        labels = {code: message("button.language", name=name) for code, name in asked.names.items()}
        buttons = [Button(f"language {code}", label, "language") for code, label in labels.items()]
        step.journal.tell(player.id, "name.languages", buttons=buttons)
    elif asked.code:
        player.language = asked.code
        step.journal.tell(player.id, "name.language_set", name=asked.names[asked.code])
    elif asked.typed.lower() == "default":
        player.language = None
        step.journal.tell(player.id, "name.language_default")
    else:
        raise Refusal("refused.not_one_of", typed=asked.typed, choices=Series([*asked.names, Keyword("default")]))


def nothing_to_confirm(step: Step, player: Player, code: int) -> None:
    """A code that is good never reaches the casino: the command that it stands for does."""
    raise Refusal("refused.wrong_code")


def nothing_more(step: Step, player: Player) -> None:
    """A page that is waiting never reaches the casino: their server's speaker has it."""
    raise Refusal("refused.nothing_more")


def unknown(step: Step, player: Player, typed: str, close: Sequence[Usage]) -> None:
    """Refuses a word that is no command, and suggests the closest one that is of use to them."""
    if meant := _of_use(step, player, close):
        raise Refusal("refused.did_you_mean", typed=typed, usage=meant[0].text)
    raise Refusal("refused.unknown_command", typed=typed)


def _open_to(roles: set[Role], commands: Iterable[Usage]) -> list[Usage]:
    return [each for each in commands if not each.roles or each.roles & roles]


def _of_use(step: Step, player: Player, commands: Iterable[Usage]) -> list[Usage]:
    return [each for each in _open_to(roles_of(step, player), commands) if each.is_on(step, player)]


def show_help(step: Step, player: Player, asked: HelpAsked) -> None:
    """Shows a topic or a command, leaving out what is switched off and what their roles do not let them use."""
    listed = {topic: [each for each in commands if each.listed] for topic, commands in asked.topics.items()}
    topics = {topic: theirs for topic, commands in listed.items() if (theirs := _of_use(step, player, commands))}
    is_topic = asked.topic in topics
    if asked.topic and is_topic:
        step.journal.tell(player.id, f"help.{asked.topic}")
        shown = topics.pop(asked.topic)
    elif asked.command and _open_to(roles_of(step, player), [asked.command]):
        shown = [asked.command]
    else:
        raise Refusal("refused.not_one_of", typed=asked.typed, choices=Series([Keyword(each) for each in topics]))
    for command in shown:
        about = message(f"about.{command.name.replace(' ', '_')}")
        step.journal.tell(player.id, "help.line", usage=command.text, about=about)
        if command.name in _WITH_CHOICES:
            step.journal.tell(player.id, f"choices.{command.name}")
    if is_topic and asked.topic == next(iter(asked.topics)):
        buttons = [Button(f"help {topic}", message("help.topic", topic=Keyword(topic)), None) for topic in topics]
        step.journal.tell(player.id, "help.more", topics=buttons)
