#pragma once

#include "reader.hpp"

#include <sinew/settings.hpp>

// The public descriptions, as version 1 holds them.

namespace sinew::v1 {

inline void fields(Reader& in, Material& v) {
    in(v.name, v.density, v.restitution, v.static_friction, v.dynamic_friction, v.roughness, v.friction_combine,
       v.restitution_combine);
}
inline void fields(Reader& in, Box& v) {
    in(v.size);
}
inline void fields(Reader& in, Sphere& v) {
    in(v.radius);
}
inline void fields(Reader& in, Capsule& v) {
    in(v.radius, v.height, v.top_radius);
}
inline void fields(Reader& in, Cylinder& v) {
    in(v.radius, v.height, v.top_radius);
}
inline void fields(Reader& in, ConvexHull& v) {
    in(v.points);
}
inline void fields(Reader& in, TriangleMesh& v) {
    in(v.vertices, v.indices, v.materials, v.triangle_materials);
}
inline void fields(Reader& in, Plane& v) {
    in(v.normal, v.offset, v.size, v.two_sided);
}
inline void fields(Reader& in, HeightField& v) {
    in(v.columns, v.rows, v.heights, v.spacing, v.materials, v.cell_materials);
}
inline void fields(Reader& in, CollisionFilter& v) {
    in(v.systems, v.collide_with, v.not_collide_with);
}
inline void fields(Reader& in, CompoundChild& v) {
    in(v.shape, v.position, v.rotation, v.scale, v.material, v.filter);
}
inline void fields(Reader& in, Compound& v) {
    in(v.children);
}
inline void fields(Reader& in, Geometry& v) {
    in.read_one_of<Box, Sphere, Capsule, Cylinder, ConvexHull, TriangleMesh, Plane, HeightField, Compound>(v);
}

inline void fields(Reader& in, Inertia& v) {
    in(v.moments, v.orientation);
}
inline void fields(Reader& in, AxisLocks& v) {
    in(v.move_x, v.move_y, v.move_z, v.turn_x, v.turn_y, v.turn_z);
}
inline void fields(Reader& in, BodyDesc& v) {
    in(v.shape, v.material, v.user_data, v.mass, v.center_of_mass, v.inertia, v.layer, v.linear_damping,
       v.angular_damping, v.gravity_factor, v.locks, v.motion, v.continuous, v.gyroscopic, v.can_sleep, v.trigger,
       v.persist_events, v.position, v.rotation, v.linear_velocity, v.angular_velocity, v.asleep);
}
inline void fields(Reader& in, BodyState& v) {
    in(v.pose, v.linear_velocity, v.angular_velocity, v.force, v.torque, v.asleep);
}
inline void fields(Reader& in, CharacterDesc& v) {
    in(v.position, v.facing, v.radius, v.height, v.crouch_height, v.max_slope, v.step_height, v.snap_distance, v.mass,
       v.strength, v.gravity_factor, v.material, v.layer, v.user_data);
}

inline void fields(Reader& in, ClockSettings& v) {
    in(v.fixed_dt, v.max_frame_time, v.max_steps, v.collision_steps);
}
inline void fields(Reader& in, EventSettings& v) {
    in(v.persist, v.max_events);
}
inline void fields(Reader& in, PhysicsSettings& v) {
    in(v.gravity, v.velocity_iterations, v.position_iterations, v.penetration_slop, v.contact_margin,
       v.min_bounce_speed, v.slip_speed, v.max_linear_speed, v.max_angular_speed, v.allow_sleep, v.sleep_speed,
       v.sleep_delay, v.bounds_min, v.bounds_max);
}

inline void fields(Reader& /*in*/, TheWorld& /*nothing*/) {}
inline void fields(Reader& in, BodyOrWorld& v) {
    in.read_one_of<BodyId, TheWorld>(v);
}
inline void fields(Reader& in, Limit& v) {
    in(v.min, v.max, v.stiffness, v.damping);
}
inline void fields(Reader& in, JointSpring& v) {
    in(v.rest, v.stiffness, v.damping, v.mode);
}
inline void fields(Reader& in, Motor& v) {
    in(v.target_position, v.target_velocity, v.stiffness, v.damping, v.max_force, v.mode);
}
inline void fields(Reader& in, AxisControl& v) {
    in(v.axis, v.limit, v.spring, v.motor);
}
inline void fields(Reader& in, JointFrames& v) {
    in(v.a, v.b);
}
inline void fields(Reader& in, Anchor& v) {
    in(v.point, v.axis, v.point_b);
}
inline void fields(Reader& in, decltype(JointDesc::placement)& v) {
    in.read_one_of<Anchor, JointFrames>(v);
}
inline void fields(Reader& in, JointDesc& v) {
    in(v.type, v.a, v.b, v.placement, v.controls, v.break_force, v.break_torque, v.collide, v.enabled, v.user_data);
}

inline void fields(Reader& in, DirectionalField& v) {
    in(v.acceleration);
}
inline void fields(Reader& in, ConstantForce& v) {
    in(v.force, v.torque);
}
inline void fields(Reader& in, PointGravity& v) {
    in(v.center, v.radius, v.acceleration);
}
inline void fields(Reader& in, Drag& v) {
    in(v.linear, v.quadratic, v.angular);
}
inline void fields(Reader& in, Wind& v) {
    in(v.velocity, v.turbulence, v.gust_size, v.gust_time, v.seed, v.density, v.drag_coefficient);
}
inline void fields(Reader& in, Buoyancy& v) {
    in(v.level, v.up, v.density, v.current, v.linear_drag, v.angular_drag, v.drag_coefficient);
}
inline void fields(Reader& in, Spring& v) {
    in(v.a, v.b, v.point_a, v.point_b, v.rest_length, v.stiffness, v.damping, v.bungee);
}
inline void fields(Reader& in, AngularSpring& v) {
    in(v.a, v.b, v.rest_rotation, v.stiffness, v.damping);
}
inline void fields(Reader& in, Explosion& v) {
    in(v.center, v.radius, v.impulse, v.duration);
}
inline void fields(Reader& in, Vortex& v) {
    in(v.center, v.axis, v.radius, v.swirl, v.pull, v.lift);
}
inline void fields(Reader& in, CustomForce& v) {
    in(v.name, v.parameters);
}
inline void fields(Reader& in, Generator& v) {
    in.read_one_of<DirectionalField, ConstantForce, PointGravity, Drag, Wind, Buoyancy, Spring, AngularSpring,
                   Explosion, Vortex, CustomForce>(v);
}
inline void fields(Reader& in, Volume& v) {
    in(v.shape, v.pose);
}
inline void fields(Reader& in, ForceDesc& v) {
    in(v.generator, v.bodies, v.layers, v.volume, v.strength, v.enabled, v.keeps_awake);
}

inline void fields(Reader& in, Contact& v) {
    in(v.point, v.normal, v.depth, v.relative_velocity, v.impulse);
}
inline void fields(Reader& in, Event& v) {
    in(v.type, v.reason, v.tick, v.a, v.b, v.user_data_a, v.user_data_b, v.contact, v.material_a, v.material_b, v.joint,
       v.force, v.torque);
}

} // namespace sinew::v1
