"""The site: the zoomable page with the generator as its source, and its settings."""
import os
import shutil
import unittest
from pathlib import Path
from urllib.parse import urlencode

import numpy as np

from browser import PHONE, BrowserTest
from page_cases import ENTER, SETTINGS, PageCases
from programs import HEXWORLD, run

BACKSPACE = "\ue003"
SITE = Path(os.environ["HEXWORLD_SITE"])


class Site(PageCases, BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.learn_world()
        cls.home = cls.serve(SITE)
        cls.url = f"{cls.home}#{urlencode(SETTINGS)}"

    def visit(self, keys="", state="ready", **options):
        self.load(f"{self.home}#{keys}", **options)
        self.settle(state)

    def field(self, name):
        return self.browser.find_element("name", name)

    def choose(self, name, value):
        self.script("arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('change'))",
                    self.field(name), value)
        self.settle()

    def realm_names(self):
        return self.script("return visit.world.places.filter(each => each.type == 'realm').map(each => each.name)")

    def test_a_visitor_sees_a_world_chooses_another_and_takes_it_to_the_program(self):
        self.visit()
        first = self.realm_names()
        self.assertIn(first[0], self.labels())
        self.click("world")
        self.choose("preset", "island")
        self.choose("size", "60x90")
        self.choose("warmth", "0.8")
        self.field("seed").send_keys(BACKSPACE, "12", ENTER)
        self.wait(lambda: self.keys()["seed"] == "12")
        self.settle()

        self.click("save-settings")
        config = self.dir / "hexworld.conf"
        self.wait(lambda: config.exists() and config.read_text(encoding="utf-8"))
        typed = "--preset island --rows 60 --cols 90 --warmth 0.8 --seed 12 --resources".split()
        places = "--towns auto --realms auto --sites auto --landmarks".split()
        self.assertEqual(*(run(HEXWORLD, *each, "--outputs", "none", "--digest")
                           for each in (["--config", config], typed + places)))
        self.assertEqual(self.script("return visit.world.cells"), {"row": 0, "col": 0, "rows": 60, "cols": 90})

        self.click("fit")
        while self.keys()["preset"] != "realms":
            self.browser.back()
        self.wait(lambda: self.realm_names() == first)
        self.assertEqual(self.field("seed").get_property("value"), "5")

    def test_a_random_seed_is_drawn_once_and_put_in_the_address(self):
        self.visit("seed=random&rows=40&cols=60&realms=2")
        self.assertRegex(self.keys()["seed"], r"^-?\d+$")
        names = self.realm_names()
        self.browser.refresh()
        self.settle()
        self.assertEqual(self.realm_names(), names)

    def test_a_bad_setting_gets_a_message_and_the_form_leads_on(self):
        for keys, saying in ("rows=0", "rows"), ("preset=<i>moon", "<i>moon"), ("sed=4", "seed"), \
                            ("sketch=a.png", "file"):
            self.visit(keys, "failed")
            self.assertIn(saying, self.text("message"))
        self.click("reroll")
        self.settle()
        self.assertNotIn("sketch", self.keys())

        names = self.realm_names()
        self.choose("seed", "twelve")
        self.assertIn("twelve", self.text("message"))
        self.assertEqual(self.realm_names(), names)

    def test_a_failed_download_gets_a_message_and_is_tried_again(self):
        copy = shutil.copytree(SITE, self.dir / "copy")
        for name in "hexworld.wasm", "worker.js":
            (copy / name).rename(copy / "aside")
            self.load(self.serve(copy))  # At another port, so that nothing is cached.
            self.settle("failed")
            self.assertIn(name, self.text("message"))
            (copy / "aside").rename(copy / name)
            self.click("reroll")
            self.settle()
            self.assertEqual([error for error in self.take_errors() if name not in error], [])

    def test_the_largest_world_shows_progress_and_leads_down_to_a_village(self):
        keys = {**SETTINGS, "rows": 1 << 20, "cols": 1 << 20}
        self.load(f"{self.home}#{urlencode(keys)}")
        self.wait(lambda: self.text("progress").startswith("Making the world"))
        self.settle()
        self.type_in_search(self.script("return visit.world.places.find(each => each.kind == 'capital').name"), ENTER)
        self.wait(lambda: "capital" in self.text("places"))
        self.settle()

        village = next(each for each in self.labels().values() if each["name"]["kind"] == "village" and
                       abs(self.size / 2 - (each["box"]["x"], each["box"]["y"])).max() < 300)
        self.click_at((village["box"]["x"], village["box"]["y"]))
        self.wait(lambda: f"{village['name']['name']} village" in self.text("places"))
        run(HEXWORLD, *(f"--{key}={value}" for key, value in keys.items()), "--crop", self.keys()["cell"] + ",1,1",
            "--outputs", "json", "--out", "village", cwd=self.dir)
        self.assertIn(village["name"]["name"], (self.dir / "village/map.json").read_text(encoding="utf-8"))

    def test_on_relief_a_click_chooses_the_hex_that_is_there_without_its_lift(self):
        self.open()
        for row, col in np.argwhere(np.array(self.world["dy"]) < -20)[::25].tolist():  # Over a row's step.
            self.script("location.href = arguments[0]", self.address(f"at={row},{col + row % 2 / 2}&zoom=-2"))
            self.wait(lambda: self.script("return Math.round((camera.view.middle.x - 13) / 23 - 0.25)") == col)
            self.settle()
            if not self.script("return visit.names.at({x: innerWidth / 2, y: innerHeight / 2})"):
                break
        self.click_at(self.size // 2)
        self.expect_hex((row, col))

    def test_the_form_fits_a_phone(self):
        self.visit(size=PHONE)
        self.click("world")
        self.wait(self.field("preset").is_displayed)
        for control in self.browser.find_elements("css selector", "#settings :is(input, select, button)"):
            self.assertTrue(0 <= control.rect["x"] <= self.size[0] - control.rect["width"])


if __name__ == "__main__":
    unittest.main()
