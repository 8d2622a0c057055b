#pragma once

#include "failure.hpp"
#include "world_state.hpp"

// Game ids. The first max_game_id slots of the bodies, joints, forces and characters are reserved, and id n is slot
// n - 1. Solvers, events and the hash go by index, so the id decides an object's place in all of them. The slot's
// generation enters only its handle, and objects without an id come after the reserved slots.

namespace sinew {

inline constexpr std::uint32_t most_game_ids = 1U << 20;

Result<> check_max_game_id(std::uint32_t max_game_id);
/// Tells the stores of `max_game_id`.
void reserve_game_ids(WorldState& state);
/// The same for a state from a file, whose stores it then checks.
Result<> check_saved_game_ids(WorldState& state);

/// Of the object at that index, of any kind that has game ids.
inline std::uint32_t game_id_at(const WorldGlobals& world, std::uint32_t index) {
    return index < world.max_game_id ? index + 1 : 0;
}

Result<> check_game_id(const WorldGlobals& world, std::uint32_t game_id);
/// For a description that replaces an object's. 0 stands for the id that the object has.
Result<> check_same_game_id(const WorldGlobals& world, std::uint32_t index, std::uint32_t game_id);

/// Where a new object goes, for add_at.
template <class Slots>
Result<std::uint32_t> slot_for(const WorldGlobals& world, std::string_view kind, const Slots& store,
                               std::uint32_t game_id) {
    if (game_id == 0) return store.next_index();
    SINEW_TRY(check_game_id(world, game_id));
    if (!store.alive(game_id - 1)) return game_id - 1;
    return fail(ErrorCode::InvalidState, "a {} has game_id {} already; destroy it first, or choose another id", kind,
                game_id);
}

// Lists whose order follows from that of the calls. A world with game ids hashes them by body instead.

/// Each with its lower body first.
std::vector<std::array<std::uint32_t, 2>> in_order_of_body(std::vector<std::array<std::uint32_t, 2>> pairs);
std::vector<KinematicTarget> hashed_targets(const WorldGlobals& world);

} // namespace sinew
