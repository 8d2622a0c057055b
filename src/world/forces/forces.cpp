#include "forces.hpp"

#include "checks.hpp"
#include "content_hasher.hpp"
#include "force_targets.hpp"
#include "forces/force_checks.hpp"
#include "gravity/gravity_zone.hpp"
#include "netcode/game_ids.hpp"
#include "sort_unique.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

using Ends = std::array<std::uint32_t, 2>;

/// What check_force cannot know: that the bodies and the custom function exist. Returns a spring's two bodies.
Result<Ends> check_in_world(const WorldCore& core, const ForceDesc& desc) {
    SINEW_TRY(check_force(desc));
    const auto* custom = std::get_if<CustomForce>(&desc.generator);
    if (custom != nullptr && !core.force_functions.contains(custom->name)) {
        return fail(ErrorCode::NotFound, "no force is defined as \"{}\"; call define_force first", custom->name);
    }
    if (desc.bodies) {
        for (const BodyId body : *desc.bodies) SINEW_TRY(core.find(body));
    }
    if (const std::optional<BodyId> carrier = zone_carrier(desc.generator)) SINEW_TRY(core.find(*carrier));
    const auto ends = spring_ends(desc.generator);
    return ends ? core.find_ends((*ends)[0], (*ends)[1]) : Ends{no_index, no_index};
}

/// Sorted for find_targets' binary search, and unique so that no body is pushed twice.
ForceDesc with_sorted_bodies(ForceDesc desc) {
    if (desc.bodies) sort_unique(*desc.bodies);
    return desc;
}

std::uint64_t content_of(const ForceDesc& desc) {
    ContentHasher hasher;
    hasher(desc);
    return hasher.digest();
}

void destroy_force(WorldCore& core, std::uint32_t force) {
    wake_targets(core, force);
    core.state.forces.remove(force);
}

/// The water or air of an environment. The wind is a fresh breeze, at the foot of force 5 on the Beaufort scale.
std::optional<Generator> medium_of(Environment environment) {
    if (environment == Environment::Underwater) return Buoyancy{.level = infinity};
    if (environment == Environment::Windy) return Wind{.velocity = {8, 0, 0}, .turbulence = 3};
    return std::nullopt;
}

} // namespace

Result<ForceId> apply(WorldCore& core, const call::CreateForce& call) {
    SINEW_LET(ends, check_in_world(core, call.desc));
    SINEW_LET(force, slot_for(core.state, "force generator", core.state.forces.edges(), call.desc.game_id));
    if (force >= most_slots) {
        return fail(ErrorCode::LimitReached, "a world holds at most {} force generators", most_slots);
    }
    core.state.forces.add_at(force, ends[0], ends[1], {with_sorted_bodies(call.desc)});
    wake_targets(core, force);
    return core.handle<ForceId>(core.state.forces.edges(), force);
}

Result<> apply(WorldCore& core, const call::DestroyForce& call) {
    SINEW_LET(force, core.find(call.force));
    destroy_force(core, force);
    return {};
}

Result<> apply(WorldCore& core, const call::ChangeForce& call) {
    SINEW_LET(force, core.find(call.force));
    const Result<Ends> ends = check_in_world(core, call.desc);
    if (!ends) return within(text("force generator {}", force), ends.error());
    const auto& edge = core.state.forces[force];
    if (*ends != edge.body) return bad_argument("a spring's ends cannot change; destroy it and create another");
    SINEW_TRY(check_same_game_id(core.state, force, call.desc.game_id));
    ForceDesc desc = with_sorted_bodies(call.desc);
    desc.game_id = edge.value.desc.game_id;
    // The hash of a handle leaves out its generation, so it cannot tell a body from the last one at its index.
    const ForceDesc& old = edge.value.desc;
    if (desc.bodies == old.bodies && zone_carrier(desc.generator) == zone_carrier(old.generator) &&
        content_of(desc) == content_of(old))
        return {};

    wake_targets(core, force);
    ForceRecord& record = core.state.forces.edit(force);
    const auto* explosion = std::get_if<Explosion>(&desc.generator);
    record = {.desc = desc, .age = explosion != nullptr && record.age < explosion->duration ? record.age : 0};
    wake_targets(core, force);
    return {};
}

Result<ForceId> apply(WorldCore& core, const call::SetEnvironment& call) {
    SINEW_TRY(check_enum("the environment", call.environment, Environment::Windy));
    PhysicsSettings physics = core.state.physics;
    // The surface gravity of the Moon and of the Earth, in m/s^2.
    physics.gravity = {0, call.environment == Environment::Moon ? -1.62F : -9.81F, 0};
    if (call.environment == Environment::Space) physics.gravity.y = 0;
    SINEW_TRY(apply(core, physics));

    ForceId& medium = core.state.environment;
    if (core.holds(core.state.forces.edges(), medium)) destroy_force(core, medium.index());
    medium = {};
    if (const std::optional<Generator> generator = medium_of(call.environment)) {
        SINEW_LET(created, apply(core, call::CreateForce{{.generator = *generator}}));
        medium = created;
    }
    return medium;
}

void destroy_springs_of(WorldCore& core, std::uint32_t body) {
    for (const std::uint32_t force : core.state.forces.edges_of(body)) destroy_force(core, force);
}

} // namespace sinew
