#include "anatomy.hpp"

#include "body_axes.hpp"
#include "maths.hpp"
#include "part_joints.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sinew::fitting {
namespace {

constexpr std::size_t most_parts = 32;

} // namespace

Anatomy::Anatomy(SkinnedFigure figure, const SceneDesc& scene)
    : scene_(&scene), figure_(std::move(figure)), survey_(scene, figure_) {
    // Judged against an ever larger size, more bones count as too small, until few enough parts are left.
    float reference_size = figure_.size;
    do {
        plan_ = body_plan_of(figure_, reference_size);
        segments_ = choose_segments(figure_, plan_, survey_, reference_size);
        reference_size *= 1.2F;
    } while (segments_.size() > most_parts);
}

std::vector<std::optional<std::uint32_t>> Anatomy::owners(std::span<const RagdollPart> parts) const {
    std::vector<std::optional<std::uint32_t>> result;
    for (const Bone& bone : figure_.bones) {
        const auto own = std::ranges::find(parts, bone.node, &RagdollPart::node);
        if (own != parts.end()) {
            result.emplace_back(own - parts.begin());
        } else {
            result.push_back(bone.parent ? result[*bone.parent] : std::nullopt);
        }
    }
    return result;
}

bool Anatomy::is_mostly_moved_by(std::span<const RagdollPart> parts) const {
    const auto owned = owners(parts);
    std::size_t covered = 0;
    std::size_t all = 0;
    for (std::size_t bone = 0; bone < owned.size(); ++bone) {
        all += figure_.bones[bone].samples.size();
        if (owned[bone]) covered += figure_.bones[bone].samples.size();
    }
    return 2 * covered > all;
}

RagdollJoint Anatomy::joint(BoneIndex parent, BoneIndex bone) const {
    const Bone& above = figure_.bones[parent];
    const Bone& own = figure_.bones[bone];
    const glm::vec3 into_skin = plan_.branches[bone].centre - own.pose.position;
    const auto chosen = std::ranges::find(segments_, bone, &Segment::bone);
    const glm::vec3 sideways = glm::cross(plan_.up, plan_.forward);
    const bool is_sideways = glm::dot(own.pose.position + 0.1F * into_skin - above.pose.position, sideways) > 0;
    return fit_joint({.segment = chosen != segments_.end()
                                     ? *chosen
                                     : Segment{bone, SegmentKind::Tail, direction_or(into_skin, plan_.up)},
                      .parent = above.pose,
                      .own = own.pose,
                      .outward = is_sideways ? sideways : -sideways,
                      .seen_turns = survey_.turns(above.node, own.node)},
                     plan_);
}

void Anatomy::complete(RagdollDesc& ragdoll, glm::quat hips) const {
    const glm::quat to_hips = glm::conjugate(hips);
    ragdoll.name = figure_.name;
    ragdoll.forward = to_hips * plan_.forward;
    ragdoll.up = to_hips * plan_.up;

    // A bone is a rider if the node hierarchy would carry it with another part than the one that owns its skin.
    const auto owned = owners(ragdoll.parts);
    std::map<NodeIndex, std::optional<std::uint32_t>> owner_of_node;
    for (std::size_t bone = 0; bone < owned.size(); ++bone) owner_of_node[figure_.bones[bone].node] = owned[bone];
    for (const auto& [node, owner] : owner_of_node) {
        if (!owner || ragdoll.parts[*owner].node == node) continue;
        std::optional<NodeIndex> above = scene_->nodes[node].parent;
        while (above && !owner_of_node.contains(*above)) above = scene_->nodes[*above].parent;
        if (!above || owner_of_node.at(*above) != owner) ragdoll.parts[*owner].riders.push_back(node);
    }
}

} // namespace sinew::fitting
