#include "impulses.hpp"

#include "collision_rules.hpp"
#include "extensions.hpp"
#include "world_core.hpp"

#include <sinew/backend_contacts.hpp>

namespace sinew {

Result<glm::vec3> contact_impulse(const WorldCore& core, std::uint32_t body, std::uint32_t other) {
    const std::uint32_t edge = core.state.touches.find(body, other);
    if (edge == no_index) return glm::vec3(0);
    SINEW_LET(impulses, backend::require_extension<backend::ContactImpulses>(*core.backend, core.backend_name));
    const glm::vec3 on_higher = impulses->contact_impulse(pair_of(body, other), core.state.clock.run_dt)
                                    .value_or(core.state.touches[edge].value.resting_impulse);
    // Subtracting keeps zeros positive.
    return body > other ? on_higher : glm::vec3(0) - on_higher;
}

void keep_resting_impulses(WorldCore& core, std::span<const std::uint32_t> sleepers) {
    if (sleepers.empty()) return;
    const auto* impulses = backend::find_extension<backend::ContactImpulses>(*core.backend);
    if (impulses == nullptr) return;
    PairGraph<Touch>& touches = core.state.touches;
    for (const std::uint32_t body : sleepers) {
        touches.for_each_of(body, [&](std::uint32_t edge) {
            const std::optional solved =
                impulses->contact_impulse(pair_of(body, touches[edge].other(body)), core.state.clock.run_dt);
            if (solved && *solved != touches[edge].value.resting_impulse) touches.edit(edge).resting_impulse = *solved;
        });
    }
}

} // namespace sinew
