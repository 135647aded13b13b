"""Tile sets as people really make them are drawn right, or the run says what is wrong."""
import shutil
import unittest

import numpy as np
from PIL import Image, ImageDraw

from pictures import PictureTest
from programs import SOURCE

WORLD = "--rows 8 --cols 9 --backend cpu --height-px 0 --river-count 0 --land-percent 90 --tiles art".split()
GROUND = (10, 90, 200, 255)


class RealArt(PictureTest):
    def make_art(self, size, corners):
        tile = Image.new("RGBA", size)
        ImageDraw.Draw(tile).polygon(corners, fill=GROUND)
        (self.dir / "art").mkdir()
        for path in SOURCE.glob("tiles/*_0_tile.png"):
            tile.save(self.dir / "art" / path.name)

    def test_flat_topped_tiles_are_refused_with_the_fix(self):
        self.make_art((72, 72), [(0, 36), (18, 0), (53, 0), (71, 36), (53, 71), (18, 71)])
        self.assertRegex(self.hexworld(*WORLD, code=2).stderr, "flat side up.*90 degrees")
        for path in (self.dir / "art").iterdir():
            Image.fromarray(np.rot90(self.rgba(path))).save(path)
        self.hexworld(*WORLD)

    def test_misnamed_tiles_are_named_and_other_files_are_not(self):
        shutil.copytree(SOURCE / "tiles", self.dir / "art")
        misnamed = ["forrest_9_tile.png", "forest_9.png", "Deep_Water_tile.png"]
        for name in misnamed + ["river_l_0_tile.png", "preview.png"]:
            shutil.copy(self.dir / "art/forest_0_tile.png", self.dir / "art" / name)
        warnings = [line for line in self.hexworld(*WORLD).stderr.splitlines() if "warning" in line]
        self.assertEqual(sorted(line.split("art/")[1].split()[0] for line in warnings), sorted(misnamed))

    def test_steep_slopes_open_no_gaps_between_rows(self):
        self.make_art((40, 46), [(19, 0), (20, 0), (39, 11), (39, 34), (20, 45), (19, 45), (0, 34), (0, 11)])
        self.hexworld("--tiles", "art", "--rows", 30, "--cols", 30, "--height-max-neighbor-delta", 8)
        self.assertGreater(np.abs(np.diff(self.json()["dy"], axis=0)).max(), 4)
        self.assertTrue((self.rgba("map.png")[150:-150, 50:-50, 3] == 255).all())

    def test_tokens_on_small_art_are_centred_and_apart(self):
        self.make_art((18, 18), [(7, 0), (14, 4), (14, 13), (7, 17), (0, 13), (0, 4)])
        self.assertNotIn("warning", self.hexworld(*WORLD, "--numbers").stderr)
        world, picture = self.json(), self.rgba("map.png")
        marked = (picture != GROUND).any(axis=2) & (picture[..., 3] > 0)
        numbered = np.argwhere(world["numbers"])
        self.assertGreater(len(numbered), 10)
        for row, col in numbered:
            x, y = col * world["step_x"] + row % 2 * world["row_off_x"], 28 + row * world["row_step_y"]
            across = np.flatnonzero(marked[y + 3:y + 13, x:x + 15].any(axis=0))
            self.assertLessEqual(abs(across.mean() - 7), 1)
            self.assertLessEqual(len(across), 9)
        self.assertIn("too small", self.hexworld(*WORLD, "--numbers", "--coords").stderr)


if __name__ == "__main__":
    unittest.main()
