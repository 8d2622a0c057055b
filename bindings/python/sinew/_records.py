# Generated from schema/ by ./dev generate. Do not edit.
"""Descriptions and reports, as frozen dataclasses. Units are SI."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, field
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import Floats
from ._assets import GltfSource, SkinMesh
from ._binding import keep_iterated, record
from ._enums import (
    AxisLock,
    CombineMode,
    DriveMode,
    EndReason,
    EventType,
    FallenCapsule,
    GravityType,
    GroundState,
    IkType,
    Interpolation,
    JointAxis,
    JointType,
    MotionType,
    Posture,
    Presence,
    RagdollEventType,
    RagdollMode,
    RootMotionMode,
    SelfCollision,
    TrackProperty,
    ValueProperty,
    WheelCast,
)
from ._layers import Layer
from ._record_methods import EventMethods, MotorMethods
from ._spatial import NO_ROTATION, ONES, ORIGIN, UP, ZERO, Numbers, Pose, Transform, Vec3

if TYPE_CHECKING:
    from ._bodies import Body
    from ._characters import Character
    from ._cloth import Cloth
    from ._forces import Force
    from ._instances import Instance
    from ._joints import Joint
    from ._ragdolls import Ragdoll
    from ._shapes import Shape
    from ._world import World


@record
class Settings:
    """All that can be changed while a world runs."""

    _: KW_ONLY
    gravity: Numbers = Vec3(0, -9.81, 0)
    """m/s^2."""
    fixed_dt: float = 1 / 60
    """Seconds in a tick."""
    max_frame_time: float = 0.25
    """A longer frame counts as this long."""
    max_steps: int = 4
    """Ticks in one update; further whole ticks are dropped and counted."""
    collision_steps: int | None = None
    """Rounds of collision detection and solving in a tick, 1 to 64. By default one for each started 1/60 s."""
    timed_targets: bool = False
    """A kinematic target is for the end of the next update's frame, not of its last tick, so the speed is even at any
    frame rate.
    """
    velocity_iterations: int = 10
    """2 to 255. More make stacks and chains stiffer."""
    position_iterations: int = 2
    """0 to 255. They push overlapping bodies apart."""
    penetration_slop: float = 0.005
    """m by which bodies may rest inside each other."""
    contact_margin: float = 0.02
    """m within which bodies count as touching."""
    min_bounce_speed: float = 1
    """m/s under which an impact does not bounce."""
    slip_speed: float = 0.01
    """m/s of sliding from which dynamic friction replaces static; more in stacks."""
    max_linear_speed: float = 500
    """m/s for dynamic bodies."""
    max_angular_speed: float = 200
    """rad/s for dynamic bodies."""
    allow_sleep: bool = True
    sleep_speed: float = 0.03
    """m/s under which a body counts as resting."""
    sleep_delay: float = 0.5
    """Seconds of rest before it sleeps."""
    bounds_min: Numbers = (-1e6, -1e6, -1e6)
    """m. The corners of a box. A body whose origin moves outside it is stopped, with an OUT_OF_BOUNDS event."""
    bounds_max: Numbers = (1e6, 1e6, 1e6)
    """m."""
    ragdoll_iteration_factor: int = 3
    """1 to 25, for jolt: the most by which a load multiplies a ragdoll's iterations. More close its joints better."""
    persist_events: bool = False
    """CONTACT_PERSIST for every body, not just those that ask."""
    max_events: int = 65536
    """Kept for one update; further ones are dropped and counted."""


@record
class Capacity:
    """The room that a world starts with. It grows as needed, and results do not depend on it."""

    bodies: int = 0
    contacts: int = 0
    """At one time. A pair of bodies takes one for each face on which they touch."""
    fixed: bool = False
    """It never grows, and going over is a LimitReachedError. Both counts must be given."""


@record
class WorldDesc(Settings):
    """The settings, and what is chosen once."""

    _: KW_ONLY
    backend: str = "jolt"
    require_backend: bool = False
    """If the backend cannot start: raise, instead of warning and falling back to "null"."""
    threads: int = 0
    """0 is all cores. Results do not depend on it."""
    capacity: Capacity = Capacity()
    max_game_id: int = 0
    """Keeps the game ids from 1 to this, at most 2^20, for objects that are created with one. Peers must
    agree on it.
    """


@record
class TickTimes:
    """Wall-clock seconds that the last tick spent in each phase."""

    callback: float
    """Seconds. The user's tick callback."""
    prepare: float
    """Seconds. Kinematic targets."""
    forces: float
    """Seconds."""
    characters: float
    """Seconds."""
    solve: float
    """Seconds. The backend's step."""
    read_back: float
    """Seconds."""
    events: float
    """Seconds. The listener included."""
    total: float
    """Seconds."""


@record
class Statistics:
    """As of the end of the last tick, but for `bodies`, which is always current."""

    ticks: int
    bodies: int
    awake_bodies: int
    touching_pairs: int
    """Contacts and trigger overlaps, asleep or awake."""
    seconds: TickTimes


@record
class Restored:
    """Whether the same calls will give the same bits again. A snapshot from another backend or version is not exact."""

    exact: bool
    """Whether the same calls will give the same bits as they did after the snapshot was taken. If it came from another
    backend, or another version of this one, the world is whole, but its solver starts cold.
    """
    reason: str
    """Why not."""


@record
class BodyDifference:
    """How one body, given by its `Body.id`, differs between two snapshots: in m, rad, m/s and rad/s."""

    body: int
    """Its handle in the first snapshot that has it."""
    presence: Presence
    distance: float
    """m."""
    angle: float
    """Radians."""
    linear_velocity_change: float
    """m/s."""
    angular_velocity_change: float
    """rad/s."""
    other_change: bool
    """In sleep, in pending forces, or in a property such as shape or material."""


@record
class Divergence:
    """The first tick that differs, and the `Body.id` that the first body to differ has in the recording."""

    tick: int
    """The world's tick count after the first tick that differs."""
    body: int | None
    """The lowest-indexed moving body that differs, by its handle in the recording. None if the difference is
    elsewhere.
    """
    user_data: int
    detail: str


@record
class ReplayReport:
    """With no divergence, the replay matched. `inexact_reason` is set if no match could be expected."""

    ticks_run: int
    hash: int
    """Of the world where the replay ended."""
    divergence: Divergence | None
    """None for a match."""
    inexact_reason: str
    """Set if no match could be expected; see Restored."""


@record
class Material:
    """The defaults are those of the preset "Default"."""

    name: str = ""
    density: float = 1000
    """kg/m^3. At least 0.001."""
    restitution: float = 0.3
    """0 to 1."""
    static_friction: float = 0.6
    """While the surfaces do not slide; 0 or more."""
    dynamic_friction: float = 0.4
    """While they slide; 0 or more."""
    roughness: float = 0.5
    """0 to 1. For a game's sounds and particles; the solver does not use it."""
    friction_combine: CombineMode | str = CombineMode.UNSET
    restitution_combine: CombineMode | str = CombineMode.UNSET
    rolling_friction: float = 0
    """The torque against rolling, over load x radius; 0 to 1000. The higher of two counts."""
    spinning_friction: float = 0
    """Likewise, against turning on the spot."""


@record
class Weather:
    """Each from 0 to 1."""

    wetness: float = 0
    snow: float = 0
    frost: float = 0


@record
class CollisionFilter:
    """glTF's collision filter. Two colliders collide when each accepts the other."""

    systems: Sequence[str] = ()
    """What this collider belongs to."""
    collide_with: Sequence[str] | None = None
    """If given, it accepts only colliders that belong to one of these."""
    not_collide_with: Sequence[str] = ()
    """It refuses colliders that belong to one of these."""


