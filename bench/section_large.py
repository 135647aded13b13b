"""Large worlds: digests, crops and sparse files. Making every cell of the largest, some minutes, needs --huge."""
from typing import Iterator

from measure import Measurement
from report import MEGA, time_text
from suite import DIGEST, ERODED, RELEASE, Bench, Report, flags_for

MEDIUM, LARGE, LARGEST = 4096, 16384, 65536
CROP_SIDE = 256


def generate(bench: Bench, side: int, *arguments: str) -> Measurement:
    flags = ["--backend", "cpu", *flags_for((side, side)), "--out", "out", *arguments]
    is_long = side > MEDIUM and "--crop" not in arguments
    return bench.hexworld(*flags, repeats=1 if is_long else min(bench.repeats, 3), warm_up=False)


def digest(bench: Bench) -> Report:
    flags = ["--backend", "cpu", *flags_for((LARGE, LARGE)), *ERODED, *DIGEST]
    runs = bench.take_turns({"ours": flags, RELEASE: flags}, min(bench.repeats, 3))
    return {name: figures(run) for name, run in runs.items()}


def figures(run: Measurement) -> Report:
    return {"seconds": run.seconds, "peak_bytes": run.peak_bytes}


def crops(bench: Bench) -> Report:
    """Crops along the diagonal, since only one that may hold the 7 must search for it."""
    places = [f"{at},{at},{CROP_SIDE},{CROP_SIDE}" for at in range(LARGEST // 8, LARGEST, LARGEST // 4)]
    whole = generate(bench, LARGEST, "--sparse")
    saved = ["render", "out/map.hexw", "--backend", "cpu", "--out", "crop"]
    return {"file_bytes": (bench.folder / "out/map.hexw").stat().st_size, "seconds_with_seven": whole.seconds,
            "saved_seconds": [bench.hexworld(*saved, "--crop", place).seconds for place in places],
            "seconds": [generate(bench, LARGEST, "--crop", place).seconds for place in places]}


def run(bench: Bench) -> Report:
    part: Report = {"crops": crops(bench), "digest": digest(bench)}
    if bench.huge:
        part["saved"] = figures(generate(bench, LARGE, "--outputs", "world,overview"))
        part["overviews"] = [figures(generate(bench, side, "--outputs", "overview", "--digest"))
                             for side in (LARGE, LARGEST)]
    return part


def crop_rows(found: Report) -> Iterator[list[str]]:
    yield [f"A {CROP_SIDE} x {CROP_SIDE} crop of {LARGEST} x {LARGEST}",
           f"{time_text(min(found['seconds']))} to {time_text(max(found['seconds']))}"]
    yield ["Planning that world, finding its 7 and writing a sparse file",
           f"{time_text(found['seconds_with_seven'])}, {found['file_bytes'] / MEGA:.1f} MB"]
    yield ["The slowest of those crops from that file", time_text(max(found["saved_seconds"]))]


def rows(part: Report) -> Iterator[list[str]]:
    ours, release = part["digest"]["ours"], part["digest"].get(RELEASE)
    result = f"{time_text(ours['seconds'])}, {ours['peak_bytes'] / MEGA:.0f} MB"
    if release:
        result += (f": {release['seconds'] / ours['seconds']:.2f} times as fast as the release, "
                   f"in {ours['peak_bytes'] / release['peak_bytes']:.2f} of its memory")
    yield [f"Digest of {LARGE} x {LARGE}", result]
    yield from crop_rows(part["crops"])
    if "saved" in part:
        large, largest = part["overviews"]
        yield [f"{LARGE} x {LARGE} to world and overview",
               f"{time_text(part['saved']['seconds'])}, {part['saved']['peak_bytes'] / MEGA:.0f} MB"]
        yield [f"{LARGEST} x {LARGEST}, digest and overview",
               f"{time_text(largest['seconds'])}, {largest['peak_bytes'] / MEGA:.0f} MB: "
               f"{largest['seconds'] / large['seconds'] * (LARGE / LARGEST) ** 2:.2f} of the time a cell of "
               f"{LARGE} x {LARGE}"]
