"""The Deep Zoom pyramid: its levels, its pixels, its shards and its page."""
import json
import math
import re
import unittest
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from pictures import PictureTest, measures_memory

WORLD = "--backend cpu --rows 40 --cols 50".split()


class Pyramid(PictureTest):
    def stitched_levels(self):
        """Every level from 0, after checking that its tiles are exactly those that map.dzi implies."""
        root = ElementTree.parse(self.dir / "map.dzi").getroot()
        self.assertEqual((root.tag, root.get("Format"), root.get("Overlap")),
                         ("{http://schemas.microsoft.com/deepzoom/2008}Image", "png", "0"))
        side, width, height = int(root.get("TileSize")), int(root[0].get("Width")), int(root[0].get("Height"))
        top = math.ceil(math.log2(max(width, height)))
        self.assertEqual({path.name for path in (self.dir / "map_files").iterdir()}, set(map(str, range(top + 1))))

        levels = []
        for level in range(top + 1):
            w, h = (math.ceil(length / 2 ** (top - level)) for length in (width, height))
            cols, rows = math.ceil(w / side), math.ceil(h / side)
            self.assertEqual(len(list((self.dir / f"map_files/{level}").iterdir())), cols * rows)
            tiles = [[self.rgba(f"map_files/{level}/{c}_{r}.png") for c in range(cols)] for r in range(rows)]
            self.assertEqual(tiles[0][0].shape, (min(h, side), min(w, side), 4))
            levels.append(np.vstack([np.hstack(row) for row in tiles]))
            self.assertEqual(levels[-1].shape, (h, w, 4))
        return levels

    def test_the_top_level_is_the_map_and_each_below_halves_it(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,map")
        levels = self.stitched_levels()
        self.assertEqual(levels[0].shape, (1, 1, 4))
        np.testing.assert_array_equal(levels[-1], self.rgba("map.png"))
        for shrink in 1, 2, 3, 4:
            wanted = np.array(Image.fromarray(levels[-1]).reduce(2 ** shrink)).astype(int)
            self.assertLess(abs(levels[-1 - shrink] - wanted)[wanted[..., 3] == 255].mean(), 12)

    def test_drawing_options_reach_the_tiles(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,map", "--region", "11,7,9,12", "--scale", 3, "--numbers")
        np.testing.assert_array_equal(self.stitched_levels()[-1], self.rgba("map.png"))

    def test_shards_share_the_tiles_evenly_and_together_equal_one_run(self):
        self.hexworld(*WORLD, "--outputs", "pyramid", "--out", "whole")
        for shards in 3, 30:
            together, counts = {}, []
            for shard in range(1, shards + 1):
                self.hexworld(*WORLD, "--outputs", "pyramid", "--out", f"{shard}of{shards}",
                              "--shard", f"{shard}/{shards}")
                own = self.contents(f"{shard}of{shards}")
                self.assertFalse(own.keys() & together.keys())
                together |= own
                counts.append(sum(name.endswith(".png") for name in own))
            self.assertTrue(together == self.contents("whole"))
            self.assertLessEqual(max(counts[1:]) - min(counts[1:]), 2)  # One for each of the two large levels.

    def test_the_page_describes_the_picture_itself(self):
        self.hexworld(*WORLD, "--outputs", "pyramid,map")
        page = (self.dir / "index.html").read_text()
        height, width, _ = self.rgba("map.png").shape
        described = json.loads(re.search(r"const world = (.*?);</script>", page, re.S)[1])
        self.assertEqual((described["width"], described["height"]), (width, height))
        for name in re.findall(r'(?:src|href)="(?!data:)(.*?)"', page):
            self.assertTrue((self.dir / name).is_file(), name)

    @measures_memory
    def test_memory_does_not_follow_the_picture(self):
        common = "--backend cpu --rows 100 --cols 150 --outputs pyramid --scale "
        self.assert_streams(common + "1", common + "3")


if __name__ == "__main__":
    unittest.main()
