// Generated from schema/ by ./dev generate. Do not edit.
#include "values.hpp"

namespace sinew::c {

void assign(WorldDesc& to, const sinew_settings& from) {
    assign(to.clock.max_steps, from.max_steps);
    assign(to.clock.fixed_dt, from.fixed_dt);
    assign(to.clock.max_frame_time, from.max_frame_time);
    assign(to.physics.gravity, from.gravity);
    assign(to.physics.velocity_iterations, from.velocity_iterations);
    assign(to.physics.position_iterations, from.position_iterations);
    assign(to.physics.penetration_slop, from.penetration_slop);
    assign(to.physics.contact_margin, from.contact_margin);
    assign(to.physics.min_bounce_speed, from.min_bounce_speed);
    assign(to.physics.slip_speed, from.slip_speed);
    assign(to.physics.max_linear_speed, from.max_linear_speed);
    assign(to.physics.max_angular_speed, from.max_angular_speed);
    assign(to.physics.sleep_speed, from.sleep_speed);
    assign(to.physics.sleep_delay, from.sleep_delay);
    assign(to.physics.bounds_min, from.bounds_min);
    assign(to.physics.bounds_max, from.bounds_max);
    assign(to.physics.allow_sleep, from.allow_sleep);
    assign(to.events.persist, from.persist_events);
    assign(to.events.max_events, from.max_events);
    assign(to.clock.timed_targets, from.timed_targets);
    assign(to.physics.ragdoll_iteration_factor, from.ragdoll_iteration_factor);
    assign_rest(to, from);
}

void assign(sinew_settings& to, const WorldDesc& from) {
    assign(to.max_steps, from.clock.max_steps);
    assign(to.fixed_dt, from.clock.fixed_dt);
    assign(to.max_frame_time, from.clock.max_frame_time);
    assign(to.gravity, from.physics.gravity);
    assign(to.velocity_iterations, from.physics.velocity_iterations);
    assign(to.position_iterations, from.physics.position_iterations);
    assign(to.penetration_slop, from.physics.penetration_slop);
    assign(to.contact_margin, from.physics.contact_margin);
    assign(to.min_bounce_speed, from.physics.min_bounce_speed);
    assign(to.slip_speed, from.physics.slip_speed);
    assign(to.max_linear_speed, from.physics.max_linear_speed);
    assign(to.max_angular_speed, from.physics.max_angular_speed);
    assign(to.sleep_speed, from.physics.sleep_speed);
    assign(to.sleep_delay, from.physics.sleep_delay);
    assign(to.bounds_min, from.physics.bounds_min);
    assign(to.bounds_max, from.physics.bounds_max);
    assign(to.allow_sleep, from.physics.allow_sleep);
    assign(to.persist_events, from.events.persist);
    assign(to.max_events, from.events.max_events);
    assign(to.timed_targets, from.clock.timed_targets);
    assign(to.ragdoll_iteration_factor, from.physics.ragdoll_iteration_factor);
    assign_rest(to, from);
}

void assign(WorldDesc& to, const sinew_world_desc& from) {
    assign(to.threads, from.threads);
    assign(to.backend, from.backend);
    assign(to.capacity.bodies, from.body_capacity);
    assign(to.capacity.contacts, from.contact_capacity);
    assign(to.capacity.fixed, from.fixed_capacity);
    assign(to.require_backend, from.require_backend);
    assign(to.max_game_id, from.max_game_id);
    assign(to.pool, from.pool);
    assign_rest(to, from);
}

void assign(sinew_world_desc& to, const WorldDesc& from) {
    assign(to.threads, from.threads);
    assign(to.backend, from.backend);
    assign(to.body_capacity, from.capacity.bodies);
    assign(to.contact_capacity, from.capacity.contacts);
    assign(to.fixed_capacity, from.capacity.fixed);
    assign(to.require_backend, from.require_backend);
    assign(to.max_game_id, from.max_game_id);
    assign(to.pool, from.pool);
    assign_rest(to, from);
}

void assign(sinew_statistics& to, const Statistics& from) {
    assign(to.ticks, from.ticks);
    assign(to.bodies, from.bodies);
    assign(to.awake_bodies, from.awake_bodies);
    assign(to.touching_pairs, from.touching_pairs);
    assign(to.solve_seconds, from.seconds.solve);
    assign(to.total_seconds, from.seconds.total);
    assign(to.callback_seconds, from.seconds.callback);
    assign(to.prepare_seconds, from.seconds.prepare);
    assign(to.forces_seconds, from.seconds.forces);
    assign(to.characters_seconds, from.seconds.characters);
    assign(to.read_back_seconds, from.seconds.read_back);
    assign(to.events_seconds, from.seconds.events);
}

void assign(Material& to, const sinew_material& from) {
    assign(to.name, from.name);
    assign(to.density, from.density);
    assign(to.restitution, from.restitution);
    assign(to.static_friction, from.static_friction);
    assign(to.dynamic_friction, from.dynamic_friction);
    assign(to.roughness, from.roughness);
    assign(to.friction_combine, from.friction_combine);
    assign(to.restitution_combine, from.restitution_combine);
    to.rolling_friction = std::bit_cast<float>(from.reserved[0]);
    to.spinning_friction = std::bit_cast<float>(from.reserved[1]);
}

void assign(sinew_material& to, const Material& from) {
    assign(to.name, from.name);
    assign(to.density, from.density);
    assign(to.restitution, from.restitution);
    assign(to.static_friction, from.static_friction);
    assign(to.dynamic_friction, from.dynamic_friction);
    assign(to.roughness, from.roughness);
    assign(to.friction_combine, from.friction_combine);
    assign(to.restitution_combine, from.restitution_combine);
    to.reserved[0] = std::bit_cast<uint32_t>(from.rolling_friction);
    to.reserved[1] = std::bit_cast<uint32_t>(from.spinning_friction);
}

void assign(Inertia& to, const sinew_inertia& from) {
    assign(to.moments, from.moments);
    assign(to.orientation, from.orientation);
}

void assign(sinew_inertia& to, const Inertia& from) {
    assign(to.moments, from.moments);
    assign(to.orientation, from.orientation);
}

void assign(BodyDesc& to, const sinew_body_desc& from) {
    assign(to.motion, from.motion);
    assign(to.shape, from.shape);
    assign(to.material, from.material);
    assign(to.user_data, from.user_data);
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.linear_velocity, from.linear_velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.mass, from.mass, from.has_mass);
    assign(to.center_of_mass, from.center_of_mass, from.has_center_of_mass);
    assign(to.inertia, from.inertia, from.has_inertia);
    assign(to.linear_damping, from.linear_damping);
    assign(to.angular_damping, from.angular_damping);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.locks, from.locks);
    assign(to.layer, from.layer);
    assign(to.continuous, from.continuous);
    assign(to.gyroscopic, from.gyroscopic);
    assign(to.can_sleep, from.can_sleep);
    assign(to.asleep, from.asleep);
    assign(to.trigger, from.trigger);
    assign(to.persist_events, from.persist_events);
    assign(to.enabled, from.enabled);
    assign(to.query_only, from.query_only);
    assign(to.game_id, from.game_id);
    assign(to.impact_threshold, from.impact_threshold, from.has_impact_threshold);
    assign(to.surface_velocity, from.surface_velocity);
    assign(to.surface_angular_velocity, from.surface_angular_velocity);
    assign(to.one_way, from.one_way);
    assign(to.modify_contacts, from.modify_contacts);
}

void assign(sinew_body_desc& to, const BodyDesc& from) {
    assign(to.motion, from.motion);
    assign(to.shape, from.shape);
    assign(to.material, from.material);
    assign(to.user_data, from.user_data);
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.linear_velocity, from.linear_velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.mass, to.has_mass, from.mass);
    assign(to.center_of_mass, to.has_center_of_mass, from.center_of_mass);
    assign(to.inertia, to.has_inertia, from.inertia);
    assign(to.linear_damping, from.linear_damping);
    assign(to.angular_damping, from.angular_damping);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.locks, from.locks);
    assign(to.layer, from.layer);
    assign(to.continuous, from.continuous);
    assign(to.gyroscopic, from.gyroscopic);
    assign(to.can_sleep, from.can_sleep);
    assign(to.asleep, from.asleep);
    assign(to.trigger, from.trigger);
    assign(to.persist_events, from.persist_events);
    assign(to.enabled, from.enabled);
    assign(to.query_only, from.query_only);
    assign(to.game_id, from.game_id);
    assign(to.impact_threshold, to.has_impact_threshold, from.impact_threshold);
    assign(to.surface_velocity, from.surface_velocity);
    assign(to.surface_angular_velocity, from.surface_angular_velocity);
    assign(to.one_way, from.one_way);
    assign(to.modify_contacts, from.modify_contacts);
}

