"""Cosmetic bodies, which collide with the world and never change it."""

from . import _core
from ._arrays import Floats
from ._binding import Handle, Reading, WorldPart, takes_fields_of
from ._records import BodyDesc, BodyState
from ._spatial import Numbers, Pose, Vec3

__all__ = ["CosmeticBody"]


class CosmeticBody(Handle):
    """Debris or the like. It is in no query, event, hash, snapshot, recording or pickle."""

    __slots__ = ()

    desc = Reading[BodyDesc]("What would create it as it is now.", _core.cosmetic_body_desc)
    state = Reading[BodyState]("All that changes as it moves.", _core.cosmetic_body_state)
    interpolated_pose = Reading[Pose](
        "For drawing, in step with the other bodies.", _core.interpolated_pose_of_cosmetic_body
    )

    @property
    def exists(self) -> bool:
        """Whether it has not been destroyed."""
        return _core.has_cosmetic_body(self.world, self)

    @property
    def position(self) -> Vec3:
        """Of its origin."""
        return self.state.pose.position

    def destroy(self) -> None:
        """Wakes the cosmetic bodies that it touched."""
        _core.destroy_cosmetic_body(self.world, self)

    def add_impulse(self, newton_seconds: Numbers, *, at: Numbers | None = None) -> None:
        """At the centre of mass, or at a point in the world."""
        _core.add_cosmetic_impulse(self.world, self, newton_seconds, at)

    def _summary(self) -> str:
        return f"at {self.position!r}"


class CosmeticBodies(WorldPart):
    """They may differ from peer to peer, and a restore leaves them as they are."""

    __slots__ = ()

    @takes_fields_of(BodyDesc)
    def create_cosmetic_body(self, desc: BodyDesc) -> CosmeticBody:
        """From the fields of `BodyDesc`. It collides with the world and with its like, and changes nothing else."""
        return _core.create_cosmetic_body(self, desc)

    @property
    def cosmetic_bodies(self) -> tuple[CosmeticBody, ...]:
        """In order of index."""
        return _core.cosmetic_bodies(self)

    @property
    def interpolated_cosmetic_poses(self) -> Floats:
        """An (n, 7) array in the order of `cosmetic_bodies`: the position, and then the rotation as x, y, z, w."""
        return _core.interpolated_cosmetic_poses(self)

    @property
    def is_resimulating(self) -> bool:
        """Whether the tick under way, or between ticks the last one, had already run before a restore."""
        return _core.is_resimulating(self)
