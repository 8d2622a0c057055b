#include "dialects.hpp"

#include "khr_physics.hpp"
#include "uri.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace sinew::gltf {
namespace {

/// Goes by words, since vendors keep coining names.
bool is_other_physics(std::string_view extension) {
    // VRM's colliders are for hair and clothes, not for rigid bodies.
    if (extension == khr_physics || extension.starts_with("VRM")) return false;
    const std::string name = lower_case(extension);
    constexpr std::array words{"physics", "rigid", "collider", "collision"};
    return std::ranges::any_of(words, [&](const char* word) { return name.contains(word); });
}

} // namespace

void check_dialects(const JsonView& root, Warnings& warnings) {
    // Not every file declares what it uses, so look at the objects themselves.
    std::map<std::string_view, JsonView> others;
    const auto look_at = [&](const JsonView& owner) {
        for (const std::string_view name : owner["extensions"].keys()) {
            if (is_other_physics(name)) others.try_emplace(name, owner["extensions"]);
        }
    };
    look_at(root);
    bool has_khr = false;
    for (const JsonView& node : root["nodes"].items()) {
        look_at(node);
        has_khr = has_khr || node.extension(khr_physics);
    }

    const bool has_shapes = bool(root.extension("KHR_implicit_shapes"));
    if (has_khr && !has_shapes && root["shapes"]) {
        root["shapes"].refuse("the shapes of glTF 2.1 are not read; export them as KHR_implicit_shapes");
    }
    if (others.empty()) return;

    std::string names;
    for (const auto& [name, place] : others) names += text("{}{:?}", names.empty() ? "" : ", ", name);
    const JsonView& place = others.begin()->second;
    if (!has_khr || (!has_shapes && others.contains("KHR_collision_shapes"))) {
        place.refuse("the physics uses {}, a dialect that is not read; export it as {} with KHR_implicit_shapes", names,
                     khr_physics);
    }
    place.warn(warnings, "the physics in {} is ignored; only {} is read", names, khr_physics);
}

} // namespace sinew::gltf
