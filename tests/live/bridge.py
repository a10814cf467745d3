"""Joins game.js to the stand-in, which brings the log, RCON and scoreboard that minecraft-protocol lacks."""

import json
import re
import subprocess
import threading
from pathlib import Path

from tests.processes import until

TELLRAW = re.compile(r"(?:^| run )(?:minecraft:)?tellraw \S+ (.+)")


class Bridge:
    def __init__(self, server):
        self.server, self.events, self._writing = server, [], threading.Lock()
        command = ["node", Path(__file__).with_name("game.js"), server.world.version]
        self.node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        server.rcon.execute = self._execute

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.node.kill()
        self.node.wait()
        self._reader.join()

    def join(self, name):
        self.until(lambda: self.find("listening"))
        self._order(do="join", name=name)
        self.until(lambda: self.find("ready", name))

    def type(self, name, text):
        self._order(do="type", name=name, text=text)

    def find(self, kind, name=None, since=0):
        return [each for each in self.events[since:] if each["event"] == kind and each.get("name") == name]

    def until(self, condition):
        def met():
            assert self.node.poll() is None, "game.js has stopped"
            return condition()

        return until(met, seconds=60)

    def _execute(self, command):
        """The stand-in picks a tellraw's audience. Their clients get the daemon's own payload."""
        audience = {}
        with self.server.lock:
            self.server.world.show = lambda names, _line: audience.update(dict.fromkeys(names))
            reply = self.server.execute(command)
        for name in audience:
            self._order(do="tellraw", name=name, payload=TELLRAW.search(command)[1])
        return reply

    def _order(self, **order):
        with self._writing:
            print(json.dumps(order), file=self.node.stdin, flush=True)

    def _read(self):
        for line in self.node.stdout:
            if not line.startswith('{"event"'):
                print(line, end="")  # a library's own output
                continue
            event = json.loads(line)
            with self.server.lock:
                if event["event"] == "joined":
                    self.server.world.join(event["name"], event["uuid"])
                elif event["event"] == "typed":
                    self.server.world.type(event["name"], event["text"])
            self.events.append(event)
