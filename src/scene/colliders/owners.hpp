#pragma once

#include "scene_core.hpp"

// A collider that has got a body of its own is still a part of its owner in all but its motion.

namespace sinew {

[[nodiscard]] bool has_parted_colliders(const InstanceState& state);

/// Gives each such body its owner's settings, and keeps it apart from whatever its owner does not collide with.
void follow_owners(SceneCore& core, std::uint32_t instance);

} // namespace sinew
