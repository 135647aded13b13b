"""Writes small JPEGs and TIFFs of many kinds into the folder that is named."""
import os
import subprocess
import sys

import numpy as np
from PIL import Image

os.chdir(sys.argv[1])
heights = np.add.outer(np.arange(-6, 12), np.arange(20)).astype(np.float32)
colours = Image.fromarray(np.dstack([heights * 5, heights * 3, -heights]).astype(np.uint8))
exif = Image.Exif()
exif[0x112] = 6

colours.save("turned.png", exif=exif)
for mode in "L", "RGB", "CMYK":
    colours.convert(mode).save(f"{mode}.jpg", exif=exif, progressive=mode == "RGB")
for mode, compression in [("1", "group4"), ("LA", "packbits"), ("P", "tiff_lzw"), ("RGBA", "raw"), ("CMYK", "raw"),
                          ("YCbCr", "jpeg")]:
    colours.convert(mode).save(f"{mode}.tif", compression=compression)
for kind in np.uint16, np.int32, np.float32:
    Image.fromarray(heights.astype(kind)).save(f"{kind.__name__}.tif",
                                               tiffinfo={42113: "-6", 274: 7, 33550: (1., 1., 0.)})
subprocess.run("tiffcp -8 -B -t -w 16 -l 16 -c zip float32.tif tiled.tif".split(), check=True, capture_output=True)
