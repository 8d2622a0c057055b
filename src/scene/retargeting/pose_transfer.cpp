#include "pose_transfer.hpp"

#include "maths.hpp"

namespace sinew::retargeting {
namespace {

/// None if either has no direction.
glm::quat swing(glm::dvec3 from, glm::dvec3 to) {
    if (!std::isnormal(glm::length(from) * glm::length(to))) return no_rotation;
    return rotation_between(direction(from), direction(to));
}

} // namespace

PoseTransfer::PoseTransfer(const Rig& source, const Rig& target, const BoneMap& map)
    : source_(source), target_(target), map_(map), ground_(source, target, map), links_(target.nodes.size()),
      alignments_(target.nodes.size(), glm::dmat3(1)), locals_(target.reference), target_pose_(target.world) {
    for (const Link& link : map.links) links_[link.target] = &link;
    align_bones();
    order_steps();
}

/// A bone starts from its parent's turn and swings the least, so that a lowered arm's palm comes up with it.
void PoseTransfer::align_bones() {
    const double shortest = 1e-4 * target_.size();
    for (const Link& link : map_.links) {
        glm::dmat3& turn = alignments_[link.target];
        if (link.parent && !link.level) turn = alignments_[*link.parent];
        if (!link.source) continue;
        if (link.frame) turn = *link.frame;
        if (!link.tip) continue;
        const glm::dvec3 ours = turn * (link.tip->target.point - target_.position(link.target));
        const glm::dvec3 theirs = map_.facing * (link.tip->source.point - source_.position(*link.source));
        if (std::min(glm::length(ours), glm::length(theirs) * map_.scale) > shortest)
            turn = to_matrix(swing(ours, theirs)) * turn;
    }
}

void PoseTransfer::order_steps() {
    std::vector<bool> is_placed(target_.nodes.size());
    std::vector<NodeIndex> waiting = target_.order;
    // If nodes wait for each other, as when a shin hangs from its foot, the first is left to its parent node.
    for (bool is_stuck = false; !waiting.empty();) {
        std::vector<NodeIndex> later;
        for (const NodeIndex node : waiting) {
            const Link* link = links_[node];
            const Bone parent = target_.desc->nodes[node].parent;
            const bool is_carried = !std::exchange(is_stuck, false) && link != nullptr && link->parent &&
                                    !target_.hierarchy.is_below(node, *link->parent) &&
                                    is_invertible(target_.world[*link->parent]);
            is_placed[node] = (!parent || is_placed[*parent]) && (!is_carried || is_placed[*link->parent]);
            if (is_placed[node]) {
                steps_.push_back({node, link, is_carried});
            } else {
                later.push_back(node);
            }
        }
        is_stuck = later.size() == waiting.size();
        waiting = std::move(later);
    }
}

glm::dmat4 PoseTransfer::source_motion(NodeIndex node) const {
    return source_pose_[node] * glm::inverse(source_.world[node]);
}

glm::dmat4 PoseTransfer::target_motion(NodeIndex node) const {
    return target_pose_[node] * glm::inverse(target_.world[node]);
}

std::span<const Transform> PoseTransfer::operator()(std::span<const Transform> source) {
    source_.pose(source, source_pose_);
    pose_target(glm::dvec3(0));
    pose_target(ground_.lift(source_pose_, target_pose_));
    // Last, since no transform can be worked out below a scale of 0.
    for (const Link& link : map_.links) {
        if (link.scales)
            locals_[link.target].scale *= source[*link.source].scale / source_.reference[*link.source].scale;
    }
    return locals_;
}

void PoseTransfer::pose_target(glm::dvec3 lift) {
    for (const Step& step : steps_) {
        const glm::dmat4 parent = target_.parent_matrix(step.node, target_pose_);
        if (step.is_carried || (step.link != nullptr && step.link->source))
            locals_[step.node] = follow(step, parent, lift);
        target_pose_[step.node] = parent * matrix_of(locals_[step.node]);
    }
}

Transform PoseTransfer::follow(const Step& step, const glm::dmat4& parent, glm::dvec3 lift) const {
    const Link& link = *step.link;
    const glm::dmat4& reference = target_.world[step.node];
    const glm::dmat4 to_parent = glm::inverse(parent);
    Transform local = target_.reference[step.node];
    if (step.is_carried) {
        const glm::dmat4 carried = to_parent * target_motion(*link.parent) * reference;
        local = {carried[3], rotation_in(carried, local.scale), local.scale};
    }
    if (!link.source) return local;

    const glm::dmat4 motion = source_motion(*link.source);
    const glm::dmat3 source_turn = glm::mat3_cast(rotation_in(motion, glm::dvec3(1)));
    const glm::dmat3 turn = map_.facing * source_turn * glm::transpose(map_.facing) * alignments_[step.node];
    local.rotation = rotation_in(glm::dmat3(to_parent) * turn * glm::dmat3(reference), local.scale);

    if (link.travels) {
        const auto& [theirs, ours] = *link.travels;
        const glm::dvec3 their_base =
            link.parent ? moved(source_motion(*links_[*link.parent]->source), theirs.point) : theirs.point;
        glm::dvec3 our_base = link.parent ? moved(target_motion(*link.parent), ours.point) : ours.point;
        if (!link.parent && step.node != map_.root) our_base += lift;
        const glm::dvec3 point = our_base + map_.facing * (moved(motion, theirs.point) - their_base) * map_.scale;
        local.translation = moved(to_parent, point - turn * (ours.point - target_.position(step.node)));
    }
    if (link.aimed && link.tip) {
        // In the parent's space, where it is exact even below an uneven scale.
        const auto& [theirs, ours] = *link.tip;
        const glm::dvec3 wanted =
            moved(source_motion(theirs.node), theirs.point) - glm::dvec3(source_pose_[*link.source][3]);
        const glm::dvec3 bone = glm::dmat3(matrix_of(local)) * moved(glm::inverse(reference), ours.point);
        local.rotation = swing(bone, glm::dmat3(to_parent) * (map_.facing * wanted)) * local.rotation;
    }
    return local;
}

} // namespace sinew::retargeting
