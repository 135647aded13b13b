"""The pictures of places in a tile set: their limits, and the file that an error names."""
import os
import unittest

from PIL import Image

from pictures import PictureTest

WORLD = "--rows 12 --cols 12 --land-percent 100 --towns 4 --backend cpu --outputs map --tiles art".split()


class PlaceArt(PictureTest):
    def setUp(self):
        super().setUp()
        self.places = self.dir / "art/places"
        self.places.mkdir(parents=True)

    def add(self, count, size):
        Image.new("RGBA", size).save(self.dir / "one.png")
        for number in range(count):
            (self.places / f"town_{number}_tile.png").write_bytes((self.dir / "one.png").read_bytes())

    def assert_refused(self, words):
        self.assertIn(words, self.hexworld(*WORLD, code=2).stderr)

    def test_there_may_be_1024(self):
        self.add(1024, (26, 32))
        self.hexworld(*WORLD)
        self.add(1025, (26, 32))
        self.assert_refused("limit of 1024 pictures")

    def test_sides_and_pixels_are_limited(self):
        self.add(1, (513, 32))
        self.assert_refused("town_0_tile.png: the picture is 513 x 32 pixels, and the limit is 512")
        self.add(64, (512, 512))
        self.assert_refused("but the tiles are 26 x 32")
        self.add(65, (512, 512))
        self.assert_refused("16777216 pixels")

    def test_an_error_names_the_file_as_it_is_spelt(self):
        path = self.places / "Site_007_tile.PNG"
        Image.new("RGBA", (8, 8)).save(path)
        self.assert_refused("art/places/Site_007_tile.PNG is 8 x 8")
        path.write_bytes(path.read_bytes()[:-20])
        self.assert_refused("art/places/Site_007_tile.PNG: the PNG is damaged")
        path.unlink()
        os.mkfifo(path)
        self.assert_refused("art/places/Site_007_tile.PNG is named as a tile but is not a file")

    def test_pictures_with_one_number_are_in_the_order_of_their_files(self):
        pictures = []
        for numbers in ("1", "2", "3", "4"), ("00001", "0001", "001", "01"):
            for shade, number in enumerate(numbers):
                Image.new("RGBA", (26, 32), (60 * shade, 0, 0, 255)).save(self.places / f"town_{number}_tile.png")
            self.hexworld(*WORLD)
            pictures.append(self.rgba("map.png").tobytes())
            for path in list(self.places.iterdir()):
                path.unlink()
        self.assertTrue(pictures[0] == pictures[1])


if __name__ == "__main__":
    unittest.main()
