# Generated from schema/ by ./dev generate. Do not edit.
"""The fields of BodyDesc that can be set on a Body."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _core
from ._binding import Handle, Setting
from ._enums import AxisLock, MotionType
from ._records import Material, MaterialLike
from ._spatial import Numbers, Vec3

if TYPE_CHECKING:
    from ._shapes import Shape


class BodyProperties(Handle):
    __slots__ = ()

    shape: Setting["Shape | None", "Shape | None"] = Setting(
        "With none, it moves but touches nothing.", _core.body_field, "shape", _core.set_shape
    )
    motion: Setting[MotionType, MotionType | str] = Setting(
        "Static, kinematic or dynamic.", _core.body_field, "motion", _core.set_motion
    )
    material: Setting[Material, MaterialLike] = Setting(
        "For the parts of the shape that have none of their own.", _core.body_field, "material", _core.set_material
    )
    linear_damping: Setting[float, float] = Setting(
        "1/s. With dv/dt = -damping * v.", _core.body_field, "linear_damping", _core.set_linear_damping
    )
    angular_damping: Setting[float, float] = Setting(
        "1/s.", _core.body_field, "angular_damping", _core.set_angular_damping
    )
    gravity_factor: Setting[float, float] = Setting(
        "Multiplies the world's gravity.", _core.body_field, "gravity_factor", _core.set_gravity_factor
    )
    locks: Setting[tuple[AxisLock, ...], Iterable[AxisLock | str]] = Setting(
        "Axes that it cannot use.", _core.body_field, "locks", _core.set_locks
    )
    continuous: Setting[bool, bool] = Setting(
        "Sweeps the body along its path, so that it cannot pass through thin things.",
        _core.body_field,
        "continuous",
        _core.set_continuous,
    )
    gyroscopic: Setting[bool, bool] = Setting(
        "Keeps angular momentum, so that an uneven body wobbles as a real one does.",
        _core.body_field,
        "gyroscopic",
        _core.set_gyroscopic,
    )
    can_sleep: Setting[bool, bool] = Setting(
        "Whether it stops being simulated while it rests.", _core.body_field, "can_sleep", _core.set_can_sleep
    )
    trigger: Setting[bool, bool] = Setting(
        "Reports what enters and leaves, and pushes nothing.", _core.body_field, "trigger", _core.set_trigger
    )
    persist_events: Setting[bool, bool] = Setting(
        "Asks for an event on every tick of each of its contacts.",
        _core.body_field,
        "persist_events",
        _core.set_persist_events,
    )
    user_data: Setting[int, int] = Setting(
        "Any 64 bits of yours. Events and hits carry them.", _core.body_field, "user_data", _core.set_user_data
    )
    enabled: Setting[bool, bool] = Setting(
        "A disabled body keeps its pose and velocity, but stands still, and nothing meets or finds it.",
        _core.body_field,
        "enabled",
        _core.set_enabled,
    )
    query_only: Setting[bool, bool] = Setting(
        "Queries find it, and nothing else does: it has no contacts, and enters no trigger.",
        _core.body_field,
        "query_only",
        _core.set_query_only,
    )
    impact_threshold: Setting[float | None, float | None] = Setting(
        "m/s of approach above which a hit raises an impact event, even on a body that it touches already.",
        _core.body_field,
        "impact_threshold",
        _core.set_impact_threshold,
    )
    surface_velocity: Setting[Vec3, Numbers] = Setting(
        "m/s in the body's frame, at which its surface carries things along, as a conveyor's does.",
        _core.body_field,
        "surface_velocity",
        _core.set_surface_velocity,
    )
    surface_angular_velocity: Setting[Vec3, Numbers] = Setting(
        "rad/s in the body's frame, at which its surface turns about its origin, as a turntable's does.",
        _core.body_field,
        "surface_angular_velocity",
        _core.set_surface_angular_velocity,
    )
    one_way: Setting[Vec3, Numbers] = Setting(
        "Unless zero, where its one solid side faces, in its own frame. From elsewhere things pass through.",
        _core.body_field,
        "one_way",
        _core.set_one_way,
    )
    modify_contacts: Setting[bool, bool] = Setting(
        "Asks for the world's contact callback on each of its contacts.",
        _core.body_field,
        "modify_contacts",
        _core.set_modify_contacts,
    )
