#pragma once

#include <sinew/scene.hpp>

// The gravity of an asset. Its zones follow its forces in InstanceState::forces, and are not among them in the
// description, whose count of forces is in the fingerprint: release 0.1 read the same file without its zones.

namespace sinew {

Result<> check_scene_gravity(const SceneDesc& desc);

/// Makes the asset's gravity the world's, if it has one.
Result<> adopt_gravity(World& world, const std::optional<glm::vec3>& gravity);

} // namespace sinew
