"""Collision layers."""

from enum import IntEnum

__all__ = ["Layer"]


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
