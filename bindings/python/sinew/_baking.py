"""A run as an ordinary clip, and clips as a file."""

import os
import warnings
from collections.abc import Iterable
from typing import Self

from . import _core
from ._errors import InvalidArgumentError, SinewWarning
from ._files import replace_file
from ._instances import Instance
from ._records import ClipDesc, RagdollDesc, SceneDesc
from ._replay_page import run_capturing
from ._snapshots import Path
from ._spatial import Pose

__all__ = ["ClipBaker", "save_glb"]


class ClipBaker:
    """Gathers what the nodes of an instance do, starting from how they are now. Capturing changes nothing in the scene.

    The clip shows them as seen from `origin`, which is in the world, and by default the instance's placement now.
    """

    __slots__ = ("_native", "_world")

    def __init__(self, instance: Instance, *, origin: Pose | None = None) -> None:
        if not isinstance(instance, Instance):
            raise TypeError(f"expected a sinew.Instance, such as scene.first_instance, not {type(instance).__name__}")
        self._world = instance.world
        self._native = _core.create_baker(instance.world, instance, origin)

    def capture(self) -> None:
        """Call it after each step or update that you run yourself."""
        _core.capture_clip(self._world, self)

    def run(self, seconds: float) -> Self:
        """Steps the scene for that long, capturing each tick."""
        run_capturing(self._world, seconds, self.capture)
        return self

    def clip(self, name: str = "sinew") -> ClipDesc:
        """All that has been captured so far, for the nodes of the instance's description."""
        clip, notes = _core.baked_clip(self, name)
        for note in notes:
            warnings.warn(note, SinewWarning, stacklevel=2)
        return clip


def save_glb(
    path: Path, desc: SceneDesc, clips: Iterable[ClipDesc] = (), *, ragdolls: Iterable[RagdollDesc] = ()
) -> None:
    """Writes the file that `desc` was loaded from as one .glb, with those clips added or in place of their namesakes.

    `ragdolls`, such as those of `fit_ragdolls`, go on their bones as KHR_physics_rigid_bodies. Other changes to `desc`
    are not written. The file appears whole or not at all: a failure raises OSError.
    """
    if desc.source is None:
        raise InvalidArgumentError("the description has no source file to add clips to; use load_gltf or load")
    if os.fspath(path).endswith(".gltf"):
        raise InvalidArgumentError(f"{os.fspath(path)}: the output is binary, so name it .glb")
    data, notes = _core.pack_additions(
        desc.source.path, ragdolls, clips, desc.source.scale, desc.source.allow_outside_files
    )
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=2)
    replace_file(path, data)
