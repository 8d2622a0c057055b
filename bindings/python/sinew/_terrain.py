"""Ground, and what weather does to it."""

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._records import (
    BodyDesc,
    Material,
    Weather,
)
from ._shapes import height_grid
from ._spatial import ZERO, Numbers

__all__ = ["terrain_body", "terrain_material"]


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
