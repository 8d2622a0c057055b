#include "extras_ragdolls.hpp"

#include "fitting/part_joints.hpp"
#include "maths.hpp"
#include "part_extras.hpp"
#include "sort_unique.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace sinew::gltf {
namespace {

/// A trunk and four limbs.
constexpr std::size_t least_whole_parts = 5;

/// A node whose extras give it a collider, and so make it a part.
struct Marked {
    JsonView collider;
    JsonView constraint;
    std::optional<NodeIndex> parent{};
};

class BoneReader {
public:
    BoneReader(SceneDesc& scene, AuthoredFigures& figures, Warnings& warnings)
        : scene_(scene), figures_(figures), hierarchy_(figures.hierarchy()), warnings_(warnings) {}

    std::vector<NodeIndex> read(const JsonView& nodes, const std::vector<bool>& in_scene) {
        find_marked(nodes, in_scene);
        std::vector<NodeIndex> lone = take_out_lone_colliders();
        std::vector<NodeIndex> order;
        order.reserve(marked_.size());
        for (const auto& [node, marked] : marked_) order.push_back(node);
        figures_.sort(order);
        link(order);

        std::map<NodeIndex, std::vector<NodeIndex>> children;
        for (const NodeIndex node : order) {
            if (const auto parent = marked_.at(node).parent) children[*parent].push_back(node);
        }
        for (const NodeIndex top : order) {
            if (marked_.at(top).parent) continue;
            if (figures_.is_bone(top) || children.contains(top)) {
                add_ragdoll(top, children);
            } else {
                marked_.at(top).collider.warn(warnings_, "is ignored, as its node is no bone and is joined to none");
            }
        }
        for (const auto& [node, constraint] : bare_constraints_) {
            if (!figures_.awaits_fitting(node)) constraint.warn(warnings_, "is ignored, as its bone has no collider");
        }
        return lone;
    }

private:
    [[nodiscard]] std::string label(NodeIndex node) const { return node_label(scene_.nodes, node); }

    void find_marked(const JsonView& nodes, const std::vector<bool>& in_scene) {
        std::set<NodeIndex> taken;
        for (const SceneBodyDesc& desc : scene_.bodies) {
            if (desc.node && !desc.body.trigger) taken.insert(*desc.node);
        }
        for (const RagdollDesc& ragdoll : scene_.ragdolls) {
            for (const RagdollPart& part : ragdoll.parts) taken.insert(part.node);
            if (const fitting::Anatomy* anatomy = figures_.anatomy_of(ragdoll.parts.front().node)) {
                taken.insert(anatomy->figure().joints.begin(), anatomy->figure().joints.end());
            }
        }
        for (NodeIndex node = 0; node < in_scene.size(); ++node) {
            if (!in_scene[node]) continue;
            const Marked marked{find_collider(nodes[node], warnings_), find_constraint(nodes[node])};
            if (marked.collider && taken.contains(node)) {
                marked.collider.warn(warnings_, "is ignored in favour of KHR_physics_rigid_bodies");
            } else if (marked.collider) {
                marked_[node] = marked;
                groups_.push_back(read_group(marked.collider));
            } else if (const JsonView type = marked.constraint["type"];
                       figures_.is_bone(node) && type.is_string() && type.string() != "NONE") {
                bare_constraints_[node] = marked.constraint;
            }
        }
        sort_unique(groups_);
    }

    /// A few colliders on a figure are overrides of its fitting, and no ragdoll by themselves. Returns their nodes.
    std::vector<NodeIndex> take_out_lone_colliders() {
        std::map<NodeIndex, std::vector<RagdollPart>> by_figure;
        for (const auto& [node, marked] : marked_) {
            if (const fitting::Anatomy* anatomy = figures_.fittable_at(node))
                by_figure[anatomy->figure().joints.front()].push_back({.node = node});
        }
        std::vector<NodeIndex> lone;
        for (const auto& [first, parts] : by_figure) {
            const fitting::Anatomy& anatomy = *figures_.fittable_at(parts.front().node);
            const std::size_t fitted = anatomy.segments().size();
            if (2 * parts.size() > fitted) continue;
            if (parts.size() >= least_whole_parts && anatomy.is_mostly_moved_by(parts)) {
                marked_.at(parts.front().node)
                    .collider.warn(warnings_,
                                   "with {} others it makes the whole ragdoll, where fitting would give {} parts; to "
                                   "have the rest fitted, move them into extras.sinew.ragdoll",
                                   parts.size() - 1, fitted);
                continue;
            }
            for (const RagdollPart& part : parts) {
                marked_.erase(part.node);
                lone.push_back(part.node);
            }
        }
        return lone;
    }

    [[nodiscard]] std::optional<NodeIndex> marked_at_or_above(std::optional<NodeIndex> node) const {
        while (node && !marked_.contains(*node)) node = scene_.nodes[*node].parent;
        return node;
    }

