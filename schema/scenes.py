"""A scene: its instances, their nodes and cues, and the link to bodies."""

from math import inf

from .model import GAP, Alias, CFunction, Field, Handle, Method, Parameter, Record, Section

INSTANCES = Section(
    "instances",
    [
        Record(
            "SceneBodyDesc",
            [
                Field(1, "node", "optional[NodeIndex]"),
                Field(
                    2,
                    "body",
                    "BodyDesc",
                    doc="Its pose and velocities are relative to the node's position and rotation in the world, if it"
                    " has a node. All of it is in metres: no node's scale applies to it.",
                ),
            ],
            doc="A node has at most one solid body and one trigger. A trigger at or below the node of a solid"
            " body does not report it.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "SceneJointDesc",
            [
                Field(1, "type", "JointType", "Fixed"),
                Field(2, "a", "NodeIndex", doc="The node that the joint belongs to."),
                Field(3, "b", "NodeIndex"),
                Field(4, "frames", "JointFrames", doc="Relative to each node's position and rotation in the world."),
                Field(5, "controls", "list[AxisControl]"),
                Field(6, "break_force", "f32", inf, unit="N"),
                Field(7, "break_torque", "f32", inf, unit="N m"),
                Field(8, "collide", "bool"),
            ],
            doc="Joins two nodes. Each stands for the nearest solid body at or above it, or else for the "
            "world. The fields are those of JointDesc, and no node's scale applies to them.",
            stored=True,
            always_hashed=8,
        ),
        Record(
            "SceneForceDesc",
            [
                Field(1, "node", "optional[NodeIndex]"),
                Field(
                    2,
                    "force",
                    "ForceDesc",
                    doc="Its points, directions and volume are relative to the node's position and rotation in the "
                    "world, or else to the placement, and no scale applies to them. It is no spring, and lists no"
                    " bodies.",
                ),
            ],
            doc="A force generator that is placed as its instance is spawned, and then stays there.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "SceneGravityDesc",
            [
                Field(
                    1,
                    "world",
                    "optional[vec3]",
                    unit="m/s^2",
                    doc="Each spawn makes it the world's gravity. A new scene keeps one that is not the default.",
                ),
                Field(
                    2,
                    "zones",
                    "list[SceneForceDesc]",
                    doc="Each is a GravityZone, whose carrier becomes its node's trigger, or else its solid body.",
                ),
            ],
            doc="The gravity that an asset brings with it.",
        ),
        Record(
            "SceneColliderDesc",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "collider", "CompoundChild", doc="In the node's space and units, so that its scale applies."),
                Field(3, "body_node", "NodeIndex", doc="The node of its body: the same one, or one above it."),
                Field(4, "trigger", "bool", doc="Whether that is the node's trigger."),
            ],
            doc="A piece of a body's shape that follows a node, in pose and in scale. Once one has moved on its body, "
            "they together replace the described shape. With no described body, they get a static one.",
            stored=True,
        ),
        Record(
            "SceneVehicleDesc",
            [
                Field(1, "node", "NodeIndex", doc="Of its body, which is among the described ones."),
                Field(2, "vehicle", "VehicleDesc", doc="In the body's frame and in metres: no node's scale applies."),
                Field(3, "wheel_nodes", "list[NodeIndex]", doc="None, or for each wheel one below `node`."),
                Field(4, "thruster_nodes", "list[NodeIndex]", doc="Likewise for the thrusters."),
                Field(5, "input", "VehicleInput", doc="That it starts with."),
            ],
            doc="A vehicle. The node of each wheel and thruster moves from its rest as that part does.",
            stored=True,
        ),
        Record(
            "SceneClothDesc",
            [
                Field(1, "node", "NodeIndex", doc="It has at most one."),
                Field(
                    2,
                    "cloth",
                    "ClothDesc",
                    doc="Its vertices and pose are in the units of the nodes, and in the space of the node or "
                    "the skin's meshes.",
                ),
                Field(
                    3,
                    "skin",
                    "optional[u32]",
                    doc="The place in SceneDesc::skins of the skin that its skin_joints count in.",
                ),
            ],
            doc="A cloth whose pins follow a node, or the bones of a skin.",
            stored=True,
        ),
        Record(
            "SceneDesc",
            [
                Field(1, "nodes", "list[NodeDesc]"),
                Field(2, "bodies", "list[SceneBodyDesc]"),
                Field(3, "joints", "list[SceneJointDesc]"),
                Field(4, "clips", "list[ClipDesc]"),
                Field(5, "skins", "list[SkinDesc]"),
                Field(
                    6,
                    "ragdolls",
                    "list[RagdollDesc]",
                    doc="As authored, or from fit_ragdolls. Their parts are not among `bodies`.",
                ),
                Field(7, "forces", "list[SceneForceDesc]"),
                Field(8, "cues", "list[CueDesc]"),
                Field(9, "scale", "f32", 1, doc="Metres per unit of the nodes: a uniform scale above the roots."),
                Field(10, "spring_chains", "list[SpringChainDesc]"),
                Field(11, "morphs", "list[MorphDesc]"),
                Field(12, "colliders", "list[SceneColliderDesc]"),
                Field(13, "humanoid", "list[HumanoidBone]", doc="A VRM's table of bones. Only retargeting reads it."),
                Field(14, "rigging", "RiggingDesc"),
                Field(15, "vehicles", "list[SceneVehicleDesc]"),
                Field(17, "cloths", "list[SceneClothDesc]"),
                Field(19, "gravity", "SceneGravityDesc"),
            ],
        ),
        Alias(
            "AssetIndex",
            "u32",
            doc="A description that a scene has checked and prepared. The one that the scene was created from is 0.",
        ),
        Handle("Instance", 4, doc="A copy of an asset in a scene, with nodes, bodies and clip times of its own."),
        Record(
            "ClipEvent",
            [
                Field(1, "name", "text"),
                Field(2, "instance", "InstanceId"),
                Field(3, "layer", "u32"),
                Field(4, "clip", "ClipIndex"),
                Field(5, "time", "f32", unit="s", doc="into the clip, as described."),
                Field(6, "weight", "f32", doc="0 to 1: the playback's weight, less what fades take from it."),
                Field(7, "tick", "u64", doc="The world's tick count once the tick has run."),
                Field(8, "resimulated", "bool", doc="Its tick had run before, and a restore took the world back."),
            ],
            doc="A clip has passed one of its events.",
            stored=True,
            c="sized",
        ),
        Method(
            "add_asset",
            [Parameter("desc", "SceneDesc", by_reference=True)],
            "AssetIndex",
            doc="It gets the next index, or that of a removed asset like it. To restore a snapshot, a scene needs the "
            "same assets at the same indices.",
        ),
        Method(
            "remove_asset",
            [Parameter("asset", "AssetIndex")],
            doc="Frees an asset that has no instance, other than asset 0. A snapshot from before keeps it for as long "
            "as it lives, and a restore of that brings it back.",
            c=CFunction("sinew_scene_remove_asset"),
        ),
        Method(
            "has_asset",
            [Parameter("asset", "AssetIndex")],
            "bool",
            const=True,
            fails=False,
            c=CFunction("sinew_scene_has_asset"),
        ),
        Method(
            "spawn",
            [Parameter("asset", "AssetIndex"), Parameter("placement", "Pose", "{}", by_reference=True)],
            "InstanceId",
            c=CFunction("sinew_scene_spawn", "A copy of an asset, with nodes, bodies and clip times of its own."),
        ),
        Method(
            "despawn",
            [Parameter("instance", "InstanceId")],
            doc="Destroys its bodies, joints and forces, and unbinds other bodies. A later one of the asset "
            "takes over its nodes.",
            c=CFunction("sinew_instance_despawn"),
        ),
        Method(
            "contains",
            [Parameter("instance", "InstanceId")],
            "bool",
            const=True,
            fails=False,
            c=CFunction("sinew_instance_exists"),
        ),
        GAP,
        Method(
            "placement",
            [Parameter("instance", "InstanceId", "first_instance")],
            "Pose",
            doc="Where the origin of the asset is in the world.",
            const=True,
            c=CFunction("sinew_instance_get_placement"),
        ),
        Method(
            "set_placement",
            [Parameter("placement", "Pose", by_reference=True), Parameter("instance", "InstanceId", "first_instance")],
            doc="Teleports the instance with all the bodies of its nodes.",
            c=CFunction("sinew_instance_set_placement"),
        ),
        Method(
            "move_placement",
            [Parameter("target", "Pose", by_reference=True), Parameter("instance", "InstanceId", "first_instance")],
            doc="As move_node, for all of its roots at once.",
            c=CFunction("sinew_instance_move_placement"),
        ),
    ],
    header="scene.hpp",
    title="Instances. Those of one asset share its hierarchy, clips and shapes.",
    owner="Scene",
)

