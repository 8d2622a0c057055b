#pragma once

#include "local_array.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Geometry/AABox.h>
#include <Jolt/Physics/Collision/CollideShape.h>

#include <array>
#include <cstdint>

// Tells which hits of a mesh's single triangles are contacts of the mesh as a whole.

namespace sinew::geometry {

/// In the mesh's own scaled frame.
struct Triangle {
    JPH::SubShapeID id;
    std::array<JPH::Vec3, 3> corners;
    JPH::Vec3 normal;
    JPH::AABox bounds;
};

using NearTriangles = LocalArray<Triangle, 128>;

/// The bounds of a whole shape, and their way into the space of the hits.
struct PlacedBounds {
    JPH::AABox bounds;
    JPH::Mat44 transform;
};

struct MeshPair {
    PlacedBounds mesh;
    PlacedBounds other;
    const NearTriangles& near; ///< Those of the mesh that may be hit, and their neighbours.
    bool other_is_solid;       ///< If not, it is made of triangles too.
};

/// What one triangle's hit is to the whole mesh.
enum class HitKind : std::uint8_t {
    False,   ///< On a seam, or from behind.
    Leading, ///< Where the mesh reaches farthest towards the other shape.
    Sunken,  ///< Where the surfaces cross, while what leads is somewhere deeper.
};

/// Also corrects the hit. `origin` is a point a little way behind the triangle, in the space of the hit.
HitKind classify_hit(const MeshPair& pair, const Triangle& triangle, JPH::Vec3Arg origin, JPH::CollideShapeResult& hit);

inline JPH::Vec3 normal_of(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) {
    return (b - a).Cross(c - a).NormalizedOr(JPH::Vec3::sZero());
}

/// A triangle has no thickness, so the shortest way out of a contact may lead through the mesh's inside.
inline bool leads_inside(JPH::Vec3Arg direction, JPH::Vec3Arg normal) {
    return direction.Dot(normal) < -0.1F * direction.Length();
}

} // namespace sinew::geometry
