"""Generates hex worlds, and gives their planes as numpy arrays.

    world = hexworld.generate(seed=7, rows=52, cols=80)
    heights = world.planes["elevation"]
    world.picture().save("map.png")
"""

from ._library import hw, to_text
from .errors import ArgumentError, CancelledError, Error, GpuError, HexworldWarning, InputError, LimitError
from .errors import NotFoundError, OutOfMemoryError, WriteError
from .fog import Fog
from .making import from_arrays, generate, load
from .pictures import Picture, outputs
from .places import Place, Places, Way, same_name
from .planes import Planes
from .settings import SKETCH_COLOURS, Parameter, built_in_words, parameters, presets
from .world import CellInfo, Distance, Feature, Route, World, from_bytes

__version__ = to_text(hw.version())

__all__ = [
    "SKETCH_COLOURS", "ArgumentError", "CancelledError", "CellInfo", "Distance", "Error", "Feature", "Fog", "GpuError",
    "HexworldWarning", "InputError", "LimitError", "NotFoundError", "OutOfMemoryError", "Parameter", "Picture", "Place",
    "Places", "Planes", "Route", "Way", "World", "WriteError", "built_in_words", "from_arrays", "from_bytes",
    "generate", "load", "outputs", "parameters", "presets", "same_name",
]
