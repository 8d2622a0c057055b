"""The control of ragdolls."""

from .model import GAP, CFunction, Enum, Field, Handle, Method, Parameter, Record, Section

RAGDOLLS = Section(
    "ragdolls",
    [
        Handle("Ragdoll", 5),
        Enum(
            "RagdollMode",
            {
                "Animated": "Kinematic parts follow the pose, and shove what they meet.",
                "Powered": "Dynamic parts, with motors that pull towards the pose.",
                "Limp": "Dynamic parts, with a little friction in the joints.",
            },
            c="SINEW_RAGDOLL_",
        ),
        Record(
            "RagdollControl",
            [
                Field(1, "mode", "RagdollMode", "Animated"),
                Field(
                    2,
                    "weight",
                    "f32",
                    1,
                    doc="0 to 1, if powered or limp: how far the nodes show the bodies rather than the animation.",
                ),
                Field(
                    3,
                    "strength",
                    "f32",
                    1,
                    doc="0 to 100, if powered. At 1 a limb recovers in 0.15 s, and sags by about a degree.",
                ),
                Field(
                    4,
                    "blend",
                    "f32",
                    unit="s",
                    doc="over which the nodes go from what they show now to what this asks for.",
                ),
                Field(
                    5,
                    "pin_hips",
                    "bool",
                    True,
                    doc="If the hips are powered: whether they stay kinematic. Otherwise the figure keeps its pose "
                    "but falls.",
                ),
            ],
            stored=True,
            always_hashed=5,
        ),
        Record(
            "RagdollState",
            [
                Field(1, "mode", "RagdollMode", "Animated", doc="Of the hips."),
                Field(2, "blending", "bool", doc="Whether any part is still on its way to the last control."),
                Field(3, "asleep", "bool", doc="Whether all of its parts are."),
                Field(4, "face_up", "bool", doc="Whether the front of the hips points above the horizon."),
                Field(5, "hips", "Pose", doc="In the world, as shown."),
            ],
        ),
        Method(
            "ragdolls",
            [Parameter("instance", "InstanceId", "first_instance")],
            "list[RagdollId]",
            doc="In the order of SceneDesc::ragdolls. They last as long as the instance.",
            const=True,
            c=CFunction("sinew_instance_get_ragdolls", "Lists them. They last as long as the instance."),
        ),
        Method(
            "ragdoll_of",
            [Parameter("body", "BodyId")],
            "RagdollId",
            doc="Null for a body that is no part of one.",
            const=True,
            fails=False,
        ),
        Method(
            "ragdoll_state",
            [Parameter("ragdoll", "RagdollId")],
            "RagdollState",
            const=True,
            c=CFunction("sinew_ragdoll_get_state"),
        ),
        GAP,
        Method(
            "set_ragdoll",
            [
                Parameter("ragdoll", "RagdollId"),
                Parameter("control", "RagdollControl", by_reference=True),
                Parameter("limb", "optional[NodeIndex]", "{}"),
            ],
            doc="For the whole figure, or for one limb and the parts that hang from it. Nothing jumps when "
            "physics takes over, and each part keeps its velocity.",
        ),
        Method(
            "get_up",
            [Parameter("ragdoll", "RagdollId"), Parameter("seconds", "f32", "0.6F")],
            doc="Moves the figure's root, and its character, to the ground under the hips, turned as the "
            "figure lies. Then blends to the animation over that many seconds. Start the clip to get up "
            "with first.",
            c=CFunction("sinew_ragdoll_get_up"),
        ),
        Method(
            "pair_with_character",
            [Parameter("ragdoll", "RagdollId"), Parameter("character", "optional[CharacterId]")],
            doc="The figure keeps its place on the character, as the two stand now, unless its hips are "
            "dynamic. They do not collide. An empty value parts them.",
        ),
    ],
    header="ragdoll.hpp",
    title="Ragdolls. A limb is named by the bone of its first part, or by any node that moves with that part.",
    owner="Scene",
)
