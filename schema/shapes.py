"""The geometry of colliders."""

from math import inf

from .model import Alias, Field, Record, Section

SHAPES = Section(
    "shapes",
    [
        Record(
            "Box",
            [
                Field(1, "size", "vec3", 1, unit="m", doc="Whole edge lengths."),
            ],
            stored=True,
            always_hashed=1,
        ),
        Record(
            "Sphere",
            [
                Field(1, "radius", "f32", 0.5, unit="m"),
            ],
            stored=True,
            always_hashed=1,
        ),
        Record(
            "Capsule",
            [
                Field(1, "radius", "f32", 0.25, unit="m"),
                Field(2, "height", "f32", 0.5, unit="m", doc="Between the centres of the two end spheres."),
                Field(
                    3,
                    "top_radius",
                    "optional[f32]",
                    unit="m",
                    doc="Tapers it; `radius` is then the bottom's. One of the two may be 0.",
                ),
            ],
            stored=True,
            always_hashed=3,
        ),
        Record(
            "Cylinder",
            [
                Field(1, "radius", "f32", 0.25, unit="m"),
                Field(2, "height", "f32", 0.5, unit="m"),
                Field(
                    3,
                    "top_radius",
                    "optional[f32]",
                    unit="m",
                    doc="Tapers it; `radius` is then the bottom's. 0 makes a cone.",
                ),
            ],
            stored=True,
            always_hashed=3,
        ),
        Record(
            "ConvexHull",
            [
                Field(1, "points", "list[vec3]", unit="m"),
            ],
            doc="The smallest convex solid around the points, which must not all lie in one plane.",
            stored=True,
            always_hashed=1,
        ),
        Record(
            "TriangleMesh",
            [
                Field(1, "vertices", "list[vec3]", unit="m"),
                Field(2, "indices", "list[u32]", doc="Three for each triangle."),
                Field(3, "materials", "list[MaterialRef]"),
                Field(
                    4, "triangle_materials", "list[u32]", doc="An index into `materials` for each triangle, or empty."
                ),
            ],
            doc="A surface that collides on the side from which its triangles run counter-clockwise. It has a"
            " volume when closed.",
            stored=True,
            always_hashed=4,
        ),
        Record(
            "Plane",
            [
                Field(1, "normal", "vec3", (0, 1, 0)),
                Field(2, "offset", "f32", unit="m"),
                Field(
                    3,
                    "size",
                    "vec2",
                    inf,
                    unit="m",
                    doc="Along X and Z, as turned by the shortest rotation from +Y to the normal.",
                ),
                Field(4, "two_sided", "bool"),
            ],
            doc="The points p with dot(normalize(normal), p) = offset. Unbounded and one-sided, it is solid behind.",
            stored=True,
            always_hashed=4,
        ),
        Record(
            "HeightField",
            [
                Field(1, "columns", "u32"),
                Field(2, "rows", "u32"),
                Field(3, "heights", "list[f32]", unit="m", doc="Row by row."),
                Field(4, "spacing", "vec2", 1, unit="m"),
                Field(5, "materials", "list[MaterialRef]"),
                Field(
                    6,
                    "cell_materials",
                    "list[u32]",
                    doc="An index into `materials` for each of the (columns - 1) x (rows - 1) cells, or empty.",
                ),
            ],
            doc="A grid of heights, with sample (column, row) at x = column * spacing.x, z = row * spacing.y.",
            stored=True,
            always_hashed=6,
            cpp="""/// As a height, removes the triangles around that sample.
static constexpr float hole = std::numeric_limits<float>::max();""",
        ),
        Record(
            "CollisionFilter",
            [
                Field(1, "systems", "list[text]", doc="What this collider belongs to."),
                Field(
                    2,
                    "collide_with",
                    "optional[list[text]]",
                    doc="If given, it accepts only colliders that belong to one of these.",
                ),
                Field(3, "not_collide_with", "list[text]", doc="It refuses colliders that belong to one of these."),
            ],
            doc="glTF's collision filter. Two colliders collide when each accepts the other.",
            stored=True,
            always_hashed=3,
        ),
        Record(
            "Compound",
            [
                Field(1, "children", "list[CompoundChild]"),
            ],
            stored=True,
            always_hashed=1,
        ),
        Alias(
            "Geometry",
            "variant[Box, Sphere, Capsule, Cylinder, ConvexHull, TriangleMesh, Plane, HeightField, Compound]",
        ),
    ],
    header="shape.hpp",
)

COMPOUND_CHILDREN = Section(
    "compound_children",
    [
        Record(
            "CompoundChild",
            [
                Field(1, "shape", "Shape"),
                Field(2, "position", "vec3", unit="m"),
                Field(3, "rotation", "quat"),
                Field(4, "scale", "vec3", 1),
                Field(5, "material", "MaterialRef", doc="For the parts of `shape` that have none of their own."),
                Field(6, "filter", "optional[CollisionFilter]", doc="Likewise."),
            ],
            doc="The shape is scaled, then rotated, then moved.",
            stored=True,
            always_hashed=6,
        ),
    ],
    header="shape.hpp",
)
