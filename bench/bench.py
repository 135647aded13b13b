"""Times the CPU and OpenGL backends side by side, and any peers in the same run. Exits 1 if digests differ."""
import argparse
import json
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import chart
import report
import sections
import suite
from measure import CommandFailed, measure, printed_rate

PEER_REPEATS = 3
CHARTED = "scale"


def shell(command: str) -> list[str]:
    return ["sh", "-c", command]


def named_command(text: str) -> tuple[str, list[str]]:
    name, _, command = text.partition("=")
    if not name or not command:
        raise argparse.ArgumentTypeError("a peer is NAME=COMMAND")
    return name, shell(command)


def full_path(text: str) -> Path:
    return Path(text).resolve()


def section_list(text: str) -> list[str]:
    unknown = [name for name in text.split(",") if name not in sections.names()]
    if unknown:
        raise argparse.ArgumentTypeError(f"there is no section {unknown[0]}; choose from {', '.join(sections.names())}")
    return text.split(",")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    add = parser.add_argument
    add("--build", type=full_path, default=full_path(__file__).parents[1] / "build", help="the build folder")
    add("--repeats", type=int, choices=range(1, 100), metavar="N", default=5, help="runs after the warm-up (5)")
    add("--quick", action="store_true", help="the standard section and the chart, at small sizes only")
    add("--only", type=section_list, metavar="LIST", help=f"run these sections alone: {', '.join(sections.names())}")
    add("--release", type=full_path, metavar="PATH", help="an earlier release's hexworld, to time in the same run")
    add("--huge", action="store_true", help="16384 x 16384 too")
    add("--tiles", type=full_path, metavar="DIR", help="the art with which to weigh map.png")
    add("--peer", type=named_command, action="append", default=[], metavar="NAME=COMMAND",
        help="a shell command to time beside the default job; may be repeated")
    add("--peer-cells", type=shell, metavar="COMMAND", help="prints the cells a second that a peer generates")
    add("--peer-noise", type=shell, metavar="COMMAND", help="prints a peer's noise samples a second")
    add("--json", type=Path, metavar="FILE", help="write every figure here")
    add("--chart", type=Path, metavar="FILE",
        help="write the SVG chart here, and not to speed.svg in the build")
    return parser.parse_args()


def usable_backends(build: Path) -> list[str]:
    tried = subprocess.run([build / "hexworld", "--backend", "gpu", "--outputs", "none", "--quiet"], check=False)
    return ["cpu", "gpu"] if tried.returncode == 0 else ["cpu"]


def processor_name() -> str:
    found = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    return found[1] if found else platform.machine()


def run_standard(options: argparse.Namespace, bench: suite.Bench) -> suite.Report:
    folder = bench.folder
    peer_repeats = min(PEER_REPEATS, options.repeats)
    peers = {name: measure(command, folder, peer_repeats) for name, command in options.peer}
    found = {
        "peers": {name: {"seconds": run.seconds, "peak_bytes": run.peak_bytes} for name, run in peers.items()},
        "peer_cells_per_second": options.peer_cells and printed_rate(options.peer_cells, folder, peer_repeats),
        "noise": suite.noise(bench, options.peer_noise),
        "jobs": suite.jobs(bench, options.quick, options.huge),
        "map_bytes": suite.map_bytes(bench, options.tiles),
    }
    if not options.quick:
        found["saved_worlds"] = suite.saved_worlds(bench)
        found["drawing_bytes"] = suite.drawing_memory(bench)
    return found


def gather(options: argparse.Namespace) -> suite.Report:
    """Each section has a folder of its own, and is printed as it ends."""
    found: suite.Report = {"processor": processor_name()}
    backends = usable_backends(options.build)
    for name in options.only or ([sections.STANDARD, CHARTED] if options.quick else sections.names()):
        with tempfile.TemporaryDirectory(prefix="hexworld-bench-") as folder:
            bench = suite.Bench(options.build, Path(folder), backends, options.repeats, options.release, options.huge,
                                options.quick)
            if name == sections.STANDARD:
                found.update(run_standard(options, bench))
                print(report.markdown(found), end="", flush=True)
            else:
                found[name] = sections.run(name, bench)
                print(sections.markdown(name, found[name]), end="", flush=True)
    return found


def main() -> int:
    options = parse_arguments()
    try:
        found = gather(options)
        if options.json:
            options.json.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
        if CHARTED in found:
            path = options.chart or options.build / "speed.svg"
            path.write_text(chart.draw(found[CHARTED], found["processor"]), encoding="utf-8")
            print(f"bench: the chart is {path}", file=sys.stderr)
    except (CommandFailed, OSError) as problem:
        print(f"bench: {problem}", file=sys.stderr)
        return 1
    return 1 if "jobs" in found and report.disagreements(found) else 0


if __name__ == "__main__":
    sys.exit(main())
