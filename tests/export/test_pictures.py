"""map.png, topography.png and overview.png, against pictures made another way."""
import shutil
import subprocess
import sys
import unittest

import numpy as np
from PIL import Image

from programs import SHARED, SOURCE, ProgramTest

RIVER_WATER = [(62, 158, 204, 255), (112, 202, 226, 255)]


class Pictures(ProgramTest):
    def pixels(self, name="map.png", mode="RGBA"):
        with Image.open(self.dir / name) as picture:
            return np.asarray(picture.convert(mode))

    def first_variants(self, alpha=255):
        (self.dir / "art").mkdir()
        art = {}
        for path in (SOURCE / "tiles").glob("*_0_tile.png"):
            with Image.open(path) as stored:
                tile = stored.convert("RGBA")
            tile.putalpha(tile.getchannel("A").point(lambda a: a and alpha))
            tile.save(self.dir / "art" / path.name)
            art[path.name.removesuffix("_0_tile.png")] = tile
        return art

    def composed_by_pillow(self, art):
        world = self.json()
        top = world["config"]["height_px"] + 28
        picture = Image.new("RGBA", (world["row_off_x"] + (world["cols"] - 1) * world["step_x"] + world["tile_width"],
                                     top + (world["rows"] - 1) * world["row_step_y"] + world["tile_height"]))
        for r, row in enumerate(world["tiles"]):
            for c, name in enumerate(row):
                if name != "none":
                    picture.alpha_composite(art[name], (c * world["step_x"] + r % 2 * world["row_off_x"],
                                                        top + r * world["row_step_y"] + world["dy"][r][c]))
        return np.asarray(picture)

    def test_the_map_is_its_tiles_drawn_in_order_in_any_layout(self):
        art = self.first_variants()
        seen = set()
        for flags in ["", "--tile-w 30", "--tile-h 40", "--step-x 20", "--row-off-x 3", "--row-step-y 21",
                      "--height-px 9", "--shape hexagon", "--backend gpu --compression small"]:
            self.hexworld(*f"--rows 21 --cols 26 --river-count 0 --tiles art {flags}".split())
            np.testing.assert_array_equal(self.pixels(), self.composed_by_pillow(art), flags)
            seen.add(self.pixels().tobytes())
        self.assertEqual(len(seen), 8)

    def test_soft_alpha_blends_as_pillow_does(self):
        art = self.first_variants(alpha=150)
        self.hexworld(*"--rows 12 --cols 12 --river-count 0 --tiles art".split())
        self.assertLessEqual(np.abs(self.pixels().astype(int) - self.composed_by_pillow(art)).max(), 1)

    def test_both_backends_write_the_same_json_and_pixels(self):
        for backend in ("cpu", "gpu"):
            self.hexworld("--backend", backend, "--out", backend)
        self.assertEqual((self.dir / "cpu/map.json").read_bytes(), (self.dir / "gpu/map.json").read_bytes())
        np.testing.assert_array_equal(self.pixels("cpu/map.png"), self.pixels("gpu/map.png"))

    def test_rivers_are_unbroken_in_all_six_directions_and_through_forest(self):
        self.hexworld("--rows", 90, "--cols", 120, "--rainfall", 0.7)
        world, pixels = self.json(), self.pixels()
        water = (pixels == RIVER_WATER[0]).all(axis=2) | (pixels == RIVER_WATER[1]).all(axis=2)
        directions, tiles = set(), set()
        for river in world["rivers"]:
            for cells in zip(river, river[1:-1]):
                (x0, y0), (x1, y1) = [(c * 23 + r % 2 * 12 + 13, 88 + r * 17 + 18 + world["dy"][r][c])
                                      for r, c in cells]
                left, top = min(x0, x1) - 12, min(y0, y1) - 12
                window = water[top:max(y0, y1) + 12, left:max(x0, x1) + 12]
                ys, xs = np.indices(window.shape)
                reached = window & (np.hypot(xs + left - x0, ys + top - y0) < 7)
                for _ in range(40):
                    grown = np.pad(reached, 1)
                    reached = window & (reached | grown[2:, 1:-1] | grown[:-2, 1:-1]
                                        | grown[1:-1, 2:] | grown[1:-1, :-2])
                self.assertTrue((reached & (np.hypot(xs + left - x1, ys + top - y1) < 7)).any(), cells)
                directions.add((cells[1][0] - cells[0][0], x1 > x0))
                tiles.add(world["tiles"][cells[0][0]][cells[0][1]])
        self.assertEqual(len(directions), 6)
        self.assertLessEqual({"forest", "jungle"}, tiles)

    def test_a_region_is_a_crop_and_a_scale_repeats_pixels(self):
        size = "--rows 30 --cols 30 --numbers --coords".split()
        self.hexworld(*size)
        self.hexworld(*size, "--region", "7,5,6,9", "--scale", 3, "--out", "part")
        crop = self.pixels()[7 * 17:7 * 17 + 88 + 5 * 17 + 32, 5 * 23:5 * 23 + 12 + 8 * 23 + 26]
        np.testing.assert_array_equal(self.pixels("part/map.png"), crop.repeat(3, axis=0).repeat(3, axis=1))

    def faces(self, world):
        pixels = self.pixels()
        for r, row in enumerate(world["dy"]):
            for c, dy in enumerate(row):
                x, y = c * 23 + r % 2 * 12 + 12, 88 + r * 17 + 17 + dy
                yield r, c, pixels[y - 5:y + 5, x - 7:x + 9]

    def test_each_number_has_its_own_token_and_six_and_eight_are_red(self):
        self.hexworld("--rows", 30, "--cols", 30, "--numbers")
        world, tokens = self.json(), {}
        for r, c, face in self.faces(world):
            if world["numbers"][r][c]:
                tokens.setdefault(face[:, 3:12].tobytes(), set()).add(world["numbers"][r][c])
                self.assertEqual((face[:, 3:12] == (200, 30, 34, 255)).all(axis=2).any(),
                                 world["numbers"][r][c] in (6, 8))
        self.assertEqual(sorted(map(list, tokens.values())), [[number] for number in range(2, 13)])

    def test_coordinates_are_the_column_and_then_the_row(self):
        self.hexworld("--rows", 12, "--cols", 15, "--coords")
        glyphs = {}
        for r, c, face in self.faces(self.json()):
            for place, digit in enumerate(f"{c + 1:02}{r + 1:02}"):
                glyphs.setdefault(face[3:8, 4 * place:4 * place + 3].tobytes(), set()).add(digit)
        self.assertEqual(sorted(map(list, glyphs.values())), [[digit] for digit in "0123456789"])

    def test_topography_is_a_hexagon_for_each_cell_rising_with_elevation(self):
        self.hexworld("--shape", "hexagon", "--radius", 30)
        world, grey = self.json(), self.pixels("topography.png", "L")
        wanted, land = np.zeros_like(grey), []
        for r, row in enumerate(world["tiles"]):
            for c, name in enumerate(row):
                x, y = c * 6 + r % 2 * 3 + 3, r * 5
                if name != "none" and "water" not in name:
                    land.append((world["elevation"][r][c], grey[y + 3, x]))
                    for dy, half in enumerate([1, 2, 3, 3, 3, 2, 1]):
                        wanted[y + dy, x - half:x + half] = grey[y + 3, x]
        np.testing.assert_array_equal(grey, wanted)
        greys = [value for _, value in sorted(land)]
        self.assertEqual(greys, sorted(greys))
        self.assertTrue(greys[0] >= 1 and greys[-1] > 150)

    def test_the_overview_fits_4096_pixels_and_a_large_map_gets_a_note(self):
        done = self.hexworld("--rows", 10, "--cols", 1500, "--outputs", "map,overview")
        self.assertRegex(done.stderr, r"34515 x 273 .*overview.*pyramid")
        self.assertEqual(self.pixels("overview.png").shape, (18, 2158, 4))
        self.hexworld("--rows", 10, "--cols", 80, "--outputs", "overview", "--scale", 32)
        self.assertEqual(self.pixels("overview.png").shape, (2 * 273, 2 * 1855, 4))

    @unittest.skipUnless(shutil.which("pngcheck"), "needs pngcheck")
    def test_every_png_is_well_formed_and_small_is_smaller(self):
        for effort in ("fast", "small"):
            self.hexworld(*"--rows 60 --cols 80 --outputs map,topography,overview,heightmap".split(),
                          "--compression", effort, "--out", effort)
        subprocess.run(["pngcheck", "-q", *self.dir.glob("*/*.png")], check=True)
        self.assertLess((self.dir / "small/map.png").stat().st_size, 0.9 * (self.dir / "fast/map.png").stat().st_size)

    @unittest.skipUnless((SHARED / "check_world.py").exists(), "needs the independent checker")
    def test_the_independent_checker_finds_no_fault(self):
        for flags in ["--seed 5", "--seed -1 --wrap", "--seed 4294967296 --shape hexagon --radius 40"]:
            self.hexworld("--outputs", "json", *flags.split())
            subprocess.run([sys.executable, SHARED / "check_world.py", self.dir / "map.json"]
                           + ["--quality"] * (flags == "--seed 5"), check=True)


if __name__ == "__main__":
    unittest.main()
