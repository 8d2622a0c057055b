"""Choices. Each but Layer may also be given as its lower-case name, such as "static"."""

from enum import IntEnum, StrEnum, auto


class _Choice(StrEnum):
    """The members must stay in the order of the C++ enumeration of the same name."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class MotionType(_Choice):
    """Static bodies stay, kinematic ones follow their velocity or targets, and forces move dynamic ones."""

    STATIC = auto()
    KINEMATIC = auto()
    DYNAMIC = auto()


class AxisLock(_Choice):
    """A world axis along or about which a dynamic body cannot move."""

    MOVE_X = auto()
    MOVE_Y = auto()
    MOVE_Z = auto()
    TURN_X = auto()
    TURN_Y = auto()
    TURN_Z = auto()


class CombineMode(_Choice):
    """How two materials' values become one. Of two modes the earlier wins, and two unset ones average."""

    AVERAGE = auto()
    MINIMUM = auto()
    MAXIMUM = auto()
    MULTIPLY = auto()
    GEOMETRIC_MEAN = auto()
    UNSET = auto()


class RunState(_Choice):
    """Unless it runs, a world's `update` takes no tick. While it is stopped, `step` is an error."""

    RUNNING = auto()
    PAUSED = auto()
    STOPPED = auto()


class EventType(_Choice):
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
    NOT_FINITE = auto()


class EndReason(_Choice):
    """Why a contact or overlap ended. FILTERED is for a change of layer, motion, trigger flag or ignored pairs."""

    NOT_ENDED = auto()
    SEPARATED = auto()
    DESTROYED = auto()
    FILTERED = auto()


class JointType(_Choice):
    """A hinge turns about its frames' X axis, a slider moves along it, and a cone-twist twists about it."""

    FIXED = auto()
    POINT = auto()
    HINGE = auto()
    SLIDER = auto()
    CONE_TWIST = auto()
    DISTANCE = auto()
    SIX_DOF = auto()


class JointAxis(_Choice):
    """What is measured between a joint's frames. MAIN is the one that its type is about."""

    MOVE_X = auto()
    MOVE_Y = auto()
    MOVE_Z = auto()
    TURN_X = auto()
    TURN_Y = auto()
    TURN_Z = auto()
    DISTANCE_FROM_X = auto()
    DISTANCE_FROM_Y = auto()
    DISTANCE_FROM_Z = auto()
    DISTANCE = auto()
    SWING_OF_X = auto()
    SWING_OF_Y = auto()
    SWING_OF_Z = auto()
    ANGLE = auto()
    MAIN = auto()


class DriveMode(_Choice):
    """With ACCELERATION, stiffness and damping are multiplied by the mass or inertia that the axis moves."""

    FORCE = auto()
    ACCELERATION = auto()


class Environment(_Choice):
    """A gravity, with its air or water."""

    EARTH = auto()
    MOON = auto()
    SPACE = auto()
    UNDERWATER = auto()
    WINDY = auto()


class GroundState(_Choice):
    """A character is SLIDING on a slope that is too steep to stand on."""

    AIRBORNE = auto()
    GROUNDED = auto()
    SLIDING = auto()


class Presence(_Choice):
    """Which of two snapshots have a body."""

    BOTH = auto()
    ONLY_FIRST = auto()
    ONLY_SECOND = auto()


class TrackProperty(_Choice):
    """What a track of a clip moves."""

    TRANSLATION = auto()
    ROTATION = auto()
    SCALE = auto()


class Interpolation(_Choice):
    """As in glTF."""

    STEP = auto()
    LINEAR = auto()
    CUBIC_SPLINE = auto()


class RagdollMode(_Choice):
    """Parts that follow the pose kinematically, that motors pull towards it, or that just fall."""

    ANIMATED = auto()
    POWERED = auto()
    LIMP = auto()


class SelfCollision(_Choice):
    """Whether the parts of a ragdoll that are not neighbours collide."""

    NONE = auto()
    DISTANT = auto()


class Layer(IntEnum):
    """The named collision layers. Those from 16 to 31 are plain numbers."""

    DEFAULT = 0
    STATIC = 1
    DYNAMIC = 2
    KINEMATIC = 3
    CHARACTER = 4
    TRIGGER = 5
    DEBRIS = 6
    PROJECTILE = 7
    VEHICLE = 8
    RAGDOLL = 9
    TERRAIN = 10
    WATER = 11
    USER1 = 12
    USER2 = 13
    USER3 = 14
    USER4 = 15

    def __repr__(self) -> str:
        return f"Layer.{self.name}"
