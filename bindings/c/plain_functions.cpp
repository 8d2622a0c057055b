// Generated from schema/ by ./dev generate. Do not edit.
#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

int sinew_settings_init(sinew_settings* settings, size_t size) {
    return initialise(__func__, settings, size, WorldDesc{});
}

int sinew_world_desc_init(sinew_world_desc* desc, size_t size) {
    return initialise(__func__, desc, size, WorldDesc{});
}

int sinew_material_set_rolling_friction(sinew_material* material, float rolling_friction) {
    return set_reserved(__func__, material, 0, rolling_friction);
}

int sinew_material_get_rolling_friction(const sinew_material* material, float* out) {
    return get_reserved(__func__, material, 0, out);
}

int sinew_material_set_spinning_friction(sinew_material* material, float spinning_friction) {
    return set_reserved(__func__, material, 1, spinning_friction);
}

int sinew_material_get_spinning_friction(const sinew_material* material, float* out) {
    return get_reserved(__func__, material, 1, out);
}

int sinew_body_desc_init(sinew_body_desc* desc, size_t size) {
    return initialise(__func__, desc, size, BodyDesc{});
}

int sinew_query_filter_init(sinew_query_filter* filter, size_t size) {
    return initialise(__func__, filter, size, QueryFilter{});
}

int sinew_joint_desc_init(sinew_joint_desc* desc, size_t size) {
    return initialise(__func__, desc, size, JointDesc{});
}

int sinew_character_desc_init(sinew_character_desc* desc, size_t size) {
    return initialise(__func__, desc, size, CharacterDesc{});
}

int sinew_load_options_init(sinew_load_options* options, size_t size) {
    return initialise(__func__, options, size, GltfOptions{});
}

int sinew_fit_options_init(sinew_fit_options* options, size_t size) {
    return initialise(__func__, options, size, FitOptions{});
}

int sinew_play_desc_init(sinew_play_desc* desc, size_t size) {
    return initialise(__func__, desc, size, PlayDesc{});
}

int sinew_ragdoll_control_init(sinew_ragdoll_control* control, size_t size) {
    return initialise(__func__, control, size, RagdollControl{});
}

int sinew_node_desc_init(sinew_node_desc* desc, size_t size) {
    return initialise(__func__, desc, size, NodeDesc{});
}

int sinew_scene_body_desc_init(sinew_scene_body_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneBodyDesc{});
}

int sinew_scene_joint_desc_init(sinew_scene_joint_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneJointDesc{});
}

int sinew_clip_desc_init(sinew_clip_desc* desc, size_t size) {
    return initialise(__func__, desc, size, ClipDesc{});
}

int sinew_ragdoll_desc_init(sinew_ragdoll_desc* desc, size_t size) {
    return initialise(__func__, desc, size, RagdollDesc{});
}

int sinew_scene_force_desc_init(sinew_scene_force_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneForceDesc{});
}

int sinew_morph_desc_init(sinew_morph_desc* desc, size_t size) {
    return initialise(__func__, desc, size, MorphDesc{});
}

int sinew_scene_collider_desc_init(sinew_scene_collider_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneColliderDesc{});
}

int sinew_humanoid_bone_init(sinew_humanoid_bone* bone, size_t size) {
    return initialise(__func__, bone, size, HumanoidBone{});
}

int sinew_scene_vehicle_desc_init(sinew_scene_vehicle_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneVehicleDesc{});
}

int sinew_scene_cloth_desc_init(sinew_scene_cloth_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SceneClothDesc{});
}

int sinew_root_motion_desc_init(sinew_root_motion_desc* desc, size_t size) {
    return initialise(__func__, desc, size, RootMotionDesc{});
}

int sinew_ik_desc_init(sinew_ik_desc* desc, size_t size) {
    return initialise(__func__, desc, size, IkDesc{});
}

int sinew_foot_planting_desc_init(sinew_foot_planting_desc* desc, size_t size) {
    return initialise(__func__, desc, size, FootPlantingDesc{});
}

int sinew_spring_chain_desc_init(sinew_spring_chain_desc* desc, size_t size) {
    return initialise(__func__, desc, size, SpringChainDesc{});
}

int sinew_ragdoll_settings_init(sinew_ragdoll_settings* settings, size_t size) {
    return initialise(__func__, settings, size, RagdollSettings{});
}

int sinew_bone_override_init(sinew_bone_override* override, size_t size) {
    return initialise(__func__, override, size, BoneOverride{});
}

int sinew_debug_options_init(sinew_debug_options* options, size_t size) {
    return initialise(__func__, options, size, DebugOptions{});
}

int sinew_articulation_desc_init(sinew_articulation_desc* desc, size_t size) {
    return initialise(__func__, desc, size, ArticulationDesc{});
}

int sinew_cloth_desc_init(sinew_cloth_desc* desc, size_t size) {
    return initialise(__func__, desc, size, ClothDesc{});
}

int sinew_decomposition_options_init(sinew_decomposition_options* options, size_t size) {
    return initialise(__func__, options, size, DecompositionOptions{});
}

int sinew_vehicle_desc_init(sinew_vehicle_desc* desc, size_t size) {
    return initialise(__func__, desc, size, VehicleDesc{});
}

int sinew_vehicle_input_init(sinew_vehicle_input* input, size_t size) {
    return initialise(__func__, input, size, VehicleInput{});
}

int sinew_world_get_run_state(const sinew_world* world) {
    return call(__func__, world, &World::run_state);
}

