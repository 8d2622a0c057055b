"""How a world is set up, and what it reports of itself."""

from dataclasses import KW_ONLY

import numpy as np
from numpy.typing import NDArray

from ._arrays import Floats
from ._binding import record
from ._spatial import Numbers, Vec3

EARTH_GRAVITY = Vec3(0, -9.81, 0)


@record
class Settings:
    """All that can be changed while a world runs."""

    _: KW_ONLY
    gravity: Numbers = EARTH_GRAVITY
    fixed_dt: float = 1 / 60
    """Seconds in a tick."""
    max_frame_time: float = 0.25
    """A longer frame counts as this long."""
    max_steps: int = 4
    """Ticks in one update; further whole ticks are dropped and counted."""
    collision_steps: int | None = None
    """In a tick, 1 to 64. By default one for each started 1/60 s."""
    velocity_iterations: int = 10
    position_iterations: int = 2
    penetration_slop: float = 0.005
    """m by which bodies may rest inside each other."""
    contact_margin: float = 0.02
    """m within which bodies count as touching."""
    min_bounce_speed: float = 1
    slip_speed: float = 0.01
    """m/s of sliding from which dynamic friction replaces static."""
    max_linear_speed: float = 500
    max_angular_speed: float = 200
    allow_sleep: bool = True
    sleep_speed: float = 0.03
    sleep_delay: float = 0.5
    bounds_min: Numbers = (-1e6, -1e6, -1e6)
    bounds_max: Numbers = (1e6, 1e6, 1e6)
    """A body whose origin moves outside this box is stopped, with an OUT_OF_BOUNDS event."""
    persist_events: bool = False
    """CONTACT_PERSIST events for every body, not just those that ask."""
    max_events: int = 65536


@record
class Capacity:
    """The room that a world starts with. It grows as needed, and results do not depend on it."""

    bodies: int = 0
    contacts: int = 0
    fixed: bool = False
    """It never grows, and going over is a LimitReachedError. Both counts must be given."""


GROWING = Capacity()


@record
class WorldDesc(Settings):
    """The settings, and what is chosen once."""

    _: KW_ONLY
    backend: str = "jolt"
    require_backend: bool = False
    """If the backend cannot start: raise, instead of warning and falling back to "null"."""
    threads: int = 0
    """0 is all cores. Results do not depend on it."""
    capacity: Capacity = GROWING


@record
class TickTimes:
    """Wall-clock seconds that the last tick spent in each phase."""

    callback: float
    prepare: float
    forces: float
    characters: float
    solve: float
    read_back: float
    events: float
    total: float


@record
class Statistics:
    """As of the end of the last tick, but for `bodies`, which is always current."""

    ticks: int
    bodies: int
    awake_bodies: int
    touching_pairs: int
    seconds: TickTimes


@record
class DebugOptions:
    """Which overlays to draw, and how large."""

    _: KW_ONLY
    colliders: bool = False
    solid_colliders: bool = False
    centers_of_mass: bool = False
    contacts: bool = False
    joints: bool = False
    velocities: bool = False
    forces: bool = False
    marker_size: float = 0.2
    velocity_scale: float = 0.2
    force_scale: float = 0.05
    plane_size: float = 100


@record
class DebugLists:
    """Lines as (n, 2, 3) and triangles as (n, 3, 3), in the world, with a red, green, blue and opacity per corner."""

    lines: Floats
    line_colors: NDArray[np.uint8]
    triangles: Floats
    triangle_colors: NDArray[np.uint8]
