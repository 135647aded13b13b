"""What --hide leaves out is in no output for players, and nothing there gives it away."""
import collections
import io
import json
import re
import shutil
import subprocess
import unittest
import zlib

import numpy as np
from PIL import Image

from pictures import PictureTest, neighbours

SEEDS = range(7305419928, 7305420928)  # So long that no file has their digits by chance.
WORLD = ("--generator 2 --rows 30 --cols 36 --land-percent 95 --towns 12 --realms 2 --sites 12 "
         "--players 2 --resources true --landmarks true --backend cpu").split()
FOR_PLAYERS = ("--outputs map,topography,overview,pyramid,tiled,npy,heightmap,pdf,svg,vtt --planes all --hex-px 45 "
               "--hex-mm 12 --backend cpu").split()

reads_pdf = unittest.skipUnless(shutil.which("pdftotext"), "needs poppler-utils")


def cell_text(cell):
    return ",".join(map(str, cell))


def inflated(data):
    """The bytes, and then those of each deflated stream of a PDF."""
    streams = re.findall(rb"stream\r?\n(x.*?)endstream", data, re.DOTALL)
    return data + b"".join(zlib.decompressobj().decompress(stream) for stream in streams)


def road_plane(ways, shape):
    plane = np.zeros(shape, np.uint8)
    for way in ways:
        for here, there in [*zip(way, way[1:]), *zip(way[1:], way)]:
            plane[tuple(here)] |= 1 << neighbours(*here).index(tuple(there))
    return plane


def dead_ends(plane):
    counts = sum(plane >> edge & 1 for edge in range(6))
    return {(int(row), int(col)) for row, col in np.argwhere(counts == 1)}


def reached_by_road(plane, start):
    found, edge = {start}, [start]
    while edge:
        row, col = edge.pop()
        west = col - 1 + row % 2
        around = [(row, col + 1), (row + 1, west + 1), (row + 1, west),
                  (row, col - 1), (row - 1, west), (row - 1, west + 1)]
        fresh = {(r, c % plane.shape[1]) for side, (r, c) in enumerate(around) if plane[row, col] >> side & 1} - found
        found |= fresh
        edge += fresh
    return found


class SecretsTest(PictureTest):
    def roads(self, source, *args):
        self.hexworld("render", source, "--outputs", "npy", "--out", "roads", "--backend", "cpu", *args)
        return np.load(self.dir / "roads/planes/road.npy")

    def cells(self, kind):
        return [tuple(place["cell"]) for place in self.places[kind]]


