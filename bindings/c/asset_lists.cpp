// Generated from schema/ by ./dev generate. Do not edit.
#include "asset_list.hpp"

using namespace sinew;
using namespace sinew::c;

const AnyAssetList& sinew::c::asset_list(std::int32_t kind) {
    switch (kind) {
    case SINEW_ASSET_NODE:
        return AssetList<&SceneDesc::nodes>::erased;
    case SINEW_ASSET_BODY:
        return AssetList<&SceneDesc::bodies>::erased;
    case SINEW_ASSET_JOINT:
        return AssetList<&SceneDesc::joints>::erased;
    case SINEW_ASSET_CLIP:
        return AssetList<&SceneDesc::clips>::erased;
    case SINEW_ASSET_SKIN:
        return AssetList<&SceneDesc::skins>::erased;
    case SINEW_ASSET_RAGDOLL:
        return AssetList<&SceneDesc::ragdolls>::erased;
    case SINEW_ASSET_FORCE:
        return AssetList<&SceneDesc::forces>::erased;
    case SINEW_ASSET_CUE:
        return AssetList<&SceneDesc::cues>::erased;
    case SINEW_ASSET_SPRING_CHAIN:
        return AssetList<&SceneDesc::spring_chains>::erased;
    case SINEW_ASSET_MORPH:
        return AssetList<&SceneDesc::morphs>::erased;
    case SINEW_ASSET_COLLIDER:
        return AssetList<&SceneDesc::colliders>::erased;
    case SINEW_ASSET_HUMANOID_BONE:
        return AssetList<&SceneDesc::humanoid>::erased;
    case SINEW_ASSET_BONE_OVERRIDE:
        return AssetList<&SceneDesc::rigging, &RiggingDesc::overrides>::erased;
    case SINEW_ASSET_RIGID_FIGURE:
        return AssetList<&SceneDesc::rigging, &RiggingDesc::rigid_figures>::erased;
    case SINEW_ASSET_VEHICLE:
        return AssetList<&SceneDesc::vehicles>::erased;
    case SINEW_ASSET_CLOTH:
        return AssetList<&SceneDesc::cloths>::erased;
    case SINEW_ASSET_GRAVITY_ZONE:
        return AssetList<&SceneDesc::gravity, &SceneGravityDesc::zones>::erased;
    default:
        fail_enum("kind of item", kind, SINEW_ASSET_GRAVITY_ZONE);
    }
}

