"""Draws the swamps: murky water with moss banks, lily pads or reeds."""

from canvas import Canvas, legend, sprite
from palette import BOG, GRASS, PINK, REED, SWAMP, WOOD
from scatter import scatter
from slab import slab, stand

POOL = "..00000... 0022222200 2344333332 .33335433. ...3333..."
PAD = ".ppq. pqq.q .qqq1"
FLOWER = "..f.. pfffq .qqq1"
REEDS = "..u... ..t..u u.2..t t.2.2. 2.1.1. .2121. .1110. .0000."


def swamp() -> list[Canvas]:
    tiles = [slab(SWAMP) for _ in range(3)]
    for n, tile in enumerate(tiles):
        scatter(tile, (POOL, POOL), legend(BOG), f"swamp{n}")
    return tiles


def swamp_pads() -> list[Canvas]:
    tiles = [slab(BOG) for _ in range(3)]
    colours = legend(BOG, p=GRASS[4], q=GRASS[1], f=PINK)
    for n, tile in enumerate(tiles):
        scatter(tile, (PAD, PAD, FLOWER, PAD, "444"), colours, f"pads{n}")
    return tiles


def swamp_reeds() -> list[Canvas]:
    tiles = swamp()
    for n, tile in enumerate(tiles):
        for foot in ((7 + n, 14), (18, 15 + n), (10 + 2 * n, 24)):
            stand(tile, sprite(REEDS, legend(REED, t=WOOD[1], u=WOOD[2]), foot))
    return tiles
