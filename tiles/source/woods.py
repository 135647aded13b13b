"""Plants the trees of forest, jungle and taiga."""

from collections.abc import Sequence

import palette
from canvas import Canvas, legend, sprite
from palette import BEECH, GRASS, JUNGLE, PINE, SNOW, TAIGA_FLOOR, WOOD, Ramp
from slab import cast_shadow, slab, stand
from trees import FIR, OAK, PALM, ROUND, SPRUCE

Tree = tuple[str, Ramp, int, int]
"""A sprite, its foliage, and the x and y of its foot."""

LAYOUTS = (
    ((12, 14), (5, 19), (19, 19), (12, 25)),
    ((8, 15), (18, 15), (6, 23), (19, 22), (13, 26)),
    ((14, 13), (6, 17), (19, 20), (9, 25)),
    ((9, 14), (19, 17), (6, 22), (15, 25)),
    ((13, 14), (5, 17), (19, 17), (7, 24), (17, 25)),
)


def _wood(floor: Ramp, trees: Sequence[Tree]) -> Canvas:
    tile = slab(floor)
    for grid, foliage, x, y in trees:
        colours = legend(foliage, t=WOOD[1], u=WOOD[2], s=SNOW[3], f=SNOW[1])
        tree = sprite(grid, colours, (x, y))
        cast_shadow(tile, tree, floor)
        stand(tile, tree)
    return tile


def _woods(floor: Ramp, *kinds: tuple[str, Ramp]) -> list[Canvas]:
    return [
        _wood(floor, [(*kinds[(i + n) % len(kinds)], x, y) for i, (x, y) in enumerate(feet)])
        for n, feet in enumerate(LAYOUTS)
    ]


def forest() -> list[Canvas]:
    return _woods(palette.OAK, (OAK, palette.OAK), (ROUND, BEECH), (OAK, palette.OAK))


def jungle() -> list[Canvas]:
    return _woods(JUNGLE, (OAK, JUNGLE), (PALM, palette.PALM), (OAK, JUNGLE))


def taiga() -> list[Canvas]:
    return _woods(TAIGA_FLOOR, (FIR, PINE), (SPRUCE, PINE))
