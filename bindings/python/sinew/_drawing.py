"""Debug geometry, for a renderer of your own."""

import numpy as np
from numpy.typing import NDArray

from ._arrays import Floats
from ._binding import record

__all__ = ["DebugLists"]


@record
class DebugLists:
    """Lines as (n, 2, 3) and triangles as (n, 3, 3), in the world, with a red, green, blue and opacity per corner."""

    lines: Floats
    line_colors: NDArray[np.uint8]
    triangles: Floats
    triangle_colors: NDArray[np.uint8]
