"""The handles of a scene: nodes, instances and ragdolls."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, Setting
from ._bodies import Body
from ._characters import Character
from ._enums import RagdollMode
from ._errors import InvalidHandleError
from ._forces import Force
from ._joints import Joint
from ._records import (
    ClipState,
    MaskEntry,
    PlayDesc,
    RagdollControl,
    RagdollState,
)
from ._spatial import Pose, Transform

if TYPE_CHECKING:
    from ._world import World

__all__ = ["Instance", "Node", "Ragdoll"]


class Node(Handle):
    """A node of a scene. Its `id` is its index, which in the first instance of a glTF file is that in the file."""

    __slots__ = ()

    def __index__(self) -> int:
        return self.id

    instance: "Reading[Instance]" = Reading("The one that it belongs to.", _core.instance_of)
    world_transform = Reading[Transform]("As simulated, in metres and without shear.", _core.world_transform)
    local_transform = Setting[Transform, Transform](
        "In the parent's space. Setting it teleports the bodies that follow it.",
        _core.local_transform,
        None,
        _core.set_local_transform,
    )
    interpolated_transform = Reading[Transform]("For drawing, in the world.", _core.interpolated_transform)
    interpolated_matrix = Reading[Floats]("The same as a (4, 4) matrix, with any shear.", _core.interpolated_matrix)
    body = Reading[Body | None]("Its own solid body or ragdoll part.", _core.body_of)
    trigger = Reading[Body | None]("Its own trigger.", _core.trigger_of)
    force = Reading[Force | None]("The first force that was described on it.", _core.force_of)

    @property
    def exists(self) -> bool:
        """Whether the scene has a node of that index."""
        return self.id < _core.node_count(self.world)

    @property
    def name(self) -> str:
        """As described; it need not be unique."""
        return _core.node_desc(self.world, self).name

    @property
    def parent(self) -> "Node | None":
        """None for a root."""
        return node_or_none(self.world, _core.node_desc(self.world, self).parent)

    @property
    def joints(self) -> tuple[Joint, ...]:
        """Those that were described on it, and then the one that holds its ragdoll part."""
        found: list[Joint] = []
        while (joint := _core.joint_of(self.world, self, len(found))) is not None:
            found.append(joint)
        return tuple(found)

    def move(self, target: Transform) -> None:
        """Takes it to that local transform over the next update's ticks, so that bodies follow with real velocities."""
        _core.move_node(self.world, self, target)

    def bind(self, body: Body) -> None:
        """Links the two as they stand. A dynamic body then leads the node, and the node leads any other."""
        _core.bind(self.world, self, body)

    def _summary(self) -> str:
        return repr(self.name)


def node_or_none(scene: "World", index: int | None) -> Node | None:
    return None if index is None else Node(scene, index)


def _own_node(owner: Handle, node: Node) -> Node:
    if node.world is not owner.world:
        raise InvalidHandleError(f"{node!r} is of another scene")
    return node


class Ragdoll(Handle):
    """A figure of bodies and joints on a skeleton. It lasts as long as its instance."""

    __slots__ = ()

    state = Reading[RagdollState]("How it is driven, and how it lies.", _core.ragdoll_state)

    @property
    def exists(self) -> bool:
        """Whether its instance has not been despawned."""
        try:
            return self.state is not None
        except InvalidHandleError:
            return False

    def set_mode(
        self,
        mode: RagdollMode | str,
        *,
        limb: Node | None = None,
        weight: float = 1,
        strength: float = 1,
        blend: float = 0,
        pin_hips: bool = True,
    ) -> None:
        """For the whole figure, or for the limb of a node and all that hangs from it.

        `weight`, 0 to 1, is how far the nodes show the bodies rather than the animation, which they reach in `blend`
        seconds. A powered limb of `strength` 1 recovers in 0.15 s. With `pin_hips`, powered hips stay kinematic.
        """
        control = RagdollControl(mode, weight=weight, strength=strength, blend=blend, pin_hips=pin_hips)
        _core.set_ragdoll(self.world, self, control, None if limb is None else _own_node(self, limb))

    def get_up(self, seconds: float = 0.6) -> None:
        """Moves the figure's root under its hips, and blends to the animation. Start the clip to get up with first."""
        _core.get_up(self.world, self, seconds)

    def pair_with_character(self, character: Character | None) -> None:
        """The figure keeps its place on the character, unless its hips are dynamic. None parts them."""
        _core.pair_with_character(self.world, self, character)

    def _summary(self) -> str:
        return str(self.state.mode)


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

    def play(
        self,
        clip: str | int = 0,
        *,
        loop: bool = True,
        speed: float = 1,
        time: float = 0,
        fade: float = 0,
        layer: int = 0,
        weight: float = 1,
        mask: Mapping[str, float] | None = None,
    ) -> None:
        """Starts a clip, by name or index, `time` seconds in. It takes over its layer in `fade` seconds.

        A layer covers those with lower numbers by `weight`. A `mask` limits it to the nodes of those names and those
        below them, each with a weight.
        """
        index = _core.find_clip(self.world, clip, self) if isinstance(clip, str) else clip
        entries = [MaskEntry(self.node(name).id, share) for name, share in (mask or {}).items()]
        desc = PlayDesc(index, loop=loop, speed=speed, time=time, fade=fade, layer=layer, weight=weight, mask=entries)
        _core.play(self.world, desc, self)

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
