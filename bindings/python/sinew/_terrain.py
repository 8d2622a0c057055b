"""Ground, and what weather does to it."""

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._binding import record
from ._bodies import BodyDesc
from ._materials import Material
from ._shapes import height_grid
from ._spatial import ZERO, Numbers


@record
class Weather:
    """Each from 0 to 1."""

    wetness: float = 0
    snow: float = 0
    frost: float = 0


DRY = Weather()


def terrain_body(
    heights: ArrayLike,
    *,
    size: Numbers = (100, 100),
    height_scale: float = 1,
    center: Numbers = ZERO,
    weather: Weather = DRY,
) -> BodyDesc:
    """A static height field of (rows, columns) heights that is `size` metres along X and Z, for `World.add`."""
    rows, columns = np.shape(height_grid(heights))
    return _core.terrain_body(rows, columns, heights, size, height_scale, center, weather)


def terrain_material(weather: Weather) -> Material:
    """The ground's material in that weather: its friction goes from 0.70 when dry to 0.05 in frost."""
    return _core.terrain_material(weather)
