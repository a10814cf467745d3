"""The server commands that the daemon sends, answered in the real server's words."""

import re
from collections.abc import Callable
from dataclasses import replace

from companion.sandbox import economy, entities, scoreboard, screens
from companion.sandbox.components import read_component
from companion.sandbox.context import BadSyntax, Context, Failure, Outcome
from companion.sandbox.world import World

Handler = Callable[..., Outcome]


def execute(world: World, command: str) -> str:
    try:
        return _run(Context(world), command).reply
    except Failure as failure:
        return str(failure)
    except BadSyntax:
        return f"Unknown or incomplete command, see below for error{command[-10:]}<--[HERE]"


def _run(context: Context, command: str) -> Outcome:
    if context.world.essentials and command.startswith(("give ", "clear ", "list ")):
        raise Failure("§cError: §4EssentialsX has taken over this command.")
    if context.world.bukkit:
        command = command.removeprefix("minecraft:")
    for pattern, handler in _COMMANDS:
        if match := pattern.fullmatch(command):
            return handler(context, *match.groups())
    raise BadSyntax


def _list(context: Context) -> Outcome:
    online = context.world.online.values()
    names = ", ".join(f"{each.name} ({each.uuid})" for each in online)
    return Outcome(f"There are {len(online)} of a max of {max(20, len(online))} players online: {names}")


def _gamerule(context: Context, rule: str) -> Outcome:
    on = context.world.logs_admin_commands if rule == "logAdminCommands" else context.world.sends_command_feedback
    return Outcome(f"Gamerule {rule} is currently set to: {str(on).lower()}")


def _tellraw(context: Context, target: str, payload: str) -> Outcome:
    return _show(context, [each.name for each in context.players(target)], payload)


def _show(context: Context, names: list[str], payload: str) -> Outcome:
    try:
        lines = read_component(payload, context.world.version)
    except ValueError:
        raise BadSyntax from None
    for line in lines if names else []:
        context.world.show(names, line)
    return Outcome()


def _tellraw_each(context: Context, among: str, others: str, payload: str) -> Outcome:
    """One call for the whole audience, so that a terminal can show the line once."""
    chosen = [each.name for each in context.select(among) if not replace(context, executor=each).select(others)]
    return _show(context, chosen, payload)


def _positioned(context: Context, x: str, y: str, z: str, rest: str) -> Outcome:
    return _run(replace(context, position=(float(x), float(y), float(z))), f"execute {rest}")


def _in(context: Context, dimension: str, rest: str) -> Outcome:
    return _run(
        replace(context, dimension=dimension if ":" in dimension else f"minecraft:{dimension}"), f"execute {rest}"
    )


def _if_loaded(context: Context, x: str, y: str, z: str, rest: str) -> Outcome:
    loaded = context.world.is_loaded(context.dimension, (int(x), int(y), int(z)))
    return _run(context, f"execute {rest}") if loaded else Outcome(result=0)


def _rotation(context: Context, target: str) -> Outcome:
    [avatar] = context.players(target)
    return Outcome(f"{context.world.shown(avatar.name)} has the following entity data: [{float(avatar.yaw)}f, 0.0f]")


def _run_quietly(context: Context, command: str) -> Outcome:
    """A failure after `execute` gives an empty reply."""
    try:
        return _run(context, command)
    except Failure:
        return Outcome(result=0)


def _if_score(context: Context, word: str, holder: str, objective: str, low: str, high: str, rest: str) -> Outcome:
    passed = scoreboard.matches(context, holder, objective, low, high) == (word == "if")
    return _run(context, f"execute {rest}") if passed else Outcome(result=0)


def _store(context: Context, what: str, holder: str, objective: str, command: str) -> Outcome:
    try:
        outcome, success = _run(context, command), 1
    except Failure:
        outcome, success = Outcome(result=0), 0
    scoreboard.change(context, "set", holder, objective, str(success if what == "success" else outcome.result))
    return outcome


def _test_entity(context: Context, target: str) -> Outcome:
    count = len(context.select(target))
    return Outcome(f"Test passed, count: {count}" if count else "Test failed", count)


