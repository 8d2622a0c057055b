#include "character_gravity.hpp"

#include "checks.hpp"
#include "maths.hpp"
#include "world_core.hpp"

namespace sinew {

glm::vec3 character_gravity(const WorldCore& core, std::uint32_t character) {
    const CharacterRecord& record = core.state.characters[character];
    const float factor = core.state.bodies[record.body].config.gravity_factor;
    if (core.scratch.zone_pulls.empty()) return core.state.physics.gravity * factor;
    // Not at the feet, which may be on the very surface that pulls.
    const glm::vec3 middle = core.state.poses[record.body].position + record.up * (record.current_height() / 2);
    // The bound is that of the world's gravity, which a zone's strength could otherwise take it far past.
    return glm::clamp(gravity_on(core, record.body, middle), -largest_length, largest_length) * factor;
}

void align_to_gravity(WorldCore& core, std::uint32_t character) {
    // m/s^2 that rounding may leave where gravities cancel.
    constexpr float least_gravity = 1e-3F;
    // Radians. A character that stands still must come to a full rest.
    constexpr float least_tilt = 1e-4F;
    const glm::vec3 gravity = character_gravity(core, character);
    if (is_within(gravity, least_gravity)) return;
    const glm::vec3 up = unit_vector(glm::vec3(0) - gravity);
    if (glm::distance(up, core.state.characters[character].up) <= least_tilt) return;
    // It fails only on a backend that has no other up, which refuses such a character when it is made.
    (void)apply(core, call::SetCharacterUp{core.handle<CharacterId>(core.state.characters, character), up});
}

} // namespace sinew
