"""Draws docs/table.png from the entities that the daemon's commands leave: `python -m tests.world.picture`.

Letters are DejaVu Sans, each fitted to the width that the game gives it. Blocks are flat colours.
"""

import itertools
import sys
import tempfile
from pathlib import Path

import numpy as np
from matplotlib import get_data_path
from PIL import Image, ImageDraw, ImageFont

from companion.sandbox.world import displayed
from companion.text import pixels
from companion.world.labels import LINE_PIXELS, PIXEL
from tests.harness import Casino
from tests.world.felt import BUILT, CLASSIC, middle_of, run, shape_of, turned, visible

WIDTH, SMOOTHING, FINE = 1100, 2, 8  # FINE is dots to a pixel of the game's font
FONT = ImageFont.truetype(Path(get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf"), 9 * FINE)
COLOURS = {
    **{"black": "#000", "dark_red": "#a00", "gold": "#fa0", "gray": "#aaa", "green": "#5f5", "aqua": "#5ff"},
    **{"red": "#f55", "yellow": "#ff5", "white": "#fff", "green_wool": "#556e1c"},
    **{"brown_concrete": "#603c20", "black_terracotta": "#251710", "red_terracotta": "#8f3d2f"},
    **{"black_concrete": "#080a0f", "white_concrete": "#cfd5d6", "red_concrete": "#8e2121"},
    **{"white_terracotta": "#d2b2a1", "floor": "#5a5660", "air": "#2a2630"},
}


def unit(vector):
    return vector / np.linalg.norm(vector)


def plain(colour, light=1.0):
    return np.asarray(Image.new("RGBA", (1, 1), COLOURS[colour])) * [light, light, light, 1]


def lettered(world, entity):
    data, shown = entity.data, filter(None, displayed(world, entity))
    lines = [[(letter, span.colour or "white") for span in line for letter in span.text] for line in shown]
    widths = [sum(pixels(letter) for letter, _ in line) for line in lines]
    alpha, *colour = (data["background"] % 2**32).to_bytes(4)
    image = Image.new("RGBA", ((max(widths) + 1) * FINE, len(lines) * LINE_PIXELS * FINE), (*colour, alpha))
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        x = ((max(widths) - width) / 2 + 0.5) * FINE
        for letter, name in line:
            glyph = Image.new("RGBA", (int(FONT.getlength(letter)), LINE_PIXELS * FINE))
            ImageDraw.Draw(glyph).text((0, 8 * FINE), letter, COLOURS[name], FONT, "ls")
            image.alpha_composite(glyph.resize((pixels(letter) * FINE, glyph.height)), (int(x), row * glyph.height))
            x += pixels(letter) * FINE
    return np.asarray(image)


def rectangles(world, right, up):
    """Each is a corner, two edges from it, a texture, and whether it has a back. The see-through ones come last."""
    yield np.array([-30, 64, -6]), np.array([60, 0, 0]), np.array([0, 0, 60]), plain("floor"), True
    for block in (each for each in world.entities.values() if each.kind == "block_display"):
        name, edges = block.data["block_state"]["Name"].removeprefix("minecraft:"), np.diag(shape_of(block)["scale"])
        for axis, side in itertools.product(range(3), range(2)):
            texture = plain(name, (0.65, 1, 0.85)[axis])
            yield middle_of(block) + side * edges[axis], edges[axis - 1], edges[axis - 2], texture, True
    for text in sorted(visible(world), key=lambda each: (each.data["billboard"] == "center", each.position[2])):
        texture, shape = lettered(world, text), shape_of(text)
        axes = (
            [turned(shape["left_rotation"], each) for each in np.eye(3)]
            if text.data["billboard"] == "fixed"
            else (right, up)
        )
        across, upward = (axes[n] * texture.shape[1 - n] / FINE * PIXEL * shape["scale"][n] for n in range(2))
        yield middle_of(text) - across / 2, across, upward, texture, False


def view(world, eye, target, height, degrees):
    ahead = unit(np.subtract(target, eye))
    right = unit(np.cross(ahead, [0, 1, 0]))
    up, shape = np.cross(right, ahead), np.array([height, WIDTH]) * SMOOTHING
    rows, columns = (np.indices(shape) - shape[:, None, None] / 2) * 2 * np.tan(np.radians(degrees / 2)) / shape[1]
    rays = (ahead + columns[..., None] * right - rows[..., None] * up).reshape(-1, 3).astype(np.float32)
    canvas, nearest = np.tile(plain("air")[0], (len(rays), 1)), np.full(len(rays), np.inf)
    for corner, across, upward, texture, has_back in rectangles(world, right, up):
        normal, offset = np.cross(across, upward), corner - eye
        if not has_back and normal @ offset > 0:
            continue
        with np.errstate(all="ignore"):
            far = (normal @ offset) / (rays @ normal)
            u, v = ((far * (rays @ edge) - offset @ edge) / (edge @ edge) for edge in (across, upward))
        hit = (far > 0) & (far < nearest) & (u > 0) & (u < 1) & (v > 0) & (v < 1)
        dots = texture[((1 - v[hit]) * texture.shape[0]).astype(int), (u[hit] * texture.shape[1]).astype(int)]
        canvas[hit] += (dots - canvas[hit]) * dots[:, 3:] / 255
        nearest[hit] = far[hit]
    return Image.fromarray(canvas[:, :3].reshape(*shape, 3).astype(np.uint8)).reduce(SMOOTHING)


def an_evening(directory):
    game = Casino(directory, [9, 10, 1, 11, 1, 6, 8, 8, 10, 2, 10, 7], tables={"main": BUILT | {"rules": CLASSIC}})
    bets = {"Tobin": (2, 25), "Odo": (3, 100), "Mira": (4, 50), "Pell": (5, 10), "Wren": (6, 40)}
    game.say(*(f"{name}: join main {seat}" for name, (seat, _) in bets.items()))
    game.say(*(f"{name}: bet {bet}" for name, (_, bet) in bets.items()), "Tobin: hit")
    run(game, 3)
    game.crash()
    return game.world


def draw(world, path):
    picture = Image.new("RGB", (WIDTH, 1004))
    picture.paste(view(world, np.array([0.5, 65.62, 5.0]), [0.5, 65.0, 2.6], 560, 96))
    picture.paste(view(world, np.array([0.5, 68.2, 9.4]), [0.5, 64.95, 2.4], 440, 68), (0, 564))
    caption = "A drawing from the commands sent, not a screenshot"
    ImageDraw.Draw(picture).text((WIDTH - 12, 992), caption, "#ddd", FONT.font_variant(size=14), "rs")
    picture.save(path, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        draw(an_evening(Path(scratch)), sys.argv[1] if sys.argv[1:] else "docs/table.png")