void assign(BodyState& to, const sinew_body_state& from) {
    assign(to.pose, from.pose);
    assign(to.linear_velocity, from.linear_velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.force, from.force);
    assign(to.torque, from.torque);
    assign(to.asleep, from.asleep);
}

void assign(sinew_body_state& to, const BodyState& from) {
    assign(to.pose, from.pose);
    assign(to.linear_velocity, from.linear_velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.force, from.force);
    assign(to.torque, from.torque);
    assign(to.asleep, from.asleep);
}

void assign(MassProperties& to, const sinew_mass_properties& from) {
    assign(to.mass, from.mass);
    assign(to.center_of_mass, from.center_of_mass);
    assign(to.inertia, from.inertia);
}

void assign(sinew_mass_properties& to, const MassProperties& from) {
    assign(to.mass, from.mass);
    assign(to.center_of_mass, from.center_of_mass);
    assign(to.inertia, from.inertia);
}

void assign(sinew_event& to, const Event& from) {
    assign(to.type, from.type);
    assign(to.reason, from.reason);
    assign(to.tick, from.tick);
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.user_data_a, from.user_data_a);
    assign(to.user_data_b, from.user_data_b);
    assign(to.material_a, from.material_a);
    assign(to.material_b, from.material_b);
    assign(to.point, from.contact.point);
    assign(to.normal, from.contact.normal);
    assign(to.depth, from.contact.depth);
    assign(to.relative_velocity, from.contact.relative_velocity);
    assign(to.impulse, from.contact.impulse);
    assign(to.force, from.force);
    assign(to.torque, from.torque);
    assign(to.joint, from.joint);
    assign(to.child_a, to.has_child_a, from.contact.child_a);
    assign(to.child_b, to.has_child_b, from.contact.child_b);
    assign(to.triangle_a, to.has_triangle_a, from.contact.triangle_a);
    assign(to.triangle_b, to.has_triangle_b, from.contact.triangle_b);
    assign(to.cloth, from.cloth);
}

void assign(ContactPoint& to, const sinew_contact_point& from) {
    assign(to.point, from.point);
    assign(to.normal, from.normal);
    assign(to.depth, from.depth);
}

void assign(sinew_contact_point& to, const ContactPoint& from) {
    assign(to.point, from.point);
    assign(to.normal, from.normal);
    assign(to.depth, from.depth);
}

void assign(Ray& to, const sinew_ray& from) {
    assign(to.origin, from.origin);
    assign(to.direction, from.direction);
    assign(to.max_distance, from.max_distance);
}

void assign(sinew_ray& to, const Ray& from) {
    assign(to.origin, from.origin);
    assign(to.direction, from.direction);
    assign(to.max_distance, from.max_distance);
}

void assign(QueryFilter& to, const sinew_query_filter& from) {
    assign(to.layers, from.layers);
    assign(to.triggers, from.triggers);
    assign(to.ticks_ago, from.ticks_ago);
    assign_rest(to, from);
}

void assign(sinew_query_filter& to, const QueryFilter& from) {
    assign(to.layers, from.layers);
    assign(to.triggers, from.triggers);
    assign(to.ticks_ago, from.ticks_ago);
    assign_rest(to, from);
}

void assign(sinew_hit& to, const Hit& from) {
    assign(to.body, from.body);
    assign(to.user_data, from.user_data);
    assign(to.material, from.material);
    assign(to.distance, from.distance);
    assign(to.position, from.position);
    assign(to.normal, from.normal);
    assign(to.child, to.has_child, from.child);
    assign(to.triangle, to.has_triangle, from.triangle);
}

void assign(Limit& to, const sinew_limit& from) {
    assign(to.min, from.min);
    assign(to.max, from.max);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
}

void assign(sinew_limit& to, const Limit& from) {
    assign(to.min, from.min);
    assign(to.max, from.max);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
}

void assign(JointSpring& to, const sinew_joint_spring& from) {
    assign(to.rest, from.rest);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.mode, from.mode);
}

void assign(sinew_joint_spring& to, const JointSpring& from) {
    assign(to.rest, from.rest);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.mode, from.mode);
}

void assign(Motor& to, const sinew_motor& from) {
    assign(to.target_position, from.target_position);
    assign(to.target_velocity, from.target_velocity);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.max_force, from.max_force);
    assign(to.mode, from.mode);
}

void assign(sinew_motor& to, const Motor& from) {
    assign(to.target_position, from.target_position);
    assign(to.target_velocity, from.target_velocity);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.max_force, from.max_force);
    assign(to.mode, from.mode);
}

void assign(AxisControl& to, const sinew_axis_control& from) {
    assign(to.axis, from.axis);
    assign(to.limit, from.limit, from.has_limit);
    assign(to.spring, from.spring, from.has_spring);
    assign(to.motor, from.motor, from.has_motor);
}

void assign(sinew_axis_control& to, const AxisControl& from) {
    assign(to.axis, from.axis);
    assign(to.limit, to.has_limit, from.limit);
    assign(to.spring, to.has_spring, from.spring);
    assign(to.motor, to.has_motor, from.motor);
}

void assign(JointDesc& to, const sinew_joint_desc& from) {
    assign(to.type, from.type);
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.user_data, from.user_data);
    to.controls = list_of<AxisControl>(from.controls, from.control_count, "`controls`");
    assign(to.break_force, from.break_force);
    assign(to.break_torque, from.break_torque);
    assign(to.collide, from.collide);
    assign(to.enabled, from.enabled);
    assign(to.game_id, from.game_id);
    assign_rest(to, from);
}

void assign(sinew_joint_desc& to, const JointDesc& from) {
    assign(to.type, from.type);
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.user_data, from.user_data);
    lend_list<&sinew_joint_desc::controls>(to.controls, to.control_count, from.controls);
    assign(to.break_force, from.break_force);
    assign(to.break_torque, from.break_torque);
    assign(to.collide, from.collide);
    assign(to.enabled, from.enabled);
    assign(to.game_id, from.game_id);
    assign_rest(to, from);
}

void assign(Wrench& to, const sinew_wrench& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(sinew_wrench& to, const Wrench& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(JointLoad& to, const sinew_wrench& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(sinew_wrench& to, const JointLoad& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(ConstantForce& to, const sinew_wrench& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(sinew_wrench& to, const ConstantForce& from) {
    assign(to.force, from.force);
    assign(to.torque, from.torque);
}

void assign(DirectionalField& to, const sinew_directional_field& from) {
    assign(to.acceleration, from.acceleration);
}

void assign(sinew_directional_field& to, const DirectionalField& from) {
    assign(to.acceleration, from.acceleration);
}

void assign(PointGravity& to, const sinew_point_gravity& from) {
    assign(to.center, from.center);
    assign(to.radius, from.radius);
    assign(to.acceleration, from.acceleration);
}

void assign(sinew_point_gravity& to, const PointGravity& from) {
    assign(to.center, from.center);
    assign(to.radius, from.radius);
    assign(to.acceleration, from.acceleration);
}

void assign(Drag& to, const sinew_drag& from) {
    assign(to.linear, from.linear);
    assign(to.quadratic, from.quadratic);
    assign(to.angular, from.angular);
}

void assign(sinew_drag& to, const Drag& from) {
    assign(to.linear, from.linear);
    assign(to.quadratic, from.quadratic);
    assign(to.angular, from.angular);
}

void assign(Wind& to, const sinew_wind& from) {
    assign(to.velocity, from.velocity);
    assign(to.turbulence, from.turbulence);
    assign(to.gust_size, from.gust_size);
    assign(to.gust_time, from.gust_time);
    assign(to.seed, from.seed);
    assign(to.density, from.density);
    assign(to.drag_coefficient, from.drag_coefficient);
}

void assign(sinew_wind& to, const Wind& from) {
    assign(to.velocity, from.velocity);
    assign(to.turbulence, from.turbulence);
    assign(to.gust_size, from.gust_size);
    assign(to.gust_time, from.gust_time);
    assign(to.seed, from.seed);
    assign(to.density, from.density);
    assign(to.drag_coefficient, from.drag_coefficient);
}

void assign(Buoyancy& to, const sinew_buoyancy& from) {
    assign(to.level, from.level);
    assign(to.up, from.up);
    assign(to.density, from.density);
    assign(to.current, from.current);
    assign(to.linear_drag, from.linear_drag);
    assign(to.angular_drag, from.angular_drag);
    assign(to.drag_coefficient, from.drag_coefficient);
}

void assign(sinew_buoyancy& to, const Buoyancy& from) {
    assign(to.level, from.level);
    assign(to.up, from.up);
    assign(to.density, from.density);
    assign(to.current, from.current);
    assign(to.linear_drag, from.linear_drag);
    assign(to.angular_drag, from.angular_drag);
    assign(to.drag_coefficient, from.drag_coefficient);
}

void assign(Spring& to, const sinew_spring& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.point_a, from.point_a);
    assign(to.point_b, from.point_b);
    assign(to.rest_length, from.rest_length);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.bungee, from.bungee);
}

void assign(sinew_spring& to, const Spring& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.point_a, from.point_a);
    assign(to.point_b, from.point_b);
    assign(to.rest_length, from.rest_length);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.bungee, from.bungee);
}

void assign(AngularSpring& to, const sinew_angular_spring& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.rest_rotation, from.rest_rotation);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
}

