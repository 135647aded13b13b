"""Draws the three depths of water: calm swells with the odd glint."""

from canvas import Canvas, legend
from palette import DEEP_WATER, SHALLOW_WATER, WATER, Ramp
from scatter import scatter
from slab import LIP, slab

SWELL = "...4444... 444.222444 .222....2."
LOW_SWELL = ".444... 4222444"
CREST = "..4554.. 44.22244"
GLINT = "4454"
RIPPLE = "4444. ..222"
TROUGH = "..22222.. 222222222 ....222.."

SURFACES = (
    (SWELL, TROUGH, RIPPLE, "44"),
    (CREST, TROUGH, RIPPLE, "444"),
    (LOW_SWELL, RIPPLE, "22222", "444", "222"),
    (TROUGH, RIPPLE, GLINT, "444", "222"),
    (TROUGH, LOW_SWELL, "44444", "444", "22"),
)


def _water(shades: Ramp, variant: int, seed: str) -> Canvas:
    tile = slab(shades, (shades[1], shades[0], shades[0], shades[2]), bevel=False)
    tile.update({point: shades[3] for point in LIP})
    scatter(tile, SURFACES[variant], legend(shades), f"{seed}{variant}")
    return tile


def deep_water() -> list[Canvas]:
    return [_water(DEEP_WATER, n, "deep") for n in range(len(SURFACES))]


def water() -> list[Canvas]:
    return [_water(WATER, n, "mid") for n in range(len(SURFACES))]


def shallow_water() -> list[Canvas]:
    return [_water(SHALLOW_WATER, n, "shallow") for n in range(len(SURFACES))]
