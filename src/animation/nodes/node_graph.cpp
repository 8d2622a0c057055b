#include "node_graph.hpp"

#include <algorithm>
#include <utility>

namespace sinew {

/// The first block holds slot 0, the identity above all roots.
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
    changed_.resize(slots_.size());
    return root;
}

void NodeGraph::relink(Slot root, NodeIndex first_node, const Skeleton& skeleton) {
    for (Slot slot = 1; slot < skeleton.size(); ++slot) {
        const Skeleton::Link& link = skeleton.links[slot];
        auto& record = records_[root + slot];
        record.parent = root + link.parent;
        record.end = root + link.end;
        record.node = link.node == no_node ? no_node : first_node + link.node;
        if (link.node != no_node) slots_[record.node] = root + slot;
    }
}

void NodeGraph::truncate(Slot root, NodeIndex first_node) {
    const auto is_gone = [&](Slot slot) { return slot >= root; };
    std::erase_if(early_, is_gone);
    std::erase_if(watched_changes, is_gone);
    std::erase_if(dirty_, [&](SlotRange range) { return is_gone(range.first); });
    changed_count_ -= std::ranges::remove_if(std::span(changed_).first(changed_count_), [&](NodeIndex node) {
                          return node >= first_node;
                      }).size();
    changed_.resize(first_node);
    slots_.resize(first_node);
    base_.resize(root / lane_count);
    local_.resize(base_.size());
    records_.resize(root);
    world_.resize(root);
    previous_.resize(root);
    remainders_.resize(root);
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

void NodeGraph::list(Slot slot, const Lists& lists) {
    Record& record = records_[slot];
    if (record.node == no_node) return;
    if (std::exchange(record.listed_in, frame_) != frame_) lists.nodes[lists.node_count++] = record.node;
    if (!in_frame_ && !std::exchange(record.early, true)) early_.push_back(slot);
}

void NodeGraph::store(Slot slot, const Affine& world, Change change, const Lists& lists) {
    Affine& stored = world_[slot];
    if (world == stored) return;
    Record& record = records_[slot];
    if (change == Change::Jump) {
        record.moved_in = 0;
    } else if (change == Change::Motion && std::exchange(record.moved_in, tick_) != tick_) {
        previous_[slot] = stored;
    }
    stored = world;
    list(slot, lists);
    if (record.watched) lists.watched.push_back(slot);
}

SINEW_INLINE void NodeGraph::update_slot(Slot slot, const BlockMatrices& locals, Change change, Overrider& overrider,
                                         const Lists& lists) {
    const Record& record = records_[slot];
    Affine world =
        locals.below(world_[record.parent], slot % lane_count, remainders_[record.parent], remainders_[slot]);
    if (record.overridden) {
        remainders_[slot] = Lanes{};
        overrider.override_world(slot, world);
    }
    store(slot, world, change, lists);
}

SINEW_NOINLINE void NodeGraph::update_slots(SlotRange range, Change change, Overrider& overrider, const Lists& lists) {
    for (Slot slot = range.first; slot < range.end;) {
        const BlockMatrices locals(local_[slot / lane_count]);
        for (const Slot end = std::min(range.end, (slot / lane_count + 1) * lane_count); slot < end; ++slot)
            update_slot(slot, locals, change, overrider, lists);
    }
}

/// As update_slots in a tick, for plain nodes that move for the first time in it. Returns the first slot that is not
/// so.
SINEW_INLINE Slot NodeGraph::move_plain(SlotRange range, const Lists& lists) {
    const std::uint32_t tick = tick_;
    const std::uint32_t frame = frame_;
    const std::size_t last_block = world_.size() - lane_count;
    Affine* const worlds = world_.data();
    Affine* const previous = previous_.data();
    Lanes* const remainders = remainders_.data();
    Record* const records = records_.data();
    const TransformBlock* const locals = local_.data();
    NodeIndex* listed = lists.nodes + lists.node_count;
    // Down a chain, the last node's matrix stays in registers.
    Affine world = worlds[0];
    Lanes remainder = remainders[0];
    std::size_t slot = range.first;
    std::size_t held = 0;
    const auto move = [&](const BlockMatrices& block, std::size_t lane) SINEW_INLINE_LAMBDA {
        if (slot % lane_count != lane) return true;
        Record& record = records[slot];
        if (!record.is_plain(tick)) [[unlikely]]
            return false;
        if (record.parent != std::exchange(held, slot)) {
            world = worlds[record.parent];
            remainder = remainders[record.parent];
        }
        world = block.below(world, lane, remainder, remainder);
        remainders[slot] = remainder;
        if (world != worlds[slot]) {
            previous[slot] = worlds[slot];
            worlds[slot] = world;
            record.moved_in = tick;
            if (std::exchange(record.listed_in, frame) != frame) *listed++ = record.node;
        }
        return ++slot < range.end;
    };
    for (bool goes_on = true; goes_on;) {
        const BlockMatrices block(locals[slot / lane_count]);
        // A crowd does not fit the cache.
        const std::size_t ahead = std::min(slot + 4 * std::size_t{lane_count}, last_block);
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            prefetch_to_write(&worlds[ahead + lane]);
            prefetch_to_write(&previous[ahead + lane]);
        }
        prefetch_to_write(&remainders[ahead]);
        for (const std::size_t lane : {0U, 2U}) prefetch_to_write(&records[ahead + lane]);
        // The next instance's, which its clips are about to write.
        const TransformBlock& next = locals[std::min(slot + (range.end - range.first), last_block) / lane_count];
        for (const std::size_t row : {0U, 4U, 8U}) prefetch_to_write(&next.rows[row]);
        goes_on = move(block, 0) && move(block, 1) && move(block, 2) && move(block, 3);
    }
    lists.node_count = static_cast<std::size_t>(listed - lists.nodes);
    return static_cast<Slot>(slot);
}

