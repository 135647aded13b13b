"""Runs commands and measures them."""
import os
import re
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence

TIMING_LINE = re.compile(r"^ *([\d.]+) ms  (.+?)( \(within .*)?$", re.MULTILINE)
COUNTER_LINE = re.compile(r"^ *(\d+)  (.+)$", re.MULTILINE)
RENDERER_LINE = re.compile(r"^backend \w+: (.+)$", re.MULTILINE)


class CommandFailed(Exception):
    """A measured command did not exit with 0."""


@dataclass
class Measurement:
    """One run of a command, or the medians of several. Times are in seconds."""

    seconds: float
    peak_bytes: int
    output: str
    renderer: str = ""
    stages: dict[str, float] = field(default_factory=dict)
    details: dict[str, float] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)


def run_once(command: Sequence[str], folder: Path) -> Measurement:
    """GNU time starts the command, because a child of Python would count Python's memory as its own."""
    with tempfile.NamedTemporaryFile("r") as peak:
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", peak.name, *command], cwd=folder,
                              capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            raise CommandFailed(f"{' '.join(command)}: {done.stderr.strip()}")
        found = Measurement(seconds, int(peak.read()) * 1024, done.stdout.strip())

    found.renderer = "".join(RENDERER_LINE.findall(done.stderr))
    found.counters = {name: int(value) for value, name in COUNTER_LINE.findall(done.stderr)}
    for milliseconds, name, is_detail in TIMING_LINE.findall(done.stderr):
        if name != "total":
            (found.details if is_detail else found.stages)[name] = float(milliseconds) / 1000
    return found


def medians_of(runs: Sequence[dict[str, float]]) -> dict[str, float]:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def median_run(runs: Sequence[Measurement]) -> Measurement:
    return Measurement(statistics.median(run.seconds for run in runs), max(run.peak_bytes for run in runs),
                       runs[-1].output, runs[-1].renderer, medians_of([run.stages for run in runs]),
                       medians_of([run.details for run in runs]), runs[-1].counters)


def measure(command: Sequence[str], folder: Path, repeats: int, warm_up: bool = True) -> Measurement:
    """Earlier runs' files are flushed first, so that no run pays for another's writing."""
    runs = []
    for _ in range(warm_up + repeats):
        os.sync()
        runs.append(run_once(command, folder))
    return median_run(runs[warm_up:])


def printed_rate(command: Sequence[str], folder: Path, repeats: int) -> float:
    """The median of the last number that a command prints."""
    return statistics.median(float(run_once(command, folder).output.split()[-1]) for _ in range(repeats))