double sinew_get_dropped_time(const sinew_world* world) {
    return call(__func__, world, &World::dropped_time);
}

sinew_body sinew_body_create(sinew_world* world, const sinew_body_desc* desc) {
    return call(__func__, world, &World::create_body, desc);
}

int sinew_body_destroy(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::destroy_body, body);
}

int sinew_body_exists(const sinew_world* world, sinew_body body) {
    return call(__func__, world, static_cast<bool (World::*)(BodyId) const>(&World::contains), body);
}

int sinew_world_get_bodies(const sinew_world* world, sinew_body* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::bodies);
}

int sinew_body_get_desc(const sinew_world* world, sinew_body body, sinew_body_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::body_desc, body);
}

int sinew_body_get_state(const sinew_world* world, sinew_body body, sinew_body_state* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::body_state, body);
}

int sinew_body_get_mass_properties(const sinew_world* world, sinew_body body, sinew_mass_properties* out) {
    return get(__func__, world, out, &World::mass_properties, body);
}

int sinew_body_get_layer(const sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::layer, body);
}

int sinew_body_get_user_data(const sinew_world* world, sinew_body body, uint64_t* out) {
    return get(__func__, world, out, &World::user_data, body);
}

int sinew_body_get_pose(const sinew_world* world, sinew_body body, sinew_pose* out) {
    return get(__func__, world, out, &World::pose, body);
}

int sinew_body_get_interpolated_pose(const sinew_world* world, sinew_body body, sinew_pose* out) {
    return get(__func__, world, out, static_cast<Result<Pose> (World::*)(BodyId) const>(&World::interpolated_pose),
               body);
}

int sinew_body_set_pose(sinew_world* world, sinew_body body, sinew_pose pose) {
    return call(__func__, world, &World::set_pose, body, pose);
}

int sinew_body_move_kinematic(sinew_world* world, sinew_body body, sinew_pose target) {
    return call(__func__, world, &World::move_kinematic, body, target);
}

int sinew_body_set_linear_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_linear_velocity, body, velocity);
}

int sinew_body_set_angular_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_angular_velocity, body, velocity);
}

int sinew_body_wake(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::wake, body);
}

int sinew_body_put_to_sleep(sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::put_to_sleep, body);
}

int sinew_body_add_force(sinew_world* world, sinew_body body, sinew_vec3 newtons) {
    return call(__func__, world, &World::add_force, body, newtons);
}

int sinew_body_add_force_at(sinew_world* world, sinew_body body, sinew_vec3 newtons, sinew_vec3 point) {
    return call(__func__, world, &World::add_force_at, body, newtons, point);
}

int sinew_body_add_torque(sinew_world* world, sinew_body body, sinew_vec3 newton_metres) {
    return call(__func__, world, &World::add_torque, body, newton_metres);
}

int sinew_body_add_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds) {
    return call(__func__, world, &World::add_impulse, body, newton_seconds);
}

int sinew_body_add_impulse_at(sinew_world* world, sinew_body body, sinew_vec3 newton_seconds, sinew_vec3 point) {
    return call(__func__, world, &World::add_impulse_at, body, newton_seconds, point);
}

int sinew_body_add_angular_impulse(sinew_world* world, sinew_body body, sinew_vec3 newton_metre_seconds) {
    return call(__func__, world, &World::add_angular_impulse, body, newton_metre_seconds);
}

int sinew_body_set_shape(sinew_world* world, sinew_body body, const sinew_shape* shape) {
    return call(__func__, world, &World::set_shape, body, shape);
}

int sinew_body_set_motion(sinew_world* world, sinew_body body, int32_t motion) {
    return call(__func__, world, &World::set_motion, body, motion);
}

int sinew_body_set_material(sinew_world* world, sinew_body body, const sinew_material* material) {
    return call(__func__, world, &World::set_material, body, material);
}

int sinew_body_set_mass(sinew_world* world, sinew_body body, const float* mass) {
    return call(__func__, world, &World::set_mass, body, mass);
}

int sinew_body_set_center_of_mass(sinew_world* world, sinew_body body, const sinew_vec3* center) {
    return call(__func__, world, &World::set_center_of_mass, body, center);
}

int sinew_body_set_inertia(sinew_world* world, sinew_body body, const sinew_inertia* inertia) {
    return call(__func__, world, &World::set_inertia, body, inertia);
}

int sinew_body_set_linear_damping(sinew_world* world, sinew_body body, float damping) {
    return call(__func__, world, &World::set_linear_damping, body, damping);
}

int sinew_body_set_angular_damping(sinew_world* world, sinew_body body, float damping) {
    return call(__func__, world, &World::set_angular_damping, body, damping);
}

int sinew_body_set_gravity_factor(sinew_world* world, sinew_body body, float factor) {
    return call(__func__, world, &World::set_gravity_factor, body, factor);
}

int sinew_body_set_locks(sinew_world* world, sinew_body body, uint32_t locks) {
    return call(__func__, world, &World::set_locks, body, locks);
}

int sinew_body_set_continuous(sinew_world* world, sinew_body body, bool continuous) {
    return call(__func__, world, &World::set_continuous, body, continuous);
}

int sinew_body_set_gyroscopic(sinew_world* world, sinew_body body, bool gyroscopic) {
    return call(__func__, world, &World::set_gyroscopic, body, gyroscopic);
}

int sinew_body_set_can_sleep(sinew_world* world, sinew_body body, bool can_sleep) {
    return call(__func__, world, &World::set_can_sleep, body, can_sleep);
}

