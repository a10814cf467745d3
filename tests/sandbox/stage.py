"""A world with Mira in it, a clock that moves only when told, and a record of what was logged and shown."""

from companion.sandbox.commands import execute
from companion.sandbox.world import World

BOX = "00000001-0000-0002-0000-000300000004"
BOX_UUID = "UUID:[I;1,2,3,4]"


class Stage:
    def __init__(self, version="1.21.4", family="vanilla", **settings):
        self.now, self.logged, self.shown = 0.0, [], []
        self.world = World(
            lambda _thread, message: self.logged.append(message),
            lambda names, line: self.shown.append((names, "".join(span.text for span in line))),
            version=version,
            family=family,
            seconds=lambda: self.now,
            **settings,
        )
        self.world.join("Mira")

    def __call__(self, *commands):
        """Runs each command, and gives the last reply."""
        return [execute(self.world, command) for command in commands][-1]
