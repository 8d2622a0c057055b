#pragma once

#include <sinew/gltf.hpp>
#include <sinew/shape.hpp>

#include <cstdint>
#include <filesystem>

// Cutting concave meshes into convex hulls before a game runs; docs/concave-props.md has the whole story. Both calls
// take seconds for each mesh, and load CoACD when they first need it. Without it they fail with InvalidState. They are
// safe on any thread, but cut one mesh at a time.

namespace sinew {

// BEGIN generated from schema/ by ./dev generate: types cooking
/// How finely a concave mesh is cut into convex hulls.
struct DecompositionOptions {
    /// From 0.01 to 1: how far a hull may stray from the mesh, in halves of the mesh's longest side.
    float concavity = 0.05F;
    std::uint32_t max_hulls = 0;           ///< Up to 1024, or 0 for as many as it takes. It overrules `concavity`.
    std::uint32_t search_iterations = 100; ///< From 20 to 2000. More take longer, for better cuts.
    std::uint32_t seed = 0;                ///< Of that search.
};
// END generated

/// A Compound of ConvexHulls in place of a TriangleMesh, without its materials. Shape::to_bytes stores it.
Result<Shape> decompose_mesh(const Shape& mesh, const DecompositionOptions& options = {});

/// As pack_glb, with each triangle-mesh collider of a dynamic body replaced by new nodes below it, one for each hull.
Result<PackedGlb> cook_gltf(const std::filesystem::path& path, const DecompositionOptions& options = {},
                            const GltfOptions& reading = {});

} // namespace sinew
