"""A headless browser with a hand on it: Chromium, or Firefox if HEXWORLD_BROWSER is `firefox`."""
import functools
import http.server
import io
import os
import shutil
import tempfile
import threading
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from programs import SANITIZED

try:
    from selenium import webdriver
    from selenium.webdriver.common.actions.action_builder import ActionBuilder
    from selenium.webdriver.support.ui import WebDriverWait
except ImportError:
    webdriver = None

IS_FIREFOX = os.environ.get("HEXWORLD_BROWSER") == "firefox"
DESKTOP, PHONE = (1280, 800), (390, 720)
CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                  "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]


def start_chromium(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    browser = webdriver.Chrome(service=webdriver.chrome.service.Service(shutil.which("chromedriver")), options=options)
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)})
    return browser


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("security.fileuri.strict_origin_policy", True)  # As for users; the driver turns it off.
    service = webdriver.firefox.service.Service(shutil.which("geckodriver") or "geckodriver", log_path=os.devnull)
    return webdriver.Firefox(service=service, options=options)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@unittest.skipUnless(IS_FIREFOX or (webdriver and shutil.which("chromedriver")),
                     "needs chromium-driver and python3-selenium")
@unittest.skipIf(SANITIZED, "the page is the same from any build")
class BrowserTest(unittest.TestCase):
    """A class's tests share one browser and one folder, `self.dir`, in which downloads land."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="hexworld-test-")
        cls.addClassCleanup(folder.cleanup)
        cls.dir = Path(folder.name)
        cls.browser = (start_firefox if IS_FIREFOX else start_chromium)(cls.dir)
        cls.addClassCleanup(cls.browser.quit)

    @classmethod
    def serve(cls, folder):
        """The address of a folder, for as long as the class's tests run."""
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def tearDown(self):
        self.assertEqual(self.take_errors(), [])

    def take_errors(self):
        """Firefox's driver does not give the console."""
        return [] if IS_FIREFOX else [each["message"] for each in self.browser.get_log("browser")]

    def load(self, address, size=DESKTOP):
        self.browser.get("about:blank")
        self.is_touch = size == PHONE and not IS_FIREFOX
        if IS_FIREFOX:
            frame = self.script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.browser.set_window_size(size[0] + frame[0], size[1] + frame[1])
        else:
            self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
                "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": self.is_touch})
            self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": self.is_touch})
        self.browser.get(address)
        self.size = np.array(self.script("return [innerWidth, innerHeight]"))  # Firefox has a least width.
        self.pointer = self.size // 2

    def script(self, text, *args):
        """Firefox runs a driver's scripts where they cannot see the page's `let` and `const`."""
        return self.browser.execute_script(
            "return window.Function(arguments[0])(...[...arguments].slice(1))", text, *args)

    def element(self, name):
        return self.browser.find_element("id", name)

    def text(self, name):
        return self.element(name).text

    def middle_of(self, name):
        box = self.element(name).rect
        return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])

    def wait(self, condition, saying=""):
        return WebDriverWait(self.browser, 30, poll_frequency=0.02).until(lambda _: condition(), saying)

    def screenshot(self):
        return np.array(Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB"))

    def steps_to(self, hand, point):
        for step in np.linspace(self.pointer, point, 5)[1:]:
            hand.move_to_location(*map(int, step))
        self.pointer = np.array(point)

    def move_to(self, point):
        actions = ActionBuilder(self.browser, duration=0)
        self.steps_to(actions.pointer_action, point)
        actions.perform()

    def click_at(self, point):
        if self.is_touch:
            self.touch([point])
            return
        actions = ActionBuilder(self.browser, duration=0)
        self.steps_to(actions.pointer_action, point)
        actions.pointer_action.pointer_down().pointer_up()
        actions.perform()

    def click(self, name):
        self.click_at(self.middle_of(name))

    def drag(self, start, end):
        """It rests before it lets go, so that the map does not glide on."""
        self.move_to(start)
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.pointer_down()
        self.steps_to(actions.pointer_action, end)
        actions.pointer_action.pause(0.1).pointer_up()
        actions.perform()

    def wheel(self, distance):
        actions = ActionBuilder(self.browser)
        actions.wheel_action.scroll(*map(int, self.pointer), delta_y=distance)
        actions.perform()

    def touch(self, *steps):
        """Each step has a point for each finger. Only in Chromium."""
        for index, points in enumerate(steps):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": "touchMove" if index else "touchStart",
                "touchPoints": [{"x": int(x), "y": int(y)} for x, y in points]})
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
