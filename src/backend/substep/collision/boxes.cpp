#include "primitives.hpp"

#include <algorithm>

// Two boxes, by the fifteen separating axes (Gottschalk and others, "OBBTree", 1996). Where a face's axis wins, the
// other box's nearest face is clipped to that face's sides (Sutherland and Hodgman, 1974).

namespace sinew::substep {
namespace {

using JPH::SWIZZLE_X;
using JPH::SWIZZLE_Y;
using JPH::SWIZZLE_Z;

Vec3 next_of_each(Vec3Arg v) {
    return v.Swizzle<SWIZZLE_Y, SWIZZLE_Z, SWIZZLE_X>();
}

Vec3 previous_of_each(Vec3Arg v) {
    return v.Swizzle<SWIZZLE_Z, SWIZZLE_X, SWIZZLE_Y>();
}

/// A quadrilateral that has been cut by up to four planes.
struct Polygon {
    std::array<Vec3, 8> corners;
    std::size_t count = 0;
};

/// Keeps the part where direction . x <= reach.
void clip(Polygon& polygon, Vec3Arg direction, float reach) {
    std::array<float, 8> beyond{};
    bool any_beyond = false;
    for (std::size_t i = 0; i < polygon.count; ++i) {
        beyond[i] = polygon.corners[i].Dot(direction) - reach;
        any_beyond |= beyond[i] > 0;
    }
    if (!any_beyond) return;
    const Polygon whole = polygon;
    polygon.count = 0;
    const auto keep = [&](Vec3Arg corner) {
        if (polygon.count < polygon.corners.size()) polygon.corners[polygon.count++] = corner;
    };
    for (std::size_t from = whole.count - 1, to = 0; to < whole.count; from = to++) {
        if ((beyond[from] > 0) != (beyond[to] > 0)) {
            // From the nearer end, as the other may be far away on a large box.
            const auto [near, far] =
                std::abs(beyond[from]) < std::abs(beyond[to]) ? std::pair(from, to) : std::pair(to, from);
            keep(whole.corners[near] +
                 (whole.corners[far] - whole.corners[near]) * (beyond[near] / (beyond[near] - beyond[far])));
        }
        if (beyond[to] <= 0) keep(whole.corners[to]);
    }
}

/// `outward` is the normal of the face of `box`, along its axis of that number.
void clip_to_face(const Mat44& box, Vec3Arg half, JPH::uint axis, Vec3Arg outward, const Mat44& other,
                  Vec3Arg other_half, float margin, Patch& patch) {
    const Vec3 seen = other.Multiply3x3Transposed(outward);
    const auto facing = static_cast<JPH::uint>(seen.Abs().GetHighestComponentIndex());
    const auto arm = [&](JPH::uint i) { return other.GetColumn3(i % 3) * other_half[i % 3]; };
    const Vec3 middle = other.GetTranslation() + arm(facing) * (seen[facing] < 0 ? 1.0F : -1.0F);
    const Vec3 one = arm(facing + 1) + arm(facing + 2);
    const Vec3 two = arm(facing + 1) - arm(facing + 2);
    Polygon polygon{{middle + one, middle + two, middle - one, middle - two}, 4};
    for (const JPH::uint side : {(axis + 1) % 3, (axis + 2) % 3}) {
        const Vec3 direction = box.GetColumn3(side);
        const float center = box.GetTranslation().Dot(direction);
        clip(polygon, direction, center + half[side]);
        clip(polygon, -direction, half[side] - center);
    }
    const float height = box.GetTranslation().Dot(outward) + half[axis];
    std::array<Quad, 8> near;
    std::size_t count = 0;
    for (const Vec3 corner : std::span(polygon.corners).first(polygon.count)) {
        const float gap = corner.Dot(outward) - height;
        if (gap <= margin) near[count++] = Quad(corner - outward * (gap / 2), gap);
    }
    patch.choose_from(std::span(near).first(count));
}

/// The middle of the box's edge along that axis which is farthest in the direction.
Vec3 farthest_edge(const Mat44& box, Vec3Arg half, JPH::uint axis, Vec3Arg direction) {
    Vec3 corner = Vec3::sSelect(half, -half, Vec3::sLess(box.Multiply3x3Transposed(direction), Vec3::sZero()));
    corner.SetComponent(axis, 0);
    return box * corner;
}

} // namespace

bool collide_boxes(const Mat44& a, Vec3Arg half_a, const Mat44& b, Vec3Arg half_b, float margin, Patch& patch) {
    const Vec3 apart = b.GetTranslation() - a.GetTranslation();
    const Mat44 b_in_a = a.Multiply3x3LeftTransposed(b);
    const Mat44 spans(b_in_a.GetColumn4(0).Abs(), b_in_a.GetColumn4(1).Abs(), b_in_a.GetColumn4(2).Abs(),
                      Vec4(0, 0, 0, 1));
    const Vec3 apart_in_a = a.Multiply3x3Transposed(apart);
    const Vec3 apart_in_b = b.Multiply3x3Transposed(apart);
    const Vec3 gaps_a = apart_in_a.Abs() - half_a - spans.Multiply3x3(half_b);
    const Vec3 gaps_b = apart_in_b.Abs() - half_b - spans.Multiply3x3Transposed(half_a);
    const float gap_a = gaps_a.ReduceMax();
    const float gap_b = gaps_b.ReduceMax();
    if (std::max(gap_a, gap_b) > margin) return false;

    // Each edge of b against the three of a at once.
    float edge_gap = -FLT_MAX;
    JPH::uint edge_a = 0;
    JPH::uint edge_b = 0;
    for (JPH::uint j = 0; j < 3; ++j) {
        const Vec3 edge = b_in_a.GetColumn3(j);
        const Vec3 next = next_of_each(edge);
        const Vec3 previous = previous_of_each(edge);
        const Vec3 distance = (previous_of_each(apart_in_a) * next - next_of_each(apart_in_a) * previous).Abs();
        const Vec3 reach = next_of_each(half_a) * previous.Abs() + previous_of_each(half_a) * next.Abs() +
                           spans.GetColumn3((j + 2) % 3) * half_b[(j + 1) % 3] +
                           spans.GetColumn3((j + 1) % 3) * half_b[(j + 2) % 3];
        const Vec3 squared = next * next + previous * previous;
        const Vec3 parallel = Vec3::sReplicate(1e-4F);
        const Vec3 gaps = Vec3::sSelect((distance - reach) / Vec3::sMax(squared, parallel).Sqrt(),
                                        Vec3::sReplicate(-FLT_MAX), Vec3::sLess(squared, parallel));
        if (gaps.ReduceMax() <= edge_gap) continue;
        edge_gap = gaps.ReduceMax();
        edge_a = static_cast<JPH::uint>(gaps.GetHighestComponentIndex());
        edge_b = j;
    }
    if (edge_gap > margin) return false;

    // Rounding must not choose among axes that are as good as each other. The larger body is b, and its face is best.
    const float tolerance = 2e-3F * std::min(half_a.ReduceMin(), half_b.ReduceMin());
    const bool face_of_a = gap_a > gap_b + tolerance;
    const auto axis = static_cast<JPH::uint>((face_of_a ? gaps_a : gaps_b).GetHighestComponentIndex());
    const bool backwards = (face_of_a ? apart_in_a : apart_in_b)[axis] < 0;
    const Vec3 face_normal = (face_of_a ? a : b).GetColumn3(axis) * (backwards ? -1.0F : 1.0F);

    const auto meet_at_edges = [&](float most_alignment) {
        Vec3 normal = a.GetColumn3(edge_a).Cross(b.GetColumn3(edge_b)).Normalized();
        if (normal.Dot(apart) < 0) normal = -normal;
        if (normal.Dot(face_normal) > most_alignment) return false;
        const Vec3 center_a = farthest_edge(a, half_a, edge_a, normal);
        const Vec3 arm_a = a.GetColumn3(edge_a) * half_a[edge_a];
        const float along = closest_on_segments(center_a, arm_a, farthest_edge(b, half_b, edge_b, -normal),
                                                b.GetColumn3(edge_b) * half_b[edge_b])
                                .first;
        patch.normal = normal;
        patch.add(center_a + arm_a * along + normal * (edge_gap / 2), edge_gap);
        return true;
    };
    const bool edges_lead = edge_gap > std::max(gap_a, gap_b) + tolerance;
    // Faces that are all but parallel need their four points, even where two edges touch first.
    if (edges_lead && meet_at_edges(0.998F)) return true;

    patch.normal = face_normal;
    if (face_of_a) {
        clip_to_face(a, half_a, axis, face_normal, b, half_b, margin, patch);
    } else {
        clip_to_face(b, half_b, axis, -face_normal, a, half_a, margin, patch);
    }
    return patch.count > 0 || (edges_lead && meet_at_edges(2));
}

} // namespace sinew::substep
