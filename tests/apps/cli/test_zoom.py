"""--zoom, and what a world that is too large for the usual outputs gets."""
import json
import re
import shlex
import unittest

from commands import STANDARD_FILES, CommandTest
from jsonschema import Draft202012Validator
from programs import LIST, SOURCE, page

SETTLED = ("--rows", 41, "--cols", 55, "--towns", 9, "--realms", 2, "--sites", 20, "--backend", "cpu")
LARGE = ("--rows", 8200, "--cols", 8200, "--plan-step", 64, "--dice", "false", "--backend", "cpu")
WATER = {"deep_water", "water", "shallow_water"}
FIXTURES = SOURCE / "tests/fixtures"


class Zoom(CommandTest):
    def assert_is_zoomed_in(self, given: dict, near: dict, factor: int) -> None:
        skipped = given.get("origin", [0])[0] % 2
        self.assertEqual((near["rows"], near["cols"], near["zoom"]),
                         ((given["rows"] - skipped) * factor, given["cols"] * factor, given.get("zoom", 1) * factor))
        for row, tiles in list(enumerate(given["tiles"]))[skipped:]:
            found = near["tiles"][(row - skipped) * factor][row % 2 * factor // 2::factor]
            self.assertEqual([(tile in WATER, tile == "none") for tile in found],
                             [(tile in WATER, tile == "none") for tile in tiles], row)

    def test_generate_gives_what_render_does_from_the_sparse_file(self) -> None:
        self.hexworld(*SETTLED, "--terrain", "extra", "--sparse")
        for flags in (["--zoom", 4, "--crop", "7,9,12,14"], ["--zoom", "1/4"], ["--zoom", 0.5, "--crop", "7,9,30,31"]):
            with self.subTest(flags):
                self.hexworld(*SETTLED, "--terrain", "extra", *flags, "--outputs", "json,map", "--out", "made")
                self.hexworld("render", "map.hexw", *flags, "--outputs", "json,map", "--out", "read")
                self.assertTrue(self.contents("made") == self.contents("read"))

    def test_a_crop_counts_in_the_given_cells_and_its_origin_in_the_new(self) -> None:
        done = self.hexworld(*SETTLED, "--crop", "7,9,12,14", "--zoom", 4)
        self.assertIn("48 rows x 56 cols at zoom 4: wrote", done.stderr)
        world = self.json()
        self.assertEqual((world["zoom"], world["origin"], world["rows"], world["cols"]), (4, [28, 36], 48, 56))
        self.assertNotIn("none", {tile for row in world["tiles"] for tile in row})
        Draft202012Validator(json.loads(page("map.schema.json"))).validate(world)
        self.assertIn("11 rows x 14 cols at zoom 1/4: wrote", self.hexworld(*SETTLED, "--zoom", "1/4").stderr)

    def test_a_zoom_of_one_changes_nothing(self) -> None:
        self.hexworld(*SETTLED, "--out", "plain")
        self.hexworld(*SETTLED, "--zoom", 1, "--out", "zoomed")
        self.assertTrue(self.contents("plain") == self.contents("zoomed"))

    def test_any_stored_world_can_be_zoomed(self) -> None:
        self.hexworld("board", "--out", "board")
        self.hexworld(*SETTLED, "--zoom", 2, "--crop", "3,3,9,9", "--outputs", "world", "--out", "zoomed")
        self.hexworld("--shape", "hexagon", "--radius", 9, "--outputs", "world", "--out", "hexagon")
        bare = {"rows": 2, "cols": 3, "tiles": [["water", "wheat", "forest"]] * 2, "dy": [[0, -2, -2]] * 2,
                "numbers": [[0, 5, 9], [0, 4, 10]]}
        (self.dir / "bare.json").write_text(json.dumps(bare))
        stored = ["map-v1.json", "crop-v1.hexw", "places-v1.hexw", "terrain-v1.json", "1.1/crop.json", "1.1/whole.hexw",
                  "1.1/streamed.hexw", "sparse-v2.hexw"]
        for path in ["board/map.json", "zoomed/map.hexw", "hexagon/map.hexw", "bare.json",
                     *(FIXTURES / name for name in stored)]:
            with self.subTest(path):
                self.hexworld("render", path, "--outputs", "json", "--out", "given")
                self.hexworld("render", path, "--zoom", 2, "--outputs", "json,world", "--out", "near")
                given, near = self.json("given/map.json"), self.json("near/map.json")
                self.assert_is_zoomed_in(given, near, 2)
                self.assertEqual([harbor["resource"] for harbor in near.get("harbors", [])],
                                 [harbor["resource"] for harbor in given.get("harbors", [])])
                self.assertEqual(self.digest("render", "near/map.json"), self.digest("render", "near/map.hexw"))
                self.hexworld("render", path, "--zoom", "1/2", "--outputs", "json,world", "--out", "far")
                self.assertEqual(self.json("far/map.json")["cols"], (given["cols"] + 1) // 2)
                self.assertEqual(self.digest("render", "far/map.json"), self.digest("render", "far/map.hexw"))

    def test_every_output_takes_a_zoomed_world(self) -> None:
        outputs = "map,json,topography,overview,relief,world,heightmap,npy,tiled,pyramid,key"
        for zoom, crop in ((2, "5,5,9,9"), ("1/4", "5,5,30,30"), ("1/1024", "0,0,41,55")):
            self.hexworld(*SETTLED, "--zoom", zoom, "--crop", crop, "--outputs", outputs)
            self.assertLessEqual({"map.png", "relief.png", "map.hexw", "map.tmj"}, set(self.names()))

    def test_config_gives_the_settings_of_the_first_world(self) -> None:
        for shape in (SETTLED, ("--shape", "hexagon", "--radius", 11), ("--rows", 30, "--cols", 45, "--wrap")):
            self.hexworld(*shape, "--outputs", "json", "--out", "first")
            wanted = self.hexworld("params", "--config", "first/map.json").stdout
            self.hexworld(*shape, "--zoom", "1/4", "--outputs", "json,world", "--out", "far")
            self.hexworld("render", "far/map.json", "--zoom", 4, "--outputs", "json,world", "--out", "back")
            self.hexworld(*shape, "--zoom", 8, "--crop", "5,6,3,4", "--outputs", "json,world", "--out", "near")
            for path in (f"{folder}/map.{ending}" for folder in ("far", "back", "near") for ending in ("json", "hexw")):
                with self.subTest(shape=shape, path=path):
                    done = self.hexworld("params", "--config", path)
                    self.assertEqual((done.stdout, done.stderr), (wanted, ""))

    def test_a_zoom_is_backed_up_only_if_it_holds_work(self) -> None:
        self.hexworld(*SETTLED, "--zoom", 2)
        self.hexworld(*SETTLED, "--zoom", "1/2")
        self.assertEqual(self.names(), STANDARD_FILES)

        self.hexworld(*SETTLED, "--sparse", "--out", "edited")
        self.hexworld("edit", "edited/map.hexw", "--set", "20,20=clay", "--set", "20,21=water")
        self.hexworld("render", "edited/map.hexw", "--zoom", 2, "--outputs", "json", "--out", "near")
        self.assertFalse((self.dir / "near" / LIST).exists() and "map.json" in (self.dir / "near" / LIST).read_text())
        kept = self.contents("near")["map.json"]
        self.hexworld(*SETTLED, "--outputs", "json", "--out", "near")
        self.assertIn(kept, self.contents("near").values())

    def test_a_zoom_that_cannot_be_is_refused_at_once(self) -> None:
        for zoom in ("3", "0", "-2", "128", "1/3", "1/2048", "1/0", "1/", "/2", "2x", "nan", ""):
            self.refused("--zoom", zoom, saying="a power of two from 1/1024 to 64")
        self.refused("--rows", 1048576, "--cols", 1048576, "--zoom", 2, saying="the limit is 1048576")
        self.refused("--zoom", 2, "--sparse", saying="drop --sparse or --zoom")
        self.refused("--zoom", 2, "--crop", "190,0,20,20", saying="reaches outside the map's 200 rows")
        self.refused("--zoom", "1/4", "--region", "0,0,51,10", saying="reaches outside the map's 50 rows")

    def test_the_manuals_commands_run(self) -> None:
        for line in re.search(r"## Zoom\n.*?```sh\n(.*?)```", page("large-worlds.md"), re.S)[1].splitlines():
            done = self.hexworld(*shlex.split(line, comments=True)[1:])
            size = re.search(r"#.*?(\d+) x (\d+)", line)
            self.assertTrue(size is None or f"{size[1]} rows x {size[2]} cols" in done.stderr, done.stderr)


class TooLargeForTheUsualOutputs(CommandTest):
    def test_it_gets_its_relief_and_a_sparse_file(self) -> None:
        self.assertIn("writes relief.png and a sparse map.hexw", self.hexworld(*LARGE).stderr)
        self.assertEqual(self.names(), ["map.hexw", "relief.png"])
        self.assertLess((self.dir / "map.hexw").stat().st_size, 4 << 20)

        before = (self.dir / "map.hexw").stat()
        done = self.hexworld("render", "map.hexw")
        self.assertIn("writes only relief.png", done.stderr)
        self.assertNotIn("skipped", done.stderr)
        self.assertEqual((self.dir / "map.hexw").stat().st_ino, before.st_ino)

        self.hexworld("render", "map.hexw", "--zoom", "1/128", "--out", "far")
        self.assertEqual(self.names("far"), STANDARD_FILES)
        self.refused(*LARGE, "--planes", "all", saying="add --outputs json")

    def test_a_zoom_has_no_plan_to_save(self) -> None:
        self.assertIn("writes only relief.png", self.hexworld("--rows", 130, "--cols", 130, "--zoom", 64).stderr)
        self.assertEqual(self.names(), ["relief.png"])


if __name__ == "__main__":
    unittest.main()
