"""Draws hills as overlapping mounds, outlined on top and melting into the ground below."""

import math

from canvas import Canvas, shade
from palette import HILLS
from slab import slab, stand


def _mound(cx: int, foot: int, radius: int, height: int) -> Canvas:
    mound: Canvas = {}
    for x in range(cx - radius, cx + radius + 1):
        u = (x - cx) / (radius + 1)
        top = foot - round(height * math.cos(u * math.pi / 2) ** 1.2)
        for y in range(top, foot + 1):
            v = (foot - y) / height
            mound[x, y] = shade(HILLS, 2.4 - 2.8 * u + 1.9 * v)
        mound[x, top] = HILLS[0 if u > -0.3 else 1]
    return mound


def hills() -> list[Canvas]:
    tiles = []
    for mounds in (
        ((10, 16, 9, 10), (16, 24, 8, 9)),
        ((16, 16, 8, 10), (10, 24, 9, 9)),
        ((13, 14, 8, 9), (7, 22, 6, 7), (18, 24, 6, 7)),
        ((8, 15, 7, 8), (18, 18, 6, 8), (12, 25, 8, 8)),
    ):
        tile = slab(HILLS)
        for mound in mounds:
            stand(tile, _mound(*mound))
        tiles.append(tile)
    return tiles
