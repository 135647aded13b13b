"""Draws dunes as crested ridges and clay as cracked ground with low mesas."""

from canvas import Canvas, legend, sprite
from palette import CLAY, DUNES, SANDSTONE
from slab import paint, slab

DUNE = """
    ........552......
    ......555411.....
    ....55444511122..
    ..554444451112222
    55444444511122222
    444444551122222..
    .334455222222....
"""
MESA = """
    ..555554...
    .55444444..
    .444444421.
    .323221101.
    34343221111
    32322111011
    .3332221111
"""
CRACK = "1....... .11...11 .4411144 ...41... ....1..."


def dunes() -> list[Canvas]:
    tiles = []
    for feet in (((11, 16), (15, 24)), ((16, 16), (10, 24)), ((14, 14), (8, 20), (17, 25))):
        tile = slab(DUNES, SANDSTONE)
        for foot in feet:
            paint(tile, sprite(DUNE, legend(DUNES), foot))
        tiles.append(tile)
    return tiles


def clay() -> list[Canvas]:
    tiles = []
    for mesa, crack in (((10, 18), (16, 24)), ((16, 19), (8, 24)), ((12, 24), (14, 15))):
        tile = slab(CLAY, CLAY)
        paint(tile, sprite(CRACK, legend(CLAY), crack))
        paint(tile, sprite(MESA, legend(CLAY), mesa))
        tiles.append(tile)
    return tiles
