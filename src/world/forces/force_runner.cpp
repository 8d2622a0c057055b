#include "force_runner.hpp"

#include "blasts.hpp"
#include "bodies/mass.hpp"
#include "checks.hpp"
#include "force_laws.hpp"
#include "force_targets.hpp"
#include "maths.hpp"
#include "recording/recorder.hpp"
#include "substeps.hpp"
#include "world_core.hpp"

#include <algorithm>
#include <cfloat>

namespace sinew {
namespace {

ForceSample without_velocity(ForceSample sample) {
    sample.state.linear_velocity = sample.state.angular_velocity = glm::vec3(0);
    return sample;
}

/// How far the rounding of its ends' poses can move a spring's force and torque. It is the stiffness times a few float
/// steps of the length or angle.
std::pair<float, float> rounding_error(const Spring& spring, const ForceSample& a, const ForceSample& b) {
    const float levers = glm::length(spring.point_a) + glm::length(spring.point_b);
    return {spring.stiffness * 2 * FLT_EPSILON * (glm::length(a.mass.center) + glm::length(b.mass.center) + levers), 0};
}

std::pair<float, float> rounding_error(const AngularSpring& spring, const ForceSample& /*a*/,
                                       const ForceSample& /*b*/) {
    return {0, spring.stiffness * 16 * FLT_EPSILON};
}

/// Closes the world to changes for a scope, which a user's function may leave by an exception.
class InForceFunction {
public:
    explicit InForceFunction(WorldCore& core) : core_(core) { core_.in_force_function = true; }
    ~InForceFunction() { core_.in_force_function = false; }

private:
    WorldCore& core_;
};

/// Substep i of n starts at i dt / n, so the mean start is dt (n - 1) / 2n from now.
float mean_substep_start(const WorldCore& core, double dt, int collision_steps) {
    const auto* substeps = backend::find_extension<backend::Substeps>(*core.backend);
    const int count = collision_steps * (substeps != nullptr ? substeps->substeps_in(dt / collision_steps) : 1);
    return static_cast<float>(dt * (count - 1) / (2 * count));
}

/// Runs the generators of one tick, with an overload of `run` for each that is no plain field.
class ForceRunner {
public:
    ForceRunner(WorldCore& core, double dt, int collision_steps)
        : core_(core), dt_(dt), lookahead_(mean_substep_start(core, dt, collision_steps)) {}

    void run(std::uint32_t force) {
        const ForceRecord& record = core_.state.forces[force].value;
        if (!record.desc.enabled) return;
        force_ = force;
        context_ = {core_.state.physics.gravity, core_.state.clock.time(), static_cast<float>(dt_),
                    record.desc.strength};
        context_.origin = {core_.state.origin[0], core_.state.origin[1], core_.state.origin[2]};
        std::visit([&](const auto& generator) { run(generator, record.desc); }, record.desc.generator);
    }

    /// Zones overrule each other, so they run together. Characters take theirs as gravity, when they move.
    void run_gravity_zones() {
        outcome = find_zone_pulls(core_);
        for (const ZonePull& pull : core_.scratch.zone_pulls) {
            if (!is_dynamic(core_, pull.body)) continue;
            force_ = pull.zone;
            const ForceSample seen = sample(pull.body);
            const DirectionalField field{added_gravity(core_, pull.zone, seen.mass.center) * seen.gravity_factor};
            const Wrench wrench = force_of(field, seen, ForceContext());
            push(pull.body, seen.state, wrench, [&] { return wrench; });
        }
    }

    Result<> outcome;

private:
    /// A force is held over all of a tick's sub-steps. Taken at their mean position, it neither adds energy nor
    /// removes any.
    [[nodiscard]] ForceSample sample(std::uint32_t body) const {
        if (body == no_index) return {};
        const BodyConfig& config = core_.state.bodies[body].config;
        ForceSample result{core_.body_state(body), core_.backend->read_mass(body), ShapeData::of(config.shape),
                           config.gravity_factor, static_cast<float>(core_.state.forces.count_of(body))};
        if (feels_forces(core_, body)) {
            sample_character(core_, body, result);
            return result;
        }
        if (lookahead_ == 0) return result;
        Pose& pose = result.state.pose;
        const glm::quat turn = from_rotation_vector(result.state.angular_velocity * lookahead_);
        const glm::vec3 from_center = turn * (pose.position - result.mass.center);
        result.mass.center = look_ahead(result.mass.center, result.state.linear_velocity);
        pose = {result.mass.center + from_center, turn * pose.rotation};
        return result;
    }

