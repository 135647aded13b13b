"""The heightmap, read back from both files with the mapping that docs/exports.md gives."""
import json
import math
import unittest

import numpy as np
from PIL import Image

from pictures import PictureTest, measures_memory, neighbours

PITCH, RADIUS = math.sqrt(3) / 2, 1 / math.sqrt(3)


def centre(row, col, first_row=0):
    return col + 0.5 + row % 2 / 2, (row - first_row) * PITCH + RADIUS


class Heightmap(PictureTest):
    def heights(self, *args):
        self.note = self.hexworld(*args, "--backend", "cpu", "--outputs", "heightmap,json", "--out", "out").stderr
        self.world = self.json("out/map.json")
        with Image.open(self.dir / "out/heightmap.png") as picture:
            heights = np.array(picture).astype(int)
        self.assertEqual((self.dir / "out/heightmap.r16").read_bytes(), heights.astype("<u2").tobytes())
        return heights

    def slope(self, *args):
        """A world whose centres lie on the plane 20000 + 700 x + 900 y."""
        self.hexworld("--rows", 12, "--cols", 20, "--river-count", 0, "--outputs", "json", "--backend", "cpu")
        world = self.json()
        world["elevation"] = [[round(20000 + np.dot((700, 900), centre(r, c))) for c in range(20)] for r in range(12)]
        (self.dir / "map.json").write_text(json.dumps(world))
        return self.heights("render", "map.json", *args)

    def assert_on_the_plane(self, heights, px_per_cell, corner, first, last):
        """Between the cell widths `first` and `last`, which are (x, y), with the pixel (0, 0) at `corner`."""
        y, x = np.indices(heights.shape) / px_per_cell + np.reshape(corner[::-1], (2, 1, 1))
        inside = (x >= first[0]) & (x <= last[0]) & (y >= first[1]) & (y <= last[1])
        self.assertGreater(inside.sum(), 500)
        self.assertLessEqual(abs(heights - (20000 + 700 * x + 900 * y))[inside].max(), 1)

    def test_centres_match_elevation_within_the_stated_tolerance(self):
        """The nearest pixel is within 0.58 / k of a cell's greatest difference from a neighbour."""
        for args in "--rows 41 --cols 60", "--rows 30 --cols 40 --wrap", "--shape hexagon --radius 15":
            heights = self.heights(*args.split())
            world, cols = self.world, self.world["cols"]
            cells = {(r, c): h for r, row in enumerate(world["elevation"]) for c, h in enumerate(row)
                     if world["tiles"][r][c] != "none"}
            lowest, highest = min(cells.values()), max(cells.values())
            for (row, col), height in cells.items():
                steepest = max(abs(cells.get((r, c % cols), lowest) - height) for r, c in neighbours(row, col))
                x, y = centre(row, col)
                found = heights[round(8 * y), round(8 * x) % heights.shape[1]]
                self.assertLessEqual(abs(found - height), 0.073 * steepest + 0.5, (args, row, col))
            self.assertIn(f"{heights.shape[1]} x {heights.shape[0]} pixels; heights run from {lowest} to {highest}",
                          self.note)
            self.assertIn(f"sea's level is {world['sea_elevation']}", self.note)
        self.assertEqual(heights[0, 0], lowest)

    def test_a_plane_stays_a_plane_with_square_pixels_and_north_on_top(self):
        heights = self.slope()
        self.assertEqual(heights.shape, (86, 164))
        self.assert_on_the_plane(heights, 8, (0, 0), (1, RADIUS), (19.5, centre(11, 0)[1]))

    def test_a_region_from_an_odd_row_keeps_its_stagger(self):
        heights = self.slope("--region", "3,4,6,9")
        self.assertEqual(heights.shape, (44, 76))
        self.assert_on_the_plane(heights, 8, (4, 3 * PITCH), (5, centre(3, 0)[1]), (12.5, centre(8, 0)[1]))

    def test_a_square_centres_the_map_on_the_sea_floor(self):
        heights = self.slope("--heightmap-size", 257)
        self.assertEqual(heights.shape, (257, 257))
        margin = (20.5 - 11 * PITCH - 2 * RADIUS) / 2
        self.assert_on_the_plane(heights, 256 / 20.5, (0, -margin), (1, RADIUS), (19.5, centre(11, 0)[1]))
        self.assertEqual({*heights[:60].flat, *heights[-60:].flat}, {self.world["sea_elevation"] - 1})

    def test_the_manuals_steps_give_unity_the_north_at_its_greatest_z(self):
        """As its ImportRawHeightmap reads a file, with the byte order Windows and Flip Vertically."""
        self.slope("--heightmap-size", 33)
        raw = np.fromfile(self.dir / "out/heightmap.r16", "<u2")
        by_z_and_x = raw.reshape(round(math.sqrt(raw.size)), -1)[::-1].astype(int)
        step = 20.5 / 32
        self.assertAlmostEqual(by_z_and_x[17, 16] - by_z_and_x[16, 16], -900 * step, delta=2)
        self.assertAlmostEqual(by_z_and_x[16, 17] - by_z_and_x[16, 16], 700 * step, delta=2)

    def test_a_wrapped_world_tiles_without_a_seam(self):
        wrapped = self.heights("--rows", 30, "--cols", 40, "--wrap")
        self.assertEqual(wrapped.shape[1], 40 * 8)
        self.world["elevation"] = np.roll(self.world["elevation"], 7, axis=1).tolist()
        (self.dir / "turned.json").write_text(json.dumps(self.world))
        np.testing.assert_allclose(self.heights("render", "turned.json"), np.roll(wrapped, 7 * 8, axis=1), atol=1)

    def test_the_smallest_worlds_export(self):
        self.assertEqual(set(self.heights("--rows", 1, "--cols", 1).flat), {self.world["elevation"][0][0]})
        self.assertEqual(self.heights("--rows", 2, "--cols", 1, "--heightmap-size", 2).shape, (2, 2))

    @measures_memory
    def test_memory_does_not_follow_the_picture(self):
        common = "--backend cpu --rows 20 --cols 200 --outputs heightmap --heightmap-size "
        self.assert_streams(common + "1009", common + "8129")


if __name__ == "__main__":
    unittest.main()
