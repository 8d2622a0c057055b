#include "checks.hpp"
#include "joint_gauge.hpp"
#include "joints.hpp"
#include "joints/joint_model.hpp"
#include "maths.hpp"
#include "netcode/game_ids.hpp"
#include "world_core.hpp"

#include <algorithm>

// World: joints. The work is done in joints.cpp.

namespace sinew {
namespace {

template <class Edit>
Result<> change(WorldCore& core, std::string_view operation, JointId joint, Edit edit) {
    SINEW_LET(index, core.report(operation, core.find(joint)));
    call::ChangeJoint changed{joint, core.state.joints[index].value};
    edit(changed.config);
    return core.run(operation, changed);
}

template <class T>
Result<> set_control(WorldCore& core, std::string_view operation, JointId joint, JointAxis axis,
                     std::optional<T> AxisControl::* field, const std::optional<T>& value) {
    return change(core, operation, joint, [&](JointConfig& config) {
        // An axis that does not resolve is left for the check of the whole joint to refuse.
        const JointAxis resolved = resolve_axis(config.type, axis).value_or(axis);
        const auto found = std::ranges::find(config.controls, resolved, &AxisControl::axis);
        (found == config.controls.end() ? config.controls.emplace_back(resolved) : *found).*field = value;
    });
}

Result<float> read_axis(const WorldCore& core, JointId id, JointAxis asked, float (JointGauge::*quantity)(JointAxis)) {
    SINEW_LET(index, core.find(id));
    SINEW_LET(axis, resolve_axis(core.state.joints[index].value.type, asked));
    return (JointGauge(core, index).*quantity)(axis);
}

} // namespace

bool World::contains(JointId joint) const {
    return core_->holds(core_->state.joints.edges(), joint);
}

std::vector<JointId> World::joints() const {
    return core_->handles<JointId>(core_->state.joints.edges());
}

Result<JointDesc> World::joint_desc(JointId joint) const {
    return core_->read(__func__, joint, [&](std::uint32_t index) {
        const auto end = [&](std::size_t side) {
            const std::uint32_t body = core_->state.joints[index].body[side];
            return body == no_index ? BodyOrWorld(the_world) : core_->body_id(body);
        };
        const JointConfig& c = core_->state.joints[index].value;
        return JointDesc{c.type,
                         end(0),
                         end(1),
                         c.frames,
                         c.controls,
                         c.break_force,
                         c.break_torque,
                         c.collide,
                         c.enabled,
                         c.user_data,
                         game_id_at(core_->state, index)};
    });
}

Result<float> World::joint_position(JointId joint, JointAxis axis) const {
    return core_->report(__func__, read_axis(*core_, joint, axis, &JointGauge::position));
}

Result<float> World::joint_velocity(JointId joint, JointAxis axis) const {
    return core_->report(__func__, read_axis(*core_, joint, axis, &JointGauge::velocity));
}

Result<JointLoad> World::joint_load(JointId joint) const {
    return core_->read(__func__, joint, [&](std::uint32_t index) { return core_->backend->read_joint(index).load; });
}

Result<bool> World::is_broken(JointId joint) const {
    return core_->read(__func__, joint, [&](std::uint32_t index) { return core_->state.joints[index].value.broken; });
}

Result<> World::set_joint_enabled(JointId joint, bool enabled) {
    return change(*core_, __func__, joint, [&](JointConfig& config) {
        config.enabled = enabled;
        if (enabled) config.broken = false;
    });
}

Result<> World::set_joint_frames(JointId joint, const Pose& frame_a, const Pose& frame_b) {
    for (const Pose* frame : {&frame_a, &frame_b}) {
        const Result<> checked = check_pose(*frame);
        if (!checked)
            return core_->report<void>(__func__, within(frame == &frame_a ? "frame_a" : "frame_b", checked.error()));
    }
    return change(*core_, __func__, joint, [&](JointConfig& config) {
        config.frames = {{frame_a.position, normalized(frame_a.rotation)},
                         {frame_b.position, normalized(frame_b.rotation)}};
    });
}

Result<> World::set_joint_limit(JointId joint, const std::optional<Limit>& limit, JointAxis axis) {
    return set_control(*core_, __func__, joint, axis, &AxisControl::limit, limit);
}

Result<> World::set_joint_spring(JointId joint, const std::optional<JointSpring>& spring, JointAxis axis) {
    return set_control(*core_, __func__, joint, axis, &AxisControl::spring, spring);
}

Result<> World::set_joint_motor(JointId joint, const std::optional<Motor>& motor, JointAxis axis) {
    if (core_->partner != nullptr) SINEW_TRY(core_->report(__func__, core_->partner->check_motors_are_free(joint)));
    return set_control(*core_, __func__, joint, axis, &AxisControl::motor, motor);
}

Result<> World::set_joint_break_limits(JointId joint, float newtons, float newton_metres) {
    return change(*core_, __func__, joint, [&](JointConfig& config) {
        config.break_force = newtons;
        config.break_torque = newton_metres;
    });
}

Result<> World::set_joint_collide(JointId joint, bool collide) {
    return change(*core_, __func__, joint, [&](JointConfig& config) { config.collide = collide; });
}

Result<> World::set_joint_user_data(JointId joint, std::uint64_t user_data) {
    return change(*core_, __func__, joint, [&](JointConfig& config) { config.user_data = user_data; });
}

} // namespace sinew
