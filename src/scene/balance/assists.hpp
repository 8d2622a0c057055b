#pragma once

#include <sinew/world.hpp>

#include <vector>

// The helping forces of a world's scene, for the debug drawing.

namespace sinew {

struct Assist {
    BodyId hips{};
    glm::vec3 acceleration{0}; ///< The force of the last tick, over the figure's mass.
};

/// None for a world without a scene.
std::vector<Assist> assists_in(const World& world);

} // namespace sinew
