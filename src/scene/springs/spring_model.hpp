#pragma once

#include "nodes/skeleton.hpp"
#include "storage/store.hpp"

#include <sinew/scene.hpp>

namespace sinew {

/// An asset's spring bones, checked and put in order. Slots are the skeleton's.
struct SpringModel {
    struct Bone {
        SpringBone desc{}; ///< With its tip.
        Slot slot = 0;
        Slot top = 0;                   ///< Of the highest spring bone at or above it, whose parent is its anchor.
        std::uint32_t above = no_index; ///< The nearest bone that is.
        std::uint32_t chain = 0;
    };

    static Result<SpringModel> create(const SceneDesc& desc, const Skeleton& skeleton,
                                      std::span<const Transform> at_rest);

    std::vector<Bone> bones;               ///< In order of slot, and so parents first.
    std::vector<SpringCollider> colliders; ///< Each once, though many chains have it.
    std::vector<std::vector<std::uint32_t>> colliders_of_chains;
};

} // namespace sinew
