#include "bone_chain.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Radians. From here to straight behind, where left and right meet, a gaze gives up by degrees what would else jump.
constexpr float nearly_behind = 2.4F;

float angle_from(glm::vec3 from, glm::vec3 to) {
    return static_cast<float>(arc_tangent(glm::length(glm::cross(from, to)), glm::dot(from, to)));
}

struct Turn {
    glm::quat rotation;
    float round = 0; ///< Radians. At pi, it is about to go the other way round.
};

Turn turn_towards(glm::vec3 from, glm::vec3 to, const Gaze& gaze) {
    if (!gaze.up) return {arc_between(from, to), angle_from(from, to)};
    const glm::vec3 flat_from = square_to(from, *gaze.up);
    const glm::vec3 flat_to = square_to(to, *gaze.up);
    const double sine = glm::dot(glm::cross(flat_from, flat_to), *gaze.up);
    // Near the vertical no heading is to be had, and the nod does it all.
    const double trust = std::min(glm::length(flat_from) * glm::length(flat_to) * 4.0, 1.0);
    const auto angle = static_cast<float>(arc_tangent(sine, glm::dot(flat_from, flat_to)) * trust);
    const glm::quat heading = from_rotation_vector(*gaze.up * angle);
    return {arc_between(heading * from, to) * heading, std::abs(angle)};
}

/// 1 up to `start`, and 0 at half a turn.
float not_given_up(float round, float start) {
    const auto half_turn = static_cast<float>(pi);
    return round > start && start < half_turn ? std::max(half_turn - round, 0.0F) / (half_turn - start) : 1;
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
        const float angle = angle_from(animated, wanted);
        const Turn turn = turn_towards(animated, wanted, gaze);
        const float allowed = angle > gaze.max_angle ? gaze.max_angle / angle : 1;
        const glm::quat whole = share_of(
            turn.rotation, gaze.weight * allowed * not_given_up(turn.round, std::max(nearly_behind, gaze.max_angle)));
        // With no limit the end must go all the way, and so the bones above leave it to that.
        const bool leaves_it = bone < end && gaze.max_angle > nearly_behind;
        const float share =
            (leaves_it ? not_given_up(turn.round, nearly_behind) : 1) / static_cast<float>(end + 1 - bone);
        const glm::quat own = share_of(whole * glm::conjugate(done), share);
        chain.turn(bone, own);
        chain.refresh(bone);
        done = own * done;
    }
}

} // namespace sinew