int sinew_body_set_trigger(sinew_world* world, sinew_body body, bool trigger) {
    return call(__func__, world, &World::set_trigger, body, trigger);
}

int sinew_body_set_persist_events(sinew_world* world, sinew_body body, bool persist) {
    return call(__func__, world, &World::set_persist_events, body, persist);
}

int sinew_body_set_layer(sinew_world* world, sinew_body body, int32_t layer) {
    return call(__func__, world, &World::set_layer, body, layer);
}

int sinew_body_set_user_data(sinew_world* world, sinew_body body, uint64_t user_data) {
    return call(__func__, world, &World::set_user_data, body, user_data);
}

int sinew_body_set_enabled(sinew_world* world, sinew_body body, bool enabled) {
    return call(__func__, world, &World::set_enabled, body, enabled);
}

int sinew_body_set_query_only(sinew_world* world, sinew_body body, bool query_only) {
    return call(__func__, world, &World::set_query_only, body, query_only);
}

int sinew_body_set_impact_threshold(sinew_world* world, sinew_body body, const float* speed) {
    return call(__func__, world, &World::set_impact_threshold, body, speed);
}

int sinew_body_set_surface_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_surface_velocity, body, velocity);
}

int sinew_body_set_surface_angular_velocity(sinew_world* world, sinew_body body, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_surface_angular_velocity, body, velocity);
}

int sinew_body_set_one_way(sinew_world* world, sinew_body body, sinew_vec3 direction) {
    return call(__func__, world, &World::set_one_way, body, direction);
}

int sinew_body_set_modify_contacts(sinew_world* world, sinew_body body, bool modify) {
    return call(__func__, world, &World::set_modify_contacts, body, modify);
}

sinew_joint sinew_joint_create(sinew_world* world, const sinew_joint_desc* desc) {
    return call(__func__, world, &World::create_joint, desc);
}

int sinew_joint_destroy(sinew_world* world, sinew_joint joint) {
    return call(__func__, world, &World::destroy_joint, joint);
}

int sinew_joint_exists(const sinew_world* world, sinew_joint joint) {
    return call(__func__, world, static_cast<bool (World::*)(JointId) const>(&World::contains), joint);
}

int sinew_world_get_joints(const sinew_world* world, sinew_joint* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::joints);
}

int sinew_joint_get_desc(const sinew_world* world, sinew_joint joint, sinew_joint_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::joint_desc, joint);
}

int sinew_joint_get_position(const sinew_world* world, sinew_joint joint, int32_t axis, float* out) {
    return get(__func__, world, out, &World::joint_position, joint, axis);
}

int sinew_joint_get_velocity(const sinew_world* world, sinew_joint joint, int32_t axis, float* out) {
    return get(__func__, world, out, &World::joint_velocity, joint, axis);
}

int sinew_joint_get_load(const sinew_world* world, sinew_joint joint, sinew_wrench* out) {
    return get(__func__, world, out, &World::joint_load, joint);
}

int sinew_joint_is_broken(const sinew_world* world, sinew_joint joint) {
    return call(__func__, world, &World::is_broken, joint);
}

int sinew_joint_set_enabled(sinew_world* world, sinew_joint joint, bool enabled) {
    return call(__func__, world, &World::set_joint_enabled, joint, enabled);
}

int sinew_joint_set_limit(sinew_world* world, sinew_joint joint, const sinew_limit* limit, int32_t axis) {
    return call(__func__, world, &World::set_joint_limit, joint, limit, axis);
}

int sinew_joint_set_spring(sinew_world* world, sinew_joint joint, const sinew_joint_spring* spring, int32_t axis) {
    return call(__func__, world, &World::set_joint_spring, joint, spring, axis);
}

int sinew_joint_set_motor(sinew_world* world, sinew_joint joint, const sinew_motor* motor, int32_t axis) {
    return call(__func__, world, &World::set_joint_motor, joint, motor, axis);
}

int sinew_joint_set_break_limits(sinew_world* world, sinew_joint joint, float newtons, float newton_metres) {
    return call(__func__, world, &World::set_joint_break_limits, joint, newtons, newton_metres);
}

int sinew_joint_set_collide(sinew_world* world, sinew_joint joint, bool collide) {
    return call(__func__, world, &World::set_joint_collide, joint, collide);
}

int sinew_joint_set_user_data(sinew_world* world, sinew_joint joint, uint64_t user_data) {
    return call(__func__, world, &World::set_joint_user_data, joint, user_data);
}

int sinew_world_get_gravity_at(const sinew_world* world, sinew_vec3 point, int32_t layer, sinew_vec3* out) {
    return get(__func__, world, out, &World::gravity_at, point, layer);
}

sinew_force sinew_force_create(sinew_world* world, const sinew_force_desc* desc) {
    return call(__func__, world, &World::create_force, desc);
}

int sinew_force_destroy(sinew_world* world, sinew_force force) {
    return call(__func__, world, &World::destroy_force, force);
}

int sinew_force_exists(const sinew_world* world, sinew_force force) {
    return call(__func__, world, static_cast<bool (World::*)(ForceId) const>(&World::contains), force);
}

int sinew_world_get_forces(const sinew_world* world, sinew_force* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::forces);
}

int sinew_force_get_desc(const sinew_world* world, sinew_force force, sinew_force_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::force_desc, force);
}

int sinew_force_set_desc(sinew_world* world, sinew_force force, const sinew_force_desc* desc) {
    return call(__func__, world, &World::set_force, force, desc);
}

