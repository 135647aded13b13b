"""What the tests of the command line share."""
from programs import LIST, ProgramTest

SMALL = ("--rows", 20, "--cols", 30, "--backend", "cpu")
STANDARD_FILES = ["map.json", "map.png", "topography.png"]
NO_DRIVER = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/nonexistent"}


class CommandTest(ProgramTest):
    def names(self, folder="."):
        return sorted(path.name for path in (self.dir / folder).iterdir() if path.name != LIST)

    def refused(self, *args, saying, code=2, **options):
        """The run fails with one line that has the words, and changes no file."""
        before = self.names(), self.contents()
        done = self.hexworld(*args, code=code, **options)
        self.assertRegex(done.stderr, r"\Ahexworld: [^\n]+\n\Z")
        self.assertIn(saying, done.stderr)
        # `edit` lists its changes before it saves them, and then says that it did not.
        self.assertTrue(done.stdout == "" or (args[0] == "edit" and "nothing was changed" in done.stderr), done.stdout)
        self.assertTrue((self.names(), self.contents()) == before, "the files changed")
