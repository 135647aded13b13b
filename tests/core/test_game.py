"""A game that links the core, and one that fetches hexworld with CMake, each get what the whole library gives."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SANITIZED, SOURCE, ProgramTest, page, run

GAME = SOURCE / "tests/core/game.c"
CORE = BUILD / "libhexworld-core.a"
NO_LIBRARIES = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("PkgConfig", "PNG", "ZLIB")]

# Its flags would break or change a careless library, and its targets have the names that one might use.
PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(game C)
set(CMAKE_C_STANDARD 99)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-ffast-math -Werror=pedantic)
include_directories(own)
enable_testing()
foreach(name programs benchmark_programs fuzzers glad hexworld public_headers test_support package_files)
    add_custom_target(${name})
endforeach()

@FETCH@
foreach(name core static hexworld)
    if(TARGET hexworld::${name})
        add_executable(with_${name} game.c)
        target_link_libraries(with_${name} PRIVATE hexworld::${name})
        set_target_properties(with_${name} PROPERTIES EXPORT_COMPILE_COMMANDS ON)
    endif()
endforeach()
"""


def build_game(program, *libraries):
    run("cc", "-std=c11", "-I", SOURCE / "src/include", GAME, "-o", program, *libraries)
    return program


def global_names(library):
    return set(re.findall(r"^\w+ \w (\S+)$", run("nm", "--extern-only", "--defined-only", library), re.M))


