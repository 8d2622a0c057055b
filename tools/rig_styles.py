"""The humanoid of figures.py as other tools would have rigged it: other names, bones, axes and proportions."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from rigging import Bone, Figure, Surface
from spatial import Vec

FINGERS = {"Index": 0.033, "Middle": 0.011, "Ring": -0.011, "Little": -0.033}

# For each style, the names that differ, with {Side} for a side, and {S} or {s} for its first letter.
STYLES: dict[str, dict[str, str]] = {
    "mixamo": {
        "Chest": "Spine2",
        "UpperArm": "{Side}Arm",
        "Forearm": "{Side}ForeArm",
        "Thigh": "{Side}UpLeg",
        "Shin": "{Side}Leg",
        "Toes": "{Side}ToeBase",
    },
    "unreal": {
        "Hips": "pelvis",
        "Spine": "spine_01",
        "Chest": "spine_03",
        "Neck": "neck_01",
        "Shoulder": "clavicle_{s}",
        "UpperArm": "upperarm_{s}",
        "Forearm": "lowerarm_{s}",
        "ForearmTwist": "lowerarm_twist_01_{s}",
        "Thigh": "thigh_{s}",
        "Shin": "calf_{s}",
        "Toes": "ball_{s}",
        "KneeTarget": "ik_foot_{s}",
    },
    "rigify": {
        "Hips": "spine",
        "Spine": "spine.001",
        "Chest": "spine.003",
        "Neck": "spine.004",
        "Head": "spine.006",
        "UpperArm": "upper_arm.{S}",
        "Forearm": "forearm.{S}",
        "ForearmTwist": "forearm.{S}.001",
        "Toes": "toe.{S}",
    },
    "vrm": {"Forearm": "{S}_LowerArm", "Thigh": "{S}_UpperLeg", "Shin": "{S}_LowerLeg"},
}
PREFIXES = {"mixamo": "mixamorig:", "unreal": "", "rigify": "DEF-", "vrm": "J_Bip_"}


def styled_name(name: str, style: str) -> str:
    side, part = re.split("(?<=^Left)|(?<=^Right)", name) if name.startswith(("Left", "Right")) else ("", name)
    pattern = STYLES[style].get(part, "{Side}" + part)
    return PREFIXES[style] + pattern.format(Side=side, S=side[:1], s=side[:1].lower())


def warped(figure: Figure, warp: Callable[[Vec], Vec]) -> Figure:
    """With every point moved, and no clips."""
    bones = {name: Bone(bone.parent, warp(bone.head), warp(bone.tail)) for name, bone in figure.bones.items()}
    surfaces = {c: Surface([*map(warp, s.points)], s.weights, s.triangles) for c, s in figure.surfaces.items()}
    return Figure(figure.name, bones, surfaces)


def proportioned(figure: Figure, legs: float, arms: float) -> Figure:
    """Its thighs and shins, and its arms, are that many times as long. The feet and the trunk keep their size."""

    def warp(point: Vec) -> Vec:
        reach = max(0.0, abs(point.x) - 0.19) * (1 if point.x > 0 else -1)
        height = min(max(point.y, 0.09), 0.92) - 0.09
        return point + Vec(reach * (arms - 1), height * (legs - 1), 0)

    return warped(figure, warp)


def with_any_axes(figure: Figure, seed: int) -> Figure:
    """Each bone's axes are turned at random, which changes nothing that is seen."""
    chance = random.Random(seed)
    bones = {
        name: replace(bone, tail=bone.head + Vec(*(chance.gauss(0, 1) for _ in range(3))))
        for name, bone in figure.bones.items()
    }
    return replace(figure, bones=bones)


def with_halves(figure: Figure, halves: Mapping[str, str]) -> Figure:
    """Each of those bones gets a new parent of the given name, half way from its old one."""
    bones: dict[str, Bone] = {}
    for name, bone in figure.bones.items():
        if name in halves and bone.parent:
            bones[halves[name]] = Bone(bone.parent, (bones[bone.parent].head + bone.head) * 0.5, bone.head)
        bones[name] = replace(bone, parent=halves.get(name, bone.parent))
    return replace(figure, bones=bones)


def without_root(figure: Figure) -> Figure:
    kept = {name: bone for name, bone in figure.bones.items() if name != "Root" and "Target" not in name}
    return replace(figure, bones=kept | {"Hips": replace(kept["Hips"], parent=None)}, clips={})


def with_fingers(figure: Figure, names: tuple[str, ...] = tuple(FINGERS)) -> Figure:
    """Three bones for each, such as LeftIndex1. They move no skin."""
    bones = dict(figure.bones)
    for side, sign in (("Left", 1), ("Right", -1)):
        for finger in names:
            parent, start = side + "Hand", bones[side + "Hand"].head + Vec(0.09 * sign, 0, FINGERS[finger])
            for joint in range(3):
                head = start + Vec(0.03 * sign * joint, 0, 0)
                bones[name := f"{side}{finger}{joint + 1}"] = Bone(parent, head, head + Vec(0.03 * sign, 0, 0))
                parent = name
    return replace(figure, bones=bones)
