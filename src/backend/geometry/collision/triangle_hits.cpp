#include "triangle_hits.hpp"

#include <Jolt/Geometry/ClosestPoint.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

using Hit = JPH::CollideShapeResult;
using JPH::Vec3;
using JPH::Vec3Arg;

/// The sine and cosine of the angle up to which an edge or a face counts as level.
constexpr float level_sine = 0.1F;
constexpr float level_cosine = 0.995F;
/// The cosine from which a face counts as turned towards a direction.
constexpr float facing = 0.5F;

Vec3 closest_point(const auto& corners, Vec3Arg point) {
    JPH::uint32 feature = 0;
    return point + JPH::ClosestPoint::GetClosestPointOnTriangle(corners[0] - point, corners[1] - point,
                                                                corners[2] - point, feature);
}

/// Whether the surface carries on from the point in that direction, which then cannot be a normal there.
bool surface_continues(const NearTriangles& triangles, Vec3Arg point, Vec3Arg direction) {
    // A millimetre, and more far from the origin, where floats are coarser.
    const float tolerance = 1e-3F + 1e-4F * point.Abs().ReduceMax();
    const JPH::AABox around(point, tolerance);
    const auto lies_ahead = [&](Vec3Arg corner) {
        return (corner - point).Dot(direction) > level_sine * (corner - point).Length() + tolerance;
    };
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
        return triangle.bounds.Overlaps(around) && std::ranges::any_of(triangle.corners, lies_ahead) &&
               closest_point(triangle.corners, point).IsClose(point, tolerance * tolerance);
    });
}

/// How far the shape reaches behind the plane through `point`.
float reach_behind(const PlacedBounds& shape, Vec3Arg point, Vec3Arg normal) {
    const Vec3 corner = shape.bounds.GetSupport(shape.transform.Multiply3x3Transposed(-normal));
    return (point - shape.transform * corner).Dot(normal);
}

/// Whether the centre of the shape's bounds is on the side of the plane that the normal points to.
bool is_in_front(const PlacedBounds& shape, Vec3Arg point, Vec3Arg normal) {
    return (shape.transform * shape.bounds.GetCenter() - point).Dot(normal) > 0;
}

/// Whether the corners go no farther behind the plane than those of a resting body do.
bool grazes(const auto& corners, Vec3Arg point, Vec3Arg normal) {
    constexpr float resting_depth = 0.01F;
    return std::ranges::all_of(corners, [&](Vec3Arg corner) { return (point - corner).Dot(normal) < resting_depth; });
}

/// One hit of one triangle. Its vectors are in the space of the hit.
struct HitClassifier {
    const MeshPair& pair;
    const Triangle& triangle;
    Hit& hit;
    Vec3 normal = pair.mesh.transform.Multiply3x3(triangle.normal);
    std::array<Vec3, 3> corners{pair.mesh.transform * triangle.corners[0], pair.mesh.transform* triangle.corners[1],
                                pair.mesh.transform* triangle.corners[2]};
    Vec3 other_normal = hit.mShape2Face.size() < 3
                            ? Vec3::sZero()
                            : normal_of(hit.mShape2Face[0], hit.mShape2Face[1], hit.mShape2Face[2]);

    [[nodiscard]] Vec3 axis() const { return hit.mPenetrationAxis.NormalizedOr(normal); }

    /// Whether no part of the mesh around the hit reaches further along its axis.
    [[nodiscard]] bool leads() const {
        if (leads_inside(axis(), normal)) return false;
        if (axis().Dot(normal) > 0.999F) return true;
        const JPH::Mat44 to_mesh = pair.mesh.transform.InversedRotationTranslation();
        return !surface_continues(pair.near, closest_point(triangle.corners, to_mesh * hit.mContactPointOn1),
                                  to_mesh.Multiply3x3(axis()));
    }

    /// For a hit on another triangle, which has no inside to say which way is out.
    [[nodiscard]] HitKind on_triangle(Vec3Arg origin) const {
        const float crossing = hit.mPenetrationDepth;
        if ((origin - hit.mShape2Face[0]).Dot(other_normal) >= 0) {
            if (axis().Dot(normal) < -facing && axis().Dot(other_normal) > 0.99F) return turn_round();
            hit.mPenetrationDepth = (hit.mContactPointOn1 - hit.mContactPointOn2).Dot(axis());
            if (!leads_inside(-axis(), other_normal) && leads()) return HitKind::Leading;
        }
        return crossing > 0 && part_along_a_face(crossing) ? HitKind::Sunken : HitKind::False;
    }

    /// Two faces that have just passed each other look like two that are apart.
    [[nodiscard]] HitKind turn_round() const {
        const Vec3 down = hit.mPenetrationAxis = -axis();
        const Vec3 lowest = std::ranges::max(corners, {}, [&](Vec3Arg corner) { return corner.Dot(down); });
        const Vec3 above = closest_point(hit.mShape2Face, lowest);
        if ((lowest - above).Cross(other_normal).IsNearZero(1e-6F)) {
            hit.mContactPointOn1 = lowest;
            hit.mContactPointOn2 = above;
        }
        hit.mPenetrationDepth = (hit.mContactPointOn1 - hit.mContactPointOn2).Dot(down);
        return leads() ? HitKind::Leading : HitKind::Sunken;
    }

    /// Once the leading faces have sunk right through the other surface, only triangles that cross it are left, and
    /// their own shortest way out means nothing. Of the two faces, the one that parts the whole shapes sooner is used.
    [[nodiscard]] bool part_along_a_face(float depth) const {
        const Hit::Face& face = hit.mShape2Face;
        if (reach_behind(pair.mesh, face[0], other_normal) <= reach_behind(pair.other, corners[0], normal)) {
            if (!is_in_front(pair.mesh, face[0], other_normal) || grazes(face, corners[0], normal)) return false;
            hit.mPenetrationAxis = -other_normal;
            hit.mContactPointOn1 = hit.mContactPointOn2 - other_normal * depth;
        } else {
            if (!is_in_front(pair.other, corners[0], normal) || grazes(corners, face[0], other_normal)) return false;
            hit.mPenetrationAxis = normal;
            hit.mContactPointOn2 = hit.mContactPointOn1 - normal * depth;
        }
        hit.mPenetrationDepth = depth;
        return true;
    }

    /// Jolt makes points of all of a face and measures their depths to its plane, which gives noise where that stands
    /// edge-on. So a face that is not level is cut down to a level edge, or else to the hit's own point.
    void trim_face() const {
        const Vec3 down = axis();
        Hit::Face& face = hit.mShape1Face;
        if (down.Dot(normal) > level_cosine) return;
        face.erase(std::ranges::min_element(face, {}, [&](Vec3Arg corner) { return corner.Dot(down); }));
        const bool level = std::abs((face[1] - face[0]).NormalizedOr(down).Dot(down)) < level_sine;
        if (!level || std::abs(other_normal.Dot(down)) < facing) face.clear();
    }
};

} // namespace

HitKind classify_hit(const MeshPair& pair, const Triangle& triangle, Vec3Arg origin, Hit& hit) {
    const HitClassifier classifier{pair, triangle, hit};
    HitKind kind = HitKind::False;
    if (!pair.other_is_solid) {
        kind = classifier.on_triangle(origin);
    } else if (classifier.leads()) {
        kind = HitKind::Leading;
    }
    if (kind != HitKind::False) classifier.trim_face();
    return kind;
}

} // namespace sinew::geometry