@unittest.skipIf(SANITIZED, "a sanitized library needs a sanitized program")
class Game(ProgramTest):
    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory(prefix="hexworld-test-") as folder:
            cls.wanted = run(build_game(Path(folder, "whole"), "-L", BUILD, "-lhexworld", f"-Wl,-rpath,{BUILD}"))

    def write(self, name, text):
        (self.dir / name).parent.mkdir(parents=True, exist_ok=True)
        (self.dir / name).write_text(text)

    def test_the_core_needs_only_the_c_library_and_gives_the_same_cells_places_and_pixels(self):
        self.assertEqual(run(build_game(self.dir / "game", CORE, "-lm", "-pthread")), self.wanted)
        lines = dict(line.split(" ", 1) for line in self.wanted.splitlines())
        self.assertEqual(int(lines["whole"].split()[0], 16),
                         int(self.digest("--seed", 7, "--rows", 50, "--cols", 50), 16))
        self.assertEqual(len({lines[name] for name in "whole terrain settled edited crop sketch heights".split()}), 7)
        self.assertEqual(lines["sparse"], lines["crop"])
        self.assertIn("town", lines)

    def test_the_core_says_what_it_cannot_do(self):
        found = run(build_game(self.dir / "game", CORE, "-lm", "-pthread"), "more")
        lines = dict(line.split(": ", 1) for line in found.splitlines())
        for name in "sketch", "elevation", "names", "art", "terrain":
            self.assertRegex(lines[name], "mine: hexworld::core reads no files; .*link the whole library")
        self.assertIn("hw_config_set_sketch", lines["sketch"])
        self.assertIn("has no OpenGL", lines["gpu"])
        self.assertIn("names are not drawn: hexworld::core has no fonts", lines["warning"])

    def test_the_core_defines_each_public_name_that_is_not_marked_and_no_other(self):
        wanted = set()
        for header in (SOURCE / "src/include/hexworld").iterdir():
            text = header.read_text()
            if "None of it is in the core" not in text:
                wanted |= set(re.findall(r"^HW_API (?!HW_NOT_IN_CORE)[^(;]*?(hw_\w+)\(", text, re.M))
        self.assertEqual(global_names(CORE), wanted)

    def test_without_the_other_libraries_the_core_alone_configures_and_installs(self):
        build, prefix = self.dir / "build", self.dir / "prefix"
        refused = subprocess.run(["cmake", "-S", SOURCE, "-B", build, *NO_LIBRARIES], capture_output=True, text=True)
        self.assertNotEqual(refused.returncode, 0)
        self.assertRegex(refused.stderr, r"(?s)libpng-dev.*-DHEXWORLD_CORE_ONLY=ON")

        run("cmake", build, "-DHEXWORLD_CORE_ONLY=ON", "-DCMAKE_INSTALL_LIBDIR=lib")
        shutil.copy(CORE, build)  # The test below compiles it.
        run("cmake", "--install", build, "--prefix", prefix)
        self.assertEqual([path.name for path in prefix.glob("lib/lib*")], [CORE.name])

        shutil.copy(GAME, self.dir / "cells.c")
        run("sh", "-c", re.search(r"^\| Core \| `(.*)` \|$", page("library.md"), re.M)[1], cwd=self.dir,
            env={"PKG_CONFIG_LIBDIR": str(prefix / "lib/pkgconfig")})
        self.assertEqual(run(self.dir / "cells"), self.wanted)

        shutil.copy(GAME, self.dir)
        self.write("CMakeLists.txt", PROJECT.replace("@FETCH@", "find_package(hexworld 2 REQUIRED)"))
        run("cmake", "-S", self.dir, "-B", self.dir / "user", f"-DCMAKE_PREFIX_PATH={prefix}", *NO_LIBRARIES)
        run("cmake", "--build", self.dir / "user")
        self.assertEqual(run(self.dir / "user/bin/with_core"), self.wanted)

    def assert_settings_are_the_games(self, build):
        cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.M))
        self.assertEqual((cache["CMAKE_BUILD_TYPE"], cache["CMAKE_C_FLAGS"]), ("", ""))
        self.assertEqual([name for name in cache if re.match("CPACK|CMAKE_PROJECT_VERSION|ZSTD|GLAD|PYTHON", name)], [])

        commands = json.loads((build / "compile_commands.json").read_text())
        self.assertEqual({Path(entry["file"]).name for entry in commands}, {"game.c"})
        for entry in commands:
            flags = {word for word in entry["command"].split() if re.match("-[WfDOsw]", word)}
            self.assertEqual(flags, {"-ffast-math", "-Werror=pedantic", "-std=gnu99"})

        self.assertIn("Total Tests: 0", run("ctest", "-N", cwd=build))
        self.assertEqual(list(build.rglob("CPack*")), [])
        run("cmake", "--install", build, "--prefix", self.dir / "prefix")
        self.assertFalse((self.dir / "prefix").exists())

    @unittest.skipUnless((SOURCE / ".git").exists() and shutil.which("git"), "needs a git checkout")
    def test_fetch_content_gives_the_core_on_a_bare_machine_and_all_three_on_a_full_one(self):
        fetch = re.search(r"```cmake\n(include\(FetchContent\).*?MakeAvailable.*?\n)", page("library.md"), re.S)[1]
        fetch = fetch.replace("file:///path/to/hexworld", SOURCE.as_uri())
        fetch = fetch.replace("GIT_TAG main", "GIT_TAG " + run("git", "rev-parse", "HEAD", cwd=SOURCE).strip())
        self.write("CMakeLists.txt", PROJECT.replace("@FETCH@", fetch))
        shutil.copy(GAME, self.dir)
        self.write("own/base/error.h", "#error the game's own header\n")
        for name in "png.h", "zlib.h", "zstd.h", "xxhash.h", "utf8proc.h", "yajl/yajl_gen.h", "yajl/yajl_parse.h":
            self.write(f"absent/{name}", "#error not installed\n")
        build = self.dir / "build"
        make = ["cmake", "--build", build, "--parallel", len(os.sched_getaffinity(0))]

        bare = subprocess.run(["cmake", "-S", self.dir, "-B", build, "-G", "Ninja", *NO_LIBRARIES],
                              capture_output=True, text=True)
        self.assertEqual(bare.returncode, 0, bare.stderr)
        self.assertRegex(bare.stderr, "there is only hexworld::core.*libpng-dev")
        run(*make, env={"CPATH": str(self.dir / "absent")})
        self.assertEqual([path.name for path in build.glob("bin/*")], ["with_core"])
        self.assertEqual(run(build / "bin/with_core"), self.wanted)

        run("cmake", build, "-UCMAKE_DISABLE_FIND_PACKAGE_*")
        run(*make)
        for name in "static", "hexworld":
            self.assertEqual(run(build / f"bin/with_{name}"), self.wanted, name)
        self.assertEqual({path.name.split(".")[0] for path in build.glob("bin/*")},
                         {"with_core", "with_static", "with_hexworld", "libhexworld"})
        self.assert_settings_are_the_games(build)


if __name__ == "__main__":
    unittest.main()
