"""Debug drawing and the replay page."""

from .model import GAP, Field, Note, Record, Section

DRAWING = Section(
    "drawing",
    [
        Record(
            "DebugOptions",
            [
                Field(1, "colliders", "bool", doc="As outlines, coloured by state."),
                Field(2, "solid_colliders", "bool", doc="As triangles, likewise."),
                Field(3, "centers_of_mass", "bool"),
                Field(4, "contacts", "bool"),
                Field(5, "joints", "bool"),
                Field(6, "velocities", "bool"),
                Field(
                    7,
                    "forces",
                    "bool",
                    doc="Springs, and while force inspection is on what generators did in the last tick.",
                ),
                GAP,
                Field(
                    8,
                    "marker_size",
                    "f32",
                    0.2,
                    unit="m",
                    doc="of a normal, of a frame's axis, and of the radius of an angular limit.",
                ),
                Field(9, "velocity_scale", "f32", 0.2, unit="m", doc="of arrow for each m/s."),
                Field(10, "force_scale", "f32", 0.05, unit="m", doc="of arrow for each N/kg."),
                Field(
                    11,
                    "plane_size",
                    "f32",
                    100,
                    unit="m",
                    doc="of an unbounded plane that are drawn, around its origin.",
                ),
                GAP,
                Field(12, "animation", "bool", doc="For a scene: bones, IK, planted feet and spring bones."),
            ],
            c="struct_size",
        ),
    ],
    header="debug_draw.hpp",
)

REPLAY_PAGES = Section(
    "replay_pages",
    [
        Record(
            "ReplayPageDesc",
            [
                Field(1, "title", "text", "Replay"),
                Field(
                    2,
                    "model",
                    "text",
                    doc="The .glb file that the captured Scene was made from, as from pack_glb, for each instance of "
                    "that asset.",
                ),
                Note("For each capture, to bound the size of the file. The page says when it lacks some."),
                Field(3, "max_contact_points", "u32", 800, doc="Those of sleeping bodies count only once."),
                Field(4, "max_contact_events", "u32", 200),
            ],
        ),
    ],
    header="replay_page.hpp",
)
