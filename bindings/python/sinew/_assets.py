"""What a scene is made from, as plain descriptions. In them, a node, clip or ragdoll is its place in the SceneDesc."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._binding import record
from ._bodies import BodyDesc
from ._enums import Interpolation, JointType, MotionType, RagdollMode, SelfCollision, TrackProperty
from ._forces import ForceDesc
from ._joints import AT_THE_ORIGINS, AxisControl, JointFrames
from ._spatial import NO_TRANSFORM, UP, ZERO, Numbers, Transform


@record
class NodeDesc:
    """`local` is in the parent's space, at rest."""

    name: str = ""
    parent: int | None = None
    local: Transform = NO_TRANSFORM


@record
class TrackDesc:
    """One property of one node over time, with times in seconds and values laid out as in glTF."""

    node: int
    property: TrackProperty | str
    times: ArrayLike
    values: ArrayLike
    interpolation: Interpolation | str = Interpolation.LINEAR


@record
class ClipDesc:
    """It lasts from 0 to its latest key."""

    name: str
    tracks: Sequence[TrackDesc] = ()


@record
class MaskEntry:
    """The weight, 0 to 1, of a node and of those below it, down to the next one that the mask names."""

    node: int
    weight: float = 1


@record
class PlayDesc:
    """How a clip is played; see `Instance.play`."""

    clip: int = 0
    _: KW_ONLY
    loop: bool = True
    speed: float = 1
    time: float = 0
    fade: float = 0
    layer: int = 0
    weight: float = 1
    mask: Sequence[MaskEntry] = ()


@record
class SkinMesh:
    """A surface that bones move. Only `fit_ragdolls` reads it."""

    node: int
    vertices: ArrayLike
    indices: ArrayLike = ()
    bones: ArrayLike = ()
    """(n, 4) places in the skin's joints, or none for a rigid mesh at or below a bone."""
    weights: ArrayLike = ()
    """(n, 4), for those bones."""


@record
class SkinDesc:
    """Bones, with an (n, 4, 4) matrix from the meshes' space to each."""

    name: str
    joints: ArrayLike
    inverse_bind_matrices: Sequence[ArrayLike] | NDArray[np.floating]
    meshes: Sequence[SkinMesh] = ()


@record
class RagdollJoint:
    """Holds a part to its parent part, in the frames of their two nodes."""

    type: JointType | str = JointType.CONE_TWIST
    frames: JointFrames = AT_THE_ORIGINS
    controls: Sequence[AxisControl] = ()


LOOSE_JOINT = RagdollJoint()


@record
class RagdollPart:
    """A body on a bone. `parent` is an earlier part; `riders` are further bones that keep their place on it."""

    node: int
    parent: int | None
    body: BodyDesc
    joint: RagdollJoint = LOOSE_JOINT
    riders: ArrayLike = ()


@record
class RagdollDesc:
    """The first part is the hips. `forward` and `up` are the figure's at rest, in the frame of the hips' node."""

    name: str
    parts: Sequence[RagdollPart]
    forward: Numbers = (0, 0, 1)
    up: Numbers = UP
    self_collision: SelfCollision | str = SelfCollision.DISTANT


@record
class RagdollControl:
    """What drives a ragdoll or a limb; see `Ragdoll.set_mode`."""

    mode: RagdollMode | str = RagdollMode.ANIMATED
    _: KW_ONLY
    weight: float = 1
    strength: float = 1
    blend: float = 0
    pin_hips: bool = True


@record
class SceneBodyDesc:
    """A body whose pose and velocities are relative to its node, if it has one. No node's scale applies to it."""

    body: BodyDesc
    node: int | None = None


@record
class SceneJointDesc:
    """Joins two nodes. Each stands for the nearest solid body at or above it, or else for the world."""

    type: JointType | str
    a: int
    b: int
    frames: JointFrames = AT_THE_ORIGINS
    _: KW_ONLY
    controls: Sequence[AxisControl] = ()
    break_force: float = math.inf
    break_torque: float = math.inf
    collide: bool = False


@record
class SceneForceDesc:
    """A generator that is placed relative to its node as its instance is spawned, and then stays there."""

    force: ForceDesc
    node: int | None = None


@record
class RagdollCue:
    """As `Ragdoll.set_mode`."""

    ragdoll: int
    control: RagdollControl
    limb: int | None = None


@record
class GetUpCue:
    """As `Ragdoll.get_up`."""

    ragdoll: int = 0
    seconds: float = 0.6


@record
class MotionCue:
    """Sets the motion of a node's body."""

    node: int
    motion: MotionType | str = MotionType.DYNAMIC


@record
class ImpulseCue:
    """Gives a node's body that many N s."""

    node: int
    impulse: Numbers = ZERO


@record
class ForceCue:
    """Switches one of the scene's forces."""

    force: int
    enabled: bool = True


@record
class CueDesc:
    """What a scene does by itself, once, that many simulated seconds after the instance was spawned."""

    time: float
    action: PlayDesc | RagdollCue | GetUpCue | MotionCue | ImpulseCue | ForceCue


@record
class GltfSource:
    """The file that a description was read from, and how."""

    path: str
    scale: float = 1
    allow_outside_files: bool = False


@record
class SceneDesc:
    """Nodes, and all that hangs on them. To change one, use `dataclasses.replace`."""

    _: KW_ONLY
    nodes: Sequence[NodeDesc] = ()
    bodies: Sequence[SceneBodyDesc] = ()
    joints: Sequence[SceneJointDesc] = ()
    clips: Sequence[ClipDesc] = ()
    skins: Sequence[SkinDesc] = ()
    ragdolls: Sequence[RagdollDesc] = ()
    forces: Sequence[SceneForceDesc] = ()
    cues: Sequence[CueDesc] = ()
    scale: float = 1
    """Metres per unit of the nodes."""
    source: GltfSource | None = field(default=None, compare=False)
    """A replay page takes its meshes from there."""
