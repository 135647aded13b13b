"""Lesser places in pictures, in the other outputs, in edits and in Python."""
import json
import re
import sys
import unittest

import numpy as np

from pictures import PictureTest
from programs import BUILD, SANITIZED

WORLD = ("--seed", 3, "--preset", "realms", "--resources", "--rows", 1100, "--cols", 1100, "--backend", "cpu")
REGION = (470, 460, 90, 110)  # Four districts meet in it.
IN_REGION = ",".join(map(str, REGION))


class Lesser(PictureTest):
    def setUp(self):
        super().setUp()
        self.report = self.hexworld(*WORLD, "--sparse", "--outputs", "world").stderr

    def render(self, source, folder, *args):
        self.hexworld("render", source, "--out", folder, *args)

    def places(self):
        """Those of the region, with their cells in the world."""
        self.render("map.hexw", "crop", "--crop", IN_REGION, "--outputs", "json,world")
        found = self.json("crop/map.json")["places"]
        return {key: [{**each, "cell": (each["cell"][0] + REGION[0], each["cell"][1] + REGION[1])}
                      for each in found[key]] for key in ("towns", "sites", "resources", "landmarks")}

    def village(self):
        return next(town for town in self.places()["towns"] if town["kind"] == "village")

    def edit(self, *args, code=0):
        done = self.hexworld("edit", "map.hexw", *args, code=code)
        return done.stdout + done.stderr

    def test_a_region_looks_the_same_held_sparse_and_cropped(self):
        self.hexworld(*WORLD, "--outputs", "world", "--out", "held")
        self.places()
        seen = []
        for hide in (), ("--hide", "names"), ("--hide", "names,sites"), ("--hide", "names,sites,towns,resources"):
            self.render("map.hexw", "a", "--outputs", "map", "--region", IN_REGION, *hide)
            self.render("held/map.hexw", "b", "--outputs", "map", "--region", IN_REGION, *hide)
            sparse = self.rgba("a/map.png")
            np.testing.assert_array_equal(sparse, self.rgba("b/map.png"), str(hide))
            if hide:
                self.render("crop/map.hexw", "c", "--outputs", "map", *hide)
                inner = np.s_[120:-120, 60:-60]
                np.testing.assert_array_equal(sparse[inner], self.rgba("c/map.png")[inner], str(hide))
            self.assertFalse(any(np.array_equal(sparse, other) for other in seen))
            seen.append(sparse)

    def test_the_other_outputs_have_the_places_of_their_region(self):
        self.hexworld(*WORLD, "--outputs", "world", "--out", "held")
        for source, folder in ("map.hexw", "a"), ("held/map.hexw", "b"):
            self.render(source, folder, "--outputs", "key,tiled,pyramid", "--region", IN_REGION)
            self.render(source, folder, "--outputs", "npy", "--region", IN_REGION, "--hide", "sites")
        key = (self.dir / "a/key.md").read_text()
        self.assertEqual(key, (self.dir / "b/key.md").read_text())
        np.testing.assert_array_equal(np.load(self.dir / "a/planes/road.npy"), np.load(self.dir / "b/planes/road.npy"))
        objects = self.json("a/map.tmj")["layers"][-1]["objects"]
        self.assertEqual(objects, self.json("b/map.tmj")["layers"][-1]["objects"])
        page = (self.dir / "a/index.html").read_text()
        places = self.places()
        self.assertGreater(min(len(places["towns"]), len(places["sites"])), 5)
        for place in places["towns"] + places["sites"]:
            self.assertIn(place["name"], key)
            self.assertIn(json.dumps(place["name"], ensure_ascii=False), page)
            self.assertIn(place["name"], [each["name"] for each in objects])

    def test_the_summary_says_that_there_are_more(self):
        self.assertRegex(self.report, r"greatest places: \d+ towns.*\n.*more everywhere")
        self.assertNotIn("greatest", self.hexworld(*WORLD, "--outputs", "world", "--out", "held").stderr)

    def test_a_lesser_place_or_road_is_edited_by_its_cell_or_name(self):
        places, village = self.places(), self.village()
        cell = "%d,%d" % village["cell"]
        self.assertIn(f"road at {cell}", self.edit("--note", f"road:{cell}=Muddy"))
        self.assertIn(f"village Long Acre at {cell}", self.edit("--rename", f"{cell}=Long Acre"))
        site, other = places["sites"][-1], places["sites"][-2]
        self.assertIn(f"removed {site['kind']} {site['name']}", self.edit("--remove", "site:%d,%d" % site["cell"]))
        self.assertIn(f"{other['name']} at %d,%d" % site["cell"],
                      self.edit("--move", f"{other['name']}=%d,%d" % site["cell"]))
        self.assertIn("there is no place", self.edit("--remove", "Nowhere At All", code=1))

        self.hexworld(*WORLD, "--rows", 9000, "--cols", 9000, "--sparse", "--outputs", "world")
        self.assertIn("give its cell", self.edit("--remove", "Nowhere At All", code=1))

    def test_a_flood_says_what_it_moved_and_removed(self):
        village = self.village()
        resource = next(each for each in self.places()["resources"] if each["kind"] == "iron")
        listing = self.edit("--set", "%d,%d=water" % village["cell"], "--set", "%d,%d=water" % resource["cell"])
        moved = re.search(rf"moved {village['name']} from %d,%d to (\d+),(\d+)" % village["cell"], listing)
        self.assertTrue(moved, listing)
        self.assertIn({**village, "cell": tuple(map(int, moved.groups()))}, self.places()["towns"])
        self.assertIn("removed iron at %d,%d" % resource["cell"], listing)
        self.assertNotIn("landmark", listing)

    @unittest.skipIf(SANITIZED, "the interpreter cannot load the library")
    def test_python_lists_and_edits_those_of_a_region(self):
        sys.path.insert(0, str(BUILD / "python"))
        import hexworld
        places = hexworld.load(self.dir / "map.hexw").places
        self.assertTrue(places.has_lesser)
        self.assertCountEqual([(town.name, town.cell) for town in places.of_type("town", REGION)],
                              [(town["name"], town["cell"]) for town in self.places()["towns"]])
        listed = len(places.sites)
        first, second, third = [each for each in places.in_region(REGION)
                                if each.type == "site" and each.number >= listed][:3]
        places.remove(first)
        self.assertEqual(places.change(second, name="Lair").name, "Lair")
        moved = places.change(third, cell=first.cell)
        self.assertEqual((moved.name, moved.cell), (third.name, first.cell))
        self.assertRaises(hexworld.ArgumentError, places.remove, third)

        road = places.ways_in(REGION)[-1]
        self.assertGreater(road.number, len(places.roads))
        places.remove_way(road.number)
        self.assertNotIn(road.cells, [each.cells for each in places.ways_in(REGION)])
        self.assertRaises(hexworld.LimitError, places.in_region, (0, 0, 9000, 9000))


if __name__ == "__main__":
    unittest.main()
