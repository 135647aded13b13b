"""What makes a default world good to look at, measured over several seeds."""
import unittest

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import distance_transform_edt

from programs import ProgramTest

SEEDS = 10
SHALLOW_WATER, SAND, DUNES, GRASS, WHEAT, FOREST, TAIGA, SNOW, DIRT, CLAY = 3, 4, 5, 6, 7, 8, 10, 11, 12, 13
COAST, HIGHLAND = 16384, 36000


class Variety(ProgramTest):
    def worlds(self, *names: str, options: tuple[object, ...] = ()) -> list[np.ndarray]:
        """Each plane by seed, row and column."""
        self.hexworld("--backend", "cpu", "--seeds", f"1..{SEEDS}", "--outputs", "npy", *options)
        return [np.array([np.load(self.dir / f"seed-{seed}/planes/{name}.npy") for seed in range(1, SEEDS + 1)])
                for name in names]

    def test_land_is_temperate_and_its_deserts_are_not_stripes(self) -> None:
        tile, = self.worlds("tile")
        land, dry = tile > SHALLOW_WATER, np.isin(tile, (SAND, DUNES, DIRT, CLAY))
        self.assertGreater(np.isin(tile[land], (GRASS, WHEAT, FOREST)).mean(), 0.34)
        self.assertTrue(0.05 < np.isin(tile[land], (SAND, DUNES)).mean() < 0.13)

        of_row = dry.sum(2, keepdims=True) / np.maximum(land.sum(2, keepdims=True), 1)
        self.assertLess(np.broadcast_to(of_row, tile.shape)[land].var() / dry[land].var(), 0.2)

    def test_a_range_in_the_westerlies_is_drier_on_its_east(self) -> None:
        elevation, humidity = (plane[:, :100].astype(int) for plane in self.worlds("elevation", "humidity"))
        west, crest, east = np.s_[..., :-16], np.s_[..., 8:-8], np.s_[..., 16:]
        flanks = np.array([elevation[west], elevation[east]])
        ranges = (elevation[crest] > HIGHLAND) & ((flanks >= COAST) & (flanks < HIGHLAND)).all(0)
        self.assertGreater((humidity[west] - humidity[east])[ranges].mean(), 15)

    def test_the_edge_of_the_ice_is_ragged(self) -> None:
        tile, = self.worlds("tile")
        snow = tile == SNOW
        along_rows = (snow[..., 1:] & (tile[..., :-1] == TAIGA)) | (snow[..., :-1] & (tile[..., 1:] == TAIGA))
        self.assertGreater(along_rows.sum() / snow.sum(), 0.11)

    def test_few_coasts_lie_flat_along_the_border(self) -> None:
        elevation, = self.worlds("elevation")
        flat = 0
        for side in range(4):
            land = np.rot90(elevation >= COAST, side, (1, 2))
            gaps = sliding_window_view(np.where(land.any(1), land.argmax(1), 999), 20, 1)
            flat += ((gaps.max(2) < 12) & (np.ptp(gaps, axis=2) <= 3)).sum()
        self.assertLess(flat / SEEDS, 14)

    def test_the_shelf_is_wider_off_plains_than_off_ranges(self) -> None:
        tile, elevation = self.worlds("tile", "elevation")
        offshore = np.array([distance_transform_edt(one < COAST) for one in elevation])
        from_range = np.array([distance_transform_edt(one < HIGHLAND) for one in elevation])
        shallow = tile == SHALLOW_WATER
        ring = (offshore > 2) & (offshore <= 4)
        self.assertGreater(shallow[ring & (from_range > 15)].mean(), 1.5 * shallow[ring & (from_range < 7)].mean())

    def test_a_wrapped_world_has_two_poles_and_a_flat_one_has_one(self) -> None:
        for options, is_south_cold in ((), False), (("--wrap",), True):
            temperature, = self.worlds("temperature", options=options)
            north, middle, south = (temperature[:, row].mean() for row in (0, 100, -1))
            self.assertLess(north, middle - 50)
            self.assertEqual(south < middle - 50, is_south_cold)


if __name__ == "__main__":
    unittest.main()
