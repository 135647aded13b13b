"""A user's work is never replaced or dropped in silence, and plain outputs are replaced without a word."""
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
import unittest

from PIL import Image

from commands import CommandTest, SMALL
from programs import HEXWORLD, LIST, SOURCE

EVERYTHING = ("--outputs", "map,json,topography,world,heightmap,tiled,pyramid,npy,key", "--heightmap-size", 9)
PYRAMID = ("--backend", "cpu", "--outputs", "pyramid")
WORLDS = ("--outputs", "json,world")
BOTH = ["map.json", "map.hexw"]
FIXTURES = SOURCE / "tests/fixtures"


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))


class WorkTest(CommandTest):
    def backups(self):
        return {name: data for name, data in self.contents().items() if ".backup-" in name}

    def assert_kept(self, names, *args):
        earlier = self.backups()
        wanted = sorted((self.dir / name).read_bytes() for name in names)
        warnings = self.hexworld(*args).stderr
        self.assertEqual(sorted(data for name, data in self.backups().items() if name not in earlier), wanted)
        self.assertEqual(warnings.count("is kept as"), len(names), warnings)


class Backups(WorkTest):
    def test_plain_outputs_are_replaced_in_a_copy_of_their_folder_too(self):
        self.hexworld(*SMALL, *EVERYTHING, "--out", "a")
        self.assert_kept([], *SMALL, *EVERYTHING, "--seed", 6, "--out", "a")
        subprocess.run(["cp", "-r", "a", "b"], cwd=self.dir, check=True)
        self.assert_kept([], *SMALL, *EVERYTHING, "--seed", 7, "--out", "b")

    def test_copies_and_crops_of_a_plain_world_are_plain(self):
        for seed, source in enumerate(BOTH * 2):
            self.hexworld(*SMALL, *WORLDS, "--seed", seed)
            self.assert_kept([], "render", source, *WORLDS, "--out", "copy")
            self.assert_kept([], "render", source, *WORLDS, "--crop", "2,2,8,8", "--out", "crop")

    def test_a_world_that_needs_a_users_file_is_kept(self):
        Image.radial_gradient("L").save(self.dir / "grey.png")
        for option, given in (("--sketch", (FIXTURES / "sketch.png").read_bytes()), ("--names", b"Alder\nBirchby\n"),
                              ("--yields", b"wheat = 5\n"), ("--elevation", (self.dir / "grey.png").read_bytes())):
            with self.subTest(option):
                (self.dir / "given").write_bytes(given)
                self.hexworld(*SMALL, *WORLDS, "--towns", 2, "--players", 1, option, "given")
                (self.dir / "given").unlink()
                self.assert_kept(BOTH, *SMALL, *WORLDS)

    def test_a_world_with_terrain_types_is_kept(self):
        self.hexworld(*SMALL, *WORLDS, "--terrain", "extra")
        self.assert_kept(BOTH, *SMALL, *WORLDS)

    def test_a_settled_world_is_kept_and_so_is_its_copy(self):
        self.hexworld("--rows", 1100, "--cols", 1100, "--backend", "cpu", "--outputs", "world")
        self.hexworld("settle", "map.hexw", "--towns", 5)
        self.hexworld("render", "map.hexw", "--outputs", "world", "--out", "copy")
        self.assert_kept(["map.hexw"], "--config", "map.hexw", "--towns", 6, "--backend", "cpu", "--outputs", "world")
        self.assert_kept(["copy/map.hexw"], *SMALL, "--outputs", "world", "--out", "copy")

    def test_an_earlier_releases_worlds_are_kept_and_so_are_their_copies(self):
        shutil.copytree(FIXTURES / "outputs-1.0", self.dir, dirs_exist_ok=True)
        for source in BOTH:
            self.hexworld("render", source, *WORLDS, "--out", "copy")
            self.assert_kept([f"copy/{name}" for name in BOTH], *SMALL, *WORLDS, "--out", "copy")
        self.assert_kept(BOTH, *SMALL, *WORLDS)

    def test_worlds_that_another_generator_listed_are_kept_but_not_its_pictures(self):
        self.hexworld(*SMALL, *EVERYTHING)
        (self.dir / LIST).write_text(re.sub(r" world [1-9]\d* ", " world 1 ", (self.dir / LIST).read_text()))
        self.assert_kept([], *SMALL, "--seed", 6, "--outputs", "map")
        self.assert_kept(BOTH, *SMALL, "--seed", 6, *EVERYTHING)

    def test_a_change_of_one_byte_shows_whatever_the_files_time(self):
        self.hexworld(*SMALL, "--outputs", "tiled")
        path = self.dir / "map.tmj"
        about = path.stat()
        path.write_bytes(path.read_bytes()[:-1] + b" ")
        os.utime(path, ns=(about.st_atime_ns, about.st_mtime_ns))
        self.assert_kept(["map.tmj"], *SMALL, "--outputs", "tiled")

    def test_edited_worlds_get_numbered_backups(self):
        self.hexworld(*SMALL, "--outputs", "json,world")
        self.hexworld("edit", "map.json", "--set", "10,15=snow")
        self.assert_kept(["map.json"], "render", "map.hexw")
        self.hexworld("edit", "map.hexw", "--set", "10,15=clay")
        self.assert_kept([], "render", "map.hexw")
        self.assert_kept([], "render", "map.hexw")
        self.assert_kept(["map.json", "map.hexw"], *SMALL, "--outputs", "json,world")
        self.assertEqual(sorted(self.backups()), ["map.backup-1.hexw", "map.backup-1.json", "map.backup-2.json"])

    def test_what_other_programs_changed_is_kept(self):
        self.hexworld(*SMALL, *EVERYTHING)
        (self.dir / "map.json").write_text("// mine\n" + (self.dir / "map.json").read_text())
        (self.dir / "map.tmj").write_text(json.dumps(self.json("map.tmj")))
        (self.dir / "index.html").write_text("<p>mine")
        (self.dir / "heightmap.r16").write_bytes(bytes(2 * 9 * 9))
        Image.new("RGB", (4, 4)).save(self.dir / "map.png")
        self.assert_kept(["map.json", "map.tmj", "index.html", "heightmap.r16", "map.png"], *SMALL, *EVERYTHING)

    def test_an_edit_keeps_the_comments_that_it_cannot_write_back(self):
        self.hexworld(*SMALL, "--outputs", "json")
        text = json.dumps({**self.json(), "link": 'a \\" // b'})
        (self.dir / "map.json").write_text(text)
        self.assert_kept([], "edit", "map.json", "--set", "10,15=snow")
        (self.dir / "map.json").write_text(text + " // mine\n")
        self.assert_kept(["map.json"], "edit", "map.json", "--set", "10,15=snow")

    def test_an_edit_keeps_hexmaps_river_tiles(self):
        (self.dir / "map.json").write_text(json.dumps(
            {"rows": 1, "cols": 2, "tiles": [["sand", "river_l"]], "dy": [[0, 0]], "numbers": [[0, 0]]}))
        self.assert_kept(["map.json"], "edit", "map.json", "--set", "0,0=snow")
        self.assert_kept([], "edit", "map.json", "--set", "0,0=clay")

    def test_a_loaded_board_is_kept(self):
        self.hexworld("board", "--outputs", "json", "--seed", 6, "--out", "mine")
        self.hexworld("board", "--outputs", "json", "--load", "mine/map.json")
        self.assert_kept(["map.json"], "board", "--outputs", "json")

    def test_only_a_board_replaces_a_boards_sheet(self):
        self.hexworld("board", "--scale", 1)
        self.assert_kept([], "board", "--scale", 1, "--seed", 6)
        self.assert_kept(["map.png"], "render", "map.json", "--backend", "cpu")

    def test_a_read_only_file_is_refused(self):
        self.hexworld(*SMALL)
        (self.dir / "map.json").chmod(0o444)
        self.refused(*SMALL, "--seed", 6, saying="read-only", code=1)
        before = self.contents()
        self.assertIn("read-only", self.hexworld("edit", "map.json", "--set", "10,15=snow", code=1).stderr)
        self.assertEqual(self.contents(), before)

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file away")
    def test_owner_and_group_survive_an_edit(self):
        self.hexworld(*SMALL, "--outputs", "json")
        os.chown(self.dir / "map.json", 1234, 4321)
        self.hexworld("edit", "map.json", "--set", "10,15=snow")
        about = (self.dir / "map.json").stat()
        self.assertEqual((about.st_uid, about.st_gid), (1234, 4321))


