"""Static geometry that streams in and out, outside rollback."""

import dataclasses
from typing import Any

import numpy as np

from . import _core
from ._binding import WorldPart
from ._bodies import Body
from ._records import BodyDesc
from ._shapes import Shape


class Levels(WorldPart):
    """The level bodies of a World."""

    __slots__ = ()

    def create_level_body(self, key: str, shape: Shape, **fields: Any) -> Body:
        """A static, solid body with a game id, which cannot change until it is destroyed.

        It takes the fields of `BodyDesc`, as `create_body` does. No restore adds or removes it, the hash leaves it out,
        and a file has its key in place of its shape.
        """
        fields.setdefault("motion", "static")
        return _core.create_level_body(self, key, BodyDesc(shape, **fields))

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
