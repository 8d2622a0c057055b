#include "force_balance.hpp"

#include "force_targets.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <cfloat>

namespace sinew {
namespace {

/// Loads balance when what is left is under this share of them, plus the least acceleration, in m/s^2.
constexpr float share_left = 2e-4F;
constexpr float least_acceleration = 1e-4F;
/// The backend drops a turn of fewer radians than this in a step.
constexpr float least_turn = 1e-6F;

float radius_of(const BodyConfig& config) {
    const ShapeData* shape = ShapeData::of(config.shape);
    return shape == nullptr ? 0.5F : static_cast<float>(shape->radius);
}

glm::vec3 unlocked(glm::vec3 vector, AxisLocks locks) {
    return {locks.move_x ? 0 : vector.x, locks.move_y ? 0 : vector.y, locks.move_z ? 0 : vector.z};
}

bool is_balanced(const WorldCore& core, std::span<const RestingLoad> loads, float dt) {
    const std::uint32_t body = loads.front().body;
    const BodyConfig& config = core.state.bodies[body].config;
    const backend::MassState mass = core.backend->read_mass(body);
    const BodyState state = core.body_state(body);
    const glm::vec3 gravity = core.state.physics.gravity * (mass.inverse_mass > 0 ? config.gravity_factor : 0);
    const float radius = radius_of(config);
    const glm::mat3& turning = mass.inverse_inertia;

    Wrench sum;
    float force_error = 0;
    float torque_error = 0;
    for (const RestingLoad& load : loads) {
        sum = {sum.force + load.wrench.force, sum.torque + load.wrench.torque};
        force_error += load.force_error + share_left * glm::length(load.wrench.force);
        torque_error += load.torque_error + share_left * glm::length(load.wrench.torque);
    }
    const float linear_limit = least_acceleration + share_left * glm::length(gravity) + force_error * mass.inverse_mass;
    const float angular_limit = linear_limit / radius + torque_error * (turning[0][0] + turning[1][1] + turning[2][2]);
    const auto force_cancels = [&](glm::vec3 force) {
        return glm::length(unlocked(force * mass.inverse_mass + gravity, config.locks)) <= linear_limit;
    };
    const auto torque_cancels = [&](glm::vec3 torque) { return glm::length(turning * torque) <= angular_limit; };

    // A speed too low to change the pose gets a damped body no nearer to its balance, however long we wait.
    const bool cannot_move = glm::length(state.linear_velocity) * dt <= glm::length(mass.center) * FLT_EPSILON;
    const bool cannot_turn = glm::length(state.angular_velocity) * dt <= 2 * least_turn;
    return (force_cancels(sum.force) || (cannot_move && force_cancels(state.force))) &&
           (torque_cancels(sum.torque) || (cannot_turn && torque_cancels(state.torque)));
}

} // namespace

bool sleeps_by_balance(const WorldCore& core, std::uint32_t body) {
    const WorldState& state = core.state;
    if (!state.physics.allow_sleep || !state.bodies[body].config.can_sleep) return false;
    bool held = false;
    state.touches.for_each_of(body, [&](std::uint32_t touch) { held |= !state.touches[touch].value.is_trigger; });
    state.joints.for_each_of(body, [&](std::uint32_t joint) { held |= state.joints[joint].value.enabled; });
    return !held;
}

bool is_moving(const WorldCore& core, std::uint32_t body, const BodyState& state) {
    const float turning = glm::length(state.angular_velocity) * radius_of(core.state.bodies[body].config);
    return glm::length(state.linear_velocity) + turning > core.state.physics.sleep_speed;
}

void keep_unbalanced_awake(WorldCore& core, float dt) {
    std::vector<RestingLoad>& loads = core.scratch.resting_loads;
    std::ranges::sort(loads, {}, [](const RestingLoad& load) { return std::pair(load.body, load.generator); });
    for (auto first = loads.begin(); first != loads.end();) {
        const std::uint32_t body = first->body;
        const auto last = std::find_if(first, loads.end(), [&](const RestingLoad& load) { return load.body != body; });
        if (!is_balanced(core, {std::exchange(first, last), last}, dt)) {
            core.wake(body);
            // What hangs on it will feel it move, so must not be the first to sleep.
            core.state.forces.for_each_of(body, [&](std::uint32_t spring) {
                const auto& edge = core.state.forces[spring];
                const std::uint32_t other = edge.other(body);
                if (edge.value.desc.enabled && is_dynamic(core, other) && is_awake(core, other)) core.wake(other);
            });
        }
    }
}

} // namespace sinew
