"""The installed tree, the .deb, and a build from a clone, each used from outside the checkout."""
import json
import os
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SANITIZED, SOURCE, page, run

STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def examples():
    """Each C example of the manual by its name, with the output that follows it, if any."""
    pattern = r"```c\n(/\* (\w+)\.c.*?)```\n(?:\n```text\n(.*?)```)?"
    text = page("library.md") + page("hextille.md") + page("large-worlds.md")
    found = {name: (code, output) for code, name, output in re.findall(pattern, text, re.S)}
    assert len(found) == text.count("```c\n") and {"cells", "keep"} <= found.keys()
    return found


@unittest.skipIf(SANITIZED, "a sanitized library needs a sanitized program")
class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="hexworld-install-")
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)

    def setUp(self):
        self.dir = Path(tempfile.mkdtemp(dir=self.root))

    def assert_python_generates(self, prefix):
        script = "import hexworld; print(hexworld.generate(seed=7, rows=9, cols=8).planes['dy'].shape)"
        found = run(sys.executable, "-c", script, env={"PYTHONPATH": prefix / "lib/python3/dist-packages"})
        self.assertEqual(found.strip(), "(9, 8)")

    def assert_does_the_main_job(self, prefix):
        run(prefix / "bin/hexworld", cwd=self.dir)
        for name in "map.png", "topography.png":
            self.assertEqual((self.dir / name).read_bytes()[:4], b"\x89PNG")
        world = json.loads((self.dir / "map.json").read_text())
        self.assertEqual((world["seed"], len(world["tiles"]), len(world["tiles"][0])), (5, 200, 300))
        for name in "LICENSE", "copyright":
            self.assertIn("the hexworld authors", (prefix / "share/doc/hexworld" / name).read_text())
        for name in "DejaVu", "glad", "xxHash", "stb", "cglm", "Leaflet":
            self.assertIn(name, (prefix / "share/doc/hexworld/NOTICE").read_text())


