"""Crops, streamed and sparse files, and shards: each gives just what the world held whole gives."""
import resource
import shutil
import signal
import subprocess
import time
import unittest

import numpy as np

from commands import CommandTest
from pictures import PictureTest
from programs import HEXWORLD, SANITIZED, SOURCE

CPU = ("--backend", "cpu")
FIRST = (*CPU, "--rows", 60, "--cols", 80, "--wrap")
SECOND = (*CPU, "--plan-step", 4, "--rows", 270, "--cols", 290)
LARGEST = (*CPU, "--rows", 65536, "--cols", 65536)
PLANES = "tile", "elevation", "dy", "number", "temperature", "humidity", "river"


class LargeWorldTest(CommandTest, PictureTest):
    def planes(self, folder):
        return {name: np.load(self.dir / folder / "planes" / f"{name}.npy") for name in PLANES}

    def assert_same_files(self, *folders):
        one, other = map(self.contents, folders)
        self.assertEqual([name for name in one | other if one.get(name) != other.get(name)], [])

    def saved_digest(self, name, *args):
        return self.digest("render", name, *CPU, *args)


class Crops(LargeWorldTest):
    def assert_is_part(self, folder, row, col, rows, cols):
        whole = self.planes("whole")
        for name, plane in self.planes(folder).items():
            np.testing.assert_array_equal(plane[row % 2:], whole[name][row:row + rows, col:col + cols], name)
            self.assertFalse(plane[:row % 2].any())

    def test_a_crop_has_the_wholes_cells_however_it_is_made(self):
        for world, crop in (FIRST, (21, 30, 25, 40)), (SECOND, (130, 101, 135, 170)):
            flags = "--crop", ",".join(map(str, crop))
            self.hexworld(*world, "--outputs", "npy,world", "--out", "whole")
            digest = self.hexworld(*world, *flags, "--outputs", "npy,json,world", "--out", "crop", "--digest").stdout
            self.assert_is_part("crop", *crop)
            saved = self.json("crop/map.json")
            self.assertEqual((saved["origin"], saved["rows"], saved["cols"]),
                             (list(crop[:2]), crop[2] + crop[0] % 2, crop[3]))
            self.assertTrue(saved["rivers"])

            self.assertEqual(self.saved_digest("whole/map.hexw", *flags), digest)
            for name in "crop/map.json", "crop/map.hexw":
                self.assertEqual(self.saved_digest(name), digest)
                self.assertEqual(self.digest(*CPU, "--config", name, *flags), digest)

    def test_the_seven_is_in_the_crop_that_holds_it_and_in_no_other(self):
        self.hexworld(*SECOND, "--outputs", "npy", "--out", "whole")
        (row, col), = np.argwhere(self.planes("whole")["number"] == 7).tolist()
        for crop in (row, col, 1, 1), (max(row - 40, 0), max(col - 40, 0), 38, 38):
            self.hexworld(*SECOND, "--crop", ",".join(map(str, crop)), "--outputs", "npy", "--out", "crop")
            self.assert_is_part("crop", *crop)

    def test_a_crop_keeps_the_wholes_art_and_labels_and_shows_no_other_hex(self):
        self.hexworld(*FIRST, "--outputs", "map", "--coords", "--region", "20,30,20,30", "--out", "region")
        self.hexworld(*FIRST, "--outputs", "map,json", "--coords", "--crop", "20,30,20,30")
        crop, region = self.rgba("map.png"), self.rgba("region/map.png")
        np.testing.assert_array_equal(crop[110:-80, 40:-40], region[110:-80, 40:-40])
        self.assertTrue(region[10, :, 3].any() and not crop[10, :, 3].any())
        self.hexworld("render", "map.json", *CPU, "--outputs", "map", "--coords", "--out", "again")
        np.testing.assert_array_equal(self.rgba("again/map.png"), crop)

    def test_a_crop_past_the_map_or_with_sparse_is_refused(self):
        self.refused(*LARGEST, "--crop", "65530,0,7,7", saying="--crop 65530,0,7,7 reaches outside")
        self.refused(*FIRST, "--crop", "0,0,9,9", "--region", "5,5,5,5", saying="9 rows and 9 cols")
        self.refused(*SECOND, "--crop", "0,0,9,9", "--sparse", saying="drop --sparse or --crop")


