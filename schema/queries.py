"""Rays, shape casts and overlaps."""

from math import inf

from .model import GAP, Call, CFunction, Field, Method, Note, Parameter, Record, Section

BODIES_FOUND = Parameter("bodies", "out_span[BodyId]")


def into(name: str, question: list[Parameter], buffer: Parameter = BODIES_FOUND) -> Method:
    """The twin of a query that fills the caller's buffer."""
    only = Parameter("filter", "QueryFilter", "{}", by_reference=True)
    return Method(f"{name}_into", [*question, buffer, only], "size", const=True)


QUERIES = Section(
    "queries",
    [
        Record(
            "Ray",
            [
                Field(1, "origin", "vec3", unit="m"),
                Field(2, "direction", "vec3", (0, -1, 0), doc="Of any length but zero."),
                Field(3, "max_distance", "f32", inf, unit="m", doc="Nothing reaches past 1,000 km."),
            ],
            doc="The path of a ray or of a cast shape's origin.",
        ),
        Record(
            "QueryFilter",
            [
                Field(1, "layers", "LayerMask", "all"),
                Field(2, "ignore", "span[BodyId]", doc="Read during the call only. Destroyed bodies may be listed."),
                Field(3, "triggers", "bool", doc="Whether triggers are found too."),
                Field(
                    4,
                    "ticks_ago",
                    "f32",
                    doc="Bodies that have `history_ticks` are found as they were then, and all others as they are "
                    "now. A fraction is between two ticks, as they were drawn.",
                ),
            ],
        ),
        Record(
            "Hit",
            [
                Field(1, "body", "BodyId"),
                Field(2, "user_data", "u64"),
                Field(3, "distance", "f32", unit="m", doc="along the path; 0 if it starts inside."),
                Field(4, "position", "vec3", unit="m", doc="On the body."),
                Field(5, "normal", "vec3", doc="Unit length, out of the body."),
                Field(6, "material", "MaterialRef"),
                Field(7, "child", "optional[u32]", doc="Which of the children of the body's compound."),
                Field(8, "triangle", "optional[u32]", doc="Which of the triangles of that mesh or height field."),
            ],
        ),
        Method(
            "cast_ray",
            [Parameter("ray", "Ray", by_reference=True), Parameter("filter", "QueryFilter", "{}", by_reference=True)],
            "optional[Hit]",
            const=True,
        ),
        Method(
            "cast_ray_any",
            [Parameter("ray", "Ray", by_reference=True), Parameter("filter", "QueryFilter", "{}", by_reference=True)],
            "bool",
            doc="Whether anything is in the way; quicker than finding the closest.",
            const=True,
        ),
        Method(
            "cast_ray_all",
            [Parameter("ray", "Ray", by_reference=True), Parameter("filter", "QueryFilter", "{}", by_reference=True)],
            "list[Hit]",
            doc="The first hit on each body, nearest first.",
            const=True,
        ),
        Method(
            "cast_rays",
            [
                Parameter("rays", "span[Ray]"),
                Parameter("hits", "out_span[optional[Hit]]"),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            doc="cast_ray for each, spread over the workers. `hits` must be as long as `rays`.",
            const=True,
        ),
        GAP,
        Method(
            "cast_sphere",
            [
                Parameter("radius", "f32"),
                Parameter("path", "Ray", by_reference=True),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "optional[Hit]",
            const=True,
        ),
        Method(
            "cast_box",
            [
                Parameter("size", "vec3"),
                Parameter("rotation", "quat"),
                Parameter("path", "Ray", by_reference=True),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "optional[Hit]",
            const=True,
        ),
        Method(
            "cast_shape",
            [
                Parameter("shape", "Shape", by_reference=True),
                Parameter("rotation", "quat"),
                Parameter("path", "Ray", by_reference=True),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "optional[Hit]",
            doc="For convex shapes and compounds of them.",
            const=True,
        ),
        GAP,
        Note("Overlaps list each body once, in order of index."),
        Method(
            "overlap_point",
            [Parameter("point", "vec3"), Parameter("filter", "QueryFilter", "{}", by_reference=True)],
            "list[BodyId]",
            const=True,
        ),
        Method(
            "overlap_sphere",
            [
                Parameter("radius", "f32"),
                Parameter("center", "vec3"),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "list[BodyId]",
            const=True,
        ),
        Method(
            "overlap_box",
            [
                Parameter("size", "vec3"),
                Parameter("pose", "Pose", by_reference=True),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "list[BodyId]",
            const=True,
        ),
        Method(
            "overlap_shape",
            [
                Parameter("shape", "Shape", by_reference=True),
                Parameter("pose", "Pose", by_reference=True),
                Parameter("filter", "QueryFilter", "{}", by_reference=True),
            ],
            "list[BodyId]",
            doc="For convex shapes and compounds of them.",
            const=True,
        ),
        GAP,
        Note(
            "These write as many of the first results as fit, and return how many there are in all. They allocate "
            "nothing; see docs/queries.md."
        ),
        into("cast_ray_all", [Parameter("ray", "Ray", by_reference=True)], Parameter("hits", "out_span[Hit]")),
        into("overlap_point", [Parameter("point", "vec3")]),
        into("overlap_sphere", [Parameter("radius", "f32"), Parameter("center", "vec3")]),
        into("overlap_box", [Parameter("size", "vec3"), Parameter("pose", "Pose", by_reference=True)]),
        into(
            "overlap_shape",
            [Parameter("shape", "Shape", by_reference=True), Parameter("pose", "Pose", by_reference=True)],
        ),
        GAP,
        Method(
            "set_history_ticks",
            [Parameter("body", "BodyId"), Parameter("ticks", "u32")],
            doc="Keeps the body's poses and shapes for that many ticks, up to 1,024, for queries with `ticks_ago`. "
            "0, as at first, keeps none.",
            call=Call(36, "SetHistoryTicks"),
            c=CFunction("sinew_body_set_history_ticks"),
        ),
        Method(
            "history_ticks",
            [Parameter("body", "BodyId")],
            "u32",
            const=True,
            c=CFunction("sinew_body_get_history_ticks"),
        ),
        Method(
            "past_pose",
            [Parameter("body", "BodyId"), Parameter("ticks_ago", "f32")],
            "optional[Pose]",
            doc="Where a query with that `ticks_ago` finds the body. None if its history does not have it there.",
            const=True,
        ),
        Method(
            "point_velocity",
            [Parameter("body", "BodyId"), Parameter("point", "vec3")],
            "vec3",
            doc="In m/s, of a point that is fixed to the body, and is now at that place in the world.",
            const=True,
            c=CFunction("sinew_body_get_point_velocity"),
        ),
    ],
    header="query.hpp",
    title="Queries. Of hits at equal distance, the body with the lower index comes first.",
)
