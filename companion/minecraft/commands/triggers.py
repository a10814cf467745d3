"""The scoreboard side of one-click buttons."""

import re

from companion.minecraft.commands.queries import Errand, ask, has_objective, is_syntax_error
from companion.minecraft.names import score_holder

OBJECTIVE = "bj"
ENABLE = f"scoreboard players enable @a {OBJECTIVE}"
_SCORE = re.compile(rf".* has (-?[0-9]{{1,10}}) \[{OBJECTIVE}\]", re.DOTALL)


def click_command(number: int) -> str:
    return f"/trigger {OBJECTIVE} set {number}"


def clicked(text: str) -> int | None:
    """The number in `bj set 2`; 0 for any other use of our trigger, and None for someone else's."""
    match = re.fullmatch(rf"{OBJECTIVE}(?: set (-?[0-9]{{1,10}})| .*)?", text)
    return int(match[1] or 0) if match else None


def can_fail_on_bukkit(version: str | None) -> bool:
    """Up to 1.18.1, Spigot and Paper fail the trigger of a player to whom a plugin has given a scoreboard."""
    return re.match(r"1\.(?:1[3-7]|18(?:\.1)?(?!\.))(?![0-9])", version or "") is not None


def is_broken(enable_reply: str) -> bool:
    return is_syntax_error(enable_reply) or bool(re.search("Unknown scoreboard|only works on trigger", enable_reply))


def set_up(commands_are_logged: bool) -> Errand[str | None]:
    """None if buttons will work, or else why not."""
    if not (yield from has_objective(OBJECTIVE, "trigger")):
        return "the server has no scoreboard"
    if is_broken((yield ENABLE)):
        return f"the objective `{OBJECTIVE}` is not a trigger; remove it"
    for rule in () if commands_are_logged else ("logAdminCommands", "log_admin_commands"):
        reply = yield f"gamerule {rule}"
        if not is_syntax_error(reply):
            return f"clicks are not logged; run /gamerule {rule} true" if reply.strip().endswith("false") else None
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


def echoes() -> Errand[str | None]:
    """The game rule that prints each click to its player, if it is on."""
    for rule in ("sendCommandFeedback", "send_command_feedback"):
        if (yield f"gamerule {rule}").strip().endswith("true"):
            return rule
    return None
