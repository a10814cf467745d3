"""Takes a command from RCON or a player to whatever owns its first word, and words what goes wrong."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from companion.sandbox import admin, dialogs, entities, essentials, items, scoreboard, screens
from companion.sandbox.chains import Chain, read_execute
from companion.sandbox.families import REGIONS_LACK, Rules
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.source import Action, Output, Source
from companion.sandbox.world import World

UNKNOWN_COMMAND = 'Unknown command. Type "/help" for help.'  # the default in spigot.yml

_GAME: dict[str, Callable[[Reader], Action]] = {
    "bossbar": screens.read_bossbar,
    "clear": items.read_clear,
    "data": entities.read_data,
    "dialog": dialogs.read_dialog,
    "gamerule": admin.read_gamerule,
    "give": items.read_give,
    "kill": entities.read_kill,
    "list": admin.read_list,
    "playsound": screens.read_playsound,
    "save-all": admin.read_save_all,
    "scoreboard": scoreboard.read_scoreboard,
    "seed": lambda _reader: admin.seed,
    "summon": entities.read_summon,
    "tag": entities.read_tag_command,
    "tellraw": screens.read_tellraw,
    "time": admin.read_time,
    "title": screens.read_title,
    "trigger": scoreboard.read_trigger,
    "version": lambda _reader: admin.version,
}
_FOR_EVERYONE = frozenset({"list", "trigger"})
_SPACES = re.compile(" {2,}")


class _Dispatcher(NamedTuple):
    """All that decides how a command is read, so that a parse can be kept."""

    rules: Rules
    has_essentials: bool
    disabled: frozenset[str]
    op: bool

    def read(self, reader: Reader) -> Chain:
        start, rules = reader.cursor, self.rules
        word = reader.token()
        # Without Paper's one dispatcher, Bukkit sees only the first word, and the game alone reads what follows `run`.
        through_bukkit = rules["bukkit"] and (start == 0 or rules["one_dispatcher"])
        if through_bukkit:
            if plugin := self._plugin_command(word.lower()):
                return Chain([], _read_plugin_command(reader, plugin))
            word = word.removeprefix("minecraft:")
        if not self._has(word):
            raise reader.error("command.unknown.argument" if start else "command.unknown.command", at=start)
        return read_execute(reader, self.read) if word == "execute" else Chain([], _GAME[word](reader))

    def _plugin_command(self, word: str) -> essentials.PluginCommand | None:
        if not self.op or word.rpartition(":")[2] in self.disabled:
            return None
        if word.removeprefix("bukkit:") in ("version", "ver", "about"):
            return admin.bukkit_version
        return essentials.COMMANDS.get(word.removeprefix("essentials:")) if self.has_essentials else None

    def _has(self, word: str) -> bool:
        return (
            (word in _GAME or word == "execute")
            and word not in self.disabled
            and (self.op or word in _FOR_EVERYONE)
            and not (word in REGIONS_LACK and self.rules["regions"])
            and (word not in ("dialog", "version") or self.rules["dialogs"])
        )


def _read_plugin_command(reader: Reader, command: essentials.PluginCommand) -> Action:
    arguments = reader.text[reader.cursor :].split()
    reader.cursor = len(reader.text)

    def run(source: Source) -> int:
        for message in command(source, arguments):
            source.output.answer_as_plugin(message)
        return 1  # whatever came of it

    return run


@lru_cache(4096)
def _parsed(dispatcher: _Dispatcher, command: str) -> Chain:
    reader = Reader(command, dispatcher.rules)
    chain = dispatcher.read(reader)
    reader.finish()
    return chain


def execute(world: World, command: str) -> str:
    """Runs a command from RCON, and gives the reply."""
    rules = world.rules
    if rules["squeezes_spaces"]:
        command = _SPACES.sub(" ", command).strip(" ")
    return perform(world, command if rules["bukkit"] else command.removeprefix("/"))


def perform(world: World, command: str, player: str | None = None) -> str:
    """Runs a command for a player, who is answered in chat, or else for RCON. None of it runs unless all is read."""
    rules, output = world.rules, Output(world, player)
    source, op = Source(world, rules, output), True
    if player:
        avatar = world.online[player]
        source, op = Source(world, rules, output, player, avatar.dimension, avatar.position, avatar.yaw), avatar.op
    try:
        chain = _parsed(_Dispatcher(rules, world.essentials, frozenset(world.disabled_commands), op), command)
    except Failure as failure:
        _report_mistake(source, command, failure)
    else:
        try:
            chain.run(source)
        except Failure as failure:
            if not (rules["blank_hides_failures"] and world.unknown_command == ""):
                output.answer(rules.say(failure.key, *failure.arguments), "red")
    output.deliver()
    return "".join(output.reply)


def _report_mistake(source: Source, command: str, failure: Failure) -> None:
    rules, output, setting = source.rules, source.output, source.world.unknown_command
    unknown = failure.key == "command.unknown.command" and failure.cursor == 0
    if unknown and rules["bukkit"] and not rules["one_dispatcher"]:
        if setting != "":
            output.answer_as_plugin(setting or UNKNOWN_COMMAND)
        return
    messages = [rules.say(failure.key, *failure.arguments)]
    if (at := failure.cursor) is not None:
        messages.append("..." * (at > 10) + command[max(0, at - 10) :] + rules.say("command.context.here"))
    if rules["unknown_command_event"]:
        # Paper asks only whether the setting is blank. Other words stand for a plugin's answer to the event.
        reworded = setting and rules["one_dispatcher"]
        messages = [] if setting == "" else [str(setting) if reworded else "\n".join(messages)]
    for message in messages:
        output.answer(message, "red")
