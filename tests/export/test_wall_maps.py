"""Maps to hang up: the styles, the large papers, and what goes around the map."""
import itertools
import json
import re
import unittest
from xml.etree import ElementTree

import numpy as np

from pictures import PictureTest
from test_table import ROOT3, WORLD, TableTest, needs_readers

STYLES = "atlas", "ink", "political", "parchment", "relief"
CONTINENT = "--rows 70 --cols 100 --seed 4 --towns 70 --sites 50 --realms 4 --landmarks true".split()


@needs_readers
class Paper(TableTest):
    def texts(self):
        """The size in points of each line of map.svg that is no halo."""
        nodes = ElementTree.parse(self.dir / "map.svg").iterfind(".//{*}text")
        return {node.text: int(node.get("font-size")) / 100 for node in nodes if node.get("fill") != "none"}

    def test_each_style_has_its_names_title_legend_compass_and_scale(self):
        self.hexworld(*CONTINENT, "--title", "The Reach", "--hex-size", "6mi", "--outputs", "json")
        realms = [realm["name"] for realm in self.json()["places"]["realms"]]
        pictures = []
        for style in STYLES:
            self.hexworld("render", "map.json", "--outputs", "pdf,svg", "--style", style)
            in_pdf = self.tool("pdftotext", "map.pdf", "-")
            for wanted in *realms, "The Reach", "capital", "border", "N", "mi", "100":
                self.assertIn(wanted, in_pdf, style)
                self.assertIn(wanted, self.texts(), style)
            self.assertNotIn("paint-order", self.text("map.svg"))
            self.tool("pdftoppm", "-r", 40, "-png", "-singlefile", "map.pdf", "pdf")
            pictures.append(self.rgba("pdf.png")[..., :3].astype(int))
            self.assertEqual(np.ptp(pictures[-1], axis=2).max() == 0, style == "ink")
        for one, other in itertools.combinations(pictures, 2):
            self.assertGreater(np.abs(one - other).mean(), 5)

    def test_larger_paper_has_larger_names_and_more_of_them(self):
        self.hexworld(*CONTINENT, "--outputs", "json")
        towns = {town["name"] for town in self.json()["places"]["towns"]}
        sizes = []
        for paper, mm in ("a4", 297), ("a2", 594), ("a1", 841), ("a0", 1189):
            self.hexworld("render", "map.json", "--outputs", "svg", "--style", "political", "--paper", paper)
            width = ElementTree.parse(self.dir / "map.svg").getroot().get("width")
            self.assertAlmostEqual(float(width.removesuffix("pt")) / 72 * 25.4, mm, delta=0.5)
            sizes.append([size for text, size in self.texts().items() if text in towns])
        self.assertGreaterEqual(min(sizes[0]), 6)
        self.assertGreater(min(sizes[-1]), 2.5 * min(sizes[0]))
        self.assertGreater(len(sizes[-1]), 1.3 * len(sizes[0]))

    def test_the_scale_bar_is_true(self):
        for size, unit, per_hex in ("none", "hexes", 1), ("0.03km", "km", 0.03):
            self.hexworld(*WORLD, "--outputs", "svg", "--hex-mm", 10, "--hex-size", size)
            nodes = list(ElementTree.parse(self.dir / "map.svg").iterfind(".//{*}text"))
            at = [node.text for node in nodes].index(unit)
            zero, end = nodes[at + 1:at + 3]
            mm = (int(end.get("x")) - int(zero.get("x"))) / 100 / 72 * 25.4
            self.assertAlmostEqual(mm, 10 * float(end.text) / per_hex, delta=0.05)

    def test_a_posters_pages_have_the_title_and_the_legend(self):
        self.hexworld(*CONTINENT, "--outputs", "pdf", "--hex-mm", 4, "--title", "The Reach")
        _, *pages = self.tool("pdftotext", "map.pdf", "-").split("\f")[:-1]
        self.assertGreater(len(pages), 1)
        self.assertIn("The Reach", pages[0])
        self.assertIn("mountains", "".join(pages))

    def test_a_page_names_each_stamp_once(self):
        self.hexworld(*WORLD, "--outputs", "pdf")
        lists = re.findall(rb"/XObject <<(.*?)>>", (self.dir / "map.pdf").read_bytes())
        keys = [re.findall(rb"/x\d+", entries) for entries in lists]
        self.assertGreater(max(map(len, keys)), 5)
        for names in keys:
            self.assertCountEqual(names, set(names))

    def test_the_thinnest_worlds_are_drawn(self):
        for (rows, cols), style in itertools.product(((1, 1), (1, 3000), (3000, 1)), STYLES[2:]):
            self.hexworld("--rows", rows, "--cols", cols, "--outputs", "pdf", "--style", style)
            self.assertIn("World", self.tool("pdftotext", "map.pdf", "-"))