class Secrets(SecretsTest):
    seed = mainland = None

    def setUp(self):
        super().setUp()
        Secrets.seed = Secrets.seed or next(filter(self.suits, SEEDS), None)
        self.assertIsNotNone(self.seed, "no seed has two tracks")
        self.generate(self.seed, "--outputs", "json,world")

    def generate(self, seed, *args, folder="."):
        self.hexworld(*WORLD, "--seed", seed, "--out", folder, *args)
        self.world = self.json(f"{folder}/map.json")
        self.places = self.world["places"]
        ends = dead_ends(road_plane(self.places["roads"], (30, 36)))
        self.tracked = [cell for cell in self.cells("sites") if cell in ends]

    def suits(self, seed):
        """Whether two sites, with land all round, have tracks with room to wind, and roads could join all places."""
        self.generate(seed, "--outputs", "json", "--planes", "landmass", folder="tried")
        shutil.rmtree(self.dir / "tried")
        Secrets.mainland = {tuple(cell) for cell in np.argwhere(np.array(self.world["planes"]["landmass"]) == 0)}
        tracks = [road for road in self.places["roads"] if tuple(road[0]) in self.tracked]
        dry = [cell for cell in self.cells("resources") if self.world["planes"]["landmass"][cell[0]][cell[1]] >= 0]
        wild = self.mainland - {tuple(cell) for road in self.places["roads"] for cell in road}
        room = [len(wild.intersection(neighbours(*cell))) for track in tracks for cell in track[:2]]
        around = [near for cell in self.tracked for near in neighbours(*cell)]
        return (len(tracks) > 1 and min(map(len, tracks)) > 2 and min(room) > 1 and
                self.mainland.issuperset(self.cells("towns") + dry + around))

    def for_players(self, source, hidden, *args):
        folder = f"players-{len(list(self.dir.iterdir()))}"
        self.hexworld("render", source, *FOR_PLAYERS, "--out", folder, *(["--hide", hidden] if hidden else []), *args)
        return self.contents(folder)

    def files_with(self, files, words):
        """The names of the files in which any of the words can be read."""
        texts = {name: inflated(data) for name, data in files.items()}
        texts["map.pdf"] += subprocess.run(["pdftotext", "-", "-"], input=files["map.pdf"], check=True,
                                           capture_output=True).stdout
        for name in filter(lambda name: name.endswith(".png"), files):
            text = {"hexworld sea_elevation": "16384"} if name == "heightmap.png" else {}
            self.assertEqual(Image.open(io.BytesIO(files[name])).text, text)
        forms = [word.encode(encoding) for word in words for encoding in ("utf-8", "utf-16-be")]
        return {name for name, text in texts.items() if any(form in text for form in forms)}

    def assert_same_files(self, first, second):
        self.assertEqual([name for name in {*first, *second} if first.get(name) != second.get(name)], [])

    def write_world(self, name):
        (self.dir / name).write_text(json.dumps(self.world))
        return name

    def add_road(self, choices, suits):
        """Adds to map.hexw a road by the first choice of stops whose course suits, and returns those stops."""
        for stops in choices:
            road = "--add-road", "..".join(map(cell_text, stops))
            shutil.copy(self.dir / "map.hexw", self.dir / "tried.hexw")
            self.hexworld("edit", "tried.hexw", *road)
            self.hexworld("render", "tried.hexw", "--outputs", "json", "--out", "tried", "--backend", "cpu")
            if suits([tuple(cell) for cell in self.json("tried/map.json")["places"]["roads"][-1]]):
                self.hexworld("edit", "map.hexw", *road)
                return stops
        self.fail("no road suits")

    def test_map_json_is_written_only_by_name_and_the_game_masters_files_stay(self):
        self.hexworld("render", "map.hexw", "--outputs", "key")
        before = self.contents()
        for command in ["render", "map.hexw"], [*WORLD, "--seed", 1]:
            self.assertIn("left out map.json", self.hexworld(*command, "--hide", "sites").stderr)
            after = self.contents()
            self.assertEqual(set(after) - set(before), {"map.png", "topography.png"})
            self.assertEqual({name: after[name] for name in before}, before)

        done = self.hexworld("render", "map.hexw", "--hide", "sites", "--outputs", "json,key", "--out", "named")
        self.assertIn("hides nothing in map.json, key.md", done.stderr)
        self.assertEqual(self.json("named/map.json")["places"], self.places)
        self.assertEqual(self.contents("named")["key.md"], before["key.md"])

    @reads_pdf
    def test_with_anything_hidden_no_file_has_the_seed_or_a_note(self):
        seed, town = str(self.seed), cell_text(self.cells("towns")[0])
        self.hexworld("edit", "map.hexw", "--note", f"town:{town}=Werewolves")
        everything = self.for_players("map.hexw", "")
        self.assertEqual(self.files_with(everything, ["Werewolves"]), {"map.tmj"})
        self.assertEqual(self.files_with(everything, [seed]), {"map.pdf", "map.svg", "map.tmj", "planes/index.json",
                                                               "vtt/README.txt", "vtt/foundry-scene.json"})
        self.assertEqual(self.files_with(self.for_players("map.hexw", "starts"), [seed, "Werewolves"]), set())

    @reads_pdf
    def test_hidden_names_are_in_no_file(self):
        kinds = "towns", "sites", "realms", "landmarks"
        for kind in kinds:
            for index, place in enumerate(self.places[kind]):
                place["name"] = f"Secret{kind}{index}"
        self.places["road_texts"] = [{"index": 0, "name": "Secretroad", "note": "Secretroad"}]
        source = self.write_world("named.json")
        self.assertEqual(self.files_with(self.for_players(source, "names"), ["Secret"]), set())

        files = self.for_players(source, "sites,realms")
        self.assertEqual(self.files_with(files, ["Secretsites", "Secretrealms", "Secretroad"]), set())
        self.assertEqual({"map_page" if name.startswith("map_page/cells/") else name
                          for name in self.files_with(files, ["Secrettowns"])},
                         {"map.pdf", "map.svg", "map.tmj", "index.html", "map_page", "vtt/foundry-scene.json"})

    def test_hidden_sites_leave_the_same_bytes_as_removed_ones(self):
        (self.dir / "none.hexw").write_bytes(self.contents()["map.hexw"])
        self.hexworld("edit", "none.hexw", *(f"--remove=site:{cell_text(cell)}" for cell in self.cells("sites")))
        self.assertFalse(np.array_equal(self.roads("map.hexw"), self.roads("none.hexw")))
        self.assert_same_files(self.for_players("map.hexw", "sites"), self.for_players("none.hexw", "sites"))

    def test_no_byte_depends_on_hidden_realms_resources_starts_landmarks_or_roads(self):
        hidden = "realms,resources,starts,landmarks,roads"
        files = self.for_players("map.json", hidden)
        self.places["realm_of"] = [[min(owner, 0) for owner in row] for row in self.places["realm_of"]]
        for town in self.places["towns"]:
            town["realm"] = 0
        self.places.update(resources=[], starts=[], landmarks=[], roads=self.places["roads"][:1], main_roads=[])
        self.assert_same_files(self.for_players(self.write_world("other.json"), hidden), files)

    def test_a_crop_or_a_region_has_no_track_to_a_site_on_it_or_beyond_it(self):
        whole = self.roads("map.hexw", "--hide", "sites")
        for row, col in self.tracked:
            even = row - row % 2
            for top, left, bottom, right in ((0, col + 1, 30, 36), (0, 0, 30, col), (0, col, 30, 36),
                                             (even, 0, 30, 36), (0, 0, row, 36)):
                for option in ("--crop", "--region") if bottom > top and right > left else ():
                    block = cell_text((top, left, bottom - top, right - left))
                    part = self.roads("map.hexw", "--hide", "sites", option, block)
                    np.testing.assert_array_equal(part, whole[top:bottom, left:right], (option, row, col))

    def test_a_saved_crop_has_no_track_to_a_site_on_it(self):
        for row, col in self.tracked:
            top = row - row % 2
            self.hexworld("render", "map.hexw", "--crop", f"{top},{col},{30 - top},{36 - col}", "--outputs", "world",
                          "--out", "crop")
            self.assertEqual(self.roads("crop/map.hexw", "--hide", "sites")[row % 2, 0], 0)

    def test_a_users_roads_to_a_hidden_place_go_and_their_other_roads_stay(self):
        towns, site = self.cells("towns"), self.tracked[0]
        before = self.roads("map.hexw")
        taken = {cell for kind in ("sites", "landmarks") for cell in self.cells(kind)}
        choices = [(towns[0], cell) for cell in self.cells("resources") if before[cell] == 0 and cell not in taken and
                   "water" not in self.world["tiles"][cell[0]][cell[1]]]
        _, far = self.add_road(choices, lambda course: set(course).isdisjoint([site, *neighbours(*site)]))
        wanted = self.roads("map.hexw", "--hide", "sites")
        self.assertNotEqual(wanted[far], 0)
        self.assertEqual(self.roads("map.hexw", "--hide", "resources")[far], 0)

        def is_direct(course):
            return set(course[1:-1]).isdisjoint([*towns, far])

        wild = next(cell for cell in neighbours(*site) if before[cell] == 0)
        first, _ = self.add_road([(town, site) for town in towns], is_direct)
        self.add_road([(site, town) for town in towns if town != first] + [(site, first)], is_direct)
        self.hexworld("edit", "map.hexw", "--add-road", f"{cell_text(wild)}..{cell_text(site)}")
        np.testing.assert_array_equal(self.roads("map.hexw", "--hide", "sites"), wanted)

    def test_a_detour_that_reaches_a_site_from_another_side_than_its_track_makes_no_loop(self):
        ring = [(2, 2), (2, 3), (3, 3), (4, 3), (4, 2), (3, 1)]
        zeros = [[0] * 6] * 6
        (self.dir / "in.json").write_text(json.dumps(dict(rows=6, cols=6, tiles=[["grass"] * 6] * 6, dy=zeros,
                                                          numbers=zeros)))
        town, site = cell_text(ring[0]), cell_text(ring[3])
        self.hexworld("edit", "in.json", "--add", f"{town}=village", "--add", f"{site}=tower", "--add-road",
                      "..".join(map(cell_text, ring[:4] + ring[2::-1])))
        world = self.json("in.json")
        world["places"]["roads"].append([*ring[3:], ring[0]])
        (self.dir / "in.json").write_text(json.dumps(world))
        self.assertEqual(np.count_nonzero(self.roads("in.json")), len(ring))
        self.assertEqual(np.count_nonzero(self.roads("in.json", "--hide", "sites")), 0)

    def test_a_track_that_doubles_back_on_itself_goes_whole(self):
        wanted = self.roads("map.json", "--hide", "sites")
        for road in filter(lambda road: tuple(road[0]) in self.tracked, self.places["roads"]):
            for place in 1, 0:
                aside = next(cell for cell in neighbours(*road[place]) if list(cell) not in road and
                             cell in self.mainland and wanted[cell] == 0)
                road[place:place] = [road[place], list(aside)]
        np.testing.assert_array_equal(self.roads(self.write_world("winding.json"), "--hide", "sites"), wanted)

    def test_a_users_road_loses_its_detour_to_a_hidden_site(self):
        """One that leaves the site by other cells than it came by passes through, and stays."""
        def turns_back(course):
            return sum(cell in self.tracked for cell in course) == 1 and any(
                cell in self.tracked and before == after for before, cell, after in zip(course, course[1:], course[2:]))

        _, site, _ = self.add_road([(town, site, town) for site in self.tracked for town in self.cells("towns")],
                                   turns_back)
        shown = self.roads("map.hexw", "--hide", "sites")
        self.assertEqual(shown[site], 0)
        gates = {tuple(road[-1]) for road in self.places["roads"] if tuple(road[0]) in self.tracked}
        self.assertLessEqual(dead_ends(shown) - (gates & set(self.cells("towns"))),
                             dead_ends(self.roads("map.json")) - set(self.tracked))


