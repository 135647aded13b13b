"""What the tests of the command line share."""
from programs import ProgramTest

SMALL = ("--rows", 20, "--cols", 30, "--backend", "cpu")
STANDARD_FILES = ["map.json", "map.png", "topography.png"]
NO_DRIVER = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent"}


class CommandTest(ProgramTest):
    def contents(self, folder="."):
        """The bytes of every file below a folder, hidden ones too, by name."""
        root = self.dir / folder
        return {str(path.relative_to(root)): path.read_bytes() for path in root.rglob("*") if path.is_file()}

    def names(self, folder="."):
        return sorted(path.name for path in (self.dir / folder).iterdir())

    def digest(self, *args):
        return self.hexworld(*args, "--outputs", "none", "--digest").stdout

    def refused(self, *args, saying, code=2, **options):
        """The run fails with one line that has the words, and changes no file."""
        before = self.names(), self.contents()
        done = self.hexworld(*args, code=code, **options)
        self.assertRegex(done.stderr, r"\Ahexworld: [^\n]+\n\Z")
        self.assertIn(saying, done.stderr)
        self.assertEqual(done.stdout, "")
        self.assertTrue((self.names(), self.contents()) == before, "the files changed")
