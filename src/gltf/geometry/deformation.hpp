#pragma once

#include "animation/nodes.hpp"
#include "primitives.hpp"

#include <glm/ext/matrix_double4x4.hpp>
#include <glm/mat4x4.hpp>

#include <span>
#include <vector>

// Morph targets and linear blend skinning, applied once, so that a collider has the shape that its mesh is drawn in.

namespace sinew::gltf {

/// The first `count` matrices of a skin's inverseBindMatrices, which may be absent.
std::vector<glm::mat4> read_inverse_binds(const JsonView& reference, std::size_t count, Accessors& accessors);

glm::dmat4 matrix_of(const NodeFrame& frame);

/// How the vertices of a mesh get into the space of a collider, with the nodes as the file has them.
struct Deformation {
    std::vector<float> morph_weights{};
    std::vector<glm::dmat4> joints{}; ///< With a skin, these place the vertices.
    glm::dmat4 rigid{1};              ///< Without one, this does.

    /// Whether it reverses the winding of triangles. For a skin, the first joint stands for all.
    [[nodiscard]] bool mirrors() const;
};

/// For each joint of the skin, the matrix that takes a vertex to `space`.
std::vector<glm::dmat4> joint_matrices(const JsonView& root, const JsonView& skin_reference, const NodeFrame& space,
                                       const Nodes& nodes, Accessors& accessors);

/// Morphs first and then skins, as glTF does. Weights need not sum to 1.
std::vector<glm::vec3> deformed_vertices(Primitive& primitive, const Deformation& deformation, Accessors& accessors);

} // namespace sinew::gltf
