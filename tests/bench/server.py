"""The stand-in server, made cheap: the log stays open, and a tellraw is only split into its audience and its text."""

import json
import re
import time
from collections import Counter

from companion.sandbox.stand_in import StandIn

TELLRAW = re.compile(r"tellraw (\S+) |execute as @a unless entity @s\[(\S+)\] run tellraw @s ")


def log_line(message, thread="Server thread"):
    return f"[18:04:11] [{thread}/INFO]: {message}\n".encode()


def plain(payload):
    return "".join(each if isinstance(each, str) else each["text"] for each in json.loads(payload))


class Server(StandIn):
    def __init__(self, directory):
        (directory / "logs").mkdir(parents=True)
        self.file = (directory / "logs" / "latest.log").open("ab", buffering=0)
        self.on_tellraw = lambda _names, _payload, _now: None
        self.counts = Counter()
        self.command_seconds = 0
        super().__init__(directory, kicks_spammers=False, sends_command_feedback=False)

    def __exit__(self, *_):
        self.rcon.close()
        self.file.close()

    def log(self, thread, message):
        self.file.write(log_line(message, thread))

    def execute(self, command):
        if self.command_seconds:  # waits for the next tick
            time.sleep(-time.perf_counter() % self.command_seconds)
        now = time.perf_counter()
        with self.lock:
            if match := TELLRAW.match(command):
                self.counts["tellraw"] += 1
                self.on_tellraw((match[1] or match[2]).replace("name=!", "").split(","), command[match.end() :], now)
                return ""
            if " run tellraw @a[distance" in command:
                self.counts["bystanders"] += 1
                return ""
            self.counts["sounds" if " run playsound " in command else "other"] += 1
            return super().execute(command)
