"""Gives the stand-in a game port: game.js, whose clients act on its world and are sent what happens there."""

import json
import math
import subprocess
import threading
from itertools import count
from pathlib import Path

from companion.sandbox.components import stored_text
from tests.processes import until

EYE_HEIGHT, REACH = 1.62, 3.0


class Bridge:
    def __init__(self, server):
        self.server, self.address = server, None
        self._numbers, self._mirrored = count(1000), {}
        command = ["node", Path(__file__).with_name("game.js"), server.world.version]
        self.node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        server.rcon.execute = self._execute
        server.world.on_message = lambda name, component: self._order(do="tell", name=name, component=component)
        until(lambda: self.address or self.node.poll() is not None, seconds=60)
        assert self.address, "game.js has stopped"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.server.lock:
            self.server.rcon.execute, self.server.world.on_message = self.server.execute, lambda *_: None
        self.node.kill()
        self.node.wait()
        self._reader.join()

    def _execute(self, command):
        with self.server.lock:
            reply = self.server.execute(command)
            self._mirror()
        return reply

    def _mirror(self):
        """Sends the clients what has changed among the stand-in's entities."""
        entities = self.server.world.entities
        for key in self._mirrored.keys() - entities.keys():
            self._order(do="remove", id=self._mirrored.pop(key)["id"])
        for key, each in entities.items():
            before = self._mirrored.get(key)
            number = before["id"] if before else next(self._numbers)
            now = {"id": number, "uuid": key, "kind": each.kind, "position": each.position, "looks": self._looks(each)}
            if now != before:
                self._mirrored[key] = now
                self._order(do="entity", **now)

    def _looks(self, entity):
        data = entity.data
        if entity.kind == "interaction":
            return {key: data[key] for key in ("width", "height") if key in data}
        shape = data.get("transformation", {})
        looks = {key: list(shape[key]) for key in ("translation", "scale", "left_rotation") if key in shape}
        looks["billboard_render_constraints"] = data.get("billboard", "fixed")
        if "text" in data:
            looks["text"] = stored_text(data["text"], self.server.world.rules).component
        return looks

    def _order(self, **order):
        print(json.dumps(order), file=self.node.stdin, flush=True)

    def _read(self):
        for line in self.node.stdout:
            if line.startswith('{"event"') and line.endswith("\n"):
                with self.server.lock:
                    self._obey(json.loads(line))
            else:
                print(line, end="")  # a library's own output

    def _obey(self, event):
        world, name = self.server.world, event.get("name")
        match event:
            case {"event": "listening", "port": port}:
                self.address = ("127.0.0.1", port)
            case {"event": "joined", "uuid": account}:
                world.join(name, account)
                self._order(do="spawn", name=name, position=world.online[name].position)
            case _ if name not in world.online:
                pass
            case {"event": "left"}:
                world.quit(name)
            case {"event": "moved", "position": position}:
                world.online[name].position = tuple(map(float, position))
            case {"event": "clicked", "id": number}:
                for box in (world.entities[key] for key, each in self._mirrored.items() if each["id"] == number):
                    if _distance(world.online[name], box) <= REACH:
                        world.click(name, box)
            case {"event": "typed", "text": text}:
                world.type(name, text)
                if name not in world.online:
                    self._order(do="kick", name=name)


def _distance(avatar, box):
    x, y, z = avatar.position
    return math.dist((x, y + EYE_HEIGHT, z), box.position)
