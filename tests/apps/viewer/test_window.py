"""The viewer, driven by real key and mouse events."""
import json
import signal
import time
import unittest
from pathlib import Path

import numpy
from PIL import Image

from windows import HEIGHT, MAP_HEIGHT, MAP_WIDTH, OFF_THE_MAP, STATUS, TOOLBAR, WIDTH, Desktop, WindowTest

WORLD = "--rows", 60, "--cols", 60, "--land-percent", 100, "--lake-strength", 0
READY = "60 x 60 - hexworld"
MIDDLE = MAP_WIDTH // 2, TOOLBAR + MAP_HEIGHT // 2


def enlarged(picture, times):
    return picture.repeat(times, axis=0).repeat(times, axis=1)


class WorldTest(WindowTest):
    def open_at_full_size(self, *args):
        """Writes the world's files, and shows it at 1:1."""
        self.hexworld(*WORLD, *args, "--outputs", "map,json,world")
        self.show_at_full_size(*WORLD, *args)

    def show_at_full_size(self, *args):
        self.world = self.json()
        self.open(*args)
        self.keys("0")
        self.corner = self.find_view(self.picture())

    def pixel_of(self, row, col):
        """The window's pixel in the middle of a cell's face."""
        world = self.world
        x = col * world["step_x"] + row % 2 * world["row_off_x"] + world["tile_width"] // 2
        y = world["config"]["height_px"] + 28 + row * world["row_step_y"] + world["dy"][row][col] + 20
        return x - self.corner[0], y - self.corner[1] + TOOLBAR

    def cells_in_view(self):
        """Those that the palette does not cover."""
        return [(row, col) for row in range(60) for col in range(60) for x, y in [self.pixel_of(row, col)]
                if 20 < x < MAP_WIDTH - 20 and 180 < y < MAP_HEIGHT]

    def tile(self, cell):
        return self.world["tiles"][cell[0]][cell[1]]


