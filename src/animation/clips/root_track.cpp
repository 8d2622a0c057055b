#include "root_track.hpp"

#include "nodes/turning.hpp"

namespace sinew {

Pose RootStep::pose() const {
    return {move, from_rotation_vector({0, turn, 0})};
}

RootStep RootStep::then(const RootStep& next) const {
    return {to_world(pose(), next.move), turn + next.turn};
}

RootTrack::RootTrack(const Clip& clip, const Skeleton& skeleton, RootBone bone)
    : clip_(clip), bone_(bone), first_(clip.sample_slot(0, bone.slot, skeleton.at_rest(bone.slot))) {
    for (Slot above = bone.slot; above != 0;) {
        above = skeleton.links[above].parent;
        const bool is_own = above > bone.frame && !bone.base.empty();
        const Transform under =
            is_own ? bone.base[above / lane_count].get(above % lane_count) : skeleton.at_rest(above);
        parent_ = Affine::of(clip.sample_slot(0, above, under)) * parent_;
    }
    constexpr float off_the_floor = 0.02F; // m.
    if (bone.turn && clip.duration > 0 && (parent_.linear() * first_.translation).y > off_the_floor)
        even_turn_ = rotation_vector(heading_of(clip.sample_slot(clip.duration, bone.slot, first_))).y / clip.duration;
}

/// The twist about Y, in a swing-twist decomposition. Upside down there is none.
glm::quat RootTrack::heading_of(const Transform& local) const {
    const glm::quat turned = turn_outside(parent_, local.rotation * glm::conjugate(first_.rotation));
    if (!(turned.w * turned.w + turned.y * turned.y > 1e-2F)) return no_rotation;
    return glm::normalize(glm::quat::wxyz(turned.w, 0, turned.y, 0));
}

Pose RootTrack::travel_to(const Transform& local, float time) const {
    glm::quat heading = no_rotation;
    if (bone_.turn) heading = even_turn_ ? from_rotation_vector({0, *even_turn_ * time, 0}) : heading_of(local);
    glm::vec3 move = parent_.point(local.translation) - heading * parent_.point(first_.translation);
    if (!bone_.vertical) move.y = 0;
    return {move, heading};
}

RootStep RootTrack::between(float from, float to) const {
    const Pose step = to_local(travel_to(clip_.sample_slot(from, bone_.slot, first_), from),
                               travel_to(clip_.sample_slot(to, bone_.slot, first_), to));
    return {step.position, rotation_vector(step.rotation).y};
}

Transform RootTrack::on_the_spot(Transform local, float time) const {
    const Pose travel = travel_to(local, time);
    const glm::quat back = glm::conjugate(travel.rotation);
    // As an offset from the first pose, so that a bone that only travels comes out as exactly that.
    const glm::vec3 rise = parent_.linear() * (local.translation - first_.translation) * glm::vec3(0, 1, 0);
    local.translation = first_.translation + (bone_.vertical ? glm::vec3(0) : InverseOf(parent_).vector(rise));
    local.rotation = turn_inside(parent_, back) * local.rotation;
    return local;
}

} // namespace sinew