int sinew_force_set_enabled(sinew_world* world, sinew_force force, bool enabled) {
    return call(__func__, world, &World::set_force_enabled, force, enabled);
}

int sinew_force_set_strength(sinew_world* world, sinew_force force, float strength) {
    return call(__func__, world, &World::set_force_strength, force, strength);
}

int sinew_world_set_force_inspection(sinew_world* world, bool on) {
    return call(__func__, world, &World::set_force_inspection, on);
}

int sinew_world_get_force_inspection(const sinew_world* world) {
    return call(__func__, world, &World::force_inspection);
}

int sinew_body_get_applied_forces(const sinew_world* world, sinew_body body, sinew_applied_force* out,
                                  size_t capacity) {
    return list(__func__, world, out, capacity, &World::applied_forces, body);
}

sinew_character sinew_character_create(sinew_world* world, const sinew_character_desc* desc) {
    return call(__func__, world, &World::create_character, desc);
}

int sinew_character_destroy(sinew_world* world, sinew_character character) {
    return call(__func__, world, &World::destroy_character, character);
}

int sinew_character_exists(const sinew_world* world, sinew_character character) {
    return call(__func__, world, static_cast<bool (World::*)(CharacterId) const>(&World::contains), character);
}

int sinew_world_get_characters(const sinew_world* world, sinew_character* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::characters);
}

int sinew_character_get_desc(const sinew_world* world, sinew_character character, sinew_character_desc* out,
                             size_t size) {
    return get_sized(__func__, world, out, size, &World::character_desc, character);
}

int sinew_character_set_desc(sinew_world* world, sinew_character character, const sinew_character_desc* desc) {
    return call(__func__, world, &World::set_character, character, desc);
}

int sinew_character_get_state(const sinew_world* world, sinew_character character, sinew_character_state* out,
                              size_t size) {
    return get_sized(__func__, world, out, size, &World::character_state, character);
}

int sinew_character_get_interpolated_pose(const sinew_world* world, sinew_character character, sinew_pose* out) {
    return get(__func__, world, out, static_cast<Result<Pose> (World::*)(CharacterId) const>(&World::interpolated_pose),
               character);
}

sinew_body sinew_character_get_body(const sinew_world* world, sinew_character character) {
    return call(__func__, world, &World::character_body, character);
}

int sinew_body_get_character(const sinew_world* world, sinew_body body, sinew_character* out) {
    return get(__func__, world, out, &World::character_of, body);
}

int sinew_character_set_walk_velocity(sinew_world* world, sinew_character character, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_walk_velocity, character, velocity);
}

int sinew_character_set_facing(sinew_world* world, sinew_character character, float facing) {
    return call(__func__, world, &World::set_facing, character, facing);
}

int sinew_character_jump(sinew_world* world, sinew_character character, float speed) {
    return call(__func__, world, &World::jump, character, speed);
}

int sinew_character_launch(sinew_world* world, sinew_character character, sinew_vec3 velocity) {
    return call(__func__, world, &World::launch, character, velocity);
}

int sinew_character_set_crouching(sinew_world* world, sinew_character character, bool crouching) {
    return call(__func__, world, &World::set_crouching, character, crouching);
}

int sinew_character_teleport(sinew_world* world, sinew_character character, sinew_vec3 position) {
    return call(__func__, world, &World::teleport, character, position);
}

int sinew_character_add_impulse(sinew_world* world, sinew_character character, sinew_vec3 impulse) {
    return call(__func__, world, &World::add_character_impulse, character, impulse);
}

int sinew_character_set_velocity(sinew_world* world, sinew_character character, sinew_vec3 velocity) {
    return call(__func__, world, &World::set_character_velocity, character, velocity);
}

int sinew_character_set_up(sinew_world* world, sinew_character character, sinew_vec3 up) {
    return call(__func__, world, &World::set_character_up, character, up);
}

int sinew_world_set_layers_collide(sinew_world* world, int32_t a, int32_t b, bool collide) {
    return call(__func__, world, &World::set_layers_collide, a, b, collide);
}

int sinew_world_get_layers_collide(const sinew_world* world, int32_t a, int32_t b) {
    return call(__func__, world, &World::layers_collide, a, b);
}

int sinew_world_set_pair_ignored(sinew_world* world, sinew_body a, sinew_body b, bool ignored) {
    return call(__func__, world, &World::set_pair_ignored, a, b, ignored);
}

int sinew_world_is_pair_ignored(const sinew_world* world, sinew_body a, sinew_body b) {
    return call(__func__, world, &World::is_pair_ignored, a, b);
}

int sinew_body_is_touching(const sinew_world* world, sinew_body a, sinew_body b) {
    return call(__func__, world, &World::is_touching, a, b);
}

int sinew_body_get_touching(const sinew_world* world, sinew_body body, sinew_body* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::touching, body);
}

int sinew_body_get_contact_points(const sinew_world* world, sinew_body a, sinew_body b, sinew_contact_point* out,
                                  size_t capacity) {
    return list(__func__, world, out, capacity, &World::contact_points, a, b);
}

int sinew_body_get_contact_impulse(const sinew_world* world, sinew_body body, sinew_body other, sinew_vec3* out) {
    return get(__func__, world, out, &World::contact_impulse, body, other);
}

int sinew_body_set_history_ticks(sinew_world* world, sinew_body body, uint32_t ticks) {
    return call(__func__, world, &World::set_history_ticks, body, ticks);
}

int sinew_body_get_history_ticks(const sinew_world* world, sinew_body body) {
    return call(__func__, world, &World::history_ticks, body);
}