class Looking(WorldTest):
    def test_pans_and_zooms_show_the_pixels_of_map_png(self):
        self.open_at_full_size()
        picture, (x, y) = self.picture(), self.corner
        self.drag((200, 200), (263, 163))
        self.expect_view(picture, x - 63, y + 37)
        self.keys("Right", "Up")
        x, y = x - 63 + 64, y + 37 - 64
        self.expect_view(picture, x, y)

        # What is under the pointer stays there, to within the half pixel of its centre.
        self.click(100, TOOLBAR + 150, button=4)
        found = self.find_view(enlarged(picture, 2))
        numpy.testing.assert_allclose(found, (2 * x + 100.5, 2 * y + 150.5), atol=0.5)

        self.keys("0", "p")
        self.xdo("windowsize", self.window, WIDTH + 100, HEIGHT + 50)
        self.find_view(picture, width=WIDTH + 100, height=MAP_HEIGHT + 50)
        self.quit()

    def test_from_afar_the_map_is_filtered_and_a_pan_changes_no_pixel(self):
        self.hexworld(*WORLD)
        self.open(*WORLD)
        fitted = self.grab()
        width = int(MAP_WIDTH * 0.96)
        with Image.open(self.dir / "map.png") as full:
            height = round(full.height * width / full.width)
            filtered, sampled = (numpy.asarray(full.convert("RGB").resize((width, height), method), dtype=int)
                                 for method in (Image.BILINEAR, Image.NEAREST))
        left = (MAP_WIDTH - width) // 2
        top = min(range(MAP_HEIGHT - height),
                  key=lambda y: abs(fitted[y:y + height, left:left + width] - filtered).sum())
        errors = [abs(pixels - filtered)[40:-10, 10:-10].mean()
                  for pixels in (fitted[top:top + height, left:left + width], sampled)]
        self.assertLess(errors[0], errors[1] / 2)

        self.drag((200, 200), (207, 205))
        self.until(lambda: abs(self.grab()[5:, 7:] - fitted[:-5, :-7].astype(int)).max() <= 1, "the same pixels")
        self.keys("0", "f")
        self.until(lambda: numpy.array_equal(self.grab(), fitted), "the fitted map")

    def test_a_wrapped_world_scrolls_without_end(self):
        self.open_at_full_size("--wrap")
        x, y = self.corner
        period = 60 * self.world["step_x"]
        steps = 3 * period // 64
        self.keys(*["Left"] * steps)
        self.expect_view(self.picture(), (x - 64 * steps) % period, y)

    def test_keys_switch_views_tokens_coordinates_and_a_route(self):
        self.open_at_full_size()
        seen = [self.grab()]
        for key in "23456":
            self.keys(key)
            self.until(lambda: all((self.grab() != other).any(axis=2).mean() > 0.3 for other in seen), f"view {key}")
            self.expect_title(READY)
            seen.append(self.grab())

        self.keys("1", "n", "c")
        self.hexworld("render", "map.hexw", "--numbers", "--coords", "--out", "marked")
        self.expect_view(self.picture("marked"), *self.corner)

        land = [cell for cell in self.cells_in_view() if "water" not in self.tile(cell)]
        ends = land[len(land) // 4], land[len(land) // 2]
        self.hexworld("path", "map.hexw", "--from", "%d,%d" % ends[0], "--to", "%d,%d" % ends[1], "--draw",
                      "--out", "route")
        self.keys("n", "c")
        outside_outlines = numpy.ones((MAP_HEIGHT, MAP_WIDTH), dtype=bool)
        for x, y in (self.pixel_of(*end) for end in ends):
            self.click(x, y)
            outside_outlines[y - TOOLBAR - 20:y - TOOLBAR + 20, x - 20:x + 20] = False
        x, y = self.corner
        route = self.picture("route")[y:y + MAP_HEIGHT, x:x + MAP_WIDTH]
        self.assertTrue((route != seen[0])[outside_outlines].any())
        self.until(lambda: (self.grab() == route)[outside_outlines].all(), "the route")
        self.keys("Escape")
        self.expect_view(self.picture(), x, y)

    def test_pointing_outlines_a_cell_and_then_an_idle_window_uses_no_cpu(self):
        self.open_at_full_size()
        plain, status = self.grab(), self.grab(top=HEIGHT - STATUS, height=STATUS)
        x, y = self.pixel_of(*min(self.cells_in_view(), key=lambda cell: self.world["dy"][cell[0]][cell[1]]))
        self.xdo("mousemove", x, y)
        rows, cols = self.until(lambda: (at := (self.grab() != plain).any(axis=2).nonzero())[0].size and at, "it")
        numpy.testing.assert_allclose((cols.mean(), rows.mean() + TOOLBAR), (x, y), atol=3)
        self.until(lambda: (self.grab(top=HEIGHT - STATUS, height=STATUS) != status).any(), "its description")

        def usage():
            threads = Path(f"/proc/{self.viewer.pid}/task")
            ticks = Path(f"/proc/{self.viewer.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
            return ticks, (threads / str(self.viewer.pid) / "status").read_text().partition("voluntary_ctxt")[2]

        def rests():
            before = usage()
            time.sleep(1)
            return usage() == before
        self.until(rests, "a second without a tick or a waking")

    def test_a_dense_screen_gets_larger_controls_and_the_same_crisp_pixels(self):
        def set_dpi(dpi):
            with Desktop(self.display) as desktop:
                desktop.set_dpi(dpi)
        set_dpi(192)
        self.addCleanup(set_dpi, 96)
        self.hexworld("--rows", 120, "--cols", 90)
        self.open("map.json")
        self.keys("0")
        self.find_view(self.picture(), top=2 * TOOLBAR, width=2 * MAP_WIDTH, height=2 * MAP_HEIGHT)
        self.click(2 * (WIDTH - 22), 2 * 227)  # The seed's + button.
        self.expect_title("seed 6")


class Tuning(WorldTest):
    def test_saved_settings_and_exports_give_the_same_world_as_the_command_line(self):
        self.open("--rows", 60, "--cols", 60)
        self.keys("Tab")
        self.enter("-77")
        self.expect_title("seed -77, " + READY)
        self.keys("Tab", "Tab")
        self.enter("1048577")
        self.expect_title("Error")
        self.enter("50")
        self.expect_title("seed -77, 50 x 60 - hexworld")

        self.click(WIDTH - 60, 115)  # The sixth preset.
        self.drag((WIDTH - 80, 417), (WIDTH - 100, 417))  # The slider of sea_level.
        self.save("ctrl+k", "tuned.conf")
        self.save("ctrl+e", "files", last_file="files/topography.png")
        self.save("ctrl+s", "tuned.hexw")

        self.hexworld("--config", "tuned.conf")
        for name in "map.png", "map.json", "topography.png":
            self.assertEqual((self.dir / name).read_bytes(), (self.dir / "files" / name).read_bytes(), name)
        self.assertEqual(self.digest("render", "tuned.hexw"), self.digest("--config", "tuned.conf"))
        self.hexworld("--preset", "arid", "--rows", 50, "--cols", 60, "--seed", -77, "--out", "preset")
        expected = self.json("preset/map.json")["config"]
        expected["sea_level"] = round(expected["sea_level"] - 0.1, 6)
        self.assertEqual(self.json()["config"], expected)
        self.keys("0")
        self.find_view(self.picture())
        self.quit()

    def test_a_large_world_can_be_cancelled_or_overtaken(self):
        def ask_for_rows(rows):
            self.keys("Tab", "Tab")
            self.enter(rows)
        self.open("--rows", 4, "--cols", 8192)
        ask_for_rows(4096)
        self.expect_title("Generating")
        self.keys("Escape")
        self.expect_title("seed 5, 4 x 8192 - hexworld")
        self.keys("bracketright")
        self.expect_title("seed 6, 4 x 8192 - hexworld")

        ask_for_rows(4096)
        ask_for_rows(3)
        self.expect_title("seed 6, 3 x 8192 - hexworld")
        ask_for_rows(4096)
        self.quit()


class Editing(WorldTest):
    def test_painting_picks_raised_cells_and_undo_takes_back_a_stroke(self):
        self.hexworld(*WORLD, "--outputs", "json")
        two_rows_up = {**self.json(), "dy": [[-34] * 60] * 60}
        (self.dir / "raised.json").write_text(json.dumps(two_rows_up))
        self.hexworld("render", "raised.json", "--outputs", "map,json,world")
        self.show_at_full_size("map.hexw")
        cell = next(cell for cell in self.cells_in_view() if self.tile(cell) != "forest")
        self.keys("b")
        self.click(*self.pixel_of(*cell))
        self.keys(*["comma"] * 8)
        self.xdo("mousemove", 30, 200, "mousedown", 1, "mousemove", 400, 250, "mousemove", 30, 400, "mouseup", 1,
                 "mousemove", *OFF_THE_MAP)
        self.keys("e")
        self.expect_title("*map.hexw")
        self.save("ctrl+shift+s", "stroke.json")
        self.assertGreater(sum(row.count("swamp_reeds") for row in self.json("stroke.json")["tiles"]),
                           sum(row.count("swamp_reeds") for row in self.world["tiles"]) + 20)
        self.hexworld("render", "stroke.json", "--out", "stroke")
        self.expect_view(self.picture("stroke"), *self.corner)

        self.keys("ctrl+z")
        self.save("ctrl+shift+s", "click.hexw")
        self.hexworld("edit", "map.hexw", "--set", "%d,%d=forest" % cell)
        self.assertEqual(self.digest("render", "click.hexw"), self.digest("render", "map.hexw"))
        self.keys("ctrl+z")
        self.expect_view(self.picture(), *self.corner)
        self.expect_title("*click.hexw")

    def test_water_painted_beside_a_source_joins_the_river_as_in_the_file(self):
        self.hexworld(*WORLD, "--river-count", 0, "--height-px", 0, "--outputs", "json")
        flat = {**self.json(), "tiles": [["sand"] * 60] * 60, "numbers": [[0] * 60] * 60,
                "elevation": [[60000] * 60] * 60, "rivers": [[[32, col] for col in range(30, 60)]]}
        flat.pop("river_widths", None)
        (self.dir / "flat.json").write_text(json.dumps(flat))
        self.hexworld("render", "flat.json", "--outputs", "map,json")
        self.show_at_full_size("map.json")
        self.keys(*["comma"] * 5)
        self.click(*self.pixel_of(31, 29))
        self.keys("e")
        self.save("ctrl+shift+s", "ponds.hexw")
        self.hexworld("render", "ponds.hexw", "--out", "ponds")
        self.expect_view(self.picture("ponds"), *self.corner)

    def paint(self):
        self.keys("b")
        self.drag((MIDDLE[0] - 50, MIDDLE[1]), MIDDLE)

    def test_unsaved_edits_are_never_dropped_without_a_warning(self):
        def close():
            with Desktop(self.display) as desktop:
                desktop.close_window(int(self.window))
        self.open(*WORLD)
        self.paint()
        for attempt in (lambda: self.keys("ctrl+q"), close, lambda: self.keys("r"),
                        lambda: self.viewer.send_signal(signal.SIGINT)):
            attempt()
            self.expect_title("Unsaved edits")
            self.keys("Escape")
            self.expect_title("*seed 5, " + READY)

        self.keys("bracketright")
        self.expect_title("Unsaved edits")
        self.keys("d")
        self.until(lambda: self.title() == "seed 6, " + READY, "the next world")

        self.paint()
        close()
        self.expect_title("Unsaved edits")
        self.keys("Return")
        self.enter("missing/folder.hexw")
        self.expect_title("*seed 6, 60 x 60 - Error")
        self.keys("ctrl+q", "Return")
        self.enter("kept.hexw")
        self.expect_exit()
        self.assertNotEqual(self.digest("render", "kept.hexw"), self.digest(*WORLD, "--seed", 6))

    def test_saving_asks_before_it_replaces_another_world(self):
        self.hexworld(*WORLD, "--outputs", "json")
        file = self.dir / "map.json"
        first = file.read_bytes()
        self.open("map.json")
        self.paint()
        self.keys("ctrl+s")
        self.until(lambda: file.read_bytes() != first, "its own file to be saved")
        self.until(lambda: self.title() == "map.json: seed 5, " + READY, "the edits to count as saved")

        self.hexworld(*WORLD, "--seed", 8, "--outputs", "json")
        for key, name in ("ctrl+s", "map.json"), ("ctrl+k", "map.json"), ("ctrl+e", "."):
            self.keys(key)
            self.enter(name)
            self.expect_title("Replace?")
            self.keys("Return", "Escape", "Escape")
            self.expect_title(READY)
        self.assertEqual(self.json()["seed"], 8)

        for key in "ctrl+q", "bracketright":  # The painting is in no file now.
            self.keys("Escape", key)
            self.expect_title("Unsaved edits")
        self.keys("d", "ctrl+s")
        self.enter("map.json")
        self.expect_title("Replace?")
        self.keys("r", "ctrl+q")
        self.expect_exit()
        self.assertEqual(self.json()["seed"], 6)


class Running(WindowTest):
    def test_without_opengl_4_3_it_exits_1_and_names_the_headless_commands(self):
        done = self.hexworld("view", code=1, env={**self.env, "MESA_GL_VERSION_OVERRIDE": "3.3"})
        self.assertRegex(done.stderr, r"\Ahexworld: .*OpenGL 4\.3.*hexworld generate.*hexworld render.*\n\Z")

    def test_the_opengl_backend_draws_beside_the_window(self):
        self.hexworld(*WORLD, "--numbers", "--coords")
        self.open(*WORLD, "--numbers", "--coords", "--backend", "gpu")
        self.keys("0")
        self.find_view(self.picture())
        self.viewer.terminate()
        self.expect_exit(-signal.SIGTERM)

    def test_the_benchmark_reports_each_zoom(self):
        done = self.hexworld("view", *WORLD, "--window", "640x440", "--benchmark-frames", 2, env=self.env)
        report = json.loads(done.stdout)
        self.assertEqual([report[key] for key in ("rows", "cols", "window")], [60, 60, [640, 440]])
        self.assertEqual([entry["fit"] for entry in report["zooms"]], [True] + [False] * 5)
        self.assertEqual([entry["zoom"] for entry in report["zooms"][1:]], [0.4, 0.7, 1, 4, 16])
        self.assertTrue(all(entry["frame_ms"] > 0 and entry["fill_ms"] > 0 for entry in report["zooms"]))
        self.assertGreater(report["stroke_ms"], 0)


if __name__ == "__main__":
    unittest.main()
