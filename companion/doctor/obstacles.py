"""Checks of the settings that stop, slow or punish a player's clicks. Ops are spared most, so staff do not notice."""

import math
import re
from collections.abc import Iterator

from companion.casino.model.state import Table
from companion.config.casino import Place, TableSettings
from companion.doctor import regions, survey
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, ok, warn
from companion.doctor.quoting import visible
from companion.doctor.regions import Block, Region, Regions
from companion.doctor.yaml_files import Unreadable, has_plugin, load, section, switch, texts, word
from companion.minecraft.commands import triggers
from companion.minecraft.versions import release
from companion.problem import Problem
from companion.runtime.connection.capabilities import Feature
from companion.storage.data_directory import reading
from companion.world.layout import BUTTONS, Layout, button_spot

SPIGOT, WHITELIST = "spigot.yml", "plugins/CommandWhitelist/config.yml"
CONFIRMS_FROM, OWN_COUNTER_FROM = (1, 21, 6), (26, 2)
THRESHOLD, AMPLE_SECONDS = "command-spam-threshold-seconds", 60
EXCLUSION = f"/trigger {triggers.OBJECTIVE}"
_KICKED = "Button clicks count as spam, so a player who is not an op is kicked for clicking fast."
_BY_HAND = "Have a player who is neither an op nor a member click the table."


def buttons(site: Examination) -> Iterator[Finding]:
    """Reports what hides `/trigger` from players, or counts it as spam."""
    if site.config.chat.buttons != "trigger" or (software := survey.software(site.files)) == "Folia":
        return
    if site.connected and not site.server.can[Feature.BUTTONS].works:
        return  # buttons only fill the chat box, as the check of them has said
    version = release(site.server.release)
    yield from _whitelist(site)
    try:
        spigot = load(site.files, SPIGOT)
    except Unreadable as error:
        yield error.finding("whether it hides commands or counts button clicks as spam")
        return
    commands = None if spigot is None else section(spigot, "commands")
    yield from _tab_completion(commands or {}, version)
    yield from _spam(site, commands, version, paper=software in ("Paper", "Purpur"))


def _whitelist(site: Examination) -> Iterator[Finding]:
    if not has_plugin(site.files, "CommandWhitelist"):
        return
    try:
        groups = section(load(site.files, WHITELIST), "groups")
    except Unreadable as error:
        yield error.finding("whether players may use /trigger")
        return
    lists = [texts(section(group).get("commands")) for name, group in groups.items() if name.lower() == "default"]
    if lists and not any(entry.partition(" ")[0] == "trigger" for each in lists for entry in each):
        yield warn(
            "CommandWhitelist hides and blocks /trigger in its default group, so buttons do nothing for those players.",
            f"In {WHITELIST}, add `- trigger` under groups.default.commands, and restart the server.",
        )


def _tab_completion(commands: dict[str, object], version: tuple[int, ...]) -> Iterator[Finding]:
    if (_integer(commands.get("tab-complete")) or 0) < 0 and not () < version < CONFIRMS_FROM:
        since = "" if version else "from 1.21.6 "
        yield warn(
            f"A negative commands.tab-complete hides every command, so {since}each button opens a confirmation screen.",
            f"In {SPIGOT}, set `tab-complete: 0` under `commands:`, and restart the server.",
        )


def _spam(
    site: Examination, commands: dict[str, object] | None, version: tuple[int, ...], paper: bool
) -> Iterator[Finding]:
    """Gives the cure where there is one. `commands` is None on a server without spigot.yml."""
    properties = site.files.properties()
    own_counter = version >= OWN_COUNTER_FROM if version else THRESHOLD in properties
    seconds = _integer(properties.get(THRESHOLD)) if own_counter else None
    if seconds is not None and not 0 < seconds < AMPLE_SECONDS:  # 0 is no limit
        yield ok(f"{THRESHOLD}={seconds} leaves room for fast clicks on buttons.")
    elif commands is not None:
        yield _exclusions(commands, needs_switch=paper and own_counter)
    elif own_counter and properties:
        yield warn(_KICKED, f"Set {THRESHOLD}={AMPLE_SECONDS} in server.properties, and restart the server.")


