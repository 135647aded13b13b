"""Bad days: earlier files stay whole, and the exit code and the message are true."""
import contextlib
import ctypes
import os
import resource
import signal
import subprocess
import time
import unittest
from pathlib import Path

from commands import SMALL, STANDARD_FILES, CommandTest
from programs import HEXWORLD, SANITIZED

PR_CAPBSET_DROP = 24
CAP_DAC_OVERRIDE = 1


def limit(kind, most):
    return lambda: resource.setrlimit(kind, (most, most))


def obey_permissions():
    """Takes from a child that runs as root its leave to write anywhere."""
    ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0)


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.hexworld(*SMALL)
        self.earlier = self.contents()

    def test_a_full_disk_leaves_every_earlier_file(self):
        largest = max(map(len, self.earlier.values()))
        for room in (0, 100, largest // 2):
            self.refused(*SMALL, "--seed", 6, code=1, saying="cannot write",
                         preexec_fn=limit(resource.RLIMIT_FSIZE, room))
        self.refused("edit", "map.json", "--set", "0,0=wheat", "0,1=clay", code=1, saying="cannot write",
                     preexec_fn=limit(resource.RLIMIT_FSIZE, 100))

    def test_a_read_only_folder_is_refused(self):
        self.dir.chmod(0o555)
        self.addCleanup(self.dir.chmod, 0o755)
        probe = subprocess.run(["touch", self.dir / "probe"], preexec_fn=obey_permissions, capture_output=True)
        if probe.returncode == 0:
            self.skipTest("this user may write anywhere")
        for args in (SMALL, [*SMALL, "--out", "a/b"], ["edit", "map.json", "--set", "0,0=wheat", "0,1=clay"]):
            self.refused(*args, code=1, saying="Permission denied", preexec_fn=obey_permissions)

    def test_a_file_in_place_of_the_folder_is_refused(self):
        for folder in ("map.png", "map.png/below"):
            self.refused(*SMALL, "--out", folder, code=1, saying="Not a directory")

    def is_writing(self, process):
        for link in Path(f"/proc/{process.pid}/fd").iterdir():
            with contextlib.suppress(OSError):
                if os.readlink(link).startswith(f"{self.dir.resolve()}/") and link.stat().st_size > 0:
                    return True
        return False

    def stop_while_writing(self, number):
        command = [HEXWORLD, "--backend", "cpu", "--threads", "2", "--scale", "8", "--compression", "small"]
        with subprocess.Popen(command, cwd=self.dir, stderr=subprocess.PIPE, text=True) as process:
            while not self.is_writing(process):
                self.assertIsNone(process.poll())
                time.sleep(0.005)
            process.send_signal(number)
            said = process.communicate()[1]
        self.assertEqual(process.returncode, -number, said)
        return said

    def test_an_interrupt_cleans_up_says_so_and_dies_of_the_signal(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            self.assertIn(f"interrupted by {number.name}", self.stop_while_writing(number))
            self.assertTrue(self.contents() == self.earlier)

    def test_kill_9_leaves_no_half_written_file_under_a_final_name(self):
        self.stop_while_writing(signal.SIGKILL)
        self.assertTrue({name: data for name, data in self.contents().items() if name[0] != "."} == self.earlier)

    def test_a_closed_pipe_is_exit_1(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        endless = [*map(str, SMALL), "--outputs", "none", "--digest", "--seeds", f"1..{10**15}"]
        for args in (["params"], ["--help"], ["--version"], endless):
            done = subprocess.run([HEXWORLD, *args], stdout=writing, stderr=subprocess.PIPE, text=True, timeout=60)
            self.assertEqual(done.returncode, 1)
            self.assertIn("cannot write to standard output", done.stderr)

    def test_closed_standard_streams_do_not_end_up_in_a_file(self):
        subprocess.run([HEXWORLD, *map(str, SMALL), "--timings"], cwd=self.dir, check=True,
                       preexec_fn=lambda: os.closerange(0, 3))
        self.assertTrue(self.contents() == self.earlier)

    def test_two_runs_into_one_folder_never_mix_a_file(self):
        size = ["--rows", "100", "--cols", "100", "--backend", "cpu", "--quiet"]
        for seed in "12":
            self.hexworld(*size, "--seed", seed, "--out", seed)
        for _ in range(3):
            runs = [subprocess.Popen([HEXWORLD, *size, "--seed", seed, "--out", "both"], cwd=self.dir) for seed in "12"]
            self.assertEqual([run.wait() for run in runs], [0, 0])
            self.assertEqual(self.names("both"), STANDARD_FILES)
            for name, data in self.contents("both").items():
                self.assertTrue(data in (self.contents("1")[name], self.contents("2")[name]), name)

    @unittest.skipIf(SANITIZED, "sanitizers reserve more address space than the limit")
    def test_a_world_past_available_memory_is_refused_with_the_figure(self):
        self.refused("--rows", 16384, "--cols", 16384, "--plan-step", 1, "--backend", "cpu", "--out", "new",
                     saying="MB of memory", preexec_fn=limit(resource.RLIMIT_AS, 1 << 30))


if __name__ == "__main__":
    unittest.main()
