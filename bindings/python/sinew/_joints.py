"""Joints. On an axis that turns, lengths are radians and forces are torques."""

import math
from typing import TYPE_CHECKING

from . import _core
from ._binding import Handle, Reading, Setting, takes_fields_of
from ._drawing import DebugLists, debug_lists
from ._enums import JointAxis, JointType
from ._records import (
    DebugOptions,
    JointDesc,
    JointFrames,
    JointLoad,
    JointSpring,
    Limit,
    Motor,
)

if TYPE_CHECKING:
    pass

__all__ = ["Joint"]


class Joint(Handle):
    """A joint. Changing it wakes its bodies, and asking for what its type cannot do is an error."""

    __slots__ = ()

    game_id = Reading[int]("The one that it was made with, or 0.", _core.game_id_of_joint)
    desc = Reading[JointDesc]("As it is now, with frames.", _core.joint_desc)
    type = Reading[JointType]("Fixed, hinge, and so on.", _core.joint_field, "type")
    load = Reading[JointLoad]("What it does to b.", _core.joint_load)
    broken = Reading[bool]("A joint that breaks is disabled, and goes on existing.", _core.is_broken)
    enabled = Setting[bool, bool](
        "Enabling a broken one mends it.", _core.joint_field, "enabled", _core.set_joint_enabled
    )
    frames = Setting[JointFrames, JointFrames](
        "Each relative to its body's origin, or in world space for the fixed world.",
        _core.joint_field,
        "placement",
        lambda world, joint, frames: _core.set_joint_frames(world, joint, frames.a, frames.b),
    )
    collide = Setting[bool, bool]("Whether its bodies collide.", _core.joint_field, "collide", _core.set_joint_collide)
    user_data = Setting[int, int]("Any 64 bits of yours.", _core.joint_field, "user_data", _core.set_joint_user_data)

    @property
    def exists(self) -> bool:
        """Whether neither it nor one of its bodies has been destroyed."""
        return _core.has_joint(self.world, self)

    def destroy(self) -> None:
        """Wakes what it held."""
        _core.destroy_joint(self.world, self)

    def position(self, axis: JointAxis | str = JointAxis.MAIN) -> float:
        """In m or rad. A hinge's angle counts whole turns."""
        return _core.joint_position(self.world, self, axis)

    def velocity(self, axis: JointAxis | str = JointAxis.MAIN) -> float:
        """In m/s or rad/s."""
        return _core.joint_velocity(self.world, self, axis)

    def set_limit(self, limit: Limit | None, axis: JointAxis | str = JointAxis.MAIN) -> None:
        """None removes it."""
        _core.set_joint_limit(self.world, self, limit, axis)

    def set_spring(self, spring: JointSpring | None, axis: JointAxis | str = JointAxis.MAIN) -> None:
        """None removes it."""
        _core.set_joint_spring(self.world, self, spring, axis)

    def set_motor(self, motor: Motor | None, axis: JointAxis | str = JointAxis.MAIN) -> None:
        """None removes it."""
        _core.set_joint_motor(self.world, self, motor, axis)

    def set_break_limits(self, force: float = math.inf, torque: float = math.inf) -> None:
        """In N and N m."""
        _core.set_joint_break_limits(self.world, self, force, torque)

    @takes_fields_of(DebugOptions)
    def debug_draw_limits(self, options: DebugOptions) -> DebugLists:
        """The lines that show its limits, in the frame that it has on a."""
        return debug_lists(*_core.debug_draw_limits(self.world, self, options))

    def _summary(self) -> str:
        return f"{self.type}{', broken' if self.broken else ''}"
