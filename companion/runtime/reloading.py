"""Taking up a changed config while running. A broken one leaves the old one in force."""

from collections.abc import Callable
from contextlib import suppress

from companion.casino import lifecycle
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Message, Refusal, message
from companion.casino.model.step import Surroundings
from companion.config import Config
from companion.problem import Problem
from companion.runtime.committer import Committer
from companion.storage.ledger import StorageError


def reload(
    old: Config, read_config: Callable[[], Config], around: Surroundings, committer: Committer
) -> tuple[Config, Message]:
    """Returns the config now in force, and what to say of it."""
    try:
        new = read_config()
        if _fixed_at_start(new) != _fixed_at_start(old):
            return old, message("reload.failed", why=message("reload.needs_restart"))
        new.catalogues()
        around.settings = new
        with suppress(Damaged, StorageError):  # the real run deals with those
            lifecycle.follow_config(committer.step())  # a rehearsal, to hear any refusal
    except (Problem, Refusal) as error:
        around.settings = old
        why = error.why if isinstance(error, Refusal) else str(error).split("\n")[0]
        return old, message("reload.failed", why=why)
    if not committer.run(lifecycle.follow_config):
        around.settings = old
        return old, message("reload.failed", why=message("trouble.failed"))
    return new, message("reload.done")


def _fixed_at_start(config: Config) -> object:
    return config.data_directory, config.server_directories(), [each.access for each in config.per_server()]
