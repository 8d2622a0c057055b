#include "bodies/mass.hpp"
#include "maths.hpp"
#include "world_core.hpp"

// World: bodies. The work is done in bodies.cpp.

namespace sinew {
namespace {

template <class T>
Result<> set_field(WorldCore& core, std::string_view operation, BodyId body, T BodyConfig::* field,
                   const std::type_identity_t<T>& value) {
    SINEW_LET(index, core.report(operation, core.find(body)));
    call::ChangeBody change{body, core.state.bodies[index].config};
    change.config.*field = value;
    return core.run(operation, change);
}

} // namespace

Result<BodyId> World::create_body(const BodyDesc& desc) {
    return core_->run(__func__, call::CreateBody{desc});
}

Result<> World::destroy_body(BodyId body) {
    return core_->run(__func__, call::DestroyBody{body});
}

bool World::contains(BodyId body) const {
    return core_->holds(core_->state.bodies, body);
}

std::vector<BodyId> World::bodies() const {
    return core_->handles<BodyId>(core_->state.bodies);
}

Result<BodyDesc> World::body_desc(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        return desc_of(core_->state.bodies[index].config, core_->body_state(index));
    });
}

Result<BodyState> World::body_state(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) { return core_->body_state(index); });
}

Result<MassProperties> World::mass_properties(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        return resolve_mass(desc_of(core_->state.bodies[index].config, {}));
    });
}

Result<Layer> World::layer(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) { return core_->layer_of(index); });
}

Result<std::uint64_t> World::user_data(BodyId body) const {
    return core_->read(__func__, body,
                       [&](std::uint32_t index) { return core_->state.bodies[index].config.user_data; });
}

Result<Pose> World::pose(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) { return poses()[index]; });
}

Result<Pose> World::interpolated_pose(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        return interpolate(previous_poses()[index], poses()[index], interpolation_fraction());
    });
}

std::span<const Pose> World::poses() const {
    return core_->state.poses;
}

std::shared_ptr<const void> World::pin_poses() {
    return core_->state.poses.pin();
}

std::span<const Pose> World::previous_poses() const {
    return core_->state.previous_poses;
}

Result<> World::set_pose(BodyId body, const Pose& pose) {
    return core_->run(__func__, call::SetPose{body, pose});
}

Result<> World::move_kinematic(BodyId body, const Pose& target) {
    return core_->run(__func__, call::MoveKinematic{body, target});
}

Result<> World::set_linear_velocity(BodyId body, glm::vec3 velocity) {
    return core_->run(__func__, call::SetVelocity{body, velocity, {}});
}

Result<> World::set_angular_velocity(BodyId body, glm::vec3 velocity) {
    return core_->run(__func__, call::SetVelocity{body, {}, velocity});
}

Result<> World::wake(BodyId body) {
    return core_->run(__func__, call::SetAwake{body, true});
}

Result<> World::put_to_sleep(BodyId body) {
    return core_->run(__func__, call::SetAwake{body, false});
}

Result<> World::add_force(BodyId body, glm::vec3 newtons) {
    return core_->run(__func__, call::Push{body, {.linear = newtons}});
}

Result<> World::add_force_at(BodyId body, glm::vec3 newtons, glm::vec3 point) {
    return core_->run(__func__, call::Push{body, {.linear = newtons, .point = point}});
}

Result<> World::add_torque(BodyId body, glm::vec3 newton_metres) {
    return core_->run(__func__, call::Push{body, {.angular = newton_metres}});
}

Result<> World::add_impulse(BodyId body, glm::vec3 newton_seconds) {
    return core_->run(__func__, call::Push{body, {.linear = newton_seconds, .is_impulse = true}});
}

Result<> World::add_impulse_at(BodyId body, glm::vec3 newton_seconds, glm::vec3 point) {
    return core_->run(__func__, call::Push{body, {.linear = newton_seconds, .point = point, .is_impulse = true}});
}

Result<> World::add_angular_impulse(BodyId body, glm::vec3 newton_metre_seconds) {
    return core_->run(__func__, call::Push{body, {.angular = newton_metre_seconds, .is_impulse = true}});
}

Result<> World::set_shape(BodyId body, const Shape& shape) {
    return set_field(*core_, __func__, body, &BodyConfig::shape, shape);
}

Result<> World::set_motion(BodyId body, MotionType motion) {
    return set_field(*core_, __func__, body, &BodyConfig::motion, motion);
}

Result<> World::set_material(BodyId body, const MaterialRef& material) {
    return set_field(*core_, __func__, body, &BodyConfig::material, material);
}

Result<> World::set_mass(BodyId body, std::optional<float> mass) {
    return set_field(*core_, __func__, body, &BodyConfig::mass, mass);
}

Result<> World::set_center_of_mass(BodyId body, std::optional<glm::vec3> center) {
    return set_field(*core_, __func__, body, &BodyConfig::center_of_mass, center);
}

Result<> World::set_inertia(BodyId body, const std::optional<Inertia>& inertia) {
    return set_field(*core_, __func__, body, &BodyConfig::inertia, inertia);
}

Result<> World::set_linear_damping(BodyId body, float damping) {
    return set_field(*core_, __func__, body, &BodyConfig::linear_damping, damping);
}

Result<> World::set_angular_damping(BodyId body, float damping) {
    return set_field(*core_, __func__, body, &BodyConfig::angular_damping, damping);
}

Result<> World::set_gravity_factor(BodyId body, float factor) {
    return set_field(*core_, __func__, body, &BodyConfig::gravity_factor, factor);
}

Result<> World::set_locks(BodyId body, AxisLocks locks) {
    return set_field(*core_, __func__, body, &BodyConfig::locks, locks);
}

Result<> World::set_continuous(BodyId body, bool continuous) {
    return set_field(*core_, __func__, body, &BodyConfig::continuous, continuous);
}

Result<> World::set_gyroscopic(BodyId body, bool gyroscopic) {
    return set_field(*core_, __func__, body, &BodyConfig::gyroscopic, gyroscopic);
}

Result<> World::set_can_sleep(BodyId body, bool can_sleep) {
    return set_field(*core_, __func__, body, &BodyConfig::can_sleep, can_sleep);
}

Result<> World::set_trigger(BodyId body, bool trigger) {
    return set_field(*core_, __func__, body, &BodyConfig::trigger, trigger);
}

Result<> World::set_layer(BodyId body, std::optional<Layer> layer) {
    return set_field(*core_, __func__, body, &BodyConfig::layer, layer);
}

Result<> World::set_persist_events(BodyId body, bool persist) {
    return set_field(*core_, __func__, body, &BodyConfig::persist_events, persist);
}

Result<> World::set_user_data(BodyId body, std::uint64_t user_data) {
    return set_field(*core_, __func__, body, &BodyConfig::user_data, user_data);
}

} // namespace sinew
