"""The table itself and the house's dealer. They only look like blocks: nothing collides with them."""

from companion.pieces import Piece
from companion.world.layout import HEIGHT, NEAR_EDGE, Layout

RIM = 0.12


def table(layout: Layout) -> dict[str, Piece]:
    cuboid, half, near, far = layout.dealer.cuboid, layout.half_width, NEAR_EDGE, layout.far_edge
    return {
        "felt": cuboid("green_wool", (-half, HEIGHT - 0.05, near), (half, HEIGHT, far)),
        "rim": cuboid("brown_concrete", (-half - RIM, 0.8, near - RIM), (half + RIM, HEIGHT - 0.01, far + RIM)),
        "base": cuboid("black_terracotta", (-half + 0.3, 0, near + 0.2), (half - 0.3, 0.8, far - 0.3)),
        "shoe": cuboid("red_terracotta", (-0.75, HEIGHT, near + 0.05), (-0.45, HEIGHT + 0.14, near + 0.4)),
    }


def figure(layout: Layout) -> dict[str, Piece]:
    """Not a mob, which could be killed, struck by lightning or refused by a protection plugin."""
    cuboid = layout.dealer.cuboid
    return {
        "suit": cuboid("black_concrete", (-0.24, 0, -0.12), (0.24, 1.5, 0.12)),
        "sleeves": cuboid("white_concrete", (-0.46, 0.8, -0.11), (0.46, 1.49, 0.11)),
        "shirt": cuboid("white_concrete", (-0.08, 1.15, 0), (0.08, 1.49, 0.13)),
        "tie": cuboid("red_concrete", (-0.1, 1.39, 0), (0.1, 1.46, 0.15)),
        "head": cuboid("white_terracotta", (-0.22, 1.5, -0.22), (0.22, 1.94, 0.22)),
        "hair": cuboid("brown_concrete", (-0.24, 1.85, -0.24), (0.24, 1.98, 0.24)),
        "left eye": cuboid("black_concrete", (-0.14, 1.68, 0), (-0.07, 1.75, 0.23)),
        "right eye": cuboid("black_concrete", (0.07, 1.68, 0), (0.14, 1.75, 0.23)),
    }
