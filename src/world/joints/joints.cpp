#include "joints.hpp"

#include "checks.hpp"
#include "contacts/collision_rules.hpp"
#include "joints/joint_model.hpp"
#include "maths.hpp"
#include "memory/prefetch.hpp"
#include "netcode/game_ids.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

Result<> check_break_limit(std::string_view name, float limit) {
    return limit == infinity ? Result<>() : check_not_negative(name, limit);
}

/// The joint's frame in the space of each body. An Anchor is converted from world space, with its axis as X.
Result<JointFrames> frames_of(const WorldState& state, const JointDesc& desc, std::array<std::uint32_t, 2> ends) {
    if (const auto* frames = std::get_if<JointFrames>(&desc.placement)) {
        SINEW_TRY(check_pose(frames->a));
        SINEW_TRY(check_pose(frames->b));
        return JointFrames{{frames->a.position, normalized(frames->a.rotation)},
                           {frames->b.position, normalized(frames->b.rotation)}};
    }
    const auto& anchor = std::get<Anchor>(desc.placement);
    SINEW_TRY(check_point("the anchor's point", anchor.point));
    SINEW_TRY(check_direction("the anchor's axis", anchor.axis));
    if (anchor.point_b) SINEW_TRY(check_point("the anchor's point_b", *anchor.point_b));
    const glm::quat rotation = rotation_between({1, 0, 0}, unit_vector(anchor.axis));
    return JointFrames{to_local(state.pose_of(ends[0]), {anchor.point, rotation}),
                       to_local(state.pose_of(ends[1]), {anchor.point_b.value_or(anchor.point), rotation})};
}

/// After a joint has come, gone or changed.
void notify_ends(WorldCore& core, std::array<std::uint32_t, 2> ends) {
    if (ends[0] != no_index && ends[1] != no_index) refresh_exception(core, ends[0], ends[1]);
    for (const std::uint32_t body : ends) core.wake(body);
}

/// Keeps the memory that `out` has.
void describe(const WorldState& state, std::uint32_t joint, backend::Joint& out) {
    static_assert(no_index == backend::no_body);
    const auto& [a, b] = state.joints[joint].body;
    const JointConfig& config = state.joints[joint].value;
    std::vector<AxisControl> controls = all_controls(config.type, config.controls, std::move(out.controls));
    const int twist_axis = twist_axis_of(config.type, controls);
    out = {a,
           b,
           config.frames,
           std::move(controls),
           twist_axis,
           config.break_force,
           config.break_torque,
           state.joint_acts(joint)};
}

void update_backend(WorldCore& core, std::uint32_t joint) {
    core.state.joint_motions.touch(joint);
    describe(core.state, joint, core.scratch.joint);
    core.backend->set_joint(joint, core.scratch.joint);
}

/// Brings the backend up to date, and wakes both ends.
void send(WorldCore& core, std::uint32_t joint) {
    update_backend(core, joint);
    notify_ends(core, core.state.joints[joint].body);
}

void destroy_joint(WorldCore& core, std::uint32_t joint) {
    const std::array ends = core.state.joints[joint].body;
    core.state.joint_motions.touch(joint);
    core.backend->remove_joint(joint);
    core.state.joints.remove(joint);
    notify_ends(core, ends);
}

} // namespace

Result<JointConfig> checked_joint(JointConfig config) {
    SINEW_TRY(check_break_limit("break_force", config.break_force));
    SINEW_TRY(check_break_limit("break_torque", config.break_torque));
    SINEW_LET(controls, checked_controls(config.type, config.controls));
    config.controls = std::move(controls);
    return config;
}

backend::Joint joint_for_backend(const WorldState& state, std::uint32_t joint) {
    backend::Joint described;
    describe(state, joint, described);
    return described;
}

