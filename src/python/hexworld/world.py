"""A world: reading it, editing it, finding paths on it, drawing it and saving it."""

import ctypes
import os
import threading
from collections.abc import Mapping, Sequence
from ctypes import byref
from fractions import Fraction
from typing import Any, NamedTuple, Optional, Union

from . import _structs as c
from . import pictures
from ._engine import run_cancellable
from ._handle import WorldHandle
from ._library import Cell, FilePath, Owned, Region, filled, free, hw, index_of, rows_of, to_bytes, to_cells, to_int
from ._library import to_offset, to_region, to_text
from .errors import ArgumentError
from .fog import Fog
from .pictures import Picture
from .places import Places
from .planes import Planes
from .settings import make_config, read_config

Names = Union[str, Sequence[str]]
"""A list of names, or one text with commas between them."""

# By hw_file_format.
FORMATS = ("hexw", "json", "sparse")

_LABEL_SIZE = 24
_INLINE_PX = 1600
_MOST_INLINE_CELLS = 1 << 24


class CellInfo(NamedTuple):
    tile: str
    terrain: str
    elevation: int
    dy: int
    number: int
    temperature: int
    humidity: int
    river_edges: int


class Route(NamedTuple):
    """Cells from the start to the goal, and the cost of the steps between them."""

    cells: list[Cell]
    cost: float


class Distance(NamedTuple):
    """Such as 6 "mi", and the same in metres."""

    amount: float
    unit: str
    metres: float


class Feature(NamedTuple):
    """A river, a harbour or any other list of cells, with the attributes of its kind."""

    cells: list[Cell]
    name: str
    subtype: str
    note: str
    attributes: dict[str, int]
    made_by_user: bool


def load_terrain(terrain: FilePath) -> Owned:
    """A text of several lines is a terrain file's own; anything else is its path, or "extra"."""
    types = Owned(hw.terrain_free)
    is_text = isinstance(terrain, str) and "\n" in terrain
    (hw.terrain_parse if is_text else hw.terrain_load)(to_bytes(terrain), byref(types))
    return types


def _listed(names: Names) -> Sequence[str]:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else names


