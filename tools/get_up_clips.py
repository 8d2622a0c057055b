"""Clips in which the humanoid of figures.py gets up: rise_from_back and rise_from_front."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rigging import Clip, Figure, Pose
from spatial import Turn, Vec, X, Y, Z

SECONDS = 1.8


class Key(NamedTuple):
    """Degrees, forwards or into a bend. The default stands as the idle clip does."""

    ahead: float = 0  # Metres, of the hips.
    pitch: float = 0
    spine: float = 0
    head: float = 0
    arm: float = 0
    elbow: float = 12
    wrist: float = 0
    left_thigh: float = 2
    left_knee: float = 4
    left_foot: float = 0
    right_thigh: float = 2
    right_knee: float = 4
    right_foot: float = 0


FROM_BACK = [
    Key(-0.6, -90),
    Key(-0.55, -45, 30, 20, -50, 25, 30, 75, 85, 35, 55, 55, 30),
    Key(-0.3, 10, 35, -5, 35, 20, 30, 128, 135, -17, 120, 140, -25),
    Key(-0.18, 35, 15, -25, 60, 35, 0, 95, 85, -25, 90, 85, -28),
    Key(),
]
FROM_FRONT = [
    Key(0.15, 90, 0, -15, -5, 150, 40, 2, 4, 55, 2, 4, 55),
    Key(-0.2, 80, 0, -25, 80, 15, 70, 85, 100, 50, 75, 90, 50),
    Key(-0.21, 55, 15, -30, 70, 20, 30, 140, 115, -30, 65, 100, 0),
    Key(-0.18, 30, 10, -20, 30, 35, 0, 80, 70, -20, 50, 65, -20),
    Key(),
]


def _between(keys: Sequence[Key], share: float) -> Key:
    """On a Catmull-Rom curve, which starts and ends at rest."""
    padded = [keys[1], *keys, keys[-2]]
    span = min(int(share * (len(keys) - 1)), len(keys) - 2)
    t = share * (len(keys) - 1) - span
    return Key(
        *(
            b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(*padded[span : span + 4], strict=True)
        )
    )


def _pose(figure: Figure, keys: Sequence[Key], time: float) -> Pose:
    key = _between(keys, time / SECONDS)
    bends = {"Hips": key.pitch, "Spine": key.spine / 2, "Chest": key.spine / 2, "Head": key.head}
    bends |= {"LeftThigh": -key.left_thigh, "LeftShin": max(key.left_knee, 0), "LeftFoot": key.left_foot}
    bends |= {"RightThigh": -key.right_thigh, "RightShin": max(key.right_knee, 0), "RightFoot": key.right_foot}
    pose = Pose({bone: Turn.about(X, degrees) for bone, degrees in bends.items()})
    for side, sign in (("Left", 1), ("Right", -1)):
        pose.turns[side + "UpperArm"] = Turn.about(X, -key.arm) @ Turn.about(Z, -78 * sign)
        pose.turns[side + "Forearm"] = Turn.about(Y, -sign * key.elbow)
        pose.turns[side + "Hand"] = Turn.about(Y, -sign * key.wrist)
    moved = figure.motions(pose)
    lowest = min(
        sum(moved[bone].apply(point).y * weight for bone, weight in weights.items())
        for surface in figure.surfaces.values()
        for point, weights in zip(surface.points[::3], surface.weights[::3], strict=True)
    )
    pose.shifts = {"Hips": Vec(0, -lowest, key.ahead)}
    return pose


def with_get_up_clips(figure: Figure) -> Figure:
    """Adds them. Each starts lying, and ends standing on the origin."""
    for name, keys in (("rise_from_back", FROM_BACK), ("rise_from_front", FROM_FRONT)):
        figure.clips[name] = Clip(SECONDS, partial(_pose, figure, keys))
    return figure
