"""Vectors and rotations for the scripts that generate glTF files."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vec:
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.z))

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def dot(self, other: Vec) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec) -> Vec:
        x, y, z = other.x, other.y, other.z
        return Vec(self.y * z - self.z * y, self.z * x - self.x * z, self.x * y - self.y * x)

    def unit(self) -> Vec:
        return self * (1 / math.sqrt(self.dot(self)))


X, Y, Z = Vec(1, 0, 0), Vec(0, 1, 0), Vec(0, 0, 1)


@dataclass(frozen=True, slots=True)
class Turn:
    """A unit quaternion. It iterates as x, y, z, w, and `a @ b` turns by b first."""

    v: Vec = Vec()
    w: float = 1.0

    @staticmethod
    def about(axis: Vec, degrees: float) -> Turn:
        half = math.radians(degrees) / 2
        return Turn(axis.unit() * math.sin(half), math.cos(half))

    @staticmethod
    def from_y(direction: Vec) -> Turn:
        """The shortest turn from +Y to the direction."""
        to = direction.unit()
        return Turn.about(Y.cross(to) if to.x or to.z else X, math.degrees(math.acos(max(-1.0, min(1.0, to.y)))))

    def __iter__(self) -> Iterator[float]:
        return iter((*self.v, self.w))

    def __matmul__(self, other: Turn) -> Turn:
        v = other.v * self.w + self.v * other.w + self.v.cross(other.v)
        return Turn(v, self.w * other.w - self.v.dot(other.v))

    def inverse(self) -> Turn:
        return Turn(self.v * -1, self.w)

    def apply(self, vector: Vec) -> Vec:
        twice = self.v.cross(vector) * 2
        return vector + twice * self.w + self.v.cross(twice)


@dataclass(frozen=True, slots=True)
class Frame:
    """A rigid placement. `a @ b` is b, given in a, as seen from outside a."""

    origin: Vec = Vec()
    turn: Turn = Turn()

    def __matmul__(self, other: Frame) -> Frame:
        return Frame(self.apply(other.origin), self.turn @ other.turn)

    def inverse(self) -> Frame:
        back = self.turn.inverse()
        return Frame(back.apply(self.origin * -1), back)

    def apply(self, point: Vec) -> Vec:
        return self.origin + self.turn.apply(point)
