#pragma once

#include "shapes/triangles.hpp"

#include <sinew/cooking.hpp>

// The one place that knows CoACD. It is loaded on first use, so that no program needs it to start or to load a file.

namespace sinew::gltf {

/// The corners of each hull. The mesh and the options have been checked.
Result<std::vector<ConvexHull>> run_coacd(const Triangles& mesh, const DecompositionOptions& options);

} // namespace sinew::gltf
