#pragma once

#include "saving/stored_scene.hpp"

// FROZEN: the bytes that release 0.1 wrote for a scene. Its own lists of fields are here, and must never follow changes
// to today's. A field that came later keeps its default.

namespace sinew::scene_v1 {

/// One that names slots, as slot_layout.hpp numbers them.
struct SlottedInstance {
    StoredInstance stored{};                           ///< But for its masks, held nodes and taken nodes.
    std::vector<std::vector<Transform>> held_locals{}; ///< By ragdoll, and then by slot from its root on.
    std::vector<std::vector<float>> masks{};           ///< By playback, and then by the instance's own slot.
    std::vector<std::uint32_t> taken{};                ///< The instance's own slots.
};

struct SlottedScene {
    std::vector<SlottedInstance> instances{};
    // With the scene's slots in place of addresses.
    std::vector<std::pair<std::uint32_t, StoredMove>> moves{};
    std::vector<std::pair<std::uint32_t, StoredEdit>> edits{};
    std::vector<BodyId> guessed{};
};

Result<SlottedScene> read_scene(std::span<const std::byte> bytes);

} // namespace sinew::scene_v1
