"""An island that no turn or mirror leaves alike, and the test of whether a world has it."""
import shutil

import numpy as np

from programs import ProgramTest

ROWS, COLS = 48, 64


def island(width=320, height=240):
    """Heights from 1 at the summit, through 0 at the coast."""
    y, x = np.mgrid[:height, :width]
    x, y = (x + 0.5) / width, (y + 0.5) / height
    body = 1 - np.hypot((x - 0.37) / 0.24, (y - 0.43) / 0.3)
    cape = 0.5 - 0.5 * np.hypot((x - 0.62) / 0.26, (y - 0.63) / 0.14)
    return np.maximum(body, cape)


LAND = island(COLS, ROWS) > 0


class IslandTest(ProgramTest):
    def world(self, *arguments):
        shutil.rmtree(self.dir / "out", ignore_errors=True)
        done = self.hexworld("--rows", ROWS, "--cols", COLS, "--backend", "cpu", "--lake-strength", 0, *arguments,
                             "--outputs", "json", "--planes", "elevation", "--out", "out")
        self.said = done.stderr
        world = self.json("out/map.json")
        self.tiles, self.heights = np.array(world["tiles"]), np.array(world["elevation"])
        return self.heights >= world["sea_elevation"]

    def assert_land(self, *arguments, wanted=LAND, least=0.97):
        """By the share of the cells that are land in either which are land in both."""
        land = self.world(*arguments)
        self.assertGreaterEqual((land & wanted).sum() / (land | wanted).sum(), least)

    def assert_refused(self, *arguments, saying):
        message = self.hexworld(*arguments, "--out", "refused", code=2).stderr
        self.assertIn(saying, message)
        self.assertEqual(message.count("\n"), 1, message)
        self.assertFalse((self.dir / "refused/map.json").exists())
