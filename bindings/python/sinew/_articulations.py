"""Joints and bodies as arrays, in one world or in many at once."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import Floats, checked_array
from ._binding import record
from ._bodies import Body
from ._errors import InvalidArgumentError
from ._records import Actuator, ArticulationDesc
from ._snapshots import Snapshot
from ._world import World

__all__ = ["Articulation", "ArticulationState", "WorldBatch"]

BODY_ROW_SIZE = 13


@record
class ArticulationState:
    """A reading, which later steps do not change. From a batch, each array has the worlds as its first axis."""

    positions: Floats
    """m or radians for each actuator."""
    velocities: Floats
    """m/s or rad/s for each actuator."""
    loads: Floats
    """N or N m for each actuator: its axis's share of `Joint.load`, so of its motor, spring and limit together."""
    bodies: Floats
    """(n, 13): each body's position, its rotation as x, y, z, w, and its linear and angular velocities."""
    contacts: NDArray[np.bool_]
    """Whether each body touches a solid one on the contact layers."""


def _blank_state(desc: ArticulationDesc, *worlds: int) -> tuple[ArticulationState, tuple[NDArray[Any], ...]]:
    """And its arrays as the extension takes them."""
    count = len(tuple(desc.bodies))
    positions, velocities, loads = np.empty((3, *worlds, len(desc.actuators)), np.float32)
    bodies = np.empty((*worlds, count, BODY_ROW_SIZE), np.float32)
    contacts = np.empty((*worlds, count), np.bool_)
    state = ArticulationState(positions, velocities, loads, bodies, contacts)
    return state, (positions, velocities, loads, bodies, contacts.view(np.uint8))


def _floats(name: str, values: ArrayLike | None, one: tuple[int, ...], *worlds: int) -> Floats | None:
    """The values of one world also serve for all."""
    if values is None:
        return None
    array = np.asarray(values)
    if array.shape != (*worlds, *one):
        if array.shape != one:
            raise InvalidArgumentError(f"{name} has the shape {array.shape}, but must have {(*worlds, *one)}")
        array = np.broadcast_to(array, (*worlds, *one))
    return checked_array(array, "float32", 0)


class Articulation:
    """Axes of joints and bodies of a world, which are read and driven as arrays in the order given.

    Only bodies on `contact_layers`, by default all, raise a contact flag.
    """

    __slots__ = ("_desc", "_native", "_world")

    def __init__(
        self,
        world: World,
        actuators: Iterable[Actuator] = (),
        bodies: Iterable[Body] = (),
        contact_layers: Iterable[int] | None = None,
    ) -> None:
        self._world = world
        self._desc = ArticulationDesc(tuple(actuators), tuple(bodies), contact_layers)
        self._native = _core.create_articulation(world, self._desc)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self._world, self._desc.actuators, self._desc.bodies, self._desc.contact_layers)

    def __repr__(self) -> str:
        return f"<Articulation of {len(self._desc.actuators)} actuators and {len(tuple(self._desc.bodies))} bodies>"

    @property
    def world(self) -> World:
        """The one that it was made for."""
        return self._world

    @property
    def desc(self) -> ArticulationDesc:
        """What it was made from."""
        return self._desc

    def read(self) -> ArticulationState:
        """As the world is now."""
        state, arrays = _blank_state(self._desc)
        _core.read_articulation(self._world, self._native, arrays)
        return state

    def drive(self, *, targets: ArrayLike | None = None, torques: ArrayLike | None = None) -> None:
        """Replaces the motor of each actuator's axis. What is not given is 0. The joints of a ragdoll must be limp."""
        one = (len(self._desc.actuators),)
        _core.drive_articulation(
            self._world, self._native, _floats("targets", targets, one), _floats("torques", torques, one)
        )


class WorldBatch:
    """Worlds that one call drives, steps, resets and reads, on `threads` threads and without the GIL.

    Each has the handles of the articulation's world, as a `copy.copy` of that has. Make them with `threads=1`, as the
    batch spreads whole worlds over its own threads, by default one for each core. Results do not depend on those.
    """

    __slots__ = ("_articulation", "_native", "_threads", "_worlds")

    def __init__(self, worlds: Iterable[World], articulation: Articulation, threads: int = 0) -> None:
        if not isinstance(articulation, Articulation):
            raise TypeError(f"expected a sinew.Articulation, got {articulation!r}")
        self._worlds = tuple(worlds)
        self._articulation = articulation
        self._threads = threads
        self._native = _core.create_batch(self._worlds, articulation._native, threads)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self._worlds, self._articulation, self._threads)

    def __repr__(self) -> str:
        return f"<WorldBatch of {len(self._worlds)} worlds>"

    @property
    def worlds(self) -> tuple[World, ...]:
        """Between the batch's calls, use them freely."""
        return self._worlds

    @property
    def articulation(self) -> Articulation:
        """What is driven and read in each."""
        return self._articulation

    def step(
        self,
        ticks: int = 1,
        *,
        targets: ArrayLike | None = None,
        torques: ArrayLike | None = None,
        reset: ArrayLike | None = None,
        start: Snapshot | None = None,
        start_bodies: ArrayLike | None = None,
    ) -> ArticulationState:
        """Drives each world as `Articulation.drive` does, unless it gets neither array, runs the ticks, and reads it.

        Where the mask `reset` is true, a world restores `start` instead, and takes on its `start_bodies`, which are as
        `ArticulationState.bodies`. No world may have an `on_tick`, `on_event` or `on_pose`. If a world fails, the
        others still go on. Each world's `events` are those of its last tick. Ctrl-C waits for all the ticks.
        """
        desc, count = self._articulation.desc, len(self._worlds)
        mask = None
        if reset is not None:
            mask = np.ascontiguousarray(reset)
            if mask.dtype != np.bool_ or mask.shape != (count,):
                raise InvalidArgumentError(f"reset must be {count} booleans, not {mask.shape} of {mask.dtype}")
        state, arrays = _blank_state(desc, count)
        _core.step_batch(
            self._native,
            self._worlds,
            ticks,
            _floats("targets", targets, (len(desc.actuators),), count),
            _floats("torques", torques, (len(desc.actuators),), count),
            None if mask is None else mask.view(np.uint8),
            start,
            _floats("start_bodies", start_bodies, state.bodies.shape[1:], count),
            arrays,
        )
        return state

    def read(self) -> ArticulationState:
        """As the worlds are now."""
        return self.step(0)
