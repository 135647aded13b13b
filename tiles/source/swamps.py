"""Draws the swamps: mossy banks in murky water, with snags, lily pads or reeds."""

import math

from canvas import Canvas, legend, sprite
from palette import BOG, GRASS, PEAT, PINK, REED, SWAMP, WHITE, WOOD
from scatter import chance
from slab import FACE, slab, stand

Bank = tuple[int, int, int]
"""The x and y of a bank's middle, and its radius."""
Plant = tuple[str, int, int]
"""A grid and the x and y of its foot."""

PAD = ".ppq. pqq.q .qqq1"
SMALL_PAD = "ppq qq1"
LILY = "..w.. .fwf. pqfqq .qqq1"
GLINT = "4454"
RIPPLE = "444"
SEDGE = "c.d.c .bcb. .aba."
SNAG = "u..u.. .u.t.u .utt.t ..utt. ..ut.. ..ut.. .uttt. .4114."
REEDS = """
    ...u...
    ...t..u
    u..c..t
    t.dc.d.
    c.cb.c.
    .cbbcb.
    .cbaba.
    .1aaa11
"""
SMALL_REEDS = ".u... .t..d .c.c. dbcb. .baba .1111"

COLOURS = legend(
    BOG, a=REED[0], b=REED[1], c=REED[2], d=REED[3], t=WOOD[1], u=WOOD[2],
    p=GRASS[4], q=GRASS[2], f=PINK, w=WHITE,
)


def _swamp(banks: list[Bank], *plants: Plant) -> Canvas:
    def is_dry(x: int, y: int) -> bool:
        ragged = 1.4 * chance("bank", x // 2, y) - 0.4
        return any(math.hypot(x - cx, (y - cy) * 1.8) < r + ragged for cx, cy, r in banks)

    tile = slab(BOG, PEAT, bevel=False)
    for x, y in FACE:
        if not is_dry(x, y):
            tile[x, y] = BOG[1 if is_dry(x, y - 1) else 2 if is_dry(x - 1, y - 2) else 3]
        elif not is_dry(x, y + 1):
            tile[x, y] = SWAMP[2]
        elif not is_dry(x, y - 1):
            tile[x, y] = SWAMP[5 if chance("moss", x // 2, y) < 0.3 else 4]
        else:
            tile[x, y] = SWAMP[4 if chance("moss", (x + y) // 2, y) < 0.25 else 3]
    for grid, x, y in plants:
        stand(tile, sprite(grid, COLOURS, (x, y)))
    return tile


def swamp() -> list[Canvas]:
    return [
        _swamp(
            [(16, 12, 7), (6, 21, 6), (13, 25, 3)],
            (SEDGE, 17, 13), (SEDGE, 7, 21), (GLINT, 17, 20), (RIPPLE, 6, 15),
        ),
        _swamp(
            [(8, 14, 6), (18, 22, 7)],
            (SNAG, 9, 15), (SEDGE, 18, 22), (GLINT, 18, 15), (RIPPLE, 7, 22),
        ),
        _swamp(
            [(12, 10, 4), (21, 17, 5), (10, 22, 7)],
            (SEDGE, 9, 22), (GLINT, 8, 15), (RIPPLE, 13, 16),
        ),
        _swamp(
            [(5, 15, 5), (15, 18, 7), (12, 26, 4)],
            (SEDGE, 16, 18), (SMALL_PAD, 7, 22), (GLINT, 15, 11), (RIPPLE, 19, 23),
        ),
    ]


def swamp_pads() -> list[Canvas]:
    return [
        _swamp(
            [(19, 12, 5), (6, 24, 4)],
            (PAD, 7, 16), (LILY, 17, 22), (SMALL_PAD, 12, 12), (PAD, 10, 21), (GLINT, 14, 17),
        ),
        _swamp(
            [(5, 14, 5), (18, 24, 4)],
            (PAD, 16, 14), (PAD, 8, 22), (SMALL_PAD, 20, 18), (PAD, 14, 19), (GLINT, 13, 24),
        ),
        _swamp(
            [(12, 9, 4), (22, 21, 4)],
            (LILY, 8, 18), (PAD, 13, 24), (PAD, 17, 16), (SMALL_PAD, 6, 22), (GLINT, 14, 19),
        ),
    ]


def swamp_reeds() -> list[Canvas]:
    return [
        _swamp(
            [(8, 14, 5), (20, 17, 4), (11, 24, 5)],
            (REEDS, 8, 14), (SMALL_REEDS, 20, 17), (REEDS, 11, 24), (GLINT, 18, 22),
        ),
        _swamp(
            [(16, 12, 5), (5, 18, 4), (17, 23, 5)],
            (REEDS, 16, 13), (SMALL_REEDS, 6, 18), (REEDS, 17, 24), (GLINT, 9, 23),
        ),
        _swamp(
            [(11, 12, 5), (19, 20, 5), (6, 22, 4)],
            (REEDS, 11, 13), (REEDS, 19, 20), (SMALL_REEDS, 7, 23), (GLINT, 13, 24),
        ),
    ]
