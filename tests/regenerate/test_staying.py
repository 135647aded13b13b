"""After a small change, nine in ten places away from it keep their hex, kind and name."""
import sys
import unittest

import numpy as np

from programs import BUILD, SANITIZED

if SANITIZED:
    print("skipped: an interpreter without the sanitizers' runtime cannot load the library")
    sys.exit()

sys.path.insert(0, str(BUILD / "python"))
import hexworld  # noqa: E402

PLACES = {"towns": "auto", "realms": "auto", "sites": "auto", "landmarks": True, "resources": True}
ALL = {**PLACES, "backend": "cpu"}
NAMED = "town", "site", "landmark"
SMALL_CHANGES = ({"sea_level": 0.445}, {"erosion": 0.67}, {"rainfall": 0.52}, {"warmth": 0.51},
                 {"mountain_level": 0.55}, {"forest_thresh": 0.42}, {"lake_strength": 0.55})
SEA, LAND, HILLS = (20, 60, 160), (90, 170, 70), (150, 120, 70)
BAY = 0.5, 0.88, 0.09  # Its middle and radius, as shares of the map.


def sketch(bay):
    y, x = np.mgrid[0:1:100j, 0:1:150j]
    pixels = np.full((100, 150, 3), SEA, np.uint8)
    pixels[np.hypot(y - 0.5, x - 0.5) < 0.42] = LAND
    pixels[np.hypot(y - 0.4, 2 * (x - 0.4)) < 0.15] = HILLS
    if bay:
        pixels[np.hypot(y - BAY[0], x - BAY[1]) < BAY[2]] = SEA
    return pixels


def is_away(world, cell):
    return np.hypot(cell[0] / world.rows - BAY[0], cell[1] / world.cols - BAY[1]) > 2 * BAY[2]


def places(world, types, region=None):
    return {(place.type, place.cell, place.kind, place.name) for which in types
            for place in world.places.of_type(which, region) if is_away(world, place.cell)}


def kept(old, new, types, region=None):
    before = places(old, types, region)
    return len(before & places(new, types, region)) / len(before)


def realm_names(world):
    return [realm.name for realm in world.places.realms]


class Staying(unittest.TestCase):
    def expect_kept(self, old, new, types=NAMED, region=None):
        self.assertFalse(np.array_equal(old.planes.read("tile", region), new.planes.read("tile", region)))
        self.assertGreaterEqual(kept(old, new, types, region), 0.9)

    def test_no_change_changes_nothing(self):
        old = hexworld.generate(seed=3, players=4, **ALL)
        new, listing = old.regenerate()
        self.assertEqual((new.digest, listing), (old.digest, []))
        for which in *NAMED, "resource", "start", "realm":
            self.assertEqual(new.places.of_type(which), old.places.of_type(which))
        self.assertEqual((new.places.roads, new.places.sea_routes), (old.places.roads, old.places.sea_routes))

    def test_a_bay_leaves_the_rest_and_settling_does_not_undo_that(self):
        for seed in range(1, 5):
            old = hexworld.generate(seed=seed, sketch=sketch(False), **ALL)
            new, _ = old.regenerate(sketch=sketch(True))
            self.expect_kept(old, new)
            self.expect_kept(old, new, ["resource"])
            names = {name for *_, name in places(old, ["town"])}
            self.assertGreaterEqual(len(names & {town.name for town in new.places.towns}), 0.95 * len(names))
            self.assertEqual(realm_names(new), realm_names(old))
            for form in "hexw", "json":
                settled = hexworld.from_bytes(new.to_bytes(form))
                settled.places.settle(**PLACES)
                self.assertEqual(kept(new, settled, NAMED), 1)
                self.assertEqual(realm_names(settled), realm_names(old))

    def test_small_changes_of_parameters(self):
        for seed in range(1, 4):
            old = hexworld.generate(seed=seed, **ALL)
            for change in SMALL_CHANGES:
                with self.subTest(seed=seed, **change):
                    new, _ = old.regenerate(**change)
                    self.expect_kept(old, new)
                    self.assertEqual(realm_names(new), realm_names(old))
                    self.assertAlmostEqual(len(new.places.towns) / len(old.places.towns), 1, delta=0.1)

    def test_counts_follow_their_parameters(self):
        old = hexworld.generate(seed=2, **{**ALL, "towns": 40, "realms": 4})
        for change, towns, realms in ({"sea_level": 0.47}, 40, 4), ({"towns": 60, "realms": 6}, 60, 6), \
                ({"towns": 20, "realms": 2}, 20, 2):
            new, _ = old.regenerate(**change)
            self.assertEqual((len(new.places.towns), len(new.places.realms)), (towns, realms))
            self.assertEqual(realm_names(new)[:2], realm_names(old)[:2])

    def test_a_sparse_world_with_districts(self):
        old = hexworld.generate(seed=1, rows=1280, cols=1280, sparse=True, sketch=sketch(False), **ALL)
        self.assertTrue(old.places.has_lesser)
        new, _ = old.regenerate(sketch=sketch(True))
        everywhere = 0, 0, 1280, 1280
        new = hexworld.from_bytes(new.to_bytes())
        self.expect_kept(old, new, region=everywhere)
        self.expect_kept(old, new, ["town"], everywhere)
        towns = [town.cell for town in new.places.of_type("town", everywhere)]
        self.assertEqual(len(towns), len(set(towns)))
        self.assertAlmostEqual(len(towns) / len(old.places.of_type("town", everywhere)), 1, delta=0.1)
        roads = new.planes["road"]
        self.assertGreater(np.mean([roads[cell] != 0 for cell in towns]), 0.98)


if __name__ == "__main__":
    unittest.main()
