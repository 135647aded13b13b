"""What the benchmark measures. Each function returns a part of the JSON report."""
import json
import os
import shutil
import statistics
import struct
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Sequence

from measure import Measurement, measure, median_run, medians_of, printed_rate, run_once

Report = dict[str, Any]
Size = tuple[int, int]

DEFAULT: Size = (200, 300)
LARGE: Size = (4096, 4096)
HUGE: Size = (16384, 16384)
PICTURE_SIZES: list[Size] = [DEFAULT, (600, 900)]
GENERATION_SIZES: list[Size] = [DEFAULT, (1024, 1024), LARGE]
GENERATION_STAGES = {"relief", "coasts", "uplift", "erosion", "drainage", "winds", "climate", "lakes", "flow", "rivers",
                     "heights", "pack", "find the 7", "refine", "blocks"}
DIGEST = ["--outputs", "none", "--digest"]
RELEASE = "release"
ERODED = ["--generator", "2"]  # It chooses nothing now, and release 1.1's nearest generator to ours.
REGION = "2000,2000,100,100"
DRAWING_SIZE: Size = (64, 32768)


@dataclass
class Bench:
    build: Path
    folder: Path
    backends: list[str]
    repeats: int
    release: Path | None = None  # An earlier release's program, to time beside ours.
    huge: bool = False
    quick: bool = False

    def hexworld(self, *arguments: str, repeats: int = 0, warm_up: bool = True) -> Measurement:
        print("  hexworld", *arguments, file=sys.stderr)
        command = [str(self.build / "hexworld"), *arguments, "--timings"]
        return measure(command, self.folder, repeats or self.repeats, warm_up)

    def probe(self, *arguments: str) -> Report:
        found: Report = json.loads(run_once([str(self.build / "hexworld-probe"), *arguments], self.folder).output)
        return found

    def take_turns(self, commands: dict[str, list[str]], repeats: int) -> dict[str, Measurement]:
        """Whole processes, in turns so that all see the same machine. The first turn warms up. A command named
        RELEASE runs the earlier release, and is left out if there is none."""
        programs = {name: self.release if name == RELEASE else self.build / "hexworld" for name in commands}
        runs: dict[str, list[Measurement]] = {name: [] for name, program in programs.items() if program}
        print("  hexworld", *next(iter(commands.values())), file=sys.stderr)
        for _ in range(1 + repeats):
            for name, done in runs.items():
                os.sync()
                done.append(run_once([str(programs[name]), *commands[name]], self.folder))
        return {name: median_run(done[1:]) for name, done in runs.items()}


def flags_for(size: Size) -> list[str]:
    return ["--rows", str(size[0]), "--cols", str(size[1])]


def pixels_of(png: Path) -> int:
    with png.open("rb") as file:
        width, height = struct.unpack(">II", file.read(24)[16:])
    return int(width * height)


def run_size(bench: Bench, size: Size, outputs: str, repeats: int) -> list[Report]:
    """One size on each backend. `generation` leaves out starting the process, the device and all writing."""
    rows = []
    for backend in bench.backends:
        found = bench.hexworld(*flags_for(size), "--backend", backend, "--outputs", outputs, "--digest",
                               repeats=repeats, warm_up=size != HUGE)
        generation = sum(seconds for name, seconds in found.stages.items() if name in GENERATION_STAGES)
        row = {"rows": size[0], "cols": size[1], "backend": backend, "outputs": outputs, **asdict(found),
               "generation_seconds": generation, "cells_per_second": size[0] * size[1] / generation}
        row["digest"] = row.pop("output")
        if "map" in found.stages:
            row["pixels_per_second"] = pixels_of(bench.folder / "map.png") / found.stages["map"]
        rows.append(row)
    return rows


def jobs(bench: Bench, quick: bool, huge: bool) -> list[Report]:
    rows = []
    for size in PICTURE_SIZES[:1] if quick else PICTURE_SIZES:
        rows += run_size(bench, size, "map,json,topography", bench.repeats * (3 if size == DEFAULT else 1))
    for size in GENERATION_SIZES[:1] if quick else GENERATION_SIZES:
        rows += run_size(bench, size, "none", bench.repeats)
    for size in [] if quick else [LARGE] + [HUGE] * huge:
        rows += run_size(bench, size, "world,overview", 1 if size == HUGE else bench.repeats)
    return rows


def saved_worlds(bench: Bench) -> Report:
    """Regions, paths and the viewer, on the default world and a large one."""
    found: Report = {"viewer": {}}
    sizes = {"default": DEFAULT, "large": LARGE}
    for name, size in sizes.items():
        bench.hexworld(*flags_for(size), "--outputs", "world", "--out", name, repeats=1, warm_up=False)
        world = f"{name}/map.hexw"
        if (bench.build / "hexworld-view").exists() and shutil.which("xvfb-run"):
            viewer = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", str(bench.build / "hexworld-view")]
            frames = run_once([*viewer, world, "--benchmark-frames", "40"], bench.folder)
            found["viewer"][name] = json.loads(frames.output)

    # A probe is brief enough to fall within one slow spell of the machine, so the worlds take many turns.
    turns = [{name: bench.probe("paths", f"{name}/map.hexw")["seconds"] for name in sizes}
             for _ in range(3 * bench.repeats)]
    found["path_seconds"] = medians_of(turns)

    region = ["--region", REGION, "--outputs", "map", "--backend", "cpu"]
    found["region_seconds"] = {"loaded": bench.hexworld("render", "large/map.hexw", *region).seconds,
                               "generated": bench.hexworld(*flags_for(LARGE), *region).seconds}
    return found


def drawing_memory(bench: Bench) -> Report:
    """The widest map has the largest strips. The world is loaded, so that generating hides nothing."""
    bench.hexworld(*flags_for(DRAWING_SIZE), "--outputs", "world", "--out", "wide", repeats=1, warm_up=False)

    def peak(outputs: str, backend: str) -> int:
        return bench.hexworld("render", "wide/map.hexw", "--outputs", outputs, "--backend", backend, repeats=1,
                              warm_up=False).peak_bytes

    return {backend: peak("map,topography,overview", backend) - peak("none", "cpu") for backend in bench.backends}


def map_bytes(bench: Bench, tiles: Path | None) -> Report:
    sizes = {}
    for effort in ("fast", "small"):
        bench.hexworld("--outputs", "map", "--compression", effort, *(["--tiles", str(tiles)] if tiles else []),
                       repeats=1, warm_up=False)
        sizes[effort] = (bench.folder / "map.png").stat().st_size
    return {"tiles": "given" if tiles else "built in", **sizes}


def noise(bench: Bench, peer: Sequence[str] | None) -> Report:
    """Ours and the peer's take turns, so that both see the same machine."""
    ours, theirs = [], []
    for _ in range(bench.repeats):
        ours.append(bench.probe("noise"))
        theirs += [printed_rate(peer, bench.folder, 1)] if peer else []
    return {"samples_per_second": {name: statistics.median(run[name] for run in ours) for name in ours[0]},
            "peer_samples_per_second": statistics.median(theirs) if theirs else None}
