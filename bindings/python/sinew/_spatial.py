"""Vectors, rotations and placements."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from ._binding import record
from ._errors import InvalidArgumentError

__all__ = ["Numbers", "Pose", "Quat", "Transform", "Vec3"]

Numbers: TypeAlias = Sequence[float] | NDArray[Any]
"""How a vector or a quaternion is given: as a tuple, a list or an array."""


class Vec3(NamedTuple):
    """A tuple of three numbers that adds, subtracts and scales as a vector does."""

    x: float
    y: float
    z: float

    @property
    def length(self) -> float:
        """Its Euclidean norm."""
        return math.hypot(*self)

    def __add__(self, other: Numbers) -> "Vec3":  # type: ignore[override]
        return Vec3(*(float(a + b) for a, b in zip(self, other, strict=True)))

    def __sub__(self, other: Numbers) -> "Vec3":
        return Vec3(*(float(a - b) for a, b in zip(self, other, strict=True)))

    def __rsub__(self, other: Numbers) -> "Vec3":
        return -self + other

    def __mul__(self, factor: float) -> "Vec3":  # type: ignore[override]
        scale = float(factor)  # Refuses a vector, which would give a vector of vectors.
        return Vec3(self.x * scale, self.y * scale, self.z * scale)

    def __truediv__(self, divisor: float) -> "Vec3":
        scale = float(divisor)
        return Vec3(self.x / scale, self.y / scale, self.z / scale)

    def __neg__(self) -> "Vec3":
        return self * -1

    def __radd__(self, other: Numbers) -> "Vec3":
        return self + other

    def __rmul__(self, factor: float) -> "Vec3":  # type: ignore[override]
        return self * factor

    def __repr__(self) -> str:
        return f"Vec3({self.x:.7g}, {self.y:.7g}, {self.z:.7g})"


class Quat(NamedTuple):
    """A rotation as x, y, z, w, which is also SciPy's and glTF's order."""

    x: float
    y: float
    z: float
    w: float

    @staticmethod
    def about(axis: Numbers, radians: float) -> "Quat":
        """Counter-clockwise as seen from where the axis points."""
        direction = Vec3(*map(float, axis))
        if not direction.length > 0:
            raise InvalidArgumentError(f"the axis {direction} has no direction")
        x, y, z = direction * (math.sin(radians / 2) / direction.length)
        return Quat(x, y, z, math.cos(radians / 2))

    def rotate(self, vector: Numbers) -> Vec3:
        """The vector turned by this rotation, which must have unit length."""
        axis = Vec3(self.x, self.y, self.z)
        twice = _cross(axis, vector) * 2
        return twice * self.w + _cross(axis, twice) + vector

    def __mul__(self, first: Numbers) -> "Quat":  # type: ignore[override]
        """The rotation that is `first` and then this one."""
        x, y, z, w = map(float, first)
        own, other = Vec3(self.x, self.y, self.z), Vec3(x, y, z)
        axis = own * w + other * self.w + _cross(own, other)
        return Quat(*axis, self.w * w - self.x * x - self.y * y - self.z * z)

    def __repr__(self) -> str:
        return f"Quat({self.x:.7g}, {self.y:.7g}, {self.z:.7g}, {self.w:.7g})"


def _cross(a: Vec3, b: Numbers) -> Vec3:
    return Vec3(a.y * b[2] - a.z * b[1], a.z * b[0] - a.x * b[2], a.x * b[1] - a.y * b[0])


ZERO = Vec3(0, 0, 0)
ONES = Vec3(1, 1, 1)
UP = Vec3(0, 1, 0)
NO_ROTATION = Quat(0, 0, 0, 1)


@record
class Pose:
    """A rigid placement, in metres. Any finite, non-zero quaternion is accepted and normalised."""

    position: Vec3 = ZERO
    rotation: Quat = NO_ROTATION

    def __init__(self, position: Numbers = ZERO, rotation: Numbers = NO_ROTATION) -> None:
        vars(self).update(position=Vec3._make(position), rotation=Quat._make(rotation))


@record
class Transform:
    """Scales, then rotates, then moves. As a row of an array, it is these ten numbers in this order."""

    translation: Vec3 = ZERO
    rotation: Quat = NO_ROTATION
    scale: Vec3 = ONES

    def __init__(self, translation: Numbers = ZERO, rotation: Numbers = NO_ROTATION, scale: Numbers = ONES) -> None:
        vars(self).update(translation=Vec3._make(translation), rotation=Quat._make(rotation), scale=Vec3._make(scale))


ORIGIN = Pose()
