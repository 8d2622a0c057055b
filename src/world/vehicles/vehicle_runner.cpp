#include "vehicle_runner.hpp"

#include "checks.hpp"
#include "forces/force_balance.hpp"
#include "forces/force_targets.hpp"
#include "maths.hpp"
#include "sort_unique.hpp"
#include "threads/parallel_for.hpp"
#include "vehicle_step.hpp"
#include "vehicles.hpp"
#include "world_core.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace sinew {

struct VehicleScratch {
    struct Job {
        std::uint32_t vehicle = 0;
        VehicleRecord* record = nullptr;
        std::size_t first_row = 0; ///< Also its first shaft.
        std::size_t first_lock = 0;

        glm::vec3 force{0};
        glm::vec3 torque{0};
        bool finite = true;
        bool ground_changed = false;
        bool stays_awake = false;
        bool moves = false;
    };

    std::vector<std::uint32_t> awake;
    std::vector<std::uint32_t> chassis;
    std::vector<std::array<std::uint32_t, 2>> parked; ///< A sleeping chassis, and a ground of it that is awake.
    std::vector<Job> jobs;
    std::vector<WheelRow> rows;
    std::vector<Shaft> shafts;
    std::vector<float> locking_impulses;
};

namespace {

using VehicleJob = VehicleScratch::Job;

/// Fewer than this are not worth a thread.
constexpr std::size_t vehicles_for_a_thread = 16;
/// m/s^2. A wheel pushes no body harder, or it would fire a pebble through the floor.
constexpr float hardest_push = 1000;

/// Lists the bodies whose vehicles are to run, after waking those whose ground has started to move.
void find_running(WorldCore& core, VehicleScratch& scratch) {
    const WorldState& state = core.state;
    scratch.awake.clear();
    scratch.chassis.clear();
    scratch.parked.clear();
    core.backend->awake_bodies(scratch.awake);
    for (const std::uint32_t body : scratch.awake) {
        if (state.vehicles.first(body) != no_index && is_dynamic(core, body)) scratch.chassis.push_back(body);
        state.vehicle_supports.for_each_of(body, [&](std::uint32_t edge) {
            const std::uint32_t above = state.vehicle_supports[edge].body[0];
            if (above != body && is_dynamic(core, above) && !is_awake(core, above))
                scratch.parked.push_back({above, body});
        });
    }
    sort_unique(scratch.parked);
    for (const auto [above, ground] : scratch.parked) {
        if (!is_moving_ground(core, ground)) continue;
        core.wake(above);
        scratch.chassis.push_back(above);
    }
    sort_unique(scratch.chassis);
}

Chassis chassis_of(const WorldCore& core, std::uint32_t body, const BodyState& state, float dt) {
    const BodyConfig& config = core.state.bodies[body].config;
    const backend::MassState mass = core.backend->read_mass(body);
    const glm::vec3 free_axes = without(glm::vec3(1), config.locks.move_x, config.locks.move_y, config.locks.move_z);
    const glm::vec3 gravity = core.state.physics.gravity * (mass.inverse_mass > 0 ? config.gravity_factor : 0) +
                              state.force * mass.inverse_mass;
    return {.body = body,
            .pose = state.pose,
            .axes = glm::mat3_cast(state.pose.rotation),
            .center = mass.center,
            .inverse_mass = mass.inverse_mass,
            .free_axes = free_axes,
            .inverse_inertia = mass.inverse_inertia,
            .gravity = gravity,
            .start_linear = state.linear_velocity,
            .start_angular = state.angular_velocity,
            .linear = state.linear_velocity + gravity * free_axes * dt,
            .angular = state.angular_velocity + mass.inverse_inertia * state.torque * dt};
}

/// Whether it could pass the checks of a file.
bool is_sound(const VehicleRecord& record) {
    const auto is_sound_wheel = [](const WheelMotion& wheel) {
        return is_within({wheel.spin, wheel.compression, wheel.slip_ratio + wheel.side_slip}, largest_value) &&
               is_within(wheel.force, largest_value) && is_within(wheel.ground_velocity, largest_value);
    };
    return is_within({record.speed, record.steer, record.engine_speed}, largest_value) &&
           std::ranges::all_of(record.wheels, is_sound_wheel);
}

/// A parked vehicle may be steered and braked, but not driven.
bool is_driven(const VehicleRecord& record, float sleep_speed) {
    const VehicleDesc& desc = record.model->desc;
    const VehicleInput& input = record.input;
    const bool steers_by_force = desc.skid_steering || !desc.thrusters.empty() || desc.gyro_torque.y > 0;
    if (input.throttle != 0 || input.strafe != 0 || input.lift != 0 || input.pitch != 0 || input.roll != 0 ||
        (steers_by_force && input.steer != 0) || record.shift_left > 0) {
        return true;
    }
    for (std::size_t i = 0; i < record.wheels.size(); ++i) {
        if (std::abs(record.wheels[i].spin) * desc.wheels[i].radius > sleep_speed) return true;
    }
    return false;
}

/// A solver would let a body sleep that only soft springs hold, while it still creeps towards its rest.
bool is_settling(const WorldCore& core, const Chassis& chassis) {
    constexpr float strictness = 10;
    const BodyState magnified{.linear_velocity = chassis.start_linear * strictness,
                              .angular_velocity = chassis.start_angular * strictness};
    return is_moving(core, chassis.body, magnified) && sleeps_by_balance(core, chassis.body);
}

void solve_vehicle(const WorldCore& core, VehicleScratch& scratch, VehicleJob& job, float dt) {
    VehicleRecord& record = *job.record;
    const VehicleModel& model = *record.model;
    const std::uint32_t body = core.state.vehicles[job.vehicle].body[0];
    const BodyState state = core.body_state(body);
    VehicleStep step{.core = core,
                     .model = model,
                     .record = record,
                     .dt = dt,
                     .rows = std::span(scratch.rows).subspan(job.first_row, record.wheels.size()),
                     .shafts = std::span(scratch.shafts).subspan(job.first_row, model.shaft_count),
                     .locking_impulses =
                         std::span(scratch.locking_impulses).subspan(job.first_lock, model.desc.differentials.size()),
                     .chassis = chassis_of(core, body, state, dt)};
    const Chassis& chassis = step.chassis;
    const std::optional<float> roll_rate = steer_and_lean(step);
    find_wheel_grounds(step);
    record.speed = glm::dot(chassis.start_linear - step.ground_velocity, chassis.axes[2]);
    run_drivetrain(step);
    fire_thrusters(step);
    solve_wheels(step, roll_rate);

    job.force = chassis.impulse / dt;
    job.torque = chassis.angular_impulse / dt;
    job.finite = is_within(job.force, largest_value) && is_within(job.torque, largest_value) && is_sound(record);
    job.ground_changed = step.ground_changed;
    job.stays_awake =
        step.ground_moves || is_driven(record, core.state.physics.sleep_speed) || is_settling(core, chassis);
    job.moves = is_moving(core, body, state) || (step.ground_changed && step.wheels_on_ground > 0);
}

/// Gives the wheel's dynamic ground the reaction. Unless it `wakes` that, one that sleeps is left as it is.
void press_on_ground(WorldCore& core, std::uint32_t chassis, const WheelMotion& wheel, bool wakes) {
    if (!is_dynamic(core, wheel.ground) || (!wakes && !is_awake(core, wheel.ground))) return;
    const float acceleration = glm::length(wheel.force) * core.backend->read_mass(wheel.ground).inverse_mass;
    core.command(wheel.ground,
                 backend::Push{.linear = -wheel.force * (hardest_push / std::max(acceleration, hardest_push)),
                               .point = to_world(core.state.poses[chassis], wheel.point),
                               .wakes = wakes});
}

Result<> apply_forces(WorldCore& core, const VehicleJob& job) {
    const std::uint32_t chassis = core.state.vehicles[job.vehicle].body[0];
    VehicleRecord& record = *job.record;
    if (!job.finite) {
        std::ranges::fill(record.wheels, WheelMotion());
        std::ranges::fill(record.thrusters, ThrusterMotion());
        record.speed = record.steer = record.engine_speed = 0;
        relink_supports(core.state, job.vehicle);
        return bad_argument(
            "the vehicle of body {} gave a force that is not finite, or above {:g}, which was left out; "
            "suit its description to the body's mass",
            chassis, largest_value);
    }
    if (job.ground_changed) relink_supports(core.state, job.vehicle);
    core.command(chassis, backend::Push{.linear = job.force, .angular = job.torque, .wakes = job.stays_awake});
    for (const WheelMotion& wheel : record.wheels) press_on_ground(core, chassis, wheel, job.moves);
    return {};
}

void list_jobs(WorldState& state, VehicleScratch& scratch) {
    std::size_t rows = 0;
    std::size_t locks = 0;
    scratch.jobs.clear();
    for (const std::uint32_t body : scratch.chassis) {
        const std::uint32_t vehicle = state.vehicles.first(body);
        VehicleRecord& record = state.vehicles.edit(vehicle);
        scratch.jobs.push_back({vehicle, &record, rows, locks});
        rows += record.wheels.size();
        locks += record.model->desc.differentials.size();
    }
    scratch.rows.resize(std::max(rows, scratch.rows.size()));
    scratch.shafts.resize(scratch.rows.size());
    scratch.locking_impulses.resize(locks);
}

} // namespace

