"""What a game master plays from: the title and scale, the labels of hexes, the key and its words."""
import json
import re
import shutil
import subprocess
import unittest

from programs import ProgramTest

WORLD = ("--rows 60 --cols 100 --seed 3 --land-percent 80 --towns 40 --sites 40 --realms 3 --landmarks --resources "
         "--backend cpu").split()
SMALL = "--preset hexcrawl --backend cpu".split()
GERMAN = """[names]
river = *bach
ruin = Ruine von * | Die + Burg
[lists]
adjectives = Öde
[kinds]
village = Dorf
[terrain]
forest = Wald
[headings]
title_with_seed = Welt {seed}
[key]
town = Ort: {text}
[sentences]
held = *Hier* <haust> {holder}.
"""


def label(row, col, digits=2):
    return f"{col + 1:0{digits}}{row + 1:0{digits}}"


class KeyTest(ProgramTest):
    def key(self, folder="."):
        return (self.dir / folder / "key.md").read_text(encoding="utf-8")

    def entries(self, folder="."):
        return dict(re.findall(r"^### (\d+) (.*?)(?=^### |\Z)", self.key(folder), re.M | re.S))

    def refused(self, *args, saying):
        before = self.contents()
        self.assertIn(saying, self.hexworld(*args, code=2).stderr)
        self.assertEqual(self.contents(), before)

    def settings(self, source):
        return dict(re.findall(r"^(\w+) = (.*)", self.hexworld("params", "--config", source).stdout, re.M))


class TitleAndScale(KeyTest):
    def test_every_kind_of_file_keeps_them(self):
        title = 'Tom’s "Reach" # 1 – \\u0041 東'
        self.hexworld(*SMALL, "--title", title, "--hex-size", "1,5 Miles", "--outputs", "json,world")
        (self.dir / "saved.conf").write_text(self.hexworld("params", "--config", "map.hexw").stdout, encoding="utf-8")
        for source in "map.hexw", "map.json", "saved.conf":
            self.hexworld("--config", source, "--outputs", "json", "--out", "again")
            config = self.json("again/map.json")["config"]
            self.assertEqual((config["title"], config["hex_size"]), (title, "1.5 mi"), source)
        self.assertEqual(self.digest(*SMALL), self.digest(*SMALL, "--title", "A", "--hex-size", "9km"))

    def test_render_sets_them_for_a_run_and_edit_for_good(self):
        self.hexworld(*SMALL, "--title", "First", "--outputs", "world")
        for command, title in ((("render", "--title", "Once", "--outputs", "key"), "Once"), (("render",), "First"),
                               (("edit", "--title", "Second", "--hex-size", "2km"), "Second"),
                               (("edit", "--undo"), "First")):
            self.hexworld(command[0], "map.hexw", *command[1:])
            if "key" not in command:
                self.hexworld("render", "map.hexw", "--outputs", "key")
            self.assertEqual(self.key().splitlines()[0], f"# {title}")
            self.assertEqual("A hex is 2 km across" in self.key(), title == "Second")
        for bad in "6", "0 mi", "-1 km", "6 parsecs", "1,000 m":
            self.refused("edit", "map.hexw", "--hex-size", bad, saying=f"'{bad}'")
        self.refused("edit", "map.hexw", "--title", "x" * 256, saying="255")

    def test_a_zoom_adjusts_the_size(self):
        self.hexworld(*SMALL, "--title", "Kept", "--hex-size", "24 mi", "--outputs", "world")
        for zoom, size in ("4", "6 mi"), ("1/2", "48 mi"):
            self.hexworld("render", "map.hexw", "--zoom", zoom, "--crop", "0,0,8,8", "--outputs", "json", "--out", "z")
            config = self.json("z/map.json")["config"]
            self.assertEqual((config["title"], config["hex_size"]), ("Kept", size))

    def test_path_and_the_tabletop_measure_by_it(self):
        self.hexworld(*SMALL, "--hex-size", "12mi", "--outputs", "json")
        self.hexworld("edit", "map.json", "--set", "0505=grass", "0605=grass", "0705=grass", "0805=grass")
        route = json.loads(self.hexworld(*"path map.json --from 0505 --to 4,7 --cost road=1".split()).stdout)
        self.assertEqual(route["labels"], ["0505", "0605", "0705", "0805"])
        self.assertEqual((route["distance"], route["unit"], route["days"]), (36, "mi", 2))
        self.hexworld("render", "map.json", "--hex-size", "2.5km", "--outputs", "vtt", "--hex-px", 20)
        grid = self.json("vtt/foundry-scene.json")["grid"]
        self.assertEqual((grid["distance"], grid["units"]), (2.5, "km"))


