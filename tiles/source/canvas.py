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


def pixels(grid: str, colours: Legend, corner: Point = (0, 0)) -> Canvas:
    """Colours a grid with its upper left at `corner`. Blanks part the rows; '.' is clear."""
    return {
        (x, y): colours[char]
        for y, row in enumerate(grid.split(), corner[1])
        for x, char in enumerate(row, corner[0])
        if char != "."
    }


def sprite(grid: str, colours: Legend, foot: Point) -> Canvas:
    """Colours a grid with the middle of its last row at `foot`."""
    rows = grid.split()
    width = max(map(len, rows))
    return pixels(grid, colours, (foot[0] - width // 2, foot[1] - len(rows) + 1))


def shade(shades: Ramp, level: float) -> Colour:
    """Picks the shade nearest to `level`, but never the outline."""
    return shades[max(1, min(len(shades) - 1, round(level)))]
