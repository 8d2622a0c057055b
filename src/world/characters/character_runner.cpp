#include "character_runner.hpp"

#include "bodies/runaways.hpp"
#include "character_forces.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contacts.hpp"
#include "gravity/character_gravity.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

/// Whether it touches only static solids, of whose contacts no event is wanted.
bool has_quiet_contacts(const WorldState& state, std::uint32_t body) {
    bool quiet = !state.event_settings.persist && !state.bodies[body].config.persist_events;
    state.touches.for_each_of(body, [&](std::uint32_t touch) {
        const BodyConfig& other = state.bodies[state.touches[touch].other(body)].config;
        quiet &= other.motion == MotionType::Static && !other.trigger && !other.persist_events;
    });
    return quiet;
}

backend::Character for_backend(const WorldCore& core, std::uint32_t index) {
    const WorldState& state = core.state;
    const CharacterRecord& record = state.characters[index];
    const BodyConfig& body = state.bodies[record.body].config;
    return {.body = record.body,
            .radius = record.radius,
            .height = record.current_height(),
            .max_slope = record.max_slope,
            .step_height = record.step_height,
            .snap_distance = record.snap_distance,
            .mass = *body.mass,
            .strength = record.strength,
            .gravity = character_gravity(core, index),
            .walk_velocity = record.walk_velocity,
            .motion = record.motion,
            .up = record.up,
            .acceleration = record.feels_forces ? forced_acceleration(core, index) : glm::vec3(0),
            .may_idle = record.walk_velocity == glm::vec3(0) && has_quiet_contacts(state, record.body)};
}

/// Stores the character's new motion and ground.
void take_result(WorldCore& core, const backend::Character& moved) {
    WorldState& state = core.state;
    if (moved.idle) return;
    const std::uint32_t index = state.bodies[moved.body].character;
    BodyId ground_body;
    MaterialRef ground_material;
    if (moved.ground_body != backend::no_body) {
        const BodyConfig& ground = state.bodies[moved.ground_body].config;
        ground_body = core.body_id(moved.ground_body);
        ground_material = material_at(ground.shape, moved.ground_surface, ground.material);
    }
    // An edit marks the record for the next snapshot, which a character that stands still should not cost.
    const CharacterRecord& old = state.characters[index];
    if (moved.motion != old.motion || ground_body != old.ground_body || ground_material != old.ground_material) {
        CharacterRecord& record = state.characters.edit(index);
        record.motion = moved.motion;
        record.ground_body = ground_body;
        record.ground_material = std::move(ground_material);
    }
    recheck_contacts_of(core, moved.body);
}

/// Whether that is the body of a character whose contacts were left out of this tick, as they are all the same.
bool is_idle(const WorldCore& core, std::uint32_t body) {
    const std::vector<backend::Character>& all = core.scratch.characters;
    const auto found = std::ranges::lower_bound(all, body, {}, &backend::Character::body);
    return found != all.end() && found->body == body && found->idle;
}

} // namespace

void move_characters(WorldCore& core, double dt) {
    const WorldState& state = core.state;
    std::vector<backend::Character>& characters = core.scratch.characters;
    core.scratch.character_contacts.clear();
    if (state.characters.count() == 0) return;

    characters.clear();
    state.characters.for_each([&](std::uint32_t index) {
        const std::uint32_t body = state.characters[index].body;
        // One that was stopped as a runaway stays so until it is teleported back.
        const bool stopped =
            state.bodies[body].reported_asleep && !is_in_bounds(state.physics, state.poses[body].position);
        if (stopped || !state.bodies[body].config.enabled) return;
        if (state.characters[index].aligns_to_gravity) align_to_gravity(core, index);
        characters.push_back(for_backend(core, index));
    });
    // Characters block each other, so the order in which they move is part of the result.
    if (!std::ranges::is_sorted(characters, {}, &backend::Character::body))
        std::ranges::sort(characters, {}, &backend::Character::body);
    core.backend->move_characters(characters, dt, core.scratch.character_contacts);
    for (const backend::Character& moved : characters) take_result(core, moved);
}

std::span<backend::FoundContact> with_character_contacts(WorldCore& core, std::span<backend::FoundContact> found) {
    std::vector<backend::FoundContact>& all = core.scratch.character_contacts;
    if (all.empty()) return found;
    all.insert(all.end(), found.begin(), found.end());
    return all;
}

std::optional<backend::PairStatus> character_pair_status(const WorldCore& core, backend::BodyPair pair,
                                                         std::span<const backend::FoundContact> found) {
    using enum backend::PairStatus;
    const WorldState& state = core.state;
    if (state.characters.count() == 0) return {};
    const BodyRecord& a = state.bodies[pair.a];
    const BodyRecord& b = state.bodies[pair.b];
    if ((a.character == no_index && b.character == no_index) || a.config.trigger || b.config.trigger) return {};
    if (std::ranges::binary_search(found, pair, {}, &backend::FoundContact::pair)) return Touching;
    if ((a.config.motion == MotionType::Static && is_idle(core, pair.b)) ||
        (b.config.motion == MotionType::Static && is_idle(core, pair.a))) {
        return Touching;
    }
    const bool layers_meet =
        state.layers[static_cast<std::size_t>(core.layer_of(pair.a))].contains(core.layer_of(pair.b));
    return layers_meet && !is_excepted(state, pair.a, pair.b) ? Separated : Filtered;
}

} // namespace sinew
