#include "extras_overrides.hpp"

#include "part_extras.hpp"
#include "sort_unique.hpp"

namespace sinew::gltf {
namespace {

class OverrideReader {
public:
    OverrideReader(SceneDesc& scene, AuthoredFigures& figures) : scene_(scene), figures_(figures) {}

    /// Blender gives every bone these properties, with NONE where the artist has set nothing.
    void add_properties(NodeIndex node, const JsonView& json, Warnings& warnings) {
        Warnings told; // The reader of whole ragdolls has warned of what is no collider.
        const JsonView shape = find_collider(json, told);
        const JsonView collider = shape ? shape : find_mass(json);
        const JsonView constraint = find_constraint(json);
        const bool has_limits = sets_limits(constraint);
        if (!collider && !has_limits) return;
        if (!figures_.awaits_fitting(node)) {
            if (collider && !shape) collider.warn(warnings, "is ignored, as it names no CAPSULE, BOX or SPHERE");
            return;
        }
        BoneOverride given{.node = node};
        read_into(given, collider, has_limits ? constraint : JsonView(), warnings);
        add(std::move(given), collider ? collider : constraint);
    }

    void add_entry(const BoneEntry& entry, Warnings& warnings) {
        const JsonView& json = entry.json;
        json.warn_of_other_keys(warnings, {"isPart", "mass", "collider", "constraint"});
        if (!figures_.awaits_fitting(entry.node)) {
            return json.warn(warnings, "is ignored, as {} {}", node_label(scene_.nodes, entry.node),
                             figures_.fittable_at(entry.node) != nullptr ? "belongs to an authored ragdoll"
                                                                         : "is no figure's bone");
        }
        BoneOverride given{.node = entry.node};
        if (json["isPart"]) given.is_part = json["isPart"].boolean_or(true);
        read_into(given, json["collider"], json["constraint"], warnings);
        if (json["mass"]) given.mass = json["mass"].positive_or(0);
        add(std::move(given), json);
    }

    /// A mask names the groups that it refuses, so all must be known first.
    void note_group(const JsonView& collider) {
        groups_.push_back(read_group(collider));
        sort_unique(groups_);
    }

private:
    void read_into(BoneOverride& given, const JsonView& collider, const JsonView& constraint, Warnings& warnings) {
        const NodeIndex node = *given.node;
        if (collider) read_given_body(given, collider, figures_.line_of(node, true), scene_.scale, groups_, warnings);
        if (constraint)
            read_given_limits(given, constraint, signs_of(figures_.hierarchy().frame(node).scale()), warnings);
    }

    void add(BoneOverride given, const JsonView& place) {
        if (const Result<> usable = fitting::check_override(given); !usable) place.refuse("{}", usable.error().message);
        scene_.rigging.overrides.push_back(std::move(given));
    }

    SceneDesc& scene_;
    AuthoredFigures& figures_;
    std::vector<std::uint32_t> groups_;
};

} // namespace

void read_overrides(SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                    std::span<const BoneEntry> entries, AuthoredFigures& figures, Warnings& warnings) {
    OverrideReader reader(scene, figures);
    std::vector<NodeIndex> bones;
    Warnings told;
    for (NodeIndex node = 0; node < in_scene.size(); ++node) {
        if (!in_scene[node] || !figures.is_joint(node)) continue;
        bones.push_back(node);
        reader.note_group(find_collider(root["nodes"][node], told));
    }
    for (const BoneEntry& entry : entries)
        within_file(entry.file, warnings, [&](Warnings&) { reader.note_group(entry.json["collider"]); });

    for (const NodeIndex node : bones) reader.add_properties(node, root["nodes"][node], warnings);
    for (const BoneEntry& entry : entries)
        within_file(entry.file, warnings, [&](Warnings& own) { reader.add_entry(entry, own); });
}

} // namespace sinew::gltf
