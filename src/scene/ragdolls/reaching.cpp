#include "reaching.hpp"

#include "maths.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Of the distance between a limb's ends when it is stretched out: the range in which it is asked to reach.
constexpr float least_reach = 0.3F;
constexpr float most_reach = 0.99F;
/// The sine of the angle under which a joint counts as straight, and so bends the way that its limits allow.
constexpr float nearly_straight = 0.3F;

/// Bends the knee so that the tip is that far from the hip. With a and b from the knee to the two, and p the angle
/// between them about the knee's axis n, the law of cosines is
///
///     distance^2 = a.a + b.b - 2 (a.n) (b.n) - 2 |a x n| |b x n| cos p
void bend_knee(const RagdollModel& model, const Limb& limb, float distance, std::span<Pose> poses) {
    const JointModel& joint = model.joints[limb.lower];
    const glm::vec3 knee = pivot_of(model, limb.lower, poses);
    const glm::vec3 a = pivot_of(model, limb.upper, poses) - knee;
    const glm::vec3 b = tip_of(limb, poses) - knee;
    const bool is_hinge = joint.type == JointType::Hinge;
    glm::vec3 axis =
        is_hinge ? poses[limb.lower].rotation * joint.frames.b.rotation * glm::vec3(1, 0, 0) : glm::cross(b, a);
    if (!is_hinge && !(glm::length(axis) > 0.02F * glm::length(a) * glm::length(b))) return;
    axis = glm::normalize(axis);
    const float across = glm::length(glm::cross(a, axis)) * glm::length(glm::cross(b, axis));
    if (!(across > 1e-12F)) return;

    const float along = glm::dot(a, axis) * glm::dot(b, axis);
    const float sine = glm::dot(glm::cross(a, b), axis) / across;
    const float cosine = (glm::dot(a, b) - along) / across;
    const float now = glm::distance(a, b);
    distance = std::clamp(distance, std::min(now, least_reach * limb.length), std::max(now, most_reach * limb.length));
    const float wanted =
        std::clamp((glm::dot(a, a) + glm::dot(b, b) - 2 * along - distance * distance) / (2 * across), -1.0F, 1.0F);

    float side = sine < 0 ? -1 : 1;
    if (const auto& turn = joint.turns[0];
        is_hinge && std::abs(sine) < nearly_straight && cosine < 0 && turn && turn->limit)
        side = turn->limit->max >= -turn->limit->min ? -1 : 1;
    const double angle = arc_tangent(side * std::sqrt(1 - wanted * wanted), wanted) - arc_tangent(sine, cosine);
    turn_part(model, limb.lower, from_rotation_vector(axis * static_cast<float>(angle)), poses);
}

} // namespace

glm::vec3 tip_of(const Limb& limb, std::span<const Pose> poses) {
    return to_world(poses[limb.last()], limb.tip);
}

glm::vec3 pivot_of(const RagdollModel& model, std::uint32_t part, std::span<const Pose> poses) {
    return to_world(poses[part], model.joints[part].frames.b.position);
}

void turn_part(const RagdollModel& model, std::uint32_t top, glm::quat turn, std::span<Pose> poses) {
    const glm::vec3 pivot = pivot_of(model, top, poses);
    for (std::uint32_t part = top; part < model.part_count(); ++part) {
        if (!model.hangs_from(part, top)) continue;
        poses[part] = {pivot + turn * (poses[part].position - pivot), glm::normalize(turn * poses[part].rotation)};
    }
}

void reach(const RagdollModel& model, const Limb& limb, glm::vec3 target, std::span<Pose> poses) {
    const glm::quat end = poses[limb.last()].rotation;
    const glm::vec3 hip = pivot_of(model, limb.upper, poses);
    if (limb.lower != no_index) bend_knee(model, limb, glm::distance(target, hip), poses);
    const glm::vec3 tip = tip_of(limb, poses);
    if (tip != hip && target != hip)
        turn_part(model, limb.upper, rotation_between(unit_vector(tip - hip), unit_vector(target - hip)), poses);
    if (limb.end != no_index) turn_part(model, limb.end, end * glm::conjugate(poses[limb.end].rotation), poses);
}

} // namespace sinew
