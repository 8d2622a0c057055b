#include "rigid_figures.hpp"

#include "container/uri.hpp"
#include "fitting/bone_names.hpp"
#include "fitting/clip_survey.hpp"
#include "maths.hpp"
#include "skins.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <ranges>

namespace sinew::gltf {
namespace {

using fitting::LimbName;
using fitting::NameHint;

/// Of one node's legs, only so many are compared with each other.
constexpr std::size_t most_compared_legs = 12;
constexpr int poses_in_a_gait = 8;

/// Along the world's axes.
struct Extent {
    glm::dvec3 low{std::numeric_limits<double>::infinity()};
    glm::dvec3 high{-std::numeric_limits<double>::infinity()};

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] double size() const { return glm::distance(low, high); }
    [[nodiscard]] double gap_to(const Extent& other) const {
        return largest(glm::max(low - other.high, other.low - high));
    }
    void add(const Extent& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
};

/// What the bounds of a quantised accessor are divided by.
float unit_of(const JsonView& accessor) {
    if (!accessor["normalized"].boolean_or(false)) return 1;
    const std::map<std::uint64_t, float> largest_integers{{5120, 127}, {5121, 255}, {5122, 32767}, {5123, 65535}};
    const auto found = largest_integers.find(accessor["componentType"].whole());
    return found == largest_integers.end() ? 1 : found->second;
}

/// In the mesh's own space. glTF requires them of positions, and a mesh that lacks them counts as none.
Extent mesh_bounds(const JsonView& root, const JsonView& mesh) try {
    Extent bounds;
    for (const JsonView& primitive : mesh["primitives"].items()) {
        const JsonView accessor = root["accessors"][primitive["attributes"]["POSITION"].index_into(root["accessors"])];
        if (!accessor["min"] || !accessor["max"]) continue;
        bounds.add(
            {accessor["min"].vector_or({}) / unit_of(accessor), accessor["max"].vector_or({}) / unit_of(accessor)});
    }
    return bounds;
} catch (const Fault&) {
    return {}; // It is reported where the mesh is needed.
}

Extent placed(const Extent& local, const NodeFrame& frame) {
    Extent extent;
    for (int corner = 0; corner < 8 && !local.empty(); ++corner) {
        const glm::dvec3 which(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::dvec3 point = frame.origin + frame.linear() * (local.low + which * (local.high - local.low));
        extent.add({point, point});
    }
    return extent;
}

struct Piece {
    Extent own;
    Extent whole; ///< With all below it.
    std::vector<NodeIndex> children;
    fitting::BoneName name;
    bool is_taken = false;     ///< It, or a node below it, is a skin's or has a body.
    bool is_on_skin = false;   ///< It is at or below a joint.
    bool moves_within = false; ///< Clips move it, or a node below it.
    bool has_legs = false;     ///< At or below it.
};

class FigureFinder {
public:
    FigureFinder(const SceneDesc& scene, const JsonView& root, const Nodes& nodes)
        : scene_(scene), hierarchy_(nodes.hierarchy), is_moved_(fitting::moved_nodes(scene)),
          pieces_(scene.nodes.size()) {
        mark_taken();
        measure(root, nodes.in_scene);
        for (const ClipDesc& clip : scene.clips) {
            for (const TrackDesc& track : clip.tracks) {
                if (track.property == TrackProperty::Rotation && !track.times.empty())
                    turns_[track.node][&clip] = &track;
            }
        }
    }

    /// The top node of each, in the order of the hierarchy.
    [[nodiscard]] std::vector<NodeIndex> find(std::span<const NodeIndex> marked) {
        std::vector<std::vector<NodeIndex>> legs(pieces_.size());
        for (const NodeIndex node : hierarchy_.order() | std::views::reverse) {
            legs[node] = legs_of(node);
            pieces_[node].has_legs |= !legs[node].empty();
            if (const auto parent = scene_.nodes[node].parent) pieces_[*parent].has_legs |= pieces_[node].has_legs;
        }
        std::vector<bool> is_top(pieces_.size());
        for (const NodeIndex node : hierarchy_.order()) {
            if (legs[node].empty()) continue;
            const NodeIndex top = top_above(node, pieces_[legs[node].front()].whole);
            if (!is_top[top] && has_trunk(top, node, legs[node]) && (walks(legs[node]) || is_named_as_a_body(top)))
                is_top[top] = true;
        }
        for (const NodeIndex node : marked) is_top[node] = is_free(node);
        std::vector<NodeIndex> tops;
        for (const NodeIndex node : hierarchy_.order()) {
            if (is_top[node] && (tops.empty() || !hierarchy_.is_below(node, tops.back()))) tops.push_back(node);
        }
        return tops;
    }

    /// The pieces that clips move, or in a figure that has no clips, all.
    [[nodiscard]] std::vector<NodeIndex> joints_below(NodeIndex top, std::span<const NodeIndex> marked) const {
        const auto is_animated = [&](NodeIndex child) { return pieces_[child].moves_within; };
        const bool is_still = std::ranges::none_of(pieces_[top].children, is_animated);
        std::vector<NodeIndex> joints;
        for (const NodeIndex node : hierarchy_.subtree(top)) {
            const Piece& piece = pieces_[node];
            const bool is_joint = node == top || is_still || piece.moves_within || is_named(node);
            if (!piece.whole.empty() && (is_joint || std::ranges::contains(marked, node))) joints.push_back(node);
        }
        return joints;
    }

private:
    void mark_taken() {
        for (const SkinDesc& skin : scene_.skins) {
            for (const NodeIndex joint : skin.joints) pieces_[joint].is_taken = pieces_[joint].is_on_skin = true;
            for (const SkinMesh& mesh : skin.meshes) pieces_[mesh.node].is_taken = true;
        }
        for (const auto& [node, body] : scene_.bodies) {
            if (node && !body.trigger) pieces_[*node].is_taken = true;
        }
    }

    void measure(const JsonView& root, const std::vector<bool>& in_scene) {
        std::vector<std::string_view> names;
        names.reserve(scene_.nodes.size());
        for (const NodeDesc& node : scene_.nodes) names.emplace_back(node.name);
        std::vector<fitting::BoneName> hints = fitting::read_bone_names(names);
        std::vector<Extent> meshes;
        for (const JsonView& mesh : root["meshes"].items()) meshes.push_back(mesh_bounds(root, mesh));
        for (const NodeIndex node : hierarchy_.order()) {
            Piece& piece = pieces_[node];
            piece.name = std::move(hints[node]);
            if (const auto parent = scene_.nodes[node].parent) piece.is_on_skin |= pieces_[*parent].is_on_skin;
            const JsonView mesh = root["nodes"][node]["mesh"];
            if (mesh && in_scene[node] && mesh.whole() < meshes.size())
                piece.own = piece.whole = placed(meshes[mesh.whole()], hierarchy_.frame(node));
        }
        for (const NodeIndex node : hierarchy_.order() | std::views::reverse) {
            Piece& piece = pieces_[node];
            piece.moves_within = !piece.whole.empty() && (piece.moves_within || is_moved_[node]);
            const std::optional<NodeIndex> parent = scene_.nodes[node].parent;
            if (!parent) continue;
            Piece& above = pieces_[*parent];
            above.whole.add(piece.whole);
            above.is_taken |= piece.is_taken;
            above.moves_within |= piece.moves_within;
            if (!piece.whole.empty()) above.children.push_back(node);
        }
    }

    [[nodiscard]] bool is_free(NodeIndex node) const {
        return !pieces_[node].is_taken && !pieces_[node].is_on_skin && !pieces_[node].whole.empty();
    }

    [[nodiscard]] bool is_named(NodeIndex node) const {
        const fitting::BoneName& name = pieces_[node].name;
        return name.limb != LimbName::None || (name.hint >= NameHint::Head && name.hint <= NameHint::End);
    }

    /// The children that hang from their joints down to the lowest level. A wheel has its joint in the middle, and a
    /// crate at the bottom.
    [[nodiscard]] std::vector<NodeIndex> legs_of(NodeIndex parent) const {
        std::vector<NodeIndex> legs;
        if (!is_free(parent)) return legs;
        for (const NodeIndex node : pieces_[parent].children) {
            const Extent& whole = pieces_[node].whole;
            const glm::dvec3 joint = hierarchy_.frame(node).origin;
            const double drop = joint.y - whole.low.y;
            const bool sprawls = glm::distance(joint, (whole.low + whole.high) / 2.0) > 0.3 * whole.size();
            const bool hangs = drop > (sprawls ? 0.25 : 0.6) * (whole.high.y - whole.low.y) &&
                               whole.gap_to({joint, joint}) < 0.25 * whole.size();
            const bool stands = whole.low.y < pieces_[parent].whole.low.y + 0.2 * drop;
            if (hangs && stands && (pieces_[node].moves_within || is_named(node))) legs.push_back(node);
        }
        if (legs.size() < 2) return {};
        return has_scenery(parent, pieces_[legs.front()].whole) ? std::vector<NodeIndex>() : legs;
    }

    /// Whether anything else there stands on the ground and never moves, as the frame of a door or a swing does.
    [[nodiscard]] bool has_scenery(NodeIndex parent, const Extent& leg) const {
        const auto is_grounded = [&](const Extent& it) {
            return it.low.y < leg.low.y + 0.1 * (leg.high.y - leg.low.y);
        };
        return is_grounded(pieces_[parent].own) || std::ranges::any_of(pieces_[parent].children, [&](NodeIndex node) {
                   const Piece& piece = pieces_[node];
                   return is_grounded(piece.whole) && !piece.moves_within && !piece.has_legs && !is_named(node);
               });
    }

    /// Goes up for as long as what a parent adds is more of the same body.
    [[nodiscard]] NodeIndex top_above(NodeIndex top, const Extent& leg) const {
        for (auto parent = scene_.nodes[top].parent; parent; top = *parent, parent = scene_.nodes[top].parent) {
            const Piece& above = pieces_[*parent];
            const Extent& body = pieces_[top].whole;
            if (!is_free(*parent) || above.whole.size() > 5 * body.size() || has_scenery(*parent, leg)) break;
            // A still, empty node may be a level's, with anything at all below it.
            const bool is_group = above.own.empty() && !is_moved_[*parent];
            const auto is_stranger = [&](NodeIndex node) {
                const bool is_apart = pieces_[node].whole.gap_to(body) > 0.05 * body.size() && !is_named(node);
                return node != top && (pieces_[node].has_legs || is_apart);
            };
            if (is_group && std::ranges::any_of(above.children, is_stranger)) break;
        }
        return top;
    }

    /// Whether the legs carry something that is at least as bulky as one of them.
    [[nodiscard]] bool has_trunk(NodeIndex top, NodeIndex hips, std::span<const NodeIndex> legs) const {
        const Extent& leg = pieces_[legs.front()].whole;
        const std::span<const NodeIndex> below = hierarchy_.subtree(top);
        for (std::size_t i = 0; i < below.size(); ++i) {
            const Extent& own = pieces_[below[i]].own;
            if (scene_.nodes[below[i]].parent == hips && std::ranges::contains(legs, below[i])) {
                i += hierarchy_.subtree(below[i]).size() - 1;
            } else if (!own.empty() && own.size() > 0.4 * leg.size() && own.gap_to(leg) < 0.5 * leg.size()) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool is_named_as_a_body(NodeIndex top) const {
        const auto count = [&](auto is_it) {
            return std::ranges::count_if(hierarchy_.subtree(top),
                                         [&](NodeIndex node) { return is_it(pieces_[node].name); });
        };
        const auto is_leg = [](const auto& name) { return name.limb == LimbName::Leg || name.hint == NameHint::Upper; };
        return count(is_leg) >= 2 && count([](const auto& name) { return name.hint == NameHint::Head; }) > 0;
    }

    /// The first node from the top of a leg down that clips turn.
    [[nodiscard]] std::optional<NodeIndex> hip_of(NodeIndex leg) const {
        for (const NodeIndex node : hierarchy_.subtree(leg)) {
            if (is_moved_[node] && turns_.contains(node) && !pieces_[node].whole.empty()) return node;
        }
        return std::nullopt;
    }

    /// The unit vector from the hip to the middle of its leg, in the world, as that track has it then.
    [[nodiscard]] glm::vec3 way_of(const TrackDesc& track, float time) const {
        const NodeFrame& frame = hierarchy_.frame(track.node);
        const Extent& whole = pieces_[track.node].whole;
        const glm::vec3 way = unit_vector((whole.low + whole.high) / 2.0 - frame.origin);
        const glm::quat rest = normalized(scene_.nodes[track.node].local.rotation);
        const glm::quat turn = glm::conjugate(rest) * fitting::rotation_near(track, time).value_or(rest);
        return frame.pose().rotation * turn * glm::conjugate(frame.pose().rotation) * way;
    }

    /// Whether the clip puts one leg ahead of the other and then behind it, and swings neither round as a crank.
    [[nodiscard]] bool is_gait(const TrackDesc& first, const TrackDesc& second) const {
        const glm::vec3 apart = hierarchy_.frame(first.node).origin - hierarchy_.frame(second.node).origin;
        if (apart.x == 0 && apart.z == 0) return false;
        const glm::vec3 ahead = unit_vector({apart.z, 0, -apart.x});
        Limit lead{infinity, -infinity};
        for (int i = 0; i < poses_in_a_gait; ++i) {
            const float time = first.times.back() * static_cast<float>(i) / poses_in_a_gait;
            const glm::vec3 a = way_of(first, time);
            const glm::vec3 b = way_of(second, time);
            if (std::max(a.y, b.y) > 0.7F) return false;
            lead = {std::min(lead.min, glm::dot(a - b, ahead)), std::max(lead.max, glm::dot(a - b, ahead))};
        }
        return lead.min < -0.1F && lead.max > 0.1F;
    }

    [[nodiscard]] bool walks(std::span<const NodeIndex> legs) const {
        std::vector<NodeIndex> hips;
        for (const NodeIndex leg : legs | std::views::take(most_compared_legs)) {
            const std::optional<NodeIndex> hip = hip_of(leg);
            if (!hip) continue;
            for (const NodeIndex other : hips) {
                for (const auto& [clip, track] : turns_.at(*hip)) {
                    const auto beside = turns_.at(other).find(clip);
                    if (beside != turns_.at(other).end() && is_gait(*track, *beside->second)) return true;
                }
            }
            hips.push_back(*hip);
        }
        return false;
    }

    const SceneDesc& scene_;
    const Hierarchy& hierarchy_;
    std::vector<bool> is_moved_;
    std::vector<Piece> pieces_;
    std::map<NodeIndex, std::map<const ClipDesc*, const TrackDesc*>> turns_;
};

/// Spares most levels even the reading of bounds and names.
bool may_have_a_figure(const SceneDesc& scene, const JsonView& root) {
    const auto is_head = [](const NodeDesc& node) { return lower_case(node.name).contains("head"); };
    return root["meshes"].is_array() && (!scene.clips.empty() || std::ranges::any_of(scene.nodes, is_head));
}

} // namespace

std::vector<SkinDesc> read_rigid_figures(const SceneDesc& scene, const JsonView& root, const Nodes& nodes,
                                         std::span<const NodeIndex> marked, Accessors& accessors, Warnings& warnings) {
    if (marked.empty() && !may_have_a_figure(scene, root)) return {};
    std::vector<SkinDesc> figures;
    try {
        FigureFinder finder(scene, root, nodes);
        for (const NodeIndex top : finder.find(marked)) {
            SkinDesc figure{.name = scene.nodes[top].name, .joints = finder.joints_below(top, marked)};
            for (const NodeIndex node : nodes.hierarchy.subtree(top)) {
                if (root["nodes"][node]["mesh"]) add_meshes(figure, root, node, accessors);
            }
            figures.push_back(std::move(figure));
        }
    } catch (const Fault& fault) {
        warnings.push_back(text("{}; no ragdoll is fitted to rigid meshes from there on", fault.message));
    }
    return figures;
}

} // namespace sinew::gltf