class TheList(WorkTest):
    def test_without_it_only_files_with_the_same_bytes_are_replaced(self):
        self.hexworld(*SMALL, *EVERYTHING)
        (self.dir / LIST).unlink()
        self.assert_kept([], *SMALL, *EVERYTHING)
        (self.dir / LIST).unlink()
        self.assert_kept(BOTH, *SMALL, *WORLDS, "--seed", 6)

    def test_a_damaged_one_costs_only_backups(self):
        self.hexworld(*SMALL, "--outputs", "json")
        path = self.dir / LIST
        (self.dir / "diary").write_text("mine")
        damages = [lambda text: path.write_bytes(text[:-1]), lambda text: path.write_bytes(b"\0\xff" + text),
                   lambda text: path.write_bytes(text + bytes(3 << 20)), lambda _: os.mkfifo(path),
                   lambda _: path.symlink_to("diary"), lambda _: path.mkdir()]
        for seed, damage in enumerate(damages, 10):
            text = path.read_bytes()
            path.unlink()
            damage(text)
            self.assert_kept(["map.json"], *SMALL, "--outputs", "json", "--seed", seed)
        self.assertEqual((self.dir / "diary").read_text(), "mine")

    def test_it_has_nothing_but_names_and_hashes(self):
        self.hexworld(*SMALL, *EVERYTHING, "--seed", 987654321)
        for line in (self.dir / LIST).read_text().splitlines()[1:]:
            self.assertRegex(line, r"^[0-9a-f]{16} world \d ")
            self.assertTrue((self.dir / line.split()[3]).exists(), line)
            self.assertNotRegex(line, f"987654321|{987654321:x}")

    def test_runs_at_the_same_time_keep_each_others_entries(self):
        for seed in range(3):
            runs = [subprocess.Popen([HEXWORLD, *map(str, SMALL), "--quiet", "--seed", str(seed + offset), "--outputs",
                                      outputs], cwd=self.dir)
                    for outputs in ("json", "world,topography", "pyramid") for offset in (0, 10)]
            self.assertEqual([run.wait() for run in runs], [0] * len(runs))
        self.assertEqual(self.names(), ["index.html", "map.dzi", "map.hexw", "map.json", "map_files", "map_page",
                                        "topography.png"])