void assign(sinew_angular_spring& to, const AngularSpring& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.rest_rotation, from.rest_rotation);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
}

void assign(Explosion& to, const sinew_explosion& from) {
    assign(to.center, from.center);
    assign(to.radius, from.radius);
    assign(to.impulse, from.impulse);
    assign(to.duration, from.duration);
    assign(to.impulse_per_area, from.impulse_per_area);
    assign(to.shielded_by, from.shielded_by);
}

void assign(sinew_explosion& to, const Explosion& from) {
    assign(to.center, from.center);
    assign(to.radius, from.radius);
    assign(to.impulse, from.impulse);
    assign(to.duration, from.duration);
    assign(to.impulse_per_area, from.impulse_per_area);
    assign(to.shielded_by, from.shielded_by);
}

void assign(Vortex& to, const sinew_vortex& from) {
    assign(to.center, from.center);
    assign(to.axis, from.axis);
    assign(to.radius, from.radius);
    assign(to.swirl, from.swirl);
    assign(to.pull, from.pull);
    assign(to.lift, from.lift);
}

void assign(sinew_vortex& to, const Vortex& from) {
    assign(to.center, from.center);
    assign(to.axis, from.axis);
    assign(to.radius, from.radius);
    assign(to.swirl, from.swirl);
    assign(to.pull, from.pull);
    assign(to.lift, from.lift);
}

void assign(CustomForce& to, const sinew_custom_force& from) {
    assign(to.name, from.name);
    to.parameters = list_of<float>(from.parameters, from.parameter_count, "`parameters`");
}

void assign(sinew_custom_force& to, const CustomForce& from) {
    assign(to.name, from.name);
    lend_list<&sinew_custom_force::parameters>(to.parameters, to.parameter_count, from.parameters);
}

void assign(ForceDesc& to, const sinew_force_desc& from) {
    assign(to.layers, from.layers);
    assign(to.strength, from.strength);
    assign(to.enabled, from.enabled);
    assign(to.keeps_awake, from.keeps_awake);
    assign(to.game_id, from.game_id);
    assign_rest(to, from);
}

void assign(sinew_force_desc& to, const ForceDesc& from) {
    assign(to.layers, from.layers);
    assign(to.strength, from.strength);
    assign(to.enabled, from.enabled);
    assign(to.keeps_awake, from.keeps_awake);
    assign(to.game_id, from.game_id);
    assign_rest(to, from);
}

void assign(sinew_force_input& to, const ForceInput& from) {
    assign(to.generator, from.generator);
    assign(to.body, from.body);
    assign(to.time, from.time);
    assign(to.dt, from.dt);
    assign(to.mass, from.mass);
    assign(to.center_of_mass, from.center_of_mass);
    assign_rest(to, from);
}

void assign(AppliedForce& to, const sinew_applied_force& from) {
    assign(to.generator, from.generator);
    assign(to.wrench, from.wrench);
}

void assign(sinew_applied_force& to, const AppliedForce& from) {
    assign(to.generator, from.generator);
    assign(to.wrench, from.wrench);
}

void assign(CharacterDesc& to, const sinew_character_desc& from) {
    assign(to.layer, from.layer);
    assign(to.material, from.material);
    assign(to.user_data, from.user_data);
    assign(to.position, from.position);
    assign(to.facing, from.facing);
    assign(to.radius, from.radius);
    assign(to.height, from.height);
    assign(to.crouch_height, from.crouch_height);
    assign(to.max_slope, from.max_slope);
    assign(to.step_height, from.step_height);
    assign(to.snap_distance, from.snap_distance);
    assign(to.mass, from.mass);
    assign(to.strength, from.strength);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.enabled, from.enabled);
    assign(to.game_id, from.game_id);
    assign(to.up, from.up);
    assign(to.feels_forces, from.feels_forces);
    assign(to.aligns_to_gravity, from.aligns_to_gravity);
}

void assign(sinew_character_desc& to, const CharacterDesc& from) {
    assign(to.layer, from.layer);
    assign(to.material, from.material);
    assign(to.user_data, from.user_data);
    assign(to.position, from.position);
    assign(to.facing, from.facing);
    assign(to.radius, from.radius);
    assign(to.height, from.height);
    assign(to.crouch_height, from.crouch_height);
    assign(to.max_slope, from.max_slope);
    assign(to.step_height, from.step_height);
    assign(to.snap_distance, from.snap_distance);
    assign(to.mass, from.mass);
    assign(to.strength, from.strength);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.enabled, from.enabled);
    assign(to.game_id, from.game_id);
    assign(to.up, from.up);
    assign(to.feels_forces, from.feels_forces);
    assign(to.aligns_to_gravity, from.aligns_to_gravity);
}

void assign(sinew_character_state& to, const CharacterState& from) {
    assign(to.position, from.position);
    assign(to.facing, from.facing);
    assign(to.velocity, from.velocity);
    assign(to.walk_velocity, from.walk_velocity);
    assign(to.crouching, from.crouching);
    assign(to.ground, from.ground);
    assign(to.ground_body, from.ground_body);
    assign(to.ground_normal, from.ground_normal);
    assign(to.ground_velocity, from.ground_velocity);
    assign(to.ground_material, from.ground_material);
    assign(to.up, from.up);
}

void assign(sinew_body_difference& to, const BodyDifference& from) {
    assign(to.body, from.body);
    assign(to.distance, from.distance);
    assign(to.angle, from.angle);
    assign(to.linear_velocity_change, from.linear_velocity_change);
    assign(to.angular_velocity_change, from.angular_velocity_change);
    assign(to.other_change, from.other_change);
    assign_rest(to, from);
}

void assign(Transform& to, const sinew_transform& from) {
    assign(to.translation, from.translation);
    assign(to.rotation, from.rotation);
    assign(to.scale, from.scale);
}

void assign(sinew_transform& to, const Transform& from) {
    assign(to.translation, from.translation);
    assign(to.rotation, from.rotation);
    assign(to.scale, from.scale);
}

void assign(GltfOptions& to, const sinew_load_options& from) {
    assign(to.scale, from.scale);
    assign(to.allow_outside_files, from.allow_outside_files);
}

void assign(sinew_load_options& to, const GltfOptions& from) {
    assign(to.scale, from.scale);
    assign(to.allow_outside_files, from.allow_outside_files);
}

void assign(FitOptions& to, const sinew_fit_options& from) {
    assign(to.mass, from.mass, from.has_mass);
    assign(to.props, from.props);
    assign_rest(to, from);
}

void assign(sinew_fit_options& to, const FitOptions& from) {
    assign(to.mass, to.has_mass, from.mass);
    assign(to.props, from.props);
    assign_rest(to, from);
}

void assign(MaskEntry& to, const sinew_mask_entry& from) {
    assign(to.node, from.node);
    assign(to.weight, from.weight);
}

void assign(sinew_mask_entry& to, const MaskEntry& from) {
    assign(to.node, from.node);
    assign(to.weight, from.weight);
}

void assign(PlayDesc& to, const sinew_play_desc& from) {
    assign(to.clip, from.clip);
    assign(to.time, from.time);
    assign(to.speed, from.speed);
    assign(to.fade, from.fade);
    assign(to.layer, from.layer);
    assign(to.weight, from.weight);
    to.mask = list_of<MaskEntry>(from.mask, from.mask_count, "`mask`");
    assign(to.loop, from.loop);
    assign(to.inertialize, from.inertialize);
    assign(to.additive, from.additive);
    assign(to.reference, from.reference, from.has_reference);
    to.blend_space = list_of<BlendPoint>(from.blend_space, from.blend_space_count, "`blend_space`");
    assign(to.blend_x, from.blend_x);
    assign(to.blend_y, from.blend_y);
}

void assign(sinew_play_desc& to, const PlayDesc& from) {
    assign(to.clip, from.clip);
    assign(to.time, from.time);
    assign(to.speed, from.speed);
    assign(to.fade, from.fade);
    assign(to.layer, from.layer);
    assign(to.weight, from.weight);
    lend_list<&sinew_play_desc::mask>(to.mask, to.mask_count, from.mask);
    assign(to.loop, from.loop);
    assign(to.inertialize, from.inertialize);
    assign(to.additive, from.additive);
    assign(to.reference, to.has_reference, from.reference);
    lend_list<&sinew_play_desc::blend_space>(to.blend_space, to.blend_space_count, from.blend_space);
    assign(to.blend_x, from.blend_x);
    assign(to.blend_y, from.blend_y);
}

