"""A user's own terrain types: where they are laid, what follows them, and mistakes in their file."""
import unittest

import numpy as np
from PIL import Image

from programs import SOURCE, ProgramTest

SIZE = ("--seed", 5, "--rows", 70, "--cols", 100)
SALT = """
[Salt Flat]               # A comment.
base = dirt
on = sand, dirt, clay
temperature = 0.5..1
cost = 1.5
colour = #e8e2d0
"""
# Each is laid where its dice differ from those of what it replaces.
FARMS = """
[farm]
base = wheat
on = grass, sand, snow, dirt, taiga
coast_distance = 2..5
share = 80%
[waste]
base = snow
on = forest, farm
share = 0.3
scale = 2
"""


def neighbours(plane, wrap, beyond):
    """Six planes, each with every cell's neighbour in one direction."""
    padded = np.pad(plane, 1, constant_values=beyond)
    if wrap:
        padded[1:-1, 0], padded[1:-1, -1] = plane[:, -1], plane[:, 0]
    rows, cols = np.indices(plane.shape)
    steps = [(0, -1), (0, 1)] + [(down, rows % 2 - west) for down in (-1, 1) for west in (0, 1)]
    return np.array([padded[rows + 1 + down, cols + 1 + across] for down, across in steps])


class Terrain(ProgramTest):
    def planes(self, *args, terrain=None):
        """The planes, with names for the codes of tiles and terrain."""
        if terrain is not None:
            (self.dir / "types.ini").write_text(terrain)
            args += ("--terrain", "types.ini")
        self.hexworld(*args, "--outputs", "npy")
        found = {}
        for name, about in self.json("planes/index.json")["planes"].items():
            values = np.load(self.dir / "planes" / about["file"])
            found[name] = np.array(about["codes"])[values] if "codes" in about else values
        return found

    def assert_same(self, one, other, block=np.s_[:, :]):
        for name in "terrain", "tile", "number":
            np.testing.assert_array_equal(one[name], other[name][block], name)

    def test_a_type_takes_just_the_cells_that_qualify(self):
        plain, laid = self.planes(*SIZE), self.planes(*SIZE, terrain=SALT)
        wanted = np.isin(plain["tile"], ["sand", "dirt", "clay"]) & (plain["temperature"] >= 128)
        wanted &= plain["number"] != 7
        self.assertGreater(wanted.sum(), 50)
        np.testing.assert_array_equal(laid["terrain"], np.where(wanted, "salt_flat", plain["tile"]))
        np.testing.assert_array_equal(laid["tile"], np.where(wanted, "dirt", plain["tile"]))
        for name in "elevation", "dy", "river":
            np.testing.assert_array_equal(laid[name], plain[name])
        self.assertIn(laid["tile"][laid["number"] == 7].tolist(), (["sand"], ["dunes"]))

    def test_height_and_coast_distance_are_measured_from_the_sea(self):
        size = ("--seed", 2, "--rows", 270, "--cols", 290, "--wrap")
        laid = self.planes(*size, terrain="[a]\nbase=grass\ncoast_distance=3..4\nheight=..5%\n"
                                          "[b]\nbase=water\ncoast_distance=6..\nheight=-0.5..0")
        sea = np.char.endswith(laid["tile"], "water") & (laid["elevation"] < 16384)
        distance = np.full(sea.shape, 99)
        for side in sea, ~sea:
            reached = side
            for steps in range(1, 7):
                reached = reached | neighbours(reached, True, False).any(axis=0)
                distance[reached & ~side & (distance == 99)] = steps
        height = laid["elevation"].astype(int)
        np.testing.assert_array_equal(laid["terrain"] == "a", (laid["tile"] == "grass") & (distance >= 3)
                                      & (distance <= 4) & (height <= 16384 + 0.05 * (65535 - 16384)))
        np.testing.assert_array_equal(laid["terrain"] == "b",
                                      (laid["tile"] == "water") & (distance >= 6) & (abs(height - 12288) <= 4096))
        self.assertLessEqual({"a", "b"}, set(laid["terrain"].flat))

    def test_a_share_comes_in_patches_of_the_scale(self):
        size = ("--rows", 200, "--cols", 200, "--seed", 1, "--wrap", "--land-percent", 1)
        for share, scale, alike in (30, 6, (0.65, 0.9)), (5, 1, (0, 0.2)), (70, 3, (0.7, 0.95)):
            with self.subTest(share):
                laid = self.planes(*size, terrain="[kelp]\nbase = water\non = deep water, water, shallow_water\n"
                                                  f"share = {share}%\nscale = {scale}")
                kelp = laid["terrain"] == "kelp"
                self.assertAlmostEqual(100 * kelp[laid["landmass"] < 0].mean(), share, delta=2)
                self.assertTrue(alike[0] < neighbours(kelp, True, False)[:, kelp].mean() < alike[1])

    def test_the_dice_follow_the_base_and_keep_their_rules_across_a_seam(self):
        laid = self.planes("--seed", 3, "--rows", 60, "--cols", 61, "--wrap", "--land-percent", 85,
                           terrain=FARMS.replace("coast_distance = 2..5", ""))
        number = np.where(laid["number"] == 7, 0, laid["number"])
        self.assertTrue((number[laid["terrain"] == "farm"] > 0).all())
        self.assertTrue((laid["terrain"][:, [0, -1]] == "farm").any())
        self.assertEqual(set(number[laid["terrain"] == "waste"]), {0})
        self.assertFalse(((neighbours(number, True, 0) == number) & (number > 0)).any())
        red = np.isin(number, [6, 8])
        self.assertFalse((neighbours(red, True, False) & red).any())
        self.assertFalse(self.planes(*SIZE, "--dice", "false", terrain=FARMS)["number"].any())

    def test_every_way_to_lay_it_gives_the_same_cells(self):
        size = ("--seed", 4, "--rows", 280, "--cols", 270, "--wrap")
        types = FARMS.replace("sand, ", "") + "".join(f"[t{n}]\nbase=hills\nshare=9%\n" for n in range(20))
        whole = self.planes(*size, "--backend", "cpu", terrain=types)
        self.hexworld(*size, "--outputs", "world", "--out", "plain")
        self.hexworld(*size, "--sparse", "--terrain", "types.ini", "--out", "sparse")
        self.assert_same(self.planes("render", "plain/map.hexw", "--backend", "gpu", terrain=types), whole)
        self.assert_same(self.planes("render", "sparse/map.hexw"), whole)
        self.assert_same(self.planes(*size, "--crop", "130,100,140,170", terrain=types), whole, np.s_[130:270, 100:])

    def test_both_stored_forms_keep_the_types_for_edits_and_paths(self):
        laid = self.planes(*SIZE, terrain=SALT)
        self.hexworld(*SIZE, "--terrain", "types.ini", "--outputs", "json,world")
        self.assertEqual(self.json()["terrain"], laid["terrain"].tolist())
        self.assertEqual(self.json()["tiles"], laid["tile"].tolist())
        grass = laid["tile"] == "grass"
        row, col = np.argwhere(grass[:, :-1] & grass[:, 1:])[0]
        for name in "map.json", "map.hexw":
            self.assert_same(self.planes("render", name), laid)
            self.hexworld("edit", name, "--set", f"{row},{col + 1}=salt_flat")
            self.assertEqual(self.planes("render", name)["terrain"][row, col + 1], "salt_flat")
            ends = ("path", name, "--from", f"{row},{col}", "--to", f"{row},{col + 1}")
            self.assertRegex(self.hexworld(*ends).stdout, r"\b1\.5\b")
            self.assertRegex(self.hexworld(*ends, "--cost", "salt_flat=17").stdout, r"\b17\b")

    def test_a_type_is_drawn_with_its_art_or_its_colour(self):
        (self.dir / "art").mkdir()
        tile = Image.open(SOURCE / "tiles/dirt_0_tile.png").convert("RGBA")
        tile.paste((255, 0, 255, 255), (9, 14, 17, 20))
        tile.save(self.dir / "art/zone_2_0_tile.png")
        types = "[zone 2]\nbase=grass\n[blue]\nbase=forest\ncolour=0000ff\n[same]\nbase=snow"
        (self.dir / "types.ini").write_text(types)
        done = self.hexworld(*SIZE, "--terrain", "types.ini", "--tiles", "art", "--outputs", "map,tiled")
        self.assertEqual(done.stderr.count("has no art"), 1)
        self.assertIn("same has no art", done.stderr)
        colours = {colour for _, colour in Image.open(self.dir / "map.png").convert("RGB").getcolors()}
        self.assertLessEqual({(255, 0, 255), (0, 0, 255)}, colours)

        tiled = self.json("map.tmj")
        tiles = tiled["tilesets"][0]["tiles"]
        names = [tiles[gid - 1]["type"] for gid in tiled["layers"][0]["data"]]
        self.assertEqual(names, list(self.planes(*SIZE, "--terrain", "types.ini")["terrain"].flat))

    def test_the_six_extra_types_all_appear_with_art_of_their_own(self):
        done = self.hexworld("--seed", 1, "--terrain", "extra", "--outputs", "json,tiled")
        self.assertNotIn("no art", done.stderr)
        self.assertLessEqual({"tundra", "savanna", "sea_ice", "volcano", "wooded_hills", "gold"},
                             {name for row in self.json()["terrain"] for name in row})

    def test_a_mistake_is_an_error_with_its_line(self):
        for text, message in [
            ("", ":1: there is no type"),
            ("base = dirt", ":1: 'base' belongs to no type"),
            ("\n[a]\ncost = 1\n[b]", ":2: [a] has no base"),
            ("[a]\nbase = drit", ":2: unknown type 'drit'; did you mean 'dirt'?"),
            ("[a]\nbase = dirt\nhumidty = 0..1", ":3: unknown key 'humidty'; did you mean 'humidity'?"),
            ("[a]\nbase = dirt\nbase = sand", ":3: base is also on line 2"),
            ("[a]\non = water\nbase = dirt", ":2: dirt cannot take the place of water"),
            ("[a]\nbase = dirt\ntemperature = 20..30", ":3: temperature must be a range within 0..1"),
            ("[a]\nbase = dirt\nheight = 0.5..0.1", ":3: height = 0.5..0.1 is empty"),
            ("[a]\nbase = dirt\nshare = 30", ":3: share must be from 0% to 100%"),
            ("[a]\nbase = dirt\ncost = -1", ":3: a cost must be"),
            ("[grass]\nbase = dirt", ":1: 'grass' is a built-in type"),
            ("[../a]\nbase = dirt", ":1: '../a' cannot name"),
            ("[a]\nbase = dirt\n[A]", ":3: there is already a type called 'a'"),
            ("".join(f"[t{n}]\nbase = dirt\n" for n in range(65)), ":129: [t64] is past the limit of 64"),
        ]:
            with self.subTest(message):
                (self.dir / "bad.ini").write_text(text)
                self.assertIn("bad.ini" + message, self.hexworld("--terrain", "bad.ini", code=2).stderr)
                self.assertEqual(list(self.contents()), ["bad.ini"])

    def test_a_map_json_needs_its_climate_for_a_rule_that_asks(self):
        self.hexworld(*SIZE, "--outputs", "json", "--out", "bare")
        self.hexworld(*SIZE, "--outputs", "json", "--out", "full", "--planes", "temperature,humidity")
        self.assert_same(self.planes("render", "full/map.json", terrain=SALT), self.planes(*SIZE, terrain=SALT))
        self.assertIn("lacks", self.hexworld("render", "bare/map.json", "--terrain", "types.ini", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
