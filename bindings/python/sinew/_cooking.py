"""Cutting concave meshes into convex hulls before a game runs. Without CoACD that is an InvalidStateError."""

import os
import warnings
from typing import Any

from . import _core
from ._errors import InvalidArgumentError, SinewWarning
from ._files import replace_file
from ._records import DecompositionOptions
from ._shapes import Compound, TriangleMesh
from ._snapshots import Path

__all__ = ["cook_gltf", "decompose_mesh"]


def decompose_mesh(mesh: TriangleMesh, **options: Any) -> Compound:
    """Convex hulls in place of the mesh, without its materials. `options` are the fields of `DecompositionOptions`.

    It takes seconds, while other threads run. `Shape.to_bytes` stores the result.
    """
    return _core.decompose_mesh(mesh, DecompositionOptions(**options))


def cook_gltf(path: Path, output: Path, *, allow_outside_files: bool = False, **options: Any) -> None:
    """Writes the file as one .glb, with hulls in place of each triangle-mesh collider of a dynamic body.

    `options` are the fields of `DecompositionOptions`. The output appears whole or not at all.
    """
    if os.fspath(output).endswith(".gltf"):
        raise InvalidArgumentError(f"{os.fspath(output)}: the output is binary, so name it .glb")
    data, notes = _core.cook_gltf(path, DecompositionOptions(**options), allow_outside_files)
    for note in notes:
        warnings.warn(note, SinewWarning, stacklevel=2)
    replace_file(output, data)
