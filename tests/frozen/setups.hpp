#pragma once

#include <sinew/gltf.hpp>

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

// What a program must have made before it can restore each frozen file. The files depend on these descriptions, so
// they must not change.

namespace sinew::frozen {

/// With the function of the custom force "thruster".
World empty_world(WorldDesc desc = {.threads = 1});

/// The assets of the scene that a state was saved from, in order. `models` is their folder.
std::vector<SceneDesc> assets_of(std::string_view state, const std::filesystem::path& models);
Scene scene_of(const std::vector<SceneDesc>& assets, WorldDesc desc = {.threads = 1});

inline constexpr std::array scene_states{"mid_fade",       "authored_falling", "authored_rising", "fitted_animated",
                                         "fitted_falling", "fitted_rising",    "fitted_severed",  "two_figures",
                                         "run_falling",    "run_showcase"};

/// How long each file runs on, first to where its bodies must still be near to where they were, and then in all.
inline constexpr int few_ticks = 4;
inline constexpr int many_ticks = 40;

} // namespace sinew::frozen
