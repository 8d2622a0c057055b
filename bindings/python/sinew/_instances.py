"""The copies of a scene's assets."""

from collections.abc import Mapping

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, Setting
from ._nodes import Node
from ._ragdolls import Ragdoll
from ._records import ClipState, MaskEntry, PlayDesc
from ._spatial import Pose

__all__ = ["Instance"]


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
