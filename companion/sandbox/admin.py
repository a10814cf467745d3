"""Commands about the server itself: `list`, `gamerule`, `time`, `save-all`, `seed` and `version`."""

from companion.sandbox.reader import INT_MAX, Failure, Reader
from companion.sandbox.source import Action, Source
from companion.sandbox.world import World

MAX_PLAYERS = 20

_SEED = 4242
_DAY = 24000
_RULES = {  # the name up to 1.21.10, the name after, and the default
    "logAdminCommands": ("log_admin_commands", True),
    "sendCommandFeedback": ("send_command_feedback", True),
    "commandBlockOutput": ("command_block_output", True),
    "keepInventory": ("keep_inventory", False),
    "doDaylightCycle": ("advance_time", True),
    "doMobSpawning": ("spawn_mobs", True),
}
_RULE_FIELDS = {"logAdminCommands": "logs_admin_commands", "sendCommandFeedback": "sends_command_feedback"}
_BRANDS = {"spigot": "CraftBukkit", "paper": "Paper", "purpur": "Purpur", "folia": "Folia"}


def read_list(reader: Reader) -> Action:
    with_uuids = reader.more() and reader.literal(("uuids",))

    def run(source: Source) -> int:
        world = source.world
        names = [f"{name} ({a.uuid})" if with_uuids else world.shown(name) for name, a in world.online.items()]
        source.tell("commands.list.players", len(names), MAX_PLAYERS, ", ".join(names))
        return len(names)

    return run


def read_gamerule(reader: Reader) -> Action:
    if reader.rules["snake_case_rules"]:
        names = {prefix + new: old for old, (new, _) in _RULES.items() for prefix in ("", "minecraft:")}
    else:
        names = {old: old for old in _RULES}
    word = reader.literal(names)
    rule, name = names[word], word.removeprefix("minecraft:")
    new = reader.next().boolean() if reader.more() else None

    def run(source: Source) -> int:
        world, field = source.world, _RULE_FIELDS.get(rule)
        value = getattr(world, field) if field else world.game_rules.get(rule, _RULES[rule][1])
        if new is None:
            source.tell("commands.gamerule.query", name, str(value).lower())
            return int(value)
        if new == value and source.rules["unchanged_rule_fails"]:
            raise Failure("commands.gamerule.not_set", name, str(new).lower())
        if field:
            setattr(world, field, new)
        else:
            world.game_rules[rule] = new
        source.broadcast("commands.gamerule.set", name, str(new).lower())
        return int(new)

    return run


def read_time(reader: Reader) -> Action:
    clocks = reader.rules["world_clocks"]
    reader.literal(("query",))
    what = reader.literal(("gametime",) if clocks else ("gametime", "daytime", "day"))

    def run(source: Source) -> int:
        tick = source.world.tick()
        value = {"gametime": tick % INT_MAX, "daytime": tick % _DAY, "day": tick // _DAY}[what]
        source.tell("commands.time.query.gametime" if clocks else "commands.time.query", value)
        return value

    return run


def read_save_all(reader: Reader) -> Action:
    if reader.more():
        reader.literal(("flush",))

    def run(source: Source) -> int:
        source.tell("commands.save.saving")
        source.world.save()
        source.broadcast("commands.save.success")
        return 1

    return run


def seed(source: Source) -> int:
    source.tell("commands.seed.success", f"[{_SEED}]")
    return _SEED


def version(source: Source) -> int:
    """The game's own `version`, without its lines of build numbers."""
    source.tell("commands.version.header")
    source.tell("commands.version.id", source.world.version)
    source.tell("commands.version.name", source.world.version)
    source.tell("commands.version.series", "main")
    source.tell("commands.version.stable.yes")
    return 1


def brand_line(world: World) -> str:
    """How a Bukkit server names itself, at start and to `version`."""
    brand, number = _BRANDS[world.family], world.version
    if world.rules["one_dispatcher"]:
        build = f"{number}-100-main@0123abc (2026-01-01T00:00:00Z)"
    else:
        build = (
            f"git-{brand}-100 (MC: {number})" if world.rules["paper"] else f"100-Spigot-0123abc-4567def (MC: {number})"
        )
    return f"This server is running {brand} version {build} (Implementing API version {number}-R0.1-SNAPSHOT)"


def bukkit_version(source: Source, _arguments: list[str]) -> list[str]:
    """Bukkit's `version`. Paper names itself only after an update check, when the reply has long gone."""
    return [brand_line(source.world)] * (not source.rules["paper"]) + ["Checking version, please wait..."]
