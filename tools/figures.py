"""Generates Sinew's own rigged characters: a humanoid, variations on how it is exported, and other creatures.

usage: figures.py FOLDER

As a module: `add_figure(document, humanoid())`, with add_figure from rigging.py.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from get_up_clips import with_get_up_clips
from gltf_document import Document
from rigging import Bone, Clip, Colour, Export, Figure, Pose, Ring, add_figure
from spatial import Frame, Turn, Vec, X, Y, Z

SKIN: Colour = (0.72, 0.45, 0.30)
SHIRT: Colour = (0.80, 0.20, 0.08)
TROUSERS: Colour = (0.05, 0.10, 0.22)
DARK: Colour = (0.02, 0.02, 0.025)
FUR: Colour = (0.55, 0.30, 0.10)
SIDES = {"Left": 1, "Right": -1}

# The centre, the two radii, and the one or two bones that share the ring, separated by a space.
Cut = tuple[float, float, float, float, float, str]


def _loft(figure: Figure, colour: Colour, across: Vec, cuts: Sequence[Cut], side: str = "") -> None:
    """A side mirrors the cuts, and goes before the name of each bone that has one."""
    rings = []
    for x, y, z, a, b, owners in cuts:
        bones = [side + name if side + name in figure.bones else name for name in owners.split()]
        rings.append(Ring(Vec(x * SIDES.get(side, 1), y, z), (a, b), dict.fromkeys(bones, 1 / len(bones))))
    figure.loft(colour, across, rings)


def _ball(figure: Figure, colour: Colour, centre: Vec, radii: Vec, bone: str) -> None:
    latitudes = [math.radians(degrees) for degrees in range(-75, 76, 25)]
    rings = [
        Ring(centre + Y * (radii.y * math.sin(a)), (radii.x * math.cos(a), radii.z * math.cos(a)), {bone: 1})
        for a in latitudes
    ]
    figure.loft(colour, X, rings, 14 if radii.x > 0.05 else 8)


def _chain(figure: Figure, parent: str | None, names: str, points: Sequence[Sequence[float]], side: str = "") -> None:
    """Bones end to end, with one more point than there are names."""
    places = [Vec(x * SIDES.get(side, 1), y, z) for x, y, z in points]
    for name, head, tail in zip(names.split(), places[:-1], places[1:], strict=True):
        figure.bones[side + name] = Bone(parent, head, tail)
        parent = side + name


def _add_trunk(figure: Figure, shirt: Colour) -> None:
    _chain(figure, None, "Root", [(0, 0, 0), (0, 0.2, 0)])
    heights = (0.96, 1.08, 1.25, 1.49, 1.58, 1.8)
    _chain(figure, "Root", "Hips Spine Chest Neck Head", [(0, y, 0) for y in heights])
    pelvis: list[Cut] = [
        (0, 0.85, -0.005, 0.100, 0.070, "Hips"),
        (0, 0.90, -0.010, 0.160, 0.105, "Hips"),
        (0, 0.97, -0.010, 0.165, 0.110, "Hips"),
        (0, 1.03, -0.005, 0.145, 0.098, "Hips"),
    ]
    torso: list[Cut] = [
        (0, 1.01, -0.005, 0.158, 0.108, "Hips"),
        (0, 1.08, 0, 0.145, 0.100, "Hips Spine"),
        (0, 1.16, 0.003, 0.148, 0.102, "Spine"),
        (0, 1.25, 0.008, 0.162, 0.112, "Spine Chest"),
        (0, 1.34, 0.010, 0.178, 0.120, "Chest"),
        (0, 1.42, 0.002, 0.185, 0.105, "Chest"),
        (0, 1.47, -0.005, 0.150, 0.078, "Chest"),
        (0, 1.50, -0.005, 0.070, 0.058, "Chest"),
    ]
    neck: list[Cut] = [
        (0, 1.48, -0.005, 0.055, 0.055, "Chest Neck"),
        (0, 1.54, 0, 0.046, 0.048, "Neck"),
        (0, 1.60, 0.005, 0.050, 0.052, "Neck Head"),
    ]
    _loft(figure, TROUSERS, X, pelvis)
    _loft(figure, shirt, X, torso)
    _loft(figure, SKIN, X, neck)
    _ball(figure, SKIN, Vec(0, 1.675, 0.012), Vec(0.085, 0.115, 0.098), "Head")
    _ball(figure, DARK, Vec(0, 1.712, -0.012), Vec(0.094, 0.091, 0.098), "Head")
    _ball(figure, SKIN, Vec(0, 1.660, 0.108), Vec(0.013, 0.020, 0.016), "Head")
    for sign in SIDES.values():
        _ball(figure, DARK, Vec(0.034 * sign, 1.690, 0.098), Vec(0.009, 0.012, 0.007), "Head")


def _add_arm(figure: Figure, side: str, shirt: Colour) -> None:
    reach = (0.04, 0.19, 0.47, 0.72, 0.81, 0.855, 0.90)
    _chain(figure, "Chest", "Shoulder UpperArm Forearm Hand Fingers FingerTips", [(x, 1.42, 0) for x in reach], side)
    _chain(figure, side + "Forearm", "ForearmTwist", [(0.60, 1.42, 0), (0.72, 1.42, 0)], side)
    _chain(figure, side + "Hand", "Thumb", [(0.75, 1.415, 0.025), (0.80, 1.41, 0.075)], side)
    sleeve: list[Cut] = [
        (0.13, 1.415, 0, 0.060, 0.058, "Shoulder"),
        (0.19, 1.42, 0, 0.064, 0.064, "Shoulder UpperArm"),
        (0.25, 1.42, 0, 0.059, 0.059, "UpperArm"),
        (0.34, 1.42, 0, 0.053, 0.053, "UpperArm"),
    ]
    arm: list[Cut] = [
        (0.33, 1.42, 0, 0.047, 0.047, "UpperArm"),
        (0.42, 1.42, 0, 0.042, 0.042, "UpperArm"),
        (0.47, 1.42, 0, 0.040, 0.040, "UpperArm Forearm"),
        (0.53, 1.42, 0, 0.044, 0.042, "Forearm"),
        (0.63, 1.42, 0, 0.036, 0.032, "Forearm ForearmTwist"),
        (0.69, 1.42, 0, 0.030, 0.024, "ForearmTwist"),
        (0.72, 1.42, 0, 0.029, 0.022, "ForearmTwist Hand"),
        (0.76, 1.42, 0, 0.043, 0.020, "Hand"),
        (0.81, 1.42, 0, 0.045, 0.016, "Hand Fingers"),
        (0.855, 1.417, 0, 0.041, 0.013, "Fingers FingerTips"),
        (0.895, 1.412, 0, 0.030, 0.009, "FingerTips"),
    ]
    thumb: list[Cut] = [(0.75, 1.415, 0.025, 0.016, 0.016, "Hand Thumb"), (0.80, 1.41, 0.075, 0.010, 0.010, "Thumb")]
    _loft(figure, shirt, Z, sleeve, side)
    _loft(figure, SKIN, Z, arm, side)
    _loft(figure, SKIN, Y, thumb, side)


def _add_leg(figure: Figure, side: str) -> None:
    joints = [(0.09, 0.92, 0), (0.09, 0.50, 0), (0.09, 0.09, 0), (0.09, 0.025, 0.12), (0.09, 0.025, 0.2)]
    _chain(figure, "Hips", "Thigh Shin Foot Toes", joints, side)
    _chain(figure, "Root", "KneeTarget", [(0.09, 0.5, 0.6), (0.09, 0.5, 0.7)], side)
    leg: list[Cut] = [
        (0.082, 0.94, -0.005, 0.078, 0.088, "Hips Thigh"),
        (0.09, 0.83, 0, 0.084, 0.090, "Thigh"),
        (0.09, 0.70, 0.003, 0.075, 0.080, "Thigh"),
        (0.09, 0.57, 0.003, 0.060, 0.063, "Thigh"),
        (0.09, 0.50, 0.003, 0.056, 0.058, "Thigh Shin"),
        (0.09, 0.43, -0.003, 0.056, 0.060, "Shin"),
        (0.09, 0.34, -0.008, 0.057, 0.063, "Shin"),
        (0.09, 0.18, -0.003, 0.042, 0.045, "Shin"),
        (0.09, 0.09, 0, 0.040, 0.043, "Shin Foot"),
    ]
    shoe: list[Cut] = [
        (0.09, 0.040, -0.06, 0.032, 0.036, "Foot"),
        (0.09, 0.054, -0.02, 0.045, 0.054, "Foot"),
        (0.09, 0.050, 0.04, 0.047, 0.050, "Foot"),
        (0.09, 0.032, 0.12, 0.051, 0.032, "Foot Toes"),
        (0.09, 0.025, 0.17, 0.043, 0.025, "Toes"),
        (0.09, 0.022, 0.195, 0.026, 0.016, "Toes"),
    ]
    _loft(figure, TROUSERS, X, leg, side)
    _loft(figure, DARK, X, shoe, side)


@dataclass(frozen=True)
class Gait:
    """Angles are in degrees."""

    seconds: float
    stride: float = 0
    knee: float = 0
    arm_swing: float = 0
    elbow: float = 12
    lean: float = 0
    flight: float = 0  # Metres that the figure leaves the ground by.
    speed: float = 0  # m/s of the root; at 0 the figure stays in place.


def _humanoid_pose(figure: Figure, gait: Gait, time: float) -> Pose:
    phase = math.tau * time / gait.seconds
    sway = math.sin(phase)
    pose = Pose(
        {
            "Hips": Turn.about(Y, -0.15 * gait.stride * sway),
            "Spine": Turn.about(X, gait.lean),
            "Chest": Turn.about(Y, 0.35 * gait.stride * sway) @ Turn.about(X, 1.5 * sway if gait.stride == 0 else 0),
            "Head": Turn.about(Y, -0.2 * gait.stride * sway) @ Turn.about(X, -0.7 * gait.lean),
        }
    )
    for side, sign in SIDES.items():
        ahead = sign * sway
        thigh = gait.stride * ahead + 0.18 * gait.knee + 2
        knee = 4 + gait.knee * (0.15 + 0.85 * ((1 + sign * math.cos(phase + 0.45)) / 2) ** 2)
        pose.turns |= {
            side + "Thigh": Turn.about(X, -thigh),
            side + "Shin": Turn.about(X, knee),
            side + "Foot": Turn.about(X, 0.3 * (thigh - knee)),
            side + "UpperArm": Turn.about(X, gait.arm_swing * (ahead + 0.2)) @ Turn.about(Z, -78 * sign),
            side + "Forearm": Turn.about(Y, -sign * (gait.elbow - 0.3 * gait.arm_swing * ahead)),
            side + "Fingers": Turn.about(Z, -sign * (10 + 0.5 * gait.elbow)),
            side + "FingerTips": Turn.about(Z, -sign * (10 + 0.5 * gait.elbow)),
        }
    moved = figure.motions(pose)
    soles = [moved[side + "Foot"].apply(Vec(0.09 * sign, 0, z)) for side, sign in SIDES.items() for z in (-0.04, 0.17)]
    pose.shifts = {"Hips": Y * (gait.flight * sway**2 - min(p.y for p in soles)), "Root": Z * (gait.speed * time)}
    return pose


def humanoid(name: str = "Figure", shirt: Colour = SHIRT) -> Figure:
    """1.8 m tall, in a T-pose. Its clips idle, walk and run loop in place; run_ahead covers 5 m/s for 2.8 s."""
    figure = Figure(name)
    _add_trunk(figure, shirt)
    for side in SIDES:
        _add_arm(figure, side, shirt)
        _add_leg(figure, side)
    run = partial(Gait, 0.7, stride=38, knee=95, arm_swing=40, elbow=80, lean=10, flight=0.13)
    gaits = {"idle": Gait(3), "walk": Gait(1.1, stride=22, knee=52, arm_swing=18, elbow=20, lean=2), "run": run()}
    figure.clips = {title: Clip(gait.seconds, partial(_humanoid_pose, figure, gait)) for title, gait in gaits.items()}
    figure.clips["run_ahead"] = Clip(2.8, partial(_humanoid_pose, figure, run(speed=5)))
    return figure


def _trot(time: float) -> Pose:
    phase = math.tau * time / 0.6
    pose = Pose({f"Tail{link}": Turn.about(Y, 10 * math.sin(phase - link)) for link in range(1, 6)})
    for side, sign in SIDES.items():
        for end, beat, fold in (("Hind", sign, 1), ("Fore", -sign, -1)):
            pose.turns[f"{side}{end}Upper"] = Turn.about(X, -20 * beat * math.sin(phase))
            pose.turns[f"{side}{end}Lower"] = Turn.about(X, 15 * fold * (1 + beat * math.cos(phase)))
    return pose


def quadruped(name: str = "Hound") -> Figure:
    """A dog 0.6 m high at the back, with a tail of five bones. Its one clip is trot."""
    figure = Figure(name, clips={"trot": Clip(0.6, _trot)})
    _chain(figure, None, "Root", [(0, 0, 0), (0, 0.2, 0)])
    back = [(0, 0.52, -0.3), (0, 0.53, -0.1), (0, 0.52, 0.1), (0, 0.55, 0.3), (0, 0.68, 0.42), (0, 0.66, 0.66)]
    _chain(figure, "Root", "Hips Spine Chest Neck Head", back)
    _chain(figure, "Hips", "Tail1 Tail2 Tail3 Tail4 Tail5", [(0, 0.56, -0.38 - 0.09 * link) for link in range(6)])
    trunk: list[Cut] = [
        (0, 0.52, -0.38, 0.06, 0.06, "Hips"),
        (0, 0.51, -0.28, 0.10, 0.10, "Hips"),
        (0, 0.51, -0.10, 0.09, 0.09, "Hips Spine"),
        (0, 0.49, 0.00, 0.10, 0.11, "Spine"),
        (0, 0.48, 0.10, 0.11, 0.13, "Spine Chest"),
        (0, 0.48, 0.24, 0.11, 0.13, "Chest"),
        (0, 0.51, 0.33, 0.07, 0.08, "Chest"),
    ]
    neck: list[Cut] = [
        (0, 0.54, 0.29, 0.075, 0.08, "Chest Neck"),
        (0, 0.61, 0.36, 0.06, 0.06, "Neck"),
        (0, 0.68, 0.42, 0.055, 0.055, "Neck Head"),
    ]
    snout: list[Cut] = [(0, 0.68, 0.50, 0.045, 0.045, "Head"), (0, 0.66, 0.64, 0.028, 0.028, "Head")]
    tail: list[Cut] = [(0, 0.56, -0.37 - 0.045 * i, 0.03, 0.03, f"Tail{min(i // 2 + 1, 5)}") for i in range(11)]
    for cuts in (trunk, neck, snout, tail):
        _loft(figure, FUR, X, cuts)
    _ball(figure, FUR, Vec(0, 0.70, 0.46), Vec(0.075, 0.075, 0.09), "Head")
    _ball(figure, DARK, Vec(0, 0.67, 0.65), Vec(0.018, 0.016, 0.016), "Head")
    for side in SIDES:
        for end, owner, z, bend in (("Hind", "Hips", -0.29, 0.05), ("Fore", "Chest", 0.23, -0.04)):
            upper, lower, paw = end + "Upper", end + "Lower", end + "Paw"
            joints = [(0.08, 0.48, z), (0.08, 0.27, z + bend), (0.08, 0.05, z), (0.08, 0.02, z + 0.08)]
            _chain(figure, owner, f"{upper} {lower} {paw}", joints, side)
            leg: list[Cut] = [
                (0.07, 0.50, z, 0.045, 0.07, f"{owner} {upper}"),
                (0.08, 0.38, z + bend / 2, 0.042, 0.055, upper),
                (0.08, 0.27, z + bend, 0.03, 0.035, f"{upper} {lower}"),
                (0.08, 0.16, z + bend / 2, 0.024, 0.026, lower),
                (0.08, 0.05, z, 0.023, 0.024, f"{lower} {paw}"),
            ]
            _loft(figure, FUR, X, leg, side)
            _ball(figure, FUR, Vec(0.08 * SIDES[side], 0.026, z + 0.025), Vec(0.033, 0.026, 0.055), side + paw)
    return figure


def _tube(figure: Figure, names: str, points: Sequence[Sequence[float]], radius: float, side: str = "") -> None:
    """A round skin for each bone of a chain."""
    for name, head, tail in zip(names.split(), points[:-1], points[1:], strict=True):
        cuts: list[Cut] = [(x, y, z, radius, radius, name) for x, y, z in (head, tail)]
        _loft(figure, DARK, Vec(0.1, 0.3, 1).cross(Vec(*tail) - Vec(*head)), cuts, side)


def _crawl(figure: Figure, time: float) -> Pose:
    thighs = [name for name in figure.bones if name.endswith("Thigh")]
    return Pose({name: Turn.about(Y, 12 * math.sin(math.tau * time + 2 * i)) for i, name in enumerate(thighs)})


def _add_sprawling_legs(figure: Figure, parent: str, number: int, root: Vec, degrees: float, size: float) -> None:
    """A pair that rises to its knees, and is turned forward by that angle. `root` is the left one's."""
    out = Turn.about(Y, -degrees).apply(X) * size
    points = [[*p] for p in (root, root + out * 0.4 + Y * (0.2 * size), root + out * 0.8, root + out - Y * root.y)]
    points[3][1] = 0.03 * size
    names = " ".join(f"{number}{part}" for part in ("Thigh", "Shin", "Claw"))
    for side in SIDES:
        _chain(figure, parent, names, points, side)
        _tube(figure, names, points, 0.04 * size, side)


