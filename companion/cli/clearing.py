"""The part of `companion uninstall` that clears one server, and squares the ledger with what is gone."""

import json
import time
from collections.abc import Iterator
from functools import partial

from companion.blackjack.chance import Chance
from companion.casino.bank import tallies
from companion.casino.model.state import Stage
from companion.casino.model.step import Surroundings
from companion.daemon import traces
from companion.doctor.examination import Examination
from companion.minecraft.commands import displays, screens, triggers
from companion.minecraft.commands.money import counts, markers
from companion.minecraft.commands.queries import send
from companion.minecraft.versions import release
from companion.runtime.opening import apply_quietly
from companion.storage.ledger import Ledger
from companion.world.pieces import Site


def clear_server(server: Examination, ledger: Ledger) -> Iterator[str]:
    """Removes all that is ours, and yields a sentence for each thing that is left. The caller holds the lock."""
    server.ask(screens.clean_up_bars())
    yield from _remove_tables(server, ledger)
    if server.ask(traces.trigger_is_ours()) and not server.ask(traces.remove_objective(triggers.OBJECTIVE)):
        yield f"The server did not remove the objective {triggers.OBJECTIVE}."
    yield from _remove_markers(server, ledger)


def _remove_tables(server: Examination, ledger: Ledger) -> Iterator[str]:
    known = server.server
    server.ask(traces.remove_entities(known.namespace))
    for tag, dimension, corners in json.loads(server.config.recall("sites", ledger.noted) or "[]"):
        site = Site(tag, dimension, tuple(map(tuple, corners)))
        brush = displays.Brush(site, release(known.release), known.namespace, known.order_bytes)
        if (count := server.ask(brush.census())) != 0:
            why = "is not loaded, so have someone stand there" if count is None else "is protected from `kill`"
            yield f"The table at {' '.join(map(str, site.corners[0]))} in {dimension} {why}."


def _remove_markers(server: Examination, ledger: Ledger) -> Iterator[str]:
    step = Surroundings(server.config, ledger, Chance()).step(time.time())
    here = [each for each in step.state.transfers.all() if each.server == server.name]
    if unfinished := [each.number for each in here if each.stage is Stage.OPEN]:
        yield f"The objective {markers.OBJECTIVE} stays, since transfer {unfinished[0]} is not finished."
        return
    count, crossing_at = tallies.count_of(step, server.name), partial(tallies.crossing_at, step, server.name)
    if count and server.ask(counts.compare(count, crossing_at, under_way=False)) is not True:
        yield f"The objective {markers.OBJECTIVE} stays, since it disagrees with the ledger. See `pending` in game."
        return
    if count:
        server.ask(send(f"{server.server.namespace.first}save-all"))  # nothing will show a rollback after this
    if not server.ask(traces.remove_objective(markers.OBJECTIVE)):
        yield f"The server did not remove the objective {markers.OBJECTIVE}."
        return
    apply_quietly(ledger, server.config, time.time(), partial(tallies.forget_counts, server=server.name))
    ledger.commit()
