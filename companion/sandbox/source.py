"""Who runs a command and where, and where its feedback goes: the game's CommandSourceStack."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.sandbox.components import Text, drawn
from companion.sandbox.families import Rules
from companion.sandbox.world import OVERWORLD, Position, World


class Output:
    """Gathers what one command says, to RCON and to players."""

    def __init__(self, world: World, player: str | None) -> None:
        self.world, self.player = world, player
        self.reply: list[str] = []
        self._mail: list[tuple[Text, list[str]]] = []

    def answer(self, message: str, colour: str | None = None) -> None:
        """Tells whoever sent the command."""
        if self.player:
            self.post(self.player, drawn({"text": message} | ({"color": colour} if colour else {}), self.world.rules))
        else:
            self.reply.append(message + "\n" if self.world.rules["line_feeds"] else message)

    def answer_as_plugin(self, message: str) -> None:
        """Bukkit's own senders end each message to RCON with a line feed."""
        self.answer(message if self.player else message + "\n")

    def post(self, name: str, text: Text) -> None:
        for earlier, names in self._mail:
            if earlier == text and name not in names:
                names.append(name)
                return
        self._mail.append((text, [name]))

    def deliver(self) -> None:
        for text, names in self._mail:
            for name in names:
                self.world.on_message(name, text.component)
            for line in text.lines:
                self.world.show(list(names), list(line))


class Source(NamedTuple):
    world: World
    rules: Rules
    output: Output
    holder: str | None = None  # `@s`: a player's name or an entity's UUID
    dimension: str = OVERWORLD
    position: Position = (0.0, 64.0, 0.0)
    yaw: float = 0
    stores: tuple[Callable[[bool, int], None], ...] = ()

    def tell(self, key: str, *arguments: object) -> None:
        """Reports a success to the sender alone."""
        if not self.output.player or self.world.sends_command_feedback:
            self.output.answer(self.rules.say(key, *arguments))

    def broadcast(self, key: str, *arguments: object) -> None:
        """Reports a success to the sender, and as the settings allow, to ops and the log."""
        self.tell(key, *arguments)
        world, output = self.world, self.output
        if not (output.player or world.broadcast_rcon_to_ops):
            return
        name = world.shown(self.holder) if self.holder else "Rcon"
        echo = self.rules.say("chat.type.admin", name, self.rules.say(key, *arguments))
        if world.sends_command_feedback:
            for avatar in world.online.values():
                if avatar.op and avatar.name != output.player:
                    output.post(avatar.name, drawn({"text": echo, "color": "gray"}, self.rules))
        if world.logs_admin_commands:
            world.announce(echo)

    def naming(self, holders: list[str]) -> tuple[str, Any]:
        """The last part of a reply's key, and what stands for the targets in it: one's name, or their number."""
        return ("single", self.world.shown(holders[0])) if len(holders) == 1 else ("multiple", len(holders))

    def store(self, success: bool, result: int) -> None:
        for store in self.stores:
            store(success, result)


Action = Callable[[Source], int]  # a parsed command; gives its result or raises Failure
