"""`hexworld regenerate`: the file, its backup, the listing, and what it refuses."""
import json
import shutil
import unittest

from PIL import Image, ImageDraw

from commands import CommandTest

WORLD = "--rows", 40, "--cols", 60, "--backend", "cpu", "--towns", 8, "--realms", 2, "--outputs", "json,world"


class Regenerate(CommandTest):
    def draw(self, name, bay=False):
        picture = Image.new("RGB", (120, 80), (20, 60, 160))
        pen = ImageDraw.Draw(picture)
        pen.ellipse((8, 8, 112, 72), (90, 170, 70))
        if bay:
            pen.ellipse((84, 28, 120, 52), (20, 60, 160))
        picture.save(self.dir / name)

    def sketched(self):
        self.draw("sketch.png")
        self.hexworld(*WORLD, "--sketch", "sketch.png")
        for name in "map.json", "map.hexw":
            self.hexworld("edit", name, "--set", "20,20=snow", "--add", "20,49=site:lair", "--rename", "site:20,49=Den")

    def read(self, name):
        self.hexworld("render", name, "--outputs", "json", "--out", "read")
        return self.json("read/map.json")

    def test_a_sketch_is_read_as_it_is_now_and_the_old_file_is_kept(self):
        self.sketched()
        before = self.contents()["map.hexw"]
        self.draw("sketch.png", bay=True)
        done = self.hexworld("regenerate", "map.hexw")
        self.assertRegex(done.stdout, r"(?m)^lair 'Den' at 20,49: now under water; moved to \d+,\d+$")
        self.assertIn("map.backup-1.hexw", done.stderr)
        self.assertEqual(self.contents()["map.backup-1.hexw"], before)
        tiles = self.read("map.hexw")["tiles"]
        self.assertEqual(tiles[20][20], "snow")
        self.assertIn("water", tiles[20][49])

        (self.dir / "sketch.png").unlink()
        self.assertIn("the world's own copy", self.hexworld("regenerate", "map.hexw").stdout)
        self.assertEqual(self.read("map.hexw")["tiles"], tiles)

    def test_a_map_json_needs_its_old_sketch_to_keep_tiles(self):
        self.sketched()
        self.draw("bay.png", bay=True)
        self.hexworld("regenerate", "map.json", "--sketch", "bay.png")
        self.assertEqual(self.json()["tiles"][20][20], "snow")

        self.draw("bay.png")
        self.refused("regenerate", "map.json", saying="has changed or is gone; --forget-tiles")
        self.assertIn("not kept", self.hexworld("regenerate", "map.json", "--forget-tiles").stdout)
        self.assertEqual([site["name"] for site in self.json()["places"]["sites"]], ["Den"])

    def test_a_map_json_keeps_its_own_keys_and_planes(self):
        self.hexworld(*WORLD, "--planes", "temperature", "--terrain", "extra")
        world = self.json()
        world["campaign"] = {"evening": 2}
        world["planes"]["gold"] = [[row] * 60 for row in range(40)]
        (self.dir / "map.json").write_text(json.dumps(world))
        self.hexworld("regenerate", "map.json")
        again = self.json()
        for key in "campaign", "planes", "tiles", "terrain", "terrain_types":
            self.assertEqual(again[key], world[key], key)

    def test_a_world_with_terrain_types_stays_the_same_whenever_it_was_settled(self):
        places = "--preset", "realms", "--resources", "--players", 4, "--seed", 5, "--rows", 70, "--cols", 100
        for form, (name, how) in enumerate([("map.hexw", ["--outputs", "world"]), ("map.json", ["--outputs", "json"]),
                                            ("map.hexw", ["--outputs", "world", "--sparse"])]):
            path = f"{form}/{name}"
            self.hexworld(*places, "--terrain", "extra", "--backend", "cpu", *how, "--out", form)
            for is_settled_again in False, True:
                if is_settled_again:
                    self.hexworld("settle", path)
                before = self.read(path)
                for turn in range(2):
                    with self.subTest(how=how, is_settled_again=is_settled_again, turn=turn):
                        self.assertEqual(self.hexworld("regenerate", path, "--title", "Again").stdout, "")
                        after = self.read(path)
                        for key in "tiles", "terrain", "numbers":
                            self.assertTrue(after[key] == before[key], key)
                        for key in before["places"].keys() - {"inherited"}:
                            self.assertTrue(after["places"][key] == before["places"][key], key)
                shutil.rmtree(self.dir / "read")

    def test_a_failure_changes_nothing(self):
        self.hexworld(*WORLD)
        self.hexworld("render", "map.hexw", "--crop", "2,2,10,10", "--outputs", "world", "--out", "crop")
        self.hexworld("render", "map.hexw", "--zoom", 2, "--outputs", "world", "--out", "zoom")
        for name in "crop/map.hexw", "zoom/map.hexw":
            self.refused("regenerate", name, "--forget-tiles", saying="a crop or a zoom")
        self.refused("regenerate", "map.hexw", "--sketch", "lost.png", saying="lost.png")
        self.refused("regenerate", "map.hexw", "--radius", 3, saying="only a hexagon")
        world = self.json()
        for change, saying in ({"seed": 6}, "do not give its land"), ({"generator_version": 2}, "another generator"):
            (self.dir / "other.json").write_text(json.dumps({**world, **change}))
            self.refused("regenerate", "other.json", saying=saying)


if __name__ == "__main__":
    unittest.main()
