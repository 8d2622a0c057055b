"""How C describes an asset: each list of SceneDesc is added to, read and changed one item at a time."""

from .c_layouts import Layout

SECTION = "asset_items"

ASSET_LISTS = {
    "nodes": "node",
    "bodies": "body",
    "joints": "joint",
    "clips": "clip",
    "skins": "skin",
    "ragdolls": "ragdoll",
    "forces": "force",
    "cues": "cue",
    "spring_chains": "spring_chain",
    "morphs": "morph",
    "colliders": "collider",
    "humanoid": "humanoid_bone",
    "rigging.overrides": "bone_override",
    "rigging.rigid_figures": "rigid_figure",
    "vehicles": "vehicle",
    "cloths": "cloth",
    "gravity.zones": "gravity_zone",
}
"""The path of each list, and what C calls one item. Their places are C's constants, so a new one goes last."""

ASSET_VALUES = {"scale", "gravity.world"}
"""The other fields, whose functions are written by hand."""

ADDED_BY_HAND = {"node"}
"""Items whose _add_ function was released with other parameters."""

ASSET_LAYOUTS = [
    Layout("sinew_skin_mesh", "SkinMesh", "never", [], section="skin_meshes"),
    Layout("sinew_node_desc", "NodeDesc", "struct_size", [], section=SECTION),
    Layout("sinew_scene_body_desc", "SceneBodyDesc", "struct_size", [], section=SECTION),
    Layout("sinew_joint_frames", "JointFrames", "never", [], section=SECTION),
    Layout("sinew_scene_joint_desc", "SceneJointDesc", "struct_size", [], section=SECTION),
    Layout("sinew_track_desc", "TrackDesc", "never", [], section=SECTION),
    Layout("sinew_value_track_desc", "ValueTrackDesc", "never", [], section=SECTION),
    Layout("sinew_clip_event_desc", "ClipEventDesc", "never", [], section=SECTION),
    Layout("sinew_vertex_track_desc", "VertexTrackDesc", "never", [], section=SECTION),
    Layout("sinew_clip_desc", "ClipDesc", "struct_size", [], section=SECTION),
    Layout("sinew_ragdoll_joint", "RagdollJoint", "never", [], section=SECTION),
    Layout("sinew_ragdoll_part", "RagdollPart", "never", [], section=SECTION),
    Layout("sinew_ragdoll_desc", "RagdollDesc", "struct_size", [], section=SECTION),
    Layout("sinew_scene_force_desc", "SceneForceDesc", "struct_size", [], section=SECTION),
    Layout("sinew_morph_desc", "MorphDesc", "struct_size", [], section=SECTION),
    Layout("sinew_scene_collider_desc", "SceneColliderDesc", "struct_size", [], section=SECTION),
    Layout("sinew_humanoid_bone", "HumanoidBone", "struct_size", [], section=SECTION),
    Layout("sinew_scene_vehicle_desc", "SceneVehicleDesc", "struct_size", [], section=SECTION),
    Layout("sinew_scene_cloth_desc", "SceneClothDesc", "struct_size", [], section=SECTION),
]
"""The structs of those items. Each points to the descriptions that it holds, which so may go on growing."""
