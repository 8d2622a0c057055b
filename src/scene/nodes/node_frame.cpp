#include "node_frame.hpp"

#include <glm/gtc/quaternion.hpp>

#include <array>
#include <cmath>

namespace sinew {
namespace {

/// Gram-Schmidt, longest column first, so that flattened axes are the ones that are made up.
glm::dmat3 orthonormalized(const glm::dmat3& columns) {
    const glm::dvec3 lengths(glm::length(columns[0]), glm::length(columns[1]), glm::length(columns[2]));
    int first = 0;
    for (int axis = 1; axis < 3; ++axis) {
        // The margin keeps rounding from choosing between columns of equal length.
        if (lengths[axis] > lengths[first] * 1.001) first = axis;
    }
    glm::dmat3 axes(1);
    if (!(lengths[first] > 0)) return axes;
    axes[first] = columns[first] / lengths[first];

    const int next = (first + 1) % 3;
    const int last = (first + 2) % 3;
    const std::array candidates{columns[next], glm::cross(columns[last], axes[first]), axes[next], axes[last]};
    for (const glm::dvec3 candidate : candidates) {
        const glm::dvec3 across = candidate - axes[first] * glm::dot(candidate, axes[first]);
        if (!(glm::length(across) > 1e-9 * glm::length(candidate))) continue;
        axes[next] = glm::normalize(across);
        break;
    }
    axes[last] = glm::cross(axes[first], axes[next]);
    return axes;
}

} // namespace

NodeFrame NodeFrame::child(const Transform& local) const {
    const glm::dquat turn = glm::normalize(glm::dquat(local.rotation));
    const glm::dmat3 turn_matrix = glm::mat3_cast(turn);
    const glm::dvec3 child_origin = origin + rotation * (stretch * glm::dvec3(local.translation));

    // Where the turn leaves the scale diagonal, rotations just multiply, and stay as their author wrote them.
    const glm::dmat3 inherited = glm::transpose(turn_matrix) * stretch * turn_matrix;
    if (!has_shear(inherited)) {
        const glm::dvec3 child_scale =
            glm::dvec3(inherited[0][0], inherited[1][1], inherited[2][2]) * glm::dvec3(local.scale);
        return {child_origin, glm::normalize(rotation * turn), scaled_columns(glm::dmat3(1), child_scale)};
    }
    return split_matrix(scaled_columns(linear() * turn_matrix, local.scale), child_origin,
                        signs_of(scale()) * signs_of(local.scale));
}

glm::dmat3 NodeFrame::linear() const {
    return glm::mat3_cast(rotation) * stretch;
}

Pose NodeFrame::pose_in(const NodeFrame& other) const {
    const glm::dquat back = glm::conjugate(other.rotation);
    return {back * (origin - other.origin), rotation == other.rotation ? no_rotation : glm::quat(back * rotation)};
}

NodeFrame split_matrix(const glm::dmat3& linear, glm::dvec3 origin, glm::dvec3 signs) {
    const glm::dmat3 axes = orthonormalized(scaled_columns(linear, signs));
    return {origin, glm::normalize(glm::quat_cast(axes)), glm::transpose(axes) * linear};
}

bool has_shear(const glm::dmat3& stretch, double tolerance) {
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 column = glm::abs(stretch[axis]);
        if (column[(axis + 1) % 3] + column[(axis + 2) % 3] > tolerance * column[axis]) return true;
    }
    return false;
}

glm::dvec3 signs_of(glm::dvec3 scale) {
    return {scale.x < 0 ? -1 : 1, scale.y < 0 ? -1 : 1, scale.z < 0 ? -1 : 1};
}

glm::dmat3 scaled_columns(glm::dmat3 matrix, glm::dvec3 scale) {
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    return matrix;
}

} // namespace sinew
