"""Which server software a directory holds. This informs staff; the daemon asks the running server instead."""

import re

from companion.minecraft.files import ServerFiles
from companion.minecraft.versions import release

OLDEST_VERSION = (1, 13)
# A fork also has the files of what it was forked from, so it comes first.
_SIGNS = {
    "Folia": ("folia*.jar", "versions/*/folia*.jar"),
    "Purpur": ("purpur.yml",),
    "Paper": ("config/paper-global.yml", "paper.yml"),
    "Spigot": ("spigot.yml",),
    "CraftBukkit": ("bukkit.yml",),
    "NeoForge": ("libraries/net/neoforged", "config/neoforge-*.toml"),
    "Forge": ("libraries/net/minecraftforge", "forge*.jar", "config/forge-*.toml"),
    "Fabric": (".fabric", "fabric-server*"),
}
_RELEASE = re.compile(r"[0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?")


def software(files: ServerFiles) -> str:
    found = (name for name, signs in _SIGNS.items() if any(map(files.glob, signs)))
    return next(found, "Vanilla")


def version(files: ServerFiles) -> str | None:
    """From today's log or, failing that, the newest version that the launcher has unpacked."""
    unpacked = [name for name in files.glob("versions/*") if _RELEASE.fullmatch(name)]
    return files.version() or max(unpacked, key=release, default=None)
