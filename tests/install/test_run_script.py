"""./run, on a stand-in project whose program prints the folder that it was built from."""
import os
import shutil
import subprocess
import unittest

from programs import SANITIZED, SOURCE, ProgramTest

PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(stand_in NONE)
configure_file(program hexworld)
add_custom_target(programs)
if(EXISTS ${PROJECT_SOURCE_DIR}/cmocka)
    enable_testing()
    add_subdirectory(tests)
endif()
"""
# Says that every package is installed, so that apt is never run.
DPKG_QUERY = '#!/bin/sh\nshift 3\necho "$@" >"$0.asked"\nfor package; do echo "$package installed"; done\n'


@unittest.skipIf(SANITIZED, "it builds nothing of ours")
class RunScript(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, text in {"first/CMakeLists.txt": PROJECT, "first/program": "#!/bin/sh\necho @PROJECT_SOURCE_DIR@\n",
                           "first/tests/CMakeLists.txt": "add_test(NAME one COMMAND true)\n",
                           "first/run": (SOURCE / "run").read_text(), "bin/dpkg-query": DPKG_QUERY}.items():
            (self.dir / name).parent.mkdir(parents=True, exist_ok=True)
            (self.dir / name).write_text(text)
            (self.dir / name).chmod(0o755)
        self.assertEqual(self.run_in("first"), "first")

    def run_in(self, checkout, *args):
        done = subprocess.run([self.dir / checkout / "run", *args], capture_output=True, text=True,
                              env={**os.environ, "PATH": f"{self.dir}/bin:{os.environ['PATH']}"})
        self.assertEqual(done.returncode, 0, done.stderr)
        return os.path.basename(done.stdout.strip())

    def test_a_copy_and_a_move_build_their_own_source(self):
        shutil.copytree(self.dir / "first", self.dir / "copy")
        self.assertEqual(self.run_in("copy"), "copy")
        (self.dir / "first").rename(self.dir / "moved")
        self.assertEqual(self.run_in("moved"), "moved")

    def test_cmocka_may_come_after_the_first_build(self):
        (self.dir / "first/cmocka").touch()
        self.run_in("first", "test")

    def test_only_its_own_step_needs_a_cross_compiler(self):
        (self.dir / "first/cmocka").touch()
        (self.dir / "first/.ci").mkdir()
        (self.dir / "first/.ci/check").symlink_to(shutil.which("true"))
        for args, wanted in {"test": [], "check format": [], "check format arm": ["aarch64"],
                             "check": ["aarch64", "mingw"]}.items():
            self.run_in("first", *args.split())
            asked = (self.dir / "bin/dpkg-query.asked").read_text()
            self.assertEqual([name for name in ("aarch64", "mingw") if name in asked], wanted, args)


if __name__ == "__main__":
    unittest.main()
