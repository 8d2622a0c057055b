#pragma once

#include <sinew/scene.hpp>

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/mat3x3.hpp>

// World transforms as rotation times stretch. A body has only a position and a rotation, so the stretch goes into its
// shape.

namespace sinew {

/// A node's place in the world: its point p is at origin + rotation * (stretch * p).
/// In doubles, so that a deep hierarchy gathers no error that a float would show.
struct NodeFrame {
    glm::dvec3 origin{0};
    glm::dquat rotation = glm::dquat::wxyz(1, 0, 0, 0);
    /// The scale is on the diagonal. The rest is shear, from a turn below a non-uniform scale.
    glm::dmat3 stretch{1};

    [[nodiscard]] NodeFrame child(const Transform& local) const;
    [[nodiscard]] glm::dmat3 linear() const;
    [[nodiscard]] glm::dvec3 scale() const { return {stretch[0][0], stretch[1][1], stretch[2][2]}; }
    [[nodiscard]] Pose pose() const { return {origin, glm::quat(rotation)}; }
    /// This frame's pose as seen from another's.
    [[nodiscard]] Pose pose_in(const NodeFrame& other) const;
};

/// The frame with that matrix. Of the ways to split it, this takes the one whose scale has the given signs; their
/// product must be the sign of the determinant. An axis that the matrix flattens gets any direction that fits.
NodeFrame split_matrix(const glm::dmat3& linear, glm::dvec3 origin, glm::dvec3 signs);

/// Whether a column is off its axis by more than `tolerance` radians. The default allows for the rounding of floats.
bool has_shear(const glm::dmat3& stretch, double tolerance = 1e-5);

/// -1 for each negative component, and else 1.
glm::dvec3 signs_of(glm::dvec3 scale);

glm::dmat3 scaled_columns(glm::dmat3 matrix, glm::dvec3 scale);

} // namespace sinew
