"""A rigged figure, made ready to be controlled: its scene, its actuators and how it stands."""

import dataclasses
import math
from typing import Any, NamedTuple

import numpy as np

from ._bodies import Body
from ._enums import JointAxis
from ._errors import InvalidArgumentError
from ._joints import Joint
from ._ragdolls import Ragdoll
from ._records import AxisControl, Material, SceneDesc
from ._scene import Scene, fit_ragdolls, load_gltf
from ._shapes import Box, Plane
from ._snapshots import Path
from ._spatial import Vec3

EARTH_GRAVITY = 9.81
LIFT = 1.5
"""A joint's strength, in torques that it takes to hold its limb out level."""
CROUCH = 0.4
"""The lever on which a leg can hold its share of the weight, in heights of the hips."""
SPRAWL = 3
"""Or, if that is longer, in level distances from the joint to the foot."""
TURNS = (JointAxis.TURN_X, JointAxis.TURN_Y, JointAxis.TURN_Z)


class Axis(NamedTuple):
    name: str
    joint: Joint
    axis: JointAxis
    low: float
    high: float
    max_torque: float


def rigged(figure: Path | SceneDesc, scale: float) -> SceneDesc:
    if isinstance(figure, SceneDesc) and scale != 1:
        raise InvalidArgumentError("scale is for a file; give it to load_gltf to scale a description")
    desc = figure if isinstance(figure, SceneDesc) else load_gltf(figure, scale=scale)
    if not desc.ragdolls:
        desc = fit_ragdolls(desc)
    if not desc.ragdolls or len(desc.ragdolls[0].parts) < 2:
        raise InvalidArgumentError("the figure has no ragdoll with a joint, and none could be fitted to it")
    # Each world would have a copy of these, and none plays a clip or needs the skin again.
    skins = tuple(dataclasses.replace(skin, meshes=()) for skin in desc.skins)
    return dataclasses.replace(desc, clips=(), cues=(), skins=skins, spring_chains=())


def _range_of(control: AxisControl, controls: list[AxisControl]) -> tuple[float, float]:
    """Its own limit, within any cone that it swings in, and at most half a turn to each side."""
    cones = {JointAxis.SWING_OF_X, JointAxis.SWING_OF_Y, JointAxis.SWING_OF_Z, JointAxis.ANGLE}
    cones.discard(JointAxis(f"swing_of_{control.axis[-1]}"))
    widest = min([math.pi, *(other.limit.max for other in controls if other.axis in cones and other.limit)])
    if control.limit is None:
        return -widest, widest
    if math.isfinite(control.limit.max - control.limit.min):
        return control.limit.min, control.limit.max
    return max(control.limit.min, -widest), min(control.limit.max, widest)


def _center_of(part: Body) -> Vec3:
    return part.position + part.rotation.rotate(part.center_of_mass)


class FigureModel:
    """The first ragdoll of a description, limp in its rest pose."""

    def __init__(self, desc: SceneDesc, floor: bool, least_inertia: float, world_options: dict[str, Any]) -> None:
        self.scene = Scene(desc, **world_options)
        ragdoll = self.scene.ragdolls[0]
        ragdoll.set_mode("limp")
        self.parts = ragdoll.parts
        self.part_names = tuple(bone.name or f"#{bone.id}" for bone in ragdoll.bones)
        self.own_forward = Vec3._make(desc.ragdolls[0].forward)
        self.own_up = Vec3._make(desc.ragdolls[0].up)

        hips = self.parts[0].position
        # A part is far smaller than ten times the distance between the two that are furthest apart.
        size = 10 * max((_center_of(part) - hips).length for part in self.parts)
        others = [body for body in self.scene.bodies if body not in self.parts]
        hit = self.scene.cast_shape(Box((size, size, size)), hips - (0, size, 0), (0, 1, 0), ignore=others)
        if hit is None or size == 0:
            raise InvalidArgumentError("the figure's ragdoll has no shapes to stand on")
        self.standing_height = size / 2 - hit.distance
        self.origin = hips - (0, self.standing_height, 0)
        sole = Box((size, self.standing_height / 5, size))
        grounded = self.scene.overlap_shape(sole, self.origin, ignore=others)
        self._raise_inertias(least_inertia)
        self.axes = self._axes(ragdoll, [part.parent for part in desc.ragdolls[0].parts], grounded)
        own_layers = {part.layer for part in self.parts}
        self.other_layers = [layer for layer in range(32) if layer not in own_layers]
        if floor:
            grip = Material(restitution=0, static_friction=1, dynamic_friction=1)
            self.scene.create_body(Plane(), position=(0, self.origin.y, 0), motion="static", material=grip)

    def _raise_inertias(self, share: float) -> None:
        """As a motor's armature does. A limb that is easy to spin and bears the whole figure takes many substeps."""
        masses = np.array([part.mass for part in self.parts])
        centers = np.array([_center_of(part) for part in self.parts])
        least = share * masses @ np.square(centers - np.average(centers, axis=0, weights=masses)).sum(axis=1)
        for part in self.parts:
            inertia = part.inertia
            part.inertia = dataclasses.replace(inertia, moments=np.maximum(inertia.moments, least))

    def _axes(self, ragdoll: Ragdoll, parents: list[int | None], grounded: tuple[Body, ...]) -> list[Axis]:
        count = len(parents)
        in_limb = np.eye(count, dtype=bool)
        for child in reversed(range(1, count)):
            in_limb[parents[child]] |= in_limb[child]
        stands = np.array([part in grounded for part in self.parts])
        feet = stands & ((in_limb & stands).sum(axis=1) == 1)
        weights = np.array([part.mass for part in self.parts]) * EARTH_GRAVITY
        centers = np.array([_center_of(part) for part in self.parts])

        axes = []
        for part, name, joint, limb in zip(self.parts, self.part_names, ragdoll.joints, in_limb, strict=True):
            if joint is None:
                continue
            pivot = part.position + part.rotation.rotate(joint.frames.b.position)
            # A ball that turns about its own centre still has a lever.
            gyration = math.sqrt(max(part.inertia.moments) / part.mass)
            levers = np.maximum(np.linalg.norm(centers[limb] - pivot, axis=1), gyration)
            reaches = np.linalg.norm((centers[feet & limb] - pivot)[:, [0, 2]], axis=1)
            stance = np.maximum(SPRAWL * reaches, CROUCH * self.standing_height).sum() / max(feet.sum(), 1)
            torque = float(max(LIFT * weights[limb] @ levers, weights.sum() * stance))
            controls = list(joint.desc.controls)
            # A ragdoll has a motor on each turn that is free.
            axes += [
                Axis(f"{name}.{control.axis}", joint, JointAxis(control.axis), *_range_of(control, controls), torque)
                for control in controls
                if control.motor and control.axis in TURNS
            ]
        if not axes:
            raise InvalidArgumentError("none of the figure's joints can turn")
        return axes
