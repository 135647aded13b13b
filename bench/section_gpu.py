"""What passes between the host and the device, which is the same without a real GPU; and what `auto` costs."""
from typing import Iterator

from suite import DEFAULT, LARGE, Bench, Report, flags_for

CALLS = ["dispatches", "draws", "blocking calls", "waits with nothing queued", "buffers made"]
JOBS = [(DEFAULT, "map"), (LARGE, "none")]
AUTO_CHOICES: dict[str, list[str]] = {
    "cpu": ["--backend", "cpu"], "auto": [], "auto made to take device 0": ["--device", "0"]}


def run(bench: Bench) -> Report:
    if "gpu" not in bench.backends:
        return {"traffic": [], "auto_seconds": {}}
    traffic = [{"rows": size[0], "cols": size[1], "outputs": outputs,
                **bench.hexworld(*flags_for(size), "--backend", "gpu", "--outputs", outputs,
                                 "--digest", repeats=1, warm_up=False).counters}
               for size, outputs in JOBS]
    return {"traffic": traffic,
            "auto_seconds": {name: bench.hexworld(*flags_for(LARGE), "--outputs", "none", "--digest", *flags).seconds
                             for name, flags in AUTO_CHOICES.items()}}


def rows(part: Report) -> Iterator[list[str]]:
    for job in part["traffic"]:
        cells = job["rows"] * job["cols"]
        yield [f"OpenGL at {job['rows']} x {job['cols']}, outputs {job['outputs']}",
               f"{job['bytes up'] / cells:.2f} bytes a cell up and {job['bytes down'] / cells:.2f} down; "
               + ", ".join(f"{job[name]} {name}" for name in CALLS)]
    for name, seconds in part["auto_seconds"].items():
        yield [f"Generating {LARGE[0]} x {LARGE[1]} on {name}", f"{seconds:.2f} s"]
