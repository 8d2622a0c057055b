#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

namespace sinew::c {

void assign_rest(JointDesc& to, const sinew_joint_desc& from) {
    if (from.has_frames) {
        to.placement = JointFrames{converted<Pose>(from.frame_a), converted<Pose>(from.frame_b)};
    } else {
        Anchor anchor{converted<glm::vec3>(from.point), converted<glm::vec3>(from.axis)};
        assign(anchor.point_b, from.point_b, from.has_point_b);
        to.placement = anchor;
    }
}

void assign_rest(sinew_joint_desc& to, const JointDesc& from) {
    // A world gives frames, so an anchor can only be the default one.
    assign(to.axis, Anchor{}.axis);
    to.has_frames = std::holds_alternative<JointFrames>(from.placement);
    const JointFrames frames = to.has_frames ? std::get<JointFrames>(from.placement) : JointFrames{};
    assign(to.frame_a, frames.a);
    assign(to.frame_b, frames.b);
}

} // namespace sinew::c

sinew_limit sinew_hard_limit(float min, float max) {
    return converted<sinew_limit>(Limit{.min = min, .max = max});
}

sinew_motor sinew_motor_at_velocity(float velocity, float max_force) {
    return converted<sinew_motor>(Motor::at_velocity(velocity, max_force));
}

sinew_motor sinew_motor_to_position(float position, float max_force) {
    return converted<sinew_motor>(Motor::to_position(position, max_force));
}
