#pragma once

#include <sinew/pose.hpp>

#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

#include <cmath>
#include <numbers>

// Deterministic trigonometry and rotations, for all code that affects a simulation.

namespace sinew {

inline constexpr double pi = std::numbers::pi;

struct SinCos {
    double sin;
    double cos;
};

SinCos sin_cos(double angle);
/// As atan2, from -pi to pi.
double arc_tangent(double y, double x);

/// The axis times the angle, by the shorter way round. It is the logarithmic map of rotations, and from_rotation_vector
/// the exponential.
glm::vec3 rotation_vector(glm::quat rotation);
glm::quat from_rotation_vector(glm::vec3 vector);
/// The shortest rotation from one unit vector to another.
glm::quat rotation_between(glm::vec3 from, glm::vec3 to);

glm::dmat3 to_matrix(glm::quat rotation);
glm::quat to_quaternion(const glm::dmat3& rotation);

/// Leaves a rotation that is already normalised untouched, so that writing back what was read changes no bit.
glm::quat normalized(glm::quat rotation);
/// Safe for the longest and shortest vectors that floats can hold.
glm::vec3 unit_vector(glm::vec3 direction);

inline glm::vec3 to_world(const Pose& frame, glm::vec3 point) {
    return frame.position + frame.rotation * point;
}

inline Pose to_world(const Pose& frame, const Pose& local) {
    return {to_world(frame, local.position), frame.rotation * local.rotation};
}

inline Pose to_local(const Pose& frame, const Pose& world) {
    const glm::quat back = glm::conjugate(frame.rotation);
    return {back * (world.position - frame.position), back * world.rotation};
}

/// Linear in position, and slerp in rotation.
Pose interpolate(const Pose& from, const Pose& to, float fraction);

/// The vector with the chosen components set to 0.
inline glm::vec3 without(glm::vec3 v, bool x, bool y, bool z) {
    return {x ? 0 : v.x, y ? 0 : v.y, z ? 0 : v.z};
}

inline double largest(glm::dvec3 v) {
    return std::fmax(v.x, std::fmax(v.y, v.z));
}

} // namespace sinew
