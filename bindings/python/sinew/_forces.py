"""Force generators. They run in each tick on dynamic bodies that are awake, and add to the world's gravity."""

import dataclasses
from collections.abc import Iterable
from dataclasses import KW_ONLY
from typing import TYPE_CHECKING, Any

from . import _core
from ._arrays import Floats
from ._binding import Handle, Setting, keep_iterated, record
from ._bodies import Body, BodyState
from ._shapes import Shape
from ._spatial import NO_ROTATION, ORIGIN, UP, ZERO, Numbers, Pose, Vec3

if TYPE_CHECKING:
    from ._world import World


@record
class DirectionalField:
    """The same acceleration for every body, in m/s^2."""

    acceleration: Numbers = ZERO


@record
class ConstantForce:
    """The same force and torque on every body. Aimed at a volume, it makes a force volume."""

    force: Numbers = ZERO
    torque: Numbers = ZERO


@record
class PointGravity:
    """Pulls with `acceleration` at `radius`, and with the inverse square beyond. Inside, it fades to 0."""

    center: Numbers = ZERO
    radius: float = 1
    acceleration: float = 9.81


@record
class Drag:
    """N for each m/s, N for each (m/s)^2, and N m for each rad/s."""

    linear: float = 0
    quadratic: float = 0
    angular: float = 0


@record
class Wind:
    """Air that pushes on the area that a body shows it. Gusts add at most `turbulence` m/s along each axis."""

    velocity: Numbers = ZERO
    turbulence: float = 0
    gust_size: float = 10
    gust_time: float = 1.5
    seed: int = 0
    density: float = 1.225
    drag_coefficient: float = 1


@record
class Buoyancy:
    """A fluid that fills all below a level, and lifts a body by the weight of what it displaces."""

    level: float = 0
    up: Numbers = UP
    density: float = 1000
    current: Numbers = ZERO
    linear_drag: float = 1.5
    """1/s, on the displaced mass."""
    angular_drag: float = 1.5
    drag_coefficient: float = 0.5


@record
class Spring:
    """Joins a point of each body, in that body's frame, in N/m and N s/m. With the world at one end, it is anchored."""

    a: "Body | World"
    b: "Body | World"
    point_a: Numbers = ZERO
    point_b: Numbers = ZERO
    rest_length: float = 0
    stiffness: float = 100
    damping: float = 0
    bungee: bool = False
    """Only pulls, and is slack when shorter than its rest length."""


@record
class AngularSpring:
    """Turns b towards `rest_rotation` in a's frame, in N m/rad and N m s/rad."""

    a: "Body | World"
    b: "Body | World"
    rest_rotation: Numbers = NO_ROTATION
    stiffness: float = 10
    damping: float = 0


@record
class Explosion:
    """`impulse` N s at the centre, falling to 0 at `radius`; a negative one implodes. It destroys itself when spent."""

    center: Numbers = ZERO
    radius: float = 5
    impulse: float = 100
    duration: float = 0


@record
class Vortex:
    """Accelerations in m/s^2 about, towards and along an axis, falling to 0 at `radius` from it."""

    center: Numbers = ZERO
    axis: Numbers = UP
    radius: float = 5
    swirl: float = 10
    pull: float = 0
    lift: float = 0


@record
class CustomForce:
    """A generator of your own, by the name given to `World.define_force`."""

    name: str
    parameters: Numbers = ()


type Generator = (
    DirectionalField
    | ConstantForce
    | PointGravity
    | Drag
    | Wind
    | Buoyancy
    | Spring
    | AngularSpring
    | Explosion
    | Vortex
    | CustomForce
)


@record
class Volume:
    """A convex shape, or a compound of them, in the world."""

    shape: Shape
    pose: Pose = ORIGIN


@record
class ForceDesc:
    """The generator acts on the bodies that meet all of `bodies`, `layers` and `volume`, where None is all."""

    generator: Generator
    _: KW_ONLY
    bodies: Iterable[Body] | None = None
    layers: Iterable[int] | None = None
    volume: Volume | None = None
    strength: float = 1
    enabled: bool = True
    keeps_awake: bool = False
    """For a generator that changes with time, and must reach resting bodies too."""

    def __post_init__(self) -> None:
        keep_iterated(self, "bodies", "layers")


@record
class Wrench:
    """A force in N at the centre of mass, and a torque in N m."""

    force: Numbers = ZERO
    torque: Numbers = ZERO


class Force(Handle):
    """A force generator in a world. Changing it wakes the bodies that it acts on."""

    __slots__ = ()

    desc = Setting[ForceDesc, ForceDesc](
        "Anything but a spring's ends may change.", _core.force_desc, None, _core.set_force
    )
    enabled = Setting[bool, bool]("Its switch.", _core.force_field, "enabled", _core.set_force_enabled)
    strength = Setting[float, float](
        "Multiplies what it does.", _core.force_field, "strength", _core.set_force_strength
    )

    @property
    def exists(self) -> bool:
        """Whether it has been neither destroyed nor spent."""
        return _core.has_force(self.world, self)

    def configure(self, **changes: Any) -> None:
        """Sets those fields of `desc`."""
        self.desc = dataclasses.replace(self.desc, **changes)

    def destroy(self) -> None:
        """Wakes the bodies that it acted on."""
        _core.destroy_force(self.world, self)

    def _summary(self) -> str:
        return repr(_core.force_field(self.world, self, "generator"))


@record
class ForceInput:
    """What a generator of your own is told of one body. The centre of mass is in the world."""

    generator: Force
    body: Body
    state: BodyState
    center_of_mass: Vec3
    mass: float
    time: float
    dt: float
    parameters: Floats


@record
class AppliedForce:
    """What one generator did to one body."""

    generator: Force
    wrench: Wrench
