"""The world: its clock, its settings, and what is in it."""

import dataclasses
import warnings
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._arrays import Floats, checked_array, rows
from ._batches import Bodies
from ._binding import takes_fields_of
from ._bodies import Body
from ._characters import Character
from ._drawing import DebugLists, debug_lists
from ._enums import Environment, RunState
from ._errors import InvalidArgumentError, SinewWarning
from ._forces import Force
from ._joints import Joint
from ._records import (
    BodyDesc,
    CharacterDesc,
    ContactResponse,
    DebugOptions,
    Event,
    ForceDesc,
    ForceInput,
    JointDesc,
    Restored,
    Settings,
    Statistics,
    WorldDesc,
    Wrench,
)
from ._shapes import Shape
from ._snapshots import Recording, Snapshot, warn_if_inexact
from ._spatial import NO_ROTATION, ZERO, Numbers, Vec3
from ._world_parts import WorldParts

__all__ = ["World", "backends"]

TickCallback: TypeAlias = Callable[["World", float], object]
EventListener: TypeAlias = Callable[["World", Event], object]
ContactCallback: TypeAlias = Callable[[Event, ContactResponse], ContactResponse | None]
F = TypeVar("F")


def callable_or_none(function: F) -> F:
    if function is not None and not callable(function):
        raise TypeError(f"expected a function, got {function!r}")
    return function


