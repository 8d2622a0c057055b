"""The hand-written methods of generated records. A class here named `<Record>Methods` becomes that record's base."""

import math
from typing import TYPE_CHECKING, Any

from . import _core

if TYPE_CHECKING:
    from ._records import Motor


class MotorMethods:
    @staticmethod
    def at_velocity(velocity: float, max_force: float = math.inf) -> "Motor":
        """Holds that velocity exactly."""
        return _core.motor_at_velocity(velocity, max_force)

    @staticmethod
    def to_position(position: float, max_force: float = math.inf) -> "Motor":
        """Settles there in about 0.2 s, whatever the masses."""
        return _core.motor_to_position(position, max_force)


class EventMethods:
    def __repr__(self: Any) -> str:
        bodies = " and ".join(f"body {body.index}" for body in (self.a, self.b) if body is not None)
        return f"<Event at tick {self.tick}: {self.type}, {bodies}>"
