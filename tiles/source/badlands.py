"""Draws clay as sun-cracked plates with banded mesas and buttes."""

import math

from canvas import Canvas, Point, legend, sprite
from palette import CLAY
from scatter import chance
from slab import FACE, paint, slab

MESA = """
    .....11111
    ...115555511
    ..15555555551
    ..155555555200
    ..1443555221100
    ..1222332110000.11
    .14443432111011550
    .132322211000014310
    44434433221111144211
    .33332322111111222111
    ...3.222.2211122.22
"""
BUTTES = """
    ....111
    ...15551
    ...155520
    ...144210..111
    ...122100.15550
    ..1444211014420
    ..1323210012210
    .444342211443211
    4433322114432211122
    .3.322.22232221122
"""
RUBBLE = "54. 311"


def _cracked(seed: int) -> Canvas:
    """Cracks the top along the borders of a jittered Voronoi diagram."""
    sites = [
        (
            8 * i + 4 * (j % 2) + 5 * chance(seed, i, j, "x"),
            8 * j + 5 * chance(seed, i, j, "y"),
        )
        for i in range(-1, 4)
        for j in range(1, 7)
    ]

    def plate(x: int, y: int) -> int:
        return min(range(len(sites)), key=lambda n: math.dist(sites[n], (x, y * 1.45)))

    cracks = {(x, y) for x, y in FACE if {plate(x + 1, y), plate(x, y + 1)} != {plate(x, y)}}
    tile = slab(CLAY, CLAY)
    paint(tile, {(x, y + 1): CLAY[4] for x, y in cracks if plate(x, y + 1) % 3})
    paint(tile, {(x, y): CLAY[1 if chance(seed, x // 4, y // 3) < 0.3 else 2] for x, y in cracks})
    return tile


def _clay(seed: int, grid: str, foot: Point) -> Canvas:
    tile = _cracked(seed)
    rock = sprite(grid, legend(CLAY), foot)
    # Smooth ground around a rock keeps its silhouette clear of the cracks.
    apron = {(x + dx, y + dy) for x, y in rock for dx in range(-2, 3) for dy in range(-2, 3)}
    paint(tile, dict.fromkeys(apron, CLAY[3]))
    paint(tile, rock)
    return tile


def clay() -> list[Canvas]:
    return [
        _clay(0, RUBBLE, (16, 16)),
        _clay(1, MESA, (13, 22)),
        _clay(2, RUBBLE, (9, 20)),
        _clay(3, BUTTES, (14, 21)),
        _clay(4, RUBBLE, (15, 23)),
    ]