class Tabletop(PictureTest):
    def picture(self, source, *args):
        self.hexworld("render", source, "--outputs", "vtt", *args)
        return self.rgba("vtt/map.png")[..., :3].astype(int)

    def test_each_realm_has_one_colour_of_its_own_on_every_island(self):
        self.hexworld("--preset", "archipelago", "--rows", 60, "--cols", 80, "--seed", 5, "--towns", 30, "--realms", 3,
                      "--planes", "realm", "--outputs", "json")
        picture = self.picture("map.json", "--style", "political", "--hex-px", 20, "--hide", "names,towns,roads,grid")
        owners = np.array(self.json()["planes"]["realm"])
        rows, cols = np.nonzero(owners >= 0)
        found = picture[(20 / ROOT3 * (1 + 1.5 * rows)).astype(int), (20 * (cols + 0.5 + rows % 2 / 2)).astype(int)]
        usual = np.array([np.median(found[owners[rows, cols] == realm], axis=0) for realm in range(3)])
        for one, other in itertools.combinations(usual, 2):
            self.assertGreater(np.abs(one - other).max(), 30)
        nearest = np.linalg.norm(found[:, None] - usual, axis=2).argmin(axis=1)
        self.assertGreater((nearest == owners[rows, cols]).mean(), 0.9)

    def test_the_grid_lies_on_the_edges_and_can_be_hidden(self):
        zeros = [[0] * 9] * 7
        world = {"rows": 7, "cols": 9, "tiles": [["snow"] * 9] * 7, "dy": zeros, "numbers": zeros}
        (self.dir / "in.json").write_text(json.dumps(world))
        for style in STYLES:
            bare = self.picture("in.json", "--style", style, "--hide", "grid")
            drawn = bare - self.picture("in.json", "--style", style)
            for row, col, side in itertools.product((1, 4), (1, 7), range(6)):
                x = 100 * (col + 0.5 + row % 2 / 2) + 50 * np.cos(side * np.pi / 3)
                y = 100 / ROOT3 * (1 + 1.5 * row) + 50 * np.sin(side * np.pi / 3)
                self.assertGreater(drawn[int(y) - 1:int(y) + 2, int(x) - 1:int(x) + 2].max(), 12, style)
            self.assertEqual(drawn[int(100 / ROOT3 * 7), 450].max(), 0)

    def test_the_grid_is_no_secret(self):
        self.hexworld(*WORLD, "--outputs", "vtt", "--hex-px", 20, "--hide", "grid")
        self.assertIn("seed 7", (self.dir / "vtt/README.txt").read_text())

    def test_ink_tells_mountains_woods_and_swamp_apart(self):
        zeros = [[0] * 12] * 4
        tiles = [["mountains"] * 4 + ["forest"] * 4 + ["swamp"] * 4] * 4
        world = {"rows": 4, "cols": 12, "tiles": tiles, "dy": zeros, "numbers": zeros}
        (self.dir / "in.json").write_text(json.dumps(world))
        picture = self.picture("in.json", "--style", "ink")
        greys = [np.median(picture[50:300, left:left + 300]) for left in (70, 470, 870)]
        self.assertGreater(np.diff(greys).min(), 20)


if __name__ == "__main__":
    unittest.main()
