"""The manual's recipes, run in the engines that they are for and held against Tiled's own picture.

Debian has no Phaser. `./run check web` installs it, and names the folder of its node_modules in HEXWORLD_PHASER."""
import functools
import http.server
import io
import os
import re
import shutil
import threading
import unittest

import numpy as np
from PIL import Image

from browser import start_chromium
from pictures import PictureTest
from programs import HEXWORLD, SANITIZED, page, run

REGIONS = "4,4,20,30", "5,4,20,30"
PHASER = os.environ.get("HEXWORLD_PHASER")
WIDTH, HEIGHT = 720, 360

# Loads the picture as the editor would have imported it, and saves the first frame.
GODOT_MAIN = """extends SceneTree
func _init():
    var picture = Image.new()
    picture.load("level/tileset.png")
    var imported = ImageTexture.new()
    imported.create_from_image(picture, 0)
    imported.take_over_path("res://level/tileset.png")
    root.call_deferred("add_child", load("res://recipe.gd").new())
    for _frame in 3:
        yield(VisualServer, "frame_post_draw")
    var shown = root.get_texture().get_data()
    shown.flip_y()
    shown.save_png("shown.png")
    quit()
"""


def recipe(heading, language):
    return re.search(rf"# {heading}.*?```{language}\n(.*?)```", page("recipes.md"), re.S)[1]


class Commands(PictureTest):
    def test_the_hex_crawl_has_its_secret_only_for_the_game_master(self):
        run("sh", "-ec", recipe("Prepare a hex crawl", "sh"), cwd=self.dir,
            env={"PATH": f"{HEXWORLD.parent}:{os.environ['PATH']}"})
        self.assertIn(b"### 0919 The Weeping Door", self.contents("crawl")["key.md"])
        self.assertNotIn(b"Weeping", self.contents("players")["vtt/foundry-scene.json"])


@unittest.skipUnless(shutil.which("tmxrasterizer"), "needs tiled")
@unittest.skipIf(SANITIZED, "the map is the same from any build")
class Engines(PictureTest):
    def export(self, region):
        """Returns the places, and keeps Tiled's picture of the map."""
        self.hexworld("--preset", "strategy", "--region", region, "--outputs", "tiled", "--out", "level")
        run("tmxrasterizer", "--no-smoothing", "--hide-layer", "places", "level/map.tmj", "tiled.png", cwd=self.dir,
            env={"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(self.dir)})
        first, *_, places = self.json("level/map.tmj")["layers"]
        self.wanted = self.rgba("tiled.png")[max(-first["offsety"], 0):, max(-first["offsetx"], 0):]
        self.assertGreater(len(places["objects"]), 10)
        return places["objects"]

    def assert_as_in_tiled(self, shown):
        inside = np.s_[24:HEIGHT - 24, 24:WIDTH - 24, :3]
        self.assertLess((np.abs(shown[inside].astype(int) - self.wanted[inside]) > 2).mean(), 0.001)

    @unittest.skipUnless(shutil.which("godot3-runner") and shutil.which("xvfb-run"), "needs godot3-runner and xvfb")
    def test_godot_shifts_the_right_rows(self):
        (self.dir / "project.godot").write_text(f"[display]\nwindow/size/width={WIDTH}\nwindow/size/height={HEIGHT}\n")
        (self.dir / "recipe.gd").write_text(recipe("Godot", "gdscript"))
        (self.dir / "main.gd").write_text(GODOT_MAIN)
        for region in REGIONS:
            places = self.export(region)
            said = run("xvfb-run", "-a", "timeout", 120, "godot3-runner", "--video-driver", "GLES2", "--audio-driver",
                       "Dummy", "-s", "main.gd", cwd=self.dir, env={"HOME": str(self.dir)})
            self.assertIn("".join("{type} {x} {y}\n".format(**place) for place in places), said)
            self.assert_as_in_tiled(self.rgba("shown.png"))

    @unittest.skipUnless(PHASER, "needs HEXWORLD_PHASER")
    def test_phaser_shifts_the_right_rows_and_finds_the_cell_of_every_place(self):
        from selenium.webdriver.support.ui import WebDriverWait
        (self.dir / "node_modules").symlink_to(os.path.abspath(f"{PHASER}/node_modules"))
        (self.dir / "index.html").write_text("<body style='margin: 0'><script>said = [];"
                                             "console.log = (...words) => said.push(words)</script>" +
                                             recipe("Phaser", "html"))
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(http.server.SimpleHTTPRequestHandler, directory=self.dir))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)

        for region in REGIONS:
            cells = [[place["type"], *(each["value"] for each in place["properties"] if each["name"] in ("row", "col"))]
                     for place in self.export(region)]
            with start_chromium(self.dir) as browser:
                browser.get(f"http://127.0.0.1:{server.server_port}/")
                found = WebDriverWait(browser, 60).until(
                    lambda _: browser.execute_script("return said.filter(words => Number.isInteger(words[1]))"))
                self.assertEqual([words[:3] for words in found], cells)
                browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
                self.assert_as_in_tiled(np.array(Image.open(io.BytesIO(browser.get_screenshot_as_png()))))


if __name__ == "__main__":
    unittest.main()