void assign(sinew_clip_state& to, const ClipState& from) {
    assign(to.time, from.time);
    assign(to.duration, from.duration);
    assign(to.clip, from.clip);
    assign(to.finished, from.finished);
}

void assign(RagdollControl& to, const sinew_ragdoll_control& from) {
    assign(to.mode, from.mode);
    assign(to.weight, from.weight);
    assign(to.strength, from.strength);
    assign(to.blend, from.blend);
    assign(to.pin_hips, from.pin_hips);
    assign(to.damping, from.damping);
    assign(to.assist, from.assist);
    assign(to.brace, from.brace);
}

void assign(sinew_ragdoll_control& to, const RagdollControl& from) {
    assign(to.mode, from.mode);
    assign(to.weight, from.weight);
    assign(to.strength, from.strength);
    assign(to.blend, from.blend);
    assign(to.pin_hips, from.pin_hips);
    assign(to.damping, from.damping);
    assign(to.assist, from.assist);
    assign(to.brace, from.brace);
}

void assign(sinew_ragdoll_state& to, const RagdollState& from) {
    assign(to.mode, from.mode);
    assign(to.hips, from.hips);
    assign(to.blending, from.blending);
    assign(to.asleep, from.asleep);
    assign(to.face_up, from.face_up);
    assign(to.posture, from.posture);
    assign(to.assist_force, from.assist_force);
    assign(to.assist_torque, from.assist_torque);
}

void assign(SkinMesh& to, const sinew_skin_mesh& from) {
    assign(to.node, from.node);
    to.vertices = list_of<glm::vec3>(from.vertices, from.vertex_count, "`vertices`");
    to.indices = list_of<std::uint32_t>(from.indices, from.index_count, "`indices`");
    to.weights = list_of<BoneWeights>(from.weights, from.weight_count, "`weights`");
}

void assign(sinew_skin_mesh& to, const SkinMesh& from) {
    assign(to.node, from.node);
    lend_list<&sinew_skin_mesh::vertices>(to.vertices, to.vertex_count, from.vertices);
    lend_list<&sinew_skin_mesh::indices>(to.indices, to.index_count, from.indices);
    lend_list<&sinew_skin_mesh::weights>(to.weights, to.weight_count, from.weights);
}

void assign(NodeDesc& to, const sinew_node_desc& from) {
    assign(to.name, from.name);
    assign(to.parent, from.parent, from.has_parent);
    assign(to.local, from.local);
}

void assign(sinew_node_desc& to, const NodeDesc& from) {
    assign(to.name, from.name);
    assign(to.parent, to.has_parent, from.parent);
    assign(to.local, from.local);
}

void assign(SceneBodyDesc& to, const sinew_scene_body_desc& from) {
    assign(to.node, from.node, from.has_node);
    assign_if_given(to.body, from.body);
}

void assign(sinew_scene_body_desc& to, const SceneBodyDesc& from) {
    assign(to.node, to.has_node, from.node);
    lend_nested(to.body, from.body);
}

void assign(JointFrames& to, const sinew_joint_frames& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
}

void assign(sinew_joint_frames& to, const JointFrames& from) {
    assign(to.a, from.a);
    assign(to.b, from.b);
}

void assign(SceneJointDesc& to, const sinew_scene_joint_desc& from) {
    assign(to.type, from.type);
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.frames, from.frames);
    to.controls = list_of<AxisControl>(from.controls, from.control_count, "`controls`");
    assign(to.break_force, from.break_force);
    assign(to.break_torque, from.break_torque);
    assign(to.collide, from.collide);
}

void assign(sinew_scene_joint_desc& to, const SceneJointDesc& from) {
    assign(to.type, from.type);
    assign(to.a, from.a);
    assign(to.b, from.b);
    assign(to.frames, from.frames);
    lend_list<&sinew_scene_joint_desc::controls>(to.controls, to.control_count, from.controls);
    assign(to.break_force, from.break_force);
    assign(to.break_torque, from.break_torque);
    assign(to.collide, from.collide);
}

void assign(TrackDesc& to, const sinew_track_desc& from) {
    assign(to.node, from.node);
    assign(to.property, from.property);
    assign(to.interpolation, from.interpolation);
    to.times = list_of<float>(from.times, from.time_count, "`times`");
    to.values = list_of<float>(from.values, from.value_count, "`values`");
    assign(to.by_pointer, from.by_pointer);
}

void assign(sinew_track_desc& to, const TrackDesc& from) {
    assign(to.node, from.node);
    assign(to.property, from.property);
    assign(to.interpolation, from.interpolation);
    lend_list<&sinew_track_desc::times>(to.times, to.time_count, from.times);
    lend_list<&sinew_track_desc::values>(to.values, to.value_count, from.values);
    assign(to.by_pointer, from.by_pointer);
}

void assign(ValueTrackDesc& to, const sinew_value_track_desc& from) {
    assign(to.node, from.node);
    assign(to.property, from.property);
    to.times = list_of<float>(from.times, from.time_count, "`times`");
    to.values = list_of<float>(from.values, from.value_count, "`values`");
    assign(to.interpolation, from.interpolation);
    assign(to.index, from.index);
    assign(to.axis, from.axis);
}

void assign(sinew_value_track_desc& to, const ValueTrackDesc& from) {
    assign(to.node, from.node);
    assign(to.property, from.property);
    lend_list<&sinew_value_track_desc::times>(to.times, to.time_count, from.times);
    lend_list<&sinew_value_track_desc::values>(to.values, to.value_count, from.values);
    assign(to.interpolation, from.interpolation);
    assign(to.index, from.index);
    assign(to.axis, from.axis);
}

void assign(ClipEventDesc& to, const sinew_clip_event_desc& from) {
    assign(to.name, from.name);
    assign(to.time, from.time);
}

void assign(sinew_clip_event_desc& to, const ClipEventDesc& from) {
    assign(to.name, from.name);
    assign(to.time, from.time);
}

void assign(VertexTrackDesc& to, const sinew_vertex_track_desc& from) {
    assign(to.node, from.node);
    to.times = list_of<float>(from.times, from.time_count, "`times`");
    to.positions = list_of<glm::vec3>(from.positions, from.position_count, "`positions`");
    to.normals = list_of<glm::vec3>(from.normals, from.normal_count, "`normals`");
}

void assign(sinew_vertex_track_desc& to, const VertexTrackDesc& from) {
    assign(to.node, from.node);
    lend_list<&sinew_vertex_track_desc::times>(to.times, to.time_count, from.times);
    lend_list<&sinew_vertex_track_desc::positions>(to.positions, to.position_count, from.positions);
    lend_list<&sinew_vertex_track_desc::normals>(to.normals, to.normal_count, from.normals);
}

void assign(ClipDesc& to, const sinew_clip_desc& from) {
    assign(to.name, from.name);
    to.tracks = list_of<TrackDesc>(from.tracks, from.track_count, "`tracks`");
    to.value_tracks = list_of<ValueTrackDesc>(from.value_tracks, from.value_track_count, "`value_tracks`");
    to.events = list_of<ClipEventDesc>(from.events, from.event_count, "`events`");
    to.vertex_tracks = list_of<VertexTrackDesc>(from.vertex_tracks, from.vertex_track_count, "`vertex_tracks`");
}

void assign(sinew_clip_desc& to, const ClipDesc& from) {
    assign(to.name, from.name);
    lend_list<&sinew_clip_desc::tracks>(to.tracks, to.track_count, from.tracks);
    lend_list<&sinew_clip_desc::value_tracks>(to.value_tracks, to.value_track_count, from.value_tracks);
    lend_list<&sinew_clip_desc::events>(to.events, to.event_count, from.events);
    lend_list<&sinew_clip_desc::vertex_tracks>(to.vertex_tracks, to.vertex_track_count, from.vertex_tracks);
}

void assign(RagdollJoint& to, const sinew_ragdoll_joint& from) {
    assign(to.type, from.type);
    assign(to.frames, from.frames);
    to.controls = list_of<AxisControl>(from.controls, from.control_count, "`controls`");
}

void assign(sinew_ragdoll_joint& to, const RagdollJoint& from) {
    assign(to.type, from.type);
    assign(to.frames, from.frames);
    lend_list<&sinew_ragdoll_joint::controls>(to.controls, to.control_count, from.controls);
}

void assign(RagdollPart& to, const sinew_ragdoll_part& from) {
    assign(to.node, from.node);
    assign(to.parent, from.parent, from.has_parent);
    assign_if_given(to.body, from.body);
    assign(to.joint, from.joint);
    to.riders = list_of<NodeIndex>(from.riders, from.rider_count, "`riders`");
}

