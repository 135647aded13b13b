"""docs/map.schema.json accepts what the program writes, and rejects what is broken."""
import json
import unittest

from jsonschema import Draft202012Validator
from programs import SHARED, SOURCE, ProgramTest

SCHEMA = json.loads((SOURCE / "docs/map.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
FIXTURE = SOURCE / "tests/fixtures/map-v1.json"
OPTIONAL_FIELDS = {"fog", "zoom", "zoom_of", "crop_of", "harbors", "origin", "places", "planes", "terrain",
                   "terrain_types"}


class Schema(ProgramTest):
    def test_the_schema_is_a_schema(self):
        Draft202012Validator.check_schema(SCHEMA)

    def test_generated_worlds_are_valid_and_every_field_is_described(self):
        for flags in (["--rows", 40, "--cols", 50], ["--rows", 1, "--cols", 1, "--seed", -2**63],
                      ["--shape", "hexagon", "--radius", 9, "--land-percent", 60.5]):
            with self.subTest(flags):
                self.hexworld("--backend", "cpu", "--outputs", "json", *flags)
                VALIDATOR.validate(self.json())
                self.assertEqual(self.json().keys(), SCHEMA["properties"].keys() - OPTIONAL_FIELDS)

    def test_planes_and_terrain_are_valid(self):
        self.hexworld("--rows", 9, "--cols", 12, "--outputs", "json", "--planes", "all", "--terrain", "extra")
        self.assertLessEqual({"planes", "terrain", "terrain_types"}, self.json().keys() & SCHEMA["properties"].keys())
        VALIDATOR.validate(self.json())

    def test_a_board_is_valid(self):
        self.hexworld("board")
        self.assertTrue(self.json()["harbors"])
        VALIDATOR.validate(self.json())

    def test_hexmaps_file_is_valid_and_is_written_back_with_the_same_values(self):
        path = SHARED / "reference/small/map.json"
        if not path.exists():
            self.skipTest("the reference data is absent")
        original = json.loads(path.read_text(encoding="utf-8"))
        self.hexworld("render", path, "--backend", "cpu", "--outputs", "json")
        VALIDATOR.validate(original)
        self.assertEqual(self.json(), {**original, "format_version": 1})

    def test_a_missing_field_is_invalid(self):
        world = json.loads(FIXTURE.read_text(encoding="utf-8"))
        VALIDATOR.validate(world)
        for field in world.keys() - {"river_widths"}:
            with self.subTest(field):
                self.assertFalse(VALIDATOR.is_valid({key: world[key] for key in world if key != field}))

    def test_the_schema_and_the_program_reject_the_same_broken_values(self):
        for *place, last, value in [
                ("format_version", 2), ("seed", 2**63), ("rows", 0), ("cols", 2.5), ("step_x", 513),
                ("tiles", []), ("tiles", 0, "sand"), ("tiles", 1, 1, "lava"), ("dy", 1, 1, 1),
                ("numbers", 1, 1, 1), ("numbers", 1, 1, 13), ("elevation", 1, 1, 65536), ("sea_elevation", -1),
                ("rivers", 0, [[1, 1]]), ("rivers", 0, 0, [1, 1, 1]), ("river_widths", 0, [1]),
                ("config", "shape", "disc"), ("config", "warmth", [0.5])]:
            with self.subTest(place=place, last=last):
                world = part = json.loads(FIXTURE.read_text(encoding="utf-8"))
                for step in place:
                    part = part[step]
                part[last] = value
                self.assertFalse(VALIDATOR.is_valid(world))
                (self.dir / "broken.json").write_text(json.dumps(world), encoding="utf-8")
                self.hexworld("render", "broken.json", "--backend", "cpu", "--outputs", "none", code=2)


if __name__ == "__main__":
    unittest.main()
