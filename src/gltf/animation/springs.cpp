#include "springs.hpp"

#include "channels.hpp"
#include "checks.hpp"
#include "extras/sinew_extras.hpp"

#include <algorithm>
#include <map>

namespace sinew::gltf {
namespace {

using Colliders = std::vector<SpringCollider>;

/// VRM 0 keeps these in Unity's axes, whose Z is opposite to the file's.
glm::vec3 unity_vector(const JsonView& json, glm::vec3 fallback) {
    if (!json) return fallback;
    return {json["x"].number_or(0), json["y"].number_or(0), -json["z"].number_or(0)};
}

class SpringReader {
public:
    SpringReader(const ReadContext& context, float scale, ReadBudget& budget)
        : root_(context.root), table_(context.root["nodes"]), nodes_(context.nodes), warnings_(context.warnings),
          scale_(scale), budget_(budget), taken_(context.nodes.descs.size()) {}

    std::vector<SpringChainDesc> read() && {
        read_extras();
        if (const JsonView json = root_.extension("VRMC_springBone")) {
            or_ignore("VRMC_springBone", warnings_, [&] { read_vrm_1(json); });
        } else {
            or_ignore("the secondary animation", warnings_,
                      [&] { read_vrm_0(root_.extension("VRM")["secondaryAnimation"]); });
        }
        return std::move(chains_);
    }

private:
    /// Exporters write settings that are a little out of range.
    float within_range(const JsonView& json, float fallback, float most = 1e4F) const {
        const float stated = json.number_or(fallback);
        const float used = std::clamp(stated, 0.0F, most);
        if (used != stated) json.warn(warnings_, "{} is out of range, so {} is used", stated, used);
        return used;
    }

    [[nodiscard]] SpringBone vrm_settings(const JsonView& json, std::string_view stiffness, glm::vec3 down) const {
        return {.stiffness = within_range(json[stiffness], 1) * scale_,
                .drag = within_range(json["dragForce"], 0.5F, 1),
                .gravity = down * (json["gravityPower"].number_or(0) * scale_),
                .radius = within_range(json["hitRadius"], 0) * scale_};
    }

    void add_groups(SpringChainDesc& chain, const JsonView& list, const JsonView& table,
                    std::span<const Colliders> groups) {
        for (const JsonView& reference : list.items()) {
            if (!reference.names_an_entry()) continue;
            const Colliders& group = groups[reference.index_into(table)];
            budget_.spend(list, group.size() * sizeof(SpringCollider));
            chain.colliders.insert(chain.colliders.end(), group.begin(), group.end());
        }
    }

    void keep(SpringChainDesc chain) {
        std::erase_if(chain.bones, [&](const SpringBone& bone) {
            const bool is_taken = taken_[bone.node];
            taken_[bone.node] = true;
            return is_taken;
        });
        if (!chain.bones.empty()) chains_.push_back(std::move(chain));
    }

    /// The node and those below it, each with its tip at its first child.
    void add_tree(SpringChainDesc& chain, NodeIndex top, SpringBone bone, const JsonView& place) {
        const std::span<const NodeIndex> tree = nodes_.hierarchy.subtree(top);
        budget_.spend(place, tree.size() * sizeof(SpringBone));
        for (const NodeIndex node : tree) {
            const JsonView child = table_[node]["children"][0];
            bone.node = node;
            bone.tip = child ? std::optional(nodes_.descs[child.index_into(table_)].local.translation) : std::nullopt;
            chain.bones.push_back(bone);
        }
    }

    void read_vrm_0(const JsonView& json) {
        std::vector<Colliders> groups;
        for (const JsonView& group : json["colliderGroups"].items()) {
            Colliders& spheres = groups.emplace_back();
            if (!group["node"].names_an_entry()) continue;
            for (const JsonView& sphere : group["colliders"].items()) {
                spheres.push_back({group["node"].index_into(table_), within_range(sphere["radius"], 0) * scale_,
                                   unity_vector(sphere["offset"], {})});
            }
        }
        for (const JsonView& group : json["boneGroups"].items()) {
            SpringChainDesc chain;
            // The misspelling is the specification's.
            const SpringBone bone = vrm_settings(group, "stiffiness", unity_vector(group["gravityDir"], {0, -1, 0}));
            for (const JsonView& top : group["bones"].items()) {
                if (top.names_an_entry()) add_tree(chain, top.index_into(table_), bone, group);
            }
            if (group["center"].names_an_entry()) chain.center = group["center"].index_into(table_);
            add_groups(chain, group["colliderGroups"], json["colliderGroups"], groups);
            keep(std::move(chain));
        }
    }

    [[nodiscard]] SpringCollider vrm_1_collider(const JsonView& json) const {
        if (const JsonView extended = json.extension("VRMC_springBone_extended_collider"))
            extended.warn(warnings_, "is not read, so the collider's plain shape is used");
        const JsonView capsule = json["shape"]["capsule"];
        const JsonView shape = capsule ? capsule : json["shape"]["sphere"];
        if (!shape) json["shape"].refuse("must have a sphere or a capsule");
        return {json["node"].index_into(table_), within_range(shape["radius"], 0) * scale_,
                shape["offset"].vector_or({}), capsule ? std::optional(capsule["tail"].vector_or({})) : std::nullopt};
    }

