"""What players see and hear: the `tellraw`, `title`, `playsound` and `bossbar` commands."""

import math
from typing import Any

from companion.sandbox.components import read_text
from companion.sandbox.geometry import Place, read_position
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.selectors import Selector, read_targets
from companion.sandbox.source import Action, Source
from companion.sandbox.world import BossBar

_CHANNELS = ("master", "music", "record", "weather", "block", "hostile", "neutral", "player", "ambient", "voice")
_BAR_COLOURS = ("pink", "blue", "red", "green", "yellow", "purple", "white")
_BAR_STYLES = ("progress", "notched_6", "notched_10", "notched_12", "notched_20")
_BAR_FIELDS = {"value": "value", "max": "maximum", "color": "colour", "style": "style", "visible": "visible"}
_BAR = "commands.bossbar"


def read_tellraw(reader: Reader) -> Action:
    targets, text = read_targets(reader, players=True), read_text(reader.next())

    def tellraw(source: Source) -> int:
        names = targets.players(source)
        for name in names:
            source.output.post(name, text)
        return len(names)

    return tellraw


def read_title(reader: Reader) -> Action:
    targets = read_targets(reader, players=True)
    reader.literal(("actionbar",))
    text = read_text(reader.next()).plain

    def title(source: Source) -> int:
        names = targets.players(source)
        for name in names:
            source.world.online[name].action_bar = text
        form, who = source.naming(names)
        source.broadcast(f"commands.title.show.actionbar.{form}", who)
        return len(names)

    return title


def read_playsound(reader: Reader) -> Action:
    sound, needs_targets = reader.next().identifier(), not reader.rules["short_playsound"]
    if reader.more() or needs_targets:
        reader.literal((*_CHANNELS, "ui") if reader.rules["dialogs"] else _CHANNELS)
    targets = read_targets(reader, players=True) if reader.more() or needs_targets else Selector(is_self=True)
    place: Place = read_position(reader.next()) if reader.more() else lambda source: source.position
    volume, _pitch, least_volume = (
        reader.next().bounded(0.0, most) if reader.more() else default
        for most, default in ((math.inf, 1.0), (2.0, 1.0), (1.0, 0.0))
    )

    def play(source: Source) -> int:
        names, origin = targets.players(source), place(source)
        avatars = [source.world.online[name] for name in names]
        if source.rules["sounds_stay_in_dimension"]:
            avatars = [avatar for avatar in avatars if avatar.dimension == source.dimension]
        hearing = [a for a in avatars if least_volume or math.dist(a.position, origin) <= 16 * max(volume, 1)]
        if not hearing:
            raise Failure("commands.playsound.failed")
        for avatar in hearing:
            avatar.sound = sound
        form, who = source.naming([a.name for a in hearing] if source.rules["sounds_stay_in_dimension"] else names)
        source.broadcast(f"commands.playsound.success.{form}", sound, who)
        return len(hearing)

    return play


def read_bossbar(reader: Reader) -> Action:
    verb = reader.literal(("add", "remove", "list", "get", "set"))
    if verb == "list":
        return _list_bars
    key = reader.next().identifier()
    return {"add": _add_bar, "remove": _remove_bar, "get": _get_bar, "set": _set_bar}[verb](reader, key)


def _bar(source: Source, key: str) -> BossBar:
    if key not in source.world.boss_bars:
        raise Failure(f"{_BAR}.unknown", key)
    return source.world.boss_bars[key]


def _list_bars(source: Source) -> int:
    titles = [f"[{bar.title}]" for bar in source.world.boss_bars.values()]
    source.tell(f"{_BAR}.list.bars.{'some' if titles else 'none'}", len(titles), ", ".join(titles))
    return len(titles)


def _add_bar(reader: Reader, key: str) -> Action:
    text = read_text(reader.next())

    def add(source: Source) -> int:
        bars = source.world.boss_bars
        if key in bars:
            raise Failure(f"{_BAR}.create.failed", key)
        bars[key] = BossBar(text.plain, component=text.component)
        source.broadcast(f"{_BAR}.create.success", f"[{text.plain}]")
        return len(bars)

    return add


def _remove_bar(_reader: Reader, key: str) -> Action:
    def remove(source: Source) -> int:
        source.broadcast(f"{_BAR}.remove.success", f"[{_bar(source, key).title}]")
        del source.world.boss_bars[key]
        return len(source.world.boss_bars)

    return remove


def _report_players(source: Source, key: str, bar: BossBar) -> int:
    names = [source.world.shown(name) for name in bar.players if name in source.world.online]
    source.broadcast(f"{key}.{'some' if names else 'none'}", f"[{bar.title}]", len(names), ", ".join(names))
    return len(names)


def _get_bar(reader: Reader, key: str) -> Action:
    what = reader.literal(("value", "max", "visible", "players"))

    def get(source: Source) -> int:
        bar = _bar(source, key)
        if what == "players":
            return _report_players(source, f"{_BAR}.get.players", bar)
        value = int(getattr(bar, _BAR_FIELDS[what]))
        state = (".visible" if value else ".hidden") if what == "visible" else ""
        source.broadcast(f"{_BAR}.get.{what}{state}", f"[{bar.title}]", value)
        return value

    return get


def _set_bar(reader: Reader, key: str) -> Action:
    what = reader.literal(("name", "players", *_BAR_FIELDS))
    if what in ("name", "players"):
        return _rename_bar(reader, key) if what == "name" else _set_bar_players(reader, key)
    value: Any
    success, unchanged = f"{_BAR}.set.{what}.success", f"{_BAR}.set.{what}.unchanged"
    if what == "visible":
        value = reader.next().boolean()
        state = "visible" if value else "hidden"
        success, unchanged = f"{success}.{state}", f"{_BAR}.set.visibility.unchanged.{state}"
    elif what in ("value", "max"):
        value = reader.next().integer(least=int(what == "max"))
    else:
        value = reader.literal(_BAR_COLOURS if what == "color" else _BAR_STYLES)

    def change(source: Source) -> int:
        bar = _bar(source, key)
        if getattr(bar, _BAR_FIELDS[what]) == value:
            raise Failure(unchanged)
        setattr(bar, _BAR_FIELDS[what], value)
        source.broadcast(success, f"[{bar.title}]", value)
        return value if type(value) is int else 0

    return change


def _rename_bar(reader: Reader, key: str) -> Action:
    text = read_text(reader.next())

    def rename(source: Source) -> int:
        bar = _bar(source, key)
        if bar.component == text.component:
            raise Failure(f"{_BAR}.set.name.unchanged")
        bar.title, bar.component = text.plain, text.component
        source.broadcast(f"{_BAR}.set.name.success", f"[{bar.title}]")
        return 0

    return rename


def _set_bar_players(reader: Reader, key: str) -> Action:
    targets = read_targets(reader, players=True) if reader.more() else None

    def assign(source: Source) -> int:
        bar = _bar(source, key)
        names = [name for name in targets.find(source) if name in source.world.online] if targets else []
        if set(names) == set(bar.players):
            raise Failure(f"{_BAR}.set.players.unchanged")
        bar.players = names
        return _report_players(source, f"{_BAR}.set.players.success", bar)

    return assign
