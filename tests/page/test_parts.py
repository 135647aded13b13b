"""The blocks and names that a pyramid's page reads, against map.json."""
import json
import re
import unittest

import numpy as np

from pictures import PictureTest, neighbours
from programs import SOURCE

WORLD = "--backend cpu --seed 3 --preset realms --resources".split()


def cells_of(areas, shape):
    names = np.array([""] + [each["name"] for each in areas["list"]], object)
    return names[np.repeat(areas["runs"][1::2], areas["runs"][::2])].reshape(shape)


class Parts(PictureTest):
    def parts(self, pattern):
        return {tuple(map(int, path.stem.split("_"))): json.loads(path.read_text()[len("partLoaded("):-len(");\n")])
                for path in (self.dir / "map_page/cells").iterdir() if re.fullmatch(pattern, path.stem)}

    def plane(self, read):
        """What `read` gives for each block, as one array."""
        blocks = self.parts(r"\d+_\d+")
        last = max(blocks)
        return np.block([[read(blocks[row, col], (blocks[row, col]["rows"], blocks[row, col]["cols"]))
                          for col in range(last[1] + 1)] for row in range(last[0] + 1)])

    def test_each_cell_has_its_realm_and_its_road_and_each_of_a_lake_its_name(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,json")
        world = self.json()
        places = world["places"]
        realms = np.array([realm["name"] for realm in places["realms"]] + [""], object)
        np.testing.assert_array_equal(self.plane(lambda block, shape: cells_of(block["realms"], shape)),
                                      realms[np.array(places["realm_of"])])
        flags = self.plane(lambda block, shape: np.reshape([int(digit, 16) for digit in block["cells"][8::9]], shape))
        self.assertEqual({tuple(cell) for cell in np.argwhere(flags & 2)},
                         {tuple(cell) for way in places["roads"] + [way[1:-1] for way in places["sea_routes"]]
                          for cell in way})

        waters = self.plane(lambda block, shape: cells_of(block["waters"], shape))
        lakes = [each for each in places["landmarks"] if each["kind"] == "lake"]
        self.assertGreater(len(lakes), 5)
        for lake in lakes:
            cells = [tuple(lake["cell"])]
            for cell in cells:
                cells += [(row, col) for row, col in neighbours(*cell)
                          if world["tiles"][row][col].endswith("water") and (row, col) not in cells]
            self.assertEqual({tuple(cell) for cell in np.argwhere(waters == lake["name"])}, set(cells), lake)

    def test_a_town_is_picked_by_the_pixels_of_its_own_picture(self):
        self.hexworld(*WORLD, "--rows", 40, "--cols", 50, "--outputs", "pyramid")
        page = (self.dir / "index.html").read_text()
        masks = json.loads(re.search(r"const world = (.*?);</script>", page, re.S)[1])["masks"]
        block = self.parts(r"\d+_\d+")[0, 0]
        marks = dict(zip(block["marks"][::2], block["marks"][1::2]))
        towns = [place for place in block["places"] if place["type"] == "town"]
        self.assertGreater(len(towns), 2)
        for town in towns:
            runs = masks[marks[town["row"] * 50 + town["col"]]]
            self.assertIn(np.repeat(np.arange(len(runs)) % 2, runs).tolist(),
                          [(self.rgba(path)[..., 3] > 0).ravel().tolist()
                           for path in SOURCE.glob(f"tiles/places/town_{town['kind']}_*")])

    def test_the_top_level_has_each_name_once_and_the_far_ones_only_the_great(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,json")
        places = self.json()["places"]
        squares = self.parts(r"\d+_\d+_\d+")

        def names(level):
            return sorted(each["name"] for key, square in squares.items() if key[0] == level for each in square)

        self.assertEqual(names(13), sorted(place["name"] for kind in ("towns", "sites", "landmarks", "realms")
                                           for place in places[kind]))
        self.assertLess(len(names(9)), len(names(13)) / 5)
        self.assertEqual(names(3), sorted(realm["name"] for realm in places["realms"]))

    def test_from_afar_each_border_is_a_dark_line(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,json")
        world = self.json()
        realm, land = np.array(world["places"]["realm_of"]), ~np.char.endswith(world["tiles"], "water")
        edges = np.argwhere((realm[:, :-1] != realm[:, 1:]) & land[:, :-1] & land[:, 1:])
        self.assertGreater(len(edges), 100)
        for shrink in 2, 3, 4:
            across, down = -(-6915 // (512 << shrink)), -(-3503 // (512 << shrink))
            level = np.vstack([np.hstack([self.rgba(f"map_files/{13 - shrink}/{x}_{y}.png") for x in range(across)])
                               for y in range(down)])
            is_line = (level[..., :3] == (29, 26, 36)).all(axis=2)
            found = [is_line[max(y - 2, 0):y + 3, x - 2:x + 3].any() for row, col in edges
                     for x, y in [(col * 23 + row % 2 * 12 + 24 >> shrink,
                                   106 + row * 17 + world["dy"][row][col] >> shrink)]]
            self.assertGreater(np.mean(found), 0.95)
            self.assertLess(is_line.mean(), 0.02)

    def test_a_sparse_world_has_the_blocks_of_the_held_one(self):
        large = *WORLD, "--rows", 1100, "--cols", 1100, "--region", "470,460,90,110", "--hide", "sites"
        found = []
        for flags in [], ["--sparse"]:
            self.hexworld(*large, *flags, "--outputs", "pyramid")
            block = self.parts(r"\d+_\d+")[0, 0]
            found.append(([block["cells"][digit::9] for digit in (0, 1, 2, 3, 8)], block["realms"],
                          sorted(map(json.dumps, block["places"]))))
        self.assertEqual(*found)
        self.assertLessEqual({"village", "fish"}, {place["kind"] for place in block["places"]})


if __name__ == "__main__":
    unittest.main()
