"""Draws dunes as winding crests and clay as cracked ground with banded mesas."""

from canvas import Canvas, legend, sprite
from palette import CLAY, DUNES, SANDSTONE
from slab import paint, slab

Mark = tuple[str, int, int]
"""A grid and the x and y of its foot."""

DUNE = """
    .........2222
    .......22551122
    .....2255451111222
    ...2254444551112222
    .22544444445511122222
    2444444444445112222222
    4444334444455122222
    .433344444551222
    ....44455522
"""
LOW_DUNE = """
    ......222
    ....2255112
    ..225445111222
    225444445112222
    4444444551222
    .334455222
"""
RIPPLE = "..444 44222 22..."

MESA = """
    ...1111111
    .11555555410
    1555444444410
    1554444442210
    1334552221100
    1443333111110
    1332322110100
    344343322111111
    .33223222111111
    ....2..22.111
"""
BUTTE = """
    ..1111
    .155540
    .155420
    .133110
    .144210
    14321101
    332221111
    ..2.2111
"""
CRACK = "2....... .11...21 .4411144 ...41... ....2..."
SMALL_CRACK = "..12 114. 4.1. ...2"
RUBBLE = "54. 211"


def _dunes(*marks: Mark) -> Canvas:
    tile = slab(DUNES, SANDSTONE)
    for grid, x, y in marks:
        paint(tile, sprite(grid, legend(DUNES), (x, y)))
    return tile


def _clay(*marks: Mark) -> Canvas:
    tile = slab(CLAY, CLAY)
    for grid, x, y in marks:
        paint(tile, sprite(grid, legend(CLAY), (x, y)))
    return tile


def dunes() -> list[Canvas]:
    return [
        _dunes((LOW_DUNE, 11, 15), (DUNE, 14, 24)),
        _dunes((DUNE, 13, 18), (LOW_DUNE, 12, 25)),
        _dunes((LOW_DUNE, 16, 16), (LOW_DUNE, 9, 21), (RIPPLE, 16, 24)),
        _dunes((DUNE, 12, 21), (RIPPLE, 15, 25), (RIPPLE, 15, 11)),
    ]


def clay() -> list[Canvas]:
    return [
        _clay((MESA, 12, 20), (CRACK, 15, 25), (RUBBLE, 20, 15)),
        _clay((BUTTE, 17, 18), (CRACK, 8, 17), (SMALL_CRACK, 16, 24), (RUBBLE, 8, 22)),
        _clay((CRACK, 12, 14), (SMALL_CRACK, 5, 20), (MESA, 16, 24)),
        _clay((CRACK, 14, 14), (BUTTE, 9, 23), (CRACK, 18, 21), (RUBBLE, 15, 25)),
        _clay((CRACK, 10, 15), (CRACK, 17, 20), (CRACK, 10, 24), (RUBBLE, 18, 13)),
    ]
