"""A world's towns, sites, roads and other places."""

import ctypes
from collections.abc import Callable, Sequence
from ctypes import byref
from typing import Any, NamedTuple, Optional

from . import _structs as c
from ._handle import WorldHandle
from ._library import Cell, Owned, Region, free, hw, index_of, to_bytes, to_cells, to_int, to_offset, to_offsets
from ._library import to_region, to_text
from .errors import ArgumentError, LimitError
from .settings import make_config

# By hw_place_type and hw_way_type.
TYPES = ("town", "site", "landmark", "resource", "start", "realm")
WAYS = ("road", "sea_route")
MOST_LISTED_CELLS = 1 << 26


def same_name(a: str, b: str) -> bool:
    """Whether two names are one, but for letter case, and for how accents, apostrophes and hyphens are typed."""
    return bool(hw.same_name(to_bytes(a), to_bytes(b)))


class Place(NamedTuple):
    """A place as it was when read. `number` is its index among those of its type, or far past them for a
    lesser place."""

    type: str
    number: int
    cell: Cell
    kind: str
    name: str
    note: str
    rank: int
    realm: int
    capital: int
    nearby: float
    territory: float
    made_by_user: bool


class Way(NamedTuple):
    """A road or a sea route, whole. `number` is for `remove_way`, until the world changes."""

    type: str
    number: int
    cells: list[Cell]


def _numbers_in(ask: Callable[..., int], world: ctypes.c_void_p, which: int, region: Region) -> list[int]:
    block = to_region(region)
    numbers = (ctypes.c_size_t * ask(world, which, block, None, 0))()
    return list(numbers[:ask(world, which, block, numbers, len(numbers))])


def _listable(world: ctypes.c_void_p, region: Region) -> Region:
    block = to_region(region)
    if block.rows * block.cols > MOST_LISTED_CELLS and hw.world_has_lesser_places(world):
        raise LimitError(f"a region with lesser places may have 2^26 cells, not {block.rows} x {block.cols}")
    return region


def _read_place(world: ctypes.c_void_p, which: str, number: int) -> Optional[Place]:
    p = c.hw_place()
    if not hw.world_place(world, TYPES.index(which), number, byref(p)):
        return None
    return Place(which, number, (p.cell.row, p.cell.col), to_text(p.kind), to_text(p.name), to_text(p.note), p.rank,
                 p.realm, p.capital, p.nearby, p.territory, p.is_users)


def _read_way(world: ctypes.c_void_p, which: int, number: int) -> list[Cell]:
    cells, length = Owned(free), ctypes.c_size_t()
    hw.world_way(world, which, number, byref(cells), byref(length))
    return to_cells(ctypes.cast(cells.value or 0, ctypes.POINTER(c.hw_offset)), length.value)


def _as_struct(which: str, cell: Cell, *texts: Optional[str]) -> c.hw_place:
    kind, name, note = (None if text is None else to_bytes(text) for text in texts)
    return c.hw_place(index_of(which, TYPES, "type of place"), to_offset(cell), kind, name, note)


