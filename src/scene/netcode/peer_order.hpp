#pragma once

#include "scene_state.hpp"

// An instance's index follows from the order of spawning, in which peers may differ. In a world with game ids, hashes
// and comparisons therefore take the instances in an order of their own.

namespace sinew {

/// The indices of those that are alive: first those without a game id, as they stand, and then by id.
std::vector<std::uint32_t> in_peer_order(std::span<const InstanceState> instances);

/// Takes out what tells of the instances that had its place before it.
inline void forget_past(InstanceState& instance) {
    instance.generation = instance.iks_made = 0;
    for (IkRecord& ik : instance.posing.iks) {
        ik.serial = 0;
        ik.target_instance = {};
    }
}

} // namespace sinew
