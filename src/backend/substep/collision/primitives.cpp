#include "primitives.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>

namespace sinew::substep {
namespace {

/// All within `radius` of a segment. A sphere's arm is zero.
struct Rounded {
    Vec3 center;
    Vec3 arm;
    float radius;
    bool is_sphere;

    [[nodiscard]] Vec3 at(float parameter) const { return center + arm * parameter; }
};

Rounded rounded(const Primitive& primitive) {
    const Vec3 center = primitive.place.GetTranslation();
    if (primitive.kind == PrimitiveKind::Sphere) {
        return {center, Vec3::sZero(), static_cast<const JPH::SphereShape*>(primitive.shape)->GetRadius(), true};
    }
    const auto& capsule = *static_cast<const JPH::CapsuleShape*>(primitive.shape);
    return {center, primitive.place.GetAxisY() * capsule.GetHalfHeightOfCylinder(), capsule.GetRadius(), false};
}

Vec3 half_size(const Primitive& box) {
    return static_cast<const JPH::BoxShape*>(box.shape)->GetHalfExtent();
}

/// For a point of the segment. A sphere's contact is so exactly in line with its centre, and cannot set it rolling.
void add_within(Patch& patch, Vec3Arg core, float radius, float gap, float margin) {
    if (gap <= margin) patch.add(core + patch.normal * (radius + gap / 2), gap);
}

bool collide_rounded(const Rounded& a, const Rounded& b, float margin, Patch& patch) {
    const auto [on_a, on_b] =
        b.is_sphere ? std::pair(0.0F, 0.0F) : closest_on_segments(a.center, a.arm, b.center, b.arm);
    const Vec3 apart = b.at(on_b) - a.at(on_a);
    const float radii = a.radius + b.radius;
    const float squared = apart.LengthSq();
    if (squared > JPH::Square(radii + margin)) return false;
    const float distance = std::sqrt(squared);
    if (distance > 1e-5F * radii) {
        patch.normal = apart / distance;
    } else {
        patch.normal =
            b.is_sphere ? -Vec3::sAxisY() : a.arm.Cross(b.arm).NormalizedOr(b.arm.GetNormalizedPerpendicular());
    }
    // Capsules that lie side by side touch along a line.
    const float length_a = a.arm.LengthSq();
    if (!a.is_sphere && a.arm.Cross(b.arm).LengthSq() < 0.01F * length_a * b.arm.LengthSq() &&
        JPH::Square(a.arm.Dot(patch.normal)) < 0.01F * length_a) {
        const float middle = (b.center - a.center).Dot(a.arm) / length_a;
        const float reach = b.arm.Dot(a.arm) / length_a;
        const float from = std::max(middle - std::abs(reach), -1.0F);
        const float to = std::min(middle + std::abs(reach), 1.0F);
        if (to - from > 0.05F) {
            for (const float end : {from, to}) {
                const float gap = (b.at((end - middle) / reach) - a.at(end)).Dot(patch.normal) - radii;
                add_within(patch, a.at(end), a.radius, gap, margin);
            }
            if (patch.count > 0) return true;
        }
    }
    add_within(patch, a.at(on_a), a.radius, distance - radii, margin);
    return patch.count > 0;
}

Vec3 outside_box(Vec3Arg point, Vec3Arg half) {
    return point - Vec3::sClamp(point, -half, half);
}

/// The parameter of the segment's point that is closest to a box at the origin. The slope of the squared distance
/// rises, and is linear between the places where the segment crosses the plane of a face.
float closest_to_box(const Rounded& a, Vec3Arg half) {
    const auto slope = [&](float parameter) { return outside_box(a.at(parameter), half).Dot(a.arm); };
    float low = -1;
    float high = 1;
    float low_slope = slope(low);
    float high_slope = slope(high);
    if (low_slope >= 0) return low;
    if (high_slope <= 0) return high;
    for (const Vec3 crossings : {(half - a.center) / a.arm, (-half - a.center) / a.arm}) {
        for (const float crossing : {crossings.GetX(), crossings.GetY(), crossings.GetZ()}) {
            if (!(crossing > low && crossing < high)) continue;
            const float there = slope(crossing);
            (there < 0 ? low : high) = crossing;
            (there < 0 ? low_slope : high_slope) = there;
        }
    }
    return low + (high - low) * low_slope / (low_slope - high_slope);
}

/// The part of the segment that is over a face of the box, as parameters. It is empty if `first` is the greater.
std::pair<float, float> over_face(const Rounded& a, Vec3Arg half, JPH::uint axis) {
    float from = -1;
    float to = 1;
    for (const JPH::uint side : {(axis + 1) % 3, (axis + 2) % 3}) {
        if (a.arm[side] == 0) continue;
        const float one = (half[side] - a.center[side]) / a.arm[side];
        const float other = (-half[side] - a.center[side]) / a.arm[side];
        from = std::max(from, std::min(one, other));
        to = std::min(to, std::max(one, other));
    }
    return {from, to};
}

bool collide_rounded_and_box(const Rounded& a, const Mat44& box, Vec3Arg half, float margin, Patch& patch) {
    const Rounded local{box.Multiply3x3Transposed(a.center - box.GetTranslation()), box.Multiply3x3Transposed(a.arm),
                        a.radius, a.is_sphere};
    const float closest = a.is_sphere ? 0 : closest_to_box(local, half);
    const Vec3 away = outside_box(local.at(closest), half);
    const float squared = away.LengthSq();
    if (squared > JPH::Square(a.radius + margin)) return false;
    const float distance = std::sqrt(squared);
    const bool inside = distance <= 1e-4F * a.radius;

    const Vec3 nearness = inside ? local.center.Abs() - local.arm.Abs() - half : away.Abs();
    const auto axis = static_cast<JPH::uint>(nearness.GetHighestComponentIndex());
    // Within 2.5 degrees of a face, a capsule rests on that face with both ends.
    if (inside || nearness[axis] > (a.is_sphere ? 1 : 0.999F) * distance) {
        const float sign = (inside ? local.center[axis] : away[axis]) < 0 ? -1 : 1;
        patch.normal = box.GetColumn3(axis) * -sign;
        const auto add = [&](float end) {
            add_within(patch, a.at(end), a.radius, local.at(end)[axis] * sign - half[axis] - a.radius, margin);
        };
        const auto [from, to] = a.is_sphere ? std::pair(0.0F, 0.0F) : over_face(local, half, axis);
        if (to - from > 0.02F) {
            add(from);
            add(to);
        }
        if (patch.count == 0) add(closest);
        return patch.count > 0;
    }

    patch.normal = box.Multiply3x3(away / -distance);
    // A capsule that lies along an edge touches it along a line.
    const auto along = static_cast<JPH::uint>(local.arm.Abs().GetHighestComponentIndex());
    if (!a.is_sphere && away[along] == 0 && JPH::Square(local.arm[along]) > 0.99F * local.arm.LengthSq()) {
        for (const float end : {half[along], -half[along]}) {
            const float parameter = std::clamp((end - local.center[along]) / local.arm[along], -1.0F, 1.0F);
            const float gap = distance + (parameter - closest) * local.arm.Dot(away) / distance - a.radius;
            add_within(patch, a.at(parameter), a.radius, gap, margin);
        }
    }
    if (patch.count == 0) add_within(patch, a.at(closest), a.radius, distance - a.radius, margin);
    return patch.count > 0;
}

bool collide_with_half_space(const Primitive& a, const Primitive& half_space, float margin, Patch& patch) {
    const JPH::Plane plane =
        static_cast<const JPH::PlaneShape*>(half_space.shape)->GetPlane().GetTransformed(half_space.place);
    patch.normal = -plane.GetNormal();
    if (a.kind != PrimitiveKind::Box) {
        const Rounded round = rounded(a);
        for (const float end : {-1.0F, 1.0F}) {
            add_within(patch, round.at(end), round.radius, plane.SignedDistance(round.at(end)) - round.radius, margin);
            if (round.is_sphere) break;
        }
        return patch.count > 0;
    }
    // The corners of the face that is turned most towards the plane.
    const Vec3 half = half_size(a);
    const Vec3 down = a.place.Multiply3x3Transposed(patch.normal);
    const auto axis = static_cast<JPH::uint>(down.Abs().GetHighestComponentIndex());
    const auto arm = [&](JPH::uint i) { return a.place.GetColumn3(i % 3) * half[i % 3]; };
    const Vec3 middle = a.place.GetTranslation() + arm(axis) * (down[axis] < 0 ? -1.0F : 1.0F);
    const Vec3 one = arm(axis + 1) + arm(axis + 2);
    const Vec3 other = arm(axis + 1) - arm(axis + 2);
    for (const Vec3 corner : {middle + one, middle - one, middle + other, middle - other}) {
        add_within(patch, corner, 0, plane.SignedDistance(corner), margin);
    }
    return patch.count > 0;
}

bool collide_in_order(const Primitive& a, const Primitive& b, float margin, Patch& patch) {
    using enum PrimitiveKind;
    if (b.kind == HalfSpace) return a.kind != HalfSpace && collide_with_half_space(a, b, margin, patch);
    if (a.kind == Box) return collide_boxes(a.place, half_size(a), b.place, half_size(b), margin, patch);
    if (b.kind == Box) return collide_rounded_and_box(rounded(a), b.place, half_size(b), margin, patch);
    return collide_rounded(rounded(a), rounded(b), margin, patch);
}

} // namespace

PrimitiveKind primitive_kind(const JPH::Shape& shape) {
    switch (shape.GetSubType()) {
    case JPH::EShapeSubType::Sphere:
        return PrimitiveKind::Sphere;
    case JPH::EShapeSubType::Capsule:
        return PrimitiveKind::Capsule;
    case JPH::EShapeSubType::Box:
        return PrimitiveKind::Box;
    case JPH::EShapeSubType::Plane:
        return PrimitiveKind::HalfSpace;
    default:
        return PrimitiveKind::Other;
    }
}

/// Minimises the squared distance along each in turn, from where the two lines are closest.
std::pair<float, float> closest_on_segments(Vec3Arg center_a, Vec3Arg arm_a, Vec3Arg center_b, Vec3Arg arm_b) {
    const Vec3 apart = center_b - center_a;
    const float aa = arm_a.LengthSq();
    const float bb = arm_b.LengthSq();
    const float ab = arm_a.Dot(arm_b);
    const float along_a = apart.Dot(arm_a);
    const float along_b = apart.Dot(arm_b);
    const auto share = [](float part, float whole) { return whole > 0 ? std::clamp(part / whole, -1.0F, 1.0F) : 0; };
    const float skew = aa * bb - ab * ab;
    const float guess = skew > 1e-6F * aa * bb ? share(along_a * bb - along_b * ab, skew) : 0;
    const float on_b = share(guess * ab - along_b, bb);
    return {share(on_b * ab + along_a, aa), on_b};
}

bool collide_primitives(const Primitive& a, const Primitive& b, float margin, Patch& patch) {
    patch.count = 0;
    if (a.kind <= b.kind) return collide_in_order(a, b, margin, patch);
    if (!collide_in_order(b, a, margin, patch)) return false;
    patch.normal = -patch.normal;
    return true;
}

} // namespace sinew::substep
