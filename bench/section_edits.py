"""What one edit costs in a large world, and how soon the viewer shows a stroke of the sketch."""
import ctypes
import json
import shutil
import statistics
import time
from pathlib import Path
from typing import Iterator

from measure import CommandFailed, run_once
from report import time_text
from suite import LARGE, Bench, Report, flags_for

WATER, SAND = 2, 4  # As in hw_tile.
EDITS = 21
RIVERS_APART = 97


class Offset(ctypes.Structure):
    _fields_ = [("row", ctypes.c_int32), ("col", ctypes.c_int32)]


class TileEdit(ctypes.Structure):
    _fields_ = [("at", Offset), ("tile", ctypes.c_int)]


def time_edits(folder: Path, path: Path) -> Report:
    """Paints the second cell of rivers all over the map, with the library in a build folder."""
    library = ctypes.CDLL(str(next(folder.rglob("libhexworld.so"))))
    engine, world, size = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_size_t
    if (library.hw_engine_create(None, ctypes.byref(engine), None)
            or library.hw_world_load(engine, bytes(path), ctypes.byref(world), None)):
        raise CommandFailed(f"cannot load {path}")

    found = {}
    for name, tile, first_river in ("One cell of sand", SAND, 0), ("One cell of water on a river", WATER, 1):
        seconds = []
        for turn in range(EDITS):
            cells = (Offset * 2)()
            library.hw_world_river(world, size(first_river + turn * RIVERS_APART), cells, size(2))
            start = time.perf_counter()
            if library.hw_world_edit(world, ctypes.byref(TileEdit(cells[1], tile)), size(1), None):
                raise CommandFailed("an edit failed")
            seconds.append(time.perf_counter() - start)
        found[name] = {"median": statistics.median(seconds), "most": max(seconds)}
    library.hw_world_free(world)
    library.hw_engine_free(engine)
    return found


def run(bench: Bench) -> Report:
    bench.hexworld(*flags_for(LARGE), "--outputs", "world", repeats=1, warm_up=False)
    found: Report = {"edits": time_edits(bench.build, bench.folder / "map.hexw")}
    if (bench.build / "hexworld-view").exists() and shutil.which("xvfb-run"):
        viewer = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", str(bench.build / "hexworld-view")]
        frames = run_once([*viewer, "--benchmark-frames", "15"], bench.folder)
        found["stroke_ms"] = json.loads(frames.output)["stroke_ms"]
    return found


def rows(part: Report) -> Iterator[list[str]]:
    for name, seconds in part["edits"].items():
        yield [f"{name} at 4096 x 4096",
               f"{time_text(seconds['median'])}; the slowest of {EDITS} took {time_text(seconds['most'])}"]
    if "stroke_ms" in part:
        yield ["From a dab of the sketch to the regrown default world on screen", time_text(part["stroke_ms"] / 1e3)]
