"""`hexworld edit`: what it says of rivers, undo, and failures that must change nothing."""
import subprocess
import unittest

from programs import HEXWORLD, ProgramTest


class Edit(ProgramTest):
    def setUp(self):
        super().setUp()
        self.hexworld("--rows", 40, "--cols", 60, "--outputs", "json,world")
        longest = max(self.json()["rivers"], key=len)
        self.middle, self.mouth = (f"{row},{col}" for row, col in (longest[len(longest) // 2], longest[-1]))

    def test_the_listing_says_what_became_of_rivers(self):
        self.assertIn(f"river led on through {self.mouth}",
                      self.hexworld("edit", "map.json", "--set", f"{self.mouth}=grass").stdout)
        self.assertIn(f"river ends in new water at {self.middle}\n",
                      self.hexworld("edit", "map.json", "--set", f"{self.middle}=water").stdout)

    def test_undo_takes_back_one_edit_at_a_time_from_a_hexw_alone(self):
        digests = []
        for cells in (["20,41=water", "20,42=water"], [f"{self.mouth}=mountains"]):
            digests.append(self.digest("render", "map.hexw"))
            self.hexworld("edit", "map.hexw", "--set", *cells)
        self.assertIn(f"{self.mouth}: mountains -> shallow_water",
                      self.hexworld("edit", "map.hexw", "--undo").stdout)
        self.assertEqual(self.digest("render", "map.hexw"), digests[1])
        self.hexworld("edit", "map.hexw", "--undo")
        self.assertEqual(self.digest("render", "map.hexw"), digests[0])
        self.assertIn("nothing to undo", self.hexworld("edit", "map.hexw", "--undo", code=2).stderr)
        self.assertIn("only a .hexw", self.hexworld("edit", "map.json", "--undo", code=2).stderr)

    def test_a_listing_that_cannot_be_printed_leaves_the_file_alone(self):
        before = (self.dir / "map.json").read_bytes()
        with open("/dev/full", "w") as full:
            done = subprocess.run([HEXWORLD, "edit", "map.json", "--set", "3,3=snow"], cwd=self.dir, stdout=full,
                                  stderr=subprocess.DEVNULL, check=False)
        self.assertEqual((done.returncode, (self.dir / "map.json").read_bytes()), (1, before))

    def test_a_corner_of_a_hexagon_is_said_to_be_outside_its_shape(self):
        self.hexworld("--shape", "hexagon", "--radius", 8, "--outputs", "world", "--out", "six")
        for change in ("--set", "0,0=grass"), ("--add", "0,0=village"), ("--reveal", "0,0"):
            self.assertIn("0,0 is not on the map, which is a hexagon around 8,8",
                          self.hexworld("edit", "six/map.hexw", *change, code=2).stderr)

    def test_an_unknown_tile_is_not_offered_none(self):
        message = self.hexworld("edit", "map.json", "--set", "3,3=xyzzy", code=2).stderr
        self.assertIn("use one of deep_water, water", message)


if __name__ == "__main__":
    unittest.main()