void assign(sinew_ragdoll_part& to, const RagdollPart& from) {
    assign(to.node, from.node);
    assign(to.parent, to.has_parent, from.parent);
    lend_nested(to.body, from.body);
    assign(to.joint, from.joint);
    lend_list<&sinew_ragdoll_part::riders>(to.riders, to.rider_count, from.riders);
}

void assign(RagdollDesc& to, const sinew_ragdoll_desc& from) {
    assign(to.name, from.name);
    to.parts = list_of<RagdollPart>(from.parts, from.part_count, "`parts`");
    assign(to.forward, from.forward);
    assign(to.up, from.up);
    assign(to.self_collision, from.self_collision);
}

void assign(sinew_ragdoll_desc& to, const RagdollDesc& from) {
    assign(to.name, from.name);
    lend_list<&sinew_ragdoll_desc::parts>(to.parts, to.part_count, from.parts);
    assign(to.forward, from.forward);
    assign(to.up, from.up);
    assign(to.self_collision, from.self_collision);
}

void assign(SceneForceDesc& to, const sinew_scene_force_desc& from) {
    assign(to.node, from.node, from.has_node);
    assign_if_given(to.force, from.force);
}

void assign(sinew_scene_force_desc& to, const SceneForceDesc& from) {
    assign(to.node, to.has_node, from.node);
    lend_nested(to.force, from.force);
}

void assign(MorphDesc& to, const sinew_morph_desc& from) {
    assign(to.node, from.node);
    to.weights = list_of<float>(from.weights, from.weight_count, "`weights`");
}

void assign(sinew_morph_desc& to, const MorphDesc& from) {
    assign(to.node, from.node);
    lend_list<&sinew_morph_desc::weights>(to.weights, to.weight_count, from.weights);
}

void assign(SceneColliderDesc& to, const sinew_scene_collider_desc& from) {
    assign(to.node, from.node);
    assign_if_given(to.collider, from.collider);
    assign(to.body_node, from.body_node);
    assign(to.trigger, from.trigger);
}

void assign(sinew_scene_collider_desc& to, const SceneColliderDesc& from) {
    assign(to.node, from.node);
    lend_nested(to.collider, from.collider);
    assign(to.body_node, from.body_node);
    assign(to.trigger, from.trigger);
}

void assign(HumanoidBone& to, const sinew_humanoid_bone& from) {
    assign(to.role, from.role);
    assign(to.node, from.node);
}

void assign(sinew_humanoid_bone& to, const HumanoidBone& from) {
    assign(to.role, from.role);
    assign(to.node, from.node);
}

void assign(SceneVehicleDesc& to, const sinew_scene_vehicle_desc& from) {
    assign(to.node, from.node);
    assign_if_given(to.vehicle, from.vehicle);
    to.wheel_nodes = list_of<NodeIndex>(from.wheel_nodes, from.wheel_node_count, "`wheel_nodes`");
    to.thruster_nodes = list_of<NodeIndex>(from.thruster_nodes, from.thruster_node_count, "`thruster_nodes`");
    assign_if_given(to.input, from.input);
}

void assign(sinew_scene_vehicle_desc& to, const SceneVehicleDesc& from) {
    assign(to.node, from.node);
    lend_nested(to.vehicle, from.vehicle);
    lend_list<&sinew_scene_vehicle_desc::wheel_nodes>(to.wheel_nodes, to.wheel_node_count, from.wheel_nodes);
    lend_list<&sinew_scene_vehicle_desc::thruster_nodes>(to.thruster_nodes, to.thruster_node_count,
                                                         from.thruster_nodes);
    lend_nested(to.input, from.input);
}

void assign(SceneClothDesc& to, const sinew_scene_cloth_desc& from) {
    assign(to.node, from.node);
    assign_if_given(to.cloth, from.cloth);
    assign(to.skin, from.skin, from.has_skin);
}

void assign(sinew_scene_cloth_desc& to, const SceneClothDesc& from) {
    assign(to.node, from.node);
    lend_nested(to.cloth, from.cloth);
    assign(to.skin, to.has_skin, from.skin);
}

void assign(GravityZone& to, const sinew_gravity_zone& from) {
    assign(to.type, from.type);
    assign(to.acceleration, from.acceleration);
    assign(to.center, from.center);
    assign(to.rotation, from.rotation);
    assign(to.direction, from.direction);
    assign(to.unit_distance, from.unit_distance);
    assign(to.radius, from.radius);
    to.points = list_of<glm::vec3>(from.points, from.point_count, "`points`");
    assign(to.shape, from.shape);
    assign(to.priority, from.priority);
    assign(to.replace, from.replace);
    assign(to.stop, from.stop);
    assign(to.carrier, from.carrier, from.has_carrier);
}

void assign(sinew_gravity_zone& to, const GravityZone& from) {
    assign(to.type, from.type);
    assign(to.acceleration, from.acceleration);
    assign(to.center, from.center);
    assign(to.rotation, from.rotation);
    assign(to.direction, from.direction);
    assign(to.unit_distance, from.unit_distance);
    assign(to.radius, from.radius);
    lend_list<&sinew_gravity_zone::points>(to.points, to.point_count, from.points);
    assign(to.shape, from.shape);
    assign(to.priority, from.priority);
    assign(to.replace, from.replace);
    assign(to.stop, from.stop);
    assign(to.carrier, to.has_carrier, from.carrier);
}

void assign(ContactResponse& to, const sinew_contact_response& from) {
    assign(to.enabled, from.enabled);
    assign(to.static_friction, from.static_friction);
    assign(to.dynamic_friction, from.dynamic_friction);
    assign(to.restitution, from.restitution);
    assign(to.surface_velocity, from.surface_velocity);
    assign(to.surface_angular_velocity, from.surface_angular_velocity);
    assign(to.inverse_mass_scale_a, from.inverse_mass_scale_a);
    assign(to.inverse_mass_scale_b, from.inverse_mass_scale_b);
}

void assign(sinew_contact_response& to, const ContactResponse& from) {
    assign(to.enabled, from.enabled);
    assign(to.static_friction, from.static_friction);
    assign(to.dynamic_friction, from.dynamic_friction);
    assign(to.restitution, from.restitution);
    assign(to.surface_velocity, from.surface_velocity);
    assign(to.surface_angular_velocity, from.surface_angular_velocity);
    assign(to.inverse_mass_scale_a, from.inverse_mass_scale_a);
    assign(to.inverse_mass_scale_b, from.inverse_mass_scale_b);
}

void assign(ClipEvent& to, const sinew_clip_event& from) {
    assign(to.name, from.name);
    assign(to.instance, from.instance);
    assign(to.layer, from.layer);
    assign(to.clip, from.clip);
    assign(to.time, from.time);
    assign(to.weight, from.weight);
    assign(to.tick, from.tick);
    assign(to.resimulated, from.resimulated);
}

void assign(sinew_clip_event& to, const ClipEvent& from) {
    assign(to.name, from.name);
    assign(to.instance, from.instance);
    assign(to.layer, from.layer);
    assign(to.clip, from.clip);
    assign(to.time, from.time);
    assign(to.weight, from.weight);
    assign(to.tick, from.tick);
    assign(to.resimulated, from.resimulated);
}

void assign(BlendPoint& to, const sinew_blend_point& from) {
    assign(to.clip, from.clip);
    assign(to.x, from.x);
    assign(to.y, from.y);
    assign(to.phase, from.phase);
}

void assign(sinew_blend_point& to, const BlendPoint& from) {
    assign(to.clip, from.clip);
    assign(to.x, from.x);
    assign(to.y, from.y);
    assign(to.phase, from.phase);
}

void assign(RootMotionDesc& to, const sinew_root_motion_desc& from) {
    assign(to.mode, from.mode);
    assign(to.node, from.node, from.has_node);
    assign(to.turn, from.turn);
    assign(to.vertical, from.vertical);
    assign(to.character, from.character, from.has_character);
    assign(to.carrier, from.carrier, from.has_carrier);
}

void assign(sinew_root_motion_desc& to, const RootMotionDesc& from) {
    assign(to.mode, from.mode);
    assign(to.node, to.has_node, from.node);
    assign(to.turn, from.turn);
    assign(to.vertical, from.vertical);
    assign(to.character, to.has_character, from.character);
    assign(to.carrier, to.has_carrier, from.carrier);
}

void assign(IkDesc& to, const sinew_ik_desc& from) {
    assign(to.node, from.node);
    assign(to.type, from.type);
    assign(to.root, from.root, from.has_root);
    assign(to.middle, from.middle, from.has_middle);
    assign(to.target, from.target, from.has_target);
    assign(to.target_node, from.target_node, from.has_target_node);
    assign(to.weight, from.weight);
    assign(to.pole, from.pole, from.has_pole);
    assign(to.rotation, from.rotation, from.has_rotation);
    assign(to.axis, from.axis, from.has_axis);
    assign(to.max_angle, from.max_angle);
}