class World(WorldParts):
    """A fixed-step simulation. Units are SI, Y is up, and vectors are in world space unless a docstring differs.

    It takes the fields of `WorldDesc`. Other threads run while it steps; one that uses this world then gets
    InvalidStateError. It pickles and copies whole, with its callbacks, and the copy goes on with the same bits.
    """

    # With slots, a misspelt setting is an error rather than a new attribute.
    __slots__ = ("__weakref__", "_desc", "_force_functions", "_native", "_on_contact", "_on_event", "_on_tick")

    @takes_fields_of(WorldDesc)
    def __init__(self, desc: WorldDesc) -> None:
        self._start(desc)

    def _create_native(self) -> object:
        return _core.create_world(self._desc)

    def _start(self, desc: WorldDesc) -> None:
        self._desc = desc
        self._native = self._create_native()
        self._on_tick: TickCallback | None = None
        self._on_event: EventListener | None = None
        self._on_contact: ContactCallback | None = None
        self._force_functions: dict[str, Callable[[ForceInput], Wrench]] = {}
        if reason := _core.fallback_reason(self):
            warnings.warn(f'running on the "{self.backend}" backend: {reason}', SinewWarning, stacklevel=4)

    def __repr__(self) -> str:
        statistics = self.statistics
        return f"<{type(self).__name__}: {statistics.bodies} bodies, {statistics.ticks} ticks>"

    def __getstate__(self) -> dict[str, Any]:
        # Users keep pickles, so what this holds may only grow.
        return {
            "desc": self._desc,
            "snapshot": self.snapshot(),
            "level": self._level_descs(),
            "run_state": str(self.run_state),
            "force_inspection": self.force_inspection,
            "force_functions": self._force_functions,
            "on_tick": self._on_tick,
            "on_event": self._on_event,
            "on_contact": self._on_contact,
            "attributes": getattr(self, "__dict__", {}),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._start(state["desc"])
        for name, function in state["force_functions"].items():
            self.define_force(name, function)
        for key, desc in state.get("level", {}).items():
            _core.create_level_body(self, key, desc)
        self.restore(state["snapshot"])
        self.run_state = state["run_state"]
        self.force_inspection = state["force_inspection"]
        self.on_tick = state["on_tick"]
        self.on_event = state["on_event"]
        self.on_contact = state.get("on_contact")
        for name, value in state["attributes"].items():
            setattr(self, name, value)

    # ---- Set-up

    @property
    def backend(self) -> str:
        """The one that really runs."""
        return _core.backend_name(self)

    @property
    def settings(self) -> Settings:
        """A change of anything but the clock and the events wakes every body."""
        return _core.settings(self)

    @settings.setter
    def settings(self, settings: Settings) -> None:
        _core.set_settings(self, settings)

    def configure(self, **changes: Any) -> None:
        """Sets those fields of `settings`."""
        self.settings = dataclasses.replace(self.settings, **changes)

    @property
    def gravity(self) -> Vec3:
        """m/s^2."""
        return Vec3._make(self.settings.gravity)

    @gravity.setter
    def gravity(self, gravity: Numbers) -> None:
        self.configure(gravity=gravity)

    @property
    def fixed_dt(self) -> float:
        """Seconds in a tick."""
        return self.settings.fixed_dt

    @fixed_dt.setter
    def fixed_dt(self, seconds: float) -> None:
        self.configure(fixed_dt=seconds)

    def shift_origin(self, offset: Numbers) -> None:
        """Makes that point the origin, by taking it from every position. It wakes nothing and raises no event."""
        _core.shift_origin(self, offset)

    @property
    def origin(self) -> Vec3:
        """The sum of the shifts, in double precision."""
        return Vec3._make(_core.origin(self))

    # ---- Time

    def step(self, ticks: int = 1, *, dt: float | None = None, collision_steps: int | None = None) -> None:
        """Runs that many ticks, of `fixed_dt` unless `dt` is given, outside the accumulator.

        Ctrl-C, or what a callback raises, ends it after a whole tick.
        """
        _core.step(self, ticks, dt, collision_steps)

    def update(self, frame_seconds: float) -> int:
        """For a game loop: runs the whole ticks that have come due, and returns how many."""
        return _core.update(self, frame_seconds)

    @property
    def on_tick(self) -> TickCallback | None:
        """Called as on_tick(world, dt) at the start of each tick. It may change the world, but not step it."""
        return self._on_tick

    @on_tick.setter
    def on_tick(self, callback: TickCallback | None) -> None:
        _core.set_tick_callback(self, callable_or_none(callback) is not None)
        self._on_tick = callback

    @property
    def run_state(self) -> RunState:
        """Running, paused or stopped. Stopping discards the time in the accumulator."""
        return _core.run_state(self)

    @run_state.setter
    def run_state(self, state: RunState | str) -> None:
        {RunState.RUNNING: _core.resume, RunState.PAUSED: _core.pause, RunState.STOPPED: _core.stop}[RunState(state)](
            self
        )

    @property
    def tick_count(self) -> int:
        """Since the world was created."""
        return _core.tick_count(self)

    @property
    def dropped_tick_count(self) -> int:
        """Those that updates have dropped because of `max_steps`."""
        return _core.dropped_tick_count(self)

    @property
    def dropped_time(self) -> float:
        """All the seconds given to `update` that will never be simulated, whatever the cause."""
        return _core.dropped_time(self)

    @property
    def time(self) -> float:
        """Simulated seconds."""
        return _core.time(self)

    @property
    def interpolation_fraction(self) -> float:
        """Where drawing stands between the last two ticks, from 0 to 1. After `step` it is 1."""
        return _core.interpolation_fraction(self)

    @property
    def hash(self) -> int:
        """Equal for worlds that got the same calls, in any language and on any number of threads."""
        return _core.hash(self)

    @property
    def statistics(self) -> Statistics:
        """Any thread may read these, also during a step."""
        return _core.statistics(self)

    # ---- Going back in time

    def snapshot(self) -> Snapshot:
        """All of the simulation state. But for the first, its cost follows what has changed."""
        return _core.snapshot(self)

    def restore(self, snapshot: Snapshot) -> Restored:
        """Makes the world what the snapshot's was. Bodies that it brings back answer to their old handles."""
        return warn_if_inexact(_core.restore(self, snapshot))

    def start_recording(self) -> None:
        """Records every change from now on."""
        _core.start_recording(self)

    def stop_recording(self) -> Recording:
        """What was recorded since `start_recording`."""
        return _core.stop_recording(self)

    # ---- What is in it

    @takes_fields_of(BodyDesc)
    def create_body(self, desc: BodyDesc) -> Body:
        """From the fields of `BodyDesc`."""
        return _core.create_body(self, desc)

    def create_bodies(
        self,
        shape: Shape | None,
        positions: ArrayLike,
        *,
        rotations: ArrayLike = NO_ROTATION,
        linear_velocities: ArrayLike = ZERO,
        angular_velocities: ArrayLike = ZERO,
        masses: ArrayLike | None = None,
        game_ids: ArrayLike | None = None,
        **common: Any,
    ) -> Bodies:
        """One for each of (n, 3) positions, or none if one fails. `common` are further fields of `BodyDesc`."""
        if misplaced := common.keys() & {"position", "rotation", "linear_velocity", "angular_velocity"}:
            raise TypeError(f"create_bodies takes {min(misplaced)} in the plural, with a row for each body or for all")
        places = checked_array(positions, "float32", 3)
        count = len(places)
        if game_ids is not None and np.shape(game_ids) != (count,):
            raise InvalidArgumentError(f"game_ids has the shape {np.shape(game_ids)}, but must have {(count,)}")
        ids = _core.create_bodies(
            self,
            BodyDesc(shape, **common),
            np.hstack([places, rows(rotations, count, 4, "rotations")]),
            rows(linear_velocities, count, 3, "linear_velocities"),
            rows(angular_velocities, count, 3, "angular_velocities"),
            None if masses is None else rows(masses, count, 0, "masses"),
            game_ids,
        )
        return Bodies(self, ids)

    @takes_fields_of(JointDesc)
    def create_joint(self, desc: JointDesc) -> Joint:
        """From the fields of `JointDesc`."""
        return _core.create_joint(self, desc)

    @takes_fields_of(ForceDesc)
    def create_force(self, desc: ForceDesc) -> Force:
        """From the fields of `ForceDesc`."""
        return _core.create_force(self, desc)

    @takes_fields_of(CharacterDesc)
    def create_character(self, desc: CharacterDesc) -> Character:
        """From the fields of `CharacterDesc`."""
        return _core.create_character(self, desc)

    @overload
    def add(self, desc: BodyDesc) -> Body: ...
    @overload
    def add(self, desc: JointDesc) -> Joint: ...
    @overload
    def add(self, desc: ForceDesc) -> Force: ...
    @overload
    def add(self, desc: CharacterDesc) -> Character: ...
    def add(self, desc: BodyDesc | JointDesc | ForceDesc | CharacterDesc) -> Body | Joint | Force | Character:
        """Creates what a ready description describes."""
        match desc:
            case BodyDesc():
                return _core.create_body(self, desc)
            case JointDesc():
                return _core.create_joint(self, desc)
            case ForceDesc():
                return _core.create_force(self, desc)
            case CharacterDesc():
                return _core.create_character(self, desc)
        raise TypeError(f"expected a BodyDesc, JointDesc, ForceDesc or CharacterDesc, got {desc!r}")

    @property
    def bodies(self) -> Bodies:
        """Those that exist now, in order of index."""
        return Bodies(self, _core.body_ids(self))

    @property
    def joints(self) -> tuple[Joint, ...]:
        """In order of index."""
        return _core.joints(self)

    @property
    def forces(self) -> tuple[Force, ...]:
        """In the order in which they run."""
        return _core.forces(self)

    @property
    def characters(self) -> tuple[Character, ...]:
        """In order of index."""
        return _core.characters(self)

    @property
    def poses(self) -> Floats:
        """A read-only (n, 7) view with no copy: by `Body.index`, the position and then the rotation as x, y, z, w.

        It follows the simulation, so copy what you want to keep. Ask again after adding bodies or restoring: an old
        view stays safe to read, but may stop following. The rows of destroyed bodies mean nothing.
        """
        return _core.poses(self)

    @property
    def previous_poses(self) -> Floats:
        """A copy of `poses` as they were one tick ago, to interpolate from."""
        return _core.previous_poses(self)

    @property
    def positions(self) -> Floats:
        """The first three columns of `poses`."""
        return self.poses[:, :3]

    @property
    def rotations(self) -> Floats:
        """The last four columns of `poses`."""
        return self.poses[:, 3:]

    # ---- Forces

    def define_force(self, name: str, function: Callable[[ForceInput], Wrench]) -> None:
        """Gives a name for `CustomForce` to use. The function must depend on its input alone."""
        if not callable(function):
            raise TypeError(f"expected a function, got {function!r}")
        _core.define_force(self, name)
        self._force_functions[name] = function

    def set_environment(self, environment: Environment | str) -> Force | None:
        """Sets the gravity, and replaces the last environment's air or water. Returns the new one's."""
        return _core.set_environment(self, environment)

    @property
    def force_inspection(self) -> bool:
        """Whether `Body.applied_forces` is kept."""
        return _core.force_inspection(self)

    @force_inspection.setter
    def force_inspection(self, on: bool) -> None:
        _core.set_force_inspection(self, on)

    # ---- What collides

    def set_layers_collide(self, a: int, b: int, collide: bool) -> None:
        """A change wakes the bodies on both layers."""
        _core.set_layers_collide(self, a, b, collide)

    def layers_collide(self, a: int, b: int) -> bool:
        """Whether bodies on those two layers touch."""
        return _core.layers_collide(self, a, b)

    def set_pair_ignored(self, a: Body, b: Body, ignored: bool = True) -> None:
        """Keeps two bodies from touching whatever their layers, until it is undone or one is destroyed."""
        _core.set_pair_ignored(self, a, b, ignored)

    def is_pair_ignored(self, a: Body, b: Body) -> bool:
        """See `set_pair_ignored`."""
        return _core.is_pair_ignored(self, a, b)

    # ---- What happened

    @property
    def events(self) -> tuple[Event, ...]:
        """Of all ticks of the last `step` or `update`, in order, led by what calls before it caused."""
        return _core.events(self, None)

    @property
    def dropped_event_count(self) -> int:
        """How many `events` lacks because of `max_events`."""
        return _core.dropped_event_count(self)

    @property
    def on_event(self) -> EventListener | None:
        """Called as on_event(world, event) after each tick, for every event, whatever `max_events` is."""
        return self._on_event

    @on_event.setter
    def on_event(self, listener: EventListener | None) -> None:
        _core.set_event_listener(self, callable_or_none(listener) is not None)
        self._on_event = listener

    @property
    def on_contact(self) -> ContactCallback | None:
        """Called as on_contact(event, response) for each contact of a body with `modify_contacts`.

        It returns another response, from `dataclasses.replace`, or None to keep that one. It runs within the step, on
        any of the world's threads and in no fixed order, so it must not use the world or its bodies' properties, and
        its answer may depend only on its arguments and on data that does not change during the tick.
        """
        return self._on_contact

    @on_contact.setter
    def on_contact(self, callback: ContactCallback | None) -> None:
        _core.set_contact_callback(self, callable_or_none(callback) is not None)
        self._on_contact = callback

    @takes_fields_of(DebugOptions)
    def debug_draw(self, options: DebugOptions) -> DebugLists:
        """Geometry in the world for a renderer of your own, chosen by the fields of `DebugOptions`."""
        return debug_lists(*_core.debug_draw(self, options))


def backends() -> tuple[str, ...]:
    """The names that a world's `backend` may have."""
    return _core.backend_names()
