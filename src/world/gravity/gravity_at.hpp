#pragma once

#include <sinew/layer.hpp>
#include <sinew/pose.hpp>

// The gravity at a point, for what is no body.

namespace sinew {

struct WorldCore;

/// m/s^2: the world's gravity with the zones that hold the point, act on that layer and list no bodies. With no such
/// zone it has the very bits of the world's. It only reads and allocates nothing, so any thread may call it.
glm::vec3 gravity_at(const WorldCore& core, glm::vec3 point, Layer layer);

} // namespace sinew
