#include "placed_shape.hpp"

#include "maths.hpp"
#include "nodes/node_frame.hpp"

#include <glm/matrix.hpp>

namespace sinew {
namespace {

/// A rotation V for which the columns of matrix * V are at right angles, by one-sided Jacobi sweeps.
glm::dmat3 right_singular_vectors(glm::dmat3 matrix) {
    glm::dmat3 rotation(1);
    for (int sweep = 0; sweep < 12; ++sweep) {
        for (int p = 0; p < 3; ++p) {
            const int q = (p + 1) % 3;
            const double pp = glm::dot(matrix[p], matrix[p]);
            const double qq = glm::dot(matrix[q], matrix[q]);
            const double pq = glm::dot(matrix[p], matrix[q]);
            // The cosine between the two columns is under 1e-14, near the precision of a double.
            if (pq * pq <= 1e-28 * pp * qq) continue;
            const double cotangent = (qq - pp) / (2 * pq);
            const double tangent =
                (cotangent < 0 ? -1 : 1) / (std::abs(cotangent) + std::sqrt(cotangent * cotangent + 1));
            glm::dmat3 turn(1);
            turn[p][p] = turn[q][q] = 1 / std::sqrt(tangent * tangent + 1);
            turn[q][p] = tangent * turn[p][p];
            turn[p][q] = -turn[q][p];
            matrix *= turn;
            rotation *= turn;
        }
    }
    return rotation;
}

} // namespace

CompoundChild placed(const Shape& shape, const glm::dmat3& stretch, const Pose& pose) {
    if (!has_shear(stretch)) {
        return {shape, pose.position, pose.rotation, {stretch[0][0], stretch[1][1], stretch[2][2]}};
    }
    // Any matrix is a rotation, a scale and another rotation. An inner compound makes the first.
    const glm::dmat3 inner = right_singular_vectors(stretch);
    const NodeFrame outer = split_matrix(stretch * inner, {}, {glm::determinant(stretch) < 0 ? -1 : 1, 1, 1});
    const Shape turned = Compound{{{.shape = shape, .rotation = to_quaternion(glm::transpose(inner))}}};
    return {turned, pose.position, pose.rotation * glm::quat(outer.rotation), outer.scale()};
}

} // namespace sinew
