# Generated from schema/ by ./dev generate. Do not edit.
"""The topics whose methods a World has."""

from ._cloth import Cloths
from ._cosmetic import CosmeticBodies
from ._levels import Levels
from ._netcode import Netcode
from ._queries import Queries


class WorldParts(Cloths, CosmeticBodies, Levels, Netcode, Queries):
    __slots__ = ()