NODES = Section(
    "nodes",
    [
        Method(
            "nodes",
            [],
            "span[NodeDesc]",
            doc="Of all instances, despawned ones included, as described. Valid until the next spawn or restore.",
            const=True,
            fails=False,
        ),
        Method(
            "first_node",
            [Parameter("instance", "InstanceId")],
            "NodeIndex",
            doc="Add it to a node's index in the asset to get its index in the scene.",
            const=True,
            c=CFunction(
                "sinew_instance_get_first_node",
                "Returns what to add to a node's index in the asset to get its index in the scene.",
            ),
        ),
        Method(
            "find_node",
            [Parameter("name", "text_view"), Parameter("instance", "InstanceId", "first_instance")],
            "NodeIndex",
            doc="The first with that name.",
            const=True,
            c=CFunction("sinew_instance_find_node"),
        ),
        Method(
            "instance_of",
            [Parameter("node", "NodeIndex")],
            "InstanceId",
            const=True,
            c=CFunction("sinew_node_get_instance"),
        ),
        GAP,
        Method(
            "world_transform",
            [Parameter("node", "NodeIndex")],
            "Transform",
            doc="As simulated, in metres and without shear.",
            const=True,
            c=CFunction("sinew_node_get_world_transform"),
        ),
        Method(
            "local_transform",
            [Parameter("node", "NodeIndex")],
            "Transform",
            doc="As simulated, in the parent's space.",
            const=True,
            c=CFunction("sinew_node_get_local_transform"),
        ),
        Method(
            "local_transforms",
            [Parameter("first", "NodeIndex"), Parameter("transforms", "out_span[Transform]")],
            doc="The same for the nodes from `first` on, as many as `transforms` holds.",
            const=True,
        ),
        GAP,
        Method(
            "set_local_transform",
            [Parameter("node", "NodeIndex"), Parameter("transform", "Transform", by_reference=True)],
            doc="Sets the transform that the node has where no clip covers it. It is not interpolated, and "
            "teleports the node's own body and the bodies that follow nodes below it.",
            c=CFunction("sinew_node_set_local_transform"),
        ),
        Method(
            "set_world_transform",
            [Parameter("node", "NodeIndex"), Parameter("transform", "Transform", by_reference=True)],
            doc="The same, for the local transform that puts it there.",
            c=CFunction("sinew_node_set_world_transform"),
        ),
        Method(
            "move_node",
            [Parameter("node", "NodeIndex"), Parameter("target", "Transform", by_reference=True)],
            doc="Takes the node there over the next update's ticks, or in this tick when called from the tick"
            " callback, so that bodies follow with real velocities. A node that a dynamic body leads "
            "stays with that body.",
            c=CFunction("sinew_node_move"),
        ),
        Method(
            "move_nodes",
            [Parameter("first", "NodeIndex"), Parameter("targets", "span[Transform]")],
            doc="The same for the nodes from `first` on: a pose of your own. Like a clip's, it plays where "
            "get_up put the figure.",
        ),
        Method(
            "set_pose_hook",
            [Parameter("hook", "PoseHook")],
            doc="An empty one removes it.",
            fails=False,
        ),
    ],
    title="Nodes",
    owner="Scene",
)

