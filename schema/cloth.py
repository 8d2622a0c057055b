"""Cloth, ropes and soft bodies."""

import math

from .model import GAP, Call, CFunction, Field, Method, Note, Parameter, Record, Section

CLOTH = Parameter("cloth", "ClothId")
POSE = Parameter("pose", "Pose", by_reference=True)
FIRST_CALL = 44


def _per_vertex(name: str, c_name: str, doc: str) -> Method:
    return Method(name, [CLOTH], "list[vec3]", doc=doc, const=True, c=CFunction(f"sinew_cloth_get_{c_name}"))


CLOTHS = Section(
    "cloth",
    [
        Record(
            "ClothDesc",
            [
                Field(1, "vertices", "list[vec3]", unit="m", doc="At rest. Those at one place are welded."),
                Field(2, "triangles", "list[u32]", doc="Three vertices for each, counter-clockwise from outside."),
                Field(3, "segments", "list[u32]", doc="Two vertices for each piece of rope."),
                Field(4, "pinned", "list[u32]", doc="The vertices that stay where its pose or its skin puts them."),
                Field(5, "position", "vec3", unit="m"),
                Field(6, "rotation", "quat"),
                GAP,
                Field(
                    7,
                    "mass",
                    "optional[f32]",
                    unit="kg",
                    doc="By default 0.2 for each m^2, and 0.1 for each m of rope.",
                ),
                Field(
                    8,
                    "stretch_stiffness",
                    "f32",
                    math.inf,
                    doc="N for a strain of 1: of a rope, or of each m of width.",
                ),
                Field(9, "bend_stiffness", "f32", 0.00002, doc="N m^2: of a rope, or of each m of width."),
                Field(
                    10,
                    "pressure",
                    "f32",
                    unit="Pa",
                    doc="of the gas in a closed mesh at rest. It rises as the volume falls.",
                ),
                Field(
                    11, "volume_stiffness", "f32", unit="Pa", doc="The bulk modulus of a closed mesh; up to infinity."
                ),
                Field(12, "linear_damping", "f32", 1, unit="1/s"),
                Field(13, "drag_coefficient", "f32", 1, doc="Against the air, which is still where no wind blows."),
                Field(14, "gravity_factor", "f32", 1),
                Field(15, "substep_rate", "f32", 600, unit="Hz", doc="60 to 10,000. More carry heavier loads."),
                GAP,
                Field(16, "radius", "f32", 0.01, unit="m", doc="that each vertex keeps from bodies."),
                Field(17, "material", "MaterialRef", doc="Gives its friction, and in water an open mesh's density."),
                Field(18, "layer", "optional[Layer]", doc="By default that of dynamic bodies."),
                Field(
                    19, "ignored_layers", "LayerMask", doc="It passes through these, whatever its layer collides with."
                ),
                GAP,
                Field(
                    20,
                    "max_distances",
                    "list[f32]",
                    unit="m",
                    doc="that each vertex may stray from its pose or skin, or empty. 0 pins it, and infinity frees it.",
                ),
                Field(21, "skin_joints", "list[u32]", doc="Four for each vertex, or empty."),
                Field(22, "skin_weights", "list[f32]", doc="One for each of those. They need not sum to 1."),
                GAP,
                Field(23, "can_sleep", "bool", True),
                Field(24, "user_data", "u64"),
                Field(25, "game_id", "u32", doc="From 1 to the world's max_game_id, or 0 for none."),
            ],
            doc="A sheet, a rope or a closed soft body: vertices that keep their distances.",
            stored=True,
            c="struct_size",
        ),
        Record(
            "ClothState",
            [
                Field(1, "vertex_count", "u32", doc="As described, before welding."),
                Field(2, "joint_count", "u32", doc="One more than the highest of its skin_joints, or 1 with no skin."),
                Field(3, "mass", "f32", unit="kg"),
                Field(4, "volume", "f32", unit="m^3", doc="0 unless the mesh is closed."),
                Field(5, "bounds_min", "vec3", unit="m", doc="The corners of the box around its vertices."),
                Field(6, "bounds_max", "vec3", unit="m"),
                Field(7, "asleep", "bool"),
                Field(8, "enabled", "bool", True),
            ],
            doc="A cloth as a whole, as it is now.",
            c="sized",
        ),
        Record(
            "ClothHit",
            [
                Field(1, "cloth", "ClothId"),
                Field(2, "triangle", "u32", doc="As described."),
                Field(3, "distance", "f32", unit="m"),
                Field(4, "position", "vec3", unit="m"),
                Field(5, "normal", "vec3", doc="Unit length, on the side that the ray came from."),
            ],
            doc="Where a ray meets a cloth.",
            c="sized",
        ),
        Method(
            "create_cloth",
            [Parameter("desc", "ClothDesc", by_reference=True)],
            "ClothId",
            call=Call(FIRST_CALL, "CreateCloth"),
            c=CFunction("sinew_cloth_create"),
        ),
        Method(
            "destroy_cloth",
            [CLOTH],
            doc="Wakes the bodies that it touched.",
            call=Call(FIRST_CALL + 1, "DestroyCloth"),
            c=CFunction("sinew_cloth_destroy"),
        ),
        Method("contains", [CLOTH], "bool", const=True, fails=False, c=CFunction("sinew_cloth_exists")),
        Method(
            "cloths",
            [],
            "list[ClothId]",
            doc="In order of index.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_cloths"),
        ),
        Method(
            "find_cloth",
            [Parameter("game_id", "u32")],
            "ClothId",
            doc="The one that has that game id now, or the null handle.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_find_cloth", writes_result=True),
        ),
        Method(
            "cloth_desc",
            [CLOTH],
            "ClothDesc",
            doc="As it was created.",
            const=True,
            c=CFunction(
                "sinew_cloth_get_desc",
                "As it was created. What it points to is lent until this thread's next _get_desc.",
            ),
        ),
        Method("cloth_state", [CLOTH], "ClothState", const=True, c=CFunction("sinew_cloth_get_state")),
        Method(
            "cloth_touching",
            [CLOTH],
            "list[BodyId]",
            doc="The bodies that it touches, in order of index.",
            const=True,
            c=CFunction("sinew_cloth_get_touching"),
        ),
        Method(
            "cast_cloth_ray",
            [Parameter("ray", "Ray", by_reference=True), Parameter("layers", "LayerMask", "LayerMask::all()")],
            "optional[ClothHit]",
            doc="The nearest triangle of any cloth, from either side. The other queries find only bodies.",
            const=True,
        ),
        GAP,
        Note("One for each vertex as described, in world space."),
        _per_vertex("cloth_positions", "positions", ""),
        _per_vertex("cloth_velocities", "velocities", ""),
        _per_vertex("cloth_normals", "normals", "Smooth across seams, and zero for a rope."),
        _per_vertex(
            "interpolated_cloth_positions", "interpolated_positions", "For drawing, between the last two ticks."
        ),
        Method(
            "interpolated_cloth_into",
            [CLOTH, Parameter("positions", "out_span[vec3]"), Parameter("normals", "out_span[vec3]")],
            doc="The same with their normals, and without allocating. `normals` may be empty.",
            const=True,
        ),
        GAP,
        Method(
            "move_cloth",
            [CLOTH, POSE],
            doc="Takes its pins there over the next tick. They drag the rest along.",
            c=CFunction("sinew_cloth_move"),
        ),
        Method(
            "teleport_cloth",
            [CLOTH, POSE],
            doc="Takes all of it there at once, with its folds and its motion.",
            c=CFunction("sinew_cloth_teleport"),
        ),
        Method(
            "skin_cloth",
            [CLOTH, Parameter("joints", "span[mat4]"), Parameter("teleport", "bool", "false")],
            doc="As a move or a teleport, with a matrix for each joint, from the described vertices to the world.",
            c=CFunction("sinew_cloth_skin"),
        ),
        Call(
            FIRST_CALL + 2,
            "PlaceCloth",
            [Field(1, "cloth", "ClothId"), Field(2, "columns", "list[vec3]"), Field(3, "teleport", "bool")],
            doc="Four columns for each joint, or four for all of them.",
        ),
        Method(
            "add_cloth_impulse",
            [CLOTH, Parameter("newton_seconds", "vec3"), Parameter("vertex", "optional[u32]", "{}")],
            doc="For one vertex, or else shared by all. Pinned ones lose their share.",
            call=Call(FIRST_CALL + 3, "PushCloth"),
            c=CFunction("sinew_cloth_add_impulse"),
        ),
        Method(
            "set_cloth_enabled",
            [CLOTH, Parameter("enabled", "bool")],
            doc="A disabled cloth keeps its state, but stands still, and nothing meets or finds it.",
            call=Call(FIRST_CALL + 4, "EnableCloth"),
            c=CFunction("sinew_cloth_set_enabled"),
        ),
        Call(
            FIRST_CALL + 5,
            "StepCloths",
            [Field(1, "dt", "f64")],
            doc="The end of a tick. It is a call because it comes after those by which a scene skins its cloth.",
        ),
    ],
    header="cloth.hpp",
    title="Cloth, ropes and soft bodies. They move in each tick, after the bodies do.",
)

NODE_CLOTHS = Section(
    "node_cloths",
    [
        Method(
            "cloth_of",
            [Parameter("node", "NodeIndex")],
            "ClothId",
            doc="The described cloth of that node, or the null handle.",
            const=True,
            fails=False,
            c=CFunction("sinew_node_get_cloth", writes_result=True),
        ),
    ],
    owner="Scene",
    title="Cloth of nodes",
)