class Labels(KeyTest):
    def test_a_label_does_what_its_row_and_column_do(self):
        self.hexworld(*WORLD, "--outputs", "json,world")
        towns = [tuple(town["cell"]) for town in self.json()["places"]["towns"]]
        results = []
        for index, name in enumerate((lambda at: "{},{}".format(*at), lambda at: label(*at, 3))):
            a, b, c = map(name, towns[:3])
            self.hexworld("render", "map.hexw", "--outputs", "json", "--out", index)
            world = f"{index}/map.json"
            said = self.hexworld("edit", world, "--set", f"{a}=hills", "--rename", f"town:{a}=Ay", "--remove", b,
                                 "--add", f"{b}=ruin", "--give", f"{c}+1=nobody", "--move", f"site:{b}={c}").stdout
            said = said.replace(f"gave {c}+1", "gave")
            for source in ("render", "map.hexw"), WORLD:
                self.hexworld(*source, "--crop", f"{name((11, 20))},9,9", "--outputs", "json,key",
                              "--out", f"{index}/c")
            self.hexworld("render", world, "--region", f"{name((11, 20))},5,5", "--out", f"{index}/r")
            results.append((said, self.json(world), self.json(f"{index}/c/map.json"),
                            (self.dir / f"{index}/r/map.png").read_bytes()))
        for by_cell, by_label in zip(*results):
            self.assertEqual(by_cell, by_label)
        self.assertIn("hexes 021012 to 029020", self.key("1/c"))

    def test_a_crop_has_the_labels_of_the_whole_and_no_others(self):
        self.hexworld(*WORLD, "--crop", "11,20,9,9", "--outputs", "json")
        self.assertIn("1,0: ", self.hexworld("edit", "map.json", "--set", "021012=dunes").stdout)
        for bad in "021011", "030012", "2112", "000000":
            for args in (("edit", "--set", f"{bad}=grass"), ("edit", "--remove", f"site:{bad}"),
                         ("edit", "--add", f"{bad}=ruin"), ("edit", "--add-road", f"021012..{bad}"),
                         ("path", "--from", "021012", "--to", bad), ("render", "--crop", f"{bad},1,1"),
                         ("render", "--region", f"{bad},1,1")):
                self.refused(args[0], "map.json", *args[1:], saying=f"no hex '{bad}'")


