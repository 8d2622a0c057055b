#pragma once

#include "body_record.hpp"
#include "memory/large_vector.hpp"

#include <unordered_map>
#include <vector>

// The bodies by index, and those of them that are awake or have been changed.

namespace sinew::substep {

/// No result depends on the order of its lists.
class BodyTable {
public:
    BodyTable() {
        world_.body = &JPH::Body::sFixedToWorld;
        world_.is_static = true;
    }

    BodyRecord& operator[](std::uint32_t index) { return records[index]; }
    const BodyRecord& operator[](std::uint32_t index) const { return records[index]; }
    /// For the end of a joint.
    [[nodiscard]] const BodyRecord& or_world(std::uint32_t index) const {
        return index == none ? world_ : records[index];
    }
    [[nodiscard]] bool has(std::uint32_t index) const {
        return index < records.size() && records[index].body != nullptr;
    }

    /// Also starts its wait for sleep again. A static body stays as it is.
    void wake(std::uint32_t index) {
        BodyRecord& record = records[index];
        if (record.is_static) return;
        if (record.is_awake()) {
            awake[record.slot].watch.moved = awake[record.slot].watch.turned = {};
            return;
        }
        record.slot = static_cast<std::uint32_t>(awake.size());
        awake.push_back({.index = index});
        joined_bodies_changed |= record.first_joint != none;
    }

    /// Moves another body into its slot.
    void leave_awake(std::uint32_t index) {
        BodyRecord& record = records[index];
        if (!record.is_awake()) return;
        records[awake.back().index].slot = record.slot;
        awake[record.slot] = awake.back();
        awake.pop_back();
        record.slot = none;
        joined_bodies_changed |= record.first_joint != none;
    }

    /// Call before setting `changed`, `kicked` or `is_new`.
    BodyRecord& mark(std::uint32_t index) {
        BodyRecord& record = records[index];
        if (!record.changed && !record.kicked && !record.is_new) marked.push_back(index);
        return record;
    }

    void clear_marks() {
        for (const std::uint32_t index : marked)
            records[index].changed = records[index].kicked = records[index].is_new = false;
        clear_and_trim(marked);
    }

    void set_traits(std::uint32_t index, const std::optional<ContactTraits>& given) {
        BodyRecord& record = records[index];
        if (!given && record.has_traits) traits_.erase(index);
        record.set_traits(given ? &(traits_[index] = *given) : nullptr);
    }

    LargeVector<BodyRecord> records;
    std::vector<AwakeBody> awake;
    /// May repeat a body, and outlive one.
    std::vector<std::uint32_t> marked;
    std::size_t movable_count = 0;
    std::size_t trigger_count = 0;
    bool joined_bodies_changed = false; ///< One has woken, slept or changed, or a joint has come or gone.

private:
    BodyRecord world_;
    std::unordered_map<std::uint32_t, ContactTraits> traits_; ///< Of the few that have any.
};

} // namespace sinew::substep