MaterialLike: TypeAlias = Material | str | None
"""A material, its name in the library, or None: the default one, or inside a shape the body's."""


@record
class CompoundChild:
    """The shape is scaled, then rotated, then moved."""

    shape: "Shape"
    position: Numbers = ZERO
    """m."""
    rotation: Numbers = NO_ROTATION
    scale: Numbers = ONES
    material: MaterialLike = None
    """For the parts of `shape` that have none of their own."""
    filter: CollisionFilter | None = None
    """Likewise."""


@record
class Inertia:
    """Moments in kg m^2 about the principal axes, and the rotation from those axes to the body's."""

    moments: Numbers = ONES
    """kg m^2 about the principal axes through the centre of mass; each may be infinity."""
    orientation: Numbers = NO_ROTATION
    """From the principal axes to the body's."""


@record
class MassProperties:
    """What the solver uses while the body is dynamic. The centre of mass is in the body's frame."""

    mass: float
    """kg."""
    center_of_mass: Vec3
    """m. In the body's frame."""
    inertia: Inertia


@record
class BodyDesc:
    """All that a body is made from. Mass, centre of mass and inertia come from its shape and density unless given."""

    shape: "Shape | None" = None
    """With none, it moves but touches nothing."""
    _: KW_ONLY
    motion: MotionType | str = MotionType.DYNAMIC
    """Static, kinematic or dynamic."""
    position: Numbers = ZERO
    """m. Of the body's origin, which need not be its centre of mass."""
    rotation: Numbers = NO_ROTATION
    linear_velocity: Numbers = ZERO
    """m/s of the centre of mass."""
    angular_velocity: Numbers = ZERO
    """rad/s about world axes."""
    material: MaterialLike = None
    """For the parts of the shape that have none of their own."""
    mass: float | None = None
    """kg. By default density x volume, or 1 with no shape. Infinity makes a body that only turns when pushed."""
    center_of_mass: Numbers | None = None
    """m. In the body's frame. By default from the shape."""
    inertia: Inertia | None = None
    """By default from the shape, scaled to the mass."""
    linear_damping: float = 0
    """1/s. With dv/dt = -damping * v."""
    angular_damping: float = 0
    """1/s."""
    gravity_factor: float = 1
    """Multiplies the world's gravity."""
    locks: Iterable[AxisLock | str] = ()
    """Axes that it cannot use."""
    continuous: bool = False
    """Sweeps the body along its path, so that it cannot pass through thin things."""
    gyroscopic: bool = True
    """Keeps angular momentum, so that an uneven body wobbles as a real one does."""
    can_sleep: bool = True
    """Whether it stops being simulated while it rests."""
    asleep: bool = False
    trigger: bool = False
    """Reports what enters and leaves, and pushes nothing."""
    persist_events: bool = False
    """Asks for an event on every tick of each of its contacts."""
    layer: int | None = None
    """By default TRIGGER for a trigger, and else the one named as its motion."""
    user_data: int = 0
    """Any 64 bits of yours. Events and hits carry them."""
    enabled: bool = True
    """A disabled body keeps its pose and velocity, but stands still, and nothing meets or finds it."""
    query_only: bool = False
    """Queries find it, and nothing else does: it has no contacts, and enters no trigger."""
    game_id: int = 0
    """From 1 to the world's max_game_id, or 0 for none. It never changes."""
    impact_threshold: float | None = None
    """m/s of approach above which a hit raises an impact event, even on a body that it touches already."""
    surface_velocity: Numbers = ZERO
    """m/s in the body's frame, at which its surface carries things along, as a conveyor's does."""
    surface_angular_velocity: Numbers = ZERO
    """rad/s in the body's frame, at which its surface turns about its origin, as a turntable's does."""
    one_way: Numbers = ZERO
    """Unless zero, where its one solid side faces, in its own frame. From elsewhere things pass through."""
    modify_contacts: bool = False
    """Asks for the world's contact callback on each of its contacts."""

    def __post_init__(self) -> None:
        keep_iterated(self, "locks")


@record
class BodyState:
    """What changes as a body moves."""

    pose: Pose
    linear_velocity: Vec3
    """m/s of the centre of mass."""
    angular_velocity: Vec3
    """rad/s about world axes."""
    force: Vec3
    """N added for the coming tick."""
    torque: Vec3
    """N m added for the coming tick."""
    asleep: bool
    """Always false for a static body."""


@record
class Limit:
    """The range need not hold 0, and min = max locks the axis there."""

    min: float = -math.inf
    max: float = math.inf
    stiffness: float = math.inf
    """Force for each unit beyond the range. A finite one makes the limit soft."""
    damping: float = 0
    """Force for each unit of speed, beyond a soft limit."""


@record
class JointSpring:
    """Pulls an axis towards `rest`, with a stiffness in N/m and a damping in N s/m."""

    rest: float = 0
    stiffness: float = 0
    damping: float = 0
    mode: DriveMode | str = DriveMode.FORCE


@record
class Motor(MotorMethods):
    """Gives stiffness x (target_position - position) + damping x (target_velocity - velocity), up to max_force."""

    target_position: float = 0
    target_velocity: float = 0
    stiffness: float = 0
    damping: float = 0
    """Infinity holds the target velocity exactly; the stiffness must then be 0."""
    max_force: float = math.inf
    mode: DriveMode | str = DriveMode.FORCE


@record
class AxisControl:
    """What acts on one axis that the joint's type leaves free."""

    axis: JointAxis | str = JointAxis.MAIN
    limit: Limit | None = None
    spring: JointSpring | None = None
    motor: Motor | None = None


@record
class Anchor:
    """Places both frames in world space, with the bodies as they stand. Every angle starts at 0."""

    point: Numbers = ZERO
    """m."""
    axis: Numbers = Vec3(1, 0, 0)
    """The frames' X axis."""
    point_b: Numbers | None = None
    """m. Where b's frame is, if not at `point`."""


@record
class JointFrames:
    """Each frame relative to its body's origin, or in the world if that is its end."""

    a: Pose = ORIGIN
    b: Pose = ORIGIN


@record
class JointDesc:
    """A joint controls where b's frame is in a's. To join a body to the world, give the world as the other end."""

    type: JointType | str
    a: "Body | World"
    b: "Body | World"
    placement: Anchor | JointFrames = Anchor()
    _: KW_ONLY
    controls: Sequence[AxisControl] = ()
    """At most one for each axis that the type leaves free."""
    break_force: float = math.inf
    """N."""
    break_torque: float = math.inf
    """N m."""
    collide: bool = False
    """Whether the two bodies collide while joined."""
    enabled: bool = True
    user_data: int = 0
    game_id: int = 0
    """From 1 to the world's max_game_id, or 0 for none. It never changes."""


@record
class JointLoad:
    """What a joint did to b at the end of the last tick in which it was awake, in world space."""

    force: Vec3
    """N."""
    torque: Vec3
    """N m about b's frame."""


