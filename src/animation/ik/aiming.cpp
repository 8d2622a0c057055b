#include "bone_chain.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Radians. From here to straight behind, where left and right meet, a limited gaze gives up by degrees.
constexpr float nearly_behind = 2.4F;

glm::quat turn_towards(glm::vec3 from, glm::vec3 to, const Gaze& gaze) {
    if (!gaze.up) return arc_between(from, to);
    const glm::vec3 flat_from = square_to(from, *gaze.up);
    const glm::vec3 flat_to = square_to(to, *gaze.up);
    const double sine = glm::dot(glm::cross(flat_from, flat_to), *gaze.up);
    // Near the vertical no heading is to be had, and the nod does it all.
    const double trust = std::min(glm::length(flat_from) * glm::length(flat_to) * 4.0, 1.0);
    const double angle = arc_tangent(sine, glm::dot(flat_from, flat_to)) * trust;
    const glm::quat heading = from_rotation_vector(*gaze.up * static_cast<float>(angle));
    return arc_between(heading * from, to) * heading;
}

/// The share of a turn by that angle that the limit allows.
float allowed_share(float angle, float max_angle) {
    if (angle <= max_angle) return 1;
    const float give_up = std::max(nearly_behind, max_angle);
    const auto half_turn = static_cast<float>(pi);
    return max_angle / angle * (angle > give_up ? std::max(half_turn - angle, 0.0F) / (half_turn - give_up) : 1);
}

} // namespace

void solve_aim(BoneChain& chain, const Gaze& gaze) {
    const std::size_t end = chain.end();
    const auto axis = [&] { return direction_or(chain.matrix(end).linear() * gaze.axis, {0, 0, 1}); };
    const glm::vec3 animated = axis();
    // The end moves as the bones above it turn, so each works out afresh what is left to do.
    glm::quat done = no_rotation;
    for (std::size_t bone = 0; bone <= end; ++bone) {
        const glm::vec3 wanted = direction_or(gaze.target - chain.position(end), animated);
        const auto angle =
            static_cast<float>(arc_tangent(glm::length(glm::cross(animated, wanted)), glm::dot(animated, wanted)));
        const glm::quat whole =
            share_of(turn_towards(animated, wanted, gaze), gaze.weight * allowed_share(angle, gaze.max_angle));
        const glm::quat own = share_of(whole * glm::conjugate(done), 1.0F / static_cast<float>(end + 1 - bone));
        chain.turn(bone, own);
        chain.refresh(bone);
        done = own * done;
    }
}

} // namespace sinew
