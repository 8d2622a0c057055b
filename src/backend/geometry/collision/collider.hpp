#pragma once

#include "contact_traits.hpp"
#include "convert.hpp"
#include "shapes/surfaces.hpp"

#include <bit>

// One body, as collision routines, queries and characters see it.

namespace sinew::geometry {

/// A solver's record of a body derives from this.
struct Collider {
    /// Holds the shape, pose, velocities, mass and layer. Null where no body has the index.
    JPH::Body* body = nullptr;
    const ShapeData* shape = nullptr;
    const Material* material = nullptr;
    bool has_surface_data : 1 = false; ///< Its shape has materials or filters, so a hit's surface must be looked up.
    bool has_traits : 1 = false;

    /// Only if it has some. The pointer is the body's user data, which spares every record its size.
    [[nodiscard]] const ContactTraits& traits() const {
        return *std::bit_cast<const ContactTraits*>(static_cast<std::uintptr_t>(body->GetUserData()));
    }
    /// Null for none. The solver keeps them alive.
    void set_traits(const ContactTraits* traits) {
        has_traits = traits != nullptr;
        body->SetUserData(std::bit_cast<std::uintptr_t>(traits));
    }

    [[nodiscard]] std::uint32_t surface(const JPH::SubShapeID& id) const {
        return has_surface_data ? surface_at(shape, *body->GetShape(), id) : 0;
    }
    [[nodiscard]] Piece piece(const JPH::SubShapeID& id) const { return piece_at(shape, *body->GetShape(), id); }
    [[nodiscard]] const Material& material_of(std::uint32_t surface) const {
        return has_surface_data && !shape->surfaces[surface].material.empty() ? *shape->surfaces[surface].material
                                                                              : *material;
    }
    [[nodiscard]] const CompiledFilter* filter_at(const JPH::SubShapeID& id) const {
        return has_surface_data && shape->has_filters ? shape->surfaces[surface(id)].filter.get() : nullptr;
    }

    /// Where its one solid side faces, in the world and of unit length, or zero if it is solid all round.
    [[nodiscard]] JPH::Vec3 one_way() const {
        return has_traits ? body->GetRotation() * to_jolt(traits().one_way) : JPH::Vec3::sZero();
    }
    /// rad/s about world axes, on top of the body's own.
    [[nodiscard]] JPH::Vec3 surface_angular_velocity() const {
        return has_traits ? body->GetRotation() * to_jolt(traits().surface_angular_velocity) : JPH::Vec3::sZero();
    }
    /// m/s in the world, on top of the body's own. Only the part along the surface has an effect.
    [[nodiscard]] JPH::Vec3 surface_velocity_at(JPH::RVec3Arg point) const {
        if (!has_traits) return JPH::Vec3::sZero();
        return body->GetRotation() * to_jolt(traits().surface_velocity) +
               surface_angular_velocity().Cross(JPH::Vec3(point - body->GetPosition()));
    }
};

/// Whether the collision filters of the two parts accept each other.
inline bool filters_allow(const Collider& a, const JPH::SubShapeID& on_a, const Collider& b,
                          const JPH::SubShapeID& on_b) {
    return CompiledFilter::collide(a.filter_at(on_a), b.filter_at(on_b));
}

/// The inverse effective mass at a point, in 1/kg: the speed along `normal` that a unit impulse there gives it.
/// It is 1/m + (r x n) . I^-1 (r x n), for the lever arm r.
inline float inverse_mass_at(const JPH::Body& body, JPH::RVec3Arg point, JPH::Vec3Arg normal) {
    if (!body.IsDynamic()) return 0;
    const JPH::MotionProperties& motion = *body.GetMotionProperties();
    const JPH::Vec3 lever = JPH::Vec3(point - body.GetCenterOfMassPosition()).Cross(normal);
    return motion.GetInverseMass() * motion.LockTranslation(normal).Dot(normal) +
           motion.MultiplyWorldSpaceInverseInertiaByVector(body.GetRotation(), lever).Dot(lever);
}

} // namespace sinew::geometry
