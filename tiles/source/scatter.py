"""Spreads marks over the top face, the same way on every run."""

import math
import zlib
from collections.abc import Sequence

from canvas import Canvas, Legend, sprite
from slab import FACE


def chance(*key: int | str) -> float:
    """Hashes a key to [0, 1); unlike `random`, this cannot vary with Python's version."""
    bits = zlib.crc32(repr(key).encode())
    for _ in range(2):
        bits = (bits ^ bits >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return bits / 2**32


def scatter(tile: Canvas, grids: Sequence[str], colours: Legend, seed: str) -> None:
    """Stamps each grid whole, on the roomiest of a few random spots."""
    taken = [p for p in tile if p not in FACE]
    for index, grid in enumerate(grids):
        spots = sorted(FACE, key=lambda p: chance(seed, index, *p))
        tries = (sprite(grid, colours, spot) for spot in spots[:60])
        fitting = [mark for mark in tries if mark.keys() <= FACE][:8]
        mark = max(fitting, key=lambda m: min(math.dist(p, q) for p in m for q in taken))
        tile.update(mark)
        taken += mark
