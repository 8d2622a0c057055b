#include "balance/balance.hpp"
#include "link/ticking.hpp"
#include "ragdoll.hpp"

#include <algorithm>

// Ragdoll: being hit, and getting over it.

namespace sinew {
namespace {

// Seconds.
constexpr float recovery_time = 0.75F; ///< From the greatest weakness.
constexpr float reaction_time = 1.3F;
constexpr float fading_time = 0.3F; ///< At its end, back to the animation.
constexpr float showing_time = 0.05F;

// As multiples of the figure's natural speed.
constexpr float stunning_speed = 0.08F; ///< That a hit must give a limb to weaken it fully.
constexpr float fastest_part = 3;       ///< What a hit gives one part. The rest goes to those that it hangs from.
/// Of a part's weakness, what its neighbours get.
constexpr float spreading_share = 0.85F;

} // namespace

void Ragdoll::hit(std::uint32_t part, glm::vec3 impulse, std::optional<glm::vec3> point) {
    const Physique& physique = model_.physique;
    const float size = glm::length(impulse);
    if (size == 0) return;
    if (state_.rising && state_.parts[0].mode == RagdollMode::Balanced &&
        size > physique.mass * fastest_stagger(physique, state_.assist)) {
        const bool by_clip = std::exchange(state_.rising, std::nullopt)->by_clip;
        state_.reaction.reset();
        take_on_modes(acting_modes(), 0, 0, state_.weight);
        if (by_clip) stop_rising_clip(fading_time);
    } else if (!is_dynamic_by_mode(0)) {
        const bool reacts = std::exchange(state_.reaction, reaction_time).has_value();
        if (!reacts) take_on_modes(acting_modes(), 0, 0);
        for (std::uint32_t i = 0; i < model_.part_count() && reacts; ++i) {
            if (pose_.bones[i].simulated && !is_dynamic_by_mode(i)) state_.parts[i].weight.head_for(1, showing_time);
        }
    }
    weaken_around(part, size);

    const WorldCore& world = core_.world_core;
    const auto takes = [&](std::uint32_t i) {
        return pose_.bones[i].simulated && core_.is_enabled(state_.parts[i].body);
    };
    const auto holds = [&](JointId joint) {
        return core_.world.contains(joint) && world.state.joint_acts(joint.index());
    };
    // A figure that cannot fall takes no more than it could have caught.
    float left = is_dynamic_by_mode(0) ? size : std::min(size, physique.mass * fastest_stagger(physique, 1));
    for (std::uint32_t i = part; left > 0 && takes(i); i = model_.bones[i].parent) {
        const bool passes_on = i != 0 && holds(state_.parts[i].joint) && takes(model_.bones[i].parent);
        const float given = passes_on ? std::min(left, physique.parts[i].mass * fastest_part * physique.speed()) : left;
        const BodyId body = state_.parts[i].body;
        const glm::vec3 share = impulse * (given / size);
        core_.note(point && i == part ? core_.world.add_impulse_at(body, share, *point)
                                      : core_.world.add_impulse(body, share));
        left -= given;
        if (!passes_on) break;
    }
}

void Ragdoll::weaken_around(std::uint32_t part, float impulse) {
    const Physique& physique = model_.physique;
    float mass = 0;
    for (std::uint32_t i = part; i < model_.part_count(); ++i)
        mass += model_.hangs_from(i, part) ? physique.parts[i].mass : 0;
    // A light limb is stunned by a blow that the rest of the figure hardly feels.
    const float stunning = stunning_speed * physique.speed();
    const float in_limb = std::min(impulse / (mass * stunning), 1.0F);
    const float in_figure = std::min(2 * impulse / (physique.mass * stunning), in_limb);
    for (std::uint32_t i = 0; i < model_.part_count(); ++i) {
        if (!pose_.bones[i].simulated || view().acting_mode(i) == RagdollMode::Limp) continue;
        float weakness = model_.hangs_from(i, part) || i == model_.bones[part].parent ? in_limb : in_figure;
        // Parents come first, so the later of two parts is never above the other.
        for (std::uint32_t a = i, b = part; a != b; weakness *= spreading_share) {
            std::uint32_t& later = a > b ? a : b;
            later = model_.bones[later].parent;
        }
        state_.parts[i].weakness = std::max(state_.parts[i].weakness, weakness);
    }
}

void Ragdoll::recover(float dt) {
    for (PartState& part : state_.parts) part.weakness = std::max(part.weakness - dt / recovery_time, 0.0F);
    if (!state_.reaction) return;
    for (std::uint32_t i = 0; i < model_.part_count() && *state_.reaction <= fading_time; ++i) {
        if (pose_.bones[i].simulated && !is_dynamic_by_mode(i) && *state_.reaction > 0)
            state_.parts[i].weight.head_for(0, *state_.reaction);
    }
    state_.reaction = std::max(*state_.reaction - dt, 0.0F);
}

void Ragdoll::end_reaction() {
    state_.reaction.reset();
    settle(core_, take_on_modes(acting_modes(), 0, showing_time), Steering::Teleport);
}

} // namespace sinew
