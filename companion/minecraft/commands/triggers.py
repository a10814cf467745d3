"""The scoreboard side of one-click buttons."""

import re
from typing import NamedTuple

from companion.casino.model.messages import Message, message
from companion.minecraft.commands.queries import ATTEMPTS, PROBE, Errand, ask, has_objective
from companion.minecraft.names import score_holder

OBJECTIVE = "bj"
ENABLE = f"scoreboard players enable @a {OBJECTIVE}"
LOGGING_RULES = ("logAdminCommands", "log_admin_commands")  # renamed in 1.21.11
ECHO_RULES = ("sendCommandFeedback", "send_command_feedback")
_NOBODY_ONLINE = ("No entity was found", "No player was found", "No relevant score holders")
_SCORE = re.compile(rf".* has (-?[0-9]{{1,10}}) \[{OBJECTIVE}\]", re.DOTALL)


class Rule(NamedTuple):
    name: str
    on: bool


def click_command(number: int) -> str:
    return f"/trigger {OBJECTIVE} set {number}"


def clicked(text: str) -> int | None:
    """The number in `bj set 2`; 0 for any other use of our trigger, and None for someone else's."""
    match = re.fullmatch(rf"{OBJECTIVE}(?: set (-?[0-9]{{1,10}})| .*)?", text)
    return int(match[1] or 0) if match else None


def can_fail_on_bukkit(version: str | None) -> bool:
    """Up to 1.18.1, Spigot and Paper fail the trigger of a player to whom a plugin has given a scoreboard."""
    return re.match(r"1\.(?:1[3-7]|18(?:\.1)?(?!\.))(?![0-9])", version or "") is not None


def enabled(reply: str) -> bool | None:
    """Reads the reply to `ENABLE`. False if the objective is no trigger, and None if the reply says neither."""
    if reply.startswith(("Enabled trigger", "Nothing changed", *_NOBODY_ONLINE)):
        return True
    return False if reply.startswith("Enable only works") else None


def set_up(commands_are_logged: bool) -> Errand[Message | None]:
    """Makes the trigger. Returns why buttons will not work, or None if they will."""
    exists = yield from has_objective(OBJECTIVE, "trigger")
    is_trigger = (yield from _can_be_enabled()) if exists else None
    if is_trigger is None:
        return message("off.missing", command="scoreboard")
    if not is_trigger:
        return message("off.not_a_trigger")
    return None if commands_are_logged else (yield from check_logging())


def _can_be_enabled() -> Errand[bool | None]:
    """Tries a holder of its own, so that a trigger gives a success even with nobody online."""
    is_trigger = yield from ask(f"scoreboard players enable {PROBE} {OBJECTIVE}", enabled)
    yield f"scoreboard players reset {PROBE} {OBJECTIVE}"
    return is_trigger


def check_logging() -> Errand[Message | None]:
    """Returns why clicks do not reach the log, or None if they do."""
    rule = yield from game_rule(LOGGING_RULES)
    if rule is None:
        return message("off.missing", command="gamerule")
    return None if rule.on else message("off.not_logged", rule=rule.name)


def game_rule(names: tuple[str, str]) -> Errand[Rule | None]:
    """Reads a rule by whichever of its names the server knows."""
    for name in names * ATTEMPTS:
        if found := re.match(rf"Game ?rule {name} is currently set to:? (true|false)", (yield f"gamerule {name}")):
            return Rule(name, found[1] == "true")
    return None


def read_score(name: str) -> Errand[int | None]:
    """Scores are kept by account name, so this is right under any nickname."""

    def read(reply: str) -> int | None:
        match = _SCORE.fullmatch(reply)
        return int(match[1]) if match else 0 if reply.endswith("none is set") else None

    return ask(f"scoreboard players get {score_holder(name)} {OBJECTIVE}", read)


def confirm(name: str, number: int) -> Errand[tuple[int | None, bool]]:
    """The score, and whether the trigger is now unlocked. If the score is `number`, one command does both."""
    holder = score_holder(name)
    unlock = f"scoreboard players enable {holder} {OBJECTIVE}"
    reply = yield f"execute if score {holder} {OBJECTIVE} matches {number}..{number} run {unlock}"
    if reply.startswith(f"Enabled trigger [{OBJECTIVE}] for "):
        return number, True
    return (yield from read_score(name)), False