    [[nodiscard]] glm::vec3 look_ahead(glm::vec3 center, glm::vec3 velocity) const {
        const glm::vec3 ahead = center + velocity * lookahead_;
        if (!has_substeps_) return ahead;
        // Where rounding swallows that, the force would lag and keep a float bobbing by micrometres for ever.
        return glm::mix(ahead, center + velocity * static_cast<float>(dt_), glm::equal(ahead, center));
    }

    /// `at_rest` gives the RestingLoad's wrench, and is called only if the body's sleep depends on it.
    template <class AtRest>
    void push(std::uint32_t body, const BodyState& state, const Wrench& wrench, AtRest at_rest,
              std::pair<float, float> error = {}) {
        if (!is_within(wrench.force, largest_value) || !is_within(wrench.torque, largest_value)) {
            outcome =
                bad_argument("force generator {} gave a force that is not finite, or above {:g}, which was left out",
                             force_, largest_value);
            return;
        }
        const bool is_character = feels_forces(core_, body);
        // A vehicle on its wheels touches nothing, but is held up all the same.
        const bool is_on_wheels = core_.state.vehicle_supports.first(body) != no_index;
        if (!is_character && !is_on_wheels && sleeps_by_balance(core_, body)) {
            if (is_moving(core_, body, state)) {
                core_.wake(body);
            } else {
                core_.scratch.resting_loads.push_back({body, force_, at_rest(), error.first, error.second});
            }
        }
        if (wrench.force == glm::vec3(0) && wrench.torque == glm::vec3(0)) return;
        if (is_character) {
            add_character_force(core_, body, wrench.force);
        } else {
            core_.command(body, backend::Push{.linear = wrench.force, .angular = wrench.torque, .wakes = false});
        }
        if (!core_.inspects_forces) return;
        core_.applied_forces.push_back(
            {core_.body_id(body), {core_.handle<ForceId>(core_.state.forces.edges(), force_), wrench}});
    }

    std::span<const std::uint32_t> awake_targets(const ForceDesc& desc) {
        Result<> found = find_targets(core_, desc, true, core_.scratch.targets);
        if (found) found = add_character_targets(core_, desc, core_.scratch.targets);
        // The backend's order depends on its history, and a user can see the order of these.
        if (core_.inspects_forces || std::holds_alternative<CustomForce>(desc.generator))
            std::ranges::sort(core_.scratch.targets);
        if (found) return core_.scratch.targets;
        outcome = within(text("force generator {}", force_), found.error());
        return {};
    }

    template <class Field>
    void run(const Field& field, const ForceDesc& desc) {
        for (const std::uint32_t body : awake_targets(desc)) {
            const ForceSample seen = sample(body);
            push(body, seen.state, force_of(field, seen, context_),
                 [&] { return force_of(field, without_velocity(seen), context_); });
        }
    }

    void run(const GravityZone& /*run_already*/, const ForceDesc& /*desc*/) {}

    /// A character's capsule is mostly air, and displaces only as much as its mass takes up.
    void run(const Buoyancy& fluid, const ForceDesc& desc) {
        for (const std::uint32_t body : awake_targets(desc)) {
            const ForceSample seen = sample(body);
            context_.gravity = gravity_on(core_, body, seen.mass.center);
            Buoyancy felt = fluid;
            if (feels_forces(core_, body)) felt.density *= solid_share(core_, body);
            push(body, seen.state, force_of(felt, seen, context_),
                 [&] { return force_of(felt, without_velocity(seen), context_); });
        }
    }

    void run(const Explosion& explosion, const ForceDesc& desc) {
        const double left = explosion.duration - core_.state.forces[force_].value.age;
        // The slack keeps rounding in `age` from adding a tick.
        const bool last = left <= dt_ * (1 + 1e-4);
        context_.share = explosion.duration == 0 ? 1 : static_cast<float>((last ? left : dt_) / explosion.duration);
        if (explosion.impulse_per_area == 0 && explosion.shielded_by == LayerMask()) {
            run<Explosion>(explosion, desc);
        } else {
            run_blast(explosion, desc);
        }
        core_.state.forces.edit(force_).age += dt_;
        if (last) core_.state.forces.remove(force_);
    }

