#include "joint_constraint.hpp"

#include <algorithm>

// Decides whether a joint's slow motion should keep its bodies awake. joint_rest.hpp says why.

namespace sinew::jolt {

/// How far a radian at the joint moves the smaller of its bodies.
float JointConstraint::reach() const {
    float least = infinity;
    for (const JPH::Body* body : {mBody1, mBody2}) {
        if (!body->IsDynamic()) continue;
        const float size = body->GetShape()->GetLocalBounds().GetExtent().ReduceMax();
        least = std::min(least, std::max({lever_on(*body).Length(), size, 0.1F}));
    }
    return least;
}

void JointConstraint::update_rest(bool in_contact) {
    if (!std::exchange(moved_, false)) return;
    const Motion motion = velocities();
    const float speed = std::max((motion.linear_b - motion.linear_a).Length(),
                                 (motion.angular_b - motion.angular_a).Length() * reach());
    // Positive while the joint moves the way that its drives want.
    float progress = 0;
    for (const Part& part : parts_) {
        if (part.role != Role::HardLimit && part.row.inverse_mass > 0)
            progress += part.row.speed(motion) * part.min_speed;
    }
    // Among contacts, a limb can rock for minutes, so there only a drive's work counts.
    const bool counts = progress > 0 || !in_contact;
    if (counts && speed > physics_.sleep_speed) {
        rest_.aimless_moves = 0;
    } else if (!in_contact && speed < physics_.sleep_speed * JointRest::share) {
        // With no speed to account for it, the move was a stretched joint closing.
        if (rest_.aimless_moves > 0) --rest_.aimless_moves;
    } else if (progress <= 0 && rest_.aimless_moves < JointRest::patience) {
        ++rest_.aimless_moves;
    }
}

} // namespace sinew::jolt
