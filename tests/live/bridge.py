"""Joins game.js to the stand-in, which brings the log, RCON and scoreboard that minecraft-protocol lacks."""

import json
import re
import subprocess
import threading
from collections import defaultdict
from itertools import count
from pathlib import Path

from tests.processes import until

TELLRAW = re.compile(r"(?:^| run )(?:minecraft:)?tellraw \S+ (.+)")


class Bridge:
    def __init__(self, server):
        self.server, self.events, self._writing = server, [], threading.Lock()
        self._ids, self._mirrored = defaultdict(count(1000).__next__), {}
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

    def read(self, name):
        """The text of every display that this client knows of."""
        since = len(self.events)
        self._order(do="look", name=name)
        return self.until(lambda: self.find("read", name, since))[0]["texts"]

    def click(self, name, box):
        self._order(
            do="click", name=name, uuid=next(key for key, each in self.server.world.entities.items() if each is box)
        )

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
            self._mirror()
        for name in audience:
            self._order(do="tellraw", name=name, payload=TELLRAW.search(command)[1])
        return reply

    def _mirror(self):
        """Sends the clients what has changed among the stand-in's entities."""
        entities = self.server.world.entities
        for key in self._mirrored.keys() - entities.keys():
            self._order(do="remove", id=self._ids[key])
        for key, each in entities.items():
            text, fresh = each.data.get("text"), key not in self._mirrored
            if fresh or text != self._mirrored[key]:
                self._order(
                    do="entity",
                    id=self._ids[key],
                    uuid=key,
                    kind=each.kind,
                    position=each.position,
                    text=text,
                    fresh=fresh,
                )
        self._mirrored = {key: each.data.get("text") for key, each in entities.items()}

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
                elif event["event"] == "clicked":
                    [key] = [key for key, number in self._ids.items() if number == event["id"]]
                    self.server.world.click(event["name"], self.server.world.entities[key])
            self.events.append(event)
