"""Where the Python package departs from the schema, mostly to stay as it was released.

What is new needs no entry. A new record is a dataclass whose fields all have defaults and come in order of number, and
a field or method with a type that Python cannot convert, such as a callback, is left out.
"""

LEFT_OUT = {
    "BakedClip",
    "BoneWeights",
    "CharacterMotionState",
    "FitOptions",
    "GlbAdditions",
    "GltfOptions",
    "JointConfig",
    "LoadedGltf",
    "PackedGlb",
    "ReplayPageDesc",
    "RetargetOptions",
    "TerrainDesc",
}
"""Records whose fields Python takes as keywords, or not at all."""

SETTINGS = ("ClockSettings", "PhysicsSettings", "EventSettings")
"""Their fields together are those of `Settings`, which `WorldDesc` extends."""

LEADING = {
    "BodyDesc": "shape * motion position rotation linear_velocity angular_velocity material mass center_of_mass "
    "inertia linear_damping angular_damping gravity_factor locks continuous gyroscopic can_sleep asleep trigger "
    "persist_events layer",
    "CharacterDesc": "position *",
    "ClothDesc": "vertices triangles *",
    "DebugOptions": "*",
    "ForceDesc": "generator *",
    "JointDesc": "type a b placement *",
    "IkDesc": "node type *",
    "PlayDesc": "clip *",
    "RagdollControl": "mode *",
    "SceneBodyDesc": "body",
    "SceneDesc": "*",
    "SceneForceDesc": "force",
    "SceneJointDesc": "type a b frames *",
    "Settings": "* gravity",
    "TrackDesc": "node property times values",
    "WorldDesc": "*",
}
"""The fields that come first. All after a star are keywords only."""

REQUIRED = {
    "AngularSpring": 2,
    "AppliedForce": 2,
    "BodyDifference": 7,
    "BodyState": 6,
    "CharacterState": 10,
    "ClipDesc": 1,
    "ClipState": 4,
    "Compound": 1,
    "CompoundChild": 1,
    "Contact": 5,
    "ContactPoint": 3,
    "ConvexHull": 1,
    "CueDesc": 2,
    "CustomForce": 1,
    "Divergence": 4,
    "Event": 13,
    "ForceCue": 1,
    "ForceDesc": 1,
    "ForceInput": 8,
    "HeightField": 1,
    "Hit": 6,
    "ImpulseCue": 1,
    "JointDesc": 3,
    "JointLoad": 2,
    "MaskEntry": 1,
    "MassProperties": 3,
    "MotionCue": 1,
    "RagdollCue": 2,
    "RagdollDesc": 2,
    "RagdollPart": 3,
    "RagdollState": 5,
    "ReplayReport": 4,
    "Restored": 2,
    "SceneBodyDesc": 1,
    "SceneForceDesc": 1,
    "SceneJointDesc": 3,
    "SkinDesc": 3,
    "Spring": 2,
    "Statistics": 5,
    "TickTimes": 8,
    "TrackDesc": 4,
    "TriangleMesh": 2,
    "Volume": 1,
}
"""How many of the first fields have no default. It never grows, so that old calls and pickles keep working."""

NAMES = {"EventSettings.persist": "persist_events"}

TYPES = {
    "BodyDifference.body": "int",
    "CharacterState.ground_body": '"Body | None"',
    "CustomForce.parameters": "Numbers",
    "ClothHit.cloth": '"Cloth | None"',
    "Divergence.body": "int | None",
    "Event.a": '"Body | None"',
    "Event.b": '"Body | None"',
    "Event.cloth": '"Cloth | None"',
    "Event.joint": '"Joint | None"',
    "SkinDesc.inverse_bind_matrices": "Sequence[ArrayLike] | NDArray[np.floating]",
    "WheelState.ground_body": '"Body | None"',
}

DEFAULTS = {
    "PhysicsSettings.bounds_max": "(1e6, 1e6, 1e6)",
    "PhysicsSettings.bounds_min": "(-1e6, -1e6, -1e6)",
    "RagdollDesc.forward": "(0, 0, 1)",
}
"""Plain tuples where a Vec3 would be, which a repr shows."""

COMPUTED = {"HeightField.columns", "HeightField.rows"}
"""Hand-written properties, not fields."""

ADDED = {
    "SceneDesc": "source: GltfSource | None = field(default=None, compare=False)\n"
    '"""A replay page takes its meshes from there."""'
}
"""Fields that C++ does not have."""

GIVEN = {"Wrench"}
REPORTED = {"BodyDifference", "BodyState", "CharacterState", "ForceInput", "MassProperties", "ReplayReport"}
"""Which way a record goes, whatever the methods suggest. A vector is given as any Numbers, and reported as a Vec3."""

BODY_PROPERTIES_BY_HAND = {"center_of_mass", "inertia", "layer", "mass"}
"""They read what was worked out, not what was described."""

BOUND_BY_HAND = {
    "add_asset",
    "clip_events",
    "dropped_event_count",
    "events",
    "hash",
    "poses",
    "ragdoll_events",
    "restore",
    "statistics",
    "step",
    "update",
}
BOUND_BY_HAND |= {"set_body_states", "set_character_motion_states", "smooth_from"}
NOT_BOUND = {
    "bodies",
    "cast_box",
    "cast_ray_all_into",
    "cast_sphere",
    "joint_matrix_count",
    "nodes",
    "overlap_box",
    "overlap_box_into",
    "overlap_point_into",
    "overlap_shape_into",
    "overlap_sphere",
    "overlap_sphere_into",
    "previous_poses",
    "user_data",
}
"""Methods for which the package has another way."""