@record
class GravityZone:
    """Gravity as in OMI_physics_gravity, for bodies and for all characters, times their gravity_factor."""

    type: GravityType | str = GravityType.DIRECTIONAL
    acceleration: float = 9.81
    """m/s^2. A negative one pushes away."""
    center: Numbers = ZERO
    """m. With `rotation`, the frame of the fields that follow."""
    rotation: Numbers = NO_ROTATION
    direction: Numbers = Vec3(0, -1, 0)
    """Not zero."""
    unit_distance: float = 0
    """m at which it has `acceleration`, under the inverse-square law. With 0 it has that everywhere."""
    radius: float = 1
    """m."""
    points: ArrayLike = ()
    """m."""
    shape: "Shape | None" = None
    """It has no plane or height field."""
    priority: int = 0
    """Higher ones come first, and the world's gravity last."""
    replace: bool = False
    """Discards the zones that came before it."""
    stop: bool = False
    """Leaves out the zones after it, and the world's gravity."""
    carrier: "Body | None" = None
    """A body in whose frame the zone and its volume are, and with which it is destroyed."""


@record
class DirectionalField:
    """The same acceleration for every body, in m/s^2."""

    acceleration: Numbers = ZERO
    """m/s^2."""


@record
class ConstantForce:
    """The same force and torque on every body. Aimed at a volume, it makes a force volume."""

    force: Numbers = ZERO
    """N."""
    torque: Numbers = ZERO
    """N m."""


@record
class PointGravity:
    """Pulls with the inverse square of the distance. Inside `radius` it fades to 0, as inside a planet."""

    center: Numbers = ZERO
    """m."""
    radius: float = 1
    """m."""
    acceleration: float = 9.81
    """m/s^2 at `radius`."""


@record
class Drag:
    """N for each m/s, N for each (m/s)^2, and N m for each rad/s."""

    linear: float = 0
    """N for each m/s."""
    quadratic: float = 0
    """N for each (m/s)^2."""
    angular: float = 0
    """N m for each rad/s."""


@record
class Wind:
    """Air that pushes with density x drag_coefficient x area x speed^2 / 2, on the area that a body shows it."""

    velocity: Numbers = ZERO
    """m/s."""
    turbulence: float = 0
    """m/s that gusts add at most, along each axis."""
    gust_size: float = 10
    """m."""
    gust_time: float = 1.5
    """Seconds."""
    seed: int = 0
    density: float = 1.225
    """kg/m^3."""
    drag_coefficient: float = 1


@record
class Buoyancy:
    """A fluid that fills all below a level, and lifts a body by the weight of what it displaces."""

    level: float = 0
    """m. Of the surface, along `up`; infinity for no surface."""
    up: Numbers = UP
    density: float = 1000
    """kg/m^3."""
    current: Numbers = ZERO
    """m/s."""
    linear_drag: float = 1.5
    """1/s on the displaced mass."""
    angular_drag: float = 1.5
    """1/s on the displaced mass's inertia."""
    drag_coefficient: float = 0.5
    """As for Wind, on the submerged share of the area."""


@record
class Spring:
    """Joins a point of each body, in that body's frame, in N/m and N s/m. With the world at one end, it is anchored."""

    a: "Body | World"
    b: "Body | World"
    point_a: Numbers = ZERO
    """m."""
    point_b: Numbers = ZERO
    """m."""
    rest_length: float = 0
    """m."""
    stiffness: float = 100
    """N/m."""
    damping: float = 0
    """N s/m."""
    bungee: bool = False
    """Only pulls, and is slack when shorter than its rest length."""


@record
class AngularSpring:
    """Turns b towards `rest_rotation` in a's frame, in N m/rad and N m s/rad."""

    a: "Body | World"
    b: "Body | World"
    rest_rotation: Numbers = NO_ROTATION
    """Of b, in a's frame."""
    stiffness: float = 10
    """N m/rad."""
    damping: float = 0
    """N m s/rad."""


@record
class Explosion:
    """Pushes centres of mass away, waking them, and destroys itself when spent. A negative impulse makes an
    implosion.
    """

    center: Numbers = ZERO
    """m."""
    radius: float = 5
    """m."""
    impulse: float = 100
    """N s at the centre, falling evenly to 0 at `radius`."""
    duration: float = 0
    """Seconds over which that is spread; 0 for one tick."""
    impulse_per_area: float = 0
    """N s/m^2 on the area that a body shows to the centre. Unless it is 0, it takes the place of `impulse`."""
    shielded_by: Iterable[int] | None = ()
    """The bodies on these layers shelter what is behind them."""

    def __post_init__(self) -> None:
        keep_iterated(self, "shielded_by")


@record
class Vortex:
    """Accelerations in m/s^2, falling evenly from the axis to 0 at `radius` from it."""

    center: Numbers = ZERO
    """m."""
    axis: Numbers = UP
    radius: float = 5
    """m."""
    swirl: float = 10
    """m/s^2. Counter-clockwise about the axis."""
    pull: float = 0
    """m/s^2. Towards it."""
    lift: float = 0
    """m/s^2. Along it."""


@record
class CustomForce:
    """A generator of your own, by the name given to `World.define_force`."""

    name: str
    parameters: Numbers = ()


@record
class Volume:
    """A convex shape, or a compound of them, in world space."""

    shape: "Shape"
    pose: Pose = ORIGIN


Generator: TypeAlias = (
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
    | GravityZone
)


@record
class ForceDesc:
    """A generator acts on the bodies that meet all of `bodies`, `layers` and `volume`. Springs name their own bodies,
    and take none of the three.
    """

    generator: Generator
    _: KW_ONLY
    bodies: Iterable["Body"] | None = None
    layers: Iterable[int] | None = None
    volume: Volume | None = None
    """For the bodies that overlap it."""
    strength: float = 1
    """Multiplies the result."""
    enabled: bool = True
    keeps_awake: bool = False
    """For a generator that changes with time, and must reach resting bodies too."""
    game_id: int = 0
    """From 1 to the world's max_game_id, or 0 for none. It never changes."""

    def __post_init__(self) -> None:
        keep_iterated(self, "bodies", "layers")


@record
class Wrench:
    """A force in N at the centre of mass, and a torque in N m."""

    force: Numbers = ZERO
    """N. At the centre of mass."""
    torque: Numbers = ZERO
    """N m."""


@record
class ForceInput:
    """What a generator of your own is told of one body. The centre of mass is in the world."""

    generator: "Force"
    body: "Body"
    state: BodyState
    center_of_mass: Vec3
    """m. In world space."""
    mass: float
    """kg."""
    time: float
    """Seconds. At the start of the tick."""
    dt: float
    """Seconds."""
    parameters: Floats


@record
class AppliedForce:
    """What one generator did to one body."""

    generator: "Force"
    wrench: Wrench


@record
class CharacterDesc:
    """An upright capsule that walks where it is told to."""

    position: Numbers = ZERO
    """m. Of the feet."""
    _: KW_ONLY
    facing: float = 0
    """Radians about `up`. It turns the pose, and not the walk velocity."""
    radius: float = 0.3
    """m. At least 0.05."""
    height: float = 1.8
    """m from the feet to the top of the head; more than twice the radius."""
    crouch_height: float = 1
    """m. More than twice the radius, and at most `height`."""
    max_slope: float = 0.8727
    """Radians from 0.02 to 1.55: 50 degrees. It slides down what is steeper."""
    step_height: float = 0.3
    """m of the highest riser that it walks up."""
    snap_distance: float = 0.3
    """m that the floor may drop in one tick with the character sticking to it."""
    mass: float = 70
    """kg. It weighs on what it stands on, and only heavier bodies shove it."""
    strength: float = 500
    """N with which it pushes bodies, all together."""
    gravity_factor: float = 1
    material: MaterialLike = None
    layer: int = Layer.CHARACTER
    user_data: int = 0
    enabled: bool = True
    """If not, it stands still, and nothing meets or finds it."""
    game_id: int = 0
    """As for a body. Its body has the same one."""
    up: Numbers = UP
    """From its feet to its head, whatever the gravity. Not zero."""
    feels_forces: bool = False
    """Whether force generators act on it, blasts and water included."""
    aligns_to_gravity: bool = False
    """Whether each tick turns its up against its gravity."""


