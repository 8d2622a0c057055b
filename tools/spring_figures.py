"""Generates figures with spring bones, in each of the three ways that a file can give them.

usage: spring_figures.py FOLDER
"""

from __future__ import annotations

import sys
from pathlib import Path

from figures import FUR, humanoid, quadruped
from gltf_document import Document, Json
from rig_styles import proportioned, styled_name
from rigging import Bone, Ring, add_figure
from spatial import Vec, X

TAIL = [f"Tail{link}" for link in range(1, 6)]


def tailed_person() -> Document:
    """With Mixamo's names, longer legs than the humanoid's, no clips, and a tail that its extras make a spring."""
    figure = proportioned(humanoid("Lemur"), legs=1.1, arms=0.9)
    points = [figure.bones["Hips"].head + Vec(0, -0.03 * link, -0.1 - 0.11 * link) for link in range(6)]
    for name, parent, head, tail in zip(TAIL, ["Hips", *TAIL], points, points[1:], strict=False):
        figure.bones[name] = Bone(parent, head, tail)
    rings = [Ring(point, (0.035, 0.035), {name: 1}) for point, name in zip(points, [*TAIL, TAIL[-1]], strict=True)]
    figure.loft(FUR, X, rings)

    document = Document()
    indices = add_figure(document, figure)
    nodes = document.json["nodes"]
    spring = {"stiffness": 0.6, "drag": 0.15, "gravity": [0, -0.15, 0], "radius": 0.035, "world": True}
    nodes[indices["Tail1"]]["extras"] = {"sinew": {"spring": spring}}
    for name in figure.bones.keys() - TAIL:
        nodes[indices[name]]["name"] = styled_name(name, "mixamo")
    return document


def vrm_hound(version: int) -> Document:
    """Its tail hangs over a ball on the hips, and swings as they sway."""
    document = Document()
    nodes = add_figure(document, quadruped())
    hips = nodes["Hips"]
    # The one clip becomes a sway of the root alone.
    times = document.add_accessor([(0,), (0.4,), (0.7,), (2,)])
    document.json["accessors"][times] |= {"min": [0], "max": [2]}
    places = document.add_accessor([(0, 0, 0), (0.3, 0.1, 0), (-0.1, 0, 0.2), (-0.1, 0, 0.2)])
    channel = {"sampler": 0, "target": {"node": nodes["Root"], "path": "translation"}}
    document.json["animations"] = [{"channels": [channel], "samplers": [{"input": times, "output": places}]}]

    settings = {"dragForce": 0.3, "gravityPower": 0.6, "hitRadius": 0.02}
    extension: Json
    if version == 0:
        ball = {"offset": {"x": 0.02, "y": -0.2, "z": -0.1}, "radius": 0.1}
        group = settings | {"stiffiness": 0.5, "bones": [nodes["Tail1"]], "colliderGroups": [0]}
        secondary = {"boneGroups": [group], "colliderGroups": [{"node": hips, "colliders": [ball]}]}
        name, extension = "VRM", {"secondaryAnimation": secondary}
    else:
        capsule = {"offset": [-0.1, -0.2, 0.1], "tail": [0.1, -0.2, 0.1], "radius": 0.1}
        joints = [settings | {"node": nodes[bone], "stiffness": 0.8 - 0.1 * i} for i, bone in enumerate(TAIL)]
        name = "VRMC_springBone"
        extension = {
            "specVersion": "1.0",
            "colliders": [{"node": hips, "shape": {"capsule": capsule}}],
            "colliderGroups": [{"colliders": [0]}],
            "springs": [{"joints": joints, "colliderGroups": [0]}],
        }
    document.json |= {"extensionsUsed": [name], "extensions": {name: extension}}
    return document


def main(folder: str) -> int:
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, document in {"tailed": tailed_person(), "vrm_0": vrm_hound(0), "vrm_1": vrm_hound(1)}.items():
        (Path(folder) / f"{name}.glb").write_bytes(document.to_glb())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