Result<> run_vehicles(WorldCore& core, double dt) {
    if (core.state.vehicles.edges().count() == 0) return {};
    if (!core.scratch.vehicles) core.scratch.vehicles = std::make_shared<VehicleScratch>();
    VehicleScratch& scratch = *core.scratch.vehicles;
    find_running(core, scratch);
    list_jobs(core.state, scratch);

    const auto solve = [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) solve_vehicle(core, scratch, scratch.jobs[i], static_cast<float>(dt));
    };
    if (scratch.jobs.size() < 2 * vehicles_for_a_thread || core.pool->thread_count() == 1) {
        solve(0, scratch.jobs.size());
    } else {
        parallel_for(*core.pool, scratch.jobs.size(), vehicles_for_a_thread, std::cref(solve));
    }

    // In order of body, as the sums of forces on a shared ground depend on it.
    Result<> outcome;
    for (const VehicleJob& job : scratch.jobs) {
        if (Result<> applied = apply_forces(core, job); !applied) outcome = std::move(applied);
    }
    // One that sleeps still weighs on a ground that does not.
    for (const auto [above, ground] : scratch.parked) {
        if (std::ranges::binary_search(scratch.chassis, above)) continue;
        for (const WheelMotion& wheel : core.state.vehicles[core.state.vehicles.first(above)].value.wheels) {
            if (wheel.ground == ground) press_on_ground(core, above, wheel, false);
        }
    }
    return outcome;
}

} // namespace sinew
