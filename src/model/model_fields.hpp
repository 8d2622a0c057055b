#pragma once

#include "encoding/byte_writer.hpp"

#include <sinew/body.hpp>
#include <sinew/character.hpp>
#include <sinew/force.hpp>
#include <sinew/joint.hpp>
#include <sinew/settings.hpp>

// The members of each description, in the order in which they are hashed.

namespace sinew {

void fields(auto& archive, Is<Material> auto& m) {
    archive(m.name, m.density, m.restitution, m.static_friction, m.dynamic_friction, m.roughness, m.friction_combine,
            m.restitution_combine);
}
void fields(auto& archive, Is<Box> auto& box) {
    archive(box.size);
}
void fields(auto& archive, Is<Sphere> auto& sphere) {
    archive(sphere.radius);
}
void fields(auto& archive, Is<Capsule> auto& capsule) {
    archive(capsule.radius, capsule.height, capsule.top_radius);
}
void fields(auto& archive, Is<Cylinder> auto& cylinder) {
    archive(cylinder.radius, cylinder.height, cylinder.top_radius);
}
void fields(auto& archive, Is<ConvexHull> auto& hull) {
    archive(hull.points);
}
void fields(auto& archive, Is<TriangleMesh> auto& mesh) {
    archive(mesh.vertices, mesh.indices, mesh.materials, mesh.triangle_materials);
}
void fields(auto& archive, Is<Plane> auto& plane) {
    archive(plane.normal, plane.offset, plane.size, plane.two_sided);
}
void fields(auto& archive, Is<HeightField> auto& field) {
    archive(field.columns, field.rows, field.heights, field.spacing, field.materials, field.cell_materials);
}
void fields(auto& archive, Is<CollisionFilter> auto& filter) {
    archive(filter.systems, filter.collide_with, filter.not_collide_with);
}
void fields(auto& archive, Is<CompoundChild> auto& child) {
    archive(child.shape, child.position, child.rotation, child.scale, child.material, child.filter);
}
void fields(auto& archive, Is<Compound> auto& compound) {
    archive(compound.children);
}
void fields(auto& archive, Is<Inertia> auto& inertia) {
    archive(inertia.moments, inertia.orientation);
}
void fields(auto& archive, Is<AxisLocks> auto& locks) {
    archive(locks.move_x, locks.move_y, locks.move_z, locks.turn_x, locks.turn_y, locks.turn_z);
}
void fields(auto& archive, Is<BodyState> auto& state) {
    archive(state.pose, state.linear_velocity, state.angular_velocity, state.force, state.torque, state.asleep);
}
void fields(auto& archive, Is<CharacterDesc> auto& v) {
    archive(v.position, v.facing, v.radius, v.height, v.crouch_height, v.max_slope, v.step_height, v.snap_distance,
            v.mass, v.strength, v.gravity_factor, v.material, v.layer, v.user_data);
}
void fields(auto& archive, Is<PhysicsSettings> auto& s) {
    archive(s.gravity, s.velocity_iterations, s.position_iterations, s.penetration_slop, s.contact_margin,
            s.min_bounce_speed, s.slip_speed, s.max_linear_speed, s.max_angular_speed, s.allow_sleep, s.sleep_speed,
            s.sleep_delay, s.bounds_min, s.bounds_max);
}
void fields(auto& /*archive*/, Is<TheWorld> auto& /*nothing*/) {}
void fields(auto& archive, Is<Limit> auto& v) {
    archive(v.min, v.max, v.stiffness, v.damping);
}
void fields(auto& archive, Is<JointSpring> auto& v) {
    archive(v.rest, v.stiffness, v.damping, v.mode);
}
void fields(auto& archive, Is<Motor> auto& v) {
    archive(v.target_position, v.target_velocity, v.stiffness, v.damping, v.max_force, v.mode);
}
void fields(auto& archive, Is<AxisControl> auto& v) {
    archive(v.axis, v.limit, v.spring, v.motor);
}
void fields(auto& archive, Is<JointFrames> auto& v) {
    archive(v.a, v.b);
}
void fields(auto& archive, Is<Anchor> auto& v) {
    archive(v.point, v.axis, v.point_b);
}
void fields(auto& archive, Is<JointDesc> auto& v) {
    archive(v.type, v.a, v.b, v.placement, v.controls, v.break_force, v.break_torque, v.collide, v.enabled,
            v.user_data);
}
void fields(auto& archive, Is<DirectionalField> auto& v) {
    archive(v.acceleration);
}
void fields(auto& archive, Is<ConstantForce> auto& v) {
    archive(v.force, v.torque);
}
void fields(auto& archive, Is<PointGravity> auto& v) {
    archive(v.center, v.radius, v.acceleration);
}
void fields(auto& archive, Is<Drag> auto& v) {
    archive(v.linear, v.quadratic, v.angular);
}
void fields(auto& archive, Is<Wind> auto& v) {
    archive(v.velocity, v.turbulence, v.gust_size, v.gust_time, v.seed, v.density, v.drag_coefficient);
}
void fields(auto& archive, Is<Buoyancy> auto& v) {
    archive(v.level, v.up, v.density, v.current, v.linear_drag, v.angular_drag, v.drag_coefficient);
}
void fields(auto& archive, Is<Spring> auto& v) {
    archive(v.a, v.b, v.point_a, v.point_b, v.rest_length, v.stiffness, v.damping, v.bungee);
}
void fields(auto& archive, Is<AngularSpring> auto& v) {
    archive(v.a, v.b, v.rest_rotation, v.stiffness, v.damping);
}
void fields(auto& archive, Is<Explosion> auto& v) {
    archive(v.center, v.radius, v.impulse, v.duration);
}
void fields(auto& archive, Is<Vortex> auto& v) {
    archive(v.center, v.axis, v.radius, v.swirl, v.pull, v.lift);
}
void fields(auto& archive, Is<CustomForce> auto& v) {
    archive(v.name, v.parameters);
}
void fields(auto& archive, Is<Volume> auto& v) {
    archive(v.shape, v.pose);
}
void fields(auto& archive, Is<ForceDesc> auto& v) {
    archive(v.generator, v.bodies, v.layers, v.volume, v.strength, v.enabled, v.keeps_awake);
}

} // namespace sinew
