"""Debug geometry, for a renderer of your own."""

import numpy as np
from numpy.typing import NDArray

from ._arrays import Floats
from ._binding import record

__all__ = ["DebugLists"]


@record
class DebugLists:
    """Lines as (n, 2, 3) and triangles as (n, 3, 3), with a red, green, blue and opacity per corner."""

    lines: Floats
    line_colors: NDArray[np.uint8]
    triangles: Floats
    triangle_colors: NDArray[np.uint8]


def debug_lists(lines: NDArray[np.uint8], triangles: NDArray[np.uint8]) -> DebugLists:
    """From the bytes of each vertex, a row for each."""
    return DebugLists(
        lines[:, :12].view(np.float32).reshape(-1, 2, 3),
        lines[:, 12:].reshape(-1, 2, 4),
        triangles[:, :12].view(np.float32).reshape(-1, 3, 3),
        triangles[:, 12:].reshape(-1, 3, 4),
    )
