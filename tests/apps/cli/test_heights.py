"""Heightmaps in the formats and the conventions that people have them in give their own coast."""
import os
import struct
import unittest

import numpy as np
from islands import COLS, LAND, ROWS, IslandTest, island
from PIL import Image, ImageOps, PngImagePlugin
from programs import run
from scipy import ndimage

H = island()
METRES = np.where(H > 0, 1 + 1800 * H, 0)
SEA_FLOOR = np.where(H > 0, METRES, 2000 * H - 1)
GREYS = np.where(H > 0, 30 + 220 * H, 0).astype(np.uint8)
NO_DATA, ORIENTATION, PHOTOMETRIC, SUBFILE, WIDTH, HEIGHT, PIXEL_SCALE = 42113, 274, 262, 254, 256, 257, 33550


def tiff(*pages):
    """Each page is an array and its own tags. Pillow writes few types of sample."""
    file = bytearray(b"II*\0\0\0\0\0")
    link = 4
    for array, own in pages:
        height, width = array.shape
        tags = {WIDTH: width, HEIGHT: height, 258: array.itemsize * 8, PHOTOMETRIC: 1, 273: len(file), 278: height,
                279: array.nbytes, 339: " uif".index(array.dtype.kind), **own}
        file += array.tobytes()
        entries = b""
        for tag, value in sorted(tags.items()):
            kind, count, data = ((2, len(value) + 1, value.encode() + b"\0") if isinstance(value, str) else
                                 (12, 3, struct.pack("<3d", *value)) if isinstance(value, tuple) else
                                 (4, 1, struct.pack("<I", value)))
            entries += struct.pack("<HHI4s", tag, kind, count, data if len(data) <= 4 else struct.pack("<I", len(file)))
            file += data + bytes(len(data) % 2)
        struct.pack_into("<I", file, link, len(file))
        file += struct.pack("<H", len(tags)) + entries + bytes(4)
        link = len(file) - 4
    return file


