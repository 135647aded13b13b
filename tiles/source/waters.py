"""Draws the three depths of water: calm swells with the odd glint."""

from canvas import Canvas, legend
from palette import DEEP_WATER, SHALLOW_WATER, WATER, Ramp
from scatter import scatter
from slab import LIP, slab

SWELL = "..444.. 44...44 ..222.."
LONG_SWELL = "...4444.. 444....44 ...2222.."
CREST = "..454.. 44.2244"
GLINT = "4554"
RIPPLE = "444"
TROUGH = "22222... ...22222"

SURFACES = (
    (SWELL, TROUGH, RIPPLE),
    (CREST, TROUGH, RIPPLE),
    (LONG_SWELL, RIPPLE, "2222"),
    (TROUGH, GLINT, "4444", "222"),
    (TROUGH, "44444", RIPPLE, "44"),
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
