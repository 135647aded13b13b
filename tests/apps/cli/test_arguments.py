"""Arguments: how flags are spelt, which settings win, help, and refusals."""
import re
import shutil
import subprocess
import unittest

from commands import NO_DRIVER, SMALL, CommandTest
from programs import HEXWORLD, SOURCE


class Settings(CommandTest):
    def settings(self, *args, **options):
        return dict(re.findall(r"^(\w+) = (.*)$", self.hexworld("params", *args, **options).stdout, re.M))

    def test_a_parameter_may_be_spelt_in_several_ways(self):
        for args in (["--sea-level", "0.5"], ["--sea_level", ".5"], ["--sea-level=0,5"], ["--SEA-LEVEL=0.5"]):
            self.assertEqual(self.settings(*args)["sea_level"], "0.5")
        self.assertEqual(self.settings("--seed", "-3")["seed"], "-3")

    def test_a_yes_or_no_parameter_may_stand_alone(self):
        for args in (["--wrap"], ["--wrap", "--seed", 1], ["--wrap", "true"], ["--wrap=yes"]):
            self.assertEqual(self.settings(*args)["wrap"], "true")
        self.assertEqual(self.settings("--wrap", "--wrap", "false")["wrap"], "false")

    def test_flags_beat_a_config_and_that_a_preset_wherever_they_stand(self):
        (self.dir / "a.conf").write_text("rainfall = 0.91\nwarmth = 0.92\n")
        parts = [["--warmth", "0.93"], ["--config", "a.conf"], ["--preset", "arid"]]
        wanted = {**self.settings("--preset", "arid"), "rainfall": "0.91", "warmth": "0.93"}
        self.assertNotEqual(self.settings("--preset", "arid"), self.settings())
        self.assertEqual(self.settings(*sum(parts, [])), wanted)
        self.assertEqual(self.settings(*sum(reversed(parts), [])), wanted)

    def test_params_prints_a_config_that_reads_back_even_through_a_pipe(self):
        text = self.hexworld("params", "--preset", "island", "--seed", "random", "--numbered-tiles", "").stdout
        self.assertEqual(self.hexworld("params", "--config", "/dev/stdin", input=text).stdout, text)

    def test_center_is_read_as_centre(self):
        wanted = self.hexworld("params", "--centre-strength", 0.25).stdout
        self.assertEqual(self.hexworld("params", "--center-strength", 0.25).stdout, wanted)
        self.assertEqual(self.hexworld("params", "--config", "/dev/stdin", input="Center Strength = .25").stdout,
                         wanted)
        self.assertEqual(*(self.hexworld("board", "--scale", 1, f"--{word}-desert").stdout
                           for word in ("centre", "center")))

    def test_a_random_seed_from_a_file_cannot_shard_a_pyramid(self):
        (self.dir / "random.conf").write_text("seed = Random")
        (self.dir / "fixed.conf").write_text("seed = 3")
        shard = (*SMALL, "--config", "random.conf", "--outputs", "pyramid", "--shard", "1/2")
        self.refused(*shard, saying="another world")
        for fix in (("--seed", 3), ("--config", "fixed.conf"), ("--seeds", "1..1")):
            self.hexworld(*shard, *fix)

    def test_an_earlier_generator_chooses_nothing_and_gets_one_note(self):
        job = *SMALL, "--seeds", "1..3", "--outputs", "none", "--digest"
        wanted = self.hexworld(*job).stdout
        for generator, notes in (1, 1), (2, 1), (3, 0), ("auto", 0):
            done = self.hexworld(*job, "--generator", generator)
            self.assertEqual((done.stdout, done.stderr.count("another world")), (wanted, notes))
        for name in "map-v1.json", "map-v1.hexw", "1.1/whole.hexw":
            done = self.hexworld("--config", SOURCE / "tests/fixtures" / name, "--outputs", "json", "--out", name)
            self.assertEqual(done.stderr.count("another world"), 1)
            saved = self.json(f"{name}/map.json")
            self.assertEqual((saved["generator_version"], saved["config"]["generator"]), (3, 3))

    def test_settings_from_another_generator_get_a_warning(self):
        self.hexworld(*SMALL, "--outputs", "json,world")
        text = (self.dir / "map.json").read_text()
        (self.dir / "other.json").write_text(text.replace('"generator_version": ', '"generator_version": 9'))
        self.hexworld("render", "other.json", "--outputs", "world", "--out", "other")
        for name in ("map.json", "map.hexw"):
            self.assertEqual(self.hexworld("params", "--config", name).stderr, "")
        for name in ("other.json", "other/map.hexw"):
            self.assertRegex(self.hexworld("params", "--config", name).stderr, f"warning: {name} .* may differ")

    def test_commands_without_gpu_work_take_the_engines_options(self):
        self.hexworld(*SMALL, "--outputs", "json")
        for command in ("board --scale 1 --out board", "field --size 2", "edit map.json --set 0,0=snow",
                        "path map.json --from 0,0 --to 0,0"):
            words = command.split()
            done = self.hexworld(*words, "--backend", "cpu", "--threads", 2, "--timings", "--quiet")
            self.assertRegex(done.stderr, r"\A( +[\d.]+ ms  .*\n)+ +[\d.]+ ms  total\n\Z")
            self.hexworld(*words, "--backend", "auto", env=NO_DRIVER)
            self.hexworld(*words, "--backend", "gpu", env=NO_DRIVER, code=1)
            self.assertIn("no work for a GPU", self.hexworld(*words, "--backend", "gpu", "--device", 0).stderr)

    def test_a_digest_that_cannot_be_printed_replaces_no_file(self):
        (self.dir / "map.json").write_text("earlier")
        with open("/dev/full", "wb") as full:
            done = subprocess.run([HEXWORLD, *map(str, SMALL), "--digest"], cwd=self.dir, stdout=full,
                                  stderr=subprocess.PIPE, check=False)
        self.assertEqual((done.returncode, self.contents()), (1, {"map.json": b"earlier"}))

    def test_an_empty_config_gets_a_warning(self):
        (self.dir / "a.conf").touch()
        self.assertIn("a.conf is empty", self.hexworld("params", "--config", "a.conf").stderr)

    def test_a_saved_world_as_the_config_gives_that_world_again(self):
        for shape in (["--wrap"], ["--shape", "hexagon"]):
            made = self.hexworld(*SMALL, *shape, "--seed", "random", "--preset", "arid", "--outputs", "json,world",
                                 "--digest")
            for name in ("map.json", "map.hexw"):
                self.assertEqual(self.digest("--config", name), made.stdout, made.stderr)


