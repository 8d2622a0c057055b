#pragma once

#include "failure.hpp"
#include "object_kinds.hpp"

#include <sinew/snapshot.hpp>

// What the reader of any format version fills in. Nothing in it is trusted until checked_snapshot has passed it.

namespace sinew {

/// A store as files hold it.
template <class Objects>
struct LoadedSlots {
    std::vector<typename StoreOf<Objects>::Slot> slots;
    std::vector<std::uint32_t> free; ///< In the order of reuse.
};

struct LoadedWorld {
    WorldState state;
    std::vector<BodyMotion> body_motions;   ///< By slot.
    std::vector<JointMotion> joint_motions; ///< By slot.
    std::vector<std::byte> extension;
    std::string backend_version;
    std::vector<std::byte> backend_shared;
    bool private_bytes_fit = true;
    bool carries_level = false;

    /// Fills one of the state's stores or graphs. The bodies must come first.
    template <class Objects>
    Result<> fill(Objects& objects, LoadedSlots<Objects> loaded) {
        if (loaded.slots.size() > most_slots) return bad_argument("it has more objects than a world can hold");
        StoreOf<Objects> store;
        if (!store.load(std::move(loaded.slots), loaded.free))
            return bad_argument("a list of free places does not match the places that are free");
        if constexpr (IsPairGraph<Objects>) {
            const auto& kind = std::get<ObjectKind<Objects>>(object_kinds);
            for (std::uint32_t edge = 0; edge < store.slot_count(); ++edge) {
                if (!store.alive(edge) || are_ends(store[edge].body, kind.optional_ends)) continue;
                return bad_argument("{} {} names a body that is not there", kind.name, edge);
            }
            objects.load(std::move(store));
        } else {
            objects = std::move(store);
        }
        return {};
    }

    /// Gives each body and joint a motion to be read into.
    void allocate_motions();

    /// More than fits can only be from another version of a backend. It is dropped, and the restore is then inexact.
    void keep_private(std::span<const std::byte> stored, backend::PrivateBytes& bytes);

private:
    [[nodiscard]] bool are_ends(std::array<std::uint32_t, 2> ends, int optional_ends) const;
};

Result<Snapshot> checked_snapshot(LoadedWorld& world);

} // namespace sinew
