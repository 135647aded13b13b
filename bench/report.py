"""Turns the benchmark's JSON report into Markdown tables."""
from typing import Iterator, Sequence

from suite import DEFAULT, HUGE, LARGE, Report, Size

MEGA = 1e6


def table(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [heading, ["---"] * len(heading), *rows]) + "\n"


def time_text(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def size_text(job: Report) -> str:
    return f"{job['rows']} x {job['cols']}"


def jobs_of(report: Report, size: Size, outputs: str) -> dict[str, Report]:
    """By backend."""
    return {job["backend"]: job for job in report["jobs"]
            if (job["rows"], job["cols"]) == size and job["outputs"].startswith(outputs)}


def disagreements(report: Report) -> list[str]:
    digests: dict[str, set[str]] = {}
    for job in report["jobs"]:
        digests.setdefault(size_text(job), set()).add(job["digest"])
    return [size for size, found in digests.items() if len(found) > 1]


def jobs_table(report: Report) -> str:
    return table(["Size", "Outputs", "Backend", "Process", "Generation", "M cells/s", "M pixels/s", "Peak MB"], [
        [size_text(job), job["outputs"], job["backend"], time_text(job["seconds"]),
         time_text(job["generation_seconds"]), f"{job['cells_per_second'] / MEGA:.1f}",
         f"{job['pixels_per_second'] / MEGA:.0f}" if "pixels_per_second" in job else "",
         f"{job['peak_bytes'] / MEGA:.0f}"] for job in report["jobs"]])


def stages_table(report: Report) -> str:
    jobs = [*jobs_of(report, DEFAULT, "map").values(), *jobs_of(report, LARGE, "world").values()]
    rows = []
    for part, label in (("stages", "{}"), ("details", "of which {}")):
        for name in dict.fromkeys(name for job in jobs for name in job[part]):
            rows.append([label.format(name)]
                        + [f"{job[part][name] * 1000:.1f}" if name in job[part] else "" for job in jobs])
    return table(["Stage, ms"] + [f"{size_text(job)} {job['backend']}" for job in jobs], rows)


def peer_ratios(report: Report) -> Iterator[list[str]]:
    for name, peer in report["peers"].items():
        yield [f"Peer {name}", f"{time_text(peer['seconds'])}, {peer['peak_bytes'] / MEGA:.0f} MB"]
        for backend, job in jobs_of(report, DEFAULT, "map").items():
            yield [f"Default job on {backend}, beside {name}", f"{peer['seconds'] / job['seconds']:.1f} times as fast"]

    rate, large = report["peer_cells_per_second"], jobs_of(report, LARGE, "none").get("cpu")
    if rate and large:
        yield ["Generation at 4096 x 4096 on cpu, beside the peer's",
               f"{1e9 / large['cells_per_second']:.0f} ns a cell to {1e6 / rate:.1f} us: "
               f"{large['cells_per_second'] / rate:.0f} times as fast"]

    ours, theirs = report["noise"]["samples_per_second"], report["noise"]["peer_samples_per_second"]
    yield ["Noise on one thread, M samples/s", ", ".join(f"{name} {rate / MEGA:.0f}" for name, rate in ours.items())]
    if theirs:
        yield ["The fastest of those, beside the peer's",
               f"{max(ours.values()) / theirs:.2f} times its {theirs / MEGA:.0f}"]


def scale_ratios(report: Report) -> Iterator[list[str]]:
    for backend, huge in jobs_of(report, HUGE, "world").items():
        cells, large = HUGE[0] * HUGE[1], jobs_of(report, LARGE, "world")[backend]
        growth = huge["seconds"] / cells / (large["seconds"] / (LARGE[0] * LARGE[1]))
        yield [f"16384 x 16384 on {backend}",
               f"{huge['peak_bytes'] / cells:.1f} bytes a cell at peak; "
               f"{growth:.2f} times the time a cell of 4096 x 4096"]
    for backend, extra in report.get("drawing_bytes", {}).items():
        yield [f"Drawing a map 32,768 cells wide on {backend}", f"{extra / MEGA:.0f} MB beyond the world"]
    sizes = report["map_bytes"]
    yield [f"Default map.png, with the art {sizes['tiles']}",
           f"{sizes['fast'] / MEGA:.2f} MB fast, {sizes['small'] / MEGA:.2f} MB small"]


def saved_world_ratios(saved: Report) -> Iterator[list[str]]:
    region, paths = saved["region_seconds"], saved["path_seconds"]
    yield ["A 100 x 100 region of a 4096 x 4096 .hexw",
           f"{time_text(region['loaded'])}: "
           f"{region['generated'] / region['loaded']:.1f} times as fast as generating it"]
    yield ["A short path",
           f"{paths['default'] * 1e6:.1f} us on the default world, {paths['large'] * 1e6:.1f} us on 4096 x 4096"]
    if saved["viewer"]:
        small, large = saved["viewer"]["default"]["zooms"], saved["viewer"]["large"]["zooms"]
        by_zoom = {"fit" if zoom["fit"] else zoom["zoom"]: zoom["frame_ms"] for zoom in small}
        worst = max(zoom["frame_ms"] / by_zoom.get("fit" if zoom["fit"] else zoom["zoom"], by_zoom["fit"])
                    for zoom in large)
        yield ["A viewer frame of 4096 x 4096",
               f"at most {max(zoom['frame_ms'] for zoom in large):.1f} ms, "
               f"and {worst:.2f} times the default world's at the same zoom"]
        yield ["Filling the viewer from nothing, at the slowest zoom",
               f"{max(zoom['fill_ms'] for zoom in small):.0f} ms for the default world, "
               f"{max(zoom['fill_ms'] for zoom in large):.0f} ms for 4096 x 4096"]


def markdown(report: Report) -> str:
    renderers = {job["backend"]: job["renderer"] for job in report["jobs"]}
    rows = [["Processor", report["processor"]], *([f"Backend {name}", text] for name, text in renderers.items()),
            ["Digests", "DIFFER at " + ", ".join(disagreements(report))
             if disagreements(report) else "equal in every run of a size"],
            *peer_ratios(report), *scale_ratios(report),
            *(saved_world_ratios(report["saved_worlds"]) if "saved_worlds" in report else [])]
    return table(["Measure", "Result"], rows) + jobs_table(report) + stages_table(report)
