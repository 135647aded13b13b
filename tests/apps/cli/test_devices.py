"""The command line with a GPU that is sound, dead or dying, and the check of a device."""
import json
import re
import unittest

from PIL import Image

from commands import CommandTest
from programs import BUILD

JOB = ("--rows", 20, "--cols", 30, "--seed", 3)
SOUND, DEAD, WRONG_BITS = range(3)  # As in mock_egl.h.
OPENING_CALLS = 1


def mock(fault, sound_calls, is_hardware=False):
    return {"LD_LIBRARY_PATH": str(BUILD / "mock_egl"), "MOCK_EGL": f"{fault} {sound_calls} {int(is_hardware)}"}


def counters(done):
    return {name: int(value) for value, name in re.findall(r"^ *(\d+)  (.+)$", done.stderr, re.M)}


class Faults(CommandTest):
    def test_gpu_exits_1_and_writes_nothing_when_the_device_is_dead_or_dies(self):
        for calls, words in ((0, "runs no shaders"), (OPENING_CALLS + 2, "stopped working while generating")):
            self.refused(*JOB, "--backend", "gpu", saying=words, code=1, env=mock(DEAD, calls))

    def test_auto_warns_and_writes_the_right_files(self):
        digest = self.hexworld(*JOB, "--backend", "cpu", "--out", "cpu", "--digest").stdout
        done = self.hexworld(*JOB, "--device", 0, "--digest", "--out", "auto", env=mock(DEAD, OPENING_CALLS + 2))
        self.assertEqual(done.stdout, digest)
        self.assertIn("warning: the work was done again on the CPU", done.stderr)
        for name in ("map.png", "topography.png"):
            with Image.open(self.dir / "auto" / name) as found, Image.open(self.dir / "cpu" / name) as wanted:
                self.assertTrue(found.convert("RGBA").tobytes() == wanted.convert("RGBA").tobytes(), name)


class Auto(CommandTest):
    def test_a_small_job_opens_no_gpu(self):
        done = self.hexworld(*JOB, "--timings", env=mock(SOUND, 0, is_hardware=True))
        self.assertIn("auto chose the CPU: the work is too small", done.stderr)
        self.assertEqual(counters(done), {})

    def test_a_named_device_shares_the_work_with_the_cpu(self):
        size = ("--rows", 256, "--cols", 256)
        done = self.hexworld(*size, "--device", 0, "--outputs", "none", "--digest", "--timings")
        self.assertEqual(done.stdout, self.digest(*size, "--backend", "cpu"))
        self.assertGreater(counters(done)["jobs on the GPU"], 0)
        self.assertGreater(counters(done)["jobs on the CPU beside it"], 0)


class Traffic(CommandTest):
    def test_few_bytes_a_cell_go_up_and_the_cpu_runs_no_pass(self):
        found = counters(self.hexworld("--rows", 1024, "--cols", 1024, "--plan-step", 16, "--backend", "gpu",
                                       "--outputs", "none", "--timings"))
        self.assertLess(found["bytes up"] / 1024 ** 2, 6)
        self.assertEqual(found["jobs on the CPU beside it"], 0)


class Check(CommandTest):
    def test_a_sound_device_passes_for_each_work(self):
        done = self.hexworld("devices", "--check", "--json", "--seconds", 0, "--device", 0)
        checks = json.loads(done.stdout)["devices"][0]["checks"]
        self.assertEqual([(check["name"], check["same_bits"]) for check in checks],
                         [("generator", True), ("compositor", True)])
        for check in checks:
            self.assertEqual([size["side"] for size in check["sizes"]], [256])
            self.assertGreater(min(check["sizes"][0]["cpu_us"], check["sizes"][0]["gpu_us"], check["start_us"]), 0)

    def test_a_device_that_gives_wrong_bits_fails(self):
        done = self.hexworld("devices", "--check", code=1, env=mock(WRONG_BITS, 0))
        self.assertRegex(done.stdout, r"generator +NO: .*\n +compositor +NO: .*pixels")


if __name__ == "__main__":
    unittest.main()
