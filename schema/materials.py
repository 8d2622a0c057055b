"""Materials, and the terrain that weather changes."""

from .model import Enum, Field, Record, Section

MATERIALS = Section(
    "materials",
    [
        Enum(
            "CombineMode",
            {"Average": "", "Minimum": "", "Maximum": "", "Multiply": "", "GeometricMean": "", "Unset": ""},
            doc="How the values of two touching materials become one. Where their modes differ the earlier "
            "one here wins, as in glTF. Unset yields to any other, and two unset modes average.",
            c="SINEW_COMBINE_",
        ),
        Record(
            "Material",
            [
                Field(1, "name", "text"),
                Field(2, "density", "f32", 1000, unit="kg/m^3", doc="At least 0.001."),
                Field(3, "restitution", "f32", 0.3, doc="0 to 1."),
                Field(4, "static_friction", "f32", 0.6, doc="While the surfaces do not slide; 0 or more."),
                Field(5, "dynamic_friction", "f32", 0.4, doc="While they slide; 0 or more."),
                Field(
                    6,
                    "roughness",
                    "f32",
                    0.5,
                    doc="0 to 1. For a game's sounds and particles; the solver does not use it.",
                ),
                Field(7, "friction_combine", "CombineMode", "Unset"),
                Field(8, "restitution_combine", "CombineMode", "Unset"),
                Field(
                    9,
                    "rolling_friction",
                    "f32",
                    doc="The torque against rolling, over load x radius; 0 to 1000. The higher of two counts.",
                ),
                Field(10, "spinning_friction", "f32", doc="Likewise, against turning on the spot."),
            ],
            doc='The defaults are those of the preset "Default".',
            stored=True,
            always_hashed=8,
            equality=True,
        ),
    ],
    header="material.hpp",
)

TERRAIN = Section(
    "terrain",
    [
        Record(
            "Weather",
            [
                Field(1, "wetness", "f32"),
                Field(2, "snow", "f32"),
                Field(3, "frost", "f32"),
            ],
            doc="Each from 0 to 1.",
        ),
        Record(
            "TerrainDesc",
            [
                Field(1, "columns", "u32", doc="Samples along X."),
                Field(2, "rows", "u32", doc="Samples along Z."),
                Field(3, "heights", "list[f32]", doc="Row by row; HeightField::hole makes a hole."),
                Field(4, "size", "vec2", 100, unit="m", doc="along X and Z."),
                Field(5, "height_scale", "f32", 1, unit="m", doc="for each unit of `heights`."),
                Field(6, "center", "vec3", unit="m", doc="Where the middle of the grid is, at height 0."),
                Field(7, "weather", "Weather"),
            ],
        ),
    ],
    header="terrain.hpp",
)
