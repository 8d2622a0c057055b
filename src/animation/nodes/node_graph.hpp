#pragma once

#include "affine.hpp"
#include "memory/large_vector.hpp"
#include "skeleton.hpp"

#include <span>
#include <vector>

// The scene graph: local transforms in, world matrices out, with the matrices of the tick before for interpolation.
// Parents come before their children, so one pass over a dirty range updates it. Ticks and frames are counted, and a
// node is stamped with the count, so that no flag has to be cleared for nodes that did not move.

namespace sinew {

/// What a change means for drawing.
enum class Change : std::uint8_t {
    Motion,     ///< Part of the current tick, and so interpolated.
    Jump,       ///< Shown at once.
    Correction, ///< Leaves the interpolation as it is.
};

/// The transforms of all the instances of a scene. Only subtrees that were marked dirty are recomputed.
class NodeGraph {
public:
    /// Has a say in the world matrices of the slots that ask for it.
    class Overrider {
    public:
        virtual ~Overrider() = default;
        /// Called parents first, with the matrix that the hierarchy gives.
        virtual void override_world(Slot slot, Affine& world) = 0;
    };

    /// What one thread's share of an update has changed.
    struct Changes {
        std::vector<NodeIndex> nodes;
        std::size_t node_count = 0; ///< `nodes` is only room beyond these.
        std::vector<Slot> watched;
    };

    NodeGraph();

    /// Adds an instance, whose nodes follow those that are there, and returns its root. Call reset on it next.
    Slot add(const Skeleton& skeleton);
    /// Gives an instance another hierarchy of as many slots and nodes. Reset it next.
    void relink(Slot root, NodeIndex first_node, const Skeleton& skeleton);
    /// Removes the instance that has that root and first node, and all after it.
    void truncate(Slot root, NodeIndex first_node);
    /// Puts an instance at rest, with nothing overridden or watched, and marks it dirty.
    void reset(Slot root, const Skeleton& skeleton);

    [[nodiscard]] Slot size() const { return static_cast<Slot>(records_.size()); }
    [[nodiscard]] Slot slot_of(NodeIndex node) const { return slots_[node]; }
    [[nodiscard]] NodeIndex node_of(Slot slot) const { return records_[slot].node; }
    /// Above the roots is slot 0, which stays at the origin.
    [[nodiscard]] Slot parent(Slot slot) const { return records_[slot].parent; }
    [[nodiscard]] SlotRange subtree(Slot slot) const { return {slot, records_[slot].end}; }

    // The base pose is what was set by hand, and the local one is that under the clips.
    [[nodiscard]] Transform base(Slot slot) const { return base_[slot / lane_count].get(slot % lane_count); }
    [[nodiscard]] Transform local(Slot slot) const { return local_[slot / lane_count].get(slot % lane_count); }
    [[nodiscard]] std::span<const TransformBlock> base_blocks(Slot root, const Skeleton& skeleton) const {
        return {&base_[root / lane_count], skeleton.rest.size()};
    }
    [[nodiscard]] std::span<TransformBlock> local_blocks(Slot root, const Skeleton& skeleton) {
        return {&local_[root / lane_count], skeleton.rest.size()};
    }
    /// Sets both, and marks the subtree dirty.
    void set_base(Slot slot, const Transform& transform);
    // These two mark nothing dirty. The second puts the base pose into every block that the range touches.
    void set_local(Slot slot, const Transform& transform) {
        local_[slot / lane_count].set(slot % lane_count, transform);
    }
    void reset_locals(SlotRange range);
    /// The matrices of a subtree in the space of its top, from the local transforms alone.
    void matrices_below(Slot top, std::vector<Affine>& matrices) const;

    [[nodiscard]] const Affine& world(Slot slot) const { return world_[slot]; }
    /// As it was before the last tick.
    [[nodiscard]] const Affine& previous_world(Slot slot) const {
        return records_[slot].moved_in == tick_ ? previous_[slot] : world_[slot];
    }

    [[nodiscard]] bool is_overridden(Slot slot) const { return records_[slot].overridden; }
    void set_overridden(Slot slot, bool on) { records_[slot].overridden = on; }
    /// A watched slot is added to watched_changes whenever its world matrix changes.
    void set_watched(Slot slot, bool on) { records_[slot].watched = on; }