void assign(sinew_ik_desc& to, const IkDesc& from) {
    assign(to.node, from.node);
    assign(to.type, from.type);
    assign(to.root, to.has_root, from.root);
    assign(to.middle, to.has_middle, from.middle);
    assign(to.target, to.has_target, from.target);
    assign(to.target_node, to.has_target_node, from.target_node);
    assign(to.weight, from.weight);
    assign(to.pole, to.has_pole, from.pole);
    assign(to.rotation, to.has_rotation, from.rotation);
    assign(to.axis, to.has_axis, from.axis);
    assign(to.max_angle, from.max_angle);
}

void assign(FootDesc& to, const sinew_foot_desc& from) {
    assign(to.node, from.node);
    assign(to.knee, from.knee, from.has_knee);
    assign(to.hip, from.hip, from.has_hip);
}

void assign(sinew_foot_desc& to, const FootDesc& from) {
    assign(to.node, from.node);
    assign(to.knee, to.has_knee, from.knee);
    assign(to.hip, to.has_hip, from.hip);
}

void assign(FootPlantingDesc& to, const sinew_foot_planting_desc& from) {
    to.feet = list_of<FootDesc>(from.feet, from.foot_count, "`feet`");
    assign(to.weight, from.weight);
    assign(to.pelvis, from.pelvis, from.has_pelvis);
    assign(to.reach, from.reach, from.has_reach);
    assign(to.max_tilt, from.max_tilt);
    assign(to.smoothing, from.smoothing);
    assign(to.layers, from.layers);
}

void assign(sinew_foot_planting_desc& to, const FootPlantingDesc& from) {
    lend_list<&sinew_foot_planting_desc::feet>(to.feet, to.foot_count, from.feet);
    assign(to.weight, from.weight);
    assign(to.pelvis, to.has_pelvis, from.pelvis);
    assign(to.reach, to.has_reach, from.reach);
    assign(to.max_tilt, from.max_tilt);
    assign(to.smoothing, from.smoothing);
    assign(to.layers, from.layers);
}

void assign(SpringBone& to, const sinew_spring_bone& from) {
    assign(to.node, from.node);
    assign(to.stiffness, from.stiffness);
    assign(to.drag, from.drag);
    assign(to.gravity, from.gravity);
    assign(to.radius, from.radius);
    assign(to.tip, from.tip, from.has_tip);
}

void assign(sinew_spring_bone& to, const SpringBone& from) {
    assign(to.node, from.node);
    assign(to.stiffness, from.stiffness);
    assign(to.drag, from.drag);
    assign(to.gravity, from.gravity);
    assign(to.radius, from.radius);
    assign(to.tip, to.has_tip, from.tip);
}

void assign(SpringCollider& to, const sinew_spring_collider& from) {
    assign(to.node, from.node);
    assign(to.radius, from.radius);
    assign(to.center, from.center);
    assign(to.end, from.end, from.has_end);
}

void assign(sinew_spring_collider& to, const SpringCollider& from) {
    assign(to.node, from.node);
    assign(to.radius, from.radius);
    assign(to.center, from.center);
    assign(to.end, to.has_end, from.end);
}

void assign(SpringChainDesc& to, const sinew_spring_chain_desc& from) {
    to.bones = list_of<SpringBone>(from.bones, from.bone_count, "`bones`");
    to.colliders = list_of<SpringCollider>(from.colliders, from.collider_count, "`colliders`");
    assign(to.center, from.center, from.has_center);
    assign(to.layers, from.layers);
}

void assign(sinew_spring_chain_desc& to, const SpringChainDesc& from) {
    lend_list<&sinew_spring_chain_desc::bones>(to.bones, to.bone_count, from.bones);
    lend_list<&sinew_spring_chain_desc::colliders>(to.colliders, to.collider_count, from.colliders);
    assign(to.center, to.has_center, from.center);
    assign(to.layers, from.layers);
}

void assign(RagdollSettings& to, const sinew_ragdoll_settings& from) {
    assign(to.query_only, from.query_only);
    assign(to.max_pushed_mass, from.max_pushed_mass);
    assign(to.fallen_capsule, from.fallen_capsule);
}

void assign(sinew_ragdoll_settings& to, const RagdollSettings& from) {
    assign(to.query_only, from.query_only);
    assign(to.max_pushed_mass, from.max_pushed_mass);
    assign(to.fallen_capsule, from.fallen_capsule);
}

void assign(RagdollEvent& to, const sinew_ragdoll_event& from) {
    assign(to.type, from.type);
    assign(to.ragdoll, from.ragdoll);
    assign(to.tick, from.tick);
}

void assign(sinew_ragdoll_event& to, const RagdollEvent& from) {
    assign(to.type, from.type);
    assign(to.ragdoll, from.ragdoll);
    assign(to.tick, from.tick);
}

void assign(BoneOverride& to, const sinew_bone_override& from) {
    assign(to.bone, from.bone);
    assign(to.node, from.node, from.has_node);
    assign(to.is_part, from.is_part, from.has_is_part);
    assign(to.shape, from.shape);
    assign(to.mass, from.mass, from.has_mass);
    assign(to.swing, from.swing, from.has_swing);
    assign(to.twist, from.twist, from.has_twist);
    assign(to.hinge_axis, from.hinge_axis, from.has_hinge_axis);
    assign(to.hinge_min, from.hinge_min, from.has_hinge_min);
    assign(to.hinge_max, from.hinge_max, from.has_hinge_max);
}

void assign(sinew_bone_override& to, const BoneOverride& from) {
    assign(to.bone, from.bone);
    assign(to.node, to.has_node, from.node);
    assign(to.is_part, to.has_is_part, from.is_part);
    assign(to.shape, from.shape);
    assign(to.mass, to.has_mass, from.mass);
    assign(to.swing, to.has_swing, from.swing);
    assign(to.twist, to.has_twist, from.twist);
    assign(to.hinge_axis, to.has_hinge_axis, from.hinge_axis);
    assign(to.hinge_min, to.has_hinge_min, from.hinge_min);
    assign(to.hinge_max, to.has_hinge_max, from.hinge_max);
}

void assign(DebugOptions& to, const sinew_debug_options& from) {
    assign(to.colliders, from.colliders);
    assign(to.solid_colliders, from.solid_colliders);
    assign(to.centers_of_mass, from.centers_of_mass);
    assign(to.contacts, from.contacts);
    assign(to.joints, from.joints);
    assign(to.velocities, from.velocities);
    assign(to.forces, from.forces);
    assign(to.marker_size, from.marker_size);
    assign(to.velocity_scale, from.velocity_scale);
    assign(to.force_scale, from.force_scale);
    assign(to.plane_size, from.plane_size);
    assign(to.animation, from.animation);
}

void assign(sinew_debug_options& to, const DebugOptions& from) {
    assign(to.colliders, from.colliders);
    assign(to.solid_colliders, from.solid_colliders);
    assign(to.centers_of_mass, from.centers_of_mass);
    assign(to.contacts, from.contacts);
    assign(to.joints, from.joints);
    assign(to.velocities, from.velocities);
    assign(to.forces, from.forces);
    assign(to.marker_size, from.marker_size);
    assign(to.velocity_scale, from.velocity_scale);
    assign(to.force_scale, from.force_scale);
    assign(to.plane_size, from.plane_size);
    assign(to.animation, from.animation);
}

void assign(Actuator& to, const sinew_actuator& from) {
    assign(to.joint, from.joint);
    assign(to.axis, from.axis);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.max_force, from.max_force);
}

void assign(sinew_actuator& to, const Actuator& from) {
    assign(to.joint, from.joint);
    assign(to.axis, from.axis);
    assign(to.stiffness, from.stiffness);
    assign(to.damping, from.damping);
    assign(to.max_force, from.max_force);
}

void assign(ArticulationDesc& to, const sinew_articulation_desc& from) {
    to.actuators = list_of<Actuator>(from.actuators, from.actuator_count, "`actuators`");
    to.bodies = list_of<BodyId>(from.bodies, from.body_count, "`bodies`");
    assign(to.contact_layers, from.contact_layers);
}

void assign(sinew_articulation_desc& to, const ArticulationDesc& from) {
    lend_list<&sinew_articulation_desc::actuators>(to.actuators, to.actuator_count, from.actuators);
    lend_list<&sinew_articulation_desc::bodies>(to.bodies, to.body_count, from.bodies);
    assign(to.contact_layers, from.contact_layers);
}