int sinew_body_get_point_velocity(const sinew_world* world, sinew_body body, sinew_vec3 point, sinew_vec3* out) {
    return get(__func__, world, out, &World::point_velocity, body, point);
}

sinew_cosmetic_body sinew_cosmetic_body_create(sinew_world* world, const sinew_body_desc* desc) {
    return call(__func__, world, &World::create_cosmetic_body, desc);
}

int sinew_cosmetic_body_destroy(sinew_world* world, sinew_cosmetic_body body) {
    return call(__func__, world, &World::destroy_cosmetic_body, body);
}

int sinew_cosmetic_body_exists(const sinew_world* world, sinew_cosmetic_body body) {
    return call(__func__, world, static_cast<bool (World::*)(CosmeticBodyId) const>(&World::contains), body);
}

int sinew_world_get_cosmetic_bodies(const sinew_world* world, sinew_cosmetic_body* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cosmetic_bodies);
}

int sinew_cosmetic_body_get_desc(const sinew_world* world, sinew_cosmetic_body body, sinew_body_desc* out,
                                 size_t size) {
    return get_sized(__func__, world, out, size, &World::cosmetic_body_desc, body);
}

int sinew_cosmetic_body_get_state(const sinew_world* world, sinew_cosmetic_body body, sinew_body_state* out,
                                  size_t size) {
    return get_sized(__func__, world, out, size, &World::cosmetic_body_state, body);
}

int sinew_cosmetic_body_get_interpolated_pose(const sinew_world* world, sinew_cosmetic_body body, sinew_pose* out) {
    return get(__func__, world, out,
               static_cast<Result<Pose> (World::*)(CosmeticBodyId) const>(&World::interpolated_pose), body);
}

int sinew_world_get_interpolated_cosmetic_poses(const sinew_world* world, sinew_pose* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::interpolated_cosmetic_poses);
}

int sinew_cosmetic_body_add_impulse(sinew_world* world, sinew_cosmetic_body body, sinew_vec3 newton_seconds,
                                    const sinew_vec3* point) {
    return call(__func__, world, &World::add_cosmetic_impulse, body, newton_seconds, point);
}

int sinew_world_is_resimulating(const sinew_world* world) {
    return call(__func__, world, &World::is_resimulating);
}

int sinew_scene_remove_asset(sinew_world* scene, uint32_t asset) {
    return call(__func__, scene, &Scene::remove_asset, asset);
}

int sinew_scene_has_asset(const sinew_world* scene, uint32_t asset) {
    return call(__func__, scene, &Scene::has_asset, asset);
}

sinew_instance sinew_scene_spawn(sinew_world* scene, uint32_t asset, sinew_pose placement) {
    return call(__func__, scene, &Scene::spawn, asset, placement);
}

int sinew_instance_despawn(sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::despawn, instance);
}

int sinew_instance_exists(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, static_cast<bool (Scene::*)(InstanceId) const>(&Scene::contains), instance);
}

int sinew_instance_get_placement(const sinew_world* scene, sinew_instance instance, sinew_pose* out) {
    return get(__func__, scene, out, &Scene::placement, instance);
}

int sinew_instance_set_placement(sinew_world* scene, sinew_instance instance, sinew_pose placement) {
    return call(__func__, scene, &Scene::set_placement, placement, instance);
}

int sinew_instance_move_placement(sinew_world* scene, sinew_instance instance, sinew_pose target) {
    return call(__func__, scene, &Scene::move_placement, target, instance);
}

int sinew_instance_get_first_node(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::first_node, instance);
}

int sinew_instance_find_node(const sinew_world* scene, sinew_instance instance, const char* name) {
    return call(__func__, scene, &Scene::find_node, name, instance);
}

sinew_instance sinew_node_get_instance(const sinew_world* scene, uint32_t node) {
    return call(__func__, scene, &Scene::instance_of, node);
}

int sinew_node_get_world_transform(const sinew_world* scene, uint32_t node, sinew_transform* out) {
    return get(__func__, scene, out, &Scene::world_transform, node);
}

int sinew_node_get_local_transform(const sinew_world* scene, uint32_t node, sinew_transform* out) {
    return get(__func__, scene, out, &Scene::local_transform, node);
}

int sinew_node_set_local_transform(sinew_world* scene, uint32_t node, sinew_transform transform) {
    return call(__func__, scene, &Scene::set_local_transform, node, transform);
}

int sinew_node_set_world_transform(sinew_world* scene, uint32_t node, sinew_transform transform) {
    return call(__func__, scene, &Scene::set_world_transform, node, transform);
}

int sinew_node_move(sinew_world* scene, uint32_t node, sinew_transform target) {
    return call(__func__, scene, &Scene::move_node, node, target);
}

int sinew_node_get_interpolated_transform(const sinew_world* scene, uint32_t node, sinew_transform* out) {
    return get(__func__, scene, out, &Scene::interpolated_transform, node);
}

int sinew_node_get_interpolated_matrix(const sinew_world* scene, uint32_t node, sinew_mat4* out) {
    return get(__func__, scene, out, &Scene::interpolated_matrix, node);
}

int sinew_scene_get_changed_nodes(const sinew_world* scene, uint32_t* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::changed_nodes);
}

int sinew_node_bind_body(sinew_world* scene, uint32_t node, sinew_body body) {
    return call(__func__, scene, &Scene::bind, node, body);
}

