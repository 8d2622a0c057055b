#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Geometry/AABox.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <array>

// Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection", 2013. Corners are sheared so that the ray becomes an
// axis. A corner lands on the same point for every triangle that has it, so two triangles agree on which side of their
// edge the ray is.

namespace sinew::geometry {

/// Four boxes, by their lowest and highest coordinates on each axis.
struct FourBoxes {
    std::array<JPH::Vec4, 3> low;
    std::array<JPH::Vec4, 3> high;
};

struct TriangleHit {
    float fraction = FLT_MAX;
    bool beside = false; ///< The ray misses, but by no more than rounding.
};

/// A ray made ready for the boxes and triangles of one mesh or height field.
class TriangleRay {
public:
    /// `grid` is how far the shape's storage may have moved a corner, on each axis.
    TriangleRay(const JPH::RayCast& ray, const JPH::AABox& bounds, JPH::Vec3Arg grid);

    /// The fraction at which it enters each box, or FLT_MAX. The boxes are grown by all that rounding could hide.
    [[nodiscard]] JPH_INLINE JPH::Vec4 enter(const FourBoxes& boxes) const {
        JPH::Vec4 in = JPH::Vec4::sZero();
        JPH::Vec4 out = JPH::Vec4::sReplicate(FLT_MAX);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const JPH::Vec4 low = (boxes.low[axis] - from_low_[axis]) * inverse_[axis];
            const JPH::Vec4 high = (boxes.high[axis] - from_high_[axis]) * inverse_[axis];
            in = JPH::Vec4::sMax(in, JPH::Vec4::sMin(low, high));
            out = JPH::Vec4::sMin(out, JPH::Vec4::sMax(low, high));
        }
        return JPH::Vec4::sSelect(in, JPH::Vec4::sReplicate(FLT_MAX), JPH::Vec4::sGreater(in, out));
    }

    /// The rounding of a corner, as a fraction of the ray.
    [[nodiscard]] float blur() const { return slack_.Length() / ray_.mDirection.Length(); }

    /// Where it hits the front of the triangle. A hit beside it closes the seam where a corner lies on another
    /// triangle's edge, or two meshes meet.
    [[nodiscard]] JPH_INLINE TriangleHit hit(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const {
        const Sheared corners = shear(a, b, c);
        const auto edges = [](JPH::Vec3Arg v) {
            using namespace JPH;
            return (v.Swizzle<SWIZZLE_Y, SWIZZLE_Z, SWIZZLE_X>() - v.Swizzle<SWIZZLE_Z, SWIZZLE_X, SWIZZLE_Y>()).Abs();
        };
        const JPH::Vec3 margin = edges(corners.y) * slack_x_ + edges(corners.x) * slack_y_;
        if (JPH::Vec3::sLess(corners.x.Cross(corners.y), -margin).TestAnyXYZTrue()) return {};
        return close_hit(a, b, c);
    }

    /// 1 if it goes through the triangle from behind, -1 if from the front, or else 0. Of the triangles that share an
    /// edge or a corner on its way, exactly one counts.
    [[nodiscard]] int crossing(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const;

private:
    /// Each coordinate of the three corners. The ray runs along z from the origin, and sees fronts counter-clockwise.
    struct Sheared {
        JPH::Vec3 x;
        JPH::Vec3 y;
        JPH::Vec3 z;

        /// Twice the area between the ray and the edge opposite each corner, with its exact sign.
        [[nodiscard]] std::array<double, 3> areas() const;
    };

    [[nodiscard]] JPH_INLINE Sheared shear(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const {
        const JPH::Mat44 by_axis = JPH::Mat44(JPH::Vec4(a - ray_.mOrigin), JPH::Vec4(b - ray_.mOrigin),
                                              JPH::Vec4(c - ray_.mOrigin), JPH::Vec4::sZero())
                                       .Transposed();
        const JPH::Vec3 z = by_axis.GetColumn3(z_);
        return {by_axis.GetColumn3(x_) - z * shear_x_, by_axis.GetColumn3(y_) - z * shear_y_, z};
    }

    [[nodiscard]] TriangleHit close_hit(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const;
    [[nodiscard]] double fraction_at(const Sheared& corners, const std::array<double, 3>& areas) const;

    JPH::RayCast ray_;
    JPH::Vec3 slack_; ///< The rounding of a corner as seen from the ray's origin, on each axis.
    std::array<JPH::Vec4, 3> from_low_;
    std::array<JPH::Vec4, 3> from_high_;
    std::array<JPH::Vec4, 3> inverse_;
    JPH::uint x_;
    JPH::uint y_;
    JPH::uint z_;
    float shear_x_;
    float shear_y_;
    float slack_x_;
    float slack_y_;
};

} // namespace sinew::geometry
