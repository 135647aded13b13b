"""The public headers' structs, each under its own name."""

from ctypes import CFUNCTYPE, POINTER, Structure, c_bool, c_char, c_char_p, c_double, c_int, c_int16, c_int32
from ctypes import c_int64, c_size_t, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from typing import Any

MessageCallback = CFUNCTYPE(None, c_void_p, c_char_p)
CancelCallback = CFUNCTYPE(c_bool, c_void_p)


def _fields(*groups: tuple[str, Any]) -> list[tuple[str, Any]]:
    """Each group is names with spaces between them, and their type."""
    return [(name, kind) for names, kind in groups for name in names.split()]


class hw_error(Structure):
    _fields_ = _fields(("status", c_int), ("message", c_char * 1024))


class hw_offset(Structure):
    _fields_ = _fields(("row col", c_int32))


class hw_distance(Structure):
    _fields_ = _fields(("amount", c_double), ("unit", c_char_p), ("metres", c_double))


class hw_region(Structure):
    _fields_ = _fields(("row col rows cols", c_int32))


class hw_river(Structure):
    _fields_ = _fields(("cells", POINTER(hw_offset)), ("length medium_from wide_from", c_size_t))


class hw_rect(Structure):
    _fields_ = _fields(("x y width height", c_int32))


class hw_observer(Structure):
    _fields_ = _fields(("progress", c_void_p), ("warning note", MessageCallback), ("user", c_void_p))


class hw_engine_options(Structure):
    _fields_ = _fields(
        ("backend threads", c_int), ("use_device", c_bool), ("device", c_int), ("observer", hw_observer),
        ("buffer_limit_bytes", c_size_t), ("texture_limit_px", c_int), ("time_device", c_bool),
    )


class hw_parameter(Structure):
    _fields_ = _fields(
        ("name group default_value help choices", c_char_p), ("minimum maximum", c_double), ("type", c_int),
        ("takes_auto", c_bool),
    )


class hw_preset(Structure):
    _fields_ = _fields(("name help", c_char_p))


class hw_world_info(Structure):
    _fields_ = _fields(
        ("seed", c_int64), ("rows cols", c_int32), ("wrap has_elevation has_climate has_unread_parts", c_bool),
        ("sea_elevation", c_int32), ("river_count", c_size_t),
    )


class hw_cell(Structure):
    _fields_ = _fields(
        ("tile", c_int), ("elevation", c_uint16), ("dy", c_int16), ("number temperature humidity river_edges", c_uint8)
    )


class hw_tile_edit(Structure):
    _fields_ = _fields(("at", hw_offset), ("tile", c_int))


class hw_plane_info(Structure):
    _fields_ = _fields(("name", c_char * 72), ("meaning", c_char_p), ("type", c_int), ("count", c_int32))


class hw_plane_array(Structure):
    _fields_ = _fields(("name", c_char_p), ("type", c_int), ("values", c_void_p), ("size", c_size_t))


class hw_terrain_type(Structure):
    _fields_ = _fields(("name", c_char_p), ("base", c_int), ("colour", c_uint32))


class hw_feature_kind(Structure):
    _fields_ = _fields(("name", c_char_p), ("shape", c_int), ("attributes", c_char_p * 4))


class hw_feature(Structure):
    _fields_ = _fields(
        ("name subtype note", c_char_p), ("cell_count", c_size_t), ("attributes", c_int64 * 4),
        ("made_by_user", c_bool),
    )


class hw_place(Structure):
    _fields_ = _fields(
        ("type", c_int), ("cell", hw_offset), ("kind name note", c_char_p), ("rank realm capital width", c_int32),
        ("nearby territory", c_double), ("is_users has_own_borders", c_bool), ("colour", c_int32),
    )


class hw_search_options(Structure):
    _fields_ = _fields(
        ("max_cost", c_double), ("step_cost", c_void_p), ("least_step_cost", c_double),
        ("is_cancelled", CancelCallback), ("user", c_void_p),
    )


class hw_path(Structure):
    _fields_ = _fields(("nodes", c_void_p), ("cells", POINTER(hw_offset)), ("length", c_size_t), ("cost", c_double))


class hw_draw_options(Structure):
    _fields_ = _fields(
        ("region", hw_region), ("scale", c_int), ("numbers coords endless", c_bool), ("view", c_int),
        ("route", POINTER(hw_offset)), ("route_length", c_size_t), ("hidden", c_uint32),
    )


class hw_picture_info(Structure):
    _fields_ = _fields(("width height step_x step_y tile_w tile_h face_w face_h period_x", c_int32))


class hw_output_info(Structure):
    _fields_ = _fields(("output", c_int), ("name files", c_char_p))


class hw_table_options(Structure):
    _fields_ = _fields(
        ("style paper", c_int), ("hex_mm", c_double), ("hex_px", c_int), ("title", c_char_p), ("hide_grid", c_bool),
    )


class hw_output_options(Structure):
    _fields_ = _fields(
        ("outputs", c_uint32), ("folder", c_char_p), ("draw", hw_draw_options),
        ("compression heightmap_size shard shards", c_int), ("planes", c_char_p),
        ("table", POINTER(hw_table_options)), ("digest", POINTER(c_uint64)), ("sparse", c_bool),
    )
