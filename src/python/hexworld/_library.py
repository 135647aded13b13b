"""Loads libhexworld, declares its functions, and turns their failures into exceptions."""

import ctypes
import operator
import os
from collections.abc import Callable, Iterator, Sequence
from ctypes import POINTER, byref, c_bool, c_char_p, c_double, c_int, c_size_t, c_void_p
from itertools import count
from pathlib import Path
from typing import Any, Optional, Union

from . import _structs as c
from .errors import BY_STATUS, ArgumentError, Error

FilePath = Union[str, "os.PathLike[str]"]
Cell = tuple[int, int]
"""A row and a column."""
Region = tuple[int, int, int, int]
"""A first row and column, then rows and columns."""

lib = ctypes.CDLL(str(Path(__file__).with_name("libhexworld.so")))

# A function's result and arguments, a letter for each. `!` is an hw_status, with an hw_error as a last argument.
_LETTERS: dict[str, Any] = {
    "-": None, "!": c_int, "i": c_int, "z": c_size_t, "d": c_double, "b": c_bool, "s": c_char_p,
    "p": c_void_p, "O": c.hw_offset, "R": c.hw_region, "X": c.hw_rect,
}
_SIGNATURES: dict[str, tuple[Any, str]] = {
    "version": ("s", ""),
    "engine_create": ("!", "pp"),
    "engine_cancel": ("-", "p"),
    "engine_resume": ("-", "p"),
    "parameter_at": (POINTER(c.hw_parameter), "z"),
    "parameter_range": ("-", "pp"),
    "preset_at": (POINTER(c.hw_preset), "z"),
    "config_create": ("!", "p"),
    "config_copy": ("!", "pp"),
    "config_free": ("-", "p"),
    "config_set": ("!", "pss"),
    "config_get": ("!", "psp"),
    "config_get_file": ("s", "ps"),
    "config_apply_preset": ("!", "ps"),
    "config_load": ("!", "ps"),
    "config_set_elevation": ("!", "ppii"),
    "config_set_heights": ("!", "ppii"),
    "config_set_sketch": ("!", "ppiii"),
    "sketch_colour": (POINTER(ctypes.c_uint8), "i"),
    "world_generate": ("!", "ppp"),
    "world_generate_sparse": ("!", "ppp"),
    "world_generate_terrain_crop": ("!", "pppRp"),
    "world_regenerate": ("!", "pppbpp"),
    "world_from_planes": ("!", "ppzp"),
    "world_load": ("!", "psp"),
    "world_load_memory": ("!", "ppzp"),
    "world_save": ("!", "ppsi"),
    "world_save_with_backup": ("!", "ppsi"),
    "world_save_memory": ("!", "ppipp"),
    "world_write": ("!", "pppp"),
    "world_free": ("-", "p"),
    "world_describe": (c.hw_world_info, "p"),
    "world_config": ("p", "p"),
    "world_label": ("-", "pOp"),
    "world_find_label": ("!", "psp"),
    "world_edit_caption": ("!", "pss"),
    "config_title": ("s", "p"),
    "config_hex_size": (c.hw_distance, "p"),
    "config_travel_days": ("d", "pdd"),
    "built_in_words": ("s", ""),
    "same_name": ("b", "ss"),
    "world_cell": (c.hw_cell, "pO"),
    "world_is_sparse": ("b", "p"),
    "world_origin": ("b", "pp"),
    "world_crop": ("!", "ppRp"),
    "world_zoom": ("!", "ppdRp"),
    "world_zoom_sparse": ("!", "ppdRp"),
    "world_zoom_factor": ("d", "p"),
    "world_has_fog": ("b", "p"),
    "world_is_explored": ("b", "pO"),
    "world_is_revealed": ("b", "pO"),
    "world_set_explored": ("!", "ppzib"),
    "world_set_revealed": ("!", "pOb"),
    "world_for_players": ("!", "ppRp"),
    "world_is_for_players": ("b", "p"),
    "world_format": ("i", "p"),
    "world_rivers_in": ("!", "pRpp"),
    "world_same_landmass": ("!", "pOOp"),
    "world_set_cache_size": ("-", "pz"),
    "world_plane_at": ("b", "pzp"),
    "world_find_plane": ("!", "psp"),
    "world_read_plane": ("!", "psRpz"),
    "world_edit": ("!", "ppz"),
    "world_undo": ("b", "p"),
    "world_redo": ("b", "p"),
    "tile_from_name": ("!", "sp"),
    "terrain_load": ("!", "sp"),
    "terrain_parse": ("!", "sp"),
    "terrain_free": ("-", "p"),
    "world_lay_terrain": ("!", "ppp"),
    "world_terrain_type": ("b", "pip"),
    "world_find_terrain": ("!", "psp"),
    "world_terrain_at": ("i", "pO"),
    "world_tile_cost": ("d", "pi"),
    "world_set_tile_cost": ("!", "pid"),
    "search_create": ("!", "pp"),
    "search_free": ("-", "p"),
    "world_route": ("!", "ppOOp"),
    "world_route_fast": ("!", "ppOOp"),
    "feature_kind_at": (POINTER(c.hw_feature_kind), "z"),
    "world_feature": ("b", "pszp"),
    "world_feature_cells": ("z", "pszpz"),
    "world_place": ("b", "pizp"),
    "world_has_lesser_places": ("b", "p"),
    "world_place_count": ("z", "pi"),
    "world_places_in": ("z", "piRpz"),
    "world_ways_in": ("z", "piRpz"),
    "world_way_count": ("z", "pi"),
    "world_way": ("!", "pizpp"),
    "world_settle": ("!", "ppp"),
    "world_add_place": ("!", "pp"),
    "world_change_place": ("!", "pzp"),
    "world_remove_place": ("!", "piz"),
    "world_give_cells": ("!", "pipzi"),
    "world_found_realm": ("!", "ppi"),
    "world_add_way": ("!", "pipz"),
    "world_remove_way": ("!", "piz"),
    "art_load": ("!", "spp"),
    "art_free": ("-", "p"),
    "output_at": (POINTER(c.hw_output_info), "z"),
    "painter_create": ("!", "ppppp"),
    "painter_free": ("-", "p"),
    "painter_describe": (c.hw_picture_info, "p"),
    "painter_draw": ("!", "pXipz"),
}