@record
class CharacterState:
    """What changes as a character moves."""

    position: Vec3
    """m. Of the feet."""
    facing: float
    """Radians about `up`, from -pi to pi."""
    velocity: Vec3
    """m/s at which it really moved in the last tick."""
    walk_velocity: Vec3
    """m/s as last set."""
    crouching: bool
    ground: GroundState
    ground_body: "Body | None"
    ground_normal: Vec3
    """Unit length, out of the ground."""
    ground_velocity: Vec3
    """m/s of the ground under the feet."""
    ground_material: Material
    up: Vec3 = UP
    """Unit length."""


@record
class Contact:
    """The hardest-hit place of a pair of bodies, as found before the solver acts on it."""

    point: Vec3
    """m."""
    normal: Vec3
    """Unit length, from a towards b."""
    depth: float
    """m. Negative while there is still a gap."""
    relative_velocity: Vec3
    """m/s of b's surface, seen from a's."""
    impulse: float
    """N s that would stop the approach, and bounce, were the pair alone."""
    child_a: int | None = None
    """Which of the children of a's compound."""
    child_b: int | None = None
    triangle_a: int | None = None
    """Which of the triangles of a's mesh or height field."""
    triangle_b: int | None = None


@record
class ContactPoint:
    """One place where two bodies touch as they stand now."""

    point: Vec3
    """m. Half-way between the two surfaces."""
    normal: Vec3
    """Unit length, from a towards b."""
    depth: float
    """m. Negative while there is still a gap."""


@record
class Event(EventMethods):
    """Something that happened in a tick, or that a call caused."""

    type: EventType
    reason: EndReason
    tick: int
    """The world's tick count once the tick had run, or when the call was made."""
    a: "Body | None"
    """The trigger, or the body that slept, woke or was stopped."""
    b: "Body | None"
    """None for the events of one body."""
    user_data_a: int
    user_data_b: int
    contact: Contact
    """For CONTACT_BEGIN, CONTACT_PERSIST, TRIGGER_ENTER and impacts."""
    material_a: Material
    """At the contact. An end repeats the materials of its begin."""
    material_b: Material
    joint: "Joint | None"
    force: float
    """N that it broke under."""
    torque: float
    """N m."""
    cloth: "Cloth | None" = None
    """For the events of a cloth, in which `user_data_b` is the cloth's."""


@record
class ContactResponse:
    """What the solver is to do with one contact. The contact callback may change it."""

    enabled: bool = True
    """If not, the bodies pass through each other here."""
    static_friction: float = 0
    """0 or more."""
    dynamic_friction: float = 0
    """0 or more."""
    restitution: float = 0
    """0 to 1."""
    surface_velocity: Numbers = ZERO
    """m/s of b's surface less that of a's, at the contact's point and in world axes."""
    surface_angular_velocity: Numbers = ZERO
    """rad/s likewise, about that point."""
    inverse_mass_scale_a: float = 1
    """0 to 1e6. At 0 the contact cannot move a, and at 2 it finds a half as heavy."""
    inverse_mass_scale_b: float = 1


@record
class Hit:
    """Where a ray or a cast shape meets a body. The distance is 0 if it starts inside."""

    body: "Body"
    user_data: int
    distance: float
    """m along the path; 0 if it starts inside."""
    position: Vec3
    """m. On the body."""
    normal: Vec3
    """Unit length, out of the body."""
    material: Material
    child: int | None = None
    """Which of the children of the body's compound."""
    triangle: int | None = None
    """Which of the triangles of that mesh or height field."""


@record
class SceneBodyDesc:
    """A node has at most one solid body and one trigger. A trigger at or below the node of a solid body does not report
    it.
    """

    body: BodyDesc
    """Its pose and velocities are relative to the node's position and rotation in the world, if it has a node. All of
    it is in metres: no node's scale applies to it.
    """
    node: int | None = None


@record
class SceneJointDesc:
    """Joins two nodes. Each stands for the nearest solid body at or above it, or else for the world. The fields are
    those of JointDesc, and no node's scale applies to them.
    """

    type: JointType | str
    a: int
    """The node that the joint belongs to."""
    b: int
    frames: JointFrames = JointFrames()
    """Relative to each node's position and rotation in the world."""
    _: KW_ONLY
    controls: Sequence[AxisControl] = ()
    break_force: float = math.inf
    """N."""
    break_torque: float = math.inf
    """N m."""
    collide: bool = False


@record
class SceneForceDesc:
    """A force generator that is placed as its instance is spawned, and then stays there."""

    force: ForceDesc
    """Its points, directions and volume are relative to the node's position and rotation in the world, or else to the
    placement, and no scale applies to them. It is no spring, and lists no bodies.
    """
    node: int | None = None


@record
class SceneGravityDesc:
    """The gravity that an asset brings with it."""

    world: Numbers | None = None
    """m/s^2. Each spawn makes it the world's gravity. A new scene keeps one that is not the default."""
    zones: Sequence[SceneForceDesc] = ()
    """Each is a GravityZone, whose carrier becomes its node's trigger, or else its solid body."""


@record
class SceneColliderDesc:
    """A piece of a body's shape that follows a node, in pose and in scale. Once one has moved on its body, they
    together replace the described shape. With no described body, they get a static one.
    """

    node: int = 0
    collider: CompoundChild | None = None
    """In the node's space and units, so that its scale applies."""
    body_node: int = 0
    """The node of its body: the same one, or one above it."""
    trigger: bool = False
    """Whether that is the node's trigger."""


@record
class WheelDesc:
    """A wheel on a spring. It is no body, and only finds the ground below it."""

    position: Numbers = ZERO
    """m. Of its hub on the body, while its spring bears no load."""
    rotation: Numbers = NO_ROTATION
    """On the body. Its axle is along X, and its suspension rises along Y."""
    radius: float = 0.33
    """m."""
    width: float = 0.2
    """m."""
    inertia: float = 1
    """kg m^2 about its axle."""
    travel: float = 0.25
    """m by which its hub can rise."""
    stiffness: float = 30000
    """N/m."""
    compression_damping: float = 2500
    """N s/m."""
    rebound_damping: float = 3500
    """N s/m."""
    max_steer: float = 0
    """Radians to the left at a steer of 1. Negative for a rear wheel."""
    drive_force: float = 0
    """N at its rim at full throttle, from a motor of its own."""
    brake_torque: float = 1500
    """N m."""
    handbrake_torque: float = 0
    """N m."""
    grip: float = 1.5
    """Multiplies the friction."""
    material: MaterialLike | None = None
    """Without one, the friction is the ground's alone."""
    rolling_friction: float = 0.015
    """As a material's. The ground's counts if it is higher."""


@record
class AntiRollBar:
    """Couples the springs of two wheels, which it names by their places in the list."""

    left: int = 0
    right: int = 1
    stiffness: float = 15000
    """N/m of the difference between their compressions."""


@record
class CurvePoint:
    """A curve runs straight between its points, which are in order of x, and level beyond its ends."""

    x: float = 0
    y: float = 0


@record
class Engine:
    """Drives the wheels through the gearbox."""

    max_torque: float = 250
    """N m."""
    torque_curve: Sequence[CurvePoint] = ()
    """The share of that, by share of max_speed; else all."""
    idle_speed: float = 100
    """rad/s. Below it the clutch slips."""
    max_speed: float = 630
    """rad/s."""
    inertia: float = 0.15
    """kg m^2."""
    braking_torque: float = 30
    """N m with the throttle shut."""


