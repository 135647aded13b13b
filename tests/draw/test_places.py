"""Places in pictures and in Tiled maps."""
import json
import unittest

import numpy as np
from PIL import Image

from pictures import PictureTest, neighbours
from programs import SOURCE

WORLD = ("--rows 36 --cols 44 --land-percent 70 --towns 9 --realms 3 --sites 4 --players 2 --resources true "
         "--landmarks true --backend cpu").split()
GREEN = (1, 254, 3, 255)


class Places(PictureTest):
    def setUp(self):
        super().setUp()
        self.hexworld(*WORLD, "--outputs", "json,world")
        self.world = self.json()
        self.places = self.world["places"]

    def draw(self, *args, source="map.hexw"):
        self.hexworld("render", source, "--outputs", "map", "--backend", "cpu", *args)
        return self.rgba("map.png")

    def corner(self, row, col):
        return col * 23 + row % 2 * 12, 88 + row * 17 + self.world["dy"][row][col]

    def sprite_at(self, picture, cell):
        x, y = self.corner(*cell)
        return picture[y:y + 32, x:x + 26]

    def test_each_place_has_the_picture_of_its_kind_and_hiding_all_leaves_the_terrain(self):
        picture = self.draw("--hide", "names,starts")
        for place in self.places["towns"]:
            drawn = self.sprite_at(picture, place["cell"])
            variants = [self.rgba(path) for path in SOURCE.glob(f"tiles/places/town_{place['kind']}_*")]
            self.assertTrue(any((drawn == art)[art[..., 3] > 0].all() for art in variants), place)
        with Image.open(self.dir / "map.png") as indexed:
            self.assertEqual(indexed.mode, "P")

        del self.world["places"]
        (self.dir / "bare.json").write_text(json.dumps(self.world))
        np.testing.assert_array_equal(self.draw("--hide", "places"), self.draw(source="bare.json"))

    def test_roads_cross_every_edge_of_their_way(self):
        others = "names,towns,resources,starts,realms"
        changed = (self.draw("--hide", others) != self.draw("--hide", "places")).any(axis=2)
        steps = [pair for road in self.places["roads"] for pair in zip(road, road[1:])]
        self.assertGreater(len(steps), 20)
        for here, there in steps:
            x, y = np.add(self.corner(*here), self.corner(*there)) // 2 + (13, 18)
            self.assertTrue(changed[y - 2:y + 2, x - 2:x + 2].any(), (here, there))

    def test_backends_threads_and_pyramid_tiles_give_the_same_pixels(self):
        wanted = self.draw("--threads", 1)
        self.assertFalse(np.array_equal(wanted, self.draw("--hide", "names")))
        np.testing.assert_array_equal(self.draw("--backend", "gpu", "--outputs", "map,pyramid"), wanted)
        tiles = [[self.rgba(f"map_files/11/{col}_{row}.png") for col in range(3)] for row in range(2)]
        np.testing.assert_array_equal(np.vstack([np.hstack(row) for row in tiles]), self.draw("--hide", "names"))

    def test_a_users_pictures_replace_ours(self):
        (self.dir / "art/places").mkdir(parents=True)
        for name in "Site_0", *(f"road_{1 << edge}" for edge in range(6)):
            tile = Image.new("RGBA", (26, 32))
            tile.putpixel((13, 18) if name == "Site_0" else (13, 20), GREEN)
            tile.save(self.dir / f"art/places/{name}_tile.png")
        picture = self.draw("--tiles", "art", "--hide", "names,towns,starts,resources")
        for site in self.places["sites"]:
            self.assertEqual(tuple(self.sprite_at(picture, site["cell"])[18, 13]), GREEN)
        road = max(self.places["roads"], key=len)
        self.assertGreater(sum(tuple(self.sprite_at(picture, cell)[20, 13]) == GREEN for cell in road), len(road) / 2)

        Image.new("RGBA", (8, 8)).save(self.dir / "art/places/start_0_tile.png")
        self.assertIn("start_0_tile.png is 8 x 8", self.hexworld("render", "map.hexw", "--tiles", "art", code=2).stderr)

    def test_a_sparse_world_and_its_crop_are_drawn_as_the_whole_ones(self):
        for folder, flags in ("whole", []), ("sparse", ["--sparse"]):
            self.hexworld(*WORLD, "--outputs", "world", "--out", folder, *flags)
        for crop in [], ["--crop", "9,10,20,25"]:
            wanted = self.draw(*crop, source="whole/map.hexw")
            np.testing.assert_array_equal(self.draw(*crop, source="sparse/map.hexw"), wanted)
        self.assertFalse(np.array_equal(wanted, self.draw(*crop, "--hide", "roads", source="sparse/map.hexw")))

    def test_a_crop_names_only_the_realms_that_have_land_in_it(self):
        realm = self.places["realms"][0]
        row, col = self.places["towns"][realm["capital"]]["cell"]
        self.hexworld("render", "map.hexw", "--crop", f"{row},{col},1,1", "--outputs", "tiled")
        objects = self.json("map.tmj")["layers"][-1]["objects"]
        self.assertEqual([each["name"] for each in objects if each["type"] == "realm"], [realm["name"]])

    def test_tiled_has_each_place_as_an_object_and_roads_and_borders_as_tiles(self):
        self.hexworld("render", "map.hexw", "--outputs", "tiled")
        tiled = self.json("map.tmj")
        layers = {layer["name"]: layer for layer in tiled["layers"]}

        def properties(thing):
            return {each["name"]: each["value"] for each in thing["properties"]}

        def edges(name, row, col):
            gid = layers[name]["data"][row * 44 + col]
            return properties(tiled["tilesets"][0]["tiles"][gid - 1])["edges"] if gid else 0

        towns = [each for each in layers["places"]["objects"] if each["type"] == "town"]
        self.assertEqual([(each["name"], properties(each)["kind"], each["y"] // 18, (each["x"] - 12) // 24)
                          for each in towns],
                         [(each["name"], each["kind"], *each["cell"]) for each in self.places["towns"]])
        self.assertEqual(tiled["nextobjectid"], len(layers["places"]["objects"]) + 1)
        for road in self.places["roads"]:
            for here, there in zip(road, road[1:]):
                self.assertTrue(edges("roads", *here) >> neighbours(*here).index(tuple(there)) & 1)

        realm, land = np.array(self.places["realm_of"]), ~np.char.endswith(self.world["tiles"], "water")
        for row, col in np.argwhere(realm[1:-1, 1:-1] >= 0) + 1:
            wanted = sum(1 << edge for edge, other in enumerate(neighbours(row, col))
                         if land[other] and realm[other] != realm[row, col])
            self.assertEqual(edges("lower_borders", row, col) | edges("upper_borders", row, col), wanted)


if __name__ == "__main__":
    unittest.main()
