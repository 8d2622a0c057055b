#pragma once

#include "shapes/shape_data.hpp"

#include <span>
#include <string_view>

// Building a shape ahead of its use, and the part of that work which is worth keeping in a file: the trees of its
// meshes. Hulls, compounds and compressed height fields are built again. This header shows nothing of Jolt, and all
// of it is safe on any thread.

namespace sinew::geometry {

/// The tree of one mesh, or of a height field that has become one.
struct CookedMesh {
    std::uint32_t part = 0; ///< The first of the shape's parts that has it.
    bool mirrored = false;
    bool enlarged = false; ///< See mesh_enlargement.
    std::vector<std::byte> tree{};
};

Result<> cook(const ShapeData& shape);

/// Names the meaning of CookedMesh::tree.
std::string_view tree_version();

/// Of a shape that has been cooked.
std::vector<CookedMesh> cooked_meshes(const ShapeData& shape);

/// Checks the trees, which may hold anything, and has a shape that is not yet cooked use them.
Result<> adopt_meshes(const ShapeData& shape, std::span<const CookedMesh> meshes);

} // namespace sinew::geometry
