"""Holds the pixels of one tile and stamps character grids onto them."""

from collections.abc import Mapping

from palette import Colour, Ramp

WIDTH = 26
HEIGHT = 32

Point = tuple[int, int]
Canvas = dict[Point, Colour]
"""The opaque pixels of a picture; every other pixel is transparent."""

Legend = Mapping[str, Colour]


def legend(shades: Ramp, **extra: Colour) -> Legend:
    """Maps the digits to the shades of a ramp, and letters to other colours."""
    return {str(i): colour for i, colour in enumerate(shades)} | extra


def sprite(grid: str, colours: Legend, foot: Point) -> Canvas:
    """Colours a grid ('.' is clear) with the middle of its last row at `foot`."""
    rows = grid.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"the rows of this grid differ in length:\n{grid}")
    left = foot[0] - len(rows[0]) // 2
    top = foot[1] - len(rows) + 1
    return {
        (left + x, top + y): colours[char]
        for y, row in enumerate(rows)
        for x, char in enumerate(row)
        if char != "."
    }


def shade(shades: Ramp, level: float, darkest: int = 1) -> Colour:
    """Picks the shade nearest to `level`, by default never the outline."""
    return shades[max(darkest, min(len(shades) - 1, round(level)))]
