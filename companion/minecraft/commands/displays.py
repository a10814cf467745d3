"""Display and interaction entities: summoning, changing and counting them, and reading their clicks."""

import hashlib
import re
import struct
import uuid
from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.casino.model.messages import Message, message
from companion.config.casino import Place
from companion.minecraft.commands import places
from companion.minecraft.commands.queries import Errand, Namespace, ask, has_data
from companion.minecraft.commands.tellraw import NOT_TEXT, as_json
from companion.minecraft.files import ServerFiles
from companion.minecraft.versions import release
from companion.text import Span, joined
from companion.world.pieces import ZERO, Click, Piece, Site

TAG = "bj"
SLIDE_TICKS, TURN_TICKS = 6, 3
_BOXES = f"@e[type=interaction,tag={TAG}"
# `on` finds a box's last clicker without writing the box out, as a test of its `nbt` would.
READ_RIGHT_CLICKS, READ_LEFT_CLICKS = (
    f"execute as {_BOXES}] at @s on {clicker} as {_BOXES},distance=..0.01] run data get entity @s"
    for clicker in ("target", "attacker")
)
_INTS = r"\[I;" + ",".join([" *(-?[0-9]{1,10})"] * 4) + r"\]"
_COUNT = r"([0-9]{1,19})(?![0-9])"
_ENTITIES = {"text": "text_display", "card": "text_display", "block": "block_display", "box": "interaction"}


def obstacle(version: str | None, files: ServerFiles) -> Errand[Message | None]:
    """Returns why this server can have no built table, or None if nothing is known against one."""
    if release(version) < (1, 20):
        return message("unbuildable.old" if release(version) else "unbuildable.unknown_version")
    if files.properties() and files.setting("broadcast-rcon-to-ops", default=True):
        return message("unbuildable.broadcast")
    return None if (yield from has_data()) else message("unbuildable.no_data")


def building_spot(name: str, version: str | None, files: ServerFiles) -> Errand[Place | Message | None]:
    return (yield from obstacle(version, files)) or (yield from places.stance(name))


def uuid_of(site: Site, key: str) -> str:
    return str(uuid.UUID(bytes=hashlib.sha256(f"{site.tag} {key}".encode()).digest()[:16], version=4))


def as_ints(identity: str) -> str:
    """Writes a UUID as the game stores it."""
    return f"[I;{','.join(map(str, struct.unpack('>4i', uuid.UUID(identity).bytes)))}]"


def worked(reply: str) -> bool:
    return reply.startswith(("Summoned new", "Modified entity data", "Nothing changed", "Killed"))


