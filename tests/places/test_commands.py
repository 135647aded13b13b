"""Places from the command line."""
import json
import shutil
import subprocess
import sys
import unittest

from jsonschema import Draft202012Validator
from programs import SHARED, SOURCE, ProgramTest

SMALL = ("--rows", 40, "--cols", 50, "--backend", "cpu", "--outputs", "json,world")


class Places(ProgramTest):
    def places(self, name="map.json"):
        return self.json(name)["places"]

    @unittest.skipUnless((SHARED / "check_places.py").exists(), "needs ../shared")
    def test_each_preset_and_an_imported_map_keep_the_rules(self):
        shutil.copyfile(SHARED / "reference/small/map.json", self.dir / "imported.json")
        self.hexworld("settle", "imported.json")
        for preset, size in ("realms", ("--rows", 80, "--cols", 110)), ("strategy", ()), ("hexcrawl", ()):
            self.hexworld("--preset", preset, *size, "--outputs", "json")
            (self.dir / "map.json").rename(self.dir / f"{preset}.json")
        for path in self.dir.glob("*.json"):
            done = subprocess.run([sys.executable, SHARED / "check_places.py", path], capture_output=True, text=True)
            self.assertEqual(done.stdout, "every rule holds\n", path.name)

    def test_settling_a_saved_world_gives_what_generating_does(self):
        wanted = ("--towns", 9, "--realms", 2, "--players", 2, "--resources")
        report = self.hexworld(*SMALL, *wanted, "--out", "direct").stderr
        self.assertRegex(report, r"worst over best +0\.\d\d +[01]\.\d\d")
        self.hexworld(*SMALL)
        self.hexworld("settle", "map.json", *wanted)
        self.assertEqual(self.json(), self.json("direct/map.json"))
        self.hexworld("settle", "map.json", "--players", 0)
        self.assertEqual((len(self.places()["towns"]), self.places()["starts"]), (9, []))
        self.assertIn("shapes the terrain", self.hexworld("settle", "map.json", "--rows", 9, code=2).stderr)

    def test_settling_keeps_notes_and_removals_and_is_undone_with_its_parameters(self):
        (self.dir / "names.txt").write_text("Alder, Birchby, Cedar")
        self.hexworld(*SMALL, "--towns", 9, "--realms", 3, "--names", "names.txt")
        first, second, _ = (realm["name"] for realm in self.places()["realms"])
        town = self.places()["towns"][-1]
        for name in "map.json", "map.hexw":
            self.hexworld("edit", name, "--note", f"realm:{first}=One", "--note", f"realm:{second}=Two",
                          "--remove", "town:{},{}".format(*town["cell"]))
        before = self.json()
        for name in "map.json", "map.hexw":
            self.assertIn("kept as a landmark", self.hexworld("settle", name, "--realms", 1, "--names", "none").stderr)
        places = self.places()
        Draft202012Validator(json.loads((SOURCE / "docs/map.schema.json").read_text())).validate(self.json())
        self.assertCountEqual([place["note"] for place in places["realms"] + places["landmarks"]], ["One", "Two"])
        self.assertEqual([place["cell"] for place in places["removed_towns"]], [town["cell"]])
        self.assertNotIn(town["cell"], [place["cell"] for place in places["towns"]])
        self.hexworld("edit", "map.hexw", "--undo")
        self.hexworld("render", "map.hexw", "--outputs", "json")
        self.assertEqual(self.json(), before)

    def test_realms_are_given_land_founded_and_dissolved_in_any_file(self):
        self.hexworld(*SMALL, "--towns", 30, "--realms", 12)
        before = self.json()
        first, second = (realm["name"] for realm in self.places()["realms"][:2])
        town, other = ("{},{}".format(*town["cell"]) for town in self.places()["towns"][-2:])
        for name in "map.json", "map.hexw":
            said = self.hexworld("edit", name, "--found", f"{town}+2=Ruritania", "--give", f"{other}+1={second}",
                                 "--add", f"{other}=capital", "--remove", f"realm:{first}").stdout
            self.assertIn("founded realm Ruritania", said)
            self.assertIn("no realm is called", self.hexworld("edit", name, "--give", f"{town}=Oz", code=1).stderr)
        places = self.places()
        Draft202012Validator(json.loads((SOURCE / "docs/map.schema.json").read_text())).validate(self.json())
        self.assertEqual([(town["realm"], town["kind"]) for town in places["towns"][-2:]],
                         [(11, "capital"), (0, "capital")])
        self.assertEqual([realm["name"] for realm in places["removed_realms"]], [first])
        for name in "map.json", "map.hexw":
            self.hexworld("render", name, "--outputs", "json", "--out", "again")
            self.assertEqual(self.places("again/map.json"), places)
        self.assertIn("borders were drawn anew", self.hexworld("settle", "map.json").stderr)
        self.assertIn("Ruritania", [realm["name"] for realm in self.places()["realms"]])
        self.assertNotIn("borders", self.hexworld("settle", "map.json").stderr)
        self.hexworld("edit", "map.hexw", "--undo")
        self.hexworld("render", "map.hexw", "--outputs", "json")
        self.assertEqual(self.json(), before)

    def test_a_crop_counts_only_its_own_realms(self):
        report = self.hexworld(*SMALL, "--towns", 30, "--realms", 12, "--crop", "14,18,12,14").stderr
        present = {realm for row in self.places()["realm_of"] for realm in row} - {-1}
        self.assertIn(len(present), range(2, 12))
        self.assertIn(f" {len(present)} realms", report)

    def test_a_note_from_a_text_editor_outlives_a_flood(self):
        self.hexworld("--rows", 12, "--cols", 12, "--sites", 2, "--outputs", "json")
        world = self.json()
        world["places"]["sites"][0]["note"] = "A dragon"
        (self.dir / "map.json").write_text(json.dumps(world))
        flood = (f"{row},{col}=water" for row in range(12) for col in range(12))
        self.assertIn("under water", self.hexworld("edit", "map.json", "--set", *flood).stdout)
        self.assertEqual([site["note"] for site in self.places()["sites"]], ["A dragon"])

    def test_too_many_gives_as_many_as_fit_and_a_warning(self):
        said = self.hexworld("--rows", 12, "--cols", 12, "--outputs", "json", "--towns", 500).stderr
        self.assertIn(f"room for {len(self.places()['towns'])} of the 500 towns", said)

    def test_own_names_come_first_and_own_yields_count(self):
        words = ["Ærø", "Москва", "東京", "São Tomé"]
        (self.dir / "names.txt").write_text("# Mine\r\n[all]\r\n" + ", ".join(words), encoding="utf-16")
        (self.dir / "yields.txt").write_text("\n".join(f"{name} = 0" for name in (
            "wheat grass forest hills clay jungle taiga shallow_water dirt swamp swamp_reeds swamp_pads water river"
            .split())))
        self.hexworld(*SMALL, "--towns", 12, "--names", "names.txt", "--players", 1, "--yields", "yields.txt")
        names = [town["name"] for town in self.places()["towns"]]
        self.assertEqual((set(names[:4]), len(set(names))), (set(words), 12))
        self.assertEqual(self.places()["starts"][0]["territory"], 0)

        (self.dir / "yields.txt").write_text("\nwheet = 3\n")
        said = self.hexworld(*SMALL, "--players", 2, "--yields", "yields.txt", code=2).stderr
        self.assertRegex(said, "yields.txt: line 2: .*'wheat'")

    def test_yields_may_be_a_spreadsheet(self):
        def starts(text, code=0):
            (self.dir / "y.txt").write_text(text)
            said = self.hexworld(*SMALL, "--players", 2, "--yields", "y.txt", code=code).stderr
            return said if code else self.places()["starts"]

        wanted = starts("shallow_water = 9\nriver = 30")
        self.assertNotEqual(wanted, starts("river = 1"))
        for text in ("tile\tyield\nShallow Water\t9\nriver\t30.0", '[yields]\n; mine\nshallow-water: "9"\nRiver 30',
                     'sep=;\n"tile";"yield";\n;;\n"shallow_water";"9";\n"river";"30";'):
            self.assertEqual(starts(text), wanted, text)
        self.assertIn("line 2: river has another yield on line 1", starts("river = 2\nriver = 3", code=2))
        self.assertIn("line 1: write a tile and a whole number", starts("river = 1.000", code=2))

    def test_another_encoding_is_refused_but_for_comments_in_each_file(self):
        for option, good, bad in (("--names", "Alder", "Берёзовка"), ("--yields", "hills = 6", "холмы = 6"),
                                  ("--words", "[names]\nriver = *bach", "river = Река *"),
                                  ("--terrain", "[salt]\nbase = sand", "[соль]"),
                                  ("--config", "seed = 3", "title = Мир")):
            path = self.dir / "mine.txt"
            path.write_text(f"# Мой файл\n{good} # тоже\n", encoding="cp1251")
            self.hexworld(*SMALL, "--towns", 4, "--players", 1, option, path.name)
            path.write_text(f"{good}\n{bad}\n", encoding="cp1251")
            said = self.hexworld(*SMALL, "--towns", 4, "--players", 1, option, path.name, "--out", "no", code=2).stderr
            self.assertRegex(said, rf"mine.txt:( line )?{len(good.splitlines()) + 1}: .*save the file as UTF-8")
            self.assertFalse((self.dir / "no").exists())

    def test_a_place_is_found_by_its_name_however_that_is_typed(self):
        (self.dir / "names.txt").write_text("Берёзовка\tKing’s Lynn", encoding="utf-8")
        self.hexworld(*SMALL, "--towns", 2, "--names", "names.txt")
        self.hexworld("edit", "map.json", "--rename", "БЕРЕ\u0308ЗОВКА=A", "--rename", "king's lynn=B")
        self.assertEqual({town["name"] for town in self.places()["towns"]}, {"A", "B"})

    def test_edits_of_places_are_one_step_and_all_or_none(self):
        self.hexworld(*SMALL, "--land-percent", 90, "--towns", 5, "--sites", 3)
        before = self.places()
        town, site = before["towns"][0], "{},{}".format(*before["sites"][0]["cell"])
        done = self.hexworld("edit", "map.hexw", "--remove", f"site:{site}", "--add", f"{site}=village",
                             "--rename", f"{site}=A=B", "--note", f"{town['name'].upper()}=Ferry", "--add-road",
                             f"{site}..{town['name']}", "--rename", f"road:{site}=Long Way")
        self.assertIn(f"changed village A=B at {site}", done.stdout)
        self.hexworld("render", "map.hexw", "--outputs", "json", "--out", "after")
        after = self.places("after/map.json")
        self.assertEqual((after["towns"][0]["note"], after["towns"][-1]["name"]), ("Ferry", "A=B"))
        self.assertEqual(after["road_texts"], [{"index": after["own_roads"][0], "name": "Long Way", "note": ""}])

        self.hexworld("edit", "map.hexw", "--remove", town["name"], "--remove", "Nowhere", code=1)
        self.hexworld("edit", "map.hexw", "--undo")
        self.hexworld("render", "map.hexw", "--outputs", "json", "--out", "undone")
        self.assertEqual(self.places("undone/map.json"), before)
        flood = self.hexworld("edit", "map.json", "--set", "{},{}=water".format(*town["cell"]))
        self.assertIn(f"moved {town['name']} from", flood.stdout)

    def test_a_stored_world_with_places_opens_whole(self):
        fixtures = SOURCE / "tests/fixtures"
        wanted = json.loads((fixtures / "places-v1.json").read_text(encoding="utf-8"))["places"]
        for name in "places-v1.json", "places-v1.hexw":
            self.hexworld("render", fixtures / name, "--outputs", "json", "--out", name)
            self.assertEqual(self.places(f"{name}/map.json"), wanted)

    def test_the_schema_describes_every_field(self):
        schema = json.loads((SOURCE / "docs/map.schema.json").read_text(encoding="utf-8"))
        world = json.loads((SOURCE / "tests/fixtures/places-v1.json").read_text(encoding="utf-8"))
        Draft202012Validator(schema).validate(world)
        lists = "towns", "sites", "landmarks", "resources", "starts", "realms", "roads", "sea_routes"
        self.assertEqual(world["places"].keys() | {f"removed_{name}" for name in lists} | {"inherited", "resettled"},
                         schema["properties"]["places"]["properties"].keys())
        del world["places"]["towns"][0]["cell"]
        self.assertFalse(Draft202012Validator(schema).is_valid(world))

    def test_a_key_of_the_users_own_is_kept_and_a_slip_in_ours_is_named(self):
        self.hexworld(*SMALL, "--towns", 3)
        world = self.json()
        for own in ["inn"], {"towns": ["Bree"]}, {"inns": 3}:
            (self.dir / "own.json").write_text(json.dumps({**world, "places": own}))
            self.hexworld("edit", "own.json", "--set", "0,0=snow")
            self.assertEqual(self.places("own.json"), own)

        world["places"]["towns"][1]["cell"] = [400, 2]
        (self.dir / "own.json").write_text(json.dumps(world))
        self.assertIn("places: towns: cell 400,2 is not on the map", self.hexworld("render", "own.json", code=2).stderr)


if __name__ == "__main__":
    unittest.main()
