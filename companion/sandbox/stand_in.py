"""A server directory with a real log file and a real RCON socket."""

import secrets
import threading
import time
from pathlib import Path
from typing import Any, Self

from companion.sandbox.commands import execute
from companion.sandbox.rcon_server import RconServer
from companion.sandbox.world import World


class StandIn:
    def __init__(self, directory: Path, **world: Any) -> None:
        self.directory = directory
        self.log_path = directory / "logs" / "latest.log"
        self.log_path.parent.mkdir(parents=True, exist_ok=True)
        self.world = World(self.log, **world)
        self.lock = threading.RLock()  # the server's main thread
        self.rcon = RconServer(secrets.token_hex(8), self.execute)
        properties = {"enable-rcon": "true", "rcon.port": self.rcon.port, "rcon.password": self.rcon.password}
        properties |= {"server-ip": "127.0.0.1", "online-mode": "true", "broadcast-rcon-to-ops": "false"}
        (directory / "server.properties").write_text("".join(f"{k}={v}\n" for k, v in properties.items()))
        self.log("Server thread", f"Starting minecraft server version {self.world.version}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.rcon.close()

    def execute(self, command: str) -> str:
        with self.lock:
            return execute(self.world, command)

    def log(self, thread: str, message: str) -> None:
        with self.log_path.open("ab") as file:
            file.write(f"[{time.strftime('%H:%M:%S')}] [{thread}/INFO]: {message}\n".encode(errors="replace"))

    def type(self, name: str, text: str) -> None:
        """The player joins first if they are not on."""
        with self.lock:
            if name not in self.world.online:
                self.world.join(name)
            self.world.type(name, text)
