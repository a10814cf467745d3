"""The stand-in's action bars, boss bars and dialogs."""

import json

from companion.minecraft.commands import dialogs
from companion.sandbox.components import read_component
from companion.sandbox.context import BadSyntax, Context, Failure, Outcome
from companion.sandbox.world import BossBar


def action_bar(context: Context, target: str, payload: str) -> Outcome:
    [avatar] = context.players(target)
    avatar.action_bar = _text(context, payload)
    return Outcome(f"Showing new actionbar title for {avatar.name}")


def show_dialog(context: Context, target: str, payload: str) -> Outcome:
    if not dialogs.exist_in(context.world.version):
        raise BadSyntax
    [avatar] = context.players(target)
    avatar.dialog = json.loads(payload)
    return Outcome(f"Displayed dialog to {avatar.name}")


def list_bars(context: Context) -> Outcome:
    titles = [f"[{bar.title}]" for bar in _bars(context).values()]
    if not titles:
        return Outcome("There are no custom bossbars active")
    return Outcome(f"There are {len(titles)} custom bossbar(s) active: {', '.join(titles)}")


def add_bar(context: Context, name: str, payload: str) -> Outcome:
    if name in _bars(context):
        raise Failure(f"A bossbar already exists with the ID '{name}'")
    bar = _bars(context)[name] = BossBar(_text(context, payload))
    return Outcome(f"Created custom bossbar [{bar.title}]")


def remove_bar(context: Context, name: str) -> Outcome:
    title = _bar(context, name).title
    del _bars(context)[name]
    return Outcome(f"Removed custom bossbar [{title}]")


def show_bar(context: Context, name: str, target: str | None) -> Outcome:
    bar = _bar(context, name)
    bar.players = [each.name for each in context.select(target)] if target else []
    return Outcome(f"Custom bossbar [{bar.title}] now has {len(bar.players)} player(s)")


def fill_bar(context: Context, name: str, value: str) -> Outcome:
    bar = _bar(context, name)
    bar.value = int(value)
    return Outcome(f"Custom bossbar [{bar.title}] has changed value to {value}")


def _bars(context: Context) -> dict[str, BossBar]:
    if not context.world.has_scoreboard:  # Folia lacks both
        raise BadSyntax
    return context.world.boss_bars


def _bar(context: Context, name: str) -> BossBar:
    if name not in _bars(context):
        raise Failure(f"No bossbar exists with the ID '{name}'")
    return _bars(context)[name]


def _text(context: Context, payload: str) -> str:
    return "".join(span.text for line in read_component(payload, context.world.version) for span in line)
