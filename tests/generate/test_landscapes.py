"""The generator's land, measured by the shared checkers and against Earth where those are at hand."""
import subprocess
import sys
import unittest

import numpy as np
from PIL import Image
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from programs import SANITIZED, SHARED, ProgramTest

CPU = ("--backend", "cpu")
EARTH = ("--elevation", SHARED / "earth/elevation.png", "--elevation-sea", 16384, "--latitude-north", 90,
         "--latitude-south", -90, "--wrap", "--rows", 360, "--cols", 720)
ROW_STEPS = (0, 1, 1, 0, -1, -1)
COL_STEPS = ((1, 0, -1, -1, -1, 0), (1, 1, 0, -1, 0, 1))
LAST_WATER, COAST = 3, 16384


def landmass_sizes(land):
    """On a wrapped map."""
    rows, cols = np.nonzero(land)
    starts, ends = [], []
    for way in range(3):
        near_rows = np.minimum(rows + ROW_STEPS[way], land.shape[0] - 1)
        near_cols = (cols + np.where(rows % 2, COL_STEPS[1][way], COL_STEPS[0][way])) % land.shape[1]
        joined = land[near_rows, near_cols]
        starts += list((rows * land.shape[1] + cols)[joined])
        ends += list((near_rows * land.shape[1] + near_cols)[joined])
    graph = coo_matrix((np.ones(len(starts)), (starts, ends)), shape=(land.size, land.size))
    return np.bincount(connected_components(graph, directed=False)[1][land.ravel()])


class Landscapes(ProgramTest):
    def plane(self, name, folder="."):
        return np.load(self.dir / folder / f"planes/{name}.npy")

    def check(self, checker, *args):
        done = subprocess.run([sys.executable, SHARED / checker, *args], cwd=self.dir, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_small_wrapped_worlds_have_several_continents_and_a_lake(self):
        self.hexworld(*CPU, "--rows", 52, "--cols", 80, "--wrap", "--seeds", "1..30",
                      "--outputs", "npy")
        several = lakes = 0
        for seed in range(1, 31):
            land = self.plane("tile", f"seed-{seed}") > LAST_WATER
            several += (landmass_sizes(land) > land.sum() / 10).sum() >= 2
            lakes += (~land & (self.plane("elevation", f"seed-{seed}") >= COAST)).any()
        self.assertGreaterEqual(min(several, lakes), 24)

    def test_neither_the_plan_nor_the_blocks_show_in_the_heights(self):
        for step in (2, 16):
            self.hexworld(*CPU, "--rows", 640, "--cols", 640, "--plan-step", step, "--sea-level", 0,
                          "--border-strength", 0, "--dice", "false", "--outputs", "npy")
            height = self.plane("elevation").astype(float)
            # Along all three axes, since a gully is smoother along its own than across it.
            middle = height[2:-14, 1:-15]
            odd = (np.arange(len(middle)) % 2)[:, None]
            north, south = (np.where(odd, rows[:, 1:-14], rows[:, :-15]) for rows in (height[1:-15], height[3:-13]))
            bends = (abs(height[2:-14, :-16] + height[2:-14, 2:-14] - 2 * middle)
                     + abs(north[:, :-1] + south[:, 1:] - 2 * middle) + abs(north[:, 1:] + south[:, :-1] - 2 * middle))
            roughness = np.log1p(bends).reshape(39, 16, 39, 16)
            for means in (roughness.mean((0, 2, 3)), roughness.mean((0, 1, 2))):
                self.assertLess(np.exp(np.ptp(means)), 1.15, step)

    @unittest.skipIf(SANITIZED or not SHARED.is_dir(), "the checkers are absent, or have run on the plain build")
    def test_a_default_world_passes_the_checkers(self):
        self.hexworld(*CPU, "--outputs", "json")
        self.check("check_terrain.py", "map.json")
        self.check("check_world.py", "map.json", "--quality")

    @unittest.skipIf(not SHARED.is_dir(), "Earth's heights are absent")
    def test_earth_keeps_its_coasts_and_gets_its_climate_and_rivers(self):
        self.hexworld(*CPU, *EARTH, "--outputs", "npy")
        self.check("check_climate.py", "planes")
        land = np.array(Image.open(SHARED / "earth/elevation.png")) >= COAST
        self.assertGreater(((self.plane("tile") > LAST_WATER) == land).mean(), 0.99)

        course = self.plane("course") & 7
        rows, cols = np.nonzero(course)
        for name, upstream, mouth in (("Amazon", (-4, -70), (-1, -51)), ("Congo", (1, 23), (-3, 10)),
                                      ("Mississippi", (38, -90), (30, -91))):
            nearest = np.argmin((rows - (90 - upstream[0]) * 2) ** 2 + (cols - (upstream[1] + 180) * 2) ** 2)
            row, col = rows[nearest], cols[nearest]
            while course[row, col]:
                row, col = row + ROW_STEPS[course[row, col] - 1], col + COL_STEPS[row % 2][course[row, col] - 1]
            self.assertLess(np.hypot(90 - row / 2 - mouth[0], col / 2 - 180 - mouth[1]), 6, name)


if __name__ == "__main__":
    unittest.main()