int sinew_body_unbind_node(sinew_world* scene, sinew_body body) {
    return call(__func__, scene, &Scene::unbind, body);
}

int sinew_instance_find_clip(const sinew_world* scene, sinew_instance instance, const char* name) {
    return call(__func__, scene, &Scene::find_clip, name, instance);
}

int sinew_instance_play(sinew_world* scene, sinew_instance instance, const sinew_play_desc* desc) {
    return call(__func__, scene, &Scene::play, desc, instance);
}

int sinew_instance_stop_clip(sinew_world* scene, sinew_instance instance, uint32_t layer, float fade) {
    return call(__func__, scene, &Scene::stop_clip, layer, fade, instance);
}

int sinew_instance_set_clip_speed(sinew_world* scene, sinew_instance instance, uint32_t layer, float speed) {
    return call(__func__, scene, &Scene::set_clip_speed, speed, layer, instance);
}

int sinew_instance_set_clip_weight(sinew_world* scene, sinew_instance instance, uint32_t layer, float weight) {
    return call(__func__, scene, &Scene::set_clip_weight, weight, layer, instance);
}

int sinew_instance_set_blend(sinew_world* scene, sinew_instance instance, uint32_t layer, float x, float y,
                             float seconds) {
    return call(__func__, scene, &Scene::set_blend, x, y, seconds, layer, instance);
}

int sinew_scene_get_clip_events(const sinew_world* scene, sinew_clip_event* out, size_t capacity, size_t size) {
    return list_sized(__func__, scene, out, capacity, size, &Scene::clip_events);
}

int sinew_instance_set_sampling_interval(sinew_world* scene, sinew_instance instance, uint32_t ticks) {
    return call(__func__, scene, &Scene::set_sampling_interval, ticks, instance);
}

int sinew_instance_get_sampling_interval(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::sampling_interval, instance);
}

int sinew_node_get_morph_weights(const sinew_world* scene, uint32_t node, float* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::morph_weights, node);
}

int sinew_node_get_interpolated_morph_weights(const sinew_world* scene, uint32_t node, float* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::interpolated_morph_weights, node);
}

int sinew_node_set_morph_weights(sinew_world* scene, uint32_t node, const float* weights, size_t count) {
    return call(__func__, scene, &Scene::set_morph_weights, node, Items{weights, count, "`weights`"});
}

int sinew_instance_set_root_motion(sinew_world* scene, sinew_instance instance, const sinew_root_motion_desc* desc) {
    return call(__func__, scene, &Scene::set_root_motion, desc, instance);
}

int sinew_instance_get_root_motion_desc(const sinew_world* scene, sinew_instance instance, sinew_root_motion_desc* out,
                                        size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::root_motion_desc, instance);
}

int sinew_instance_take_root_motion(sinew_world* scene, sinew_instance instance, sinew_pose* out) {
    return get(__func__, scene, out, &Scene::take_root_motion, instance);
}

sinew_ik sinew_ik_create(sinew_world* scene, const sinew_ik_desc* desc) {
    return call(__func__, scene, &Scene::create_ik, desc);
}

int sinew_ik_destroy(sinew_world* scene, sinew_ik ik) {
    return call(__func__, scene, &Scene::destroy_ik, ik);
}

int sinew_ik_exists(const sinew_world* scene, sinew_ik ik) {
    return call(__func__, scene, static_cast<bool (Scene::*)(IkId) const>(&Scene::contains), ik);
}

int sinew_instance_get_iks(const sinew_world* scene, sinew_instance instance, sinew_ik* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::iks, instance);
}

int sinew_ik_get_desc(const sinew_world* scene, sinew_ik ik, sinew_ik_desc* out, size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::ik_desc, ik);
}

int sinew_ik_set(sinew_world* scene, sinew_ik ik, const sinew_ik_desc* desc) {
    return call(__func__, scene, &Scene::set_ik, ik, desc);
}

int sinew_ik_set_target(sinew_world* scene, sinew_ik ik, sinew_vec3 target) {
    return call(__func__, scene, &Scene::set_ik_target, ik, target);
}

int sinew_ik_set_weight(sinew_world* scene, sinew_ik ik, float weight) {
    return call(__func__, scene, &Scene::set_ik_weight, ik, weight);
}

int sinew_instance_set_foot_planting(sinew_world* scene, sinew_instance instance,
                                     const sinew_foot_planting_desc* desc) {
    return call(__func__, scene, &Scene::set_foot_planting, desc, instance);
}

int sinew_instance_get_foot_planting(const sinew_world* scene, sinew_instance instance, sinew_foot_planting_desc* out,
                                     size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::foot_planting, instance);
}

int sinew_instance_set_spring_weight(sinew_world* scene, sinew_instance instance, float weight) {
    return call(__func__, scene, &Scene::set_spring_weight, weight, instance);
}

int sinew_instance_get_spring_weight(const sinew_world* scene, sinew_instance instance, float* out) {
    return get(__func__, scene, out, &Scene::spring_weight, instance);
}

int sinew_instance_get_ragdolls(const sinew_world* scene, sinew_instance instance, sinew_ragdoll* out,
                                size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::ragdolls, instance);
}

int sinew_ragdoll_get_state(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_ragdoll_state* out, size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::ragdoll_state, ragdoll);
}

int sinew_ragdoll_get_parts(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_body* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::ragdoll_parts, ragdoll);
}

int sinew_ragdoll_get_bones(const sinew_world* scene, sinew_ragdoll ragdoll, uint32_t* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::ragdoll_bones, ragdoll);
}

