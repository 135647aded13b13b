"""Writes tiles as small indexed PNG files, and all of them as a contact sheet."""

# Debian's Pillow comes without type stubs.
# mypy: disable-error-code="import"

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from canvas import HEIGHT, WIDTH, Canvas

SHEET_COLUMNS = 12
SHEET_ZOOM = 5
SHEET_BACKGROUND = (44, 46, 56)


def save_tile(tile: Canvas, path: Path) -> None:
    """Saves a tile with only its own colours; index 0 is transparent. It is not compressed, for the core's sake."""
    colours = sorted(set(tile.values()))
    image = Image.new("P", (WIDTH, HEIGHT), 0)
    image.putpalette([0, 0, 0] + [channel for c in colours for channel in c])
    for point, colour in tile.items():
        image.putpixel(point, colours.index(colour) + 1)
    image.save(path, "PNG", compress_level=0, transparency=0)


def save_sheet(tiles: Sequence[Canvas], path: Path) -> None:
    """Saves the tiles enlarged, side by side."""
    across, down = WIDTH + 2, HEIGHT + 2
    rows = -(-len(tiles) // SHEET_COLUMNS)
    sheet = Image.new("RGB", (SHEET_COLUMNS * across, rows * down), SHEET_BACKGROUND)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, SHEET_COLUMNS)
        for (x, y), colour in tile.items():
            sheet.putpixel((column * across + 1 + x, row * down + 1 + y), colour)
    size = (sheet.width * SHEET_ZOOM, sheet.height * SHEET_ZOOM)
    sheet.resize(size, Image.Resampling.NEAREST).save(path, "PNG", optimize=True)