INTERPOLATION = Section(
    "interpolation",
    [
        Method(
            "interpolated_transform",
            [Parameter("node", "NodeIndex")],
            "Transform",
            const=True,
            c=CFunction(
                "sinew_node_get_interpolated_transform", "For drawing: in the world, between the last two steps."
            ),
        ),
        Method(
            "interpolated_matrix",
            [Parameter("node", "NodeIndex")],
            "mat4",
            doc="With any shear.",
            const=True,
            c=CFunction("sinew_node_get_interpolated_matrix"),
        ),
        Method(
            "joint_matrices",
            [
                Parameter("skin", "size"),
                Parameter("matrices", "out_span[mat4]"),
                Parameter("instance", "InstanceId", "first_instance"),
            ],
            doc="One for each joint of SceneDesc::skins[skin]: from the mesh's space to the world.",
            const=True,
        ),
        Method(
            "joint_matrix_count",
            [Parameter("skin", "size"), Parameter("instance", "InstanceId", "first_instance")],
            "size",
            doc="How long `matrices` must be for that.",
            const=True,
        ),
        Method(
            "changed_nodes",
            [],
            "span[NodeIndex]",
            doc="Each once and in no fixed order: those to be drawn otherwise than after the update or step "
            "before the last. Valid until the next call that changes the scene.",
            const=True,
            fails=False,
            c=CFunction(
                "sinew_scene_get_changed_nodes",
                "Lists the nodes that are to be drawn otherwise than after the update before the last.",
            ),
        ),
    ],
    title="Drawing. These stand between the last two ticks, by World::interpolation_fraction().",
    owner="Scene",
)

