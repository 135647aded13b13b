"""Water has shaped the land at the scale of its cells, and every part has something to see."""
import unittest

import numpy as np
from scipy.ndimage import uniform_filter
from scipy.sparse import csr_matrix, identity
from scipy.sparse.linalg import spsolve

from programs import SANITIZED, SHARED, ProgramTest, run

CPU = ("--backend", "cpu")
LAST_WATER, SAND, DUNES, FOREST, DIRT, HILLS, MOUNTAINS = 3, 4, 5, 8, 12, 14, 15
SIDES = (4096, 65536) if SANITIZED else (4096, 65536, 1048576)
FAR_SIDE = 256


def neighbours(shape):
    """By hw_direction; a cell itself beyond the border."""
    rows, cols = np.indices(shape)
    found = []
    for down, even, odd in ((0, 1, 1), (1, 0, 1), (1, -1, 0), (0, -1, -1), (-1, -1, 0), (-1, 0, 1)):
        row, col = rows + down, cols + np.where(rows % 2, odd, even)
        is_inside = (row >= 0) & (row < shape[0]) & (col >= 0) & (col < shape[1])
        found.append(np.where(is_inside, row * shape[1] + col, rows * shape[1] + cols).ravel())
    return np.array(found)


def summed_downstream(receiver, amounts):
    own = np.arange(receiver.size)
    moves = receiver != own
    steps = csr_matrix((np.ones(moves.sum()), (receiver[moves], own[moves])), shape=(own.size, own.size))
    return spsolve((identity(own.size) - steps).tocsc(), amounts)


class Relief(ProgramTest):
    def planes(self, *args):
        self.hexworld(*args, *CPU, "--outputs", "npy")
        return {path.stem: np.load(path) for path in (self.dir / "planes").glob("*.npy")}

    def from_afar(self, side):
        self.hexworld(*CPU, "--rows", side, "--cols", side, "--dice", "false", "--sparse")
        near = min(side // FAR_SIDE, 1024)
        planes = self.planes("render", "map.hexw", "--zoom", f"1/{near}")
        return {name: plane[::side // near // FAR_SIDE, ::side // near // FAR_SIDE] for name, plane in planes.items()}

    def crop_where(self, side, suits, size):
        """The crop in the middle of the part of the world that suits best."""
        score = uniform_filter(suits.astype(float), max(3, size * FAR_SIDE // side), mode="constant")
        corner = np.array(np.unravel_index(score.argmax(), score.shape)) * (side // FAR_SIDE) - size // 2
        row, col = corner.clip(0, side - size) // 2 * 2
        return self.planes("render", "map.hexw", "--crop", f"{row},{col},{size},{size}")

    def assert_carved(self, planes):
        height, land = planes["elevation"].ravel().astype(int), planes["tile"].ravel() > LAST_WATER
        around, own = neighbours(planes["tile"].shape), np.arange(height.size)
        inner = land & (around != own).all(0)
        self.assertFalse((inner & (height[around].min(0) > height)).any(), "a closed pit")

        # The heights alone lead water into long streams, and those lie in valleys.
        lowest = around[height[around].argmin(0), own]
        gathered = summed_downstream(np.where(inner & (height[lowest] < height), lowest, own), np.ones(own.size))
        self.assertGreater((gathered[inner] >= 500).mean(), 0.01)
        sunk = uniform_filter(planes["elevation"].astype(float), 15).ravel() - height
        self.assertGreater((sunk[inner & (gathered >= 100)] > 0).mean(), 0.85)

        # No direction is favoured over the other two, and the flow plane is near the true catchment.
        drain = planes["drain"].ravel().astype(int)
        axes = np.bincount((drain[land] - 1) % 3) / land.sum()
        self.assertLess(np.ptp(axes), 0.15)
        receiver = np.where(land, around[(drain - 1) % 6, own], own)
        is_whole = inner & (summed_downstream(receiver, (around == own).any(0) * 1.0) < 0.5)
        miss = (planes["flow"].ravel() - 1.0) / 4 - np.log2(summed_downstream(receiver, np.ones(own.size)))
        self.assertLess(np.abs(miss[is_whole]).mean(), 0.7)

    def test_uplands_have_ridges_and_valleys_at_every_size(self):
        for side in SIDES:
            with self.subTest(side=side):
                self.assert_carved(self.crop_where(side, self.from_afar(side)["tile"] == MOUNTAINS, 300))

    def test_so_has_a_default_world_zoomed_in(self):
        steep = uniform_filter(np.isin(self.planes()["tile"], (HILLS, MOUNTAINS)) * 1.0, 20, mode="constant")
        row, col = (np.array(np.unravel_index(steep.argmax(), steep.shape)) - 10).clip(0) // 2 * 2
        self.assert_carved(self.planes("--zoom", 16, "--crop", f"{row},{col},20,20"))

    def test_a_plain_has_hills_woods_streams_and_ponds_and_a_desert_has_dry_valleys(self):
        side = SIDES[-1]
        far = self.from_afar(side)
        plain = self.crop_where(side, (far["tile"] == FOREST) & (far["elevation"] < 19500), 512)
        self.assertGreater((plain["course"] > 0).mean(), 0.03)
        self.assertTrue((plain["tile"] <= LAST_WATER).any())
        self.assertTrue(0.01 < (plain["tile"] == HILLS).mean() < 0.4)
        self.assertGreaterEqual(len(np.unique(plain["tile"])), 6)
        self.assertEqual(set(np.unique(plain["course"] >> 6)), {0, 1, 2})

        desert = self.crop_where(side, np.isin(far["tile"], (SAND, DUNES)), 512)
        self.assertLess((desert["course"] > 0).mean(), (plain["course"] > 0).mean() / 2)
        is_dry_valley = (desert["flow"] > 33) & (desert["course"] == 0)
        is_sand = np.isin(desert["tile"], (SAND, DUNES))
        self.assertGreater(is_dry_valley.mean(), 0.02)
        self.assertLess(is_sand[is_dry_valley].mean(), is_sand.mean() - 0.15)

    @unittest.skipIf(SANITIZED or not SHARED.is_dir(), "the checker is absent, or has run on the plain build")
    def test_the_shared_checker_agrees(self):
        self.crop_where(65536, self.from_afar(65536)["tile"] == HILLS, 900)
        run(SHARED / "check_relief.py", self.dir / "planes")


if __name__ == "__main__":
    unittest.main()
