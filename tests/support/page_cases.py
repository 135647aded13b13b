"""What the zoomable page must do, whatever its source."""
import json
import re
import time
from urllib.parse import parse_qsl, urlsplit

import numpy as np
from PIL import Image

from browser import DESKTOP, IS_FIREFOX, PHONE
from pictures import neighbours
from programs import HEXWORLD, run

SETTINGS = {"seed": "3", "preset": "realms", "resources": "true", "players": "4"}
DOWN, UP, ENTER = "\ue015", "\ue013", "\ue007"

# Shows the page's source again, with requests of one kind that fail while `window.isBroken`.
BREAK = """
const [kind, source] = [arguments[0], visit.source];
const copy = Object.fromEntries(["world", "tileSide", "nameSide", "blockSide", "tile", "names", "block", "addressKeys"]
  .map(key => [key, source[key]?.bind?.(source) ?? source[key]]));
window.isBroken = true;
window.signals = [];
showMap({...copy, [kind]: (...args) => {
  signals.push(args.at(-1));
  return isBroken === "silent" ? new Promise(() => {}) : isBroken ? Promise.reject(new Error("no luck"))
                               : copy[kind](...args);
}});
"""


class PageCases:
    """For a BrowserTest whose setUpClass calls `learn_world`, and sets `url` to a page of the world of SETTINGS. Any
    keys in its hash stay there."""

    @classmethod
    def learn_world(cls, *args):
        """Has the program write the facts. `args` may add outputs to map.json and map.png."""
        flags = [f"--{key}={value}" for key, value in SETTINGS.items()] + ["--backend=cpu", "--quiet"]
        run(HEXWORLD, *flags, "--outputs", "json,map", "--hide", "names", "--out", "facts", cwd=cls.dir)
        if args:
            run(HEXWORLD, *flags, *args, cwd=cls.dir)
        cls.world = json.loads((cls.dir / "facts/map.json").read_text(encoding="utf-8"))
        cls.places = cls.world["places"]
        cls.picture = np.array(Image.open(cls.dir / "facts/map.png").convert("RGB"))

    def address(self, keys):
        return self.url + ("&" if "#" in self.url else "#") * bool(keys) + keys

    def open(self, keys="", size=DESKTOP):
        self.load(self.address(keys), size)
        self.settle()

    def open_at(self, cell, zoom=0, size=DESKTOP):
        """With the cell in the middle, and chosen."""
        self.open(f"cell={cell[0]},{cell[1]}&zoom={zoom}", size)
        self.expect_hex(cell)

    def settle(self, state="ready"):
        self.wait(lambda: self.script("return document.body.dataset.state") == state, f"it is never {state}")

    def keys(self):
        return dict(parse_qsl(urlsplit(self.browser.current_url).fragment))

    def expect_hex(self, cell):
        row, col = cell
        wanted = f"hex {col + 1:03}{row + 1:03} · row {row}, col {col}"
        self.wait(lambda: self.text("where") == wanted, wanted)

    def centre(self, cell):
        row, col = cell
        return np.array([col * 23 + row % 2 * 12 + 13,
                         self.world["config"]["height_px"] + 28 + row * 17 + self.world["dy"][row][col] + 18])

    def beside(self, middle, cell, zoom=0):
        """Where a cell is in the window."""
        return (self.centre(cell) - self.centre(middle)) * 2 ** zoom + self.size // 2

    def in_whole_view(self, cell):
        whole = np.array(self.picture.shape[1::-1])
        return (self.centre(cell) - whole / 2) * min(self.size / whole) + self.size / 2

    def labels(self):
        return {each["name"]["name"]: each for each in self.script("return visit.names.labels")}

    def bare_sea(self):
        """A cell with nothing but deep water and fish for 12 cells around."""
        tiles = np.array(self.world["tiles"])
        named = np.array([place["cell"] for place in self.places["landmarks"]])
        return next((row, col) for row in range(30, len(tiles) - 30, 2) for col in range(30, len(tiles[0]) - 30, 2)
                    if np.char.endswith(tiles[row - 6:row + 7, col - 6:col + 7], "water").all()
                    and abs(named - (row, col)).max(axis=1).min() > 12)

    def type_in_search(self, *keys):
        self.click("query")
        self.element("query").clear()
        self.element("query").send_keys(*keys)

    def results(self):
        return self.script("return [...document.querySelectorAll('#results li')].map(row => row.firstChild.data)")

    def test_the_whole_map_fills_the_window_with_each_realms_name_on_its_land(self):
        for size in DESKTOP, PHONE:
            self.open(size=size)
            shot = self.screenshot().astype(int)
            drawn = np.flatnonzero((abs(shot[self.size[1] // 2] - (16, 32, 46)) > 8).any(axis=1))
            self.assertLessEqual(self.size[0] - (drawn[-1] - drawn[0]), 8)
            labels = self.labels()
            for index, realm in enumerate(self.places["realms"]):
                row, col = realm["cell"]
                self.assertEqual(self.places["realm_of"][row][col], index)
                box = labels[realm["name"]]["box"]
                off = abs(self.in_whole_view(realm["cell"]) - (box["x"], box["y"]))
                self.assertTrue((off <= (box["width"] / 2 + 2, box["height"] / 2 + 2)).all(), realm)
                x, y = round(box["x"]), round(box["y"])
                self.assertLess(abs(shot[y - 5:y + 5, max(x - 15, 0):x + 15] - (255, 222, 128)).sum(axis=2).min(), 40)
            self.assertIn(max(self.places["realms"], key=lambda realm: realm["width"])["name"], self.browser.title)

    def test_at_full_size_it_shows_the_picture_pixel_for_pixel(self):
        town = self.places["towns"][0]["cell"]
        self.open_at(town)
        left, top = self.centre(town) - self.size // 2
        shot = self.screenshot()
        differs = (shot != self.picture[top:top + self.size[1], left:left + self.size[0]]).any(axis=2)
        x, y = self.size // 2
        differs[y - 20:y + 20, x - 20:x + 20] = False
        for box in (label["box"] for label in self.labels().values()):
            reach_x, reach_y = box["width"] / 2 + 6, box["height"] / 2 + 6
            differs[max(int(box["y"] - reach_y), 0):max(int(box["y"] + reach_y), 0),
                    max(int(box["x"] - reach_x), 0):max(int(box["x"] + reach_x), 0)] = False
        self.assertFalse(differs[80:-200, 5:-120].any())

    def test_the_card_follows_the_pointer_until_a_hex_is_chosen_and_link_gives_that_hex(self):
        row, col = middle = self.bare_sea()
        self.open_at(middle)
        self.click("unchoose")
        self.wait(lambda: "cell" not in self.keys())
        for cell in (row - 3, col + 4), (row + 2, col - 5):
            self.move_to(self.beside(middle, cell))
            self.expect_hex(cell)
            self.assertFalse(self.element("link").is_displayed())
        self.click_at(self.pointer)
        self.wait(self.element("link").is_displayed)
        self.click("where")
        self.script("navigator.clipboard.writeText = async text => { window.copied = text; }")
        self.click("link")
        self.wait(lambda: self.text("link") == "Copied")
        self.expect_hex(cell)
        link = self.address(f"cell={cell[0]},{cell[1]}&zoom=0")
        self.assertEqual(*(sorted(re.split("[#&]", each)) for each in (self.script("return copied"), link)))

        self.script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
        self.click("link")
        self.wait(self.element("link-text").is_displayed)
        self.assertEqual(self.element("link-text").get_property("value"), self.script("return copied"))

    def test_a_click_on_a_peak_a_name_or_a_dot_chooses_its_hex(self):
        dy, tiles = self.world["dy"], np.array(self.world["tiles"])
        things = np.array([place["cell"] for kind in ("towns", "sites", "landmarks", "resources", "starts", "realms")
                           for place in self.places[kind]])
        peak = next((row, col) for row, col in np.argwhere(tiles[:-4] == "mountains").tolist()
                    if abs(things - (row, col)).max(axis=1).min() > 3
                    and min(min(dy[below][col - 2:col + 3]) for below in range(row + 1, row + 4)) > dy[row][col] - 5)
        self.open_at(peak, zoom=2)
        self.click("unchoose")
        self.wait(lambda: "cell" not in self.keys())
        self.click_at(self.size // 2 + (10, -46))  # On every variant, and above the hexagon.
        self.wait(lambda: self.keys().get("cell") == "%d,%d" % peak)

        self.open()
        labels = self.labels()
        towns = [town for town in self.places["towns"] if town["name"] in labels and
                 abs(self.in_whole_view(town["cell"]) - self.size / 2).max() < 250]
        name = labels[towns[0]["name"]]["box"]
        for town, point in (towns[0], (name["x"] + name["width"] / 3, name["y"])), \
                           (towns[1], self.in_whole_view(towns[1]["cell"]) + (3, 0)):
            self.click_at(point)
            self.expect_hex(town["cell"])
            self.assertIn(f"{town['name']} {town['kind']}", self.text("places"))
            self.assertIn(town["name"], self.browser.title)

    def test_the_card_says_all_that_is_on_a_hex(self):
        tiles, places = self.world["tiles"], self.places
        lake = max((each for each in places["landmarks"] if each["kind"] == "lake"), key=lambda each: each["width"])
        shore = next(cell for cell in neighbours(*lake["cell"]) if tiles[cell[0]][cell[1]].endswith("water"))
        sea = next(each for each in places["landmarks"] if each["kind"] == "sea")
        capital = places["towns"][places["realms"][0]["capital"]]
        wanted = [(shore, "places", f"{lake['name']} lake"), (shore, "terrain", "^Lake"),
                  ((sea["cell"][0] + 4, sea["cell"][1]), "places", f"{sea['name']} sea"),
                  (capital["cell"], "realm", f"^{places['realms'][0]['name']} realm$"),
                  (places["roads"][places["main_roads"][0]][2], "terrain", ", main road$"),
                  (places["sea_routes"][0][2], "terrain", ", sea route$"),
                  (self.world["rivers"][0][1], "terrain", ", river"),
                  (places["resources"][9]["cell"], "places", f"Resource: {places['resources'][9]['kind']}"),
                  (places["starts"][0]["cell"], "places", "Player start"),
                  (np.argwhere(np.array(tiles) == "grass")[0].tolist(), "terrain", "^Grassland")]
        self.open()
        for cell, part, pattern in wanted:
            self.script("location.href = arguments[0]", self.address(f"cell={cell[0]},{cell[1]}&zoom=1"))
            self.expect_hex(cell)
            self.assertRegex(self.text(part), pattern)

    def test_the_search_finds_hexes_and_places_counts_the_rest_and_takes_arrow_keys(self):
        self.open()
        for text, cell in ("151101", (100, 150)), ("row 90, col 140", (90, 140)), ("80,7", (80, 7)), \
                          ("hex 003002", (1, 2)):
            self.type_in_search(text, ENTER)
            self.expect_hex(cell)
        self.type_in_search("row 5000, col 3")
        self.assertEqual((self.results(), self.text("remark")), ([], "That hex is not on this map."))

        named = [place for kind in ("towns", "sites", "landmarks", "realms") for place in self.places[kind]]
        self.type_in_search("A")
        count = sum("a" in place["name"].lower() for place in named)
        self.wait(lambda: self.text("remark").startswith(f"{count - len(self.results())} more"))
        third = self.results()[2]
        self.element("query").send_keys(DOWN, DOWN, DOWN, UP, ENTER)
        self.expect_hex(next(place["cell"] for place in named if place["name"] == third))

        site = self.places["sites"][0]
        self.type_in_search(site["name"].upper())
        self.click("result-0")
        self.expect_hex(site["cell"])

    def test_back_and_reload_keep_the_view_and_other_keys_stay(self):
        def view():
            self.settle()
            return self.script("return [camera.view.left, camera.view.top, camera.view.zoom]")

        self.open("title=a%26b")
        foreign, whole = self.keys(), view()
        self.type_in_search("100,150", ENTER)
        self.expect_hex((100, 150))
        found = view()
        self.click("in")
        self.wait(lambda: self.keys()["zoom"] == "1")
        self.drag(self.size // 2, self.size // 2 + (120, 40))
        self.wait(lambda: "at" in self.keys())
        moved = view()
        self.assertLessEqual(foreign.items(), self.keys().items())

        self.browser.refresh()
        self.expect_hex((100, 150))
        np.testing.assert_allclose(view(), moved, atol=1)
        for earlier in found, whole:
            self.browser.back()
            self.wait(lambda: view() == earlier)
        self.assertEqual(self.keys(), foreign)

    def test_the_wheel_zooms_on_the_pointer_and_fit_undoes_that(self):
        self.open()
        town = self.places["towns"][0]
        self.move_to(self.in_whole_view(town["cell"]))
        self.expect_hex(town["cell"])
        self.wheel(-240)
        self.wait(lambda: float(self.keys().get("zoom", -9)) > -2)
        self.settle()
        self.assertIn(town["name"], self.labels())
        self.assertLess(abs(self.pointer - [self.labels()[town["name"]]["box"][axis] for axis in "xy"]).max(), 70)
        self.click("fit")
        self.wait(lambda: "zoom" not in self.keys())

    def test_a_bad_address_gets_a_message(self):
        for keys, saying in ("cell=5000,3&zoom=0", "no hex 5000,3"), ("cell=<b>", "no hex <b>"), \
                            ("at=north", "at=north"), ("cell=3,4&zoom=far", "zoom=far"):
            self.open(keys)
            self.assertIn(saying, self.text("message"))
        self.click("dismiss")
        self.wait(lambda: not self.element("message").is_displayed())

    def test_a_failed_request_gets_a_message_and_is_made_again(self):
        for kind in "tile", "names", "block":
            self.open_at((100, 150))
            self.script(BREAK, kind)
            self.settle("failed")
            self.assertIn("no luck", self.text("trouble"))
            self.script("isBroken = false")
            self.settle()
            self.expect_hex((100, 150))
            self.assertFalse(self.element("trouble").is_displayed())

    def test_a_tile_that_leaves_the_view_is_cancelled(self):
        self.open_at((100, 20))
        self.script(BREAK + "isBroken = 'silent';", "tile")
        asked = self.wait(lambda: self.script("return signals.length"))
        self.assertTrue(self.wait(self.element("busy").is_displayed))
        self.assertFalse(self.script("return signals.some(signal => signal.aborted)"))
        self.type_in_search("100,280", ENTER)
        self.wait(lambda: self.script("return signals.filter(signal => signal.aborted).length") >= asked)

    def test_the_picture_in_view_is_saved_with_its_names(self):
        self.open()
        self.script("page.downloadPicture('view.png')")
        path = self.dir / "view.png"
        self.wait(lambda: path.exists() and path.read_bytes().endswith(b"IEND\xaeB`\x82"))
        middle = np.s_[150:-150, 5:-120]
        np.testing.assert_array_equal(np.array(Image.open(path).convert("RGB"))[middle], self.screenshot()[middle])

    def test_on_a_phone_it_works_by_touch_fits_and_asks_no_other_host(self):
        row, col = middle = self.bare_sea()
        self.open_at(middle, size=PHONE)
        self.click_at(self.beside(middle, (row - 4, col + 3)))
        self.expect_hex((row - 4, col + 3))
        if not IS_FIREFOX:
            time.sleep(0.3)  # Or the tap and the pinch would be a double tap.
            self.touch(*[[(195 - gap, 360), (195 + gap, 360)] for gap in (40, 50, 65, 80)])
            self.wait(lambda: abs(float(self.keys()["zoom"]) - 1) < 0.4)

        self.script("""page.addPanel("extra", "More", "More things", make("p", "Something"));""")
        self.click("extra")
        self.wait(self.element("extra-panel").is_displayed)
        for name in "query", "fit", "card", "link", "unchoose", "extra-panel":
            box = self.element(name).rect
            self.assertTrue(box["x"] >= 0 and box["x"] + box["width"] <= self.size[0] and box["height"] >= 40, name)
        self.assertAlmostEqual(box["y"] + box["height"], self.size[1], delta=1)
        asked = self.script("return performance.getEntriesByType('resource').map(each => each.name)")
        self.assertEqual({urlsplit(name).netloc for name in asked}, {urlsplit(self.url).netloc})
