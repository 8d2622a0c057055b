#include "node_graph.hpp"

#include <algorithm>
#include <utility>

namespace sinew {

NodeGraph::NodeGraph()
    : records_(lane_count), base_(1), local_(1), world_(lane_count), previous_(lane_count), remainders_(lane_count) {}

Slot NodeGraph::add(const Skeleton& skeleton) {
    const Slot root = size();
    const auto first_node = static_cast<NodeIndex>(slots_.size());
    for (const Skeleton::Link& link : skeleton.links) {
        records_.push_back(
            {root + link.parent, root + link.end, link.node == no_node ? no_node : first_node + link.node});
    }
    records_[root].parent = 0;
    for (const Slot slot : skeleton.slots) slots_.push_back(root + slot);

    base_.resize(base_.size() + skeleton.rest.size());
    local_.resize(base_.size());
    records_.resize(base_.size() * lane_count);
    world_.resize(size());
    previous_.resize(size());
    remainders_.resize(size());
    return root;
}

void NodeGraph::reset(Slot root, const Skeleton& skeleton) {
    std::ranges::copy(skeleton.rest, &base_[root / lane_count]);
    std::ranges::copy(skeleton.rest, &local_[root / lane_count]);
    for (Slot slot = root; slot < records_[root].end; ++slot)
        records_[slot].overridden = records_[slot].watched = false;
    mark_dirty(subtree(root));
}

void NodeGraph::set_base(Slot slot, const Transform& transform) {
    base_[slot / lane_count].set(slot % lane_count, transform);
    local_[slot / lane_count].set(slot % lane_count, transform);
    mark_dirty(subtree(slot));
}

void NodeGraph::reset_locals(SlotRange range) {
    for (Slot block = range.first / lane_count; block * lane_count < range.end; ++block) local_[block] = base_[block];
}

void NodeGraph::matrices_below(Slot top, std::vector<Affine>& matrices) const {
    const Slot end = records_[top].end;
    if (matrices.size() < end - top) matrices.resize(end - top);
    matrices[0] = {};
    for (Slot slot = top + 1; slot < end;) {
        const BlockMatrices locals(local_[slot / lane_count]);
        for (const Slot block_end = std::min(end, (slot / lane_count + 1) * lane_count); slot < block_end; ++slot) {
            const Affine& parent = matrices[records_[slot].parent - top];
            Affine matrix = locals.below(parent, slot % lane_count);
            matrix.origin += parent.origin;
            matrices[slot - top] = matrix;
        }
    }
}

void NodeGraph::list(Slot slot) {
    Record& record = records_[slot];
    if (record.node == no_node) return;
    if (std::exchange(record.listed_in, frame_) != frame_) changed_.push_back(record.node);
    if (!in_frame_ && !std::exchange(record.early, true)) early_.push_back(slot);
}

[[gnu::always_inline]] inline void NodeGraph::store(Slot slot, const Affine& world, Change change) {
    Affine& stored = world_[slot];
    if (world == stored) return;
    Record& record = records_[slot];
    if (change == Change::Jump) {
        record.moved_in = 0;
    } else if (change == Change::Motion && std::exchange(record.moved_in, tick_) != tick_) {
        previous_[slot] = stored;
    }
    stored = world;
    if (record.listed_in != frame_ || !in_frame_) list(slot);
    if (record.watched) watched_changes.push_back(slot);
}

void NodeGraph::update_range(SlotRange range, Change change, Overrider& overrider) {
    for (Slot slot = range.first; slot < range.end;) {
        const BlockMatrices locals(local_[slot / lane_count]);
        const Slot block_end = std::min(range.end, (slot / lane_count + 1) * lane_count);
        for (; slot < block_end; ++slot) {
            const Record& record = records_[slot];
            const Affine& parent = world_[record.parent];
            Affine world = locals.below(parent, slot % lane_count);
            const Lanes offset = world.origin + remainders_[record.parent];
            world.origin = parent.origin + offset;
            if (record.overridden) [[unlikely]] {
                remainders_[slot] = Lanes{};
                // A copy, so that the usual way can keep the matrix in registers.
                Affine overridden = world;
                overrider.override_world(slot, overridden);
                store(slot, overridden, change);
            } else {
                remainders_[slot] = offset - (world.origin - parent.origin);
                store(slot, world, change);
            }
        }
    }
}

void NodeGraph::update(Change change, Overrider& overrider) {
    if (!std::ranges::is_sorted(dirty_)) std::ranges::sort(dirty_);
    Slot done = 0;
    for (const SlotRange range : dirty_) {
        if (range.end <= done) continue;
        update_range({std::max(range.first, done), range.end}, change, overrider);
        done = range.end;
    }
    dirty_.clear();
}

void NodeGraph::place(Slot slot, const Affine& world) {
    store(slot, world, Change::Motion);
    if (const Slot end = records_[slot].end; end > slot + 1) mark_dirty({slot + 1, end});
}

void NodeGraph::skip_motion(SlotRange range) {
    for (Slot slot = range.first; slot < range.end; ++slot) {
        if (records_[slot].moved_in == tick_) previous_[slot] = world_[slot];
    }
}

void NodeGraph::begin_frame(bool interpolating) {
    ++frame_;
    in_frame_ = true;
    if (!interpolating) changed_.clear();
    std::erase_if(changed_, [&](NodeIndex node) {
        Record& record = records_[slots_[node]];
        if (record.moved_in == tick_) record.listed_in = frame_;
        return record.moved_in != tick_;
    });
    for (const Slot slot : early_) {
        records_[slot].early = false;
        list(slot);
    }
    early_.clear();
}

} // namespace sinew
