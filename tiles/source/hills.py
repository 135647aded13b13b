"""Draws hills as overlapping mounds, outlined on top and melting into the ground below."""

import math
from collections.abc import Sequence

from canvas import Canvas, legend, shade, sprite
from palette import HILLS, OAK, ROCK
from scatter import chance
from slab import slab, stand

Mound = tuple[int, int, int, int]
"""The x and y of a mound's foot, its radius and its height."""

BUSH = ".qp. qpoo .oo1"
OUTCROP = ".RR. RRrs .111"
TUFT = "2.2 .2."


def _mound(cx: int, foot: int, radius: int, height: int) -> Canvas:
    def top(x: int) -> int:
        u = min(1.0, abs(x - cx - 0.5) / radius)
        return foot - round(height * (1 - u * u) ** 1.15)

    mound: Canvas = {}
    for x in range(cx - radius + 1, cx + radius + 1):
        u = (x - cx - 0.5) / radius
        for y in range(top(x), foot + round(2 * math.sqrt(1 - u * u))):
            v = (foot - y) / height
            # The shade is a crescent; jitter by pairs of pixels makes its edge grassy.
            glow = math.hypot((u + 0.35) * 1.1, (v - 0.8) * 0.75)
            level = 5.35 - 3.3 * glow + 0.7 * (chance(cx, (x + y) // 2, y) - 0.5)
            mound[x, y] = shade(HILLS, max(level, 3 if u < -0.1 else 1))
            if v > 0.15 and y < max(top(x) + 1, top(x - 1), top(x + 1)):
                mound[x, y] = HILLS[0 if u > -0.1 else 1]
    return mound


def _hills(mounds: Sequence[Mound], *details: tuple[str, int, int]) -> Canvas:
    tile = slab(HILLS, bevel=False)
    for mound in mounds:
        stand(tile, _mound(*mound))
    colours = legend(HILLS, o=OAK[1], p=OAK[2], q=OAK[4], R=ROCK[5], r=ROCK[3], s=ROCK[2])
    for grid, x, y in details:
        stand(tile, sprite(grid, colours, (x, y)))
    return tile


def hills() -> list[Canvas]:
    return [
        _hills([(10, 14, 10, 9), (15, 22, 9, 8)], (BUSH, 5, 21)),
        _hills([(15, 14, 9, 9), (9, 22, 9, 8)], (TUFT, 20, 22)),
        _hills([(12, 17, 12, 12), (17, 23, 7, 6)], (OUTCROP, 7, 20)),
        _hills([(8, 14, 8, 8), (17, 17, 7, 8), (11, 24, 9, 7)]),
        _hills([(13, 16, 11, 11), (7, 22, 7, 6)], (BUSH, 18, 22), (TUFT, 13, 25)),
    ]
