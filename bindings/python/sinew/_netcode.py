"""Game ids, and a server's corrections as structured arrays."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arrays import Floats, Ids, rows
from ._batches import Bodies
from ._binding import WorldPart
from ._bodies import Body
from ._characters import Character
from ._errors import InvalidHandleError
from ._forces import Force
from ._joints import Joint
from ._spatial import Pose

if TYPE_CHECKING:
    from ._world import World

__all__ = ["BODY_STATE_DTYPE", "CHARACTER_MOTION_STATE_DTYPE"]

States: TypeAlias = NDArray[np.void]


def _vectors(names: str) -> list[tuple[Any, ...]]:
    return [(name, "<f4", (4 if name == "rotation" else 3,)) for name in names.split()]


BODY_STATE_DTYPE = np.dtype(
    [*_vectors("position rotation linear_velocity angular_velocity force torque"), ("asleep", "?")]
)
"""A row of `World.body_states`, with the fields of `BodyState`. It is packed and little-endian."""

CHARACTER_MOTION_STATE_DTYPE = np.dtype(
    [
        *_vectors("position rotation velocity angular_velocity free_velocity walk_velocity"),
        ("facing", "<f4"),
        ("crouching", "?"),
        ("ground", "u1"),
        *_vectors("ground_normal ground_velocity up"),
        ("coasting", "?"),
    ]
)
"""A row of `World.character_motion_states`. `ground` is 0 for airborne, 1 for grounded and 2 for sliding."""


def _as_numbers(poses: Any) -> Any:
    if not isinstance(poses, Sequence):
        return poses
    return [(*pose.position, *pose.rotation) if isinstance(pose, Pose) else pose for pose in poses]


def _columns(dtype: np.dtype[np.void]) -> dict[str, slice]:
    """Where each field is in the rows of floats that the extension deals in."""
    columns, start = {}, 0
    for name in dtype.names or ():
        end = start + int(np.prod(dtype[name].shape))
        columns[name], start = slice(start, end), end
    return columns


def _structured(floats: Floats, dtype: np.dtype[np.void]) -> States:
    columns = _columns(dtype)
    table = floats.reshape(-1, max(place.stop for place in columns.values()))
    states = np.empty(len(table), dtype)
    for name, place in columns.items():
        states[name] = table[:, place].reshape(states[name].shape)
    return states


def _flat(states: States, dtype: np.dtype[np.void], name: str) -> Floats:
    if not isinstance(states, np.ndarray) or states.dtype != dtype or states.ndim != 1:
        raise TypeError(f"expected a one-dimensional array of sinew.{name}")
    parts = [states[field].reshape(len(states), place.stop - place.start) for field, place in _columns(dtype).items()]
    return np.hstack(parts, dtype=np.float32)


class Netcode(WorldPart):
    __slots__ = ()

    def _ids_of(self, bodies: Iterable[Body]) -> Ids:
        world = cast("World", self)
        chosen = bodies if isinstance(bodies, Bodies) else Bodies(world, bodies)
        if chosen.world is not world:
            raise InvalidHandleError("the bodies are of another world")
        return chosen.ids

    @property
    def max_game_id(self) -> int:
        """As in `WorldDesc`, or in the world whose snapshot was last restored."""
        return _core.max_game_id(self)

    def find_body(self, game_id: int) -> Body | None:
        """The one that has that game id now."""
        return _core.find_body(self, game_id)

    def find_joint(self, game_id: int) -> Joint | None:
        """The one that has that game id now."""
        return _core.find_joint(self, game_id)

    def find_force(self, game_id: int) -> Force | None:
        """The one that has that game id now."""
        return _core.find_force(self, game_id)

    def find_character(self, game_id: int) -> Character | None:
        """The one that has that game id now."""
        return _core.find_character(self, game_id)

    def body_states(self, bodies: Iterable[Body]) -> States:
        """A new array of `BODY_STATE_DTYPE`, with a row for each body."""
        return _structured(_core.body_states(self, self._ids_of(bodies)), BODY_STATE_DTYPE)

    def set_body_states(self, bodies: Iterable[Body], states: States, *, smoothing: float = 0) -> None:
        """Sets all of them or, after an error, none. With `smoothing`, drawing takes that many seconds to catch up."""
        floats = _flat(states, BODY_STATE_DTYPE, "BODY_STATE_DTYPE")
        _core.set_body_states(self, self._ids_of(bodies), floats, smoothing)

    def character_motion_states(self, characters: Iterable[Character]) -> States:
        """A new array of `CHARACTER_MOTION_STATE_DTYPE`, with a row for each character."""
        return _structured(_core.character_motion_states(self, characters), CHARACTER_MOTION_STATE_DTYPE)

    def set_character_motion_states(
        self, characters: Iterable[Character], states: States, *, smoothing: float = 0
    ) -> None:
        """As `set_body_states`. Set the bodies first, as a character looks for the one that it stands on."""
        floats = _flat(states, CHARACTER_MOTION_STATE_DTYPE, "CHARACTER_MOTION_STATE_DTYPE")
        _core.set_character_motion_states(self, characters, floats, smoothing)

    def smooth_from(self, bodies: Iterable[Body], poses: ArrayLike | Sequence[Pose], seconds: float) -> None:
        """Draws the bodies at those poses, or (n, 7) rows, now, and eases them to where they are over `seconds`."""
        ids = self._ids_of(bodies)
        _core.smooth_from(self, ids, rows(_as_numbers(poses), len(ids), 7, "poses"), seconds)
