# Generated from schema/ by ./dev generate. Do not edit.
"""Choices. Each may also be given as its lower-case name, such as "static"."""

from enum import auto

from ._binding import Choice


class RunState(Choice):
    """Unless it runs, a world's `update` takes no tick. While it is stopped, `step` is an error."""

    RUNNING = auto()
    PAUSED = auto()
    """update() runs no tick, and step() still does."""
    STOPPED = auto()
    """update() runs no tick, and step() is an error."""


class Presence(Choice):
    """Which of two snapshots have a body."""

    BOTH = auto()
    ONLY_FIRST = auto()
    ONLY_SECOND = auto()


class CombineMode(Choice):
    """How the values of two touching materials become one. Where their modes differ the earlier one here wins, as in
    glTF. Unset yields to any other, and two unset modes average.
    """

    AVERAGE = auto()
    MINIMUM = auto()
    MAXIMUM = auto()
    MULTIPLY = auto()
    GEOMETRIC_MEAN = auto()
    UNSET = auto()


class MotionType(Choice):
    """Static bodies stay, kinematic ones follow their velocity or targets, and forces move dynamic ones."""

    STATIC = auto()
    """Moves only when teleported."""
    KINEMATIC = auto()
    """Follows its velocity or its targets, and nothing can stop it."""
    DYNAMIC = auto()
    """Moved by forces and contacts."""


class JointType(Choice):
    """A hinge turns about its frames' X axis, a slider moves along it, and a cone-twist twists about it."""

    FIXED = auto()
    POINT = auto()
    """Turns freely about the anchor."""
    HINGE = auto()
    """Turns about X."""
    SLIDER = auto()
    """Moves along X."""
    CONE_TWIST = auto()
    """A point joint that twists about X, and whose X swings."""
    DISTANCE = auto()
    """Controls the distance between two anchors. With no controls, it keeps the one it starts with."""
    SIX_DOF = auto()
    """Free but for its controls."""


class JointAxis(Choice):
    """Something that can be measured between the two frames."""

    MOVE_X = auto()
    MOVE_Y = auto()
    MOVE_Z = auto()
    TURN_X = auto()
    TURN_Y = auto()
    TURN_Z = auto()
    DISTANCE_FROM_X = auto()
    """From the line along a's X axis. From here on they have no sign, and take limits but, Distance aside, no spring or
    motor.
    """
    DISTANCE_FROM_Y = auto()
    DISTANCE_FROM_Z = auto()
    DISTANCE = auto()
    SWING_OF_X = auto()
    """The angle between the two X axes: half the opening of a cone."""
    SWING_OF_Y = auto()
    SWING_OF_Z = auto()
    ANGLE = auto()
    """The whole rotation, about whatever axis."""
    MAIN = auto()
    """TURN_X of a hinge or cone-twist, MOVE_X of a slider, Distance of a distance joint."""


class DriveMode(Choice):
    """With ACCELERATION, stiffness and damping are multiplied by the mass or inertia that the axis moves."""

    FORCE = auto()
    ACCELERATION = auto()
    """Stiffness and damping are multiplied by the mass or inertia that the axis has to move."""


class GravityType(Choice):
    """Which way a gravity zone pulls: in one direction, or to the nearest point of something."""

    DIRECTIONAL = auto()
    """Along `direction`."""
    POINT = auto()
    """Its `center`."""
    DISC = auto()
    """A filled circle of `radius`, in its XZ plane."""
    TORUS = auto()
    """The rim of that circle."""
    LINE = auto()
    """The segments from each of `points` to the next."""
    SHAPED = auto()
    """Its `shape`."""


class Environment(Choice):
    """A gravity, with its air or water."""

    EARTH = auto()
    """9.81 m/s^2."""
    MOON = auto()
    """1.62 m/s^2."""
    SPACE = auto()
    """No gravity."""
    UNDERWATER = auto()
    """Earth, and water everywhere."""
    WINDY = auto()
    """Earth, and a gusty 8 m/s along +X."""


class GroundState(Choice):
    """A character is SLIDING on a slope that is too steep to stand on."""

    AIRBORNE = auto()
    GROUNDED = auto()
    SLIDING = auto()
    """On a slope that is too steep to stand on."""


class EventType(Choice):
    """What an Event tells of."""

    CONTACT_BEGIN = auto()
    CONTACT_PERSIST = auto()
    CONTACT_END = auto()
    TRIGGER_ENTER = auto()
    TRIGGER_EXIT = auto()
    SLEEP = auto()
    WAKE = auto()
    JOINT_BROKEN = auto()
    OUT_OF_BOUNDS = auto()
    """The body moved outside the bounds in PhysicsSettings, and was put to sleep at `contact.point`."""
    NOT_FINITE = auto()
    """Its motion overflowed. It was put to sleep where it began the tick, at `contact.point`."""
    IMPACT = auto()
    """Two bodies hit each other faster than the impact_threshold of one of them."""
    CLOTH_CONTACT_BEGIN = auto()
    """The cloth has begun to touch body `a`, at `contact.point`."""
    CLOTH_CONTACT_END = auto()
    """It no longer touches body `a`."""
    CLOTH_SLEEP = auto()
    CLOTH_WAKE = auto()
    CLOTH_STOPPED = auto()
    """The cloth left the bounds, or its motion overflowed. It was put to sleep around `contact.point`."""


