"""Draws the swamps: mossy banks around murky pools, with snags, lily pads or reeds."""

import math

from canvas import Canvas, legend, sprite
from palette import BOG, GRASS, PINK, REED, SWAMP, WHITE, WOOD
from scatter import chance
from slab import FACE, slab, stand

Pool = tuple[int, int, int]
"""The x and y of a pool's middle, and its radius."""
Plant = tuple[str, int, int]
"""A grid and the x and y of its foot."""

PAD = ".ppq. pqq.q .qqq1"
SMALL_PAD = "ppq qq1"
LILY = "..w.. .fwf. pqfqq .qqq1"
GLINT = "454"
SEDGE = "c.d.c .bcb. .aba."
SNAG = "u..u.. .u.t.u .utt.t ..utt. ..ut.. ..ut.. .uttt. .4114."
LOG = ".....u.. uuuuutu. ttttttt1 .111111."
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


def _swamp(pools: list[Pool], *plants: Plant) -> Canvas:
    tile = slab(SWAMP)
    wet = {
        (x, y)
        for x, y in FACE
        if any(math.hypot(x - cx, (y - cy) * 1.7) < r + 0.4 for cx, cy, r in pools)
    }
    for x, y in FACE:
        if (x, y) in wet:
            under_bank = (x, y - 1) not in wet
            tile[x, y] = BOG[1 if under_bank else 2 if (x - 1, y - 1) not in wet else 3]
        elif (x, y - 1) in wet:
            tile[x, y] = SWAMP[5 if chance("moss", x // 2, y) < 0.4 else 4]
        elif (x, y + 1) in wet:
            tile[x, y] = SWAMP[2]
        elif (luck := chance(pools[0][0], (x + y) // 2, y)) < 0.2:
            tile[x, y] = SWAMP[2 if luck < 0.1 else 4]
    for grid, x, y in plants:
        stand(tile, sprite(grid, COLOURS, (x, y)))
    return tile


def swamp() -> list[Canvas]:
    return [
        _swamp([(9, 15, 5), (15, 20, 6)], (GLINT, 15, 21), (SEDGE, 18, 14), (SEDGE, 6, 22)),
        _swamp([(16, 14, 5), (10, 20, 6)], (SNAG, 8, 15), (GLINT, 10, 21), (SEDGE, 19, 22)),
        _swamp([(12, 13, 5), (7, 19, 3), (16, 21, 5)], (GLINT, 12, 14), (SEDGE, 9, 24)),
        _swamp([(11, 17, 7), (17, 20, 4)], (LOG, 12, 19), (SEDGE, 16, 12), (GLINT, 18, 21)),
    ]


def swamp_pads() -> list[Canvas]:
    return [
        _swamp(
            [(11, 16, 8), (15, 20, 7)],
            (PAD, 8, 17), (LILY, 17, 21), (SMALL_PAD, 14, 14), (GLINT, 11, 21),
        ),
        _swamp(
            [(15, 15, 7), (11, 20, 8)],
            (PAD, 16, 16), (PAD, 8, 21), (SMALL_PAD, 14, 23), (GLINT, 10, 16),
        ),
        _swamp(
            [(12, 18, 10)],
            (LILY, 10, 17), (PAD, 14, 23), (SMALL_PAD, 18, 17), (SMALL_PAD, 7, 21),
        ),
    ]


def swamp_reeds() -> list[Canvas]:
    return [
        _swamp(
            [(13, 18, 7), (17, 21, 4)],
            (REEDS, 8, 14), (SMALL_REEDS, 19, 15), (REEDS, 9, 24), (GLINT, 16, 20),
        ),
        _swamp(
            [(10, 19, 7), (14, 14, 4)],
            (REEDS, 17, 13), (SMALL_REEDS, 6, 16), (REEDS, 17, 24), (GLINT, 9, 20),
        ),
        _swamp(
            [(14, 20, 7), (9, 15, 4)],
            (REEDS, 13, 13), (REEDS, 20, 19), (SMALL_REEDS, 6, 22), (GLINT, 13, 21),
        ),
    ]
