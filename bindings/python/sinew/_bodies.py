"""One rigid body: its description, and the handle to it."""

from collections.abc import Iterable
from dataclasses import KW_ONLY
from typing import TYPE_CHECKING

from . import _core
from ._binding import INDEX_MASK, Handle, Reading, Setting, keep_iterated, record
from ._enums import AxisLock, MotionType
from ._materials import Material, MaterialLike
from ._shapes import Shape
from ._spatial import NO_ROTATION, ONES, ZERO, Numbers, Pose, Quat, Vec3

if TYPE_CHECKING:
    from ._characters import Character
    from ._events import ContactPoint, Event
    from ._forces import AppliedForce


@record
class Inertia:
    """Moments in kg m^2 about the principal axes, and the rotation from those axes to the body's."""

    moments: Numbers = ONES
    orientation: Numbers = NO_ROTATION


@record
class MassProperties:
    """What the solver uses while the body is dynamic. The centre of mass is in the body's frame."""

    mass: float
    center_of_mass: Vec3
    inertia: Inertia


@record
class BodyDesc:
    """All that a body is made from. Mass, centre of mass and inertia come from its shape and density unless given."""

    shape: Shape | None = None
    _: KW_ONLY
    motion: MotionType | str = MotionType.DYNAMIC
    position: Numbers = ZERO
    rotation: Numbers = NO_ROTATION
    linear_velocity: Numbers = ZERO
    angular_velocity: Numbers = ZERO
    material: MaterialLike = None
    mass: float | None = None
    center_of_mass: Numbers | None = None
    inertia: Inertia | None = None
    linear_damping: float = 0
    angular_damping: float = 0
    gravity_factor: float = 1
    locks: Iterable[AxisLock | str] = ()
    continuous: bool = False
    gyroscopic: bool = True
    can_sleep: bool = True
    asleep: bool = False
    trigger: bool = False
    persist_events: bool = False
    layer: int | None = None
    """By default TRIGGER for a trigger, and else the one named as its motion."""
    user_data: int = 0

    def __post_init__(self) -> None:
        keep_iterated(self, "locks")


@record
class BodyState:
    """What changes as a body moves. The force and torque are those added for the coming tick."""

    pose: Pose
    linear_velocity: Vec3
    angular_velocity: Vec3
    force: Vec3
    torque: Vec3
    asleep: bool


def _described[T, Given](field: str, doc: str) -> Setting[T, Given]:
    return Setting(doc, _core.body_field, field, getattr(_core, f"set_{field}"))


class Body(Handle):
    """A rigid body. Setting a property takes effect at once, wakes the body, and changes no other body."""

    __slots__ = ()

    pose = Setting[Pose, Pose](
        "Setting it teleports the body, which keeps its velocity.", _core.pose, None, _core.set_pose
    )
    interpolated_pose = Reading[Pose]("For drawing: between the last two ticks.", _core.interpolated_body_pose)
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

    shape: Setting[Shape | None, Shape | None] = _described("shape", "With none, it moves but touches nothing.")
    motion: Setting[MotionType, MotionType | str] = _described("motion", "Static, kinematic or dynamic.")
    material: Setting[Material, MaterialLike] = _described("material", "For the parts of the shape that have none.")
    linear_damping: Setting[float, float] = _described("linear_damping", "1/s: dv/dt = -damping * v.")
    angular_damping: Setting[float, float] = _described("angular_damping", "1/s.")
    gravity_factor: Setting[float, float] = _described("gravity_factor", "Multiplies the world's gravity.")
    locks: Setting[tuple[AxisLock, ...], Iterable[AxisLock | str]] = _described("locks", "Axes that it cannot use.")
    continuous: Setting[bool, bool] = _described("continuous", "Sweeps it, so that it cannot pass through thin things.")
    gyroscopic: Setting[bool, bool] = _described("gyroscopic", "Keeps angular momentum, so that it may wobble.")
    can_sleep: Setting[bool, bool] = _described("can_sleep", "Whether it stops being simulated while it rests.")
    trigger: Setting[bool, bool] = _described("trigger", "Reports what enters and leaves, and pushes nothing.")
    persist_events: Setting[bool, bool] = _described("persist_events", "Asks for an event on every tick of a contact.")
    user_data: Setting[int, int] = _described("user_data", "Any 64 bits of yours. Events and hits carry them.")

    touching: "Reading[tuple[Body, ...]]" = Reading(
        "What it touches or is inside of, or what is inside it.", _core.touching
    )
    events: "Reading[tuple[Event, ...]]" = Reading("Its share of `World.events`. In contacts, it is `a`.", _core.events)
    applied_forces: "Reading[tuple[AppliedForce, ...]]" = Reading(
        "What each generator did to it in the last tick, with `World.force_inspection` on.", _core.applied_forces
    )
    character: "Reading[Character | None]" = Reading("The character that it stands for.", _core.character_of)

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

    def _summary(self) -> str:
        return f"{self.motion} at {self.position!r}{', asleep' if self.asleep else ''}"
