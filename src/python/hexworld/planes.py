"""A world's planes as numpy arrays."""

from collections.abc import Iterator, Mapping
from ctypes import byref
from typing import Any, Optional

import numpy as np
from numpy.typing import NDArray

from . import _structs as c
from ._handle import WorldHandle
from ._library import Region, filled, hw, to_bytes, to_region, to_text
from .errors import ArgumentError, LimitError

# By hw_type.
DTYPES = tuple(np.dtype(code) for code in ("u1", "i1", "u2", "i2", "u4", "i4", "i8", "f4", "f8"))

_MOST_CELLS = 1 << 28
_SPARSE_BAND_ROWS = 256  # Ctrl-C is heard between bands.


class UnknownPlaneError(ArgumentError, KeyError):
    """The world has no plane of that name."""

    def __str__(self) -> str:
        return str(self.args[0])


class Planes(Mapping[str, NDArray[Any]]):
    """Maps names to read-only arrays of shape (rows, cols).

    Each is a copy of the plane as it is when asked for, and owns its memory.
    """

    def __init__(self, handle: WorldHandle) -> None:
        self._handle = handle

    @property
    def meanings(self) -> dict[str, str]:
        """Maps each name to a sentence on what the plane holds."""
        with self._handle.use() as world:
            return {to_text(p.name): to_text(p.meaning) for p in filled(c.hw_plane_info, hw.world_plane_at, world)}

    def read(self, name: str, region: Optional[Region] = None) -> NDArray[Any]:
        """Copies a block of a plane. A sparse world makes only the cells that it needs."""
        with self._handle.use() as world:
            plane = c.hw_plane_info()
            try:
                hw.world_find_plane(world, to_bytes(name), byref(plane))
            except ArgumentError as error:
                raise UnknownPlaneError(*error.args) from None

            size = hw.world_describe(world)
            block = to_region((0, 0, size.rows, size.cols) if region is None else region)
            if not (0 <= block.row <= size.rows - block.rows and 0 <= block.col <= size.cols - block.cols):
                raise ArgumentError(f"the region {region} must lie inside {size.rows} rows and {size.cols} cols")
            if block.rows * block.cols > _MOST_CELLS:
                raise LimitError(f"an array holds at most {_MOST_CELLS} cells; give planes.read a smaller region")

            depth = (plane.count,) if plane.count > 1 else ()
            values = np.empty((block.rows, block.cols, *depth), DTYPES[plane.type])
            is_banded = hw.world_is_sparse(world) and name != "landmass"  # Each read of that looks at every cell.
            step = _SPARSE_BAND_ROWS if is_banded else size.rows
            for first in range(-(block.row % step), block.rows, step):
                band = values[max(first, 0):first + step]
                part = c.hw_region(block.row + max(first, 0), block.col, len(band), block.cols)
                hw.world_read_plane(world, plane.name, part, band.ctypes.data, band.nbytes)
        values.flags.writeable = False
        return values

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.read(name)

    def __contains__(self, name: object) -> bool:
        return name in self.meanings

    def __iter__(self) -> Iterator[str]:
        return iter(self.meanings)

    def __len__(self) -> int:
        return len(self.meanings)

    def __repr__(self) -> str:
        return f"<planes {', '.join(self)}>"
