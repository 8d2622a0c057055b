"""Inverse kinematics."""

import dataclasses
from typing import Any

from . import _core
from ._binding import Handle, Reading, Setting
from ._enums import IkType
from ._nodes import Node, node_or_none, own_node
from ._records import IkDesc
from ._spatial import Numbers, Quat, Vec3

__all__ = ["Ik"]


def _field(name: str, doc: str) -> Setting[Any, Any]:
    def write(scene: Any, ik: "Ik", value: object) -> None:
        _core.set_ik(scene, ik, dataclasses.replace(ik.desc, **{name: value}))  # type: ignore[arg-type]

    return Setting(doc, lambda _scene, ik: getattr(ik.desc, name), None, write)


class Ik(Handle):
    """A chain of bones with a target. A change shows from the next tick."""

    __slots__ = ()

    desc = Setting[IkDesc, IkDesc]("All of it, with nodes by index.", _core.ik_desc, None, _core.set_ik)
    type = Reading[IkType]("What it does with its target.", lambda _scene, ik: ik.desc.type)
    target: Setting[Vec3 | None, Numbers | None] = _field("target", "In the world. With None, it does nothing.")
    weight: Setting[float, float] = _field("weight", "0 to 1: how far it goes from the clips' pose.")
    pole: Setting[Vec3 | None, Numbers | None] = _field("pole", "Where in the world the elbow or knee points.")
    rotation: Setting[Quat | None, Numbers | None] = _field("rotation", "Of its end, in the world.")

    @property
    def target_node(self) -> Node | None:
        """The target, by default 0, and the rotation are in the frame of this node, if there is one."""
        return node_or_none(self.world, self.desc.target_node)

    @target_node.setter
    def target_node(self, node: Node | None) -> None:
        self.desc = dataclasses.replace(self.desc, target_node=None if node is None else own_node(self, node).id)

    @property
    def exists(self) -> bool:
        """Whether neither it nor its instance is gone."""
        return _core.has_ik(self.world, self)

    def destroy(self) -> None:
        """Its bones go back to the clips."""
        _core.destroy_ik(self.world, self)

    def _summary(self) -> str:
        return f"{self.type} to {Node(self.world, self.desc.node).name!r}"
