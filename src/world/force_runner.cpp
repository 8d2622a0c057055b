#include "force_runner.hpp"

#include "checks.hpp"
#include "force_laws.hpp"
#include "maths.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

bool is_spring(const WorldState& state, std::uint32_t force) {
    return state.forces[force].body != std::array{no_index, no_index};
}

/// Whether the body is near enough for a generator that has a reach of its own.
bool within_reach(const WorldCore& core, const Generator& generator, std::uint32_t body) {
    if (const auto* explosion = std::get_if<Explosion>(&generator)) {
        return glm::distance(core.backend->read_mass(body).center, explosion->center) < explosion->radius;
    }
    if (const auto* vortex = std::get_if<Vortex>(&generator)) {
        const glm::vec3 offset = core.backend->read_mass(body).center - vortex->center;
        return glm::length(glm::cross(offset, unit_vector(vortex->axis))) < vortex->radius;
    }
    const auto* fluid = std::get_if<Buoyancy>(&generator);
    if (fluid == nullptr) return true;
    const ShapeData* shape = ShapeData::of(core.state.bodies[body].config.shape);
    return shape != nullptr &&
           glm::dot(unit_vector(fluid->up), core.state.poses[body].position) - shape->radius < fluid->level;
}

/// The dynamic bodies that a field acts on, in no fixed order.
void find_targets(const WorldCore& core, const ForceDesc& desc, bool awake_only, std::vector<std::uint32_t>& found) {
    const WorldState& state = core.state;
    found.clear();
    const auto* explosion = std::get_if<Explosion>(&desc.generator);
    backend::Query query{.layers = desc.layers, .triggers = true, .awake_only = awake_only};
    if (desc.volume) {
        query.shape = &desc.volume->shape;
        query.start = {desc.volume->pose.position, normalized(desc.volume->pose.rotation)};
        core.backend->overlap(query, found);
    } else if (desc.bodies) {
        for (const BodyId body : *desc.bodies) {
            if (!core.holds(state.bodies, body) || (awake_only && core.backend->read_body(body.index()).asleep))
                continue;
            found.push_back(body.index());
        }
    } else if (explosion != nullptr) {
        const Shape ball = Sphere{explosion->radius};
        query.shape = &ball;
        query.start.position = explosion->center;
        core.backend->overlap(query, found);
    } else if (awake_only) {
        core.backend->awake_bodies(found);
    } else {
        state.bodies.for_each([&](std::uint32_t body) { found.push_back(body); });
    }
    std::erase_if(found, [&](std::uint32_t body) {
        return state.bodies[body].config.motion != MotionType::Dynamic || !desc.layers.contains(core.layer_of(body)) ||
               (desc.volume && desc.bodies && !std::ranges::binary_search(*desc.bodies, core.body_id(body))) ||
               !within_reach(core, desc.generator, body);
    });
}

class ForceRunner {
public:
    ForceRunner(WorldCore& core, double dt, int collision_steps)
        : core_(core), dt_(dt), lead_(static_cast<float>(dt * (collision_steps - 1) / (2 * collision_steps))) {}

    void run(std::uint32_t force) {
        const ForceRecord& record = core_.state.forces[force].value;
        if (!record.desc.enabled) return;
        force_ = force;
        wakes_ = record.desc.keeps_awake;
        context_ = {core_.state.physics.gravity, core_.state.clock.time(), static_cast<float>(dt_),
                    record.desc.strength};
        std::visit([&](const auto& generator) { run(generator, record.desc); }, record.desc.generator);
    }

    Result<> outcome;

private:
    /// A force is held over all of a tick's sub-steps. Taken at their mean position, it neither adds energy nor
    /// removes any.
    [[nodiscard]] ForceSample sample(std::uint32_t body) const {
        if (body == no_index) return {};
        const BodyConfig& config = core_.state.bodies[body].config;
        ForceSample result{core_.body_state(body), core_.backend->read_mass(body), ShapeData::of(config.shape),
                           config.gravity_factor};
        if (lead_ == 0) return result;
        Pose& pose = result.state.pose;
        const glm::quat turn = from_rotation_vector(result.state.angular_velocity * lead_);
        const glm::vec3 from_center = turn * (pose.position - result.mass.center);
        result.mass.center += result.state.linear_velocity * lead_;
        pose = {result.mass.center + from_center, turn * pose.rotation};
        return result;
    }