@record
class Gearbox:
    """A ratio is the engine's turns for one of the wheels'."""

    gears: ArrayLike = ()
    """The forward ratios, from first gear on. An engine needs at least one."""
    reverse: float = 3
    """A positive ratio."""
    final_drive: float = 4
    """Multiplies each ratio."""
    shift_up: float = 0.85
    """The share of the engine's max_speed above which it changes up."""
    shift_down: float = 0.4
    """That below which it changes down."""
    shift_time: float = 0.2
    """Seconds without drive in a change of gear."""


@record
class Differential:
    """Splits the engine's torque evenly between two wheels, which it names by their places in the list."""

    left: int = 0
    right: int = 1
    """For a single wheel, the same as `left`."""
    share: float = 1
    """Of the engine's torque, over the sum of all the shares."""
    locking_torque: float = 0
    """N m against slip. 0 leaves it open, and infinity locks it."""


@record
class SkidSteering:
    """Joins the wheels of each side in a track, and steers by the speeds of the two."""

    speed: float = 3
    """m/s by which the right track outruns the left at a steer of 1."""
    force: float = 100000
    """N on each track, at most, to bring that about."""


@record
class LeanControl:
    """Holds a motorcycle up, and leans it into turns."""

    max_lean: float = 0.6
    """Radians. It steers no tighter than this can balance."""
    response: float = 0.25
    """Seconds in which it takes up about 60% of a new lean."""


@record
class ThrusterDesc:
    """Fires as far as its force and torque are what the input asks for."""

    position: Numbers = ZERO
    """m. On the body."""
    rotation: Numbers = NO_ROTATION
    """On the body. It pushes along its own Z."""
    max_force: float = 0
    """N."""
    hover_energy: float = 0
    """N m. In place of max_force: this over the way to the ground."""
    max_gimbal: float = 0
    """Radians by which it can swivel."""


@record
class VehicleDesc:
    """What makes a body a vehicle. In the body's frame, +Z is forwards, +Y up and +X to the left."""

    wheels: Sequence[WheelDesc] = ()
    cast: WheelCast | str = WheelCast.RAY
    anti_roll_bars: Sequence[AntiRollBar] = ()
    longitudinal_curve: Sequence[CurvePoint] = ()
    """By slip ratio."""
    lateral_curve: Sequence[CurvePoint] = ()
    """By the sine of the slip angle."""
    engine: Engine | None = None
    gearbox: Gearbox = Gearbox()
    differentials: Sequence[Differential] = ()
    """An engine needs some, unless it drives tracks."""
    skid_steering: SkidSteering | None = None
    lean_control: LeanControl | None = None
    thrusters: Sequence[ThrusterDesc] = ()
    gyro_torque: Numbers = ZERO
    """N m about the body's axes at full pitch, steer and roll."""
    max_speed: float = math.inf
    """m/s beyond which it does not drive itself."""
    throttle_sets_speed: bool = False
    """The throttle is the share of max_speed to hold."""
    linear_dampeners: bool = False
    """With no input along an axis, brakes or thrusters stop it."""
    angular_dampeners: bool = False
    """With no input about an axis, the gyro or thrusters stop it."""


@record
class VehicleInput:
    """What the driver does."""

    throttle: float = 0
    """-1 to 1, forwards. With an engine, it brakes before it reverses."""
    steer: float = 0
    """-1 to 1, to the left."""
    brake: float = 0
    """0 to 1."""
    handbrake: float = 0
    """0 to 1."""
    gear: int | None = None
    """Holds that gear: -1 is reverse and 0 neutral. Else automatic."""
    strafe: float = 0
    """To the left."""
    lift: float = 0
    """Up."""
    pitch: float = 0
    """Nose down."""
    roll: float = 0
    """Left side up."""


@record
class SceneVehicleDesc:
    """A vehicle. The node of each wheel and thruster moves from its rest as that part does."""

    node: int = 0
    """Of its body, which is among the described ones."""
    vehicle: VehicleDesc = VehicleDesc()
    """In the body's frame and in metres: no node's scale applies."""
    wheel_nodes: ArrayLike = ()
    """None, or for each wheel one below `node`."""
    thruster_nodes: ArrayLike = ()
    """Likewise for the thrusters."""
    input: VehicleInput = VehicleInput()
    """That it starts with."""


@record
class ClothDesc:
    """A sheet, a rope or a closed soft body: vertices that keep their distances."""

    vertices: ArrayLike = ()
    """m. At rest. Those at one place are welded."""
    triangles: ArrayLike = ()
    """Three vertices for each, counter-clockwise from outside."""
    _: KW_ONLY
    segments: ArrayLike = ()
    """Two vertices for each piece of rope."""
    pinned: ArrayLike = ()
    """The vertices that stay where its pose or its skin puts them."""
    position: Numbers = ZERO
    """m."""
    rotation: Numbers = NO_ROTATION
    mass: float | None = None
    """kg. By default 0.2 for each m^2, and 0.1 for each m of rope."""
    stretch_stiffness: float = math.inf
    """N for a strain of 1: of a rope, or of each m of width."""
    bend_stiffness: float = 2e-05
    """N m^2: of a rope, or of each m of width."""
    pressure: float = 0
    """Pa of the gas in a closed mesh at rest. It rises as the volume falls."""
    volume_stiffness: float = 0
    """Pa. The bulk modulus of a closed mesh; up to infinity."""
    linear_damping: float = 1
    """1/s."""
    drag_coefficient: float = 1
    """Against the air, which is still where no wind blows."""
    gravity_factor: float = 1
    substep_rate: float = 600
    """Hz. 60 to 10,000. More carry heavier loads."""
    radius: float = 0.01
    """m that each vertex keeps from bodies."""
    material: MaterialLike = None
    """Gives its friction, and in water an open mesh's density."""
    layer: int | None = None
    """By default that of dynamic bodies."""
    ignored_layers: Iterable[int] | None = ()
    """It passes through these, whatever its layer collides with."""
    max_distances: ArrayLike = ()
    """m that each vertex may stray from its pose or skin, or empty. 0 pins it, and infinity frees it."""
    skin_joints: ArrayLike = ()
    """Four for each vertex, or empty."""
    skin_weights: ArrayLike = ()
    """One for each of those. They need not sum to 1."""
    can_sleep: bool = True
    user_data: int = 0
    game_id: int = 0
    """From 1 to the world's max_game_id, or 0 for none."""

    def __post_init__(self) -> None:
        keep_iterated(self, "ignored_layers")


@record
class SceneClothDesc:
    """A cloth whose pins follow a node, or the bones of a skin."""

    node: int = 0
    """It has at most one."""
    cloth: ClothDesc = ClothDesc()
    """Its vertices and pose are in the units of the nodes, and in the space of the node or the skin's meshes."""
    skin: int | None = None
    """The place in SceneDesc.skins of the skin that its skin_joints count in."""


@record
class NodeDesc:
    """`local` is in the parent's space, at rest."""

    name: str = ""
    parent: int | None = None
    """It may come before or after its child."""
    local: Transform = Transform()
    """In the parent's space, at rest."""


@record
class TrackDesc:
    """One property of one node over time. It holds its first and last values outside its keys."""

    node: int
    property: TrackProperty | str
    times: ArrayLike
    """Seconds from 0, in order; at least one."""
    values: ArrayLike
    """For each key x, y, z, and for a rotation w. A cubic spline has three of those for each key: the tangent in, the
    value and the tangent out.
    """
    interpolation: Interpolation | str = Interpolation.LINEAR
    by_pointer: bool = False
    """It is from KHR_animation_pointer, which a state saved by Sinew 0.1 knows nothing of."""


