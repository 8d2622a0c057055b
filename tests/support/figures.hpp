#pragma once

#include <sinew/scene.hpp>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

// For test programs declared with sinew_test(... FIGURES).

namespace sinew::test {

/// A character that tools/figures.py made, such as "humanoid" or "quadruped".
inline std::filesystem::path figure_path(std::string_view name) {
    return std::filesystem::path(SINEW_FIGURES) / name += ".glb";
}

inline NodeIndex node_named(const SceneDesc& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.nodes, name, &NodeDesc::name);
    if (found == scene.nodes.end()) throw std::runtime_error("no node is named " + std::string(name));
    return static_cast<NodeIndex>(found - scene.nodes.begin());
}

} // namespace sinew::test
