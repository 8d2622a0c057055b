#include "characters.hpp"

#include "checks.hpp"
#include "world_core.hpp"

// The calls that give a character a velocity other than its walk.

namespace sinew {
namespace {

/// m/s away from its ground, below which a character stays on it.
constexpr float least_lift_off = 1e-3F;

bool stays_grounded(const CharacterState& now, glm::vec3 velocity) {
    return now.ground == GroundState::Grounded && glm::dot(velocity - now.ground_velocity, now.up) <= least_lift_off;
}

glm::vec3 within_speed_limit(const WorldState& state, glm::dvec3 velocity) {
    const double speed = glm::length(velocity);
    const double limit = state.physics.max_linear_speed;
    return speed > limit ? velocity * (limit / speed) : velocity;
}

/// Gives it a free velocity that lasts until friction or an obstacle takes it. Its body shows the change at once.
void coast(WorldCore& core, std::uint32_t index, glm::vec3 free_velocity, glm::vec3 shown) {
    const CharacterState now = character_state(core, index);
    if (!stays_grounded(now, free_velocity)) leave_ground(core, index, free_velocity);
    CharacterRecord& record = core.state.characters.edit(index);
    record.motion.free_velocity = free_velocity;
    record.motion.coasting = true;
    core.command(record.body, backend::SetVelocity{shown, core.backend->read_body(record.body).angular_velocity});
}

} // namespace

Result<bool> apply(WorldCore& core, const call::Jump& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_positive("the speed", call.speed, core.state.physics.max_linear_speed));
    const CharacterState now = character_state(core, index);
    if (now.ground != GroundState::Grounded) return false;
    // It keeps the velocity of a moving platform, and of a skid.
    const backend::CharacterMotion motion = core.state.characters[index].motion;
    glm::vec3 kept = now.ground_velocity;
    if (motion.coasting) kept = motion.free_velocity + now.up * glm::dot(kept - motion.free_velocity, now.up);
    leave_ground(core, index, kept + now.up * call.speed);
    core.state.characters.edit(index).motion.coasting = motion.coasting;
    return true;
}

Result<> apply(WorldCore& core, const call::Launch& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_character_speed(core.state, "the velocity", call.velocity));
    const CharacterState now = character_state(core, index);
    leave_ground(core, index, call.velocity);
    // Such a throw has no landing to end it, so friction does.
    const bool goes_along = call.velocity != now.up * glm::dot(call.velocity, now.up);
    if (goes_along && stays_grounded(now, call.velocity) &&
        backend::find_extension<backend::CharacterDynamics>(*core.backend) != nullptr) {
        core.state.characters.edit(index).motion.coasting = true;
    }
    return {};
}

Result<> apply(WorldCore& core, const call::AddCharacterImpulse& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_vector("the impulse", call.impulse));
    SINEW_TRY(check_character_dynamics(core));
    if (call.impulse == glm::vec3(0)) return {};
    const WorldState& state = core.state;
    const CharacterRecord& record = state.characters[index];
    const CharacterState now = character_state(core, index);
    const glm::dvec3 gain = glm::dvec3(call.impulse) / static_cast<double>(*state.bodies[record.body].config.mass);
    coast(core, index, within_speed_limit(state, glm::dvec3(record.motion.free_velocity) + gain),
          within_speed_limit(state, glm::dvec3(now.velocity) + gain));
    return {};
}

Result<> apply(WorldCore& core, const call::SetCharacterVelocity& call) {
    SINEW_LET(index, core.find(call.character));
    SINEW_TRY(check_character_speed(core.state, "the velocity", call.velocity));
    SINEW_TRY(check_character_dynamics(core));
    coast(core, index, call.velocity - core.state.characters[index].walk_velocity, call.velocity);
    return {};
}

} // namespace sinew