@record
class ValueTrackDesc:
    """As a TrackDesc, for one number."""

    node: int = 0
    property: ValueProperty | str = ValueProperty.MORPH_WEIGHT
    times: ArrayLike = ()
    """Seconds from 0, in order; at least one."""
    values: ArrayLike = ()
    """One for each key, or for a cubic spline three."""
    interpolation: Interpolation | str = Interpolation.LINEAR
    index: int = 0
    """Which morph target, or which component of a vector or rotation."""
    axis: JointAxis | str = JointAxis.MAIN
    """Of a limit or motor."""


@record
class ClipEventDesc:
    """A moment of a clip, such as a footstep, that the scene reports as it passes."""

    name: str = ""
    time: float = 0
    """Seconds into the clip, up to its end."""


@record
class VertexTrackDesc:
    """The shape of a node's mesh over time, as baked from its cloth."""

    node: int = 0
    times: ArrayLike = ()
    """Seconds from 0, rising; at least one."""
    positions: ArrayLike = ()
    """For each key, those of all the mesh's vertices before skinning."""
    normals: ArrayLike = ()
    """Likewise."""


@record
class ClipDesc:
    """It lasts from 0 to its latest key."""

    name: str
    tracks: Sequence[TrackDesc] = ()
    """At most one for each property of a node."""
    value_tracks: Sequence[ValueTrackDesc] = ()
    """At most one for each number."""
    events: Sequence[ClipEventDesc] = ()
    vertex_tracks: Sequence[VertexTrackDesc] = ()
    """For pack_glb to write. A scene simulates its cloth instead."""


@record
class SkinDesc:
    """Bones, with an (n, 4, 4) matrix from the meshes' space to each."""

    name: str
    joints: ArrayLike
    """The bones."""
    inverse_bind_matrices: Sequence[ArrayLike] | NDArray[np.floating]
    """One for each joint, in the units of the nodes: from a mesh's space to that joint's own, scale and all."""
    meshes: Sequence[SkinMesh] = ()


@record
class RagdollJoint:
    """Holds a part to its parent part. The fields are those of JointDesc, with the parent as `a` and the part
    as `b`.
    """

    type: JointType | str = JointType.CONE_TWIST
    frames: JointFrames = JointFrames()
    """In the frames of the parent's node and of the part's own. They may differ at rest."""
    controls: Sequence[AxisControl] = ()
    """Fitting gives a Hinge with a limit on TURN_X, or a CONE_TWIST with limits on TURN_X and SWING_OF_X."""


@record
class RagdollPart:
    """A body on a bone. `parent` is an earlier part; `riders` are further bones that keep their place on it."""

    node: int
    """Its bone. No two parts share one."""
    parent: int | None
    """An earlier place in RagdollDesc.parts; only the first part has none. The parent's node need not be above this
    one: a foot may hang from the root among the nodes, and from the shin here.
    """
    body: BodyDesc
    """Its origin is the node's frame, so a shape that lies along the bone is placed there by a Compound. The ragdoll
    sets its pose, velocities and motion. With no layer given, it is in Layer.RAGDOLL.
    """
    joint: RagdollJoint = RagdollJoint()
    """Unused for the first part."""
    riders: ArrayLike = ()
    """Bones that are no parts, and keep their place on this one while physics moves it although it is not the nearest
    part above them. The nodes below them follow, as ever.
    """


@record
class RagdollDesc:
    """The first part is the hips. `forward` and `up` are the figure's at rest, in the frame of the hips' node."""

    name: str
    parts: Sequence[RagdollPart]
    """The first is the hips."""
    forward: Numbers = (0, 0, 1)
    """Where the figure looks and where its up is as it stands at rest: unit vectors in the frame of the hips' node."""
    up: Numbers = UP
    self_collision: SelfCollision | str = SelfCollision.DISTANT


@record
class MaskEntry:
    """The weight of a node and of those below it, down to the next one that the mask names."""

    node: int
    weight: float = 1
    """0 to 1."""


@record
class BlendPoint:
    """Where a blend space shows just that clip."""

    clip: int = 0
    x: float = 0
    """In units of your own, such as m/s."""
    y: float = 0
    phase: float = 0
    """0 to 1: how far into a looping clip the common cycle starts."""


@record
class PlayDesc:
    """How a clip is played; see `Instance.play`."""

    clip: int = 0
    _: KW_ONLY
    loop: bool = True
    """Otherwise it holds its last pose."""
    speed: float = 1
    """A negative one plays backwards."""
    time: float = 0
    """Seconds into the clip at which it starts."""
    fade: float = 0
    """Seconds over which it takes over from what its layer shows. With 0 the pose jumps, and bodies are teleported."""
    layer: int = 0
    """Layers play at the same time, each over those with lower numbers."""
    weight: float = 1
    """0 to 1: how far it covers the lower layers."""
    mask: Sequence[MaskEntry] = ()
    """Unless it is empty, the nodes that it does not reach have weight 0."""
    inertialize: bool = False
    """The fade keeps the old pose's momentum, and samples one clip."""
    additive: bool = False
    """It adds its difference from a reference to the lower layers."""
    reference: int | None = None
    """The clip whose first pose that is. By default the clip itself, or a blend space's first."""
    blend_space: Sequence[BlendPoint] = ()
    """Up to 64 clips that play in phase, in place of `clip`: along a line, or over a plane."""
    blend_x: float = 0
    """Where in that it starts."""
    blend_y: float = 0


@record
class RagdollControl:
    """What drives a ragdoll or a limb; see `Ragdoll.set_mode`."""

    mode: RagdollMode | str = RagdollMode.ANIMATED
    _: KW_ONLY
    weight: float = 1
    """0 to 1, if powered or limp: how far the nodes show the bodies rather than the animation."""
    strength: float = 1
    """0 to 100, if powered. At 1 a limb recovers in 0.15 s, and sags by about a degree."""
    blend: float = 0
    """Seconds over which the nodes go from what they show now to what this asks for."""
    pin_hips: bool = True
    """If the hips are powered: whether they stay kinematic. Otherwise the figure keeps its pose but falls."""
    damping: float = 1
    """0 to 10, if powered. At 1 a limb just fails to overshoot."""
    assist: float = 1
    """0 to 10, if balanced: scales the bounds on the helping force. With less it falls sooner."""
    brace: bool = True
    """If balanced: whether it falls with its arms out and its head held clear of the ground."""


@record
class RagdollCue:
    """As `Ragdoll.set_mode`."""

    ragdoll: int
    control: RagdollControl
    limb: int | None = None


@record
class GetUpCue:
    """As `Ragdoll.get_up`."""

    ragdoll: int = 0
    seconds: float = 0.6
    """Seconds."""
    clips: ArrayLike = ()


@record
class MotionCue:
    """Sets the motion of a node's body."""

    node: int
    motion: MotionType | str = MotionType.DYNAMIC


@record
class ImpulseCue:
    """Gives a node's body that many N s."""

    node: int
    impulse: Numbers = ZERO
    """N s. Along the axes of the instance's placement."""


@record
class ForceCue:
    """Switches one of the scene's forces."""

    force: int
    enabled: bool = True


@record
class HitCue:
    """As `Ragdoll.hit`, for the part that the node moves with."""

    node: int = 0
    impulse: Numbers = ZERO
    """N s. Along the axes of the instance's placement."""


@record
class VehicleCue:
    """Sets the input of the vehicle that was described on the node."""

    node: int = 0
    input: VehicleInput = VehicleInput()


