"""The ways to get a world."""

from collections.abc import Mapping
from ctypes import byref
from typing import Any, Optional

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _structs as c
from ._handle import WorldHandle
from ._library import FilePath, Region, hw, to_bytes, to_region
from .errors import ArgumentError
from .planes import DTYPES
from .settings import make_config
from .world import World, load_terrain


def generate(*, preset: Optional[str] = None, config: Optional[FilePath] = None, terrain: Optional[FilePath] = None,
             crop: Optional[Region] = None, sparse: bool = False, backend: str = "auto",
             threads: Optional[int] = None, **parameters: Any) -> World:
    """Generates a world. Any parameter is a keyword, and `sketch` and `elevation` also take arrays.

    A sparse world makes its cells as they are asked for. With `crop`, only that block is made.
    """
    settings = make_config(preset, config, parameters)
    types = None if terrain is None else load_terrain(terrain)
    if sparse and crop is not None:
        raise ArgumentError("a crop is never sparse; give one of the two")

    handle = WorldHandle(backend, threads)
    if crop is not None:
        handle.engine.call(hw.world_generate_terrain_crop, settings, types, to_region(crop), byref(handle.pointer))
        return World(handle)
    handle.engine.call(hw.world_generate_sparse if sparse else hw.world_generate, settings, byref(handle.pointer))
    if types is not None:
        handle.engine.call(hw.world_lay_terrain, handle.pointer, types)
    return World(handle)


def load(path: FilePath, *, backend: str = "auto", threads: Optional[int] = None) -> World:
    """Reads a .hexw or a map.json."""
    handle = WorldHandle(backend, threads)
    handle.engine.call(hw.world_load, to_bytes(path), byref(handle.pointer))
    return World(handle)


def _as_plane(name: str, values: ArrayLike) -> NDArray[Any]:
    array = np.asarray(values)
    if name == "tile" and array.dtype.kind == "U":
        names, indexes = np.unique(array, return_inverse=True)
        codes = np.zeros(len(names), np.intc)
        for index, tile in enumerate(names):
            hw.tile_from_name(to_bytes(str(tile)), codes[index:].ctypes.data)
        array = codes[indexes].reshape(array.shape)
    dtype = next((d for d in DTYPES if array.dtype.kind in "buif" and np.can_cast(array.dtype, d)
                  and (d.kind == "f") == (array.dtype.kind == "f")), None)
    if dtype is None or array.ndim not in (2, 3):
        raise ArgumentError(f"{name} must be rows of numbers that fit int64 or float64, not {array.dtype} of shape "
                            f"{array.shape}")
    return np.ascontiguousarray(array, dtype)


def from_arrays(planes: Mapping[str, ArrayLike], *, backend: str = "auto", threads: Optional[int] = None,
                **parameters: Any) -> World:
    """Makes a world without rivers from arrays of one shape, which are copied.

    `tile` is required, as codes or names. `elevation`, `dy` and `number` may be given, and `temperature` and
    `humidity` together. Any other array becomes a field of the user's.
    """
    if "tile" not in planes:
        raise ArgumentError("a world needs an array called 'tile'")
    arrays = {name: _as_plane(name, values) for name, values in planes.items()}
    rows, cols = arrays["tile"].shape[:2]
    for name, array in arrays.items():
        if array.shape[:2] != (rows, cols):
            raise ArgumentError(f"{name} has the shape {array.shape}, but tile has {(rows, cols)}")

    size = {"radius": rows // 2} if parameters.get("shape") == "hexagon" else {"rows": rows, "cols": cols}
    given = [c.hw_plane_array(to_bytes(n), DTYPES.index(a.dtype), a.ctypes.data, a.nbytes) for n, a in arrays.items()]
    handle = WorldHandle(backend, threads)
    hw.world_from_planes(make_config(None, None, {**parameters, **size}), (c.hw_plane_array * len(given))(*given),
                         len(given), byref(handle.pointer))
    return World(handle)
