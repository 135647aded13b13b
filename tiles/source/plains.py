"""Draws the flat lands: a slab strewn with tufts, stones, ripples or drifts."""

from collections.abc import Sequence

from canvas import Canvas, legend
from palette import DIRT, EARTH, GRASS, ICE, SAND, SANDSTONE, SNOW
from palette import SWAMP, WHITE, YELLOW, Ramp
from scatter import scatter
from slab import slab

TUFT = "..5.. 5.4.4 24142 .111."
LIGHT_SWARD = "...4.4... .4444454. 444544444 ..4444.4."
DARK_SWARD = "..2.2... .222222. 22212222 ..222.2."
SMALL_TUFT = "4.4 1.1 .1."
BLADES = "2.2 .2."
LIGHT_PATCH = "..4444. 4444444 .444..."
DARK_PATCH = ".2222.. 2222222 ...222."
DAISIES = "w... 2..w ...2"
BUTTERCUPS = "..y. y.2. 2..y"
RIPPLE = "...444.. 444222.4 222...42"
SHORT_RIPPLE = "..444 44222 22..."
PEBBLE = "54. 211"
STONE = ".55.. 54421 .1111"
SCRUB = ".ggg.. gghgh. .hhh11"
DRIFT = "....5555..... ..55555422... 5554442211222 ..222222222.."
SMALL_DRIFT = "..555... 55542122 .22222.."


def _plain(top: Ramp, side: Ramp, seed: str, *variants: Sequence[str]) -> list[Canvas]:
    colours = legend(top, w=WHITE, y=YELLOW, g=SWAMP[5], h=SWAMP[3])
    tiles = [slab(top, side) for _ in variants]
    for n, (tile, marks) in enumerate(zip(tiles, variants)):
        scatter(tile, marks, colours, f"{seed}{n}")
    return tiles


def grass() -> list[Canvas]:
    return _plain(
        GRASS, EARTH, "grass",
        (LIGHT_SWARD, DARK_SWARD, TUFT, BLADES, "44", "22"),
        (DARK_SWARD, LIGHT_PATCH, SMALL_TUFT, DAISIES, BLADES, "44"),
        (LIGHT_SWARD, TUFT, TUFT, BLADES, "444", "22"),
        (LIGHT_SWARD, BUTTERCUPS, SMALL_TUFT, BLADES, BLADES, "222"),
        (DARK_SWARD, LIGHT_SWARD, SMALL_TUFT, BLADES, "5.5 .4.", "44"),
    )


def sand() -> list[Canvas]:
    return _plain(
        SAND, SANDSTONE, "sand",
        (RIPPLE, SHORT_RIPPLE, SHORT_RIPPLE, "1", "2"),
        (RIPPLE, RIPPLE, PEBBLE, "2", "5"),
        (RIPPLE, SHORT_RIPPLE, "444", "22", "1", "2"),
        (RIPPLE, LIGHT_PATCH, SHORT_RIPPLE, "222", "22", "1"),
    )


def dirt() -> list[Canvas]:
    return _plain(
        DIRT, EARTH, "dirt",
        (DARK_SWARD, LIGHT_PATCH, SCRUB, PEBBLE, "1", "22", "44"),
        (LIGHT_SWARD, DARK_PATCH, STONE, SMALL_TUFT, BLADES, "222", "1"),
        (DARK_PATCH, LIGHT_PATCH, TUFT, TUFT, "444", "22", "1"),
        (DARK_SWARD, LIGHT_SWARD, PEBBLE, PEBBLE, SMALL_TUFT, "22"),
    )


def snow() -> list[Canvas]:
    return _plain(
        SNOW, ICE, "snow",
        (DRIFT, SMALL_DRIFT, "555", "22"),
        (SMALL_DRIFT, SMALL_DRIFT, LIGHT_PATCH, "5", "22"),
        (DRIFT, RIPPLE, "55", "5"),
        (SMALL_DRIFT, RIPPLE, SHORT_RIPPLE, "555", "22"),
    )