@record
class CueDesc:
    """It runs once, at the start of the tick that starts nearest to its time, and those of one time run in the order
    given. It is skipped if its body or force has been destroyed.
    """

    time: float
    """Simulated seconds since the instance was spawned."""
    action: PlayDesc | RagdollCue | GetUpCue | MotionCue | ImpulseCue | ForceCue | HitCue | VehicleCue


@record
class SpringBone:
    """A bone that swings about its node."""

    node: int = 0
    stiffness: float = 1
    """Its pull to the animated pose, in the units of VRM."""
    drag: float = 0.5
    """0 to 1: the share of its speed that it loses in 1/60 s."""
    gravity: Numbers = ZERO
    """A pull in the world's axes, in the same units as the stiffness."""
    radius: float = 0
    """m of the ball at its tip, which collides."""
    tip: Numbers | None = None
    """In the node's space. By default its first child, or with none 7 cm on from its parent."""


@record
class SpringCollider:
    """A sphere or capsule that keeps spring bones out, and is no body."""

    node: int = 0
    radius: float = 0
    """m."""
    center: Numbers = ZERO
    """In the node's space."""
    end: Numbers | None = None
    """The centre of the other end, for a capsule."""


@record
class SpringChainDesc:
    """Hair, a tail or clothing. It follows the pose, and pushes nothing."""

    bones: Sequence[SpringBone] = ()
    """In any order. A node is in one chain at most."""
    colliders: Sequence[SpringCollider] = ()
    center: int | None = None
    """A node whose own motion does not swing the bones."""
    layers: Iterable[int] | None = ()
    """The bodies of the world that keep them out too; by default none."""

    def __post_init__(self) -> None:
        keep_iterated(self, "layers")


@record
class MorphDesc:
    """The morph targets of a node's mesh."""

    node: int = 0
    weights: ArrayLike = ()
    """At rest, one for each target."""


@record
class HumanoidBone:
    """Says which part of a human body a node is."""

    role: str = ""
    """As VRM 1 names it, such as "hips" or "leftUpperArm"."""
    node: int = 0


@record
class BoneOverride:
    """What fitting takes as given for one bone. Whatever is left empty is fitted."""

    bone: str = ""
    """Its name. It counts in every figure that has such a bone."""
    node: int | None = None
    """In place of a name, for one bone of one figure."""
    is_part: bool | None = None
    """A bone that is no part moves with the part above. A shape, a mass or a limit makes it one."""
    shape: "Shape | None" = None
    """In metres, in the bone's frame. Its props keep their own shapes."""
    mass: float | None = None
    """kg. The other parts share what is left of a total."""
    swing: float | None = None
    """Radians to each side of the rest pose, up to pi. It or a twist makes the joint a cone-twist."""
    twist: float | None = None
    """Radians to each side about the bone, up to pi."""
    hinge_axis: Numbers | None = None
    """In the bone's frame. It or either angle makes the joint a hinge."""
    hinge_min: float | None = None
    """Radians from the rest pose, from -pi."""
    hinge_max: float | None = None
    """Radians from the rest pose, up to pi."""


@record
class RiggingDesc:
    """What fitting reads beside the skins. A scene makes no use of it."""

    overrides: Sequence[BoneOverride] = ()
    """Where two set the same thing, the later one counts."""
    rigid_figures: Sequence[SkinDesc] = ()
    """Figures that are hierarchies of rigid meshes, with their moving nodes as joints. They need no inverse bind
    matrices.
    """


@record
class SceneDesc:
    """Nodes, and all that hangs on them. To change one, use `dataclasses.replace`."""

    _: KW_ONLY
    nodes: Sequence[NodeDesc] = ()
    bodies: Sequence[SceneBodyDesc] = ()
    joints: Sequence[SceneJointDesc] = ()
    clips: Sequence[ClipDesc] = ()
    skins: Sequence[SkinDesc] = ()
    ragdolls: Sequence[RagdollDesc] = ()
    """As authored, or from fit_ragdolls. Their parts are not among `bodies`."""
    forces: Sequence[SceneForceDesc] = ()
    cues: Sequence[CueDesc] = ()
    scale: float = 1
    """Metres per unit of the nodes: a uniform scale above the roots."""
    spring_chains: Sequence[SpringChainDesc] = ()
    morphs: Sequence[MorphDesc] = ()
    colliders: Sequence[SceneColliderDesc] = ()
    humanoid: Sequence[HumanoidBone] = ()
    """A VRM's table of bones. Only retargeting reads it."""
    rigging: RiggingDesc = RiggingDesc()
    vehicles: Sequence[SceneVehicleDesc] = ()
    cloths: Sequence[SceneClothDesc] = ()
    gravity: SceneGravityDesc = SceneGravityDesc()
    source: GltfSource | None = field(default=None, compare=False)
    """A replay page takes its meshes from there."""


@record
class ClipEvent:
    """A clip has passed one of its events."""

    name: str = ""
    instance: "Instance | None" = None
    layer: int = 0
    clip: int = 0
    time: float = 0
    """Seconds into the clip, as described."""
    weight: float = 0
    """0 to 1: the playback's weight, less what fades take from it."""
    tick: int = 0
    """The world's tick count once the tick has run."""
    resimulated: bool = False
    """Its tick had run before, and a restore took the world back."""


@record
class ClipState:
    """The clip that a layer plays, with times in seconds. It is finished at its end, unless it loops."""

    clip: int
    """For a blend space, the one with the most weight."""
    time: float
    """Seconds from 0 to `duration`."""
    duration: float
    """Seconds at speed 1."""
    finished: bool
    """It does not loop, and has reached its end."""


@record
class RootMotionDesc:
    """Whose travel is taken out of an instance's clips, and what it moves."""

    mode: RootMotionMode | str = RootMotionMode.MOVE
    node: int | None = None
    """The bone whose travel is taken. By default the highest that carries the figure and travels."""
    turn: bool = True
    """Whether its turn about the asset's Y axis is taken too."""
    vertical: bool = False
    """Whether its rise is, as on a ladder. Not for a character."""
    character: "Character | None" = None
    """The one to drive."""
    carrier: int | None = None
    """A node above the bone to move in place of the instance, in an asset that holds more than the figure."""


@record
class IkDesc:
    """A chain of bones, and where it is to reach or point."""

    node: int = 0
    """The end of the chain, such as a hand or a head."""
    type: IkType | str = IkType.TWO_BONE
    _: KW_ONLY
    root: int | None = None
    """The highest bone that turns. By default the parent of `middle`, or to aim or look `node` itself. A Chain needs
    one.
    """
    middle: int | None = None
    """The elbow or knee. By default the parent of `node`."""
    target: Numbers | None = None
    """m in the world. With none, it does nothing."""
    target_node: int | None = None
    """A node of any instance. The target, by default 0, and the rotation are then in its frame."""
    weight: float = 1
    """0 to 1: how far it goes from the clips' pose."""
    pole: Numbers | None = None
    """m in the world, to which the elbow or knee points."""
    rotation: Numbers | None = None
    """In the world, for the end of a TWO_BONE or Chain."""
    axis: Numbers | None = None
    """What aims or looks, in the node's space. By default the way that its figure faces at rest."""
    max_angle: float = 3.141592653589793
    """Radians that an aim or a look may turn from the clips'."""


@record
class FootDesc:
    """One leg, by its three joints."""

    node: int = 0
    """The ankle."""
    knee: int | None = None
    """By default the ankle's parent."""
    hip: int | None = None
    """By default the knee's parent."""


