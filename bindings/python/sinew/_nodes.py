"""The nodes of a scene."""

from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, Setting
from ._bodies import Body
from ._cloth import Cloth
from ._errors import InvalidHandleError
from ._forces import Force
from ._joints import Joint
from ._spatial import Transform

if TYPE_CHECKING:
    from ._instances import Instance
    from ._world import World

__all__ = ["Node"]


class Node(Handle):
    """A node of a scene. Its `id` is its index, which in the first instance of a glTF file is that in the file."""

    __slots__ = ()

    def __index__(self) -> int:
        return self.id

    instance: "Reading[Instance]" = Reading("The one that it belongs to.", _core.instance_of)
    world_transform = Setting[Transform, Transform](
        "As simulated, in metres and without shear. Setting it sets the local transform that puts it there.",
        _core.world_transform,
        None,
        _core.set_world_transform,
    )
    local_transform = Setting[Transform, Transform](
        "In the parent's space. Setting it teleports the bodies that follow it.",
        _core.local_transform,
        None,
        _core.set_local_transform,
    )
    interpolated_transform = Reading[Transform]("For drawing, in the world.", _core.interpolated_transform)
    interpolated_matrix = Reading[Floats]("The same as a (4, 4) matrix, with any shear.", _core.interpolated_matrix)
    morph_weights = Setting[Floats, ArrayLike](
        "As simulated. What is set shows where no clip covers it.", _core.morph_weights, None, _core.set_morph_weights
    )
    interpolated_morph_weights = Reading[Floats]("For drawing.", _core.interpolated_morph_weights)
    body = Reading[Body | None]("Its own solid body or ragdoll part.", _core.body_of)
    trigger = Reading[Body | None]("Its own trigger.", _core.trigger_of)
    force = Reading[Force | None]("The first force that was described on it.", _core.force_of)
    cloth = Reading[Cloth | None]("The cloth that was described on it.", _core.cloth_of)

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


def own_node(owner: Handle, node: Node) -> Node:
    if node.world is not owner.world:
        raise InvalidHandleError(f"{node!r} is of another scene")
    return node
