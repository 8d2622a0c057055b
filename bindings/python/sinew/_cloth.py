"""Cloth, ropes and soft bodies."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, WorldPart, takes_fields_of
from ._records import ClothDesc, ClothHit, ClothState
from ._spatial import Numbers, Pose

if TYPE_CHECKING:
    from ._bodies import Body

__all__ = ["Cloth"]


class Cloth(Handle):
    """A sheet, a rope or a closed soft body. Its arrays are (n, 3), in the world, with a row for each given vertex."""

    __slots__ = ()

    desc = Reading[ClothDesc]("As it was created.", _core.cloth_desc)
    state = Reading[ClothState]("Its mass, volume and bounds, and whether it sleeps.", _core.cloth_state)
    positions = Reading[Floats]("As simulated.", _core.cloth_positions)
    velocities = Reading[Floats]("In m/s.", _core.cloth_velocities)
    normals = Reading[Floats]("Smooth across seams, and zero for a rope.", _core.cloth_normals)
    interpolated_positions = Reading[Floats]("For drawing.", _core.interpolated_cloth_positions)
    touching = Reading[tuple["Body", ...]]("The bodies that it touches, in order of index.", _core.cloth_touching)

    @property
    def exists(self) -> bool:
        """Whether it has not been destroyed."""
        return _core.has_cloth(self.world, self)

    @property
    def asleep(self) -> bool:
        """Whether it has come to rest, and costs nothing."""
        return self.state.asleep

    @property
    def enabled(self) -> bool:
        """A disabled cloth keeps its state, but stands still, and nothing meets or finds it."""
        return self.state.enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        _core.set_cloth_enabled(self.world, self, enabled)

    def destroy(self) -> None:
        """Wakes the bodies that it touched."""
        _core.destroy_cloth(self.world, self)

    def move(self, pose: Pose) -> None:
        """Takes its pins there over the next tick. They drag the rest along."""
        _core.move_cloth(self.world, self, pose)

    def teleport(self, pose: Pose) -> None:
        """Takes all of it there at once, with its folds and its motion."""
        _core.teleport_cloth(self.world, self, pose)

    def skin(self, joints: Sequence[ArrayLike], *, teleport: bool = False) -> None:
        """As `move` or `teleport`, with a 4 x 4 matrix for each joint, from the described vertices to the world."""
        _core.skin_cloth(self.world, self, joints, teleport)

    def add_impulse(self, newton_seconds: Numbers, *, vertex: int | None = None) -> None:
        """For one vertex, or else shared by all. Pinned ones lose their share."""
        _core.add_cloth_impulse(self.world, self, newton_seconds, vertex)

    def _summary(self) -> str:
        return f"{self.state.vertex_count} vertices"


class Cloths(WorldPart):
    """They move in each tick, after the bodies do."""

    __slots__ = ()

    @takes_fields_of(ClothDesc)
    def create_cloth(self, desc: ClothDesc) -> Cloth:
        """From the fields of `ClothDesc`."""
        return _core.create_cloth(self, desc)

    @property
    def cloths(self) -> tuple[Cloth, ...]:
        """In order of index."""
        return _core.cloths(self)

    def find_cloth(self, game_id: int) -> Cloth | None:
        """The one that has that game id now."""
        return _core.find_cloth(self, game_id)

    def cast_cloth_ray(
        self,
        origin: Numbers,
        direction: Numbers,
        max_distance: float = math.inf,
        *,
        layers: Iterable[int] | None = None,
    ) -> ClothHit | None:
        """The nearest triangle of any cloth, from either side. The other queries find only bodies."""
        return _core.cast_cloth_ray(self, (origin, direction, max_distance), layers)
