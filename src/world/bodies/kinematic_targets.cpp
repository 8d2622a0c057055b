#include "kinematic_targets.hpp"

#include "bodies/body_checks.hpp"
#include "characters/characters.hpp"
#include "checks.hpp"
#include "maths.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Chasing the last rounding error would keep the body, and all that rides on it, awake for ever.
bool has_arrived(const Pose& pose, const Pose& target) {
    const glm::quat turn = target.rotation * glm::conjugate(pose.rotation);
    // Two steps of a float at that position, as FLT_EPSILON is 1.2e-7.
    const double rounding = 2.5e-7 * (1 + largest(glm::abs(target.position)));
    // The vector part of a unit quaternion is sin(angle / 2), so this is 2 microradians.
    return largest(glm::abs(pose.position - target.position)) <= rounding && is_within({turn.x, turn.y, turn.z}, 1e-6F);
}

/// Ends the target, and the velocity that it gave. A body that is already still is not woken.
void halt(WorldCore& core, std::uint32_t body) {
    const BodyState state = core.backend->read_body(body);
    if (state.linear_velocity != glm::vec3(0) || state.angular_velocity != glm::vec3(0)) {
        core.command(body, backend::SetVelocity{glm::vec3(0), glm::vec3(0)});
    }
    cancel_target(core, body);
}

bool awaits_time(const KinematicTarget& target) {
    return target.seconds_left == 0 && !target.reached && !target.for_this_tick;
}

} // namespace

Result<> apply(WorldCore& core, const call::MoveKinematic& call) {
    SINEW_LET(index, core.find(call.body));
    SINEW_TRY(check_no_character(core.state, index, "set_walk_velocity or teleport"));
    SINEW_TRY(check_pose(call.target));
    WorldState& state = core.state;
    const MotionType motion = state.bodies[index].config.motion;
    if (motion != MotionType::Kinematic) {
        return fail(ErrorCode::InvalidState, "body {} is {}; make it kinematic, or use set_pose", index,
                    motion_name(motion));
    }
    // It has nothing to push on its way.
    if (!state.bodies[index].config.enabled) return apply(core, call::SetPose{call.body, call.target});
    if (state.bodies[index].target == no_index) {
        state.bodies.edit(index).target = static_cast<std::uint32_t>(state.targets.size());
        state.targets.emplace_back();
    }
    state.targets[state.bodies[index].target] = {
        index, {call.target.position, normalized(call.target.rotation)}, core.in_tick_callback};
    return {};
}

void cancel_target(WorldCore& core, std::uint32_t body) {
    WorldState& state = core.state;
    const std::uint32_t place = state.bodies[body].target;
    if (place == no_index) return;
    // Swap and pop, which keeps the list dense.
    state.targets[place] = state.targets.back();
    state.bodies.edit(state.targets[place].body).target = place;
    state.targets.pop_back();
    state.bodies.edit(body).target = no_index;
}

void drive_to_targets(WorldCore& core, double dt, int ticks_left) {
    // Backwards, since halting a body moves the last target into its place.
    for (std::size_t place = core.state.targets.size(); place-- > 0;) {
        KinematicTarget& target = core.state.targets[place];
        if (target.reached || has_arrived(core.state.poses[target.body], target.pose)) {
            halt(core, target.body);
            continue;
        }
        const double ticks = take_tick(target.seconds_left, dt, target.for_this_tick ? 1 : ticks_left);
        core.command(target.body, backend::MoveTowards{target.pose, dt * ticks});
        target.reached = ticks == 1;
    }
}

double take_tick(double& seconds_left, double dt, int ticks_left) {
    if (!(seconds_left > 0)) return ticks_left;
    const double ticks = seconds_left / dt;
    // The margin keeps rounding from leaving a sliver for another tick.
    const bool arrives = ticks <= 1 + 1e-6;
    seconds_left = arrives ? 0 : seconds_left - dt;
    return arrives ? 1 : ticks;
}

Result<> time_targets(WorldCore& core, double seconds) {
    if (core.partner != nullptr) core.partner->frame_ends_in(seconds);
    if (std::ranges::none_of(core.state.targets, awaits_time)) return {};
    // As a call, since a recording holds ticks and no frames.
    const call::TimeTargets call{seconds};
    SINEW_TRY(apply(core, call));
    if (core.recorder) core.record(call);
    return {};
}

Result<> apply(WorldCore& core, const call::TimeTargets& call) {
    SINEW_TRY(check_not_negative("the time until the frame ends", call.seconds));
    for (KinematicTarget& target : core.state.targets) {
        if (awaits_time(target)) target.seconds_left = call.seconds;
    }
    return {};
}

} // namespace sinew
