# Generated from schema/ by ./dev generate. Do not edit.
"""The topics whose methods a World has."""

from ._queries import Queries


class WorldParts(Queries):
    __slots__ = ()
