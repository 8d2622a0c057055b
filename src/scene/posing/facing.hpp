#pragma once

#include "nodes/skeleton.hpp"

#include <sinew/scene.hpp>

namespace sinew {

/// By node: which way its figure looks at rest, in the asset's space. That follows from where its left and right bones
/// are, by a VRM's table or by their names. Empty if all look along +Z, as glTF asks.
std::vector<glm::vec3> find_facings(const SceneDesc& desc, const Skeleton& skeleton,
                                    std::span<const Transform> at_rest);

} // namespace sinew
