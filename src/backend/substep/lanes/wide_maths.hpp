#pragma once

#include "wide.hpp"

// Vectors, rotations and symmetric matrices, one in each lane.

namespace sinew::substep {

JPH_INLINE Wide3 splat(Vec3Arg v) {
    return {splat(v.GetX()), splat(v.GetY()), splat(v.GetZ())};
}
JPH_INLINE Wide3 operator+(const Wide3& a, const Wide3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
JPH_INLINE Wide3 operator-(const Wide3& a, const Wide3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
JPH_INLINE Wide3 operator-(const Wide3& a) {
    return {-a.x, -a.y, -a.z};
}
JPH_INLINE Wide3 operator*(const Wide3& a, Wide factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
JPH_INLINE Wide3 operator*(const Wide3& a, float factor) {
    return a * splat(factor);
}
/// Component by component.
JPH_INLINE Wide3 operator*(const Wide3& a, const Wide3& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}
JPH_INLINE void operator+=(Wide3& a, const Wide3& b) {
    a = a + b;
}
JPH_INLINE void operator-=(Wide3& a, const Wide3& b) {
    a = a - b;
}
JPH_INLINE Wide dot(const Wide3& a, const Wide3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
JPH_INLINE Wide3 cross(const Wide3& a, const Wide3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
JPH_INLINE Wide length(const Wide3& a) {
    return sqrt(dot(a, a));
}
JPH_INLINE Wide3 select(WideMask mask, const Wide3& yes, const Wide3& no) {
    return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}
JPH_INLINE Wide component(const Wide3& v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}
JPH_INLINE Wide3 unit_axis(int axis) {
    return {splat(axis == 0 ? 1 : 0), splat(axis == 1 ? 1 : 0), splat(axis == 2 ? 1 : 0)};
}

JPH_INLINE WideQuad operator*(const WideQuad& a, const WideQuad& b) {
    return {b.xyz * a.w + a.xyz * b.w + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz)};
}
JPH_INLINE WideQuad conjugate(const WideQuad& q) {
    return {-q.xyz, q.w};
}
JPH_INLINE WideQuad select(WideMask mask, const WideQuad& yes, const WideQuad& no) {
    return {select(mask, yes.xyz, no.xyz), select(mask, yes.w, no.w)};
}
JPH_INLINE Wide3 rotate(const WideQuad& q, const Wide3& v) {
    const Wide3 half = cross(q.xyz, v);
    const Wide3 twice = half + half;
    return v + twice * q.w + cross(q.xyz, twice);
}
JPH_INLINE WideQuad normalize(const WideQuad& q) {
    const Wide scale = 1.0F / sqrt(dot(q.xyz, q.xyz) + q.w * q.w);
    return {q.xyz * scale, q.w * scale};
}

/// tan(angle / 2) / angle, from the squared angle, by a Pade approximant. It is within 1e-5 up to a radian, and past
/// two radians it turns less than it should.
JPH_INLINE Wide half_tangent_ratio(Wide squared_angle) {
    const Wide squared = min(squared_angle, splat(4));
    return (30.0F - 0.5F * squared) / (60.0F - 6.0F * squared);
}

/// atan2, within 3e-7. The octant is reduced to |t| <= tan(pi / 8), where the series needs seven terms.
inline Wide arc_tangent(Wide y, Wide x) {
    constexpr float quarter = JPH::JPH_PI / 4;
    const Wide small = min(abs(x), abs(y));
    const Wide large = max(max(abs(x), abs(y)), splat(1e-30F));
    const WideMask upper = small > large * 0.41421356F;
    const Wide t = select(upper, small - large, small) / select(upper, small + large, large);
    const Wide s = t * t;
    const Wide series = ((((s * (1.0F / 13) - 1.0F / 11) * s + 1.0F / 9) * s - 1.0F / 7) * s + 1.0F / 5) * s - 1.0F / 3;
    Wide angle = t + t * s * series + select(upper, splat(quarter), Wide{});
    angle = select(abs(y) > abs(x), 2 * quarter - angle, angle);
    angle = select(x < 0, 4 * quarter - angle, angle);
    return select(y < 0, -angle, angle);
}

struct WideSymmetric {
    Wide3 diagonal;
    Wide xy, xz, yz;

    [[nodiscard]] JPH_INLINE Wide trace() const { return diagonal.x + diagonal.y + diagonal.z; }
};

JPH_INLINE Wide3 operator*(const WideSymmetric& m, const Wide3& v) {
    return {m.diagonal.x * v.x + m.xy * v.y + m.xz * v.z, m.xy * v.x + m.diagonal.y * v.y + m.yz * v.z,
            m.xz * v.x + m.yz * v.y + m.diagonal.z * v.z};
}
JPH_INLINE WideSymmetric operator*(const WideSymmetric& m, Wide factor) {
    return {m.diagonal * factor, m.xy * factor, m.xz * factor, m.yz * factor};
}

} // namespace sinew::substep
