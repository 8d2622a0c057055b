"""The work of a loading thread. It needs no world, and other threads run meanwhile."""

import warnings
from collections.abc import Callable

from . import _core
from ._arrays import Buffer
from ._errors import SinewWarning
from ._records import SceneDesc

__all__ = ["PreparedAsset", "load_gltf_from_bytes", "prepare_asset"]


class PreparedAsset:
    """A description that has been checked and laid out, with its shapes cooked. `prepare_asset` makes one."""

    __slots__ = ("_desc", "_native")

    def __init__(self, desc: SceneDesc) -> None:
        self._native = _core.prepare_asset(desc)
        self._desc = desc

    def __reduce__(self) -> tuple[type["PreparedAsset"], tuple[SceneDesc]]:
        return PreparedAsset, (self._desc,)

    @property
    def desc(self) -> SceneDesc:
        """What it was prepared from."""
        return self._desc


def prepare_asset(desc: SceneDesc) -> PreparedAsset:
    """Does the slow part of `Scene.add_asset` and of the first spawn, for any number of scenes."""
    return PreparedAsset(desc)


def load_gltf_from_bytes(
    data: Buffer,
    read_file: Callable[[str], Buffer | None] | None = None,
    *,
    scale: float = 1,
    allow_outside_files: bool = False,
) -> SceneDesc:
    """`load_gltf` for a file in memory. It touches no disk.

    `read_file` is given the relative path of each file that holds buffers, and returns its bytes, or None if it has
    none. What it raises comes out of this call.
    """
    desc, notes = _core.load_gltf_from_bytes(data, read_file, scale, allow_outside_files)
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=2)
    return desc
