"""Stands the peaks on a floor of scree."""

from canvas import Canvas, legend, pixels
from palette import ROCK, SCREE, SNOW, STONE
from peaks import CROWN, HORN, MASSIF, SAW, TWINS
from slab import cast_shadow, slab, stand


def _mountain(grid: str) -> Canvas:
    tile = slab(SCREE, STONE)
    colours = legend(ROCK, W=SNOW[5], w=SNOW[2], b=SNOW[1], B=SNOW[0])
    peak = pixels(grid, colours)
    cast_shadow(tile, peak, SCREE)
    stand(tile, peak)
    return tile


def mountains() -> list[Canvas]:
    return [_mountain(grid) for grid in (HORN, TWINS, SAW, MASSIF, CROWN)]
