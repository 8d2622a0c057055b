"""Static geometry that streams in and out, outside rollback."""

import dataclasses

import numpy as np

from . import _core
from ._binding import WorldPart
from ._bodies import Body
from ._records import BodyDesc


class Levels(WorldPart):
    """The level bodies of a World."""

    __slots__ = ()

    def create_level_body(self, key: str, desc: BodyDesc) -> Body:
        """A static, solid body with a game id, which cannot change until it is destroyed.

        No restore adds or removes it, the hash leaves it out, and a file has its key in place of its shape.
        """
        return _core.create_level_body(self, key, desc)

    def find_level_body(self, key: str) -> Body | None:
        """None if none has that key."""
        return _core.find_level_body(self, key)

    @property
    def level_keys(self) -> tuple[str, ...]:
        """In order."""
        return _core.level_keys(self)

    def _level_descs(self) -> dict[str, BodyDesc]:
        """For a new world, whose origin has not been shifted."""
        descs = {key: _core.body_desc(self, body) for key in self.level_keys if (body := self.find_level_body(key))}
        origin = _core.origin(self)
        return {key: dataclasses.replace(desc, position=np.add(desc.position, origin)) for key, desc in descs.items()}
