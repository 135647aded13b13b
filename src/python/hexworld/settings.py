"""Turns keywords and arrays into the library's settings, and lists what they can be."""

import ctypes
import os
from collections.abc import Iterable, Mapping
from ctypes import byref
from typing import Any, NamedTuple, Optional

import numpy as np
from numpy.typing import ArrayLike

from ._library import FilePath, Owned, hw, rows_of, to_bytes, to_text
from .errors import ArgumentError

_VALUE_SIZE = 256
_SKETCH_CLASSES = ("ocean", "shallows", "lowland", "hills", "mountains")

SKETCH_COLOURS: dict[str, tuple[int, ...]] = {
    name: tuple(hw.sketch_colour(index)[:3]) for index, name in enumerate(_SKETCH_CLASSES)
}
"""The RGB to paint each class of a sketch with."""


class Parameter(NamedTuple):
    """A keyword of `generate`."""

    name: str
    group: str
    default: str
    values: str
    help: str


def parameters() -> list[Parameter]:
    """Lists the parameters, as `hexworld params` does."""
    found = []
    for row in rows_of(hw.parameter_at):
        values = ctypes.create_string_buffer(_VALUE_SIZE)
        hw.parameter_range(byref(row), values)
        found.append(Parameter(*map(to_text, (row.name, row.group, row.default_value, values.value, row.help))))
    return found


def presets() -> dict[str, str]:
    """Maps each preset's name to what it makes."""
    return {to_text(row.name): to_text(row.help) for row in rows_of(hw.preset_at)}


def built_in_words() -> str:
    """The text of a file for the parameter `words`, to start from."""
    return to_text(hw.built_in_words())


def read_config(config: Any) -> dict[str, str]:
    values = {}
    for row in rows_of(hw.parameter_at):
        value = ctypes.create_string_buffer(_VALUE_SIZE)
        path = hw.config_get_file(config, row.name)
        if path is None:
            hw.config_get(config, row.name, value)
        values[to_text(row.name)] = os.fsdecode(path or value.value)
    return values


def _as_typed(value: Any) -> bytes:
    if isinstance(value, (str, os.PathLike)):
        return to_bytes(value)
    if isinstance(value, Iterable):
        return b",".join(map(_as_typed, value))
    return to_bytes(str(value))


def _numbers(name: str, values: ArrayLike, dimensions: tuple[int, ...]) -> "np.ndarray[Any, Any]":
    array = np.asarray(values)
    if array.ndim not in dimensions or array.size == 0 or array.dtype.kind not in "buif":
        raise ArgumentError(f"{name} must be a path or rows of numbers, not {array.dtype} of shape {array.shape}")
    return array


def _set_sketch(config: Owned, values: ArrayLike) -> None:
    array = _numbers("sketch", values, (2, 3))
    if not np.isfinite(array).all():
        raise ArgumentError("sketch holds NaN or infinity; replace those, as numpy.nan_to_num does")
    full = 1 if array.dtype.kind in "bf" or array.max() == 1 else 255
    if array.min() < 0 or array.max() > full:
        raise ArgumentError("a sketch holds integers from 0 to 255, floats from 0 to 1, or booleans")
    pixels = np.ascontiguousarray(np.rint(array * (255 / full)), dtype=np.uint8)
    height, width = pixels.shape[:2]
    hw.config_set_sketch(config, pixels.ctypes.data, width, height, pixels.size // (width * height))


def _set_elevation(config: Owned, values: ArrayLike) -> None:
    """Other types than uint16 are real heights. What is masked or NaN is sea."""
    array = _numbers("elevation", values, (2,))
    height, width = array.shape
    is_hidden = values.mask if isinstance(values, np.ma.MaskedArray) else False
    if array.dtype == np.uint16:
        pixels = np.ascontiguousarray(np.where(is_hidden, 0, array), dtype=np.uint16)
        hw.config_set_elevation(config, pixels.ctypes.data, width, height)
    else:
        with np.errstate(over="ignore"):
            heights = np.ascontiguousarray(np.where(is_hidden, np.nan, array), dtype=np.float32)
        hw.config_set_heights(config, heights.ctypes.data, width, height)


def make_config(preset: Optional[str], file: Optional[FilePath], keywords: Mapping[str, Any],
                start: Optional[int] = None) -> Owned:
    """The defaults or `start`, then a preset, a file and keywords. A keyword of None is left out."""
    config = Owned(hw.config_free)
    if start is None:
        hw.config_create(byref(config))
    else:
        hw.config_copy(start, byref(config))
    if preset is not None:
        hw.config_apply_preset(config, to_bytes(preset))
    if file is not None:
        hw.config_load(config, to_bytes(file))

    settings = {name: value for name, value in keywords.items() if value is not None}
    if "sketch" in settings and "elevation" in settings:
        raise ArgumentError("sketch and elevation disagree; give one of the two")
    if not isinstance(settings.get("sketch", ""), (str, os.PathLike)):
        _set_sketch(config, settings.pop("sketch"))
    if not isinstance(settings.get("elevation", ""), (str, os.PathLike)):
        _set_elevation(config, settings.pop("elevation"))
    for name, value in settings.items():
        hw.config_set(config, to_bytes(name), _as_typed(value))
    return config
