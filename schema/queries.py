"""Rays, shape casts and overlaps."""

from math import inf

from .model import GAP, Field, Method, Note, Parameter, Record, Section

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
    ],
    header="query.hpp",
    title="Queries. Of hits at equal distance, the body with the lower index comes first.",
)