SINEW_INLINE void NodeGraph::update_ranges(std::span<const SlotRange> ranges, Change change, Overrider& overrider,
                                           const Lists& lists) {
    const bool in_tick = change == Change::Motion && in_frame_;
    Slot slot = 0;
    for (const SlotRange range : ranges) {
        // Ranges are sorted, and may overlap. No slot is done twice.
        for (slot = std::max(slot, range.first); slot < range.end;) {
            Slot end = slot;
            while (end < range.end && !(in_tick && records_[end].is_plain(tick_))) ++end;
            if (end > slot) update_slots({slot, end}, change, overrider, lists);
            slot = end < range.end ? move_plain({end, range.end}, lists) : end;
        }
    }
}

std::vector<SlotRange>& NodeGraph::sorted_dirty() {
    if (!std::ranges::is_sorted(dirty_)) std::ranges::sort(dirty_);
    return dirty_;
}

void NodeGraph::update(Change change, Overrider& overrider) {
    const std::span<const SlotRange> ranges = sorted_dirty();
    with_best_instructions([&] SINEW_INLINE_LAMBDA { update_ranges(ranges, change, overrider, own_lists()); });
    dirty_.clear();
}

void NodeGraph::update_part(std::span<const SlotRange> ranges, Overrider& overrider, Changes& changes) {
    std::size_t most = changes.node_count;
    Slot end = 0;
    for (const SlotRange range : ranges) {
        if (range.end > end) most += range.end - std::max(std::exchange(end, range.end), range.first);
    }
    if (changes.nodes.size() < most) changes.nodes.resize(2 * most);
    const Lists lists{changes.nodes.data(), changes.node_count, changes.watched};
    with_best_instructions([&] SINEW_INLINE_LAMBDA { update_ranges(ranges, Change::Motion, overrider, lists); });
}

void NodeGraph::merge(Changes& changes) {
    std::copy_n(changes.nodes.data(), changes.node_count, changed_.data() + changed_count_);
    changed_count_ += std::exchange(changes.node_count, 0);
    watched_changes.insert(watched_changes.end(), changes.watched.begin(), changes.watched.end());
    changes.watched.clear();
}

void NodeGraph::place(Slot slot, const Affine& world) {
    store(slot, world, Change::Motion, own_lists());
    if (const Slot end = records_[slot].end; end > slot + 1) mark_dirty({slot + 1, end});
}

void NodeGraph::skip_motion(SlotRange range) {
    for (Slot slot = range.first; slot < range.end; ++slot) {
        if (records_[slot].moved_in == tick_) previous_[slot] = world_[slot];
    }
}

void NodeGraph::set_previous_world(Slot slot, const Affine& world) {
    records_[slot].moved_in = tick_;
    previous_[slot] = world;
    list(slot);
}

void NodeGraph::shift_previous(glm::vec3 offset) {
    for (Slot slot = 0; slot < size(); ++slot) {
        if (moved_in_tick(slot)) previous_[slot].origin -= Lanes{offset.x, offset.y, offset.z, 0};
    }
}

void NodeGraph::begin_frame(bool interpolating) {
    ++frame_;
    in_frame_ = true;
    const std::span<const NodeIndex> last = changed().first(interpolating ? changed_count_ : 0);
    changed_count_ = 0;
    for (const NodeIndex node : last) {
        Record& record = records_[slots_[node]];
        if (record.moved_in != tick_) continue;
        record.listed_in = frame_;
        changed_[changed_count_++] = node;
    }
    for (const Slot slot : early_) {
        records_[slot].early = false;
        list(slot);
    }
    early_.clear();
}

} // namespace sinew
