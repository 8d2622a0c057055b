#pragma once

#include "collision/collider.hpp"
#include "failure.hpp"
#include "queries/query_extras.hpp"
#include "shapes/shape_builder.hpp"

#include <Jolt/Physics/Collision/TransformedShape.h>

// What a query tests in its narrow phase: a body as the solver has it, or as it once was.

namespace sinew::geometry {

struct Target {
    JPH::RVec3 center; ///< Of the native shape's mass.
    JPH::Quat rotation;
    const JPH::Shape* native; ///< Kept alive by `shape`.
    const ShapeData* shape;
    std::uint32_t body;
    bool has_surface_data;

    static Target of(const Collider& collider) {
        const JPH::Body& its = *collider.body;
        return {its.GetCenterOfMassPosition(), its.GetRotation(), its.GetShape(), collider.shape, index_of(its),
                collider.has_surface_data};
    }

    static Result<Target> of(const backend::PlacedBody& placed) {
        const ShapeData* data = ShapeData::of(*placed.shape);
        SINEW_LET(built, native_shape(data));
        const JPH::Quat turn = to_jolt(placed.pose.rotation).Normalized();
        return Target{to_position(placed.pose.position) + turn * built->GetCenterOfMass(),
                      turn,
                      built.GetPtr(),
                      data,
                      placed.body,
                      true};
    }

    [[nodiscard]] JPH::RMat44 to_local() const { return JPH::RMat44::sInverseRotationTranslation(rotation, center); }
    [[nodiscard]] JPH::TransformedShape transformed() const { return {center, rotation, native, JPH::BodyID()}; }
    [[nodiscard]] JPH::AABox bounds() const {
        return native->GetWorldSpaceBounds(JPH::RMat44::sRotationTranslation(rotation, center), JPH::Vec3::sOne());
    }

    [[nodiscard]] backend::BodyHit hit(const JPH::SubShapeID& id, float fraction, JPH::RVec3Arg point,
                                       JPH::Vec3Arg normal) const {
        const Piece piece = piece_at(shape, *native, id);
        const std::uint32_t surface = has_surface_data ? surface_at(shape, *native, id) : 0;
        return {body, surface, fraction, to_glm(point), to_glm(normal), piece.child, piece.triangle};
    }
};

/// Holds the body however it is turned, and needs no native shape, which takes a lock.
inline JPH::AABox rough_bounds(const backend::PlacedBody& placed) {
    // m. For an unbounded shape: past any position.
    constexpr double everywhere = 1e10;
    const double radius = std::min(ShapeData::of(*placed.shape)->radius * 1.001, everywhere);
    return {to_jolt(placed.pose.position), static_cast<float>(radius)};
}

} // namespace sinew::geometry
