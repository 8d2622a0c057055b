#include "calls.hpp"

using namespace sinew;
using namespace sinew::c;

#define SINEW_JOINT_FIELDS type, a, b, user_data, break_force, break_torque, collide, enabled

namespace sinew::c {

SINEW_SAME_FIELDS(Limit, sinew_limit, min, max, stiffness, damping)
SINEW_SAME_FIELDS(JointSpring, sinew_joint_spring, rest, stiffness, damping, mode)
SINEW_SAME_FIELDS(Motor, sinew_motor, target_position, target_velocity, stiffness, damping, max_force, mode)
SINEW_SAME_FIELDS(JointLoad, sinew_wrench, force, torque)

void assign(AxisControl& to, const sinew_axis_control& from) {
    SINEW_ASSIGN(axis)
    assign(to.limit, from.limit, from.has_limit);
    assign(to.spring, from.spring, from.has_spring);
    assign(to.motor, from.motor, from.has_motor);
}

void assign(sinew_axis_control& to, const AxisControl& from) {
    SINEW_ASSIGN(axis)
    assign(to.limit, to.has_limit, from.limit);
    assign(to.spring, to.has_spring, from.spring);
    assign(to.motor, to.has_motor, from.motor);
}

void assign(JointDesc& to, const sinew_joint_desc& from) {
    SINEW_ASSIGN(SINEW_JOINT_FIELDS)
    to.controls = list_of<AxisControl>(from.controls, from.control_count, "controls");
    if (from.has_frames) {
        to.placement = JointFrames{converted<Pose>(from.frame_a), converted<Pose>(from.frame_b)};
    } else {
        Anchor anchor{converted<glm::vec3>(from.point), converted<glm::vec3>(from.axis)};
        assign(anchor.point_b, from.point_b, from.has_point_b);
        to.placement = anchor;
    }
}

void assign(sinew_joint_desc& to, const JointDesc& from) {
    SINEW_ASSIGN(SINEW_JOINT_FIELDS)
    if (!from.controls.empty()) {
        loans().controls = list_of<sinew_axis_control>(from.controls.data(), from.controls.size(), "controls");
        to.controls = loans().controls.data();
        to.control_count = static_cast<std::uint32_t>(from.controls.size());
    }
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

int sinew_joint_desc_init(sinew_joint_desc* desc, size_t size) {
    return initialise(__func__, desc, size, JointDesc{});
}

sinew_joint sinew_joint_create(sinew_world* world, const sinew_joint_desc* desc) {
    return call(__func__, world, &World::create_joint, desc);
}

int sinew_joint_destroy(sinew_world* world, sinew_joint joint) {
    return call(__func__, world, &World::destroy_joint, joint);
}

int sinew_joint_exists(const sinew_world* world, sinew_joint joint) {
    return exists<JointId>(__func__, world, joint);
}

int sinew_world_get_joints(const sinew_world* world, sinew_joint* out, size_t capacity) {
    return list(__func__, world, out, capacity, &World::joints);
}

int sinew_joint_get_desc(const sinew_world* world, sinew_joint joint, sinew_joint_desc* out, size_t size) {
    return get_sized(__func__, world, out, size, &World::joint_desc, joint);
}

int sinew_joint_get_position(const sinew_world* world, sinew_joint joint, int32_t axis, float* out) {
    return get(__func__, world, out, &World::joint_position, joint, axis);
}

int sinew_joint_get_velocity(const sinew_world* world, sinew_joint joint, int32_t axis, float* out) {
    return get(__func__, world, out, &World::joint_velocity, joint, axis);
}

int sinew_joint_get_load(const sinew_world* world, sinew_joint joint, sinew_wrench* out) {
    return get(__func__, world, out, &World::joint_load, joint);
}

int sinew_joint_is_broken(const sinew_world* world, sinew_joint joint) {
    return call(__func__, world, &World::is_broken, joint);
}

int sinew_joint_set_enabled(sinew_world* world, sinew_joint joint, bool enabled) {
    return call(__func__, world, &World::set_joint_enabled, joint, enabled);
}

int sinew_joint_set_limit(sinew_world* world, sinew_joint joint, const sinew_limit* limit, int32_t axis) {
    return call(__func__, world, &World::set_joint_limit, joint, limit, axis);
}

int sinew_joint_set_spring(sinew_world* world, sinew_joint joint, const sinew_joint_spring* spring, int32_t axis) {
    return call(__func__, world, &World::set_joint_spring, joint, spring, axis);
}

int sinew_joint_set_motor(sinew_world* world, sinew_joint joint, const sinew_motor* motor, int32_t axis) {
    return call(__func__, world, &World::set_joint_motor, joint, motor, axis);
}

int sinew_joint_set_break_limits(sinew_world* world, sinew_joint joint, float newtons, float newton_metres) {
    return call(__func__, world, &World::set_joint_break_limits, joint, newtons, newton_metres);
}

int sinew_joint_set_collide(sinew_world* world, sinew_joint joint, bool collide) {
    return call(__func__, world, &World::set_joint_collide, joint, collide);
}

int sinew_joint_set_user_data(sinew_world* world, sinew_joint joint, uint64_t user_data) {
    return call(__func__, world, &World::set_joint_user_data, joint, user_data);
}