    void push(std::uint32_t body, const Wrench& wrench) {
        if (!is_within(wrench.force, largest_value) || !is_within(wrench.torque, largest_value)) {
            outcome =
                bad_argument("force generator {} gave a force that is not finite, or above {:g}, which was left out",
                             force_, largest_value);
            return;
        }
        if (wrench.force == glm::vec3(0) && wrench.torque == glm::vec3(0)) return;
        core_.command(body, backend::Push{.linear = wrench.force, .angular = wrench.torque, .wakes = wakes_});
        if (!core_.inspects_forces) return;
        core_.applied_forces.push_back(
            {core_.body_id(body), {core_.handle<ForceId>(core_.state.forces.edges(), force_), wrench}});
    }

    template <class Law>
    void run_field(const ForceDesc& desc, Law law) {
        std::vector<std::uint32_t>& bodies = core_.scratch.targets;
        find_targets(core_, desc, !wakes_, bodies);
        for (const std::uint32_t body : bodies) push(body, law(body));
    }

    template <class Field>
    void run(const Field& field, const ForceDesc& desc) {
        run_field(desc, [&](std::uint32_t body) { return force_of(field, sample(body), context_); });
    }

    void run(const Explosion& explosion, const ForceDesc& desc) {
        const double left = explosion.duration - core_.state.forces[force_].value.age;
        const bool last = left <= dt_ * (1 + 1e-4);
        context_.share = explosion.duration == 0 ? 1 : static_cast<float>((last ? left : dt_) / explosion.duration);
        wakes_ = true;
        run<Explosion>(explosion, desc);
        core_.state.forces.edit(force_).age += dt_;
        if (last) core_.state.forces.remove(force_);
    }

    void run(const CustomForce& custom, const ForceDesc& desc) {
        const ForceFunction& function = core_.force_functions.find(custom.name)->second;
        run_field(desc, [&](std::uint32_t body) {
            const ForceSample seen = sample(body);
            const Wrench wrench = function({core_.body_id(body), seen.state, seen.mass.center,
                                            1 / seen.mass.inverse_mass, context_.time, dt_, custom.parameters});
            return Wrench{wrench.force * desc.strength, wrench.torque * desc.strength};
        });
    }

    template <class Link>
        requires(std::same_as<Link, Spring> || std::same_as<Link, AngularSpring>)
    void run(const Link& spring, const ForceDesc& /*desc*/) {
        const std::array ends = core_.state.forces[force_].body;
        const std::array samples{sample(ends[0]), sample(ends[1])};
        const WrenchPair wrenches = force_of(spring, samples[0], samples[1], context_);
        const bool keeps_awake = wakes_;
        for (std::size_t side = 0; side < 2; ++side) {
            if (ends[side] == no_index || core_.state.bodies[ends[side]].config.motion != MotionType::Dynamic) continue;
            // An end that is merely awake does not wake the other, or neither could be the first to sleep.
            const BodyState& other = samples[1 - side].state;
            const float restless = samples[1 - side].mass.inverse_mass == 0 ? 0 : core_.state.physics.sleep_speed;
            wakes_ = keeps_awake || glm::length(other.linear_velocity) + glm::length(other.angular_velocity) > restless;
            if (wakes_ || !samples[side].state.asleep) push(ends[side], wrenches[side]);
        }
    }

    WorldCore& core_;
    double dt_;
    float lead_;
    std::uint32_t force_ = 0;
    bool wakes_ = false;
    ForceContext context_;
};

} // namespace

Result<> run_forces(WorldCore& core, double dt, int collision_steps) {
    core.applied_forces.clear();
    ForceRunner runner(core, dt, collision_steps);
    core.state.forces.edges().for_each([&](std::uint32_t force) { runner.run(force); });
    std::ranges::sort(core.applied_forces, {},
                      [](const auto& entry) { return std::pair(entry.first, entry.second.generator.index()); });
    return runner.outcome;
}

void wake_targets(WorldCore& core, std::uint32_t force) {
    const auto& edge = core.state.forces[force];
    if (!edge.value.desc.enabled) return;
    std::vector<std::uint32_t> bodies(edge.body.begin(), edge.body.end());
    if (!is_spring(core.state, force)) find_targets(core, edge.value.desc, false, bodies);
    for (const std::uint32_t body : bodies) core.wake(body);
}

} // namespace sinew
