"""What the players of a campaign know of a world."""

from collections.abc import Sequence

from ._handle import WorldHandle
from ._library import Cell, hw, to_int, to_offset, to_offsets


class Fog:
    """`world.fog`. Each change is one step for `undo`."""

    def __init__(self, handle: WorldHandle) -> None:
        self._handle = handle

    @property
    def is_on(self) -> bool:
        """False until a cell is first revealed, and until then players know every cell."""
        with self._handle.use() as world:
            return bool(hw.world_has_fog(world))

    def is_explored(self, cell: Cell) -> bool:
        with self._handle.use() as world:
            return bool(hw.world_is_explored(world, to_offset(cell)))

    def is_revealed(self, site: Cell) -> bool:
        """Whether players know of the site on a cell."""
        with self._handle.use() as world:
            return bool(hw.world_is_revealed(world, to_offset(site)))

    def _set_cells(self, cells: Sequence[Cell], radius: int, is_explored: bool) -> None:
        with self._handle.change() as world:
            hw.world_set_explored(world, to_offsets(cells), len(cells), to_int(radius, "radius"), is_explored)

    def reveal(self, cells: Sequence[Cell], radius: int = 0) -> None:
        """Marks cells as explored, such as those of a route, with all within `radius` steps."""
        self._set_cells(cells, radius, True)

    def conceal(self, cells: Sequence[Cell], radius: int = 0) -> None:
        self._set_cells(cells, radius, False)

    def reveal_site(self, site: Cell) -> None:
        """Lets players know of the site on a cell, but not of the cell."""
        with self._handle.change() as world:
            hw.world_set_revealed(world, to_offset(site), True)

    def conceal_site(self, site: Cell) -> None:
        with self._handle.change() as world:
            hw.world_set_revealed(world, to_offset(site), False)
