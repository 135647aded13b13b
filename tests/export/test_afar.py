"""The pictures of a world that is too large to be drawn from its cells."""
import unittest

import numpy as np

from pictures import PictureTest

CPU = "--backend", "cpu"
LARGEST = *CPU, "--rows", 1048576, "--cols", 1048576, "--dice", "false"


class Afar(PictureTest):
    def test_a_sparse_worlds_pictures_line_up_with_the_held_ones(self) -> None:
        world = *CPU, "--rows", 300, "--cols", 16000, "--height-px", 0
        self.hexworld(*world, "--sparse")
        for region in [], ["--region", "51,1003,200,13000"]:
            self.hexworld(*world, *region, "--outputs", "relief,overview,npy", "--out", "held")
            self.hexworld("render", "map.hexw", *CPU, *region, "--outputs", "relief,overview")
            for name in "relief.png", "overview.png":
                far, near = self.rgba(name).astype(int), self.rgba(f"held/{name}")
                self.assertEqual(far.shape, near.shape)
                in_place, *moved = (abs(far - np.roll(near, move, (0, 1)))[2:-2, 2:-2].mean()
                                    for move in ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)))
                self.assertTrue(0 < in_place < min(moved), (name, region, in_place, moved))

    def test_the_whole_width_of_the_largest_world_is_drawn(self) -> None:
        self.hexworld(*LARGEST, "--region", "500000,0,65536,1048576", "--outputs", "relief,overview")
        for name, width in ("relief.png", 4096), ("overview.png", 2945):
            pixels = self.rgba(name).astype(int)
            self.assertEqual(pixels.shape[1], width)
            self.assertTrue((pixels[2:-2, 2:-2, 3] == 255).all())
            self.assertTrue(0.05 < (pixels[..., 2] > pixels[..., 1]).mean() < 0.95)

    def test_what_no_disk_could_hold_is_refused_with_advice(self) -> None:
        for output in "map", "pyramid":
            done = self.hexworld(*LARGEST, "--outputs", output, code=1)
            self.assertIn("--outputs relief or overview", done.stderr)

    def test_shards_that_share_a_zoomed_level_equal_one_run(self) -> None:
        world = *CPU, "--rows", 4096, "--cols", 4096, "--region", "2000,1000,2,1700", "--outputs", "pyramid"
        self.hexworld(*world, "--out", "whole")
        for shard in 3, 2, 1:
            self.hexworld(*world, "--shard", f"{shard}/3", "--out", "site")
        self.assertTrue(self.contents("site") == self.contents("whole"))

    def test_the_last_cells_have_labels_of_seven_digits(self) -> None:
        crop = *LARGEST, "--crop", "1048570,1048570,4,4", "--outputs", "map"
        self.hexworld(*crop, "--out", "plain")
        self.hexworld(*crop, "--coords", "--numbers")
        self.assertTrue((self.rgba("map.png") != self.rgba("plain/map.png")).any())

    def test_mountains_have_light_and_shade_at_every_size(self) -> None:
        for side in 4096, 65536, 1048576:
            self.hexworld(*CPU, "--rows", side, "--cols", side, "--dice", "false", "--sparse", "--out", side)
            world, step = ("render", f"{side}/map.hexw", *CPU), side // 1024
            self.hexworld(*world, "--zoom", f"1/{step}", "--outputs", "npy")
            heights = np.load(self.dir / "planes/elevation.npy")[32:-32, 32:-32]
            row, col = (step * (32 + at) for at in np.unravel_index(heights.argmax(), heights.shape))
            self.hexworld(*world, "--crop", f"{row - 40},{col - 40},80,80", "--outputs", "relief")
            dark, light = np.percentile(self.rgba("relief.png")[..., 1], (10, 90))
            self.assertGreater(light - dark, 50, side)


if __name__ == "__main__":
    unittest.main()
