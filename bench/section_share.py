"""The share of processor time that cannot leave the CPU, which bounds what any GPU can gain."""
from typing import Iterator

from measure import Measurement
from report import time_text
from suite import DIGEST, HUGE, LARGE, Bench, Report, flags_for

# The timings of what runs in a shader on the OpenGL backend, by the stage that they lie in.
SHADED = {"relief": "tectonics pass", "uplift": "uplift pass", "climate": "weather pass", "blocks": "passes"}
BLOCK_PARTS = ["chains", "delivery", "dice"]
# What the host does for the blocks that a device makes.
HOST_PARTS = ["chains", "gl upload", "gl read-back", "gl samples", "dice"]
KINDS: dict[str, list[str]] = {"with dice": [], "without dice": ["--dice", "false"]}


def on_one_thread(bench: Bench, *arguments: str) -> Measurement:
    """So that a stage's time is processor time."""
    return bench.hexworld(*arguments, *DIGEST, "--threads", "1", repeats=1, warm_up=False)


def split(run: Measurement) -> Report:
    """For each stage its time, and how much of that stays on the CPU. The rest of the process stays too."""
    stages = {name: [seconds, seconds - run.details.get(SHADED.get(name, ""), 0)]
              for name, seconds in run.stages.items()}
    shaded = sum(seconds - kept for seconds, kept in stages.values())
    return {"seconds": run.seconds, "kept_seconds": run.seconds - shaded, "stages": stages,
            "block_parts": {name: run.details.get(name, 0) for name in BLOCK_PARTS}}


def run(bench: Bench) -> Report:
    part: Report = {"kinds": {kind: split(on_one_thread(bench, *flags_for(HUGE), "--backend", "cpu", *flags))
                              for kind, flags in KINDS.items()}}
    if "gpu" in bench.backends:
        cpu, gpu = (on_one_thread(bench, *flags_for(LARGE), "--backend", backend) for backend in ("cpu", "gpu"))
        part["host"] = {name: gpu.details.get(name, 0) / cpu.seconds for name in HOST_PARTS}
    return part


def rows(part: Report) -> Iterator[list[str]]:
    for kind, found in part["kinds"].items():
        share = found["kept_seconds"] / found["seconds"]
        yield [f"Digest of {HUGE[0]} x {HUGE[1]}, {kind}",
               f"{time_text(found['seconds'])}, of which {share:.1%} stays on the CPU: "
               f"a GPU can gain {1 / share:.1f} times"]

    found = part["kinds"]["with dice"]
    for name, (seconds, kept) in found["stages"].items():
        if seconds > 0.0005:
            yield [f"Stage `{name}`", f"{time_text(seconds)}, of which {kept / seconds:.0%} stays"]
    yield ["What stays of `blocks`, besides the digest",
           ", ".join(f"{name} {time_text(seconds)}" for name, seconds in found["block_parts"].items())]
    if "host" in part:
        yield [f"The host's work for a device's blocks at {LARGE[0]} x {LARGE[1]}",
               f"{sum(part['host'].values()):.1%} of the CPU backend's time: "
               + ", ".join(f"{name} {share:.1%}" for name, share in part["host"].items())]
