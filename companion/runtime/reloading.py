"""Taking up a changed config while running. A broken one leaves the old one in force."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from companion.casino import lifecycle
from companion.casino.model.documents import Damaged
from companion.casino.model.messages import Message, Refusal, message
from companion.config import Config
from companion.problem import Problem
from companion.runtime.committer import Committer
from companion.runtime.connection.server import Server


def reload(read_config: Callable[[], Config], committer: Committer, server: Server) -> Message:
    old = server.config
    try:
        new = read_config()
        if (new.data_directory, new.server.directory) != (old.data_directory, old.server.directory):
            return message("reload.failed", why=message("reload.needs_restart"))
        new.catalogue()
        committer.around.settings = new
        with suppress(Damaged, sqlite3.Error):  # the real run deals with those
            lifecycle.follow_config(committer.step())  # a rehearsal, to hear any refusal
    except (Problem, Refusal) as error:
        committer.around.settings = old
        return message("reload.failed", why=error.why if isinstance(error, Refusal) else str(error).split("\n")[0])
    if not committer.run(lifecycle.follow_config):
        committer.around.settings = old
        return message("reload.failed", why=message("trouble.failed"))
    server.configure(new)
    return message("reload.done")
