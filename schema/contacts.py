"""What collides, and the events that tell of it."""

from .model import GAP, Call, CFunction, Enum, Field, Method, Note, Parameter, Record, Section

LAYERS = Section(
    "layers",
    [
        Method(
            "set_layers_collide",
            [Parameter("a", "Layer"), Parameter("b", "Layer"), Parameter("collide", "bool")],
            doc="A change wakes the bodies on both layers. docs/layers.md lists the pairs that start off.",
            call=Call(12, "SetLayersCollide"),
            c=CFunction("sinew_world_set_layers_collide"),
        ),
        Method(
            "layers_collide",
            [Parameter("a", "Layer"), Parameter("b", "Layer")],
            "bool",
            const=True,
            c=CFunction("sinew_world_get_layers_collide"),
        ),
        Method(
            "set_pair_ignored",
            [Parameter("a", "BodyId"), Parameter("b", "BodyId"), Parameter("ignored", "bool")],
            doc="Keeps two bodies from touching whatever their layers, until it is undone or one is destroyed.",
            call=Call(13, "SetPairIgnored"),
            c=CFunction("sinew_world_set_pair_ignored"),
        ),
        Method(
            "is_pair_ignored",
            [Parameter("a", "BodyId"), Parameter("b", "BodyId")],
            "bool",
            const=True,
            c=CFunction("sinew_world_is_pair_ignored"),
        ),
    ],
    title="What collides",
)

