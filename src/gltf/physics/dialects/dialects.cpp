#include "dialects.hpp"

#include "container/uri.hpp"
#include "khr_physics.hpp"
#include "omi_physics.hpp"
#include "physics/omi_gravity.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace sinew::gltf {
namespace {

/// Goes by words, since vendors keep coining names.
bool is_other_physics(std::string_view extension) {
    constexpr std::array<std::string_view, 6> read{
        khr_physics, khr_physics_misspelt, "KHR_collision_shapes", omi_body, omi_shape, omi_joint};
    // VRM's colliders are for hair and clothes, not for rigid bodies.
    if (std::ranges::find(read, extension) != read.end() || extension.starts_with("VRM")) return false;
    if (extension == omi_gravity) return false;
    const std::string name = lower_case(extension);
    constexpr std::array words{"physics", "physx", "rigid", "collider", "collision"};
    return std::ranges::any_of(words, [&](const char* word) { return name.contains(word); });
}

/// The physics that is not read. Not every file declares what it uses, so this looks at the objects themselves.
class OtherDialects {
public:
    void look_at(const JsonView& owner) {
        for (const std::string_view name : owner["extensions"].keys()) {
            if (is_other_physics(name)) add(text("{:?}", name), owner);
        }
    }

    void add(std::string name, const JsonView& owner) { places_.try_emplace(std::move(name), owner["extensions"]); }

    void report(bool has_physics_that_is_read, Warnings& warnings) const {
        if (places_.empty()) return;
        std::string names;
        for (const auto& [name, place] : places_) names += (names.empty() ? "" : ", ") + name;
        const JsonView& place = places_.begin()->second;
        if (!has_physics_that_is_read) {
            place.refuse("the physics uses {}, a dialect that is not read; export it as {} or as today's {}", names,
                         khr_physics, omi_body);
        }
        place.warn(warnings, "the physics in {} is not read, and is ignored", names);
    }

private:
    std::map<std::string, JsonView> places_;
};

/// Until September 2023, a body had its type at the top and a shape had a node extension of its own.
bool has_early_omi(const JsonView& node) {
    const JsonView body = node.extension(omi_body);
    if (body["motion"] || body["collider"] || body["trigger"]) return false;
    return body["type"] || node.extension(omi_shape) || node.extension("OMI_collider");
}

} // namespace

Dialects find_dialects(const JsonView& root, Warnings& warnings) {
    OtherDialects others;
    others.look_at(root);
    for (const char* table : {"scenes", "meshes"}) {
        for (const JsonView& owner : root[table].items()) others.look_at(owner);
    }

    const JsonView nodes = root["nodes"];
    Dialects dialects(nodes.size());
    bool has_early = false;
    JsonView in_both_dialects;
    for (std::size_t i = 0; i < dialects.size(); ++i) {
        const JsonView node = nodes[i];
        if (!node["extensions"]) continue;
        others.look_at(node);
        const bool is_omi = node.extension(omi_body) || node.extension(omi_joint);
        if (KhrReader::json_of(node)) {
            dialects[i] = Dialect::Khr;
            if (is_omi && !in_both_dialects) in_both_dialects = node["extensions"];
        } else if (has_early_omi(node)) {
            has_early = true;
            if (!node.extension("OMI_collider")) {
                others.add(text("{:?} from before September 2023", node.extension(omi_body) ? omi_body : omi_shape),
                           node);
            }
        } else if (is_omi) {
            dialects[i] = Dialect::Omi;
        }
    }

    // The two may put one body's colliders on different nodes, so it is all of one or all of the other.
    if (in_both_dialects)
        in_both_dialects.warn(warnings, "has two dialects, so only the file's {} is read", khr_physics);
    if (in_both_dialects || has_early) std::ranges::replace(dialects, Dialect::Omi, Dialect::None);
    others.report(std::ranges::any_of(dialects, [](Dialect dialect) { return dialect != Dialect::None; }), warnings);
    return dialects;
}

std::vector<NodePhysics> read_physics(const Dialects& dialects, MeshShapes& meshes, const ReadContext& context) {
    std::optional<KhrReader> khr;
    std::optional<OmiReader> omi;
    std::vector<NodePhysics> physics;
    std::vector<NodeIndex> outside;
    for (NodeIndex node = 0; node < dialects.size(); ++node) {
        if (dialects[node] == Dialect::None) continue;
        if (!context.nodes.in_scene[node]) {
            outside.push_back(node);
        } else if (dialects[node] == Dialect::Khr) {
            physics.push_back((khr ? *khr : khr.emplace(meshes, context)).read(node));
        } else {
            physics.push_back((omi ? *omi : omi.emplace(meshes, context)).read(node));
        }
    }

    if (!outside.empty()) {
        context.warnings.push_back(text("physics outside the file's default scene is not simulated: {}{}",
                                        context.nodes.label(outside.front()),
                                        outside.size() > 1 ? text(" and {} more", outside.size() - 1) : ""));
    }
    return physics;
}

} // namespace sinew::gltf
