"""The zoomable page with a pyramid's files as its source, from a server and from the disk."""
import json
import unittest

from browser import BrowserTest
from page_cases import ENTER, PageCases
from programs import HEXWORLD, run

SMALL = "--backend cpu --quiet --rows 60 --cols 80 --seed 3 --towns 6 --sites 2".split()
NAME = '<b>&"Ærøé\\</script>'


class PyramidPage(PageCases, BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.learn_world("--outputs", "pyramid", "--out", "site")
        cls.url = cls.serve(cls.dir / "site")

    def write(self, folder, *args):
        run(HEXWORLD, *args, "--out", folder, cwd=self.dir)
        return (self.dir / folder / "index.html").as_uri()

    def test_from_the_disk_users_text_stays_text_and_what_is_hidden_is_not_found(self):
        self.write("small", *SMALL, "--title", NAME, "--hex-size", "4.5km", "--outputs", "json")
        path = self.dir / "small/map.json"
        world = json.loads(path.read_text(encoding="utf-8"))
        town = world["places"]["towns"][1]
        town["name"] = NAME
        path.write_text(json.dumps(world), encoding="utf-8")
        self.load(self.write("small", "render", path, "--outputs", "pyramid", "--hide", "sites"))
        self.settle()
        self.assertEqual((self.browser.title, self.text("title")), (NAME, NAME))

        self.type_in_search(world["places"]["sites"][0]["name"])
        self.assertEqual(self.text("found"), "Nothing found")
        self.type_in_search("ærøe", ENTER)
        self.wait(lambda: self.text("places") == f"{NAME} {town['kind']}")
        self.assertIn("4.5 km across", self.text("where"))
        self.script("page.downloadPicture('none.png')")
        self.wait(lambda: "web server" in self.text("message"))

    def test_a_missing_file_is_named_and_loaded_when_it_is_there(self):
        address = self.write("gaps", *SMALL, "--outputs", "pyramid")
        for name in "map_files/11/1_1.png", "map_page/cells/0_0.js":
            (self.dir / "gaps" / name).rename(self.dir / "aside")
            self.load(address + "#cell=30,40&zoom=0")
            self.settle("failed")
            self.assertIn(name, self.text("trouble"))
            (self.dir / "aside").rename(self.dir / "gaps" / name)
            self.settle()
            self.assertIn("row 30, col 40", self.text("where"))
            self.assertEqual([error for error in self.take_errors() if name not in error], [])

    def test_a_source_may_find_more_places_and_own_keys_of_the_address(self):
        self.open("seed=1")
        self.script("""showMap({...visit.source, addressKeys: ["seed"], search: async text =>
            [{type: "town", kind: "village", name: text + "ton", rank: 3, row: 7, col: 9, width: 0}]})""")
        self.type_in_search("Xyz")
        self.wait(lambda: self.results() == ["Xyzton"])
        self.click("result-0")
        self.expect_hex((7, 9))
        self.script("location.hash = 'seed=2&cell=5000,1'")
        self.click("in")
        self.settle()
        self.assertEqual((self.keys(), self.text("message")), ({"seed": "2", "cell": "5000,1"}, ""))

    def test_an_enlarged_crop_counts_in_the_whole_world(self):
        address = self.write("crop", "render", "facts/map.json", "--crop", "11,20,40,50", "--scale", 2,
                             "--outputs", "pyramid")
        self.load(address + "#cell=30,45&zoom=0")
        self.expect_hex((30, 45))
        self.click_at(self.beside((30, 45), (26, 42), zoom=1))
        self.expect_hex((26, 42))
        self.load(address + "#cell=3,4&zoom=0")
        self.wait(lambda: "no hex 3,4" in self.text("message"))

    def test_a_link_to_a_corner_beyond_a_hexagon_says_so(self):
        self.load(self.write("hexagon", "--shape", "hexagon", "--radius", 9, "--outputs", "pyramid") + "#cell=0,0")
        self.wait(lambda: "does not show hex 0,0" in self.text("message"))


if __name__ == "__main__":
    unittest.main()
