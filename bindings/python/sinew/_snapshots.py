"""Going back in time: snapshots, rings of them, named profiles and recordings."""

import os
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._binding import Wrapper
from ._errors import InvalidArgumentError, NotFoundError, SinewWarning
from ._records import (
    BodyDifference,
    ReplayReport,
    Restored,
    SnapshotDifference,
)

if TYPE_CHECKING:
    from ._world import World

__all__ = ["Profiles", "Recording", "Snapshot", "SnapshotRing"]

Path: TypeAlias = str | os.PathLike[str]


def warn_if_inexact(restored: Restored) -> Restored:
    if not restored.exact:
        warnings.warn(restored.reason, SinewWarning, stacklevel=3)
    return restored


class Snapshot(Wrapper):
    """All of a world's simulation state, from `World.snapshot`. It is immutable, and outlives its world."""

    def __init__(self) -> None:
        raise TypeError("a Snapshot comes from World.snapshot, Snapshot.load or Snapshot.from_bytes")

    @property
    def tick(self) -> int:
        """The world's tick count when it was taken."""
        return _core.snapshot_tick(self)

    @property
    def time(self) -> float:
        """The world's simulated seconds when it was taken."""
        return _core.snapshot_time(self)

    @property
    def level_keys(self) -> tuple[str, ...]:
        """A world other than the one that took it needs a level body for each to restore it."""
        return _core.snapshot_level_keys(self)

    def compare(self, other: "Snapshot") -> tuple[BodyDifference, ...]:
        """The bodies that differ, in order of index."""
        return _core.compare_snapshots(self, other)

    def first_difference(self, other: "Snapshot") -> SnapshotDifference | None:
        """The first object and field in which they differ, out of all that the hash of a world or scene covers."""
        return _core.first_difference(self, other)

    def to_bytes(self) -> bytes:
        """The contents of a snapshot file, which C++, C and the command line read too."""
        return _core.snapshot_to_bytes(self)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Snapshot":
        """The reverse of `to_bytes`."""
        return _core.snapshot_from_bytes(data)

    def save(self, path: Path) -> None:
        """Replaces the file in one step, so a failure leaves what was there."""
        _core.save_snapshot(self, path)

    @staticmethod
    def load(path: Path) -> "Snapshot":
        """The reverse of `save`."""
        return _core.load_snapshot(path)

    def __reduce__(self) -> tuple[Callable[[bytes], "Snapshot"], tuple[bytes]]:
        return Snapshot.from_bytes, (self.to_bytes(),)

    def __repr__(self) -> str:
        return f"<Snapshot at tick {self.tick}>"


class SnapshotRing(Wrapper):
    """The last few snapshots of a world, by tick, for rollback netcode. It reuses the memory of the oldest."""

    def __init__(self, capacity: int) -> None:
        if capacity < 1:
            raise InvalidArgumentError("a ring needs a capacity of at least 1")
        self._native = _core.create_ring(capacity)

    def save(self, world: "World") -> None:
        """Under the world's tick count. What was held for that tick or later is dropped."""
        _core.ring_save(self, world)

    def restore(self, world: "World", tick: int) -> None:
        """NotFoundError names the ticks that are held."""
        world.restore(self.at(tick))

    def at(self, tick: int) -> Snapshot:
        """The snapshot that is held for that tick."""
        return _core.ring_at(self, tick)

    def __len__(self) -> int:
        return _core.ring_size(self)

    def __repr__(self) -> str:
        return f"<SnapshotRing: {len(self)} held>"


class Profiles(Wrapper, Mapping[str, Snapshot]):
    """Named snapshots in the order added, of which one may be active."""

    def __init__(self) -> None:
        self._native = _core.create_profiles()

    def __getitem__(self, name: str) -> Snapshot:
        try:
            return _core.find_profile(self, name)
        except NotFoundError as error:
            raise KeyError(name) from error

    def __iter__(self) -> Iterator[str]:
        return iter(_core.profile_names(self))

    def __len__(self) -> int:
        return len(_core.profile_names(self))

    def __repr__(self) -> str:
        return f"<Profiles {list(self)}, active: {self.active!r}>"

    @property
    def active(self) -> str | None:
        """The one that was last added or switched to."""
        return _core.active_profile(self)

    def add(self, name: str, world: "World") -> None:
        """Saves the world under a new name, and makes that the active profile."""
        _core.add_profile(self, name, world)

    def update(self, name: str, world: "World") -> None:
        """Saves the world over a profile that exists."""
        _core.update_profile(self, name, world)

    def rename(self, name: str, new_name: str) -> None:
        """It keeps its place, and stays active if it was."""
        _core.rename_profile(self, name, new_name)

    def remove(self, name: str) -> None:
        """If it was active, none is afterwards."""
        _core.remove_profile(self, name)

    def switch_to(self, name: str, world: "World") -> Restored:
        """Restores the profile and makes it active. What the world had not saved is lost."""
        return warn_if_inexact(_core.switch_profile(self, name, world))

    def reset(self, world: "World") -> Restored:
        """Restores the active profile. With none, it zeroes every body's velocities and pending forces."""
        return warn_if_inexact(_core.reset_profile(self, world))

    def compare(self, first: str, second: str) -> tuple[BodyDifference, ...]:
        """As `Snapshot.compare`."""
        return _core.compare_snapshots(_core.find_profile(self, first), _core.find_profile(self, second))

    def save(self, path: Path) -> None:
        """One file holds them all, and which is active."""
        _core.save_profiles(self, path)

    @staticmethod
    def load(path: Path) -> "Profiles":
        """The reverse of `save`."""
        return _core.load_profiles(path)


class Recording(Wrapper):
    """A starting snapshot, every call that changed the world after it, and a hash for each tick."""

    def __init__(self) -> None:
        raise TypeError("a Recording comes from World.stop_recording, Recording.load or Recording.from_bytes")

    @property
    def tick_count(self) -> int:
        """Ticks that were rolled back and run again count each time."""
        return _core.recording_tick_count(self)

    def replay(self, *, backend: str = "jolt", threads: int = 0) -> ReplayReport:
        """Runs it in a new world, up to its end or its first difference."""
        return _core.replay(self, backend, threads)

    def play_through(self, *, backend: str = "jolt", threads: int = 0) -> ReplayReport:
        """Like `replay`, but goes on to the end, past calls that now fail. It still reports the first difference."""
        return _core.play_through(self, backend, threads)

    def to_bytes(self) -> bytes:
        """The contents of a recording's file."""
        return _core.recording_to_bytes(self)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Recording":
        """The reverse of `to_bytes`."""
        return _core.recording_from_bytes(data)

    def save(self, path: Path) -> None:
        """For `sinew replay`. A failure leaves what was there."""
        _core.save_recording(self, path)

    @staticmethod
    def load(path: Path) -> "Recording":
        """The reverse of `save`."""
        return _core.load_recording(path)

    def __reduce__(self) -> tuple[Any, ...]:
        return Recording.from_bytes, (self.to_bytes(),)

    def __repr__(self) -> str:
        return f"<Recording of {self.tick_count} ticks>"
