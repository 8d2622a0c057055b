#include "bodies/mass.hpp"
#include "checks.hpp"
#include "maths.hpp"
#include "netcode/game_ids.hpp"
#include "world_core.hpp"

// World: bodies. The work is done in bodies.cpp.

namespace sinew {

bool World::contains(BodyId body) const {
    return core_->holds(core_->state.bodies, body);
}

std::vector<BodyId> World::bodies() const {
    return core_->handles<BodyId>(core_->state.bodies);
}

Result<BodyDesc> World::body_desc(BodyId body) const {
    return core_->read(__func__, body, [&](std::uint32_t index) {
        BodyDesc desc = desc_of(core_->state.bodies[index].config, core_->body_state(index));
        desc.game_id = game_id_at(core_->state, index);
        return desc;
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

Result<glm::vec3> World::point_velocity(BodyId body, glm::vec3 point) const {
    SINEW_TRY(core_->report(__func__, check_point("the point", point)));
    return core_->read(__func__, body, [&](std::uint32_t index) {
        const BodyState state = core_->body_state(index);
        // v + w x r, for r from the centre of mass.
        const glm::vec3 lever = point - core_->backend->read_mass(index).center;
        return state.linear_velocity + glm::cross(state.angular_velocity, lever);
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
        return core_->smoothing.drawn(body, core_->state.interpolated_pose(index), core_->state.clock);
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

} // namespace sinew
