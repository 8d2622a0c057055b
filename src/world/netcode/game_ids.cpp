#include "game_ids.hpp"

#include "world_core.hpp"

#include <algorithm>

namespace sinew {
namespace {

void for_each_store_with_ids(WorldState& state, auto visit) {
    visit(state.bodies);
    visit(state.joints);
    visit(state.forces);
    visit(state.characters);
    visit(state.cloths);
    visit(state.level);
}

template <class Id, class Slots>
Id handle_with_id(const WorldCore& core, const Slots& store, std::uint32_t game_id) {
    // For the id 0 this wraps round, to a slot that is never reserved.
    const std::uint32_t index = game_id - 1;
    return store.is_reserved(index) && store.alive(index) ? core.handle<Id>(store, index) : Id();
}

template <class Id>
Result<std::uint32_t> read_game_id(const WorldCore& core, Id id) {
    return core.read("game_id", id, [&](std::uint32_t index) { return game_id_at(core.state, index); });
}

} // namespace

Result<> check_max_game_id(std::uint32_t max_game_id) {
    if (max_game_id <= most_game_ids) return {};
    return bad_argument("max_game_id is {}, but must be at most {}", max_game_id, most_game_ids);
}

void reserve_game_ids(WorldState& state) {
    for_each_store_with_ids(state, [&](auto& objects) { objects.reserve_first(state.max_game_id); });
}

Result<> check_saved_game_ids(WorldState& state) {
    SINEW_TRY(check_max_game_id(state.max_game_id));
    reserve_game_ids(state);
    bool valid = true;
    for_each_store_with_ids(state, [&](const auto& objects) { valid &= store_of(objects).frees_no_reserved_slot(); });
    state.forces.edges().for_each(
        [&](std::uint32_t force) { valid &= state.forces[force].value.desc.game_id == game_id_at(state, force); });
    state.characters.for_each([&](std::uint32_t character) {
        valid &= game_id_at(state, state.characters[character].body) == game_id_at(state, character);
    });
    if (valid) return {};
    return bad_argument("its objects are not in the places that their game ids give them");
}

Result<> check_game_id(const WorldGlobals& world, std::uint32_t game_id) {
    if (game_id <= world.max_game_id) return {};
    return bad_argument("game_id is {}, above the world's max_game_id of {}; raise that as you create the world",
                        game_id, world.max_game_id);
}

Result<> check_same_game_id(const WorldGlobals& world, std::uint32_t index, std::uint32_t game_id) {
    if (game_id == 0 || game_id == game_id_at(world, index)) return {};
    return bad_argument("game_id cannot change from {} to {}; destroy the object and create another",
                        game_id_at(world, index), game_id);
}

std::vector<std::array<std::uint32_t, 2>> in_order_of_body(std::vector<std::array<std::uint32_t, 2>> pairs) {
    for (auto& [a, b] : pairs) {
        if (a > b) std::swap(a, b);
    }
    std::ranges::sort(pairs);
    return pairs;
}

std::vector<KinematicTarget> hashed_targets(const WorldGlobals& world) {
    std::vector<KinematicTarget> targets = world.targets;
    if (world.max_game_id != 0) std::ranges::sort(targets, {}, &KinematicTarget::body);
    return targets;
}

std::uint32_t World::max_game_id() const {
    return core_->state.max_game_id;
}

BodyId World::find_body(std::uint32_t game_id) const {
    return handle_with_id<BodyId>(*core_, core_->state.bodies, game_id);
}

JointId World::find_joint(std::uint32_t game_id) const {
    return handle_with_id<JointId>(*core_, core_->state.joints.edges(), game_id);
}

ForceId World::find_force(std::uint32_t game_id) const {
    return handle_with_id<ForceId>(*core_, core_->state.forces.edges(), game_id);
}

CharacterId World::find_character(std::uint32_t game_id) const {
    return handle_with_id<CharacterId>(*core_, core_->state.characters, game_id);
}

ClothId World::find_cloth(std::uint32_t game_id) const {
    return handle_with_id<ClothId>(*core_, core_->state.cloths, game_id);
}

Result<std::uint32_t> World::game_id(BodyId body) const {
    return read_game_id(*core_, body);
}

Result<std::uint32_t> World::game_id(JointId joint) const {
    return read_game_id(*core_, joint);
}

Result<std::uint32_t> World::game_id(ForceId force) const {
    return read_game_id(*core_, force);
}

Result<std::uint32_t> World::game_id(CharacterId character) const {
    return read_game_id(*core_, character);
}

} // namespace sinew
