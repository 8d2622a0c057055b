# Generated from schema/ by ./dev generate. Do not edit.
"""The topics whose methods a World has."""

from ._netcode import Netcode
from ._queries import Queries


class WorldParts(Netcode, Queries):
    __slots__ = ()