class Stories(KeyTest):
    def test_each_place_has_one_and_they_vary(self):
        self.hexworld(*WORLD, "--hex-size", "6mi", "--outputs", "key,json")
        places, entries = self.json()["places"], self.entries()
        self.assertNotRegex(self.key(), r"[{}]|  |\.\.")
        for kind, heading in ("towns", "Town"), ("sites", "Site"):
            stories = [re.search(rf"- {heading}: .*?\)\. (.*)", entries[label(*place["cell"], 3)])[1]
                       for place in places[kind]]
            self.assertGreater(len(set(stories)), 0.9 * len(stories))
        towns = {label(*town["cell"], 3): town for town in places["towns"]}
        for at, town in towns.items():
            if town["realm"] is not None and town["realm"] >= 0:
                self.assertIn(places["realms"][town["realm"]]["name"], re.search("- Town: .*", entries[at])[0])
        fearers = re.findall(r"^- Site: .*\((\d+)\)", self.key(), re.M)
        self.assertGreater(len(fearers), 20)
        self.assertLessEqual(set(fearers), set(towns))
        worked = re.findall(r"^- Town: .* at (\d{6})", self.key(), re.M)
        self.assertTrue(worked and all("- Resource" in entries[at] for at in worked))
        roads = [way for line in re.findall("By road: .*", self.key())
                 for way in re.findall(r", (\d+) hexes, ([^;]*)", line)]
        self.assertEqual({text for hexes, text in roads if hexes == "8"}, {"48 mi, 2 days"})

    def test_days_across_country_are_those_of_path(self):
        self.hexworld(*SMALL, "--hex-size", "36mi", "--outputs", "key,json")
        ways = [(at, *re.search(r"Across country: .*?\((\d+)\).*? mi, (\d+)", entry).groups())
                for at, entry in self.entries().items() if "Across" in entry]
        self.assertGreater(len(ways), 5)
        for start, end, days in ways[:6]:
            route = self.hexworld("path", "map.json", "--from", start, "--to", end, "--cost", "road=inf").stdout
            self.assertLessEqual(int(days), json.loads(route)["days"])
            self.assertGreater(int(days), 0.8 * json.loads(route)["days"])

    def test_a_region_and_the_inside_of_a_crop_say_the_same(self):
        self.hexworld(*WORLD, "--outputs", "key,world")
        self.hexworld("render", "map.hexw", "--region", "21,30,20,40", "--outputs", "key", "--out", "region")
        self.hexworld("render", "map.hexw", "--crop", "3,13,56,75", "--outputs", "key", "--out", "crop")
        whole, crop, region = self.entries(), self.entries("crop"), self.entries("region")
        self.assertGreater(len(region), 20)
        for at, entry in region.items():
            self.assertEqual(entry, whole[at])
            self.assertEqual(*(re.sub("- By .*\n", "", text) for text in (crop[at], entry)))


class Words(KeyTest):
    def test_the_printed_file_changes_nothing(self):
        (self.dir / "all.ini").write_text(self.hexworld("words").stdout)
        self.hexworld(*WORLD, "--outputs", "key")
        self.hexworld(*WORLD, "--outputs", "key", "--words", "all.ini", "--out", "own")
        self.assertEqual(self.key(), self.key("own"))

    def test_a_partial_file_changes_what_it_has_however_it_was_saved(self):
        keys = set()
        for encoding, newline in ("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", "\r"):
            (self.dir / "de.ini").write_bytes(GERMAN.replace("\n", newline).encode(encoding))
            self.hexworld(*WORLD, "--words", "de.ini", "--outputs", "world")
            self.hexworld("render", "map.hexw", "--outputs", "key")
            keys.add(self.key())
        key, = keys
        for text in ("# Welt 3", "Ruine von ", "Die Öde Burg", "bach (river)", "- Ort: ", "(Dorf)", "Terrain: Wald",
                     r"\*Hier\* \<haust\>", "- Site: ", "Terrain: grass"):
            self.assertIn(text, key)
        self.assertNotRegex(key, "Ruins of|River|- Town")

    def test_lesser_names_outlive_the_file(self):
        (self.dir / "de.ini").write_text(GERMAN, encoding="utf-8")
        self.hexworld(*"--rows 1100 --cols 1100 --preset realms --land-percent 90 --words de.ini --sparse".split(),
                      "--outputs", "world")
        (self.dir / "de.ini").unlink()
        block = "--crop", "400,400,150,150"
        self.refused("render", "map.hexw", *block, "--outputs", "key", saying="de.ini")
        for zoom in 1, 2:
            self.hexworld("render", "map.hexw", *block, "--zoom", zoom, "--outputs", "json")
            ruins = [site["name"] for site in self.json()["places"]["sites"] if site["kind"] == "ruin"]
            self.assertGreater(len(ruins), 3)
            self.assertEqual([name for name in ruins if not name.startswith(("Ruine von ", "Die Öde"))], [])

    def test_a_fault_is_named_with_its_line(self):
        for text, saying in (("river = *", "line 1: put a section"), ("[name]", "did you mean 'names'"),
                             ("[names]\n\nrivre = *", "line 3: unknown key 'rivre'; did you mean 'river'"),
                             ("[names]\nriver = Fluss", "line 2: 'Fluss' needs one *"),
                             ("[names]\nriver = Der + Fluss", "line 2: 'river' needs a choice with *"),
                             ("[sizes]\ntown = {people}", "line 2: there is no blank '{people}'"),
                             ("[key]\ntown =", "line 2: 'town' has no words"), ("[key]\ntown", "line 2: write"),
                             ("[lore]\nsea = " + "x" * 401, "400 bytes")):
            (self.dir / "bad.ini").write_text(text)
            self.refused(*SMALL, "--words", "bad.ini", saying=saying)