@record
class FootPlantingDesc:
    """Moves the feet from the flat floor of the clips to the ground of the world."""

    feet: Sequence[FootDesc] = ()
    """Up to 64. With none, it is off."""
    weight: float = 1
    """0 to 1."""
    pelvis: int | None = None
    """What is lowered for the lowest foot. By default the nearest node above all the legs."""
    reach: float | None = None
    """m above and below the figure's own floor in which ground is sought. By default half a leg."""
    max_tilt: float = 0.7
    """Radians by which a foot turns to lie on a slope."""
    smoothing: float = 0.06
    """Seconds in which a foot makes up 63% of a step's height."""
    layers: Iterable[int] | None = None
    """What counts as ground. Characters, ragdolls, debris and projectiles never do."""

    def __post_init__(self) -> None:
        keep_iterated(self, "layers")


@record
class RagdollState:
    """The mode and the pose are those of the hips."""

    mode: RagdollMode
    """Of the hips."""
    blending: bool
    """Whether any part is still on its way to the last control."""
    asleep: bool
    """Whether all of its parts are."""
    face_up: bool
    """Whether the front of the hips points above the horizon."""
    hips: Pose
    """In the world, as shown."""
    posture: Posture = Posture.UPRIGHT
    assist_force: Vec3 = ZERO
    """N that helped it to stand in the last tick."""
    assist_torque: Vec3 = ZERO
    """N m likewise, about its centre of mass."""


@record
class RagdollSettings:
    """How a figure meets the world, whatever its mode."""

    query_only: bool = False
    """Queries find its kinematic parts, and nothing else does."""
    max_pushed_mass: float = math.inf
    """kg of the heaviest body that its kinematic parts push. They pass through heavier ones."""
    fallen_capsule: FallenCapsule | str = FallenCapsule.STAYS


@record
class RagdollEvent:
    """A figure has lost its balance, landed or got up."""

    type: RagdollEventType = RagdollEventType.BALANCE_LOST
    ragdoll: "Ragdoll | None" = None
    tick: int = 0
    """The world's tick count once its tick has run."""


@record
class DebugOptions:
    """Which overlays to draw, and how large."""

    _: KW_ONLY
    colliders: bool = False
    """As outlines, coloured by state."""
    solid_colliders: bool = False
    """As triangles, likewise."""
    centers_of_mass: bool = False
    contacts: bool = False
    joints: bool = False
    velocities: bool = False
    forces: bool = False
    """Springs, and while force inspection is on what generators did in the last tick."""
    marker_size: float = 0.2
    """m of a normal, of a frame's axis, and of the radius of an angular limit."""
    velocity_scale: float = 0.2
    """m of arrow for each m/s."""
    force_scale: float = 0.05
    """m of arrow for each N/kg."""
    plane_size: float = 100
    """m of an unbounded plane that are drawn, around its origin."""
    animation: bool = False
    """For a scene: bones, IK, planted feet and spring bones."""


@record
class Actuator:
    """One axis of a joint. Once driven, it gets torque + stiffness x (target - position) - damping x velocity, up to
    max_force.
    """

    joint: "Joint | None" = None
    axis: JointAxis | str = JointAxis.MAIN
    stiffness: float = 0
    """N or N m for each m or radian. At 0 its target has no effect."""
    damping: float = 0
    """N or N m for each m/s or rad/s."""
    max_force: float = math.inf
    """N or N m."""


@record
class ArticulationDesc:
    """What a controller sees and moves, in the order of its arrays."""

    actuators: Sequence[Actuator] = ()
    bodies: Iterable["Body"] = ()
    contact_layers: Iterable[int] | None = None
    """Only bodies on these raise a contact flag."""

    def __post_init__(self) -> None:
        keep_iterated(self, "bodies", "contact_layers")


@record
class ClothState:
    """A cloth as a whole, as it is now."""

    vertex_count: int = 0
    """As described, before welding."""
    joint_count: int = 0
    """One more than the highest of its skin_joints, or 1 with no skin."""
    mass: float = 0
    """kg."""
    volume: float = 0
    """m^3. 0 unless the mesh is closed."""
    bounds_min: Vec3 = ZERO
    """m. The corners of the box around its vertices."""
    bounds_max: Vec3 = ZERO
    """m."""
    asleep: bool = False
    enabled: bool = True


@record
class ClothHit:
    """Where a ray meets a cloth."""

    cloth: "Cloth | None" = None
    triangle: int = 0
    """As described."""
    distance: float = 0
    """m."""
    position: Vec3 = ZERO
    """m."""
    normal: Vec3 = ZERO
    """Unit length, on the side that the ray came from."""


@record
class DecompositionOptions:
    """How finely a concave mesh is cut into convex hulls."""

    concavity: float = 0.05
    """From 0.01 to 1: how far a hull may stray from the mesh, in halves of the mesh's longest side."""
    max_hulls: int = 0
    """Up to 1024, or 0 for as many as it takes. It overrules `concavity`."""
    search_iterations: int = 100
    """From 20 to 2000. More take longer, for better cuts."""
    seed: int = 0
    """Of that search."""


@record
class SnapshotDifference:
    """Where two snapshots first differ. The names of kinds and fields are for people, and may change."""

    kind: str = ""
    """Of object, such as "world", "body", "joint", "character" or "instance"."""
    index: int = 0
    """That of its handle, in the first snapshot that has it."""
    game_id: int = 0
    """0 if it has none."""
    field: str = ""
    """Such as "pose.position.y", or "exists" if only one has the object."""
    first: str = ""
    """The value in the first snapshot, with numbers exact."""
    second: str = ""
    message: str = ""
    """All of that as one line, for a log."""


@record
class BonePair:
    """A bone of the target, and the one that it follows. Each is a name, or "#" and the index of a node."""

    source: str = ""
    """Empty if the target's bone is to follow none."""
    target: str = ""


@record
class RetargetedClips:
    """The clips of one figure as another plays them."""

    clips: Sequence[ClipDesc] = ()
    """For the target's nodes."""
    bones: Sequence[BonePair] = ()
    """The map that was used, in the order of the target's hierarchy."""
    warnings: Sequence[str] = ()
    """They name the bones that have no match."""


@record
class VehicleState:
    """A vehicle's instruments, as of the last tick in which it was awake."""

    speed: float = 0
    """m/s forwards, over what it stands on."""
    engine_speed: float = 0
    """rad/s."""
    gear: int = 0
    """-1 is reverse, and 0 neutral or no engine."""
    shifting: bool = False


@record
class WheelState:
    """One wheel, as of the last tick in which its vehicle was awake."""

    pose: Pose = ORIGIN
    """Of its hub in the world, steered and spun."""
    compression: float = 0
    """m from 0 to its travel."""
    steer_angle: float = 0
    """Radians to the left."""
    spin: float = 0
    """rad/s forwards."""
    load: float = 0
    """N along the ground's normal."""
    force: Vec3 = ZERO
    """N from the ground, the load included."""
    slip_ratio: float = 0
    """From -1 when it is locked to 1 when it spins on the spot, forwards."""
    slip_angle: float = 0
    """Radians by which it slides to the left of where it points."""
    ground_body: "Body | None" = None
    ground_point: Vec3 = ZERO
    """m."""
    ground_normal: Vec3 = ZERO
    """Unit length, out of the ground."""
    ground_material: Material | None = None


@record
class ThrusterState:
    """One thruster, as of the last tick in which its vehicle was awake."""

    pose: Pose = ORIGIN
    """In the world, as it has swivelled."""
    force: float = 0
    """N along its own Z."""
