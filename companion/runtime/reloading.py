"""Taking up a changed config while running. A broken one leaves the old one in force."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress

from companion.casino import lifecycle
from companion.casino.model.documents import Damaged
from companion.casino.model.facts import Phrase, Refusal, phrase
from companion.config import Config
from companion.problem import Problem
from companion.runtime.committer import Desk
from companion.runtime.connection.server import Server


def reload(read_config: Callable[[], Config], desk: Desk, server: Server) -> Phrase:
    old = server.config
    try:
        new = read_config()
        if (new.data_directory, new.server.directory) != (old.data_directory, old.server.directory):
            return phrase("reload.failed", why=phrase("reload.needs_restart"))
        new.catalogue()
        desk.around.settings = new
        with suppress(Damaged, sqlite3.Error):  # the real run deals with those
            lifecycle.follow_config(desk.step())  # a rehearsal, to hear any refusal
    except (Problem, Refusal) as error:
        desk.around.settings = old
        return phrase("reload.failed", why=error.text if isinstance(error, Refusal) else str(error).split("\n")[0])
    if not desk.run(lifecycle.follow_config):
        desk.around.settings = old
        return phrase("reload.failed", why=phrase("trouble.failed"))
    server.configure(new)
    return phrase("reload.done")