class Help(CommandTest):
    def test_every_command_has_help_and_writes_nothing(self):
        overview = self.hexworld("--help").stdout
        commands = re.findall(r"^  (\w+) ", overview.split("Commands:")[1].split("\n\n")[0], re.M)
        self.assertLessEqual({"generate", "render", "params", "devices", "edit", "view"}, set(commands))
        for command in set(commands) - {"view"}:
            text = self.hexworld(command, "--no-such-flag", "--help").stdout
            self.assertRegex(text, rf"\AUsage: hexworld \[?{command}")
            self.assertEqual(self.hexworld("help", command).stdout, text)
        self.assertEqual(self.names(), [])

    def test_version(self):
        self.assertRegex(self.hexworld("--version").stdout, r"\Ahexworld \d+\.\d+\.\d+")


class View(CommandTest):
    def view(self, *args):
        program = shutil.copy(HEXWORLD, self.dir)
        return subprocess.run([program, "view", *args], capture_output=True, text=True, cwd="/")

    def test_view_hands_its_arguments_to_the_program_beside_it(self):
        viewer = self.dir / "hexworld-view"
        viewer.write_text('#!/bin/sh\nprintf "%s|" "$@"\nexit 7\n')
        viewer.chmod(0o755)
        done = self.view("my map.json", "--seed", "3")
        self.assertEqual((done.returncode, done.stdout), (7, "my map.json|--seed|3|"))

    def test_view_says_when_the_viewer_was_not_built(self):
        done = self.view()
        self.assertEqual(done.returncode, 1)
        self.assertIn("not built", done.stderr)


class Refusals(CommandTest):
    def test_bad_arguments_exit_2_with_the_fix_and_write_nothing(self):
        for args, words in [
            ("--sea_lvl 0.5", "unknown parameter 'sea_lvl'; did you mean 'sea_level'?"),
            ("--outptus map", "did you mean '--outputs'?"),
            ("-seed 3", "did you mean '--seed'?"),
            ("--zzzzzz", "'--zzzzzz'"),
            ("rendr", "did you mean 'render'?"),
            ("--seed 1 extra", "unexpected argument 'extra'"),
            ("--sea-level 2", "--sea-level: sea_level must be a number from 0 to 1"),
            ("--wrap maybe", "true or false"),
            ("--seed --quiet", "--seed needs a value"),
            ("--tiles=", "--tiles"),
            ("--numbers=3", "takes no value"),
            ("--preset pangea", "did you mean 'pangaea'?"),
            ("--config absent.conf", "absent.conf"),
            ("--tiles absent", "absent"),
            ("--outputs map,jsno", "did you mean 'json'?"),
            ("--outputs map,none", "none alone"),
            ("--backend vulkan", "auto|gpu|cpu"),
            ("--backend cpu --device 0", "--device"),
            ("--threads 0", "--threads"),
            ("--scale 33", "1 to 32"),
            ("--region 1,2,3", "--region"),
            ("--region 0,0,0,0", "--region"),
            ("--region 190,0,11,5", "200 rows and 300 cols"),
            ("--region 0,0,12,5 --shape hexagon --radius 5", "11 rows"),
            ("--seeds 5..1", "--seeds"),
            ("--seeds 1..2 --seed 3", "--seeds"),
            ("--seeds 1..2 --shard 3/2", "--shard"),
            ("--shard 1/2", "--seeds A..B or --outputs pyramid"),
            ("--shard 1/2 --outputs pyramid --seed random", "another world"),
            ("--heightmap-size 129", "add heightmap"),
            ("--shape hexagon --wrap", "wrap"),
            ("--rows 1048577", "1048576"),
            ("--generator 4", "1 to 3"),
            ("render", "WORLD is missing"),
            ("render absent.json", "absent.json"),
        ]:
            with self.subTest(args):
                self.refused(*args.split(), "--out", "new", saying=words)

    def test_a_bad_line_in_a_config_is_named(self):
        (self.dir / "a.conf").write_text("seed = 1\n    erosion_scale: int = 8\n", encoding="utf-16")
        self.refused("--config", "a.conf", saying="a.conf:2: unknown parameter 'erosion_scale'")

    def test_a_broken_tile_is_named(self):
        shutil.copytree(SOURCE / "tiles", self.dir / "art")
        tile = self.dir / "art/snow_1_tile.png"
        tile.write_bytes(tile.read_bytes()[:-30])
        self.refused("--tiles", "art", "--out", "new", saying="art/snow_1_tile.png")

    def test_an_error_stays_one_line_whatever_a_name_holds(self):
        self.refused("two\nlines\x1b[31m", saying="two?lines?[31m")


if __name__ == "__main__":
    unittest.main()
