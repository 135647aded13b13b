"""The Python package, against the command line and the public headers."""
import ctypes
import gc
import io
import math
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import unittest
from fractions import Fraction

import numpy as np
from PIL import Image

from programs import BUILD, SANITIZED, SOURCE, ProgramTest, page, run

if SANITIZED:
    print("skipped: an interpreter without the sanitizers' runtime cannot load the library")
    sys.exit()

sys.path.insert(0, str(BUILD / "python"))
import hexworld  # noqa: E402
from hexworld import _library, _structs  # noqa: E402

SMALL = {"seed": 7, "rows": 40, "cols": 60}
SMALL_FLAGS = ("--seed", 7, "--rows", 40, "--cols", 60)


def cells_where(mask):
    return [tuple(cell) for cell in np.argwhere(mask)]


class Binding(ProgramTest):
    def test_each_struct_is_laid_out_as_in_the_headers(self):
        lines = ["#include <hexworld/hexworld.h>"]
        for name, struct in vars(_structs).items():
            if name.startswith("hw_"):
                lines.append(f'_Static_assert(sizeof({name}) == {ctypes.sizeof(struct)}, "");')
                for field, _ in struct._fields_:
                    place = getattr(struct, field)
                    lines.append(f'_Static_assert(offsetof({name}, {field}) == {place.offset}, "");')
                    lines.append(f'_Static_assert(sizeof((({name} *)0)->{field}) == {place.size}, "");')
        done = subprocess.run(["cc", "-fsyntax-only", "-I", SOURCE / "src/include", "-xc", "-"],
                              input="\n".join(lines), text=True, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_each_function_has_as_many_arguments_as_in_the_headers(self):
        headers = "".join(path.read_text() for path in (SOURCE / "src/include/hexworld").glob("*.h"))
        for name, (result, letters) in _library._SIGNATURES.items():
            with self.subTest(name):
                getattr(_library.hw, name)
                declared = next(part for part in headers.split("HW_API ")[1:] if f"hw_{name}(" in part.split(";")[0])
                arguments = declared.split("(")[1].split(")")[0]
                count = 0 if arguments == "void" else arguments.count(",") + 1
                self.assertEqual(len(letters) + (result == "!"), count)


class Generating(ProgramTest):
    def test_keywords_give_the_world_of_the_same_flags(self):
        world = hexworld.generate(**SMALL, wrap=True, sea_level=0.5, numbered_tiles=["grass", "snow"], radius=None)
        flags = ("--wrap", "--sea-level", 0.5, "--numbered-tiles", "grass,snow")
        self.assertEqual(world.digest + "\n", self.digest(*SMALL_FLAGS, *flags))
        self.assertEqual((world.rows, world.cols, world.wrap, world.settings["sea_level"]), (40, 60, True, "0.5"))

    def test_a_mistake_is_an_exception_with_the_message(self):
        world = hexworld.generate(**SMALL)
        for kind, words, attempt in [
            (ValueError, "did you mean 'sea_level'", lambda: hexworld.generate(sealevel=1)),
            (hexworld.InputError, "nothing.hexw", lambda: hexworld.load(self.dir / "nothing.hexw")),
            (OSError, "cannot write", lambda: world.save(self.dir / "no" / "folder.hexw")),
            (KeyError, "it has tile, elevation", lambda: world.planes["rain"]),
            (ValueError, "out of range", lambda: world.edit({(2**32 + 1, 1): "grass"})),
            (ValueError, "must lie inside", lambda: world.planes.read("tile", (39, 0, 2, 2))),
            (ValueError, "zero byte", lambda: hexworld.load("a\0b")),
        ]:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                attempt()

    def test_ctrl_c_cancels_and_the_engine_goes_on(self):
        engine = hexworld._engine.engine_for("auto", None)
        settings = hexworld.settings.make_config(None, None, {"rows": 4000, "cols": 4000})
        world, outcomes = _library.Owned(_library.hw.world_free), []

        def interrupt_and_generate():
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            try:
                _library.hw.world_generate(engine.pointer, settings, ctypes.byref(world))
            except hexworld.CancelledError:
                outcomes.append("cancelled")

        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            engine.run(interrupt_and_generate)
        self.assertEqual(outcomes, ["cancelled"])
        self.assertEqual(hexworld.generate(**SMALL).rows, 40)

    def test_a_forked_child_can_generate(self):
        digest = hexworld.generate(seed=1, backend="cpu").digest
        child = os.fork()
        if child == 0:
            signal.alarm(60)
            os._exit(hexworld.generate(seed=1, backend="cpu").digest != digest)
        self.assertEqual(os.waitpid(child, 0)[1], 0)

    def test_a_sketch_or_a_heightmap_may_be_an_array(self):
        rows, cols = np.mgrid[-1:1:48j, -1:1:48j]
        metres = 3000 * (0.6 - np.hypot(rows, cols))
        on_paper = np.where(metres[..., None] > 0, (70, 160, 60), 255)
        for given in ({"sketch": metres > 0}, {"elevation": metres}, {"elevation": metres + 500, "elevation_sea": 500},
                      {"sketch": on_paper}, {"elevation": metres / 1e4 - 1, "elevation_sea": -1},
                      {"elevation": np.where(metres > 0, metres, np.nan), "preset": "hexcrawl"},
                      {"elevation": np.ma.masked_equal(np.where(metres > 0, metres, 9999), 9999)}):
            with self.subTest(list(given)):
                land = hexworld.generate(seed=1, rows=48, cols=48, **given).planes["landmass"] >= 0
                self.assertGreater((land == (metres > 0)).mean(), 0.85)

    def test_a_crop_of_a_sparse_world_has_the_cells_of_the_whole(self):
        settings = {"seed": 2, "rows": 300, "cols": 80}
        whole, sparse = hexworld.generate(**settings), hexworld.generate(**settings, sparse=True)
        region, block = (240, 10, 50, 30), np.s_[240:290, 10:40]
        for crop in sparse.crop(region), hexworld.generate(**settings, crop=region):
            self.assertEqual(crop.origin, (240, 10))
            np.testing.assert_array_equal(crop.planes["elevation"], whole.planes["elevation"][block])
        np.testing.assert_array_equal(sparse.planes.read("dy", region), whole.planes["dy"][block])
        self.assertTrue(pickle.loads(pickle.dumps(sparse)).is_sparse)

    def test_a_sparse_world_knows_its_rivers_and_landmasses_with_any_cache(self):
        settings = {"seed": 2, "rows": 300, "cols": 80}
        whole, sparse = hexworld.generate(**settings), hexworld.generate(**settings, sparse=True)
        sparse.set_cache_size(1)
        self.assertTrue(whole.rivers)
        self.assertEqual(sparse.rivers_in((0, 0, 300, 80)), whole.rivers)
        landmass = sparse.planes["landmass"]
        np.testing.assert_array_equal(landmass, whole.planes["landmass"])
        first, *_, last = map(tuple, np.argwhere(landmass == 0).tolist())
        other = tuple(np.argwhere(landmass == 1)[0].tolist())
        self.assertEqual((sparse.same_landmass(first, last), sparse.same_landmass(first, other)), (True, False))


class Data(ProgramTest):
    def test_planes_are_those_of_npy_and_outlive_their_world(self):
        self.hexworld(*SMALL_FLAGS, "--outputs", "npy")
        planes = dict(hexworld.generate(**SMALL).planes)
        gc.collect()
        self.assertEqual(list(planes), list(self.json("planes/index.json")["planes"]))
        for name, values in planes.items():
            self.assertTrue(values.flags.owndata)
            np.testing.assert_array_equal(values, np.load(self.dir / "planes" / f"{name}.npy"))

    def test_a_world_comes_back_from_a_file_or_from_bytes(self):
        world = hexworld.generate(**SMALL)
        world.save(self.dir / "a.json")
        self.assertEqual(self.json("a.json")["rivers"], [[list(cell) for cell in river] for river in world.rivers])
        self.assertEqual(world.to_bytes("json"), (self.dir / "a.json").read_bytes())
        for again in hexworld.load(self.dir / "a.json"), hexworld.from_bytes(world.to_bytes()):
            self.assertEqual(again.digest, world.digest)
        with self.assertRaisesRegex(hexworld.InputError, "truncated"):
            hexworld.from_bytes(world.to_bytes()[:-9])

    def test_a_world_is_made_from_arrays_with_fields_of_the_users(self):
        fields = {"a/b": np.arange(6.0).reshape(2, 3) / 3, "edges": np.arange(36, dtype=np.int8).reshape(2, 3, 6)}
        world = hexworld.from_arrays({"tile": [["grass", "water", "hills"]] * 2, "dy": [[-3, 0, -50]] * 2, **fields})
        self.assertEqual(world.cell((1, 2))[:2] + (world.cell((1, 2)).dy,), ("hills", "hills", -50))
        hexworld.from_bytes(world.to_bytes()).write(self.dir, "npy")
        with self.assertWarnsRegex(hexworld.HexworldWarning, "without"):
            world.write(self.dir, "json", planes=list(fields))
        for name, values in fields.items():
            file = self.json("planes/index.json")["planes"][name]["file"]
            np.testing.assert_array_equal(np.load(self.dir / "planes" / file), values)
            self.assertEqual(self.json()["planes"][name], values.tolist())
        with self.assertRaisesRegex(ValueError, "dy: row 0, column 1 must be a whole number from -255 to 0, not 0.5"):
            hexworld.from_arrays({"tile": [[6, 6]], "dy": [[0, 0.5]]})

    def test_a_path_follows_edits_and_costs(self):
        world = hexworld.from_arrays({"tile": [["grass"] * 3 + ["sand"]]})
        self.assertEqual(world.path((0, 0), (0, 2)), ([(0, 0), (0, 1), (0, 2)], 2))
        world.edit({(0, 1): "water"})
        self.assertEqual(world.path((0, 0), (0, 2), costs={"water": 5}).cost, 6)
        with self.assertRaises(hexworld.NotFoundError):
            world.path((0, 0), (0, 2))
        self.assertTrue(world.undo())
        with self.assertRaises(hexworld.NotFoundError):
            world.path((0, 0), (0, 3), costs={"sand": math.inf})

    def test_a_fast_path_crosses_a_world_too_large_for_an_exact_one(self):
        world = hexworld.generate(rows=65536, cols=65536, plan_step=512, seed=1)
        sailing = {"deep_water": 1, "water": 1, "shallow_water": 1}
        route = world.path((30000, 20000), (30000, 40000), costs=sailing, fast=True)
        self.assertEqual((route.cells[0], route.cells[-1]), ((30000, 20000), (30000, 40000)))
        self.assertGreaterEqual(route.cost, 20000)

    def test_labels_title_and_scale(self):
        world = hexworld.generate(rows=9, cols=120, land_percent=100, title="Ærø", hex_size="6 mi", backend="cpu")
        self.assertEqual((world.label((4, 11)), world.find_label("012005")), ("012005", (4, 11)))
        self.assertEqual(world.crop((3, 10, 4, 4)).find_label("012005"), (2, 1))
        self.assertRaisesRegex(hexworld.ArgumentError, "'121001'", world.find_label, "121001")
        self.assertEqual(world.travel_days(hexworld.Route([(0, col) for col in range(5)], 2)), 1)
        world.edit_caption("hex_size", "2 km")
        self.assertEqual((world.title, world.hex_size), ("Ærø", (2, "km", 2000)))
        self.assertTrue(world.undo())
        self.assertEqual(world.zoom(2).hex_size[:2], (3, "mi"))
        self.assertIn("Ruins of *", hexworld.built_in_words())
        self.assertEqual([hexworld.same_name("Ærø", name) for name in ("ÆRØ", "Aro")], [True, False])

    def test_hiding_leaves_out_map_json_unless_it_is_named(self):
        world = hexworld.generate(**SMALL, sites=2)
        world.write(self.dir, hide="sites")
        self.assertEqual(set(self.contents()), {"map.png", "topography.png"})
        world.write(self.dir, "json", hide="sites")
        self.assertEqual(len(self.json()["places"]["sites"]), 2)

    def test_a_wall_map_is_the_programs(self):
        hexworld.generate(**SMALL, towns=4).write(self.dir, "svg,world", style="parchment", paper="a1", hide="grid")
        self.hexworld("render", "map.hexw", "--outputs", "svg", "--style", "parchment", "--paper", "a1",
                      "--hide", "grid", "--out", "again")
        self.assertEqual(*(re.sub(rb"(surface|image|clip)\d+", b"", self.contents(folder)["map.svg"])
                           for folder in (".", "again")))

    def test_places_are_those_of_map_json_and_can_be_changed(self):
        world = hexworld.generate(**SMALL, towns=6)
        world.write(self.dir, "json")
        saved = self.json()["places"]
        self.assertEqual([(town.name, list(town.cell)) for town in world.places.towns],
                         [(town["name"], town["cell"]) for town in saved["towns"]])
        self.assertEqual([[list(cell) for cell in road] for road in world.places.roads], saved["roads"])

        site = world.places.add("site", cells_where(world.planes["landmass"] == 0)[0], name="Þórsmörk")
        self.assertEqual(world.places.change(site, note="Trolls")[4:6], ("Þórsmörk", "Trolls"))
        world.places.remove(site)
        realm = world.places.found_realm(site.cell, radius=1, name="Ruritania")
        world.places.give(None, [site.cell])
        self.assertEqual(world.planes["realm"][site.cell], -1)
        world.places.give(realm, [site.cell], radius=2)
        self.assertEqual(world.planes["realm"][site.cell], realm.number)
        for _ in range(3):
            world.undo()
        self.assertEqual(world.places.sites, [])

    def test_a_zoom_is_that_of_the_program(self):
        world = hexworld.generate(**SMALL, sparse=True)
        near = world.zoom(4, crop=(5, 6, 7, 8))
        self.assertEqual((near.origin, near.rows, near.zoom_factor, near.is_sparse), ((20, 24), 28, 4, False))
        self.assertEqual(near.digest, self.digest(*SMALL_FLAGS, "--zoom", 4, "--crop", "5,6,7,8").strip())
        self.assertEqual({world.zoom(factor).digest for factor in (1 / 4, "1/4", Fraction(1, 4))},
                         {self.digest(*SMALL_FLAGS, "--zoom", "1/4").strip()})
        for factor in (3, 0, "1/0", "near", None, math.nan, math.inf, 10**400):
            self.assertRaisesRegex(hexworld.ArgumentError, "power of two", world.zoom, factor)

    def test_the_manuals_examples_run(self):
        run(sys.executable, "-c", "".join(re.findall(r"```python\n(.*?)```", page("python.md"), re.S)), cwd=self.dir,
            env={"PYTHONPATH": BUILD / "python"})
        self.assertEqual(hexworld.load(self.dir / "world.hexw").digest, hexworld.load(self.dir / "out/map.json").digest)

    def test_a_sparse_zoom_keeps_its_world_alive_and_unchanged(self):
        world = hexworld.generate(**SMALL)
        near = world.zoom(2, sparse=True)
        self.assertRaisesRegex(hexworld.ArgumentError, "sparse zoom", world.edit, {(3, 3): "clay"})
        del near
        world.edit({(3, 3): "clay"})

        digest, near = world.zoom(2).digest, world.zoom(2, sparse=True)
        del world
        gc.collect()
        self.assertEqual((near.digest, pickle.loads(pickle.dumps(near)).digest), (digest, digest))

    def test_drain_and_flow_are_planes(self):
        planes = hexworld.generate(**SMALL).planes
        is_land = planes["landmass"] >= 0
        np.testing.assert_array_equal(planes["drain"] > 0, is_land)
        np.testing.assert_array_equal(planes["flow"] > 0, is_land)

    def test_a_picture_has_the_pixels_of_map_png(self):
        self.hexworld(*SMALL_FLAGS, "--outputs", "map", "--numbers")
        world = hexworld.generate(**SMALL)
        shown = Image.open(io.BytesIO(world.picture(numbers=True)._repr_png_()))
        np.testing.assert_array_equal(np.asarray(shown), np.asarray(Image.open(self.dir / "map.png").convert("RGBA")))
        self.assertIn(max(world.picture("relief", fit=200).pixels.shape), range(101, 201))


if __name__ == "__main__":
    unittest.main()
