"""What the tests that drive the programs share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HEXWORLD_BUILD", SOURCE / "build"))
HEXWORLD = BUILD / "hexworld"
SANITIZED = bool(os.environ.get("HEXWORLD_SANITIZE"))
LIST = ".hexworld-files"
SHARED = SOURCE.parent / "shared"


def run(*command, cwd=None, env=None, text=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env={**os.environ, **(env or {})}, input=text,
                          capture_output=True, text=True, timeout=900)
    if done.returncode != 0:
        raise AssertionError(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def page(name):
    return (SOURCE / "docs" / name).read_text(encoding="utf-8")


class ProgramTest(unittest.TestCase):
    """Each test has an empty folder, `self.dir`, in which the program runs."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="hexworld-test-")
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name)

    def hexworld(self, *args, code=0, env=None, **options):
        done = subprocess.run([HEXWORLD, *map(str, args)], cwd=self.dir, capture_output=True, text=True,
                              env={**os.environ, **(env or {})}, timeout=300, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        return done

    def digest(self, *args):
        return self.hexworld(*args, "--outputs", "none", "--digest").stdout

    def contents(self, folder="."):
        """The bytes of every file below a folder, by name: hidden ones too, but not what hexworld records of them."""
        root = self.dir / folder
        return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*")
                if path.is_file() and path.name != LIST and not path.parent.name.startswith(".hexworld-placed-")}

    def json(self, name="map.json"):
        return json.loads((self.dir / name).read_text(encoding="utf-8"))
