#include "character_runner.hpp"

#include "bodies/runaways.hpp"
#include "contacts/collision_rules.hpp"
#include "contacts/contacts.hpp"
#include "shapes/shape_data.hpp"
#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

backend::Character for_backend(const WorldState& state, const CharacterRecord& record) {
    const BodyConfig& body = state.bodies[record.body].config;
    return {.body = record.body,
            .radius = record.radius,
            .height = record.current_height(),
            .max_slope = record.max_slope,
            .step_height = record.step_height,
            .snap_distance = record.snap_distance,
            .mass = *body.mass,
            .strength = record.strength,
            .gravity = state.physics.gravity * body.gravity_factor,
            .walk_velocity = record.walk_velocity,
            .motion = record.motion};
}

/// Stores the character's new motion and ground.
void take_result(WorldCore& core, const backend::Character& moved) {
    WorldState& state = core.state;
    const std::uint32_t index = state.bodies[moved.body].character;
    CharacterRecord record = state.characters[index];
    record.motion = moved.motion;
    record.ground_body = {};
    record.ground_material = {};
    if (moved.ground_body != backend::no_body) {
        const BodyConfig& ground = state.bodies[moved.ground_body].config;
        record.ground_body = core.body_id(moved.ground_body);
        record.ground_material = material_at(ground.shape, moved.ground_surface, ground.material);
    }
    // An edit marks the record for the next snapshot, which a character that stands still should not cost.
    if (record != state.characters[index]) state.characters.edit(index) = std::move(record);
    recheck_contacts_of(core, moved.body);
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
        if (!stopped && state.bodies[body].config.enabled)
            characters.push_back(for_backend(state, state.characters[index]));
    });
    // Characters block each other, so the order in which they move is part of the result.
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
    const bool layers_meet =
        state.layers[static_cast<std::size_t>(core.layer_of(pair.a))].contains(core.layer_of(pair.b));
    return layers_meet && !is_excepted(state, pair.a, pair.b) ? Separated : Filtered;
}

} // namespace sinew