class Losses(WorkTest):
    def warnings(self, *args):
        return [line for line in self.hexworld(*args).stderr.splitlines() if "warning" in line]

    def test_a_hexw_warns_of_the_keys_that_it_drops(self):
        self.hexworld(*SMALL, "--outputs", "json")
        self.assertEqual(self.warnings("render", "map.json", "--outputs", "world"), [])
        (self.dir / "map.json").write_text(json.dumps({**self.json(), "quests": []}))
        self.assertRegex(*self.warnings("render", "map.json", "--outputs", "world"), "map.hexw.*without.*keys")

    def test_config_warns_of_edits_and_of_a_preset_that_it_overrides(self):
        self.hexworld(*SMALL, "--outputs", "json,world")
        for name in "map.json", "map.hexw":
            again = "--config", name, "--outputs", "none", "--backend", "cpu"
            self.assertEqual(self.warnings(*again), [])
            self.assertEqual(self.warnings(*again, "--sea-level", 0.5), [])
            self.assertRegex(*self.warnings(*again, "--preset", "arid"), "overrides.*--preset")
            self.hexworld("edit", name, "--set", "10,15=snow")
            self.assertRegex(*self.warnings(*again), "only the settings.*edits")

    def test_config_takes_a_map_that_starts_with_a_comment(self):
        self.hexworld(*SMALL, "--seed", 9, "--outputs", "json")
        (self.dir / "map.json").write_text("/* mine */\n" + (self.dir / "map.json").read_text())
        self.assertEqual(self.digest("--config", "map.json"), self.digest(*SMALL, "--seed", 9))


