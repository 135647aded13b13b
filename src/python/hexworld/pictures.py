"""Draws a world into an array, and writes its outputs."""

import struct
import zlib
from collections.abc import Sequence
from ctypes import byref, c_void_p
from pathlib import Path
from typing import Any, Optional

import numpy as np
from numpy.typing import NDArray

from . import _structs as c
from ._handle import WorldHandle
from ._library import Cell, FilePath, Owned, Region, hw, index_of, rows_of, to_bytes, to_int, to_offsets, to_region
from ._library import to_text
from .errors import ArgumentError, LimitError

# By hw_view.
VIEWS = ("tiles", "height", "temperature", "humidity", "rivers", "relief", "realms")
# By hw_style and hw_paper.
STYLES = ("atlas", "ink", "political", "parchment", "relief")
PAPERS = ("a4", "letter", "a3", "a2", "a1", "a0")
# By the bits of hw_hidden.
HIDEABLE = ("names", "towns", "sites", "landmarks", "resources", "starts", "realms", "roads")

_MOST_PIXELS = 1 << 28


class Picture:
    """An RGBA picture, which a notebook shows inline. `pixels` has the shape (height, width, 4)."""

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        self.pixels = pixels

    def png(self) -> bytes:
        height, width, _ = self.pixels.shape
        rows = np.pad(self.pixels.reshape(height, -1), ((0, 0), (1, 0)))  # Each starts with its filter, none.
        chunks = (
            b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0),
            b"IDAT" + zlib.compress(rows.tobytes(), 3),
            b"IEND",
        )
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
        )

    def save(self, path: FilePath) -> None:
        """Writes it as a PNG."""
        Path(path).write_bytes(self.png())

    def _repr_png_(self) -> bytes:
        return self.png()

    def __array__(self, dtype: Any = None, copy: Optional[bool] = None) -> NDArray[Any]:
        return np.array(self.pixels, dtype) if copy else np.asarray(self.pixels, dtype)

    def __repr__(self) -> str:
        return f"<picture of {self.pixels.shape[1]} x {self.pixels.shape[0]} pixels>"


def draw_options(view: str, region: Optional[Region], scale: int, numbers: bool, coords: bool,
                 route: Sequence[Cell], hide: Sequence[str]) -> c.hw_draw_options:
    return c.hw_draw_options(
        region=to_region(region), scale=to_int(scale, "scale"), numbers=numbers, coords=coords,
        view=index_of(view, VIEWS, "view"), route=to_offsets(route), route_length=len(route),
        hidden=sum({1 << index_of(name, HIDEABLE, "thing to hide") for name in hide}),
    )


def _load_art(handle: WorldHandle, tiles: Optional[FilePath]) -> Owned:
    art = Owned(hw.art_free)
    engine = handle.engine
    engine.run(lambda: hw.art_load(None if tiles is None else to_bytes(tiles), byref(engine.observer), byref(art)))
    return art


def draw(handle: WorldHandle, options: c.hw_draw_options, tiles: Optional[FilePath], fit: Optional[int]) -> Picture:
    if fit is not None and to_int(fit, "fit") < 1:
        raise ArgumentError(f"fit must be 1 or more, not {fit}")
    art = _load_art(handle, tiles)
    engine = handle.engine
    pictures = []

    def paint(world: Owned) -> None:
        painter = c_void_p()  # It uses the engine, so it is freed while that is ours.
        hw.painter_create(engine.pointer, world, art, byref(options), byref(painter))
        try:
            size = hw.painter_describe(painter)
            shrink = 0 if fit is None else ((max(size.width, size.height) - 1) // fit).bit_length()
            width, height = ((side - 1 >> shrink) + 1 for side in (size.width, size.height))
            if width * height > _MOST_PIXELS:
                raise LimitError(f"the picture is {width} x {height} pixels; give a region or a fit, or use write")
            pixels = np.empty((height, width, 4), np.uint8)
            hw.painter_draw(painter, c.hw_rect(0, 0, width, height), shrink, pixels.ctypes.data, pixels.strides[0])
            pictures.append(Picture(pixels))
        finally:
            hw.painter_free(painter)

    with handle.use() as world:
        engine.run(lambda: paint(world))
    return pictures[0]


def outputs() -> dict[str, str]:
    """Maps the name of each output of `World.write` to the files that it makes."""
    return {to_text(row.name): to_text(row.files) for row in rows_of(hw.output_at)}


def output_bits(names: Sequence[str]) -> int:
    bits = [row.output for row in rows_of(hw.output_at)]
    return sum({bits[index_of(name, list(outputs()), "output")] for name in names})


def write(handle: WorldHandle, options: c.hw_output_options, tiles: Optional[FilePath]) -> None:
    art = _load_art(handle, tiles)
    with handle.use() as world:
        handle.engine.call(hw.world_write, world, art, byref(options))