class Tracks(SecretsTest):
    def test_only_towns_end_the_roads_of_a_hex_crawl_and_they_stay_joined(self):
        def groups(plane):
            found = collections.defaultdict(set)
            for town in self.cells("towns"):
                reached = [town]
                for cell in reached:
                    reached += [near for edge, near in enumerate(neighbours(*cell))
                                if plane[cell] >> edge & 1 and near not in reached]
                found[min(set(reached) & set(self.cells("towns")))].add(town)
            return found

        tracks = 0
        for seed in range(6, 100):
            if seed >= 15 and tracks > 5:
                break
            self.hexworld("--preset", "hexcrawl", "--seed", seed, "--outputs", "json", "--backend", "cpu")
            self.places = self.json()["places"]
            full, shown = self.roads("map.json"), self.roads("map.json", "--hide", "sites")
            tracks += len(dead_ends(full) & set(self.cells("sites")))
            self.assertLessEqual(dead_ends(shown), set(self.cells("towns")), seed)
            self.assertEqual(groups(shown), groups(full), seed)
        self.assertGreater(tracks, 5)

    def test_a_world_planned_on_patches_has_no_tracks_in_any_form(self):
        world = "--generator 2 --seed 5 --rows 1600 --cols 1600 --wrap --towns 400 --sites 1000 --backend cpu".split()
        self.hexworld(*world, "--outputs", "world,key", "--out", "whole")
        self.hexworld(*world, "--sparse", "--out", "sparse")
        labels = re.findall(r"### (\d+) .*\n\n- (Site|Town)", (self.dir / "whole/key.md").read_text())
        sites, towns = ({(int(label[len(label) // 2:]) - 1, int(label[:len(label) // 2]) - 1)
                         for label, kind in labels if kind == wanted} for wanted in ("Site", "Town"))
        full = self.roads("whole/map.hexw")
        tracked = sorted(dead_ends(full) & sites)
        self.assertGreater(len(tracked), 3)

        row, col = next(cell for cell in tracked if 50 < min(cell) and max(cell) < 1550)
        shown = self.roads("whole/map.hexw", "--hide", "sites")
        self.assertLess(np.count_nonzero(self.roads("sparse/map.hexw", "--hide", "sites") != shown), 20)
        for source in "whole/map.hexw", "sparse/map.hexw":
            shown = self.roads(source, "--hide", "sites")
            cut_off = [cell for cell in towns if full[cell] and not shown[cell]]
            self.assertEqual([cell for cell in cut_off if reached_by_road(full, cell) & towns != {cell}], [])
            self.assertEqual([cell for cell in tracked if shown[cell]], [])
            for option in "--crop", "--region":
                for top in row - row % 2 - 40, row - row % 2 + 2:
                    part = self.roads(source, "--hide", "sites", option, f"{top},{col - 20},40,40")
                    np.testing.assert_array_equal(part, shown[top:top + 40, col - 20:col + 20])


if __name__ == "__main__":
    unittest.main()
