#pragma once

#include "nodes/skeleton.hpp"

#include <sinew/scene.hpp>

// A SceneClothDesc, checked and made ready to be spawned.

namespace sinew {

struct WornCloth {
    /// Of the description's cloths, in their order.
    static Result<std::vector<WornCloth>> create(const SceneDesc& desc, const Skeleton& skeleton);

    struct Joint {
        Slot slot = 0;
        glm::mat4 from_rest{1}; ///< The inverse of its matrix at rest, relative to the placement.
    };

    /// At rest, in metres from the placement. Its skin counts in `joints`, which has only those that move it.
    ClothDesc desc{};
    std::vector<Joint> joints{};
};

} // namespace sinew