LINKS = Section(
    "links",
    [
        Method(
            "bind",
            [Parameter("node", "NodeIndex"), Parameter("body", "BodyId")],
            doc="Links the two as they stand now. The node may have one solid body and one trigger, and a "
            "body one node.",
            c=CFunction(
                "sinew_node_bind_body",
                "Links the two as they stand. INVALID_STATE if the body has a node, or the node such a body.",
            ),
        ),
        Method(
            "unbind",
            [Parameter("body", "BodyId")],
            doc="The node stays where it is, as it does when its body is destroyed.",
            c=CFunction("sinew_body_unbind_node"),
        ),
        Method(
            "body_of",
            [Parameter("node", "NodeIndex")],
            "BodyId",
            doc="The solid body or ragdoll part and the trigger of that very node, or the null handle.",
            const=True,
            fails=False,
        ),
        Method("trigger_of", [Parameter("node", "NodeIndex")], "BodyId", const=True, fails=False),
        Method(
            "joint_of",
            [Parameter("node", "NodeIndex"), Parameter("which", "size", "0")],
            "JointId",
            doc="The described joint whose `a` is that node, or the null handle. If it has several, `which` "
            "counts them from 0. After those, the bone of a ragdoll part has the joint to its parent "
            "part.",
            const=True,
            fails=False,
        ),
        Method(
            "force_of",
            [Parameter("node", "NodeIndex")],
            "ForceId",
            doc="The first described force of that node, or the null handle.",
            const=True,
            fails=False,
        ),
        Method(
            "node_of",
            [Parameter("body", "BodyId")],
            "optional[NodeIndex]",
            doc="The body's node, which for a ragdoll part is its bone. For the sake of events, it still "
            "answers once the body is destroyed.",
            const=True,
            fails=False,
        ),
    ],
    title="Bodies and joints",
    owner="Scene",
)

CUES = Section(
    "cues",
    [
        Record(
            "RagdollCue",
            [
                Field(1, "ragdoll", "u32"),
                Field(2, "control", "RagdollControl"),
                Field(3, "limb", "optional[NodeIndex]"),
            ],
            doc="As Scene::set_ragdoll.",
            stored=True,
            always_hashed=3,
        ),
        Record(
            "GetUpCue",
            [
                Field(1, "ragdoll", "u32"),
                Field(2, "seconds", "f32", 0.6, unit="s"),
                Field(3, "clips", "list[ClipIndex]"),
            ],
            doc="As Scene::get_up, or with any clips as Scene::get_up_with.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "MotionCue",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "motion", "MotionType", "Dynamic"),
            ],
            doc="As World::set_motion, for the solid body of the node, which is no ragdoll's part.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "ImpulseCue",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "impulse", "vec3", unit="N s", doc="Along the axes of the instance's placement."),
            ],
            doc="As World::add_impulse, for the solid body or ragdoll part of the node, if that is dynamic by then.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "ForceCue",
            [
                Field(1, "force", "u32"),
                Field(2, "enabled", "bool", True),
            ],
            doc="As World::set_force_enabled.",
            stored=True,
            always_hashed=2,
        ),
        Record(
            "HitCue",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "impulse", "vec3", unit="N s", doc="Along the axes of the instance's placement."),
            ],
            doc="As Scene::hit, for the ragdoll part that the node moves with.",
            stored=True,
        ),
        Record(
            "VehicleCue",
            [
                Field(1, "node", "NodeIndex"),
                Field(2, "input", "VehicleInput"),
            ],
            doc="Sets the input of the vehicle that was described on the node.",
            stored=True,
        ),
        Record(
            "CueDesc",
            [
                Field(1, "time", "f64", doc="Simulated seconds since the instance was spawned."),
                Field(
                    2,
                    "action",
                    "variant[PlayDesc, RagdollCue, GetUpCue, MotionCue, ImpulseCue, ForceCue, HitCue, VehicleCue]",
                ),
            ],
            doc="It runs once, at the start of the tick that starts nearest to its time, and those of one "
            "time run in the order given. It is skipped if its body or force has been destroyed.",
            stored=True,
            always_hashed=2,
        ),
    ],
    header="cue.hpp",
)
