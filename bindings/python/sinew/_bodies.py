"""The handle to one rigid body."""

from typing import TYPE_CHECKING

from . import _core
from ._binding import INDEX_MASK, Reading, Setting
from ._body_properties import BodyProperties
from ._records import AppliedForce, BodyDesc, BodyState, ContactPoint, Event, Inertia, MassProperties
from ._spatial import Numbers, Pose, Quat, Vec3

if TYPE_CHECKING:
    from ._characters import Character
    from ._vehicles import Vehicle

__all__ = ["Body"]


class Body(BodyProperties):
    """A rigid body. Setting a property takes effect at once, wakes the body, and changes no other body."""

    __slots__ = ()

    game_id = Reading[int]("The one that it was made with, or 0.", _core.game_id_of_body)
    pose = Setting[Pose, Pose](
        "Setting it teleports the body, which keeps its velocity.", _core.pose, None, _core.set_pose
    )
    interpolated_pose = Reading[Pose]("For drawing: between the last two ticks.", _core.interpolated_pose_of_body)
    linear_velocity = Setting[Vec3, Numbers](
        "m/s, of the centre of mass.", _core.body_state_field, "linear_velocity", _core.set_linear_velocity
    )
    angular_velocity = Setting[Vec3, Numbers](
        "rad/s, about world axes.", _core.body_state_field, "angular_velocity", _core.set_angular_velocity
    )
    asleep = Reading[bool]("Always false for a static body.", _core.body_state_field, "asleep")
    state = Reading[BodyState]("All that changes as it moves.", _core.body_state)
    desc = Reading[BodyDesc]("What would create the body as it is now.", _core.body_desc)

    mass_properties = Reading[MassProperties]("Whether given or worked out.", _core.mass_properties)
    mass = Setting[float, float | None]("kg. None works it out again.", _core.mass_field, "mass", _core.set_mass)
    center_of_mass = Setting[Vec3, Numbers | None](
        "In the body's frame. None works it out again.", _core.mass_field, "center_of_mass", _core.set_center_of_mass
    )
    inertia = Setting[Inertia, Inertia | None](
        "None works it out again.", _core.mass_field, "inertia", _core.set_inertia
    )
    layer = Setting[int, int | None]("None goes back to the automatic one.", _core.layer, None, _core.set_layer)
    history_ticks = Setting[int, int](
        "For how many ticks, up to 1,024, its poses and shapes are kept for queries with `ticks_ago`.",
        _core.history_ticks,
        None,
        _core.set_history_ticks,
    )

    touching: "Reading[tuple[Body, ...]]" = Reading(
        "What it touches or is inside of, or what is inside it.", _core.touching
    )
    events = Reading[tuple[Event, ...]]("Its share of `World.events`. In contacts, it is `a`.", _core.events)
    applied_forces = Reading[tuple[AppliedForce, ...]](
        "What each generator did to it in the last tick, with `World.force_inspection` on.", _core.applied_forces
    )
    character: "Reading[Character | None]" = Reading("The character that it stands for.", _core.character_of)
    vehicle: "Reading[Vehicle | None]" = Reading("The vehicle that it is the chassis of.", _core.vehicle_of)

    @property
    def exists(self) -> bool:
        """Whether it has not been destroyed."""
        return _core.has_body(self.world, self)

    @property
    def index(self) -> int:
        """Its row in `World.poses`. A later body may take the row over once this one is destroyed."""
        return self.id & INDEX_MASK

    @property
    def position(self) -> Vec3:
        """Of its origin. Setting it teleports the body."""
        return self.pose.position

    @position.setter
    def position(self, position: Numbers) -> None:
        self.pose = Pose(position, self.rotation)

    @property
    def rotation(self) -> Quat:
        """Setting it teleports the body."""
        return self.pose.rotation

    @rotation.setter
    def rotation(self, rotation: Numbers) -> None:
        self.pose = Pose(self.position, rotation)

    def destroy(self) -> None:
        """Destroys its joints and springs too, and wakes what it touched or held."""
        _core.destroy_body(self.world, self)

    def move_kinematic(self, target: Pose) -> None:
        """Gives a kinematic body the velocity that takes it there over the next update's ticks, or the next tick."""
        _core.move_kinematic(self.world, self, target)

    def point_velocity(self, point: Numbers) -> Vec3:
        """In m/s, of a point that is fixed to the body, and is now at that place in the world."""
        return _core.point_velocity(self.world, self, point)

    def past_pose(self, ticks_ago: float) -> Pose | None:
        """Where a query with that `ticks_ago` finds the body. None if its history does not have it there."""
        return _core.past_pose(self.world, self, ticks_ago)

    def wake(self) -> None:
        """Has it simulated again."""
        _core.wake(self.world, self)

    def put_to_sleep(self) -> None:
        """Also clears its velocity and forces."""
        _core.put_to_sleep(self.world, self)

    def add_force(self, newtons: Numbers, *, at: Numbers | None = None) -> None:
        """For the next tick, at the centre of mass or at a point in the world."""
        if at is None:
            _core.add_force(self.world, self, newtons)
        else:
            _core.add_force_at(self.world, self, newtons, at)

    def add_torque(self, newton_metres: Numbers) -> None:
        """For the next tick."""
        _core.add_torque(self.world, self, newton_metres)

    def add_impulse(self, newton_seconds: Numbers, *, at: Numbers | None = None) -> None:
        """At the centre of mass, or at a point in the world."""
        if at is None:
            _core.add_impulse(self.world, self, newton_seconds)
        else:
            _core.add_impulse_at(self.world, self, newton_seconds, at)

    def add_angular_impulse(self, newton_metre_seconds: Numbers) -> None:
        """About world axes."""
        _core.add_angular_impulse(self.world, self, newton_metre_seconds)

    def is_touching(self, other: "Body") -> bool:
        """Whether a contact or trigger overlap of the two has begun and not ended."""
        return _core.is_touching(self.world, self, other)

    def contact_points(self, other: "Body") -> "tuple[ContactPoint, ...]":
        """Where the two meet now, asleep or awake."""
        return _core.contact_points(self.world, self, other)

    def contact_impulse(self, other: "Body") -> Vec3:
        """The N s that `other` gave it by touch in the last tick, or in the one in which it fell asleep."""
        return _core.contact_impulse(self.world, self, other)

    def _summary(self) -> str:
        return f"{self.motion} at {self.position!r}{', asleep' if self.asleep else ''}"
