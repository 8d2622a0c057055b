#pragma once

#include "byte_writer.hpp"

#include <sinew/body.hpp>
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
void fields(auto& archive, Is<PhysicsSettings> auto& s) {
    archive(s.gravity, s.velocity_iterations, s.position_iterations, s.penetration_slop, s.contact_margin,
            s.min_bounce_speed, s.slip_speed, s.max_linear_speed, s.max_angular_speed, s.allow_sleep, s.sleep_speed,
            s.sleep_delay);
}

} // namespace sinew