class Brush(NamedTuple):
    """Writes one site's commands, as this server wants them."""

    site: Site
    version: tuple[int, ...]
    namespace: Namespace
    order_bytes: int

    def census(self) -> Errand[int | None]:
        """Counts the site's entities. None unless all of the site is loaded.

        After `if loaded`, a test that fails says nothing, so an empty site has to pass a test of its own.
        """
        entities = f"entity @e[tag={self.site.tag}]"
        if counted := re.match(rf"Test passed[^0-9]+{_COUNT}", (yield f"{self._if_loaded()} if {entities}")):
            return int(counted[1])
        return 0 if (yield f"{self._if_loaded()} unless {entities}").strip() == "Test passed" else None

    def tick(self) -> Errand[int | None]:
        command = f"execute in {self.site.dimension} run {self.namespace.after_run}time query gametime"
        found = yield from ask(command, re.compile(f"time is {_COUNT}").search)
        return int(found[1]) if found else None

    def wipe(self) -> str:
        return f"{self.namespace.first}kill @e[tag={self.site.tag}]"

    def kill(self, key: str) -> str:
        return f"{self.namespace.first}kill {uuid_of(self.site, key)}"

    def summon(self, key: str, piece: Piece) -> str:
        """Only where loaded: elsewhere it would succeed, and clash with its saved twin."""
        ints = as_ints(uuid_of(self.site, key))
        tags = [TAG, self.site.tag, *([f"{self.site.tag}_card"] if piece.kind == "card" else [])]
        at = " ".join(f"{each:.3f}" for each in piece.at)
        start = f"{self._if_loaded()} run {self.namespace.after_run}summon {_ENTITIES[piece.kind]} {at}"
        return self._fitted(piece, lambda each: f"{start} {{UUID:{ints},Tags:{as_json(tags)},{self._body(each)}}}")

    def change(self, key: str, old: Piece, piece: Piece) -> str:
        ticks = 0 if piece.kind != "card" else TURN_TICKS if old.shift == piece.shift else SLIDE_TICKS
        start = f"data merge entity {uuid_of(self.site, key)}"
        return self._fitted(piece, lambda each: f"{start} {self._looks(each, ticks)}")

    def sweep(self) -> str:
        looks = self._looks(Piece("card", ZERO, ZERO), 0)
        return f"execute as @e[tag={self.site.tag}_card] run data merge entity @s {looks}"

    def _fitted(self, piece: Piece, write: Callable[[Piece], str]) -> str:
        """Text that one RCON packet cannot hold loses its end."""
        while len((command := write(piece)).encode()) > self.order_bytes and piece.text:
            piece = piece._replace(text=piece.text[:-1])
        return command

    def _if_loaded(self) -> str:
        chunks = {(x >> 4, z >> 4): f"if loaded {x} {y} {z}" for x, y, z in self.site.corners}
        return f"execute in {self.site.dimension} {' '.join(chunks.values())}"

    def _body(self, piece: Piece) -> str:
        if piece.kind == "box":
            return f"width:{piece.size[0]}f,height:{piece.size[1]}f,response:1b"
        turns = f"left_rotation:{_floats(piece.rotation or (0, 0, 0, 1))},right_rotation:[0f,0f,0f,1f]"
        shape = f"transformation:{{{_placing(piece)},{turns}}}"
        if piece.kind == "block":
            return f'block_state:{{{"id" if self.version >= (26, 3) else "Name"}:"minecraft:{piece.block}"}},{shape}'
        billboard = "fixed" if piece.rotation else "center"
        style = f'alignment:"center",billboard:"{billboard}",line_width:4000,brightness:{{sky:15,block:15}}'
        return f"{self._lettering(piece)},{style},view_range:0.4f,{shape}"

    def _looks(self, piece: Piece, ticks: int) -> str:
        motion = f"start_interpolation:0,interpolation_duration:{ticks},transformation:{{{_placing(piece)}}}"
        return f"{{{self._lettering(piece)},{motion}}}"

    def _lettering(self, piece: Piece) -> str:
        text = self._text(joined([Span(span.text, span.colour) for span in piece.text]))
        return f"text:{text},background:{struct.unpack('i', struct.pack('I', piece.background))[0]}"

    def _text(self, spans: Sequence[Span]) -> str:
        """Always a list, since a compound would be merged with the old one, and keep its colour."""
        parts = [{"text": ""}]
        for span in spans:
            text = "\n".join(NOT_TEXT.sub("", line) for line in span.text.split("\n"))
            parts.append({"text": text, "color": span.colour} if span.colour else {"text": text})
        if self.version >= (1, 21, 5):
            return as_json(parts)
        return "'" + as_json(parts).replace("\\", "\\\\").replace("'", "\\'") + "'"


def read_clicks(*, left_too: bool) -> Errand[list[Click] | None]:
    """Reads the boxes that someone who is online has clicked. None if a reply is not understood."""
    clicks: list[Click] = []
    for command in (READ_RIGHT_CLICKS, READ_LEFT_CLICKS) if left_too else (READ_RIGHT_CLICKS,):
        reply = yield command
        found = clicks_in(reply)
        if reply.strip() and not found:
            return None
        clicks += found
    return list(dict.fromkeys(clicks))


def clicks_in(reply: str) -> list[Click]:
    """Finds the clicks in the data of some boxes, whose keys come in any order."""
    clicks = []
    for entity in reply.split("has the following entity data: ")[1:]:
        box = re.search(rf"\bUUID: {_INTS}", entity)
        for button, record in re.findall(r"\b(interaction|attack): \{([^{}]*)\}", entity):
            player, tick = re.search(_INTS, record), re.search(f"timestamp: {_COUNT}L", record)
            if box and player and tick:
                clicks.append(Click(_uuid(box), _uuid(player), button, int(tick[1])))
    return clicks


def forget(click: Click) -> str:
    """A newer click on that box survives."""
    return f"data remove entity {click.box} {click.button}{{timestamp:{click.tick}L}}"


def _uuid(ints: re.Match[str]) -> str:
    return str(uuid.UUID(bytes=b"".join((int(each) % 2**32).to_bytes(4) for each in ints.groups())))


def _floats(numbers: Sequence[float]) -> str:
    return f"[{','.join(f'{round(each, 4) + 0:g}f' for each in numbers)}]"


def _placing(piece: Piece) -> str:
    return f"translation:{_floats(piece.shift)},scale:{_floats(piece.size)}"
