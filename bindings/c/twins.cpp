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
    assign_rest(to, from);
}

void assign(sinew_statistics& to, const Statistics& from) {
    assign(to.ticks, from.ticks);
    assign(to.bodies, from.bodies);
    assign(to.awake_bodies, from.awake_bodies);
    assign(to.touching_pairs, from.touching_pairs);
    assign(to.solve_seconds, from.seconds.solve);
    assign(to.total_seconds, from.seconds.total);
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

} // namespace sinew::c