    /// The figures of a crowd share their names, so the search widens from the node itself.
    [[nodiscard]] NodeIndex named_parent(NodeIndex node, const JsonView& name) const {
        for (std::optional<NodeIndex> top = node;; top = scene_.nodes[*top].parent) {
            for (const NodeIndex other : top ? hierarchy_.subtree(*top) : hierarchy_.order()) {
                if (other == node || scene_.nodes[other].name != name.string()) continue;
                if (const auto part = marked_at_or_above(other)) return *part;
                name.refuse("{} has no collider, and nor has any bone above it", label(other));
            }
            if (!top) name.refuse("no other node is named {:?}", name.string());
        }
    }

    /// The part above it in the body, which for a foot that hangs from the root is still the shin.
    std::optional<NodeIndex> natural_parent(NodeIndex node) {
        if (const fitting::Anatomy* anatomy = figures_.anatomy_of(node)) {
            const fitting::SkinnedFigure& figure = anatomy->figure();
            for (auto bone = figure.bone_at(node); bone; bone = figure.bones[*bone].parent) {
                const NodeIndex above = figure.bones[*bone].node;
                if (above != node && marked_.contains(above)) return above;
            }
        }
        return marked_at_or_above(scene_.nodes[node].parent);
    }

    [[nodiscard]] bool hangs_from(std::optional<NodeIndex> node, NodeIndex top) const {
        while (node && *node != top) node = marked_.at(*node).parent;
        return node.has_value();
    }

    /// What the author named comes first. A figure whose parts still make several trees is joined at its hips.
    void link(std::span<const NodeIndex> order) {
        for (auto& [node, marked] : marked_) {
            const JsonView name = marked.constraint["parent_bone"];
            if (!name || name.string().empty()) continue;
            const NodeIndex parent = named_parent(node, name);
            if (hangs_from(parent, node)) name.refuse("{} would hang from itself", label(node));
            marked.parent = parent;
        }
        std::map<const fitting::Anatomy*, NodeIndex> hips;
        for (const NodeIndex node : order) {
            std::optional<NodeIndex>& parent = marked_.at(node).parent;
            if (const auto natural = natural_parent(node); !parent && !hangs_from(natural, node)) parent = natural;
        }
        for (const NodeIndex node : order) {
            const fitting::Anatomy* anatomy = figures_.anatomy_of(node);
            if (marked_.at(node).parent || anatomy == nullptr || hips.emplace(anatomy, node).second) continue;
            marked_.at(node).parent = hips.at(anatomy);
        }
    }

    // As the author gave it, or else as fitting would make it, or else a plain cone.
    RagdollJoint joint_of(NodeIndex node, const Marked& marked, const BoneLine& line) {
        const NodeFrame& frame = hierarchy_.frame(node);
        const JointPlace place{.parent = hierarchy_.frame(*marked.parent).pose_in(frame),
                               .own = {},
                               .direction = line.direction,
                               .mirror = signs_of(frame.scale())};
        if (const auto given = read_part_joint(marked.constraint, place, warnings_)) return *given;
        if (const fitting::Anatomy* anatomy = figures_.anatomy_of(node)) {
            const auto parent = anatomy->figure().bone_at(*marked.parent);
            const auto bone = anatomy->figure().bone_at(node);
            if (parent && bone) return anatomy->joint(*parent, *bone);
        }
        return fitting::plain_joint(line.direction, place.parent, place.own);
    }

    void add_ragdoll(NodeIndex top, std::map<NodeIndex, std::vector<NodeIndex>>& children) {
        RagdollDesc ragdoll;
        std::vector<std::pair<NodeIndex, std::optional<std::uint32_t>>> pending{{top, std::nullopt}};
        while (!pending.empty()) {
            const auto [node, parent] = pending.back();
            pending.pop_back();
            const std::vector<NodeIndex>& next = children[node];
            for (auto child = next.rbegin(); child != next.rend(); ++child)
                pending.emplace_back(*child, ragdoll.parts.size());

            const Marked& marked = marked_.at(node);
            const BoneLine line = figures_.line_of(node, marked_at_or_above(scene_.nodes[node].parent).has_value());
            ragdoll.parts.push_back({.node = node,
                                     .parent = parent,
                                     .body = read_part_body(marked.collider, line, scene_.scale, groups_, warnings_),
                                     .joint = parent ? joint_of(node, marked, line) : RagdollJoint{}});
        }
        figures_.complete(ragdoll);
        scene_.ragdolls.push_back(std::move(ragdoll));
    }

    SceneDesc& scene_;
    AuthoredFigures& figures_;
    const Hierarchy& hierarchy_;
    Warnings& warnings_;
    std::map<NodeIndex, Marked> marked_;
    std::map<NodeIndex, JsonView> bare_constraints_;
    std::vector<std::uint32_t> groups_;
};

} // namespace

std::vector<NodeIndex> read_extras_ragdolls(SceneDesc& scene, const JsonView& root, const std::vector<bool>& in_scene,
                                            AuthoredFigures& figures, Warnings& warnings) {
    return BoneReader(scene, figures, warnings).read(root["nodes"], in_scene);
}

} // namespace sinew::gltf