class WordsOnPaper(KeyTest):
    def test_the_legend_the_scale_bar_and_the_compass_are_translated(self):
        (self.dir / "own.ini").write_text("[legend]\nriver = Fluss\n[measures]\nhexes = {n} Felder\n"
                                          "km = {n} Kilometer\n[headings]\nnorth = Nord\n")
        for look, unit in (("--style", "atlas"), "Felder"), (("--style", "relief", "--hex-size", "9km"), "Kilometer"):
            self.hexworld(*SMALL, "--words", "own.ini", "--outputs", "svg", *look)
            for word in "Fluss", "Nord", unit:
                self.assertIn(f">{word}<", (self.dir / "map.svg").read_text(encoding="utf-8"), look)

    @unittest.skipUnless(shutil.which("pdftotext"), "it needs pdftotext")
    def test_the_index_of_a_poster_has_a_scale_bar_and_a_compass(self):
        self.hexworld(*SMALL, "--hex-size", "2 leagues", "--hex-mm", 20, "--outputs", "pdf")
        words = subprocess.check_output(["pdftotext", "-l", "1", self.dir / "map.pdf", "-"], text=True).split()
        self.assertLessEqual({"Index", "leagues", "N"}, set(words))

    @unittest.skipUnless(shutil.which("pdftotext"), "it needs pdftotext")
    def test_the_instructions_of_a_poster_are_translated_and_fit_the_page(self):
        (self.dir / "own.ini").write_text("[poster]\nindex = {across} mal {down} Seiten, Lineal {n} mm\n"
                                          "cutting = " + "Schneiden und kleben. " * 16 + "Fertig\n")
        self.hexworld(*SMALL, "--words", "own.ini", "--hex-mm", 20, "--outputs", "pdf")
        text = subprocess.check_output(["pdftotext", "-l", "1", self.dir / "map.pdf", "-"], text=True)
        self.assertRegex(text, r"\d mal \d Seiten, Lineal 50 mm")
        self.assertIn("Fertig", text)
        self.assertNotRegex(text, "Index|Cut")

    def test_a_misspelt_terrain_or_kind_is_warned_of(self):
        (self.dir / "own.ini").write_text("[terrain]\nforrest = Wald\nlava = Lava\n[kinds]\nlighthouse = Turm\n"
                                          "[holders]\ngrass = bandits\nlighthose = a keeper\n")
        self.hexworld(*SMALL, "--outputs", "world")
        self.hexworld("edit", "map.hexw", "--set", "5,5=grass", "--add", "5,5=site:lighthouse")
        warnings = self.hexworld("render", "map.hexw", "--words", "own.ini", "--outputs", "key").stderr
        self.assertEqual(re.findall(r"line (\d+): .*'(\w+)'; did you mean '(\w+)'", warnings),
                         [("2", "forrest", "forest"), ("8", "lighthose", "lighthouse")])


if __name__ == "__main__":
    unittest.main()
