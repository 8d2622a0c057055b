#pragma once

#include "convert.hpp"
#include "shapes/surfaces.hpp"

// One body, as collision routines, queries and characters see it.

namespace sinew::geometry {

/// A solver's record of a body derives from this.
struct Collider {
    /// Holds the shape, pose, velocities, mass and layer. Null where no body has the index.
    JPH::Body* body = nullptr;
    const ShapeData* shape = nullptr;
    const Material* material = nullptr;
    bool has_surface_data = false; ///< Its shape has materials or filters, so a hit's surface must be looked up.

    [[nodiscard]] std::uint32_t surface(const JPH::SubShapeID& id) const {
        return has_surface_data ? surface_at(shape, *body->GetShape(), id) : 0;
    }
    [[nodiscard]] const Material& material_of(std::uint32_t surface) const {
        return has_surface_data && !shape->surfaces[surface].material.empty() ? *shape->surfaces[surface].material
                                                                              : *material;
    }
    [[nodiscard]] const CompiledFilter* filter_at(const JPH::SubShapeID& id) const {
        return has_surface_data && shape->has_filters ? shape->surfaces[surface(id)].filter.get() : nullptr;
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
