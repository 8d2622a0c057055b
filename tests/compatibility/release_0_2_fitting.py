"""A program written against release 0.2: overrides of single bones, rigid figures, and the warnings of fitting."""

import dataclasses
import os
from pathlib import Path

import pytest

import sinew

FIGURES = Path(os.environ["SINEW_FIGURES"])


@pytest.mark.filterwarnings("error")
def test_overrides_count_over_those_of_the_description() -> None:
    desc = sinew.load_gltf(FIGURES / "humanoid.glb")
    names = [node.name for node in desc.nodes]
    head = sinew.BoneOverride("Head", is_part=True, shape=sinew.Sphere(0.1), mass=4, swing=0.5, twist=0.5)
    knee = sinew.BoneOverride(node=names.index("LeftShin"), hinge_axis=(1, 0, 0), hinge_min=0, hinge_max=2)
    desc = dataclasses.replace(desc, rigging=sinew.RiggingDesc(overrides=[head, knee]))
    (ragdoll,) = sinew.fit_ragdolls(desc, overrides=[sinew.BoneOverride("Head", mass=3)]).ragdolls
    assert {names[part.node]: part.body.mass for part in ragdoll.parts}["Head"] == 3
    with pytest.raises(sinew.NotFoundError, match="Haed"):
        sinew.fit_ragdolls(desc, overrides=[sinew.BoneOverride("Haed", mass=3)])


def test_an_implausible_figure_gets_a_warning() -> None:
    with pytest.warns(sinew.SinewWarning, match="implausible"):
        sinew.load(FIGURES / "humanoid.glb", scale=100, ragdoll=True)
    with pytest.warns(sinew.SinewWarning, match="implausible"):
        sinew.fit_ragdolls(sinew.load_gltf(FIGURES / "humanoid.glb"), mass=70_000)


def test_a_rigid_figure_gets_a_ragdoll() -> None:
    assert len(sinew.load_gltf(FIGURES / "rigid.glb").rigging.rigid_figures) == 1
    assert len(sinew.load(FIGURES / "rigid.glb", ragdoll=True).ragdolls) == 1
