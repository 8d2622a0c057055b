"""Gravity zones, which are force generators that have their own order."""

from .model import CFunction, Enum, Field, Method, Parameter, Record, Section

GRAVITY = Section(
    "gravity",
    [
        Enum(
            "GravityType",
            {
                "Directional": "Along `direction`.",
                "Point": "Its `center`.",
                "Disc": "A filled circle of `radius`, in its XZ plane.",
                "Torus": "The rim of that circle.",
                "Line": "The segments from each of `points` to the next.",
                "Shaped": "Its `shape`.",
            },
            doc="Which way a gravity zone pulls: in one direction, or to the nearest point of something.",
            c="SINEW_GRAVITY_",
        ),
        Record(
            "GravityZone",
            [
                Field(1, "type", "GravityType", "Directional"),
                Field(2, "acceleration", "f32", 9.81, unit="m/s^2", doc="A negative one pushes away."),
                Field(3, "center", "vec3", unit="m", doc="With `rotation`, the frame of the fields that follow."),
                Field(4, "rotation", "quat"),
                Field(5, "direction", "vec3", (0, -1, 0), doc="Not zero."),
                Field(
                    6,
                    "unit_distance",
                    "f32",
                    unit="m",
                    doc="at which it has `acceleration`, under the inverse-square law. With 0 it has that everywhere.",
                ),
                Field(7, "radius", "f32", 1, unit="m"),
                Field(8, "points", "list[vec3]", unit="m"),
                Field(9, "shape", "Shape", doc="It has no plane or height field."),
                Field(10, "priority", "i32", doc="Higher ones come first, and the world's gravity last."),
                Field(11, "replace", "bool", doc="Discards the zones that came before it."),
                Field(12, "stop", "bool", doc="Leaves out the zones after it, and the world's gravity."),
                Field(
                    13,
                    "carrier",
                    "optional[BodyId]",
                    doc="A body in whose frame the zone and its volume are, and with which it is destroyed.",
                ),
            ],
            doc="Gravity as in OMI_physics_gravity, for bodies and for all characters, times their gravity_factor.",
            stored=True,
            c="union",
        ),
        Method(
            "gravity_at",
            [Parameter("point", "vec3"), Parameter("layer", "Layer", "Layer::Dynamic")],
            "vec3",
            doc="In m/s^2: the world's gravity with the zones that hold the point and act on that layer. Zones that "
            "list their bodies are left out.",
            const=True,
            c=CFunction("sinew_world_get_gravity_at"),
        ),
    ],
    header="gravity.hpp",
    title="Gravity zones, which are made with create_force",
)
