"""Joints, with their limits, springs and motors."""

from math import inf

from .model import GAP, Call, CFunction, Enum, Field, Method, Note, Parameter, Record, Section

JOINTS = Section(
    "joints",
    [
        Enum(
            "JointType",
            {
                "Fixed": "",
                "Point": "Turns freely about the anchor.",
                "Hinge": "Turns about X.",
                "Slider": "Moves along X.",
                "ConeTwist": "A point joint that twists about X, and whose X swings.",
                "Distance": "Controls the distance between two anchors. With no controls, it keeps the one it starts "
                "with.",
                "SixDof": "Free but for its controls.",
            },
            c="SINEW_JOINT_",
        ),
        Enum(
            "JointAxis",
            {
                "MoveX": "",
                "MoveY": "",
                "MoveZ": "",
                "TurnX": "",
                "TurnY": "",
                "TurnZ": "",
                "DistanceFromX": "From the line along a's X axis. From here on they have no sign, and take limits "
                "but, Distance aside, no spring or motor.",
                "DistanceFromY": "",
                "DistanceFromZ": "",
                "Distance": "",
                "SwingOfX": "The angle between the two X axes: half the opening of a cone.",
                "SwingOfY": "",
                "SwingOfZ": "",
                "Angle": "The whole rotation, about whatever axis.",
                "Main": "TurnX of a hinge or cone-twist, MoveX of a slider, Distance of a distance joint.",
            },
            doc="Something that can be measured between the two frames.",
            c="SINEW_AXIS_",
        ),
        Record(
            "Limit",
            [
                Field(1, "min", "f32", -inf),
                Field(2, "max", "f32", inf),
                Field(
                    3,
                    "stiffness",
                    "f32",
                    inf,
                    doc="Force for each unit beyond the range. A finite one makes the limit soft.",
                ),
                Field(4, "damping", "f32", doc="Force for each unit of speed, beyond a soft limit."),
            ],
            doc="The range need not hold 0, and min = max locks the axis there.",
            stored=True,
            always_hashed=4,
            equality=True,
        ),
        Enum(
            "DriveMode",
            {
                "Force": "",
                "Acceleration": "Stiffness and damping are multiplied by the mass or inertia that the axis "
                "has to move.",
            },
            c="SINEW_DRIVE_",
        ),
        Record(
            "JointSpring",
            [
                Field(1, "rest", "f32"),
                Field(2, "stiffness", "f32"),
                Field(3, "damping", "f32"),
                Field(4, "mode", "DriveMode", "Force"),
            ],
            stored=True,
            always_hashed=4,
            equality=True,
        ),
        Record(
            "Motor",
            [
                Field(1, "target_position", "f32"),
                Field(2, "target_velocity", "f32"),
                Field(3, "stiffness", "f32"),
                Field(
                    4, "damping", "f32", doc="Infinity holds the target velocity exactly; the stiffness must then be 0."
                ),
                Field(5, "max_force", "f32", inf),
                Field(6, "mode", "DriveMode", "Force"),
            ],
            doc="Gives stiffness x (target_position - position) + damping x (target_velocity - velocity), up "
            "to max_force.",
            stored=True,
            always_hashed=6,
            equality=True,
            cpp="""static constexpr Motor at_velocity(float velocity, float max_force = infinity) {
    return {.target_velocity = velocity, .damping = infinity, .max_force = max_force};
}
/// Critically damped at 40 rad/s whatever the masses, so it settles in about 0.2 s.
static constexpr Motor to_position(float position, float max_force = infinity) {
    return {position, 0, 1600, 80, max_force, DriveMode::Acceleration};
}""",
        ),
        Record(
            "AxisControl",
            [
                Field(1, "axis", "JointAxis", "Main"),
                Field(2, "limit", "optional[Limit]"),
                Field(3, "spring", "optional[JointSpring]"),
                Field(4, "motor", "optional[Motor]"),
            ],
            stored=True,
            always_hashed=4,
            equality=True,
        ),
        Record(
            "Anchor",
            [
                Field(1, "point", "vec3", unit="m"),
                Field(2, "axis", "vec3", (1, 0, 0), doc="The frames' X axis."),
                Field(3, "point_b", "optional[vec3]", unit="m", doc="Where b's frame is, if not at `point`."),
            ],
            doc="Places both frames in world space, with the bodies as they stand. Every angle starts at 0.",
            stored=True,
            always_hashed=3,
        ),
        Record(
            "JointFrames",
            [
                Field(1, "a", "Pose"),
                Field(2, "b", "Pose"),
            ],
            doc="Each frame relative to its body's origin, or in world space for the_world.",
            stored=True,
            always_hashed=2,
            equality=True,
        ),
        Record(
            "JointDesc",
            [
                Field(1, "type", "JointType", "Fixed"),
                Field(2, "a", "BodyOrWorld"),
                Field(3, "b", "BodyOrWorld"),
                Field(4, "placement", "variant[Anchor, JointFrames]"),
                Field(5, "controls", "list[AxisControl]", doc="At most one for each axis that the type leaves free."),
                Field(6, "break_force", "f32", inf, unit="N"),
                Field(7, "break_torque", "f32", inf, unit="N m"),
                Field(8, "collide", "bool", doc="Whether the two bodies collide while joined."),
                Field(9, "enabled", "bool", True),
                Field(10, "user_data", "u64"),
                Field(11, "game_id", "u32", doc="From 1 to the world's max_game_id, or 0 for none. It never changes."),
            ],
            stored=True,
            always_hashed=10,
        ),
        Record(
            "JointLoad",
            [
                Field(1, "force", "vec3", unit="N"),
                Field(2, "torque", "vec3", unit="N m", doc="about b's frame."),
            ],
            doc="What a joint did to b at the end of the last tick in which it was awake, in world space.",
            stored=True,
            always_hashed=2,
        ),
        Method(
            "create_joint",
            [Parameter("desc", "JointDesc", by_reference=True)],
            "JointId",
            call=Call(14, "CreateJoint"),
            c=CFunction("sinew_joint_create"),
        ),
        Method(
            "destroy_joint",
            [Parameter("joint", "JointId")],
            call=Call(15, "DestroyJoint"),
            c=CFunction("sinew_joint_destroy"),
        ),
        Method(
            "contains",
            [Parameter("joint", "JointId")],
            "bool",
            const=True,
            fails=False,
            c=CFunction("sinew_joint_exists"),
        ),
        Method(
            "joints",
            [],
            "list[JointId]",
            doc="In order of index.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_joints"),
        ),
        Method(
            "joint_desc",
            [Parameter("joint", "JointId")],
            "JointDesc",
            doc="As it is now, with its placement as JointFrames and Main spelt out.",
            const=True,
            c=CFunction(
                "sinew_joint_get_desc",
                "As it is now, with frames. Its controls are lent until this thread's next _get_desc.",
            ),
        ),
        GAP,
        Method(
            "joint_position",
            [Parameter("joint", "JointId"), Parameter("axis", "JointAxis", "JointAxis::Main")],
            "f32",
            doc="Any axis of any joint can be read. A hinge's angle counts whole turns.",
            const=True,
            c=CFunction("sinew_joint_get_position"),
        ),
        Method(
            "joint_velocity",
            [Parameter("joint", "JointId"), Parameter("axis", "JointAxis", "JointAxis::Main")],
            "f32",
            const=True,
            c=CFunction("sinew_joint_get_velocity", "In m/s or rad/s."),
        ),
        Method(
            "joint_load",
            [Parameter("joint", "JointId")],
            "JointLoad",
            const=True,
            c=CFunction("sinew_joint_get_load", "What it did to b in the last step in which it was awake."),
        ),
        Method(
            "is_broken",
            [Parameter("joint", "JointId")],
            "bool",
            doc="A joint that breaks is disabled, and keeps its handle.",
            const=True,
            c=CFunction("sinew_joint_is_broken", "Returns 1 or 0. A broken joint is disabled, and keeps its handle."),
        ),
        GAP,
        Method(
            "set_joint_enabled",
            [Parameter("joint", "JointId"), Parameter("enabled", "bool")],
            doc="Enabling a broken joint mends it.",
            c=CFunction("sinew_joint_set_enabled"),
        ),
        Note(
            "An empty value removes the limit, spring or motor. An axis that the type does not leave free is an error."
        ),
        Method(
            "set_joint_limit",
            [
                Parameter("joint", "JointId"),
                Parameter("limit", "optional[Limit]", by_reference=True),
                Parameter("axis", "JointAxis", "JointAxis::Main"),
            ],
            c=CFunction("sinew_joint_set_limit"),
        ),
        Method(
            "set_joint_spring",
            [
                Parameter("joint", "JointId"),
                Parameter("spring", "optional[JointSpring]", by_reference=True),
                Parameter("axis", "JointAxis", "JointAxis::Main"),
            ],
            c=CFunction("sinew_joint_set_spring"),
        ),
        Method(
            "set_joint_motor",
            [
                Parameter("joint", "JointId"),
                Parameter("motor", "optional[Motor]", by_reference=True),
                Parameter("axis", "JointAxis", "JointAxis::Main"),
            ],
            c=CFunction("sinew_joint_set_motor"),
        ),
        Method(
            "set_joint_break_limits",
            [Parameter("joint", "JointId"), Parameter("newtons", "f32"), Parameter("newton_metres", "f32")],
            c=CFunction("sinew_joint_set_break_limits"),
        ),
        Method(
            "set_joint_collide",
            [Parameter("joint", "JointId"), Parameter("collide", "bool")],
            c=CFunction("sinew_joint_set_collide"),
        ),
        Method(
            "set_joint_user_data",
            [Parameter("joint", "JointId"), Parameter("user_data", "u64")],
            c=CFunction("sinew_joint_set_user_data"),
        ),
        Call(16, "ChangeJoint", [Field(1, "joint", "JointId"), Field(2, "config", "JointConfig")]),
        Call(
            30,
            "AimJoint",
            [
                Field(1, "joint", "JointId"),
                Field(2, "frame_a", "Pose"),
                Field(3, "motors", "array[Motor, 3]", doc="For those of TurnX to TurnZ that have one."),
            ],
            doc="The quick way to change what a ragdoll changes on every tick. Its other controls stay as they are.",
        ),
    ],
    header="joint.hpp",
    title="Joints. Creating, changing or destroying one wakes its bodies.",
)

JOINT_CONFIG = Section(
    "joint_config",
    [
        Record(
            "JointConfig",
            [
                Field(1, "type", "JointType", "Fixed"),
                Field(2, "frames", "JointFrames"),
                Field(3, "controls", "list[AxisControl]"),
                Field(4, "break_force", "f32", inf, unit="N"),
                Field(5, "break_torque", "f32", inf, unit="N m"),
                Field(6, "user_data", "u64"),
                Field(7, "collide", "bool"),
                Field(8, "enabled", "bool", True),
                Field(9, "broken", "bool"),
            ],
            doc="A joint but for its two bodies.",
            stored=True,
            always_hashed=9,
            equality=True,
        ),
    ],
)
