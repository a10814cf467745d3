"""What a server's directory says of it, and whether it can be tested."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from companion.minecraft.files import ServerFiles
from companion.minecraft.reaching import rcon_bound
from tests.real.outcomes import Refusal

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Server:
    directory: Path
    version: str
    game: tuple[str, int]
    rcon: tuple[str, int]
    password: str = field(repr=False)
    bukkit: bool
    echoes_to_ops: bool
    destroys_overflow: bool

    @property
    def release(self):
        return tuple(map(int, self.version.split(".")))


def read_server(directory):
    """Reads files only, so a refused server has not been touched."""
    files = ServerFiles(directory.resolve())
    if not (properties := files.properties()):
        raise Refusal(f"Cannot read {files.properties_path}. Give the directory of a server that is running.")
    game_port, rcon_port = _port(properties, "server-port", 25565), _port(properties, "rcon.port", 25575)
    needs = {
        "The clients have no accounts, so it must be in offline mode: set online-mode=false. Anyone who can reach it "
        "can then join under any name, so use a test server.": not files.setting("online-mode", default=True),
        "RCON is off: set enable-rcon=true.": files.setting("enable-rcon", default=False),
        "RCON has no password: set rcon.password.": properties.get("rcon.password"),
        "The game has no port: set server-port to a number from 1 to 65535.": game_port,
        "RCON has no port: set rcon.port to a number from 1 to 65535.": rcon_port,
    }
    if cures := [cure for cure, met in needs.items() if not met]:
        raise Refusal("\n".join([*cures, f"Change {files.properties_path}, and restart the server."]))
    if not (version := files.version()):
        raise Refusal(f"{files.log} does not give the version, which it loses at midnight. Restart the server.")
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)+", version):
        raise Refusal(f"The clients cannot join {version}. Use a release.")
    return Server(
        files.directory,
        version,
        game=(_host(properties.get("server-ip", "")), game_port),
        rcon=(_host(rcon_bound(properties)), rcon_port),
        password=properties["rcon.password"],
        bukkit=files.is_bukkit(),
        echoes_to_ops=files.setting("broadcast-rcon-to-ops", default=True),
        destroys_overflow=bool(re.search(rb"(?m)^ +disable-give-dropping: *true", files.read("purpur.yml"))),
    )


def _host(bound):
    return LOOPBACK if bound.strip() in ("", "0.0.0.0", "::") else bound.strip()


def _port(properties, key, default):
    text = properties.get(key, "").strip() or str(default)
    return int(text) if re.fullmatch("[0-9]{1,5}", text) and 0 < int(text) < 65536 else None
