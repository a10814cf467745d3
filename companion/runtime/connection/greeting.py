"""What the daemon finds out each time RCON comes up."""

import logging

from companion.minecraft.commands import queries
from companion.minecraft.commands.queries import Errand
from companion.runtime.connection.bars import Bars
from companion.runtime.connection.buttons import Buttons
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Server

log = logging.getLogger(__name__)


def greet(server: Server, roster: Roster, buttons: Buttons, bars: Bars) -> Errand[bool]:
    server.namespace = yield from queries.namespace()
    server.look_again()
    yield from bars.set_up()
    online = yield from queries.who_is_online(server.namespace)
    if online is None:
        log.warning("Cannot read the server's answer to `list uuids`. Players are known once they relog.")
    roster.seen = set()
    roster.replace(dict(roster.online) if online is None else online)
    yield from buttons.set_up()
    buttons.forget_all()
    return True
