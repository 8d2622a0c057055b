#include "switching.hpp"

#include "body_fields.hpp"
#include "characters/characters.hpp"
#include "extensions.hpp"
#include "joints/joints.hpp"
#include "world_core.hpp"

namespace sinew {

Result<> check_query_only(const WorldCore& core, bool query_only) {
    if (query_only) SINEW_TRY(backend::require_extension<backend::QueryOnlyBodies>(*core.backend, core.backend_name));
    return {};
}

Result<> check_enabled(const WorldState& state, std::uint32_t body, std::string_view consequence) {
    if (state.bodies[body].config.enabled) return {};
    return fail(ErrorCode::InvalidState, "body {} is disabled, and so {}", body, consequence);
}

BodyVelocity velocity_to_keep(const WorldCore& core, std::uint32_t body) {
    const BodyRecord& record = core.state.bodies[body];
    if (record.target != no_index || record.character != no_index) return {};
    const BodyState state = core.body_state(body);
    return {state.linear_velocity, state.angular_velocity};
}

void finish_switch(WorldCore& core, std::uint32_t body, bool was_enabled, BodyVelocity velocity) {
    const BodyRecord& record = core.state.bodies[body];
    core.state.keep_velocity(body, {});
    core.state.motions.touch(body);
    if (record.config.motion != MotionType::Static)
        core.command(body, backend::SetVelocity{velocity.linear, velocity.angular});
    if (record.config.enabled == was_enabled) return;
    core.state.joints.for_each_of(body, [&](std::uint32_t joint) { resend_joint(core, joint); });
    core.wake_linked(body);
    if (record.character != no_index) lift_if_disabled(core, record.character);
}

Result<> World::set_character_enabled(CharacterId character, bool enabled) {
    SINEW_LET(index, core_->report(__func__, core_->find(character)));
    const BodyId body = core_->body_id(core_->state.characters[index].body);
    return set_body_field(*core_, __func__, body, &BodyConfig::enabled, enabled);
}

} // namespace sinew