class EndReason(Choice):
    """Why a contact or overlap ended. FILTERED is for a change of layer, motion, trigger flag or ignored pairs."""

    NOT_ENDED = auto()
    """The event is neither CONTACT_END nor TRIGGER_EXIT."""
    SEPARATED = auto()
    """The bodies moved, or were moved or reshaped, apart."""
    DESTROYED = auto()
    """One of the bodies was destroyed; its handle is the old one."""
    FILTERED = auto()
    """A change of layer, motion type, trigger flag or pair exception, or the contact callback, rules the pair out."""
    DISABLED = auto()
    """One of the bodies was disabled."""


class TrackProperty(Choice):
    """What a track of a clip moves."""

    TRANSLATION = auto()
    ROTATION = auto()
    SCALE = auto()


class Interpolation(Choice):
    """As in glTF. Linear turns a rotation at an even speed, by the shorter way round."""

    STEP = auto()
    LINEAR = auto()
    CUBIC_SPLINE = auto()


class ValueProperty(Choice):
    """A number that a clip can set, in the units of the description that has it."""

    MORPH_WEIGHT = auto()
    KINEMATIC = auto()
    """From here on, of the node's solid body. It is kinematic from 0.5 up, and else dynamic."""
    MASS = auto()
    CENTER_OF_MASS = auto()
    INERTIA_MOMENTS = auto()
    INERTIA_ORIENTATION = auto()
    LINEAR_VELOCITY = auto()
    """In the body's own axes."""
    ANGULAR_VELOCITY = auto()
    GRAVITY_FACTOR = auto()
    STATIC_FRICTION = auto()
    DYNAMIC_FRICTION = auto()
    RESTITUTION = auto()
    JOINT_COLLIDE = auto()
    """From here on, of the node's joint. Its bodies collide from 0.5 up."""
    LIMIT_MIN = auto()
    LIMIT_MAX = auto()
    LIMIT_STIFFNESS = auto()
    LIMIT_DAMPING = auto()
    MOTOR_POSITION = auto()
    MOTOR_VELOCITY = auto()
    MOTOR_STIFFNESS = auto()
    MOTOR_DAMPING = auto()
    MOTOR_MAX_FORCE = auto()


class RootMotionMode(Choice):
    """What becomes of the travel that is taken out of the clips."""

    OFF = auto()
    """The bone travels as its clips say, and jumps back when they loop."""
    READ = auto()
    """The figure plays on the spot, and the game moves it."""
    MOVE = auto()
    """It moves the instance."""
    DRIVE = auto()
    """It walks and turns a character, which the figure follows."""


class IkType(Choice):
    """What a chain does with its target."""

    TWO_BONE = auto()
    """An arm or leg, which puts its end on the target."""
    CHAIN = auto()
    """The same for any number of bones, such as a tail's."""
    AIM = auto()
    """Points an axis of its end at the target, by the shortest turn."""
    LOOK_AT = auto()
    """The same, by turning about the figure's up and then nodding, so that a head stays level."""


class RagdollMode(Choice):
    """Parts that follow the pose kinematically, that motors pull towards it, or that just fall."""

    ANIMATED = auto()
    """Kinematic parts follow the pose, and shove what they meet."""
    POWERED = auto()
    """Dynamic parts, with motors that pull towards the pose."""
    LIMP = auto()
    """Dynamic parts, with a little friction in the joints."""
    BALANCED = auto()
    """Powered, hips and all. A bounded force helps it to stand, until it is knocked down."""


class Posture(Choice):
    """How a figure stands, or lies."""

    UPRIGHT = auto()
    """It is where the animation has it."""
    STAGGERING = auto()
    """It gives way to a hit, or steps to catch itself or to get back to its place."""
    FALLING = auto()
    """It has lost its balance."""
    DOWN = auto()
    """It has landed, or its hips are limp or unpinned."""
    RISING = auto()
    """It is getting up."""


class FallenCapsule(Choice):
    """What a paired character does while its figure is down."""

    STAYS = auto()
    """It stands where the figure left it."""
    FOLLOWS = auto()
    """It stands over the figure's hips."""
    DISABLED = auto()
    """It is switched off until the figure gets up."""


class RagdollEventType(Choice):
    """What a figure has done."""

    BALANCE_LOST = auto()
    """A balanced figure has begun to fall."""
    LANDED = auto()
    """That fall has ended, and it lies limp."""
    UP = auto()
    """A figure has finished getting up."""


class SelfCollision(Choice):
    """Whether the parts of a ragdoll that are not neighbours collide."""

    NONE = auto()
    DISTANT = auto()


class WheelCast(Choice):
    """What a wheel finds the ground with."""

    RAY = auto()
    """The quickest. It drops into any gap, and meets a kerb only under the hub."""
    SPHERE = auto()
    """As wide as the wheel is high."""
    CYLINDER = auto()


class VehicleLayout(Choice):
    """The vehicles that can be fitted to a body."""

    CAR = auto()
    """Four driven wheels: front left, front right, rear left and rear right."""
    MOTORCYCLE = auto()
    """A front wheel, a driven rear wheel, and lean control."""
    TRACKED = auto()
    """Five pairs of wheels, from the front and the left, in two tracks."""


class AxisLock(Choice):
    """A world axis along or about which a dynamic body cannot move."""

    MOVE_X = auto()
    MOVE_Y = auto()
    MOVE_Z = auto()
    TURN_X = auto()
    TURN_Y = auto()
    TURN_Z = auto()
