"""The parts of a SceneDesc that differ from those of C++, or that only Python has."""

from numpy.typing import ArrayLike

from ._binding import record

__all__ = ["GltfSource", "SkinMesh"]


@record
class SkinMesh:
    """A surface that bones move. Only `fit_ragdolls` reads it."""

    node: int
    vertices: ArrayLike
    indices: ArrayLike = ()
    bones: ArrayLike = ()
    """(n, 4) places in the skin's joints, or none for a rigid mesh at or below a bone."""
    weights: ArrayLike = ()
    """(n, 4), for those bones."""


@record
class GltfSource:
    """The file that a description was read from, and how."""

    path: str
    scale: float = 1
    allow_outside_files: bool = False
