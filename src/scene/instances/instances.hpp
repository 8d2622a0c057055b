#pragma once

#include "scene_core.hpp"

// Making and removing the copies of an asset.

namespace sinew {

/// Returns the instance's index. On failure nothing of it is left.
Result<std::uint32_t> spawn_instance(SceneCore& core, AssetIndex asset, const Pose& placement,
                                     std::uint32_t game_id = 0);
void despawn_instance(SceneCore& core, std::uint32_t instance);

// The steps of a spawn that a restore takes too. They leave the state and the world alone.

/// Adds the slots, nodes and ragdoll poses of one more instance.
void add_layout(SceneCore& core, const Asset& asset);
/// Removes those of the instances from `first` on.
void drop_layouts(SceneCore& core, std::uint32_t first);
/// Offers it to later spawns, if it has been despawned.
void note_vacancy(SceneCore& core, std::uint32_t instance);
/// Puts its nodes at rest, with no bodies.
void reset_layout(SceneCore& core, std::uint32_t instance);
/// Links the bodies of its description, as they were spawned, to those of its nodes that have not been edited.
void bind_described(SceneCore& core, std::uint32_t instance);

/// Keeps a trigger, or a solid body that follows its node, from meeting the body or the ragdoll that carries it.
void set_apart_from_carrier(SceneCore& core, const Bond& bond, bool apart);

} // namespace sinew
