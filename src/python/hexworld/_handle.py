"""What the parts of a world's interface share."""

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Optional

from ._engine import Engine, engine_for
from ._library import Owned, hw
from .errors import ArgumentError


class WorldHandle:
    """Owns an hw_world, which threads take turns to use."""

    def __init__(self, backend: str, threads: Optional[int]) -> None:
        self.pointer = Owned(hw.world_free)
        self.backend = backend
        self.threads = threads
        self._lock = threading.RLock()
        self._lender: Optional[WorldHandle] = None
        self._borrowers: weakref.WeakSet[WorldHandle] = weakref.WeakSet()

    def borrow(self, lender: "WorldHandle") -> None:
        """Keeps alive, and unchanged, a world that this one reads its cells from."""
        self._lender, self._lock = lender, lender._lock
        lender._borrowers.add(self)

    @property
    def engine(self) -> Engine:
        return engine_for(self.backend, self.threads)

    @contextmanager
    def use(self) -> Iterator[Owned]:
        with self._lock:
            yield self.pointer

    @contextmanager
    def change(self) -> Iterator[Owned]:
        with self._lock:
            if self._borrowers:
                raise ArgumentError("a sparse zoom reads its cells from this world; delete that before changing this")
            yield self.pointer
