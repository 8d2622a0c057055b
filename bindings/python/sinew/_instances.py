"""The copies of a scene's assets."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, Setting
from ._characters import Character
from ._enums import IkType, RootMotionMode
from ._errors import InvalidArgumentError
from ._ik import Ik
from ._nodes import Node, own_node
from ._ragdolls import Ragdoll
from ._records import (
    BlendPoint,
    ClipState,
    FootDesc,
    FootPlantingDesc,
    IkDesc,
    MaskEntry,
    PlayDesc,
    RootMotionDesc,
)
from ._spatial import Numbers, Pose

__all__ = ["Instance"]

NodeLike: TypeAlias = Node | str | int
"""A node of the instance, its name, or its index in the scene."""


def _place(at: float | tuple[float, float]) -> tuple[float, float]:
    x, y = at if isinstance(at, Iterable) else (at, 0)
    return x, y


class Instance(Handle):
    """A copy of a SceneDesc in a scene, with nodes, bodies and clip times of its own."""

    __slots__ = ()

    game_id = Reading[int]("The one that it was made with, or 0.", _core.instance_game_id)
    ragdolls = Reading[tuple[Ragdoll, ...]]("In the order of its description.", _core.ragdolls)
    first_node = Reading[int]("Add it to a node's index in the description to get that in the scene.", _core.first_node)
    placement = Setting[Pose, Pose](
        "Where its origin is. Setting it teleports all its bodies.",
        _core.placement,
        None,
        lambda scene, instance, pose: _core.set_placement(scene, pose, instance),
    )
    enabled = Setting[bool, bool](
        "Disabling switches off its bodies, characters and forces, and pauses its clips and cues.",
        _core.is_instance_enabled,
        None,
        _core.set_instance_enabled,
    )
    iks = Reading[tuple[Ik, ...]]("Oldest first.", _core.iks)
    root_motion = Reading[RootMotionDesc]("As it was set, with the bone that was chosen.", _core.root_motion_desc)
    foot_planting = Setting[FootPlantingDesc, FootPlantingDesc](
        "As `plant_feet` set it, with nodes by index.",
        _core.foot_planting,
        None,
        lambda scene, instance, desc: _core.set_foot_planting(scene, desc, instance),
    )
    spring_weight = Setting[float, float](
        "0 to 1: how far its spring bones show. At 0 they cost nothing, and start again from rest.",
        _core.spring_weight,
        None,
        lambda scene, instance, weight: _core.set_spring_weight(scene, weight, instance),
    )
    sampling_interval = Setting[int, int](
        "For a distant figure: its clips are sampled and its IK solved once in that many ticks.",
        _core.sampling_interval,
        None,
        lambda scene, instance, ticks: _core.set_sampling_interval(scene, ticks, instance),
    )

    @property
    def exists(self) -> bool:
        """Whether it has not been despawned."""
        return _core.has_instance(self.world, self)

    def despawn(self) -> None:
        """Destroys its bodies, joints and forces."""
        _core.despawn(self.world, self)

    def move_placement(self, target: Pose) -> None:
        """As `Node.move`, for all its roots at once."""
        _core.move_placement(self.world, target, self)

    def node(self, name: str) -> Node:
        """The first with that name."""
        return Node(self.world, _core.find_node(self.world, name, self))

    def _node_index(self, node: NodeLike) -> int:
        return (
            self.node(node).id if isinstance(node, str) else node if isinstance(node, int) else own_node(self, node).id
        )

    def _optional_index(self, node: NodeLike | None) -> int | None:
        return None if node is None else self._node_index(node)

    def _clip_index(self, clip: str | int) -> int:
        return _core.find_clip(self.world, clip, self) if isinstance(clip, str) else clip

    def play(
        self,
        clip: str | int | Mapping[str, float | tuple[float, float]] | Sequence[BlendPoint] = 0,
        *,
        loop: bool = True,
        speed: float = 1,
        time: float = 0,
        fade: float = 0,
        layer: int = 0,
        weight: float = 1,
        mask: Mapping[str, float] | None = None,
        inertialize: bool = False,
        additive: bool = False,
        reference: str | int | None = None,
        blend: float | tuple[float, float] = 0,
    ) -> None:
        """Starts a clip, by name or index, `time` seconds in. It takes over its layer in `fade` seconds.

        A layer covers those with lower numbers by `weight`. A `mask` limits it to the nodes of those names and those
        below them, each with a weight. With `inertialize`, the fade keeps the old pose's momentum. An `additive` clip
        adds its difference from the first pose of `reference`, which by default is the clip itself.

        In place of one clip it takes a blend space, which starts at `blend`: each clip's name with its x or its (x, y).
        """
        points: Sequence[BlendPoint] = ()
        if isinstance(clip, Mapping):
            clip = [BlendPoint(self._clip_index(name), *_place(at)) for name, at in clip.items()]
        if isinstance(clip, Sequence) and not isinstance(clip, str):
            if not clip:
                raise InvalidArgumentError("the blend space has no clip")
            points, clip = clip, 0
        x, y = _place(blend)
        desc = PlayDesc(
            self._clip_index(clip),
            loop=loop,
            speed=speed,
            time=time,
            fade=fade,
            layer=layer,
            weight=weight,
            mask=[MaskEntry(self.node(name).id, share) for name, share in (mask or {}).items()],
            inertialize=inertialize,
            additive=additive,
            reference=None if reference is None else self._clip_index(reference),
            blend_space=points,
            blend_x=x,
            blend_y=y,
        )
        _core.play(self.world, desc, self)

    def set_blend(self, x: float, y: float = 0, *, seconds: float = 0, layer: int = 0) -> None:
        """Goes to that place in the layer's blend space over that many seconds, from the next tick."""
        _core.set_blend(self.world, x, y, seconds, layer, self)

    def stop_clip(self, *, layer: int = 0, fade: float = 0) -> None:
        """The layer's nodes go back to what is under it, over `fade` seconds."""
        _core.stop_clip(self.world, layer, fade, self)

    def set_clip_speed(self, speed: float, *, layer: int = 0) -> None:
        """A negative one plays backwards."""
        _core.set_clip_speed(self.world, speed, layer, self)

    def set_clip_weight(self, weight: float, *, layer: int = 0) -> None:
        """0 to 1. It shows from the next tick."""
        _core.set_clip_weight(self.world, weight, layer, self)

    def clip_state(self, *, layer: int = 0) -> ClipState | None:
        """None if the layer plays nothing."""
        return _core.clip_state(self.world, layer, self)

    def joint_matrices(self, skin: int = 0) -> Floats:
        """For drawing: a (4, 4) matrix for each joint of the skin, from the mesh's space to the world."""
        return _core.joint_matrices(self.world, skin, self).reshape(-1, 4, 4).transpose(0, 2, 1)

    def set_root_motion(
        self,
        mode: RootMotionMode | str = RootMotionMode.MOVE,
        *,
        node: NodeLike | None = None,
        turn: bool = True,
        vertical: bool = False,
        character: Character | None = None,
        carrier: NodeLike | None = None,
    ) -> None:
        """Takes a bone's travel out of the clips: for you to "read", to "move" the instance or to "drive" a character.

        The arguments are the fields of `RootMotionDesc`.
        """
        desc = RootMotionDesc(
            mode, self._optional_index(node), turn, vertical, character, self._optional_index(carrier)
        )
        _core.set_root_motion(self.world, desc, self)

    def take_root_motion(self) -> Pose:
        """All the travel and turn since the last such call, as seen from where the placement was then."""
        return _core.take_root_motion(self.world, self)

    def create_ik(
        self,
        node: NodeLike,
        type: IkType | str = IkType.TWO_BONE,
        *,
        root: NodeLike | None = None,
        middle: NodeLike | None = None,
        target: Numbers | None = None,
        target_node: NodeLike | None = None,
        weight: float = 1,
        pole: Numbers | None = None,
        rotation: Numbers | None = None,
        axis: Numbers | None = None,
        max_angle: float = math.pi,
    ) -> Ik:
        """A chain that ends at that node. The arguments are the fields of `IkDesc`."""
        end = Node(self.world, self._node_index(node))
        if end.instance != self:
            raise InvalidArgumentError(f"{end!r} is of another instance")
        desc = IkDesc(
            end.id,
            type,
            root=self._optional_index(root),
            middle=self._optional_index(middle),
            target=target,
            target_node=self._optional_index(target_node),
            weight=weight,
            pole=pole,
            rotation=rotation,
            axis=axis,
            max_angle=max_angle,
        )
        return _core.create_ik(self.world, desc)

    def plant_feet(
        self,
        *feet: NodeLike | FootDesc,
        weight: float = 1,
        pelvis: NodeLike | None = None,
        reach: float | None = None,
        max_tilt: float = 0.7,
        smoothing: float = 0.06,
        layers: Iterable[int] | None = None,
    ) -> None:
        """Puts those ankles on the world's ground, or with none stops that. See `FootPlantingDesc` for the rest."""
        described = [foot if isinstance(foot, FootDesc) else FootDesc(self._node_index(foot)) for foot in feet]
        self.foot_planting = FootPlantingDesc(
            described, weight, self._optional_index(pelvis), reach, max_tilt, smoothing, layers
        )
