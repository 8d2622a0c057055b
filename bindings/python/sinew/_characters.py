"""Characters: upright capsules that walk where they are told to."""

import dataclasses
from dataclasses import KW_ONLY
from typing import Any

from . import _core
from ._binding import Handle, Reading, Setting, record
from ._bodies import Body
from ._enums import GroundState, Layer
from ._events import Event
from ._materials import Material, MaterialLike
from ._spatial import ZERO, Numbers, Pose, Vec3


@record
class CharacterDesc:
    """Lengths are in metres and angles in radians. Up is +Y, whatever the gravity."""

    position: Numbers = ZERO
    """Of the feet."""
    _: KW_ONLY
    facing: float = 0
    radius: float = 0.3
    height: float = 1.8
    crouch_height: float = 1
    max_slope: float = 0.8727
    """It slides down what is steeper."""
    step_height: float = 0.3
    snap_distance: float = 0.3
    """How far the floor may drop in one tick with the character sticking to it."""
    mass: float = 70
    strength: float = 500
    """N with which it pushes bodies."""
    gravity_factor: float = 1
    material: MaterialLike = None
    layer: int = Layer.CHARACTER
    user_data: int = 0


@record
class CharacterState:
    """What changes as a character moves. The fields for the ground say nothing while it is airborne."""

    position: Vec3
    facing: float
    velocity: Vec3
    walk_velocity: Vec3
    crouching: bool
    ground: GroundState
    ground_body: Body | None
    ground_normal: Vec3
    ground_velocity: Vec3
    ground_material: Material


class Character(Handle):
    """A character. It moves in each tick, before the bodies do."""

    __slots__ = ()

    desc = Setting[CharacterDesc, CharacterDesc]("As it is now.", _core.character_desc, None, _core.set_character)
    state = Reading[CharacterState]("All that changes as it moves.", _core.character_state)
    body = Reading[Body]("The kinematic body that stands for it in queries and events.", _core.character_body)
    interpolated_pose = Reading[Pose]("Of the feet, for drawing.", _core.interpolated_character_pose)
    position = Setting[Vec3, Numbers](
        "Of the feet. Setting it teleports, and ends a jump or fall.", _core.character_field, "position", _core.teleport
    )
    facing = Setting[float, float]("Radians about +Y.", _core.character_field, "facing", _core.set_facing)
    walk_velocity = Setting[Vec3, Numbers](
        "m/s over its ground, with y = 0, until set again.",
        _core.character_field,
        "walk_velocity",
        _core.set_walk_velocity,
    )
    velocity = Reading[Vec3]("m/s at which it really moved in the last tick.", _core.character_field, "velocity")
    ground = Reading[GroundState]("Airborne until a tick finds its ground.", _core.character_field, "ground")
    crouching = Reading[bool]("See `set_crouching`.", _core.character_field, "crouching")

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
        """Throws it at that velocity, on top of its walk, until it lands."""
        _core.launch(self.world, self, velocity)

    def set_crouching(self, crouching: bool) -> bool:
        """Returns False, and stays down, if there is no room to stand up."""
        return _core.set_crouching(self.world, self, crouching)

    def _summary(self) -> str:
        return f"{self.ground} at {self.position!r}"
