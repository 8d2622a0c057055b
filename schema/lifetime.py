"""Switching objects off and on, moving a joint's frames, and moving the origin."""

from .model import Call, CFunction, Field, Method, Parameter, Section

LIFETIME = Section(
    "lifetime",
    [
        Method(
            "set_character_enabled",
            [Parameter("character", "CharacterId"), Parameter("enabled", "bool")],
            doc="A disabled character stands still, and nothing meets or finds it. Its body's `enabled` is the same "
            "switch.",
            c=CFunction("sinew_character_set_enabled"),
        ),
        Method(
            "set_joint_frames",
            [
                Parameter("joint", "JointId"),
                Parameter("frame_a", "Pose", by_reference=True),
                Parameter("frame_b", "Pose", by_reference=True),
            ],
            doc="Each relative to its body's origin, or in world space for the fixed world. The joint then pulls "
            "the bodies to fit.",
            c=CFunction("sinew_joint_set_frames"),
        ),
        Method(
            "shift_origin",
            [Parameter("offset", "vec3")],
            doc="Makes that point the origin, by taking it from every position that the world and its scene hold. It "
            "wakes nothing and raises no event. It visits every object.",
            call=Call(31, "ShiftOrigin"),
            c=CFunction("sinew_world_shift_origin"),
        ),
        Method(
            "origin",
            [],
            "array[f64, 3]",
            doc="The sum of the shifts, in metres. Add it to a position to get that before any shift.",
            const=True,
            fails=False,
        ),
        Call(
            32,
            "TimeTargets",
            [Field(1, "seconds", "f64")],
            doc="Under timed_targets, an update says when its frame ends. The targets that have no time get that one.",
        ),
    ],
    title="Pooling and large worlds",
)

INSTANCE_LIFETIME = Section(
    "instance_lifetime",
    [
        Method(
            "set_instance_enabled",
            [Parameter("instance", "InstanceId"), Parameter("enabled", "bool")],
            doc="Disabling switches off its bodies, characters and forces, and pauses its clips and cues. Enabling "
            "switches on those that it switched off.",
            c=CFunction("sinew_instance_set_enabled"),
        ),
        Method(
            "is_instance_enabled",
            [Parameter("instance", "InstanceId")],
            "bool",
            const=True,
            c=CFunction("sinew_instance_is_enabled", "Returns 1 or 0."),
        ),
    ],
    title="Pooling",
    owner="Scene",
)
