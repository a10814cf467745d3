"""The test's own RCON connection, by which it sets the scene and checks the daemon's work.

Nothing here waits for an error, since Paper 1.20 to 1.20.2 answers every failure with a blank.
"""

import re
import time
from functools import cached_property

from companion.minecraft.log.lines import without_colour
from companion.minecraft.rcon.client import Rcon
from tests.real.outcomes import Failure

ATTEMPTS = 5


class Console:
    def __init__(self, server):
        self._server, self._rcon, self._last = server, None, ""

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
            self._last = without_colour(self._rcon.command("minecraft:" * self._server.bukkit + command)).strip()
            return self._last
        except BaseException:
            self.close()  # after Ctrl-C too, a reply may still be on its way
            raise

    def probe(self, command, pattern):
        """Asks until the reply fits, since vanilla can hand over a blank one, or the daemon's. None if none does."""
        for _ in range(ATTEMPTS):
            if found := re.match(pattern, self.send(command)):
                return found
            time.sleep(0.05)
        return None

    def ask(self, command, pattern):
        if not (found := self.probe(command, pattern)):
            raise Failure(f"`{command}` answered {self._last!r}")
        return found

    def online(self):
        return re.findall(r"([^\s,]+) \(", self.ask("list uuids", r"(?s)There are .+? players online:(.*)")[1])

    @cached_property
    def has_scoreboard(self):
        """False on Folia, which also lacks `data` and `bossbar`, and cannot count items."""
        return not self._server.bukkit or bool(self.probe("scoreboard objectives list", r"There are \w+ objective"))

    def has_objective(self, name):
        """Not by the list, which gives titles and not names."""
        return bool(self.probe(f"scoreboard players reset #nobody {name}", "Reset "))

    def score_holders(self):
        listed = self.ask("scoreboard players list", r"There are (?:no tracked|[0-9]+ tracked [^:]+: (.*))")[1]
        return set(listed.split(", ")) if listed else set()

    def score(self, name, objective):
        return int(self.ask(f"scoreboard players get {name} {objective}", rf".+ has (-?[0-9]+) \[{objective}\]$")[1])

    def held(self, name, item):
        found = self.probe(f"clear {name} {item} 0", r"Found ([0-9]+) matching item|No items were found")
        if not found and (self._last or name not in self.online()):
            raise Failure(f"{name}'s {item} cannot be counted. Are they online?")
        return int(found[1] or 0) if found else 0

    def boss_bars(self):
        return int(self.ask("bossbar list", r"There are (?:no|([0-9]+)) custom bossbar")[1] or 0)

    def entities(self, tag):
        for _ in range(ATTEMPTS):
            if found := re.match(r"Test passed[^0-9]+([0-9]+)", self.send(f"execute if entity @e[tag={tag}]")):
                return int(found[1])
            if self.send(f"execute unless entity @e[tag={tag}]") == "Test passed":
                return 0
        raise Failure(f"the entities tagged {tag} cannot be counted: the server answered {self._last!r}")