    /// For an explosion whose push on one body depends on the others.
    void run_blast(const Explosion& explosion, const ForceDesc& desc) {
        std::vector<BlastPush>& pushes = core_.scratch.blast;
        pushes.clear();
        for (const std::uint32_t body : awake_targets(desc)) {
            const ForceSample seen = sample(body);
            const Result<float> exposed = exposure(core_, explosion, body, seen);
            if (!exposed) outcome = within(text("force generator {}", force_), exposed.error());
            const glm::vec3 force = force_of(explosion, seen, context_).force * exposed.value_or(0.0F);
            pushes.push_back({body, seen.mass.inverse_mass, force});
        }
        if (explosion.impulse_per_area != 0) share_through_joints(core_.state, context_, pushes);
        for (const BlastPush& each : pushes)
            push(each.body, core_.body_state(each.body), {each.force}, [&] { return Wrench{each.force}; });
    }

    /// The solver has no mass for a body whose moves are all locked, and the null backend none for any.
    [[nodiscard]] float mass_of(std::uint32_t body, const ForceSample& seen) const {
        if (seen.mass.inverse_mass > 0) return 1 / seen.mass.inverse_mass;
        return resolve_mass(desc_of(core_.state.bodies[body].config, {})).mass;
    }

    /// A tick that stopped half-way could not be recorded or rolled back, so an exception waits for its end.
    Wrench call_function(const ForceFunction& function, const ForceInput& input) {
        try {
            return function(input);
        } catch (...) {
            if (!core_.thrown_in_tick) core_.thrown_in_tick = std::current_exception();
            return {};
        }
    }

    void run(const CustomForce& custom, const ForceDesc& desc) {
        const ForceFunction& function = core_.force_functions.find(custom.name)->second;
        const InForceFunction closed(core_);
        for (const std::uint32_t body : awake_targets(desc)) {
            const ForceSample seen = sample(body);
            const Wrench given = call_function(function, {core_.handle<ForceId>(core_.state.forces.edges(), force_),
                                                          core_.body_id(body), seen.state, seen.mass.center,
                                                          mass_of(body, seen), context_.time, dt_, custom.parameters});
            // A recording cannot hold the function, so it holds the results.
            if (core_.recorder) core_.recorder->note_custom({force_, body, given});
            const Wrench wrench{given.force * desc.strength, given.torque * desc.strength};
            push(body, seen.state, wrench, [&] { return wrench; });
        }
    }

    template <class Link>
        requires(std::same_as<Link, Spring> || std::same_as<Link, AngularSpring>)
    void run(const Link& spring, const ForceDesc& /*desc*/) {
        const std::array ends = core_.state.forces[force_].body;
        if (!core_.state.are_enabled(ends)) return;
        const auto feels_it = [&](std::uint32_t body) {
            return (is_dynamic(core_, body) && is_awake(core_, body)) || feels_forces(core_, body);
        };
        const std::array feels{feels_it(ends[0]), feels_it(ends[1])};
        if (!feels[0] && !feels[1]) return;

        const std::array seen{sample(ends[0]), sample(ends[1])};
        const WrenchPair wrenches = force_of(spring, seen[0], seen[1], context_);
        for (std::size_t side = 0; side < 2; ++side) {
            if (!feels[side]) continue;
            push(
                ends[side], seen[side].state, wrenches[side],
                [&] { return force_of(spring, without_velocity(seen[0]), without_velocity(seen[1]), context_)[side]; },
                rounding_error(spring, seen[0], seen[1]));
        }
    }

    WorldCore& core_;
    double dt_;
    float lookahead_;
    bool has_substeps_ = backend::find_extension<backend::Substeps>(*core_.backend) != nullptr;
    std::uint32_t force_ = 0;
    ForceContext context_;
};

} // namespace

Result<> run_forces(WorldCore& core, double dt, int collision_steps) {
    core.thrown_in_tick = nullptr;
    core.applied_forces.clear();
    core.scratch.resting_loads.clear();
    wake_disturbed(core);
    begin_character_forces(core);
    ForceRunner runner(core, dt, collision_steps);
    runner.run_gravity_zones();
    core.state.forces.edges().for_each([&](std::uint32_t force) { runner.run(force); });
    keep_unbalanced_awake(core, static_cast<float>(dt / collision_steps));
    // By body, for the inspector to search.
    std::ranges::sort(core.applied_forces, {},
                      [](const auto& entry) { return std::pair(entry.first, entry.second.generator.index()); });
    return runner.outcome;
}

} // namespace sinew
