"""The parts of the manual that derive from the program are current, and completion works.

With HEXWORLD_REFRESH=1 in the environment, those parts are rewritten instead of checked.
"""
import os
import re
import subprocess
import unittest

from commands import CommandTest
from programs import HEXWORLD, SOURCE

REFRESH = "HEXWORLD_REFRESH=1 ctest --test-dir build -R cli_manual"


def roff(text):
    return re.sub(r"^([.'])", r"\\&\1", text.replace("\\", r"\e").replace("-", r"\-"), flags=re.M)


def rows(text, heading):
    """The terms and meanings under a heading of a --help text."""
    section = re.search(rf"^{heading}.*\n((?:  .*\n)+)", text, re.M)
    return re.findall(r"^  (\S+(?: \S+)*?)(?:  +| (?=[A-Z][a-z]))(\S.*)$", section[1], re.M) if section else []


def unusual_range(values, default):
    """A parameter's range, less what goes without saying on its page."""
    values = values.removesuffix(f", or {default}")
    return "" if values in ("0 to 1", "true or false") else f" ({values})"


class Manual(CommandTest):
    def expect_derived_part(self, name, wanted):
        path = SOURCE / name
        head, found, tail = re.fullmatch(r"(.*The part below is derived[^\n]*\n)(.*?)([^\n]*End of the derived.*)",
                                         path.read_text(encoding="utf-8"), re.S).groups()
        if os.environ.get("HEXWORLD_REFRESH"):
            path.write_text(head + wanted + tail, encoding="utf-8")
        else:
            self.assertEqual(found, wanted, f"{name} is stale; refresh it with: {REFRESH}")

    def test_the_tables_of_parameters_and_presets_are_current(self):
        text = self.hexworld("params").stdout
        lines = []
        for group, body in re.findall(r"^\[(\w+)\]\n([^[]*)", text, re.M):
            lines += ["", f"## {group}", "", "| Name | Default | Meaning |", "|---|---|---|"]
            entries = re.findall(r"^# (.*)\.\n# Range: (.*)\. Default: (.*)\.\n(\w+) =", body, re.M)
            lines += [f"| `{name}` | {default.replace(',', ', ')} | {meaning}{unusual_range(values, default)} |"
                      for meaning, values, default, name in entries]
        self.assertEqual(sum(line.startswith("| `") for line in lines), len(re.findall(r"^\w+ =", text, re.M)))

        lines += ["", "## Presets", "", "| Name | World | Sets |", "|---|---|---|"]
        for name, meaning in rows(self.hexworld("--help").stdout, "Presets"):
            settings = self.hexworld("params", "--preset", name).stdout.splitlines()
            changed = [f"`{line.replace(' = ', '=')}`" for line in settings if line not in text.splitlines()]
            lines.append(f"| `{name}` | {meaning} | {', '.join(changed) or 'nothing'} |")
        self.expect_derived_part("docs/parameters.md", "\n".join(lines) + "\n\n")

    def test_the_commands_in_the_man_page_are_current(self):
        lines = []
        # The viewer's help is its own program's, which may not be built.
        for command in (name for name, _ in rows(self.hexworld("--help").stdout, "Commands") if name != "view"):
            text = self.hexworld("help", command).stdout
            usage, about = re.match(r"Usage: (.*?)\n\n(.*?)\n\nOptions:", text, re.S).groups()
            lines += [f".SS {roff(usage)}", roff(about)]
            options = rows(text, "Options")
            self.assertEqual(len(options), len(re.findall(r"^  --", text, re.M)), text)
            for term, meaning in options:
                lines += [".TP", f".B {roff(term)}", roff(meaning)]
            for heading in ("Outputs", "Presets") if command == "generate" else ():
                lines += [".PP", f"{heading}:"]
                for term, meaning in rows(text, heading):
                    lines += [".TP 14", f".B {roff(term)}", roff(meaning)]
        self.expect_derived_part("src/apps/cli/hexworld.1", "\n".join(lines) + "\n")


class Completion(CommandTest):
    def complete(self, *words):
        script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _hexworld "$1"; '
                  'printf "%s\\n" "${COMPREPLY[@]}"')
        done = subprocess.run(["bash", "-c", script, "bash", SOURCE / "src/apps/cli/hexworld.bash", HEXWORLD, *words],
                              cwd=self.dir, capture_output=True, text=True, check=True)
        self.assertEqual(done.stderr, "")
        return sorted(filter(None, done.stdout.splitlines()))

    def test_commands_options_values_and_files_complete(self):
        (self.dir / "my map.json").touch()
        (self.dir / "my art").mkdir()
        for words, wanted in [
            (["ren"], ["render"]),
            (["help", "ed"], ["edit"]),
            (["--sea"], ["--sea-level"]),
            (["--seed", "1", "--see"], ["--seed", "--seeds"]),
            (["render", "--sea"], []),
            (["board", "--lay"], ["--layout"]),
            (["board", "--layout", ""], ["classic", "extended", "seafarers"]),
            (["--backend", "=", "g"], ["gpu"]),
            (["--shape", "="], ["hexagon", "rectangle"]),
            (["--river-count", ""], ["auto"]),
            (["--preset", "ar"], ["archipelago", "arid"]),
            (["--outputs", "map,ov"], ["map,overview"]),
            (["--tiles", "my"], ["my art"]),
            (["field", "--template", "my m"], ["my map.json"]),
            (["render", "--numbers", "my m"], ["my map.json"]),
            (["render", "--zoom", "1/1"], ["1/1024", "1/128", "1/16"]),
            (["--rows", ""], []),
        ]:
            self.assertEqual(self.complete(*words), wanted, words)


if __name__ == "__main__":
    unittest.main()
