"""A world's towns, sites, roads and other places."""

import ctypes
from collections.abc import Sequence
from ctypes import byref
from typing import Any, NamedTuple, Optional

from . import _structs as c
from ._handle import WorldHandle
from ._library import Cell, Owned, filled, free, hw, index_of, to_bytes, to_cells, to_int, to_offset, to_offsets
from ._library import to_text
from .errors import ArgumentError
from .settings import make_config

# By hw_place_type and hw_way_type.
TYPES = ("town", "site", "landmark", "resource", "start", "realm")
WAYS = ("road", "sea_route")


class Place(NamedTuple):
    """A place as it was when read. `number` is its index among those of its type."""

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


def _as_struct(which: str, cell: Cell, *texts: Optional[str]) -> c.hw_place:
    kind, name, note = (None if text is None else to_bytes(text) for text in texts)
    return c.hw_place(index_of(which, TYPES, "type of place"), to_offset(cell), kind, name, note)


class Places:
    """Lists are read afresh each time. Each change is one step for `World.undo`."""

    def __init__(self, handle: WorldHandle) -> None:
        self._handle = handle

    def of_type(self, which: str) -> list[Place]:
        """Lists the places of one of TYPES."""
        with self._handle.use() as world:
            found = filled(c.hw_place, hw.world_place, world, index_of(which, TYPES, "type of place"))
            return [
                Place(which, number, (p.cell.row, p.cell.col), to_text(p.kind), to_text(p.name), to_text(p.note),
                      p.rank, p.realm, p.capital, p.nearby, p.territory, p.is_users)
                for number, p in enumerate(found)
            ]

    def _ways(self, which: str) -> list[list[Cell]]:
        ways = []
        with self._handle.use() as world:
            for index in range(hw.world_way_count(world, WAYS.index(which))):
                cells, length = Owned(free), ctypes.c_size_t()
                hw.world_way(world, WAYS.index(which), index, byref(cells), byref(length))
                ways.append(to_cells(ctypes.cast(cells.value or 0, ctypes.POINTER(c.hw_offset)), length.value))
        return ways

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

    def _require_current(self, place: Place) -> None:
        found = c.hw_place()
        exists = hw.world_place(self._handle.pointer, TYPES.index(place.type), place.number, byref(found))
        if not exists or (found.cell.row, found.cell.col) != place.cell:
            raise ArgumentError(f"{place.type} {place.number} has changed since it was read; list the places again")

    def change(self, place: Place, *, cell: Optional[Cell] = None, kind: Optional[str] = None,
               name: Optional[str] = None, note: Optional[str] = None) -> Place:
        """Moves or renames a place, and returns it as it now is."""
        with self._handle.change() as world:
            self._require_current(place)
            changed = _as_struct(place.type, place.cell if cell is None else cell, kind, name, note)
            hw.world_change_place(world, place.number, byref(changed))
            return self.of_type(place.type)[place.number]

    def remove(self, place: Place) -> None:
        """Removes a place, or dissolves a realm. The later ones of its type get lower numbers."""
        with self._handle.change() as world:
            self._require_current(place)
            hw.world_remove_place(world, TYPES.index(place.type), place.number)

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
