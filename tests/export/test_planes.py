"""Planes in npy, map.json and Tiled, and the members of a map.json that only some worlds have."""
import json
import unittest

import numpy as np

from programs import SOURCE, ProgramTest

SIZE = ("--seed", 3, "--rows", 24, "--cols", 36)


class Planes(ProgramTest):
    def array(self, name, folder="."):
        return np.load(self.dir / folder / "planes" / f"{name}.npy")

    def test_npy_has_the_cells_of_map_json_and_so_do_its_planes_and_tileds(self):
        self.hexworld(*SIZE, "--outputs", "npy,json,tiled", "--planes", "all")
        world, index = self.json(), self.json("planes/index.json")["planes"]
        self.assertEqual(list(index),
                         "tile elevation dy number temperature humidity river course landmass drain flow".split())
        self.assertEqual(np.array(index["tile"]["codes"])[self.array("tile")].tolist(), world["tiles"])
        for name, key in ("elevation", "elevation"), ("dy", "dy"), ("number", "numbers"):
            self.assertEqual(self.array(name).tolist(), world[key])

        properties = {each["name"]: each["value"] for each in self.json("map.tmj")["properties"]}
        for name, about in index.items():
            self.assertEqual(self.array(name).dtype, about["dtype"])
            self.assertEqual(self.array(name).tolist(), world["planes"][name])
            self.assertEqual(self.array(name).tolist(), json.loads(properties[f"plane_{name}"]))

    def test_landmasses_are_numbered_from_the_largest_and_a_region_keeps_their_numbers(self):
        tiles = [["grass", "water", "sand", "sand", "water", "water"], ["water"] * 3 + ["hills", "water", "snow"]]
        zeros = [[0] * 6] * 2
        (self.dir / "in.json").write_text(json.dumps(dict(rows=2, cols=6, tiles=tiles, dy=zeros, numbers=zeros)))
        self.hexworld("render", "in.json", "--outputs", "npy")
        self.assertEqual(self.array("landmass").tolist(), [[1, -1, 0, 0, -1, -1], [-1, -1, -1, 0, -1, 2]])
        self.hexworld("render", "in.json", "--outputs", "npy", "--region", "1,3,1,3")
        self.assertEqual(self.array("landmass").tolist(), [[0, -1, 2]])

    def test_the_origin_of_a_part_tells_which_rows_are_shifted(self):
        self.hexworld(*SIZE, "--outputs", "npy")
        for option, first in ("--region", 5), ("--crop", 4):
            self.hexworld(*SIZE, "--outputs", "npy", option, "5,4,10,20", "--out", "part")
            self.assertEqual(self.json("part/planes/index.json")["origin"], [first, 4])
            np.testing.assert_array_equal(self.array("tile", "part")[5 - first:], self.array("tile")[5:15, 4:24])

    def test_an_unknown_plane_is_refused_before_any_file_appears(self):
        self.assertIn("it has tile, elevation", self.hexworld(*SIZE, "--planes", "dy,rain", code=2).stderr)
        self.assertEqual(self.contents(), {})

    def test_an_edit_keeps_the_planes_of_a_map_json_up_to_date(self):
        self.hexworld(*SIZE, "--outputs", "json", "--planes", "humidity,landmass")
        before = self.json()
        before["planes"]["mine"] = [[0.5, None]]
        (self.dir / "map.json").write_text(json.dumps(before, sort_keys=True))
        self.hexworld("edit", "map.json", "--set", "0,0=grass")
        after = self.json()["planes"]
        self.assertEqual((before["planes"]["landmass"][0][0], after["landmass"][0][0] >= 0), (-1, True))
        self.assertEqual(after, {**before["planes"], "landmass": after["landmass"]})

    def test_the_course_plane_of_a_map_json_follows_its_edits(self):
        self.hexworld("--rows", 40, "--cols", 60, "--planes", "course", "--outputs", "json,world")
        row, col = max(self.json()["rivers"], key=len)[2]
        self.assertNotEqual(self.json()["planes"]["course"][row][col], 0)
        for name in "map.json", "map.hexw":
            self.hexworld("edit", name, "--set", f"{row},{col}=water")
        self.hexworld("render", "map.hexw", "--planes", "course", "--outputs", "json", "--out", "held")
        self.assertEqual(self.json()["planes"]["course"][row][col], 0)
        self.assertTrue(self.json()["planes"] == self.json("held/map.json")["planes"])

    def test_a_users_own_keys_of_our_names_are_kept_as_they_are(self):
        world = json.loads((SOURCE / "tests/fixtures/map-v1.json").read_text())
        own = {"planes": ["Cessna"], "terrain": "rough", "terrain_types": [{"id": 1}], "harbors": [{"cell": [0, 0]}]}
        (self.dir / "in.json").write_text(json.dumps({**world, **own}))
        self.hexworld("render", "in.json", "--outputs", "json")
        self.assertEqual({key: self.json()[key] for key in own}, own)
        self.assertIn("rename it", self.hexworld("render", "in.json", "--planes", "dy", code=2).stderr)

    def test_a_hexw_keeps_a_boards_harbours(self):
        self.hexworld("board", "--seed", 1, "--out", "board")
        self.assertNotIn("without", self.hexworld("render", "board/map.json", "--outputs", "world").stderr)
        self.hexworld("render", "map.hexw", "--outputs", "json")
        self.assertEqual(len(self.json()["harbors"]), 9)
        self.assertEqual(self.json()["harbors"], self.json("board/map.json")["harbors"])

    def test_the_first_files_with_terrain_planes_and_features_still_open(self):
        stored = json.loads((SOURCE / "tests/fixtures/terrain-v1.json").read_text())
        for name in "terrain-v1.json", "terrain-v1.hexw":
            self.hexworld("render", SOURCE / "tests/fixtures" / name, "--outputs", "json", "--planes", "humidity")
            for key in "terrain", "terrain_types", "harbors":
                self.assertEqual(self.json()[key], stored[key])
            self.assertEqual(self.json()["planes"]["humidity"], stored["planes"]["humidity"])


if __name__ == "__main__":
    unittest.main()