class InstalledTree(InstallTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        run("cmake", "--install", BUILD, "--prefix", cls.root / "first")
        cls.prefix = (cls.root / "first").rename(cls.root / "moved")
        cls.lib = next(cls.prefix.rglob("libhexworld.a")).parent
        cls.headers = sorted((cls.prefix / "include/hexworld").iterdir())

    def assert_example_runs(self, name, program, shared):
        self.assertEqual("libhexworld.so.2" in run("readelf", "-d", program), shared)
        output = run(program, cwd=self.dir, env={"LD_LIBRARY_PATH": str(self.lib)})
        self.assertEqual(output, self.cells_by_the_program() if name == "cells" else examples()[name][1])

    def cells_by_the_program(self):
        run(self.prefix / "bin/hexworld", "--seed", 42, "--rows", 20, "--cols", 30, "--outputs", "json",
            cwd=self.dir)
        world = json.loads((self.dir / "map.json").read_text())
        return "".join(f"{row},{col} {world['tiles'][row][col]} {world['elevation'][row][col]}\n"
                       for row in range(20) for col in range(30))

    def test_has_the_program_its_manual_and_completion(self):
        self.assert_does_the_main_job(self.prefix)
        for name in "man/man1/hexworld.1", "bash-completion/completions/hexworld", "doc/hexworld/library.md":
            self.assertTrue((self.prefix / "share" / name).is_file(), name)
        self.assertEqual((self.prefix / "bin/hexworld-view").exists(), (BUILD / "hexworld-view").exists())

    def test_python_finds_the_library_beside_the_package(self):
        self.assert_python_generates(self.prefix)

    def test_each_library_defines_what_the_headers_declare_and_nothing_else(self):
        text = "".join(header.read_text() for header in self.headers)
        declared = set(re.findall(r"^HW_API [^(;]*?(hw_\w+)\(", text, re.M))
        self.assertIn("hw_version", declared)
        for flag, name in ("--dynamic", "libhexworld.so"), ("--extern-only", "libhexworld.a"):
            listing = run("nm", flag, "--defined-only", self.lib / name)
            self.assertEqual(set(re.findall(r"^\w+ \w (\S+)$", listing, re.M)), declared, name)

    def test_each_header_compiles_alone_as_c_and_as_cpp_and_is_in_the_umbrella(self):
        flags = [*STRICT, "-fsyntax-only", "-I", self.prefix / "include"]
        run("cc", "-x", "c", "-std=c11", *flags, *self.headers)
        run("c++", "-x", "c++", "-std=c++11", *flags, *self.headers)
        umbrella = (self.prefix / "include/hexworld/hexworld.h").read_text()
        self.assertEqual({*re.findall(r"<hexworld/(.*)>", umbrella), "hexworld.h"},
                         {header.name for header in self.headers})

    def test_a_cpp_program_links_and_has_the_packages_version(self):
        env = {"PKG_CONFIG_PATH": str(self.lib / "pkgconfig"), "LD_LIBRARY_PATH": str(self.lib)}
        flags = run("pkg-config", "--cflags", "--static", "--libs", "hexworld", env=env).split()
        flags[flags.index("-lhexworld")] = "-l:libhexworld.a"
        code = "#include <cstdio>\n#include <hexworld/hexworld.h>\nint main() { std::puts(hw_version()); }"
        run("c++", "-x", "c++", "-", "-o", self.dir / "version", *flags, text=code)
        self.assertEqual(run(self.dir / "version"), run("pkg-config", "--modversion", "hexworld", env=env))

    def test_the_manuals_examples_run_through_pkg_config(self):
        commands = dict(re.findall(r"^\| (Shared|Static) \| `(.*)` \|$", page("library.md"), re.M))
        for name, (code, _) in examples().items():
            (self.dir / f"{name}.c").write_text(code)
            for kind in "Shared", "Static":
                with self.subTest(name=name, kind=kind):
                    run("sh", "-c", " ".join([commands[kind].replace("cells", name), *STRICT]), cwd=self.dir,
                        env={"PKG_CONFIG_PATH": str(self.lib / "pkgconfig")})
                    self.assert_example_runs(name, self.dir / name, kind == "Shared")

    def test_the_manuals_examples_run_through_find_package(self):
        start, target = re.search(r"```cmake\n(.*?)(add_executable.*?)```", page("library.md"), re.S).groups()
        for name, (code, _) in examples().items():
            (self.dir / f"{name}.c").write_text(code)
            shared = target.replace("cells", name)
            start += shared + shared.replace(f"({name} ", f"({name}_static ").replace("::hexworld", "::static")
        (self.dir / "CMakeLists.txt").write_text(start + "find_package(hexworld 1 REQUIRED)\n")
        run("cmake", "-S", ".", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=self.dir)
        run("cmake", "--build", "build", cwd=self.dir)
        for name in examples():
            with self.subTest(name=name):
                self.assert_example_runs(name, self.dir / "build" / name, True)
                self.assert_example_runs(name, self.dir / "build" / f"{name}_static", False)


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs dpkg-dev")
class DebianPackage(InstallTest):
    def test_names_its_dependencies_and_does_the_main_job(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.root, cwd=self.root)
        [package] = self.root.glob("hexworld_*.deb")
        depends = run("dpkg-deb", "--field", package, "Depends")
        for name in "libc6", "libpng", "libzstd", "libyajl", "libutf8proc":
            self.assertIn(name, depends)
        self.assertNotIn("libegl", depends)
        self.assertRegex(run("dpkg-deb", "--field", package, "Recommends"), "libegl1.*mesa")

        run("dpkg-deb", "-x", package, self.root / "unpacked")
        prefix = self.root / "unpacked/usr"
        self.assert_does_the_main_job(prefix)
        self.assert_python_generates(prefix)
        self.assertIn(" T hw_version", run("nm", next(prefix.rglob("libhexworld.a"))))


@unittest.skipUnless((SOURCE / ".git").exists() and shutil.which("git"), "needs a git checkout")
class FreshClone(InstallTest):
    def test_builds_installs_and_does_the_main_job_once_the_clone_is_gone(self):
        clone = self.root / "clone"
        run("git", "clone", "--quiet", "--depth", 1, SOURCE.as_uri(), clone)
        run("cmake", "-S", clone, "-B", clone / "build", "-DHEXWORLD_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None")
        run("cmake", "--build", clone / "build", "--target", "programs", "--parallel", len(os.sched_getaffinity(0)))
        run("cmake", "--install", clone / "build", "--prefix", self.root / "prefix")
        shutil.rmtree(clone)
        self.assert_does_the_main_job(self.root / "prefix")


if __name__ == "__main__":
    unittest.main()
