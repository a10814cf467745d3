"""What each family writes to disk: its configuration files, and the form and first lines of its log."""

import json
import time

from companion.sandbox.admin import MAX_PLAYERS, brand_line
from companion.sandbox.commands import UNKNOWN_COMMAND
from companion.sandbox.world import World

_LOGGERS = {  # by a phrase of the message; chat and feedback are MinecraftServer's
    "UUID of player ": "net.minecraft.server.network.ServerLoginPacketListenerImpl",
    "] logged in with entity id ": "net.minecraft.server.players.PlayerList",
    " lost connection: ": "net.minecraft.server.network.ServerGamePacketListenerImpl",
    "Starting minecraft server ": "net.minecraft.server.dedicated.DedicatedServer",
    ")! For help, type ": "net.minecraft.server.dedicated.DedicatedServer",
    "NeoForge mod loading": "net.neoforged.neoforge.common.NeoForgeMod",
}


def settings_files(world: World, port: int, password: str) -> dict[str, str]:
    """Each file's text, by its name."""
    rules = world.rules
    properties = {
        "enable-rcon": "true",
        "rcon.port": port,
        "rcon.password": password,
        "server-ip": "127.0.0.1",
        "online-mode": "true",
        "max-players": MAX_PLAYERS,
        "broadcast-rcon-to-ops": json.dumps(world.broadcast_rcon_to_ops),
    }
    if rules["separate_spam_counters"]:
        properties |= {"chat-spam-threshold-seconds": 10, "command-spam-threshold-seconds": 10}
    files = {"server.properties": "".join(f"{key}={value}\n" for key, value in properties.items())}
    if rules["bukkit"]:
        commands = {"log": True, "tab-complete": 0, "spam-exclusions": list(world.spam_exclusions)}
        if rules["spam_exclusions_switch"]:
            commands["enable-spam-exclusions"] = world.enables_spam_exclusions
        unknown = UNKNOWN_COMMAND if world.unknown_command is None else world.unknown_command
        files["bukkit.yml"] = _section("settings", {"allow-end": True, "connection-throttle": 4000})
        files["spigot.yml"] = (
            _section("settings", {"bungeecord": False})
            + _section("messages", {"unknown-command": unknown})
            + _section("commands", commands)
        )
    if rules["give_dropping_switch"]:
        files["purpur.yml"] = _section("settings", {"disable-give-dropping": world.disable_give_dropping})
    return files


def _section(name: str, values: dict[str, object]) -> str:
    """One section of a YAML file. JSON is valid YAML."""
    return f"{name}:\n" + "".join(f"  {key}: {json.dumps(value)}\n" for key, value in values.items())


def start_up_lines(world: World) -> list[tuple[str, str]]:
    """The thread and the message of each line that a server logs as it starts."""
    loaders = {
        "fabric": ("main", f"Loading Minecraft {world.version} with Fabric Loader 0.16.10"),
        "neoforge": ("modloading-worker-0", f"NeoForge mod loading, version 0.0.0, for MC {world.version}"),
    }
    messages = [f"Starting minecraft server version {world.version}"]
    if world.rules["bukkit"]:
        messages.append(brand_line(world))
    if world.essentials:
        messages.append("[Essentials] Enabling Essentials v2.21.0")
    messages.append('Done (1.000s)! For help, type "help"')
    first = [loaders[world.family]] if world.family in loaders else []
    return first + [("Server thread", message) for message in messages]


def log_line(world: World, thread: str, message: str) -> str:
    if not world.rules["names_loggers"]:
        return f"[{time.strftime('%H:%M:%S')}] [{thread}/INFO]: {message}\n"
    loggers = (logger for phrase, logger in _LOGGERS.items() if phrase in message and message[0] not in "<[")
    logger = next(loggers, "net.minecraft.server.MinecraftServer")
    return f"[{time.strftime('%d%b%Y %H:%M:%S')}.000] [{thread}/INFO] [{logger}/]: {message}\n"
