"""What a world reports: events, contacts and the hits of queries."""

from ._binding import record
from ._bodies import Body
from ._enums import EndReason, EventType
from ._joints import Joint
from ._materials import Material
from ._spatial import Vec3


@record
class Contact:
    """The hardest-hit place of a pair of bodies, as found before the solver acts on it."""

    point: Vec3
    normal: Vec3
    """Unit length, from a towards b."""
    depth: float
    """m; negative while there is still a gap."""
    relative_velocity: Vec3
    """m/s of b's surface, seen from a's."""
    impulse: float
    """N s that would stop the approach, and bounce, were the pair alone."""


@record
class ContactPoint:
    """One place where two bodies touch as they stand now."""

    point: Vec3
    normal: Vec3
    depth: float


@record
class Event:
    """Something that happened in a tick, or that a call caused."""

    type: EventType
    reason: EndReason
    tick: int
    a: Body | None
    """The trigger, or the body that slept, woke or was stopped. For a broken joint, None is the world."""
    b: Body | None
    user_data_a: int
    user_data_b: int
    contact: Contact
    """For a contact that begins or persists, and for what enters a trigger."""
    material_a: Material
    material_b: Material
    joint: Joint | None
    force: float
    """N that the joint broke under."""
    torque: float

    def __repr__(self) -> str:
        bodies = " and ".join(f"body {body.index}" for body in (self.a, self.b) if body is not None)
        return f"<Event at tick {self.tick}: {self.type}, {bodies}>"


@record
class Hit:
    """Where a ray or a cast shape meets a body. The distance is 0 if it starts inside."""

    body: Body
    user_data: int
    distance: float
    position: Vec3
    normal: Vec3
    material: Material