def spider(name: str = "Spider") -> Figure:
    """Eight legs of three bones, which crowd on a hub that has no skin. Its one clip is crawl."""
    figure = Figure(name)
    figure.clips = {"crawl": Clip(1, partial(_crawl, figure))}
    _chain(figure, None, "Hub", [(0, 0.3, 0), (0, 0.4, 0)])
    _chain(figure, "Hub", "Thorax", [(0, 0.25, -0.1), (0, 0.25, 0.2)])
    _chain(figure, "Hub", "Abdomen", [(0, 0.25, -0.12), (0, 0.28, -0.5)])
    _ball(figure, FUR, Vec(0, 0.25, 0.04), Vec(0.11, 0.08, 0.17), "Thorax")
    _ball(figure, FUR, Vec(0, 0.28, -0.3), Vec(0.15, 0.13, 0.2), "Abdomen")
    for number, degrees in enumerate((55, 20, -15, -45)):
        _add_sprawling_legs(figure, "Hub", number, Vec(0.11, 0.25, 0.1 - 0.05 * number), degrees, 0.65)
    return figure


def centipede(name: str = "Centipede") -> Figure:
    """2.4 m long, with a pair of legs 0.15 m long on each of its twelve bones. Its one clip is crawl."""
    figure = Figure(name)
    figure.clips = {"crawl": Clip(1, partial(_crawl, figure))}
    links = [f"Link{number}" for number in range(12)]
    _chain(figure, None, " ".join(links), [(0, 0.1, 0.2 * number - 1.2) for number in range(13)])
    for number, link in enumerate(links):
        middle = 0.2 * number - 1.1
        _ball(figure, FUR, Vec(0, 0.1, middle), Vec(0.08, 0.05, 0.12), link)
        _add_sprawling_legs(figure, link, number, Vec(0.07, 0.09, middle), 0, 0.13)
    return figure


