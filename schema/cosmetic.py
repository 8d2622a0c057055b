"""Cosmetic bodies."""

from .model import GAP, CFunction, Method, Parameter, Section

BODY = Parameter("body", "CosmeticBodyId")

COSMETIC_BODIES = Section(
    "cosmetic_bodies",
    [
        Method(
            "create_cosmetic_body",
            [Parameter("desc", "BodyDesc", by_reference=True)],
            "CosmeticBodyId",
            doc="It collides with the world and with its like, and changes nothing else. It is in no query, event, "
            "hash, snapshot or recording.",
            c=CFunction("sinew_cosmetic_body_create"),
        ),
        Method("destroy_cosmetic_body", [BODY], c=CFunction("sinew_cosmetic_body_destroy")),
        Method("contains", [BODY], "bool", const=True, fails=False, c=CFunction("sinew_cosmetic_body_exists")),
        Method(
            "cosmetic_bodies",
            [],
            "list[CosmeticBodyId]",
            doc="In order of index.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_cosmetic_bodies"),
        ),
        GAP,
        Method(
            "cosmetic_body_desc",
            [BODY],
            "BodyDesc",
            doc="The description that would create it as it is now.",
            const=True,
            c=CFunction(
                "sinew_cosmetic_body_get_desc",
                "What would create it as it is now. Its shape is lent until this thread's next _get_desc; do not "
                "destroy it.",
            ),
        ),
        Method("cosmetic_body_state", [BODY], "BodyState", const=True, c=CFunction("sinew_cosmetic_body_get_state")),
        Method(
            "interpolated_pose",
            [BODY],
            "Pose",
            doc="For drawing, in step with the other bodies.",
            const=True,
            c=CFunction("sinew_cosmetic_body_get_interpolated_pose"),
        ),
        Method(
            "interpolated_cosmetic_poses",
            [],
            "list[Pose]",
            doc="Those of all cosmetic bodies, in order of index.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_interpolated_cosmetic_poses"),
        ),
        Method(
            "add_cosmetic_impulse",
            [BODY, Parameter("newton_seconds", "vec3"), Parameter("point", "optional[vec3]", "{}")],
            doc="Wakes a dynamic one. With no point, it acts at the centre of mass.",
            c=CFunction("sinew_cosmetic_body_add_impulse"),
        ),
        GAP,
        Method(
            "is_resimulating",
            [],
            "bool",
            doc="Whether the tick under way, or between ticks the last one, had already run before a restore took "
            "the world back. Cosmetic bodies sit such ticks out, and so should sounds and other effects.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_is_resimulating"),
        ),
    ],
    header="body.hpp",
    title="Cosmetic bodies, such as debris, which may differ from peer to peer",
)
