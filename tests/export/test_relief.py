"""relief.png shows the world's land, slopes and rivers where they are, whatever draws it."""
import json
import struct
import unittest

import numpy as np
from PIL import Image
from programs import ProgramTest


def is_blue(pixels):
    return (pixels[..., 2] > pixels[..., 0] + 40) & (pixels[..., 2] > pixels[..., 1])


class Relief(ProgramTest):
    def relief(self, *arguments, backend="cpu"):
        self.hexworld(*arguments, "--backend", backend, "--outputs", "relief,json", "--out", "out")
        return np.asarray(Image.open(self.dir / "out/relief.png")).astype(int)

    def at_centres(self, pixels):
        rows, cols = np.indices(np.shape(self.json("out/map.json")["tiles"]))
        height, width = pixels.shape[:2]
        return pixels[((rows + 0.5) * height / len(rows)).astype(int),
                      ((cols + 0.25 + rows % 2 / 2) * width / len(cols[0])).astype(int)]

    def test_land_and_water_lie_where_their_cells_do_and_both_backends_agree(self):
        world = ["--rows", 8, "--cols", 40, "--river-count", 0]
        pixels = self.relief(*world)
        is_water = np.char.endswith(self.json("out/map.json")["tiles"], "water")
        self.assertTrue(0.1 < is_water.mean() < 0.9)
        self.assertGreater((is_blue(self.at_centres(pixels)) == is_water).mean(), 0.97)
        self.assertTrue((self.relief(*world, backend="gpu") == pixels).all())

    def test_a_slope_is_lit_from_the_north_west_without_a_trace_of_hexagons(self):
        def tilted_lake(rise):
            heights = [[40000 + rise * (2 * col + row % 2 - 40) for col in range(40)] for row in range(6)]
            zeros = [[0] * 40] * 6
            (self.dir / "floor.json").write_text(json.dumps({
                "rows": 6, "cols": 40, "tiles": [["water"] * 40] * 6, "dy": zeros, "numbers": zeros,
                "elevation": heights, "sea_elevation": 16384}))
            pixels = self.relief("render", "floor.json").sum(axis=2)
            return pixels[:, 200:-200]

        facing, away = tilted_lake(550), tilted_lake(-550)
        self.assertGreater(facing.mean(), away.mean() + 3)
        self.assertLessEqual(np.ptp(facing), 3)

    def test_a_river_is_drawn_along_its_cells(self):
        zeros = [[0] * 40] * 5
        (self.dir / "plain.json").write_text(json.dumps({
            "rows": 5, "cols": 40, "tiles": [["grass"] * 40] * 5, "dy": zeros, "numbers": zeros,
            "rivers": [[[2, col] for col in range(10, 40)]]}))
        river = is_blue(self.relief("render", "plain.json"))
        height, width = river.shape
        self.assertTrue(river[height * 2 // 5:height * 3 // 5, width * 12 // 40:width * 39 // 40].any(axis=0).all())
        self.assertFalse(river[:, :width * 9 // 40].any() or river[:height // 3].any())

    def test_a_hexagon_is_clear_outside_and_a_wrapped_world_has_no_seam(self):
        alpha = self.relief("--shape", "hexagon", "--radius", 4)[..., 3]
        self.assertEqual((alpha[0, 0], alpha[len(alpha) // 2, len(alpha[0]) // 2]), (0, 255))
        pixels = self.relief("--wrap", "--rows", 12, "--cols", 50, "--land-percent", 90)
        steps = np.abs(pixels - np.roll(pixels, 1, axis=1)).mean(axis=(0, 2))
        self.assertLess(steps[0], 2 * max(steps[1], steps[-1]))

    def test_a_wide_sparse_world_is_shrunk_as_the_whole_one_is(self):
        world = ["--rows", 70, "--cols", 9000, "--outputs", "world"]
        pictures = []
        for name, flags in (("whole", []), ("sparse", ["--sparse"])):
            self.hexworld(*world, *flags, "--out", name)
            self.hexworld("render", f"{name}/map.hexw", "--outputs", "relief", "--out", name)
            pictures.append((self.dir / name / "relief.png").read_bytes())
        self.assertEqual(struct.unpack(">II", pictures[0][16:24]), (3000, 20))
        self.assertEqual(pictures[0], pictures[1])


if __name__ == "__main__":
    unittest.main()
