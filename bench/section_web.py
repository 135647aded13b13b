"""The site in headless Chromium, served from this machine. It needs `./run web --build` first."""
import functools
import gzip
import http.server
import os
import re
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, Iterator

from report import MEGA, time_text
from suite import Bench, Report

WINDOW = {"width": 1280, "height": 800, "deviceScaleFactor": 1, "mobile": False}
LARGEST = "#preset=realms&resources=true&seed=5&rows=1048576&cols=1048576"
FLAGS = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
NOT_FETCHED = {"hexworld.mjs", "hexworld.d.mts", "package.json"}

WATCH = """
window.longest = 0;
new PerformanceObserver(tasks => tasks.getEntries().forEach(task => longest = Math.max(longest, task.duration)))
  .observe({type: "longtask"});
window.whenReady = () => new Promise(resolve => requestAnimationFrame(function look() {
  document.body?.dataset.state === "ready" ? resolve(performance.now() / 1000) : requestAnimationFrame(look);
}));
window.opened = whenReady();
"""
JUMP = """
const start = performance.now() / 1000;
location.hash = arguments[0];
return new Promise(resolve => addEventListener("hashchange", resolve, {once: true}))
  .then(whenReady).then(end => end - start);
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def visiting(site: Path, keys: str) -> Iterator[Any]:
    """A new browser, with nothing cached."""
    selenium = __import__("selenium.webdriver").webdriver  # Only this section needs it.
    options = selenium.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split() + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    service = selenium.chrome.service.Service(shutil.which("chromedriver"))
    handler = functools.partial(QuietHandler, directory=str(site))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, \
            selenium.Chrome(service=service, options=options) as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", WINDOW)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        browser.get(f"http://127.0.0.1:{server.server_port}/{keys}")
        yield browser
        server.shutdown()


def largest_peak_bytes(process: int) -> int:
    """Of a process and those below it. The largest is the tab's, which has its workers."""
    folder = Path(f"/proc/{process}")
    own = re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text(encoding="utf-8"))
    children = [child for path in folder.glob("task/*/children") for child in path.read_text(encoding="utf-8").split()]
    return max([int(own[1]) * 1024 if own else 0] + [largest_peak_bytes(int(child)) for child in children])


def opening_seconds(site: Path, keys: str) -> float:
    with visiting(site, keys) as browser:
        return float(browser.execute_script("return opened"))


def tour(site: Path) -> Report:
    """Every level of the largest world, at each of three capitals."""
    with visiting(site, LARGEST) as browser:
        browser.execute_script("return opened")
        capitals = browser.execute_script("return visit.world.places.filter(place => place.kind === 'capital')")
        seconds = [browser.execute_script(JUMP, f"{LARGEST}&cell={town['row']},{town['col']}&zoom={zoom}")
                   for town in capitals[:3] for zoom in range(-13, 1)]
        return {"screen_seconds": seconds, "longest_task_seconds": browser.execute_script("return longest") / 1000,
                "peak_bytes": largest_peak_bytes(browser.service.process.pid)}


def run(bench: Bench) -> Report:
    site = bench.build / "web"
    if not (site / "hexworld.wasm").exists():
        return {}
    files = [path for path in site.rglob("*.*") if path.name not in NOT_FETCHED and path.suffix != ".txt"]
    return {"gzipped_bytes": sum(len(gzip.compress(path.read_bytes(), 6)) for path in files),
            "default_seconds": median(opening_seconds(site, "") for _ in range(bench.repeats)),
            "largest_seconds": median(opening_seconds(site, LARGEST) for _ in range(bench.repeats)), **tour(site)}


def rows(part: Report) -> Iterator[list[str]]:
    if not part:
        yield ["The site", "is not built; run ./run web --build"]
        return
    screens = part["screen_seconds"]
    yield ["The site, gzipped", f"{part['gzipped_bytes'] / MEGA:.2f} MB"]
    yield ["The default world on screen, with its names", time_text(part["default_seconds"])]
    yield ["The largest", time_text(part["largest_seconds"])]
    yield [f"A new screenful of it, of {len(screens)}",
           f"{time_text(median(screens))} at the median, and at most {time_text(max(screens))}"]
    yield ["The tab's peak memory after those", f"{part['peak_bytes'] / MEGA:.0f} MB"]
    yield ["The page's longest task, if over 50 ms", time_text(part["longest_task_seconds"])]
