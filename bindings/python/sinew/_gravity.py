"""Gravity that differs from place to place."""

from . import _core
from ._binding import WorldPart
from ._layers import Layer
from ._spatial import Numbers, Vec3


class Gravity(WorldPart):
    """The gravity zones of a World, which are made with `create_force`."""

    __slots__ = ()

    def gravity_at(self, point: Numbers, layer: Layer | int = Layer.DYNAMIC) -> Vec3:
        """In m/s^2: the world's gravity with the zones that hold the point and act on that layer.

        Zones that list their bodies are left out.
        """
        return _core.gravity_at(self, point, layer)
