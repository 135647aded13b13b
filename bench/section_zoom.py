"""The largest world: planning it, and looking at it from afar and close up."""
from fractions import Fraction
from typing import Iterator

from report import MEGA, time_text
from suite import DIGEST, ERODED, LARGE, RELEASE, Bench, Report, flags_for

CPU = ["--backend", "cpu"]
LARGEST = [*CPU, *flags_for((1 << 20, 1 << 20))]
PICTURES = ["overview", "relief"]
SMALL_CROP = ["--crop", "90,140,24,32", "--zoom", "8"]


def seconds_of(bench: Bench, commands: dict[str, list[str]], more: int = 1) -> Report:
    return {name: done.seconds for name, done in bench.take_turns(commands, bench.repeats * more).items()}


def run(bench: Bench) -> Report:
    part: Report = {"plan": seconds_of(bench, {
        "ours": [*LARGEST, "--sparse", "--out", "largest"],
        RELEASE: [*CPU, *flags_for((65536, 65536)), "--sparse", "--out", RELEASE]})}
    part["file_bytes"] = (bench.folder / "largest/map.hexw").stat().st_size
    part["zooms"] = bench.probe("zooms", "largest/map.hexw")
    part["digest"] = seconds_of(bench, {
        RELEASE: [*CPU, *flags_for(LARGE), *ERODED, *DIGEST]})
    for output in PICTURES:
        part[output] = seconds_of(bench, {"largest": [*LARGEST, "--outputs", output],
                                          "large": [*CPU, *flags_for(LARGE), "--outputs", output]})
    bench.hexworld("--outputs", "world", "--out", "small", repeats=1, warm_up=False)
    part["province"] = seconds_of(bench, {"crop": ["render", "small/map.hexw", *CPU, *SMALL_CROP], "default": CPU}, 5)
    return part


def rows(part: Report) -> Iterator[list[str]]:
    plan = part["plan"]
    yield ["Planning 2^40 cells, with the 7, to a sparse file",
           f"{time_text(plan['ours'])}, {part['file_bytes'] / MEGA:.1f} MB"
           + (f": {plan['ours'] / plan[RELEASE]:.2f} of the release's time for 2^32" if RELEASE in plan else "")]
    zooms = part["zooms"]
    slowest = max(zooms, key=zooms.get)
    digest = part["digest"].get(RELEASE)
    yield ["256 x 256 cells of it, with nothing cached",
           f"{time_text(min(zooms.values()))} to {time_text(zooms[slowest])}, at zoom {Fraction(2) ** int(slowest)}"
           + (f": 1/{digest / zooms[slowest]:.0f} of the release's digest of 4096 x 4096" if digest else "")]
    for output in PICTURES:
        found = part[output]
        yield [f"Its `{output}`, from the seed",
               f"{time_text(found['largest'])}: {found['largest'] / found['large']:.2f} times that of 4096 x 4096"]
    found = part["province"]
    yield ["A 24 x 32 crop at zoom 8, from a file",
           f"{time_text(found['crop'])}: {found['crop'] / found['default']:.2f} times the default job"]
