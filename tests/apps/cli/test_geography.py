"""Pictures named on the command line are found again from what was saved, or the error says why not."""
import json
import os
import shutil
import unittest

from PIL import Image, ImageDraw
from programs import ProgramTest

SMALL = ["--rows", 16, "--cols", 20]


class Geography(ProgramTest):
    def draw(self, name, right=24, **options):
        picture = Image.new("L", (32, 24))
        ImageDraw.Draw(picture).ellipse((4, 4, right, 20), fill=200)
        (self.dir / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(self.dir / name, **options)

    def save_all(self, name):
        """Gives the digest."""
        return self.hexworld(*SMALL, "--sketch", name, "--outputs", "json,world", "--out", "out", "--digest").stdout

    def test_any_path_is_found_again_from_each_kind_of_file(self):
        for name in ['a #1 (b); "c" \\ = – 地図 🗺.png', os.fsdecode(b"\xff\n.png"), "it's #2 (x//y.png", "none.png",
                     "/".join(["long" * 50] * 3) + ".png"]:
            with self.subTest(name=name):
                self.draw(name)
                digest = self.hexworld(*SMALL, "--sketch", name, "--outputs", "json", "--out", "out", "--digest").stdout
                self.assertEqual(len(self.json("out/map.json")["config"]["sketch_hash"]), 16)
                (self.dir / "out/saved.conf").write_text(self.hexworld("params", *SMALL, "--sketch", name).stdout)
                for saved in ("map.json", "saved.conf"):
                    self.assertEqual(self.digest("--config", f"out/{saved}"), digest)

    def test_a_project_may_move_and_a_config_names_files_beside_itself(self):
        self.draw("art/s.png")
        digest = self.save_all("art/s.png")
        self.assertEqual(self.json("out/map.json")["config"]["sketch"], "../art/s.png")
        for folder in ("art", "out"):
            shutil.move(self.dir / folder, self.dir / "moved" / folder)
        (self.dir / "moved/art/own.conf").write_text("sketch = s.png  # mine\n")
        self.assertEqual(self.digest("--config", "moved/out/map.json"), digest)
        self.assertEqual(self.digest("--config", "moved/art/own.conf", *SMALL), digest)

    def test_a_changed_or_missing_picture_stops_generating_but_not_opening(self):
        self.draw("s.png")
        digest = self.save_all("s.png")
        self.draw("s.png", compress_level=0)
        self.assertEqual(self.digest("--config", "out/map.json"), digest)
        self.draw("s.png", right=15)
        self.assertIn("s.png has changed", self.hexworld("--config", "out/map.json", code=2).stderr)
        self.assertNotEqual(self.digest("--config", "out/map.json", "--sketch", "s.png"), digest)
        (self.dir / "s.png").unlink()
        self.assertIn("s.png: No such file", self.hexworld("--config", "out/map.json", code=2).stderr)
        self.assertEqual(self.digest("--config", "out/map.hexw"), digest)
        self.hexworld("render", "out/map.json", "--outputs", "topography")

    def test_a_saved_world_gives_its_size_and_its_edited_coast(self):
        self.hexworld(*SMALL, "--outputs", "json", "--out", "mine")
        mine = self.json("mine/map.json")
        for row in mine["tiles"][:3]:
            row[:4] = ["grass"] * 4
        kept = ("rows", "cols", "tiles", "dy", "numbers")
        (self.dir / "mine.json").write_text(json.dumps({key: mine[key] for key in kept}))
        self.assertIn("--elevation", self.hexworld("render", "mine.json", "--seed", 3, code=2).stderr)
        self.hexworld("--elevation", "mine.json", "--seed", 3, "--outputs", "json")
        self.assertEqual([["water" in tile for tile in row] for row in self.json()["tiles"]],
                         [["water" in tile for tile in row] for row in mine["tiles"]])

    def test_what_cannot_be_used_is_refused_with_the_fix(self):
        for name in ("s.png", "s.gif", "s.bmp"):
            self.draw(name)
        (self.dir / "cut.png").write_bytes((self.dir / "s.png").read_bytes()[:70])
        for arguments, words in [(["--sketch", "s.gif"], "GIF; export it as a PNG"),
                                 (["--elevation", "s.bmp"], "BMP; export it as a PNG"),
                                 (["--elevation", "cut.png"], "damaged"),
                                 (["--elevation", "s.png", "--sketch", "s.png"], "one of them"),
                                 (["--elevation", "s.png", "--elevation-sea", 256], "8 bits"),
                                 (["--elevation", "s.png", "--elevation-sea", 0.5], "whole number"),
                                 (["--elevation", "s.png", "--elevation-sea", "1,500"], "thousands"),
                                 (["--elevation-sea", 9], "give one as elevation")]:
            with self.subTest(arguments=arguments):
                self.assertIn(words, self.hexworld(*arguments, code=2).stderr)


if __name__ == "__main__":
    unittest.main()