def _exclusions(commands: dict[str, object], needs_switch: bool) -> Finding:
    every_click = triggers.click_command(0).removesuffix("0")
    listed = any(map(every_click.startswith, texts(commands.get("spam-exclusions"))))
    # Where the switch is absent, Paper sets it at its next start by whether the list has been changed.
    enabled = switch(commands.get("enable-spam-exclusions"))
    steps = [] if listed else [f"add the line `- {EXCLUSION}` to `spam-exclusions:`"]
    if enabled is False or (enabled is None and needs_switch and not listed):
        steps.append("set `enable-spam-exclusions: true`")
    if not steps:
        return ok(f"{SPIGOT} exempts button clicks from the spam kick.")
    return warn(_KICKED, f"In {SPIGOT}, under `commands:`, {' and '.join(steps)}. Then restart the server.")


def _integer(value: object) -> int | None:
    match = re.fullmatch(r"[-+]?[0-9]{1,10}", word(value))
    return int(match[0]) if match else None


def protection(site: Examination) -> Iterator[Finding]:
    """Reports each built table at which WorldGuard refuses the clicks of ordinary players."""
    if not has_plugin(site.files, "WorldGuard") or not (worlds := site.files.glob(f"{regions.WORLDS}/*")):
        return
    level_name = site.files.properties().get("level-name", "world")
    by_world: dict[str, dict[str, set[Block]]] = {}
    for name, table in tables_of(site).items():
        if not (table.display and table.place):
            continue
        if world := regions.world_of(table.place.dimension, level_name, worlds):
            by_world.setdefault(world, {})[name] = _boxes(table.place, table.seats)
        else:
            yield warn(
                f"Doctor cannot tell which of WorldGuard's worlds is {table.place.dimension}, so it has not checked "
                f"clicks at table {name}.",
                _BY_HAND,
            )
    for world, tables in by_world.items():
        try:
            found = regions.read_regions(site.files, world)
        except Unreadable as error:
            yield error.finding(f"clicks at {', '.join(f'table {name}' for name in tables)}", _BY_HAND)
            continue
        if found:
            yield from (_verdict(name, boxes, world, found) for name, boxes in tables.items())


def _verdict(table: str, boxes: set[Block], world: str, found: Regions) -> Finding:
    refusing = sorted({each for box in boxes for each in found.refusing(box)}, key=lambda each: each.name)
    if not refusing:
        return ok(f"WorldGuard's saved regions let everyone click table {table}.")
    names = visible(", ".join(each.name for each in refusing))
    reach = "the whole world" if any(each.name == regions.GLOBAL for each in refusing) else "all of that area"
    return warn(
        f"WorldGuard refuses non-members' clicks at table {table}, in {names}. Ops bypass it, and will not notice.",
        f"Run {' and '.join(f'`{_allow(each, world)}`' for each in refusing)}. That also frees doors and levers in "
        f"{reach}; to avoid it, give the flag to a small region of higher priority round the table instead.",
    )


def _allow(region: Region, world: str) -> str:
    where = f'"{world}"' if " " in world else world
    group = "" if region.aims_at_outsiders("interact") else "-g all "  # a new value keeps the flag's old group
    return visible(f"/rg flag -w {where} {group}{region.name} interact allow")


def _boxes(place: Place, seats: int) -> set[Block]:
    """The blocks that a table's buttons stand in. WorldGuard goes by those, not by where the player stands."""
    layout = Layout(place, seats)
    spots = [(frame, button_spot(index)) for frame in layout.seats for index in range(BUTTONS)]
    spots.append((layout.dealers_edge, button_spot(BUTTONS // 2)))
    points = (frame.point(right, 0, ahead) for frame, (right, ahead) in spots)
    return {(math.floor(x), math.floor(y), math.floor(z)) for x, y, z in points}


def tables_of(site: Examination) -> dict[str, TableSettings]:
    """This server's tables as the daemon would have them: the config's as changed in game, then those opened there."""
    config = site.config
    try:
        with reading(config.data_directory) as ledger:
            stored: dict[str, Table] = {name: ledger.take("table", name) for name in ledger.document_keys("table")}
    except (Problem, OSError):
        stored = {}  # the check of the books has said so
    configured = {name: each for name, each in config.tables.items() if config.server_of(each) == site.name}
    here = {name: each for name, each in stored.items() if each and (each.server or config.first_server) == site.name}
    opened = {name: each.latest for name, each in here.items() if not each.terms.from_config}
    return {name: _as_changed(each, here.get(name)) for name, each in configured.items()} | opened


def _as_changed(configured: TableSettings, stored: Table | None) -> TableSettings:
    """Applies the changes made in game. Each lapses once the file's value is edited."""
    if stored is None:
        return configured
    on_file = configured.model_dump(mode="json")
    lasting = (key for key, each in stored.terms.overrides.items() if key in on_file and each.filed == on_file[key])
    return configured.model_copy(update={key: getattr(stored.latest, key) for key in lasting})
