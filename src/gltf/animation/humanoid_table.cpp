#include "humanoid_table.hpp"

#include <string>

namespace sinew::gltf {
namespace {

/// VRM 1 names the first two bones of a thumb anew.
std::string role_in_vrm_1(std::string_view role) {
    for (const std::string_view side : {"left", "right"}) {
        if (role == text("{}ThumbProximal", side)) return text("{}ThumbMetacarpal", side);
        if (role == text("{}ThumbIntermediate", side)) return text("{}ThumbProximal", side);
    }
    return std::string(role);
}

} // namespace

std::vector<HumanoidBone> read_humanoid_table(const JsonView& root, Warnings& warnings) {
    std::vector<HumanoidBone> bones;
    const auto add = [&](std::string role, const JsonView& node) {
        if (node.names_an_entry()) bones.push_back({std::move(role), node.index_into(root["nodes"])});
    };
    try {
        // A VRM animation (.vrma) has the same table as a VRM 1 figure.
        for (const std::string_view name : {"VRMC_vrm", "VRMC_vrm_animation"}) {
            const JsonView table = root.extension(name)["humanoid"]["humanBones"];
            for (const std::string_view role : table.keys()) add(std::string(role), table[role]["node"]);
            if (!bones.empty()) return bones;
        }
        for (const JsonView& bone : root.extension("VRM")["humanoid"]["humanBones"].items())
            add(role_in_vrm_1(bone["bone"].string()), bone["node"]);
    } catch (const Fault& fault) {
        warnings.push_back(text("{}; the humanoid table is ignored", fault.message));
        bones.clear();
    }
    return bones;
}

} // namespace sinew::gltf
