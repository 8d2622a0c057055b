"""Characters: upright capsules that walk where they are told to."""

import dataclasses
from typing import Any

from . import _core
from ._binding import Handle, Reading, Setting
from ._bodies import Body
from ._enums import GroundState
from ._records import (
    CharacterDesc,
    CharacterState,
    Event,
)
from ._spatial import Numbers, Pose, Vec3

__all__ = ["Character"]


class Character(Handle):
    """A character. It moves in each tick, before the bodies do."""

    __slots__ = ()

    game_id = Reading[int]("The one that it was made with, or 0.", _core.game_id_of_character)
    desc = Setting[CharacterDesc, CharacterDesc]("As it is now.", _core.character_desc, None, _core.set_character)
    state = Reading[CharacterState]("All that changes as it moves.", _core.character_state)
    body = Reading[Body]("The kinematic body that stands for it in queries and events.", _core.character_body)
    interpolated_pose = Reading[Pose]("Of the feet, for drawing.", _core.interpolated_pose_of_character)
    position = Setting[Vec3, Numbers](
        "Of the feet. Setting it teleports, and ends a jump or fall.", _core.character_field, "position", _core.teleport
    )
    facing = Setting[float, float]("Radians about `up`.", _core.character_field, "facing", _core.set_facing)
    walk_velocity = Setting[Vec3, Numbers](
        "m/s over its ground, square to `up`, until set again.",
        _core.character_field,
        "walk_velocity",
        _core.set_walk_velocity,
    )
    velocity = Setting[Vec3, Numbers](
        "m/s at which it really moved in the last tick. What is set includes its walk, and the rest is momentum.",
        _core.character_field,
        "velocity",
        _core.set_character_velocity,
    )
    up = Setting[Vec3, Numbers](
        "From its feet to its head. Setting it also turns its heading and its walk.",
        _core.character_field,
        "up",
        _core.set_character_up,
    )
    ground = Reading[GroundState]("Airborne until a tick finds its ground.", _core.character_field, "ground")
    crouching = Reading[bool]("See `set_crouching`.", _core.character_field, "crouching")

    @property
    def enabled(self) -> bool:
        """If not, it stands still, and nothing meets or finds it."""
        return self.body.enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        _core.set_character_enabled(self.world, self, enabled)

    @property
    def exists(self) -> bool:
        """Whether it has not been destroyed."""
        return _core.has_character(self.world, self)

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of its body."""
        return self.body.events

    def configure(self, **changes: Any) -> None:
        """Sets those fields of `desc`."""
        self.desc = dataclasses.replace(self.desc, **changes)

    def destroy(self) -> None:
        """Destroys its body too."""
        _core.destroy_character(self.world, self)

    def jump(self, speed: float) -> bool:
        """At that many m/s upwards. Returns False, and does nothing, unless it is grounded."""
        return _core.jump(self.world, self, speed)

    def launch(self, velocity: Numbers) -> None:
        """Throws it at that velocity, on top of its walk, until it lands. Along the ground, it skids."""
        _core.launch(self.world, self, velocity)

    def add_impulse(self, impulse: Numbers) -> None:
        """In N s. It keeps the momentum until its ground's friction has used it up."""
        _core.add_character_impulse(self.world, self, impulse)

    def set_crouching(self, crouching: bool) -> bool:
        """Returns False, and stays down, if there is no room to stand up."""
        return _core.set_crouching(self.world, self, crouching)

    def _summary(self) -> str:
        return f"{self.ground} at {self.position!r}"
