"""How a back end learns who its players are, read from its own settings. The proxy's are out of reach."""

import tomllib
from typing import Any, NamedTuple

import yaml

from companion.minecraft.files import ServerFiles
from companion.text import decode

_FABRIC_MOD = "config/FabricProxy-Lite.toml"
_FORGE_MOD, _OLD_FORGE_MOD = "config/proxy-compatible-forge.toml", "config/pcf-common.toml"


class Proxy(NamedTuple):
    name: str
    online: bool  # it checks players with Mojang, and forwards those UUIDs
    guarded: bool  # nobody else can speak for it


def find_proxy(files: ServerFiles) -> Proxy | None:
    """Returns the proxy whose forwarding the server takes, if any."""
    paper = _section(files, "config/paper-global.yml", "proxies")
    old_paper = _section(files, "paper.yml", "settings")
    velocity = _under(paper, "velocity") or _under(old_paper, "velocity-support")
    if velocity.get("enabled") is True:
        return Proxy("Velocity", velocity.get("online-mode") is not False, guarded=True)
    if files.exists(_FABRIC_MOD) or _forge_forwards(files):
        return Proxy("Velocity", online=True, guarded=True)
    if _section(files, "spigot.yml", "settings").get("bungeecord") is True:
        online = _under(paper, "bungee-cord").get("online-mode", old_paper.get("bungee-online-mode")) is not False
        local = files.properties().get("server-ip", "").strip() in ("127.0.0.1", "localhost", "::1")
        return Proxy("BungeeCord", online, local or any(files.glob("plugins/[Bb]ungee[Gg]uard*.jar")))
    return None


def has_mojang_uuids(files: ServerFiles) -> bool:
    """Says whether players get their Mojang UUIDs, rather than ones made from their names."""
    return proxy.online if (proxy := find_proxy(files)) else files.setting("online-mode", default=True)


def _forge_forwards(files: ServerFiles) -> bool:
    """Says whether the mod Proxy Compatible Forge takes Velocity's forwarding, for which it needs a secret."""
    if files.exists(_FORGE_MOD):  # an upgrade may leave the old file behind
        forwarding = _under(_toml(files, _FORGE_MOD), "forwarding")
        modern = str(forwarding.get("mode", "modern")).lower() == "modern"
        return forwarding.get("enabled") is not False and modern and bool(forwarding.get("secret"))
    old = _toml(files, _OLD_FORGE_MOD)
    return bool((_under(old, "modernForwarding") or old).get("forwardingSecret"))


def _toml(files: ServerFiles, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(files.read(name)))
    except (ValueError, RecursionError):
        return {}


def _section(files: ServerFiles, name: str, key: str) -> dict[str, Any]:
    try:
        return _under(yaml.safe_load(decode(files.read(name))), key)
    except (OSError, ValueError, RecursionError, yaml.YAMLError):
        return {}


def _under(settings: object, key: str) -> dict[str, Any]:
    section = settings.get(key) if isinstance(settings, dict) else None
    return section if isinstance(section, dict) else {}
