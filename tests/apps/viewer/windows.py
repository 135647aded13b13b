"""Runs the viewer on a display of its own, and drives it with real events.

Nothing here sleeps for a result: it asks again until the title, the pixels or a file say so."""
import contextlib
import ctypes
import glob
import os
import shutil
import signal
import subprocess
import time
import unittest

import numpy
from PIL import Image, ImageGrab

from programs import BUILD, HEXWORLD, SANITIZED, ProgramTest

PATIENCE_SECONDS = 120
WIDTH, HEIGHT = 800, 560
TOOLBAR, STATUS, PANEL = 42, 28, 348
MAP_WIDTH, MAP_HEIGHT = WIDTH - PANEL, HEIGHT - TOOLBAR - STATUS
OFF_THE_MAP = 2, 2
KEY_DELAY_MS = 4  # GLFW takes two presses of a key in one millisecond for one.

needs_viewer = unittest.skipUnless((BUILD / "hexworld-view").exists(), "the viewer was not built")


class ClientMessage(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("send_event", ctypes.c_int),
                ("display", ctypes.c_void_p), ("window", ctypes.c_ulong), ("message_type", ctypes.c_ulong),
                ("format", ctypes.c_int), ("data", ctypes.c_long * 24)]


class Desktop:
    """What a window manager and a desktop would do, which xdotool cannot."""

    def __init__(self, name):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.x11.XCloseDisplay(self.display)

    def atom(self, name):
        return self.x11.XInternAtom(self.display, name.encode(), False)

    def close_window(self, window):
        client_message = 33
        event = ClientMessage(type=client_message, window=window, message_type=self.atom("WM_PROTOCOLS"), format=32)
        event.data[0] = self.atom("WM_DELETE_WINDOW")
        self.x11.XSendEvent(self.display, ctypes.c_ulong(window), False, ctypes.c_long(0), ctypes.byref(event))

    def least_size(self, window):
        hints, supplied = (ctypes.c_int * 32)(), ctypes.c_long()
        self.x11.XGetWMNormalHints(self.display, ctypes.c_ulong(window), hints, ctypes.byref(supplied))
        return tuple(hints[6:8])  # After a long of flags and four ints.

    def set_dpi(self, dpi):
        text = f"Xft.dpi: {dpi}\n".encode()
        root, name, kind = map(ctypes.c_ulong, (self.x11.XDefaultRootWindow(self.display),
                                                self.atom("RESOURCE_MANAGER"), self.atom("STRING")))
        self.x11.XChangeProperty(self.display, root, name, kind, 8, 0, text, len(text))


def locate(part, whole):
    """Where the pixels of `part` lie in `whole`, as (x, y), or None. Both are RGB."""
    height, width, _ = part.shape
    row, data, stride = part[height // 2].tobytes(), whole.tobytes(), whole.shape[1] * 3
    at = data.find(row)
    while at >= 0:
        x, y = at % stride // 3, at // stride - height // 2
        if numpy.array_equal(whole[y:y + height, x:x + width], part):
            return x, y
        at = data.find(row, at + 1)
    return None


@needs_viewer
@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
class WindowTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", f"{2 * WIDTH}x{2 * HEIGHT}x24",
                                   "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.display = f":{int(server.stdout.readline())}"
        cls.env = {"DISPLAY": cls.display}
        if SANITIZED:
            # Once Mesa's driver is unloaded, what its globals held looks leaked. This keeps it loaded.
            cls.env["LD_PRELOAD"] = " ".join(glob.glob("/usr/lib/*/dri/swrast_dri.so"))
            cls.env["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"

    def until(self, probe, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := probe()):
            self.assertIsNone(self.viewer.poll(), f"it ended before {what}: {self.messages()}")
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting for {what}; the title is {self.title()!r}")
            time.sleep(0.01)
        return found

    def xdo(self, *words, check=True):
        return subprocess.run(["xdotool", *map(str, words)], env={**os.environ, "DISPLAY": self.display}, check=check,
                              capture_output=True, text=True).stdout.strip()

    def messages(self):
        return (self.dir / "stderr").read_text()

    def open(self, *args):
        """Starts the viewer, and waits until it shows a world."""
        self.xdo("mousemove", *OFF_THE_MAP)
        with open(self.dir / "stderr", "w") as messages:
            self.viewer = subprocess.Popen([HEXWORLD, "view", "--window", f"{WIDTH}x{HEIGHT}", *map(str, args)],
                                           cwd=self.dir, env={**os.environ, **self.env}, stderr=messages)
        self.addCleanup(self.viewer.wait)
        self.addCleanup(self.viewer.kill)
        self.window = ""
        self.window = self.until(lambda: self.xdo("search", "--all", "--pid", self.viewer.pid, "--name",
                                                  "[0-9] - hexworld", check=False), "a world")

    def title(self):
        return self.xdo("getwindowname", self.window, check=False)

    def expect_title(self, text):
        self.until(lambda: text in self.title(), f"{text!r} in the title")

    def expect_exit(self, code=0):
        self.assertEqual(self.viewer.wait(PATIENCE_SECONDS), code, self.messages())

    def quit(self):
        self.keys("ctrl+q")
        self.expect_exit()

    @contextlib.contextmanager
    def at_once(self):
        """The events of the block all come between two frames, as they may on a busy machine."""
        self.viewer.send_signal(signal.SIGSTOP)
        yield
        self.viewer.send_signal(signal.SIGCONT)

    def keys(self, *names):
        self.xdo("key", "--delay", KEY_DELAY_MS, *names)

    def enter(self, text):
        self.xdo("type", "--delay", KEY_DELAY_MS, "--", text)
        self.keys("Return")

    def click(self, x, y, button=1):
        self.xdo("mousemove", x, y, "click", "--delay", 0, button, "mousemove", *OFF_THE_MAP)

    def drag(self, start, end, button=1):
        self.xdo("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button,
                 "mousemove", *OFF_THE_MAP)

    def save(self, key, name, last_file=None):
        self.keys(key)
        self.enter(name)
        self.until((self.dir / (last_file or name)).exists, name)

    def grab(self, width=MAP_WIDTH, height=MAP_HEIGHT, top=TOOLBAR):
        return numpy.asarray(ImageGrab.grab((0, top, width, top + height), xdisplay=self.display).convert("RGB"))

    def picture(self, folder="."):
        return numpy.asarray(Image.open(self.dir / folder / "map.png").convert("RGB"))

    def find_view(self, picture, **area):
        """Waits until the map's part of the window is a part of `picture`, and returns its corner there."""
        return self.until(lambda: locate(self.grab(**area), picture), "a part of the picture")

    def expect_view(self, picture, x, y):
        part = picture[y:y + MAP_HEIGHT, x:x + MAP_WIDTH]
        self.until(lambda: numpy.array_equal(self.grab(), part), f"the picture at {x}, {y}")
