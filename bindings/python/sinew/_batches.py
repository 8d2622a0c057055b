"""Many bodies or rays at a time, as arrays."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import Floats, Ids, frozen_copy, rows
from ._binding import INDEX_MASK, record
from ._bodies import Body
from ._errors import InvalidHandleError

if TYPE_CHECKING:
    from ._world import World

__all__ = ["Bodies", "RayHits"]


def _read_only(array: Floats) -> Floats:
    # Otherwise `bodies.positions[0] = ...` would change a copy, and look as if it had worked.
    array.flags.writeable = False
    return array


class Bodies(Sequence[Body]):
    """Bodies of one world, which are read and changed together. It slices and masks as an array does.

    What it gives are read-only copies with a row for each body. What it takes has a row for each body, or one for all.
    An error names the row.
    """

    __slots__ = ("ids", "world")

    def __init__(self, world: "World", bodies: Iterable[Body] | Ids = ()) -> None:
        """From bodies, or from an array of their ids."""
        if not isinstance(bodies, np.ndarray):
            listed = list(bodies)
            if any(body.world is not world for body in listed):
                raise InvalidHandleError("one of the bodies is of another world")
            bodies = np.array([body.id for body in listed], np.uint64)
        self.world = world
        self.ids: Ids = frozen_copy(bodies, "uint64").ravel()

    def __len__(self) -> int:
        return len(self.ids)

    @overload
    def __getitem__(self, which: int) -> Body: ...
    @overload
    def __getitem__(self, which: slice | list[int] | NDArray[Any]) -> "Bodies": ...
    def __getitem__(self, which: int | slice | list[int] | NDArray[Any]) -> "Body | Bodies":
        chosen = self.ids[which]
        return Bodies(self.world, chosen) if isinstance(chosen, np.ndarray) else Body(self.world, int(chosen))

    def __contains__(self, body: object) -> bool:
        return isinstance(body, Body) and body.world is self.world and body.id in self.ids

    def __repr__(self) -> str:
        return f"<Bodies: {len(self)}>"

    def _get(self, function: Callable[..., Floats]) -> Floats:
        return _read_only(function(self.world, self.ids))

    def _set(self, function: Callable[..., None], values: ArrayLike, columns: int, name: str) -> None:
        function(self.world, self.ids, rows(values, len(self), columns, name))

    @property
    def indices(self) -> NDArray[np.intp]:
        """Their rows in `World.poses`."""
        return (self.ids & np.uint64(INDEX_MASK)).astype(np.intp)

    @property
    def poses(self) -> Floats:
        """(n, 7): the position, then the rotation as x, y, z, w. Setting them teleports the bodies."""
        return self._get(_core.poses_of)

    @poses.setter
    def poses(self, poses: ArrayLike) -> None:
        self._set(_core.set_poses, poses, 7, "poses")

    @property
    def interpolated_poses(self) -> Floats:
        """(n, 7), for drawing: between the last two ticks."""
        return self._get(_core.interpolated_poses_of)

    @property
    def positions(self) -> Floats:
        """(n, 3). Setting them teleports the bodies."""
        return self.poses[:, :3]

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        self.poses = np.hstack([rows(positions, len(self), 3, "positions"), self.rotations])

    @property
    def rotations(self) -> Floats:
        """(n, 4). Setting them teleports the bodies."""
        return self.poses[:, 3:]

    @rotations.setter
    def rotations(self, rotations: ArrayLike) -> None:
        self.poses = np.hstack([self.positions, rows(rotations, len(self), 4, "rotations")])

    @property
    def linear_velocities(self) -> Floats:
        """(n, 3), in m/s."""
        return self._get(_core.linear_velocities_of)

    @linear_velocities.setter
    def linear_velocities(self, velocities: ArrayLike) -> None:
        self._set(_core.set_linear_velocities, velocities, 3, "linear_velocities")

    @property
    def angular_velocities(self) -> Floats:
        """(n, 3), in rad/s."""
        return self._get(_core.angular_velocities_of)

    @angular_velocities.setter
    def angular_velocities(self, velocities: ArrayLike) -> None:
        self._set(_core.set_angular_velocities, velocities, 3, "angular_velocities")

    @property
    def masses(self) -> Floats:
        """(n,), in kg."""
        return self._get(_core.masses_of)

    def move_kinematic(self, targets: ArrayLike) -> None:
        """As `Body.move_kinematic`, with rows as in `poses`."""
        self._set(_core.move_kinematics, targets, 7, "targets")

    def add_forces(self, newtons: ArrayLike) -> None:
        """At their centres of mass, for the next tick."""
        self._set(_core.add_forces, newtons, 3, "newtons")

    def add_torques(self, newton_metres: ArrayLike) -> None:
        """For the next tick."""
        self._set(_core.add_torques, newton_metres, 3, "newton_metres")

    def add_impulses(self, newton_seconds: ArrayLike) -> None:
        """At their centres of mass."""
        self._set(_core.add_impulses, newton_seconds, 3, "newton_seconds")

    def destroy(self) -> None:
        """As `Body.destroy`."""
        _core.destroy_bodies(self.world, self.ids)


@record
class RayHits:
    """A row for each ray. A miss has the id 0, an infinite distance, and NaN for its position and normal."""

    body_ids: Ids
    """`Bodies(world, hits.body_ids[hits.hit])` gives the bodies."""
    user_data: Ids
    distances: Floats
    positions: Floats
    normals: Floats
    children: NDArray[np.int64] | None = None
    """As `Hit.child`, with -1 for none. `World.cast_rays` always gives both of these."""
    triangles: NDArray[np.int64] | None = None

    @property
    def hit(self) -> NDArray[np.bool_]:
        """Which rays hit something."""
        return self.body_ids.astype(np.bool_)
