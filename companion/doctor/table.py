"""`doctor --table`, which tries a built table on the real server."""

import time
from collections.abc import Iterator

from companion.blackjack.cards import DECK
from companion.blackjack.round import Move, Phase
from companion.casino.model.messages import Person
from companion.casino.model.stakes import Banker, Stakes
from companion.casino.model.view import BuiltView, ChairView, DealerView, HandView, RoundView, TableView
from companion.casino.table.view import counted
from companion.config.casino import Place, TableSettings
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, Level, fail, ok
from companion.minecraft.commands import displays
from companion.minecraft.commands.queries import Errand, T, send
from companion.minecraft.log.lines import without_colour
from companion.runtime.clock import Clock
from companion.runtime.connection.built_tables import BuiltTable
from companion.world.scene import Scene, scene_of

POLL_SECONDS = 0.2
COMPARE = "See the last reply above. A plugin may be keeping entities from being summoned there."


def try_it(site: Examination, name: str, seconds: int) -> Iterator[Finding]:
    """No chips move, and the sample is cleared whatever happens."""
    if (found := site.find_online(name)) is None:
        yield fail(f"{name} is not online, so no table was tried.", "Name someone who is in the game.")
        return
    player = Person(found[0], found[1], found[1])
    spot = site.ask(displays.building_spot(player.name, site.server.release, site.files))
    if not isinstance(spot, Place):
        yield fail(site.server.plain(spot) if spot else f"The server does not say where {name} stands.", "")
        return
    empty, dealt = _sample(site, spot, player)
    table = BuiltTable(site.server, empty.site, Clock())
    try:
        for scene in (empty, dealt):
            table.want(scene)
            yield from _reported(site, _build(table))
            if not table.shown:
                yield fail("The server did not build the sample table.", COMPARE)
                return
        yield Finding(Level.TODO, f"{player.name}: walk round the table in front of you, and right-click a move.")
        yield from _await_click(site, table, seconds)
    finally:
        table.want(None)
        cleared = _reported(site, table.check()) if site.connected else []
    yield from cleared
    if table.loaded and site.ask(table.brush.census()) == 0:
        yield ok("The sample table is cleared away.")
    else:
        yield fail("The sample table may still be there.", f"Stand near it, and run /{table.brush.wipe()}")


def _sample(site: Examination, place: Place, player: Person) -> tuple[Scene, Scene]:
    settings, dealer = TableSettings(seats=1), Person(None, *[site.config.house.dealer_name] * 2)
    hand = HandView(player, None, counted([DECK[0], DECK[18]], settings.rules), settings.min_bet, 0, on_turn=True)
    round_ = RoundView(1, Phase.PLAY, DealerView(dealer, counted([DECK[-1]], settings.rules)), (hand,))
    table = TableView("doctor", settings, dealer, (), None, paused=False, stakes=Stakes(Banker.HOUSE))
    empty = BuiltView(table, place, felt=True, chairs=(None,), open=True, cue=None, turn=0, last_round=0)
    chair = ChairView(player, seated=True, bet=0, moves=(Move.HIT, Move.STAY), amounts=())
    dealt = empty._replace(table=table._replace(round=round_), chairs=(chair,))
    words, looks = site.server.renderer.spans, site.server.looks
    return scene_of(empty, None, [], words, looks), scene_of(dealt, None, [], words, looks)


def _build(table: BuiltTable) -> Errand[None]:
    yield from table.check()
    while table.loaded and table.behind:
        yield from table.draw(animate=False)


def _await_click(site: Examination, table: BuiltTable, seconds: int) -> Iterator[Finding]:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for click in site.ask(displays.read_clicks(left_too=True)) or ():
            if command := table.command_for(click):
                yield from _reported(site, send(displays.forget(click)))
                yield ok(f"The click was read as `{command}`, from {click.player}.")
                return
        time.sleep(POLL_SECONDS)
    yield fail(
        f"No click of theirs on a move was read in {seconds} seconds.",
        "If they did click, allow interaction with entities there in any protection plugin.",
    )


def _reported(site: Examination, errand: Errand[T]) -> list[Finding]:
    exchanges: list[tuple[str, str]] = []
    site.ask(errand, lambda command, reply: exchanges.append((command, reply)))
    return [_exchange(*each) for each in exchanges]


def _exchange(command: str, reply: str) -> Finding:
    gist = command.rpartition(" run ")[2][:110]
    return ok(f"Sent {gist!r}; the reply was {without_colour(reply).strip()[:600]!r}.")