class World:
    """Comes from `generate`, `load`, `from_bytes` or `from_arrays`. A cell is (row, col)."""

    def __init__(self, handle: WorldHandle) -> None:
        self._handle = handle
        self.planes = Planes(handle)
        self.places = Places(handle)
        self.fog = Fog(handle)

        info = hw.world_describe(handle.pointer)
        origin = c.hw_offset()
        self.seed: int = info.seed
        self.rows: int = info.rows
        self.cols: int = info.cols
        self.wrap: bool = info.wrap
        self.sea_elevation: int = info.sea_elevation
        self.is_sparse: bool = hw.world_is_sparse(handle.pointer)
        self.is_for_players: bool = hw.world_is_for_players(handle.pointer)
        is_crop = hw.world_origin(handle.pointer, byref(origin))
        self.zoom_factor: float = hw.world_zoom_factor(handle.pointer)
        self.origin: Optional[Cell] = (origin.row, origin.col) if is_crop else None

    @property
    def digest(self) -> str:
        """The text that `--digest` prints."""
        digest = ctypes.c_uint64()
        pictures.write(self._handle, c.hw_output_options(digest=ctypes.pointer(digest)), None)
        return f"{digest.value:016x}"

    @property
    def settings(self) -> dict[str, str]:
        """Every parameter as it would be typed."""
        with self._handle.use() as world:
            return read_config(hw.world_config(world))

    @property
    def title(self) -> str:
        """Empty if it has none."""
        with self._handle.use() as world:
            return to_text(hw.config_title(hw.world_config(world)))

    @property
    def hex_size(self) -> Optional[Distance]:
        with self._handle.use() as world:
            size = hw.config_hex_size(hw.world_config(world))
        return Distance(size.amount, to_text(size.unit), size.metres) if size.amount else None

    def edit_caption(self, name: str, value: FilePath) -> None:
        """Sets "title", "hex_size" or "words", as one step for `undo`."""
        with self._handle.change() as world:
            hw.world_edit_caption(world, to_bytes(name), to_bytes(value))

    def travel_days(self, route: Route) -> float:
        """Days on foot. Without a `hex_size`, a hex is taken for 6 miles."""
        with self._handle.use() as world:
            return float(hw.config_travel_days(hw.world_config(world), len(route.cells) - 1, route.cost))

    @property
    def terrain_names(self) -> list[str]:
        """The name of each code of the `tile` and `terrain` planes."""
        with self._handle.use() as world:
            return [to_text(row.name) for row in filled(c.hw_terrain_type, hw.world_terrain_type, world)]

    def cell(self, cell: Cell) -> CellInfo:
        """Reads one cell; its tile is "none" outside the world. For many, `planes` is far faster."""
        with self._handle.use() as world:
            at, names = to_offset(cell), self.terrain_names
            found = hw.world_cell(world, at)
            return CellInfo(names[found.tile], names[hw.world_terrain_at(world, at)], found.elevation, found.dy,
                            found.number, found.temperature, found.humidity, found.river_edges)

    def label(self, cell: Cell) -> str:
        """The number that maps show on a hex: its column and then its row, from 0101."""
        text = ctypes.create_string_buffer(_LABEL_SIZE)
        with self._handle.use() as world:
            hw.world_label(world, to_offset(cell), text)
        if not text.value:
            raise ArgumentError(f"cell {cell!r} is not on the map, which has {self.rows} rows and {self.cols} cols")
        return to_text(text.value)

    def find_label(self, label: str) -> Cell:
        """The cell that has this label."""
        if not isinstance(label, str):
            raise ArgumentError(f'a label is text, such as "0101", not {label!r}')
        at = c.hw_offset()
        with self._handle.use() as world:
            hw.world_find_label(world, to_bytes(label), byref(at))
        return at.row, at.col

    def features(self, kind: str) -> list[Feature]:
        """Lists the features of a kind, such as "river" or "harbor"."""
        kinds = list(rows_of(hw.feature_kind_at))
        row = kinds[index_of(kind, [to_text(each.name) for each in kinds], "kind of feature")]
        found = []
        with self._handle.use() as world:
            for index, each in enumerate(filled(c.hw_feature, hw.world_feature, world, row.name)):
                cells = (c.hw_offset * each.cell_count)()
                hw.world_feature_cells(world, row.name, index, cells, len(cells))
                attributes = {to_text(name): value for name, value in zip(row.attributes, each.attributes) if name}
                found.append(Feature(to_cells(cells, len(cells)), to_text(each.name), to_text(each.subtype),
                                     to_text(each.note), attributes, each.made_by_user))
        return found

    @property
    def rivers(self) -> list[list[Cell]]:
        """Each from source to mouth. For a sparse world, use `rivers_in`."""
        return [river.cells for river in self.features("river")]

    def rivers_in(self, region: Region) -> list[list[Cell]]:
        """The rivers of a region, at any size. Each runs downstream, and is cut where it leaves."""
        memory, count = Owned(free), ctypes.c_size_t()
        with self._handle.use() as world:
            hw.world_rivers_in(world, to_region(region), byref(memory), byref(count))
        rivers = (c.hw_river * count.value).from_address(memory.value or 0)
        return [to_cells(river.cells, river.length) for river in rivers]

    def same_landmass(self, a: Cell, b: Cell) -> bool:
        """Whether one can go from cell to cell over land, at any size."""
        found = ctypes.c_bool()
        with self._handle.use() as world:
            hw.world_same_landmass(world, to_offset(a), to_offset(b), byref(found))
        return found.value

    def set_cache_size(self, size: int) -> None:
        """Sets how many bytes of blocks a sparse world keeps; 0 is the default."""
        if size < 0:
            raise ArgumentError(f"the cache's size must be 0 or more, not {size}")
        with self._handle.use() as world:
            hw.world_set_cache_size(world, size)

    def crop(self, region: Region) -> "World":
        """Copies a block as a world of its own. One that starts on an odd row gets a first row of "none"."""
        handle = WorldHandle(self._handle.backend, self._handle.threads)
        with self._handle.use() as world:
            handle.engine.call(hw.world_crop, world, to_region(region), byref(handle.pointer))
        return World(handle)

    def for_players(self, crop: Optional[Region] = None) -> "World":
        """A new world that holds only what players know, as `--for players` writes it."""
        handle = WorldHandle(self._handle.backend, self._handle.threads)
        with self._handle.use() as world:
            handle.engine.call(hw.world_for_players, world, to_region(crop), byref(handle.pointer))
        return World(handle)

    def zoom(self, factor: Union[float, Fraction, str], crop: Optional[Region] = None, *,
             sparse: bool = False) -> "World":
        """The same land at another scale: 2, 4 ... 64 times the rows and columns, or 1/2 ... 1/1024 of them.

        `crop` counts in this world's cells. With `sparse`, or past 2^26 cells, the result makes its cells from this
        world when they are read, so this one cannot change while it lives.
        """
        try:
            number = float(Fraction(factor))
        except (TypeError, ValueError, ArithmeticError):
            raise ArgumentError(f'a zoom is a power of two, such as 4, 0.25 or "1/4", not {factor!r}') from None
        handle = WorldHandle(self._handle.backend, self._handle.threads)
        with self._handle.use() as world:
            call = hw.world_zoom_sparse if sparse else hw.world_zoom
            handle.engine.call(call, world, number, to_region(crop), byref(handle.pointer))
            if hw.world_is_sparse(handle.pointer):
                handle.borrow(self._handle)
        return World(handle)

    def regenerate(self, *, preset: Optional[str] = None, config: Optional[FilePath] = None,
                   forget_tiles: bool = False, **parameters: Any) -> tuple["World", list[str]]:
        """A new world with those settings changed and this one's work, and a line for each thing that no longer fits.

        NotFoundError means a map.json whose painted tiles cannot be found; `forget_tiles` goes on without those.
        """
        handle, listing = WorldHandle(self._handle.backend, self._handle.threads), Owned(free)
        with self._handle.use() as world:
            settings = make_config(preset, config, parameters, hw.world_config(world))
            handle.engine.call(hw.world_regenerate, world, settings, forget_tiles, byref(handle.pointer),
                               byref(listing))
        return World(handle), to_text(ctypes.string_at(listing)).split("\n")[:-1]

    def lay_terrain(self, terrain: FilePath) -> None:
        """Lays the types of a terrain file, of such a file's text, or "extra"."""
        with self._handle.change() as world:
            self._handle.engine.call(hw.world_lay_terrain, world, load_terrain(terrain))

    def _code_of(self, name: str) -> int:
        code = ctypes.c_int32()
        hw.world_find_terrain(self._handle.pointer, to_bytes(name), byref(code))
        return code.value

    def edit(self, changes: Mapping[Cell, str]) -> None:
        """Gives cells the named terrain types, all or none. Heights, rivers and dice follow."""
        with self._handle.change() as world:
            codes = {name: self._code_of(name) for name in set(changes.values())}
            edits = [c.hw_tile_edit(to_offset(cell), codes[name]) for cell, name in changes.items()]
            hw.world_edit(world, (c.hw_tile_edit * len(edits))(*edits), len(edits))

    def undo(self) -> bool:
        """Takes back the last edit. False if there is none."""
        with self._handle.change() as world:
            return bool(hw.world_undo(world))

    def redo(self) -> bool:
        with self._handle.change() as world:
            return bool(hw.world_redo(world))

    def path(self, start: Cell, goal: Cell, *, costs: Optional[Mapping[str, float]] = None,
             max_cost: float = 0, fast: bool = False) -> Route:
        """Finds a cheapest route, or raises NotFoundError.

        `costs` are those of entering each named type, for this search alone; `math.inf` is impassable.
        `fast` searches coarser levels of a large world first, for a route that is as a rule within 10% of the cheapest.
        """
        route = hw.world_route_fast if fast else hw.world_route
        cancelled = threading.Event()
        options = c.hw_search_options(max_cost=max_cost, is_cancelled=c.CancelCallback(lambda _: cancelled.is_set()))
        search, found = Owned(hw.search_free), c.hw_path()
        hw.search_create(byref(options), byref(search))
        with self._handle.use() as world:
            wanted = {self._code_of(name): cost for name, cost in (costs or {}).items()}
            usual = {code: hw.world_tile_cost(world, code) for code in wanted}
            try:
                for code, cost in wanted.items():
                    hw.world_set_tile_cost(world, code, float(cost))
                ends = to_offset(start), to_offset(goal)
                run_cancellable(lambda: route(search, world, *ends, byref(found)), cancelled.set)
            finally:
                for code, cost in usual.items():
                    hw.world_set_tile_cost(world, code, cost)
        return Route(to_cells(found.cells, found.length), found.cost)

    def picture(self, view: str = "tiles", *, region: Optional[Region] = None, scale: int = 1, numbers: bool = False,
                coords: bool = False, route: Sequence[Cell] = (), tiles: Optional[FilePath] = None,
                hide: Names = (), fit: Optional[int] = None) -> Picture:
        """Draws map.png, or a view of a plane. With `fit` it is halved until no side has more pixels."""
        options = pictures.draw_options(view, region, scale, numbers, coords, route, _listed(hide))
        return pictures.draw(self._handle, options, tiles, fit)

    def write(self, folder: FilePath, outputs: Optional[Names] = None, *, planes: Optional[Names] = None,
              region: Optional[Region] = None, scale: int = 1, numbers: bool = False, coords: bool = False,
              route: Sequence[Cell] = (), tiles: Optional[FilePath] = None, compression: str = "fast",
              heightmap_size: int = 0, style: str = "atlas", paper: str = "a4", hex_mm: float = 0, hex_px: int = 0,
              hide: Names = (), title: Optional[str] = None) -> None:
        """Writes outputs into a folder. The keywords are the command line's options."""
        hidden = [name for name in _listed(hide) if name != "grid"]
        if outputs is None:
            outputs = "map,topography" if hidden else "map,json,topography"
        table = c.hw_table_options(
            index_of(style, pictures.STYLES, "style"), index_of(paper, pictures.PAPERS, "paper"), hex_mm,
            to_int(hex_px, "hex_px"), None if title is None else to_bytes(title), "grid" in _listed(hide),
        )
        options = c.hw_output_options(
            outputs=pictures.output_bits(_listed(outputs)), folder=to_bytes(folder),
            draw=pictures.draw_options("tiles", region, scale, numbers, coords, route, hidden),
            compression=index_of(compression, ("fast", "small"), "compression"),
            heightmap_size=to_int(heightmap_size, "heightmap_size"),
            planes=to_bytes(",".join(_listed(planes))) if planes else None, table=ctypes.pointer(table),
        )
        pictures.write(self._handle, options, tiles)

    def _format_code(self, name: Optional[str]) -> int:
        has_plan = FORMATS[hw.world_format(self._handle.pointer)] == "sparse"
        return index_of(name or ("sparse" if has_plan else "hexw"), FORMATS, "format")

    def save(self, path: FilePath, format: Optional[str] = None, *, backup: bool = False) -> None:
        """Writes a map.json if the name ends in .json, and otherwise a .hexw, sparse if the world has a plan.

        With `backup`, a file that it replaces is kept under a numbered name.
        """
        is_json = os.fspath(path).lower().endswith(".json")
        code = self._format_code(format or ("json" if is_json else None))
        with self._handle.use() as world:
            call = hw.world_save_with_backup if backup else hw.world_save
            self._handle.engine.call(call, world, to_bytes(path), code)

    def to_bytes(self, format: Optional[str] = None) -> bytes:
        """What `save` would write, for `from_bytes`."""
        memory, size = Owned(free), ctypes.c_size_t()
        with self._handle.use() as world:
            self._handle.engine.call(hw.world_save_memory, world, self._format_code(format), byref(memory), byref(size))
        return bytes((ctypes.c_char * size.value).from_address(memory.value or 0))

    def __reduce__(self) -> tuple[Any, ...]:
        return from_bytes, (self.to_bytes(),)

    def _repr_png_(self) -> Optional[bytes]:
        return self.picture(fit=_INLINE_PX).png() if self.rows * self.cols <= _MOST_INLINE_CELLS else None

    def __repr__(self) -> str:
        source = "for players" if self.is_for_players else f"of seed {self.seed}"
        return f"<{'sparse ' * self.is_sparse}world {source}, {self.rows} rows x {self.cols} cols>"


def from_bytes(data: bytes, *, backend: str = "auto", threads: Optional[int] = None) -> World:
    """Reads the content of a .hexw or a map.json."""
    if not isinstance(data, (bytes, bytearray, memoryview)):
        raise ArgumentError(f"from_bytes takes bytes, not {type(data).__name__}; load takes a path")
    handle, raw = WorldHandle(backend, threads), bytes(data)
    handle.engine.call(hw.world_load_memory, raw, len(raw), byref(handle.pointer))
    return World(handle)
