#pragma once

#include "nodes/node_frame.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

// Retargeting works on whole matrices in doubles, so that a mirror or a tiny scale above a bone needs no special case.

namespace sinew::retargeting {

inline glm::dmat4 matrix_of(const Transform& local) {
    glm::dmat4 matrix(scaled_columns(glm::mat3_cast(glm::normalize(glm::dquat(local.rotation))), local.scale));
    matrix[3] = glm::dvec4(local.translation, 1);
    return matrix;
}

inline glm::dvec3 moved(const glm::dmat4& matrix, glm::dvec3 point) {
    return matrix * glm::dvec4(point, 1);
}

inline double handedness(const glm::dmat3& linear) {
    return glm::determinant(linear) < 0 ? -1 : 1;
}

/// Unit axes at right angles, which mirror if the matrix does.
inline glm::dmat3 axes_of(const glm::dmat3& linear) {
    const glm::dvec3 signs(handedness(linear), 1, 1);
    return scaled_columns(glm::mat3_cast(split_matrix(linear, glm::dvec3(0), signs).rotation), signs);
}

/// The rotation that gives a node with that scale, none of it 0, that matrix.
inline glm::quat rotation_in(const glm::dmat3& linear, glm::dvec3 scale) {
    return glm::quat(split_matrix(scaled_columns(linear, 1.0 / scale), glm::dvec3(0), glm::dvec3(1)).rotation);
}

inline bool is_invertible(const glm::dmat3& linear) {
    return std::isnormal(glm::determinant(linear));
}

/// What is left of the vector at right angles to a unit axis.
inline glm::dvec3 flattened(glm::dvec3 vector, glm::dvec3 axis) {
    return vector - axis * glm::dot(vector, axis);
}

/// The zero vector stays as it is.
inline glm::dvec3 direction(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 ? vector / length : vector;
}

} // namespace sinew::retargeting