class SparseFiles(LargeWorldTest):
    def test_every_output_of_a_sparse_or_streamed_file_is_the_held_worlds(self):
        world = *SECOND, "--cols", 90, "--wrap", "--towns", 9, "--realms", 2
        outputs = "--outputs", "json,overview,topography,tiled,heightmap", "--heightmap-size", 99, "--digest"
        digest = self.hexworld(*world, *outputs, "--out", "held").stdout
        self.hexworld(*world, "--sparse")
        self.assertEqual(self.hexworld("render", "map.hexw", *CPU, *outputs, "--out", "made").stdout, digest)
        self.assert_same_files("made", "held")

        self.hexworld("render", "map.hexw", *CPU, "--outputs", "world", "--out", "streamed")
        self.assertEqual(self.saved_digest("streamed/map.hexw"), digest)
        self.assertEqual(self.saved_digest("streamed/map.hexw", "--crop", "250,3,20,9"),
                         self.digest(*world, "--crop", "250,3,20,9"))

    def test_a_sparse_hexagon_has_nothing_in_its_corners(self):
        world = *CPU, "--plan-step", 4, "--shape", "hexagon", "--radius", 140
        self.assertEqual(self.hexworld(*world, "--sparse", "--digest").stdout, self.digest(*world))

    def test_edits_are_kept_and_nothing_else_grows_the_file(self):
        self.hexworld(*SECOND, "--outputs", "world", "--out", "held")
        self.hexworld(*SECOND, "--sparse")
        size, digest = (self.dir / "map.hexw").stat().st_size, self.saved_digest("map.hexw")
        self.assertLess(size, (self.dir / "held/map.hexw").stat().st_size / 2)
        for name in "map.hexw", "held/map.hexw":
            self.hexworld("edit", name, "--set", "255,140=snow", "--set", "256,140=clay", "--set", "257,140=wheat")
        self.assertNotEqual(self.saved_digest("map.hexw"), digest)
        self.assertEqual(self.saved_digest("map.hexw"), self.saved_digest("held/map.hexw"))
        self.assertLess((self.dir / "map.hexw").stat().st_size, size + 2000)
        routes = [self.hexworld("path", name, "--from", "255,140", "--to", "257,140").stdout
                  for name in ("map.hexw", "held/map.hexw")]
        self.assertEqual(*routes)

        self.hexworld("edit", "map.hexw", "--undo")
        self.assertEqual(self.saved_digest("map.hexw"), digest)

    def test_only_a_world_with_a_plan_can_be_sparse(self):
        self.hexworld(*FIRST, "--outputs", "json")
        self.refused("render", "map.json", *CPU, "--sparse", saying="generate it again with --sparse")

    def test_river_marks_that_belie_the_rivers_do_not_outlive_loading(self):
        stray = SOURCE / "tests/fixtures/stray-marks-v2.hexw"
        self.hexworld("render", stray, *CPU, "--outputs", "world,json")
        self.assertEqual({self.saved_digest("map.hexw"), self.saved_digest("map.json")}, {self.saved_digest(stray)})

    def test_a_cell_in_a_realm_that_does_not_exist_is_refused(self):
        done = self.hexworld("render", SOURCE / "tests/fixtures/stray-realm-v1.hexw", *CPU, code=2)
        self.assertIn("a realm that does not exist", done.stderr)

    @unittest.skipIf(SANITIZED, "a sanitizer needs more address space")
    def test_the_largest_world_is_edited_and_drawn_in_little_address_space(self):
        def limited(*args):
            self.hexworld(*args, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 29, 1 << 29)))

        few = *CPU, "--threads", 2
        limited(*LARGEST, "--threads", 2, "--dice", "false", "--sparse")
        limited("edit", "map.hexw", "--set", "65535,65535=snow")
        limited("render", "map.hexw", *few, "--crop", "65500,65500,36,36", "--outputs", "json,map,pyramid")
        self.assertEqual((self.json()["origin"], self.json()["tiles"][-1][-1]), ([65500, 65500], "snow"))
        limited("render", "map.hexw", *few, "--region", "65500,65500,36,36", "--outputs", "map,topography,tiled",
                "--out", "region")

    @unittest.skipIf(SANITIZED, "a sanitizer needs more address space")
    def test_json_is_written_with_no_room_for_the_cells(self):
        """They alone take 150 MB. The rivers' widths end the file."""
        self.hexworld(*CPU, "--rows", 4096, "--cols", 4096, "--plan-step", 32, "--dice", "false", "--sparse")
        self.hexworld("render", "map.hexw", *CPU, "--threads", 1, "--outputs", "json",
                      preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (150 << 20, 150 << 20)))
        with open(self.dir / "map.json", "rb") as file:
            self.assertGreater(file.seek(-100, 2), 4096 * 4096 * 10)
            self.assertRegex(file.read(), rb"\[\d+,\d+\]\n  \]\n}\n$")


