"""Rigid bodies."""

from .model import GAP, Call, CFunction, Enum, Field, Method, Note, Parameter, Record, Section

BODIES = Section(
    "bodies",
    [
        Enum(
            "MotionType",
            {
                "Static": "Moves only when teleported.",
                "Kinematic": "Follows its velocity or its targets, and nothing can stop it.",
                "Dynamic": "Moved by forces and contacts.",
            },
            c="SINEW_MOTION_",
        ),
        Record(
            "Inertia",
            [
                Field(
                    1,
                    "moments",
                    "vec3",
                    1,
                    unit="kg m^2",
                    doc="about the principal axes through the centre of mass; each may be infinity.",
                ),
                Field(2, "orientation", "quat", doc="From the principal axes to the body's."),
            ],
            stored=True,
            always_hashed=2,
            equality=True,
        ),
        Record(
            "MassProperties",
            [
                Field(1, "mass", "f32", 1, unit="kg"),
                Field(2, "center_of_mass", "vec3", unit="m", doc="In the body's frame."),
                Field(3, "inertia", "Inertia"),
            ],
        ),
        Record(
            "AxisLocks",
            [
                Field(1, "move_x", "bool"),
                Field(2, "move_y", "bool"),
                Field(3, "move_z", "bool"),
                Field(4, "turn_x", "bool"),
                Field(5, "turn_y", "bool"),
                Field(6, "turn_z", "bool"),
            ],
            doc="World axes along or about which a dynamic body cannot move.",
            stored=True,
            always_hashed=6,
            equality=True,
        ),
        Record(
            "BodyDesc",
            [
                Field(1, "shape", "Shape", setter="shape"),
                Field(12, "motion", "MotionType", "Dynamic", setter="motion"),
                Field(
                    18, "position", "vec3", unit="m", doc="Of the body's origin, which need not be its centre of mass."
                ),
                Field(19, "rotation", "quat"),
                Field(20, "linear_velocity", "vec3", unit="m/s", doc="of the centre of mass."),
                Field(21, "angular_velocity", "vec3", unit="rad/s", doc="about world axes."),
                GAP,
                Field(
                    2,
                    "material",
                    "MaterialRef",
                    doc="For the parts of the shape that have none of their own.",
                    setter="material",
                ),
                Field(
                    4,
                    "mass",
                    "optional[f32]",
                    unit="kg",
                    doc="By default density x volume, or 1 with no shape. Infinity makes a body that only turns when "
                    "pushed.",
                    setter="mass",
                ),
                Field(
                    5,
                    "center_of_mass",
                    "optional[vec3]",
                    unit="m",
                    doc="In the body's frame. By default from the shape.",
                    setter="center",
                ),
                Field(
                    6,
                    "inertia",
                    "optional[Inertia]",
                    doc="By default from the shape, scaled to the mass.",
                    setter="inertia",
                ),
                GAP,
                Field(8, "linear_damping", "f32", unit="1/s", doc="With dv/dt = -damping * v.", setter="damping"),
                Field(9, "angular_damping", "f32", unit="1/s", setter="damping"),
                Field(10, "gravity_factor", "f32", 1, setter="factor"),
                Field(11, "locks", "AxisLocks", setter="locks"),
                Field(
                    13,
                    "continuous",
                    "bool",
                    doc="Sweeps the body along its path, so that it cannot pass through thin things.",
                    setter="continuous",
                ),
                Field(
                    14,
                    "gyroscopic",
                    "bool",
                    True,
                    doc="Keeps angular momentum, so that an uneven body wobbles as a real one does.",
                    setter="gyroscopic",
                ),
                Field(15, "can_sleep", "bool", True, setter="can_sleep"),
                Field(22, "asleep", "bool"),
                GAP,
                Field(
                    16, "trigger", "bool", doc="Reports what enters and leaves, and pushes nothing.", setter="trigger"
                ),
                Field(
                    17,
                    "persist_events",
                    "bool",
                    doc="Asks for an event on every tick of each of its contacts.",
                    setter="persist",
                ),
                Field(
                    7,
                    "layer",
                    "optional[Layer]",
                    doc="By default Trigger for a trigger, and else the one named as its motion.",
                    setter="layer",
                ),
                Field(3, "user_data", "u64", setter="user_data"),
                GAP,
                Field(
                    23,
                    "enabled",
                    "bool",
                    True,
                    doc="A disabled body keeps its pose and velocity, but stands still, and nothing meets or finds it.",
                    setter="enabled",
                ),
                Field(
                    24,
                    "query_only",
                    "bool",
                    doc="Queries find it, and nothing else does: it has no contacts, and enters no trigger.",
                    setter="query_only",
                ),
                Field(25, "game_id", "u32", doc="From 1 to the world's max_game_id, or 0 for none. It never changes."),
            ],
            stored=True,
            always_hashed=22,
        ),
        Record(
            "BodyState",
            [
                Field(1, "pose", "Pose"),
                Field(2, "linear_velocity", "vec3", unit="m/s", doc="of the centre of mass."),
                Field(3, "angular_velocity", "vec3", unit="rad/s", doc="about world axes."),
                Field(4, "force", "vec3", unit="N", doc="added for the coming tick."),
                Field(5, "torque", "vec3", unit="N m", doc="added for the coming tick."),
                Field(6, "asleep", "bool", doc="Always false for a static body."),
            ],
            doc="What changes as a body moves.",
            stored=True,
            always_hashed=6,
        ),
        Method(
            "create_body",
            [Parameter("desc", "BodyDesc", by_reference=True)],
            "BodyId",
            call=Call(3, "CreateBody"),
            c=CFunction("sinew_body_create", "LIMIT_REACHED if the world is full."),
        ),
        Method(
            "destroy_body",
            [Parameter("body", "BodyId")],
            doc="Destroys its joints and springs too, and wakes what it touched or held.",
            call=Call(4, "DestroyBody"),
            c=CFunction(
                "sinew_body_destroy", "With its joints, springs and binding. It wakes what the body touched or held."
            ),
        ),
        Method(
            "contains", [Parameter("body", "BodyId")], "bool", const=True, fails=False, c=CFunction("sinew_body_exists")
        ),
        Method(
            "bodies",
            [],
            "list[BodyId]",
            doc="In order of index.",
            const=True,
            fails=False,
            c=CFunction("sinew_world_get_bodies"),
        ),
        GAP,
        Method(
            "body_desc",
            [Parameter("body", "BodyId")],
            "BodyDesc",
            doc="The description that would create the body as it is now.",
            const=True,
            c=CFunction(
                "sinew_body_get_desc",
                "What would create the body as it is now. Its shape is lent until this thread's next "
                "_get_desc; do not destroy it.",
            ),
        ),
        Method(
            "body_state", [Parameter("body", "BodyId")], "BodyState", const=True, c=CFunction("sinew_body_get_state")
        ),
        Method(
            "mass_properties",
            [Parameter("body", "BodyId")],
            "MassProperties",
            doc="What the solver uses while the body is dynamic, whether given or worked out.",
            const=True,
            c=CFunction("sinew_body_get_mass_properties"),
        ),
        Method(
            "layer",
            [Parameter("body", "BodyId")],
            "Layer",
            const=True,
            c=CFunction(
                "sinew_body_get_layer", "Returns the layer that it is on, which is never SINEW_LAYER_AUTOMATIC."
            ),
        ),
        Method("user_data", [Parameter("body", "BodyId")], "u64", const=True, c=CFunction("sinew_body_get_user_data")),
        GAP,
        Method("pose", [Parameter("body", "BodyId")], "Pose", const=True, c=CFunction("sinew_body_get_pose")),
        Method(
            "interpolated_pose",
            [Parameter("body", "BodyId")],
            "Pose",
            doc="For drawing: between the last two ticks, by interpolation_fraction().",
            const=True,
            c=CFunction("sinew_body_get_interpolated_pose"),
        ),
        Method(
            "poses",
            [],
            "span[Pose]",
            doc="All poses now and one tick ago, by BodyId::index(). Valid until a body is added or a "
            "snapshot restored.",
            const=True,
            fails=False,
        ),
        Method("previous_poses", [], "span[Pose]", const=True, fails=False),
        Method(
            "pin_poses",
            [],
            "shared[const[void]]",
            doc="Keeps the memory of poses() readable for as long as the result lives. Once poses() has moved"
            " elsewhere, or the world is destroyed, the poses in it stay as they last were.",
            fails=False,
        ),
        GAP,
        Method(
            "set_pose",
            [Parameter("body", "BodyId"), Parameter("pose", "Pose", by_reference=True)],
            doc="Teleports: keeps the velocity, wakes the body and what touched it, and is not interpolated.",
            call=Call(6, "SetPose"),
            c=CFunction("sinew_body_set_pose"),
        ),
        Method(
            "move_kinematic",
            [Parameter("body", "BodyId"), Parameter("target", "Pose", by_reference=True)],
            doc="Gives a kinematic body the velocity that takes it there over the next update's ticks, or "
            "over this tick when called from the tick callback. It then stops, unless it gets another "
            "target.",
            call=Call(7, "MoveKinematic"),
            c=CFunction("sinew_body_move_kinematic"),
        ),
        Method(
            "set_linear_velocity",
            [Parameter("body", "BodyId"), Parameter("velocity", "vec3")],
            doc="These two cancel a kinematic target. Locked axes are left out; a speed over the world's "
            "limit is an error.",
            c=CFunction("sinew_body_set_linear_velocity"),
        ),
        Method(
            "set_angular_velocity",
            [Parameter("body", "BodyId"), Parameter("velocity", "vec3")],
            c=CFunction("sinew_body_set_angular_velocity"),
        ),
        Method("wake", [Parameter("body", "BodyId")], c=CFunction("sinew_body_wake")),
        Method(
            "put_to_sleep",
            [Parameter("body", "BodyId")],
            doc="Also clears its velocity and forces.",
            c=CFunction("sinew_body_put_to_sleep"),
        ),
        GAP,
        Note("Each of these is for dynamic bodies, and wakes the body. Forces and torques last for the next tick."),
        Method(
            "add_force",
            [Parameter("body", "BodyId"), Parameter("newtons", "vec3")],
            c=CFunction("sinew_body_add_force"),
        ),
        Method(
            "add_force_at",
            [Parameter("body", "BodyId"), Parameter("newtons", "vec3"), Parameter("point", "vec3")],
            c=CFunction("sinew_body_add_force_at"),
        ),
        Method(
            "add_torque",
            [Parameter("body", "BodyId"), Parameter("newton_metres", "vec3")],
            c=CFunction("sinew_body_add_torque"),
        ),
        Method(
            "add_impulse",
            [Parameter("body", "BodyId"), Parameter("newton_seconds", "vec3")],
            c=CFunction("sinew_body_add_impulse"),
        ),
        Method(
            "add_impulse_at",
            [Parameter("body", "BodyId"), Parameter("newton_seconds", "vec3"), Parameter("point", "vec3")],
            c=CFunction("sinew_body_add_impulse_at"),
        ),
        Method(
            "add_angular_impulse",
            [Parameter("body", "BodyId"), Parameter("newton_metre_seconds", "vec3")],
            c=CFunction("sinew_body_add_angular_impulse"),
        ),
        Call(5, "ChangeBody", [Field(1, "body", "BodyId"), Field(2, "config", "BodyConfig")]),
        Call(
            8,
            "SetVelocity",
            [Field(1, "body", "BodyId"), Field(2, "linear", "optional[vec3]"), Field(3, "angular", "optional[vec3]")],
        ),
        Call(9, "SetAwake", [Field(1, "body", "BodyId"), Field(2, "awake", "bool")]),
        Call(10, "Push", [Field(1, "body", "BodyId"), Field(2, "push", "backend.Push")]),
        Call(11, "StopAllBodies", doc="Zeroes all velocities and pending forces."),
    ],
    header="body.hpp",
    title="Bodies",
)
