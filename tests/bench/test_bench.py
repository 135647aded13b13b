"""The benchmark runs, and reports what it should. No time is judged here."""
import json
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from programs import BUILD, SANITIZED, SOURCE, ProgramTest

sys.path.insert(0, str(SOURCE / "bench"))
import chart  # noqa: E402
import report  # noqa: E402
import section_scale  # noqa: E402
import section_share  # noqa: E402
from measure import Measurement  # noqa: E402


@unittest.skipIf(SANITIZED, "the benchmark is for optimised builds")
class Benchmark(ProgramTest):
    def test_a_quick_run_has_both_backends_their_stages_and_a_peer(self):
        done = subprocess.run([sys.executable, SOURCE / "bench/bench.py", "--build", BUILD, "--quick", "--repeats", "1",
                               "--peer", "a<b=true", "--peer-noise", "echo 1000",
                               "--json", "out.json", "--chart", "out.svg"],
                              cwd=self.dir, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        for words in ("200 x 300 cpu | 200 x 300 gpu", "| drainage |", "of which gl read-back",
                      "beside a<b", "equal in every run"):
            self.assertIn(words, done.stdout)
        drawn = "".join(ElementTree.parse(self.dir / "out.svg").getroot().itertext())
        self.assertIn("CPU, 1 thread", drawn)
        self.assertIn("512", drawn)

        found = json.loads((self.dir / "out.json").read_text())
        self.assertEqual(found["noise"]["peer_samples_per_second"], 1000)
        self.assertLess(found["jobs"][0]["peak_bytes"], 100e6)
        found["jobs"][1]["digest"] = "0"
        self.assertIn("DIFFER at 200 x 300", report.markdown(found))

    def test_a_gpu_wins_from_the_size_after_which_it_never_loses(self):
        cpu = [[256, 10], [512, 20], [1024, 30], [2048, 30]]
        gpu = [[256, 11], [512, 5], [1024, 31], [2048, 90]]
        self.assertEqual(section_scale.wins_from(gpu, cpu), 1024)
        self.assertIsNone(section_scale.wins_from(cpu, gpu))
        lines = [{"name": "CPU", "kind": "cpu", "rates": cpu},
                 {"name": "a<b", "kind": "hardware", "rates": gpu, "wins_from_side": 1024}]
        drawn = "".join(ElementTree.fromstring(chart.draw({"lines": lines}, "c&d")).itertext())
        for words in "a<b", "c&d", "wins from 1,024":
            self.assertIn(words, drawn)

    def test_only_what_a_shader_runs_counts_as_the_gpus(self):
        run = Measurement(10, 0, "", stages={"relief": 1, "erosion": 1, "blocks": 7},
                          details={"tectonics pass": 0.5, "passes": 5, "dice": 1, "delivery": 0.5})
        self.assertEqual(section_share.split(run)["kept_seconds"], 4.5)
        timings = self.hexworld("--rows", 2100, "--cols", 2100, "--outputs", "none", "--digest", "--timings",
                                "--backend", "cpu").stderr
        for name in [*section_share.SHADED, *section_share.SHADED.values(), *section_share.BLOCK_PARTS]:
            self.assertRegex(timings, f"ms  {name}( \\(|\n)")


if __name__ == "__main__":
    unittest.main()
