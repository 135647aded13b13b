"""A sparse 65,536 x 65,536 as a game uses it: reading what is held, and walking. All in 1 GB of address space."""
import json
from typing import Iterator

from measure import run_once
from report import MEGA, time_text
from suite import Bench, Report, flags_for

WORLD = [*flags_for((65536, 65536)), "--seed", "7", "--dice", "false", "--sparse", "--backend", "cpu"]
KINDS: dict[str, list[str]] = {"no places": [], "places": ["--preset", "realms"]}
LIMITED = ["sh", "-c", 'ulimit -v 1000000 && exec "$@"', "sh"]
COMMANDS = {
    "edit": ["edit", "map.hexw", "--set", "30100,30100=forest"],
    "map and pyramid of a crop": ["render", "map.hexw", "--crop", "30000,30000,256,256", "--outputs", "map,pyramid",
                                  "--backend", "cpu", "--out", "crop"],
}


def run(bench: Bench) -> Report:
    part: Report = {}
    for kind, flags in KINDS.items():
        bench.hexworld(*flags, *WORLD, "--out", ".", repeats=1, warm_up=False)
        part[kind] = json.loads(run_once([*LIMITED, str(bench.build / "hexworld-game"), "map.hexw"],
                                         bench.folder).output)
        runs = {name: run_once([*LIMITED, str(bench.build / "hexworld"), *arguments], bench.folder)
                for name, arguments in COMMANDS.items()}
        part[kind]["commands"] = {name: [done.seconds, done.peak_bytes] for name, done in runs.items()}
    return part


def rows(part: Report) -> Iterator[list[str]]:
    for kind, found in part.items():
        yield [f"A held 128 x 128, {kind}",
               f"{time_text(found['cells'])} cell by cell; a plane takes {found['plane'] / found['cells']:.2f} of "
               f"that, and a crop {found['crop'] / found['cells']:.2f}"]
        for walk, how in (("plain", ""), ("ahead", ", fetching ahead")):
            yield [f"Walking 20,000 cells, {kind}{how}",
                   f"{found[walk]['slow_frames']} frames over 16 ms; the slowest {time_text(found[walk]['slowest'])}"]
        for name, (seconds, peak_bytes) in found["commands"].items():
            yield [f"{name.capitalize()}, {kind}", f"{time_text(seconds)}, {peak_bytes / MEGA:.0f} MB"]