Result<JointId> apply(WorldCore& core, const call::CreateJoint& call) {
    const JointDesc& desc = call.desc;
    WorldState& state = core.state;
    SINEW_LET(ends, core.find_ends(desc.a, desc.b));
    SINEW_LET(frames, frames_of(state, desc, ends));
    SINEW_LET(config, checked_joint({desc.type, frames, desc.controls, desc.break_force, desc.break_torque,
                                     desc.user_data, desc.collide, desc.enabled}));
    // With no limit given, it is a rod of its present length.
    if (desc.type == JointType::Distance && config.controls.empty()) {
        const float length = glm::distance(to_world(state.pose_of(ends[0]), frames.a.position),
                                           to_world(state.pose_of(ends[1]), frames.b.position));
        // Anchors that were put at one point differ by rounding, which gives a rod no direction.
        const float kept = length < 1e-5F ? 0 : length;
        config.controls.push_back({JointAxis::Distance, Limit{kept, kept}});
    }
    SINEW_LET(joint, slot_for(state, "joint", state.joints.edges(), desc.game_id));
    if (joint >= most_slots) {
        return fail(ErrorCode::LimitReached, "a world holds at most {} joints", most_slots);
    }
    state.joints.add_at(joint, ends[0], ends[1], std::move(config));
    send(core, joint);
    return core.handle<JointId>(state.joints.edges(), joint);
}

Result<> apply(WorldCore& core, const call::DestroyJoint& call) {
    SINEW_LET(joint, core.find(call.joint));
    destroy_joint(core, joint);
    return {};
}

Result<> apply(WorldCore& core, const call::ChangeJoint& call) {
    SINEW_LET(joint, core.find(call.joint));
    SINEW_TRY(check_pose(call.config.frames.a));
    SINEW_TRY(check_pose(call.config.frames.b));
    Result<JointConfig> config = checked_joint(call.config);
    if (!config) return within(text("joint {}", joint), config.error());
    // A motor that is given the same target on every frame must still let its bodies sleep.
    const JointConfig& old = core.state.joints[joint].value;
    if (*config == old) return {};
    core.state.joints.edit(joint) = std::move(*config);
    send(core, joint);
    return {};
}

Result<> apply(WorldCore& core, const call::AimJoint& call) {
    SINEW_LET(joint, core.find(call.joint));
    SINEW_TRY(check_pose(call.frame_a));
    // A ragdoll aims its joints in order, and the step has pushed them out of the cache.
    if (core.state.joints.edges().alive(joint + 1)) prefetch(std::span(core.state.joints[joint + 1].value.controls));
    const auto motor_for = [&](const AxisControl& control) -> const Motor* {
        // For a linear axis this wraps round, and is out of range.
        const auto turn = static_cast<std::size_t>(control.axis) - static_cast<std::size_t>(JointAxis::TurnX);
        return control.motor && turn < call.motors.size() ? &call.motors[turn] : nullptr;
    };
    const Pose frame{call.frame_a.position, normalized(call.frame_a.rotation)};
    const JointConfig& old = core.state.joints[joint].value;
    bool changes = frame != old.frames.a;
    for (const AxisControl& control : old.controls) {
        const Motor* motor = motor_for(control);
        if (motor == nullptr || *motor == *control.motor) continue;
        SINEW_TRY(check_motor(*motor));
        changes = true;
    }
    if (!changes) return {};
    JointConfig& config = core.state.joints.edit(joint);
    config.frames.a = frame;
    for (AxisControl& control : config.controls) {
        if (const Motor* motor = motor_for(control)) control.motor = *motor;
    }
    update_backend(core, joint);
    // The other end wakes along the joint.
    core.wake(core.state.joints[joint].body[1]);
    return {};
}

void resend_joint(WorldCore& core, std::uint32_t joint) {
    update_backend(core, joint);
}

void destroy_joints_of(WorldCore& core, std::uint32_t body) {
    for (const std::uint32_t joint : core.state.joints.edges_of(body)) destroy_joint(core, joint);
}

void break_joints(WorldCore& core, std::span<std::uint32_t> overloaded) {
    std::ranges::sort(overloaded);
    for (const std::uint32_t joint : overloaded) {
        const JointLoad load = core.backend->read_joint(joint).load;
        JointConfig& config = core.state.joints.edit(joint);
        config.enabled = false;
        config.broken = true;
        const auto [a, b] = core.state.joints[joint].body;
        core.emit({.type = EventType::JointBroken,
                   .contact = {.point = to_world(core.state.pose_of(b), config.frames.b.position)},
                   .joint = core.handle<JointId>(core.state.joints.edges(), joint),
                   .force = glm::length(load.force),
                   .torque = glm::length(load.torque)},
                  a, b);
        send(core, joint);
    }
}

} // namespace sinew
