"""The zoomable page, in headless Chromium with real clicks, from the disk and from a server."""
import functools
import http.server
import io
import os
import shutil
import threading
import unittest

import numpy as np
from PIL import Image

from programs import SANITIZED, ProgramTest

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.support.ui import WebDriverWait
except ImportError:
    webdriver = None

WORLD = "--backend cpu --rows 60 --cols 80 --seed 3 --towns 6 --sites 2".split()
NAME = '<b>&"Ærø</script>'
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@unittest.skipUnless(webdriver and shutil.which("chromedriver"), "needs chromium-driver and python3-selenium")
@unittest.skipIf(SANITIZED, "the page is the same from any build")
class Page(ProgramTest):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, address, width, height, touch=False):
        self.browser.get("about:blank")
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        self.browser.get(address)

    def element(self, name):
        return self.browser.find_element("id", name)

    def wait(self, condition):
        return WebDriverWait(self.browser, 20, poll_frequency=0.05).until(lambda _: condition())

    def expect_hex(self, row, col):
        digits = self.browser.execute_script("return world.label_digits")
        self.wait(lambda: self.element("where").text == f"hex {col + 1:0{digits}}{row + 1:0{digits}}")

    def mouse(self, x, y, click=False):
        for kind in ["mouseMoved"] + ["mousePressed", "mouseReleased"] * click:
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": kind, "x": x, "y": y, "button": "left" if click else "none", "clickCount": int(click)})

    def touch(self, *steps):
        for index, points in enumerate(steps):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y} for x, y in points]})
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    @staticmethod
    def centre(world, row, col):
        return np.array([col * 23 + row % 2 * world["row_off_x"] + 13,
                         world["config"]["height_px"] + 28 + row * 17 + world["dy"][row][col] + 18])

    def test_from_the_disk_it_shows_the_map_names_hexes_and_finds_places(self):
        self.hexworld(*WORLD, "--outputs", "json")
        text = (self.dir / "map.json").read_text(encoding="utf-8")
        town = self.json()["places"]["towns"][1]
        (self.dir / "map.json").write_text(text.replace(town["name"], NAME.replace('"', '\\"')), encoding="utf-8")
        world = self.json()
        self.hexworld("render", "map.json", "--outputs", "pyramid,map", "--backend", "cpu", "--hide", "sites")
        self.open((self.dir / "index.html").as_uri() + "#cell=30,40&zoom=0", 800, 600)
        self.expect_hex(30, 40)

        x, y = self.centre(world, 30, 40)
        wanted = np.array(Image.open(self.dir / "map.png").convert("RGB"))[y - 200:y - 50, x - 300:x + 300]
        self.wait(lambda: np.array_equal(wanted, np.array(
            Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB"))[100:250, 100:700]))

        for row, col in (22, 31), (37, 50), (33, 29):
            at = self.centre(world, row, col) - (x, y) + (400, 300)
            self.mouse(*at.tolist())
            self.expect_hex(row, col)
            self.assertEqual(self.element("terrain").text.split(",")[0], world["tiles"][row][col].replace("_", " "))
        self.mouse(*at.tolist(), click=True)
        self.wait(lambda: self.browser.current_url.endswith("#cell=33,29&zoom=0"))
        self.element("in").click()
        self.wait(lambda: self.browser.current_url.endswith("#cell=33,29&zoom=1"))

        self.element("query").send_keys(world["places"]["sites"][0]["name"])
        self.assertEqual(self.element("results").text, "Nothing found")
        self.element("query").clear()
        self.element("query").send_keys("ærø")
        self.element("results").find_element("tag name", "button").click()
        self.expect_hex(*town["cell"])
        self.assertEqual(self.element("names").text, f"{NAME} ({town['kind']})")

    def test_from_a_server_a_crop_works_by_touch_and_asks_no_other_host(self):
        self.hexworld(*WORLD, "--crop", "11,20,40,50", "--outputs", "pyramid,json")
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.dir))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        address = f"http://127.0.0.1:{server.server_port}/"

        self.open(address + "#cell=30,45&zoom=0", 360, 640, touch=True)
        self.expect_hex(30, 45)
        world = self.json()
        at = self.centre(world, 15, 22) - self.centre(world, 20, 25) + (180, 320)
        self.touch([at.tolist()])
        self.expect_hex(25, 42)
        self.touch(*[[(180 - gap, 320), (180 + gap, 320)] for gap in (40, 50, 65, 80)])
        self.wait(lambda: self.browser.current_url.endswith("zoom=1"))

        for name in "query", "fit", "card", "link":
            box = self.element(name).rect
            self.assertTrue(box["x"] >= 0 and box["x"] + box["width"] <= 360 and box["height"] >= 40, name)
        asked = self.browser.execute_script("return performance.getEntriesByType('resource').map(each => each.name)")
        self.assertTrue(any("map_files" in name for name in asked))
        self.assertEqual([name for name in asked if not name.startswith(address)], [])


if __name__ == "__main__":
    unittest.main()
