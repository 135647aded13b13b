"""`hexworld field`, against the same layout made with Pillow."""
import unittest

import numpy as np
from PIL import Image, ImageDraw

from pictures import PictureTest, measures_memory
from programs import SOURCE


def laid_out(template, size, third):
    w, h = template.size
    picture = Image.new("RGBA", (w * (size + 1), h * (size + 1) - size * third))
    for row in range(size + 1):
        count = size + 1 - abs(row - size // 2)
        left = picture.width // 2 - w * (count - 1) // 2 - w // 2
        for index in range(count):
            picture.alpha_composite(template, (left + index * w, row * (h - third)))
    return np.array(picture)


def hexagon(w, h, point):
    """Drawn eight times too large and reduced, for a soft edge."""
    alpha = Image.new("L", (8 * w, 8 * h))
    corners = [(w / 2, 0), (w, point), (w, h - point), (w / 2, h), (0, h - point), (0, point)]
    ImageDraw.Draw(alpha).polygon([(8 * x, 8 * y) for x, y in corners], fill=255)
    template = Image.new("RGBA", (w, h), "teal")
    template.putalpha(alpha.reduce(8))
    return template


class Field(PictureTest):
    def field(self, *args):
        self.hexworld("field", *args)
        return self.rgba("output.png")

    def assert_solid_inside(self, picture, template_h):
        for row in picture[template_h:-template_h, :, 3]:
            solid = np.flatnonzero(row == 255)
            self.assertEqual(len(solid), solid[-1] - solid[0] + 1)

    def test_layout_equals_pillows_for_even_and_odd_templates(self):
        random = np.random.default_rng(1)
        for w, h, size, third in (20, 24, 14, 6), (7, 9, 4, 0), (33, 10, 6, 9), (1, 1, 2, 0), (5, 4, 0, 1):
            pixels = random.integers(0, 256, (h, w, 4), dtype=np.uint8)
            pixels[..., 3] = random.choice([0, 255], (h, w))
            Image.fromarray(pixels).save(self.dir / "cell.png")
            np.testing.assert_array_equal(self.field("--template", "cell.png", "--size", size, "--third-height", third),
                                          laid_out(Image.fromarray(pixels), size, third))

    def test_soft_alpha_blends_source_over_across_strips(self):
        template = Image.fromarray(np.random.default_rng(2).integers(1, 256, (90, 80, 4), dtype=np.uint8))
        template.save(self.dir / "cell.png")
        found = self.field("--template", "cell.png", "--third-height", 30)
        np.testing.assert_allclose(found.astype(int), laid_out(template, 14, 30).astype(int), atol=1)

    def test_overlap_is_measured_from_the_outline(self):
        for w, h, point in (52, 60, 15), (100, 80, 12), (40, 120, 40), (30, 30, 0):
            hexagon(w, h, point).save(self.dir / "cell.png")
            self.assertEqual(self.field("--template", "cell.png").shape, (15 * h - 14 * point, 15 * w, 4))
        widest_gap = 1 + 13  # The clear rows below column 11, and above column 24.
        found = self.field("--template", SOURCE / "tiles/grass_0_tile.png", "--size", 2)
        self.assertEqual(len(found), 3 * 32 - 2 * widest_gap)

    def test_what_overhangs_the_hexagon_adds_no_overlap(self):
        template = Image.new("RGBA", (54, 80))
        template.paste(hexagon(52, 60, 15), (1, 20))
        shapes = []
        for branch in (False, True):
            if branch:
                ImageDraw.Draw(template).rectangle((0, 25, 3, 30), fill="green")
            template.save(self.dir / "cell.png")
            shapes.append(self.field("--template", "cell.png").shape)
        self.assertEqual(*shapes)

    def test_a_missing_folder_is_created(self):
        self.hexworld("field", "--size", 0, "--output", "new/deep/cell.png")
        self.assertEqual(self.rgba("new/deep/cell.png").shape, (74, 64, 4))

    def test_drawn_template_follows_width_height_and_angle(self):
        for args, w, h, third in (("", 64, 74, 18), ("--width 52", 52, 60, 15), ("--height 60", 52, 60, 15),
                                  ("--width 40 --height 80", 40, 80, 20), ("--width 40 --angle 90", 40, 68, 20),
                                  ("--width 40 --height 50 --angle 90", 40, 50, 20)):
            picture = self.field("--size", 4, *args.split())
            self.assertEqual(picture.shape, (5 * h - 4 * third, 5 * w, 4), args)
            self.assert_solid_inside(picture, h)

    def test_drawn_template_has_its_colours_and_a_soft_edge(self):
        cell = self.field("--size", 0, "--fill", "#102030", "--stroke", "red", "--stroke-width", 3)
        self.assertEqual(cell[37, :4].tolist(), [[255, 0, 0, 255]] * 3 + [[16, 32, 48, 255]])
        self.assertEqual(cell[0, 0, 3], 0)
        self.assertGreater(len(np.unique(cell[..., 3])), 4)
        self.assertEqual(self.field("--size", 0, "--fill", "none")[37, 32, 3], 0)
        self.assertEqual(self.field("--size", 0, "--fill", "#fa0")[37, 32].tolist(), [255, 170, 0, 255])

    def test_bad_input_is_named_and_writes_nothing(self):
        Image.new("RGBA", (8, 8)).save(self.dir / "clear.png")
        (self.dir / "text.png").write_text("no picture")
        for args, words in (("--size 13", "even"), ("--size -2", "--size"), ("--size 2000", "limit is 100000"),
                            ("--third-height 74", "0 to 73"), ("--angle 180", "--angle"), ("--fill #12", "--fill"),
                            ("--angle 1", "limit of 4096"), ("--width 99 --height 20 --angle 90", "does not fit"),
                            ("--template gone.png", "gone.png"), ("--template text.png", "text.png"),
                            ("--template clear.png", "no outline"), ("--template clear.png --width 9", "--width"),
                            ("--template clear.png --output ./clear.png", "overwrite")):
            self.assertIn(words, self.hexworld("field", *args.split(), code=2).stderr)
        self.assertFalse((self.dir / "output.png").exists())

    @measures_memory
    def test_memory_does_not_follow_the_picture(self):
        self.assert_streams("field", "field --size 90")


if __name__ == "__main__":
    unittest.main()
