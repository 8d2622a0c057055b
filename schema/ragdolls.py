"""The control of ragdolls."""

import math

from .model import GAP, CFunction, Enum, Field, Handle, Method, Parameter, Record, Section

RAGDOLL = Parameter("ragdoll", "RagdollId")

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
                "Balanced": "Powered, hips and all. A bounded force helps it to stand, until it is knocked down.",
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
                Field(6, "damping", "f32", 1, doc="0 to 10, if powered. At 1 a limb just fails to overshoot."),
                Field(
                    7,
                    "assist",
                    "f32",
                    1,
                    doc="0 to 10, if balanced: scales the bounds on the helping force. With less it falls sooner.",
                ),
                Field(
                    8,
                    "brace",
                    "bool",
                    True,
                    doc="If balanced: whether it falls with its arms out and its head held clear of the ground.",
                ),
            ],
            stored=True,
            always_hashed=5,
        ),
        Enum(
            "Posture",
            {
                "Upright": "It is where the animation has it.",
                "Staggering": "It gives way to a hit, or steps to catch itself or to get back to its place.",
                "Falling": "It has lost its balance.",
                "Down": "It has landed, or its hips are limp or unpinned.",
                "Rising": "It is getting up.",
            },
            doc="How a figure stands, or lies.",
            c="SINEW_POSTURE_",
        ),
        Record(
            "RagdollState",
            [
                Field(1, "mode", "RagdollMode", "Animated", doc="Of the hips."),
                Field(2, "blending", "bool", doc="Whether any part is still on its way to the last control."),
                Field(3, "asleep", "bool", doc="Whether all of its parts are."),
                Field(4, "face_up", "bool", doc="Whether the front of the hips points above the horizon."),
                Field(5, "hips", "Pose", doc="In the world, as shown."),
                Field(6, "posture", "Posture", "Upright"),
                Field(7, "assist_force", "vec3", unit="N", doc="that helped it to stand in the last tick."),
                Field(8, "assist_torque", "vec3", unit="N m", doc="likewise, about its centre of mass."),
            ],
        ),
        Enum(
            "FallenCapsule",
            {
                "Stays": "It stands where the figure left it.",
                "Follows": "It stands over the figure's hips.",
                "Disabled": "It is switched off until the figure gets up.",
            },
            doc="What a paired character does while its figure is down.",
            c="SINEW_FALLEN_CAPSULE_",
        ),
        Record(
            "RagdollSettings",
            [
                Field(1, "query_only", "bool", doc="Queries find its kinematic parts, and nothing else does."),
                Field(
                    2,
                    "max_pushed_mass",
                    "f32",
                    math.inf,
                    unit="kg",
                    doc="of the heaviest body that its kinematic parts push. They pass through heavier ones.",
                ),
                Field(3, "fallen_capsule", "FallenCapsule", "Stays"),
            ],
            doc="How a figure meets the world, whatever its mode.",
            stored=True,
            c="struct_size",
        ),
        Enum(
            "RagdollEventType",
            {
                "BalanceLost": "A balanced figure has begun to fall.",
                "Landed": "That fall has ended, and it lies limp.",
                "Up": "A figure has finished getting up.",
            },
            doc="What a figure has done.",
            c="SINEW_RAGDOLL_EVENT_",
        ),
        Record(
            "RagdollEvent",
            [
                Field(1, "type", "RagdollEventType", "BalanceLost"),
                Field(2, "ragdoll", "RagdollId"),
                Field(3, "tick", "u64", doc="The world's tick count once its tick has run."),
            ],
            doc="A figure has lost its balance, landed or got up.",
            c="sized",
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
            [RAGDOLL],
            "RagdollState",
            const=True,
            c=CFunction("sinew_ragdoll_get_state"),
        ),
        Method(
            "ragdoll_parts",
            [RAGDOLL],
            "list[BodyId]",
            doc="In the order of RagdollDesc::parts, so the hips come first. Any that were destroyed are still listed.",
            const=True,
            c=CFunction("sinew_ragdoll_get_parts", "Lists their bodies, the hips first, with any that were destroyed."),
        ),
        Method(
            "ragdoll_bones",
            [RAGDOLL],
            "list[NodeIndex]",
            doc="The node of each part.",
            const=True,
            c=CFunction("sinew_ragdoll_get_bones", "Lists the node of each part."),
        ),
        Method(
            "ragdoll_joints",
            [RAGDOLL],
            "list[JointId]",
            doc="The joint of each part to its parent part, which for the hips is the null handle.",
            const=True,
            c=CFunction("sinew_ragdoll_get_joints", "Lists the joint of each part to its parent, with 0 for the hips."),
        ),
        Method(
            "ragdoll_events",
            [],
            "span[RagdollEvent]",
            doc="Those of the last update or step, or so far of this one. Valid until the next tick or restore.",
            const=True,
            fails=False,
            c=CFunction("sinew_scene_get_ragdoll_events", "Lists those of the last update or step."),
        ),
        GAP,
        Method(
            "set_ragdoll",
            [
                RAGDOLL,
                Parameter("control", "RagdollControl", by_reference=True),
                Parameter("limb", "optional[NodeIndex]", "{}"),
            ],
            doc="For the whole figure, or for one limb and the parts that hang from it. Nothing jumps when "
            "physics takes over, and each part keeps its velocity.",
        ),
        Method(
            "hit",
            [
                RAGDOLL,
                Parameter("part", "BodyId"),
                Parameter("impulse", "vec3"),
                Parameter("point", "optional[vec3]", "{}"),
            ],
            doc="Gives the part that many N s, by default at its centre of mass, and weakens those near it for a "
            "moment. A figure with kinematic hips is simulated while it reacts, and never falls.",
            c=CFunction("sinew_ragdoll_hit"),
        ),
        Method(
            "get_up",
            [RAGDOLL, Parameter("seconds", "f32", "0.6F")],
            doc="Moves the figure's root, and its character, to the ground under the hips, turned as the "
            "figure lies. Then blends to the animation over that many seconds. A balanced figure "
            "is balanced again once it is up.",
            c=CFunction("sinew_ragdoll_get_up"),
        ),
        Method(
            "get_up_with",
            [RAGDOLL, Parameter("clips", "span[ClipIndex]"), Parameter("seconds", "f32", "0.6F")],
            "ClipIndex",
            doc="As get_up, with the clip whose first pose is most like the figure's, which it returns. That "
            "plays once "
            "over all layers, and then gives way to them. It fails unless the figure is falling or down.",
            c=CFunction("sinew_ragdoll_get_up_with"),
        ),
        Method(
            "pair_with_character",
            [RAGDOLL, Parameter("character", "optional[CharacterId]")],
            doc="The figure keeps its place on the character, as the two stand now, unless it is down. "
            "They do not collide. An empty value parts them.",
        ),
        Method(
            "ragdoll_settings",
            [RAGDOLL],
            "RagdollSettings",
            const=True,
            c=CFunction("sinew_ragdoll_get_settings"),
        ),
        Method(
            "set_ragdoll_settings",
            [RAGDOLL, Parameter("settings", "RagdollSettings", by_reference=True)],
            c=CFunction("sinew_ragdoll_set_settings"),
        ),
    ],
    header="ragdoll.hpp",
    title="Ragdolls. A limb is named by the bone of its first part, or by any node that moves with that part.",
    owner="Scene",
)
