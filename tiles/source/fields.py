"""Draws wheat as standing rows of ears with shaded furrows between them."""

from canvas import Canvas, Point
from palette import WHEAT
from scatter import chance
from slab import FACE, OUTLINE, slab

# The shades of a row from its tips down to the furrow, for a tall stalk and a short one.
STALKS = ((5, 4, 4, 3, 3, 2), (2, 4, 3, 3, 2, 1))


def _level(point: Point, slope: int, phase: int) -> int:
    x, y = point
    row, depth = divmod(y + slope * ((x + 1) // 2) + phase, len(STALKS[0]))
    short = chance("stalk", x, row, phase) < (0.8 if x % 2 else 0.1)
    return STALKS[short][depth]


def _field(slope: int, phase: int) -> Canvas:
    tile = slab(WHEAT)
    tile.update({point: WHEAT[_level(point, slope, phase)] for point in FACE})
    # A few ears stand in front of the far edge and above it.
    for x, y in OUTLINE:
        if 2 < x < 23 and x % 3 == phase % 3:
            tile[x, y] = WHEAT[3]
            tile[x, y - 1] = WHEAT[4]
    return tile


def wheat() -> list[Canvas]:
    return [_field(1, 0), _field(-1, 1), _field(1, 2), _field(-1, 3)]
