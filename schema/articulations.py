"""Joints and bodies that are read and driven as arrays."""

import math

from .model import Field, Record, Section

ARTICULATIONS = Section(
    "articulations",
    [
        Record(
            "Actuator",
            [
                Field(1, "joint", "JointId"),
                Field(2, "axis", "JointAxis", "Main"),
                Field(3, "stiffness", "f32", doc="N or N m for each m or radian. At 0 its target has no effect."),
                Field(4, "damping", "f32", doc="N or N m for each m/s or rad/s."),
                Field(5, "max_force", "f32", math.inf, unit="N or N m"),
            ],
            doc="One axis of a joint. Once driven, it gets torque + stiffness x (target - position) - damping x "
            "velocity, up to max_force.",
            c="never",
        ),
        Record(
            "ArticulationDesc",
            [
                Field(1, "actuators", "list[Actuator]"),
                Field(2, "bodies", "list[BodyId]"),
                Field(3, "contact_layers", "LayerMask", "all", doc="Only bodies on these raise a contact flag."),
            ],
            doc="What a controller sees and moves, in the order of its arrays.",
            c="struct_size",
        ),
    ],
    header="articulation.hpp",
    title="Articulations: joints and bodies as arrays",
)
