"""Cells a second against size, for the CPU at each count of threads and for each device."""
import json
import os
from typing import Iterator

from measure import run_once
from report import MEGA
from suite import DIGEST, Bench, Report, flags_for

SIDES = [256, 512, 1024, 2048, 4096, 8192, 16384]
QUICK_SIDES = SIDES[:2]
# A line ends at the first size that takes longer.
MOST_SECONDS = 2.5


def thread_counts() -> list[int]:
    most = len(os.sched_getaffinity(0))
    return sorted({most, *(1 << power for power in range(most.bit_length()))})


def contenders(bench: Bench) -> Iterator[Report]:
    for threads in thread_counts():
        yield {"name": f"CPU, {threads} thread{'s' * (threads > 1)}", "kind": "cpu",
               "flags": ["--backend", "cpu", "--threads", str(threads)]}
    if "gpu" in bench.backends:
        listed = json.loads(run_once([str(bench.build / "hexworld"), "devices", "--json"], bench.folder).output)
        for device in listed["devices"]:
            if device["usable"]:
                yield {"name": device["name"].split(" (")[0] + ("" if device["hardware"] else ", software"),
                       "kind": "hardware" if device["hardware"] else "software",
                       "flags": ["--backend", "gpu", "--device", str(device["device"])]}


def rates(bench: Bench, flags: list[str]) -> list[list[float]]:
    """Pairs of a side and its cells a second. The whole process counts, so a device pays for opening."""
    found: list[list[float]] = []
    seconds = 0.0
    for side in QUICK_SIDES if bench.quick else SIDES:
        if seconds > MOST_SECONDS:
            break
        repeats = bench.repeats if seconds < MOST_SECONDS / 4 else 1
        seconds = bench.hexworld(*flags_for((side, side)), *flags, *DIGEST, repeats=repeats, warm_up=not found).seconds
        found.append([side, side * side / seconds])
    return found


def wins_from(device: list[list[float]], cpu: list[list[float]]) -> int | None:
    """The side from which a device is faster at every size that both reached."""
    first = None
    for (side, ours), (_, theirs) in zip(device, cpu):
        first = (first or int(side)) if ours > theirs else None
    return first


def run(bench: Bench) -> Report:
    lines: list[Report] = [{**line, "rates": rates(bench, line["flags"])} for line in contenders(bench)]
    all_threads = [line for line in lines if line["kind"] == "cpu"][-1]
    for line in lines:
        if line["kind"] == "hardware":
            line["wins_from_side"] = wins_from(line["rates"], all_threads["rates"])
    return {"lines": lines}


def rows(part: Report) -> Iterator[list[str]]:
    for line in part["lines"]:
        result = ", ".join(f"{rate / MEGA:.1f} at {side}" for side, rate in line["rates"])
        if line["kind"] == "hardware":
            side = line["wins_from_side"]
            result += f". It wins from {side} x {side}" if side else ". The CPU wins at the largest of these"
        yield [f"M cells/s by side: {line['name']}", result]
