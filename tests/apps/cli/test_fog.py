"""Fog, and `--for players`: what is revealed, what is kept, and that no output tells a secret."""
import json
import re
import shutil
import subprocess
import unittest
import zlib

import numpy as np
from PIL import Image

from programs import ProgramTest, page

SEED = 918273645
PLACES = "--towns", 30, "--realms", 6, "--sites", 40, "--landmarks", "--resources", "--players", 3
EVERY_OUTPUT = "map,json,topography,overview,world,heightmap,tiled,pyramid,npy,relief,pdf,svg,key,vtt"
EVERYTHING = "--outputs", EVERY_OUTPUT, "--planes", "all", "--hex-px", 50, "--coords", "--numbers"
STYLES = "atlas", "ink", "political", "parchment", "relief"
LISTS = "towns", "sites", "landmarks", "resources", "starts", "realms"


def spell(cell):
    return f"{cell[0]},{cell[1]}"


def label(cell):
    return f"{cell[1] + 1:02}{cell[0] + 1:02}"


def steps(a, b):
    across, down = (a[1] - a[0] // 2) - (b[1] - b[0] // 2), a[0] - b[0]
    return max(abs(across), abs(down), abs(across + down))


def explored(world):
    return {(row, col) for row, first, count in world["fog"].get("explored", []) for col in range(first, first + count)}


def with_tiles(world):
    return {tuple(cell) for cell in np.argwhere(np.array(world["tiles"]) != "none")}


def road_cells(world):
    return {tuple(cell) for road in world["places"]["roads"] for cell in road}


def names(world, *lists):
    return {place.get("name") for key in lists or LISTS for place in world["places"][key]} - {None}


class Campaign(ProgramTest):
    def edit(self, *args, name="gm/map.hexw", code=0):
        return self.hexworld("edit", name, *args, code=code)

    def saved(self, *args, name="gm/map.hexw"):
        shutil.rmtree(self.dir / "copy", ignore_errors=True)
        self.hexworld("render", name, "--outputs", "json", "--out", "copy", *args)
        return self.json("copy/map.json")

    def known(self, *args, name="gm/map.hexw"):
        return self.saved("--for", "players", *args, name=name)


class SmallWorld(Campaign):
    def setUp(self):
        super().setUp()
        self.hexworld("--seed", SEED, "--rows", 48, "--cols", 64, "--land-percent", 80, *PLACES, "--terrain", "extra",
                      "--outputs", "json,world", "--out", "gm")
        self.world = self.json("gm/map.json")
        self.places = self.world["places"]
        ends = {tuple(road[end]) for road in self.places["roads"] for end in (0, -1)}
        self.tracked = [site for site in self.places["sites"] if tuple(site["cell"]) in ends
                        and sum(site["cell"] in road for road in self.places["roads"]) == 1]
        self.home = min(self.places["towns"], key=lambda town: steps(town["cell"], self.tracked[0]["cell"]))["cell"]
        self.area = {(row, col) for row in range(48) for col in range(64) if steps((row, col), self.home) <= 11}

    def explore(self, name="gm/map.hexw"):
        self.edit("--reveal", f"{spell(self.home)},11", name=name)


class Revealing(SmallWorld):
    def test_hexes_are_revealed_concealed_and_undone(self):
        self.explore()
        self.assertEqual(with_tiles(self.known()), self.area)
        self.edit("--conceal", spell(self.home))
        self.assertEqual(with_tiles(self.known()), self.area - {tuple(self.home)})
        self.edit("--conceal", f"{spell(self.home)},100")
        self.assertEqual(with_tiles(self.known()), set())
        for _ in range(3):
            self.edit("--undo")
        self.assertEqual(len(with_tiles(self.known())), 48 * 64)
        self.assertNotIn("fog", self.saved())

    def test_a_route_is_revealed(self):
        road = max(self.places["roads"], key=len)
        self.edit("--reveal", f"{spell(road[0])}..{spell(road[-1])}")
        cells = explored(self.saved())
        route = self.hexworld("path", "gm/map.hexw", "--from", spell(road[0]), "--to", spell(road[-1])).stdout
        self.assertEqual(cells, {(int(row), int(col)) for row, col in re.findall(r"(\d+), ?(\d+)", route)})

    def test_both_formats_keep_the_same_fog(self):
        for name in "gm/map.json", "gm/map.hexw":
            self.explore(name)
            self.edit("--reveal", f"site:{spell(self.tracked[0]['cell'])}", name=name)
            world = self.saved("--planes", "explored", name=name)
            self.assertEqual((explored(world), world["fog"]["revealed"]), (self.area, [self.tracked[0]["cell"]]))
            self.assertEqual({tuple(cell) for cell in np.argwhere(world["planes"]["explored"])}, self.area)

    def test_without_fog_all_hexes_are_known_and_one_revealed_site(self):
        shown, secret = self.tracked[:2]
        self.edit("--reveal", shown["name"])
        known = self.known()
        self.assertEqual((known["tiles"], known["dy"]), (self.world["tiles"], self.world["dy"]))
        self.assertEqual(names(known, "towns"), names(self.world, "towns"))
        self.assertEqual(names(known, "sites"), {shown["name"]})
        self.assertIn(tuple(shown["cell"]), road_cells(known))
        self.assertNotIn(tuple(secret["cell"]), road_cells(known))
        self.edit("--conceal", f"site:{spell(shown['cell'])}")
        self.assertNotIn(tuple(shown["cell"]), road_cells(self.known()))

    def test_a_site_stays_revealed_where_it_goes_and_no_other_becomes_so(self):
        site, goal = self.tracked[0], spell(self.home)
        self.edit("--reveal", site["name"], "--move", f"{site['name']}={goal}", "--add", f"{spell(site['cell'])}=ruin")
        self.hexworld("settle", "gm/map.hexw", "--sites", 5)
        self.assertEqual([(each["name"], each["cell"]) for each in self.known()["places"]["sites"]],
                         [(site["name"], self.home)])
        self.edit("--remove", f"site:{goal}", "--add", f"{goal}=tomb")
        self.assertEqual(self.known()["places"]["sites"], [])

    def test_what_is_not_there_is_named_and_changes_nothing(self):
        before = self.contents("gm")
        empty = next(spell(cell) for cell in sorted(self.area)
                     if list(cell) not in [site["cell"] for site in self.places["sites"]])
        for value, named, code in (("99,3", "99,3", 2), ("3,3,-1", "-1", 2), ("3,3,1001", "1001", 2),
                                   ("Atlantis", "Atlantis", 1), (f"site:{empty}", empty, 1),
                                   (f"{spell(self.home)}..Atlantis", "Atlantis", 1)):
            self.assertIn(named, self.edit("--reveal", "5,5", "--reveal", value, code=code).stderr)
        self.assertIn("no fog yet", self.edit("--conceal", "5,5", code=2).stderr)
        self.assertEqual(self.contents("gm"), before)

    def test_labels_stand_for_cells(self):
        site, road = self.tracked[0]["cell"], max(self.places["roads"], key=len)
        for name, write in ("gm/map.hexw", label), ("gm/map.json", spell):
            self.edit("--reveal", f"{write(self.home)},3", "--reveal", f"site:{write(site)}", "--reveal", write((0, 1)),
                      "--reveal", f"{write(road[0])}..{write(road[-1])},1", "--conceal", write(self.home), name=name)
        self.assertEqual(self.saved()["fog"], self.json("gm/map.json")["fog"])

    def test_a_wrong_label_is_not_taken_for_a_row_or_a_radius(self):
        before = self.contents("gm")
        for value, saying in (("9999,2", "no hex '9999'"), ("0012,5", "no hex '0012'"),
                              ("0505..9999,1", "no hex '9999'"), ("site:9999", "no hex '9999'"),
                              ("1205,0406", "0406 is a label, not a radius")):
            self.assertIn(saying, self.edit("--reveal", "5,5", "--reveal", value, code=2).stderr)
        self.assertEqual(self.contents("gm"), before)

    def test_revealing_twice_adds_no_step(self):
        self.explore()
        before = self.contents("gm")
        self.explore()
        self.assertEqual(self.contents("gm"), before)

    def test_fog_is_cropped_and_zoomed(self):
        site = self.tracked[0]
        self.explore()
        self.edit("--reveal", site["name"])
        self.assertEqual(with_tiles(self.known("--crop", "5,7,40,50")),
                         {(row - 4, col - 7) for row, col in self.area if 5 <= row < 45 and 7 <= col < 57})
        unseen = {town["name"] for town in self.places["towns"] if tuple(town["cell"]) not in self.area}
        for zoom in 4, 0.5:
            known = self.known("--zoom", zoom)
            self.assertAlmostEqual(len(with_tiles(known)) / zoom**2 / len(self.area), 1, delta=0.15)
            self.assertEqual(names(known, "sites"), {site["name"]})
            self.assertEqual(names(known, "towns") & unseen, set())

    def test_a_users_own_keys_of_those_names_are_kept(self):
        own = {"fog": {"density": 3}, "planes": {"explored": [[7] * 64] * 48}}
        (self.dir / "own.json").write_text(json.dumps({**self.world, **own}))
        copy = self.saved(name="own.json")
        self.assertEqual({key: copy[key] for key in own}, own)

    def test_damaged_fog_is_refused(self):
        for runs in [[48, 0, 1]], [[0, 60, 5]], [[0, 0]], [[0, 0, 1, 1]], [3], {}, [[[0], 0, 1]]:
            (self.dir / "bad.json").write_text(json.dumps({**self.world, "fog": {"format": 1, "explored": runs}}))
            self.assertIn("fog: explored", self.hexworld("render", "bad.json", "--for", "players", code=2).stderr)


class Secrets(SmallWorld):
    def write(self, name, folder, *args):
        done = self.hexworld("render", name, *EVERYTHING, "--out", folder, *args)
        files = self.contents(folder)
        # A PDF has the time that it was made, in a stream that may be compressed.
        pdf = files.pop("map.pdf")
        streams = map(zlib.decompress, re.findall(rb"stream\n(x.*?)endstream", pdf, re.S))
        files["map.pdf"] = re.sub(rb"/CreationDate \(.*?\)", b"", b"".join(streams))
        return files, done.stderr

    def readable(self, folder):
        """All that is in a folder's files, with what is compressed unpacked."""
        files = self.contents(folder)
        self.hexworld("render", f"{folder}/map.hexw", "--outputs", "json", "--out", f"{folder}-again")
        files["map.hexw"] += (self.dir / f"{folder}-again/map.json").read_bytes()
        if shutil.which("pdftotext"):
            files["map.pdf"] += subprocess.check_output(["pdftotext", self.dir / folder / "map.pdf", "-"])
        return files

    def test_no_output_has_a_secret_in_its_bytes(self):
        home = next(town["name"] for town in self.places["towns"] if town["cell"] == self.home)
        gone = next(town["name"] for town in self.places["towns"] if town["cell"] != self.home)
        self.explore()
        self.edit("--note", f"{home}=the mayor is a ghoul", "--reveal", self.tracked[1]["name"], "--remove", gone)
        _, summary = self.write("gm/map.hexw", "players", "--for", "players")
        known = self.json("players/map.json")
        realms = {self.places["realm_of"][row][col] for row, col in self.area} - {-1}
        expected = {place["name"] for key in ("towns", "landmarks") for place in self.places[key]
                    if tuple(place["cell"]) in self.area and place["name"] != gone}
        expected |= {self.places["realms"][realm]["name"] for realm in realms} | {self.tracked[1]["name"]}
        self.assertEqual(names(known), expected)
        self.assertEqual((known["places"]["starts"], {"seed", "config"} & set(known)), ([], set()))

        secrets = {name for name in names(self.world) if not any(name in other for other in expected)}
        secrets |= {"ghoul", str(SEED), "seed", "land_percent"}
        self.assertGreater(len(secrets), 50)
        for name, content in {**self.readable("players"), "summary": summary.encode()}.items():
            found = {secret for secret in secrets if re.search(rb"\b%s\b" % re.escape(secret.encode()), content)}
            self.assertEqual(found, set(), name)
        self.assertIn(home.encode(), self.contents("players")["key.md"])

    def test_a_revealed_site_shows_on_the_fog(self):
        self.explore()
        site = next(site for site in self.places["sites"] if steps(site["cell"], self.home) > 14)
        before, _ = self.write("gm/map.hexw", "before", "--for", "players", "--hex-mm", 10)
        self.edit("--reveal", site["name"])
        after, _ = self.write("gm/map.hexw", "after", "--for", "players", "--hex-mm", 10)
        self.assertEqual(with_tiles(self.json("after/map.json")), self.area)
        for name in "map.svg", "key.md", "map.tmj":
            self.assertIn(site["name"].encode(), after[name], name)
        for name in "map.png", "vtt/map.png", "map.pdf":
            self.assertNotEqual(before[name], after[name], name)

    def test_unexplored_hexes_are_empty_in_every_plane_and_fog_in_the_picture(self):
        self.explore()
        self.hexworld("render", "gm/map.hexw", "--for", "players", "--outputs", "npy,map,json", "--out", "players")
        self.hexworld("render", "gm/map.hexw", "--outputs", "map", "--out", "all")
        fog = np.load(self.dir / "players/planes/explored.npy") == 0
        self.assertEqual({tuple(cell) for cell in np.argwhere(~fog)}, self.area)
        for path in (self.dir / "players/planes").glob("*.npy"):
            self.assertEqual(set(np.load(path)[fog]), {-1 if path.stem in ("realm", "landmass") else 0}, path.name)

        picture, known = Image.open(self.dir / "players/map.png").convert("RGBA"), self.json("players/map.json")
        self.assertEqual(picture.size, Image.open(self.dir / "all/map.png").convert("RGBA").size)
        top = picture.height - 47 * known["row_step_y"] - known["tile_height"]
        for row, col in np.argwhere(fog):
            if steps((row, col), self.home) > 15:
                x, y = col * known["step_x"] + row % 2 * known["row_off_x"] + 13, top + row * known["row_step_y"] + 18
                *grey, alpha = picture.getpixel((int(x), int(y)))
                self.assertTrue(alpha == 255 and min(grey) > 170 and max(grey) - min(grey) < 20, (row, col))

    def test_worlds_that_differ_only_in_secrets_give_the_same_files(self):
        self.explore("gm/map.json")
        self.edit("--reveal", self.tracked[1]["name"], name="gm/map.json")
        other = self.json("gm/map.json")
        other["seed"] = other["config"]["seed"] = 4
        other["config"].update(snow_temp=0.3, place_density=2, towns=7)
        other["plot"] = "the king is dead"
        other["terrain_types"].append({"name": "dragon_lair", "base": "snow", "cost": 9, "opaque": False})
        fog = set(np.ndindex(48, 64)) - self.area
        for row, col in fog:
            other["tiles"][row][col], other["terrain"][row][col] = "snow", "dragon_lair"
            other["elevation"][row][col], other["dy"][row][col], other["numbers"][row][col] = 60000, -60, 0
            other["places"]["realm_of"][row][col] = 0
        for key in LISTS:
            for place in other["places"][key]:
                place["note"] = "secret"
                if key == "realms":
                    place.update(cell=[1, 1], width=3)
                elif place["cell"] != self.tracked[1]["cell"] if key == "sites" else tuple(place["cell"]) in fog:
                    place["name"] = "Elsewhere"
        secret = self.tracked[0]["cell"]
        other["places"]["sites"] = [site for site in reversed(other["places"]["sites"]) if site["cell"] != secret]
        track = next(index for index, road in enumerate(other["places"]["roads"]) if secret in road)
        del other["places"]["roads"][track]
        other["places"]["main_roads"] = [index - (index > track) for index in other["places"]["main_roads"]]
        (self.dir / "other.json").write_text(json.dumps(other))

        self.assertIn(tuple(secret), self.area)
        looks = [("--outputs", "json,pdf,svg,vtt", "--hex-px", 20, "--style", style) for style in STYLES[1:]]
        for index, look in enumerate([(), *looks]):
            first, _ = self.write("gm/map.json", f"first-{index}", "--for", "players", *look)
            second, _ = self.write("other.json", f"second-{index}", "--for", "players", *look)
            self.assertEqual(set(first), set(second))
            self.assertEqual([name for name in first if first[name] != second[name]], [], look)

    def test_the_players_files_load_again(self):
        self.explore()
        self.edit("--reveal", self.tracked[1]["name"])
        self.hexworld("render", "gm/map.hexw", "--for", "players", "--outputs", "json,world,map", "--out", "players")
        for name in "players/map.json", "players/map.hexw":
            self.assertEqual(self.saved(name=name), self.json("players/map.json"))
            self.assertEqual(names(self.known(name=name)), names(self.json("players/map.json")))
        self.hexworld("render", "players/map.hexw", "--outputs", "map", "--out", "again")
        self.assertEqual(self.contents("again")["map.png"], self.contents("players")["map.png"])

    def test_both_files_follow_the_schema(self):
        import jsonschema
        self.explore()
        for world in self.saved(), self.known():
            jsonschema.validate(world, json.loads(page("map.schema.json")))

    def test_what_other_runs_left_in_the_folder_is_warned_of(self):
        self.explore()
        players = "render", "gm/map.hexw", "--for", "players", "--outputs", "json,npy"
        self.hexworld("render", "gm/map.hexw", "--outputs", "json,key,npy", "--out", "mixed")
        warnings = self.hexworld(*players, "--out", "mixed").stderr
        for name in "key.md", "map.backup-1.json", "planes/flow.npy":
            self.assertRegex(warnings, f"'mixed/{name}'.* may show what is hidden")
        self.hexworld(*players, "--out", "clean")
        self.edit("--conceal", spell(self.home))
        self.assertNotIn("warning", self.hexworld(*players, "--out", "clean").stderr)


class AtTheTable(SmallWorld):
    def key(self, *args):
        self.hexworld("render", "gm/map.hexw", "--outputs", "key", "--out", "key", *args)
        return (self.dir / "key/key.md").read_text(encoding="utf-8")

    def lines(self, *args):
        """What the key says of each place, by its label and type."""
        entries = re.findall(r"^### (\d+) (.*?)(?=^### |\Z)", self.key(*args), re.M | re.S)
        return {(at, kind): text for at, entry in entries
                for kind, text in re.findall(r"^- (Town|Site|Landmark|Resource): (.*)", entry, re.M)}

    def test_players_are_told_only_what_the_game_masters_key_says(self):
        self.explore()
        seen = self.places["towns"] + self.places["resources"][::2] + self.places["landmarks"]
        self.edit(*(f"--reveal={spell(place['cell'])}" for place in seen), "--reveal", self.tracked[0]["name"])
        whole, known = self.lines(), self.lines("--for", "players")
        self.assertGreater(len(known), 30)
        for place, text in known.items():
            told, true = (each.rstrip(".").split(". ") for each in (text, whole[place]))
            self.assertLessEqual(set(told), set(true), place)
            if place[1] == "Town":
                self.assertEqual((told[1], told[-1]), (true[1], true[-1]), "its size and its ruler")
        home, site = (label(self.home), "Town"), (label(self.tracked[0]["cell"]), "Site")
        self.assertEqual(known[home], whole[home])
        self.assertEqual(known[site], "{name} ({kind})".format(**self.tracked[0]))

    def test_a_road_leads_into_the_fog_and_off_a_crop(self):
        road = max(self.places["roads"], key=len)
        town = next(town["cell"] for town in self.places["towns"] if town["cell"] in road)
        self.assertIn("off the map", self.key("--for", "players", "--crop", "10,10,20,30"))
        self.assertNotIn("into the unknown", self.key("--for", "players", "--crop", "10,10,20,30"))
        self.edit("--reveal", spell(town))
        self.assertIn("- By road: into the unknown, from here\n", self.key("--for", "players"))
        self.edit("--reveal", f"{spell(town)},1")
        key = self.key("--for", "players")
        self.assertRegex(key, r"into the unknown \(\d{4}\), 1 hex")
        self.assertNotIn("off the map", key)

    def test_sea_routes_reach_their_ports_and_are_not_taken_for_roads(self):
        shutil.rmtree(self.dir / "gm")
        self.hexworld("--preset", "realms", "--seed", 314, "--rows", 60, "--cols", 90, "--wrap", "--outputs",
                      "json,world", "--out", "gm")
        world = self.json("gm/map.json")
        ports = {tuple(route[end]) for route in world["places"]["sea_routes"] for end in (0, -1)}
        port = min(ports & {tuple(town["cell"]) for town in world["places"]["towns"]} - road_cells(world))
        route = next(each for each in world["places"]["sea_routes"] if list(port) in (each[0], each[-1]))
        self.edit("--rename", f"sea_route:{spell(route[len(route) // 2])}=Herring Run")
        self.assertRegex(self.key(), rf"### {label(port)} .*\n\n(- .*\n)*- By sea: \w+ \(\d{{4}}\), \d+ hexes")
        known = self.known()["places"]
        self.assertLessEqual(ports, {tuple(cell) for each in known["sea_routes"] for cell in each})
        self.assertIn("Herring Run", str(known["sea_route_texts"]))
        self.edit("--reveal", spell(port))
        self.assertNotIn("By road", self.key("--for", "players"))
        self.edit("--reveal", f"{spell(port)},1")
        self.assertIn("- By sea: into the unknown", self.key("--for", "players"))

    def test_players_get_the_title_the_scale_and_the_words_but_not_their_file(self):
        (self.dir / "hidden-plot.ini").write_text("[key]\ntown = Ort: {text}\n[legend]\nroad = Landweg\n"
                                                  "[measures]\nmi = {n} Meilen\n")
        self.explore()
        self.edit("--title", "The Marches", "--hex-size", "6mi", "--words", "hidden-plot.ini")
        self.hexworld("render", "gm/map.hexw", "--for", "players", *EVERYTHING, "--out", "players")
        self.hexworld("render", "players/map.hexw", "--outputs", "json,key", "--out", "players/again")
        files = self.contents("players")
        for name, words in (("key.md", ("The Marches", "Ort: ", "6 Meilen")), ("again/key.md", ("The Marches", "6 mi")),
                            ("map.svg", ("The Marches", "Landweg", "Meilen")), ("map.json", ("The Marches", "6 mi"))):
            for word in words:
                self.assertIn(word.encode(), files[name], name)
        self.assertEqual([name for name in files if b"hidden-plot" in files[name]], [])
        self.assertIn(b"Town: ", files["again/key.md"])
        self.assertIn("3 Meilen across", self.key("--for", "players", "--zoom", 2))
        self.assertIn("render", self.edit("--words", "hidden-plot.ini", name="players/map.hexw", code=2).stderr)

    def test_every_style_has_fog_that_is_no_blank_paper_and_shows_a_site_on_it(self):
        def draw(style, *args):
            self.hexworld("render", "gm/map.hexw", "--for", "players", "--outputs", "vtt,svg", "--hex-px", 20,
                          "--style", style, "--out", "drawn", *args)
            picture = np.array(Image.open(self.dir / "drawn/vtt/map.png").convert("RGB"))
            x, y = int(20 * (col + 0.5)), int(20 / 3**0.5 * (1 + 1.5 * row))
            return picture[y - 20:y + 20, x - 20:x + 20]
        self.explore()
        site = next(site for site in self.places["sites"] if steps(site["cell"], self.home) > 14)
        row, col = next(cell for cell in np.ndindex(40, 60) if min(cell) > 4 and steps(cell, self.home) > 16
                        and steps(cell, site["cell"]) > 12)
        self.edit("--reveal", site["name"])
        for style in STYLES:
            bare, lined = draw(style, "--hide", "grid"), draw(style)
            self.assertLess(bare.mean(), 254, style)
            self.assertLess(lined.mean(), bare.mean() - 0.3, f"the hexes of {style}")
            self.assertIn(site["name"].encode(), self.contents("drawn")["map.svg"], style)

    def test_regenerating_keeps_the_campaign(self):
        (self.dir / "own.ini").write_text("[key]\ntown = Ort: {text}\n")
        site = self.tracked[0]
        self.hexworld("--config", "gm/map.hexw", "--outputs", "json,world", "--out", "cells")
        self.hexworld("--config", "gm/map.hexw", "--sparse", "--out", "sparse")
        for name in "cells/map.hexw", "cells/map.json", "sparse/map.hexw":
            self.explore(name)
            self.edit("--reveal", site["name"], "--title", "Old", "--hex-size", "10km", "--words", "own.ini", name=name)
            before = self.known(name=name)
            self.assertEqual(self.hexworld("regenerate", name, "--title", "New").stdout, "")
            self.assertEqual(self.known(name=name), {**before, "config": {**before["config"], "title": "New"}})

            self.hexworld("regenerate", name, "--land-percent", 78)
            known = self.known("--outputs", "json,key", name=name)
            self.assertEqual((with_tiles(known), names(known, "sites")), (self.area, {site["name"]}))
            self.assertRegex(self.contents("copy")["key.md"].decode(), r"(?s)^# New\n.*10 km across.*Ort: ")

    def test_the_players_copy_is_not_regenerated(self):
        self.hexworld("render", "gm/map.hexw", "--for", "players", "--outputs", "json,world", "--out", "players")
        before = self.contents("players")
        for name in before:
            self.assertIn("players' copy", self.hexworld("regenerate", f"players/{name}", code=2).stderr)
        self.assertEqual(self.contents("players"), before)


class SparseWorld(Campaign):
    def test_a_file_of_cells_keeps_the_fog_of_a_sparse_one(self):
        self.hexworld("--rows", 1100, "--cols", 1000, "--land-percent", 100, "--towns", "auto", "--sparse",
                      "--out", "gm")
        self.edit("--reveal", "510,255,9")
        self.hexworld("render", "gm/map.hexw", "--outputs", "world", "--out", "cells")
        self.assertEqual(len(with_tiles(self.known())), 271)
        for key in "tiles", "fog", "places":
            self.assertEqual(self.known("--crop", "490,240,40,40", name="cells/map.hexw")[key],
                             self.known("--crop", "490,240,40,40")[key])

    def test_a_huge_world_costs_what_is_explored(self):
        self.hexworld("--rows", 100000, "--cols", 100000, "--land-percent", 100, "--towns", "auto", "--sites", "auto",
                      "--realms", 5, "--sparse", "--out", "gm")
        self.assertIn("--crop", self.hexworld("render", "gm/map.hexw", "--for", "players", code=2).stderr)
        self.assertIn("--sparse", self.hexworld("render", "gm/map.hexw", "--for", "players", "--sparse", code=2).stderr)
        near = self.saved("--crop", "50016,50016,69,69")
        row, col = (site := near["places"]["sites"][0])["cell"]
        self.edit("--reveal", "50050,50050,30", "--reveal", f"site:{row + 50016},{col + 50016}")

        known = self.known("--crop", "50016,50016,69,69")
        area = {cell for cell in np.ndindex(69, 69) if steps(cell, (34, 34)) <= 30}
        self.assertEqual(with_tiles(known), area)
        self.assertEqual(names(known, "sites"), {site["name"]})
        self.assertEqual(names(known, "towns"),
                         {town["name"] for town in near["places"]["towns"] if tuple(town["cell"]) in area})
        whole = self.known()
        self.assertLess(whole["rows"] * whole["cols"], 80 * 80)
        self.assertEqual((names(whole), len(with_tiles(whole))), (names(known), len(area)))
        self.assertEqual(names(self.known("--crop", "50016,50016,69,69", "--zoom", 2), "sites"), {site["name"]})

        self.edit("--reveal", "10,10")
        self.assertIn("--crop", self.hexworld("render", "gm/map.hexw", "--for", "players", code=2).stderr)


class ZoomedLargeWorld(Campaign):
    def test_the_explored_part_is_found_without_a_search_of_the_world(self):
        self.hexworld("--rows", 1 << 18, "--cols", 1 << 18, "--sparse", "--outputs", "world", "--out", "gm")
        self.edit("--reveal", "100001,70000,9")
        for zoom in "1/2", 2:
            with self.subTest(zoom):
                found = explored(self.known("--zoom", zoom))
                self.assertGreater(len(found), 50)
                self.assertEqual(len(found), len(explored(self.known("--zoom", zoom, "--crop", "99980,69980,40,40"))))


if __name__ == "__main__":
    unittest.main()