void assign(ClothDesc& to, const sinew_cloth_desc& from) {
    to.vertices = list_of<glm::vec3>(from.vertices, from.vertex_count, "`vertices`");
    to.triangles = list_of<std::uint32_t>(from.triangles, from.triangle_index_count, "`triangles`");
    to.segments = list_of<std::uint32_t>(from.segments, from.segment_index_count, "`segments`");
    to.pinned = list_of<std::uint32_t>(from.pinned, from.pinned_count, "`pinned`");
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.mass, from.mass, from.has_mass);
    assign(to.stretch_stiffness, from.stretch_stiffness);
    assign(to.bend_stiffness, from.bend_stiffness);
    assign(to.pressure, from.pressure);
    assign(to.volume_stiffness, from.volume_stiffness);
    assign(to.linear_damping, from.linear_damping);
    assign(to.drag_coefficient, from.drag_coefficient);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.substep_rate, from.substep_rate);
    assign(to.radius, from.radius);
    assign(to.material, from.material);
    assign(to.layer, from.layer);
    assign(to.ignored_layers, from.ignored_layers);
    to.max_distances = list_of<float>(from.max_distances, from.max_distance_count, "`max_distances`");
    to.skin_joints = list_of<std::uint32_t>(from.skin_joints, from.skin_joint_count, "`skin_joints`");
    to.skin_weights = list_of<float>(from.skin_weights, from.skin_weight_count, "`skin_weights`");
    assign(to.can_sleep, from.can_sleep);
    assign(to.user_data, from.user_data);
    assign(to.game_id, from.game_id);
}

void assign(sinew_cloth_desc& to, const ClothDesc& from) {
    lend_list<&sinew_cloth_desc::vertices>(to.vertices, to.vertex_count, from.vertices);
    lend_list<&sinew_cloth_desc::triangles>(to.triangles, to.triangle_index_count, from.triangles);
    lend_list<&sinew_cloth_desc::segments>(to.segments, to.segment_index_count, from.segments);
    lend_list<&sinew_cloth_desc::pinned>(to.pinned, to.pinned_count, from.pinned);
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.mass, to.has_mass, from.mass);
    assign(to.stretch_stiffness, from.stretch_stiffness);
    assign(to.bend_stiffness, from.bend_stiffness);
    assign(to.pressure, from.pressure);
    assign(to.volume_stiffness, from.volume_stiffness);
    assign(to.linear_damping, from.linear_damping);
    assign(to.drag_coefficient, from.drag_coefficient);
    assign(to.gravity_factor, from.gravity_factor);
    assign(to.substep_rate, from.substep_rate);
    assign(to.radius, from.radius);
    assign(to.material, from.material);
    assign(to.layer, from.layer);
    assign(to.ignored_layers, from.ignored_layers);
    lend_list<&sinew_cloth_desc::max_distances>(to.max_distances, to.max_distance_count, from.max_distances);
    lend_list<&sinew_cloth_desc::skin_joints>(to.skin_joints, to.skin_joint_count, from.skin_joints);
    lend_list<&sinew_cloth_desc::skin_weights>(to.skin_weights, to.skin_weight_count, from.skin_weights);
    assign(to.can_sleep, from.can_sleep);
    assign(to.user_data, from.user_data);
    assign(to.game_id, from.game_id);
}

void assign(ClothState& to, const sinew_cloth_state& from) {
    assign(to.vertex_count, from.vertex_count);
    assign(to.joint_count, from.joint_count);
    assign(to.mass, from.mass);
    assign(to.volume, from.volume);
    assign(to.bounds_min, from.bounds_min);
    assign(to.bounds_max, from.bounds_max);
    assign(to.asleep, from.asleep);
    assign(to.enabled, from.enabled);
}

void assign(sinew_cloth_state& to, const ClothState& from) {
    assign(to.vertex_count, from.vertex_count);
    assign(to.joint_count, from.joint_count);
    assign(to.mass, from.mass);
    assign(to.volume, from.volume);
    assign(to.bounds_min, from.bounds_min);
    assign(to.bounds_max, from.bounds_max);
    assign(to.asleep, from.asleep);
    assign(to.enabled, from.enabled);
}

void assign(ClothHit& to, const sinew_cloth_hit& from) {
    assign(to.cloth, from.cloth);
    assign(to.triangle, from.triangle);
    assign(to.distance, from.distance);
    assign(to.position, from.position);
    assign(to.normal, from.normal);
}

void assign(sinew_cloth_hit& to, const ClothHit& from) {
    assign(to.cloth, from.cloth);
    assign(to.triangle, from.triangle);
    assign(to.distance, from.distance);
    assign(to.position, from.position);
    assign(to.normal, from.normal);
}

void assign(DecompositionOptions& to, const sinew_decomposition_options& from) {
    assign(to.concavity, from.concavity);
    assign(to.max_hulls, from.max_hulls);
    assign(to.search_iterations, from.search_iterations);
    assign(to.seed, from.seed);
}

void assign(sinew_decomposition_options& to, const DecompositionOptions& from) {
    assign(to.concavity, from.concavity);
    assign(to.max_hulls, from.max_hulls);
    assign(to.search_iterations, from.search_iterations);
    assign(to.seed, from.seed);
}

void assign(CharacterMotionState& to, const sinew_character_motion_state& from) {
    assign(to.pose, from.pose);
    assign(to.velocity, from.velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.free_velocity, from.free_velocity);
    assign(to.walk_velocity, from.walk_velocity);
    assign(to.facing, from.facing);
    assign(to.crouching, from.crouching);
    assign(to.ground, from.ground);
    assign(to.ground_normal, from.ground_normal);
    assign(to.ground_velocity, from.ground_velocity);
    assign(to.up, from.up);
    assign(to.coasting, from.coasting);
}

void assign(sinew_character_motion_state& to, const CharacterMotionState& from) {
    assign(to.pose, from.pose);
    assign(to.velocity, from.velocity);
    assign(to.angular_velocity, from.angular_velocity);
    assign(to.free_velocity, from.free_velocity);
    assign(to.walk_velocity, from.walk_velocity);
    assign(to.facing, from.facing);
    assign(to.crouching, from.crouching);
    assign(to.ground, from.ground);
    assign(to.ground_normal, from.ground_normal);
    assign(to.ground_velocity, from.ground_velocity);
    assign(to.up, from.up);
    assign(to.coasting, from.coasting);
}

void assign(SnapshotDifference& to, const sinew_snapshot_difference& from) {
    assign(to.kind, from.kind);
    assign(to.index, from.index);
    assign(to.game_id, from.game_id);
    assign(to.field, from.field);
    assign(to.first, from.first);
    assign(to.second, from.second);
    assign(to.message, from.message);
}

void assign(sinew_snapshot_difference& to, const SnapshotDifference& from) {
    assign(to.kind, from.kind);
    assign(to.index, from.index);
    assign(to.game_id, from.game_id);
    assign(to.field, from.field);
    assign(to.first, from.first);
    assign(to.second, from.second);
    assign(to.message, from.message);
}

void assign(CurvePoint& to, const sinew_curve_point& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
}

void assign(sinew_curve_point& to, const CurvePoint& from) {
    assign(to.x, from.x);
    assign(to.y, from.y);
}

void assign(WheelDesc& to, const sinew_wheel_desc& from) {
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.radius, from.radius);
    assign(to.width, from.width);
    assign(to.inertia, from.inertia);
    assign(to.travel, from.travel);
    assign(to.stiffness, from.stiffness);
    assign(to.compression_damping, from.compression_damping);
    assign(to.rebound_damping, from.rebound_damping);
    assign(to.max_steer, from.max_steer);
    assign(to.drive_force, from.drive_force);
    assign(to.brake_torque, from.brake_torque);
    assign(to.handbrake_torque, from.handbrake_torque);
    assign(to.grip, from.grip);
    assign(to.material, from.material, from.has_material);
    assign(to.rolling_friction, from.rolling_friction);
}

void assign(sinew_wheel_desc& to, const WheelDesc& from) {
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.radius, from.radius);
    assign(to.width, from.width);
    assign(to.inertia, from.inertia);
    assign(to.travel, from.travel);
    assign(to.stiffness, from.stiffness);
    assign(to.compression_damping, from.compression_damping);
    assign(to.rebound_damping, from.rebound_damping);
    assign(to.max_steer, from.max_steer);
    assign(to.drive_force, from.drive_force);
    assign(to.brake_torque, from.brake_torque);
    assign(to.handbrake_torque, from.handbrake_torque);
    assign(to.grip, from.grip);
    assign(to.material, to.has_material, from.material);
    assign(to.rolling_friction, from.rolling_friction);
}

void assign(AntiRollBar& to, const sinew_anti_roll_bar& from) {
    assign(to.left, from.left);
    assign(to.right, from.right);
    assign(to.stiffness, from.stiffness);
}

void assign(sinew_anti_roll_bar& to, const AntiRollBar& from) {
    assign(to.left, from.left);
    assign(to.right, from.right);
    assign(to.stiffness, from.stiffness);
}

void assign(Differential& to, const sinew_differential& from) {
    assign(to.left, from.left);
    assign(to.right, from.right);
    assign(to.share, from.share);
    assign(to.locking_torque, from.locking_torque);
}