class Places:
    """Lists are read afresh each time. Each change is one step for `World.undo`."""

    def __init__(self, handle: WorldHandle) -> None:
        self._handle = handle

    @property
    def has_lesser(self) -> bool:
        """Whether the lists have only the greatest places and ways, so that the rest are found by region."""
        with self._handle.use() as world:
            return bool(hw.world_has_lesser_places(world))

    def of_type(self, which: str, region: Optional[Region] = None) -> list[Place]:
        """Lists the places of one of TYPES; with a region, all that are in it, lesser ones too."""
        code = index_of(which, TYPES, "type of place")
        with self._handle.use() as world:
            numbers = (range(hw.world_place_count(world, code)) if region is None
                       else _numbers_in(hw.world_places_in, world, code, _listable(world, region)))
            found = (_read_place(world, which, number) for number in numbers)
            return [place for place in found if place is not None]

    def in_region(self, region: Region) -> list[Place]:
        """Lists the places of every type in a region, lesser ones too."""
        return [place for which in TYPES for place in self.of_type(which, region)]

    def ways_in(self, region: Region, which: str = "road") -> list[Way]:
        """Lists the roads or the sea routes that pass through a region, lesser ones too."""
        code = index_of(which, WAYS, "way")
        with self._handle.use() as world:
            return [Way(which, number, _read_way(world, code, number))
                    for number in _numbers_in(hw.world_ways_in, world, code, _listable(world, region))]

    def _ways(self, which: str) -> list[list[Cell]]:
        code = WAYS.index(which)
        with self._handle.use() as world:
            return [_read_way(world, code, number) for number in range(hw.world_way_count(world, code))]

    @property
    def towns(self) -> list[Place]:
        return self.of_type("town")

    @property
    def sites(self) -> list[Place]:
        return self.of_type("site")

    @property
    def landmarks(self) -> list[Place]:
        return self.of_type("landmark")

    @property
    def resources(self) -> list[Place]:
        return self.of_type("resource")

    @property
    def starts(self) -> list[Place]:
        return self.of_type("start")

    @property
    def realms(self) -> list[Place]:
        return self.of_type("realm")

    @property
    def roads(self) -> list[list[Cell]]:
        return self._ways("road")

    @property
    def sea_routes(self) -> list[list[Cell]]:
        return self._ways("sea_route")

    def settle(self, **parameters: Any) -> None:
        """Makes the places anew from parameters such as `towns=20`, and keeps the user's own."""
        with self._handle.change() as world:
            self._handle.engine.call(hw.world_settle, world, make_config(None, None, parameters))

    def add(self, which: str, cell: Cell, *, kind: Optional[str] = None, name: Optional[str] = None,
            note: Optional[str] = None) -> Place:
        """Adds a place of one of TYPES. Without a name it gets one made up."""
        with self._handle.change() as world:
            hw.world_add_place(world, byref(_as_struct(which, cell, kind, name, note)))
            return self.of_type(which)[-1]

    def _is_lesser(self, place: Place) -> bool:
        return self.has_lesser and place.number >= hw.world_place_count(self._handle.pointer, TYPES.index(place.type))

    def _number_now(self, place: Place) -> int:
        """A lesser place's number is good only until the world changes, so it is found again by its cell."""
        found = (next(iter(self.of_type(place.type, (*place.cell, 1, 1))), None) if self._is_lesser(place)
                 else _read_place(self._handle.pointer, place.type, place.number))
        if found is None or found.cell != place.cell:
            raise ArgumentError(f"{place.type} {place.number} has changed since it was read; list the places again")
        return found.number

    def change(self, place: Place, *, cell: Optional[Cell] = None, kind: Optional[str] = None,
               name: Optional[str] = None, note: Optional[str] = None) -> Place:
        """Moves or renames a place, and returns it as it now is."""
        with self._handle.change() as world:
            is_lesser, cell = self._is_lesser(place), place.cell if cell is None else cell
            hw.world_change_place(world, self._number_now(place), byref(_as_struct(place.type, cell, kind, name, note)))
            if is_lesser:
                return self.of_type(place.type, (*cell, 1, 1))[0]
            return self.of_type(place.type)[place.number]

    def remove(self, place: Place) -> None:
        """Removes a place, or dissolves a realm. The later ones of its type get lower numbers."""
        with self._handle.change() as world:
            hw.world_remove_place(world, TYPES.index(place.type), self._number_now(place))

    def give(self, realm: Optional[Place], cells: Sequence[Cell], *, radius: int = 0) -> None:
        """Gives the land within `radius` steps of each cell to a realm, or with None to nobody."""
        with self._handle.change() as world:
            # Its cell moves as its land changes, so it is known by its name.
            if realm is not None and (realm.type, realm.number, realm.name) not in (
                    (now.type, now.number, now.name) for now in self.realms):
                raise ArgumentError(f"{realm.type} {realm.number} is not one of the realms; list them again")
            hw.world_give_cells(world, -1 if realm is None else realm.number, to_offsets(cells), len(cells),
                                to_int(radius, "a radius"))

    def found_realm(self, cell: Cell, *, radius: int = 3, name: Optional[str] = None,
                    note: Optional[str] = None) -> Place:
        """Founds a realm with the land around its capital, which is the town on `cell` or a new one."""
        with self._handle.change() as world:
            hw.world_found_realm(world, byref(_as_struct("realm", cell, None, name, note)), to_int(radius, "a radius"))
            return self.realms[-1]

    def add_way(self, cells: Sequence[Cell], which: str = "road") -> None:
        """Builds a road or a sea route through cells, by the easiest course from each to the next."""
        with self._handle.change() as world:
            hw.world_add_way(world, index_of(which, WAYS, "way"), to_offsets(cells), len(cells))

    def remove_way(self, index: int, which: str = "road") -> None:
        with self._handle.change() as world:
            hw.world_remove_way(world, index_of(which, WAYS, "way"), to_int(index, "an index"))
