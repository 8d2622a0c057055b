"""A program written against release 0.2: convex decomposition."""

import dataclasses
import os
from pathlib import Path

import pytest

import sinew


def test_meshes_and_files_are_cooked(tmp_path):
    options = sinew.DecompositionOptions(concavity=0.5, max_hulls=4, search_iterations=20, seed=1)
    corner = sinew.TriangleMesh([(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3])
    assert sinew.decompose_mesh(corner, **dataclasses.asdict(options)).volume == pytest.approx(1 / 6, abs=1e-4)
    with pytest.warns(sinew.SinewWarning, match="nothing was cooked"):
        sinew.cook_gltf(Path(os.environ["SINEW_FIGURES"], "humanoid.glb"), tmp_path / "cooked.glb", concavity=0.1)
    assert sinew.load_gltf(tmp_path / "cooked.glb").skins
