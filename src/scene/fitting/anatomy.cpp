#include "anatomy.hpp"

#include "body_axes.hpp"
#include "maths.hpp"
#include "part_joints.hpp"
#include "symmetry.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace sinew::fitting {
namespace {

/// Of the figure's size. A prop that clips move by less stays within the shape that it has at rest, near enough.
constexpr float least_prop_travel = 0.03F;

/// No leg is ever left out, so each beyond the eighth adds its three.
std::size_t most_parts(const BodyPlan& plan) {
    const auto legs = 2 * static_cast<std::size_t>(std::ranges::count(plan.pairs, true, &LimbPair::are_legs));
    return 16 + 3 * std::max<std::size_t>(legs, 8);
}

} // namespace

Anatomy::Anatomy(SkinnedFigure figure, const SceneDesc& scene)
    : scene_(&scene), figure_(std::move(figure)), survey_(scene, figure_) {
    // Judged against an ever larger size, more bones count as too small, until few enough parts are left.
    float reference_size = figure_.size;
    do {
        plan_ = body_plan_of(figure_, reference_size);
        segments_ = choose_segments(figure_, plan_, survey_, reference_size);
        reference_size *= 1.2F;
    } while (segments_.size() > most_parts(plan_) && reference_size < 100 * figure_.size);
}

bool Anatomy::is_segment(BoneIndex bone) const {
    return std::ranges::binary_search(segments_, bone, {}, &Segment::bone);
}

Segment Anatomy::segment_at(BoneIndex bone) const {
    const auto chosen = std::ranges::find(segments_, bone, &Segment::bone);
    if (chosen != segments_.end()) return *chosen;
    const Bone& own = figure_.bones[bone];
    const bool only_holds = plan_.branches[bone].area == 0 && !own.props.empty();
    const glm::vec3 centre = only_holds ? centre_of(own.props.front()) : plan_.branches[bone].centre;
    return {bone, only_holds ? SegmentKind::Socket : SegmentKind::Tail,
            direction_or(centre - own.pose.position, plan_.up)};
}

bool Anatomy::moves_its_props(BoneIndex bone) const {
    const Bone& own = figure_.bones[bone];
    float reach = 0;
    for (const Points& prop : own.props) {
        for (const glm::vec3 point : prop) reach = std::max(reach, glm::distance(point, own.pose.position));
    }
    if (reach == 0) return false;
    float shift = 0;
    BoneIndex holder = bone;
    for (; !is_segment(holder); holder = *figure_.bones[holder].parent)
        shift += survey_.farthest_shift(figure_.bones[holder].node);
    float angle = 0;
    for (const glm::quat turn : survey_.turns(figure_.bones[holder].node, own.node))
        angle = std::max(angle, glm::length(rotation_vector(turn)));
    return shift + angle * reach > least_prop_travel * figure_.size;
}

void Anatomy::adapt(const Overrides& overrides, bool with_props) {
    for (BoneIndex bone = 1; bone < figure_.bones.size(); ++bone) {
        const auto given = overrides.find(figure_.bones[bone].node);
        const std::optional<bool> wanted = given == overrides.end() ? std::nullopt : wants_part(given->second);
        const auto place = std::ranges::lower_bound(segments_, bone, {}, &Segment::bone);
        if (is_segment(bone)) {
            if (wanted == false) segments_.erase(place);
        } else if (wanted ? *wanted : with_props && moves_its_props(bone)) {
            segments_.insert(place, segment_at(bone));
        }
    }
}

/// A snake's rig starts at its head. A joint's friction and motors are sized by all that hangs from it, so from there
/// they would hold the head up with the strength of the whole body.
std::uint32_t Anatomy::hips() const {
    std::uint32_t hips = 0;
    if (std::ranges::any_of(plan_.pairs, &LimbPair::are_legs)) return hips;
    for (std::uint32_t i = 1; i < segments_.size(); ++i) {
        if (segments_[i].kind == SegmentKind::Tail && plan_.branches[segments_[i].bone].area > 0.55F) hips = i;
    }
    return hips;
}

/// With those of the other side too, as a clip that waves one arm says as much of the other.
std::vector<glm::quat> Anatomy::seen_turns(BoneIndex parent, BoneIndex bone) const {
    std::vector<glm::quat> turns = survey_.turns(figure_.bones[parent].node, figure_.bones[bone].node);
    const std::optional<BoneIndex> twin = plan_.twins[bone];
    const BoneIndex other_parent = plan_.twins[parent].value_or(parent);
    if (!twin || !are_mirror_images(figure_, bone, *twin)) return turns;
    for (const glm::quat turn : survey_.turns(figure_.bones[other_parent].node, figure_.bones[*twin].node))
        turns.push_back(figure_.mirror->turn(turn));
    return turns;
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
    const glm::vec3 sideways = glm::cross(plan_.up, plan_.forward);
    const bool is_sideways = glm::dot(own.pose.position + 0.1F * into_skin - above.pose.position, sideways) > 0;
    return fit_joint({.segment = segment_at(bone),
                      .parent = above.pose,
                      .own = own.pose,
                      .outward = is_sideways ? sideways : -sideways,
                      .seen_turns = seen_turns(parent, bone),
                      .continues_a_chain = segment_at(parent).kind == segment_at(bone).kind},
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
