"""vtt/ as the tabletops take it: Foundry's scene and notes, and a picture that Roll20 has room for."""
import re
import shutil
import unittest

import numpy as np
from PIL import Image

from programs import SANITIZED, SOURCE
from test_table import ODD_NAME, ROOT3, WORLD, TableTest, label

SMALL = "--outputs", "vtt", "--hex-px", 40
ROLL20_BYTES = 10_000_000


class Foundry(TableTest):
    def notes(self):
        """Each note's text, by the label with which it starts."""
        return {note["text"].split()[0]: note["text"] for note in self.json("vtt/foundry-scene.json")["notes"]}

    def assert_notes_are_the_key(self, secrets=r"(?m)^> .*|(^- Site: .*?\))\. .*"):
        """But for the user's notes, and for what the game master's key tells of a site."""
        key = re.sub(secrets, r"\1", self.text("key.md"))
        entries = re.findall(r"^### ((\d+) .*?)(?=^### |\Z)", key, re.M | re.S)
        self.assertGreater(len(entries), 1)
        self.assertEqual({at: text.split() for at, text in self.notes().items()},
                         {at: re.sub(r"(?m)^[->] |\\(.)", r"\1", text).split() for text, at in entries})

    def test_the_scene_says_its_version_and_its_notes_are_the_keys_entries_without_their_secrets(self):
        places = self.settled_world()
        self.hexworld("render", "map.json", *SMALL, "--outputs", "vtt,key")
        self.assertEqual(self.json("vtt/foundry-scene.json")["_stats"], {"coreVersion": "12.331"})
        self.assert_notes_are_the_key()
        text = self.notes()[label(*places["towns"][0]["cell"])]
        self.assertEqual(text.splitlines()[0][5:], ODD_NAME)
        self.assertEqual(("link" in self.text("key.md"), "link" in text), (True, False))
        self.assertEqual(max(len(line) for text in self.notes().values() for line in text.splitlines()), 60)

    def test_notes_suit_the_schema_and_lie_in_their_hexes_from_any_row(self):
        self.hexworld(*WORLD, "--outputs", "world")
        self.hexworld("render", "map.hexw", *SMALL)
        whole = self.notes()
        for option, row in ("--region", 2), ("--region", 3), ("--crop", 3):
            self.hexworld("render", "map.hexw", *SMALL, option, f"{row},1,9,13")
            notes = self.json("vtt/foundry-scene.json")["notes"]
            self.assertGreater(len({note["_id"] for note in notes}), max(len(notes) - 1, 3))
            self.assertEqual("The first row is empty" in self.text("vtt/README.txt"), row == 3)
            for note in notes:
                self.assertRegex(note["_id"], r"\A[a-zA-Z0-9]{16}\Z")
                self.assertEqual([type(note[key]) for key in ("x", "y", "iconSize", "fontSize")], [int] * 4)
                self.assertGreaterEqual(note["iconSize"], 32)
                c, r = int(note["text"][:2]) - 2, int(note["text"][2:4]) - 3
                self.assertLess(np.hypot(note["x"] - 40 * (c + 0.5 + r % 2 / 2),
                                         note["y"] - 40 / ROOT3 * (1 + 1.5 * r)), 20)
            if option == "--region":
                self.assertEqual(self.notes(), {at: whole[at] for at in self.notes()})

    def test_with_anything_hidden_notes_only_name_what_shows(self):
        places = self.settled_world()
        self.hexworld("render", "map.json", *SMALL, "--hide", "sites,landmarks")
        tiles = self.json()["tiles"]
        self.assertEqual(set(self.notes()), {label(*town["cell"]) for town in places["towns"]})
        for town in places["towns"]:
            row, col = town["cell"]
            self.assertEqual(self.notes()[label(row, col)].replace(", with a river", "").splitlines(),
                             [f"{label(row, col)} {town['name']}", f"Town: {town['name']} ({town['kind']})",
                              "Terrain: " + tiles[row][col].replace("_", " "),
                              "Realm: " + places["realms"][town["realm"]]["name"]])

    def test_players_get_the_entries_of_their_own_key(self):
        places = self.settled_world()
        self.hexworld("edit", "map.json", "--reveal", "{},{},6".format(*places["towns"][0]["cell"]))
        self.hexworld("render", "map.json", *SMALL, "--outputs", "vtt,key", "--for", "players")
        self.assert_notes_are_the_key(secrets="()$")
        for secret in "link", *(site["name"] for site in places["sites"]):
            self.assertNotIn(secret, " ".join(" ".join(self.notes().values()).split()))

    def test_a_large_world_has_notes_for_its_lesser_places(self):
        self.hexworld("--rows", 4096, "--cols", 4096, "--land-percent", 100, "--towns", "auto", "--sites", "auto",
                      "--sparse")
        part = "render", "map.hexw", "--region", "2001,2000,50,50", "--hex-px", 20
        self.hexworld(*part, "--outputs", "vtt,key")
        self.assert_notes_are_the_key()
        towns = {at for at, text in self.notes().items() if "\nTown: " in text}
        self.assertTrue(towns < set(self.notes()) and towns)
        self.hexworld(*part, "--outputs", "vtt", "--hide", "sites")
        self.assertEqual(set(self.notes()), towns)