    void mark_dirty(SlotRange range) { dirty_.push_back(range); }
    [[nodiscard]] bool is_dirty() const { return !dirty_.empty(); }
    /// Recomputes the world matrices of the dirty ranges.
    void update(Change change, Overrider& overrider);
    /// The dirty ranges in order, for update_part to share out. The caller must clear them.
    std::vector<SlotRange>& sorted_dirty();
    /// As update, for some ranges in order, and in a tick. Threads may each do those of other instances at once.
    void update_part(std::span<const SlotRange> ranges, Overrider& overrider, Changes& changes);
    /// Takes over and empties what update_part has listed.
    void merge(Changes& changes);
    [[nodiscard]] bool in_frame() const { return in_frame_; }
    /// The short way for an overridden slot whose parent has not changed. It marks the children dirty.
    void place(Slot slot, const Affine& world);
    /// Fetches what place is about to touch.
    void expect_placing(Slot slot) const {
        prefetch_to_write(&records_[slot]);
        prefetch_to_write(&world_[slot]);
        prefetch_to_write(&previous_[slot]);
    }
    /// Ends the interpolation of the current tick for these.
    void skip_motion(SlotRange range);

    [[nodiscard]] bool moved_in_tick(Slot slot) const { return records_[slot].moved_in == tick_; }
    /// For a tick that goes on from a snapshot: the slot has moved in it, from there.
    void set_previous_world(Slot slot, const Affine& world);
    /// Takes the offset from the matrices of the tick before.
    void shift_previous(glm::vec3 offset);

    void begin_tick() { ++tick_; }
    /// `interpolating` says that the last frame was drawn short of the last tick, so what moved then moves on.
    void begin_frame(bool interpolating);
    void end_frame() { in_frame_ = false; }
    /// Each once: the nodes that changed in the last frame, or between it and the one before, or since.
    [[nodiscard]] std::span<const NodeIndex> changed() const { return {changed_.data(), changed_count_}; }
    /// Lists a node although its matrix may be the same.
    void list(Slot slot) { list(slot, own_lists()); }

    std::vector<Slot> watched_changes; ///< For the owner to empty.

private:
    struct Record {
        Slot parent = 0;
        Slot end = 0;
        NodeIndex node = no_node;
        std::uint32_t moved_in = 0;  ///< The tick that previous_ is for.
        std::uint32_t listed_in = 0; ///< The last frame in whose changed_ it is.
        bool overridden = false;
        bool watched = false;
        bool early = false; ///< It is in early_.

        [[nodiscard]] bool is_plain(std::uint32_t tick) const {
            return !overridden && !watched && moved_in != tick && node != no_node;
        }
    };

    /// Where changes are listed: the graph's own lists, or a thread's.
    struct Lists {
        NodeIndex* nodes;
        std::size_t& node_count;
        std::vector<Slot>& watched;
    };

    Lists own_lists() { return {changed_.data(), changed_count_, watched_changes}; }
    void update_ranges(std::span<const SlotRange> ranges, Change change, Overrider& overrider, const Lists& lists);
    Slot move_plain(SlotRange range, const Lists& lists);
    void update_slots(SlotRange range, Change change, Overrider& overrider, const Lists& lists);
    void update_slot(Slot slot, const BlockMatrices& locals, Change change, Overrider& overrider, const Lists& lists);
    void store(Slot slot, const Affine& world, Change change, const Lists& lists);
    void list(Slot slot, const Lists& lists);

    LargeVector<Record> records_;
    std::vector<Slot> slots_; ///< By node.
    LargeVector<TransformBlock> base_;
    LargeVector<TransformBlock> local_;
    LargeVector<Affine> world_;
    LargeVector<Affine> previous_;
    /// What rounding took from each origin. The children add it back, so that a long chain gathers no error.
    LargeVector<Lanes> remainders_;

    std::vector<SlotRange> dirty_;
    std::vector<NodeIndex> changed_; ///< Sized for every node, so that listing one never allocates.
    std::size_t changed_count_ = 0;
    std::vector<Slot> early_; ///< Changed since the last frame, and so to be listed in the next as well.
    std::uint32_t tick_ = 1;
    std::uint32_t frame_ = 1;
    bool in_frame_ = false;
};

} // namespace sinew