def _raising(function: Callable[..., int]) -> Callable[..., None]:
    def call(*arguments: Any) -> None:
        error = c.hw_error()
        status = function(*arguments, byref(error))
        if status != 0:
            raise BY_STATUS.get(status, Error)(to_text(error.message))

    return call


class _Functions:
    """`hw.world_load` is hw_world_load, declared when it is first used."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _SIGNATURES:
            raise AttributeError(name)
        result, arguments = _SIGNATURES[name]
        function = lib["hw_" + name]
        function.restype = _LETTERS.get(result, result)
        function.argtypes = [_LETTERS[letter] for letter in arguments + "p" * (result == "!")]
        declared: Callable[..., Any] = function
        if result == "!":
            declared = _raising(function)
        setattr(self, name, declared)
        return declared


hw = _Functions()

free = ctypes.CDLL(None).free
free.argtypes = [c_void_p]
free.restype = None


class Owned(c_void_p):
    """A pointer for the library to set, which is freed along with this object."""

    def __init__(self, release: Callable[[Any], None]) -> None:
        super().__init__()
        self._release = release

    def __del__(self) -> None:
        self._release(self)


def to_text(raw: Optional[bytes]) -> str:
    return (raw or b"").decode(errors="replace")


def to_bytes(text: FilePath) -> bytes:
    raw = os.fsencode(text)
    if b"\0" in raw:
        raise ArgumentError(f"{text!r} holds a zero byte")
    return raw


def to_int(value: Any, what: str) -> int:
    """ctypes would wrap a larger one round without a word."""
    try:
        number = operator.index(value)
    except TypeError:
        raise ArgumentError(f"{what} must be a whole number, not {value!r}") from None
    if not -(2**31) <= number < 2**31:
        raise ArgumentError(f"{what} is out of range: {number}")
    return number


def _to_ints(values: Sequence[int], what: str, parts: str) -> list[int]:
    if not hasattr(values, "__len__") or len(values) != len(parts.split()):
        raise ArgumentError(f"{what} is ({parts}), not {values!r}")
    return [to_int(value, f"each part of {what}") for value in values]


def to_offset(cell: Sequence[int]) -> c.hw_offset:
    return c.hw_offset(*_to_ints(cell, "a cell", "row, col"))


def to_offsets(cells: Sequence[Sequence[int]]) -> "ctypes.Array[c.hw_offset]":
    return (c.hw_offset * len(cells))(*map(to_offset, cells))


def to_cells(offsets: Any, length: int) -> list[Cell]:
    return [(offset.row, offset.col) for offset in offsets[:length]]


def to_region(region: Optional[Sequence[int]]) -> c.hw_region:
    """None is the whole world."""
    if region is None:
        return c.hw_region()
    block = c.hw_region(*_to_ints(region, "a region", "row, col, rows, cols"))
    if block.rows < 1 or block.cols < 1:
        raise ArgumentError(f"a region has rows and columns from 1, not {region!r}")
    return block


def index_of(word: str, words: Sequence[str], what: str) -> int:
    if word not in words:
        raise ArgumentError(f"unknown {what} {word!r}; use one of {', '.join(words)}")
    return words.index(word)


def rows_of(table: Callable[[int], Any]) -> Iterator[Any]:
    """The rows of one of the library's tables, which end with NULL."""
    for index in count():
        row = table(index)
        if not row:
            return
        yield row.contents


def filled(struct: Any, getter: Callable[..., bool], *arguments: Any) -> Iterator[Any]:
    """The structs that a function fills for index 0, 1 and so on, until it returns false."""
    for index in count():
        row = struct()
        if not getter(*arguments, index, byref(row)):
            return
        yield row