int sinew_asset_get_node(const sinew_asset* asset, uint32_t index, sinew_node_desc* out, size_t size) {
    return AssetList<&SceneDesc::nodes>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_node(sinew_asset* asset, uint32_t index, const sinew_node_desc* desc) {
    return AssetList<&SceneDesc::nodes>::set(__func__, asset, index, desc);
}

int sinew_asset_add_body(sinew_asset* asset, const sinew_scene_body_desc* desc) {
    return AssetList<&SceneDesc::bodies>::add(__func__, asset, desc);
}

int sinew_asset_get_body(const sinew_asset* asset, uint32_t index, sinew_scene_body_desc* out, size_t size) {
    return AssetList<&SceneDesc::bodies>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_body(sinew_asset* asset, uint32_t index, const sinew_scene_body_desc* desc) {
    return AssetList<&SceneDesc::bodies>::set(__func__, asset, index, desc);
}

int sinew_asset_add_joint(sinew_asset* asset, const sinew_scene_joint_desc* desc) {
    return AssetList<&SceneDesc::joints>::add(__func__, asset, desc);
}

int sinew_asset_get_joint(const sinew_asset* asset, uint32_t index, sinew_scene_joint_desc* out, size_t size) {
    return AssetList<&SceneDesc::joints>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_joint(sinew_asset* asset, uint32_t index, const sinew_scene_joint_desc* desc) {
    return AssetList<&SceneDesc::joints>::set(__func__, asset, index, desc);
}

int sinew_asset_add_clip(sinew_asset* asset, const sinew_clip_desc* desc) {
    return AssetList<&SceneDesc::clips>::add(__func__, asset, desc);
}

int sinew_asset_get_clip(const sinew_asset* asset, uint32_t index, sinew_clip_desc* out, size_t size) {
    return AssetList<&SceneDesc::clips>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_clip(sinew_asset* asset, uint32_t index, const sinew_clip_desc* desc) {
    return AssetList<&SceneDesc::clips>::set(__func__, asset, index, desc);
}

int sinew_asset_add_skin(sinew_asset* asset, const sinew_skin_desc* desc) {
    return AssetList<&SceneDesc::skins>::add(__func__, asset, desc);
}

int sinew_asset_get_skin(const sinew_asset* asset, uint32_t index, sinew_skin_desc* out, size_t size) {
    return AssetList<&SceneDesc::skins>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_skin(sinew_asset* asset, uint32_t index, const sinew_skin_desc* desc) {
    return AssetList<&SceneDesc::skins>::set(__func__, asset, index, desc);
}

int sinew_asset_add_ragdoll(sinew_asset* asset, const sinew_ragdoll_desc* desc) {
    return AssetList<&SceneDesc::ragdolls>::add(__func__, asset, desc);
}

int sinew_asset_get_ragdoll(const sinew_asset* asset, uint32_t index, sinew_ragdoll_desc* out, size_t size) {
    return AssetList<&SceneDesc::ragdolls>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_ragdoll(sinew_asset* asset, uint32_t index, const sinew_ragdoll_desc* desc) {
    return AssetList<&SceneDesc::ragdolls>::set(__func__, asset, index, desc);
}

int sinew_asset_add_force(sinew_asset* asset, const sinew_scene_force_desc* desc) {
    return AssetList<&SceneDesc::forces>::add(__func__, asset, desc);
}

int sinew_asset_get_force(const sinew_asset* asset, uint32_t index, sinew_scene_force_desc* out, size_t size) {
    return AssetList<&SceneDesc::forces>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_force(sinew_asset* asset, uint32_t index, const sinew_scene_force_desc* desc) {
    return AssetList<&SceneDesc::forces>::set(__func__, asset, index, desc);
}

int sinew_asset_add_cue(sinew_asset* asset, const sinew_cue_desc* desc) {
    return AssetList<&SceneDesc::cues>::add(__func__, asset, desc);
}

int sinew_asset_get_cue(const sinew_asset* asset, uint32_t index, sinew_cue_desc* out, size_t size) {
    return AssetList<&SceneDesc::cues>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_cue(sinew_asset* asset, uint32_t index, const sinew_cue_desc* desc) {
    return AssetList<&SceneDesc::cues>::set(__func__, asset, index, desc);
}

int sinew_asset_add_spring_chain(sinew_asset* asset, const sinew_spring_chain_desc* desc) {
    return AssetList<&SceneDesc::spring_chains>::add(__func__, asset, desc);
}

int sinew_asset_get_spring_chain(const sinew_asset* asset, uint32_t index, sinew_spring_chain_desc* out, size_t size) {
    return AssetList<&SceneDesc::spring_chains>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_spring_chain(sinew_asset* asset, uint32_t index, const sinew_spring_chain_desc* desc) {
    return AssetList<&SceneDesc::spring_chains>::set(__func__, asset, index, desc);
}

int sinew_asset_add_morph(sinew_asset* asset, const sinew_morph_desc* desc) {
    return AssetList<&SceneDesc::morphs>::add(__func__, asset, desc);
}

int sinew_asset_get_morph(const sinew_asset* asset, uint32_t index, sinew_morph_desc* out, size_t size) {
    return AssetList<&SceneDesc::morphs>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_morph(sinew_asset* asset, uint32_t index, const sinew_morph_desc* desc) {
    return AssetList<&SceneDesc::morphs>::set(__func__, asset, index, desc);
}

int sinew_asset_add_collider(sinew_asset* asset, const sinew_scene_collider_desc* desc) {
    return AssetList<&SceneDesc::colliders>::add(__func__, asset, desc);
}

int sinew_asset_get_collider(const sinew_asset* asset, uint32_t index, sinew_scene_collider_desc* out, size_t size) {
    return AssetList<&SceneDesc::colliders>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_collider(sinew_asset* asset, uint32_t index, const sinew_scene_collider_desc* desc) {
    return AssetList<&SceneDesc::colliders>::set(__func__, asset, index, desc);
}

int sinew_asset_add_humanoid_bone(sinew_asset* asset, const sinew_humanoid_bone* desc) {
    return AssetList<&SceneDesc::humanoid>::add(__func__, asset, desc);
}

int sinew_asset_get_humanoid_bone(const sinew_asset* asset, uint32_t index, sinew_humanoid_bone* out, size_t size) {
    return AssetList<&SceneDesc::humanoid>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_humanoid_bone(sinew_asset* asset, uint32_t index, const sinew_humanoid_bone* desc) {
    return AssetList<&SceneDesc::humanoid>::set(__func__, asset, index, desc);
}

int sinew_asset_add_bone_override(sinew_asset* asset, const sinew_bone_override* desc) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::overrides>::add(__func__, asset, desc);
}

int sinew_asset_get_bone_override(const sinew_asset* asset, uint32_t index, sinew_bone_override* out, size_t size) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::overrides>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_bone_override(sinew_asset* asset, uint32_t index, const sinew_bone_override* desc) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::overrides>::set(__func__, asset, index, desc);
}

int sinew_asset_add_rigid_figure(sinew_asset* asset, const sinew_skin_desc* desc) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::rigid_figures>::add(__func__, asset, desc);
}

int sinew_asset_get_rigid_figure(const sinew_asset* asset, uint32_t index, sinew_skin_desc* out, size_t size) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::rigid_figures>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_rigid_figure(sinew_asset* asset, uint32_t index, const sinew_skin_desc* desc) {
    return AssetList<&SceneDesc::rigging, &RiggingDesc::rigid_figures>::set(__func__, asset, index, desc);
}

int sinew_asset_add_vehicle(sinew_asset* asset, const sinew_scene_vehicle_desc* desc) {
    return AssetList<&SceneDesc::vehicles>::add(__func__, asset, desc);
}

int sinew_asset_get_vehicle(const sinew_asset* asset, uint32_t index, sinew_scene_vehicle_desc* out, size_t size) {
    return AssetList<&SceneDesc::vehicles>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_vehicle(sinew_asset* asset, uint32_t index, const sinew_scene_vehicle_desc* desc) {
    return AssetList<&SceneDesc::vehicles>::set(__func__, asset, index, desc);
}

int sinew_asset_add_cloth(sinew_asset* asset, const sinew_scene_cloth_desc* desc) {
    return AssetList<&SceneDesc::cloths>::add(__func__, asset, desc);
}

int sinew_asset_get_cloth(const sinew_asset* asset, uint32_t index, sinew_scene_cloth_desc* out, size_t size) {
    return AssetList<&SceneDesc::cloths>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_cloth(sinew_asset* asset, uint32_t index, const sinew_scene_cloth_desc* desc) {
    return AssetList<&SceneDesc::cloths>::set(__func__, asset, index, desc);
}

int sinew_asset_add_gravity_zone(sinew_asset* asset, const sinew_scene_force_desc* desc) {
    return AssetList<&SceneDesc::gravity, &SceneGravityDesc::zones>::add(__func__, asset, desc);
}

int sinew_asset_get_gravity_zone(const sinew_asset* asset, uint32_t index, sinew_scene_force_desc* out, size_t size) {
    return AssetList<&SceneDesc::gravity, &SceneGravityDesc::zones>::get(__func__, asset, index, out, size);
}

int sinew_asset_set_gravity_zone(sinew_asset* asset, uint32_t index, const sinew_scene_force_desc* desc) {
    return AssetList<&SceneDesc::gravity, &SceneGravityDesc::zones>::set(__func__, asset, index, desc);
}