MAY_GIVE_NONE = {"character_of", "set_environment", "vehicle_of"}
"""Methods that can fail, and can also succeed with a null handle."""

DOCS = {
    "AngularSpring": "Turns b towards `rest_rotation` in a's frame, in N m/rad and N m s/rad.",
    "AppliedForce": "What one generator did to one body.",
    "AxisControl": "What acts on one axis that the joint's type leaves free.",
    "AxisLock": "A world axis along or about which a dynamic body cannot move.",
    "BodyDesc": "All that a body is made from. Mass, centre of mass and inertia come from its shape and density "
    "unless given.",
    "ClipState": "The clip that a layer plays, with times in seconds. It is finished at its end, unless it loops.",
    "DebugOptions": "Which overlays to draw, and how large.",
    "Divergence": "The first tick that differs, and the `Body.id` that the first body to differ has in the recording.",
    "Drag": "N for each m/s, N for each (m/s)^2, and N m for each rad/s.",
    "DriveMode": "With ACCELERATION, stiffness and damping are multiplied by the mass or inertia that the axis moves.",
    "EndReason": "Why a contact or overlap ended. FILTERED is for a change of layer, motion, trigger flag or ignored "
    "pairs.",
    "Environment": "A gravity, with its air or water.",
    "Event": "Something that happened in a tick, or that a call caused.",
    "EventType": "What an Event tells of.",
    "GroundState": "A character is SLIDING on a slope that is too steep to stand on.",
    "Hit": "Where a ray or a cast shape meets a body. The distance is 0 if it starts inside.",
    "Inertia": "Moments in kg m^2 about the principal axes, and the rotation from those axes to the body's.",
    "JointDesc": "A joint controls where b's frame is in a's. To join a body to the world, give the world as the "
    "other end.",
    "JointSpring": "Pulls an axis towards `rest`, with a stiffness in N/m and a damping in N s/m.",
    "JointType": "A hinge turns about its frames' X axis, a slider moves along it, and a cone-twist twists about it.",
    "MassProperties": "What the solver uses while the body is dynamic. The centre of mass is in the body's frame.",
    "MotionType": "Static bodies stay, kinematic ones follow their velocity or targets, and forces move dynamic ones.",
    "NodeDesc": "`local` is in the parent's space, at rest.",
    "PlayDesc": "How a clip is played; see `Instance.play`.",
    "Presence": "Which of two snapshots have a body.",
    "RagdollControl": "What drives a ragdoll or a limb; see `Ragdoll.set_mode`.",
    "RagdollDesc": "The first part is the hips. `forward` and `up` are the figure's at rest, in the frame of the "
    "hips' node.",
    "RagdollMode": "Parts that follow the pose kinematically, that motors pull towards it, or that just fall.",
    "RagdollPart": "A body on a bone. `parent` is an earlier part; `riders` are further bones that keep their place "
    "on it.",
    "RagdollState": "The mode and the pose are those of the hips.",
    "ReplayReport": "With no divergence, the replay matched. `inexact_reason` is set if no match could be expected.",
    "Restored": "Whether the same calls will give the same bits again. A snapshot from another backend or version is "
    "not exact.",
    "RunState": "Unless it runs, a world's `update` takes no tick. While it is stopped, `step` is an error.",
    "SceneDesc": "Nodes, and all that hangs on them. To change one, use `dataclasses.replace`.",
    "SelfCollision": "Whether the parts of a ragdoll that are not neighbours collide.",
    "Settings": "All that can be changed while a world runs.",
    "SkinDesc": "Bones, with an (n, 4, 4) matrix from the meshes' space to each.",
    "TrackProperty": "What a track of a clip moves.",
    "WorldDesc": "The settings, and what is chosen once.",
    "Wrench": "A force in N at the centre of mass, and a torque in N m.",
    "BodyDesc.can_sleep": "Whether it stops being simulated while it rests.",
    "BodyDesc.gravity_factor": "Multiplies the world's gravity.",
    "BodyDesc.locks": "Axes that it cannot use.",
    "BodyDesc.motion": "Static, kinematic or dynamic.",
    "BodyDesc.shape": "With none, it moves but touches nothing.",
    "BodyDesc.user_data": "Any 64 bits of yours. Events and hits carry them.",
    # The comments of these speak of C++.
    "BodyDesc.layer": "By default TRIGGER for a trigger, and else the one named as its motion.",
    "Capacity.fixed": "It never grows, and going over is a LimitReachedError. Both counts must be given.",
    "WorldDesc.require_backend": 'If the backend cannot start: raise, instead of warning and falling back to "null".',
    "WorldDesc.threads": "0 is all cores. Results do not depend on it.",
    "BodyDifference": "How one body, given by its `Body.id`, differs between two snapshots: in m, rad, m/s and rad/s.",
    "JointFrames": "Each frame relative to its body's origin, or in the world if that is its end.",
    "Spring": "Joins a point of each body, in that body's frame, in N/m and N s/m. With the world at one end, it is "
    "anchored.",
    "CustomForce": "A generator of your own, by the name given to `World.define_force`.",
    "ForceInput": "What a generator of your own is told of one body. The centre of mass is in the world.",
    "RagdollCue": "As `Ragdoll.set_mode`.",
    "GetUpCue": "As `Ragdoll.get_up`.",
    "HitCue": "As `Ragdoll.hit`, for the part that the node moves with.",
    "MotionCue": "Sets the motion of a node's body.",
    "ImpulseCue": "Gives a node's body that many N s.",
    "ForceCue": "Switches one of the scene's forces.",
}
"""Docstrings for what has no comment in the schema, or one that holds for C++ alone."""