    /// In the space of `node`, at rest.
    glm::vec3 place_below(NodeIndex node, const JsonView& reference) {
        NodeIndex below = reference.index_into(table_);
        if (!nodes_.hierarchy.is_below(below, node))
            reference.refuse("{} is not below {}", nodes_.label(below), nodes_.label(node));
        glm::vec3 place(0);
        for (; below != node; below = *nodes_.descs[below].parent) {
            budget_.spend(reference, sizeof(Transform));
            const auto& [translation, rotation, scale] = nodes_.descs[below].local;
            place = translation + rotation * (scale * place);
        }
        return place;
    }

    void read_vrm_1(const JsonView& json) {
        std::vector<std::optional<SpringCollider>> all;
        for (const JsonView& collider : json["colliders"].items()) {
            all.emplace_back();
            or_ignore("the collider", warnings_, [&] { all.back() = vrm_1_collider(collider); });
        }
        std::vector<Colliders> groups;
        for (const JsonView& group : json["colliderGroups"].items()) {
            Colliders& members = groups.emplace_back();
            for (const JsonView& member : group["colliders"].items()) {
                or_ignore("the collider", warnings_, [&] {
                    if (const auto& collider = all[member.index_into(json["colliders"])]) members.push_back(*collider);
                });
            }
        }
        for (const JsonView& spring : json["springs"].items()) {
            or_ignore("the spring", warnings_, [&] {
                SpringChainDesc chain;
                // The last joint is only the tip of the one before it.
                const std::vector<JsonView> joints = spring["joints"].items();
                if (joints.size() < 2) spring["joints"].refuse("needs two, as the last is only a tip");
                for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
                    SpringBone bone =
                        vrm_settings(joints[i], "stiffness", joints[i]["gravityDir"].vector_or({0, -1, 0}));
                    bone.node = joints[i]["node"].index_into(table_);
                    bone.tip = place_below(bone.node, joints[i + 1]["node"]);
                    if (taken_[bone.node])
                        joints[i].warn(warnings_, "{} is in an earlier spring, which keeps it",
                                       nodes_.label(bone.node));
                    chain.bones.push_back(bone);
                }
                if (spring["center"].names_an_entry()) chain.center = spring["center"].index_into(table_);
                add_groups(chain, spring["colliderGroups"], json["colliderGroups"], groups);
                keep(std::move(chain));
            });
        }
    }

    static float at_most(const JsonView& json, float fallback, float most) {
        const float value = json.not_negative_or(fallback);
        if (value > most) json.refuse("is {}, but must be at most {}", value, most);
        return value;
    }

    void read_extras() {
        Colliders colliders;
        std::vector<std::pair<NodeIndex, JsonView>> springs;
        for (const NodeIndex node : nodes_.hierarchy.order()) {
            const JsonView json = nodes_.in_scene[node] ? sinew_extras(table_[node]) : JsonView();
            if (const JsonView spring = json["spring"]; spring.is_object() || spring.boolean_or(false))
                springs.emplace_back(node, spring.is_object() ? spring : JsonView());
            const JsonView shape = json["springCollider"];
            if (!shape) continue;
            shape.warn_of_other_keys(warnings_, {"radius", "center", "end"});
            colliders.push_back({node, at_most(shape["radius"], shape["radius"].number(), largest_length),
                                 shape["center"].vector_or({}),
                                 shape["end"] ? std::optional(shape["end"].vector_or({})) : std::nullopt});
        }
        // The lowest first, so that they keep their own settings.
        std::ranges::reverse(springs);
        for (const auto& [node, json] : springs) {
            json.warn_of_other_keys(warnings_, {"stiffness", "drag", "gravity", "radius", "world"});
            budget_.spend(table_[node], colliders.size() * sizeof(SpringCollider));
            SpringChainDesc chain{.colliders = colliders,
                                  .layers = json["world"].boolean_or(false) ? LayerMask::all() : LayerMask()};
            const SpringBone usual;
            add_tree(chain, node,
                     {.stiffness = at_most(json["stiffness"], usual.stiffness, largest_length),
                      .drag = at_most(json["drag"], usual.drag, 1),
                      .gravity = json["gravity"].vector_or(usual.gravity),
                      .radius = at_most(json["radius"], usual.radius, largest_length)},
                     table_[node]);
            keep(std::move(chain));
        }
    }

    const JsonView& root_;
    JsonView table_;
    const Nodes& nodes_;
    Warnings& warnings_;
    float scale_;
    ReadBudget& budget_;
    std::vector<bool> taken_; ///< By node.
    std::vector<SpringChainDesc> chains_;
};

} // namespace

std::vector<SpringChainDesc> read_springs(const ReadContext& context, float scale, ReadBudget& budget) {
    return SpringReader(context, scale, budget).read();
}

} // namespace sinew::gltf
