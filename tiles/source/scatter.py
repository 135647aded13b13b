"""Spreads marks over the top face, the same way on every run."""

import math
import zlib
from collections.abc import Sequence
from itertools import islice

from canvas import Canvas, Legend, Point, sprite
from slab import FACE

_TRIES = 10
# Marks keep a pixel away from the outline, which they would seem to thicken.
_INNER = {(x, y) for x, y in FACE if {(x - 1, y), (x + 1, y), (x, y - 1)} <= FACE}


def chance(*key: int | str) -> float:
    """Hashes a key to [0, 1); unlike `random`, this cannot vary with Python's version."""
    bits = zlib.crc32(repr(key).encode())
    for _ in range(2):
        bits = (bits ^ bits >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return bits / 2**32


def scatter(tile: Canvas, grids: Sequence[str], colours: Legend, seed: str) -> None:
    """Stamps each grid whole, on the roomiest of a few random spots."""
    taken: list[Point] = []
    for index, grid in enumerate(grids):
        spots = sorted(FACE, key=lambda p: chance(seed, index, *p))
        marks = (sprite(grid, colours, spot) for spot in spots)
        fitting = islice((mark for mark in marks if mark.keys() <= _INNER), _TRIES)
        mark = max(fitting, key=lambda m: _gap(m, taken))
        tile.update(mark)
        taken += mark


def _gap(mark: Canvas, taken: Sequence[Point]) -> float:
    return min((math.dist(p, q) for p in mark for q in taken), default=0.0)
