"""The module as npm packs it, with the examples of docs/web.md: in Node, under TypeScript, and in Phaser."""
import json
import os
import re
import unittest

from browser import BrowserTest
from programs import HEXWORLD, SOURCE, page, run

TOOLS = SOURCE / "node_modules"


def example(language):
    return re.search(f"```{language}\n(.*?)```", page("web.md"), re.DOTALL)[1]


class Package(BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        packed = run("npm", "pack", "--silent", os.environ["HEXWORLD_SITE"], cwd=cls.dir).strip()
        (cls.dir / "package.json").write_text('{"type": "module"}')
        run("npm", "install", "--offline", "--no-audit", "--no-fund", f"./{packed}", cwd=cls.dir)
        (cls.dir / "node_modules/phaser").symlink_to(TOOLS / "phaser")

    def test_the_example_runs_in_node_and_has_types(self):
        for name in "example.mjs", "example.ts":
            (self.dir / name).write_text(example("js"))
        digest = run(HEXWORLD, *"--preset realms --seed 7 --rows 60 --cols 80 --outputs none --digest".split())
        self.assertIn(digest.strip(), run("node", "example.mjs", cwd=self.dir))

        check = [TOOLS / ".bin/tsc", "--strict", "--noEmit", "--module", "nodenext", "example.ts"]
        run(*check, cwd=self.dir)
        (self.dir / "example.ts").write_text(example("js") + "world.digest.toFixed();")
        with self.assertRaisesRegex(AssertionError, "toFixed"):
            run(*check, cwd=self.dir)

    def test_in_phaser_a_click_on_a_town_finds_it(self):
        (self.dir / "index.html").write_text(example("html"))
        run(HEXWORLD, *"--preset realms --seed 7 --rows 30 --cols 40 --outputs json".split(), cwd=self.dir)
        world = json.loads((self.dir / "map.json").read_text(encoding="utf-8"))
        self.load(self.serve(self.dir))
        self.wait(lambda: self.script("return document.querySelector('canvas')"))
        self.assertGreater(len(world["places"]["towns"]), 0)
        for town in world["places"]["towns"]:
            row, col = town["cell"]
            point = col * 23 + row % 2 * 12 + 13, 60 + 28 + row * 17 + world["dy"][row][col] + 18
            self.wait(lambda: self.click_at(point) or self.browser.title.startswith(f"{row},{col}"))
            self.assertEqual(self.browser.title, f"{row},{col}: {world['tiles'][row][col]}")
        self.assertGreater(len({tuple(pixel) for pixel in self.screenshot()[300, :900]}), 20)


if __name__ == "__main__":
    unittest.main()
