"""What the rules for C# cannot tell from the header. A new function or struct needs no entry to be generated."""

TYPE_NAMES = {
    "sinew_ring": "SnapshotRing",
    "sinew_settings": "WorldSettings",
    "sinew_generator": "ForceGenerator",
}

SAME_LAYOUT = {
    "sinew_vec3": "Vector3",
    "sinew_quat": "Quaternion",
    "sinew_mat4": "Matrix4x4",
    "sinew_pose": "Pose",
    "sinew_transform": "Transform",
    "sinew_ray": "Ray",
    "sinew_bone_weights": "BoneWeights",
    "sinew_debug_vertex": "DebugVertex",
}
"""Structs of System.Numerics, or written by hand, that have C's layout. Spans of them are not copied."""

STRUCTS_BY_HAND = {"sinew_error", "sinew_force_input", "sinew_debug_lists"}
STRUCTS_BY_HAND |= {"sinew_mesh_desc", "sinew_height_field_desc", "sinew_skin_desc"}

FUNCTIONS_BY_HAND = {"sinew_sync_transform", "sinew_sync_transforms", "sinew_articulation_drive"}
"""Those that the rules would get wrong. The ones that no rule fits are left out anyway."""

ENUM_NAMES = {
    "SINEW_OK": "ErrorCode",
    "SINEW_ASSET_NODE": "AssetItem",
    "SINEW_LAYER_AUTOMATIC": "Layer",
    "SINEW_LOCK_MOVE_X": "AxisLocks",
    "SINEW_DRAW_COLLIDERS": "DebugOverlays",
    "SINEW_FORCE_DIRECTIONAL_FIELD": "ForceType",
    "SINEW_ENVIRONMENT_EARTH": "EnvironmentPreset",  # System has an Environment.
}
"""By first constant."""

FLAGS = {"AxisLocks", "DebugOverlays"}

MEMBER_NAMES = {
    "sinew_version": "Library.get_version",
    "sinew_material_list": "Material.get_all",
    "sinew_hard_limit": "Limit.hard",
    "sinew_fixed_timestep": "World.get_fixed_timestep",
    "sinew_get_simulation_steps": "World.get_tick_count",
    "sinew_get_dropped_steps": "World.get_dropped_tick_count",
    "sinew_get_dropped_collision_count": "World.get_dropped_event_count",
    "sinew_bodies_smooth_from": "World.smooth_bodies_from",
    "sinew_snapshot_create": "World.take_snapshot",
    "sinew_ring_get_size": "SnapshotRing.get_count",
    "sinew_bodies_get_interpolated_poses": "World.get_interpolated_body_poses",
    "sinew_ik_set": "Ik.set_desc",
    "sinew_instance_get_root_motion_desc": "Instance.get_root_motion",
}

TYPES = {
    "sinew_world_get_run_state": "RunState",
    "sinew_world_set_run_state.state": "RunState",
    "sinew_world_set_environment.environment": "EnvironmentPreset",
    "sinew_asset_remove.kind": "AssetItem",
    "sinew_world_restore": "bool",
    "sinew_ring_restore": "bool",
    "sinew_profiles_switch_to": "bool",
    "sinew_profiles_reset": "bool",
    "sinew_instance_find_node": "Node",
    "sinew_instance_get_first_node": "Node",
    "sinew_node_get_parent.out": "Node",
    "sinew_body_get_node.out": "Node",
    "sinew_scene_get_changed_nodes.out": "Node",
    "sinew_ragdoll_get_bones.out": "Node",
    "sinew_asset_add_node.parent": "int?",
    "sinew_ragdoll_set_control.limb": "int?",
    "sinew_material_add.material": "Material",
}
"""What a number or pointer means: a function's result, or `function.parameter`. An `int?` is a node or none."""

