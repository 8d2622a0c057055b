"""Vehicles: wheels, a drivetrain and thrusters on a body."""

import dataclasses
from typing import Any

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, Setting, WorldPart, takes_fields_of
from ._bodies import Body
from ._enums import VehicleLayout
from ._records import ThrusterState, VehicleDesc, VehicleInput, VehicleState, WheelState

__all__ = ["Vehicle"]


class Vehicle(Handle):
    """It acts while its body is dynamic and awake, and is destroyed with that body."""

    __slots__ = ()

    body = Reading[Body]("Its chassis.", _core.vehicle_body)
    desc = Setting[VehicleDesc, VehicleDesc]("Anything may change.", _core.vehicle_desc, None, _core.set_vehicle)
    input = Setting[VehicleInput, VehicleInput](
        "It holds until it is set again. A change wakes the body.", _core.vehicle_input, None, _core.set_vehicle_input
    )
    state = Reading[VehicleState]("Its speed, engine speed and gear.", _core.vehicle_state)
    wheels = Reading[tuple[WheelState, ...]]("In the order described.", _core.wheel_states)
    thrusters = Reading[tuple[ThrusterState, ...]]("In the order described.", _core.thruster_states)
    interpolated_wheel_poses = Reading[Floats](
        "For drawing, as an (n, 7) array: the position, and then the rotation as x, y, z, w.",
        _core.interpolated_wheel_poses,
    )

    @property
    def exists(self) -> bool:
        """Whether neither it nor its body has been destroyed."""
        return _core.has_vehicle(self.world, self)

    @takes_fields_of(VehicleInput)
    def drive(self, controls: VehicleInput) -> None:
        """Sets `input` from the fields of `VehicleInput`. Those that are left out are let go."""
        self.input = controls

    def configure(self, **changes: Any) -> None:
        """Sets those fields of `desc`."""
        self.desc = dataclasses.replace(self.desc, **changes)

    def destroy(self) -> None:
        """Leaves its body."""
        _core.destroy_vehicle(self.world, self)

    def _summary(self) -> str:
        return f"{self.state.speed:.3g} m/s at {self.body.position!r}"


class Vehicles(WorldPart):
    """The vehicles of a World."""

    __slots__ = ()

    def fit_vehicle(self, body: Body, layout: VehicleLayout | str = VehicleLayout.CAR) -> VehicleDesc:
        """A description that suits the body's size and mass under the Earth's gravity, to use or to adjust."""
        return _core.fit_vehicle(self, body, layout)

    def create_vehicle(self, body: Body, desc: VehicleDesc | None = None) -> Vehicle:
        """By default the car that `fit_vehicle` gives. A body has at most one."""
        return _core.create_vehicle(self, body, self.fit_vehicle(body) if desc is None else desc)

    @property
    def vehicles(self) -> tuple[Vehicle, ...]:
        """In order of index."""
        return _core.vehicles(self)
