"""What places add to making a block of a sparse 65,536 x 65,536, and what flooding a cell of its roads costs."""
import json
from statistics import median
from typing import Iterator

from measure import run_once
from report import time_text
from suite import Bench, Report, flags_for

WORLD = [*flags_for((65536, 65536)), "--seed", "7", "--dice", "false", "--sparse", "--backend", "cpu",
         "--outputs", "world"]
KINDS: dict[str, list[str]] = {"bare": [], "settled": ["--preset", "realms", "--resources"]}
ROADS = ["a lesser road", "a main road", "a listed road"]


def run(bench: Bench) -> Report:
    for kind, flags in KINDS.items():
        bench.hexworld(*flags, *WORLD, "--out", kind, repeats=1, warm_up=False)
    command = [str(bench.build / "hexworld-blocks"), *(f"{kind}/map.hexw" for kind in KINDS)]
    part: Report = json.loads(run_once(command, bench.folder).output)
    return part


def rows(part: Report) -> Iterator[list[str]]:
    for square, side in (("near", 4), ("wide", 16)):
        bare, settled = part[square]["bare"], part[square]["settled"]
        yield [f"Making a block with all places, {side} x {side} round a town",
               f"{time_text(settled)}, {settled / bare:.2f} times as long as without"]
    block = part["near"]["settled"]
    for road, seconds in zip(ROADS, part["floods"]):
        yield [f"Flooding a cell of {road}, median of {len(seconds)}",
               f"{time_text(median(seconds))}, or {median(seconds) / block:.1f} blocks; "
               f"the slowest {max(seconds) / block:.1f}"]