int sinew_ragdoll_get_joints(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_joint* out, size_t capacity) {
    return list(__func__, scene, out, capacity, &Scene::ragdoll_joints, ragdoll);
}

int sinew_scene_get_ragdoll_events(const sinew_world* scene, sinew_ragdoll_event* out, size_t capacity, size_t size) {
    return list_sized(__func__, scene, out, capacity, size, &Scene::ragdoll_events);
}

int sinew_ragdoll_hit(sinew_world* scene, sinew_ragdoll ragdoll, sinew_body part, sinew_vec3 impulse,
                      const sinew_vec3* point) {
    return call(__func__, scene, &Scene::hit, ragdoll, part, impulse, point);
}

int sinew_ragdoll_get_up(sinew_world* scene, sinew_ragdoll ragdoll, float seconds) {
    return call(__func__, scene, &Scene::get_up, ragdoll, seconds);
}

int sinew_ragdoll_get_up_with(sinew_world* scene, sinew_ragdoll ragdoll, const uint32_t* clips, size_t count,
                              float seconds) {
    return call(__func__, scene, &Scene::get_up_with, ragdoll, Items{clips, count, "`clips`"}, seconds);
}

int sinew_ragdoll_get_settings(const sinew_world* scene, sinew_ragdoll ragdoll, sinew_ragdoll_settings* out,
                               size_t size) {
    return get_sized(__func__, scene, out, size, &Scene::ragdoll_settings, ragdoll);
}

int sinew_ragdoll_set_settings(sinew_world* scene, sinew_ragdoll ragdoll, const sinew_ragdoll_settings* settings) {
    return call(__func__, scene, &Scene::set_ragdoll_settings, ragdoll, settings);
}

sinew_cloth sinew_cloth_create(sinew_world* world, const sinew_cloth_desc* desc) {
    return call(__func__, world, &World::create_cloth, desc);
}

int sinew_cloth_destroy(sinew_world* world, sinew_cloth cloth) {
    return call(__func__, world, &World::destroy_cloth, cloth);
}

int sinew_cloth_exists(const sinew_world* world, sinew_cloth cloth) {
    return call(__func__, world, static_cast<bool (World::*)(ClothId) const>(&World::contains), cloth);
}

int sinew_world_get_cloths(const sinew_world* world, sinew_cloth* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cloths);
}

int sinew_world_find_cloth(const sinew_world* world, uint32_t game_id, sinew_cloth* out) {
    return get(__func__, world, out, &World::find_cloth, game_id);
}

int sinew_cloth_get_desc(const sinew_world* world, sinew_cloth cloth, sinew_cloth_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::cloth_desc, cloth);
}

int sinew_cloth_get_state(const sinew_world* world, sinew_cloth cloth, sinew_cloth_state* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::cloth_state, cloth);
}

int sinew_cloth_get_touching(const sinew_world* world, sinew_cloth cloth, sinew_body* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cloth_touching, cloth);
}

int sinew_cloth_get_positions(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cloth_positions, cloth);
}

int sinew_cloth_get_velocities(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cloth_velocities, cloth);
}

int sinew_cloth_get_normals(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::cloth_normals, cloth);
}

int sinew_cloth_get_interpolated_positions(const sinew_world* world, sinew_cloth cloth, sinew_vec3* out,
                                           size_t capacity) {
    return list(__func__, world, out, capacity, &World::interpolated_cloth_positions, cloth);
}

int sinew_cloth_move(sinew_world* world, sinew_cloth cloth, sinew_pose pose) {
    return call(__func__, world, &World::move_cloth, cloth, pose);
}

int sinew_cloth_teleport(sinew_world* world, sinew_cloth cloth, sinew_pose pose) {
    return call(__func__, world, &World::teleport_cloth, cloth, pose);
}

int sinew_cloth_skin(sinew_world* world, sinew_cloth cloth, const sinew_mat4* joints, size_t count, bool teleport) {
    return call(__func__, world, &World::skin_cloth, cloth, Items{joints, count, "`joints`"}, teleport);
}

int sinew_cloth_add_impulse(sinew_world* world, sinew_cloth cloth, sinew_vec3 newton_seconds, const uint32_t* vertex) {
    return call(__func__, world, &World::add_cloth_impulse, cloth, newton_seconds, vertex);
}

int sinew_cloth_set_enabled(sinew_world* world, sinew_cloth cloth, bool enabled) {
    return call(__func__, world, &World::set_cloth_enabled, cloth, enabled);
}

int sinew_node_get_cloth(const sinew_world* scene, uint32_t node, sinew_cloth* out) {
    return get(__func__, scene, out, &Scene::cloth_of, node);
}

sinew_body sinew_level_body_create(sinew_world* world, const char* key, const sinew_body_desc* desc) {
    return call(__func__, world, &World::create_level_body, key, desc);
}

int sinew_world_find_level_body(const sinew_world* world, const char* key, sinew_body* out) {
    return get(__func__, world, out, &World::find_level_body, key);
}

int sinew_character_set_enabled(sinew_world* world, sinew_character character, bool enabled) {
    return call(__func__, world, &World::set_character_enabled, character, enabled);
}

int sinew_joint_set_frames(sinew_world* world, sinew_joint joint, sinew_pose frame_a, sinew_pose frame_b) {
    return call(__func__, world, &World::set_joint_frames, joint, frame_a, frame_b);
}

int sinew_world_shift_origin(sinew_world* world, sinew_vec3 offset) {
    return call(__func__, world, &World::shift_origin, offset);
}

