#pragma once

#include <sinew/cooking.hpp>

// What decompose_mesh checks before it starts, so that cook_gltf can refuse a file before it has cut any of it.

namespace sinew::gltf {

Result<> check_decomposition(const DecompositionOptions& options);
Result<> check_decomposable(const Shape& mesh);

} // namespace sinew::gltf
