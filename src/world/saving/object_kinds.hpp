#pragma once

#include "snapshot_checks.hpp"
#include "state_hash.hpp"
#include "vehicles/vehicle_saving.hpp"
#include "world_state.hpp"

#include <tuple>

// The one table of the kinds of object that a world holds. A kind listed here is saved, restored, hashed, written,
// read and checked. Its values need a Record, with `always_hashed` at 0.

namespace sinew {

/// `Objects` is a Store or a PairGraph, of a type that no other kind has.
template <class Objects>
struct ObjectKind {
    Objects WorldState::* objects;
    std::uint32_t number;  ///< Files hold it, so it never changes. The table is in its order.
    std::string_view name; ///< Of one object, for messages.
    /// Holds an object from a file to the rules that calls are held to, and fills in the links that files leave out.
    /// All kinds have been read by then, and those before it in the table checked. Null if any value will do.
    Result<> (*check)(LoadedWorld& world, std::uint32_t index) = nullptr;
    /// For a PairGraph: how many ends of an edge may be no body.
    int optional_ends = 0;
    /// Null for hash_objects. A kind has its own to keep the first release's hashes, or to leave out its indices.
    void (*hash)(ContentHasher& hasher, const WorldCore& core) = nullptr;
};

inline constexpr std::tuple object_kinds{
    ObjectKind{&WorldState::bodies, 1, "body", check_saved_body, 0, hash_bodies},
    ObjectKind{&WorldState::touches, 2, "touching pair", nullptr, 0, hash_touches},
    ObjectKind{&WorldState::ignored, 3, "ignored pair", nullptr, 0, hash_ignored_pairs},
    ObjectKind{&WorldState::joints, 4, "joint", check_saved_joint, 1, hash_joints},
    ObjectKind{&WorldState::forces, 5, "force generator", check_saved_force, 2, hash_forces},
    ObjectKind{&WorldState::characters, 6, "character", check_saved_character, 0, hash_characters},
    ObjectKind{&WorldState::level, 7, "level body", check_saved_level_body, 0, hash_nothing},
    ObjectKind{&WorldState::histories, 8, "history", check_saved_history, 1, hash_histories},
    ObjectKind{&WorldState::vehicles, 9, "vehicle", check_saved_vehicle, 1, hash_vehicles},
    ObjectKind{&WorldState::vehicle_supports, 10, "vehicle support", check_saved_vehicle_support, 0, hash_nothing},
    ObjectKind{&WorldState::cloths, 11, "cloth", check_saved_cloth},
};

void for_each_kind(auto visit) {
    std::apply([&](const auto&... kind) { (visit(kind), ...); }, object_kinds);
}

} // namespace sinew
