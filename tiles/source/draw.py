"""Redraws every tile as <type>_<n>_tile.png."""

import argparse
from pathlib import Path

from badlands import clay
from checks import check
from dunes import dunes
from fields import wheat
from hills import hills
from mountains import mountains
from plains import dirt, grass, sand, snow
from png import save_sheet, save_tile
from swamps import swamp, swamp_pads, swamp_reeds
from waters import deep_water, shallow_water, water
from woods import forest, jungle, taiga

# Each function is named after the type whose variants it draws.
TYPES = (
    deep_water, water, shallow_water, sand, dunes, grass, wheat, forest, jungle,
    taiga, snow, dirt, clay, hills, mountains, swamp, swamp_pads, swamp_reeds,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(__file__).resolve().parent.parent,
        metavar="DIR",
        help="folder for the tiles (default: tiles/)",
    )
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE", help="also write an enlarged contact sheet"
    )
    args = parser.parse_args()

    try:
        tiles = {draw.__name__: draw() for draw in TYPES}
        check(tiles)
        args.out.mkdir(parents=True, exist_ok=True)
        for name, variants in tiles.items():
            for n, tile in enumerate(variants):
                save_tile(tile, args.out / f"{name}_{n}_tile.png")
        if args.sheet:
            save_sheet([t for variants in tiles.values() for t in variants], args.sheet)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