class Heights(IslandTest):
    def tiff(self, array, kind, tags={}):
        (self.dir / "heights").write_bytes(tiff((array.astype(kind), tags)))
        return "--elevation", "heights"

    def picture(self, array, name="heights.png", **options):
        (Image.fromarray(array) if isinstance(array, np.ndarray) else array).save(self.dir / name, **options)
        return "--elevation", name

    def assert_island(self, *arguments):
        self.assert_land(*arguments)
        self.assertNotIn("no sea", self.said)
        self.assertGreater(np.corrcoef(self.heights[LAND], island(COLS, ROWS)[LAND])[0, 1], 0.8)

    def test_any_type_of_sample_has_its_sea_at_zero(self):
        for kind in "u1 u2 u4 u8 i1 i2 i4 f2 f4 f8".split():
            with self.subTest(kind):
                heights = METRES if kind[0] == "u" else SEA_FLOOR
                self.assert_island(*self.tiff(np.ceil(heights / 60) if kind[1] == "1" else heights, kind))
        self.assert_island(*self.tiff(METRES / 2000, "f4"))
        self.assert_island(*self.tiff(255 - GREYS, "u1", {PHOTOMETRIC: 0}))

    def test_no_data_is_sea(self):
        for kind, mark, tags in [("f4", np.nan, {NO_DATA: "nan"}), ("f4", -3.4e38, {}), ("f8", -1.7e308, {}),
                                 ("f4", 9.96921e36, {}), ("i2", -32768, {}), ("i2", -9999, {}),
                                 ("i2", 32767, {NO_DATA: "32767"}), ("u2", 65535, {NO_DATA: "65535"}),
                                 ("f4", 9999.9, {NO_DATA: "9999.9"})]:
            with self.subTest(kind=kind, mark=mark):
                self.assert_island(*self.tiff(np.where(H > 0, METRES, mark), kind, tags))

    def test_any_layout_of_a_tiff_gives_the_same_world(self):
        small = ("--rows", 12, "--cols", 16, "--backend", "cpu")
        self.picture(Image.fromarray(np.dstack([GREYS] * 3)), "colours.tif")
        wanted = {"heights": self.digest(*small, *self.tiff(SEA_FLOOR, "f4")),
                  "colours.tif": self.digest(*small, *self.picture(GREYS))}
        for name, options in [("heights", "-t -w 48 -l 32 -c lzw"), ("heights", "-8 -B -r 7 -c zip"),
                              ("heights", "-c zstd:3"), ("heights", "-c lzma"), ("heights", "-c packbits"),
                              ("colours.tif", "-p separate -r 50"), ("colours.tif", "-t -p separate -c lzw:2")]:
            with self.subTest(options):
                run("tiffcp", *options.split(), name, "copy.png", cwd=self.dir)
                self.assertEqual(self.digest(*small, "--elevation", "copy.png"), wanted[name])

        whole, overview = SEA_FLOOR.astype("f4"), (np.ones((8, 8), "f4"), {SUBFILE: 1})
        for pages in [(whole, {}), overview], [overview, (whole, {})], [(whole[::-1], {PIXEL_SCALE: (1, -1, 0)})]:
            (self.dir / "heights").write_bytes(tiff(*pages))
            self.assertEqual(self.digest(*small, "--elevation", "heights"), wanted["heights"])

    def test_a_sketch_may_be_any_jpeg_or_tiff(self):
        sketch = Image.fromarray(np.where(H[..., None] > 0, (150, 100, 50), (20, 50, 150)).astype(np.uint8))
        for mode, name, options in [("RGB", "s.jpg", {"quality": 25}), ("RGB", "s.jpg", {"progressive": True}),
                                    ("L", "s.jpg", {}), ("CMYK", "s.jpg", {}), ("RGB", "s.png", {"format": "JPEG"}),
                                    ("RGBA", "s.tif", {}), ("P", "s.tif", {}), ("CMYK", "s.tif", {}),
                                    ("YCbCr", "s.tif", {"compression": "jpeg"})]:
            with self.subTest(mode=mode, name=name):
                self.picture(sketch.convert(mode, palette=Image.ADAPTIVE), name, **options)
                self.assert_land("--sketch", name, least=0.75)

    def test_a_jpeg_of_ycck_is_read_as_its_inks(self):
        sketch = Image.fromarray(np.where(H[..., None] > 0, (70, 160, 60), (20, 50, 150)).astype(np.uint8))
        planes = ImageOps.invert(sketch).convert("YCbCr").split()
        self.picture(Image.merge("CMYK", [*map(ImageOps.invert, planes), Image.new("L", sketch.size)]), "s.jpg")
        file = bytearray((self.dir / "s.jpg").read_bytes())
        file[file.index(b"Adobe") + 11] = 2
        (self.dir / "s.jpg").write_bytes(file)
        self.assert_land("--sketch", "s.jpg", least=0.75)

    def test_a_picture_is_turned_as_a_viewer_shows_it(self):
        for orientation in range(1, 9):
            exif = Image.Exif()
            exif[ORIENTATION] = {6: 8, 8: 6}.get(orientation, orientation)
            self.picture(GREYS, exif=exif)
            with Image.open(self.dir / "heights.png") as upright:
                stored = Image.fromarray(np.array(ImageOps.exif_transpose(upright)))
            exif[ORIENTATION] = orientation
            for mode, name in ("L", "h.png"), ("L", "h.jpg"), ("L", "h.tif"), ("P", "p.tif"):
                with self.subTest(orientation=orientation, name=name):
                    self.assert_land(*self.picture(stored.convert(mode), name, exif=exif), least=0.95)

    def test_a_flat_sea_is_open_sea_with_a_shelf(self):
        offshore = ndimage.distance_transform_edt(~LAND)
        raised = np.where(H > 0, 70 + 180 * H, 40).astype(np.uint8)
        for array, name in (GREYS, "h.png"), (raised, "h.png"), (GREYS, "h.jpg"), (raised, "h.jpg"), (
                METRES.astype("f4"), "h.tif"), (METRES.astype("f4") + 372, "h.tif"):
            with self.subTest(name=name, floor=array.min()):
                self.assert_island(*self.picture(array, name))
                self.assertFalse((self.tiles[offshore > 5] == "shallow_water").any())
                self.assertGreater((self.tiles[offshore > 10] == "deep_water").mean(), 0.95)
                self.assertGreater((self.tiles[offshore == 1] == "shallow_water").mean(), 0.9)

    def test_low_land_is_dry_where_the_sea_is_flat(self):
        basin = np.where(H > 0.5, 400 - 900 * H, METRES)
        for sea in 0, np.nan:
            self.assert_land(*self.tiff(np.where(H > 0, basin / 30, sea), "f4"))
        summit = island(COLS, ROWS) > 0.55
        self.assertFalse(self.world(*self.tiff(np.where(H > 0.5, -28, METRES), "i2"))[summit].any())
        self.assertFalse(self.world(*self.tiff(basin, "i2"), "--elevation-sea", 0)[summit].any())

    def test_the_sea_may_be_moved_in_the_files_own_unit(self):
        for level, share in (-400.5, -0.2), (451, 0.25):
            self.assert_land(*self.tiff(SEA_FLOOR, "f4"), "--elevation-sea", level, wanted=island(COLS, ROWS) > share)
        self.hexworld(*self.tiff(SEA_FLOOR, "i2"), "--outputs", "world", "--rows", 9, "--cols", 9)
        os.remove(self.dir / "heights")
        self.assert_land("--config", "map.hexw", "--elevation-sea", 451, wanted=island(COLS, ROWS) > 0.25)

    def test_heights_that_are_all_land_stay_so_and_say_it(self):
        inland = self.tiff(3000 + 200 * H, "f4")
        self.assertTrue(self.world(*inland).all())
        self.assertIn("no sea", self.said)
        self.assertAlmostEqual(self.world(*inland, "--preset", "hexcrawl").mean(), 0.9, delta=0.02)

    def test_the_coast_wins_over_a_preset_and_a_setting_over_the_coast(self):
        given = self.picture(GREYS)
        for preset in "hexcrawl", "archipelago", "island", "highlands", "arid", "planet":
            with self.subTest(preset):
                self.assert_land(*given, "--preset", preset)
                os.replace(self.dir / "out", self.dir / preset)
                self.assert_land("--config", f"{preset}/map.json")
        (self.dir / "saved.conf").write_text(self.hexworld("params", *given, "--preset", "hexcrawl").stdout)
        self.assert_land("--config", "saved.conf")
        self.hexworld("--preset", "hexcrawl", "--outputs", "json,world", "--out", "crawl")
        self.assert_land("--config", "crawl/map.json", *given)
        self.hexworld("regenerate", "crawl/map.hexw", *given)
        self.assert_land("--config", "crawl/map.hexw")
        (self.dir / "mine.conf").write_text("preset = hexcrawl\nland_percent = 60\n")
        for arguments, share in [(("--config", "mine.conf"), 0.6), (("--land-percent", 90), 0.9),
                                 (("--preset", "island", "--land-percent", 10), 0.1)]:
            self.assertAlmostEqual(self.world(*given, *arguments).mean(), share, delta=0.02)

    def test_our_own_heightmap_gives_the_same_coast(self):
        for size in (), ("--heightmap-size", 513):
            wanted = self.world("--seed", 3)
            self.hexworld("render", "out/map.json", "--outputs", "heightmap", *size, "--out", "ours")
            self.assert_land("--elevation", "ours/heightmap.png", wanted=wanted, least=0.97)
            with Image.open(self.dir / "ours/heightmap.png") as picture:
                heights = np.array(picture).astype(np.uint16)
                text = PngImagePlugin.PngInfo()
                text.add_text(*picture.text.popitem())
            shrunk = self.picture(heights[::2, ::2], pnginfo=text)
            self.assert_land(*shrunk, wanted=wanted, least=0.9)
            for array, name in (heights, "h.png"), (heights, "h.tif"), ((heights >> 8).astype(np.uint8), "h.png"):
                with self.subTest(size=size, name=name, kind=array.dtype):
                    self.assert_land(*self.picture(array, name), wanted=wanted, least=0.97)

    def test_an_island_in_a_square_is_not_taken_for_our_own(self):
        y, x = np.mgrid[-1:1:257j, -1:1:257j]
        cone = np.clip(1 - np.hypot(x, y / 0.6), 0, 1)
        land = self.world(*self.picture(np.ceil(cone * 65535).astype(np.uint16)))
        self.assertAlmostEqual(land.mean(), (cone > 0).mean(), delta=0.02)

    def test_what_is_damaged_or_says_nothing_is_refused_in_one_line(self):
        self.assert_refused(*self.tiff(SEA_FLOOR - 5000, "f4"), saying="no height is above 0")
        self.assert_refused(*self.tiff(H * np.nan, "f4"), saying="no data")
        self.assert_refused("--sketch", self.tiff(METRES, "f4")[1], saying="give it as elevation")
        self.assert_refused(*self.tiff(METRES, "f4", {HEIGHT: 300, 278: 300, 259: 5}), saying="TIFF is damaged")
        self.assert_refused(*self.tiff(METRES, "u1", {WIDTH: 70000}), saying="65536")
        for name in "h.jpg", "h.tif":
            self.picture(GREYS, name)
            os.truncate(self.dir / name, os.path.getsize(self.dir / name) // 2)
            self.assert_refused("--elevation", name, saying="is damaged")

    def test_a_missing_library_is_named(self):
        self.picture(GREYS, "h.jpg")
        self.tiff(METRES, "f4")
        (self.dir / "libtiff.so.6").write_text("not a library")
        broken = {"LD_LIBRARY_PATH": str(self.dir)}
        self.assertIn("libtiff6", self.hexworld("--elevation", "heights", code=2, env=broken).stderr)
        self.hexworld("--elevation", "h.jpg", "--rows", 9, "--cols", 9, "--outputs", "none", env=broken)


if __name__ == "__main__":
    unittest.main()
