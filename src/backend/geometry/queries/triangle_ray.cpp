#include "triangle_ray.hpp"

#include <Jolt/Geometry/RayTriangle.h>

#include <algorithm>

namespace sinew::geometry {
namespace {

/// Whether a point of the triangle's plane is within `slack` of the triangle, on each axis.
bool is_beside(JPH::Vec3Arg point, const std::array<JPH::Vec3, 3>& corners, JPH::Vec3Arg slack) {
    const JPH::Vec3 normal = (corners[1] - corners[0]).Cross(corners[2] - corners[0]).NormalizedOr(JPH::Vec3::sZero());
    JPH::AABox bounds;
    for (std::size_t i = 0; i < 3; ++i) {
        const JPH::Vec3 outwards = (corners[(i + 1) % 3] - corners[i]).Cross(normal);
        if (outwards.Dot(point - corners[i]) > outwards.Abs().Dot(slack)) return false;
        bounds.Encapsulate(corners[i]);
    }
    bounds.ExpandBy(slack);
    return bounds.Contains(point);
}

} // namespace

TriangleRay::TriangleRay(const JPH::RayCast& ray, const JPH::AABox& bounds, JPH::Vec3Arg grid)
    : ray_(ray),
      slack_(grid + (ray.mOrigin.Abs() + JPH::Vec3::sMax(bounds.mMin.Abs(), bounds.mMax.Abs())) * (4 * FLT_EPSILON)),
      z_(static_cast<JPH::uint>(ray.mDirection.Abs().GetHighestComponentIndex())) {
    // Along an axis on which the ray hardly moves, a tiny step stands in for none, so that nothing becomes NaN.
    const JPH::Vec3 least = JPH::Vec3::sReplicate(1e-30F);
    const JPH::Vec3 inverse =
        JPH::Vec3::sSelect(ray.mDirection, least, JPH::Vec3::sLess(ray.mDirection.Abs(), least)).Reciprocal();
    const auto spread = [](JPH::Vec3Arg v) { return std::array{v.SplatX(), v.SplatY(), v.SplatZ()}; };
    inverse_ = spread(inverse);
    from_low_ = spread(ray.mOrigin + 2 * slack_);
    from_high_ = spread(ray.mOrigin - 2 * slack_);

    x_ = z_ == 2 ? 0 : z_ + 1;
    y_ = 3 - z_ - x_;
    if (ray.mDirection[z_] > 0) std::swap(x_, y_);
    shear_x_ = ray.mDirection[x_] * inverse[z_];
    shear_y_ = ray.mDirection[y_] * inverse[z_];
    slack_x_ = slack_[x_] + std::abs(shear_x_) * slack_[z_];
    slack_y_ = slack_[y_] + std::abs(shear_y_) * slack_[z_];
}

/// A double holds the product of two floats exactly.
std::array<double, 3> TriangleRay::Sheared::areas() const {
    const auto area = [&](JPH::uint from, JPH::uint to) { return double{x[from]} * y[to] - double{x[to]} * y[from]; };
    return {area(1, 2), area(2, 0), area(0, 1)};
}

double TriangleRay::fraction_at(const Sheared& corners, const std::array<double, 3>& areas) const {
    const auto [u, v, w] = areas;
    return (u * corners.z[0] + v * corners.z[1] + w * corners.z[2]) / ((u + v + w) * ray_.mDirection[z_]);
}

TriangleHit TriangleRay::close_hit(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const {
    const Sheared corners = shear(a, b, c);
    const std::array<double, 3> areas = corners.areas();
    if (areas[0] + areas[1] + areas[2] <= 0) return {};
    const auto fraction = static_cast<float>(fraction_at(corners, areas));
    if (!(fraction >= 0 && fraction < FLT_MAX)) return {};
    if (std::ranges::min(areas) < 0) {
        return is_beside(ray_.GetPointOnRay(fraction), {a, b, c}, slack_) ? TriangleHit{fraction, true} : TriangleHit{};
    }
    // Where Jolt's own test hits too, its value is kept, so that a game steered by rays runs as it did on release 0.1.
    const float plain = JPH::RayTriangle(ray_.mOrigin, ray_.mDirection, a, b, c);
    return {plain < FLT_MAX ? plain : fraction};
}

int TriangleRay::crossing(JPH::Vec3Arg a, JPH::Vec3Arg b, JPH::Vec3Arg c) const {
    const Sheared corners = shear(a, b, c);
    const std::array<double, 3> areas = corners.areas();
    int sides = 0;
    for (JPH::uint i = 0; i < 3; ++i) {
        // On an edge, the ray is taken to be at (e, e^2), for a vanishing e.
        double side = areas[i];
        if (side == 0) side = corners.y[(i + 1) % 3] - corners.y[(i + 2) % 3];
        if (side == 0) side = corners.x[(i + 2) % 3] - corners.x[(i + 1) % 3];
        if (side != 0) sides += side > 0 ? 1 : -1;
    }
    return std::abs(sides) == 3 && fraction_at(corners, areas) >= 0 ? -sides / 3 : 0;
}

} // namespace sinew::geometry