class SlowWork(CommandTest):
    def plan(self, rows):
        self.hexworld(*CPU, "--rows", rows, "--cols", 1 << 20, "--land-percent", 95, "--towns", 6, "--dice", "false",
                      "--sparse")

    def test_it_is_refused_with_advice_that_works(self):
        self.plan(rows=65538)
        for args, name in ((("--outputs", "topography"), "the topography"), (("--outputs", "key"), "the key's roads"),
                           (("--outputs", "heightmap", "--heightmap-size", 65), "the heightmap"),
                           (("--outputs", "none", "--digest"), "the digest")):
            render = "render", "map.hexw", *CPU, *args, "--out", "new"
            self.refused(*render, saying=f"too many for {name}, whose limit is 2^36 cells; choose a part with --crop")
            self.hexworld(*render, "--crop", "30000,300000,40,40")
            self.hexworld(*render, "--zoom", "1/1024")
            shutil.rmtree(self.dir / "new", ignore_errors=True)
        self.refused("render", "map.hexw", *CPU, "--digest", saying="too many for the digest")

    def test_a_signal_stops_the_key_in_the_middle_of_a_road(self):
        self.plan(rows=65536)
        command = [HEXWORLD, "render", "map.hexw", *CPU, "--outputs", "key", "--out", "new"]
        with subprocess.Popen(command, cwd=self.dir, stderr=subprocess.PIPE, text=True) as process:
            while process.poll() is None and not (self.dir / "new").exists():
                time.sleep(0.005)
            time.sleep(0.3)
            process.terminate()
            try:
                said = process.communicate(timeout=60 if SANITIZED else 5)[1]
            finally:
                process.kill()
        self.assertEqual(process.returncode, -signal.SIGTERM, said)
        self.assertIn("unfinished files were dropped", said)


class Shards(LargeWorldTest):
    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_shards_run_by_gnu_parallel_equal_one_run(self):
        world = [*map(str, SECOND), *"--cols 24 --towns 9 --realms 2 --outputs pyramid --quiet".split()]
        self.hexworld(*world, "--out", "whole")
        subprocess.run(["parallel", "--will-cite", "--halt", "now,fail=1", HEXWORLD, *world, "--out", "site",
                        "--shard", "{}/3", ":::", "1", "2", "3"], cwd=self.dir, check=True)
        self.assert_same_files("site", "whole")

    def test_a_shard_takes_one_band_of_the_full_size_tiles(self):
        self.hexworld(*SECOND, "--cols", 20, "--outputs", "pyramid", "--shard", "2/5")
        self.assertEqual(self.names("map_files/13"), ["0_2.png", "0_3.png"])


if __name__ == "__main__":
    unittest.main()