DEFAULTS = {
    "sinew_shape_create_plane.offset": "0",
    "sinew_node_get_joint.which": "0",
    "sinew_instance_get_joint_matrices.skin": "0",
    "sinew_instance_get_clip_state.layer": "0",
    "sinew_ragdoll_set_control.limb": "null",
    "sinew_baker_create.origin": "null",
    "sinew_bodies_set_states.smoothing": "0",
    "sinew_characters_set_motion_states.smoothing": "0",
    "sinew_world_cast_cloth_ray.layers": "LayerMask.All",
}
"""Of parameters, beside those in the schema."""

FLAGGED_BY = {"sinew_joint_desc.frame_a": "has_frames", "sinew_joint_desc.frame_b": "has_frames"}

RESTORED = "Returns true if the same calls will give the same bits again, and false for another backend's snapshot."
DOCS = {
    "sinew_world": "Bodies, and all that acts on them. What only reads it may run on many threads at once.",
    "sinew_scene": "A world with nodes, which clips and bodies move. Nodes are counted over all instances.",
    "sinew_shape": "Immutable geometry, for any world and thread. What uses it keeps the geometry alive.",
    "sinew_snapshot": "All of a world's state at one tick. It is immutable, for any thread, and outlives its world.",
    "sinew_ring": "The last snapshots by tick, for rollback. It reuses their memory.",
    "sinew_profiles": "Named snapshots, of which one may be active.",
    "sinew_asset": "Nodes, bodies, joints, clips, skins and ragdolls, as a description that scenes copy.",
    "sinew_baker": "Turns what an instance's nodes do into a clip.",
    "sinew_batch": "Many worlds that are stepped, read and reset by one call, on the worker pool.",
    "sinew_worker_pool": "The threads that help worlds to step. Results do not depend on them.",
    "sinew_recording": "Every change of a world, for a replay. It is immutable, and for any thread.",
    "sinew_replay_page": "A run as one HTML file that plays it offline.",
    "sinew_library": "What belongs to the whole process.",
    "sinew_node": "One node of a scene. It converts to its index, which descriptions take.",
    "sinew_generator": "One force generator of any type. Each type converts to it.",
    "sinew_world_create": "An empty world. NOT_FOUND for an unknown backend.",
    "sinew_scene_create": "With one instance of the asset. No clip plays at first, and ragdolls are animated.",
    "sinew_world_get_run_state": "Whether updates run ticks.",
    "sinew_world_restore": f"Makes the world what the snapshot's was, handles included. Callbacks stay. {RESTORED}",
    "sinew_ring_restore": f"Takes the world back to that tick. NOT_FOUND names the ticks that are held. {RESTORED}",
    "sinew_profiles_switch_to": f"Restores the profile and makes it active. {RESTORED}",
    "sinew_cast_ray": "Finds the closest hit. Returns false for a miss.",
    "sinew_cloth_get_interpolated": "For drawing. Each span has one item for each vertex, or `normals` none.",
    "sinew_scene_get_local_transforms": "As simulated and each in its parent's space, for the nodes from `first` on.",
    "sinew_bodies_get_states": "Writes one state for each body.",
    "sinew_characters_get_motion_states": "Writes one state for each character.",
    "sinew_node_get_parent": "Null for a root.",
    "sinew_ragdoll_set_control": "For the limb of that node, or by default for the whole figure.",
    "sinew_ragdoll_pair_with_character": "The figure keeps its place on the character, unless its hips are dynamic. "
    "The default character parts them.",
    "sinew_world_set_environment": "Sets the gravity, and replaces the last environment's air or water. Returns the "
    "new one's, if it has any.",
    "sinew_asset_get_count": "Returns how many items of that kind it has.",
    "sinew_body_difference.body": "As in the first snapshot that has it. It is in no world, so compare its `Id`.",
    "sinew_joint_desc.point_b": "Where b's frame is instead.",
    "sinew_joint_desc.frame_a": "With frame_b, instead of the points and the axis: relative to a's origin.",
}
"""In place of a comment that is missing, or fits only C."""
