"""Large worlds: digests, crops and sparse files. The two largest sizes, some minutes, need --huge."""
from typing import Iterator

from measure import Measurement
from report import MEGA, time_text
from suite import Bench, Report, flags_for

MEDIUM, LARGE, LARGEST = 4096, 16384, 65536
DIGEST = ["--outputs", "none", "--digest"]
CROP_SIDE = 256


def generate(bench: Bench, side: int, *arguments: str) -> Measurement:
    flags = ["--backend", "cpu", *flags_for((side, side)), "--out", "out", *arguments]
    is_long = side > MEDIUM and "--crop" not in arguments
    return bench.hexworld(*flags, repeats=1 if is_long else min(bench.repeats, 3), warm_up=False)


def digest(bench: Bench, side: int) -> Report:
    """`seconds_off_gpu` would be left with an infinitely fast GPU. Blocks mix both kinds of work."""
    run = generate(bench, side, *DIGEST)
    passes, cpu_stages = run.details["passes"], run.details["cpu stages"]
    return {"side": side, "seconds": run.seconds,
            "seconds_off_gpu": run.seconds - run.stages["blocks"] * passes / (passes + cpu_stages)}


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
    part: Report = {"crops": crops(bench), "digests": [digest(bench, side) for side in [MEDIUM] + [LARGE] * bench.huge]}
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
    for found in part["digests"]:
        gain = found["seconds"] / found["seconds_off_gpu"]
        yield [f"Digest of {found['side']} x {found['side']}",
               f"{time_text(found['seconds'])}. An infinitely fast GPU would gain {gain:.1f} times"]
    yield from crop_rows(part["crops"])
    if "saved" in part:
        large, largest = part["overviews"]
        yield [f"{LARGE} x {LARGE} to world and overview",
               f"{time_text(part['saved']['seconds'])}, {part['saved']['peak_bytes'] / MEGA:.0f} MB"]
        yield [f"{LARGEST} x {LARGEST}, digest and overview",
               f"{time_text(largest['seconds'])}, {largest['peak_bytes'] / MEGA:.0f} MB: "
               f"{largest['seconds'] / large['seconds'] * (LARGE / LARGEST) ** 2:.2f} of the time a cell of "
               f"{LARGE} x {LARGE}"]
