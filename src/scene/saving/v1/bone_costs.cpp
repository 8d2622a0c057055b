#include "bone_costs.hpp"

#include "maths.hpp"
#include "sort_unique.hpp"

#include <algorithm>

namespace sinew::scene_v1 {
namespace {

/// As bad as an anchor that is a centimetre off on a person: for a bone that is turned otherwise than the joint says,
/// or that is not below its parent's. Shoulders and hips are turned, and feet on controls are not below, in good fits.
constexpr float doubt = 0.01F;
/// For a bone that today's fitter passes over, which only settles ties.
constexpr float slight_doubt = 0.004F;
/// Of 1 - |cos(angle / 2)|: half a degree.
constexpr float same_turn = 1e-5F;
/// The share of a distance that counts where it is only a guess, and no measurement.
constexpr float guess_weight = 0.3F;

/// From a point to the places where a part's riders tend to be: the corners of its hull, or its far half. It starts at
/// its origin, so it ends about as far beyond its centre.
float distance_to_ends(glm::vec3 point, const PartClue& part) {
    const float square = glm::dot(part.center, part.center);
    const float along = square > 0 ? std::clamp(glm::dot(point, part.center) / square, 1.0F, 2.0F) : 0;
    float least = glm::distance(point, part.center * along);
    for (const glm::vec3 corner : part.corners) least = std::min(least, glm::distance(point, corner));
    return least;
}

} // namespace

/// The least cost of each subtree is found from the leaves up, as in the Viterbi algorithm on a tree.
BoneCosts::BoneCosts(const Asset& asset, std::size_t today, const RagdollClues& clues)
    : asset_(asset), today_(asset.desc.ragdolls[today]), clues_(clues), reach_(asset.ragdolls[today].reach) {
    const auto is_part = [&](NodeIndex node) {
        return std::ranges::find(today_.parts, node, &RagdollPart::node) != today_.parts.end();
    };
    std::vector<NodeIndex> nodes;
    for_each_bone(today_, [&](NodeIndex node) { nodes.push_back(node); });
    // Skins that share an armature are one figure, though they may share no bone.
    for (const SkinDesc& skin : asset.desc.skins) {
        const auto is_inside = [&](NodeIndex node) {
            return asset.ragdolls[today].slots.contains(asset.skeleton.slots[node]);
        };
        if (std::ranges::any_of(skin.joints, is_inside))
            nodes.insert(nodes.end(), skin.joints.begin(), skin.joints.end());
    }
    sort_unique(nodes);
    for (const NodeIndex node : nodes) bones_.push_back({node, rest_pose(asset, node), is_part(node)});

    std::vector<float> own;
    own.reserve(bones_.size());
    for (const Bone& bone : bones_) own.push_back(bone.is_todays_part ? 0 : slight_doubt);
    subtree_costs_.assign(clues.parts.size(), own);
    for (std::size_t part = clues.parts.size(); part-- > 1;) {
        const std::optional<std::uint32_t> parent = clues.parts[part].parent;
        for (std::size_t bone = 0; parent && bone < bones_.size(); ++bone) {
            subtree_costs_[*parent][bone] += std::ranges::min(costs_under(part, bones_[bone].node));
        }
    }
}

bool BoneCosts::is_below(NodeIndex node, NodeIndex ancestor) const {
    const Skeleton& skeleton = asset_.skeleton;
    return node != ancestor && skeleton.subtree(skeleton.slots[ancestor]).contains(skeleton.slots[node]);
}

/// The nearest among the nodes.
std::optional<std::uint32_t> BoneCosts::part_above(NodeIndex node, std::span<const RagdollPart> parts) const {
    std::optional<std::uint32_t> nearest;
    for (std::uint32_t i = 0; i < parts.size(); ++i) {
        if (is_below(node, parts[i].node) && (!nearest || is_below(parts[i].node, parts[*nearest].node))) nearest = i;
    }
    return nearest;
}

/// The first of `parts` on the way up through the body, as today's ragdoll links it.
std::optional<std::uint32_t> BoneCosts::todays_owner(NodeIndex node, std::span<const RagdollPart> parts) const {
    std::optional<NodeIndex> at = node;
    // The count ends a loop, which a rider above its own part would make.
    for (std::size_t steps = 0; at && steps < asset_.desc.nodes.size(); ++steps) {
        const auto found = std::ranges::find(parts, *at, &RagdollPart::node);
        if (found != parts.end()) return static_cast<std::uint32_t>(found - parts.begin());
        std::optional<NodeIndex> next = asset_.desc.nodes[*at].parent;
        for (const RagdollPart& part : today_.parts) {
            if (part.node == at && part.parent) next = today_.parts[*part.parent].node;
            if (std::ranges::find(part.riders, *at) != part.riders.end()) next = part.node;
        }
        at = next;
    }
    return std::nullopt;
}

std::vector<float> BoneCosts::costs_under(std::size_t part, NodeIndex parent) const {
    const JointFrames& frames = clues_.parts[part].frames;
    const Pose expected = to_world(to_world(rest_pose(asset_, parent), frames.a), to_local(frames.b, {}));
    std::vector<float> costs = subtree_costs_[part];
    for (std::size_t i = 0; i < bones_.size(); ++i) {
        const Bone& bone = bones_[i];
        // The minimum also takes care of a NaN.
        costs[i] += std::min(1.0F, glm::distance(bone.rest.position, expected.position) / reach_);
        if (1 - std::abs(glm::dot(bone.rest.rotation, expected.rotation)) > same_turn) costs[i] += doubt;
        if (!is_below(bone.node, parent)) costs[i] += doubt;
        if (bone.node == parent) costs[i] += 1;
    }
    return costs;
}

/// The hips, or a part whose joint is gone. That most likely hung from the part above it, or else from a near one.
std::vector<Candidate> BoneCosts::for_loose_part(std::span<const RagdollPart> chosen) const {
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < bones_.size(); ++i) {
        const Bone& bone = bones_[i];
        const float cost = subtree_costs_[chosen.size()][i];
        if (chosen.empty()) candidates.push_back({cost, bone.node});
        const std::optional<std::uint32_t> above = part_above(bone.node, chosen);
        for (std::uint32_t parent = 0; parent < chosen.size(); ++parent) {
            const float gap =
                glm::distance(bone.rest.position, rest_pose(asset_, chosen[parent].node).position) / reach_;
            // Parts are in depth-first order, so one tends to come straight after its parent.
            const float order = parent + 1 == chosen.size() ? 0 : slight_doubt;
            candidates.push_back({cost + order + (parent == above ? 0 : doubt * (1 + 4 * gap)), bone.node, parent});
        }
    }
    return candidates;
}

