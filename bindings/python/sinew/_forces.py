"""Force generators. They run in each tick on dynamic bodies that are awake, and add to the world's gravity."""

import dataclasses
from typing import TYPE_CHECKING, Any

from . import _core
from ._binding import Handle, Reading, Setting
from ._records import (
    ForceDesc,
)

if TYPE_CHECKING:
    pass

__all__ = ["Force"]


class Force(Handle):
    """A force generator in a world. Changing it wakes the bodies that it acts on."""

    __slots__ = ()

    game_id = Reading[int]("The one that it was made with, or 0.", _core.game_id_of_force)
    desc = Setting[ForceDesc, ForceDesc](
        "Anything but a spring's ends may change.", _core.force_desc, None, _core.set_force
    )
    enabled = Setting[bool, bool]("Its switch.", _core.force_field, "enabled", _core.set_force_enabled)
    strength = Setting[float, float](
        "Multiplies what it does.", _core.force_field, "strength", _core.set_force_strength
    )

    @property
    def exists(self) -> bool:
        """Whether it has been neither destroyed nor spent."""
        return _core.has_force(self.world, self)

    def configure(self, **changes: Any) -> None:
        """Sets those fields of `desc`."""
        self.desc = dataclasses.replace(self.desc, **changes)

    def destroy(self) -> None:
        """Wakes the bodies that it acted on."""
        _core.destroy_force(self.world, self)

    def _summary(self) -> str:
        return repr(_core.force_field(self.world, self, "generator"))
