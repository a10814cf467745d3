"""Cases about a built table's entities. Theirs are too small to see, and stand where the world is loaded."""

import math

from companion.config.casino import Place
from companion.doctor.contract.talk import NOWHERE
from companion.doctor.contract.trial import Case, Skip, Trial, expect
from companion.minecraft.commands import displays, places
from companion.minecraft.commands.queries import Errand
from companion.minecraft.versions import release
from companion.text import Span
from companion.world.pieces import ZERO, Click, Piece, Site

TAG = "bj_contract"
SPACED = "Hit     Stay"
NEAR_SPAWN = Place(x=0.5, y=64, z=0.5)


def _brush(trial: Trial, place: Place) -> displays.Brush:
    server = trial.server
    trial.needs("data")
    if release(server.release) < (1, 20):
        raise Skip("Built tables need a server that is known to be 1.20 or later.")
    site = Site(TAG, place.dimension, ((math.floor(place.x), math.floor(place.y), math.floor(place.z)),))
    return displays.Brush(site, release(server.release), server.namespace, server.order_bytes)


def _summoned(trial: Trial) -> Errand[tuple[displays.Brush, dict[str, Piece]]]:
    """Summons one of each kind, beside PLAYER or else anyone."""
    name = trial.player[1] if trial.wanted_player else next(iter(trial.online.values()), None)
    _brush(trial, NEAR_SPAWN)  # to skip before asking where anyone is
    place = (name and (yield from places.stance(name))) or NEAR_SPAWN
    brush, at = _brush(trial, place), (place.x, place.y, place.z)
    trial.undo.append(brush.wipe())
    yield brush.wipe()
    count = yield from brush.census()
    if count is None and not name:
        raise Skip("Nobody is online, so no part of the world is known to be loaded.")
    expect(count == 0, "A site that is loaded and empty says so.")
    pieces = {
        "card": Piece("card", at, ZERO, text=(Span("K\n ♥ ", "dark_red"),)),
        "text": Piece("text", at, ZERO, rotation=None, text=(Span(SPACED),)),
        "block": Piece("block", at, ZERO, block="green_wool"),
        "box": Piece("box", at, (0.01, 0.01, 0.01)),
    }
    for key, piece in pieces.items():
        expect(displays.worked((yield brush.summon(key, piece))), f"A {key} can be summoned.")
    expect((yield from brush.census()) == len(pieces), "What was summoned is there to be counted.")
    return brush, pieces


def _unloaded(trial: Trial) -> Errand[None]:
    expect((yield from _brush(trial, NOWHERE).census()) is None, "A site that is not loaded passes no test.")


def _game_time(trial: Trial) -> Errand[None]:
    expect((yield from _brush(trial, NOWHERE).tick()) is not None, "The game's tick can be read.")


def _drawing(trial: Trial) -> Errand[None]:
    brush, pieces = yield from _summoned(trial)
    card = pieces["card"]
    expect(
        displays.worked((yield brush.change("card", card, card._replace(text=(Span("A"),))))), "Text can be changed."
    )
    expect(displays.worked((yield brush.sweep())), "Every card can be changed at once.")
    expect(displays.worked((yield brush.kill("card"))), "One entity can be removed.")
    expect(displays.worked((yield brush.wipe())), "All can be removed by their tag.")
    expect((yield from brush.census()) == 0, "None is left.")


def _contents(trial: Trial) -> Errand[None]:
    brush, _ = yield from _summoned(trial)
    text = yield f"data get entity {displays.uuid_of(brush.site, 'text')} text"
    expect(SPACED in text, "A run of spaces is kept, so each label stays over its box.")
    block = yield f"data get entity {displays.uuid_of(brush.site, 'block')} block_state"
    expect("green_wool" in block, "A block display keeps its block.")


def _clicks(trial: Trial) -> Errand[None]:
    player = trial.player[0]
    brush, _ = yield from _summoned(trial)
    for button in ("interaction", "attack"):
        click = Click(displays.uuid_of(brush.site, "box"), player, button, tick=21)
        expect((yield from displays.read_clicks(left_too=True)) == [], "A box that nobody has clicked is not read.")
        record = f"{{player:{displays.as_ints(player)},timestamp:{click.tick}L}}"
        yield f"data merge entity {click.box} {{{button}:{record}}}"
        expect((yield from displays.read_clicks(left_too=True)) == [click], "It is read, with its player and tick.")
        expect(displays.worked((yield displays.forget(click))), "It can be removed.")


CASES = [
    Case("A site that is not loaded", "ExecuteCommand.isChunkLoaded", _unloaded),
    Case("The game's time", "TimeCommand", _game_time),
    Case("Drawing", "SummonCommand, DataCommands, KillCommand, Brigadier's ContextChain", _drawing),
    Case("What a display holds", "Display; Paper's CraftServer.dispatchCommand", _contents),
    Case("Clicks on a box", "Interaction, ExecuteCommand.createRelationOperations", _clicks),
]