const std::vector<Candidate>& BoneCosts::for_next_part(std::span<const RagdollPart> chosen) {
    const std::optional<std::uint32_t> parent = clues_.parts[chosen.size()].parent;
    std::vector<NodeIndex> key{static_cast<NodeIndex>(chosen.size())};
    for (const RagdollPart& part : parent ? chosen.subspan(*parent, 1) : chosen) key.push_back(part.node);
    const auto [entry, is_new] = known_.try_emplace(std::move(key));
    std::vector<Candidate>& candidates = entry->second;
    if (!is_new) return candidates;
    if (parent) {
        const std::vector<float> costs = costs_under(chosen.size(), chosen[*parent].node);
        for (std::size_t i = 0; i < bones_.size(); ++i) candidates.push_back({costs[i], bones_[i].node, *parent});
    } else {
        candidates = for_loose_part(chosen);
    }
    std::ranges::sort(candidates);
    // A loose part has a candidate for each pair of a bone and a part, and only the first few are ever reached.
    candidates.resize(std::min(candidates.size(), 2 * bones_.size()));
    candidates.shrink_to_fit();
    return candidates;
}

/// A rider moves with another part than the one above its node. It is where a saved rider was held, if all have been,
/// and else between its part and a child of that, or near to an end of its part.
std::vector<Candidate> BoneCosts::for_riders(std::span<const RagdollPart> parts, bool trusting) const {
    std::vector<Pose> frames;
    for (const RagdollPart& part : parts) frames.push_back(rest_pose(asset_, part.node));
    std::vector<Candidate> candidates;
    for (const Bone& bone : bones_) {
        if (std::ranges::find(parts, bone.node, &RagdollPart::node) != parts.end()) continue;
        const std::optional<NodeIndex> parent = asset_.desc.nodes[bone.node].parent;
        const std::optional<std::uint32_t> above = part_above(bone.node, parts);
        const std::optional<std::uint32_t> owner = todays_owner(bone.node, parts);
        const bool rides_today = trusting && owner && (!parent || owner != todays_owner(*parent, parts));
        for (std::uint32_t part = 0; part < parts.size(); ++part) {
            const bool as_today = rides_today && part == owner;
            if (part == above && !as_today) continue;
            const glm::vec3 on_part = to_local(frames[part], bone.rest).position;
            const bool carries_child = std::ranges::any_of(parts, [&](const RagdollPart& child) {
                return child.parent == part && asset_.desc.nodes[child.node].parent == bone.node;
            });
            const float guess = carries_child ? 0 : guess_weight * distance_to_ends(on_part, clues_.parts[part]);
            float gap = reach_;
            for (const std::optional<glm::vec3>& held : clues_.riders) {
                gap = std::min(gap, held ? glm::distance(*held, on_part) : guess);
            }
            const float cost = as_today ? 0 : doubt + (above ? doubt : 0) + gap / reach_;
            candidates.push_back({cost, bone.node, part});
        }
    }
    std::ranges::sort(candidates);
    return candidates;
}

} // namespace sinew::scene_v1
