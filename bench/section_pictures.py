"""The pictures' times and sizes, beside an earlier release's if --release names its program."""
import os
import statistics
import sys
from typing import Iterator

from measure import run_once
from report import MEGA, time_text
from suite import Bench, Report, flags_for

CPU = ["--backend", "cpu"]
# A title, the arguments, the file to weigh, and how many times the usual number of runs.
JOBS = [
    ("Default job on cpu", CPU, "map.png", 5),
    ("Default job on gpu", ["--backend", "gpu"], "map.png", 1),
    ("map.png at 1000 x 1000", [*CPU, *flags_for((1000, 1000)), "--outputs", "map"], "map.png", 1),
    ("heightmap at 632 x 632", [*CPU, *flags_for((632, 632)), "--outputs", "heightmap"], "heightmap.png", 1),
]


def take_turns(bench: Bench, arguments: list[str], weighed: str, repeats: int) -> Report:
    """Whole processes, in turns so that both see the same machine. The first turn warms up."""
    print("  hexworld", *arguments, file=sys.stderr)
    programs = {"ours": bench.build / "hexworld", **({"release": bench.release} if bench.release else {})}
    seconds: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(1 + repeats):
        for name, program in programs.items():
            os.sync()
            seconds[name].append(run_once([str(program), *arguments, "--out", name], bench.folder).seconds)
    return {name: {"seconds": statistics.median(times[1:]), "bytes": (bench.folder / name / weighed).stat().st_size}
            for name, times in seconds.items()}


def run(bench: Bench) -> Report:
    return {title: take_turns(bench, arguments, weighed, bench.repeats * more)
            for title, arguments, weighed, more in JOBS if arguments[1] in bench.backends}


def rows(part: Report) -> Iterator[list[str]]:
    for title, found in part.items():
        ours, release = found["ours"], found.get("release")
        result = f"{time_text(ours['seconds'])}, {ours['bytes'] / MEGA:.2f} MB"
        if release:
            result += (f": {release['seconds'] / ours['seconds']:.2f} times as fast as the release's "
                       f"{time_text(release['seconds'])}, and {ours['bytes'] / release['bytes']:.2f} of its bytes")
        yield [title, result]
