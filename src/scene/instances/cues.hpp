#pragma once

#include "scene_core.hpp"

// Cues: the calls that an asset makes on each of its instances at set times.

namespace sinew {

/// Checks the cues against the rest of the asset, and returns them in order of time.
Result<std::vector<CueDesc>> checked_cues(const SceneDesc& desc, const Asset& asset);

/// Runs those that are due as a tick of `dt` seconds starts.
void run_cues(SceneCore& core, double dt);

/// Whether the instance has cues that are still to run.
bool awaits_cues(const SceneCore& core, std::uint32_t instance);

// What cues share with the calls of Scene.

/// `first_node` is what the nodes of the mask count from.
Result<Playback> playback_of(const PlayDesc& desc, const Asset& asset, NodeIndex first_node);
void start_playback(SceneCore& core, std::uint32_t instance, const Playback& playback);
Result<> check_control(const RagdollControl& control);
Result<> check_rising_clips(std::span<const ClipIndex> clips, const Asset& asset);
// `index` is the ragdoll's. The first returns the clip that was chosen, or no_clip.
ClipIndex start_getting_up(SceneCore& core, std::uint32_t index, float seconds, std::span<const ClipIndex> clips);
void hit_part(SceneCore& core, std::uint32_t index, std::uint32_t part, glm::vec3 impulse,
              std::optional<glm::vec3> point);

} // namespace sinew
