"""Fog and the players' world in the Python package."""
import sys
import unittest

from programs import BUILD, SANITIZED, ProgramTest

if SANITIZED:
    print("skipped: an interpreter without the sanitizers' runtime cannot load the library")
    sys.exit()

sys.path.insert(0, str(BUILD / "python"))
import hexworld  # noqa: E402


class Fog(ProgramTest):
    def test_the_players_world_is_the_command_lines(self):
        world = hexworld.generate(seed=7, rows=40, cols=60, towns=8, sites=8)
        site = world.features("site")[0].cells[0]
        self.assertFalse(world.fog.is_on)
        world.fog.reveal([(20, 30)], radius=2)
        world.fog.conceal([(20, 30)])
        world.fog.reveal_site(site)
        self.assertEqual([world.fog.is_explored((20, col)) for col in (30, 32, 33)], [False, True, False])

        players = world.for_players()
        self.assertEqual((players.is_for_players, world.is_for_players), (True, False))
        self.assertEqual(((players.planes["tile"] != 0).sum(), len(players.features("site"))), (18, 1))
        world.save(self.dir / "gm.hexw")
        self.hexworld("render", "gm.hexw", "--for", "players", "--outputs", "json")
        self.assertEqual(players.to_bytes("json"), (self.dir / "map.json").read_bytes())

        world.fog.conceal_site(site)
        self.assertFalse(world.fog.is_revealed(site))
        world.undo()
        self.assertTrue(world.fog.is_revealed(site))
        self.assertRaises(hexworld.NotFoundError, world.fog.reveal_site, (0, 0))

    def test_a_radius_crosses_the_seam_and_keeps_within_a_hexagon(self):
        for settings, cell, count in (({"rows": 20, "cols": 30, "wrap": True}, (10, 0), 19),
                                      ({"shape": "hexagon", "radius": 6}, (6, 0), 9)):
            world = hexworld.generate(**settings)
            world.fog.reveal([cell], radius=2)
            players = hexworld.from_bytes(world.for_players().to_bytes("json"))
            self.assertEqual(((players.planes["tile"] != 0).sum(), players.wrap), (count, world.wrap))
            self.assertEqual(players.settings["shape"], world.settings["shape"])


if __name__ == "__main__":
    unittest.main()