void assign(sinew_differential& to, const Differential& from) {
    assign(to.left, from.left);
    assign(to.right, from.right);
    assign(to.share, from.share);
    assign(to.locking_torque, from.locking_torque);
}

void assign(Engine& to, const sinew_engine& from) {
    assign(to.max_torque, from.max_torque);
    to.torque_curve = list_of<CurvePoint>(from.torque_curve, from.torque_curve_count, "`torque_curve`");
    assign(to.idle_speed, from.idle_speed);
    assign(to.max_speed, from.max_speed);
    assign(to.inertia, from.inertia);
    assign(to.braking_torque, from.braking_torque);
}

void assign(sinew_engine& to, const Engine& from) {
    assign(to.max_torque, from.max_torque);
    lend_list<&sinew_engine::torque_curve>(to.torque_curve, to.torque_curve_count, from.torque_curve);
    assign(to.idle_speed, from.idle_speed);
    assign(to.max_speed, from.max_speed);
    assign(to.inertia, from.inertia);
    assign(to.braking_torque, from.braking_torque);
}

void assign(Gearbox& to, const sinew_gearbox& from) {
    to.gears = list_of<float>(from.gears, from.gear_count, "`gears`");
    assign(to.reverse, from.reverse);
    assign(to.final_drive, from.final_drive);
    assign(to.shift_up, from.shift_up);
    assign(to.shift_down, from.shift_down);
    assign(to.shift_time, from.shift_time);
}

void assign(sinew_gearbox& to, const Gearbox& from) {
    lend_list<&sinew_gearbox::gears>(to.gears, to.gear_count, from.gears);
    assign(to.reverse, from.reverse);
    assign(to.final_drive, from.final_drive);
    assign(to.shift_up, from.shift_up);
    assign(to.shift_down, from.shift_down);
    assign(to.shift_time, from.shift_time);
}

void assign(SkidSteering& to, const sinew_skid_steering& from) {
    assign(to.speed, from.speed);
    assign(to.force, from.force);
}

void assign(sinew_skid_steering& to, const SkidSteering& from) {
    assign(to.speed, from.speed);
    assign(to.force, from.force);
}

void assign(LeanControl& to, const sinew_lean_control& from) {
    assign(to.max_lean, from.max_lean);
    assign(to.response, from.response);
}

void assign(sinew_lean_control& to, const LeanControl& from) {
    assign(to.max_lean, from.max_lean);
    assign(to.response, from.response);
}

void assign(ThrusterDesc& to, const sinew_thruster_desc& from) {
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.max_force, from.max_force);
    assign(to.hover_energy, from.hover_energy);
    assign(to.max_gimbal, from.max_gimbal);
}

void assign(sinew_thruster_desc& to, const ThrusterDesc& from) {
    assign(to.position, from.position);
    assign(to.rotation, from.rotation);
    assign(to.max_force, from.max_force);
    assign(to.hover_energy, from.hover_energy);
    assign(to.max_gimbal, from.max_gimbal);
}

void assign(VehicleDesc& to, const sinew_vehicle_desc& from) {
    to.wheels = list_of<WheelDesc>(from.wheels, from.wheel_count, "`wheels`");
    assign(to.cast, from.cast);
    to.anti_roll_bars = list_of<AntiRollBar>(from.anti_roll_bars, from.anti_roll_bar_count, "`anti_roll_bars`");
    to.longitudinal_curve =
        list_of<CurvePoint>(from.longitudinal_curve, from.longitudinal_curve_count, "`longitudinal_curve`");
    to.lateral_curve = list_of<CurvePoint>(from.lateral_curve, from.lateral_curve_count, "`lateral_curve`");
    assign(to.engine, from.engine, from.has_engine);
    assign(to.gearbox, from.gearbox);
    to.differentials = list_of<Differential>(from.differentials, from.differential_count, "`differentials`");
    assign(to.skid_steering, from.skid_steering, from.has_skid_steering);
    assign(to.lean_control, from.lean_control, from.has_lean_control);
    to.thrusters = list_of<ThrusterDesc>(from.thrusters, from.thruster_count, "`thrusters`");
    assign(to.gyro_torque, from.gyro_torque);
    assign(to.max_speed, from.max_speed);
    assign(to.throttle_sets_speed, from.throttle_sets_speed);
    assign(to.linear_dampeners, from.linear_dampeners);
    assign(to.angular_dampeners, from.angular_dampeners);
}

void assign(sinew_vehicle_desc& to, const VehicleDesc& from) {
    lend_list<&sinew_vehicle_desc::wheels>(to.wheels, to.wheel_count, from.wheels);
    assign(to.cast, from.cast);
    lend_list<&sinew_vehicle_desc::anti_roll_bars>(to.anti_roll_bars, to.anti_roll_bar_count, from.anti_roll_bars);
    lend_list<&sinew_vehicle_desc::longitudinal_curve>(to.longitudinal_curve, to.longitudinal_curve_count,
                                                       from.longitudinal_curve);
    lend_list<&sinew_vehicle_desc::lateral_curve>(to.lateral_curve, to.lateral_curve_count, from.lateral_curve);
    assign(to.engine, to.has_engine, from.engine);
    assign(to.gearbox, from.gearbox);
    lend_list<&sinew_vehicle_desc::differentials>(to.differentials, to.differential_count, from.differentials);
    assign(to.skid_steering, to.has_skid_steering, from.skid_steering);
    assign(to.lean_control, to.has_lean_control, from.lean_control);
    lend_list<&sinew_vehicle_desc::thrusters>(to.thrusters, to.thruster_count, from.thrusters);
    assign(to.gyro_torque, from.gyro_torque);
    assign(to.max_speed, from.max_speed);
    assign(to.throttle_sets_speed, from.throttle_sets_speed);
    assign(to.linear_dampeners, from.linear_dampeners);
    assign(to.angular_dampeners, from.angular_dampeners);
}

void assign(VehicleInput& to, const sinew_vehicle_input& from) {
    assign(to.throttle, from.throttle);
    assign(to.steer, from.steer);
    assign(to.brake, from.brake);
    assign(to.handbrake, from.handbrake);
    assign(to.gear, from.gear, from.has_gear);
    assign(to.strafe, from.strafe);
    assign(to.lift, from.lift);
    assign(to.pitch, from.pitch);
    assign(to.roll, from.roll);
}

void assign(sinew_vehicle_input& to, const VehicleInput& from) {
    assign(to.throttle, from.throttle);
    assign(to.steer, from.steer);
    assign(to.brake, from.brake);
    assign(to.handbrake, from.handbrake);
    assign(to.gear, to.has_gear, from.gear);
    assign(to.strafe, from.strafe);
    assign(to.lift, from.lift);
    assign(to.pitch, from.pitch);
    assign(to.roll, from.roll);
}

void assign(VehicleState& to, const sinew_vehicle_state& from) {
    assign(to.speed, from.speed);
    assign(to.engine_speed, from.engine_speed);
    assign(to.gear, from.gear);
    assign(to.shifting, from.shifting);
}

void assign(sinew_vehicle_state& to, const VehicleState& from) {
    assign(to.speed, from.speed);
    assign(to.engine_speed, from.engine_speed);
    assign(to.gear, from.gear);
    assign(to.shifting, from.shifting);
}

void assign(WheelState& to, const sinew_wheel_state& from) {
    assign(to.pose, from.pose);
    assign(to.compression, from.compression);
    assign(to.steer_angle, from.steer_angle);
    assign(to.spin, from.spin);
    assign(to.load, from.load);
    assign(to.force, from.force);
    assign(to.slip_ratio, from.slip_ratio);
    assign(to.slip_angle, from.slip_angle);
    assign(to.ground_body, from.ground_body);
    assign(to.ground_point, from.ground_point);
    assign(to.ground_normal, from.ground_normal);
    assign(to.ground_material, from.ground_material);
}

void assign(sinew_wheel_state& to, const WheelState& from) {
    assign(to.pose, from.pose);
    assign(to.compression, from.compression);
    assign(to.steer_angle, from.steer_angle);
    assign(to.spin, from.spin);
    assign(to.load, from.load);
    assign(to.force, from.force);
    assign(to.slip_ratio, from.slip_ratio);
    assign(to.slip_angle, from.slip_angle);
    assign(to.ground_body, from.ground_body);
    assign(to.ground_point, from.ground_point);
    assign(to.ground_normal, from.ground_normal);
    assign(to.ground_material, from.ground_material);
}

void assign(ThrusterState& to, const sinew_thruster_state& from) {
    assign(to.pose, from.pose);
    assign(to.force, from.force);
}

void assign(sinew_thruster_state& to, const ThrusterState& from) {
    assign(to.pose, from.pose);
    assign(to.force, from.force);
}

} // namespace sinew::c
