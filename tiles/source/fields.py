"""Draws wheat as standing rows of ears with shaded furrows between them."""

from canvas import Canvas
from palette import WHEAT
from scatter import chance
from slab import FACE, slab


def _field(slope: int, phase: int) -> Canvas:
    tile = slab(WHEAT)
    for x, y in FACE:
        row, depth = divmod(y + slope * ((x + 1) // 2) + phase, 5)
        stalk = (x + (depth == 0)) % 2
        level = ((3, 4), (4, 5), (3, 4), (2, 3), (1, 2))[depth][stalk]
        if level == 5 and chance("ear", x, row, phase) < 0.35:
            level = 4
        tile[x, y] = WHEAT[level]
    return tile


def wheat() -> list[Canvas]:
    return [_field(1, 0), _field(-1, 1), _field(1, 2), _field(-1, 4)]
