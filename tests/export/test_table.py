"""The outputs for the table: pdf, svg, vtt and key, as other programs read them."""
import json
import math
import re
import shutil
import subprocess
import unittest
from collections import Counter
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from pictures import PictureTest
from programs import SOURCE

ODD_NAME = '<b>&"Ærø'
WORLD = "--rows 12 --cols 15 --seed 7 --land-percent 70 --towns 5 --sites 4 --realms 2 --landmarks true".split()
ROOT3 = math.sqrt(3)
needs_readers = unittest.skipUnless(all(map(shutil.which, ("pdftoppm", "pdftotext", "rsvg-convert"))),
                                    "needs poppler-utils and librsvg2-bin")


def label(row, col):
    return f"{col + 1:02}{row + 1:02}"


class TableTest(PictureTest):
    def tool(self, *args):
        done = subprocess.run([*map(str, args)], cwd=self.dir, capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        return done.stdout

    def text(self, name):
        return (self.dir / name).read_text(encoding="utf-8")

    def settled_world(self):
        """Writes map.json, whose first town has an odd name and note, and returns its places."""
        self.hexworld(*WORLD, "--outputs", "json")
        town = "town:{},{}".format(*self.json()["places"]["towns"][0]["cell"])
        self.hexworld("edit", "map.json", "--rename", f"{town}={ODD_NAME}",
                      "--note", f"{town}=# *Not* a [link](x)\n1. nor <i>a list</i>")
        return self.json()["places"]

    def labels_by_page(self):
        """The middle of each label on each page of map.pdf, in millimetres."""
        word = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(\d{4})<'
        return [{text: np.array([float(x0) + float(x1), float(y0) + float(y1)]) / 2 / 72 * 25.4
                 for x0, y0, x1, y1, text in re.findall(word, page)}
                for page in self.tool("pdftotext", "-bbox", "map.pdf", "-").split("<page ")[1:]]


@needs_readers
class Paper(TableTest):
    def test_names_title_and_legend_are_text_in_both_formats(self):
        places = self.settled_world()
        names = [place["name"] for kind in ("towns", "sites", "realms", "landmarks") for place in places[kind]]
        terrains = {tile.replace("_", " ") for row in self.json()["tiles"] for tile in row}
        self.assertIn(ODD_NAME, names)
        self.hexworld("render", "map.json", "--outputs", "pdf,svg", "--title", "Ünder & </text>")
        in_pdf = self.tool("pdftotext", "map.pdf", "-")
        in_svg = [node.text for node in ElementTree.parse(self.dir / "map.svg").iterfind(".//{*}text")]
        self.assertEqual(in_pdf.count("\f"), 1)
        for wanted in *names, *terrains, "Ünder & </text>", "road", label(*places["towns"][0]["cell"]):
            self.assertIn(wanted, in_pdf)
            self.assertIn(wanted, in_svg)

        self.assertIn("UTF-8", self.hexworld("render", "map.json", "--title", "\udcff", code=2).stderr)
        self.hexworld("render", "map.json", "--outputs", "svg", "--hide", "sites", "--title", "\x01\uffff")
        in_svg = [node.text for node in ElementTree.parse(self.dir / "map.svg").iterfind(".//{*}text")]
        self.assertEqual(set(names) - set(in_svg), {site["name"] for site in places["sites"]})

    def test_both_formats_show_one_picture_and_ink_has_no_colour(self):
        for style in "atlas", "ink":
            self.hexworld(*WORLD, "--outputs", "pdf,svg", "--style", style, "--paper", "letter")
            self.tool("pdftoppm", "-r", 72, "-png", "-singlefile", "map.pdf", "pdf")
            self.tool("rsvg-convert", "--dpi-x", 72, "--dpi-y", 72, "-o", "svg.png", "map.svg")
            pdf, svg = (self.rgba(name)[:612, :792, :3].astype(int) for name in ("pdf.png", "svg.png"))
            self.assertEqual(pdf.shape, (612, 792, 3))
            self.assertEqual(np.ptp(pdf, axis=2).max() == 0, style == "ink")
            self.assertLess(np.abs(pdf - svg).mean(), (255 - pdf).mean() * (0.75 if style == "ink" else 0.25))

    def test_a_users_terrain_has_its_name_and_colour(self):
        (self.dir / "own.ini").write_text("[salt_flat]\nbase = dirt\non = grass, wheat, forest\ncolour = #ff00ff\n")
        self.hexworld(*WORLD, "--terrain", "own.ini", "--outputs", "pdf")
        self.assertIn("salt flat", self.tool("pdftotext", "map.pdf", "-"))
        self.tool("pdftoppm", "-r", 40, "-png", "-singlefile", "map.pdf", "pdf")
        self.assertGreater((self.rgba("pdf.png") == (255, 0, 255, 255)).all(axis=2).sum(), 500)

    def test_a_hex_measures_what_was_asked(self):
        self.hexworld("--rows", 5, "--cols", 7, "--outputs", "pdf,svg", "--hex-mm", 25.4)
        self.tool("pdftoppm", "-r", 100, "-png", "-singlefile", "map.pdf", "pdf")
        self.tool("rsvg-convert", "--dpi-x", 100, "--dpi-y", 100, "-o", "svg.png", "map.svg")
        for name in "pdf.png", "svg.png":
            picture = self.rgba(name)[..., :3]
            across = np.flatnonzero((picture[len(picture) // 2 - 10] < 128).all(axis=1))
            self.assertAlmostEqual(np.ptp(across), 700 + 3, delta=2)  # The outline is 3.6 px wide.

    def test_a_poster_has_an_index_and_pages_that_overlap(self):
        self.hexworld("--rows", 9, "--cols", 12, "--outputs", "pdf", "--hex-mm", 40)
        _, *pages = self.labels_by_page()
        index, *texts = self.tool("pdftotext", "map.pdf", "-").split("\f")[:-1]
        self.assertIn("2 across and 2 down", index)
        for name, text in zip(("A1", "B1", "A2", "B2"), texts, strict=True):
            self.assertIn(name, index.split())
            self.assertIn(name, text.split())

        # A4 on its side, less two margins and one overlap of 10 mm.
        found = {text: at + (number % 2 * 267, number // 2 * 180)
                 for number, page in enumerate(pages) for text, at in page.items()}
        for row in range(9):
            for col in range(12):
                np.testing.assert_allclose(found[label(row, col)] - found["0101"],
                                           (40 * (col + row % 2 / 2), 40 * row * ROOT3 / 2), atol=0.1)

    def test_a_crop_keeps_the_labels_of_the_whole(self):
        self.hexworld("--rows", 120, "--cols", 30, "--crop", "97,3,4,5", "--outputs", "pdf,json")
        self.hexworld("render", "map.json", "--outputs", "pdf", "--out", "again")
        wanted = {f"{col:03}{row:03}" for row in range(98, 102) for col in range(4, 9)}
        self.assertEqual(set(re.findall(r"\d{4,}", self.tool("pdftotext", "map.pdf", "-"))), wanted)
        self.assertEqual(self.contents("again")["map.pdf"], (self.dir / "map.pdf").read_bytes())


class Tabletop(TableTest):
    ROWS, COLS = 9, 40

    def striped_map(self, *args):
        """No two neighbours are alike, so a grid that is off by a hex finds the wrong terrain."""
        kinds = ["snow", "clay", "grass"]
        self.tiles = [[kinds[(col + 2 * (row % 2)) % 3] for col in range(self.COLS)] for row in range(self.ROWS)]
        zeros = [[0] * self.COLS] * self.ROWS
        world = {"rows": self.ROWS, "cols": self.COLS, "tiles": self.tiles, "dy": zeros, "numbers": zeros}
        (self.dir / "in.json").write_text(json.dumps(world))
        self.hexworld("render", "in.json", "--outputs", "vtt", *args)
        self.readme = self.text("vtt/README.txt")
        return self.rgba("vtt/map.png")[..., :3]

    def typed(self, tabletop, field):
        part = self.readme[self.readme.index(f"\n{tabletop}"):]
        return [float(number) for number in re.findall(r"[\d.]+", re.search(rf"{field}.*?:(.*)", part)[1])]

    def assert_grid_fits(self, picture, centre, width):
        """Just inside the sides and the lower slopes of each corner's hex, its ground shows."""
        grounds = {"snow": (248, 250, 252), "clay": (223, 172, 134), "grass": (207, 224, 160)}
        for row in 0, self.ROWS - 2, self.ROWS - 1:
            for col in 0, self.COLS - 1:
                x, y = centre(row, col)
                for right, down in (-0.44, -0.1), (0.44, -0.1), (0, 0.5), (0, -0.5):
                    found = picture[int(y + down * width), int(x + right * width)]
                    np.testing.assert_allclose(found, grounds[self.tiles[row][col]], atol=12, err_msg=(row, col))

    def test_each_tabletops_grid_finds_the_terrain_in_the_far_corner(self):
        picture = self.striped_map("--hex-px", 90)
        height, width, _ = picture.shape
        self.assertEqual((width, height), (math.ceil(90 * 40.5), math.ceil(90 / ROOT3 * (1.5 * 9 + 0.5))))

        # Foundry's HexagonalGrid.getCenterPoint, for rows. Its shifted rows start with half a hex.
        scene = self.json("vtt/foundry-scene.json")
        size, is_even = scene["grid"]["size"], {2: False, 3: True}[scene["grid"]["type"]]
        self.assertEqual((scene["width"], scene["height"], scene["padding"]), (width, height, 0))
        self.assertEqual(self.typed("Foundry", "Grid size") + self.typed("Foundry", "Dimensions"), [90, width, height])
        self.assert_grid_fits(picture, lambda i, col: ((col + i % 2 + (0 if is_even == (i % 2 == 1) else 0.5)) * size,
                                                       2 / ROOT3 * (0.75 * i + 0.5) * size), size)

        # Owlbear's getCellLocation, for hexVertical, from the centre of a cell.
        [dpi], [columns] = self.typed("Owlbear", "Cell size"), self.typed("Owlbear", "Columns")
        x0, y0 = self.typed("Owlbear", "Centre")
        radius = width / columns / ROOT3
        self.assertAlmostEqual(radius * ROOT3, dpi)
        self.assert_grid_fits(picture, lambda row, col: (x0 + radius * ROOT3 * (col + row % 2 - 0.5 * (row & 1)),
                                                         y0 + radius * 3 / 2 * row), dpi)

        # Roll20's steps, as scripts for it have them.
        stretched = np.array(Image.fromarray(picture).resize(list(map(int, self.typed("Roll20", "Dimensions"))), 0))
        self.assert_grid_fits(stretched, lambda row, col: (75.1986 * (col + 0.5 + row % 2 / 2),
                                                           43.8658 + 66.9658 * row), 74)

    def test_a_users_art_stands_in_for_the_symbols(self):
        shutil.copytree(SOURCE / "tiles", self.dir / "art", ignore=shutil.ignore_patterns("source", "extra"))
        for path in (self.dir / "art").glob("clay_*"):
            pixels = self.rgba(path)
            pixels[..., :3] = (255, 0, 255)
            Image.fromarray(pixels).save(path)
        picture = self.striped_map("--hex-px", 20, "--tiles", "art")
        for row in range(self.ROWS):
            for col in range(self.COLS):
                found = picture[int(20 / ROOT3 * (1 + 1.5 * row)), int(20 * (col + 0.5 + row % 2 / 2))]
                self.assertEqual(tuple(found) == (255, 0, 255), self.tiles[row][col] == "clay")


class Key(TableTest):
    def test_each_hex_with_a_place_is_listed_with_its_roads_and_note(self):
        places = self.settled_world()
        tiles = self.json()["tiles"]
        self.hexworld("render", "map.json", "--outputs", "key")
        key = self.text("key.md")
        entries = dict(re.findall(r"^### (\d+) (.*?)(?=^### |\Z)", key, re.M | re.S))
        listed = [place for kind in ("towns", "sites", "landmarks") for place in places[kind]]
        self.assertEqual(list(entries), sorted({label(*place["cell"]) for place in listed}))
        for place in listed:
            row, col = place["cell"]
            entry = re.sub(r"\\(.)", r"\1", entries[label(row, col)])
            self.assertIn(f"{place['name']} ({place['kind']})", entry)
            self.assertIn("Terrain: " + tiles[row][col].replace("_", " "), entry)

        self.assertIn(r'\<b\>\&"Ærø', key)
        self.assertIn("> \\# \\*Not\\* a \\[link\\](x)  \n> 1\\. nor \\<i\\>a list\\</i\\>\n", key)
        self.assertNotRegex(key, r"(?<!\\)[<\[*]")

        roads = Counter((start, end, steps) for start, entry in entries.items()
                        for line in re.findall(r"By road: .*", entry)
                        for end, steps in re.findall(r"\((\d+)\), (\d+) hex", line))
        self.assertEqual(roads, Counter((end, start, steps) for start, end, steps in roads))
        stops = {label(*place["cell"]) for place in places["towns"] + places["sites"]}
        direct = [road for road in places["roads"]
                  if [label(*cell) for cell in road if label(*cell) in stops] == [label(*road[0]), label(*road[-1])]]
        self.assertTrue(direct)
        for road in direct:
            self.assertIn((label(*road[0]), label(*road[-1]), str(len(road) - 1)), roads)

    def test_a_world_without_places_gets_a_warning(self):
        self.assertIn("--towns", self.hexworld("--rows", 9, "--cols", 9, "--outputs", "key").stderr)


class Refusals(TableTest):
    def test_each_names_its_fix_and_writes_nothing(self):
        for args, words in (("--rows 400 --cols 400 --outputs pdf", "--crop"),
                            ("--rows 9 --cols 400 --outputs vtt", "--hex-px"),
                            ("--outputs pdf --hex-mm 200", "1000"),
                            ("--outputs pdf --hex-mm 0", "--hex-mm"),
                            ("--outputs pdf --hex-mm 1in", "25.4"),
                            ("--outputs vtt --hex-px 19", "20"),
                            ("--outputs pdf --paper a5", "a4|letter|a3"),
                            ("--style ink", "add pdf, svg or vtt")):
            self.assertIn(words, self.hexworld(*args.split(), code=2).stderr)
        self.assertEqual(self.contents(), {})

    def test_only_these_outputs_need_cairo(self):
        (self.dir / "libpangocairo-1.0.so.0").touch()
        without = {"LD_LIBRARY_PATH": str(self.dir)}
        self.hexworld("--rows", 9, "--cols", 9, "--outputs", "map,json,key", env=without)
        self.hexworld("board", "--outputs", "json", "--out", "board", env=without)
        for args in ["--outputs", "svg"], ["board"]:
            self.assertIn("install", self.hexworld(*args, "--out", "new", env=without, code=2).stderr)
        self.assertFalse((self.dir / "new").exists())


if __name__ == "__main__":
    unittest.main()
