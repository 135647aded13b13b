"""`hexworld path`."""
import heapq
import json
import re
import shlex
import unittest

from PIL import Image, ImageChops

from programs import SOURCE, ProgramTest

MANUAL = (SOURCE / "docs/hextille.md").read_text(encoding="utf-8")
SAILING = {"deep_water": 5, "water": 3, "shallow_water": 0.5}


def manual_costs():
    return {tile: int(cost) for cost, tiles in re.findall(r"^\| (\d+) \| (.*)$", MANUAL, re.M)
            for tile in re.findall(r"`(\w+)`", tiles)}


def neighbours(world, cell):
    row, col = cell
    west = col - 1 + row % 2
    for r, c in (row, col - 1), (row, col + 1), *((row + down, west + east) for down in (-1, 1) for east in (0, 1)):
        c = c % world["cols"] if world["config"]["wrap"] else c
        if 0 <= r < world["rows"] and 0 <= c < world["cols"]:
            yield r, c


def dijkstra(world, costs, start):
    best, waiting = {}, [(0, start)]
    while waiting:
        cost, cell = heapq.heappop(waiting)
        if cell not in best:
            best[cell] = cost
            for r, c in neighbours(world, cell):
                if world["tiles"][r][c] in costs:
                    heapq.heappush(waiting, (cost + costs[world["tiles"][r][c]], (r, c)))
    return best


class PathTest(ProgramTest):
    def write_strip(self, tiles):
        zeros = [[0] * len(tiles)]
        world = {"rows": 1, "cols": len(tiles), "tiles": [tiles], "dy": zeros, "numbers": zeros}
        (self.dir / "strip.json").write_text(json.dumps(world))

    def along_strip(self, *args, to="0,2", code=0):
        return self.hexworld("path", "strip.json", "--from", "0,0", "--to", to, *args, code=code)

    def test_each_tile_costs_what_the_manual_says(self):
        costs = manual_costs()
        self.assertEqual(len(costs), 15)
        for tile, cost in costs.items():
            self.write_strip(["mountains", tile])
            self.assertEqual(json.loads(self.along_strip(to="0,1").stdout), {"cost": cost, "cells": [[0, 0], [0, 1]]})

    def test_routes_cost_what_dijkstras_do_in_every_shape_and_format(self):
        costs = {**manual_costs(), **SAILING}
        flags = [word for tile, cost in SAILING.items() for word in ("--cost", f"{tile}={cost}")]
        for shape in "--rows 30 --cols 40", "--rows 30 --cols 40 --wrap", "--shape hexagon --radius 15":
            self.hexworld(*shape.split(), "--outputs", "json,world", "--backend", "cpu")
            world = self.json()
            best = dijkstra(world, costs, (15, 1))
            for goal, name in zip(sorted(best)[::97], ["map.json", "map.hexw"] * 4):
                done = self.hexworld("path", name, "--from", "15,1", "--to", "%d,%d" % goal, *flags)
                route = json.loads(done.stdout)
                cells = list(map(tuple, route["cells"]))
                self.assertEqual((cells[0], cells[-1], route["cost"]), ((15, 1), goal, best[goal]))
                self.assertEqual(sum(costs[world["tiles"][r][c]] for r, c in cells[1:]), best[goal])
                self.assertTrue(all(b in neighbours(world, a) for a, b in zip(cells, cells[1:])))

    def test_a_fast_route_takes_the_same_costs_and_is_nearly_as_cheap(self):
        self.hexworld("--rows", 4096, "--cols", 4096, "--plan-step", 64, "--seed", 1, "--sparse", "--backend", "cpu")
        flags = ["--from", "2000,1400", "--to", "2100,2500", "--cost", "deep_water=5", "water=3", "shallow_water=2"]
        exact, fast = (json.loads(self.hexworld("path", "map.hexw", *flags, *more).stdout) for more in ([], ["--fast"]))
        self.assertEqual((fast["cells"][0], fast["cells"][-1]), ([2000, 1400], [2100, 2500]))
        self.assertNotEqual(fast["cells"], exact["cells"])
        self.assertTrue(exact["cost"] <= fast["cost"] <= 1.1 * exact["cost"])

    def test_no_route_exits_1_until_a_cost_or_an_edit_makes_one(self):
        self.write_strip(["grass", "water", "sand"])
        done = self.along_strip("--draw", code=1)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, "no route from 0,0 to 0,2.*--cost")
        self.assertFalse((self.dir / "map.png").exists())
        self.assertIn("0,1 is water", self.along_strip(to="0,1", code=1).stderr)
        self.assertEqual(json.loads(self.along_strip("--cost", "water=0.1", "sand=0.2").stdout)["cost"], 0.3)

        self.hexworld("edit", "strip.json", "--set", "0,1=dirt")
        self.assertEqual(json.loads(self.along_strip().stdout)["cost"], 3)
        self.along_strip("--cost", "dirt=impassable", code=1)
        self.assertEqual(json.loads(self.along_strip(to="0,0").stdout), {"cost": 0, "cells": [[0, 0]]})

    def test_a_route_takes_the_stairs_and_costs_saved_in_a_world_of_version_1(self):
        # Grass, water, sand and forest at 0.5, over a cellar of two rows whose cell 0,1 is blocked.
        world = SOURCE / "tests/fixtures/tunnel-v1.hexw"
        route = json.loads(self.hexworld("path", world, "--from", "0,0", "--to", "0,3", "--draw").stdout)
        self.assertEqual(route, {"cost": 7.5, "cells": [[0, 0], [0, 0], [1, 0], [1, 1], [0, 2], [0, 2], [0, 3]],
                                 "layers": [0, -1, -1, -1, -1, 0, 0]})

    def test_bad_arguments_exit_2_and_name_the_flag(self):
        self.write_strip(["grass"] * 3)
        for cost in "grass", "grass=", "grass=-1", "grass=nan", "grass=2x", "grass=1e10", "none=1", "=1":
            self.assertIn("--cost", self.along_strip("--cost", cost, code=2).stderr)
        self.assertIn("did you mean 'forest'", self.along_strip("--cost", "forrest=1", code=2).stderr)
        self.assertRegex(self.along_strip(to="0,3", code=2).stderr, "--to.*columns 0 to 2")
        self.assertIn("--draw", self.along_strip("--scale", 2, code=2).stderr)
        self.assertIn("--to is missing", self.hexworld("path", "strip.json", "--from", "0,0", code=2).stderr)

    def test_draw_marks_the_route_and_nothing_else(self):
        self.write_strip(["grass"] * 9)
        view = "--region", "0,0,1,8", "--scale", 2, "--coords"
        self.hexworld("render", "strip.json", "--out", "plain", *view)
        self.along_strip("--draw", "--out", "drawn", *view)
        self.assertEqual(list(self.contents("drawn")), ["map.png"])
        plain, drawn = (Image.open(self.dir / name / "map.png").convert("RGB") for name in ("plain", "drawn"))
        self.assertEqual(plain.size, drawn.size)
        left, _, right, _ = ImageChops.difference(plain, drawn).getbbox()
        step = 2 * 23
        self.assertEqual((left // step, right // step), (0, 2))

    def test_the_manuals_commands_draw_a_route(self):
        for line in re.search(r"```sh\n(.*?)```", MANUAL, re.S)[1].splitlines():
            done = self.hexworld(*shlex.split(line)[1:])
        self.assertEqual(json.loads(done.stdout)["cells"][-1], [22, 50])
        self.assertTrue((self.dir / "route/map.png").is_file())


if __name__ == "__main__":
    unittest.main()
