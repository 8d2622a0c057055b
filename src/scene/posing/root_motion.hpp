#pragma once

#include "scene_core.hpp"

// What an instance does with the travel that is taken out of its clips.

namespace sinew {

/// For an instance with root motion: the slot that its travel moves.
Slot travel_frame(SceneCore& core, std::uint32_t instance);

/// The null handle if it drives none, or that is gone.
CharacterId driven_character(const SceneCore& core, std::uint32_t instance);
/// Whether the figure that has the slot goes with a character that is in the air.
bool is_airborne(const SceneCore& core, std::uint32_t instance, Slot slot);

// In the order of a tick. None but the first updates the graph.
void catch_up_with_driven(SceneCore& core, std::uint32_t instance);
void apply_root_motion(SceneCore& core, std::uint32_t instance, const RootStep& step, double dt);
void follow_driven(SceneCore& core, std::uint32_t instance);

/// The instance has been teleported, and takes the character along.
void bring_driven(SceneCore& core, std::uint32_t instance);
/// Stops the character's walk.
void stop_driving(SceneCore& core, std::uint32_t instance);

} // namespace sinew
