# Generated from schema/ by ./dev generate. Do not edit.
"""The topics whose methods a World has."""

from ._cloth import Cloths
from ._cosmetic import CosmeticBodies
from ._gravity import Gravity
from ._levels import Levels
from ._netcode import Netcode
from ._queries import Queries
from ._vehicles import Vehicles


class WorldParts(Cloths, CosmeticBodies, Gravity, Levels, Netcode, Queries, Vehicles):
    __slots__ = ()
