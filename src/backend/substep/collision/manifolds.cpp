#include "manifolds.hpp"

#include "materials/material_combining.hpp"

#include <algorithm>

namespace sinew::substep {
namespace {

/// Spares a call in the commonest case, in which every mode but one changes nothing.
float combined(float a, CombineMode a_mode, float b, CombineMode b_mode) {
    return a == b && std::min(a_mode, b_mode) != CombineMode::Multiply ? a : combine(a, a_mode, b, b_mode);
}

/// The middle of the points, without those that stand well clear, as the far side of a tipped box does.
Vec3 friction_center(const Patch& patch, float size) {
    if (patch.count == 1) return patch.points[0].xyz();
    const std::span points = std::span(patch.points).first(patch.count);
    const float touching = std::max(std::ranges::min(points, {}, &Quad::w).w, 0.0F);
    Vec3 sum = Vec3::sZero();
    float total = 0;
    for (const Quad& point : points) {
        const float weight = std::clamp(1.5F - (point.w - touching) / (0.004F * size), 0.0F, 1.0F);
        sum += point.xyz() * weight;
        total += weight;
    }
    return sum / total;
}

} // namespace

bool still_serve(std::span<const Manifold> manifolds, const BodyRecord& a, const BodyRecord& b, float margin) {
    // Round shapes are quick to collide, and one that rolled over a stale point would gain speed.
    if (a.kind <= PrimitiveKind::Capsule || b.kind <= PrimitiveKind::Capsule) return false;
    const Manifold& first = manifolds.front();
    // Anything else may be round too, unless it lies on a face.
    const bool lies_flat = first.count > 2 || manifolds.size() > 2;
    if (!lies_flat && (a.kind == PrimitiveKind::Other || (b.kind == PrimitiveKind::Other && b.is_dynamic)))
        return false;
    const float slack = std::min(margin / 4, 0.02F * a.reach) * (lies_flat ? 1 : 0.05F);
    const Vec3 apart(b.body->GetCenterOfMassPosition() - a.body->GetCenterOfMassPosition());
    if ((apart - first.apart.xyz()).LengthSq() > slack * slack) return false;
    const auto has_turned = [&](const BodyRecord& body, const Quad& then) {
        // Two unit quaternions are half their angle apart.
        return (body.body->GetRotation().GetXYZW() - then.all()).LengthSq() * JPH::Square(2 * body.reach) >
               slack * slack;
    };
    return !has_turned(a, first.rotation_a) && !has_turned(b, first.rotation_b);
}

void make_manifold(Manifold& manifold, const Patch& patch, const BodyRecord& a, const BodyRecord& b) {
    const Material& on_a = a.material_of(a.surface(patch.part_a));
    const Material& on_b = b.material_of(b.surface(patch.part_b));
    const auto friction = [&](float Material::* which) {
        return std::min(combined(on_a.*which, on_a.friction_combine, on_b.*which, on_b.friction_combine),
                        most_friction);
    };
    manifold.normal = patch.normal;
    for (std::size_t i = 0; i < most_points; ++i) manifold.points[i] = i < patch.count ? patch.points[i] : Quad();
    const Vec3 center = friction_center(patch, a.reach);
    const float radius = std::abs(center.Dot(patch.normal));
    manifold.apart = Quad(Vec3(b.body->GetCenterOfMassPosition() - a.body->GetCenterOfMassPosition()),
                          std::max(on_a.rolling_friction, on_b.rolling_friction) * radius);
    manifold.center = Quad(center, std::max(on_a.spinning_friction, on_b.spinning_friction) * radius);
    manifold.friction_force = manifold.surface_velocity = manifold.impulse = manifold.forces = {};
    manifold.rolling_torque = Quad(Vec3::sZero(), 1);
    manifold.static_friction = friction(&Material::static_friction);
    manifold.dynamic_friction = friction(&Material::dynamic_friction);
    manifold.restitution =
        combined(on_a.restitution, on_a.restitution_combine, on_b.restitution, on_b.restitution_combine);
    manifold.inverse_mass_scale_a = 1;
    manifold.rotation_a = a.body->GetRotation();
    manifold.rotation_b = b.body->GetRotation();
    manifold.a = index_of(*a.body);
    manifold.part_a = patch.part_a;
    manifold.part_b = patch.part_b;
    manifold.count = static_cast<std::uint8_t>(patch.count);
    manifold.grip = 0;
    manifold.flags = Manifold::Fresh;
}

void inherit_forces(std::span<Manifold> manifolds, std::span<const Manifold> old) {
    // The cosine of 25 degrees.
    constexpr float least_alignment = 0.9F;
    // Each old one goes to the new one that is most like it, so that a pair keeps its whole load.
    for (const Manifold& from : old) {
        Manifold* heir = nullptr;
        float best = least_alignment;
        for (Manifold& manifold : manifolds) {
            const bool same_parts = manifold.part_a == from.part_a && manifold.part_b == from.part_b;
            const float distance = (manifold.center.xyz() - from.center.xyz()).LengthSq();
            const float nearness = 1 - distance / (distance + from.center.xyz().LengthSq() + 1e-12F);
            const float likeness =
                manifold.normal.xyz().Dot(from.normal.xyz()) + (same_parts ? 0.02F : 0) + 0.01F * nearness;
            if (likeness <= best || manifold.a != from.a) continue;
            best = likeness;
            heir = &manifold;
        }
        if (heir == nullptr) continue;
        auto forces = std::bit_cast<std::array<float, most_points>>(heir->forces);
        const auto old_forces = std::bit_cast<std::array<float, most_points>>(from.forces);
        for (std::size_t i = 0; i < from.count; ++i) {
            std::size_t nearest = 0;
            if (heir->count > 1) {
                const auto distance = [&](const Quad& point) {
                    return (point.xyz() - from.points[i].xyz()).LengthSq();
                };
                const std::span points = heir->used_points();
                nearest = static_cast<std::size_t>(std::ranges::min_element(points, {}, distance) - points.begin());
            }
            forces[nearest] += old_forces[i];
        }
        heir->forces = std::bit_cast<Quad>(forces);
        heir->normal.w = std::max(heir->normal.w, from.normal.w);
        heir->friction_force = heir->friction_force.all() + from.friction_force.all();
        heir->rolling_torque = Quad(heir->rolling_torque.xyz() + from.rolling_torque.xyz(), 1);
        heir->impulse = heir->impulse.all() + from.impulse.all();
        // A ghost has had no say in either.
        if ((from.flags & Manifold::Ghost) != 0) continue;
        heir->flags = 0;
        heir->grip = std::max(heir->grip, from.grip);
    }
}

} // namespace sinew::substep
