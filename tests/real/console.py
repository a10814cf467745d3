"""The test's own RCON connection, by which it sets the scene and checks the daemon's work."""

import re
import time
from functools import cached_property

from companion.minecraft.log.lines import without_colour
from companion.minecraft.rcon.client import Rcon
from tests.real.outcomes import Failure

ATTEMPTS = 5


class Console:
    def __init__(self, server):
        self._server, self._rcon = server, None

    def close(self):
        if self._rcon:
            self._rcon.disconnect()
            self._rcon = None

    def send(self, command):
        """Only the first word is prefixed, against plugins that take over `give` or `kill`, so send no `run`."""
        try:
            if not self._rcon:
                host, port = self._server.rcon
                self._rcon = Rcon(host, self._server.password, port)
                self._rcon.connect()
            return without_colour(self._rcon.command("minecraft:" * self._server.bukkit + command)).strip()
        except BaseException:
            self.close()  # after Ctrl-C too, a reply may still be on its way
            raise

    def ask(self, command, pattern):
        """Asks until the reply fits, since vanilla can hand over a blank one, or the daemon's."""
        for _ in range(ATTEMPTS):
            if found := re.match(pattern, reply := self.send(command)):
                return found
            time.sleep(0.05)
        raise Failure(f"`{command}` answered {reply!r}")

    def online(self):
        return re.findall(r"([^\s,]+) \(", self.ask("list uuids", r"(?s)There are .+? players online:(.*)")[1])

    @cached_property
    def has_scoreboard(self):
        """False on Folia, which also lacks `data` and `bossbar`, and cannot count items."""
        try:
            return bool(self.ask("scoreboard objectives list", r"There are \w+ objective"))
        except Failure:
            if self._server.bukkit:
                return False
            raise

    def has_objective(self, name):
        return not self.ask(f"scoreboard players get #nobody {name}", r"(Unknown scoreboard obj)|Can't get value")[1]

    def score_holders(self):
        listed = self.ask("scoreboard players list", r"There are (?:no tracked|[0-9]+ tracked [^:]+: (.*))")[1]
        return set(listed.split(", ")) if listed else set()

    def score(self, name, objective):
        return int(self.ask(f"scoreboard players get {name} {objective}", rf".+ has (-?[0-9]+) \[{objective}\]$")[1])

    def held(self, name, item):
        return int(self.ask(f"clear {name} {item} 0", r"Found ([0-9]+) matching item|No items were found")[1] or 0)

    def boss_bars(self):
        return int(self.ask("bossbar list", r"There are (?:no|([0-9]+)) custom bossbar")[1] or 0)

    def entities(self, tag):
        return int(self.ask(f"execute if entity @e[tag={tag}]", r"Test passed[^0-9]+([0-9]+)|Test failed")[1] or 0)
