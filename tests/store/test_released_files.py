"""What earlier releases stored opens whole. `fixtures/1.1/pins.txt` has what release 1.1 itself found in each file."""
import hashlib
import json
import shutil
import unittest

import numpy as np

from programs import SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures"
PLANES = ("tile", "elevation", "dy", "number", "temperature", "humidity", "river", "course", "realm", "road", "terrain",
          "gold")
PLACES = ("towns", "realms", "realm_of", "sites", "resources", "landmarks", "starts", "roads", "sea_routes",
          "main_roads", "own_roads", "own_sea_routes", "road_texts", "sea_route_texts")


def short_hash(*parts):
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def pins():
    text = (FIXTURES / "1.1/pins.txt").read_text(encoding="utf-8")
    return [line.split() for line in text.splitlines() if not line.startswith("#")]


class ReleasedFiles(ProgramTest):
    def measure(self, name, crop, *changes):
        """The digest of a crop after some runs of `edit`, and hashes of its planes and of its rivers and places."""
        copy = shutil.copy(FIXTURES / name, self.dir)
        for change in changes:
            self.hexworld("edit", copy, *change.split("+"))
        shutil.rmtree(self.dir / "out", ignore_errors=True)
        digest = self.hexworld("render", copy, *(() if crop == "all" else ("--crop", crop)), "--backend", "cpu",
                               "--outputs", "json,npy", "--out", "out", "--digest").stdout.strip()

        paths = [self.dir / "out/planes" / f"{plane}.npy" for plane in PLANES
                 if plane != "course" or name.endswith(".hexw")]  # 1.1 kept it as text in a map.json.
        world = self.json("out/map.json")
        lists = [world["rivers"], world["river_widths"], *map(world.get("places", {}).get, PLACES)]
        return [digest, short_hash(*(np.load(path).tobytes() for path in paths if path.exists())),
                short_hash(json.dumps(lists, sort_keys=True).encode())]

    def test_each_has_the_cells_and_places_that_its_release_found(self):
        self.assertGreater(len(pins()), 30)
        for pin in pins():
            with self.subTest(pin=" ".join(pin[3:])):
                self.assertEqual(self.measure(*pin[3:]), pin[:3])


if __name__ == "__main__":
    unittest.main()
