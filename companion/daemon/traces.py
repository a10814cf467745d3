"""Errands that take the companion's objectives and entities off a server for good."""

from companion.minecraft.commands import displays, triggers
from companion.minecraft.commands.queries import PROBE, Errand, Namespace, ask, has_scoreboard

ENTITIES = ("text_display", "block_display", "interaction")


def remove_objective(name: str) -> Errand[bool]:
    """Says whether the objective is now gone."""
    gone = ("Removed objective", "Unknown scoreboard objective")
    if (yield from ask(f"scoreboard objectives remove {name}", lambda reply: reply.startswith(gone) or None)):
        return True
    # Some servers hide their failures, and Folia has no scoreboard.
    usable = (yield f"scoreboard players reset {PROBE} {name}").startswith("Reset [")
    return not usable and (yield from has_scoreboard()) is not None


def trigger_is_ours() -> Errand[bool]:
    """Says whether an objective under the buttons' name is a trigger. Any other kind is somebody else's."""
    reply = yield f"scoreboard players enable {PROBE} {triggers.OBJECTIVE}"
    yield f"scoreboard players reset {PROBE} {triggers.OBJECTIVE}"
    return triggers.enabled(reply) is True


def remove_entities(namespace: Namespace) -> Errand[None]:
    """Reaches only loaded chunks. It goes by type as well as tag, since a player or a mob could have that tag too."""
    for kind in ENTITIES:
        yield f"{namespace.first}kill @e[type={kind},tag={displays.TAG}]"
