"""Joints. On an axis that turns, lengths are radians and forces are torques."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import TYPE_CHECKING

from . import _core
from ._binding import Handle, Reading, Setting, record
from ._bodies import Body
from ._enums import DriveMode, JointAxis, JointType
from ._spatial import ORIGIN, ZERO, Numbers, Pose, Vec3

if TYPE_CHECKING:
    from ._world import World

X_AXIS = Vec3(1, 0, 0)


@record
class Limit:
    """The range need not hold 0. A finite stiffness, in N/m beyond the range, makes it soft."""

    min: float = -math.inf
    max: float = math.inf
    stiffness: float = math.inf
    damping: float = 0


@record
class JointSpring:
    """Pulls an axis towards `rest`, with a stiffness in N/m and a damping in N s/m."""

    rest: float = 0
    stiffness: float = 0
    damping: float = 0
    mode: DriveMode | str = DriveMode.FORCE


@record
class Motor:
    """Gives stiffness * (target_position - position) + damping * (target_velocity - velocity), up to max_force."""

    target_position: float = 0
    target_velocity: float = 0
    stiffness: float = 0
    damping: float = 0
    max_force: float = math.inf
    mode: DriveMode | str = DriveMode.FORCE

    @staticmethod
    def at_velocity(velocity: float, max_force: float = math.inf) -> "Motor":
        """Holds that velocity exactly."""
        return _core.motor_at_velocity(velocity, max_force)

    @staticmethod
    def to_position(position: float, max_force: float = math.inf) -> "Motor":
        """Settles there in about 0.2 s, whatever the masses."""
        return _core.motor_to_position(position, max_force)


@record
class AxisControl:
    """What acts on one axis that the joint's type leaves free."""

    axis: JointAxis | str = JointAxis.MAIN
    limit: Limit | None = None
    spring: JointSpring | None = None
    motor: Motor | None = None


@record
class Anchor:
    """Places both frames in the world, as the bodies stand, with their X along `axis`."""

    point: Numbers = ZERO
    axis: Numbers = X_AXIS
    point_b: Numbers | None = None
    """Where b's frame is, if not at `point`."""


@record
class JointFrames:
    """Each frame relative to its body's origin, or in the world if that is its end."""

    a: Pose = ORIGIN
    b: Pose = ORIGIN


AT_THE_ORIGIN = Anchor()
AT_THE_ORIGINS = JointFrames()


@record
class JointDesc:
    """A joint controls where b's frame is in a's. To join a body to the world, give the world as the other end."""

    type: JointType | str
    a: "Body | World"
    b: "Body | World"
    placement: Anchor | JointFrames = AT_THE_ORIGIN
    _: KW_ONLY
    controls: Sequence[AxisControl] = ()
    break_force: float = math.inf
    break_torque: float = math.inf
    collide: bool = False
    """Whether the two bodies collide while joined."""
    enabled: bool = True
    user_data: int = 0


@record
class JointLoad:
    """What a joint did to b in the last tick in which it was awake, in N and in N m about b's frame."""

    force: Vec3
    torque: Vec3


class Joint(Handle):
    """A joint. Changing it wakes its bodies, and asking for what its type cannot do is an error."""

    __slots__ = ()

    desc = Reading[JointDesc]("As it is now, with frames.", _core.joint_desc)
    type = Reading[JointType]("Fixed, hinge, and so on.", _core.joint_field, "type")
    load = Reading[JointLoad]("What it does to b.", _core.joint_load)
    broken = Reading[bool]("A joint that breaks is disabled, and goes on existing.", _core.is_broken)
    enabled = Setting[bool, bool](
        "Enabling a broken one mends it.", _core.joint_field, "enabled", _core.set_joint_enabled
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

    def _summary(self) -> str:
        return f"{self.type}{', broken' if self.broken else ''}"
