#pragma once

#include "saving/stored_scene.hpp"

// FROZEN: how release 0.1 numbered an asset's slots. It put hidden roots among the nodes, and then counted them all
// depth first, with siblings in order of index and hidden roots after nodes.

namespace sinew::scene_v1 {

/// The first instance's slots start here, and each instance takes a multiple of it.
inline constexpr std::uint32_t block_size = 4;

struct SlotLayout {
    std::vector<NodeAddress> addresses;       ///< By slot, for instance 0.
    std::vector<std::uint32_t> ragdoll_roots; ///< The slot of each.

    [[nodiscard]] std::size_t padded_size() const {
        return (addresses.size() + block_size - 1) / block_size * block_size;
    }
};

/// For a description that has been checked, with the ragdolls that the state was made with.
SlotLayout slot_layout_of(const SceneDesc& desc);

} // namespace sinew::scene_v1
