"""The viewer as a map maker's tool: the sketch, brushes, places, layers, files, and undo of them all."""
import itertools
import re
import unittest

import numpy

from windows import MAP_HEIGHT, MAP_WIDTH, OFF_THE_MAP, TOOLBAR, WIDTH, Desktop, WindowTest

SIZE = "--rows", 30, "--cols", 30
PLAIN = *SIZE, "--land-percent", 100, "--lake-strength", 0, "--river-count", 0
MIDDLE = MAP_WIDTH // 2, TOOLBAR + MAP_HEIGHT // 2


class MapMaking(WindowTest):
    def setUp(self):
        super().setUp()
        self.names = (f"saved-{number}.json" for number in itertools.count())

    def settled(self, *keys):
        """Presses keys, and returns the world once the viewer has done all that they asked for."""
        name = next(self.names)
        self.keys(*keys, "ctrl+shift+s")
        self.enter(name)
        self.expect_title(name)
        return self.json(name)

    def test_a_sketch_regrows_the_world_outlives_a_seed_and_is_saved(self):
        def middle(world):
            return world["tiles"][15][15]
        self.open(*PLAIN)
        first = self.settled()
        self.keys("s", "comma", "comma", *["greater"] * 3)
        self.drag((MIDDLE[0] - 40, MIDDLE[1]), (MIDDLE[0] + 40, MIDDLE[1]))
        self.until(lambda: self.title().startswith("*seed 5, 30 x 30 - hexworld"), "the sketched world")
        self.assertIn("water", middle(self.settled()))
        self.assertIn("water", middle(self.settled("bracketright")))
        self.keys("ctrl+q")
        self.expect_title("Unsaved edits")
        self.keys("Escape")
        self.save("ctrl+shift+s", "kept", last_file="kept.hexw")
        self.save("ctrl+k", "kept", last_file="kept.conf")
        self.assertEqual(self.digest("--config", "kept.conf"), self.digest("render", "kept.hexw"))

        self.assertEqual(self.settled("ctrl+z")["seed"], 5)
        self.assertEqual(self.settled("ctrl+z"), first)
        self.assertNotIn("water", middle(first))
        self.assertEqual(self.settled("ctrl+y", "ctrl+y")["seed"], 6)
        self.quit()
        self.hexworld("--config", "kept.hexw", "--seed", 9, "--outputs", "json")
        self.assertIn("water", middle(self.json()))

    def test_brush_and_fill_paint_own_types_and_undo_crosses_settings_and_files(self):
        def count(world, name):
            return sum(row.count(name) for row in world.get("terrain", world["tiles"]))
        (self.dir / "own.ini").write_text("[ash]\nbase = dirt\nshare = 0%\n")
        self.hexworld(*SIZE, "--seed", 3, "--outputs", "world")
        self.open(*PLAIN, "--terrain", "own.ini")
        self.keys(*["comma"] * 8, "greater", "greater")
        self.click(*MIDDLE)
        painted = self.settled()
        self.assertEqual(count(painted, "ash"), 19)
        self.keys("g", *["period"] * 11)
        self.click(*MIDDLE)
        filled = self.settled()
        self.assertEqual((count(filled, "ash"), count(filled, "snow") - count(painted, "snow")), (0, 19))

        self.keys("bracketright")
        self.expect_title("Leave your edits?")
        self.keys("d", "ctrl+o")
        self.enter("map.hexw")
        self.expect_title("map.hexw: seed 3")
        self.assertEqual(self.settled("ctrl+z", "ctrl+z"), filled)
        self.assertEqual(self.settled("ctrl+z"), painted)
        self.assertEqual(self.settled(*["ctrl+y"] * 3)["seed"], 3)
        self.keys("ctrl+o")
        self.enter("absent.hexw")
        self.expect_title("seed 3, 30 x 30 - Error")

    def test_a_place_is_added_moved_renamed_and_removed(self):
        def towns(*keys):
            return self.settled(*keys).get("places", {}).get("towns", [])
        self.open(*PLAIN)
        self.assertEqual(towns("t", "p"), [])
        start, end = (400, 400), (500, 420)
        self.click(*start)
        added, = towns()
        self.drag(start, end)
        moved, = towns()
        self.assertEqual(moved["name"], added["name"])
        self.assertGreater(moved["cell"][1], added["cell"][1] + 2)
        self.click(*end)
        self.enter("Long Acre")
        self.assertEqual(towns(), [{**moved, "name": "Long Acre"}])
        self.xdo("mousemove", *end, "key", "Delete", "mousemove", *OFF_THE_MAP)
        self.assertEqual(towns(), [])
        self.assertEqual(towns(*["ctrl+z"] * 3), [added])

    def test_a_click_that_comes_before_the_next_frame_finds_the_window_as_it_will_be(self):
        self.open(*PLAIN)
        with self.at_once():
            self.keys("t", "p")
            self.click(400, 400)
        early = self.settled()["places"]["towns"]
        self.settled("ctrl+z")
        self.click(400, 400)
        self.assertEqual(self.settled()["places"]["towns"], early)

    def test_a_click_finds_the_place_that_the_one_before_it_ordered(self):
        self.hexworld(*PLAIN, "--rows", 300, "--cols", 300, "--outputs", "json")
        self.open("map.json")
        with self.at_once():
            self.keys("0", "t", "ctrl+s")  # Saving holds up the edits.
            self.click(*MIDDLE)
            self.click(*MIDDLE)
        self.enter("Acre")
        self.assertEqual([town["name"] for town in self.settled()["places"]["towns"]], ["Acre"])

    def test_a_note_is_written_shown_and_kept_through_a_move(self):
        def notes():
            return [town.get("note") for town in self.settled()["places"]["towns"]]

        def corner_when_pointing():
            self.xdo("mousemove", *start)
            return self.grab(WIDTH)[-60:, -250:]
        self.open(*PLAIN)
        self.settled("t", "p")
        start, end = (400, 400), (300, 420)
        self.click(*start)
        self.assertEqual(notes(), [None])
        plain = corner_when_pointing()
        self.click(*start)
        self.keys("Tab")
        self.enter("The mayor lies")
        self.assertEqual(notes(), ["The mayor lies"])
        self.until(lambda: (corner_when_pointing() != plain).mean() > 0.3, "the note's card")
        self.drag(start, end)
        self.click(*end)
        self.keys("Tab")
        self.enter(" twice")
        self.assertEqual(notes(), ["The mayor lies twice"])

    def test_a_title_is_an_edit_even_of_a_world_that_cannot_be_generated_again(self):
        def type_into(name, text):
            self.keys(*["Tab"] * (parameters.index(name) + 1))
            self.enter(text)
        self.hexworld(*SIZE, "--towns", 3, "--crop", "2,2,20,20", "--outputs", "json")
        self.hexworld("edit", "map.json", "--set", "5,5=snow", "--reveal", "5,5,2")
        parameters = re.findall(r"(?m)^(\w+) =", self.hexworld("params").stdout)
        self.open("map.json")
        first = self.settled()
        type_into("title", "The Marches")
        type_into("hex_size", "6mi")
        self.assertEqual(self.settled(), {**first, "config": {**first["config"], "title": "The Marches",
                                                              "hex_size": "6 mi"}})
        self.assertEqual(self.settled("ctrl+z", "ctrl+z"), first)
        type_into("title", "The Marches")  # The panel has taken it back too.
        self.assertEqual(self.settled()["config"]["title"], "The Marches")

    def test_fog_is_brushed_away_shown_and_undone(self):
        def explored(*keys):
            return sum(count for _, _, count in self.settled(*keys)["fog"]["explored"])
        self.open(*PLAIN)
        self.settled("t", "period", "period", "period", "period")
        self.click(*MIDDLE)
        site, = self.settled("v", "greater", "greater")["places"]["sites"]
        self.until(lambda: "Drawing" not in self.title(), "the map")
        clear = self.grab()
        self.click(*MIDDLE)
        self.assertEqual(explored(), 19)
        far = numpy.s_[300:330, 30:60]
        near = numpy.s_[MAP_HEIGHT // 2 - 4:MAP_HEIGHT // 2 + 4, MIDDLE[0] - 4:MIDDLE[0] + 4]
        self.until(lambda: self.grab()[far].mean() < 0.8 * clear[far].mean(), "the fog")
        self.until(lambda: numpy.array_equal(self.grab()[near], clear[near]), "the explored hexes")
        self.keys("period", "less")
        self.click(*MIDDLE)
        self.assertEqual(explored("period"), 12)
        self.click(*MIDDLE)
        self.assertEqual(self.settled()["fog"]["revealed"], [site["cell"]])
        self.assertNotIn("fog", self.settled(*["ctrl+z"] * 3))
        self.until(lambda: numpy.array_equal(self.grab()[far], clear[far]), "the fog to lift")

    def test_lesser_places_are_shown_renamed_moved_and_removed(self):
        middle = "520,520,60,60"

        def resources(name):
            self.hexworld("render", name, "--crop", middle, "--outputs", "json", "--out", "crop")
            return {tuple(each["cell"]): each for each in self.json("crop/map.json")["places"]["resources"]}

        def pixel_of(row, col):
            x = col * world["step_x"] + row % 2 * world["row_off_x"] + world["tile_width"] // 2
            return x - left, TOOLBAR + 28 + row * world["row_step_y"] + 20 - top
        self.hexworld(*PLAIN, "--rows", 1100, "--cols", 1100, "--height-px", 0, "--resources", "--sparse")
        self.hexworld("render", "map.hexw", "--region", middle, "--outputs", "map")
        before, world = resources("map.hexw"), self.json("crop/map.json")
        self.open("map.hexw")
        self.keys("0")
        left, top = self.find_view(self.picture())
        renamed, moved, removed = [cell for cell in before for x, y in [pixel_of(*cell)]
                                   if 20 < x < MAP_WIDTH - 20 and 300 < y < MAP_HEIGHT][:3]

        self.keys("t")
        self.xdo("mousemove", *pixel_of(*removed), "key", "Delete", "mousemove", *OFF_THE_MAP)
        self.drag(pixel_of(*moved), pixel_of(*removed))
        self.save("ctrl+shift+s", "moved.hexw")
        self.assertEqual(set(resources("moved.hexw")), set(before) - {moved})
        self.click(*pixel_of(*renamed))
        self.enter("Long Acre")
        self.save("ctrl+shift+s", "kept.hexw")
        after = resources("kept.hexw")
        self.assertEqual((after[renamed]["name"], after[removed]["kind"]), ("Long Acre", before[moved]["kind"]))

    def test_a_stroke_keeps_saved_work_and_a_new_seed_asks_before_it_leaves_that(self):
        self.hexworld(*PLAIN, "--towns", 3, "--outputs", "json,world")
        town = self.json()["places"]["towns"][0]["name"]
        for name in "map.json", "map.hexw":
            self.hexworld("edit", name, "--rename", f"{town}=Long Acre")
            self.open(name)
            self.keys("s", "comma", "comma")
            self.keys("r")
            self.expect_title("Leave your edits?")
            self.keys("Escape")
            self.expect_title("30 x 30 - hexworld")
            first = self.settled()
            self.click(*MIDDLE)
            self.expect_title("*seed")
            sketched = self.settled()
            self.assertNotEqual(sketched["tiles"], first["tiles"])
            self.assertEqual(sketched["places"]["towns"][0]["name"], "Long Acre")
            self.assertEqual(self.settled("ctrl+z"), first)
            self.assertEqual(self.settled("ctrl+y"), sketched)
            self.assertEqual(self.settled("ctrl+z"), first)
            self.keys("bracketright")
            self.expect_title("Leave your edits?")
            self.keys("d")
            self.assertNotIn("Long Acre", str(self.settled()))
            self.quit()

    def test_saving_asks_before_it_loses_a_part_of_the_own_file(self):
        self.hexworld(*PLAIN, "--outputs", "json")
        path = self.dir / "map.json"
        path.write_text(path.read_text().replace('"config": {', '"config": {"from_the_future": 1,'))
        self.open("map.json")
        self.keys("ctrl+s", "Return")
        self.expect_title("Replace?")

    def test_a_sparse_world_is_traced_into_its_sketch(self):
        self.hexworld("--rows", 256, "--cols", 256, "--plan-step", 4, "--land-percent", 60, "--sparse",
                      "--outputs", "world")
        self.open("map.hexw")
        self.keys("s", "comma", "comma")
        self.click(*MIDDLE)
        self.expect_title("*seed")
        tiles = [tile for row in self.settled()["tiles"] for tile in row]
        self.assertGreater(sum("water" not in tile for tile in tiles), len(tiles) // 3)

    def test_the_largest_world_shows_its_land_from_afar(self) -> None:
        self.hexworld("--rows", 1048576, "--cols", 1048576, "--dice", "false", "--sparse", "--outputs", "world")
        self.open("map.hexw")
        self.until(lambda: (self.grab().argmax(axis=2) == 1).mean() > 0.08, "green land")

    def test_a_small_map_is_fitted_in_the_middle_and_each_layer_has_a_legend(self):
        self.open("--rows", 3, "--cols", 4, "--height-px", 200, "--land-percent", 0)
        shown = self.grab()
        rows, cols = (shown != shown[0, 0]).any(axis=2).nonzero()
        numpy.testing.assert_allclose([cols.min() + cols.max(), rows.min() + rows.max()], [MAP_WIDTH, MAP_HEIGHT],
                                      atol=12)

        legends = [shown[-100:, :250]]
        for _ in range(7):
            self.keys("l")
            self.until(lambda: not any(numpy.array_equal(self.grab()[-100:, :250], old) for old in legends), "a legend")
            self.expect_title("3 x 4 - hexworld")
            legends.append(self.grab()[-100:, :250])

    def test_the_largest_world_shows_from_afar_and_close_up(self):
        self.open("--rows", 65536, "--cols", 65536, "--dice", "false")
        far = self.grab()
        self.assertGreater(len(numpy.unique(far[::4, ::4].reshape(-1, 3), axis=0)), 100)
        self.keys("0")
        self.until(lambda: (self.grab() != far).any() and self.title().endswith("65536 - hexworld"), "its cells")
        self.assertFalse((self.grab() == far[0, 0]).all(axis=2).any())

    def test_the_least_size_follows_a_dense_screen(self):
        def set_dpi(dpi):
            with Desktop(self.display) as desktop:
                desktop.set_dpi(dpi)
        set_dpi(192)
        self.addCleanup(set_dpi, 96)
        self.open("--rows", 3, "--cols", 4)
        with Desktop(self.display) as desktop:
            self.assertEqual(desktop.least_size(int(self.window)), (1280, 880))


if __name__ == "__main__":
    unittest.main()