int sinew_instance_set_enabled(sinew_world* scene, sinew_instance instance, bool enabled) {
    return call(__func__, scene, &Scene::set_instance_enabled, instance, enabled);
}

int sinew_instance_is_enabled(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::is_instance_enabled, instance);
}

int sinew_world_get_max_game_id(const sinew_world* world) {
    return call(__func__, world, &World::max_game_id);
}

int sinew_world_find_body(const sinew_world* world, uint32_t game_id, sinew_body* out) {
    return get(__func__, world, out, &World::find_body, game_id);
}

int sinew_world_find_joint(const sinew_world* world, uint32_t game_id, sinew_joint* out) {
    return get(__func__, world, out, &World::find_joint, game_id);
}

int sinew_world_find_force(const sinew_world* world, uint32_t game_id, sinew_force* out) {
    return get(__func__, world, out, &World::find_force, game_id);
}

int sinew_world_find_character(const sinew_world* world, uint32_t game_id, sinew_character* out) {
    return get(__func__, world, out, &World::find_character, game_id);
}

int sinew_body_get_game_id(const sinew_world* world, sinew_body body) {
    return call(__func__, world, static_cast<Result<std::uint32_t> (World::*)(BodyId) const>(&World::game_id), body);
}

int sinew_joint_get_game_id(const sinew_world* world, sinew_joint joint) {
    return call(__func__, world, static_cast<Result<std::uint32_t> (World::*)(JointId) const>(&World::game_id), joint);
}

int sinew_force_get_game_id(const sinew_world* world, sinew_force force) {
    return call(__func__, world, static_cast<Result<std::uint32_t> (World::*)(ForceId) const>(&World::game_id), force);
}

int sinew_character_get_game_id(const sinew_world* world, sinew_character character) {
    return call(__func__, world, static_cast<Result<std::uint32_t> (World::*)(CharacterId) const>(&World::game_id),
                character);
}

sinew_instance sinew_scene_spawn_with_game_id(sinew_world* scene, uint32_t asset, uint32_t game_id,
                                              sinew_pose placement) {
    return call(__func__, scene, &Scene::spawn_with_game_id, asset, game_id, placement);
}

int sinew_scene_get_game_id_count(const sinew_world* scene, uint32_t asset) {
    return call(__func__, scene, &Scene::game_id_count, asset);
}

int sinew_scene_find_instance(const sinew_world* scene, uint32_t game_id, sinew_instance* out) {
    return get(__func__, scene, out, &Scene::find_instance, game_id);
}

int sinew_instance_get_game_id(const sinew_world* scene, sinew_instance instance) {
    return call(__func__, scene, &Scene::instance_game_id, instance);
}

int sinew_body_fit_vehicle(const sinew_world* world, sinew_body body, int32_t layout, sinew_vehicle_desc* out,
                           size_t size) {
    return get_sized(__func__, world, out, size, &World::fit_vehicle, body, layout);
}

sinew_vehicle sinew_vehicle_create(sinew_world* world, sinew_body body, const sinew_vehicle_desc* desc) {
    return call(__func__, world, &World::create_vehicle, body, desc);
}

int sinew_vehicle_destroy(sinew_world* world, sinew_vehicle vehicle) {
    return call(__func__, world, &World::destroy_vehicle, vehicle);
}

int sinew_vehicle_exists(const sinew_world* world, sinew_vehicle vehicle) {
    return call(__func__, world, static_cast<bool (World::*)(VehicleId) const>(&World::contains), vehicle);
}

int sinew_world_get_vehicles(const sinew_world* world, sinew_vehicle* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::vehicles);
}

sinew_body sinew_vehicle_get_body(const sinew_world* world, sinew_vehicle vehicle) {
    return call(__func__, world, &World::vehicle_body, vehicle);
}

int sinew_body_get_vehicle(const sinew_world* world, sinew_body body, sinew_vehicle* out) {
    return get(__func__, world, out, &World::vehicle_of, body);
}

int sinew_vehicle_get_desc(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::vehicle_desc, vehicle);
}

int sinew_vehicle_set_desc(sinew_world* world, sinew_vehicle vehicle, const sinew_vehicle_desc* desc) {
    return call(__func__, world, &World::set_vehicle, vehicle, desc);
}

int sinew_vehicle_set_input(sinew_world* world, sinew_vehicle vehicle, const sinew_vehicle_input* input) {
    return call(__func__, world, &World::set_vehicle_input, vehicle, input);
}

int sinew_vehicle_get_input(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_input* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::vehicle_input, vehicle);
}

int sinew_vehicle_get_state(const sinew_world* world, sinew_vehicle vehicle, sinew_vehicle_state* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::vehicle_state, vehicle);
}

int sinew_vehicle_get_wheels(const sinew_world* world, sinew_vehicle vehicle, sinew_wheel_state* out, size_t capacity,
                             size_t size) {
    return list_sized(__func__, world, out, capacity, size, &World::wheel_states, vehicle);
}

int sinew_vehicle_get_thrusters(const sinew_world* world, sinew_vehicle vehicle, sinew_thruster_state* out,
                                size_t capacity, size_t size) {
    return list_sized(__func__, world, out, capacity, size, &World::thruster_states, vehicle);
}

int sinew_vehicle_get_interpolated_wheel_poses(const sinew_world* world, sinew_vehicle vehicle, sinew_pose* out,
                                               size_t capacity) {
    return list(__func__, world, out, capacity, &World::interpolated_wheel_poses, vehicle);
}