class Picture(TableTest):
    def picture(self):
        with Image.open(self.dir / "vtt/map.png") as picture:
            return picture.mode, np.array(picture.convert("RGB"))

    def size(self):
        return (self.dir / "vtt/map.png").stat().st_size

    def test_drawn_styles_have_a_palette_that_keeps_flat_colours_and_relief_has_none(self):
        self.hexworld(*WORLD, "--outputs", "world")
        for style in "relief", "ink", "political", "parchment", "atlas":
            done = self.hexworld("render", "map.hexw", "--outputs", "vtt", "--style", style)
            mode, pixels = self.picture()
            self.assertEqual(mode, "RGB" if style == "relief" else "P")
            self.assertNotIn("Roll20", done.stderr)
        self.assertLess(self.size(), ROLL20_BYTES / 100**2 * 12 * 15)
        self.assertEqual(tuple(pixels[0, 0]), (0xf4, 0xec, 0xd8))

    def test_painted_art_keeps_its_colours(self):
        shutil.copytree(SOURCE / "tiles", self.dir / "art", ignore=shutil.ignore_patterns("source", "extra"))
        self.hexworld(*WORLD, "--outputs", "vtt", "--tiles", "art")
        self.assertEqual(self.picture()[0], "P")
        random = np.random.default_rng(1)
        for path in sorted((self.dir / "art").glob("*.png")):
            pixels = self.rgba(path)
            pixels[..., :3] = random.integers(256, size=pixels[..., :3].shape)
            Image.fromarray(pixels).save(path)
        self.hexworld(*WORLD, "--outputs", "vtt", "--tiles", "art")
        self.assertEqual(self.picture()[0], "RGB")

    @unittest.skipIf(SANITIZED, "it takes 90 million pixels")
    def test_100_by_100_fits_roll20(self):
        self.assertNotIn("Roll20", self.hexworld("--preset", "hexcrawl", "--rows", 100, "--cols", 100,
                                                 "--outputs", "vtt").stderr)
        self.assertLess(self.size(), ROLL20_BYTES)

    def test_the_advice_for_a_larger_picture_fits_and_wastes_little(self):
        world = "--rows", 42, "--cols", 42, "--land-percent", 100, "--outputs", "vtt", "--style", "relief"
        advice = re.search(r"is (\d+) MB, .* Roll20 .*; --hex-px (\d+) fits", self.hexworld(*world).stderr)
        self.assertEqual(int(advice[1]), -(-self.size() // 10**6))
        self.assertGreater(self.size(), ROLL20_BYTES)
        self.assertIn(advice[0], self.text("vtt/README.txt"))
        self.assertNotIn("Roll20", self.hexworld(*world, "--hex-px", advice[2]).stderr)
        self.assertTrue(0.7 * ROLL20_BYTES < self.size() <= ROLL20_BYTES, self.size())


if __name__ == "__main__":
    unittest.main()