def _rear(time: float) -> Pose:
    """The head stays level, on a neck that stands 0.6 m high."""
    sway = 2 * math.sin(math.tau * time / 2)
    turns = {"Link1": Turn.about(X, -45), "Link2": Turn.about(X, -45), "Link6": Turn.about(X, 45)}
    turns |= {"Link7": Turn.about(X, 45)} | {
        f"Link{i}": Turn.about(Y, sway + 22 * math.cos(i / 2)) for i in range(9, 24)
    }
    return Pose(turns, {"Head": Y * (0.125 * (4 + math.sqrt(2)))})


def snake(name: str = "Snake") -> Figure:
    """3 m long and 0.1 m thick, with 24 bones that start at the head. Its one clip is rear."""
    figure = Figure(name, clips={"rear": Clip(2, _rear)})
    links = ["Head", *(f"Link{number}" for number in range(1, 24))]
    _chain(figure, None, " ".join(links), [(0, 0.05, -0.125 * number) for number in range(25)])
    owners = [" ".join(dict.fromkeys((links[max(i - 1, 0) // 2], links[min(i // 2, 23)]))) for i in range(49)]
    _loft(figure, FUR, X, [(0, 0.05, -0.0625 * i, 0.05, 0.05, bones) for i, bones in enumerate(owners)])
    return figure


def _flap(time: float) -> Pose:
    beat = 25 * math.sin(math.tau * time)
    wings = {side + bone: Turn.about(Z, sign * beat) for side, sign in SIDES.items() for bone in ("Wing1", "Wing2")}
    return Pose(wings | {"Tail1": Turn.about(Y, beat)})


def winged(name: str = "Flyer") -> Figure:
    """A robot of loose pieces, whose wings sweep back past the root of a tail as large as one. Its one clip is flap."""
    figure = Figure(name, clips={"flap": Clip(1, _flap)})
    _chain(figure, None, "Root", [(0, 0, 0), (0, 0.2, 0)])
    _chain(figure, "Root", "Body Head", [(0, 0.5, 0), (0, 0.88, 0.05), (0, 1.1, 0.05)])
    _ball(figure, SHIRT, Vec(0, 0.66, 0), Vec(0.15, 0.22, 0.14), "Body")
    _ball(figure, SHIRT, Vec(0, 0.98, 0.06), Vec(0.09, 0.1, 0.11), "Head")
    tail = [(0, 0.7, -0.26 - 0.25 * link) for link in range(4)]
    _chain(figure, "Body", "Tail1 Tail2 Tail3", tail)
    _tube(figure, "Tail1 Tail2 Tail3", tail, 0.05)
    wing = [(0.06 + 0.24 * link, 0.72, -0.14 - 0.08 * link) for link in range(4)]
    leg = [(0.09, 0.48, 0), (0.09, 0.26, 0.02), (0.09, 0.04, 0), (0.09, 0.04, 0.12)]
    for side in SIDES:
        _chain(figure, "Body", "Wing1 Wing2 Wing3", wing, side)
        for link in range(3):
            cuts: list[Cut] = [(x, y, z, 0.13, 0.015, f"Wing{link + 1}") for x, y, z in wing[link : link + 2]]
            _loft(figure, TROUSERS, Z, cuts, side)
        _chain(figure, "Body", "Thigh Shin Foot", leg, side)
        _tube(figure, "Thigh Shin Foot", leg, 0.04, side)
    return figure


def octopus(name: str = "Octopus") -> Figure:
    """Eight tentacles of eight like bones each. Its one clip is sway."""
    figure = Figure(name)
    figure.clips = {"sway": Clip(1, lambda time: Pose({"Head": Turn.about(X, 5 * math.sin(math.tau * time))}))}
    _chain(figure, None, "Body Head", [(0, 0.4, 0), (0, 0.6, 0), (0, 0.9, 0)])
    _ball(figure, FUR, Vec(0, 0.48, 0), Vec(0.2, 0.14, 0.2), "Body")
    _ball(figure, FUR, Vec(0, 0.75, 0), Vec(0.17, 0.18, 0.17), "Head")
    for side in SIDES:
        for number, letter in enumerate("ABCD"):
            way = Turn.about(Y, 22.5 + 45 * number)
            points = [[*way.apply(Vec(0, max(0.04, 0.4 - 0.07 * link), 0.12 + 0.1 * link))] for link in range(9)]
            names = " ".join(f"{letter}{link}" for link in range(8))
            _chain(figure, "Body", names, points, side)
            _tube(figure, names, points, 0.03, side)
    return figure


def strider(name: str = "Strider") -> Figure:
    """A trunk 1.9 m long on two legs that zigzag, as a dinosaur's do, with two feelers. Its one clip is crawl."""
    figure = Figure(name)
    figure.clips = {"crawl": Clip(1, partial(_crawl, figure))}
    _chain(figure, None, "Body Head", [(0, 1.2, 0), (0, 1.25, 0.6), (0, 1.3, 1.1)])
    _ball(figure, FUR, Vec(0, 1.25, -0.1), Vec(0.2, 0.22, 0.7), "Body")
    _ball(figure, FUR, Vec(0, 1.3, 0.85), Vec(0.12, 0.14, 0.25), "Head")
    leg = [(0.2, 1.15, 0), (0.2, 0.85, 0.2), (0.2, 0.5, -0.15), (0.2, 0.06, 0), (0.2, 0.06, 0.25)]
    feeler = [(0.06, 1.4, 0.85), (0.14, 1.45, 0.55), (0.22, 1.55, 0.25)]
    for side in SIDES:
        _chain(figure, "Head", "Feeler1 Feeler2", feeler, side)
        _tube(figure, "Feeler1 Feeler2", feeler, 0.03, side)
        _chain(figure, "Body", "Thigh Middle Shin Foot", leg, side)
        _tube(figure, "Thigh Middle Shin Foot", leg, 0.06, side)
    return figure


def long_collared() -> tuple[Figure, Export]:
    """As Mixamo rigs a cartoon: collarbones that start far from the spine, short arms and large hands."""
    figure = Figure("Figure")
    _add_trunk(figure, SHIRT)
    arm = [(x, 1.42, 0) for x in (0.09, 0.2, 0.38, 0.55, 0.9)]
    names: dict[str, str] = {}
    for side in SIDES:
        _add_leg(figure, side)
        _chain(figure, "Chest", "Shoulder UpperArm Forearm Hand", arm, side)
        _tube(figure, "Shoulder UpperArm Forearm Hand", arm, 0.05, side)
        names |= {side + "UpperArm": side + "Arm", side + "Forearm": side + "ForeArm"}
        names |= {side + "Thigh": side + "UpLeg", side + "Shin": side + "Leg"}
    figure.clips = {"walk": humanoid().clips["walk"]}
    return figure, Export(names={bone: "mixamorig:" + names.get(bone, bone) for bone in figure.bones})


def swordsman() -> tuple[Figure, Export]:
    """The humanoid with a sword 0.9 m long, on a socket that its one clip, guard, turns by a right angle."""
    figure = humanoid()
    blade = [(0.78, 1.42, 0), (0.78, 1.42, 0.9)]
    _chain(figure, "RightHand", "Socket", blade, "Right")
    _tube(figure, "Socket", blade, 0.02, "Right")
    idle = figure.clips["idle"]

    def guard(time: float) -> Pose:
        pose = idle.pose_at(time)
        return Pose(pose.turns | {"RightSocket": Turn.about(X, 90)}, pose.shifts)

    figure.clips = {"guard": Clip(idle.seconds, guard)}
    return figure, Export(rigid=["RightSocket"])


def main(folder: str) -> int:
    person, hound = humanoid(), quadruped()
    a_pose = Pose({side + "UpperArm": Turn.about(Z, -45 * sign) for side, sign in SIDES.items()})
    flyer, (cartoon, mixamo), (knight, armed) = winged(), long_collared(), swordsman()
    on_root = dict.fromkeys(("Tail1", "LeftWing1", "RightWing1"), "Root")
    files = {
        "humanoid": (person, Frame(), Export()),
        "nameless": (person, Frame(), Export(named=False)),
        "turned": (person, Frame(Vec(2, 0, -1), Turn.about(Y, 130)), Export(named=False)),
        "centimetres": (person, Frame(), Export(armature_scale=0.01)),
        "hectometres": (person, Frame(), Export(armature_scale=100)),
        "a_pose": (person, Frame(), Export(rest=a_pose)),
        "feet_on_root": (person, Frame(), Export(node_parents={side + "Foot": "Root" for side in SIDES})),
        "loose_weights": (person, Frame(), Export(weight_sum=0.6)),
        "riser": (with_get_up_clips(humanoid()), Frame(), Export()),
        "quadruped": (hound, Frame(), Export()),
        "spider": (spider(), Frame(), Export()),
        "centipede": (centipede(), Frame(), Export()),
        "snake": (snake(), Frame(), Export()),
        "winged": (flyer, Frame(), Export(node_parents=on_root)),
        "octopus": (octopus(), Frame(), Export()),
        "strider": (strider(), Frame(), Export()),
        "mixamo": (cartoon, Frame(), mixamo),
        "swordsman": (knight, Frame(), armed),
        "rigid": (person, Frame(), Export(rigid=list(person.bones))),
    }
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, (figure, place, export) in files.items():
        document = Document()
        add_figure(document, figure, place, export)
        (Path(folder) / f"{name}.glb").write_bytes(document.to_glb())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
