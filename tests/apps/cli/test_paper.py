"""Drawings on paper, and photographs of them, give the island that was drawn."""
import unittest

import numpy as np
from islands import COLS, LAND, ROWS, IslandTest, island
from PIL import Image
from scipy import ndimage

WIDTH, HEIGHT = 400, 300
H = island(WIDTH, HEIGHT)
Y, X = np.mgrid[:HEIGHT, :WIDTH]
OFFSHORE = ndimage.distance_transform_edt(H <= 0)
COAST = (OFFSHORE > 0) & (OFFSHORE < 2)
SHADING = (OFFSHORE > 0) & (OFFSHORE < 22)
STROKES = (X + Y + 2 * np.sin(X / 9)) % 9 < 4
GRAIN = np.random.default_rng(1).random(H.shape) < 0.55
RULING = (X % 14 == 5) | (Y % 14 == 5)
FRAME = (np.maximum(abs(X - 200) - 186, abs(Y - 150) - 136) // 2) == 0
WHITE, CREAM, GREEN, BROWN = (255, 255, 255), (248, 238, 208), (70, 160, 60), (150, 100, 50)
NAVY, SKY, PENCIL, BLACK = (20, 50, 150), (130, 185, 235), (110, 110, 115), (0, 0, 0)


def draw(*layers, paper=WHITE):
    pixels = np.full((HEIGHT, WIDTH, len(paper)), paper, float)
    for where, colour in layers:
        pixels[where] = colour + (255,) * (len(paper) - 3)
    return pixels


def photograph(pixels, lamp=(0.82, 0.8, 0.76), shadow=0.0, edge=12, table=None, tint=(1.04, 1, 0.94)):
    if table:
        pixels = np.where((np.maximum(abs(X - 200 + (Y - 150) / 30) - 178, abs(Y - 150 - (X - 200) / 30) - 134) > 0)[
            ..., None], table, pixels)
    light = 1 - 0.3 * ((X / WIDTH - 0.3) ** 2 + (Y / HEIGHT - 0.3) ** 2)
    shade = 1 - shadow * np.array(tint) * np.clip((X + Y / 2 - 300) / edge, 0, 1)[..., None]
    seen = ndimage.gaussian_filter(pixels * lamp * light[..., None] * shade, (0.7, 0.7, 0))
    return seen + np.random.default_rng(2).normal(0, 4, seen.shape)


FILLED = draw((H > 0, GREEN), (H > 0.6, BROWN))
OUTLINED = draw((COAST, PENCIL))
DRAWINGS = {
    "green.png": draw((H > 0, GREEN)),
    "green.jpg": FILLED,
    "pale.png": draw((H > 0, (195, 230, 190))),
    "cream.png": draw((H > 0, GREEN), paper=CREAM),
    "grey.png": draw((H > 0, GREEN), paper=(190, 190, 190)),
    "inked.png": draw((H > 0, GREEN), (COAST, BLACK), ((Y // 8 == 3) & (X % 7 < 2) & (abs(X - 300) < 60), BLACK)),
    "photo.jpg": photograph(FILLED),
    "lamplit.jpg": photograph(FILLED, lamp=(0.9, 0.76, 0.6)),
    "dusk.jpg": photograph(FILLED, lamp=(0.55, 0.58, 0.66)),
    "shadow.jpg": photograph(FILLED, shadow=0.45),
    "hard-shadow.jpg": photograph(FILLED, shadow=0.4, edge=1),
    "blue-shadow.jpg": photograph(FILLED, shadow=0.4, tint=(1.1, 1, 0.8)),
    "warm-shadow.jpg": photograph(FILLED, shadow=0.4, tint=(0.92, 1, 1.25)),
    "wood.jpg": photograph(FILLED, table=(130, 80, 40)),
    "desk.jpg": photograph(OUTLINED, table=(40, 40, 44)),
    "hatched.png": draw(((H > 0) & STROKES, GREEN)),
    "crayon.jpg": photograph(draw(((H > 0) & GRAIN, GREEN), (COAST, PENCIL))),
    "pencils.jpg": photograph(draw(((H > 0) & STROKES, (130, 200, 120)), (SHADING & STROKES, SKY)), shadow=0.3),
    "all-pencil.png": draw((STROKES, SKY), (H > 0, WHITE), ((H > 0) & STROKES, GREEN)),
    "pencil-sea.jpg": photograph(draw((STROKES & (H <= 0), SKY), (COAST, PENCIL))),
    "shaded.png": draw((SHADING, SKY), (H > 0, GREEN)),
    "shaded-apart.png": draw((SHADING & (OFFSHORE > 9), SKY), (H > 0, GREEN)),
    "shaded-blank.png": draw((SHADING, SKY)),
    "shaded-outline.jpg": photograph(draw((SHADING & STROKES, SKY), (COAST, PENCIL))),
    "margin.png": draw(((abs(X - 200) < 185) & (abs(Y - 150) < 135), NAVY), (H > 0, GREEN)),
    "outline.png": OUTLINED,
    "outline.jpg": photograph(OUTLINED, shadow=0.35),
    "faint.jpg": photograph(draw((COAST, (165, 165, 165)))),
    "broken.png": draw((COAST & (abs(Y - 130) > 3), BLACK)),
    "ballpoint.jpg": photograph(draw((COAST, NAVY))),
    "marker.png": draw(((H > 0) & (H < 0.15), GREEN)),
    "forests.png": draw((H > 0.6, GREEN), (COAST, BLACK)),
    "graphite.jpg": photograph(draw(((H > 0) & STROKES, PENCIL))),
    "silhouette.png": draw((H > 0, BLACK)),
    "framed.png": draw((COAST | FRAME, BLACK)),
    "framed-green.png": draw((H > 0, GREEN), (FRAME, BLACK)),
    "squared.jpg": photograph(draw((RULING, (190, 210, 235)), (COAST, (60, 60, 60)))),
    "squared-green.png": draw((RULING, (150, 150, 150)), (H > 0, GREEN)),
    "clear.png": draw((H > 0, GREEN), paper=(0, 0, 0, 0)),
    "clear-white.png": draw((H > 0, WHITE), paper=(0, 0, 0, 0)),
    "clear-outline.png": draw((COAST, BLACK), paper=(0, 0, 0, 0)),
    "painted.jpg": draw((H > 0, BROWN), paper=NAVY),
}


class Paper(IslandTest):
    def sketch(self, pixels, name="drawing.png"):
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(self.dir / name)
        return "--sketch", name

    def test_any_drawing_of_an_island_gives_it(self):
        for name, pixels in DRAWINGS.items():
            with self.subTest(name):
                self.assert_land(*self.sketch(pixels, name), least=0.75)
                self.assertLess(abs((self.heights >= 16384).mean() - LAND.mean()), 0.03)

    def test_land_may_run_off_the_page(self):
        self.assert_land(*self.sketch(draw((X < 180, GREEN))), wanted=np.indices((ROWS, COLS))[1] < 29, least=0.85)

    def test_white_among_hills_or_in_a_painted_sea_is_snow_and_in_green_a_lake(self):
        summit = island(COLS, ROWS) > 0.75
        for pixels in (draw((H > 0, GREEN), (H > 0.4, BROWN), (H > 0.6, WHITE)),
                       photograph(draw((H > 0, GREEN), (H > 0.6, (140, 140, 140)))),
                       draw((H > 0, GREEN), (H > 0.6, WHITE), paper=NAVY)):
            self.world(*self.sketch(pixels))
            self.assertGreater(np.median(self.heights[summit]), np.percentile(self.heights[LAND], 80))
        for shore in GREEN, BLACK:
            lake = draw((H > 0, GREEN), (H > 0.47, shore), (H > 0.5, WHITE))
            self.assertLess(self.world(*self.sketch(lake))[summit].mean(), 0.2)

    def test_ice_caps_on_a_painted_sea_stay(self):
        caps = abs(np.indices((ROWS, COLS))[0] - 23.5) > 19
        self.assert_land(*self.sketch(draw((H > 0, GREEN), (abs(Y - 150) > 120, WHITE), paper=NAVY)),
                         wanted=LAND | caps, least=0.75)

    def test_a_drawing_that_does_not_say_where_its_land_is_makes_no_world(self):
        for pixels, cause in [(draw((COAST & (X < 250), PENCIL)), "outline is not closed"),
                              (photograph(draw((abs(X - 200 - 30 * np.sin(Y / 40)) < 2, PENCIL))), "not closed"),
                              (photograph(draw()), "no land")]:
            self.assert_refused(*self.sketch(pixels), saying=cause)

    def test_the_drawing_wins_over_a_preset_and_a_setting_over_the_drawing(self):
        sketch = self.sketch(FILLED)
        for preset in "hexcrawl", "highlands":
            self.assert_land(*sketch, "--preset", preset, least=0.75)
        land = self.world(*sketch, "--preset", "hexcrawl", "--land-percent", 60)
        self.assertAlmostEqual(land.mean(), 0.6, delta=0.02)


if __name__ == "__main__":
    unittest.main()