EVENTS = Section(
    "events",
    [
        Enum(
            "EventType",
            {
                "ContactBegin": "",
                "ContactPersist": "",
                "ContactEnd": "",
                "TriggerEnter": "",
                "TriggerExit": "",
                "Sleep": "",
                "Wake": "",
                "JointBroken": "",
                "OutOfBounds": "The body moved outside the bounds in PhysicsSettings, and was put to sleep at "
                "`contact.point`.",
                "NotFinite": "Its motion overflowed. It was put to sleep where it began the tick, at `contact.point`.",
                "Impact": "Two bodies hit each other faster than the impact_threshold of one of them.",
                "ClothContactBegin": "The cloth has begun to touch body `a`, at `contact.point`.",
                "ClothContactEnd": "It no longer touches body `a`.",
                "ClothSleep": "",
                "ClothWake": "",
                "ClothStopped": "The cloth left the bounds, or its motion overflowed. It was put to sleep around "
                "`contact.point`.",
            },
            c="SINEW_EVENT_",
        ),
        Enum(
            "EndReason",
            {
                "NotEnded": "The event is neither ContactEnd nor TriggerExit.",
                "Separated": "The bodies moved, or were moved or reshaped, apart.",
                "Destroyed": "One of the bodies was destroyed; its handle is the old one.",
                "Filtered": "A change of layer, motion type, trigger flag or pair exception, or the contact "
                "callback, rules the pair out.",
                "Disabled": "One of the bodies was disabled.",
            },
            c="SINEW_END_",
        ),
        Record(
            "Contact",
            [
                Field(1, "point", "vec3", unit="m"),
                Field(2, "normal", "vec3", doc="Unit length, from a towards b."),
                Field(3, "depth", "f32", unit="m", doc="Negative while there is still a gap."),
                Field(4, "relative_velocity", "vec3", unit="m/s", doc="of b's surface, seen from a's."),
                Field(
                    5,
                    "impulse",
                    "f32",
                    unit="N s",
                    doc="that would stop the approach, and bounce, were the pair alone.",
                ),
                Field(6, "child_a", "optional[u32]", doc="Which of the children of a's compound."),
                Field(7, "child_b", "optional[u32]"),
                Field(8, "triangle_a", "optional[u32]", doc="Which of the triangles of a's mesh or height field."),
                Field(9, "triangle_b", "optional[u32]"),
            ],
            doc="The hardest-hit place of a pair of bodies, as found before the solver acts on it.",
            stored=True,
            always_hashed=5,
        ),
        Record(
            "ContactPoint",
            [
                Field(1, "point", "vec3", unit="m", doc="Half-way between the two surfaces."),
                Field(2, "normal", "vec3", doc="Unit length, from a towards b."),
                Field(3, "depth", "f32", unit="m", doc="Negative while there is still a gap."),
            ],
            doc="One place where two bodies touch as they stand now.",
        ),
        Record(
            "Event",
            [
                Field(1, "type", "EventType", "ContactBegin"),
                Field(2, "reason", "EndReason", "NotEnded"),
                Field(3, "tick", "u64", doc="The world's tick count once the tick had run, or when the call was made."),
                Field(4, "a", "BodyId", doc="The trigger, or the body that slept, woke or was stopped."),
                Field(5, "b", "BodyId", doc="Null for the events of one body."),
                Field(6, "user_data_a", "u64"),
                Field(7, "user_data_b", "u64"),
                Field(8, "contact", "Contact", doc="For ContactBegin, ContactPersist, TriggerEnter and impacts."),
                Field(9, "material_a", "MaterialRef", doc="At the contact. An end repeats the materials of its begin."),
                Field(10, "material_b", "MaterialRef"),
                GAP,
                Note("For JointBroken, where a null body is the_world and `contact.point` is b's frame."),
                Field(11, "joint", "JointId"),
                Field(12, "force", "f32", unit="N", doc="that it broke under."),
                Field(13, "torque", "f32", unit="N m"),
                GAP,
                Field(16, "cloth", "ClothId", doc="For the events of a cloth, in which `user_data_b` is the cloth's."),
            ],
            stored=True,
            always_hashed=13,
        ),
        Record(
            "ContactResponse",
            [
                Field(1, "enabled", "bool", True, doc="If not, the bodies pass through each other here."),
                Field(2, "static_friction", "f32", doc="0 or more."),
                Field(3, "dynamic_friction", "f32", doc="0 or more."),
                Field(4, "restitution", "f32", doc="0 to 1."),
                Field(
                    5,
                    "surface_velocity",
                    "vec3",
                    unit="m/s",
                    doc="of b's surface less that of a's, at the contact's point and in world axes.",
                ),
                Field(6, "surface_angular_velocity", "vec3", unit="rad/s", doc="likewise, about that point."),
                Field(
                    7,
                    "inverse_mass_scale_a",
                    "f32",
                    1,
                    doc="0 to 1e6. At 0 the contact cannot move a, and at 2 it finds a half as heavy.",
                ),
                Field(8, "inverse_mass_scale_b", "f32", 1),
            ],
            doc="What the solver is to do with one contact. The contact callback may change it.",
            stored=True,
            equality=True,
            c="sized",
        ),
        Method(
            "events",
            [],
            "span[Event]",
            doc="What happened in the last update or step, in order, led by what calls before it caused. "
            "Valid until the next update or step, which replaces it even if it runs no tick.",
            const=True,
            fails=False,
        ),
        Method(
            "events",
            [Parameter("body", "BodyId")],
            "list[Event]",
            doc="Those that concern one body, which may have been destroyed since. In contacts, it is `a`.",
            const=True,
        ),
        Method("dropped_event_count", [], "u64", doc="How many did not fit into events().", const=True, fails=False),
        Method(
            "set_event_listener",
            [Parameter("listener", "EventListener")],
            doc="The listener hears every event, whatever max_events is.",
            fails=False,
        ),
        Method(
            "set_contact_callback",
            [Parameter("callback", "ContactCallback")],
            doc="It is asked about the contacts of bodies with modify_contacts. It wakes nothing.",
            fails=False,
        ),
        GAP,
        Method(
            "is_touching",
            [Parameter("a", "BodyId"), Parameter("b", "BodyId")],
            "bool",
            doc="Whether a contact or trigger overlap of the two has begun and not ended.",
            const=True,
            c=CFunction(
                "sinew_body_is_touching",
                "Returns 1 if a contact or trigger overlap of the two has begun and not ended, and else 0.",
            ),
        ),
        Method(
            "touching",
            [Parameter("body", "BodyId")],
            "list[BodyId]",
            doc="What the body touches or is inside of, or for a trigger what is inside it, in order of index.",
            const=True,
            c=CFunction(
                "sinew_body_get_touching", "Lists what it touches or is inside of, or for a trigger what is inside it."
            ),
        ),
        Method(
            "contact_points",
            [Parameter("a", "BodyId"), Parameter("b", "BodyId")],
            "list[ContactPoint]",
            doc="Where two touching bodies meet, asleep or awake, worked out on the spot: up to four points "
            "for each pair of convex parts or triangles. None for a trigger.",
            const=True,
            c=CFunction("sinew_body_get_contact_points", "Lists where two touching bodies meet now."),
        ),
        Method(
            "contact_impulse",
            [Parameter("body", "BodyId"), Parameter("other", "BodyId")],
            "vec3",
            doc="The N s that `other` gave the body by touch in the last tick, friction included, or zero if they do "
            "not touch. Sleepers keep that of the tick in which they fell asleep.",
            const=True,
            c=CFunction("sinew_body_get_contact_impulse"),
        ),
    ],
    header="event.hpp",
    title="Events",
)
