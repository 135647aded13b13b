"""The pictures' times and sizes, beside an earlier release's if --release names its program."""
from typing import Iterator

from report import MEGA, time_text
from suite import ERODED, RELEASE, Bench, Report, flags_for

CPU = ["--backend", "cpu"]
# A title, the arguments, the file to weigh, and how many times the usual number of runs.
JOBS = [
    ("Default job on cpu", CPU, "map.png", 5),
    ("Default job on gpu", ["--backend", "gpu"], "map.png", 1),
    ("map.png at 1000 x 1000", [*CPU, *flags_for((1000, 1000)), *ERODED, "--outputs", "map"], "map.png", 1),
    ("heightmap at 632 x 632", [*CPU, *flags_for((632, 632)), "--outputs", "heightmap"], "heightmap.png", 1),
]


def weigh(bench: Bench, arguments: list[str], weighed: str, repeats: int) -> Report:
    runs = bench.take_turns({name: [*arguments, "--out", name] for name in ("ours", RELEASE)}, repeats)
    return {name: {"seconds": done.seconds, "bytes": (bench.folder / name / weighed).stat().st_size}
            for name, done in runs.items()}


def run(bench: Bench) -> Report:
    return {title: weigh(bench, arguments, weighed, bench.repeats * more)
            for title, arguments, weighed, more in JOBS if arguments[1] in bench.backends}


def rows(part: Report) -> Iterator[list[str]]:
    for title, found in part.items():
        ours, release = found["ours"], found.get(RELEASE)
        result = f"{time_text(ours['seconds'])}, {ours['bytes'] / MEGA:.2f} MB"
        if release:
            result += (f": {release['seconds'] / ours['seconds']:.2f} times as fast as the release's "
                       f"{time_text(release['seconds'])}, and {ours['bytes'] / release['bytes']:.2f} of its bytes")
        yield [title, result]
