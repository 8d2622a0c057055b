#pragma once

#include "patch.hpp"

#include <Jolt/Physics/Collision/Shape/Shape.h>

// Contacts between spheres, capsules, boxes and half-spaces, in closed form. They are much faster than GJK and EPA, and
// give a ball on a large box a normal that is exactly the face's.

namespace sinew::substep {

/// In the order in which the routines take them.
enum class PrimitiveKind : std::uint8_t { Sphere, Capsule, Box, HalfSpace, Other };

struct Primitive {
    PrimitiveKind kind;
    const JPH::Shape* shape;
    Mat44 place;
};

PrimitiveKind primitive_kind(const JPH::Shape& shape);

/// Returns whether they are within `margin` metres of each other. Neither is of the kind Other.
bool collide_primitives(const Primitive& a, const Primitive& b, float margin, Patch& patch);

/// `half` are half sizes.
bool collide_boxes(const Mat44& a, Vec3Arg half_a, const Mat44& b, Vec3Arg half_b, float margin, Patch& patch);

/// The parameters, each from -1 to 1, of the closest points of two segments that reach `arm` either way from `center`.
std::pair<float, float> closest_on_segments(Vec3Arg center_a, Vec3Arg arm_a, Vec3Arg center_b, Vec3Arg arm_b);

} // namespace sinew::substep
