"""Every kind of PDF and SVG, in readers that are stricter or plainer than a browser."""
import io
import shutil
import unittest
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from programs import SOURCE
from test_table import WORLD, TableTest
from test_wall_maps import STYLES

try:
    import cairosvg
except ImportError:
    cairosvg = None


class Readers(TableTest):
    @unittest.skipUnless(shutil.which("qpdf"), "needs qpdf")
    def test_qpdf_finds_nothing_wrong(self):
        poster = "--hex-mm", 30
        kinds = [("--preset", "hexcrawl"), ("board",), ("board", "--hex-mm", 79),
                 ("board", "--tiles", SOURCE / "tiles"),
                 *((*WORLD, "--style", style, *size) for style in STYLES for size in ((), poster))]
        for args in kinds:
            self.hexworld(*args, "--outputs", "pdf")
            self.assertIn("No syntax or stream encoding errors", self.tool("qpdf", "--check", "map.pdf"), args)

    @unittest.skipUnless(cairosvg, "needs python3-cairosvg")
    def test_no_halo_covers_a_letter_in_cairosvg(self):
        def drawn(nodes):
            """The text alone, on grey."""
            root[:] = nodes
            png = cairosvg.svg2png(ElementTree.tostring(root), scale=1.5, background_color="#808080")
            return np.array(Image.open(io.BytesIO(png)).convert("L")).astype(int)

        self.hexworld(*WORLD, "--outputs", "json")
        for style in STYLES:
            self.hexworld("render", "map.json", "--outputs", "svg", "--style", style)
            root = ElementTree.parse(self.dir / "map.svg").getroot()
            texts = root.findall("{*}text")
            whole = drawn(texts)
            for node in texts:
                node.attrib.pop("stroke", None)
            letters = drawn(texts)
            self.assertGreater((whole > letters + 60).sum(), 1000, f"the halos of {style}")
            self.assertGreater((whole[letters < 64] < 128).mean(), 0.99, style)


if __name__ == "__main__":
    unittest.main()
