"""Draws the hexagonal slab under every tile and places things on it."""

from canvas import WIDTH, Canvas, Point
from palette import EARTH, Ramp

# The inclusive x range of each row, from y = 7 down.
_ROWS = (
    [(11, 14), (9, 16), (7, 18), (5, 20), (3, 22), (2, 23)]
    + [(1, 24)] * 13
    + [(2, 23), (4, 21), (6, 19), (8, 17), (10, 15), (12, 13)]
)
SLAB = frozenset(
    (x, y) for y, (left, right) in enumerate(_ROWS, 7) for x in range(left, right + 1)
)
_BOTTOM = {x: max(y for sx, y in SLAB if sx == x) for x in range(1, WIDTH - 1)}

SIDE = frozenset((x, y) for x, y in SLAB if y > _BOTTOM[x] - 3)
# The next row covers the side on level ground, except for these few pixels.
# They take the colour of the top, or flat country would be dotted with earth.
LIP = frozenset(
    (x, y) for x, y in SIDE if not {(x - 12, y - 17), (x + 11, y - 17)} & SLAB
)
# The lower edges need no outline: the next row's upper edges supply it.
OUTLINE = frozenset(
    (x, y) for x, y in SLAB - SIDE if x in (1, 24) or (x, y - 1) not in SLAB
)
FACE = SLAB - SIDE - OUTLINE


def slab(top: Ramp, side: Ramp = EARTH, bevel: bool = True) -> Canvas:
    """Draws a bare slab; `bevel` lights its upper left rim and shades the lower right."""
    tile = {point: top[3] for point in SLAB}
    if bevel:
        for x, y in FACE:
            if x == 2 or (x < 15 and (x, y - 1) in OUTLINE):
                tile[x, y] = top[4]
            elif x == 23:
                tile[x, y] = top[2]
    for x, y in SIDE:
        height = _BOTTOM[x] - y
        tile[x, y] = side[height + (x < 13) if height else 0]
    tile.update({point: top[2] for point in LIP})
    tile.update({point: top[0] for point in OUTLINE})
    return tile


def paint(tile: Canvas, marks: Canvas) -> None:
    """Paints flat marks, which stay inside the outline of the top face."""
    tile.update({point: colour for point, colour in marks.items() if point in FACE})


def stand(tile: Canvas, thing: Canvas) -> None:
    """Adds an upright thing, which may rise above the slab but not cover its side."""
    tile.update({point: colour for point, colour in thing.items() if _is_free(point)})


def cast_shadow(tile: Canvas, thing: Canvas, ground: Ramp) -> None:
    """Darkens the bare ground to the lower right of a thing about to stand there."""
    for point in {(x + dx, y + 1) for x, y in thing for dx in (0, 1, 2)} & FACE:
        if tile[point] in ground[1:]:
            tile[point] = ground[max(1, min(3, ground.index(tile[point])) - 1)]


def _is_free(point: Point) -> bool:
    x, y = point
    return 0 <= x < WIDTH and 0 <= y <= _BOTTOM.get(x, 25) - 3
