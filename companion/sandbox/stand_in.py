"""A server directory with a real log file and a real RCON socket."""

import secrets
import threading
from pathlib import Path
from typing import Any, Self

from companion.sandbox.commands import execute
from companion.sandbox.rcon_server import RconServer
from companion.sandbox.server_files import log_line, settings_files, start_up_lines
from companion.sandbox.world import World


class StandIn:
    def __init__(self, directory: Path, **world: Any) -> None:
        self.directory = directory
        self.log_path = directory / "logs" / "latest.log"
        self.log_path.parent.mkdir(parents=True, exist_ok=True)
        self.world = World(self.log, **world)
        self.lock = threading.RLock()  # the server's main thread
        self.rcon = RconServer(secrets.token_hex(8), self.execute)
        self.write_settings()
        for thread, message in start_up_lines(self.world):
            self.log(thread, message)

    def write_settings(self) -> None:
        """Writes the server's configuration files from the world's settings as they now stand."""
        for name, text in settings_files(self.world, self.rcon.port, self.rcon.password).items():
            (self.directory / name).write_text(text, encoding="utf-8")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.rcon.close()

    def execute(self, command: str) -> str:
        with self.lock:
            return execute(self.world, command)

    def log(self, thread: str, message: str) -> None:
        with self.log_path.open("ab") as file:
            file.write(log_line(self.world, thread, message).encode(errors="replace"))

    def type(self, name: str, text: str) -> None:
        """The player joins first if they are not on."""
        with self.lock:
            if name not in self.world.online:
                self.world.join(name)
            self.world.type(name, text)
