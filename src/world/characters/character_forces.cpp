#include "character_forces.hpp"

#include "world_core.hpp"

#include <algorithm>

namespace sinew {

void begin_character_forces(WorldCore& core) {
    const WorldState& state = core.state;
    CharacterForces& forces = core.scratch.character_forces;
    forces.bodies.clear();
    forces.layers = {};
    forces.sums.clear();
    if (state.forces.edges().count() == 0) return;
    state.characters.for_each([&](std::uint32_t index) {
        const std::uint32_t body = state.characters[index].body;
        if (!feels_forces(core, body)) return;
        forces.bodies.push_back(body);
        forces.layers = forces.layers.with(core.layer_of(body));
    });
    if (!forces.bodies.empty()) forces.sums.resize(state.characters.slot_count(), glm::vec3(0));
}

bool feels_forces(const WorldCore& core, std::uint32_t body) {
    if (body == no_index) return false;
    const BodyRecord& record = core.state.bodies[body];
    return record.character != no_index && record.config.enabled &&
           core.state.characters[record.character].feels_forces;
}

void sample_character(const WorldCore& core, std::uint32_t body, ForceSample& sample) {
    const BodyRecord& record = core.state.bodies[body];
    sample.mass.inverse_mass = 1 / *record.config.mass;
    sample.state.linear_velocity = core.state.characters[record.character].motion.free_velocity;
    sample.state.angular_velocity = glm::vec3(0);
}

float solid_share(const WorldCore& core, std::uint32_t body) {
    const BodyConfig& config = core.state.bodies[body].config;
    return static_cast<float>(*config.mass / config.material->density / ShapeData::of(config.shape)->solid.amount);
}

void add_character_force(WorldCore& core, std::uint32_t body, glm::vec3 force) {
    core.scratch.character_forces.sums[core.state.bodies[body].character] += force;
}

glm::vec3 forced_acceleration(const WorldCore& core, std::uint32_t character) {
    // m/s^2. It reaches any speed limit within a tick, and its square is still well within a float.
    constexpr double largest_acceleration = 1e12;
    const std::vector<glm::vec3>& sums = core.scratch.character_forces.sums;
    if (sums.empty()) return glm::vec3(0);
    const double mass = *core.state.bodies[core.state.characters[character].body].config.mass;
    const glm::dvec3 acceleration = glm::dvec3(sums[character]) / mass;
    return acceleration / std::max(1.0, glm::length(acceleration) / largest_acceleration);
}

} // namespace sinew
