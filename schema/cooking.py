"""Convex decomposition of concave meshes."""

from .model import Field, Record, Section

COOKING = Section(
    "cooking",
    [
        Record(
            "DecompositionOptions",
            [
                Field(
                    1,
                    "concavity",
                    "f32",
                    0.05,
                    doc="From 0.01 to 1: how far a hull may stray from the mesh, in halves of the mesh's longest side.",
                ),
                Field(2, "max_hulls", "u32", doc="Up to 1024, or 0 for as many as it takes. It overrules `concavity`."),
                Field(3, "search_iterations", "u32", 100, doc="From 20 to 2000. More take longer, for better cuts."),
                Field(4, "seed", "u32", doc="Of that search."),
            ],
            doc="How finely a concave mesh is cut into convex hulls.",
            c="struct_size",
        ),
    ],
    header="cooking.hpp",
    title="Concave props: convex decomposition",
)
