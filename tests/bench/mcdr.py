"""MCDReforged with a plugin that only echoes. It reads its server's output, so its server is `cat` on a named pipe."""

import json
import os
import subprocess
import time
from pathlib import Path
from queue import SimpleQueue

from tests.bench.server import log_line

PROGRAM = Path(__file__).parent / ".venv" / "bin" / "mcdreforged"
PLUGIN = """
PLUGIN_METADATA = {"id": "echo", "version": "1.0.0"}

def on_user_info(server, info):
    if info.content == "!echo":
        server.rcon_query(f'tellraw {info.player} ["echo"]')
"""


class Mcdr:
    def __init__(self, directory, server):
        self.directory, self.server, self.process = directory / "mcdr", server, None
        for name in ("server", "plugins"):
            (self.directory / name).mkdir(parents=True)
        (self.directory / "plugins" / "echo.py").write_text(PLUGIN)
        os.mkfifo(self.directory / "server" / "output")
        rcon = {"enable": True, "address": "127.0.0.1", "port": server.rcon.port, "password": server.rcon.password}
        config = {"check_update": False, "telemetry": False, "start_command": "cat output", "rcon": rcon}
        config |= {"advanced_console": False, "disable_console_thread": True}  # it has no terminal
        (self.directory / "config.yml").write_text(json.dumps(config))
        levels = {level: [] for level in ("owner", "admin", "helper", "user", "guest")}
        (self.directory / "permission.yml").write_text(json.dumps({"default_level": "user", **levels}))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Returns the seconds until its first echo."""
        self.pipe = os.fdopen(os.open(self.directory / "server" / "output", os.O_RDWR), "wb")
        began = time.perf_counter()
        self.process = subprocess.Popen(
            [PROGRAM, "start"],
            cwd=self.directory,
            env=os.environ | {"MCDREFORGED_TELEMETRY_DISABLED": "true"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        )
        done, rcon = 'Done (1.000s)! For help, type "help"', f"RCON running on 127.0.0.1:{self.server.rcon.port}"
        self.echo(log_line(done) + log_line(rcon))
        return time.perf_counter() - began

    def echo(self, before=b""):
        """The seconds from writing these lines and a command to the command's tellraw."""
        heard, listener = SimpleQueue(), self.server.on_tellraw
        self.server.on_tellraw = lambda _names, _payload, now: heard.put(now)
        lines = before + log_line("<Mira> !echo")
        began = time.perf_counter()
        self.pipe.write(lines)
        self.pipe.flush()
        seconds = heard.get(timeout=30) - began
        self.server.on_tellraw = listener
        return seconds

    def stop(self):
        if self.process:
            self.pipe.close()  # it ends when its server does
            try:
                self.process.wait(20)
            finally:
                self.process.kill()
                self.process = None
