#pragma once

#include "clips/clip.hpp"
#include "nodes/affine.hpp"
#include "storage/store.hpp"

#include <sinew/scene.hpp>

#include <algorithm>

// Which colliders make up which body, and which nodes can move them on it.

namespace sinew {

/// Slots are the skeleton's.
struct ColliderModel {
    struct Piece {
        std::uint32_t collider = 0; ///< In SceneDesc::colliders.
        Slot slot = 0;
    };

    /// The colliders of one body.
    struct Group {
        Slot slot = 0;
        bool trigger = false;
        bool one_material = true;      ///< It is then the body's.
        std::uint32_t body = no_index; ///< In SceneDesc::bodies.
        std::uint32_t game_id =
            no_index;            ///< After the instance's: of a body for the group, and then one for each piece.
        std::uint32_t first = 0; ///< In `pieces`.
        std::uint32_t count = 0;
    };

    static Result<ColliderModel> create(const SceneDesc& desc, const Skeleton& skeleton, std::span<const Clip> clips);

    /// Calls visit(group) for those that a change of the slot's local transform may reshape.
    void for_each_affected(Slot slot, Slot subtree_end, bool scales, auto visit) const {
        for (const auto& [own, group] : std::ranges::equal_range(inner, slot, {}, &Inner::first)) visit(group);
        if (!scales) return;
        auto group = std::ranges::lower_bound(groups, slot, {}, &Group::slot);
        for (; group != groups.end() && group->slot < subtree_end; ++group)
            visit(static_cast<std::uint32_t>(group - groups.begin()));
    }

    using Inner = std::pair<Slot, std::uint32_t>;

    std::vector<Group> groups; ///< In order of slot.
    std::vector<Piece> pieces;
    std::vector<Inner> inner;            ///< In order: each slot from a collider up to below its body, and the group.
    std::vector<std::uint32_t> animated; ///< The groups that some clip may reshape.
    std::uint32_t game_ids = 0;          ///< That are kept for the bodies which those may need.
};

} // namespace sinew