def _playsound(context: Context, at: str, target: str) -> Outcome:
    return Outcome(f"Played sound to {target}" if context.select(at) else "")


def _entity_data(context: Context, target: str, path: str) -> Outcome:
    if not context.world.has_scoreboard:  # Folia lacks both
        raise BadSyntax
    [avatar] = context.players(target)
    data = f"[{', '.join(f'{float(each)}d' for each in avatar.position)}]" if path == "Pos" else f'"{avatar.dimension}"'
    return Outcome(f"{context.world.shown(avatar.name)} has the following entity data: {data}")


_HANDLERS: dict[str, Handler] = {
    r"tellraw (\S+) (.+)": _tellraw,
    r"execute as (@a\S*) unless entity (@s\S+) run tellraw @s (.+)": _tellraw_each,
    r"execute positioned (\S+) (\S+) (\S+) (.+)": _positioned,
    r"execute in (\S+) (.+)": _in,
    r"execute if loaded (-?[0-9]+) (-?[0-9]+) (-?[0-9]+) (.+)": _if_loaded,
    r"execute if entity (@e\S+)": entities.count,
    r"execute as (@e\S+) run data merge entity @s (.+)": entities.merge_each,
    r"execute as (@e\S+) unless entity @s\[nbt=!\{interaction:\{\}\},nbt=!\{attack:\{\}\}\] run data get entity @s": (
        entities.describe_clicked
    ),
    r"summon (text_display|block_display|interaction) (\S+) (\S+) (\S+) (.+)": entities.summon,
    r"data merge entity (\S+) (.+)": entities.merge,
    r"data remove entity (\S+) (interaction|attack)\{timestamp:([0-9]+)L\}": entities.remove_click,
    r"data get entity (\S+) Rotation": _rotation,
    r"data get entity (\S+)": entities.describe,
    r"kill (\S+)": entities.kill,
    r"time query gametime": entities.game_time,
    r"execute (if|unless) score (\S+) (\S+) matches (-?[0-9]*)\.\.(-?[0-9]*) (.+)": _if_score,
    r"execute store (success|result) score (\S+) (\S+) run (.+)": _store,
    r"scoreboard players (add|remove|set) (\S+) (\S+) (-?[0-9]+)": scoreboard.change,
    r"scoreboard players reset (\S+) (\S+)": scoreboard.reset,
    r"clear (\S+) (.+) ([0-9]+)": economy.clear,
    r"give (\S+) (.+) ([1-9][0-9]*)": economy.give,
    r"balance (\S+)": economy.balance,
    r"eco (take|give) (\S+) (-?[0-9.]+)": economy.eco,
    r"execute run (.+)": _run_quietly,
    r"execute if entity (\S+)": _test_entity,
    r"execute at (\S+) run playsound [a-z_.:]+ master (\S+)": _playsound,
    r"data get entity (\S+) (Pos|Dimension)": _entity_data,
    r"title (\S+) actionbar (.+)": screens.action_bar,
    r"dialog show (\S+) (.+)": screens.show_dialog,
    r"bossbar list": screens.list_bars,
    r"bossbar add (\S+) (.+)": screens.add_bar,
    r"bossbar remove (\S+)": screens.remove_bar,
    r"bossbar set (\S+) players(?: (.+))?": screens.show_bar,
    r"bossbar set (\S+) value ([0-9]+)": screens.fill_bar,
    r"list uuids": _list,
    r"gamerule (logAdminCommands|sendCommandFeedback)": _gamerule,
    r"scoreboard objectives add (\S+) (dummy|trigger)": scoreboard.add_objective,
    r"scoreboard players enable (\S+) (\S+)": scoreboard.enable,
    r"scoreboard players get (\S+) (\S+)": scoreboard.get,
}
_ARGUMENT = r'(?:"[^"]*"|\S)+'  # a name in quotes may hold a space
_COMMANDS = [(re.compile(pattern.replace(r"\S+", _ARGUMENT)), handler) for pattern, handler in _HANDLERS.items()]