class Pyramids(WorkTest):
    def shard(self, share, folder, *args, **options):
        return self.hexworld(*SMALL, *PYRAMID, "--out", folder, "--shard", share, *args, **options)

    def shown(self, folder="."):
        return {name: data for name, data in self.contents(folder).items() if name[0] != "."}

    def test_an_earlier_pyramid_stands_until_the_last_shard_has_finished(self):
        self.hexworld(*SMALL, *PYRAMID, "--out", "wanted")
        self.hexworld(*PYRAMID, "--rows", 40, "--cols", 160, "--out", "used")
        earlier = self.contents("used")
        self.shard("2/3", "used", "--seed", 6)
        for share in "3/3", "1/3", "3/3":
            self.assertIn("stands until", self.shard(share, "used").stderr)
            self.assertEqual(self.shown("used"), earlier)
        self.shard("2/3", "used", code=1, preexec_fn=limit_files)
        self.assertEqual(self.shown("used"), earlier)
        for share in "2/3", "1/3", "3/3":
            self.assertNotIn("warning", self.shard(share, "used").stderr)
            self.assertEqual(self.contents("used"), self.contents("wanted"))
            self.assertEqual(self.names("used"), self.names("wanted"))

    def test_what_shards_wrote_is_replaced_without_a_backup(self):
        for seed, shares in enumerate(["2122", "1", "2", "12", "21"]):
            for share in shares:
                self.assertNotIn("kept", self.shard(f"{share}/2", "used", "--seed", seed).stderr)
        self.hexworld(*SMALL, *PYRAMID, "--seed", 4, "--out", "wanted")
        self.assertEqual(self.contents("used"), self.contents("wanted"))
        self.assertEqual((self.dir / "used" / LIST).read_text(), (self.dir / "wanted" / LIST).read_text())

    def test_shards_at_the_same_time_replace_a_pyramid(self):
        for seed in "123":
            self.hexworld(*SMALL, *PYRAMID, "--seed", seed, "--out", "wanted")
            runs = [subprocess.Popen([HEXWORLD, *map(str, SMALL), *PYRAMID, "--quiet", "--seed", seed, "--out", "used",
                                      "--shard", f"{share}/4"], cwd=self.dir) for share in "1234"]
            self.assertEqual([run.wait() for run in runs], [0] * 4)
            self.assertEqual(self.contents("used"), self.contents("wanted"))

    def test_shards_of_a_sparse_world_that_was_edited_otherwise_do_not_mix(self):
        self.hexworld(*SMALL, *PYRAMID, "--out", "used")
        self.hexworld("--rows", 80, "--cols", 80, "--backend", "cpu", "--sparse")
        for share, tile in ("1/2", "snow"), ("2/2", "clay"):
            shutil.copy(self.dir / "map.hexw", self.dir / "edited.hexw")
            self.hexworld("edit", "edited.hexw", "--set", f"5,5={tile}")
            done = self.hexworld("render", "edited.hexw", *PYRAMID, "--out", "used", "--shard", share)
            self.assertIn("1 to go", done.stderr)

    def test_a_failed_run_leaves_the_earlier_pyramid_whole(self):
        self.hexworld(*SMALL, *PYRAMID)
        self.refused(*SMALL, *PYRAMID, "--seed", 6, code=1, saying="cannot write", preexec_fn=limit_files)
        (self.dir / "key.md").mkdir()
        self.refused(*SMALL, "--outputs", "pyramid,key", "--seed", 6, code=1, saying="key.md")

    def test_a_killed_run_leaves_the_earlier_pyramid_and_the_next_clears_its_draft(self):
        self.hexworld(*SMALL, *PYRAMID)
        earlier = self.names(), self.contents()
        with subprocess.Popen([HEXWORLD, *PYRAMID, "--scale", "16", "--quiet"], cwd=self.dir) as running:
            while not any(self.dir.glob(".hexworld-draft-*/map_files/0/*.png")) and running.poll() is None:
                time.sleep(0.005)
            running.send_signal(signal.SIGKILL)
        self.assertEqual(self.shown(), earlier[1])
        self.hexworld(*SMALL, *PYRAMID)
        self.assertEqual((self.names(), self.contents()), earlier)

    def test_the_players_copy_in_a_copied_folder_keeps_nothing_of_the_first(self):
        world = *PYRAMID, "--rows", 40, "--cols", 160, "--towns", 3, "--sites", 5
        self.hexworld(*world, "--out", "a")
        subprocess.run(["cp", "-r", "a", "b"], cwd=self.dir, check=True)
        for folder in "b", "wanted":
            self.hexworld(*world, "--hide", "sites", "--region", "0,0,20,20", "--out", folder)
        self.assertEqual(self.contents("b"), self.contents("wanted"))

    def test_the_players_copy_warns_of_backups_beside_it(self):
        (self.dir / "index.html").write_text("secrets")
        self.assertNotIn("share", self.hexworld(*SMALL, *PYRAMID).stderr)
        self.assertRegex(self.hexworld(*SMALL, *PYRAMID, "--hide", "sites").stderr, "index.backup-1.html.*hidden")

    def test_repainted_tiles_are_kept_with_their_descriptor(self):
        self.hexworld(*SMALL, *PYRAMID)
        Image.new("RGB", (1, 1), "red").save(self.dir / "map_files/0/0_0.png")
        tiles, descriptor = self.contents("map_files"), (self.dir / "map.dzi").read_bytes()
        self.hexworld(*SMALL, *PYRAMID)
        self.assertEqual(self.backups(), {"map.backup-1.dzi": descriptor,
                                          **{f"map.backup-1_files/{name}": data for name, data in tiles.items()}})

    def test_other_files_among_the_tiles_stay_and_so_do_the_folders_permissions(self):
        self.hexworld(*SMALL, *PYRAMID)
        mine = ["map_files/notes.txt", "map_files/3/logo.png", "map_page/cells/more.js", "map_page/logo.png"]
        for name in mine:
            (self.dir / name).write_text(name)
        (self.dir / "map_files").chmod(0o700)
        self.assert_kept([], *SMALL, *PYRAMID, "--seed", 6)
        self.assertEqual([(self.dir / name).read_text() for name in mine], mine)
        self.assertEqual((self.dir / "map_files").stat().st_mode & 0o777, 0o700)

    def test_another_programs_pyramid_is_kept_whole(self):
        (self.dir / "map_files/0").mkdir(parents=True)
        (self.dir / "map_files/0/0_0.png").write_text("tile")
        (self.dir / "map.dzi").write_text("<Image/>")
        self.hexworld(*SMALL, *PYRAMID)
        self.assertEqual(self.backups(), {"map.backup-1.dzi": b"<Image/>", "map.backup-1_files/0/0_0.png": b"tile"})


if __name__ == "__main__":
    unittest.main()
