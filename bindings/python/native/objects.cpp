#include "functions.hpp"

// World's methods, and single fields of what they give.

namespace sinew::python {

void define_objects(nb::module_& module) {
    define(module, "body_field", field_of<&World::body_desc, BodyId>);
    define(module, "body_state_field", field_of<&World::body_state, BodyId>);
    define(module, "mass_field", field_of<&World::mass_properties, BodyId>);
    define(module, "joint_field", field_of<&World::joint_desc, JointId>);
    define(module, "force_field", field_of<&World::force_desc, ForceId>);
    define(module, "character_field", field_of<&World::character_state, CharacterId>);
    define(module, "motor_at_velocity", Motor::at_velocity);
    define(module, "motor_to_position", Motor::to_position);

    // BEGIN generated from schema/ by ./dev generate: python_functions World
    define(module, "backend_name", &World::backend_name);
    define(module, "pause", &World::pause);
    define(module, "resume", &World::resume);
    define(module, "stop", &World::stop);
    define(module, "run_state", &World::run_state);
    define(module, "tick_count", &World::tick_count);
    define(module, "dropped_tick_count", &World::dropped_tick_count);
    define(module, "dropped_time", &World::dropped_time);
    define(module, "time", &World::time);
    define(module, "interpolation_fraction", &World::interpolation_fraction);
    define(module, "snapshot", &World::snapshot);
    define(module, "start_recording", &World::start_recording);
    define(module, "stop_recording", &World::stop_recording);
    define(module, "create_body", &World::create_body);
    define(module, "destroy_body", &World::destroy_body);
    define(module, "has_body", static_cast<bool (World::*)(BodyId) const>(&World::contains));
    define(module, "body_desc", &World::body_desc);
    define(module, "body_state", &World::body_state);
    define(module, "mass_properties", &World::mass_properties);
    define(module, "layer", &World::layer);
    define(module, "pose", &World::pose);
    define(module, "interpolated_pose_of_body",
           static_cast<Result<Pose> (World::*)(BodyId) const>(&World::interpolated_pose));
    define(module, "set_pose", &World::set_pose);
    define(module, "move_kinematic", &World::move_kinematic);
    define(module, "set_linear_velocity", &World::set_linear_velocity);
    define(module, "set_angular_velocity", &World::set_angular_velocity);
    define(module, "wake", &World::wake);
    define(module, "put_to_sleep", &World::put_to_sleep);
    define(module, "add_force", &World::add_force);
    define(module, "add_force_at", &World::add_force_at);
    define(module, "add_torque", &World::add_torque);
    define(module, "add_impulse", &World::add_impulse);
    define(module, "add_impulse_at", &World::add_impulse_at);
    define(module, "add_angular_impulse", &World::add_angular_impulse);
    define(module, "set_shape", &World::set_shape);
    define(module, "set_motion", &World::set_motion);
    define(module, "set_material", &World::set_material);
    define(module, "set_mass", &World::set_mass);
    define(module, "set_center_of_mass", &World::set_center_of_mass);
    define(module, "set_inertia", &World::set_inertia);
    define(module, "set_linear_damping", &World::set_linear_damping);
    define(module, "set_angular_damping", &World::set_angular_damping);
    define(module, "set_gravity_factor", &World::set_gravity_factor);
    define(module, "set_locks", &World::set_locks);
    define(module, "set_continuous", &World::set_continuous);
    define(module, "set_gyroscopic", &World::set_gyroscopic);
    define(module, "set_can_sleep", &World::set_can_sleep);
    define(module, "set_trigger", &World::set_trigger);
    define(module, "set_persist_events", &World::set_persist_events);
    define(module, "set_layer", &World::set_layer);
    define(module, "set_user_data", &World::set_user_data);
    define(module, "set_enabled", &World::set_enabled);
    define(module, "set_query_only", &World::set_query_only);
    define(module, "set_impact_threshold", &World::set_impact_threshold);
    define(module, "set_surface_velocity", &World::set_surface_velocity);
    define(module, "set_surface_angular_velocity", &World::set_surface_angular_velocity);
    define(module, "set_one_way", &World::set_one_way);
    define(module, "set_modify_contacts", &World::set_modify_contacts);
    define(module, "create_joint", &World::create_joint);
    define(module, "destroy_joint", &World::destroy_joint);
    define(module, "has_joint", static_cast<bool (World::*)(JointId) const>(&World::contains));
    define(module, "joints", &World::joints);
    define(module, "joint_desc", &World::joint_desc);
    define(module, "joint_position", &World::joint_position);
    define(module, "joint_velocity", &World::joint_velocity);
    define(module, "joint_load", &World::joint_load);
    define(module, "is_broken", &World::is_broken);
    define(module, "set_joint_enabled", &World::set_joint_enabled);
    define(module, "set_joint_limit", &World::set_joint_limit);
    define(module, "set_joint_spring", &World::set_joint_spring);
    define(module, "set_joint_motor", &World::set_joint_motor);
    define(module, "set_joint_break_limits", &World::set_joint_break_limits);
    define(module, "set_joint_collide", &World::set_joint_collide);
    define(module, "set_joint_user_data", &World::set_joint_user_data);
    define(module, "gravity_at", &World::gravity_at);
    define(module, "create_force", &World::create_force);
    define(module, "destroy_force", &World::destroy_force);
    define(module, "has_force", static_cast<bool (World::*)(ForceId) const>(&World::contains));
    define(module, "forces", &World::forces);
    define(module, "force_desc", &World::force_desc);
    define(module, "set_force", &World::set_force);
    define(module, "set_force_enabled", &World::set_force_enabled);
    define(module, "set_force_strength", &World::set_force_strength);
    define(module, "set_environment", &World::set_environment);
    define(module, "set_force_inspection", &World::set_force_inspection);
    define(module, "force_inspection", &World::force_inspection);
    define(module, "applied_forces", &World::applied_forces);
    define(module, "create_character", &World::create_character);
    define(module, "destroy_character", &World::destroy_character);
    define(module, "has_character", static_cast<bool (World::*)(CharacterId) const>(&World::contains));
    define(module, "characters", &World::characters);
    define(module, "character_desc", &World::character_desc);
    define(module, "set_character", &World::set_character);
    define(module, "character_state", &World::character_state);
    define(module, "interpolated_pose_of_character",
           static_cast<Result<Pose> (World::*)(CharacterId) const>(&World::interpolated_pose));
    define(module, "character_body", &World::character_body);
    define(module, "character_of", &World::character_of);
    define(module, "set_walk_velocity", &World::set_walk_velocity);
    define(module, "set_facing", &World::set_facing);
    define(module, "jump", &World::jump);
    define(module, "launch", &World::launch);
    define(module, "set_crouching", &World::set_crouching);
    define(module, "teleport", &World::teleport);
    define(module, "add_character_impulse", &World::add_character_impulse);
    define(module, "set_character_velocity", &World::set_character_velocity);
    define(module, "set_character_up", &World::set_character_up);
    define(module, "set_layers_collide", &World::set_layers_collide);
    define(module, "layers_collide", &World::layers_collide);
    define(module, "set_pair_ignored", &World::set_pair_ignored);
    define(module, "is_pair_ignored", &World::is_pair_ignored);
    define(module, "is_touching", &World::is_touching);
    define(module, "touching", &World::touching);
    define(module, "contact_points", &World::contact_points);
    define(module, "contact_impulse", &World::contact_impulse);
    define(module, "cast_ray", &World::cast_ray);
    define(module, "cast_ray_any", &World::cast_ray_any);
    define(module, "cast_ray_all", &World::cast_ray_all);
    define(module, "cast_shape", &World::cast_shape);
    define(module, "overlap_point", &World::overlap_point);
    define(module, "overlap_shape", &World::overlap_shape);
    define(module, "set_history_ticks", &World::set_history_ticks);
    define(module, "history_ticks", &World::history_ticks);
    define(module, "past_pose", &World::past_pose);
    define(module, "point_velocity", &World::point_velocity);
    define(module, "create_cosmetic_body", &World::create_cosmetic_body);
    define(module, "destroy_cosmetic_body", &World::destroy_cosmetic_body);
    define(module, "has_cosmetic_body", static_cast<bool (World::*)(CosmeticBodyId) const>(&World::contains));
    define(module, "cosmetic_bodies", &World::cosmetic_bodies);
    define(module, "cosmetic_body_desc", &World::cosmetic_body_desc);
    define(module, "cosmetic_body_state", &World::cosmetic_body_state);
    define(module, "interpolated_pose_of_cosmetic_body",
           static_cast<Result<Pose> (World::*)(CosmeticBodyId) const>(&World::interpolated_pose));
    define(module, "interpolated_cosmetic_poses", &World::interpolated_cosmetic_poses);
    define(module, "add_cosmetic_impulse", &World::add_cosmetic_impulse);
    define(module, "is_resimulating", &World::is_resimulating);
    define(module, "create_cloth", &World::create_cloth);
    define(module, "destroy_cloth", &World::destroy_cloth);
    define(module, "has_cloth", static_cast<bool (World::*)(ClothId) const>(&World::contains));
    define(module, "cloths", &World::cloths);
    define(module, "find_cloth", &World::find_cloth);
    define(module, "cloth_desc", &World::cloth_desc);
    define(module, "cloth_state", &World::cloth_state);
    define(module, "cloth_touching", &World::cloth_touching);
    define(module, "cast_cloth_ray", &World::cast_cloth_ray);
    define(module, "cloth_positions", &World::cloth_positions);
    define(module, "cloth_velocities", &World::cloth_velocities);
    define(module, "cloth_normals", &World::cloth_normals);
    define(module, "interpolated_cloth_positions", &World::interpolated_cloth_positions);
    define(module, "move_cloth", &World::move_cloth);
    define(module, "teleport_cloth", &World::teleport_cloth);
    define(module, "skin_cloth", &World::skin_cloth);
    define(module, "add_cloth_impulse", &World::add_cloth_impulse);
    define(module, "set_cloth_enabled", &World::set_cloth_enabled);
    define(module, "create_level_body", &World::create_level_body);
    define(module, "find_level_body", &World::find_level_body);
    define(module, "level_keys", &World::level_keys);
    define(module, "set_character_enabled", &World::set_character_enabled);
    define(module, "set_joint_frames", &World::set_joint_frames);
    define(module, "shift_origin", &World::shift_origin);
    define(module, "max_game_id", &World::max_game_id);
    define(module, "find_body", &World::find_body);
    define(module, "find_joint", &World::find_joint);
    define(module, "find_force", &World::find_force);
    define(module, "find_character", &World::find_character);
    define(module, "game_id_of_body", static_cast<Result<std::uint32_t> (World::*)(BodyId) const>(&World::game_id));
    define(module, "game_id_of_joint", static_cast<Result<std::uint32_t> (World::*)(JointId) const>(&World::game_id));
    define(module, "game_id_of_force", static_cast<Result<std::uint32_t> (World::*)(ForceId) const>(&World::game_id));
    define(module, "game_id_of_character",
           static_cast<Result<std::uint32_t> (World::*)(CharacterId) const>(&World::game_id));
    define(module, "fit_vehicle", &World::fit_vehicle);
    define(module, "create_vehicle", &World::create_vehicle);
    define(module, "destroy_vehicle", &World::destroy_vehicle);
    define(module, "has_vehicle", static_cast<bool (World::*)(VehicleId) const>(&World::contains));
    define(module, "vehicles", &World::vehicles);
    define(module, "vehicle_body", &World::vehicle_body);
    define(module, "vehicle_of", &World::vehicle_of);
    define(module, "vehicle_desc", &World::vehicle_desc);
    define(module, "set_vehicle", &World::set_vehicle);
    define(module, "set_vehicle_input", &World::set_vehicle_input);
    define(module, "vehicle_input", &World::vehicle_input);
    define(module, "vehicle_state", &World::vehicle_state);
    define(module, "wheel_states", &World::wheel_states);
    define(module, "thruster_states", &World::thruster_states);
    define(module, "interpolated_wheel_poses", &World::interpolated_wheel_poses);
    // Bound by hand, or not at all: bodies, body_states, cast_box, cast_ray_all_into, cast_rays, cast_sphere,
    // character_motion_states, clock_settings, define_force, dropped_event_count, event_settings, events,
    // fallback_reason, hash, interpolated_cloth_into, origin, overlap_box, overlap_box_into, overlap_point_into,
    // overlap_shape_into, overlap_sphere, overlap_sphere_into, physics_settings, pin_poses, poses, previous_poses,
    // restore, set_body_states, set_character_motion_states, set_clock_settings, set_contact_callback, set_error_sink,
    // set_event_listener, set_event_settings, set_physics_settings, set_tick_callback, smooth_from, statistics, step,
    // update, user_data.
    // END generated
}

} // namespace sinew::python
