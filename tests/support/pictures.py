"""What the tests of boards and exports share: pictures as arrays, the odd-r grid, and peak memory."""
import subprocess
import sys
import unittest

import numpy as np
from PIL import Image

from programs import HEXWORLD, SANITIZED, ProgramTest

# A child starts with its parent's peak, so a small interpreter runs the program.
_MEASURE = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
            "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")

measures_memory = unittest.skipIf(SANITIZED, "sanitizers hold on to freed memory")


def neighbours(row, col):
    """Clockwise from the east."""
    west = col - 1 + row % 2
    return [(row, col + 1), (row + 1, west + 1), (row + 1, west), (row, col - 1), (row - 1, west), (row - 1, west + 1)]


class PictureTest(ProgramTest):
    def rgba(self, name):
        with Image.open(self.dir / name) as picture:
            return np.array(picture.convert("RGBA"))

    def assert_streams(self, small, large):
        """The arguments in `large` write far more than those in `small`, in about the same memory."""
        def peak_mb(args):
            command = [sys.executable, "-S", "-c", _MEASURE, HEXWORLD, *args.split(), "--threads=2", "--quiet"]
            return int(subprocess.run(command, cwd=self.dir, check=True, capture_output=True).stdout) / 1024

        self.assertLess(peak_mb(large), peak_mb(small) + 16)
