#include "force_balance.hpp"

#include "force_targets.hpp"
#include "maths.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <cfloat>

namespace sinew {
namespace {

/// Loads balance when the residual is under this share of them, plus the absolute tolerance, in m/s^2.
constexpr float relative_tolerance = 2e-4F;
constexpr float absolute_tolerance = 1e-4F;
/// The backend drops a turn of fewer radians than this in a step.
constexpr float least_turn = 1e-6F;

/// Of a sphere around the shape: the lever that makes angular and linear quantities comparable.
float radius_of(const BodyConfig& config) {
    const ShapeData* shape = ShapeData::of(config.shape);
    return shape == nullptr ? 0.5F : static_cast<float>(shape->radius);
}

/// A lock bears any load along its axis.
glm::vec3 unlocked(glm::vec3 vector, AxisLocks locks) {
    return without(vector, locks.move_x, locks.move_y, locks.move_z);
}

/// Whether |F / m + g| and |I^-1 T| are within tolerance, for the loads of one body.
bool is_balanced(const WorldCore& core, std::span<const RestingLoad> loads, float dt) {
    const std::uint32_t body = loads.front().body;
    const BodyConfig& config = core.state.bodies[body].config;
    const backend::MassState mass = core.backend->read_mass(body);
    const BodyState state = core.body_state(body);
    const glm::vec3 gravity = core.state.physics.gravity * (mass.inverse_mass > 0 ? config.gravity_factor : 0);
    const float radius = radius_of(config);
    const glm::mat3& inverse_inertia = mass.inverse_inertia;

    Wrench sum;
    float force_error = 0;
    float torque_error = 0;
    for (const RestingLoad& load : loads) {
        sum = {sum.force + load.wrench.force, sum.torque + load.wrench.torque};
        force_error += load.force_error + relative_tolerance * glm::length(load.wrench.force);
        torque_error += load.torque_error + relative_tolerance * glm::length(load.wrench.torque);
    }
    const float linear_limit =
        absolute_tolerance + relative_tolerance * glm::length(gravity) + force_error * mass.inverse_mass;
    // The trace bounds the largest eigenvalue of the inverse inertia.
    const float angular_limit =
        linear_limit / radius + torque_error * (inverse_inertia[0][0] + inverse_inertia[1][1] + inverse_inertia[2][2]);
    const auto force_cancels = [&](glm::vec3 force) {
        return glm::length(unlocked(force * mass.inverse_mass + gravity, config.locks)) <= linear_limit;
    };
    const auto torque_cancels = [&](glm::vec3 torque) {
        return glm::length(inverse_inertia * torque) <= angular_limit;
    };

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
    state.joints.for_each_of(body, [&](std::uint32_t joint) { held |= state.joint_acts(joint); });
    return !held;
}

bool is_moving(const WorldCore& core, std::uint32_t body, const BodyState& state) {
    const float rim_speed = glm::length(state.angular_velocity) * radius_of(core.state.bodies[body].config);
    return glm::length(state.linear_velocity) + rim_speed > core.state.physics.sleep_speed;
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
